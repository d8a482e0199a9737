//! Solutions and answers, both those that are found and those that a file states.

use super::ids::{CategoryId, ItemId};
use super::statement::Roster;
use crate::base::mask::{Mask, Wide};
use crate::base::number::Number;
use crate::base::problem::Span;
use std::cmp::Ordering;

/// A solution is of the same kind as its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Solution {
    Grid(Grid),
    Number(Number),
}

/// Who has what in a logic grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grid {
    /// For each category, the index of the item at each position.
    pub columns: Vec<Vec<usize>>,
}

/// Answers sort in list order, or rising.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Answer {
    Item(ItemId),
    Number(Number),
    No,
    Yes,
    Everyone(Listing),
}

/// Some of the entries of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Listing {
    pub roster: Roster,
    places: Wide,
}

impl Listing {
    pub fn new(roster: Roster, places: impl IntoIterator<Item = usize>) -> Self {
        Listing { roster, places: Wide::of(places) }
    }

    /// The place of each entry in the list, rising.
    pub fn places(&self) -> impl Iterator<Item = usize> + use<> {
        self.places.members()
    }
}

impl Ord for Listing {
    fn cmp(&self, other: &Self) -> Ordering {
        self.roster.cmp(&other.roster).then_with(|| self.places().cmp(other.places()))
    }
}

impl PartialOrd for Listing {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The `[solution]` of a file.
#[derive(Clone, Debug)]
pub struct Intended {
    pub stated: Stated,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Stated {
    /// Some or all of the categories of a logic grid.
    Columns(Vec<Column>),
    /// The answer of a guess puzzle.
    Number(Number),
}

/// One category of a stated solution.
#[derive(Clone, Debug)]
pub struct Column {
    pub category: CategoryId,
    /// The index of the item in each row.
    pub items: Vec<usize>,
}

impl Solution {
    /// The grid, for code that has a logic grid in hand and so knows that there is one.
    pub fn grid(&self) -> &Grid {
        match self {
            Solution::Grid(grid) => grid,
            Solution::Number(_) => unreachable!("the solution of a guess puzzle is not a grid"),
        }
    }
}

impl Grid {
    /// The index of a category's item at each position.
    pub fn column(&self, category: CategoryId) -> &[usize] {
        &self.columns[category]
    }

    pub fn item_at(&self, category: CategoryId, position: usize) -> ItemId {
        category.item(self.columns[category][position])
    }

    /// Where the one holder of a definite item is.
    pub fn position_of(&self, item: ItemId) -> usize {
        let position = self.column(item.category).iter().position(|&index| index == item.index);
        position.expect("a definite item has a holder")
    }

    /// The grid in which position `p` has the person who was at `from(p)`.
    pub fn rearranged(&self, from: impl Fn(usize) -> usize) -> Grid {
        let rearrange = |items: &Vec<usize>| (0..items.len()).map(|position| items[from(position)]).collect();
        Grid { columns: self.columns.iter().map(rearrange).collect() }
    }
}

impl Column {
    pub fn item_in_row(&self, row: usize) -> ItemId {
        self.category.item(self.items[row])
    }
}
