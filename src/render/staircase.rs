//! The grid of puzzle magazines, in which each category meets each other one once.

use crate::model::CategoryId;
use crate::model::Puzzle;

pub struct Staircase {
    pub across: Vec<CategoryId>,
    pub down: Vec<CategoryId>,
}

impl Staircase {
    pub fn new(puzzle: &Puzzle) -> Self {
        // Two shared items do not pick out one person, so shared categories only run across.
        let shared = puzzle.category_ids().filter(|&category| !puzzle.categories()[category].is_ordinary);
        let others: Vec<CategoryId> = puzzle.logic_grid().ordinary().skip(1).collect();
        let across: Vec<CategoryId> = shared.chain(others.iter().copied()).collect();
        let mut staircase = Staircase {
            across,
            down: puzzle.logic_grid().ordinary().take(1).chain(others.into_iter().rev()).collect(),
        };
        if staircase.reach(staircase.down.len() - 1) == 0 {
            staircase.down.pop();
        }
        staircase
    }

    /// How many of the categories across meet this one of those down.
    pub fn reach(&self, step: usize) -> usize {
        self.across.len() - step
    }
}
