//! The English for the variables of a clue's pattern. `words/en/clues.ftl` says what each stands for.

use super::gist::{ClueSubjects, Gist};
use crate::english::{English, number_word, ordinal_word};
use crate::language::PhraseValue;
use crate::model::{CategoryId, ItemId, Layout, Puzzle};

impl ClueSubjects for English<'_> {
    fn puzzle(&self) -> &Puzzle {
        English::puzzle(self)
    }

    fn fits_patterns(&self, category: CategoryId) -> bool {
        English::fits_patterns(self, category)
    }

    fn is_name(&self, category: CategoryId) -> bool {
        English::is_name(self, category)
    }

    fn is_named_by_clause(&self, item: ItemId) -> bool {
        English::is_named_by_clause(self, item)
    }

    fn prominence(&self, item: ItemId) -> u8 {
        English::prominence(self, item)
    }

    fn has_places(&self) -> bool {
        English::has_places(self)
    }

    fn is_of_knights(&self, category: CategoryId) -> bool {
        let category = English::puzzle(self).category(category);
        category.len() == 2 && category.knight_and_knave().is_some()
    }
}

pub struct GistValues<'a> {
    pub gist: &'a Gist<'a>,
    pub english: &'a English<'a>,
    pub is_in_past: bool,
}

impl GistValues<'_> {
    /// `None` if the clue has no words for it.
    pub fn get(&self, variable: &str) -> Option<PhraseValue<'static>> {
        if variable == "number" {
            return self.gist.number.map(PhraseValue::from);
        }
        let words = match Gist::person_in(variable) {
            Some((place, form)) => self.of_person(*self.gist.people.get(place)?, form),
            None => self.of_clue(variable),
        };
        words.map(PhraseValue::from)
    }

    fn of_person(&self, item: ItemId, form: &str) -> Option<String> {
        let english = self.english;
        let is_name = english.is_name(item.category);
        // Nothing is said of someone by giving their name or their role.
        let is_described = !is_name && english.fits_patterns(item.category);
        let does = |items: &[usize], holds| is_described.then(|| english.does(item.category, items, holds));
        match form {
            "" => Some(english.who(item)),
            "name" => is_name.then(|| english.who(item)),
            "short" => (!english.is_named_by_clause(item)).then(|| english.who(item)),
            "brief" => english.is_named_by_noun(item).then(|| english.who(item)),
            "does" => does(&[item.index], true),
            "not" => does(&[item.index], false),
            "acts" => does(&[item.index], true).filter(|does| !does.starts_with("is ") && !does.starts_with("was ")),
            "do" | "do-not" if is_described => english.does_oneself(item, form == "do"),
            "or-c" | "not-or-c" => {
                let other = self.gist.people.get(2).filter(|other| other.category == item.category)?;
                let items = [item.index.min(other.index), item.index.max(other.index)];
                is_described.then(|| english.does_either(item.category, items, form == "or-c"))
            }
            _ => None,
        }
    }

    fn of_clue(&self, variable: &str) -> Option<String> {
        let Self { gist, english, .. } = *self;
        let kind = |place: usize| Some(english.puzzle().label(*gist.kinds.get(place)?).to_lowercase());
        Some(match variable {
            "is" => self.be(1).into(),
            "are" => self.be(2).into(),
            "person" => english.person_noun().into(),
            "people" => english.people_noun(),
            "exceeds" => english.exceeds(gist.comparison?, false)?,
            "exactly" => english.exceeds(gist.comparison?, true)?,
            "kind" => kind(0)?,
            "other" => kind(1)?,
            "count" => number_word(gist.number?),
            _ => self.of_positions(variable)?,
        })
    }

    fn of_positions(&self, variable: &str) -> Option<String> {
        let Self { gist, english, .. } = *self;
        Some(match variable {
            "sits" => english.sits(true),
            "sits-not" => english.sits(false),
            "sit" => english.several_sit()?,
            "at" => english.preposition().into(),
            "place" => english.position_noun(),
            "places" => english.positions_noun(),
            "seat" => english.landmark(english.seat(gist.number? - 1)),
            // An order has labels of its own, which need not count from 1.
            "nth" if english.puzzle().order().is_none() && !self.is_at_end_of_row() => {
                ordinal_word(gist.number?)?.into()
            }
            "side" => gist.name_of_side()?.into(),
            "steps" => english.so_many_places(gist.number?),
            "gap" => english.so_many_places(gist.number? - 1),
            "gap-people" => english.so_many_people(gist.number? - 1),
            "gap-sit" if gist.number? == 2 => english.sits(true),
            "gap-sit" => english.several_sit()?,
            "gap-is" => self.be(gist.number? - 1).into(),
            _ => return None,
        })
    }

    fn is_at_end_of_row(&self) -> bool {
        let puzzle = self.english.puzzle();
        puzzle.layout() == Layout::Row && [Some(1), Some(puzzle.people())].contains(&self.gist.number)
    }

    /// "is" and its other forms, for so many subjects.
    fn be(&self, count: usize) -> &'static str {
        match (count, self.is_in_past) {
            (1, false) => "is",
            (1, true) => "was",
            (_, false) => "are",
            (_, true) => "were",
        }
    }
}
