//! The bookkeeping that a change to one row of the board may call for.

use super::cells::is_role_denial;
use super::desk::Desk;
use super::ground::Ground;
use crate::deduce::{BandId, Board, BoardLine, Cause, Fact, Node, Surface};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    /// Last cells and head counts.
    Leftovers,
    CarryYeses,
    /// Carrying the crosses that a player would think of first.
    CarryCrosses,
    CarryOtherCrosses,
}

impl Chore {
    pub const ALL: [Chore; 4] = [Chore::Leftovers, Chore::CarryYeses, Chore::CarryCrosses, Chore::CarryOtherCrosses];

    /// Adds the grounds of this kind that could find something in or from a row. With `marks_only`, those that could
    /// find only notes are left out.
    pub fn add_grounds(self, desk: &Desk, board: &Board, row: Node, marks_only: bool, grounds: &mut Vec<Ground>) {
        let frame = desk.frame();
        let is_of_use = |line: BoardLine| !marks_only || desk.surface.has_line(frame, line);
        if is_role_denial(frame, row) || frame.times(row).most == 0 {
            return;
        }
        match (self, frame.is_definite(row)) {
            (Chore::Leftovers, true) => {
                let has_lines = frame.in_view == Surface::Staircase || frame.band_of(row) == frame.anchor;
                for band in frame.band_ids().filter(|&band| has_lines || band == frame.anchor) {
                    let line = BoardLine { who: row, band };
                    if board.is_down_to_last_cell(frame, line) && is_of_use(line) {
                        grounds.push(Ground::Rule(Cause::LastCell(line)));
                    }
                }
            }
            (Chore::Leftovers, false) => {
                let surface = if marks_only { desk.surface } else { frame.in_view };
                let bands = frame.ordinary_bands().filter(|&band| surface.is_side(frame, band));
                grounds.extend(bands.map(|everyone| Ground::Rule(Cause::HeadCount { item: row, everyone })));
            }
            (Chore::CarryOtherCrosses, false) => {
                let holders = frame.definite_nodes().filter(|&who| board.does(who, row) && !is_role_denial(frame, who));
                grounds.extend(holders.map(|who| Ground::Rule(Cause::Transitivity { who, item: row })));
            }
            (_, false) => {}
            (_, true) => {
                let is_other_name = |&to: &Node| to != row && frame.is_definite(to) && !is_role_denial(frame, to);
                for to in board.known_of(row).filter(is_other_name).filter(|&to| board.knows_more_of(row, to, board)) {
                    self.for_each_band_to_carry(desk, board, row, to, |band| {
                        if is_of_use(BoardLine { who: to, band }) {
                            grounds.push(Ground::Carry { from: BoardLine { who: row, band }, to });
                        }
                    });
                }
            }
        }
    }

    /// Visits the bands in which one row has marks of this chore's kind that another row of the same person lacks.
    fn for_each_band_to_carry(self, desk: &Desk, board: &Board, from: Node, to: Node, mut visit: impl FnMut(BandId)) {
        let frame = desk.frame();
        if self == Chore::CarryYeses {
            let yeses = board.known_of(from).filter(|&item| !board.does(to, item));
            return yeses.for_each(|item| visit(frame.band_of(item)));
        }
        // Crosses come to mind if they lie side by side: on a table, that is where a clue says that the two are one.
        let are_first = self == Chore::CarryCrosses;
        let is_table = desk.surface == Surface::Table;
        if is_table && desk.is_mark(Fact::yes(from, to)) == are_first {
            return;
        }
        for band in frame.band_ids() {
            let target = BoardLine { who: to, band };
            if board.open_but_crossed_for(frame, target, from, board).next().is_some()
                && board.yes_in(frame, BoardLine { who: from, band }).is_none()
                && (is_table || Surface::Table.has_line(frame, target) == are_first)
            {
                visit(band);
            }
        }
    }
}
