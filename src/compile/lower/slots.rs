//! Formulas about one or two slots, each in its simplest form.

use crate::base::mask::{Mask, Wide};
use crate::compile::formula::{Formula, Slot};
use crate::compile::table::PairTable;
use crate::model::{Attribute, Axis, LogicGrid};
use std::sync::Arc;

/// That a slot's value is in a set. "Ann's pet is the dog" becomes "Ann is the dog owner", and likewise its denial.
pub fn has(grid: &LogicGrid, slot: Slot, values: Wide) -> Formula {
    if let Some(value) = slot.known() {
        return Formula::Constant(values.has(value));
    }
    let all = Wide::below(grid.size(slot.axis));
    let allowed = values & all;
    let forbidden = !values & all;
    if allowed.is_empty() {
        Formula::Constant(false)
    } else if forbidden.is_empty() {
        Formula::Constant(true)
    } else if let Some(holder) = one_person(grid, slot.axis, allowed) {
        Formula::same(slot.who, holder)
    } else if let Some(holder) = one_person(grid, slot.axis, forbidden) {
        Formula::same(slot.who, holder).negated()
    } else {
        Formula::Has(slot, Box::new(values))
    }
}

/// The attribute, if there is only one among the values and exactly one person has it.
fn one_person(grid: &LogicGrid, axis: Axis, values: Wide) -> Option<Attribute> {
    let attribute = axis.at(values.first());
    if values.is_single() && grid.is_definite(attribute) { Some(attribute) } else { None }
}

/// That the values of two slots are a pair in a table. If there is really only one unknown, a set says as much.
pub fn related(grid: &LogicGrid, a: Slot, b: Slot, table: &Arc<PairTable>) -> Formula {
    match (a.known(), b.known()) {
        (Some(value), _) => has(grid, b, Wide::from_word(table.row(0, value))),
        (_, Some(value)) => has(grid, a, Wide::from_word(table.row(1, value))),
        _ if a == b => has(grid, a, Wide::from_word(table.diagonal())),
        _ => Formula::Related(a, b, table.clone()),
    }
}
