//! A puzzle's solution as steps that a person can follow, and its grade.
//!
//! For a logic grid, `walk` solves the puzzle on the player's own board. `grouping` says which of its arguments share a
//! step, which is enough for the score. `narrate` makes the steps, and `telling` gives each its points. A guess puzzle
//! needs no board, and `guess` makes its steps directly. All of that is data, which only `words` turns into English.

mod account;
mod claims;
mod entry;
mod explanation;
mod grouping;
mod guess;
mod logic_grid;
mod marks;
mod narrate;
mod point;
mod search;
mod sheet;
mod speech;
mod step;
mod technique;
mod teller;
mod telling;
#[cfg(test)]
mod tests;
mod walk;
mod words;

pub use account::{Wish, account};
pub use entry::{explain, grade, score};
pub use explanation::{Extent, GuessTable};
pub use guess::grade as grade_of_guesses;
pub use marks::CellMark;
pub use sheet::Sheet;
pub use step::Step;
pub use technique::Technique;
pub use words::StepWords;
