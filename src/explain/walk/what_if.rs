//! Finds a what-if that is short to read, for how far it takes the player.
//!
//! The grader finds the suppositions that fail, which it does quickly since it keeps no record. The most promising of
//! them are then walked through as a player would, and the best is chosen.

use super::cells::without_denials;
use super::ground::{Ground, Refutation, as_written};
use super::inference::Inference;
use super::trim::trim;
use super::walker::{LastResort, WalkEnding, Walker};
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::deduce::{Fact, Goal, Grade, Grader, Run, is_contradiction};

/// Trying one supposition takes about as long as this many inferences.
const PRICE_OF_TRIAL: u64 = 10;
/// So many suppositions that fail are enough to choose from.
const ENOUGH_FAILED: usize = 12;
const ENOUGH_IN_HASTE: usize = 2;
/// Once one has failed, no more than this many are tried in all.
const ENOUGH_TRIED: usize = 120;
/// How many of those that fail are walked through.
const MOST_WALKED: usize = 2;
/// Any what-if counts as crossing out so many more cells than it does, so that a short one has a chance.
const BASE_PROGRESS: usize = 8;
/// Nested what-ifs are not tried on a board with more cells to suppose than this.
const MOST_CELLS_FOR_NESTING: usize = 600;
/// How many of the likeliest cells are tried for a nested what-if.
const CELLS_TRIED_FOR_NESTING: usize = 24;

/// A supposition that leads to a contradiction.
#[derive(Clone, Copy)]
struct FailedCell {
    cell: Fact,
    /// How many cells are crossed out by its denial, and by the easy and medium moves that follow.
    progress: usize,
}

/// A what-if with easy and medium moves inside it. It may use the notes that moves up to `hardest` give beforehand, but
/// one that needs no hard ones comes first. Unless it `compares`, only one is walked through.
pub fn single(walker: &Walker, hardest: Grade, compares: bool, budget: &Budget) -> Abortable<Option<Inference>> {
    let found = single_after(walker, Grade::Medium, compares, budget)?;
    if found.is_none() && hardest > Grade::Medium { single_after(walker, hardest, compares, budget) } else { Ok(found) }
}

fn single_after(walker: &Walker, grade: Grade, compares: bool, budget: &Budget) -> Abortable<Option<Inference>> {
    let grader = &Grader { budget: &budget.at_price(PRICE_OF_TRIAL), ..walker.grader };
    let Some(run) = run_of(walker, grader, grade)? else { return Ok(None) };
    let mut trial = run.clone();
    let open_before = count_open_cells(walker, &run);
    let mut failed = Vec::new();
    let enough = if compares { ENOUGH_FAILED } else { ENOUGH_IN_HASTE };
    for (tried, cell) in worth_supposing(walker, &run).into_iter().enumerate() {
        if failed.len() >= enough || (tried >= ENOUGH_TRIED && !failed.is_empty()) {
            break;
        }
        grader.budget.check()?;
        let moves_before = trial.move_count;
        if grader.refutes(&run, &mut trial, cell)? {
            let moves = trial.move_count - moves_before;
            // If the denial fails as well, the puzzle has no solution, and nothing is left to do.
            let is_last = grader.refutes(&run, &mut trial, cell.negated())?;
            let open_after = if is_last { 0 } else { count_open_cells(walker, &trial) };
            let failure = FailedCell { cell, progress: open_before - open_after };
            failed.push((cost(walker, failure, moves), failure));
        }
    }
    failed.sort_by_key(|&(cost, _)| cost);

    let mut walked = Vec::new();
    for (_, failure) in failed.into_iter().take(if compares { MOST_WALKED } else { 1 }) {
        if let Some((effort, inference)) = refute(walker, failure.cell, LastResort::None, compares, budget)? {
            walked.push((cost(walker, failure, effort.into()), inference));
        }
    }
    Ok(walked.into_iter().min_by_key(|(cost, _)| *cost).map(|(_, inference)| inference))
}

