//! What a puzzle is about: categories and wording, from a built-in data file or from an author's own puzzle.

use crate::base::budget::Budget;
use crate::model::Puzzle;
use serde::Deserialize;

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
    let read = |text: &str| {
        let puzzle = crate::resolve::load(text, &Budget::UNLIMITED).ok()?.puzzle;
        Some(Theme { puzzle, lore: Some(toml::from_str::<ThemeFile>(text).ok()?.meta) })
    };
    FILES
        .iter()
        .filter(|(own, _)| name.is_none_or(|name| name.eq_ignore_ascii_case(own)))
        .filter_map(|(_, text)| read(text))
        .collect()
}
