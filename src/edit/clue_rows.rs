//! The list of clues as rows, each with its comments.
//!
//! A clue that is switched off is a comment, `# off: "Ann = Dog"`. So every program that reads the file leaves it out.

use super::tables::{self, on_one_line};
use crate::file::{comments, write};
use std::fmt::{self, Write};
use toml_edit::{Array, ArrayOfTables, Item, RawString, Value};

const OFF: &str = "# off: ";
/// `import` starts its notes on a clue's rule with this.
const ASSUMED: &str = "# Assumed: ";

#[derive(Default)]
pub struct ClueRows {
    /// A comment on the line of the opening bracket.
    opening: String,
    pub rows: Vec<ClueRow>,
    /// The comments and blank lines after the last row.
    closing: Vec<String>,
}

pub struct ClueRow {
    /// The comments and blank lines above it.
    above: Vec<String>,
    value: Value,
    /// A comment at the end of its line.
    beside: String,
    pub is_on: bool,
}

/// What a row holds. Either string may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClueWords {
    pub rule: String,
    pub text: String,
    pub is_unread: bool,
}

/// Whether a comment is one that a program wrote about a clue, and so may go when the clue changes.
pub fn is_ours(comment: &str) -> bool {
    comment.starts_with(ASSUMED) || switched_off(comment).is_some()
}

fn switched_off(comment: &str) -> Option<Value> {
    comment.strip_prefix(OFF)?.parse().ok().filter(has_shape_of_clue)
}

fn has_shape_of_clue(value: &Value) -> bool {
    value.is_str() || value.is_inline_table()
}

fn raw_text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

impl ClueRow {
    pub fn new(value: Value) -> Self {
        ClueRow { above: Vec::new(), value: value.decorated("", ""), beside: String::new(), is_on: true }
    }

    pub fn blank() -> Self {
        ClueRow::new(write::string(""))
    }

    pub fn words(&self) -> ClueWords {
        let Some(table) = self.value.as_inline_table() else {
            return ClueWords { rule: tables::text_of(&self.value).trim().to_owned(), ..ClueWords::default() };
        };
        let [rule, text] = ["rule", "text"].map(|key| tables::text_at(table, key).trim().to_owned());
        ClueWords { rule, text, is_unread: tables::get(table, "unread").and_then(Item::as_bool) == Some(true) }
    }

    /// Whether it would be known for a clue once it was a comment.
    pub fn can_be_off(&self) -> bool {
        has_shape_of_clue(&self.value)
    }

    /// Whether it has no rule, but a key that no clue can have. It then counts as a clue, with an error.
    pub fn is_malformed(&self) -> bool {
        let has_rule = self.value.as_inline_table().is_some_and(|table| tables::get(table, "rule").is_some());
        !has_rule && self.other_entries().next().is_some()
    }

    fn other_entries(&self) -> impl Iterator<Item = (&str, &Value)> {
        let entries = self.value.as_inline_table().into_iter().flatten();
        entries.filter(|(key, _)| !["rule", "text", "unread"].iter().any(|known| key.eq_ignore_ascii_case(known)))
    }

    /// What `import` had to assume for its rule, each as a clause.
    pub fn assumptions(&self) -> Vec<String> {
        let notes = self.above.iter().filter_map(|comment| comment.strip_prefix(ASSUMED));
        notes.map(|note| note.strip_suffix('.').unwrap_or(note).to_owned()).collect()
    }

    pub fn forget_assumptions(&mut self) {
        self.above.retain(|comment| !comment.starts_with(ASSUMED));
    }

    pub fn set_words(&mut self, words: &ClueWords) {
        if *words == self.words() {
            return;
        }
        let strings = [("rule", &words.rule), ("text", &words.text)].into_iter().filter(|(_, text)| !text.is_empty());
        let mut entries: Vec<(&str, Value)> = strings.map(|(key, text)| (key, write::string(text))).collect();
        entries.extend(words.is_unread.then(|| ("unread", true.into())));
        entries.extend(self.other_entries().map(|(key, value)| (key, on_one_line(value))));
        let is_only_rule = entries.iter().all(|(key, _)| *key == "rule");
        self.value = if is_only_rule { write::string(&words.rule) } else { write::inline_table(entries) };
    }
}

