//! Attaches `[wording]` to the categories and items that it names.

use super::names::Names;
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::file::{Document, PhraseEntry};
use crate::model::{Phrases, Puzzle, Wording};

pub fn resolve(document: &mut Document, puzzle: &Puzzle, names: &Names, warnings: &mut Vec<Problem>) -> Wording {
    let entry = std::mem::take(&mut document.wording);
    let [person, people, position, preposition, verb, things] = entry.general;
    let mut categories = vec![Phrases::default(); puzzle.categories().len()];
    let mut warn = |problem: Problem| warnings.push(Problem { code: Code::Wording, ..problem });
    for named in entry.categories.into_iter().take(2 * crate::base::limits::CATEGORIES) {
        let Ok(category) = names.category(puzzle, &named.name, &named.span).map_err(&mut warn) else { continue };
        let PhraseEntry { who, does, not, place, more, less, unit, words } = named.value;
        let words = words.into_iter().take(crate::base::limits::ITEMS).filter_map(|word| {
            let item = names.item_in(puzzle, category, &word.name, &word.span).map_err(&mut warn).ok()?;
            Some((item.index, word.value))
        });
        categories[category] = Phrases { who, does, not, place, more, less, unit, words: words.collect() };
    }
    Wording { person, people, position, preposition, verb, things, categories }
}
