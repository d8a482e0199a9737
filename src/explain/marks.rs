//! A mark on the board in the model's terms, so that its reader need not know how a board is laid out.

use crate::deduce::{Fact, Frame};
use crate::model::{Attribute, Category, LogicGrid, Person, Spot, Statement};

/// A yes or a no in one cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellMark {
    /// Something that exactly one person has.
    pub who: Attribute,
    pub item: Attribute,
    pub holds: bool,
}

impl CellMark {
    pub(super) fn from_fact(frame: &Frame, fact: Fact) -> Self {
        CellMark { who: frame.attribute(fact.who), item: frame.attribute(fact.item), holds: fact.holds }
    }

    pub(super) fn to_fact(self, frame: &Frame) -> Fact {
        Fact { who: frame.node(self.who), item: frame.node(self.item), holds: self.holds }
    }

    /// Whether making this mark shows another, in its own cell or by crossing out one in its lines.
    pub fn shows(self, grid: &LogicGrid, other: CellMark) -> bool {
        let ends = |mark: CellMark| [[mark.who, mark.item], [mark.item, mark.who]];
        if ends(self).contains(&[other.who, other.item]) {
            return self.holds == other.holds;
        }
        let share_a_line = |[who, item]: [Attribute; 2]| {
            let is_in_line =
                |&[other_who, other_item]: &[Attribute; 2]| other_who == who && other_item.axis == item.axis;
            grid.is_definite(who) && ends(other).iter().any(is_in_line)
        };
        self.holds && !other.holds && ends(self).into_iter().any(share_a_line)
    }

    pub fn to_statement(self, grid: &LogicGrid) -> Statement {
        let CellMark { who, item, holds } = self;
        if grid.is_role_denial(item) {
            // Clues speak of a role only by its holder.
            return CellMark { who, item: item.axis.at(Category::HOLDER), holds: !holds }.to_statement(grid);
        }
        let positive = match (who.item(), item.item()) {
            (Some(who), Some(item)) => Statement::Same(Person::Item(who), grid.holder(item)),
            (None, Some(item)) => Statement::At(grid.holder(item), Spot::Position(who.index)),
            (Some(who), None) => Statement::At(grid.holder(who), Spot::Position(item.index)),
            (None, None) => unreachable!("no cell has a position on both of its sides"),
        };
        if holds { positive } else { positive.negated() }
    }
}
