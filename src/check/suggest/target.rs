//! The solution that suggestions aim for. Whatever the file does not state is free to choose.

use crate::base::budget::Abortable;
use crate::base::random::Random;
use crate::check::intent::all_that_is_stated;
use crate::model::{CategoryId, ClueId, Grid, LogicGrid, Puzzle, PuzzleKind, Solution, Statement};
use crate::solve::{Outcome, Solver};

pub struct Target {
    pub solution: Solution,
    /// What the file states, of which any other target must be true as well.
    pub stated: Option<Statement>,
}

/// A solution that agrees with all that the file states, or failing that with its `[solution]` alone. `None` if the
/// `[solution]` breaks the clues, since then no more clues could lead to it.
pub fn target(solver: &mut Solver, clues: &[ClueId], outcome: &Outcome) -> Abortable<Option<Target>> {
    let puzzle = solver.puzzle;
    for stated in [all_that_is_stated(puzzle), puzzle.intended_statement()].into_iter().flatten() {
        let listed = outcome.solutions.iter().find(|solution| puzzle.holds(&stated, solution)).cloned();
        let found =
            if listed.is_some() || outcome.has_all { listed } else { solver.find_with(clues, stated.clone())? };
        if let Some(solution) = found {
            return Ok(Some(Target { solution, stated: Some(stated) }));
        }
    }
    let free = match puzzle.kind {
        _ if puzzle.intended.is_some() => None,
        PuzzleKind::Grid(_) => outcome.solutions.first(),
        // A count of things is seldom negative, so a guess puzzle aims for its greatest answer.
        PuzzleKind::Guess(_) => outcome.solutions.last(),
    };
    Ok(free.map(|solution| Target { solution: solution.clone(), stated: None }))
}

impl Target {
    pub fn allows(&self, puzzle: &Puzzle, other: &Solution) -> bool {
        self.stated.as_ref().is_none_or(|stated| puzzle.holds(stated, other))
    }

    /// Another target, with items swapped at random wherever the clues allow. The solver's first solution to a loose
    /// draft has the items in the order of their lists, which any player would guess.
    pub fn scrambled(&self, solver: &Solver, clues: &[ClueId]) -> Abortable<Solution> {
        const MOST_SWAPS: usize = 300;
        let grid = solver.puzzle.logic_grid();
        let movable: Vec<CategoryId> = grid.category_ids().filter(|&id| grid.row_axis() != id.into()).collect();
        let mut random = Random::new(0, 0);
        let mut solution = self.solution.clone();
        for _ in 0..(2 * grid.people * movable.len()).min(MOST_SWAPS) {
            solver.budget.check()?;
            let mut swapped = solution.grid().clone();
            let column = &mut swapped.columns[movable[random.below(movable.len())]];
            column.swap(random.below(grid.people), random.below(grid.people));
            let swapped = Solution::Grid(grid.canonical(swapped));
            if self.allows(solver.puzzle, &swapped) && solver.satisfies(clues, &swapped) {
                solution = swapped;
            }
        }
        Ok(solution)
    }
}

/// Puts first the solutions that are least like the others. A clue that is true of few solutions rules out many, so
/// these are likely to need the fewest clues.
pub fn sort_by_rarity(grid: &LogicGrid, solutions: &mut [Solution]) {
    let mut counts: Vec<Vec<usize>> =
        grid.categories.iter().map(|category| vec![0; category.len() * grid.people]).collect();
    for solution in solutions.iter() {
        for (category, cell) in cells(grid, solution.grid()) {
            counts[category][cell] += 1;
        }
    }
    solutions.sort_by_cached_key(|solution| {
        let company = cells(grid, solution.grid()).map(|(category, cell)| (counts[category][cell].pow(4)).ilog2());
        company.sum::<u32>()
    });
}

/// For each category and row, a number that stands for the row together with its item.
fn cells<'a>(grid: &'a LogicGrid, solution: &'a Grid) -> impl Iterator<Item = (CategoryId, usize)> + 'a {
    grid.category_ids().flat_map(move |category| {
        solution.column(category).iter().enumerate().map(move |(row, item)| (category, item * grid.people + row))
    })
}
