//! Finds a file's list of clues. TOML puts a key that is typed below a heading into that table, so the list may be
//! anywhere. But `clues` can also be the name of a category, or a note in `[meta]`.

use super::fault::KeyFault;
use crate::base::problem::{Problem, Span};
use crate::clue::has_relating_word;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// An entry with the key `clues`.
pub struct ClueList<'a> {
    pub key: Span,
    pub value: Spanned<DeValue<'a>>,
}

#[derive(Default)]
pub struct ClueLists<'a> {
    /// In the order in which they are written.
    pub lists: Vec<ClueList<'a>>,
    pub warnings: Vec<Problem>,
}

/// Takes every list of clues out of the file's tables.
pub fn take<'a>(file: &mut DeTable<'a>) -> ClueLists<'a> {
    let mut found = ClueLists::default();
    found.take_keys(file, |_| true);
    found.take_from_tables(file, |table| !is_one_of(table, &["meta", "wording", "solution"]));
    // The keys of these two are the names of categories and roles.
    if found.lists.is_empty() || !declares_clues(file) {
        found.take_from_tables(file, |table| is_one_of(table, &["wording", "solution"]));
    }

    let has_list_already = !found.lists.is_empty();
    if has_list_already {
        found.warn_of_clues_in_meta(file);
    } else {
        found.take_from_tables(file, |table| is_one_of(table, &["meta"]));
    }
    found.lists.sort_by_key(|list| list.key.start);
    found
}

impl<'a> ClueLists<'a> {
    fn take_from_tables(&mut self, file: &mut DeTable<'a>, is_searched: impl Fn(&str) -> bool) {
        for (key, value) in file.iter_mut() {
            if is_searched(key.get_ref()) {
                self.take_from_value(value.get_mut());
            }
        }
    }

    fn take_from_value(&mut self, value: &mut DeValue<'a>) {
        match value {
            DeValue::Table(table) => {
                let is_needed = self.lists.is_empty();
                self.take_keys(table, |value| reads_as_clues(value, is_needed));
                self.take_from_tables(table, |_| true);
            }
            DeValue::Array(elements) => elements.iter_mut().for_each(|element| self.take_from_value(element.get_mut())),
            _ => {}
        }
    }

    fn take_keys(&mut self, table: &mut DeTable<'a>, is_list: impl Fn(&DeValue) -> bool) {
        let lists = table.iter().filter(|(key, value)| is_clues(key.get_ref()) && is_list(value.get_ref()));
        for key in lists.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
            let mut value = table.remove(&key).expect("the key was found in this table");
            // Below `[[clues]]`, a second list lands inside a clue.
            self.take_from_value(value.get_mut());
            self.lists.push(ClueList { key: key.span(), value });
        }
    }

    /// A generated file ends with `[meta]`, so that is where clues land if they are typed at its end.
    fn warn_of_clues_in_meta(&mut self, file: &DeTable) {
        let Some(meta) = entry(file, "meta").and_then(DeValue::as_table) else { return };
        for (key, value) in meta {
            let value = value.get_ref();
            let is_list = value.as_array().is_some_and(|list| !list.is_empty());
            if is_clues(key.get_ref()) && is_list && reads_as_clues(value, false) {
                self.warnings.push(KeyFault::CluesInMeta { span: key.span() }.into());
            }
        }
    }
}

fn is_one_of(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| key.trim().eq_ignore_ascii_case(name))
}

fn is_clues(key: &str) -> bool {
    is_one_of(key, &["clues"])
}

fn entry<'t, 'a>(table: &'t DeTable<'a>, name: &str) -> Option<&'t DeValue<'a>> {
    table.iter().find(|(key, _)| is_one_of(key.get_ref(), &[name])).map(|(_, value)| value.get_ref())
}

/// Whether a category or a role is called `clues`.
fn declares_clues(file: &DeTable) -> bool {
    let categories = entry(file, "categories").and_then(DeValue::as_table);
    let roles = entry(file, "roles").and_then(DeValue::as_array);
    categories.is_some_and(|categories| entry(categories, "clues").is_some())
        || roles.is_some_and(|roles| roles.iter().any(|role| role.get_ref().as_str().is_some_and(is_clues)))
}

