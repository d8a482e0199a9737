//! Runs the parts of a review in order. If the budget runs out, what has been found is kept.

use super::findings::Findings;
use super::{conflict, intent, rivals, settled, spare, suggest, symmetry, warnings};
use crate::base::budget::{Abortable, Budget, Defect, if_finished};
use crate::explain;
use crate::model::{ClueId, PuzzleKind, Solution};
use crate::resolve::Resolved;
use crate::solve::{Outcome, Solver, Verdict};
use num_bigint::BigUint;

/// Enough solutions to say that the rest are mirror images.
const KEPT_SOLUTIONS: usize = 9;
/// How many branches a count may take and still be quick.
const QUICK_COUNT: u64 = 20_000;
/// A branch takes longer when there are more clues, so each this many of them lowers that cap.
const CLUES_PER_SLOWDOWN: u64 = 50;

#[derive(Debug)]
pub struct Review {
    pub outcome: Outcome,
    pub findings: Findings,
    /// Nothing was left out, either because the budget ran out or because it would have been too much work.
    pub is_complete: bool,
}

pub fn review(resolved: &Resolved, budget: &Budget) -> Result<Review, Defect> {
    let mut solver = Solver::new(&resolved.puzzle, budget);
    let clues = resolved.puzzle.constraining();
    let outcome = solver.outcome(&clues, KEPT_SOLUTIONS)?;
    let mut findings = Findings::default();
    let mut is_complete = outcome.is_complete;

    // Whether the file's own solution is right decides the exit status, so that comes first.
    if outcome.verdict != Verdict::Unknown {
        findings.intent = if_finished(intent::compare(&mut solver, &clues, &outcome))?;
        is_complete &= findings.intent.is_some();
    }

    let warnings = warnings::find(resolved, &mut solver, &outcome.solutions)?;
    findings.warnings = warnings.problems;
    is_complete &= warnings.has_all;

    let coverage = if_finished(review_verdict(&mut solver, &clues, &outcome, &mut findings))?;
    is_complete &= coverage == Some(Coverage::Full);

    if matches!(outcome.verdict, Verdict::None | Verdict::Several) {
        let finished = if_finished(rivals::find(resolved, &mut solver, &clues, &mut findings.readings))?;
        is_complete &= finished.is_some();
    }
    Ok(Review { outcome, findings, is_complete })
}

/// Whether every part that suits the verdict was found.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Coverage {
    Full,
    Partial,
}

fn review_verdict(
    solver: &mut Solver,
    clues: &[ClueId],
    outcome: &Outcome,
    findings: &mut Findings,
) -> Abortable<Coverage> {
    match (outcome.verdict, outcome.solutions.first()) {
        (Verdict::None, _) => {
            conflict::find(solver, clues, findings)?;
            Ok(Coverage::Full)
        }
        (Verdict::Unique, Some(solution)) => {
            spare::find(solver, clues, solution, findings)?;
            findings.grade = Some(explain::grade(solver.puzzle, solution, &solver.budget)?);
            Ok(Coverage::Full)
        }
        (Verdict::Several, Some(first)) => review_several(solver, clues, outcome, first, findings),
        // Either the budget ran out, or nothing bounds a guess puzzle's answer and so no solution is listed.
        (Verdict::Unknown, _) | (_, None) => Ok(Coverage::Partial),
    }
}

fn review_several(
    solver: &mut Solver,
    clues: &[ClueId],
    outcome: &Outcome,
    first: &Solution,
    findings: &mut Findings,
) -> Abortable<Coverage> {
    let mut coverage = Coverage::Full;
    findings.suggestions = suggest::suggest(solver, clues, outcome)?;
    if let PuzzleKind::Grid(grid) = &solver.puzzle.kind {
        findings.symmetry = symmetry::find(solver, grid, clues, outcome, first.grid())?;
        if settled::is_affordable(grid) {
            findings.settled = Some(settled::find(solver, grid, clues, outcome, first.grid())?);
        } else {
            coverage = Coverage::Partial;
        }
    }
    findings.count = quick_count(solver, clues)?;
    if findings.count.is_none() {
        coverage = Coverage::Partial;
    }
    Ok(coverage)
}

/// The number of solutions, unless counting them is slow.
fn quick_count(solver: &mut Solver, clues: &[ClueId]) -> Result<Option<BigUint>, Defect> {
    let whole_budget = solver.budget.clone();
    let slowdown = 1 + clues.len() as u64 / CLUES_PER_SLOWDOWN;
    solver.budget = whole_budget.with_effort(QUICK_COUNT / slowdown);
    let count = solver.count(clues);
    solver.budget = whole_budget;
    Ok(if_finished(count)?.flatten())
}
