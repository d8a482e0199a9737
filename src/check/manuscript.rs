//! The file under review, and what it would be after an edit.

use super::layout_ties::{LayoutChange, LayoutTies};
use super::speakers::Speakers;
use crate::model::{Clue, ClueId, Puzzle, PuzzleKind, Statement};
use crate::resolve::Resolved;

/// An edit to the list of clues.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// In file order.
    pub deleted: Vec<ClueId>,
    /// None of these may change the layout.
    pub added: Vec<Statement>,
}

impl Revision {
    pub fn deleting(deleted: &[ClueId]) -> Self {
        Revision { deleted: deleted.to_vec(), added: Vec::new() }
    }

    /// How many additions and deletions it makes.
    pub fn size(&self) -> usize {
        self.deleted.len() + self.added.len()
    }
}

/// Lists of clues are in file order, both those that it takes and those that it gives.
pub struct Manuscript<'p> {
    pub resolved: &'p Resolved,
    pub puzzle: &'p Puzzle,
    /// The clues that constrain something.
    pub clues: Vec<ClueId>,
    pub ties: LayoutTies,
    pub speakers: Speakers,
}

impl<'p> Manuscript<'p> {
    pub fn new(resolved: &'p Resolved) -> Self {
        let puzzle = &*resolved.puzzle;
        let clues = puzzle.constraining();
        Manuscript { resolved, puzzle, clues, ties: LayoutTies::new(puzzle), speakers: Speakers::new(resolved) }
    }

    /// All the clues but these.
    pub fn all_but(&self, left_out: &[ClueId]) -> Vec<ClueId> {
        self.clues.iter().copied().filter(|clue| left_out.binary_search(clue).is_err()).collect()
    }

    /// Whether a file with only these clues has the same layout, and leaves each speaker something to say.
    pub fn is_intact_with(&self, kept: &[ClueId]) -> bool {
        self.ties.change(kept).is_none() && self.speakers.silenced(kept).is_empty()
    }

    /// The puzzle that the file gives when only the `kept` clues stay, and others are added after them.
    pub fn edited(&self, kept: &[ClueId], added: &[Statement]) -> Puzzle {
        let statements = kept.iter().filter_map(|&clue| self.puzzle.clues[clue].statement.as_ref()).chain(added);
        let clues = statements.map(|statement| Clue { statement: Some(statement.clone()), ..Clue::default() });
        let mut puzzle = Puzzle { clues: clues.collect(), ..self.puzzle.clone() };
        if let (Some(change), PuzzleKind::Grid(grid)) = (self.ties.change(kept), &mut puzzle.kind) {
            change.apply_to(grid);
        }
        puzzle
    }

    /// The puzzle that the file gives when some clues are reworded, which leaves its layout as it is.
    pub fn reworded(&self, revision: &Revision) -> Puzzle {
        let edited = self.edited(&self.all_but(&revision.deleted), &revision.added);
        Puzzle { kind: self.puzzle.kind.clone(), ..edited }
    }

    /// Whether a file with only these clues is refused for want of a layout.
    pub fn needs_row_with(&self, kept: &[ClueId]) -> bool {
        self.ties.change(kept) == Some(LayoutChange::NeedsRow)
    }
}
