//! A quantity together with what it is a quantity of, which decides what it can be compared with.

use crate::model::{CategoryId, Person, Quantity};

#[derive(Clone, Debug)]
pub struct Operand {
    pub quantity: Quantity,
    /// The category, if this is one of its values as it stands, with no arithmetic done.
    pub category: Option<CategoryId>,
    /// The category that is not numeric, if places in its list went into this.
    pub list: Option<CategoryId>,
    /// It has units in it, or does arithmetic with times. Its numbers then mean nothing until all of its comparison has
    /// been put on one scale.
    pub is_measured: bool,
}

impl Operand {
    /// A number that has nothing to do with any category.
    pub fn plain(quantity: Quantity) -> Self {
        Operand { quantity, category: None, list: None, is_measured: false }
    }

    /// The category and the person, if this is just `color(A)`.
    pub fn as_item_of(&self) -> Option<(CategoryId, &Person)> {
        match &self.quantity {
            Quantity::Value(category, person) => Some((*category, person)),
            _ => None,
        }
    }
}
