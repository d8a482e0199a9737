//! Trims a run to the moves that were needed, and finds what each rests on.
//!
//! A move's premises are found by making it again on a blank board, with as few earlier facts as will do. So a move
//! follows from its premises and its clues by construction, and no rule needs an explanation of its own.

use super::board::{Board, Fact};
use super::cases::Cases;
use super::clue_parts::ClueParts;
use super::finding::MoveEnding;
use super::frame::{BoardLine, Frame};
use super::goal::Goal;
use super::moves::{Cause, Move};
use super::run::Run;
use super::support::{FactLog, FactNumber, SupportFinder};
use crate::base::budget::{Abortable, Budget};

/// A move that was needed, with only the facts that were.
#[derive(Debug)]
pub struct Inference {
    /// A what-if's moves are in `inner`, not here.
    pub cause: Cause,
    pub facts: Vec<FactNumber>,
    pub ending: Option<MoveEnding>,
    /// The earlier facts that it rests on.
    pub premises: Vec<FactNumber>,
    /// For a what-if, the inferences from its supposition to a contradiction.
    pub inner: Vec<Inference>,
}

pub struct Proof {
    /// Every fact, by number, including those that hold only inside a what-if.
    pub facts: Vec<Fact>,
    pub inferences: Vec<Inference>,
}

/// What a proof is to show of a run.
#[derive(Clone, Copy)]
pub enum ProofTarget<'a> {
    /// The contradiction in which the run ends.
    Contradiction,
    /// As much of a goal as the run has reached.
    Goal(&'a Goal),
    /// Every yes, and every cross that narrows what is still undecided.
    Progress,
}

impl Proof {
    /// The moves of a recorded run that lead to a target.
    pub fn of_run(parts: &ClueParts, run: &Run, target: ProofTarget, budget: &Budget) -> Abortable<Proof> {
        let mut trimmer = Trimmer::new(parts, budget);
        trimmer.log_facts(run.moves());
        match target {
            ProofTarget::Contradiction => {}
            ProofTarget::Goal(Goal::Grid) => trimmer.need_each(|fact| fact.holds),
            ProofTarget::Goal(Goal::Answers(questions)) => trimmer.need_answers(questions, &run.board)?,
            ProofTarget::Progress => trimmer.need_each(|fact| fact.holds || narrows(&parts.frame, &run.board, fact)),
        }
        trimmer.into_proof(run.moves())
    }

    /// Those of some moves that lead to the contradiction in which they end. The `earlier` moves are taken as given.
    pub fn of_refutation(parts: &ClueParts, earlier: &[Move], moves: &[Move], budget: &Budget) -> Abortable<Proof> {
        let mut trimmer = Trimmer::new(parts, budget);
        trimmer.log_facts(earlier);
        trimmer.log_facts(moves);
        trimmer.into_proof(moves)
    }
}

/// Whether a cross still says something on a board, because no line through its cell has a yes.
fn narrows(frame: &Frame, board: &Board, cross: Fact) -> bool {
    let has_yes = |line: BoardLine| frame.nodes_of(line.band).any(|item| board.does(line.who, item));
    let is_item_settled = || frame.is_definite(cross.item) && has_yes(frame.line_through(cross.item, cross.who));
    !has_yes(cross.line(frame)) && !is_item_settled()
}

/// Works back from the last move to the first. A move is needed if one of its facts is, and then so are its premises.
struct Trimmer<'a> {
    parts: &'a ClueParts<'a>,
    budget: &'a Budget,
    log: FactLog,
    /// For each fact of the log, whether the target or a later inference rests on it.
    is_needed: Vec<bool>,
    support: SupportFinder<'a>,
}

impl<'a> Trimmer<'a> {
    fn new(parts: &'a ClueParts<'a>, budget: &'a Budget) -> Self {
        let support = SupportFinder::new(parts, budget);
        Trimmer { parts, budget, log: FactLog::default(), is_needed: Vec::new(), support }
    }

    /// Numbers the facts of some moves, and lets them stand.
    fn log_facts(&mut self, moves: &[Move]) {
        for &fact in moves.iter().flat_map(|made| &made.facts) {
            self.log.standing.push(self.log.facts.len());
            self.log.facts.push(fact);
            self.is_needed.push(false);
        }
    }

    fn need(&mut self, facts: &[FactNumber]) {
        for &fact in facts {
            self.is_needed[fact] = true;
        }
    }

    fn need_each(&mut self, is_wanted: impl Fn(Fact) -> bool) {
        for &fact in &self.log.standing {
            self.is_needed[fact] |= is_wanted(self.log.facts[fact]);
        }
    }

    /// Needs the facts behind each answer that a board shows.
    fn need_answers(&mut self, questions: &[Vec<Cases>], board: &Board) -> Abortable<()> {
        let frame = &self.parts.frame;
        for ways in questions {
            if let Some(way) = ways.iter().find(|way| way.is_shown(frame, board)) {
                let support = self.support.find(&self.log, &way.nodes(), |board| way.is_shown(frame, board))?;
                self.need(&support);
            }
        }
        Ok(())
    }

    fn into_proof(mut self, moves: &[Move]) -> Abortable<Proof> {
        let inferences = self.trim(moves)?;
        Ok(Proof { facts: self.log.facts, inferences })
    }

    /// The inferences that are needed among some moves. Their facts must be the last that stand, and are taken down.
    fn trim(&mut self, moves: &[Move]) -> Abortable<Vec<Inference>> {
        let mut inferences = Vec::new();
        for made in moves.iter().rev() {
            let mut facts = self.log.standing.split_off(self.log.standing.len() - made.facts.len());
            facts.retain(|&fact| self.is_needed[fact]);
            if facts.is_empty() && made.ending.is_none() {
                continue;
            }
            self.budget.check()?;
            let (cause, inner) = match &made.cause {
                Cause::WhatIf(inner_moves) => {
                    self.log_facts(inner_moves);
                    (Cause::WhatIf(Vec::new()), self.trim(inner_moves)?)
                }
                other => (other.clone(), Vec::new()),
            };
            let premises = self.premises(made, &facts)?;
            self.need(&premises);
            inferences.push(Inference { cause, facts, ending: made.ending, premises, inner });
        }
        inferences.reverse();
        Ok(inferences)
    }

    /// The standing facts from which a move's rule reaches its contradiction, if it has one, or else the needed facts.
    fn premises(&mut self, made: &Move, needed: &[FactNumber]) -> Abortable<Vec<FactNumber>> {
        let parts = self.parts;
        let log = &self.log;
        let Some(scope) = made.cause.scope(parts) else { return Ok(Vec::new()) };
        let mut findings = Vec::new();
        if made.ending.is_some() {
            let mut after = parts.blank.clone();
            return self.support.find(log, &scope, |board| {
                findings.clear();
                made.cause.find(parts, board, &mut findings);
                after.clone_from(board);
                let marked = findings.iter().try_for_each(|finding| finding.mark_on(&parts.frame, &mut after));
                marked.is_err()
            });
        }
        self.support.find(log, &scope, |board| {
            findings.clear();
            made.cause.find(parts, board, &mut findings);
            let follows = |fact: Fact| board.shows(fact) || findings.iter().any(|finding| finding.implies(board, fact));
            needed.iter().all(|&fact| follows(log.facts[fact]))
        })
    }
}
