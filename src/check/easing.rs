//! Adds clues until the moves of a grade finish a logic grid. It needs no solver, so it suits a draft of any looseness.

use super::grading::{Grading, Standstill};
use super::pool::CluePool;
use super::subsets::needed;
use crate::base::budget::{Abortable, Budget};
use crate::deduce::Grade;
use crate::model::ClueId;
use std::ops::Range;

/// Most clues show nothing new on a board that is nearly full, so up to this many are tried for each that is wanted.
const TRIES_PER_OPTION: usize = 12;

/// A clue that shows something new.
pub struct Advance {
    pub clue: usize,
    pub open_cells: usize,
    pub is_finished: bool,
}

/// Goes round and round a part of the pool, so that each choice is made from other clues than the last.
pub struct Rounds {
    clues: Range<usize>,
    next: usize,
}

impl Rounds {
    pub fn new(clues: Range<usize>, start: usize) -> Self {
        Rounds { clues, next: start }
    }

    /// About `wanted` clues that take a run further, the one that takes it furthest first. There are none only if no
    /// clue of this part of the pool does.
    pub fn advances(
        &mut self,
        grading: &mut Grading,
        from: &Standstill,
        wanted: usize,
        budget: &Budget,
    ) -> Abortable<Vec<Advance>> {
        let mut trial = from.clone();
        let mut advances = Vec::new();
        for tries in 0..self.clues.len() {
            if advances.len() >= wanted || (!advances.is_empty() && tries >= wanted * TRIES_PER_OPTION) {
                break;
            }
            let clue = self.clues.start + self.next % self.clues.len();
            self.next += 1;
            grading.try_clue(from, clue, &mut trial, budget)?;
            if trial.open_cells < from.open_cells || trial.is_finished {
                advances.push(Advance { clue, open_cells: trial.open_cells, is_finished: trial.is_finished });
            }
        }
        advances.sort_by_key(|advance| (!advance.is_finished, advance.open_cells));
        Ok(advances)
    }
}

/// Clues with which medium moves finish the puzzle, each the best of so many `options`. `None` if there is no board.
pub fn fill(
    grading: &mut Grading,
    pool: &CluePool,
    kept: &[ClueId],
    options: usize,
    budget: &Budget,
) -> Abortable<Option<Vec<usize>>> {
    let Some(mut standstill) = grading.standstill(kept, &[], Grade::Medium, budget)? else { return Ok(None) };
    let mut added = Vec::new();
    let first_end = if pool.has_strong_familiar { pool.familiar } else { pool.discreet };
    for tier in [0..first_end, first_end..pool.discreet, pool.discreet..pool.clues.len()] {
        let mut rounds = Rounds::new(tier, 0);
        while !standstill.is_finished
            && let Some(best) = rounds.advances(grading, &standstill, options, budget)?.first()
        {
            grading.give_clue(&mut standstill, best.clue, budget)?;
            added.push(best.clue);
        }
    }
    Ok(standstill.is_finished.then_some(added))
}

/// Takes away the added clues that medium moves can finish without. If the budget runs out, the rest are still enough.
pub fn trim(grading: &mut Grading, kept: &[ClueId], added: &mut Vec<usize>, budget: &Budget) -> Abortable<()> {
    needed(&added.clone(), |fewer| {
        let standstill = grading.standstill(kept, fewer, Grade::Medium, budget)?;
        let is_enough = standstill.is_some_and(|standstill| standstill.is_finished);
        if is_enough {
            *added = fewer.to_vec();
        }
        Ok(is_enough)
    })?;
    Ok(())
}
