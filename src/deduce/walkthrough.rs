//! Plays a recorded run for a player to follow.
//!
//! Grading takes what-ifs in any order, since it asks only whether they finish. Here each one has to be read, so they
//! are made one at a time, and several are compared to find a short one.

use super::board::Fact;
use super::candidates;
use super::grade::Grade;
use super::grader::Grader;
use super::moves::{Cause, Move};
use super::proof::{Inference, Proof};
use super::run::Run;
use super::stop::{DeduceResult, is_contradiction};
use crate::base::budget::Abortable;
use crate::base::mask::Mask;

/// How many what-ifs are collected before one is chosen.
const WHAT_IFS_COMPARED: usize = 40;
/// Trimming is slow, so only this many of the most promising are trimmed to find their true lengths.
const WHAT_IFS_TRIMMED: usize = 8;
/// Nested what-ifs are not tried on a board with more cells to suppose than this.
const MOST_CELLS_FOR_NESTING: usize = 600;
/// How many of the likeliest cells are tried for a nested what-if.
const CELLS_TRIED_FOR_NESTING: usize = 24;

/// The furthest that a walkthrough goes once the moves up to hard have run out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LastResort {
    WhatIf,
    NestedWhatIf,
    /// Copying a cell from the grader's solution, which must be the only one.
    Search,
}

/// Makes the easiest move that is open, again and again, until the goal is reached or none is left. What-ifs, and all
/// beyond them, are open only from the expert grade up.
pub fn walk_through(grader: &Grader, run: &mut Run, grade: Grade, last_resort: LastResort) -> DeduceResult {
    loop {
        grader.advance(run, grade)?;
        if grader.is_finished(run) || grade < Grade::Expert {
            return Ok(());
        }
        let has_moved = make_what_if(grader, run)?
            || (last_resort >= LastResort::NestedWhatIf && make_nested_what_if(grader, run)?)
            || (last_resort >= LastResort::Search && copy_from_solution(grader, run)?);
        if !has_moved {
            return Ok(());
        }
    }
}

/// A supposition, and the moves from it to a contradiction.
struct Refutation {
    supposed: Fact,
    moves: Vec<Move>,
}

impl Refutation {
    /// How little it is to be preferred, if it has this length. The fewer choices its line has, the nearer crossing one
    /// out comes to placing something, and that is worth a somewhat longer argument.
    fn cost(&self, grader: &Grader, run: &Run, length: usize) -> usize {
        let frame = &grader.parts.frame;
        length + 2 * run.board.wide_choices(frame, self.supposed.line(frame)).len()
    }

    /// A guess at its length that needs no trimming.
    fn rough_length(&self) -> usize {
        self.moves.len() / 2
    }

    /// How long it is to read once it is trimmed. A last cell takes half as long as any other move.
    fn trimmed_length(&self, grader: &Grader, run: &Run) -> Abortable<usize> {
        let proof = Proof::of_refutation(grader.parts, run.moves(), &self.moves, grader.budget)?;
        let length = |inference: &Inference| if matches!(inference.cause, Cause::LastCell(_)) { 1 } else { 2 };
        Ok(proof.inferences.iter().map(length).sum())
    }

    /// Crosses out the supposition, as one move.
    fn apply(self, grader: &Grader, run: &mut Run) -> DeduceResult {
        Ok(run.assert(grader.parts, Cause::WhatIf(self.moves), self.supposed.negated())?)
    }
}

/// Makes a short what-if move, and says whether there was one.
fn make_what_if(grader: &Grader, run: &mut Run) -> DeduceResult<bool> {
    let mut refutations = first_refutations(grader, run)?;
    refutations.sort_by_key(|refutation| refutation.cost(grader, run, refutation.rough_length()));
    let mut shortlist = Vec::new();
    for refutation in refutations.into_iter().take(WHAT_IFS_TRIMMED) {
        let cost = refutation.cost(grader, run, refutation.trimmed_length(grader, run)?);
        shortlist.push((cost, refutation));
    }
    let Some((_, best)) = shortlist.into_iter().min_by_key(|(cost, _)| *cost) else { return Ok(false) };
    best.apply(grader, run)?;
    Ok(true)
}

/// The first few suppositions that easy and medium moves refute.
fn first_refutations(grader: &Grader, run: &Run) -> Abortable<Vec<Refutation>> {
    let mut trial = Run::recorded(grader.parts);
    let mut refutations = Vec::new();
    for supposed in grader.suppositions(run) {
        grader.budget.check()?;
        if grader.is_worth_supposing(run, supposed) && grader.refutes(run, &mut trial, supposed)? {
            refutations.push(Refutation { supposed, moves: trial.moves().to_vec() });
            if refutations.len() == WHAT_IFS_COMPARED {
                break;
            }
        }
    }
    Ok(refutations)
}

/// Makes a what-if move that has hard moves or other what-ifs inside it, and says whether one turned up.
fn make_nested_what_if(grader: &Grader, run: &mut Run) -> DeduceResult<bool> {
    // Under a false supposition, even what the solution shows may be refuted.
    let inner = Grader { solved: None, ..*grader };
    let Some(supposed) = first_refuted_by_expert(grader, &inner, run)? else { return Ok(false) };

    // That was found with no record, which is far quicker. It is played again to get its moves.
    let mut trial = run.clone();
    if !is_contradiction(play_with_what_ifs(&inner, &mut trial, supposed))? {
        return Ok(false);
    }
    let moves = trial.moves()[run.moves().len()..].to_vec();
    Refutation { supposed, moves }.apply(grader, run)?;
    Ok(true)
}

/// The first of the likeliest suppositions from which the expert moves of `inner` reach a contradiction.
fn first_refuted_by_expert(grader: &Grader, inner: &Grader, run: &Run) -> Abortable<Option<Fact>> {
    let cells = grader.suppositions(run);
    if cells.len() > MOST_CELLS_FOR_NESTING {
        return Ok(None);
    }
    let mut trial = Run::new(grader.parts);
    for cell in cells.into_iter().filter(|&cell| grader.is_worth_supposing(run, cell)).take(CELLS_TRIED_FOR_NESTING) {
        trial.restart_from(run);
        if is_contradiction(inner.suppose(&mut trial, cell).and_then(|()| inner.finishes(&mut trial, Grade::Expert)))? {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

/// Supposes a cell, and then makes moves up to single what-ifs for as long as there are any.
fn play_with_what_ifs(grader: &Grader, trial: &mut Run, supposed: Fact) -> DeduceResult {
    grader.suppose(trial, supposed)?;
    loop {
        grader.advance(trial, Grade::Hard)?;
        if !make_what_if(grader, trial)? {
            return Ok(());
        }
    }
}

/// Marks a yes that the solution has, in the shortest line that lacks one, and says whether there was such a line.
fn copy_from_solution(grader: &Grader, run: &mut Run) -> DeduceResult<bool> {
    let solved = grader.solved.expect("search is a last resort only when the solution is known");
    let cells = candidates::unmarked_cells(&grader.parts.frame, &run.board, usize::MAX);
    let Some(cell) = cells.into_iter().find(|&cell| solved.shows(cell)) else { return Ok(false) };
    run.assert(grader.parts, Cause::Search, cell)?;
    Ok(true)
}
