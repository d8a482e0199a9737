//! Finds the clues that a logic grid lacks, in stages. The first gives some that are enough, and each later one looks
//! for better within its own allowance of steps.

use super::fewest::{completion, greedily, make_familiar, prune};
use super::loose::{filled, is_plainly_loose};
use super::target::{Target, sort_by_rarity};
use crate::base::budget::Abortable;
use crate::check::effort::within;
use crate::check::pool::CluePool;
use crate::check::rivalry::Rivalry;
use crate::check::sieve::Sieve;
use crate::model::{ClueId, Solution};
use crate::solve::Solver;

/// A draft that lacks more clues than this is filled by deduction, and not by ruling out rivals.
const MOST_CHOSEN_GREEDILY: usize = 12;
/// A longer list than this is not put to the solver clue by clue.
const MOST_PRUNED: usize = 14;
/// A longer list than this is so far from three or four that no shorter one is looked for.
const MOST_SHORTENED: usize = 9;
/// With no more than this many, another solution may well need only four.
const MOST_RETARGETED: usize = 5;
/// A draft that is nearly done should be told of this many clues at most, so that search may take far longer.
const FEW: usize = 3;

const STEPS_TO_CHOOSE: u64 = 40_000;
const STEPS_TO_SHORTEN: u64 = 1_500;
const STEPS_TO_POLISH: u64 = 1_500;
/// These stages have more to go through in a larger grid, so their steps are for each cell.
const STEPS_TO_PRUNE: u64 = 60;
const STEPS_TO_REACH_FEW: u64 = 200;
const STEPS_TO_REACH_FOUR: u64 = 130;
const STEPS_TO_RETARGET: u64 = 80;

/// So many steps for each cell of the grid, and for a few more.
fn for_each_cell(steps: u64, solver: &Solver) -> u64 {
    steps * (10 + solver.puzzle.people() * solver.puzzle.categories().len()) as u64
}

/// Clues that leave one solution.
pub struct Completion {
    pub solution: Solution,
    pub pool: CluePool,
    pub chosen: Vec<usize>,
}

/// For a file that keeps these clues, which must allow the target.
pub fn remedy(solver: &mut Solver, kept: &[ClueId], target: &Target) -> Abortable<Completion> {
    let solution = target.scrambled(solver, kept)?;
    if is_plainly_loose(solver.puzzle, kept) {
        let pool = CluePool::sample(solver.puzzle, &solution, &solver.budget)?;
        let chosen = filled(solver, kept, &solution, &pool)?;
        return Ok(Completion { solution, pool, chosen });
    }
    let (mut best, mut others) = remedy_for(solver, kept, solution)?;
    if !(2..=MOST_SHORTENED).contains(&best.chosen.len()) {
        return Ok(best);
    }
    others.retain(|other| target.allows(solver.puzzle, other));
    sort_by_rarity(solver.puzzle.logic_grid(), &mut others);
    let mut others = others.into_iter();
    if best.chosen.len() <= MOST_RETARGETED {
        within(for_each_cell(STEPS_TO_REACH_FOUR, solver), solver, |solver| {
            retarget(solver, kept, &mut others, &mut best, FEW + 1)
        })?;
    }
    within(for_each_cell(STEPS_TO_RETARGET, solver), solver, |solver| {
        retarget(solver, kept, &mut others, &mut best, FEW)
    })?;
    within(STEPS_TO_POLISH, solver, |solver| retarget(solver, kept, &mut others, &mut best, 1))?;
    Ok(best)
}

