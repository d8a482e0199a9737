//! Propagation, search and counting. It knows no text.
//!
//! A `Solver` compiles each clue once, and then answers any number of questions about any set of them.

mod agenda;
mod answers;
mod assignments;
mod backtrack;
mod branching;
mod clauses;
mod count;
mod engine;
mod learn;
mod lists;
mod matching;
mod outcome;
mod pairing;
mod plan;
mod prepare;
mod propagators;
mod quest;
mod reason;
mod search;
mod solver;
mod store;
#[cfg(test)]
mod tests;
mod tuning;

pub use answers::Answers;
pub use outcome::{Outcome, Verdict};
pub use solver::Solver;
#[cfg(test)]
pub use tuning::Tuning;
