//! The keys that each table of a puzzle file has.

pub const TOP_KEYS: [&str; 18] = [
    "title",
    "story",
    "author",
    "source",
    "language",
    "layout",
    "order",
    "roles",
    "unique",
    "clues",
    "categories",
    "guesses",
    "groups",
    "definitions",
    "questions",
    "solution",
    "wording",
    "meta",
];
/// The keys that must come before the first heading.
pub const PLAIN_KEYS: [&str; 9] =
    ["title", "story", "author", "source", "language", "layout", "order", "roles", "unique"];
/// Those of them that change what a puzzle means.
pub const MEANINGFUL_KEYS: [&str; 4] = ["layout", "order", "roles", "unique"];
/// The keys of `[wording]` that are not about one category.
pub const GENERAL_WORDING_KEYS: [&str; 6] = ["person", "people", "position", "preposition", "verb", "things"];

/// The tables whose keys are fixed, as opposed to those whose keys are the author's own names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixedTable {
    File,
    Grid,
    Category,
    Question,
    Clue,
    Wording,
    Phrases,
}

impl FixedTable {
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            FixedTable::File => &TOP_KEYS,
            FixedTable::Grid => &["rows", "columns"],
            FixedTable::Category => &["items", "from", "to", "step", "values", "times"],
            FixedTable::Question => &["ask", "answer"],
            FixedTable::Clue => &["rule", "text", "unread"],
            FixedTable::Wording => &GENERAL_WORDING_KEYS,
            FixedTable::Phrases => &["who", "does", "not", "place", "more", "less", "unit", "words", "forms"],
        }
    }
}

/// The one of `keys` that a name is. Case does not count.
pub fn find_key(keys: &[&'static str], name: &str) -> Option<&'static str> {
    keys.iter().copied().find(|key| key.eq_ignore_ascii_case(name))
}
