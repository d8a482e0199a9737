//! What a puzzle is about: categories and wording, from a built-in data file or from an author's own puzzle.

use crate::base::budget::Budget;
use crate::model::Puzzle;
use crate::resolve;
use serde::Deserialize;
use std::sync::Arc;

/// Each is a logic grid with no clues. Its first category is the names, and all its categories are ordinary.
const FILES: [(&str, &str); 6] = [
    ("academy", include_str!("../../themes/academy.toml")),
    ("market", include_str!("../../themes/market.toml")),
    ("school", include_str!("../../themes/school.toml")),
    ("seaside", include_str!("../../themes/seaside.toml")),
    ("starship", include_str!("../../themes/starship.toml")),
    ("street", include_str!("../../themes/street.toml")),
];

pub struct Theme {
    pub puzzle: Puzzle,
    /// Only a built-in theme has this.
    pub lore: Option<Lore>,
}

/// What a built-in theme has in its `[meta]` for telling a story.
#[derive(Deserialize)]
pub struct Lore {
    pub titles: Vec<String>,
    /// `{count}` stands for the number of people.
    pub story: String,
    /// What a guess puzzle could count, and where those things are.
    pub counted: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct ThemeFile {
    meta: Lore,
}

pub fn built_in_names() -> [&'static str; 6] {
    FILES.map(|(name, _)| name)
}

/// The built-in theme of this name, or all of them.
pub fn built_in(name: Option<&str>) -> Vec<Theme> {
    let is_wanted = |own: &str| name.is_none_or(|name| name.eq_ignore_ascii_case(own));
    FILES.iter().filter(|(own, _)| is_wanted(own)).map(|(_, text)| read_built_in(text)).collect()
}

fn read_built_in(text: &str) -> Theme {
    let resolved = resolve::load(text, &Budget::UNLIMITED).expect("a built-in theme is a valid puzzle file");
    let file: ThemeFile = toml::from_str(text).expect("a built-in theme has its lore in `[meta]`");
    Theme { puzzle: Arc::unwrap_or_clone(resolved.puzzle), lore: Some(file.meta) }
}
