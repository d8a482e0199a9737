//! Ties together the ways of counting the holders of a shared item.
//!
//! There are as many knights among the names as among the seats, or among the ages. That follows from the other
//! constraints, but a search could find it out only by trying every way to seat the people. So each family that covers
//! everyone is tied to one total for each item whose number of holders the file leaves open.

use super::encoder::{Encoder, SlotFamily};
use super::flat_sum::FlatSum;
use crate::base::mask::Mask;
use crate::compile::network::{Constraint, RuleId};
use crate::compile::term::Term;
use crate::compile::totals::Totals;

impl<M: Mask> Encoder<'_, M> {
    /// Adds a rule, and the headcounts of the families that encoding it has completed.
    pub(super) fn add_rule(&mut self, constraints: Vec<Constraint<M>>) -> RuleId {
        for (family, place) in std::mem::take(&mut self.newly_complete) {
            self.network.families[place].headcounts = self.headcounts(family, place);
        }
        self.network.add_rule(constraints)
    }

    fn headcounts(&mut self, family: SlotFamily, place: usize) -> Vec<Constraint<M>> {
        let vars = self.network.families[place].vars.clone();
        let mut constraints = Vec::new();
        for (item, times) in self.times_in(family).into_iter().enumerate() {
            if times.least < times.most
                && self.has_headcounts(family.asked_for)
                && let Some(in_grid) = self.holders_in_grid(family.asked_for, M::bit(item))
            {
                let mut difference = FlatSum::of(&self.holders(&vars, M::bit(item)).minus(Term::Leaf(in_grid)));
                let factor = difference.reduce();
                let totals = Totals::only(0).before_scaling(factor, difference.constant);
                let sum = self.sum(difference.terms).claimed(totals);
                constraints.push(Constraint::Sum(sum));
            }
        }
        constraints
    }
}
