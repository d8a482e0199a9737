//! What the parts of a puzzle are known by. Each has a type of its own, so that one cannot be taken for another.

use std::ops::{Index, IndexMut};

/// Declares the id of an entry in one of a puzzle's lists. It indexes that list, and any other that runs parallel to
/// it.
macro_rules! list_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(u32);

        impl $name {
            /// The limits on a file keep every list far shorter than 2^32.
            pub const fn new(index: usize) -> Self {
                $name(index as u32)
            }

            /// Its place in the list, from 0.
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// The ids of a list of this length, in order.
            pub fn all(length: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
                (0..length).map($name::new)
            }
        }

        list_id!(@indexes $name, Vec<T>);
        list_id!(@indexes $name, [T]);
    };
    (@indexes $name:ident, $list:ty) => {
        impl<T> Index<$name> for $list {
            type Output = T;

            fn index(&self, id: $name) -> &T {
                &self[id.index()]
            }
        }

        impl<T> IndexMut<$name> for $list {
            fn index_mut(&mut self, id: $name) -> &mut T {
                &mut self[id.index()]
            }
        }
    };
}

list_id! {
    /// A category or a role of a logic grid.
    CategoryId
}

list_id! {
    /// A clue, whether or not it has a rule.
    ClueId
}

list_id! {
    /// Someone who guesses in a guess puzzle.
    GuesserId
}

impl CategoryId {
    /// The item at this place in the category's list.
    pub const fn item(self, index: usize) -> ItemId {
        ItemId { category: self, index }
    }
}

impl ClueId {
    /// The number that authors and players know it by, from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }
}

/// An item of a category.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ItemId {
    pub category: CategoryId,
    /// Its place in the category's list, from 0.
    pub index: usize,
}

/// One of the ways in which people differ: by their item in a category, or by where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Axis {
    Category(CategoryId),
    /// Only for positions that no category stands for. See `LogicGrid::position_axis`.
    Position,
}

/// Something that a person can have: an item, or a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Attribute {
    pub axis: Axis,
    /// Its place along the axis, from 0.
    pub index: usize,
}

impl Axis {
    /// The attribute at this place along the axis.
    pub const fn at(self, index: usize) -> Attribute {
        Attribute { axis: self, index }
    }

    pub const fn category(self) -> Option<CategoryId> {
        match self {
            Axis::Category(category) => Some(category),
            Axis::Position => None,
        }
    }
}

impl Attribute {
    /// `None` for a position that no item stands for.
    pub fn item(self) -> Option<ItemId> {
        self.axis.category().map(|category| category.item(self.index))
    }
}

impl From<CategoryId> for Axis {
    fn from(category: CategoryId) -> Self {
        Axis::Category(category)
    }
}

impl From<ItemId> for Attribute {
    fn from(item: ItemId) -> Self {
        Attribute { axis: Axis::Category(item.category), index: item.index }
    }
}

/// A statement that a solver or a board has been given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rule {
    Clue(ClueId),
    /// A statement from outside the puzzle, by the order in which such statements were added, from 0.
    Added(usize),
}

impl From<ClueId> for Rule {
    fn from(clue: ClueId) -> Self {
        Rule::Clue(clue)
    }
}
