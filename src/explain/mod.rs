//! A puzzle's solution as steps that a person can follow, and its grade.
//!
//! For a logic grid, `deduce` gives a proof. `grouping` gathers its inferences into steps, `narrate` fills each step
//! in, and `phrasing` puts it into words. A guess puzzle needs no board, and `guess` explains it directly.

mod account;
mod board_words;
mod clause;
mod clue_words;
mod entry;
mod explanation;
mod grouping;
mod guess;
mod logic_grid;
mod marks;
mod narrate;
mod phrasing;
mod search;
mod sheet;
mod step;
mod technique;
#[cfg(test)]
mod tests;

pub use account::{Extent, account};
pub use entry::{explain, grade};

pub use explanation::GuessTable;
pub use guess::grade as grade_of_guesses;
pub use marks::CellMark;
pub use sheet::Sheet;
pub use step::Step;
pub use technique::Technique;
