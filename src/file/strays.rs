//! Finds strays: keys that belong at the top of the file, but were typed below a heading and so belong to its table.
//!
//! A stray may be innocent, since a category can be called `order`. So it is only remembered here, together with the
//! error that is to stand in for any error found in its entry.

use super::document::Document;
use super::fault::{KeyFault, Relocation};
use super::keys::{MEANINGFUL_KEYS, PLAIN_KEYS, find_key};
use super::known::KnownEntries;
use super::tokens::{TokenContext, line_at, next_line_start, tokens};
use super::value::{TomlEntry, TomlTable, TomlValue};
use crate::base::problem::{Certainty, Problem, Span};
use crate::language::LanguageTag;

#[derive(Default)]
pub struct Strays(Vec<Stray>);

struct Stray {
    key: &'static str,
    key_span: Span,
    value_span: Span,
    heading: StrayHeading,
    /// Whether the entry makes sense at the top of the file, and none where it is.
    fits_only_at_top: bool,
}

/// The heading that a stray is below.
#[derive(Clone, PartialEq, Eq)]
enum StrayHeading {
    Table(&'static str),
    InnerTable { outer: &'static str, name: String },
    Clue,
}

impl StrayHeading {
    fn written(&self) -> String {
        match self {
            StrayHeading::Table(name) => format!("[{name}]"),
            StrayHeading::InnerTable { outer, name } => format!("[{outer}.{name}]"),
            StrayHeading::Clue => "[[clues]]".into(),
        }
    }
}

impl Strays {
    /// Looks in the table of a top-level key, and in the tables directly inside that.
    pub fn find_in_table(&mut self, outer: &'static str, table: TomlTable) {
        for entry in table.entries() {
            self.consider(&entry, || StrayHeading::Table(outer));
            if outer != "meta"
                && let Some(inner_table) = entry.value.as_table()
            {
                for inner in inner_table.entries() {
                    self.consider(&inner, || StrayHeading::InnerTable { outer, name: entry.name.to_string() });
                }
            }
        }
    }

    pub fn find_in_clue(&mut self, clue: TomlTable) {
        for entry in clue.entries() {
            self.consider(&entry, || StrayHeading::Clue);
        }
    }

    fn consider(&mut self, entry: &TomlEntry, heading: impl FnOnce() -> StrayHeading) {
        let Some(key) = find_key(&PLAIN_KEYS, &entry.name) else { return };
        // Many puzzles have a category of languages.
        if key == "language" && entry.value.as_str().and_then(LanguageTag::parse).is_none() {
            return;
        }
        let heading = heading();
        // At the top of the file, the other keys have text as their value.
        let may_be_list_or_table = matches!(key, "roles" | "layout");
        if heading == StrayHeading::Table("categories") && entry.value.as_str().is_none() && !may_be_list_or_table {
            return;
        }
        // With a capital letter it may be someone's name.
        let fits_only_at_top =
            entry.name == key && fits_at_top(key, entry.value) && !may_belong_below(&heading, key, entry.value);
        self.0.push(Stray {
            key,
            key_span: entry.span.clone(),
            value_span: entry.value.span(),
            heading,
            fits_only_at_top,
        });
    }

    /// Adds the strays to the document, which has been read by now. `top` is the file's top-level entries.
    pub fn record(self, file: &str, top: &KnownEntries, document: &mut Document) {
        if self.0.is_empty() {
            return;
        }
        let end_of_top = end_of_top(file);
        let uncontested: Vec<&str> = PLAIN_KEYS.into_iter().filter(|key| self.is_only_one(key, top)).collect();
        let declared: Vec<&str> = declared_keys(document);
        for stray in self.0 {
            let may_name_category = declared.contains(&stray.key) && stray.heading != StrayHeading::Table("categories");
            let is_certain = stray.fits_only_at_top && uncontested.contains(&stray.key) && !may_name_category;
            let certainty = if is_certain { Certainty::Certain } else { Certainty::Possible };
            let problem = Problem::from(KeyFault::MisplacedKey {
                key: stray.key,
                span: stray.key_span.clone(),
                heading: stray.heading.written(),
                relocation: end_of_top.and_then(|to| stray.relocation(file, to, certainty)),
            });
            // Nothing in `[meta]` is ever an error, so a key that would have changed the puzzle gets a warning.
            if stray.heading == StrayHeading::Table("meta") && MEANINGFUL_KEYS.contains(&stray.key) {
                document.warnings.push(problem);
            } else {
                document.strays.push((stray.key_span.start..stray.value_span.end, problem));
            }
        }
    }

    fn is_only_one(&self, key: &str, top: &KnownEntries) -> bool {
        top.entry(key).is_none() && self.0.iter().filter(|stray| stray.key == key).count() == 1
    }
}

/// The top-level keys that are also names of categories or roles.
fn declared_keys(document: &Document) -> Vec<&'static str> {
    let categories = document.categories.iter().map(|category| &category.name);
    let roles = document.roles.iter().map(|role| &role.text);
    categories.chain(roles).filter_map(|name| find_key(&PLAIN_KEYS, name)).collect()
}

/// Whether a table has `rows`, as a grid layout does.
pub fn has_rows(table: TomlTable) -> bool {
    table.entries().any(|entry| entry.name.eq_ignore_ascii_case("rows"))
}

fn fits_at_top(key: &str, value: TomlValue) -> bool {
    match key {
        "roles" => value.as_list().is_some(),
        "layout" => value.as_str().is_some() || value.as_table().is_some_and(has_rows),
        _ => value.as_str().is_some(),
    }
}

/// Whether the entry may be meant for the table that it is in, and merely have a mistake in it.
fn may_belong_below(heading: &StrayHeading, key: &str, value: TomlValue) -> bool {
    let text_has = |marks: &[char]| value.as_str().is_some_and(|text| text.contains(marks));
    let list_length = value.as_list().map(|list| list.len());
    // A list of one is too short to be a category.
    let may_be_category = list_length.is_some_and(|length| length != 1) || (key != "story" && text_has(&[',']));
    match heading {
        StrayHeading::Table("meta") => true,
        StrayHeading::Table("categories" | "solution") => may_be_category,
        StrayHeading::Table("groups") => may_be_category || list_length.is_some(),
        StrayHeading::Table("questions" | "definitions") => text_has(&['(', '=', '<', '>']),
        StrayHeading::Table(_) => false,
        // A `title` or a `source` here may be about the one category or clue.
        StrayHeading::InnerTable { outer, .. } => {
            !MEANINGFUL_KEYS.contains(&key) || (*outer == "categories" && may_be_category)
        }
        StrayHeading::Clue => !MEANINGFUL_KEYS.contains(&key),
    }
}

impl Stray {
    /// Moves the entry with its comments. `None` unless it has its lines to itself.
    fn relocation(&self, file: &str, to: usize, certainty: Certainty) -> Option<Relocation> {
        let before_key = file[..self.key_span.start].trim_end_matches([' ', '\t']);
        let between = file.get(self.key_span.end..self.value_span.start)?;
        let after_value = file[self.value_span.end..].trim_start_matches([' ', '\t']);
        let ends_line = after_value.is_empty() || after_value.starts_with(['\n', '#']);
        if !before_key.ends_with('\n') || between.trim_ascii() != "=" || !ends_line {
            return None;
        }
        let from = start_of_comments_above(file, before_key.len())..next_line_start(file, self.value_span.end);
        let lines = format!("{}\n", file[from.clone()].trim_end_matches('\n'));
        (to < from.start).then_some(Relocation { from, to, lines, certainty })
    }
}

/// Where a new top-level entry goes: below the last one, or else above the first heading. `None` if there is no
/// heading.
fn end_of_top(file: &str) -> Option<usize> {
    let mut context = TokenContext::default();
    for token in tokens(file, 0..file.len()) {
        if !context.is_heading(&token) {
            context.pass(token);
            continue;
        }
        if let Some(last) = context.previous {
            return Some(next_line_start(file, last.span.end));
        }
        // Comments stay with the heading, unless they open the file and so are about all of it.
        let heading_start = line_at(file, token.span.start).start;
        let comments_start = start_of_comments_above(file, heading_start);
        return Some(if comments_start == 0 { heading_start } else { comments_start });
    }
    None
}

/// The start of the comment lines that stand directly above a line, or else the start of that line.
fn start_of_comments_above(file: &str, line_start: usize) -> usize {
    let mut start = line_start;
    while start > 0 {
        let above = line_at(file, start - 1);
        let written = file[above.clone()].trim_ascii_start();
        let may_end_string = written.contains("\"\"\"") || written.contains("'''");
        if !written.starts_with('#') || may_end_string {
            break;
        }
        start = above.start;
    }
    start
}

#[cfg(test)]
mod tests {
    use crate::base::problem::{Certainty, Fix, Problems};
    use crate::file::read::read;
    use crate::file::testing::{errors, fixed};

