//! What generated puzzles are about.

use crate::api::puzzle::Puzzle;
use crate::generate;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// The categories, wording and story to make puzzles from.
#[derive(Clone)]
pub struct Theme {
    /// What stands after `--theme` in the command that each puzzle records.
    pub(super) name: String,
    /// One theme, in the form in which the generator takes all the built-in ones.
    pub(super) choices: Arc<[generate::Theme]>,
}

impl Theme {
    /// The names of the built-in themes.
    pub fn built_in_names() -> Vec<&'static str> {
        generate::built_in_names().into()
    }

    /// The built-in theme of this name, in any case.
    pub fn built_in(name: &str) -> Option<Theme> {
        let choices = generate::built_in(Some(name));
        if choices.is_empty() { None } else { Some(Theme { name: name.to_owned(), choices: choices.into() }) }
    }

    /// A puzzle's own title, story, categories, layout, questions and wording, and its `[solution]` if it has one.
    pub fn of(puzzle: &Puzzle) -> Theme {
        // Only the file's name is recorded, since the rest of its path is no business of whoever gets the puzzle.
        let name = Path::new(puzzle.name()).file_name().map_or(puzzle.name().into(), |name| name.to_string_lossy());
        let theme = generate::Theme { puzzle: puzzle.loaded.model().clone(), lore: None };
        Theme { name: name.into_owned(), choices: Arc::new([theme]) }
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Theme").field("name", &self.name).finish_non_exhaustive()
    }
}
