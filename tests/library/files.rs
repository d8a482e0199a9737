//! Puzzle files for the tests.

pub const ZEBRA: &str = include_str!("../../puzzles/zebra.toml");
pub const SEVERAL: &str = include_str!("../../puzzles/flawed/several.toml");
pub const NONE: &str = include_str!("../../puzzles/flawed/none.toml");

/// A puzzle about Ann, Bob and Cy, their pets and their ages. Its clues are on its first line.
pub fn trio(clues: &[&str]) -> String {
    let clues = serde_json::Value::from(clues);
    format!(
        "clues = {clues}\n[categories]\nname = ['Ann', 'Bob', 'Cy']\npet = ['Dog', 'Fox', 'Eel']\nage = [20, 30, 40]\n"
    )
}
