//! Reads the keys of a puzzle file.

use super::document::{
    CategoryEntry, ClueEntry, Document, Items, LayoutEntry, Named, QuestionEntry, Scalar, TimesEntry,
};
use super::value::{self, Entry, Read, Value, known};
use super::{syntax, wording};
use crate::base::code::Code;
use crate::base::limits;
use crate::base::number::Number;
use crate::base::problem::{Problem, Problems, Span};
use crate::base::text::code;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub(super) const KEYS: [&str; 16] = [
    "title",
    "story",
    "author",
    "source",
    "layout",
    "order",
    "roles",
    "unique",
    "clues",
    "categories",
    "guesses",
    "groups",
    "questions",
    "solution",
    "wording",
    "meta",
];
/// The keys that must come before the first `[table]`. The last four change what a puzzle means.
const PLAIN_KEYS: &[&str] = KEYS.split_at(8).0;
const MEANINGFUL_KEYS: &[&str] = PLAIN_KEYS.split_at(4).1;
const TOO_MANY_ITEMS: &str = "more than 1,000 items in a list";

/// `None` if the text is not TOML. Otherwise whatever could be read, with the errors in `problems`.
pub fn read(file: &str, problems: &mut Problems) -> Option<Document> {
    let mut table = syntax::parse(file, problems)?;
    let mut clue_lists = Vec::new();
    take_clues(&mut table, &mut clue_lists);
    clue_lists.sort_by_key(|(key, _)| key.start);

    let mut reader = Reader { document: Document::default(), problems };
    let keys = known(value::entries(file, &table), "a puzzle file", &KEYS, reader.problems);
    for entry in KEYS.iter().filter_map(|key| keys.get(*key)) {
        reader.note_strays(entry);
        reader.key(entry);
    }
    reader.check_kind(keys.get("categories"), keys.get("guesses"));
    if let [(first, _), (second, _), ..] = &clue_lists[..] {
        let problem = Problem::new(Code::TwoClueLists, "this file has two lists of clues", second.clone())
            .note("the second list");
        reader.problems.push(problem.also(first.clone(), "the first list").help("move all the clues into one list"));
    }
    if let Some((_, clues)) = clue_lists.first() {
        reader.clues(Value::new(file, clues));
    }
    Some(reader.document)
}

/// TOML puts a key that is typed below a heading into that table, so the clues may be anywhere.
fn take_clues<'a>(table: &mut DeTable<'a>, found: &mut Vec<(Span, Spanned<DeValue<'a>>)>) {
    let keys: Vec<_> = table.keys().filter(|key| key.get_ref().trim().eq_ignore_ascii_case("clues")).cloned().collect();
    let mut taken: Vec<_> = keys.iter().filter_map(|key| Some((key.span(), table.remove(key)?))).collect();
    for value in table.iter_mut().map(|(_, value)| value).chain(taken.iter_mut().map(|(_, value)| value)) {
        match value.get_mut() {
            DeValue::Table(inner) => take_clues(inner, found),
            DeValue::Array(list) => {
                for element in list.iter_mut() {
                    if let DeValue::Table(inner) = element.get_mut() {
                        take_clues(inner, found);
                    }
                }
            }
            _ => {}
        }
    }
    found.append(&mut taken);
}

struct Reader<'a> {
    document: Document,
    problems: &'a mut Problems,
}