impl ClueRows {
    /// `None` if the value is no kind of list.
    pub fn read(list: &Item) -> Option<Self> {
        match list {
            Item::Value(Value::Array(array)) => Some(ClueRows::of_array(array)),
            Item::Value(Value::String(lines)) => Some(ClueRows::of_lines(lines.value())),
            Item::ArrayOfTables(tables) => Some(ClueRows::of_tables(tables)),
            _ => None,
        }
    }

    fn of_lines(text: &str) -> Self {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        ClueRows { rows: lines.map(write::string).map(ClueRow::new).collect(), ..ClueRows::default() }
    }

    /// The comments above a `[[clues]]` heading, and those below it, go above its row.
    fn of_tables(tables: &ArrayOfTables) -> Self {
        let mut list = ClueRows::default();
        for table in tables {
            let around = [table.decor().prefix(), table.decor().suffix()].map(raw_text);
            let written = format!("{}\n{table}", around.join("\n"));
            comments(&written).into_iter().for_each(|comment| list.read_line(comment));
            list.push(ClueRow::new(on_one_line(&table.clone().into_inline_table().into())));
        }
        list
    }

    fn of_array(array: &Array) -> Self {
        let mut list = ClueRows::default();
        let mut after_value = String::new();
        for value in array {
            list.read_gap(&(after_value + raw_text(value.decor().prefix())));
            list.push(ClueRow::new(value.clone()));
            after_value = raw_text(value.decor().suffix()).to_owned();
        }
        list.read_gap(&(after_value + raw_text(Some(array.trailing()))));
        list
    }

    /// Takes in the spaces and comments that follow the last value so far.
    fn read_gap(&mut self, gap: &str) {
        // What follows the last line end is only the indent of the next value.
        let Some((whole_lines, _)) = gap.rsplit_once('\n') else { return };
        let mut lines = whole_lines.split('\n').map(str::trim);
        let beside = self.rows.last_mut().map_or(&mut self.opening, |row| &mut row.beside);
        *beside = lines.next().unwrap_or_default().to_owned();
        lines.for_each(|line| self.read_line(line));
    }

    /// Takes in a line that is blank or a comment.
    fn read_line(&mut self, line: &str) {
        match switched_off(line) {
            Some(value) => self.push(ClueRow { is_on: false, ..ClueRow::new(value) }),
            None => self.closing.push(line.to_owned()),
        }
    }

    /// It goes after any comments that end the list.
    pub fn push(&mut self, row: ClueRow) {
        self.rows.push(ClueRow { above: std::mem::take(&mut self.closing), ..row });
    }

    /// The author's comments on it stay where they are.
    pub fn remove(&mut self, index: usize) {
        let ClueRow { mut above, beside, .. } = self.rows.remove(index);
        above.extend(Some(beside).filter(|comment| !comment.is_empty()));
        above.retain(|comment| !is_ours(comment));
        self.rows.get_mut(index).map_or(&mut self.closing, |next| &mut next.above).splice(0..0, above);
    }
}

/// As a TOML list, with a row on each line.
impl fmt::Display for ClueRows {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}", format!("[ {}", self.opening).trim_end())?;
        let mut line = |text: &str| writeln!(formatter, "{}", format!("  {text}").trim_end());
        for ClueRow { above, value, beside, is_on } in &self.rows {
            above.iter().try_for_each(|comment| line(comment))?;
            if *is_on {
                line(format!("{value},  {beside}").trim_end())?;
                continue;
            }
            if !beside.is_empty() {
                line(beside)?;
            }
            line(&format!("{OFF}{}", on_one_line(value)))?;
        }
        self.closing.iter().try_for_each(|comment| line(comment))?;
        formatter.write_char(']')
    }
}
