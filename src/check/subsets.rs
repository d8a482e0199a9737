//! Smaller sets of clues, for the parts of a review that ask what each clue is needed for.

use crate::base::budget::Abortable;
use crate::model::{ClueId, Puzzle, Solution, Statement};
use crate::solve::Solver;

/// With no more clues than this, it is quick enough to ask about every one.
const FEW_CLUES: usize = 300;

pub fn without<T: Copy + PartialEq>(all: &[T], left_out: T) -> Vec<T> {
    all.iter().copied().filter(|&one| one != left_out).collect()
}

/// Some of the clues, in their order, that still work and have none to spare. All of them together must work, and so
/// must any set that has one that does.
///
/// Clues are dropped from the front, a stride at a time, for as long as the rest still work. The stride grows while
/// that succeeds, and is halved when it does not. A clue that cannot be dropped by itself is needed.
pub fn needed<T: Copy>(clues: &[T], mut works: impl FnMut(&[T]) -> Abortable<bool>) -> Abortable<Vec<T>> {
    let mut needed = Vec::new();
    let mut untried = clues;
    let mut stride = clues.len().div_ceil(4);
    while !untried.is_empty() {
        let rest = &untried[stride.min(untried.len())..];
        if works(&[&needed, rest].concat())? {
            untried = rest;
            stride += 1;
        } else if stride > 1 {
            stride /= 2;
        } else {
            needed.push(untried[0]);
            untried = rest;
        }
    }
    Ok(needed)
}

/// A *core*: some of the clues, in file order, that rule out all that the whole set does. It need not be minimal.
///
/// Asking about each clue in turn would take time that grows as the square of their number, so a long file is cut down
/// to a core first. `counterexample` finds a solution that some clues allow but that the whole set rules out. Clues
/// that it breaks are added, until there is none.
pub fn core(
    solver: &mut Solver,
    clues: &[ClueId],
    mut counterexample: impl FnMut(&mut Solver, &[ClueId]) -> Abortable<Option<Solution>>,
) -> Abortable<Vec<ClueId>> {
    if clues.len() <= FEW_CLUES {
        return Ok(clues.to_vec());
    }
    let mut core = in_every_core(solver.puzzle, clues);
    while let Some(solution) = counterexample(solver, &core)? {
        solver.budget.check()?;
        // Taking more at a time as the core grows keeps the number of rounds small.
        let wanted = 1 + core.len() / 16;
        let broken = clues.iter().filter(|&&clue| !solver.satisfies(&[clue], &solution));
        core.extend(broken.take(wanted));
    }
    core.sort_unstable();
    Ok(core)
}

/// The clues of a guess puzzle that no counterexample would bring in. Counted clues can fail together though each holds
/// alone, and until some clue bounds the answer the solver offers no solutions at all.
fn in_every_core(puzzle: &Puzzle, clues: &[ClueId]) -> Vec<ClueId> {
    let statement = |clue: ClueId| puzzle.clues[clue].statement.as_ref();
    let is_counted = |clue: ClueId| matches!(statement(clue), Some(Statement::Counted(..)));
    let mut core: Vec<ClueId> = clues.iter().copied().filter(|&clue| is_counted(clue)).collect();
    if let Some(&bounding) = clues.iter().find(|&&clue| statement(clue).is_some_and(Statement::bounds_answer))
        && !is_counted(bounding)
    {
        core.push(bounding);
    }
    core
}
