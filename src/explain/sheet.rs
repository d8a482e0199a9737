//! The board as it fills, read off by position or by name.

use super::Step;
use crate::base::mask::Mask;

use crate::deduce::{Board, Fact, Frame};
use crate::model::{Attribute, Puzzle};

pub struct Sheet {
    frame: Frame,
    board: Board,
    categories: usize,
}

impl Sheet {
    /// `None` if the puzzle has no board.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let frame = match &puzzle.kind {
            crate::model::PuzzleKind::Grid(grid) => Frame::new(grid)?,
            crate::model::PuzzleKind::Guess(_) => return None,
        };
        Some(Sheet { board: Board::new(&frame), frame, categories: puzzle.categories().len() })
    }

    pub fn mark(&mut self, step: &Step) {
        for &super::CellMark { who, item, holds } in &step.marks {
            let fact = Fact { who: self.frame.node(who), item: self.frame.node(item), holds };
            if self.board.mark(fact.who, fact.item).is_none() {
                self.board.record(&self.frame, fact);
            }
        }
    }

    /// Whether the two items are known to go together.
    pub fn joins(&self, who: Attribute, item: Attribute) -> bool {
        self.board.does(self.frame.node(who), self.frame.node(item))
    }

    /// For each category, and each row, the indices of the items still open.
    pub fn open_items(&self) -> Vec<Vec<Vec<usize>>> {
        let column = |category| {
            self.frame
                .nodes_of(self.frame.anchor)
                .map(move |who| self.board.wide_line(&self.frame, who, category).members().collect())
        };
        (0..self.categories).map(|category| column(category).collect()).collect()
    }
}
