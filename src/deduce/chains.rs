//! Chains of order: if Ann is before Bob and Bob is before Cy, then Ann is not Cy, and must leave room for both.

use super::board::Board;
use super::clue_parts::ClueParts;
use super::finding::Finder;
use super::frame::{BoardLine, Heading, Node};
use super::part_set::PartId;
use crate::base::mask::Mask;

/// Relations of order that lead away from one person. It may branch.
#[derive(Clone, Debug)]
pub struct Chain {
    /// The person, and the band in which the order lies.
    pub start: BoardLine,
    pub heading: Heading,
    /// Each leads on from the start, or from someone to whom an earlier one leads.
    pub links: Vec<PartId>,
}

/// The people of a relation of order: the one that it leads from in this heading, and the one that it leads to.
fn ends(parts: &ClueParts, link: PartId, heading: Heading) -> Option<[Node; 2]> {
    let relation = parts.relation(link);
    let [a, b] = relation.people();
    Some(if relation.shape(&parts.frame).heading? == heading { [a, b] } else { [b, a] })
}

impl Chain {
    /// The people who are beyond the start, as far as a board shows that the links join up.
    pub fn people_beyond(&self, parts: &ClueParts, board: &Board) -> Vec<Node> {
        let mut beyond: Vec<Node> = Vec::new();
        for [from, to] in self.links.iter().filter_map(|&link| ends(parts, link, self.heading)) {
            if board.does(self.start.who, from) || beyond.iter().any(|&reached| board.does(reached, from)) {
                beyond.push(to);
            }
        }
        beyond
    }

    /// The start is none of the people beyond it. Those of them who are told apart by the items of some band each need
    /// a place of their own.
    pub fn find(&self, finder: &mut Finder, parts: &ClueParts) {
        let frame = finder.frame;
        let board = finder.board;
        let beyond = self.people_beyond(parts, board);
        if beyond.iter().any(|&other| board.does(self.start.who, other)) {
            return finder.impossible();
        }
        for &other in &beyond {
            finder.deny(self.start.who, other);
        }
        for everyone in frame.ordinary_bands() {
            let mut people = 0_u64;
            let mut places = 0_u64;
            for &who in &beyond {
                let known_as = board.held(frame, BoardLine { who, band: everyone });
                if known_as != 0 {
                    people |= known_as;
                    places |= finder.choices(BoardLine { who, band: self.start.band });
                }
            }
            if people.len() > 1 {
                let room = |place: usize| (places & frame.beyond(self.start.band, place, self.heading)).len();
                let with_room = finder.choices(self.start).members().filter(|&place| room(place) >= people.len());
                finder.confine(self.start, u64::of(with_room));
            }
        }
    }
}

/// A relation of order, as a way from one person to another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    from: BoardLine,
    to: Node,
    link: PartId,
}

/// For each person and each heading, the chain that reaches everyone that it can, if it has more than one link.
pub fn candidates(parts: &ClueParts, board: &Board, relations: &[PartId]) -> Vec<Chain> {
    let mut chains = Vec::new();
    for heading in [Heading::Up, Heading::Down] {
        let way = |&link: &PartId| {
            let [from, to] = ends(parts, link, heading)?.map(|who| board.first_known(&parts.frame, who));
            Some(Way { from: BoardLine { who: from, band: parts.relation(link).lines[0].band }, to, link })
        };
        let mut ways: Vec<Way> = relations.iter().filter_map(way).collect();
        ways.sort_unstable();
        for from_one_person in ways.chunk_by(|a, b| a.from == b.from) {
            let first = from_one_person[0];
            let links = links_from(&ways, first.from);
            if let (true, Some([who, _])) = (links.len() > 1, ends(parts, first.link, heading)) {
                chains.push(Chain { start: BoardLine { who, band: first.from.band }, heading, links });
            }
        }
    }
    chains
}

/// One link for each person who can be reached, the nearest first. The ways must be sorted.
fn links_from(ways: &[Way], start: BoardLine) -> Vec<PartId> {
    let mut taken: Vec<Way> = Vec::new();
    let mut from = Some(start);
    let mut next = 0;
    while let Some(line) = from {
        let onward = &ways[ways.partition_point(|way| way.from < line)..];
        for way in onward.iter().take_while(|way| way.from == line) {
            if taken.iter().all(|earlier| earlier.to != way.to) {
                taken.push(*way);
            }
        }
        from = taken.get(next).map(|way| BoardLine { who: way.to, band: start.band });
        next += 1;
    }
    taken.into_iter().map(|way| way.link).collect()
}
