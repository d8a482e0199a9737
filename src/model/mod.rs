//! The typed puzzle. Its plain evaluator defines what a clue means; everything cleverer is tested against it.

mod category;
mod dealing;
mod evaluate;
mod guess;
mod ids;
mod layout;
mod logic_grid;
mod person;
mod puzzle;
mod reach;
mod restate;
mod solution;
mod statement;
mod template;
mod visit;
mod wording;

pub use category::{Category, Scale, Times};
pub use dealing::Demand;
pub use guess::{Guess, GuessGame, Miss, Side};
pub use ids::{Attribute, Axis, CategoryId, ClueId, GuesserId, ItemId, Rule};
pub use layout::{Direction, Layout, Relation, Spot, WORDS_FOR_FLOORS, is_word_for_floor};
pub use logic_grid::LogicGrid;
pub use person::{Member, Person, Set};
pub use puzzle::{Clue, Definition, Puzzle, PuzzleKind, Question, Speaks};
pub use solution::{Answer, Column, Grid, Intended, Listing, Solution, Stated};
pub use statement::{
    Ask, Binder, Comparison, Fold, Honesty, Quantity, Roster, Saying, Shorthand, Statement, WrittenValue,
};
pub use template::Filling;
pub use visit::Piece;
pub use wording::{Phrases, Wording};
