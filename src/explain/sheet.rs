//! The board as it fills, read off by position or by name.

use super::step::Step;
use super::walk::write;
use crate::base::mask::Mask;
use crate::deduce::{BandId, Board, BoardLine, Frame};
use crate::model::{Puzzle, PuzzleKind};

/// A board on which the steps of an explanation are marked one by one.
pub struct Sheet {
    frame: Frame,
    board: Board,
}

impl Sheet {
    /// `None` if the puzzle has no board.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let PuzzleKind::Grid(grid) = &puzzle.kind else { return None };
        let frame = Frame::new(grid)?;
        Some(Sheet { board: Board::new(&frame), frame })
    }

    pub fn mark(&mut self, step: &Step) {
        for mark in &step.marks {
            let fact = mark.to_fact(&self.frame);
            if self.board.mark(fact.who, fact.item).is_none() {
                write(&self.frame, &mut self.board, fact);
            }
        }
    }

    /// For each category, and each row, the indices of the items still open.
    pub fn open_items(&self) -> Vec<Vec<Vec<usize>>> {
        let categories = self.frame.bands().filter(|(_, band)| band.axis.category().is_some());
        categories.map(|(band, _)| self.open_items_by_row(band)).collect()
    }

    fn open_items_by_row(&self, band: BandId) -> Vec<Vec<usize>> {
        let rows = self.frame.nodes_of(self.frame.anchor);
        rows.map(|who| self.board.wide_choices(&self.frame, BoardLine { who, band }).members().collect()).collect()
    }
}
