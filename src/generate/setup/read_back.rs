//! Writes a puzzle out and reads it again.
//!
//! That settles the order, the scales and who lies exactly as they will be for the finished file, and finds any clue or
//! question that does not suit a change.

use crate::base::budget::Budget;
use crate::generate::refusal::{Obstacle, Refusal};
use crate::generate::write;
use crate::model::{Puzzle, PuzzleKind};
use crate::resolve::{self, Failure, Names, Notation};
use std::sync::Arc;

/// It keeps its `[solution]`.
pub fn read_back(puzzle: Puzzle, budget: &Budget) -> Result<Puzzle, Refusal> {
    let read = read_back_as(&puzzle, &puzzle.kind, budget)?;
    Ok(Puzzle { intended: puzzle.intended, ..read })
}

/// `listed` has the same items in another order. The result has no `[solution]`.
pub fn read_back_as(puzzle: &Puzzle, listed: &PuzzleKind, budget: &Budget) -> Result<Puzzle, Refusal> {
    let text = write::draft_file(Notation { puzzle, names: &Names::new(puzzle) }, listed);
    match resolve::load(&text, budget) {
        Ok(resolved) => {
            let mut read = Arc::unwrap_or_clone(resolved.puzzle);
            // A file does not name an author's phrase book.
            read.wording.language = puzzle.wording.language.clone();
            Ok(read)
        }
        Err(Failure::Aborted(abort)) => Err(abort.into()),
        Err(Failure::Invalid(errors)) => {
            let first = errors.into_iter().next().expect("an invalid file has an error");
            Err(Obstacle::ThemeDoesNotSuit { first_error: first.message }.into())
        }
    }
}