/// A what-if with hard moves or other what-ifs inside it.
pub fn nested(walker: &Walker, budget: &Budget) -> Abortable<Option<Inference>> {
    let inner = Grader { solved: None, goal: &Goal::Grid, budget: &budget.at_price(PRICE_OF_TRIAL), ..walker.grader };
    let Some(run) = run_of(walker, &inner, Grade::Hard)? else { return Ok(None) };
    let cells = worth_supposing(walker, &run);
    if cells.len() > MOST_CELLS_FOR_NESTING {
        return Ok(None);
    }
    let mut trial = run.clone();
    for grade in [Grade::Hard, Grade::Expert] {
        for &cell in cells.iter().take(CELLS_TRIED_FOR_NESTING) {
            trial.restart_from(&run);
            if is_contradiction(inner.suppose(&mut trial, cell).and_then(|()| inner.finishes(&mut trial, grade)))? {
                return Ok(refute(walker, cell, LastResort::WhatIf, false, budget)?.map(|(_, inference)| inference));
            }
        }
    }
    Ok(None)
}

/// A run that has all that the moves of a grade find on the walker's board; `None` if that is a contradiction.
fn run_of(walker: &Walker, grader: &Grader, grade: Grade) -> Abortable<Option<Run>> {
    caught_up(grader.start(&walker.desk.rules, None), walker, grader, grade)
}

/// The same, carrying on from a run that was made for an earlier board.
pub fn caught_up(mut run: Run, walker: &Walker, grader: &Grader, grade: Grade) -> Abortable<Option<Run>> {
    let is_dead = run.copy_marks(walker.desk.frame(), walker.board()).is_err()
        || is_contradiction(grader.advance(&mut run, grade))?;
    Ok((!is_dead).then_some(run))
}

fn worth_supposing(walker: &Walker, run: &Run) -> Vec<Fact> {
    let cells = walker.grader.suppositions(run, walker.desk.surface).into_iter();
    let cells = cells.filter(|&cell| walker.grader.is_worth_supposing(run, cell));
    cells.filter_map(|cell| without_denials(walker.desk.frame(), cell)).collect()
}

/// How many cells are not crossed out in the rows along the sides of a run's board.
fn count_open_cells(walker: &Walker, run: &Run) -> usize {
    let frame = walker.desk.frame();
    let open_in_row = |who| (0..frame.width).map(|word| run.board.open(who, word).len()).sum::<usize>();
    frame.surface.side_nodes(frame).map(open_in_row).sum()
}

/// How little a what-if is to be preferred: the effort for each thousand cells of progress. The fewer choices its line
/// has, the nearer crossing one out comes to placing something, and that is worth a somewhat longer argument.
fn cost(walker: &Walker, failure: FailedCell, effort: u64) -> u64 {
    let frame = walker.desk.frame();
    let choices = walker.board().wide_choices(frame, failure.cell.line(frame)).len() as u64;
    1000 * (effort + 4 * choices) / (BASE_PROGRESS + failure.progress) as u64
}

/// The what-if for one supposition, with the effort that it takes, if that leads to a contradiction.
fn refute(
    walker: &Walker,
    supposed: Fact,
    last_resort: LastResort,
    compares: bool,
    budget: &Budget,
) -> Abortable<Option<(u32, Inference)>> {
    let parts = walker.desk.parts;
    let mut inner = walker.supposing(supposed, last_resort, compares, budget);
    if inner.walk_to_end()? != WalkEnding::Contradiction {
        return Ok(None);
    }
    let mut trimmed = trim(walker.desk, walker.board(), inner.arguments, &[], budget)?;
    trimmed.arguments.retain(|argument| !matches!(argument.main.ground, Ground::Supposed));
    let effort = trimmed.arguments.iter().map(|argument| argument.effort(parts)).sum();
    let ground = Ground::WhatIf(Box::new(Refutation { supposed, arguments: trimmed.arguments }));
    let denial =
        as_written(parts, supposed.negated()).filter(|fact| walker.board().mark(fact.who, fact.item).is_none());
    let facts = vec![denial.unwrap_or(supposed.negated())];
    Ok(Some((effort, Inference { ground, premises: trimmed.premises, facts, clash: None })))
}
