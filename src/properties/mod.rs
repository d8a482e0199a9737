//! Seeded property tests. They hold each clever part against the plain evaluator, on random puzzles of every kind.
//!
//! `PUZZLE_TEST_ROUNDS=100` runs a hundred times as many.

mod checking;
mod explaining;
mod fuzzing;
mod generating;
mod inventor;
mod solving;

use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::model::{Puzzle, Solution};
use crate::resolve::{self, Resolved};

/// A random stream for each round of a test.
fn rounds(seed: u64, count: u64) -> impl Iterator<Item = Random> {
    let factor = std::env::var("PUZZLE_TEST_ROUNDS").map_or(1, |factor| factor.parse().unwrap());
    (0..count * factor).map(move |round| Random::new(seed, round))
}

fn load(text: &str) -> Resolved {
    resolve::load(text, &Budget::UNLIMITED).unwrap_or_else(|failure| panic!("{failure:?}\n{text}"))
}

/// The same puzzle, but with each rotation of a circle a solution of its own.
fn with_fixed_seats(puzzle: &Puzzle) -> Puzzle {
    let grid = crate::model::LogicGrid { rotates: false, ..puzzle.logic_grid().clone() };
    Puzzle { kind: crate::model::PuzzleKind::Grid(grid), ..puzzle.clone() }
}

/// Every solution, found by trying every grid on the evaluator.
fn brute_force(puzzle: &Puzzle) -> Vec<Solution> {
    let mut grids: Vec<Vec<Vec<usize>>> = vec![Vec::new()];
    for (index, category) in puzzle.category_ids().zip(puzzle.categories()) {
        let mut columns: Vec<Vec<usize>> = vec![Vec::new()];
        for _ in 0..puzzle.people() {
            columns = columns
                .iter()
                .flat_map(|column| (0..category.len()).map(|item| [&column[..], &[item]].concat()))
                .collect();
        }
        let held = |column: &[usize], item: usize| column.iter().filter(|&&own| own == item).count();
        columns.retain(|column| {
            category
                .times
                .iter()
                .enumerate()
                .all(|(item, times)| (times.least..=times.most).contains(&held(column, item)))
        });
        let is_pinned =
            puzzle.order() == Some(index) || (!puzzle.has_positions() && index == puzzle.logic_grid().naming());
        columns.retain(|column| {
            (!is_pinned || column.is_sorted())
                && !(puzzle.rotates() && index == puzzle.logic_grid().naming() && column[0] != 0)
        });
        grids = grids
            .iter()
            .flat_map(|grid| columns.iter().map(|column| [&grid[..], std::slice::from_ref(column)].concat()))
            .collect();
    }
    grids
        .into_iter()
        .map(|columns| Solution::Grid(crate::model::Grid { columns }))
        .filter(|grid| puzzle.all_hold(puzzle.statements(), grid))
        .collect()
}
