//! The author's review: what is wrong with a puzzle, and how to mend it.
//!
//! `review.rs` solves the puzzle, and then runs the parts that suit its verdict:
//!
//! | verdict | parts |
//! | --- | --- |
//! | any | `intent`, `warnings`; and `plan`, if a grade is asked for |
//! | no solution | `conflict`, `rivals` |
//! | one | the grade, `spare`, `safe`; and `rivals`, if it is not the stated one |
//! | several | `suggest`, `symmetry`, `settled`, `rivals`, and the count |
//!
//! Advice must be true of the file once it has really been edited, and must come quickly. The parts share these:
//!
//! | files | job |
//! | --- | --- |
//! | `layout_ties`, `speakers`, `manuscript`, `aftermath` | what an edit does to the file |
//! | `pool`, `sieve`, `rivalry` | true clues to add, and which of them leave one solution |
//! | `grading`, `easing` | grades, and adding clues until deduction finishes |
//! | `guess_edits` | all of that for a guess puzzle |
//! | `effort`, `subsets` | bounding the work, and cutting a set of clues down |

mod aftermath;
mod conflict;
mod conventions;
mod easing;
mod effort;
mod findings;
mod grading;
mod guess_edits;
mod intent;
mod layout_ties;
mod manuscript;
mod plan;
mod pool;
mod review;
mod rewording;
mod rivalry;
mod rivals;
mod safe;
mod settled;
mod sieve;
mod spare;
mod speakers;
mod subsets;
mod suggest;
mod symmetry;
#[cfg(test)]
mod tests;
mod warnings;

pub use aftermath::Aftermath;
pub use findings::Findings;
pub use intent::Intent;
pub use layout_ties::LayoutChange;
pub use manuscript::Revision;
pub use review::{Brief, Review, review};
pub use rivals::RivalReading;
pub use symmetry::Symmetry;
pub use warnings::{first_warnings, warnings};
