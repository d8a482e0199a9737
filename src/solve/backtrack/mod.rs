//! Plain backtracking for the commonest puzzles: permutations, and relations between two or three people.
//!
//! It keeps no trail and learns nothing. Each choice saves a copy of all the domains for its other branch, so
//! propagation records nothing and needs hardly a branch, and a dead end costs a fraction of what it does in `search`.
//! Learning saves too few dead ends here to make up for that, unless a puzzle goes on for very long. Then this
//! search gives up.

mod domains;
mod wiring;

use super::branching::{Activity, lower_half};
use super::pairing::categories_can_pair;
use super::plan::{Plan, Start};
use super::tuning::Tuning;
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::compile::Var;
use domains::{UntriedBranches, WordDomains};
use std::ops::ControlFlow;
use wiring::Wiring;

/// Each choice copies every domain, which stops being cheap somewhere past a 20×20 puzzle.
const MOST_VARS: usize = 600;

/// A round of propagation is so short that reading the clock after each would slow the search.
const ROUNDS_PER_BUDGET_CHECK: u64 = 64;

/// How a run ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backtracking {
    /// It showed every grid, or as many as were wanted.
    Finished,
    /// The puzzle seems to need learning. Fewer grids than `Tuning::found_by_learning` have been shown.
    GaveUp,
}

pub struct Backtracker<'a, M> {
    plan: &'a Plan<M>,
    tuning: &'a Tuning,
    wiring: Wiring<'a>,
    domains: WordDomains,
    activity: Activity,
}

impl<'a, M: Mask> Backtracker<'a, M> {
    /// `None` if the puzzle is too big, has constraints of other kinds, or leaves a variable no value from the start.
    pub fn new(start: &'a Start<M>, tuning: &'a Tuning) -> Option<Self> {
        let plan = &start.plan;
        let vars = start.domains.len();
        let domains_are_words = M::EMPTY.words().len() == 1;
        if vars > MOST_VARS || !domains_are_words {
            return None;
        }
        let words = starting_words(start)?;
        let wiring = Wiring::new(plan, vars)?;
        let domains = WordDomains::new(words, plan.permutations.len());
        Some(Backtracker { plan, tuning, wiring, domains, activity: Activity::new(plan, vars) })
    }

    /// Shows `see` each grid until it breaks.
    pub fn run(
        mut self,
        budget: &Budget,
        see: &mut dyn FnMut(Vec<usize>) -> ControlFlow<()>,
    ) -> Abortable<Backtracking> {
        let mut untried = UntriedBranches::default();
        let mut dead_ends = 0;
        let mut found = 0;
        for round in 1_u64.. {
            if round.is_multiple_of(ROUNDS_PER_BUDGET_CHECK) {
                budget.check()?;
            }
            if let Err(dead_end) = self.domains.propagate(&self.wiring) {
                for &var in dead_end.culprits() {
                    self.activity.bump(var);
                }
                dead_ends += 1;
                budget.check_effort(dead_ends)?;
                if let ControlFlow::Break(ending) = self.review_progress(dead_ends, found) {
                    return Ok(ending);
                }
            } else if let Some((var, values)) = self.choice() {
                self.domains.choose(var, values, &mut untried);
                continue;
            } else {
                found += 1;
                if see(self.grid_values()).is_break() {
                    break;
                }
            }
            if self.domains.take_last_branch(&mut untried).is_break() {
                break;
            }
        }
        Ok(Backtracking::Finished)
    }

    /// Turns to dearer reasoning as the dead ends mount up, and in the end gives up.
    fn review_progress(&mut self, dead_ends: u64, found: usize) -> ControlFlow<Backtracking> {
        if dead_ends == self.tuning.dead_ends_before_hall_sets {
            self.domains.start_looking_for_hall_sets(&self.wiring);
            if !categories_can_pair(self.plan) {
                return ControlFlow::Break(Backtracking::Finished);
            }
        } else if dead_ends > self.tuning.dead_ends_before_learning && found < self.tuning.found_by_learning {
            // A puzzle with more solutions than that is loose rather than hard, and learning would not help with it.
            return ControlFlow::Break(Backtracking::GaveUp);
        }
        ControlFlow::Continue(())
    }

    /// The variable to branch on, and the values of it to try first. `None` if every variable is fixed.
    fn choice(&self) -> Option<(Var, u64)> {
        let var = self.activity.most_urgent(|var| self.domains.of(var).len())?;
        // Halving suits clues of order, which prune by bounds.
        Some((var, lower_half(self.domains.of(var))))
    }

    fn grid_values(&self) -> Vec<usize> {
        self.plan.grid.iter().map(|&var| self.domains.of(var).first()).collect()
    }
}

/// The domains, narrowed by the clauses. `None` unless every clause has just one literal, and every domain some value.
fn starting_words<M: Mask>(start: &Start<M>) -> Option<Vec<u64>> {
    let mut words: Vec<u64> = start.domains.iter().map(|domain| domain.word()).collect();
    for clause in &start.clauses {
        let [only] = clause[..] else { return None };
        words[only.var] &= only.values.word();
    }
    if words.contains(&0) { None } else { Some(words) }
}
