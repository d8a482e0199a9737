//! Strips the pool down to clues of which none could go without making the puzzle ambiguous or harder than the grade.
//!
//! The first pass uses easy and medium moves alone, from one way of starting. If the player can do more than that, a
//! second pass tries to do without each clue that is left.

use super::player::Player;
use super::swaps;
use crate::base::budget::{Abort, Abortable, if_finished};
use crate::base::random::Random;
use crate::deduce::{Grade, Run};
use crate::generate::sketch::Sketch;
use crate::model::{Rule, Solution};
use crate::solve::Solver;

/// How many dead ends a search for a second solution may meet before deduction is left to decide.
const SEARCH_EFFORT: u64 = 3_000;
/// On a board of up to this size, a puzzle with one solution is nearly always within reach of what-ifs.
const SMALL_BOARD: usize = 64;

/// The clues to keep, if stripping the player's pool leaves a puzzle of exactly the player's grade.
pub fn to_grade(sketch: &Sketch, player: &Player, random: &mut Random) -> Abortable<Option<Vec<Rule>>> {
    let rotates = sketch.puzzle.rotates();
    let shuffled: Vec<Rule> = random.permutation(player.pool().len()).into_iter().map(Rule::Added).collect();
    let start = player.start()?;
    let mut kept = Vec::new();
    if !player.has_finished(&start) {
        keep_needed(player, &start, &shuffled, &mut kept)?;
    }
    if player.grade >= Grade::Hard || rotates {
        kept = SecondPass::new(sketch, player, &kept).strip(&kept)?;
    }
    if player.finishes_too_easily(&kept)? {
        return Ok(None);
    }
    // The first pass starts a circle from the first name, which need not be among the ways of starting that are graded.
    if rotates && player.grade != Grade::Extreme && !player.can_finish(&kept, player.grade)? {
        return Ok(None);
    }
    Ok(Some(kept))
}

/// Adds to `kept` a minimal set of the clues with which the run would finish. The run must not have finished, but must
/// be able to with all of the clues.
///
/// This is QuickXplain. It finds what is needed of the second half when all of the first is given, and then what is
/// needed of the first half beside that. Each trial carries on from an earlier run instead of starting afresh.
fn keep_needed(player: &Player, run: &Run, clues: &[Rule], kept: &mut Vec<Rule>) -> Abortable<()> {
    if clues.len() <= 1 {
        kept.extend(clues);
        return Ok(());
    }
    let (first, second) = clues.split_at(clues.len() / 2);
    let kept_before = kept.len();
    let mut trial = run.clone();
    if !player.carry_on(&mut trial, first)? {
        keep_needed(player, &trial, second, kept)?;
    }
    trial.restart_from(run);
    let needed_of_second = &kept[kept_before..];
    if needed_of_second.is_empty() || !player.carry_on(&mut trial, needed_of_second)? {
        keep_needed(player, &trial, first, kept)?;
    }
    Ok(())
}

/// Hard moves, what-ifs and trying every way of starting a circle are slow to fail. A search for a second solution is
/// quick to succeed, and shows just as well that a clue is needed. So this pass asks the solver first.
struct SecondPass<'a> {
    solver: Solver<'a>,
    solution: &'a Solution,
    player: &'a Player<'a>,
    /// Clues that are known to be needed, with no search.
    needed: Vec<Rule>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Uniqueness {
    Unique,
    Ambiguous,
    /// The search used up its effort.
    Undecided,
}

impl<'a> SecondPass<'a> {
    fn new(sketch: &'a Sketch, player: &'a Player<'a>, clues: &[Rule]) -> Self {
        let budget = player.budget;
        // Deduction cannot finish an extreme puzzle, so there it is the search that has to decide.
        let search_budget =
            if player.grade == Grade::Extreme { budget.clone() } else { budget.with_effort(SEARCH_EFFORT) };
        let mut solver = Solver::new(&sketch.puzzle, &search_budget);
        // Added in the same order, the clues are the same rules to the solver as they are to the player.
        for statement in player.pool() {
            solver.add(statement.clone());
        }
        let is_needed = swaps::surely_needed(sketch, &player.statements(clues));
        let needed = clues.iter().zip(is_needed).filter_map(|(&clue, is_needed)| is_needed.then_some(clue)).collect();
        SecondPass { solver, solution: &sketch.solution, player, needed }
    }

    fn strip(&mut self, clues: &[Rule]) -> Abortable<Vec<Rule>> {
        let grade = self.player.grade;
        if grade == Grade::Extreme {
            // A search is undecided here only if the caller has put a cap of its own on effort.
            return self.strip_while_unique(clues)?.ok_or(Abort::OutOfBudget);
        }
        // For a small expert puzzle it is usually enough to ask the player once, at the end.
        if grade == Grade::Expert
            && self.player.frame().len() <= SMALL_BOARD
            && let Some(kept) = self.strip_while_unique(clues)?
            && self.player.can_finish(&kept, grade)?
        {
            return Ok(kept);
        }
        self.strip_while_player_finishes(clues)
    }

    fn in_doubt(&self, clues: &[Rule]) -> Vec<Rule> {
        clues.iter().copied().filter(|clue| !self.needed.contains(clue)).collect()
    }

    /// Drops each clue without which no second solution is found. `None` if some search was undecided.
    fn strip_while_unique(&mut self, clues: &[Rule]) -> Abortable<Option<Vec<Rule>>> {
        let mut kept = clues.to_vec();
        for clue in self.in_doubt(clues) {
            let fewer = without(&kept, clue);
            match self.uniqueness(&fewer)? {
                Uniqueness::Unique => kept = fewer,
                Uniqueness::Ambiguous => {}
                Uniqueness::Undecided => return Ok(None),
            }
        }
        Ok(Some(kept))
    }

    /// Drops each clue without which the player still finishes.
    fn strip_while_player_finishes(&mut self, clues: &[Rule]) -> Abortable<Vec<Rule>> {
        let mut kept = clues.to_vec();
        for clue in self.in_doubt(clues) {
            let fewer = without(&kept, clue);
            if self.uniqueness(&fewer)? != Uniqueness::Ambiguous && self.player.can_finish(&fewer, self.player.grade)? {
                kept = fewer;
            }
        }
        Ok(kept)
    }

    fn uniqueness(&mut self, clues: &[Rule]) -> Abortable<Uniqueness> {
        let rules = [&self.player.given, clues].concat();
        let searched = if_finished(self.solver.rival(&rules, self.solution))?;
        // A search stops in the same way when the caller's budget runs out, but that must not decide what is made.
        self.player.budget.check()?;
        Ok(match searched {
            Some(None) => Uniqueness::Unique,
            Some(Some(_rival)) => Uniqueness::Ambiguous,
            None => Uniqueness::Undecided,
        })
    }
}

pub fn without(clues: &[Rule], left_out: Rule) -> Vec<Rule> {
    clues.iter().copied().filter(|&clue| clue != left_out).collect()
}
