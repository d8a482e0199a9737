//! Who wrote each fact on a board.

use super::cells::{CellKey, both_ways, cell_of};
use crate::deduce::{BoardLine, Fact, Frame};
use rustc_hash::FxHashMap;

/// A fact that was written, and the number of its writer.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub writer: usize,
    pub fact: Fact,
}

#[derive(Clone, Default)]
pub struct Ledger {
    by_cell: FxHashMap<CellKey, Entry>,
    yes_by_line: FxHashMap<BoardLine, Entry>,
}

impl Ledger {
    pub fn enter(&mut self, frame: &Frame, writer: usize, facts: &[Fact]) {
        for &fact in facts {
            let entry = Entry { writer, fact };
            self.by_cell.entry(cell_of(fact)).or_insert(entry);
            for yes in both_ways(frame, fact).filter(|fact| fact.holds) {
                self.yes_by_line.entry(yes.line(frame)).or_insert(entry);
            }
        }
    }

    /// The entry that has this very fact.
    pub fn written(&self, fact: Fact) -> Option<Entry> {
        self.by_cell.get(&cell_of(fact)).copied().filter(|entry| entry.fact.holds == fact.holds)
    }

    /// For a cross, the first yes in either of its lines.
    pub fn implying(&self, frame: &Frame, cross: Fact) -> Option<Entry> {
        let yeses = both_ways(frame, cross).filter_map(|cross| self.yes_by_line.get(&cross.line(frame)).copied());
        yeses.filter(|yes| !cross.holds && cell_of(yes.fact) != cell_of(cross)).min_by_key(|yes| yes.writer)
    }

    /// What a writer can rest a fact on. A yes is better than a cross of its own, since a yes is seldom wasted.
    pub fn source(&self, frame: &Frame, fact: Fact, reader: usize) -> Option<Entry> {
        let is_earlier = |entry: &Entry| entry.writer < reader;
        self.implying(frame, fact).filter(is_earlier).or_else(|| self.written(fact).filter(is_earlier))
    }
}
