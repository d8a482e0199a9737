//! Attaches `[wording]` to the categories and items that it names. A name that is not found is only a warning.

use super::faults::mention::Mention;
use super::faults::names::{NameFault, WordingNameFault};
use super::lexicon::Lexicon;
use crate::base::limits;
use crate::base::problem::Problem;
use crate::file::{Document, Named, PhraseEntry};
use crate::model::{CategoryId, Phrases, Wording};

/// More entries than this cannot all be right. The rest are passed over, since each warning takes time to word.
const MOST_ENTRIES: usize = 2 * limits::CATEGORIES;

pub fn resolve(document: &Document, lexicon: Lexicon, warnings: &mut Vec<Problem>) -> Wording {
    let entries = &document.wording.categories;
    let mut categories = vec![Phrases::default(); lexicon.puzzle.categories().len()];
    for entry in entries.iter().take(MOST_ENTRIES) {
        match lexicon.category(&entry.name) {
            Ok(category) => categories[category] = phrases(&entry.value, category, lexicon, warnings),
            Err(failure) => {
                let mention = Mention::key(entry, entries);
                warnings.push(WordingNameFault(NameFault { failure, mention, lexicon }).into());
            }
        }
    }
    let [person, people, position, preposition, verb, things] = document.wording.general.clone();
    Wording { person, people, position, preposition, verb, things, categories }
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
    }
}

/// The words to use for some items, each with the item's place in its list.
fn words(
    entries: &[Named<String>],
    category: CategoryId,
    lexicon: Lexicon,
    warnings: &mut Vec<Problem>,
) -> Vec<(usize, String)> {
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
