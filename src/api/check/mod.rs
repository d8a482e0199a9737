//! The author's review: what is wrong with a puzzle, and how to mend it.

mod advice;
mod findings;
mod read_back;
mod report;

pub use advice::{ClueEdit, Deletion, Reading, Suggestion};
pub use read_back::{Paraphrase, ReadBack};
pub use report::CheckReport;