impl Reader<'_> {
    fn key(&mut self, entry: &Entry) {
        let value = entry.value;
        match entry.key().as_str() {
            "title" => self.document.title = self.prose(value),
            "story" => self.document.story = self.prose(value),
            "author" => self.document.author = self.prose(value),
            "source" => self.document.source = self.prose(value),
            "layout" => self.document.layout = self.layout(value).map(|layout| (layout, value.span())),
            "order" => self.document.order = self.problems.keep(value.scalar()),
            "roles" => {
                let roles =
                    value.list(limits::CATEGORIES, "more than 256 categories and roles", Value::scalar, self.problems);
                self.document.has_gaps |= roles.is_none();
                self.document.roles = roles.unwrap_or_default();
            }
            "unique" => {
                let choice = self.problems.keep(value.choice(&["grid", "answers"], ""));
                self.document.unique_answers = (choice == Some(1)).then(|| value.span());
            }
            "categories" => self.document.categories = self.names(entry, limits::CATEGORIES, Self::category),
            "guesses" => {
                self.document.guesses =
                    self.names(entry, limits::ENTRIES, |this, value| this.problems.keep(value.number()));
            }
            "groups" => self.document.groups = self.names(entry, limits::ENTRIES, Self::items),
            "questions" => self.document.questions = self.table(entry, limits::ENTRIES, Self::question),
            "solution" => {
                let column = |this: &mut Self, value: Value| {
                    value.scalar().map_or_else(|_| this.items(value), |one| Some(vec![one]))
                };
                self.document.solution = Some((self.table(entry, limits::CATEGORIES, column), entry.span.clone()));
            }
            "wording" => {
                self.document.wording = wording::read(entry, PLAIN_KEYS, &mut self.document.warnings, self.problems)
            }
            _ => {}
        }
    }

    fn prose(&mut self, value: Value) -> Option<String> {
        let text = self.problems.keep(value.text())?;
        Some(text.value.trim().to_owned()).filter(|text| !text.is_empty())
    }

    fn check_kind(&mut self, categories: Option<&Entry>, guesses: Option<&Entry>) {
        let is_empty = self.document.categories.is_empty() && self.document.guesses.is_empty();
        let problem = match (categories, guesses) {
            (Some(categories), Some(guesses)) => Problem::new(
                Code::TwoKinds,
                "a puzzle has `[categories]` or `[guesses]`, not both",
                guesses.span.clone(),
            )
            .also(categories.span.clone(), "")
            .help("delete one of the two tables"),
            (table, other) if is_empty && !self.document.has_gaps => {
                let span = table.or(other).map_or(0..0, |entry| entry.span.clone());
                Problem::new(Code::NoCategories, "this file has no categories", span).help(
                    "add `[categories]` with lines such as `pet = [\"Dog\", \"Fox\"]`, or `[guesses]`; `puzzle new` writes a file to start from",
                )
            }
            _ => return,
        };
        self.document.has_gaps = true;
        self.problems.push(problem);
    }

    /// Remembers the entries of a table that look as if they were meant for the top of the file.
    fn note_strays(&mut self, table: &Entry) {
        for entry in table.value.as_table().into_iter().flatten() {
            self.note_stray(&entry, &format!("[{}]", table.key()));
            for inner in entry.value.as_table().into_iter().flatten().filter(|_| table.key() != "meta") {
                self.note_stray(&inner, &format!("[{}.{}]", table.key(), entry.name));
            }
        }
    }

    fn note_stray(&mut self, entry: &Entry, heading: &str) {
        let key = entry.key();
        if !PLAIN_KEYS.contains(&key.as_str()) {
            return;
        }
        let message = format!("`{key}` is below the {} heading, so it belongs to that table", code(heading));
        let help = "move this line to the top of the file, above the first `[heading]`";
        let problem = Problem::new(Code::MisplacedKey, message, entry.span.clone()).help(help);
        let could_be_meant =
            !(heading == "[categories]" && entry.value.as_str().is_none() && key != "roles" && key != "layout");
        if heading == "[meta]" && MEANINGFUL_KEYS.contains(&key.as_str()) {
            self.document.warnings.push(problem);
        } else if could_be_meant {
            self.document.strays.push((entry.span.start..entry.value.span().end, problem));
        }
    }

    /// A table that declares names for clues to use.
    fn names<T>(&mut self, table: &Entry, most: usize, read: impl Fn(&mut Self, Value) -> Option<T>) -> Vec<Named<T>> {
        let errors = self.problems.len();
        let entries = self.table(table, most, read);
        self.document.has_gaps |= self.problems.len() > errors;
        entries
    }

    fn table<T>(&mut self, table: &Entry, most: usize, read: impl Fn(&mut Self, Value) -> Option<T>) -> Vec<Named<T>> {
        let wrong =
            || table.value.wrong(&format!("`[{}]` on a line of its own, with the entries below it", table.key()));
        let mut named = Vec::new();
        for (index, entry) in
            self.problems.keep(table.value.as_table().ok_or_else(wrong)).into_iter().flatten().enumerate()
        {
            if index == most {
                let excess = format!("more than {} {}", crate::base::number::with_commas(most), table.key());
                self.problems.push(Problem::limit(excess, entry.span));
                break;
            } else if entry.name.is_empty() {
                self.problems.push(Problem::new(Code::EmptyName, "this name is empty", entry.span).help("fill it in"));
            } else if let Some(value) = read(self, entry.value) {
                named.push(Named { name: entry.name, span: entry.span, value });
            }
        }
        named
    }

    fn items(&mut self, value: Value) -> Option<Vec<Scalar>> {
        value.list(limits::ITEMS, TOO_MANY_ITEMS, Value::scalar, self.problems)
    }

    fn layout(&mut self, value: Value) -> Option<LayoutEntry> {
        let Some(entries) = value.as_table() else {
            let choice = value.choice(&["row", "circle", "none"], ", or `{ rows = 2, columns = 3 }` for a grid");
            self.document.has_gaps |= choice.is_err();
            return Some([LayoutEntry::Row, LayoutEntry::Circle, LayoutEntry::None][self.problems.keep(choice)?]);
        };
        let keys = known(entries, "a grid layout", &["rows", "columns"], self.problems);
        let size = |key: &str| -> Read<usize> {
            let missing = || Problem::new(Code::MissingKey, format!("a grid needs `{key}`"), value.span());
            keys.get(key).ok_or_else(|| missing().help("write `layout = { rows = 2, columns = 3 }`"))?.value.count()
        };
        let grid = size("rows").and_then(|rows| Ok(LayoutEntry::Grid { rows, columns: size("columns")? }));
        self.document.has_gaps |= grid.is_err();
        self.problems.keep(grid)
    }

    fn category(&mut self, value: Value) -> Option<CategoryEntry> {
        let Some(entries) = value.as_table() else {
            return Some(CategoryEntry { items: Items::Listed(self.items(value)?), values: None, times: None });
        };
        let errors = self.problems.len();
        let keys = known(entries, "a category", &["items", "from", "to", "step", "values", "times"], self.problems);
        let get = |key: &str| keys.get(key).map(|entry| entry.value);
        let items = match (get("items"), get("from"), get("to"), get("step")) {
            (Some(items), None, None, None) => self.items(items).map(Items::Listed),
            (None, Some(from), Some(to), step) => {
                let step = step.map_or(Ok(Number::ONE), Value::number);
                self.problems
                    .keep(step.and_then(|step| Ok(Items::Run { from: from.number()?, to: to.number()?, step })))
            }
            _ if self.problems.len() > errors => None,
            _ => {
                let problem =
                    Problem::new(Code::MissingKey, "a category needs either `items`, or `from` and `to`", value.span());
                self.problems
                    .keep(Err(problem.help("write `{ items = [\"Dog\", \"Fox\"] }` or `{ from = 1, to = 5 }`")))
            }
        };
        let values = get("values").and_then(|values| {
            Some((values.list(limits::ITEMS, TOO_MANY_ITEMS, Value::number, self.problems)?, values.span()))
        });
        let times = get("times").and_then(|times| Some((self.times(times)?, times.span())));
        Some(CategoryEntry { items: items.filter(|_| self.problems.len() == errors)?, values, times })
    }

    fn times(&mut self, value: Value) -> Option<TimesEntry> {
        if value.as_list().is_some() {
            return value.list(limits::ITEMS, TOO_MANY_ITEMS, Value::count, self.problems).map(TimesEntry::Each);
        }
        if value.number().is_ok() {
            return self.problems.keep(value.count()).map(TimesEntry::All);
        }
        let choice = value.choice(&["any", "at most once", "at least once"], ", a number, or a list of numbers");
        [TimesEntry::Any, TimesEntry::AtMostOnce, TimesEntry::AtLeastOnce].into_iter().nth(self.problems.keep(choice)?)
    }

    fn question(&mut self, value: Value) -> Option<QuestionEntry> {
        let Some(entries) = value.as_table() else {
            return Some(QuestionEntry { ask: self.problems.keep(value.text())?, answer: None });
        };
        let errors = self.problems.len();
        let keys = known(entries, "a question", &["ask", "answer"], self.problems);
        let answer = keys.get("answer").and_then(|entry| match entry.value.as_bool() {
            Some(truth) => {
                Some(Scalar { text: if truth { "yes" } else { "no" }.into(), number: None, span: entry.value.span() })
            }
            None => self.problems.keep(entry.value.scalar()),
        });
        if !keys.contains_key("ask") && self.problems.len() == errors {
            let problem = Problem::new(Code::MissingKey, "a question needs `ask`", value.span());
            self.problems.push(problem.help("write `{ ask = \"pet(Ann)\", answer = \"Dog\" }`"));
        }
        Some(QuestionEntry { ask: self.problems.keep(keys.get("ask")?.value.text())?, answer })
    }

    fn clues(&mut self, value: Value) {
        let clues = if let Ok(lines) = value.text() {
            without_blanks(lines.lines().map(|line| ClueEntry { rule: Some(line), text: None }))
        } else if let Some(list) = value.as_list() {
            without_blanks(list.filter_map(|value| self.clue(value)))
        } else {
            return self
                .problems
                .push(value.wrong("a list of clues, `[\"Ann = Dog\"]`, or `[[clues]]` with two brackets"));
        };
        let too_many = || Problem::limit("more than 100,000 clues", value.span().start..value.span().start + 1);
        self.document.clues = self.problems.keep(clues.ok_or_else(too_many)).unwrap_or_default();
    }

    fn clue(&mut self, value: Value) -> Option<ClueEntry> {
        let Some(entries) = value.as_table() else {
            let rule = value.text().map_err(|_| value.wrong("a clue in quotes, or `{ rule = \"…\", text = \"…\" }`"));
            return Some(ClueEntry { rule: Some(self.problems.keep(rule)?), text: None });
        };
        value.as_table().into_iter().flatten().for_each(|entry| self.note_stray(&entry, "[[clues]]"));
        let keys = known(entries, "a clue", &["rule", "text"], self.problems);
        let mut get = |key: &str| self.problems.keep(keys.get(key)?.value.text());
        Some(ClueEntry { rule: get("rule"), text: get("text").filter(|text| !text.value.trim().is_empty()) })
    }
}

/// `None` if there are too many. Only the labels can tell whether `#1 = Ann` is a comment, so such lines are kept.
fn without_blanks(entries: impl Iterator<Item = ClueEntry>) -> Option<Vec<ClueEntry>> {
    let (mut clues, mut certain) = (Vec::new(), 0);
    for clue in entries {
        let rule = clue.rule.as_ref().map_or("", |rule| rule.value.trim());
        if clue.text.is_none() && (rule.is_empty() || rule == "#" || rule.starts_with("# ")) && !rule.contains('\n') {
            continue;
        }
        certain += usize::from(!rule.starts_with('#'));
        clues.push(clue);
        if certain > limits::CLUES || clues.len() > 10 * limits::CLUES {
            return None;
        }
    }
    Some(clues)
}
