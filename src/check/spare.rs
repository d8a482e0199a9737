//! One solution: which clues it could do without.

use super::findings::Findings;
use super::subsets::{core, without};
use crate::base::budget::Abortable;
use crate::model::{ClueId, Puzzle, PuzzleKind, Solution};
use crate::solve::Solver;

/// Whether the file would still be accepted with only these clues.
///
/// A file that states no layout is a row only because some clue or question speaks of position. A clue such as
/// `Ann before Bob` needs the row but does not imply it, so it would become an error if all of those were deleted.
pub fn survives(puzzle: &Puzzle, clues: &[ClueId]) -> bool {
    let is_layout_inferred = match &puzzle.kind {
        PuzzleKind::Grid(grid) => grid.layout_is_inferred,
        PuzzleKind::Guess(_) => false,
    };
    if !is_layout_inferred {
        return true;
    }
    let of_clues = clues.iter().map(|&clue| puzzle.clues[clue].speaks);
    let mut remaining = of_clues.chain(puzzle.questions.iter().map(|question| question.speaks));
    let implies_row = remaining.clone().any(|speaks| speaks.of_position);
    implies_row || !remaining.any(|speaks| speaks.of_sequence)
}

/// Fills in `redundant` and then `removable`, so that the first is there even if the budget does not last for the
/// second.
pub fn find(solver: &mut Solver, clues: &[ClueId], solution: &Solution, findings: &mut Findings) -> Abortable<()> {
    let core = sufficient_core(solver, clues, solution)?;
    let essential = essential(solver, clues, &core, solution)?;
    findings.redundant = Some(all_but(clues, &essential));
    let minimal = minimal(solver, core, &essential, solution)?;
    findings.removable = Some(all_but(clues, &minimal));
    Ok(())
}

/// Whether a file with only these clues would be accepted, and would have no solution but this one.
fn suffices(solver: &mut Solver, clues: &[ClueId], solution: &Solution) -> Abortable<bool> {
    solver.budget.check()?;
    if !survives(solver.puzzle, clues) || solver.is_unbounded(clues) {
        return Ok(false);
    }
    Ok(solver.rival(clues, solution)?.is_none())
}

/// A core of the clues, with one more if it needs that to imply the row.
fn sufficient_core(solver: &mut Solver, clues: &[ClueId], solution: &Solution) -> Abortable<Vec<ClueId>> {
    let puzzle = solver.puzzle;
    let mut core = core(solver, clues, |solver, some| solver.rival(some, solution))?;
    if !survives(puzzle, &core)
        && let Some(&implying_row) = clues.iter().find(|&&clue| puzzle.clues[clue].speaks.of_position)
    {
        core.push(implying_row);
    }
    Ok(core)
}

/// The clues, in file order, that cannot go even when all the others stay. Every core has them.
fn essential(solver: &mut Solver, clues: &[ClueId], core: &[ClueId], solution: &Solution) -> Abortable<Vec<ClueId>> {
    let is_core_smaller = core.len() < clues.len();
    let mut essential = Vec::new();
    for &clue in core {
        // What the core can spare, the whole file can; and the core is far quicker to ask.
        let is_spare = (is_core_smaller && suffices(solver, &without(core, clue), solution)?)
            || suffices(solver, &without(clues, clue), solution)?;
        if !is_spare {
            essential.push(clue);
        }
    }
    essential.sort_unstable();
    Ok(essential)
}

/// What is left of a core, in file order, when each clue that can go has gone. Later clues go before earlier ones.
fn minimal(
    solver: &mut Solver,
    mut core: Vec<ClueId>,
    essential: &[ClueId],
    solution: &Solution,
) -> Abortable<Vec<ClueId>> {
    let mut candidates = all_but(&core, essential);
    candidates.reverse();
    // A clue that is kept only to imply the row may be free to go once the others have gone, so those are tried last.
    candidates.sort_by_key(|&clue| solver.puzzle.clues[clue].speaks.of_position);
    for clue in candidates {
        let fewer = without(&core, clue);
        if suffices(solver, &fewer, solution)? {
            core = fewer;
        }
    }
    core.sort_unstable();
    Ok(core)
}

/// `left_out` must be in file order.
fn all_but(clues: &[ClueId], left_out: &[ClueId]) -> Vec<ClueId> {
    clues.iter().copied().filter(|clue| left_out.binary_search(clue).is_err()).collect()
}
