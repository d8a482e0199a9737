//! The variables that spell out a grid, which are the first in a network.
//!
//! Each axis has one variable for each person, and the axes come in the order of `LogicGrid::axes`.
//!
//! - On an ordinary axis there is a variable for each attribute, and its value is the position of the holder.
//! - On a shared axis there is a variable for each position, and its value is the item of the person there.
//!
//! One ordinary axis is *pinned*: its first attribute is at the first position, and so on. With a layout that is the
//! axis of the positions. Without one, positions are only a way to tell people apart, and pinning a category keeps the
//! same solution from being found once for each order of the people.

use crate::base::mask::Mask;
use crate::compile::literal::Var;
use crate::compile::network::{Constraint, Network, Quota};
use crate::model::{Axis, CategoryId, Grid, LogicGrid, Piece, Quantity, Statement, Times};
use std::cmp::Reverse;
use std::sync::Arc;

pub struct GridVars<'p> {
    grid: &'p LogicGrid,
    pub pinned: Axis,
    /// How many there are.
    count: usize,
}

impl<'p> GridVars<'p> {
    /// The statements serve only to choose the pinned axis. Others can be encoded too.
    pub fn new<'a>(grid: &'p LogicGrid, statements: impl Iterator<Item = &'a Statement>) -> Self {
        let pinned = if grid.has_positions() { grid.position_axis() } else { most_compared(grid, statements).into() };
        GridVars { grid, pinned, count: grid.axes().count() * grid.people }
    }

    /// The variable for an attribute of an ordinary axis, or for a position on a shared one.
    pub fn var(&self, axis: Axis, index: usize) -> Var {
        let var = self.grid.axis_index(axis) * self.grid.people + index;
        debug_assert!(var < self.count, "a puzzle with no layout has no axis of positions");
        var
    }

    /// The axis that a variable belongs to. `None` if it is not one of the grid's.
    pub fn axis_of(&self, var: Var) -> Option<Axis> {
        self.grid.axes().nth(var / self.grid.people)
    }

    /// All the variables of an axis, in order.
    pub fn of_axis(&self, axis: Axis) -> Vec<Var> {
        (0..self.grid.people).map(|index| self.var(axis, index)).collect()
    }

    /// The network whose solutions are all the well-formed grids.
    pub fn network<M: Mask>(&self) -> Network<M> {
        let people = self.grid.people;
        let each_once: Arc<[Times]> = vec![Times::ONCE; people].into();
        let mut domains = Vec::with_capacity(self.count);
        let mut base = Vec::new();
        for axis in self.grid.axes() {
            if axis == self.pinned {
                domains.extend((0..people).map(M::bit));
            } else if self.grid.is_ordinary(axis) {
                domains.extend(std::iter::repeat_n(M::below(people), people));
                base.push(Constraint::Quota(Quota { vars: self.of_axis(axis), times: each_once.clone() }));
            } else {
                let times: Arc<[Times]> =
                    (0..self.grid.size(axis)).map(|item| self.grid.times(axis.at(item))).collect();
                let possible_items = M::of((0..times.len()).filter(|&item| times[item].most > 0));
                domains.extend(std::iter::repeat_n(possible_items, people));
                let is_limited = times.iter().any(|times| times.least > 0 || times.most < people);
                if is_limited {
                    base.push(Constraint::Quota(Quota { vars: self.of_axis(axis), times }));
                }
            }
        }
        if self.grid.rotates {
            // Of all the rotations of a circle, only the one that starts from the first name is looked for.
            domains[self.var(self.grid.naming().into(), 0)] = M::bit(0);
        }
        Network::new(domains, base)
    }

    /// The grid that these values of the variables spell out, in the form in which it is shown.
    pub fn decode(&self, values: &[usize]) -> Grid {
        let columns = self.grid.category_ids().map(|category| self.decode_column(category.into(), values)).collect();
        self.grid.canonical(Grid { columns })
    }

    /// The index of the item at each position.
    fn decode_column(&self, axis: Axis, values: &[usize]) -> Vec<usize> {
        let values = &values[self.var(axis, 0)..][..self.grid.people];
        if !self.grid.is_ordinary(axis) {
            return values.to_vec();
        }
        let mut items = vec![0; values.len()];
        for (item, &position) in values.iter().enumerate() {
            items[position] = item;
        }
        items
    }

    /// The values that the variables have in a solution.
    pub fn encode(&self, solution: &Grid) -> Vec<usize> {
        let mut values = vec![0; self.count];
        for row in 0..self.grid.people {
            let index_on = |axis: Axis| match axis {
                Axis::Category(category) => solution.column(category)[row],
                Axis::Position => row,
            };
            // With no layout a solution's rows follow the names, which need not be the pinned category.
            let position = index_on(self.pinned);
            for axis in self.grid.axes() {
                if self.grid.is_ordinary(axis) {
                    values[self.var(axis, index_on(axis))] = position;
                } else {
                    values[self.var(axis, position)] = index_on(axis);
                }
            }
        }
        values
    }
}

/// The ordinary category that the statements make most use of, or the first of those that tie.
///
/// A person's item in the pinned category is just their position, and needs no variable of its own. So a use of a
/// category's values gains more from pinning than a mention of one of its items does.
fn most_compared<'a>(grid: &LogicGrid, statements: impl Iterator<Item = &'a Statement>) -> CategoryId {
    const VALUE_WEIGHT: usize = 4;
    const ITEM_WEIGHT: usize = 1;
    let mut uses = vec![0; grid.categories.len()];
    for statement in statements {
        statement.visit(&mut |piece| match piece {
            Piece::Quantity(Quantity::Value(category, _))
            | Piece::Statement(Statement::SameLabel((category, _), _)) => uses[*category] += VALUE_WEIGHT,
            Piece::Item(item) => uses[item.category] += ITEM_WEIGHT,
            _ => {}
        });
    }
    grid.ordinary().min_by_key(|&category| Reverse(uses[category])).expect("a logic grid has an ordinary category")
}
