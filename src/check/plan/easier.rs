//! Brings a puzzle down to a grade by adding clues, each time one that takes the moves of that grade furthest.

use super::workshop::{AttemptRange, Edits, Workshop};
use crate::base::budget::Abortable;
use crate::check::easing::{Advance, Rounds};
use crate::deduce::Grade;
use crate::solve::Solver;

/// What-ifs are slow, so they are tried with only this many of the clues that hard moves cannot finish with.
const MOST_TRIED_WITH_WHAT_IFS: usize = 6;

impl Workshop<'_> {
    /// Offers any edits that it finds for the wanted grade. If it goes past that grade instead, it gives back the edits
    /// that make the puzzle too easy.
    pub fn ease(&mut self, solver: &mut Solver, mut edits: Edits, scope: AttemptRange) -> Abortable<Option<Edits>> {
        let kept = self.kept(&edits);
        let mut rounds = Rounds::new(0..scope.end, self.random.below(scope.end));
        let Some(mut standstill) = self.grading.standstill(&kept, &edits.added, self.wanted, &solver.budget)? else {
            return Ok(None);
        };
        loop {
            let advances = rounds.advances(&mut self.grading, &standstill, scope.options, &solver.budget)?;
            let (finishing, partial) = advances.split_at(advances.partition_point(|advance| advance.is_finished));
            let last_clues = match self.wanted {
                Grade::Easy | Grade::Medium | Grade::Hard => finishing,
                Grade::Expert | Grade::Extreme => &partial[..partial.len().min(MOST_TRIED_WITH_WHAT_IFS)],
            };
            for advance in last_clues {
                let longer = edits.adding(advance.clue);
                let hardness = self.hardness(solver, &longer)?;
                if self.is_wanted(hardness) {
                    self.offer(solver, longer)?;
                    return Ok(None);
                }
            }
            // A smaller step may leave room for a last clue that does not go too far.
            let goes_on = finishing.is_empty() || self.random.one_in(2);
            let Some(next) = self.one_of_the_best(partial).filter(|_| goes_on) else {
                return Ok(self.random.pick(finishing).map(|advance| edits.adding(advance.clue)));
            };
            edits.added.push(next);
            if self.best.as_ref().is_some_and(|best| edits.size() > best.size() + best.size() / 4) {
                return Ok(None);
            }
            if last_clues.is_empty() {
                self.grading.give_clue(&mut standstill, next, &solver.budget)?;
            } else if let Some(afresh) = self.grading.standstill(&kept, &edits.added, self.wanted, &solver.budget)? {
                standstill = afresh;
            }
        }
    }

    /// The best, until there is a plan. From then on it is one of the first few, so that attempts differ.
    fn one_of_the_best(&mut self, advances: &[Advance]) -> Option<usize> {
        let among = if self.best.is_some() { 1 + advances.len() / 16 } else { 1 };
        advances.get(self.random.below(among)).map(|advance| advance.clue)
    }
}
