//! The names that a model gives to a puzzle's categories and items.

use crate::model::{Category, CategoryId, ItemId};
use std::collections::HashSet;

pub struct Identifiers {
    /// For each category, the array that has the number of the item at each place.
    item_arrays: Vec<String>,
    /// For each category, the array of what its items are worth.
    value_arrays: Vec<String>,
    /// For each item of each category, the variable for its holder's place. An item that has no one holder names its
    /// own number instead.
    items: Vec<Vec<String>>,
}

impl Identifiers {
    pub fn new(categories: &[Category]) -> Self {
        let mut taken = TakenIdentifiers::default();
        // The arrays are named first, so that it is an item called "at" or "value" that has to give way.
        let mut item_arrays = Vec::new();
        let mut value_arrays = Vec::new();
        for category in categories {
            item_arrays.push(taken.claim(&category.name, "at"));
            value_arrays.push(taken.claim(&category.name, "value"));
        }
        let mut items = Vec::new();
        for category in categories {
            items.push(category.labels.iter().map(|label| taken.claim(&category.name, label)).collect());
        }
        Identifiers { item_arrays, value_arrays, items }
    }

    pub fn item_array(&self, category: CategoryId) -> &str {
        &self.item_arrays[category]
    }

    pub fn value_array(&self, category: CategoryId) -> &str {
        &self.value_arrays[category]
    }

    pub fn item(&self, item: ItemId) -> &str {
        &self.items[item.category][item.index]
    }

    /// The expression for the number of a category's item at a place.
    pub fn item_at(&self, category: CategoryId, place: &str) -> String {
        format!("{}[{place}]", self.item_array(category))
    }
}

#[derive(Default)]
struct TakenIdentifiers(HashSet<String>);

impl TakenIdentifiers {
    /// A new identifier such as `pet__Dog`, or `pet__Dog_2` if that is taken. The underscores keep it clear of
    /// MiniZinc's keywords.
    fn claim(&mut self, category: &str, part: &str) -> String {
        let starts_with_letter = category.starts_with(|c: char| c.is_ascii_alphabetic());
        let prefix = if starts_with_letter { "" } else { "c" };
        let stem = format!("{prefix}{}__{}", sanitize(category), sanitize(part));
        let mut identifier = stem.clone();
        let mut copy = 1;
        while self.0.contains(&identifier) {
            copy += 1;
            identifier = format!("{stem}_{copy}");
        }
        self.0.insert(identifier.clone());
        identifier
    }
}

/// The start of a name, in the characters that an identifier may have.
fn sanitize(name: &str) -> String {
    const LONGEST: usize = 40;
    name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).take(LONGEST).collect()
}
