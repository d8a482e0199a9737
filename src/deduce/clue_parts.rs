//! A puzzle's clues, cut into the parts that a person reads one at a time.

use super::board::Board;
use super::cases::Cases;
use super::frame::{Frame, Node};
use super::part::{CluePart, RelatedLines};
use super::part_set::{PartId, SparseParts};
use super::testimony::{self, CampQuota, Testimony};
use crate::base::budget::{Abortable, Budget};
use crate::compile::{Formula, Lowering};
use crate::model::{ClueId, LogicGrid, Puzzle, Rule, Statement};
use rustc_hash::FxHashSet;

/// The parts of a puzzle's clues, and of any statements that have been added, with the board that they are read on.
pub struct ClueParts<'p> {
    pub frame: Frame,
    /// The board before any move.
    pub blank: Board,
    parts: Vec<CluePart>,
    /// For each node, the parts that read its row.
    readers: Vec<SparseParts>,
    /// For each clue, and then each added statement, where its parts end. They start where the previous one's end.
    ends: Vec<usize>,
    /// How many of those are the puzzle's own clues.
    clue_count: usize,
    /// The clues that are someone's statement, in order.
    testimonies: Vec<Testimony>,
    quotas: Vec<CampQuota>,
    lowering: Lowering<'p>,
}

impl<'p> ClueParts<'p> {
    /// The parts of a logic grid's clues; `None` if its board would be far too big.
    pub fn new(puzzle: &Puzzle, grid: &'p LogicGrid, budget: &Budget) -> Abortable<Option<Self>> {
        let Some(frame) = Frame::new(grid) else { return Ok(None) };
        let mut parts = ClueParts {
            blank: Board::new(&frame),
            readers: vec![SparseParts::default(); frame.len()],
            frame,
            parts: Vec::new(),
            ends: Vec::new(),
            clue_count: puzzle.clues.len(),
            testimonies: Vec::new(),
            quotas: Vec::new(),
            lowering: Lowering::new(grid),
        };
        for clue in &puzzle.clues {
            budget.check()?;
            if let Some(statement) = &clue.statement {
                parts.push_parts_of(statement);
            }
            parts.ends.push(parts.parts.len());
        }
        Ok(Some(parts))
    }

    /// Adds a statement from outside the puzzle.
    pub fn add(&mut self, statement: &Statement) -> Rule {
        let rule = Rule::Added(self.ends.len() - self.clue_count);
        self.push_parts_of(statement);
        self.ends.push(self.parts.len());
        rule
    }

    /// Forgets all but the first `added` of the added statements.
    pub fn truncate(&mut self, added: usize) {
        self.ends.truncate(self.clue_count + added);
        let kept = self.start_of(self.ends.len());
        self.testimonies.retain(|testimony| testimony.part.index() < kept);
        self.quotas.retain(|quota| quota.part.index() < kept);
        for part in self.parts.drain(kept..) {
            part.for_each_node(|node| self.readers[node].remove_from(PartId::new(kept)));
        }
    }

    /// A statement's formulas, which all mean the same. One about "everyone" has a formula for each way of naming
    /// everyone, so that no category is favoured for being listed first.
    pub fn formulas(&mut self, statement: &Statement) -> Vec<Formula> {
        let mut lower = |everyone| self.lowering.lower(statement, self.frame.band(everyone).axis);
        if statement.ranges_over_people() {
            self.frame.ordinary_bands().map(lower).collect()
        } else {
            vec![lower(self.frame.naming)]
        }
    }

    fn push_parts_of(&mut self, statement: &Statement) {
        let first = self.parts.len();
        let formulas = self.formulas(statement);
        // A conjunct that is not about everyone is the same in each formula, and one part for it is enough.
        let may_repeat = formulas.len() > 1;
        let mut seen = FxHashSet::default();
        for conjunct in formulas.into_iter().flat_map(Formula::conjuncts) {
            if may_repeat {
                let is_new = seen.insert(conjunct.clone());
                if !is_new {
                    continue;
                }
            }
            let id = PartId::new(self.parts.len());
            let part = CluePart::new(&self.frame, &conjunct);
            part.for_each_node(|node| self.readers[node].push(id));
            self.parts.push(part);
        }
        if self.frame.has_shared
            && let Some(part) = (first..self.parts.len()).find(|&part| matches!(self.parts[part], CluePart::Cases(_)))
        {
            self.note_speech(statement, PartId::new(part));
        }
    }

    /// Takes note of a clue that is someone's statement, or that counts people. The part will stand for it.
    fn note_speech(&mut self, statement: &Statement, part: PartId) {
        let naming = self.frame.band(self.frame.naming).axis;
        let about_speaker =
            |condition| testimony::speaker_and_camps(&self.frame, self.lowering.lower(condition, naming));
        if let Some((speaker, camps)) = testimony::conditions(statement).iter().find_map(about_speaker) {
            let formulas = self.formulas(statement);
            let mut nodes: Vec<Node> =
                formulas.iter().flat_map(|whole| Cases::new(&self.frame, whole).nodes()).collect();
            nodes.sort_unstable();
            nodes.dedup();
            self.testimonies.push(Testimony { part, speaker, formulas, nodes, camps });
        } else if matches!(statement, Statement::Compare(..)) {
            let formula = self.lowering.lower(statement, naming);
            self.quotas.extend(testimony::quotas(&self.frame, part, statement, &formula));
        }
    }

    pub fn testimonies(&self) -> &[Testimony] {
        &self.testimonies
    }

    /// The statement for which a part stands. There must be one.
    pub fn testimony(&self, part: PartId) -> &Testimony {
        &self.testimonies[self.testimonies.partition_point(|testimony| testimony.part < part)]
    }

    pub fn quotas(&self) -> &[CampQuota] {
        &self.quotas
    }

    /// A part that must be a relation.
    #[inline]
    pub fn relation(&self, part: PartId) -> &RelatedLines {
        match self.part(part) {
            CluePart::Related(related) => related,
            _ => unreachable!("only relations are put into patterns"),
        }
    }

    #[inline]
    pub fn part(&self, part: PartId) -> &CluePart {
        &self.parts[part.index()]
    }

    /// The parts that read a node's row.
    #[inline]
    pub fn readers(&self, node: Node) -> &SparseParts {
        &self.readers[node]
    }

    pub fn parts_of(&self, rule: Rule) -> impl ExactSizeIterator<Item = PartId> + use<> {
        let place = match rule {
            Rule::Clue(clue) => clue.index(),
            Rule::Added(index) => self.clue_count + index,
        };
        (self.start_of(place)..self.ends[place]).map(PartId::new)
    }

    pub fn rule_of(&self, part: PartId) -> Rule {
        let place = self.ends.partition_point(|&end| end <= part.index());
        if place < self.clue_count { Rule::Clue(ClueId::new(place)) } else { Rule::Added(place - self.clue_count) }
    }

    /// Where the parts start of the rule at this place in `ends`.
    fn start_of(&self, place: usize) -> usize {
        if place == 0 { 0 } else { self.ends[place - 1] }
    }
}
