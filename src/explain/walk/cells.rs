//! Facts as a player writes them.
//!
//! A role has one cell for each person, so a fact about its "no" is always put as one about its holder.

use crate::base::mask::Mask;
use crate::deduce::{Band, Board, BoardLine, Fact, Frame, Node};
use crate::model::Category;

/// Whether a node says only that someone does not have a role.
#[inline]
pub fn is_role_denial(frame: &Frame, node: Node) -> bool {
    let is_denial_in = |band: &Band| band.is_role && node == band.node(Category::NON_HOLDER);
    frame.has_roles && is_denial_in(frame.band(frame.band_of(node)))
}

/// A fact, and the same one from the side of its item if that is definite.
pub fn both_ways(frame: &Frame, fact: Fact) -> impl Iterator<Item = Fact> + use<> {
    let reversed = frame.is_definite(fact.item).then_some(Fact { who: fact.item, item: fact.who, holds: fact.holds });
    std::iter::once(fact).chain(reversed)
}

/// The same fact with no role's "no" in it; `None` if it cannot be put so.
#[inline]
pub fn without_denials(frame: &Frame, fact: Fact) -> Option<Fact> {
    if !frame.has_roles {
        return Some(fact);
    }
    let mut fact = fact;
    if is_role_denial(frame, fact.item) {
        fact = of_other_role_item(frame, fact);
    }
    if is_role_denial(frame, fact.who) {
        // Only with two people can a role's "no" stand for someone.
        fact = of_other_role_item(frame, both_ways(frame, fact).nth(1)?);
    }
    Some(fact)
}

/// For a fact whose item is one of a role's two, the same fact about the other.
fn of_other_role_item(frame: &Frame, fact: Fact) -> Fact {
    let band = frame.band(frame.band_of(fact.item));
    Fact { who: fact.who, item: band.other_of_two(fact.item), holds: !fact.holds }
}

/// What names a fact's cell, whichever way round the fact is put. A node fits 16 bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellKey(u32);

#[inline]
pub fn cell_of(fact: Fact) -> CellKey {
    CellKey((fact.who.min(fact.item) << 16 | fact.who.max(fact.item)) as u32)
}

pub fn is_same_fact(a: Fact, b: Fact) -> bool {
    a.holds == b.holds && cell_of(a) == cell_of(b)
}

/// A fact as one of a line's, if its cell lies in that line.
#[inline]
pub fn in_line(frame: &Frame, line: BoardLine, fact: Fact) -> Option<Fact> {
    let band = frame.band(line.band);
    if fact.who == line.who && band.has(fact.item) {
        return Some(fact);
    }
    let is_in_line_reversed = fact.item == line.who && band.has(fact.who) && frame.is_definite(fact.item);
    is_in_line_reversed.then_some(Fact { who: fact.item, item: fact.who, holds: fact.holds })
}

/// Whether writing one fact shows another.
pub fn implies(frame: &Frame, written: Fact, shown: Fact) -> bool {
    if cell_of(written) == cell_of(shown) {
        return written.holds == shown.holds;
    }
    let share_a_line = both_ways(frame, written).any(|yes| in_line(frame, yes.line(frame), shown).is_some());
    written.holds && !shown.holds && share_a_line
}

/// Writes a fact in its cell. A yes also crosses out the rest of its lines.
pub fn write(frame: &Frame, board: &mut Board, fact: Fact) {
    write_cell(frame, board, fact);
    if fact.holds {
        cross_out_rest(frame, board, fact.who, fact.item);
        if frame.is_definite(fact.item) {
            cross_out_rest(frame, board, fact.item, fact.who);
        }
    }
}

/// Crosses out the other cells in the line of someone's item.
fn cross_out_rest(frame: &Frame, board: &mut Board, who: Node, item: Node) {
    let band = frame.band(frame.band_of(item));
    if band.fits_one_word() && !frame.has_roles {
        return board.write_crosses(who, band.word, band.bits & !u64::bit(item % 64));
    }
    for other in frame.nodes_of(frame.band_of(item)) {
        if other != item && board.may(who, other) {
            write_cell(frame, board, Fact::no(who, other));
        }
    }
}

/// The rules see both items of a role, so the two are kept in step.
#[inline]
fn write_cell(frame: &Frame, board: &mut Board, fact: Fact) {
    board.write(frame, fact);
    if !frame.has_roles {
        return;
    }
    for fact in both_ways(frame, fact).filter(|fact| frame.band(frame.band_of(fact.item)).is_role) {
        board.write(frame, of_other_role_item(frame, fact));
    }
}

/// Writes those of some facts whose cells are still unmarked when their turn comes, and drops the others.
pub fn write_new(frame: &Frame, board: &mut Board, facts: &mut Vec<Fact>) {
    facts.retain(|&fact| {
        let is_new = board.mark(fact.who, fact.item).is_none();
        if is_new {
            write(frame, board, fact);
        }
        is_new
    });
}
