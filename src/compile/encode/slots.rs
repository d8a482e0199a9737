//! The variable for a person's position, or for any other slot.
//!
//! Where one of the grid's own variables says just that, it serves. Otherwise a variable is derived, and an element
//! constraint ties it to those of the grid.

use super::encoder::{Derived, Encoder, SlotFamily};
use crate::base::mask::Mask;
use crate::compile::formula::Slot;
use crate::compile::literal::Var;
use crate::compile::network::{Constraint, Family};
use crate::model::Attribute;

impl<M: Mask> Encoder<'_, M> {
    /// The variable for the position of an attribute's one holder.
    pub(super) fn position_var(&mut self, who: Attribute) -> Var {
        if self.grid.is_ordinary(who.axis) {
            return self.grid_vars.var(who.axis, who.index);
        }
        // A shared axis has a variable for each position, and the holder is at the only one that has this item.
        let item_at = self.grid_vars.of_axis(who.axis);
        let item = self.constant(who.index);
        let slot = Slot { who, axis: self.grid_vars.pinned };
        self.derive(Derived::Slot(slot), M::below(self.grid.people), |position| {
            vec![Constraint::Element { array: item_at, index: position, result: item, only: true }]
        })
    }

    /// The variable for a slot's value.
    pub(super) fn slot_var(&mut self, slot: Slot) -> Var {
        if self.is_pinned(slot.axis) {
            self.position_var(slot.who)
        } else if self.is_pinned(slot.who.axis) && !self.grid.is_ordinary(slot.axis) {
            self.grid_vars.var(slot.axis, slot.who.index)
        } else if let Some(&var) = self.derived.get(&Derived::Slot(slot)) {
            var
        } else {
            let var = self.derive_slot_var(slot);
            self.add_to_family(slot, var);
            var
        }
    }

    fn derive_slot_var(&mut self, slot: Slot) -> Var {
        let array = self.grid_vars.of_axis(slot.axis);
        let position = self.position_var(slot.who);
        let is_ordinary = self.grid.is_ordinary(slot.axis);
        self.derive(Derived::Slot(slot), M::below(self.grid.size(slot.axis)), |item| {
            // An ordinary axis gives the position of each item, and a shared one gives the item at each position.
            if is_ordinary {
                vec![Constraint::Element { array, index: item, result: position, only: true }]
            } else {
                vec![Constraint::Element { array, index: position, result: item, only: false }]
            }
        })
    }

    fn add_to_family(&mut self, slot: Slot, var: Var) {
        let family = SlotFamily { named_by: slot.who.axis, asked_for: slot.axis };
        self.slot_families.insert(var, family);
        let next_place = self.network.families.len();
        let place = *self.families.entry(family).or_insert(next_place);
        if place == next_place {
            let times = self.times_in(family);
            self.network.families.push(Family {
                vars: Vec::new(),
                people: self.grid.people,
                times,
                headcounts: Vec::new(),
            });
        }
        let vars = &mut self.network.families[place].vars;
        vars.push(var);
        if vars.len() == self.grid.people && !self.grid.is_ordinary(slot.axis) {
            self.newly_complete.push((family, place));
        }
    }
}
