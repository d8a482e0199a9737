//! Reads `[wording]`. It cannot change a verdict, so what is wrong with it is a warning.

use super::Named;
use super::value::{Entry, Value};
use crate::base::code::Code;
use crate::base::problem::{Problem, Problems};
use crate::base::text::tidy;

pub const GENERAL_KEYS: [&str; 6] = ["person", "people", "position", "preposition", "verb", "things"];
const PHRASE_KEYS: [&str; 8] = ["who", "does", "not", "place", "more", "less", "unit", "words"];

#[derive(Debug, Default)]
pub struct WordingEntry {
    /// By the place of their key in `GENERAL_KEYS`.
    pub general: [Option<String>; 6],
    pub categories: Vec<Named<PhraseEntry>>,
}

#[derive(Debug, Default)]
pub struct PhraseEntry {
    pub who: Option<String>,
    pub does: Option<String>,
    pub not: Option<String>,
    pub place: Option<String>,
    pub more: Option<String>,
    pub less: Option<String>,
    pub unit: Option<(String, String)>,
    pub words: Vec<Named<String>>,
}

pub fn read(table: &Entry, top_keys: &[&str], warnings: &mut Vec<Problem>, problems: &mut Problems) -> WordingEntry {
    let mut wording = WordingEntry::default();
    let mut slips = Problems::default();
    let entries =
        slips.keep(table.value.as_table().ok_or_else(|| table.value.wrong("`[wording]` on a line of its own")));
    for entry in entries.into_iter().flatten() {
        let general = GENERAL_KEYS.iter().position(|key| *key == entry.key());
        let value = match (entry.value.as_str(), general) {
            (Some(text), Some(index)) if !text.contains('{') => {
                wording.general[index] = Some(tidy(text).into_owned()).filter(|text| !text.is_empty());
                continue;
            }
            _ if top_keys.contains(&entry.key().as_str()) && is_stray(entry.value) => {
                problems.push(entry.unknown("`[wording]`", &GENERAL_KEYS));
                continue;
            }
            (Some(_), _) => shorthand(entry.value, &mut slips),
            (None, _) => phrases(entry.value, top_keys, &mut slips, problems),
        };
        wording.categories.push(Named { name: entry.name, span: entry.span, value });
    }
    warnings.extend(slips.into_sorted().into_iter().map(|slip| Problem { code: Code::Wording, ..slip }));
    wording
}

/// A category may be called `title` or `order`, but then its wording has phrases in it.
fn is_stray(value: Value) -> bool {
    match value.as_table() {
        Some(mut entries) => entries.any(|entry| entry.key() == "rows"),
        None => !value.as_str().is_some_and(|text| text.contains('{')),
    }
}

/// `pet = "the {} owner"` names a person; `pet = "owns the {}"` says what they do.
fn shorthand(value: Value, slips: &mut Problems) -> PhraseEntry {
    let text = phrase(value, slips);
    if text.as_ref().is_some_and(|text| text.starts_with('{') || text.to_lowercase().starts_with("the ")) {
        PhraseEntry { who: text, ..PhraseEntry::default() }
    } else {
        PhraseEntry { does: text, ..PhraseEntry::default() }
    }
}

fn phrase(value: Value, slips: &mut Problems) -> Option<String> {
    let text = tidy(&slips.keep(value.text())?.value).into_owned();
    if !["{}", "{lower}", "{a}", "{a lower}"].iter().any(|slot| text.contains(slot)) {
        let problem =
            Problem::new(Code::Wording, "this phrase has no place for the item, so it is not used", value.span());
        slips.push(problem.help("put `{}` where the item goes; `{lower}` for small letters, `{a}` or `{a lower}` for \"a\" or \"an\" in front"));
        return None;
    }
    Some(text)
}

fn phrases(value: Value, top_keys: &[&str], slips: &mut Problems, problems: &mut Problems) -> PhraseEntry {
    let mut phrases = PhraseEntry::default();
    let entries =
        slips.keep(value.as_table().ok_or_else(|| value.wrong("`{ who = \"the {} owner\", does = \"owns the {}\" }`")));
    for entry in entries.into_iter().flatten() {
        match entry.key().as_str() {
            "who" => phrases.who = phrase(entry.value, slips),
            "does" => phrases.does = phrase(entry.value, slips),
            "not" => phrases.not = phrase(entry.value, slips),
            "place" => phrases.place = phrase(entry.value, slips),
            "more" => phrases.more = phrase(entry.value, slips),
            "less" => phrases.less = phrase(entry.value, slips),
            "unit" => {
                let forms = entry.value.as_list().map_or_else(|| vec![entry.value], Iterator::collect);
                let forms: Vec<String> = forms.into_iter().filter_map(|form| phrase(form, slips)).collect();
                phrases.unit = forms.first().cloned().zip(forms.last().cloned());
            }
            "words" => {
                let words = entry.value.as_table().ok_or_else(|| entry.value.wrong("`{ English = \"Englishman\" }`"));
                for word in slips.keep(words).into_iter().flatten() {
                    let text = slips.keep(word.value.scalar());
                    phrases.words.extend(text.map(|text| Named { name: word.name, span: word.span, value: text.text }));
                }
            }
            key if top_keys.contains(&key) => problems.push(entry.unknown("a category's wording", &PHRASE_KEYS)),
            _ => slips.push(entry.unknown("a category's wording", &PHRASE_KEYS)),
        }
    }
    phrases
}
