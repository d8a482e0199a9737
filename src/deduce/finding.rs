//! What a rule reports of a board. Rules only look: marking what they find is a separate act.

use super::board::{Board, Fact};
use super::frame::{BoardLine, Frame, Node};
use super::stop::Contradiction;
use crate::base::mask::Mask;

/// Something that a rule sees on a board, and that the board does not show yet.
#[derive(Clone, Copy, Debug)]
pub enum Finding {
    /// The person has the item.
    Yes { who: Node, item: Node },
    /// The person has none of these items, which lie in one word of a row.
    No { who: Node, word: usize, items: u64 },
    /// The board cannot be completed.
    Impossible,
}

impl Finding {
    /// Marks the finding on a board. If the board forbids it, the board is left as it was.
    #[inline]
    pub fn mark_on(self, frame: &Frame, board: &mut Board) -> Result<(), Contradiction> {
        match self {
            Finding::Yes { who, item } => {
                if !board.may(who, item) {
                    return Err(Contradiction);
                }
                board.join(frame, who, item);
            }
            Finding::No { who, word, items } => {
                if items.meets(board.sure(who, word)) {
                    return Err(Contradiction);
                }
                board.exclude(frame, who, word, items);
            }
            Finding::Impossible => return Err(Contradiction),
        }
        Ok(())
    }

    /// What it says, cell by cell.
    pub fn facts(self) -> impl Iterator<Item = Fact> {
        let (who, word, items, holds) = match self {
            Finding::Yes { who, item } => (who, item / 64, u64::bit(item % 64), true),
            Finding::No { who, word, items } => (who, word, items, false),
            Finding::Impossible => (0, 0, 0, false),
        };
        items.members().map(move |bit| Fact { who, item: 64 * word + bit, holds })
    }
}

/// The board that a rule looks at, and where it puts what it finds. Whatever the board already shows is left out.
pub struct Finder<'a> {
    pub frame: &'a Frame,
    pub board: &'a Board,
    pub findings: &'a mut Vec<Finding>,
    /// How many mentions of unknowns have been looked at in trying cases, which is all that is slow in a rule.
    pub toil: usize,
}

impl Finder<'_> {
    /// The items of a line that are not crossed out. Its band must fit one word.
    #[inline]
    pub fn choices(&self, line: BoardLine) -> u64 {
        self.board.choices(self.frame, line)
    }

    /// Finds that someone has an item.
    #[inline]
    pub fn confirm(&mut self, who: Node, item: Node) {
        if !self.board.does(who, item) {
            self.findings.push(Finding::Yes { who, item });
        }
    }

    /// Finds that someone does not have an item.
    #[inline]
    pub fn deny(&mut self, who: Node, item: Node) {
        self.rule_out(who, item / 64, u64::bit(item % 64));
    }

    #[inline]
    pub fn conclude(&mut self, fact: Fact) {
        if fact.holds { self.confirm(fact.who, fact.item) } else { self.deny(fact.who, fact.item) }
    }

    /// Finds that someone has none of some items in one word of their row.
    #[inline]
    pub fn rule_out(&mut self, who: Node, word: usize, items: u64) {
        let items = items & self.board.open(who, word);
        if items != 0 {
            self.findings.push(Finding::No { who, word, items });
        }
    }

    /// Finds that a line has its yes at one of these places in its band, which must fit one word.
    #[inline(always)]
    pub fn confine(&mut self, line: BoardLine, allowed: u64) {
        let band = self.frame.band(line.band);
        self.rule_out(line.who, band.word, band.bits & !(allowed << (band.start % 64)));
    }

    /// Finds that the board cannot be completed.
    pub fn impossible(&mut self) {
        self.findings.push(Finding::Impossible);
    }
}
