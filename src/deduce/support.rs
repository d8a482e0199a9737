//! Finds a few facts that are enough to show something on a blank board.

use super::board::{Board, Fact};
use super::clue_parts::ClueParts;
use super::frame::Node;
use crate::base::budget::{Abortable, Budget};

/// The place of a fact in the order in which a run's facts were found, from 0.
pub type FactNumber = usize;

/// A band of shared items that is longer than this is most likely a run of numbers.
const LONG_BAND: usize = 24;

/// The facts of a run, and those of them that can be drawn on at one point in it.
#[derive(Default)]
pub struct FactLog {
    /// Every fact, by number, including those that hold only inside a what-if.
    pub facts: Vec<Fact>,
    /// The facts that hold at the move being looked at, in order.
    pub standing: Vec<FactNumber>,
}

pub struct SupportFinder<'a> {
    parts: &'a ClueParts<'a>,
    budget: &'a Budget,
    /// The board with the facts that are known to be needed.
    base: Board,
    /// The same, with more facts on trial.
    trial: Board,
}

impl<'a> SupportFinder<'a> {
    pub fn new(parts: &'a ClueParts<'a>, budget: &'a Budget) -> Self {
        SupportFinder { parts, budget, base: parts.blank.clone(), trial: parts.blank.clone() }
    }

    /// A minimal set of the standing facts that is enough, in order. `is_enough` must read only the rows of `scope`,
    /// and must be true of a board with all the standing facts.
    ///
    /// Candidates are marked one after another until they are enough. The last of them is then needed, and no later one
    /// is. It joins the base, and the search begins again among those before it.
    pub fn find(
        &mut self,
        log: &FactLog,
        scope: &[Node],
        mut is_enough: impl FnMut(&Board) -> bool,
    ) -> Abortable<Vec<FactNumber>> {
        self.base.clone_from(&self.parts.blank);
        if is_enough(&self.base) {
            return Ok(Vec::new());
        }
        // One yes says as much as many a no, so the ticks are tried before the crosses.
        let (ticks, mut crosses): (Vec<FactNumber>, Vec<FactNumber>) =
            log.standing.iter().partition(|&&fact| log.facts[fact].holds);
        let is_near = self.nodes_near(log, scope, &ticks);
        crosses.retain(|&cross| is_near[log.facts[cross].who] || is_near[log.facts[cross].item]);
        let stretches = crosses.chunk_by(|&cross, &next| self.are_one_stretch(log, cross, next));
        let mut candidates: Vec<&[FactNumber]> = ticks.chunks(1).chain(stretches).collect();

        let mut support = Vec::new();
        loop {
            self.budget.check()?;
            let Some(needed) = self.first_enough(log, scope, &candidates, &mut is_enough) else {
                // A fact that was passed over as too far from the scope matters after all.
                return Ok(log.standing.clone());
            };
            support.extend(candidates[needed]);
            record_all(self.parts, &mut self.base, log, candidates[needed]);
            candidates.truncate(needed);
            if is_enough(&self.base) {
                support.sort_unstable();
                return Ok(support);
            }
        }
    }

    /// For each node, whether the ticks put it with some node of the scope. A cross between two others cannot matter.
    fn nodes_near(&mut self, log: &FactLog, scope: &[Node], ticks: &[FactNumber]) -> Vec<bool> {
        self.trial.clone_from(&self.parts.blank);
        record_all(self.parts, &mut self.trial, log, ticks);
        let mut is_near = vec![false; self.parts.frame.len()];
        for near in scope.iter().flat_map(|&node| self.trial.known_of(node)) {
            is_near[near] = true;
        }
        is_near
    }

    /// In a long run of numbers, crosses that were made side by side are taken or left together, which saves a search
    /// for each of them.
    fn are_one_stretch(&self, log: &FactLog, cross: FactNumber, next: FactNumber) -> bool {
        let frame = &self.parts.frame;
        let [first, second] = [log.facts[cross], log.facts[next]];
        let band = frame.band(frame.band_of(first.item));
        let is_long_run = band.size > LONG_BAND && !band.is_ordinary;
        is_long_run && next == cross + 1 && first.who == second.who && first.item < second.item
    }

    /// The place of the first candidate that is enough, along with the base and the candidates before it.
    fn first_enough(
        &mut self,
        log: &FactLog,
        scope: &[Node],
        candidates: &[&[FactNumber]],
        is_enough: &mut impl FnMut(&Board) -> bool,
    ) -> Option<usize> {
        self.trial.clone_from(&self.base);
        for (place, candidate) in candidates.iter().enumerate() {
            self.trial.clear_touched();
            record_all(self.parts, &mut self.trial, log, candidate);
            let has_changed_scope = scope.iter().any(|&node| self.trial.is_touched(node));
            if has_changed_scope && is_enough(&self.trial) {
                return Some(place);
            }
        }
        None
    }
}

fn record_all(parts: &ClueParts, board: &mut Board, log: &FactLog, facts: &[FactNumber]) {
    for &fact in facts {
        board.record(&parts.frame, log.facts[fact]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::budget::Abort;
    use crate::model::{Category, CategoryId, LogicGrid, Puzzle, PuzzleKind};

    /// The support of the second of two facts, which have nothing to do with one another.
    fn support_within(budget: &Budget) -> Abortable<Vec<FactNumber>> {
        let two_items = |name| Category { is_ordinary: true, is_role: false, ..Category::role(name, 2) };
        let puzzle = Puzzle::new(PuzzleKind::Grid(LogicGrid::new(2, vec![two_items("name"), two_items("pet")])));
        let parts = ClueParts::new(&puzzle, puzzle.logic_grid(), &Budget::UNLIMITED)?.unwrap();
        let node = |category, index| parts.frame.node(CategoryId::new(category).item(index).into());
        let first = Fact::no(node(0, 0), node(1, 0));
        let second = Fact::no(node(0, 1), node(1, 1));
        let log = FactLog { facts: vec![first, second], standing: vec![0, 1] };
        SupportFinder::new(&parts, budget).find(&log, &[second.who], |board| board.shows(second))
    }

    #[test]
    fn running_out_of_budget_is_an_error_and_not_a_larger_support() {
        assert_eq!(support_within(&Budget::UNLIMITED), Ok(vec![1]));
        assert_eq!(support_within(&Budget::UNLIMITED.with_cancellation(|| true)), Err(Abort::OutOfBudget));
    }
}