/// The best clues that are found for one solution, and the other solutions that were met on the way.
fn remedy_for(solver: &mut Solver, kept: &[ClueId], solution: Solution) -> Abortable<(Completion, Vec<Solution>)> {
    let pool = CluePool::new(solver.puzzle, &solution, &solver.budget)?;
    let sieve = Sieve::new(solver.puzzle, &pool.clues);
    let mut rivalry = Rivalry::new(solver, kept, &solution, &pool, &sieve);
    let greedy = within(STEPS_TO_CHOOSE, solver, |solver| greedily(&mut rivalry, solver, MOST_CHOSEN_GREEDILY))?;
    let mut chosen = match greedy.flatten() {
        Some(chosen) => chosen,
        None => filled(solver, kept, &solution, &pool)?,
    };
    improve(&mut rivalry, solver, &mut chosen)?;
    let others = rivalry.into_rivals().collect();
    Ok((Completion { solution, pool, chosen }, others))
}

fn improve(rivalry: &mut Rivalry, solver: &mut Solver, chosen: &mut Vec<usize>) -> Abortable<()> {
    if chosen.len() > MOST_PRUNED {
        return Ok(());
    }
    within(for_each_cell(STEPS_TO_PRUNE, solver), solver, |solver| prune(rivalry, solver, chosen))?;
    if chosen.len() <= MOST_SHORTENED {
        shorten(rivalry, solver, chosen)?;
    }
    polish(rivalry, solver, chosen)
}

/// Looks for ever shorter lists. A search that runs out of steps proves nothing, and one for a shorter list is quicker.
fn shorten(rivalry: &mut Rivalry, solver: &mut Solver, chosen: &mut Vec<usize>) -> Abortable<()> {
    let end = rivalry.pool.discreet;
    for room in (1..=FEW + 2).rev() {
        if room >= chosen.len() {
            continue;
        }
        let steps = if room == FEW { for_each_cell(STEPS_TO_REACH_FEW, solver) } else { STEPS_TO_SHORTEN };
        match within(steps, solver, |solver| completion(rivalry, solver, Vec::new(), room, end))? {
            Some(Some(shorter)) => {
                *chosen = shorter;
                within(for_each_cell(STEPS_TO_PRUNE, solver), solver, |solver| prune(rivalry, solver, chosen))?;
            }
            Some(None) => break,
            None => {}
        }
    }
    Ok(())
}

/// Keeps to the author's kinds of clue as far as it can without making the list longer.
fn polish(rivalry: &mut Rivalry, solver: &mut Solver, chosen: &mut Vec<usize>) -> Abortable<()> {
    within(STEPS_TO_POLISH, solver, |solver| make_familiar(rivalry, solver, chosen))?;
    let end = rivalry.pool.familiar;
    let room = chosen.len();
    if (2..=FEW + 1).contains(&room) && chosen.iter().any(|&clue| clue >= end) {
        let familiar = within(STEPS_TO_POLISH, solver, |solver| completion(rivalry, solver, Vec::new(), room, end))?;
        if let Some(familiar) = familiar.flatten() {
            *chosen = familiar;
        }
    }
    Ok(())
}

/// Tries other solutions as the target, until one needs no more than `enough` clues.
fn retarget(
    solver: &mut Solver,
    kept: &[ClueId],
    others: &mut impl Iterator<Item = Solution>,
    best: &mut Completion,
    enough: usize,
) -> Abortable<()> {
    while best.chosen.len() > enough
        && let Some(solution) = others.next()
    {
        let pool = CluePool::new(solver.puzzle, &solution, &solver.budget)?;
        let sieve = Sieve::new(solver.puzzle, &pool.clues);
        let mut rivalry = Rivalry::new(solver, kept, &solution, &pool, &sieve);
        let room = (best.chosen.len() - 1).min(FEW + 1);
        let search = |solver: &mut Solver| completion(&mut rivalry, solver, Vec::new(), room, pool.discreet);
        if let Some(mut chosen) = within(STEPS_TO_SHORTEN, solver, search)?.flatten() {
            // The list is enough throughout, so it is kept even if the steps run out while it is being improved.
            let improved = improve(&mut rivalry, solver, &mut chosen);
            *best = Completion { solution, pool, chosen };
            improved?;
        }
    }
    Ok(())
}
