//! The author's review: what is wrong with a puzzle, and how to mend it.

mod advice;
mod effect;
mod findings;
mod options;
mod plan;
mod read_back;
mod report;

pub use advice::{ClueEdit, Deletion, Reading, Suggestion};
pub use effect::Effect;
pub use options::CheckOptions;
pub use plan::Plan;
pub use read_back::{Paraphrase, ReadBack};
pub use report::CheckReport;