/// Whether at least half of the entries look like clues. `is_needed` if the file has no other list: then any sentence
/// counts, so that clues in the wrong words get their errors, and do not become the items of a category.
fn reads_as_clues(value: &DeValue, is_needed: bool) -> bool {
    let is_clue = |text: &str| {
        let is_sentence = text.split_whitespace().nth(2).is_some();
        text.trim().is_empty()
            || text.trim_start().starts_with('#')
            || has_relating_word(text)
            || (is_needed && is_sentence)
    };
    let verdicts: Vec<bool> = match value {
        DeValue::String(text) => text.lines().map(is_clue).collect(),
        DeValue::Array(list) => list
            .iter()
            .map(Spanned::get_ref)
            .map(|entry| entry.is_table() || entry.as_str().is_some_and(is_clue))
            .collect(),
        _ => return false,
    };
    2 * verdicts.iter().filter(|&&is_clue| is_clue).count() >= verdicts.len()
}

#[cfg(test)]
mod tests {
    use crate::base::code::Code;
    use crate::base::problem::Problems;
    use crate::file::read::read;

    const TOP: &str = "clues = ['Ann = Dog']\n";
    const CATEGORIES: &str = "[categories]\nname = ['Ann', 'Bob']\n";

    /// The numbers of clues and of categories, and the codes of the errors and warnings.
    fn reading(parts: &[&str]) -> (usize, usize, Vec<Code>) {
        let mut errors = Problems::default();
        let document = read(&parts.concat(), &mut errors).unwrap();
        let codes = errors.into_sorted().iter().chain(&document.warnings).map(|problem| problem.code).collect();
        (document.clues.len(), document.categories.len(), codes)
    }

    #[test]
    fn a_category_may_be_called_clues() {
        for items in ["['Rope', 'Knife']", "[1, 2]", "{ items = ['knife in drawer', 'rope in shed'] }"] {
            assert_eq!(reading(&[TOP, CATEGORIES, "clues = ", items]), (1, 2, vec![]), "{items}");
            assert_eq!(reading(&[CATEGORIES, "Clues = ", items]), (0, 2, vec![]), "{items}");
        }
        let tables = "clues = ['a torn letter', 'a red glove']\n[wording]\nclues = { does = 'found {}' }\n\
                      [solution]\nclues = ['x in y', 'y in x']";
        assert_eq!(reading(&[TOP, CATEGORIES, tables]), (1, 2, vec![]));
    }

    #[test]
    fn meta_may_have_a_note_called_clues() {
        for note in ["7", "true", "'written by Ann in May'", "['hard', 'fair']", "{ kept = 3 }", "[]"] {
            assert_eq!(reading(&[TOP, CATEGORIES, "[meta]\nclues = ", note]), (1, 1, vec![]), "{note}");
        }
        assert_eq!(reading(&[CATEGORIES, "[meta]\nclues = 7"]), (0, 1, vec![]));
    }

    #[test]
    fn the_only_list_is_found_below_any_heading() {
        for heading in ["", "[meta]\n", "[groups]\n", "[wording]\n"] {
            assert_eq!(reading(&[CATEGORIES, heading, "clues = ['Ann=Dog', '', 'Bob at 1']"]), (2, 1, vec![]));
            assert_eq!(reading(&[CATEGORIES, heading, "clues = ['Ann has Dog', 'Bob owns Cat']"]), (2, 1, vec![]));
        }
    }

    #[test]
    fn a_second_list_is_never_dropped_in_silence() {
        for heading in ["", "[meta]\n", "[solution]\n"] {
            let (.., codes) = reading(&[TOP, CATEGORIES, heading, "clues = ['Bob = Cat']"]);
            assert_eq!(codes, [Code::TwoClueLists], "{heading}");
        }
    }
}
