//! The bookkeeping that a change to one row of the board may call for.

use super::cells::is_role_denial;
use super::desk::Desk;
use super::ground::Ground;
use crate::deduce::{Board, BoardLine, Cause, Fact, Node, Surface};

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

    /// The grounds of this kind that could find something in or from a row. With `marks_only`, those that could find
    /// only notes are left out.
    pub fn grounds(self, desk: &Desk, board: &Board, row: Node, marks_only: bool) -> Vec<Ground> {
        let frame = desk.frame();
        let is_of_use = |line: BoardLine| !marks_only || desk.surface.has_line(frame, line);
        let lines_of = |who: Node| frame.band_ids().map(move |band| BoardLine { who, band });
        if is_role_denial(frame, row) || frame.times(row).most == 0 {
            return Vec::new();
        }
        match (self, frame.is_definite(row)) {
            (Chore::Leftovers, true) => {
                let is_easy =
                    |line: BoardLine| frame.in_view == Surface::Staircase || frame.in_view.has_line(frame, line);
                let lines = lines_of(row).filter(|&line| is_of_use(line) && is_easy(line));
                let lines = lines.filter(|&line| board.is_down_to_last_cell(frame, line));
                lines.map(|line| Ground::Rule(Cause::LastCell(line))).collect()
            }
            (Chore::Leftovers, false) => {
                let surface = if marks_only { desk.surface } else { frame.in_view };
                let bands = frame.ordinary_bands().filter(|&band| surface.is_side(frame, band));
                bands.map(|everyone| Ground::Rule(Cause::HeadCount { item: row, everyone })).collect()
            }
            (Chore::CarryOtherCrosses, false) => {
                let holders = frame.definite_nodes().filter(|&who| board.does(who, row) && !is_role_denial(frame, who));
                holders.map(|who| Ground::Rule(Cause::Transitivity { who, item: row })).collect()
            }
            (_, false) => Vec::new(),
            (_, true) => {
                let mut grounds = Vec::new();
                let is_other_name = |&to: &Node| to != row && frame.is_definite(to) && !is_role_denial(frame, to);
                for to in board.known_of(row).filter(is_other_name) {
                    for target in lines_of(to).filter(|&target| is_of_use(target)) {
                        let from = BoardLine { who: row, band: target.band };
                        if carrying(desk, board, from, target) == Some(self) {
                            grounds.push(Ground::Carry { from, to });
                        }
                    }
                }
                grounds
            }
        }
    }
}

/// The chore of carrying one line to another of the same person, if it has anything that the other lacks.
fn carrying(desk: &Desk, board: &Board, from: BoardLine, target: BoardLine) -> Option<Chore> {
    let frame = desk.frame();
    if let Some(item) = board.yes_in(frame, from) {
        return (!board.does(target.who, item)).then_some(Chore::CarryYeses);
    }
    board.open_but_crossed_for(frame, target, from.who, board).next()?;
    let comes_to_mind = match desk.surface {
        // A clue says that the two are one, and their crosses lie side by side.
        Surface::Table => !desk.is_mark(Fact::yes(from.who, target.who)),
        Surface::Staircase => Surface::Table.has_line(frame, target),
    };
    Some(if comes_to_mind { Chore::CarryCrosses } else { Chore::CarryOtherCrosses })
}
