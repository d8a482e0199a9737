//! The true clues from which additions to a logic grid are chosen.

use crate::base::budget::{Abortable, Budget};
use crate::base::random::Random;
use crate::model::{Grid, LogicGrid, Puzzle, Solution, Statement};
use crate::propose::{ClueKind, Proposer, Spoilers};
use std::collections::BTreeSet;

/// How many clues of one kind are listed, if it is a kind that may well have the best clue. It takes in all those of a
/// 10×10 grid.
const MOST_OF_A_LIKELY_KIND: usize = 5_000;
/// The same for any other kind.
const MOST_OF_ANOTHER_KIND: usize = 150;
/// When many clues are needed, none has to be the very best. Then this many of a likely kind will do for each cell.
const SAMPLED_PER_CELL: usize = 8;
/// How many things for people to say are drawn.
const MOST_SAYINGS: usize = 800;

/// Clues that are true of one solution, in three tiers. Within a tier they are in a fixed, random order.
pub struct CluePool {
    pub clues: Vec<Statement>,
    /// The clues before this place are of the kinds that the author uses.
    pub familiar: usize,
    /// The clues before this place give no answer away. The rest are the last resort: plain facts that between them
    /// say all of the solution.
    pub discreet: usize,
    /// Whether the author uses some kind of clue that settles things, so that a draft can be filled without others.
    pub has_strong_familiar: bool,
}

impl CluePool {
    pub fn new(puzzle: &Puzzle, solution: &Solution, budget: &Budget) -> Abortable<Self> {
        CluePool::listing(MOST_OF_A_LIKELY_KIND, puzzle, solution, budget)
    }

    /// A smaller pool, which is quicker to make.
    pub fn sample(puzzle: &Puzzle, solution: &Solution, budget: &Budget) -> Abortable<Self> {
        CluePool::listing(SAMPLED_PER_CELL * puzzle.people() * puzzle.categories().len(), puzzle, solution, budget)
    }

    fn listing(most_of_a_likely_kind: usize, puzzle: &Puzzle, solution: &Solution, budget: &Budget) -> Abortable<Self> {
        let grid = puzzle.logic_grid();
        let solution = solution.grid();
        let suited = ClueKind::suited_to(grid, &puzzle.wording);
        let used: BTreeSet<ClueKind> = puzzle.statements().filter_map(ClueKind::of).collect();
        let is_spoken = puzzle.statements().any(Statement::has_speech);
        let has_no_habits = used.is_empty() && !is_spoken;
        let is_familiar = |kind: ClueKind| if has_no_habits { kind.is_basic() } else { used.contains(&kind) };
        let proposer = Proposer::new(puzzle, grid, solution);
        let spoilers = Spoilers::new(puzzle, solution);
        // The seed is fixed, so that a file always gets the same advice.
        let mut random = Random::new(0, 0);

        let mut clues = Vec::new();
        let mut others = Vec::new();
        for &kind in &suited {
            let is_outdone =
                kind.stronger().is_some_and(|stronger| is_familiar(stronger) && suited.contains(&stronger));
            let is_likely = kind.is_strong() || (is_familiar(kind) && kind.is_about_two() && !is_outdone);
            let most = if is_likely { most_of_a_likely_kind } else { MOST_OF_ANOTHER_KIND };
            let mut listed =
                if kind == ClueKind::At { proposer.placings() } else { proposer.catalogue(kind, most, &mut random) };
            budget.spend(1 + listed.len() as u64 / 8)?;
            listed.retain(|clue| !spoilers.is_spoiler(clue));
            if is_familiar(kind) { clues.append(&mut listed) } else { others.append(&mut listed) }
        }
        // What it takes to be truthful may name a seat, so the first `says` could stop a circle from turning.
        let may_speak = is_spoken || !grid.rotates;
        let mut sayings = if may_speak { proposer.sayings(MOST_SAYINGS, &mut random) } else { Vec::new() };
        budget.spend(sayings.len() as u64)?;
        let has_strong_familiar =
            (is_spoken && !sayings.is_empty()) || suited.iter().any(|&kind| kind.is_strong() && is_familiar(kind));
        if is_spoken {
            clues.append(&mut sayings)
        } else {
            others.append(&mut sayings)
        }

        random.shuffle(&mut clues);
        random.shuffle(&mut others);
        let familiar = clues.len();
        clues.append(&mut others);
        let discreet = clues.len();
        clues.extend(cells(grid, solution));
        Ok(CluePool { clues, familiar, discreet, has_strong_familiar })
    }

    pub fn statements(&self, chosen: &[usize]) -> Vec<Statement> {
        chosen.iter().map(|&clue| self.clues[clue].clone()).collect()
    }

    pub fn plain_facts(&self) -> Vec<usize> {
        (self.discreet..self.clues.len()).collect()
    }
}

/// What is in each cell, but for the column that only names the rows.
fn cells(grid: &LogicGrid, solution: &Grid) -> Vec<Statement> {
    let mut cells = Vec::new();
    for category in grid.category_ids().filter(|&category| grid.row_axis() != category.into()) {
        for row in 0..grid.people {
            cells.push(grid.cell(row, solution.item_at(category, row)));
        }
    }
    cells
}
