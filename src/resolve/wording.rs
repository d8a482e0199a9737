//! Attaches `[wording]` to the categories and items that it names. A name that is not found is only a warning.

use super::faults::mention::Mention;
use super::faults::names::{NameFault, WordingNameFault};
use super::lexicon::Lexicon;
use crate::base::code::Code;
use crate::base::limits;
use crate::base::problem::{Problem, Span};
use crate::base::text::{code, shorten, split_at_gap};
use crate::file::{Document, Named, PhraseEntry};
use crate::language::Language;
use crate::model::{Category, CategoryId, Phrases, Wording};
use std::collections::BTreeSet;
use std::iter::successors;

/// More entries than this cannot all be right. The rest are passed over, since each warning takes time to word.
const MOST_ENTRIES: usize = 2 * limits::CATEGORIES;

pub fn resolve(document: &Document, lexicon: Lexicon, warnings: &mut Vec<Problem>) -> Wording {
    let language = Language::new(document.language.clone());
    let entries = &document.wording.categories;
    let mut categories = vec![Phrases::default(); lexicon.puzzle.categories().len()];
    for entry in entries.iter().take(MOST_ENTRIES) {
        match lexicon.category(&entry.name) {
            Ok(category) => {
                categories[category] = phrases(&entry.value, category, lexicon, warnings);
                if !language.is_english() {
                    let lack = missing_form(&categories[category], lexicon.puzzle.category(category), &entry.span);
                    warnings.extend(lack.map(Problem::from));
                }
            }
            Err(failure) => {
                let mention = Mention::key(entry, entries);
                warnings.push(WordingNameFault(NameFault { failure, mention, lexicon }).into());
            }
        }
    }
    let [person, people, position, preposition, verb, things] = document.wording.general.clone();
    Wording { language, person, people, position, preposition, verb, things, categories }
}

fn phrases(entry: &PhraseEntry, category: CategoryId, lexicon: Lexicon, warnings: &mut Vec<Problem>) -> Phrases {
    Phrases {
        who: entry.who.clone(),
        does: entry.does.clone(),
        not: entry.not.clone(),
        place: entry.place.clone(),
        more: entry.more.clone(),
        less: entry.less.clone(),
        unit: entry.unit.clone(),
        words: words(&entry.words, category, lexicon, warnings),
        forms: entry.forms.clone(),
        item_forms: words(&entry.item_forms, category, lexicon, warnings),
    }
}

/// The words to use for some items, each with the item's place in its list.
fn words<Words: Clone>(
    entries: &[Named<Words>],
    category: CategoryId,
    lexicon: Lexicon,
    warnings: &mut Vec<Problem>,
) -> Vec<(usize, Words)> {
    let mut words = Vec::new();
    for entry in entries.iter().take(limits::ITEMS) {
        match lexicon.item_in(category, &entry.name) {
            Ok(item) => words.push((item.index, entry.value.clone())),
            Err(failure) => {
                let mention = Mention::key(entry, entries);
                warnings.push(WordingNameFault(NameFault { failure, mention, lexicon }).into());
            }
        }
    }
    words
}

/// A phrase has a gap for a form that an item lacks.
struct MissingForm {
    label: String,
    form: String,
    span: Span,
}

/// The first, if there is any.
fn missing_form(phrases: &Phrases, category: &Category, span: &Span) -> Option<MissingForm> {
    let of_items = [&phrases.who, &phrases.does, &phrases.not].into_iter().flatten();
    let all = of_items.chain(phrases.forms.iter().map(|(_, phrase)| phrase));
    let splits = all.flat_map(|phrase| successors(split_at_gap(phrase), |(_, _, after)| split_at_gap(after)));
    let forms: BTreeSet<&str> = splits.map(|(_, gap, _)| gap).filter(|gap| !["", "lower"].contains(gap)).collect();
    forms.into_iter().find_map(|form| {
        let item = (0..category.len()).find(|&item| phrases.item_form(item, form).is_none())?;
        Some(MissingForm { label: category.labels[item].clone(), form: shorten(form, 40).into(), span: span.clone() })
    })
}

impl From<MissingForm> for Problem {
    fn from(MissingForm { label, form, span }: MissingForm) -> Self {
        let message =
            format!("{} has no form called {}, so a plainer phrase is used for it", code(&label), code(&form));
        Problem::new(Code::Wording, message, span)
            .help(format!("add it to this category's `words`, as in `{label} = {{ {form} = \"…\" }}`"))
    }
}
