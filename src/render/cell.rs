//! The cells of a page's board, and the ids by which its script knows them.

use crate::model::{Attribute, ItemId, LogicGrid};

/// A place for the player to mark whether someone has an item.
#[derive(Clone, Copy, Debug)]
pub struct BoardCell {
    /// The person, by a position or by an item that only they have.
    pub who: Attribute,
    pub item: ItemId,
}

/// A cell is known by the ids of its two attributes. Saved progress holds them, so they may never change.
pub fn attribute_id(grid: &LogicGrid, attribute: Attribute) -> String {
    format!("{}.{}", grid.axis_index(attribute.axis), attribute.index)
}
