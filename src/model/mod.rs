//! The typed puzzle. Its plain evaluator defines what a clue means; everything cleverer is tested against it.

mod category;
mod evaluate;
mod guess;
mod layout;
mod reach;
mod solution;
mod statement;
mod wording;

pub use category::{Category, Item, Scale, Times};
pub use guess::{Guess, Miss, Side};
pub use layout::{Direction, Layout, Relation, Spot};
pub use solution::{Answer, Intended, Solution};
pub use statement::{Ask, Binder, Comparison, Fold, Member, Person, Piece, Quantity, Set, Statement};
pub use wording::{Phrases, Wording};

use crate::base::number::Number;
use crate::base::problem::Span;

#[derive(Clone, Debug, Default)]
pub struct Puzzle {
    pub title: Option<String>,
    pub story: Option<String>,
    pub author: Option<String>,
    pub source: Option<String>,
    /// How many people there are; in a guess puzzle, how many guessers.
    pub people: usize,
    /// The declared categories, then the roles. Empty in a guess puzzle.
    pub categories: Vec<Category>,
    pub layout: Layout,
    /// The category whose items are the positions.
    pub order: Option<usize>,
    /// The layout is a row only because clues or questions speak of position.
    pub layout_is_inferred: bool,
    /// A circle in which nothing names a seat, so that rotations are one solution.
    pub rotates: bool,
    pub groups: Vec<Set>,
    pub guesses: Vec<Guess>,
    /// The least and greatest answer that a guess puzzle could have, and a denominator for all that it could have.
    pub answer_reach: Option<(Number, Number, i128)>,
    pub clues: Vec<Clue>,
    pub questions: Vec<Question>,
    /// The puzzle is sound if each question has one answer, however many grids there are.
    pub only_answers_count: bool,
    pub intended: Option<Intended>,
    pub wording: Wording,
}

#[derive(Clone, Debug, Default)]
pub struct Clue {
    /// Absent for a sentence that constrains nothing.
    pub statement: Option<Statement>,
    /// The rule as the author wrote it.
    pub rule: String,
    pub text: Option<String>,
    pub span: Span,
    pub speaks: Speaks,
}

/// What a clue or question has to do with the layout, which decides whether the file survives its deletion.
#[derive(Clone, Copy, Debug, Default)]
pub struct Speaks {
    /// It is enough to infer a row.
    pub of_position: bool,
    /// It needs positions, but is not enough to infer them.
    pub of_sequence: bool,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub wording: String,
    pub ask: Ask,
    pub stated: Option<Answer>,
    pub span: Span,
    pub speaks: Speaks,
}

impl Puzzle {
    pub fn is_guess(&self) -> bool {
        !self.guesses.is_empty()
    }

    pub fn has_positions(&self) -> bool {
        self.layout != Layout::None
    }

    pub fn ordinary(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.categories.len()).filter(|&category| self.categories[category].is_ordinary)
    }

    /// The category that people are named by.
    pub fn naming(&self) -> usize {
        self.ordinary().next().unwrap_or(0)
    }

    pub fn label(&self, item: Item) -> &str {
        &self.categories[item.category].labels[item.index]
    }

    pub fn items(&self, category: usize) -> impl Iterator<Item = Item> + Clone + use<> {
        (0..self.categories[category].len()).map(move |index| Item { category, index })
    }

    /// Whether exactly one person holds the item.
    pub fn is_definite(&self, item: Item) -> bool {
        self.categories[item.category].times[item.index] == Times::ONCE
    }

    /// The indices of the clues that constrain something.
    pub fn rules(&self) -> Vec<usize> {
        (0..self.clues.len()).filter(|&clue| self.clues[clue].statement.is_some()).collect()
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> + Clone {
        self.clues.iter().filter_map(|clue| clue.statement.as_ref())
    }
}
