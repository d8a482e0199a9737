//! A draft that lacks many clues. It has too many solutions to rule out, so clues are added until deduction finishes.

use crate::base::budget::Abortable;
use crate::check::easing::{fill, trim};
use crate::check::effort::within;
use crate::check::grading::Grading;
use crate::check::pool::CluePool;
use crate::model::{ClueId, Piece, Puzzle, Quantity, Solution};
use crate::solve::Solver;
use rustc_hash::FxHashSet;

/// A simple clue names two items, so a draft that has yet to name more than this many is far from done.
const MOST_UNNAMED: usize = 12;
/// Filling goes over the whole board for each clue that it tries, which is too slow in a grid of more cells than this.
const MOST_CELLS_FILLED: usize = 1_500;
/// How many clues are compared for each that is added, if there is time.
const OPTIONS: usize = 16;

const STEPS_TO_FILL_WELL: u64 = 12_000;
const STEPS_TO_FILL_SOMEHOW: u64 = 60_000;
const STEPS_TO_TRIM: u64 = 6_000;
/// Each stage gets this many more steps for each cell after the first hundred.
const STEPS_PER_FURTHER_CELL: u64 = 1_000;

/// Whether it can be seen without solving that these clues are far too few. Items that no clue names can change places,
/// unless clues go by their values.
pub fn is_plainly_loose(puzzle: &Puzzle, kept: &[ClueId]) -> bool {
    let grid = puzzle.logic_grid();
    let mut named = FxHashSet::default();
    let mut valued = FxHashSet::default();
    for statement in kept.iter().filter_map(|&clue| puzzle.clues[clue].statement.as_ref()) {
        statement.visit(&mut |piece| match piece {
            Piece::Item(item) => {
                named.insert(item);
            }
            Piece::Quantity(Quantity::Value(category, _)) => {
                valued.insert(*category);
            }
            _ => {}
        });
    }
    let need_naming = grid.ordinary().filter(|&category| Some(category) != grid.order && !valued.contains(&category));
    let unnamed_but_one = need_naming.map(|category| {
        let unnamed = (0..grid.people).filter(|&index| !named.contains(&category.item(index)));
        unnamed.count().saturating_sub(1)
    });
    !puzzle.only_answers_count && unnamed_but_one.sum::<usize>() > MOST_UNNAMED
}

/// Clues that deduction shows to be enough, or failing that all the plain facts.
pub fn filled(solver: &mut Solver, kept: &[ClueId], solution: &Solution, pool: &CluePool) -> Abortable<Vec<usize>> {
    let puzzle = solver.puzzle;
    let cells = puzzle.people() * puzzle.categories().len();
    if cells > MOST_CELLS_FILLED {
        return Ok(pool.plain_facts());
    }
    let more_steps = STEPS_PER_FURTHER_CELL * cells.saturating_sub(100) as u64;
    let mut grading = Grading::new(puzzle, solution, &pool.clues, &solver.budget)?;
    for (options, steps) in [(OPTIONS, STEPS_TO_FILL_WELL), (1, STEPS_TO_FILL_SOMEHOW)] {
        let found =
            within(steps + more_steps, solver, |solver| fill(&mut grading, pool, kept, options, &solver.budget))?;
        if let Some(mut added) = found.flatten() {
            within(STEPS_TO_TRIM + more_steps, solver, |solver| trim(&mut grading, kept, &mut added, &solver.budget))?;
            return Ok(added);
        }
    }
    Ok(pool.plain_facts())
}
