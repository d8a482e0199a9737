//! No solution: which clues clash, and which single deletions help.

use super::effort::pay_for_search;
use super::subsets::{core, needed, without};
use crate::base::budget::Abortable;
use crate::model::ClueId;
use crate::solve::Solver;

/// Puts a small set of clashing clues into `conflict` as soon as it has one, so that it is there even if the budget does
/// not last to look for a smaller.
pub fn find(solver: &mut Solver, clues: &[ClueId], conflict: &mut Option<Vec<ClueId>>) -> Abortable<()> {
    let mut core = core(solver, clues, |solver, some| solver.find_one(some))?;
    let conflict = conflict.insert(minimal_conflict(solver, &core)?);
    // Which minimal conflict turns up depends on the order of trying, so the other order may give a smaller one.
    if conflict.len() > 2 {
        core.reverse();
        let other = minimal_conflict(solver, &core)?;
        if other.len() < conflict.len() {
            *conflict = other;
        }
    }
    Ok(())
}

/// Some of these clashing clues, in file order, that still clash and have none to spare.
fn minimal_conflict(solver: &mut Solver, clues: &[ClueId]) -> Abortable<Vec<ClueId>> {
    let mut conflict = needed(clues, |some| {
        pay_for_search(solver, some.len())?;
        Ok(!solver.is_possible(some)?)
    })?;
    conflict.sort_unstable();
    Ok(conflict)
}

/// A clue whose deletion gives the puzzle a solution is in every conflict, so only those of one need be tried. A guess
/// puzzle in which nothing then bounds the answer would be refused, so that is no solution.
pub fn helpful_deletions(solver: &mut Solver, clues: &[ClueId], conflict: &[ClueId]) -> Abortable<Vec<ClueId>> {
    let mut helpful = Vec::new();
    for &clue in conflict {
        pay_for_search(solver, clues.len())?;
        if solver.find_one(&without(clues, clue))?.is_some() {
            helpful.push(clue);
        }
    }
    Ok(helpful)
}
