//! Clues that are allowed, but are probably not what the author meant.

mod fixed_truth;
mod mismatch;
mod patience;
mod repeats;
mod warning;

use crate::base::budget::{Abortable, Budget, Defect, if_finished};
use crate::base::problem::Problem;
use crate::model::{Solution, Statement};
use crate::reader::Reader;
use crate::resolve::Resolved;
use crate::solve::Solver;
use fixed_truth::TruthJudge;
use patience::Patience;
use repeats::EarlierClues;
use warning::ReviewWarning;

const MOST_WARNINGS: usize = 100;

/// A puzzle's warnings in file order, among them those that were found while it was read.
pub struct WarningList {
    pub problems: Vec<Problem>,
    /// None was left out because the budget ran out, or because there were too many.
    pub has_all: bool,
    /// It would have taken too many steps to tell whether some clue is always true, or never.
    pub is_hurried: bool,
}

/// The warnings that `review` gives.
///
/// Each clue is judged by itself and the puzzle is not solved, so it may lack clues that had errors.
pub fn warnings(resolved: &Resolved, budget: &Budget) -> Abortable<Vec<Problem>> {
    let mut solver = Solver::new(&resolved.puzzle, budget);
    let mut problems = resolved.warnings.clone();
    add_for_each_clue(resolved, &mut solver, &[], &mut Patience::new(None), &mut problems)?;
    Ok(first_warnings(problems))
}

/// Any `solutions` that are at hand save work, but do not change what is found. Searches draw on the `allowance`, if
/// there is one.
pub fn find(
    resolved: &Resolved,
    solver: &mut Solver,
    solutions: &[Solution],
    allowance: Option<Budget>,
) -> Result<WarningList, Defect> {
    let mut patience = Patience::new(allowance);
    let mut problems = resolved.warnings.clone();
    let is_finished =
        if_finished(add_for_each_clue(resolved, solver, solutions, &mut patience, &mut problems))?.is_some();
    let has_all = is_finished && problems.len() <= MOST_WARNINGS;
    Ok(WarningList { problems: first_warnings(problems), has_all, is_hurried: patience.has_run_out })
}

/// As many of the warnings as are shown, in file order.
pub fn first_warnings(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by_key(Problem::start);
    problems.truncate(MOST_WARNINGS);
    problems
}

fn add_for_each_clue(
    resolved: &Resolved,
    solver: &mut Solver,
    solutions: &[Solution],
    patience: &mut Patience,
    problems: &mut Vec<Problem>,
) -> Abortable<()> {
    let puzzle = &resolved.puzzle;
    let judge = TruthJudge::new(solver, solutions)?;
    let mut earlier = EarlierClues::default();
    for (clue, statement) in puzzle.clue_statements() {
        if problems.len() > MOST_WARNINGS {
            break;
        }
        solver.budget.check()?;
        let span = puzzle.clues[clue].span.clone();
        if let Some(first) = earlier.repeated_by(statement) {
            let first_span = puzzle.clues[first].span.clone();
            problems.push(ReviewWarning::Repeat { clue, span, first, first_span }.into());
        } else if let Some(truth) = judge.fixed_truth(solver, patience, clue, statement)? {
            let affirmed = if let Statement::Not(inner) = statement { inner } else { statement };
            let is_of_two_people = matches!(affirmed, Statement::Same(..) | Statement::In(..));
            problems.push(ReviewWarning::FixedTruth { clue, span, truth, is_of_two_people }.into());
        }
        earlier.add(clue, statement);
    }
    let has_english_texts = puzzle.wording.language.is_english() && puzzle.clues.iter().any(|clue| clue.text.is_some());
    let Some(reader) = has_english_texts.then(|| Reader::new(resolved, &[])).flatten() else { return Ok(()) };
    for clue in puzzle.clue_ids() {
        if problems.len() > MOST_WARNINGS {
            break;
        }
        solver.budget.check()?;
        problems.extend(mismatch::find(resolved, &reader, solver, patience, clue)?.map(Problem::from));
    }
    Ok(())
}
