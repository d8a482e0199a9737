//! A board, with a record of where on it something new could be found.

use super::cells::write_new;
use super::chores::Chore;
use super::desk::Desk;
use super::ground::is_plain;
use crate::deduce::{Board, Fact, Node, PartsInPlay, add_to_row, nodes_in};

#[derive(Clone)]
pub struct WorkingPaper {
    pub board: Board,
    /// How many of the desk's rules have had their plain parts marked.
    pub rules_stated: usize,
    /// The other parts. One is unread if it could give a mark.
    pub for_marks: PartsInPlay,
    /// The same parts. Here one is unread if it could give a mark or a note.
    pub for_notes: PartsInPlay,
    /// For each chore, the rows that have changed since it was last done for them.
    changed: [Vec<u64>; Chore::ALL.len()],
}

impl WorkingPaper {
    pub fn new(desk: &Desk) -> Self {
        let mut in_play = PartsInPlay::default();
        for id in desk.rules.iter().flat_map(|&rule| desk.parts.parts_of(rule)) {
            if !is_plain(desk.parts.part(id)) {
                in_play.insert(id, desk.parts.part(id));
            }
        }
        let mut paper = WorkingPaper {
            board: desk.start.clone(),
            rules_stated: 0,
            for_marks: in_play.clone(),
            for_notes: in_play,
            changed: Chore::ALL.map(|_| vec![0; desk.frame().width]),
        };
        paper.note_changes(desk);
        paper
    }

    /// Writes those of some facts that are new, and drops the others.
    pub fn write(&mut self, desk: &Desk, facts: &mut Vec<Fact>) {
        write_new(desk.frame(), &mut self.board, facts);
        self.note_changes(desk);
    }

    fn note_changes(&mut self, desk: &Desk) {
        for word in 0..desk.frame().width {
            while let Some(row) = self.board.take_touched(word) {
                self.for_marks.wake(desk.parts.readers(row));
                self.for_notes.wake(desk.parts.readers(row));
                for rows in &mut self.changed {
                    add_to_row(rows, row);
                }
            }
        }
    }

    pub fn changed_rows(&self, chore: Chore) -> impl Iterator<Item = Node> {
        nodes_in(&self.changed[chore as usize])
    }

    pub fn note_done(&mut self, chore: Chore, row: Node) {
        self.changed[chore as usize][row / 64] &= !(1 << (row % 64));
    }
}
