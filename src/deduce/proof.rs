//! Trims a run to the moves that were needed, and finds what each rests on.
//!
//! A move's premises are found by making it again on a blank board, with as few earlier facts as will do. So a move
//! follows from its premises and its clues by construction, and no rule needs an explanation of its own.

use super::board::{Board, Fact, Finder, Finding};
use super::frame::Node;
use super::reading::ClueParts;
use super::run::{Cause, Ending, Move};
use crate::base::budget::{Abortable, Budget};

const LONG_RUN: usize = 24;

/// A move that was needed, with only the facts that were.
#[derive(Debug)]
pub struct Inference {
    /// A what-if's moves are in `inner`, not here.
    pub cause: Cause,
    /// Facts are numbered in the order in which they were found.
    pub facts: Vec<usize>,
    pub ending: Option<Ending>,
    pub premises: Vec<usize>,
    pub inner: Vec<Inference>,
}

pub struct Proof {
    /// Every fact, including those that hold only inside a what-if.
    pub facts: Vec<Fact>,
    pub inferences: Vec<Inference>,
}

pub struct Trimmer<'a> {
    readings: &'a ClueParts<'a>,
    budget: &'a Budget,
    facts: Vec<Fact>,
    is_needed: Vec<bool>,
    /// The facts that hold at the move being looked at.
    standing: Vec<usize>,
    scratch: [Board; 2],
}

/// `earlier` moves are taken as given. `wanted` picks the facts to reach, besides any contradiction that `moves` end in.
pub fn trim(
    readings: &ClueParts,
    earlier: &[Move],
    moves: &[Move],
    budget: &Budget,
    wanted: &dyn Fn(&mut Trimmer) -> Vec<usize>,
) -> Abortable<Proof> {
    let facts: Vec<Fact> = earlier.iter().flat_map(|made| made.facts.iter().copied()).collect();
    let scratch = [readings.blank.clone(), readings.blank.clone()];
    let mut trimmer = Trimmer {
        readings,
        budget,
        is_needed: vec![false; facts.len()],
        standing: (0..facts.len()).collect(),
        facts,
        scratch,
    };
    let inferences = trimmer.line(moves, wanted)?;
    Ok(Proof { facts: trimmer.facts, inferences })
}

