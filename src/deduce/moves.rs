//! A move: one rule, and the place where it is applied.

use super::blocks::{self, BlockPiece};
use super::board::Board;
use super::chains::Chain;
use super::clue_parts::ClueParts;
use super::finding::{Finder, Finding};
use super::frame::{BandId, BoardLine, Node};
use super::grade::Grade;
use super::liars::{Hearing, LiarCount};
use super::part_set::PartId;
use super::patterns::{self, RelationEnd, Subset};

/// Why a move is made. `patterns`, `chains`, `blocks` and `liars` describe the rules that are not one clue.
#[derive(Clone, Debug)]
pub enum Cause {
    /// A part of a clue, read at a grade.
    Clue {
        part: PartId,
        grade: Grade,
    },
    LastCell(BoardLine),
    /// The holders of a shared item, counted with everyone named by one band.
    HeadCount {
        item: Node,
        everyone: BandId,
    },
    /// A person, and a shared item that they have.
    Transitivity {
        who: Node,
        item: Node,
    },
    CrossElimination(BoardLine),
    Subset(Subset),
    /// Two relations, by the ends at which they meet.
    TwoClues([RelationEnd; 2]),
    Chain(Box<Chain>),
    /// One block, or two.
    Blocks(Vec<BlockPiece>),
    TwoStatements(Hearing),
    Liars(Box<LiarCount>),
}

impl Cause {
    /// Finds what its rule sees on the finder's board.
    #[inline]
    pub fn look(&self, parts: &ClueParts, finder: &mut Finder) {
        match self {
            &Cause::Clue { part, grade } => parts.part(part).read(grade, finder),
            &Cause::LastCell(line) => patterns::last_cell(finder, line),
            &Cause::HeadCount { item, everyone } => patterns::head_count(finder, item, everyone),
            &Cause::Transitivity { who, item } => patterns::transitivity(finder, who, item),
            &Cause::CrossElimination(line) => patterns::cross_elimination(finder, line),
            &Cause::Subset(subset) => patterns::subset(finder, subset),
            &Cause::TwoClues(ends) => patterns::two_clues(finder, parts, ends),
            Cause::Chain(chain) => chain.find(finder, parts),
            Cause::Blocks(pieces) => blocks::fit(finder, parts, pieces),
            Cause::TwoStatements(hearing) => hearing.cases(parts, None).read(Grade::Hard, finder),
            Cause::Liars(count) => count.find(finder, parts),
        }
    }

    /// Adds to `findings` what its rule sees on a board. It gives the [toil](Finder::toil) that this took.
    pub fn find(&self, parts: &ClueParts, board: &Board, findings: &mut Vec<Finding>) -> usize {
        let mut finder = Finder { frame: &parts.frame, board, findings, toil: 0 };
        self.look(parts, &mut finder);
        finder.toil
    }

    /// The parts of clues that its rule reads.
    pub fn clue_parts(&self) -> Vec<PartId> {
        match self {
            Cause::Clue { part, .. } => vec![*part],
            Cause::TwoClues([first, second]) => vec![first.part, second.part],
            Cause::Chain(chain) => chain.links.clone(),
            Cause::Blocks(pieces) => pieces.iter().flat_map(BlockPiece::parts).copied().collect(),
            Cause::TwoStatements(hearing) => hearing.statements.clone(),
            Cause::Liars(count) => count.clashes.iter().flat_map(Hearing::heard).chain(count.quota).collect(),
            Cause::LastCell(_)
            | Cause::HeadCount { .. }
            | Cause::Transitivity { .. }
            | Cause::CrossElimination(_)
            | Cause::Subset(_) => Vec::new(),
        }
    }
}
