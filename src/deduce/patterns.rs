//! The moves that come from the board's own shape, or from two clues at once.

use super::board::Finder;
use super::frame::Node;
use super::reading::CluePart;
use crate::base::mask::Mask;
use crate::compile::Table;

/// A line with one open cell has its yes there.
pub fn last_cell(finder: &mut Finder, who: Node, category: usize) {
    let line = finder.board.wide_line(finder.frame, who, category);
    if line.is_empty() {
        finder.impossible();
    } else if line.is_single() {
        finder.mark(who, finder.frame.bands[category].start + line.first(), true);
    }
}

/// A shared item has as many holders as it may have, or only as many candidates as it needs, among one category's people.
pub fn quota(finder: &mut Finder, item: Node, category: usize) {
    let (frame, board, times) = (finder.frame, finder.board, finder.frame.times(item));
    let candidates = || frame.nodes_of(category).filter(|&who| board.may(who, item));
    let (possible, holders) = (candidates().count(), candidates().filter(|&who| board.does(who, item)).count());
    if possible < times.least || holders > times.most {
        finder.impossible();
    } else if possible == times.least || holders == times.most {
        candidates()
            .filter(|&who| !board.does(who, item))
            .for_each(|who| finder.mark(who, item, possible == times.least));
    }
}

/// Someone who has a shared item is none of the people who cannot have it.
pub fn carry(finder: &mut Finder, who: Node, item: Node) {
    let (frame, board) = (finder.frame, finder.board);
    for word in (0..frame.width).filter(|_| board.does(who, item)) {
        finder.rule_out(who, word, frame.definite[word] & !board.open(item, word) & !board.sure(who, word));
    }
}

/// Someone has one of a few items, so whatever goes with none of those is not theirs.
#[inline]
pub fn cross(finder: &mut Finder, who: Node, category: usize) {
    let (start, line) = (finder.frame.bands[category].start, finder.line(who, category));
    for word in 0..finder.frame.width {
        let reachable = line.members().fold(0, |reachable, index| reachable | finder.board.open(start + index, word));
        finder.rule_out(who, word, !reachable);
    }
}

/// Some people of one category, by index, use up as many items of another between them.
pub fn subset(finder: &mut Finder, [own, other]: [usize; 2], members: u64) {
    let start = finder.frame.bands[own].start;
    let used = members.members().fold(0, |used, index| used | finder.line(start + index, other));
    if used.len() < members.len() {
        finder.impossible();
    } else if used.len() == members.len() {
        (u64::below(finder.frame.people) & !members)
            .members()
            .for_each(|index| finder.confine(start + index, other, !used));
    }
}

/// The pairs and triples of one category's people that have no more items of another than they need.
pub fn tight_sets(finder: &Finder, [own, other]: [usize; 2], sets: &mut Vec<u64>) {
    let start = finder.frame.bands[own].start;
    let line = |index: usize| finder.line(start + index, other);
    let open = u64::of((0..finder.frame.people).filter(|&index| !line(index).is_single()));
    let mut firsts = u64::of(open.members().filter(|&index| line(index).len() <= 3));
    while open.len() > 2 && firsts != 0 {
        let first = firsts.first();
        firsts &= firsts - 1;
        for second in firsts.members() {
            let (pair, used) = (u64::of([first, second]), line(first) | line(second));
            if used.len() == 2 {
                sets.push(pair);
            } else if used.len() == 3 && open.len() > 3 {
                let thirds = (firsts & !u64::below(second + 1)).members().filter(|&third| line(third).is_within(used));
                sets.extend(thirds.map(|third| pair | u64::bit(third)));
            }
        }
    }
}

/// One end of a relation within one ordinary category: the person at that end, the other person, and which side it is.
pub fn end_of<'a>(finder: &Finder, part: &'a CluePart, side: usize) -> Option<(Node, Node, usize, &'a Table)> {
    match part {
        CluePart::Pair(places @ [(_, category), (_, other)], table, _)
            if category == other && finder.frame.bands[*category].is_ordinary =>
        {
            Some((places[side].0, places[1 - side].0, *category, table))
        }
        _ => None,
    }
}

/// Two relations that meet in one person, read together: both of the others have to fit around them.
pub fn two_clues(finder: &mut Finder, [(first, first_side), (second, second_side)]: [(&CluePart, usize); 2]) {
    let Some(((shared, a, category, to_a), (also, b, other, to_b))) =
        end_of(finder, first, first_side).zip(end_of(finder, second, second_side))
    else {
        return;
    };
    if category != other || !finder.board.does(shared, also) {
        return;
    }
    let (line_a, line_b, same) = (finder.line(a, category), finder.line(b, category), finder.board.mark(a, b));
    let (mut fits, mut can_meet, mut can_differ) = ([0; 3], false, false);
    for value in finder.line(shared, category).members() {
        let (x, y) = (to_a.row(first_side, value) & line_a, to_b.row(second_side, value) & line_b);
        let apart_from = |own: u64, other: u64| if other.is_single() { own & !other } else { own };
        let (x, y) = match same {
            Some(true) => (x & y, x & y),
            Some(false) => (apart_from(x, y), apart_from(y, x)),
            None => (x, y),
        };
        if x != 0 && y != 0 {
            fits = [fits[0] | u64::bit(value), fits[1] | x, fits[2] | y];
            can_meet |= x.meets(y);
            can_differ |= !(x | y).is_single();
        }
    }
    if fits[0] == 0 {
        return finder.impossible();
    }
    [shared, a, b].into_iter().zip(fits).for_each(|(who, allowed)| finder.confine(who, category, allowed));
    if can_meet != can_differ && same.is_none() {
        finder.mark(a, b, can_meet);
    }
}