impl Trimmer<'_> {
    /// The facts that hold and pass a test.
    pub fn select(&self, test: impl Fn(Fact) -> bool) -> Vec<usize> {
        self.standing.iter().copied().filter(|&fact| test(self.facts[fact])).collect()
    }

    fn line(&mut self, moves: &[Move], wanted: &dyn Fn(&mut Trimmer) -> Vec<usize>) -> Abortable<Vec<Inference>> {
        for &fact in moves.iter().flat_map(|made| &made.facts) {
            self.standing.push(self.facts.len());
            self.facts.push(fact);
            self.is_needed.push(false);
        }
        wanted(self).into_iter().for_each(|fact| self.is_needed[fact] = true);
        let mut inferences = Vec::new();
        for made in moves.iter().rev() {
            let own = self.standing.split_off(self.standing.len() - made.facts.len());
            let facts: Vec<usize> = own.iter().copied().filter(|&fact| self.is_needed[fact]).collect();
            if facts.is_empty() && made.ending.is_none() {
                continue;
            }
            self.budget.check()?;
            let (cause, inner) = match &made.cause {
                Cause::WhatIf(moves) => (Cause::WhatIf(Vec::new()), self.line(moves, &|_| Vec::new())?),
                other => (other.clone(), Vec::new()),
            };
            let premises = self.premises(&cause, &facts, made.ending.is_some());
            premises.iter().for_each(|&fact| self.is_needed[fact] = true);
            inferences.push(Inference { cause, facts, ending: made.ending, premises, inner });
        }
        inferences.reverse();
        Ok(inferences)
    }

    fn premises(&mut self, cause: &Cause, facts: &[usize], is_ending: bool) -> Vec<usize> {
        let readings = self.readings;
        let frame = &readings.frame;
        let mut scope: Vec<Node> = Vec::new();
        match *cause {
            Cause::Clue(part, _) => readings.parts[part].for_each_node(|node| scope.push(node)),
            Cause::TwoClues(ends) => {
                ends.iter().for_each(|&(part, _)| readings.parts[part].for_each_node(|node| scope.push(node)))
            }
            Cause::LastCell(node, _) | Cause::Quota(node, _) => scope.push(node),
            Cause::Carry(who, item) => scope.extend([who, item]),
            Cause::Cross(who, category) => scope.extend(frame.nodes_of(category).chain([who])),
            Cause::Subset([own, _], _) => scope.extend(frame.nodes_of(own)),
            Cause::WhatIf(_) | Cause::Supposed | Cause::Viewpoint | Cause::Search => return Vec::new(),
        }
        let wanted: Vec<Fact> = facts.iter().map(|&fact| self.facts[fact]).collect();
        let (mut findings, mut after) = (Vec::new(), readings.blank.clone());
        self.support(&scope, |board| {
            findings.clear();
            cause.find(readings, &mut Finder { frame, board, findings: &mut findings });
            if !is_ending {
                return wanted
                    .iter()
                    .all(|&fact| board.shows(fact) || findings.iter().any(|finding| finding.shows(board, fact)));
            }
            after.clone_from(board);
            findings.iter().any(|finding| finding.contradicts(frame, &mut after))
        })
    }

    /// A smallest set of the standing facts that makes `test` true. Only facts that touch `scope` can matter.
    pub fn support(&mut self, scope: &[Node], mut test: impl FnMut(&Board) -> bool) -> Vec<usize> {
        let (frame, facts) = (&self.readings.frame, &self.facts);
        let [base, board] = &mut self.scratch;
        base.clone_from(&self.readings.blank);
        if test(base) {
            return Vec::new();
        }
        // One "yes" says as much as many a "no", so those are tried first.
        let (ticks, mut crosses): (Vec<usize>, Vec<usize>) = self.standing.iter().partition(|&&fact| facts[fact].holds);
        let record =
            |board: &mut Board, group: &[usize]| group.iter().for_each(|&fact| board.record(frame, facts[fact]));
        board.clone_from(base);
        record(board, &ticks);
        let mut is_near = vec![false; frame.len()];
        scope.iter().flat_map(|&node| board.known_of(node)).for_each(|node| is_near[node] = true);
        crosses.retain(|&fact| is_near[facts[fact].who] || is_near[facts[fact].item]);
        // In a long run of numbers, crosses that were made side by side are taken or left together.
        let go_together = |&a: &usize, &b: &usize| {
            let band = &frame.bands[frame.category(facts[a].item)];
            band.size > LONG_RUN
                && !band.is_ordinary
                && b == a + 1
                && facts[a].who == facts[b].who
                && facts[a].item < facts[b].item
        };
        let mut candidates: Vec<&[usize]> = ticks.chunks(1).chain(crosses.chunk_by(go_together)).collect();
        let mut support = Vec::new();
        while !test(base) {
            // The first fact with which the earlier ones suffice is needed, and no later one is.
            board.clone_from(base);
            let enough = candidates.iter().position(|group| {
                board.touched.fill(0);
                record(board, group);
                scope.iter().any(|&node| board.touched[node / 64] >> (node % 64) & 1 == 1) && test(board)
            });
            let Some(enough) = enough.filter(|_| self.budget.check().is_ok()) else { return self.standing.clone() };
            support.extend(candidates[enough]);
            record(base, candidates[enough]);
            candidates.truncate(enough);
        }
        support.sort_unstable();
        support
    }
}

impl Finding {
    /// Whether this finding, on this board, makes a fact plain.
    fn shows(self, board: &Board, fact: Fact) -> bool {
        match self {
            Finding::Yes(who, item) => {
                fact.holds && board.does(who, fact.who) && board.leader(item) == board.leader(fact.item)
            }
            Finding::No { who, word, items } => {
                !fact.holds && who == fact.who && word == fact.item / 64 && items >> (fact.item % 64) & 1 == 1
            }
            Finding::Impossible => true,
        }
    }

    /// Marks the finding, unless the board forbids it.
    pub fn contradicts(self, frame: &super::Frame, board: &mut Board) -> bool {
        match self {
            Finding::Yes(who, item) if board.may(who, item) => board.join(frame, who, item),
            Finding::No { who, word, items } if items & board.sure(who, word) == 0 => {
                board.exclude(frame, who, word, items)
            }
            _ => return true,
        }
        false
    }
}
