//! Fitting blocks of neighbors.
//!
//! A *block* is a few people whom clues tie together so tightly that they slide along a band as one, such as "Ann is
//! directly left of Bob". A *placement* gives each of them an item of that band. Two blocks may each have several
//! placements, and yet only a few in which they stay out of each other's way.

use super::board::{Board, Fact};
use super::clue_parts::ClueParts;
use super::finding::Finder;
use super::frame::{BandId, BoardLine, Node};
use super::part::RelatedLines;
use super::part_set::PartId;
use crate::base::mask::Mask;

/// What a block is made of.
#[derive(Clone, Debug)]
pub enum BlockPiece {
    /// Relations within one ordinary band, each of which meets an earlier one in some person.
    Tied(Vec<PartId>),
    /// One person, who needs a place too.
    Alone(BoardLine),
}

pub struct Block {
    pub band: BandId,
    /// The items by which the clues name its people. Some may be one person.
    pub people: Vec<Node>,
    /// One placement after another, each with a place in the band for each of `people`.
    places: Vec<u8>,
}

impl BlockPiece {
    pub fn parts(&self) -> &[PartId] {
        match self {
            BlockPiece::Tied(parts) => parts,
            BlockPiece::Alone(_) => &[],
        }
    }

    /// The line of each item by which it names someone, each once.
    pub fn lines(&self, parts: &ClueParts) -> Vec<BoardLine> {
        let BlockPiece::Alone(line) = self else {
            let mut lines = Vec::new();
            for line in self.parts().iter().flat_map(|&part| parts.relation(part).lines) {
                if !lines.contains(&line) {
                    lines.push(line);
                }
            }
            return lines;
        };
        vec![*line]
    }
}

impl Block {
    /// `None` if the board does not show that the relations hang together.
    pub fn new(parts: &ClueParts, board: &Board, piece: &BlockPiece) -> Option<Block> {
        let relations: Vec<&RelatedLines> = piece.parts().iter().map(|&part| parts.relation(part)).collect();
        let mut block = match piece {
            BlockPiece::Alone(line) => Block { band: line.band, people: vec![line.who], places: Vec::new() },
            BlockPiece::Tied(_) => {
                let band = relations.first()?.lines[0].band;
                Block { band, people: people_in_order(board, &relations)?, places: Vec::new() }
            }
        };
        block.places.reserve(2 * parts.frame.people * block.people.len());
        block.add_placements(parts, board, &relations, &mut Vec::with_capacity(block.people.len()));
        Some(block)
    }

    /// Adds each placement that starts with these places. It recurses once for each person, and a block is short.
    fn add_placements(&mut self, parts: &ClueParts, board: &Board, relations: &[&RelatedLines], start: &mut Vec<u8>) {
        let Some(&who) = self.people.get(start.len()) else { return self.places.extend_from_slice(start) };
        let mut choices = board.choices(&parts.frame, BoardLine { who, band: self.band });
        for (&earlier, &place) in self.people.iter().zip(start.iter()) {
            match board.mark(who, earlier) {
                Some(true) => choices &= u64::bit(place.into()),
                Some(false) => choices &= !u64::bit(place.into()),
                None => {}
            }
            for relation in relations {
                if relation.people() == [earlier, who] {
                    choices &= relation.table.row(0, place.into());
                } else if relation.people() == [who, earlier] {
                    choices &= relation.table.row(1, place.into());
                }
            }
        }
        for place in choices.members() {
            start.push(place as u8);
            self.add_placements(parts, board, relations, start);
            start.pop();
        }
    }

    pub fn placements(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        self.places.chunks_exact(self.people.len())
    }

    /// Keeps each of its people to the places that they have in some placements.
    fn confine_to<'a>(&self, finder: &mut Finder, placements: impl Iterator<Item = &'a [u8]>) {
        let mut used = [0_u64; MOST_PEOPLE];
        for placement in placements {
            for (used, &place) in used.iter_mut().zip(placement) {
                *used |= u64::bit(place.into());
            }
        }
        if used[0] == 0 {
            return finder.impossible();
        }
        for (&who, used) in self.people.iter().zip(used) {
            finder.confine(BoardLine { who, band: self.band }, used);
        }
    }
}

/// No one keeps a block of more people than this in mind.
const MOST_PEOPLE: usize = 16;

/// The people of some relations, in an order in which each but the first is tied to an earlier one.
fn people_in_order(board: &Board, relations: &[&RelatedLines]) -> Option<Vec<Node>> {
    let mut people: Vec<Node> = Vec::with_capacity(2 * relations.len());
    for relation in relations {
        let [a, b] = relation.people();
        let is_met = |who: Node| people.iter().any(|&earlier| board.does(earlier, who));
        let in_order = if people.is_empty() || is_met(a) { [a, b] } else { is_met(b).then_some([b, a])? };
        for who in in_order {
            if !people.contains(&who) {
                people.push(who);
            }
        }
    }
    (people.len() <= MOST_PEOPLE).then_some(people)
}

/// One block by itself. People who always get the same place in it are one person, and those who never do are two.
pub fn within_block(finder: &mut Finder, block: &Block) {
    block.confine_to(finder, block.placements());
    for (second, &item) in block.people.iter().enumerate() {
        for (first, &who) in block.people[..second].iter().enumerate() {
            let together = block.placements().filter(|placement| placement[first] == placement[second]).count();
            if finder.board.mark(who, item).is_none() && (together == 0 || together == block.placements().len()) {
                finder.conclude(Fact { who, item, holds: together > 0 });
            }
        }
    }
}

