//! An author's own puzzle as a theme.

use crate::base::text::fingerprint;
use crate::generate::write;
use crate::model::Puzzle;
use crate::resolve::{Names, Notation};

pub struct OwnTheme {
    /// The name of its file, with no folders.
    pub name: String,
    pub puzzle: Puzzle,
    /// It stands for the theme in the draw. The file's name, comments and spacing make no difference to it.
    pub fingerprint: u64,
}

impl OwnTheme {
    pub fn new(name: String, puzzle: Puzzle) -> Self {
        let written = write::draft_file(Notation { puzzle: &puzzle, names: &Names::new(&puzzle) }, &puzzle.kind);
        OwnTheme { name, fingerprint: fingerprint(&written), puzzle }
    }
}
