//! Reads `[wording]`. It cannot change a verdict, so what is wrong with it is a warning. The exception is a key that
//! belongs at the top of the file, which can.

use super::document::{Named, PhraseEntry, WordingEntry};
use super::fault::{KeyFault, WantedValue};
use super::keys::{FixedTable, GENERAL_WORDING_KEYS, PLAIN_KEYS, find_key};
use super::known::KeyedTable;
use super::strays::has_rows;
use super::value::{TomlEntry, TomlValue};
use crate::base::code::Code;
use crate::base::problem::{Problem, Problems};
use crate::base::text::tidy;

/// The places in a phrase at which an item can be put.
const SLOTS: [&str; 4] = ["{}", "{lower}", "{a}", "{a lower}"];

pub fn read(value: TomlValue, warnings: &mut Vec<Problem>, errors: &mut Problems) -> WordingEntry {
    let mut reader = WordingReader { warnings: Problems::default(), errors };
    let wording = reader.wording(value);
    for warning in reader.warnings.into_sorted() {
        warnings.push(Problem { code: Code::Wording, ..warning });
    }
    wording
}

struct WordingReader<'a> {
    warnings: Problems,
    errors: &'a mut Problems,
}

impl WordingReader<'_> {
    fn wording(&mut self, value: TomlValue) -> WordingEntry {
        let mut wording = WordingEntry::default();
        let Some(table) = self.warnings.keep(value.table(WantedValue::WordingTable)) else { return wording };
        for entry in table.entries() {
            if let Some((index, word)) = general_word(&entry) {
                let word = tidy(word);
                wording.general[index] = if word.is_empty() { None } else { Some(word.into_owned()) };
            } else if is_stray(&entry) {
                self.errors.push(KeyedTable::new(table, FixedTable::Wording).unknown_key(&entry));
            } else {
                let is_shorthand = entry.value.as_str().is_some();
                let phrases = if is_shorthand { self.shorthand(entry.value) } else { self.phrases(entry.value) };
                wording.categories.push(Named { name: entry.name.into_owned(), span: entry.span, value: phrases });
            }
        }
        wording
    }

    /// `pet = "the {} owner"` names a person; `pet = "owns the {}"` says what they do.
    fn shorthand(&mut self, value: TomlValue) -> PhraseEntry {
        let phrase = self.phrase(value);
        let names_person = |phrase: &String| phrase.starts_with('{') || phrase.to_lowercase().starts_with("the ");
        if phrase.as_ref().is_some_and(names_person) {
            PhraseEntry { who: phrase, ..PhraseEntry::default() }
        } else {
            PhraseEntry { does: phrase, ..PhraseEntry::default() }
        }
    }

    fn phrases(&mut self, value: TomlValue) -> PhraseEntry {
        let mut phrases = PhraseEntry::default();
        let Some(table) = self.warnings.keep(value.table(WantedValue::Phrases)) else { return phrases };
        for entry in table.entries() {
            match find_key(FixedTable::Phrases.keys(), &entry.name) {
                Some("who") => phrases.who = self.phrase(entry.value),
                Some("does") => phrases.does = self.phrase(entry.value),
                Some("not") => phrases.not = self.phrase(entry.value),
                Some("place") => phrases.place = self.phrase(entry.value),
                Some("more") => phrases.more = self.phrase(entry.value),
                Some("less") => phrases.less = self.phrase(entry.value),
                Some("unit") => phrases.unit = self.unit(entry.value),
                Some("words") => phrases.words.extend(self.item_words(entry.value)),
                _ => {
                    let is_top_key = find_key(&PLAIN_KEYS, &entry.name).is_some();
                    let problems = if is_top_key { &mut *self.errors } else { &mut self.warnings };
                    if !problems.is_flooded() {
                        problems.push(KeyedTable::new(table, FixedTable::Phrases).unknown_key(&entry));
                    }
                }
            }
        }
        phrases
    }

    fn phrase(&mut self, value: TomlValue) -> Option<String> {
        let Some(text) = value.as_str() else {
            self.warnings.push(value.wrong_type(WantedValue::Text));
            return None;
        };
        let phrase = tidy(text);
        if !SLOTS.iter().any(|slot| phrase.contains(slot)) {
            self.warnings.push(KeyFault::PhraseWithoutSlot { span: value.span() });
            return None;
        }
        Some(phrase.into_owned())
    }

    /// The singular and the plural. One phrase serves as both.
    fn unit(&mut self, value: TomlValue) -> Option<(String, String)> {
        let forms: Vec<String> = match value.as_list() {
            Some(forms) => forms.filter_map(|form| self.phrase(form)).collect(),
            None => vec![self.phrase(value)?],
        };
        Some((forms.first()?.clone(), forms.last()?.clone()))
    }

    fn item_words(&mut self, value: TomlValue) -> Vec<Named<String>> {
        let mut words = Vec::new();
        let Some(table) = self.warnings.keep(value.table(WantedValue::ItemWords)) else { return words };
        for entry in table.entries() {
            if let Some(word) = self.warnings.keep(entry.value.scalar()) {
                words.push(Named { name: entry.name.into_owned(), span: entry.span, value: word.text });
            }
        }
        words
    }
}

/// The index of an entry such as `verb = "lives"` among the general keys, and its word. With a slot in it, the entry is
/// a phrase for a category that has the same name.
fn general_word<'a>(entry: &TomlEntry<'a>) -> Option<(usize, &'a str)> {
    let index = GENERAL_WORDING_KEYS.iter().position(|key| key.eq_ignore_ascii_case(&entry.name))?;
    let word = entry.value.as_str()?;
    (!word.contains('{')).then_some((index, word))
}

/// A category may be called `title` or `order`, but then its wording has phrases in it.
fn is_stray(entry: &TomlEntry) -> bool {
    if find_key(&PLAIN_KEYS, &entry.name).is_none() {
        return false;
    }
    match entry.value.as_table() {
        Some(table) => has_rows(table),
        None => !entry.value.as_str().is_some_and(|text| text.contains('{')),
    }
}
