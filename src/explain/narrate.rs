//! Gathers the arguments of a walk into steps, and finds what each step rests on.

use super::marks::CellMark;
use super::step::Step;
use super::technique::Technique;
use super::telling::Teller;
use super::walk::{Argument, Desk, Ground, Inference, Ledger, write};
use crate::base::budget::{Abortable, Budget};
use crate::deduce::{Board, Fact};
use crate::model::{Puzzle, Rule, Statement};

/// How many last cells can go with the step that leaves them.
pub const MOST_FOLLOW_UPS: usize = 3;
/// How many other arguments can be one step, if they read the same clue or carry marks between the same two items.
const MOST_ALIKE: usize = 3;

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
    /// The arguments of the last step.
    latest: Vec<&'a Argument>,
}

impl<'a> Narrator<'a> {
    pub fn new(puzzle: &'a Puzzle, desk: &'a Desk<'a>, known: &'a [Statement]) -> Self {
        Narrator { puzzle, desk, known, ledger: Ledger::default(), origins: Vec::new() }
    }

    /// The plain facts that the player knows are marked, but get no step.
    pub fn steps(mut self, arguments: &[Argument], budget: &Budget) -> Abortable<Vec<Step>> {
        let mut story = Story { steps: Vec::new(), board: self.desk.parts.blank.clone(), latest: Vec::new() };
        for argument in arguments {
            budget.check()?;
            let origin = match argument.main.ground {
                Ground::Stated(Rule::Added(known)) => {
                    self.mark(&mut story.board, &argument.main.facts);
                    MarkOrigin::Known(known)
                }
                Ground::Answers if self.is_plain_to_see(argument) => continue,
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

    /// Whether the answers can be read off the board, by looking down a column at most.
    fn is_plain_to_see(&self, argument: &Argument) -> bool {
        let reads_off = |note: &Inference| {
            matches!(note.ground, Ground::Carry { .. }) && note.premises.iter().all(|premise| premise.holds)
        };
        argument.notes.iter().all(reads_off)
    }

    /// Adds an argument to a story, as a step or as part of the last one.
    fn tell<'s>(&self, story: &mut Story<'s>, argument: &'s Argument, is_outermost: bool) {
        let grid = self.puzzle.logic_grid();
        let joins = story.steps.last().is_some_and(|last| self.goes_with(argument, last, &story.latest));
        let is_follow_up = joins && argument.main.is_leftover();
        let mut step = self.step(&story.board, argument, is_follow_up);
        self.mark(&mut story.board, &argument.main.facts);
        let index = if is_outermost { story.steps.len().saturating_sub(1) } else { usize::MAX };
        match story.steps.last_mut() {
            Some(last) if joins => {
                if is_follow_up {
                    step.weight = 0;
                }
                last.absorb(grid, step, index);
            }
            _ => {
                story.steps.push(step);
                story.latest.clear();
            }
        }
        story.latest.push(argument);
    }

    /// Whether an argument can be part of the last step, which has these arguments so far.
    fn goes_with(&self, argument: &Argument, last: &Step, latest: &[&Argument]) -> bool {
        let main = &argument.main;
        let has_own_notes = argument.worked_out_notes().next().is_some();
        if main.facts.is_empty() || has_own_notes || last.technique == Technique::Viewpoint {
            return false;
        }
        let follow_ups = latest[1..].iter().filter(|earlier| earlier.main.is_leftover()).count();
        if main.is_leftover() {
            let is_from_last = |&premise: &Fact| {
                last.marks.iter().any(|mark| mark.shows(self.puzzle.logic_grid(), self.cell(premise)))
            };
            return follow_ups < MOST_FOLLOW_UPS && main.premises.iter().any(is_from_last);
        }
        let first = &latest[0].main;
        let is_alike = match (&first.ground, &main.ground) {
            (Ground::Carry { from, to }, Ground::Carry { from: next_from, to: next_to }) => {
                [[from.who, *to], [*to, from.who]].contains(&[next_from.who, *next_to])
            }
            _ => {
                let rules = main.ground.rules(self.desk.parts);
                rules.len() == 1 && rules == first.ground.rules(self.desk.parts)
            }
        };
        is_alike && latest.len() - follow_ups < MOST_ALIKE
    }

    /// The step for one argument, on the board as it is before it.
    fn step(&self, board: &Board, argument: &Argument, is_follow_up: bool) -> Step {
        let parts = self.desk.parts;
        let main = &argument.main;
        let teller = Teller { puzzle: self.puzzle, desk: self.desk, known: self.known, board };
        let (points, reasons) = teller.tell(argument, is_follow_up);
        // Of equal weights the last is taken, which is the main inference's.
        let techniques = argument.inferences().map(|inference| inference.technique(parts));
        let mut step =
            Step::new(techniques.max_by_key(|technique| technique.weight()).unwrap_or(main.technique(parts)), points);
        step.weight = argument.worked_out_notes().chain([main]).map(|inference| inference.weight(parts)).sum();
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
        let mut story = Story { steps: Vec::new(), board: board.clone(), latest: Vec::new() };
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
