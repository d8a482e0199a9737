//! The puzzles that are cut into drafts.

use crate::cutting::Draft;
use puzzle::{Arrangement, Generator, Grade, Recipe};
use std::path::Path;

/// Puzzles that share a row of the table.
pub struct PuzzleSet {
    pub name: String,
    pub puzzles: Vec<Draft>,
}

impl PuzzleSet {
    /// A file, or all the puzzle files below a folder.
    pub fn at(path: &Path) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        PuzzleSet { name, puzzles: read(path) }
    }
}

/// The project's own puzzles of up to 10 people.
pub fn own() -> Vec<PuzzleSet> {
    let rows_named = |name: &str, starts: &[&str]| {
        let mut puzzles = read(Path::new("benches/puzzles"));
        puzzles.retain(|puzzle| starts.iter().any(|start| puzzle.name.starts_with(start)));
        PuzzleSet { name: name.into(), puzzles }
    };
    vec![
        PuzzleSet::at(Path::new("puzzles")),
        generated(),
        PuzzleSet::at(Path::new("benches/puzzles/varied")),
        rows_named("classic rows", &["classic-0", "classic-10"]),
        rows_named("weak rows to 8", &["weak-06", "weak-08"]),
        rows_named("weak rows 9, 10", &["weak-09", "weak-10"]),
    ]
}

fn read(path: &Path) -> Vec<Draft> {
    if !path.is_dir() {
        let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        return vec![Draft { name: path.file_stem().unwrap_or_default().display().to_string(), text }];
    }
    let entries = path.read_dir().unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.is_dir() || path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    paths.iter().flat_map(|path| read(path)).collect()
}

fn generated() -> PuzzleSet {
    let mut puzzles = Vec::new();
    for layout in [Arrangement::None, Arrangement::Row, Arrangement::Circle, Arrangement::Grid] {
        for (people, categories, grade) in [(6, 5, Grade::Expert), (8, 4, Grade::Hard), (10, 5, Grade::Medium)] {
            let recipe = Recipe::default().with_layout(layout).with_size(people, categories).with_grade(grade);
            let made = Generator::new(recipe, 1).and_then(|generator| generator.make(1));
            let name = format!("{} {people}x{categories} {}", layout.name(), grade.name());
            puzzles.push(Draft { name, text: made.expect("the recipe can be followed").text().into() });
        }
    }
    PuzzleSet { name: "generated".into(), puzzles }
}
