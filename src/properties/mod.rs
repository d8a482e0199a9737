//! Seeded property tests. They hold each clever part against the plain evaluator, on random puzzles of every kind.
//!
//! By default there are few enough rounds to be quick without optimisation. `PUZZLE_TEST_ROUNDS=100` runs a hundred
//! times as many, and `.ci/run` sets it.

mod advising;
mod brute_force;
mod checking;
mod draft;
mod editing;
mod explaining;
mod fuzzing;
mod generating;
mod inventor;
mod mending;
mod patterns;
mod player;
mod reading;
mod relabelling;
mod scoring;
mod solving;
mod suggesting;
mod summing;

use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::model::Puzzle;
use crate::resolve::{self, Resolved};
use crate::solve::Solver;

/// A random stream for each round of a test.
fn rounds(seed: u64, count: u64) -> impl Iterator<Item = Random> {
    let factor = std::env::var("PUZZLE_TEST_ROUNDS").map_or(1, |factor| factor.parse().unwrap());
    (0..count * factor).map(move |round| Random::new(seed, round))
}

fn load(text: &str) -> Resolved {
    resolve::load(text, &Budget::UNLIMITED).unwrap_or_else(|failure| panic!("{failure:?}\n{text}"))
}

/// A solver just as it is shipped.
fn solver(puzzle: &Puzzle) -> Solver<'_> {
    Solver::new(puzzle, &Budget::UNLIMITED)
}
