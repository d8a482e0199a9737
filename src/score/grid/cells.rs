//! Which item a cell holds.

use crate::score::key::KeyColumn;
use crate::score::words::is_same_noun;

/// A column of a response's table.
pub struct WrittenColumn<'a> {
    pub heading: &'a str,
    pub cells: Vec<&'a str>,
    pub category: Option<usize>,
}

/// The item of a folded cell that holds one item and nothing else, but for "the" or the name of the category.
pub fn item_in(cell: &str, column: &KeyColumn) -> Option<usize> {
    if let Some(item) = column.index_of(cell) {
        return Some(item);
    }
    let cell = ["the ", "a ", "an "].iter().find_map(|article| cell.strip_prefix(article)).unwrap_or(cell);
    let bare = cell.strip_suffix(&*column.name).or(cell.strip_prefix(&*column.name)).unwrap_or(cell).trim();
    let bare = match bare {
        "true" => "yes",
        "false" => "no",
        _ => bare,
    };
    column.index_of(cell).or(column.index_of(bare)).or_else(|| {
        let fits = |&item: &usize| {
            let label = &*column.items[item];
            let is_unspaced = !label.contains(char::is_numeric) && letters(label).eq(letters(bare));
            is_unspaced || is_same_noun(label, bare) || label.contains(bare) && column.short_form(item) == Some(bare)
        };
        let mut fitting = (0..column.items.len()).filter(fits);
        fitting.next().filter(|_| fitting.next().is_none())
    })
}

fn letters(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|&byte| byte != b' ')
}

/// Whether the cell tries to answer, if only with several items or with "unknown". A template's cell does not.
pub fn is_attempt(cell: &str, column: &KeyColumn) -> bool {
    let is_placeholder = cell.contains(&*column.name) || cell.contains("item");
    matches!(cell, "?" | "unknown")
        || item_in(cell, column).is_some()
        || !is_placeholder && cell.split([' ', ',', '?', '(', ')']).any(|word| column.index_of(word).is_some())
        || column.items.iter().any(|item| item.contains(' ') && cell.contains(&**item))
}
