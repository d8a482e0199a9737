//! The author's review: what is wrong with a puzzle, and how to mend it.

mod conflict;
mod intent;
mod openness;
mod rivals;
mod spare;
mod suggest;
mod warnings;

pub use intent::Intent;
pub use openness::Symmetry;
pub use rivals::RivalReading;
pub use spare::survives;
pub use warnings::{first_warnings, warnings};

use crate::base::budget::{Abortable, Budget};
use crate::base::budget::{Defect, if_finished};
use crate::base::problem::Problem;
use crate::deduce::Grade;
use crate::model::ClueId;
use crate::model::{Solution, Statement};
use crate::resolve::Resolved;
use crate::solve::{Outcome, Solver, Verdict};
use num_bigint::BigUint;

/// A part is absent if it does not apply, or if time ran out before it was found.
#[derive(Debug, Default)]
pub struct Findings {
    pub conflict: Option<Vec<ClueId>>,
    pub fixes: Option<Vec<ClueId>>,
    pub count: Option<BigUint>,
    /// For each category and row, whether every solution has what the first has there.
    pub settled: Option<Vec<Vec<bool>>>,
    pub symmetry: Option<Symmetry>,
    pub suggestions: Option<Vec<Statement>>,
    pub redundant: Option<Vec<ClueId>>,
    pub removable: Option<Vec<ClueId>>,
    pub grade: Option<Grade>,
    pub intent: Option<Intent>,
    pub readings: Vec<RivalReading>,
    pub warnings: Vec<Problem>,
}

#[derive(Debug)]
pub struct Review {
    pub outcome: Outcome,
    pub findings: Findings,
    pub is_complete: bool,
}

/// Enough solutions to say that the rest are mirror images.
const KEPT_SOLUTIONS: usize = 9;
/// How many branches a count may take and still be quick.
const QUICK_COUNT: u64 = 20_000;
/// Past this many clues, a small set that does the same job is found first, so that work grows in step with the file.
const FEW_CLUES: usize = 300;

pub fn review(resolved: &Resolved, budget: &Budget) -> Result<Review, Defect> {
    let puzzle = &resolved.puzzle;
    let (mut solver, rules) = (Solver::new(puzzle, budget), puzzle.constraining());
    let outcome = solver.outcome(&rules, KEPT_SOLUTIONS)?;
    let mut findings = Findings::default();
    let mut is_complete = outcome.is_complete;
    let mut keep = |part: Abortable<bool>| if_finished(part).map(|is_whole| is_complete &= is_whole == Some(true));
    // Whether the file's own solution is right decides the exit status, so that comes first.
    if outcome.verdict != Verdict::Unknown {
        keep(
            intent::compare(&mut solver, &rules, &outcome).map(|intent| findings.intent = Some(intent)).map(|()| true),
        )?;
    }
    let warnings = warnings::find(resolved, &mut solver, &outcome.solutions)?;
    findings.warnings = warnings.problems;
    keep(Ok(warnings.has_all))?;
    keep(match (outcome.verdict, outcome.solutions.first()) {
        (Verdict::None, _) => conflict::review(&mut solver, &rules, &mut findings).map(|()| true),
        (Verdict::Unique, Some(solution)) => review_unique(&mut solver, &rules, solution, &mut findings).map(|()| true),
        (Verdict::Several, Some(_)) => review_several(&mut solver, &rules, &outcome, &mut findings),
        _ => Ok(false),
    })?;
    if matches!(outcome.verdict, Verdict::None | Verdict::Several) {
        keep(rivals::find(resolved, &mut solver, &rules, &mut findings.readings).map(|()| true))?;
    }
    Ok(Review { outcome, findings, is_complete })
}

fn review_unique(solver: &mut Solver, rules: &[ClueId], solution: &Solution, findings: &mut Findings) -> Abortable<()> {
    spare::review(solver, rules, solution, findings)?;
    findings.grade = Some(crate::explain::grade(solver.puzzle, solution, &solver.budget)?);
    Ok(())
}

/// Says whether nothing was left out for being too much work.
fn review_several(
    solver: &mut Solver,
    rules: &[ClueId],
    outcome: &Outcome,
    findings: &mut Findings,
) -> Abortable<bool> {
    findings.suggestions = suggest::suggest(solver, rules, outcome)?;
    findings.symmetry = openness::symmetry(solver, rules, outcome)?;
    findings.settled = openness::settled(solver, rules, outcome)?;
    let budget = solver.budget.clone();
    solver.budget = budget.with_effort(QUICK_COUNT / (1 + rules.len() as u64 / 50));
    findings.count = if_finished(solver.count(rules))?.flatten();
    solver.budget = budget;
    Ok(findings.count.is_some() && (findings.settled.is_some() || solver.puzzle.is_guess()))
}

fn without<R: Copy + PartialEq>(rules: &[R], left_out: R) -> Vec<R> {
    rules.iter().copied().filter(|&rule| rule != left_out).collect()
}

/// A subset of the rules that rules out all that they do. `escape` finds a solution of a subset that ought to be ruled
/// out; each time, one rule that it breaks is added.
fn core(
    solver: &mut Solver,
    rules: &[ClueId],
    mut escape: impl FnMut(&mut Solver, &[ClueId]) -> Abortable<Option<Solution>>,
) -> Abortable<Vec<ClueId>> {
    if rules.len() <= FEW_CLUES {
        return Ok(rules.to_vec());
    }
    let is_counted = |rule: &ClueId| matches!(solver.statement(*rule), Some(Statement::Counted(..)));
    let bound = rules
        .iter()
        .find(|&&rule| solver.statement(rule).is_some_and(Statement::bounds_answer))
        .filter(|rule| !is_counted(rule));
    let mut core: Vec<ClueId> = rules.iter().copied().filter(is_counted).chain(bound.copied()).collect();
    while let Some(solution) = escape(solver, &core)? {
        // Taking more at a time as the core grows keeps the number of rounds small.
        let broken = rules.iter().copied().filter(|&rule| !solver.satisfies(&[rule], &solution));
        core.extend(broken.take(1 + core.len() / 16).collect::<Vec<_>>());
    }
    core.sort_unstable();
    Ok(core)
}
