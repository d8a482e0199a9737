//! Sorts out the entries of a table whose keys are fixed, and works out what an unknown key was meant to be.

use super::fault::{KeyFault, Renaming};
use super::keys::{FixedTable, find_key};
use super::tokens::{TokenContext, TomlTokenKind, line_at, tokens};
use super::value::{TomlEntry, TomlTable, TomlValue};
use crate::base::problem::{Certainty, Problems, Span};
use crate::base::spelling::{Correction, correction, nearest};

/// A table with fixed keys, as it was written.
#[derive(Clone, Copy)]
pub struct KeyedTable<'a> {
    table: TomlTable<'a>,
    kind: FixedTable,
    /// A key that the file has, though it is not among this table's entries.
    taken_out: Option<&'static str>,
}

/// The entries of a table that have one of its keys.
pub struct KnownEntries<'a>(Vec<(&'static str, TomlEntry<'a>)>);

impl<'a> KnownEntries<'a> {
    pub fn entry(&self, key: &str) -> Option<&TomlEntry<'a>> {
        self.0.iter().find(|(own, _)| *own == key).map(|(_, entry)| entry)
    }

    pub fn value(&self, key: &str) -> Option<TomlValue<'a>> {
        self.entry(key).map(|entry| entry.value)
    }
}

impl<'a> KeyedTable<'a> {
    pub fn new(table: TomlTable<'a>, kind: FixedTable) -> Self {
        KeyedTable { table, kind, taken_out: None }
    }

    pub fn with_taken_out(self, key: &'static str) -> Self {
        KeyedTable { taken_out: Some(key), ..self }
    }

    /// Any other key, and any that is given twice, is an error.
    pub fn known_entries(self, problems: &mut Problems) -> KnownEntries<'a> {
        let mut known = KnownEntries(Vec::new());
        for entry in self.table.entries() {
            if problems.is_flooded() {
                break;
            }
            let Some(key) = find_key(self.kind.keys(), &entry.name) else {
                problems.push(self.unknown_key(&entry));
                continue;
            };
            match known.entry(key) {
                Some(first) => {
                    problems.push(KeyFault::DuplicateKey { key, span: entry.span, first: first.span.clone() })
                }
                None => known.0.push((key, entry)),
            }
        }
        known
    }

    pub fn unknown_key(self, entry: &TomlEntry) -> KeyFault {
        let name = entry.name.to_string();
        KeyFault::UnknownKey { name, span: entry.span.clone(), table: self.kind, renaming: self.renaming(entry) }
    }

    /// The key for which a name is another word.
    fn synonym(self, name: &str) -> Option<Correction<'static>> {
        let meant = match (self.kind, name.to_ascii_lowercase().as_str()) {
            (FixedTable::File, "rules" | "hints" | "constraints" | "facts" | "statements") => "clues",
            (FixedTable::File, "description" | "intro" | "introduction") => "story",
            (FixedTable::File, "attributes" | "features") => "categories",
            (FixedTable::Grid, "cols") => "columns",
            _ => return None,
        };
        Some(Correction { meant, certainty: Certainty::Possible })
    }

    /// `None` if no key is close, or if the table has that key already.
    fn renaming(self, entry: &TomlEntry) -> Option<Renaming> {
        /// A table with more entries than this is not one with a few slips in it, and would be slow to compare.
        const MOST_ENTRIES: usize = 32;
        if self.table.entries().len() > MOST_ENTRIES {
            return None;
        }
        let keys = self.kind.keys().iter().copied();
        let mut correction = self.synonym(&entry.name).or_else(|| correction(&entry.name, keys.clone()))?;
        let meant = correction.meant;
        if self.taken_out == Some(meant) {
            return None;
        }
        for other in self.table.entries().filter(|other| other.span != entry.span) {
            if other.name.eq_ignore_ascii_case(meant) {
                return None;
            }
            if nearest(&other.name, keys.clone()) == Some(meant) {
                correction.certainty = Certainty::Possible;
            }
        }
        if may_be_another_word(&entry.name, meant) {
            correction.certainty = Certainty::Possible;
        }
        let mut places = vec![entry.span.clone()];
        if self.kind == FixedTable::File {
            places.extend(top_key_places(self.table.file, &self.table.file[entry.span.clone()]));
            places.sort_by_key(|place| place.start);
            places.dedup();
        }
        Some(Renaming { correction, places })
    }
}

/// `rules` and `roses` are one letter from `roles`, and `time` from `times`, and a list under either key would be
/// accepted with quite another meaning. So for these two keys, only letters in the wrong order count as a slip.
fn may_be_another_word(typed: &str, meant: &str) -> bool {
    let letters = |word: &str| {
        let mut letters: Vec<char> = word.to_lowercase().chars().collect();
        letters.sort_unstable();
        letters
    };
    matches!(meant, "roles" | "times") && letters(typed) != letters(meant)
}

/// Everywhere that a top-level key is written: `[[clue]]`, `[categorie.pet]` and `categorie.pet = …` repeat theirs.
fn top_key_places(file: &str, key: &str) -> Vec<Span> {
    let mut places = Vec::new();
    let mut context = TokenContext::default();
    let mut is_above_headings = true;
    let mut heading_line = 0..0;
    for token in tokens(file, 0..file.len()) {
        if context.is_heading(&token) {
            is_above_headings = false;
            heading_line = line_at(file, token.span.start);
        }
        let starts_top_entry = is_above_headings && context.open.is_empty() && !context.follows(TomlTokenKind::Equals);
        let starts_heading = heading_line.contains(&token.span.start)
            && context.previous.as_ref().is_some_and(|previous| matches!(previous.kind, TomlTokenKind::Open(_)));
        let first_part = file[token.span.clone()].split('.').next().map(str::trim_ascii_end);
        if (starts_top_entry || starts_heading) && first_part == Some(key) {
            places.push(token.span.start..token.span.start + key.len());
        }
        context.pass(token);
    }
    places
}

#[cfg(test)]
mod tests {
    use crate::file::testing::{assert_mended, assert_offered, assert_untouched, errors};

    #[test]
    fn a_misspelt_key_is_corrected_wherever_it_is_written() {
        assert_mended("\"titel\" = \"titel\"", "title = \"titel\"");
        assert_mended("clues = [{ rlue = \"A = B\" }]", "clues = [{ rule = \"A = B\" }]");
        assert_mended(
            "[[clue]]\nrule = \"A\"\n[[ clue ]]\nrule = \"B\"",
            "[[clues]]\nrule = \"A\"\n[[ clues ]]\nrule = \"B\"",
        );
        assert_mended(
            "group.a = [1]\ngroup.b = [2]\n[meta]\ngroup = 1",
            "groups.a = [1]\ngroups.b = [2]\n[meta]\ngroup = 1",
        );
    }

    #[test]
    fn a_key_that_may_be_another_word_is_only_offered() {
        assert_offered("rules = [\"Ann = Dog\"]", "clues = [\"Ann = Dog\"]");
        assert_mended("rolse = [\"killer\"]", "roles = [\"killer\"]");
        assert_untouched("titel = \"a\"\ntilte = \"b\"");
    }

    #[test]
    fn a_key_is_not_renamed_to_one_that_is_there() {
        for text in ["Title = \"a\"\ntitel = \"b\"", "clue = []\n[groups]\nclues = []"] {
            assert_eq!(errors(text)[0].fixes, [], "{text}");
        }
    }
}
