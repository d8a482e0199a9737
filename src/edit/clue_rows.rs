//! The list of clues as rows, each with its comments.
//!
//! A clue that is switched off is a comment, `# off: "Ann = Dog"`. So every program that reads the file leaves it out.

use super::tables::{self, on_one_line};
use crate::file::write;
use std::fmt::{self, Write};
use toml_edit::{Array, Item, RawString, Value};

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
    comment.strip_prefix(OFF)?.parse().ok().filter(|value: &Value| value.is_str() || value.is_inline_table())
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

    /// Whether it has a key that no clue can have.
    pub fn has_other_keys(&self) -> bool {
        self.other_entries().next().is_some()
    }

    fn other_entries(&self) -> impl Iterator<Item = (&str, &Value)> {
        let entries = self.value.as_inline_table().into_iter().flatten();
        entries.filter(|(key, _)| !["rule", "text", "unread"].iter().any(|known| key.eq_ignore_ascii_case(known)))
    }

    pub fn set_words(&mut self, words: &ClueWords) {
        let old = self.words();
        if *words == old {
            return;
        }
        if words.rule != old.rule {
            self.above.retain(|comment| !comment.starts_with(ASSUMED));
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
        let values: Vec<Value> = match list {
            Item::Value(Value::Array(array)) => return Some(ClueRows::of_array(array)),
            Item::Value(Value::String(lines)) => {
                lines.value().lines().map(str::trim).filter(|line| !line.is_empty()).map(write::string).collect()
            }
            Item::ArrayOfTables(tables) => tables.clone().into_array().iter().map(on_one_line).collect(),
            _ => return None,
        };
        Some(ClueRows { rows: values.into_iter().map(ClueRow::new).collect(), ..ClueRows::default() })
    }

    fn of_array(array: &Array) -> Self {
        let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or_default().to_owned();
        let mut list = ClueRows::default();
        let mut after_value = String::new();
        for value in array {
            list.read_gap(&(after_value + &text(value.decor().prefix())));
            list.push(ClueRow::new(value.clone()));
            after_value = text(value.decor().suffix());
        }
        list.read_gap(&(after_value + &text(Some(array.trailing()))));
        list
    }

    /// Takes in the spaces and comments that follow the last value so far.
    fn read_gap(&mut self, gap: &str) {
        // What follows the last line end is only the indent of the next value.
        let Some((whole_lines, _)) = gap.rsplit_once('\n') else { return };
        let mut lines = whole_lines.split('\n').map(str::trim);
        let beside = self.rows.last_mut().map_or(&mut self.opening, |row| &mut row.beside);
        *beside = lines.next().unwrap_or_default().to_owned();
        for line in lines {
            match switched_off(line) {
                Some(value) => self.push(ClueRow { is_on: false, ..ClueRow::new(value) }),
                None => self.closing.push(line.to_owned()),
            }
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
