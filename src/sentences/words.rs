//! The one way to a puzzle's words for whatever a player reads.

use super::foreign::ForeignWords;
use crate::english::{English, number_word};
use crate::language::PhraseBook;
use crate::model::{Answer, Ask, Attribute, Axis, CategoryId, ClueId, ItemId, Person, Puzzle, Spot, Statement};

pub enum PlayerWords<'p> {
    English(English<'p>),
    Foreign(ForeignWords<'p>),
}

impl<'p> PlayerWords<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        match puzzle.wording.language.is_english() {
            true => PlayerWords::English(English::new(puzzle)),
            false => PlayerWords::Foreign(ForeignWords::new(puzzle)),
        }
    }

    pub fn puzzle(&self) -> &'p Puzzle {
        match self {
            PlayerWords::English(english) => english.puzzle(),
            PlayerWords::Foreign(foreign) => foreign.puzzle,
        }
    }

    pub fn book(&self) -> &'p PhraseBook {
        self.puzzle().wording.language.book()
    }

    /// For what is said only in English, such as the steps of an explanation.
    pub fn english(&self) -> Option<&English<'p>> {
        match self {
            PlayerWords::English(english) => Some(english),
            PlayerWords::Foreign(_) => None,
        }
    }

    /// Its `text`, or else a sentence for its rule. `None` if the language has none; English always has.
    pub fn clue(&self, id: ClueId) -> Option<String> {
        let foreign = match self {
            PlayerWords::English(english) => return Some(english.clue(id)),
            PlayerWords::Foreign(foreign) => foreign,
        };
        let clue = &foreign.puzzle.clues[id];
        // The story must say who lies, and an author who has given no text may not have thought of that.
        let statement = clue.statement.as_ref().filter(|_| !clue.speaks.of_honesty);
        let worded = || Some(foreign.sentence(&foreign.clause(statement?)?));
        clue.text.clone().or_else(worded)
    }

    /// What a player must be told that the story and the board may not say.
    pub fn notes(&self) -> Vec<String> {
        match self {
            PlayerWords::English(english) => english.notes(),
            PlayerWords::Foreign(foreign) => foreign.notes(),
        }
    }

    /// What items are worth, where a clue that has no `text` depends on that and the labels do not show it.
    pub fn notes_on_values(&self) -> Vec<String> {
        match self {
            PlayerWords::English(english) => english.notes_on_values(),
            PlayerWords::Foreign(foreign) => foreign.notes_on_values(),
        }
    }

    /// That someone is at a position, as a clause.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub fn seated(&self, who: ItemId, position: usize) -> String {
        let seat = self.puzzle().logic_grid().seat(position);
        match self {
            PlayerWords::English(english) => english.same(who, seat, true),
            PlayerWords::Foreign(foreign) => foreign
                .clause(&Statement::At(Person::Item(who), Spot::Position(position)))
                .unwrap_or_else(|| format!("{}, {}", foreign.puzzle.label(who), foreign.landmark(seat))),
        }
    }

    /// `None` if the language has no words for it.
    pub fn question(&self, ask: &Ask) -> Option<String> {
        match self {
            PlayerWords::English(english) => Some(english.question(ask)),
            PlayerWords::Foreign(foreign) => foreign.question(ask),
        }
    }

    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub fn answer(&self, ask: &Ask, answer: &Answer) -> String {
        match self {
            PlayerWords::English(english) => english.answer(ask, answer),
            PlayerWords::Foreign(foreign) => foreign.answer(ask, answer),
        }
    }

    /// What a category's items, or the positions, are called: "pet", "seat".
    pub fn noun(&self, axis: impl Into<Axis>) -> String {
        match self {
            PlayerWords::English(english) => english.category_noun(axis),
            PlayerWords::Foreign(foreign) => foreign.noun(axis.into()),
        }
    }

    pub fn position_noun(&self) -> String {
        self.noun(Axis::Position)
    }

    pub fn person_noun(&self) -> String {
        match self {
            PlayerWords::English(english) => english.person_noun().to_owned(),
            PlayerWords::Foreign(foreign) => foreign.person_noun(),
        }
    }

    pub fn people_noun(&self) -> String {
        match self {
            PlayerWords::English(english) => english.people_noun(),
            PlayerWords::Foreign(foreign) => foreign.people_noun(),
        }
    }

    /// A count as it is written before a noun: "five".
    pub fn count_word(&self, count: usize) -> String {
        match self {
            PlayerWords::English(_) => number_word(count),
            PlayerWords::Foreign(foreign) => foreign.count_word(count),
        }
    }

    /// Whether a category is spoken of as numbered places.
    pub fn is_places(&self, category: CategoryId) -> bool {
        match self {
            PlayerWords::English(english) => english.is_places(category),
            PlayerWords::Foreign(foreign) => foreign.is_places(category.into()),
        }
    }

    /// A position as a thing in itself: "house 3".
    pub fn landmark(&self, position: Attribute) -> String {
        match self {
            PlayerWords::English(english) => english.landmark(position),
            PlayerWords::Foreign(foreign) => foreign.landmark(position),
        }
    }
}