    /// The fix for the file's first stray.
    fn relocation(text: &str) -> Option<Fix> {
        let document = read(text, &mut Problems::default()).unwrap();
        let mut problems = document.strays.into_iter().map(|(_, problem)| problem).chain(document.warnings);
        problems.next().expect(text).fixes.pop()
    }

    #[track_caller]
    fn assert_moved(text: &str, expected: &str) {
        let fix = relocation(text).unwrap();
        assert_eq!(fix.certainty, Certainty::Certain);
        assert_eq!(fixed(text, &fix), expected);
        assert!(errors(expected).is_empty());
    }

    #[test]
    fn a_stray_moves_up_with_its_comments() {
        assert_moved(
            "clues = [\n\"A\",\n] # all\n\n# Lists\n[categories]\na = [1]\n# Seats\nlayout = \"row\" # why\nb = [2]\n",
            "clues = [\n\"A\",\n] # all\n# Seats\nlayout = \"row\" # why\n\n# Lists\n[categories]\na = [1]\nb = [2]\n",
        );
        assert_moved("#:schema x\n[groups]\nstory = '''\na\n'''", "#:schema x\nstory = '''\na\n'''\n[groups]\n");
        assert_moved("[categories]\nroles = [\"killer\"]\n", "roles = [\"killer\"]\n[categories]\n");
        assert_moved("[[clues]]\nrule = '''\n# '''\norder = 'a'\n", "order = 'a'\n[[clues]]\nrule = '''\n# '''\n");
    }

    #[test]
    fn a_move_that_may_change_the_puzzle_is_only_offered() {
        for text in [
            "[meta]\nlayout = \"circle\"",
            "title = \"a\"\n[groups]\ntitle = \"b\"",
            "[groups]\ntitle = \"a\"\n[questions]\ntitle = \"b\"",
            "[categories]\nroles = [\"Nurse\", \"Cook\"]",
            "[categories]\nauthor = \"Austen, Eliot\"",
            "[categories]\nauthor = [1]\n[solution]\nauthor = \"2\"",
            "[questions]\ntitle = \"book(Anm)\"",
            "[guesses]\nStory = \"twelve\"",
            "[[clues]]\nsource = \"page 3\"",
        ] {
            assert_eq!(relocation(text).unwrap().certainty, Certainty::Possible, "{text}");
        }
    }

    #[test]
    fn a_stray_that_shares_its_line_is_not_moved() {
        for text in ["[groups]\na = { title = \"b\" }", "[groups]\nlayout.rows = 2", "[groups.layout]\nrows = 2"] {
            assert_eq!(relocation(text), None, "{text}");
        }
    }
}
