//! The usual kind of puzzle, in which each person has one item from each category.

use super::category::{Category, Times};
use super::ids::{Attribute, Axis, CategoryId, ItemId};
use super::layout::Layout;
use super::person::{Member, Person, Set};
use super::solution::Grid;

/// A logic grid's people, categories and layout. It has at least one person and one ordinary category.
#[derive(Clone, Debug)]
pub struct LogicGrid {
    pub people: usize,
    /// The declared categories, then the roles.
    pub categories: Vec<Category>,
    pub layout: Layout,
    /// The category whose items are the positions.
    pub order: Option<CategoryId>,
    /// The file states neither a layout nor an order, so it is a row only if its clues or questions speak of position.
    pub layout_is_inferred: bool,
    /// It is a circle in which nothing names a seat, so that rotations are one solution.
    pub rotates: bool,
}

impl LogicGrid {
    /// A grid with no layout.
    pub fn new(people: usize, categories: Vec<Category>) -> Self {
        LogicGrid { people, categories, layout: Layout::None, order: None, layout_is_inferred: false, rotates: false }
    }

    pub fn has_positions(&self) -> bool {
        self.layout != Layout::None
    }

    /// Whether a player works on a staircase of every category against every other, and not on a table.
    pub fn has_staircase(&self) -> bool {
        const MOST_CELLS: usize = 10_000;
        // A staircase is about half of a table for each ordinary category.
        !self.has_positions() && self.table_cells() * self.ordinary().count() / 2 <= MOST_CELLS
    }

    /// How many cells there are in a table of every item against every person.
    pub fn table_cells(&self) -> usize {
        self.people * self.categories.iter().map(Category::len).sum::<usize>()
    }

    pub fn category_ids(&self) -> impl DoubleEndedIterator<Item = CategoryId> + Clone + use<> {
        CategoryId::all(self.categories.len())
    }

    /// The categories that have one item for each person.
    pub fn ordinary(&self) -> impl Iterator<Item = CategoryId> + Clone {
        self.category_ids().filter(|&category| self.categories[category].is_ordinary)
    }

    /// The category that people are named by.
    pub fn naming(&self) -> CategoryId {
        self.ordinary().next().expect("a logic grid has an ordinary category")
    }

    /// The axis whose attributes are the positions: the `order` if there is one.
    pub fn position_axis(&self) -> Axis {
        self.order.map_or(Axis::Position, Axis::Category)
    }

    /// The axis that gives the rows of a solution: the positions, or with no layout the names.
    pub fn row_axis(&self) -> Axis {
        if self.has_positions() { self.position_axis() } else { self.naming().into() }
    }

    /// The categories, and then the positions if there are any and no category stands for them.
    pub fn axes(&self) -> impl Iterator<Item = Axis> + Clone + use<> {
        let has_position_axis = self.has_positions() && self.order.is_none();
        self.category_ids().map(Axis::Category).chain(has_position_axis.then_some(Axis::Position))
    }

    /// The place of an axis in `axes`, for tables that have an entry for each.
    pub fn axis_index(&self, axis: Axis) -> usize {
        match axis {
            Axis::Category(category) => category.index(),
            Axis::Position => self.categories.len(),
        }
    }

    /// How many attributes lie along an axis.
    pub fn size(&self, axis: Axis) -> usize {
        match axis {
            Axis::Category(category) => self.categories[category].len(),
            Axis::Position => self.people,
        }
    }

    /// Whether an axis has one attribute for each person.
    pub fn is_ordinary(&self, axis: Axis) -> bool {
        match axis {
            Axis::Category(category) => self.categories[category].is_ordinary,
            Axis::Position => true,
        }
    }

    /// How many people have an attribute.
    pub fn times(&self, attribute: Attribute) -> Times {
        match attribute.axis {
            Axis::Category(category) => self.categories[category].times[attribute.index],
            Axis::Position => Times::ONCE,
        }
    }

    /// Whether exactly one person has an item or a position.
    pub fn is_definite(&self, attribute: impl Into<Attribute>) -> bool {
        self.times(attribute.into()) == Times::ONCE
    }

    /// Whether this is the "no" of a role, which says only that someone is not its holder.
    pub fn is_role_denial(&self, attribute: impl Into<Attribute>) -> bool {
        let item = attribute.into().item();
        item.is_some_and(|item| self.categories[item.category].is_role && item.index == Category::NON_HOLDER)
    }

    pub fn seat(&self, position: usize) -> Attribute {
        self.position_axis().at(position)
    }

    pub fn items(&self, category: CategoryId) -> impl Iterator<Item = ItemId> + Clone + use<> {
        (0..self.categories[category].len()).map(move |index| category.item(index))
    }

    pub fn label(&self, item: ItemId) -> &str {
        &self.categories[item.category].labels[item.index]
    }

    /// The person who holds an item, or someone who does if it is shared.
    pub fn holder(&self, item: ItemId) -> Person {
        if self.is_definite(item) { Person::Item(item) } else { Person::Someone(Set::of([Member::Holders(item)])) }
    }

    /// Whether each item is held as often as its category says, and the order is in place.
    pub fn is_well_formed(&self, grid: &Grid) -> bool {
        let is_held_as_often_as_allowed = |category: CategoryId| {
            let times = &self.categories[category].times;
            let mut holders = vec![0; times.len()];
            for &index in grid.column(category) {
                holders[index] += 1;
            }
            holders.iter().zip(times).all(|(holders, times)| (times.least..=times.most).contains(holders))
        };
        self.category_ids().all(is_held_as_often_as_allowed)
            && self.order.is_none_or(|order| grid.column(order).is_sorted())
    }

    /// The one form in which a solution is shown. A circle that turns starts from the first name, and with no layout
    /// the rows are in the order of the names.
    pub fn canonical(&self, grid: Grid) -> Grid {
        if self.rotates {
            let first = grid.position_of(self.naming().item(0));
            grid.rearranged(|position| (position + first) % self.people)
        } else if self.has_positions() {
            grid
        } else {
            let rows: Vec<usize> = self.items(self.naming()).map(|name| grid.position_of(name)).collect();
            grid.rearranged(|position| rows[position])
        }
    }
}
