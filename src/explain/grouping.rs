//! Which arguments share a step, and what each adds to the score.

use super::walk::{Argument, Ground, Inference, implies};
use crate::deduce::{ClueParts, Fact};

/// How many last cells can go with the step that leaves them.
pub const MOST_FOLLOW_UPS: usize = 3;
/// How many other arguments can be one step, if they read the same clue or carry marks between the same two items.
const MOST_ALIKE: usize = 3;

/// How an argument stands to the step before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    NewStep,
    /// It is more of the same, and part of that step.
    Alike,
    /// It fills in what that step leaves, and is part of it.
    FollowUp,
}

impl Joint {
    /// What an argument that is joined on like this adds to a step's weight.
    pub fn weight(self, parts: &ClueParts, argument: &Argument) -> u32 {
        if self == Joint::FollowUp {
            return 0;
        }
        argument.worked_out_notes().chain([&argument.main]).map(|inference| inference.weight(parts)).sum()
    }
}

/// Takes the arguments of an explanation, or of one what-if, in order.
pub struct StepGrouping<'a> {
    parts: &'a ClueParts<'a>,
    /// The main inferences of the last step.
    latest: Vec<&'a Inference>,
}

impl<'a> StepGrouping<'a> {
    pub fn new(parts: &'a ClueParts<'a>) -> Self {
        StepGrouping { parts, latest: Vec::new() }
    }

    pub fn add(&mut self, argument: &'a Argument) -> Joint {
        let joint = self.joint(argument);
        if joint == Joint::NewStep {
            self.latest.clear();
        }
        self.latest.push(&argument.main);
        joint
    }

    fn joint(&self, argument: &Argument) -> Joint {
        let Some((first, rest)) = self.latest.split_first() else { return Joint::NewStep };
        let main = &argument.main;
        let has_own_notes = argument.worked_out_notes().next().is_some();
        if main.facts.is_empty() || has_own_notes || matches!(first.ground, Ground::Viewpoint) {
            return Joint::NewStep;
        }
        let follow_ups = rest.iter().filter(|earlier| earlier.is_leftover()).count();
        if main.is_leftover() {
            let follows = follow_ups < MOST_FOLLOW_UPS && main.premises.iter().any(|&premise| self.shows(premise));
            return if follows { Joint::FollowUp } else { Joint::NewStep };
        }
        let has_room = self.latest.len() - follow_ups < MOST_ALIKE;
        if has_room && self.are_alike(&first.ground, &main.ground) { Joint::Alike } else { Joint::NewStep }
    }

    /// Whether the marks of the last step show a fact.
    fn shows(&self, fact: Fact) -> bool {
        self.latest.iter().flat_map(|main| &main.facts).any(|&mark| implies(&self.parts.frame, mark, fact))
    }

    fn are_alike(&self, first: &Ground, next: &Ground) -> bool {
        if let (Ground::Carry { from, to }, Ground::Carry { from: next_from, to: next_to }) = (first, next) {
            return [[from.who, *to], [*to, from.who]].contains(&[next_from.who, *next_to]);
        }
        let rules = next.rules(self.parts);
        rules.len() == 1 && rules == first.rules(self.parts)
    }
}

/// Whether an argument gives answers that can be read off the board, by looking down a column at most. It gets no step.
pub fn goes_without_saying(argument: &Argument) -> bool {
    let reads_off = |note: &Inference| {
        matches!(note.ground, Ground::Carry { .. }) && note.premises.iter().all(|premise| premise.holds)
    };
    matches!(argument.main.ground, Ground::Answers) && argument.notes.iter().all(reads_off)
}

/// The weight of all the steps that some arguments make, with those inside what-ifs.
pub fn weight_of_steps(parts: &ClueParts, arguments: &[Argument]) -> u32 {
    let mut grouping = StepGrouping::new(parts);
    let mut total = 0;
    for argument in arguments.iter().filter(|argument| !goes_without_saying(argument)) {
        total += grouping.add(argument).weight(parts, argument);
        if let Ground::WhatIf(refutation) = &argument.main.ground {
            total += weight_of_steps(parts, &refutation.arguments);
        }
    }
    total
}
