//! A move: one rule, applied in one place, and what it marked.

use super::board::{Board, Fact};
use super::clue_parts::ClueParts;
use super::finding::{Finder, Finding, MoveEnding};
use super::frame::{BandId, BoardLine, Node};
use super::grade::Grade;
use super::part_set::PartId;
use super::patterns::{self, RelationEnd, Subset};

#[derive(Clone, Debug)]
pub struct Move {
    pub cause: Cause,
    /// What it marked, in order.
    pub facts: Vec<Fact>,
    /// Present if it then met a contradiction.
    pub ending: Option<MoveEnding>,
}

/// Why a move is made. Most causes are a rule with the place where it is applied: `patterns` describes those that are
/// not one clue. The last four bring a fact from outside the rules.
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
    /// These moves, the first of which is the supposition, end in a contradiction.
    WhatIf(Vec<Move>),
    /// The supposition that starts a what-if.
    Supposed,
    /// In a circle that can be turned, one person's seat is a free choice.
    Viewpoint,
    /// The fact is true, and the reason is not kept.
    Search,
}

impl Cause {
    /// Adds to `findings` what its rule sees on a board. A cause that is not a rule sees nothing. It gives the
    /// [toil](Finder::toil) that this took.
    pub fn find(&self, parts: &ClueParts, board: &Board, findings: &mut Vec<Finding>) -> usize {
        let finder = &mut Finder { frame: &parts.frame, board, findings, toil: 0 };
        match *self {
            Cause::Clue { part, grade } => parts.part(part).read(grade, finder),
            Cause::LastCell(line) => patterns::last_cell(finder, line),
            Cause::HeadCount { item, everyone } => patterns::head_count(finder, item, everyone),
            Cause::Transitivity { who, item } => patterns::transitivity(finder, who, item),
            Cause::CrossElimination(line) => patterns::cross_elimination(finder, line),
            Cause::Subset(subset) => patterns::subset(finder, subset),
            Cause::TwoClues(ends) => patterns::two_clues(finder, parts, ends),
            Cause::WhatIf(_) | Cause::Supposed | Cause::Viewpoint | Cause::Search => {}
        }
        finder.toil
    }

    /// The nodes whose rows its rule reads; `None` if it is not a rule.
    pub fn scope(&self, parts: &ClueParts) -> Option<Vec<Node>> {
        let mut scope = Vec::new();
        match *self {
            Cause::Clue { .. } | Cause::TwoClues(_) => {
                for part in self.clue_parts() {
                    parts.part(part).for_each_node(|node| scope.push(node));
                }
            }
            Cause::LastCell(line) => scope.push(line.who),
            Cause::HeadCount { item, .. } => scope.push(item),
            Cause::Transitivity { who, item } => scope.extend([who, item]),
            Cause::CrossElimination(line) => scope.extend(parts.frame.nodes_of(line.band).chain([line.who])),
            Cause::Subset(subset) => scope.extend(parts.frame.nodes_of(subset.everyone)),
            Cause::WhatIf(_) | Cause::Supposed | Cause::Viewpoint | Cause::Search => return None,
        }
        Some(scope)
    }

    /// The parts of clues that its rule reads.
    pub fn clue_parts(&self) -> Vec<PartId> {
        match *self {
            Cause::Clue { part, .. } => vec![part],
            Cause::TwoClues([first, second]) => vec![first.part, second.part],
            _ => Vec::new(),
        }
    }
}
