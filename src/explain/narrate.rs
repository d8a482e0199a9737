//! Gathers the arguments of a walk into steps, and finds what each step rests on.

use super::grouping::{Joint, StepGrouping, goes_without_saying};
use super::marks::CellMark;
use super::step::Step;
use super::teller::Teller;
use super::walk::{Argument, Desk, Ground, Ledger, write};
use crate::base::budget::{Abortable, Budget};
use crate::deduce::{Board, Fact};
use crate::model::{Puzzle, Rule, Statement};

/// Where a mark came from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MarkOrigin {
    /// A step, by its place in the explanation.
    Step(usize),
    /// One of the player's facts, by its place among them.
    Known(usize),
}

pub struct Narrator<'a> {
    puzzle: &'a Puzzle,
    desk: &'a Desk<'a>,
    known: &'a [Statement],
    /// Which argument made each mark so far, outside what-ifs.
    ledger: Ledger,
    /// The origin of the marks of each of those arguments.
    origins: Vec<MarkOrigin>,
}

/// The steps of an explanation or of a what-if so far, and the board that they leave.
struct Story<'a> {
    steps: Vec<Step>,
    board: Board,
    grouping: StepGrouping<'a>,
}

impl<'a> Narrator<'a> {
    pub fn new(puzzle: &'a Puzzle, desk: &'a Desk<'a>, known: &'a [Statement]) -> Self {
        Narrator { puzzle, desk, known, ledger: Ledger::default(), origins: Vec::new() }
    }

    /// The plain facts that the player knows are marked, but get no step.
    pub fn steps(mut self, arguments: &[Argument], budget: &Budget) -> Abortable<Vec<Step>> {
        let mut story = self.story_from(&self.desk.parts.blank);
        for argument in arguments {
            budget.check()?;
            let origin = match argument.main.ground {
                Ground::Stated(Rule::Added(known)) => {
                    self.mark(&mut story.board, &argument.main.facts);
                    MarkOrigin::Known(known)
                }
                _ if goes_without_saying(argument) => continue,
                _ => {
                    self.tell(&mut story, argument, true);
                    MarkOrigin::Step(story.steps.len() - 1)
                }
            };
            self.ledger.enter(self.desk.frame(), self.origins.len(), &argument.main.facts);
            self.origins.push(origin);
        }
        Ok(story.steps)
    }

    fn story_from(&self, board: &Board) -> Story<'a> {
        Story { steps: Vec::new(), board: board.clone(), grouping: StepGrouping::new(self.desk.parts) }
    }

    /// Adds an argument to a story, as a step or as part of the last one.
    fn tell<'s>(&self, story: &mut Story<'s>, argument: &'s Argument, is_outermost: bool) {
        let joint = story.grouping.add(argument);
        let step = self.step(&story.board, argument, joint);
        self.mark(&mut story.board, &argument.main.facts);
        let index = if is_outermost { story.steps.len().saturating_sub(1) } else { usize::MAX };
        match story.steps.last_mut() {
            Some(last) if joint != Joint::NewStep => last.absorb(self.puzzle.logic_grid(), step, index),
            _ => story.steps.push(step),
        }
    }

    /// The step for one argument, on the board as it is before it.
    fn step(&self, board: &Board, argument: &Argument, joint: Joint) -> Step {
        let parts = self.desk.parts;
        let main = &argument.main;
        let teller = Teller { puzzle: self.puzzle, desk: self.desk, known: self.known, board };
        let (points, reasons) = teller.tell(argument, joint == Joint::FollowUp);
        // Of equal weights the last is taken, which is the main inference's.
        let techniques = argument.inferences().map(|inference| inference.technique(parts));
        let mut step =
            Step::new(techniques.max_by_key(|technique| technique.weight()).unwrap_or(main.technique(parts)), points);
        step.weight = joint.weight(parts, argument);
        step.notes = argument.notes.iter().flat_map(|note| &note.facts).map(|&note| self.cell(note)).collect();
        step.marks = main.facts.iter().map(|&mark| self.cell(mark)).collect();
        let shown = if matches!(main.ground, Ground::Answers) { &main.premises } else { &main.facts };
        step.facts = shown.iter().map(|&fact| self.cell(fact).to_statement(self.puzzle.logic_grid())).collect();

        for rule in argument.inferences().flat_map(|inference| inference.ground.rules(parts)) {
            match rule {
                Rule::Clue(clue) => step.clues.push(clue),
                Rule::Added(known) => step.known.push(known),
            }
        }
        for reason in reasons {
            self.rest_on(&mut step, reason);
        }
        match &main.ground {
            Ground::WhatIf(refutation) => {
                self.add_what_if(&mut step, board, refutation.supposed, &refutation.arguments)
            }
            Ground::Search => step.clues.extend(self.puzzle.constraining()),
            _ => {}
        }
        step.tidy();
        step
    }

    /// Inside a what-if, a reason may be from an earlier step of that what-if, which is not cited.
    fn rest_on(&self, step: &mut Step, reason: Fact) {
        step.reasons.push(self.cell(reason));
        match self.ledger.source(self.desk.frame(), reason, usize::MAX).map(|entry| self.origins[entry.writer]) {
            Some(MarkOrigin::Step(earlier)) => step.uses.push(earlier),
            Some(MarkOrigin::Known(known)) => step.known.push(known),
            None => {}
        }
    }

    fn add_what_if(&self, step: &mut Step, board: &Board, supposed: Fact, arguments: &[Argument]) {
        let mut story = self.story_from(board);
        self.mark(&mut story.board, &[supposed]);
        for argument in arguments {
            self.tell(&mut story, argument, false);
        }
        for inner in &story.steps {
            step.clues.extend(&inner.clues);
            step.uses.extend(&inner.uses);
            step.known.extend(&inner.known);
            step.reasons.extend(inner.reasons.iter().filter(|reason| board.shows(reason.to_fact(self.desk.frame()))));
        }
        step.suppose = Some(self.cell(supposed));
        step.steps = story.steps;
    }

    fn mark(&self, board: &mut Board, facts: &[Fact]) {
        for &fact in facts {
            write(self.desk.frame(), board, fact);
        }
    }

    fn cell(&self, fact: Fact) -> CellMark {
        CellMark::from_fact(self.desk.frame(), fact)
    }
}