/// Two blocks in one band. A placement of either is of use only if some placement of the other fits beside it.
pub fn two_blocks(finder: &mut Finder, first: &Block, second: &Block) {
    // The cells between the two blocks that are marked: a person of each, and whether they are one person.
    let mut ties = Vec::with_capacity(first.people.len() * second.people.len());
    for (in_first, &who) in first.people.iter().enumerate() {
        for (in_second, &other) in second.people.iter().enumerate() {
            if let Some(are_one) = finder.board.mark(who, other) {
                ties.push((in_first, in_second, are_one));
            }
        }
    }
    let fit = |a: &[u8], b: &[u8]| ties.iter().all(|&(in_a, in_b, are_one)| (a[in_a] == b[in_b]) == are_one);
    let of_first = first.placements();
    let of_second = second.placements();
    let first_fits = |a: &&[u8]| of_second.clone().any(|b| fit(a, b));
    let second_fits = |b: &&[u8]| of_first.clone().any(|a| fit(a, b));
    // Nearly always every placement is of use, and then there is nothing that one block does not show by itself.
    if !of_first.clone().all(|a| first_fits(&a)) {
        first.confine_to(finder, first.placements().filter(first_fits));
    }
    if !of_second.clone().all(|b| second_fits(&b)) {
        second.confine_to(finder, second.placements().filter(second_fits));
    }
}

/// The rule for one piece, or for two.
pub fn fit(finder: &mut Finder, parts: &ClueParts, pieces: &[BlockPiece]) {
    let blocks: Option<Vec<Block>> = pieces.iter().map(|piece| Block::new(parts, finder.board, piece)).collect();
    match blocks.as_deref() {
        Some([block]) => within_block(finder, block),
        Some([first, second]) => two_blocks(finder, first, second),
        _ => {}
    }
}

/// The pieces, singly or in twos, of which the rule finds something.
pub fn candidates(parts: &ClueParts, board: &Board, relations: &[PartId]) -> Vec<Vec<BlockPiece>> {
    let built = |piece: BlockPiece| Some((Block::new(parts, board, &piece)?, piece));
    let mut blocks: Vec<(Block, BlockPiece)> = pieces(parts, board, relations).into_iter().filter_map(built).collect();
    // A block that is in its place has no more to say than the marks of its people.
    blocks.retain(|(block, _)| block.placements().len() != 1);

    let mut findings = Vec::new();
    let mut finds = |rule: &dyn Fn(&mut Finder)| {
        findings.clear();
        rule(&mut Finder { frame: &parts.frame, board, findings: &mut findings, toil: 0 });
        !findings.is_empty()
    };
    let mut useful = Vec::new();
    for (index, (block, piece)) in blocks.iter().enumerate() {
        if piece.parts().len() > 1 && finds(&|finder| within_block(finder, block)) {
            useful.push(vec![piece.clone()]);
        }
        for (other, other_piece) in blocks[..index].iter().filter(|(other, _)| other.band == block.band) {
            if finds(&|finder| two_blocks(finder, other, block)) {
                useful.push(vec![other_piece.clone(), piece.clone()]);
            }
        }
        for (other, other_piece) in bystanders(parts, board, block).map(BlockPiece::Alone).filter_map(built) {
            if finds(&|finder| two_blocks(finder, block, &other)) {
                useful.push(vec![piece.clone(), other_piece]);
            }
        }
    }
    useful
}

/// Relations that leave each item one partner are joined as far as they go. One that leaves two, as "next to" does,
/// is a piece by itself, since each such relation doubles the placements of a block.
fn pieces(parts: &ClueParts, board: &Board, relations: &[PartId]) -> Vec<BlockPiece> {
    let mut pieces = Vec::new();
    let mut rigid = Vec::new();
    for &part in relations {
        match parts.relation(part).shape(&parts.frame).most_partners {
            1 => rigid.push(part),
            2 => pieces.push(BlockPiece::Tied(vec![part])),
            _ => {}
        }
    }
    let meet = |a: PartId, b: PartId| {
        let [a, b] = [a, b].map(|part| parts.relation(part));
        let is_in_b = |who: Node| b.people().into_iter().any(|other| board.does(who, other));
        a.lines[0].band == b.lines[0].band && a.people().into_iter().any(is_in_b)
    };
    while !rigid.is_empty() {
        let mut tied = vec![rigid.remove(0)];
        let mut next = 0;
        while let Some(&part) = tied.get(next) {
            tied.extend(rigid.extract_if(.., |other| meet(part, *other)));
            next += 1;
        }
        pieces.push(BlockPiece::Tied(tied));
    }
    pieces
}

/// The lines of the people whom a block could crowd out, or who could be in its way.
fn bystanders(parts: &ClueParts, board: &Board, block: &Block) -> impl Iterator<Item = BoardLine> {
    let could_matter = move |&line: &BoardLine| {
        let choices = board.choices(&parts.frame, line);
        if choices.is_single() {
            return false;
        }
        let apart = u64::of((0..block.people.len()).filter(|&index| !board.may(line.who, block.people[index])));
        if apart.len() < 2 {
            return false;
        }
        let mut always_taken = choices;
        for placement in block.placements() {
            let taken = u64::of(apart.members().map(|index| placement[index].into()));
            if choices.is_within(taken) {
                return true;
            }
            always_taken &= taken;
        }
        always_taken != 0
    };
    board.leading_people(&parts.frame).map(|who| BoardLine { who, band: block.band }).filter(could_matter)
}
