//! Explaining, grading and scoring a puzzle of either kind.

use super::explanation::{Explanation, Extent};
use super::{guess, logic_grid};
use crate::base::budget::{Abort, Abortable, Budget};
use crate::deduce::Grade;
use crate::model::{Puzzle, PuzzleKind, Solution, Statement};
use crate::solve::{Outcome, Verdict};

/// The grade of a sound puzzle, which is much quicker to find than its steps.
pub fn grade(puzzle: &Puzzle, solution: &Solution, budget: &Budget) -> Abortable<Grade> {
    match &puzzle.kind {
        PuzzleKind::Grid(grid) => logic_grid::grade(puzzle, grid, solution, budget),
        PuzzleKind::Guess(_) => Ok(guess::grade(puzzle, puzzle.statements())),
    }
}

/// The score of a sound puzzle's whole explanation, without the work of telling it. A circle that turns may be solved in
/// any rotation.
pub fn score(puzzle: &Puzzle, solution: &Solution, budget: &Budget) -> Abortable<u32> {
    match &puzzle.kind {
        PuzzleKind::Grid(grid) => logic_grid::score(puzzle, grid, solution, budget),
        PuzzleKind::Guess(game) => Ok(guess::explain(puzzle, game, Verdict::Unique, &[], budget)?.score()),
    }
}

/// Explains a puzzle, given its outcome. `known` are true facts that the player has already; they get no steps.
/// The next step alone may come without a grade.
pub fn explain(
    puzzle: &Puzzle,
    outcome: &Outcome,
    known: &[Statement],
    extent: Extent,
    budget: &Budget,
) -> Abortable<Explanation> {
    // The solver ran out of budget, and having found no solution must not be explained as there being none.
    if outcome.verdict == Verdict::Unknown {
        return Err(Abort::OutOfBudget);
    }
    match &puzzle.kind {
        PuzzleKind::Grid(grid) => logic_grid::explain(puzzle, grid, outcome, known, extent, budget),
        PuzzleKind::Guess(game) => guess::explain(puzzle, game, outcome.verdict, known, budget),
    }
}
