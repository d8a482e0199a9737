//! The author's review: what is wrong with a puzzle, and how to mend it.
//!
//! `review.rs` solves the puzzle, and then runs the parts that suit its verdict:
//!
//! | verdict | parts |
//! | --- | --- |
//! | any | `intent`, `warnings` |
//! | no solution | `conflict`, `rivals` |
//! | one | `spare`, and the grade |
//! | several | `suggest`, `symmetry`, `settled`, `rivals`, and the count |

mod candidates;
mod conflict;
mod conventions;
mod easing;
mod effort;
mod findings;
mod grading;
mod intent;
mod layout_ties;
mod manuscript;
mod pool;
mod review;
mod rewording;
mod rivalry;
mod rivals;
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

pub use findings::Findings;
pub use intent::Intent;
pub use review::{Review, review};
pub use rivals::RivalReading;
pub use spare::survives;
pub use symmetry::Symmetry;
pub use warnings::{first_warnings, warnings};
