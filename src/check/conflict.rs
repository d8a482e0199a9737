//! No solution: which clues clash, and which single deletions help.

use super::findings::Findings;
use super::subsets::{core, without};
use crate::base::budget::Abortable;
use crate::model::ClueId;
use crate::solve::Solver;

/// Fills in `conflict` and then `fixes`, so that the first is there even if the budget does not last for the second.
pub fn find(solver: &mut Solver, clues: &[ClueId], findings: &mut Findings) -> Abortable<()> {
    let mut core = core(solver, clues, |solver, some| solver.find_one(some))?;
    let conflict = findings.conflict.insert(minimal_conflict(solver, &core)?);
    // Which minimal conflict turns up depends on the order of trying, so the other order may give a smaller one.
    if conflict.len() > 2 {
        core.reverse();
        let other = minimal_conflict(solver, &core)?;
        if other.len() < conflict.len() {
            *conflict = other;
        }
    }
    findings.fixes = Some(helpful_deletions(solver, clues, conflict)?);
    Ok(())
}

/// Some of these clashing clues, in file order, that still clash and have none to spare.
///
/// Clues are dropped from the front, a stride at a time, for as long as the rest still clash. The stride grows while
/// that works, and is halved when it does not. A clue that cannot be dropped by itself is needed.
fn minimal_conflict(solver: &mut Solver, clues: &[ClueId]) -> Abortable<Vec<ClueId>> {
    let mut needed = Vec::new();
    let mut untried = clues;
    let mut stride = clues.len().div_ceil(4);
    while !untried.is_empty() {
        solver.budget.check()?;
        let rest = &untried[stride.min(untried.len())..];
        let still_clash = !solver.is_possible(&[&needed, rest].concat())?;
        if still_clash {
            untried = rest;
            stride += 1;
        } else if stride > 1 {
            stride /= 2;
        } else {
            needed.push(untried[0]);
            untried = rest;
        }
    }
    needed.sort_unstable();
    Ok(needed)
}

/// A clue whose deletion gives the puzzle a solution is in every conflict, so only those of one need be tried.
fn helpful_deletions(solver: &mut Solver, clues: &[ClueId], conflict: &[ClueId]) -> Abortable<Vec<ClueId>> {
    let mut helpful = Vec::new();
    for &clue in conflict {
        solver.budget.check()?;
        if solver.is_possible(&without(clues, clue))? {
            helpful.push(clue);
        }
    }
    Ok(helpful)
}
