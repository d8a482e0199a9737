//! The parts of a logic grid's model that are not clues: its variables, the rules of the grid, and its output.

use super::identifiers::Identifiers;
use super::layout;
use super::syntax::{array, string};
use crate::base::number::scaled;
use crate::base::text::printable;
use crate::model::{CategoryId, ItemId, LogicGrid, Times};

pub fn declarations(grid: &LogicGrid, identifiers: &Identifiers) -> Vec<String> {
    let mut lines = vec![format!("\ninclude \"alldifferent.mzn\";\n\nset of int: PLACE = 1..{};", grid.people)];
    lines.extend(layout::declarations(grid));
    for category in grid.category_ids() {
        lines.extend(declare_category(grid, identifiers, category));
    }
    if let Some(constraint) = fix_places(grid, identifiers) {
        lines.push(constraint);
    }
    lines
}

fn declare_category(grid: &LogicGrid, identifiers: &Identifiers, id: CategoryId) -> Vec<String> {
    let category = &grid.categories[id];
    let name = printable(&category.name);
    let size = category.len();
    let item_array = identifiers.item_array(id);
    let values = array(category.values.iter().map(|&value| scaled(value, category.denominator)));
    let mut lines = vec![
        format!("\n% {name}: the number of the item at each place, and the place of each item that one person holds"),
        format!("array[PLACE] of var 1..{size}: {item_array};"),
        format!("array[1..{size}] of int: {} = {values};", identifiers.value_array(id)),
    ];
    for item in grid.items(id) {
        lines.push(declare_item(grid, identifiers, item));
    }
    if category.times.iter().all(|times| times.most <= 1) {
        lines.push(format!("constraint alldifferent({item_array});"));
    }
    lines
}

/// An item's identifier, and the constraint on how many people hold it.
fn declare_item(grid: &LogicGrid, identifiers: &Identifiers, item: ItemId) -> String {
    let name = identifiers.item(item);
    let number = item.index + 1;
    let item_at_p = identifiers.item_at(item.category, "p");
    if grid.is_definite(item) {
        return format!("var PLACE: {name};  constraint forall(p in PLACE)({item_at_p} = {number} <-> {name} = p);");
    }
    // "At most once" needs no count, since the category's `alldifferent` says it.
    let Times { least, most } = grid.times(item.into());
    let needs_count = least > 0 || (most < grid.people && most != 1);
    if needs_count {
        format!("int: {name} = {number};  constraint sum(p in PLACE)({item_at_p} = {name}) in {least}..{most};")
    } else {
        format!("int: {name} = {number};")
    }
}

/// The constraint that ties people to places, unless every arrangement of them is a solution of its own.
fn fix_places(grid: &LogicGrid, identifiers: &Identifiers) -> Option<String> {
    let in_list_order = |why: &str, category: CategoryId| {
        format!("\n% {why}\nconstraint forall(p in PLACE)({} = p);", identifiers.item_at(category, "p"))
    };
    if let Some(order) = grid.order {
        Some(in_list_order("These items are the places.", order))
    } else if grid.rotates {
        let first_name = identifiers.item(grid.naming().item(0));
        Some(format!("\n% Rotations are one solution.\nconstraint {first_name} = 1;"))
    } else if !grid.has_positions() {
        Some(in_list_order("The people have no order, so one is fixed.", grid.naming()))
    } else {
        None
    }
}

/// The members of the `output` array. They print a line for each category, with its labels in the order of the places.
pub fn output(grid: &LogicGrid, identifiers: &Identifiers) -> String {
    let mut members = Vec::new();
    for (id, category) in grid.category_ids().zip(&grid.categories) {
        let heading = string(&format!("{}: ", category.name));
        let labels = array(category.labels.iter().map(|label| string(label)));
        let item_at_p = identifiers.item_at(id, "p");
        members.push(format!("{heading} ++ join(\", \", [{labels}[fix({item_at_p})] | p in PLACE]) ++ \"\\n\""));
    }
    members.join(",\n        ")
}
