//! Propagation, search and counting. It knows no text.
//!
//! A `Solver` compiles each clue once, and then answers any number of questions about any set of them.

mod assignments;
mod branching;
mod clauses;
mod count;
mod engine;
mod learn;
mod outcome;
mod permutation;
mod plan;
mod quick;
mod quota;
mod rules;
mod search;
mod solver;
mod store;
mod sum;
mod tuning;

pub use outcome::{Answers, Outcome, Verdict};
pub use solver::Solver;
#[cfg(test)]
pub use tuning::Tuning;
