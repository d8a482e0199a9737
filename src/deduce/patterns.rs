//! The rules that come from the board's own shape, or from two clues at once.

use super::board::{Board, Fact};
use super::clue_parts::ClueParts;
use super::finding::Finder;
use super::frame::{BandId, BoardLine, Frame, Node};
use super::part_set::PartId;
use crate::base::mask::Mask;

/// A line with one open cell has its yes there.
pub fn last_cell(finder: &mut Finder, line: BoardLine) {
    let mut open = finder.board.open_items(finder.frame, line);
    match (open.next(), open.next()) {
        (None, _) => finder.impossible(),
        (Some(item), None) => finder.confirm(line.who, item),
        (Some(_), Some(_)) => {}
    }
}

/// Counts heads for a shared item, naming everyone by one band. If it has only as many candidates as it needs, they all
/// have it. If it has as many holders as it may, no one else does.
pub fn head_count(finder: &mut Finder, item: Node, everyone: BandId) {
    let frame = finder.frame;
    let board = finder.board;
    let times = frame.times(item);
    let candidates = || frame.nodes_of(everyone).filter(|&who| board.may(who, item));
    let possible = candidates().count();
    let holders = candidates().filter(|&who| board.does(who, item)).count();
    let needs_them_all = possible == times.least;
    if possible < times.least || holders > times.most {
        finder.impossible();
    } else if needs_them_all || holders == times.most {
        for who in candidates().filter(|&who| !board.does(who, item)) {
            finder.conclude(Fact { who, item, holds: needs_them_all });
        }
    }
}

/// Someone who has a shared item is none of the people who cannot have it.
pub fn transitivity(finder: &mut Finder, who: Node, item: Node) {
    let board = finder.board;
    if !board.does(who, item) {
        return;
    }
    for word in 0..finder.frame.width {
        let cannot_have_it = finder.frame.definite[word] & !board.open(item, word);
        finder.rule_out(who, word, cannot_have_it & !board.sure(who, word));
    }
}

/// Someone has one of the items left in a line, so whatever goes with none of those is not theirs.
#[inline]
pub fn cross_elimination(finder: &mut Finder, line: BoardLine) {
    let band = finder.frame.band(line.band);
    let choices = finder.choices(line);
    for word in 0..finder.frame.width {
        let open_to_some = choices.members().fold(0, |open, index| open | finder.board.open(band.node(index), word));
        finder.rule_out(line.who, word, !open_to_some);
    }
}

/// A few people, and the items of one band that are open to them. Both bands are ordinary.
#[derive(Clone, Copy, Debug)]
pub struct Subset {
    /// The band that the people are named by.
    pub everyone: BandId,
    /// The people, by their places in that band.
    pub members: u64,
    pub items: BandId,
}

impl Subset {
    pub fn people(self, frame: &Frame) -> impl Iterator<Item = Node> {
        let everyone = frame.band(self.everyone);
        self.members.members().map(|index| everyone.node(index))
    }

    /// The items that are open to at least one of the people, by their places in their band.
    pub fn choices(self, frame: &Frame, board: &Board) -> u64 {
        self.people(frame).fold(0, |choices, who| choices | board.choices(frame, BoardLine { who, band: self.items }))
    }
}

/// People who have only as many items between them as they need use those up, so no one else has any of them.
pub fn subset(finder: &mut Finder, subset: Subset) {
    let frame = finder.frame;
    let choices = subset.choices(frame, finder.board);
    if choices.len() < subset.members.len() {
        finder.impossible();
    } else if choices.len() == subset.members.len() {
        let others = Subset { members: u64::below(frame.people) & !subset.members, ..subset };
        for who in others.people(frame) {
            finder.confine(BoardLine { who, band: subset.items }, !choices);
        }
    }
}

/// One side of a clue part that is a relation within an ordinary band.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RelationEnd {
    pub part: PartId,
    /// A side of the relation's table.
    pub side: usize,
}

/// Two relations that meet in one person, the *hub*, read together. Wherever the hub is, the people at both of the far
/// ends have to fit around them.
pub fn two_clues(finder: &mut Finder, parts: &ClueParts, ends: [RelationEnd; 2]) {
    let relations = ends.map(|end| parts.relation(end.part));
    let [hub, other_hub] = [0, 1].map(|which| relations[which].lines[ends[which].side]);
    if hub.band != other_hub.band || !finder.board.does(hub.who, other_hub.who) {
        return;
    }
    let [a, b] = [0, 1].map(|which| relations[which].lines[1 - ends[which].side]);
    let far_choices = [finder.choices(a), finder.choices(b)];
    let are_one_person = finder.board.mark(a.who, b.who);

    let mut fitting = HubFit::default();
    for hub_item in finder.choices(hub).members() {
        let related = [0, 1].map(|which| relations[which].table.row(ends[which].side, hub_item) & far_choices[which]);
        fitting.add(hub_item, related, are_one_person);
    }
    if fitting.hub == 0 {
        return finder.impossible();
    }
    finder.confine(hub, fitting.hub);
    finder.confine(a, fitting.far_ends[0]);
    finder.confine(b, fitting.far_ends[1]);
    if are_one_person.is_none() && fitting.can_be_one_person != fitting.can_be_two_people {
        finder.conclude(Fact { who: a.who, item: b.who, holds: fitting.can_be_one_person });
    }
}

/// What is possible in at least one of the ways in which two relations can both hold.
#[derive(Default)]
struct HubFit {
    /// The items that the hub can have.
    hub: u64,
    /// The items that the person at each far end can have.
    far_ends: [u64; 2],
    can_be_one_person: bool,
    can_be_two_people: bool,
}

impl HubFit {
    /// Adds the ways in which the hub has one item, given the choices that this leaves to each far end.
    #[inline]
    fn add(&mut self, hub_item: usize, [a, b]: [u64; 2], are_one_person: Option<bool>) {
        let apart_from = |own: u64, other: u64| if other.is_single() { own & !other } else { own };
        let [a, b] = match are_one_person {
            Some(true) => [a & b, a & b],
            Some(false) => [apart_from(a, b), apart_from(b, a)],
            None => [a, b],
        };
        if a != 0 && b != 0 {
            self.hub |= u64::bit(hub_item);
            self.far_ends[0] |= a;
            self.far_ends[1] |= b;
            self.can_be_one_person |= a.meets(b);
            self.can_be_two_people |= !(a | b).is_single();
        }
    }
}
