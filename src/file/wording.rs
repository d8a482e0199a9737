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
use crate::base::text::{split_at_gap, tidy};
use crate::language::LanguageTag;

/// The places in a phrase at which an item can be put.
const SLOTS: [&str; 4] = ["{}", "{lower}", "{a}", "{a lower}"];
/// No language has need of more, and the rest are passed over.
const MOST_FORMS: usize = 32;

pub fn read(
    value: TomlValue,
    language: Option<&LanguageTag>,
    warnings: &mut Vec<Problem>,
    errors: &mut Problems,
) -> WordingEntry {
    let has_named_slots = language.is_some_and(|tag| tag.primary() != "en");
    let mut reader = WordingReader { warnings: Problems::default(), errors, has_named_slots };
    let wording = reader.wording(value);
    for warning in reader.warnings.into_sorted() {
        warnings.push(Problem { code: Code::Wording, ..warning });
    }
    wording
}

struct WordingReader<'a> {
    warnings: Problems,
    errors: &'a mut Problems,
    /// Whether a slot may name one of an item's forms, as `{dative}` does.
    has_named_slots: bool,
}

impl WordingReader<'_> {
    fn wording(&mut self, value: TomlValue) -> WordingEntry {
        let mut wording = WordingEntry::default();
        let Some(table) = self.warnings.keep(value.table(WantedValue::WordingTable)) else { return wording };
        for entry in table.entries() {
            if let Some((index, word)) = general_word(&entry) {
                let word = tidy(word);
                wording.general[index] = if word.is_empty() { None } else { Some(word.into_owned()) };
            } else if is_language(&entry) {
                let (span, heading) = (entry.span, "[wording]".to_owned());
                self.warnings.push(KeyFault::MisplacedKey { key: "language", span, heading, relocation: None });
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
                Some("words") => self.add_item_words(entry.value, &mut phrases),
                Some("forms") => phrases.forms = self.forms(entry.value, Self::phrase),
                _ => {
                    let problems = if is_top_key(&entry) { &mut *self.errors } else { &mut self.warnings };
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
        let has_named_slot = self.has_named_slots && split_at_gap(&phrase).is_some();
        if !has_named_slot && !SLOTS.iter().any(|slot| phrase.contains(slot)) {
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

    /// Each item has a word, or a table of its forms.
    fn add_item_words(&mut self, value: TomlValue, phrases: &mut PhraseEntry) {
        let Some(table) = self.warnings.keep(value.table(WantedValue::ItemWords)) else { return };
        for entry in table.entries() {
            let (name, span) = (entry.name.into_owned(), entry.span);
            if self.has_named_slots && entry.value.as_table().is_some() {
                phrases.item_forms.push(Named { name, span, value: self.forms(entry.value, Self::word) });
            } else if let Some(word) = self.word(entry.value) {
                phrases.words.push(Named { name, span, value: word });
            }
        }
    }

    fn word(&mut self, value: TomlValue) -> Option<String> {
        Some(self.warnings.keep(value.scalar())?.text)
    }

    /// Each form after its name.
    fn forms(&mut self, value: TomlValue, read: fn(&mut Self, TomlValue) -> Option<String>) -> Vec<(String, String)> {
        let Some(table) = self.warnings.keep(value.table(WantedValue::Forms)) else { return Vec::new() };
        let entries = table.entries().take(MOST_FORMS);
        entries.filter_map(|entry| Some((entry.name.to_lowercase(), read(self, entry.value)?))).collect()
    }
}

/// The index of an entry such as `verb = "lives"` among the general keys, and its word. With a slot in it, the entry is
/// a phrase for a category that has the same name.
fn general_word<'a>(entry: &TomlEntry<'a>) -> Option<(usize, &'a str)> {
    let index = GENERAL_WORDING_KEYS.iter().position(|key| key.eq_ignore_ascii_case(&entry.name))?;
    let word = entry.value.as_str()?;
    (!word.contains('{')).then_some((index, word))
}

fn is_language(entry: &TomlEntry) -> bool {
    entry.name.eq_ignore_ascii_case("language") && entry.value.as_str().and_then(LanguageTag::parse).is_some()
}

/// Whether it is an error for a key to be here. `language` cannot change a verdict, and released files may have it here.
fn is_top_key(entry: &TomlEntry) -> bool {
    find_key(&PLAIN_KEYS, &entry.name).is_some_and(|key| key != "language")
}

/// A category may be called `title` or `order`, but then its wording has phrases in it.
fn is_stray(entry: &TomlEntry) -> bool {
    if !is_top_key(entry) {
        return false;
    }
    match entry.value.as_table() {
        Some(table) => has_rows(table),
        None => !entry.value.as_str().is_some_and(|text| text.contains('{')),
    }
}
