//! Makes points of an argument: the order in which its inferences are told, and what each need not say again.

use super::claims::Claimer;
use super::point::{Conclusion, PointReason, StepPoint};
use super::speech::Speech;
use super::teller::Teller;
use super::walk::{Argument, Ground, Inference, implies, is_same_fact};
use crate::deduce::Fact;

impl Teller<'_> {
    /// The points, and the marks that they rest on.
    pub fn tell(&self, argument: &Argument, is_follow_up: bool) -> (Vec<StepPoint>, Vec<Fact>) {
        let mut claimer = Claimer::new(self.desk, self.board);
        let mut points = Vec::new();
        let mut just_said: Vec<Fact> = Vec::new();
        let mut notes: Vec<&Inference> = argument.notes.iter().collect();
        if notes.iter().filter(|note| self.desk.is_read_off(note)).count() > 1 {
            let read_off: Vec<&Inference> = notes.extract_if(.., |note| self.desk.is_read_off(note)).collect();
            let facts: Vec<Fact> = read_off.iter().flat_map(|note| &note.facts).copied().collect();
            read_off.iter().for_each(|note| claimer.rest_on(&note.premises));
            let conclusion = Conclusion::Follows(claimer.named(&facts));
            points.push(StepPoint { sources: Vec::new(), reason: PointReason::ReadOff, conclusion });
        }
        let inferences = self.in_telling_order(notes, &argument.main);
        for (index, &inference) in inferences.iter().enumerate() {
            let unsaid = |premise: &Fact| !just_said.iter().any(|&said| is_same_fact(said, *premise));
            let premises: Vec<Fact> = inference.premises.iter().copied().filter(unsaid).collect();
            // A what-if rests on whatever the steps inside it do.
            if !matches!(inference.ground, Ground::WhatIf(_)) {
                claimer.rest_on(&inference.premises);
            }
            let lines = inference.ground.lines_read(self.desk.parts);
            let mut speech = Speech { teller: self, claimer: &mut claimer, inference, premises, lines, is_follow_up };
            let mut told = speech.points();
            let implied = self.crosses_needed_of(inference, &inferences[index + 1..]);
            if let (Some(last), false) = (told.last_mut(), implied.is_empty()) {
                last.conclusion.add(claimer.named(&implied));
            }
            // A quotation by itself does not put the last conclusion out of mind.
            if told.iter().any(|point| !matches!(point.conclusion, Conclusion::None)) {
                just_said.clear();
            }
            just_said.extend(inference.facts.iter().chain(&implied));
            points.extend(told);
        }
        (points, claimer.reasons)
    }

    /// A yes in a note crosses nothing out on any board, so the crosses that are needed of it have to be stated.
    fn crosses_needed_of(&self, note: &Inference, later: &[&Inference]) -> Vec<Fact> {
        let mut crosses: Vec<Fact> = Vec::new();
        for &premise in later.iter().flat_map(|inference| &inference.premises).filter(|premise| !premise.holds) {
            let is_implied = note.facts.iter().any(|&yes| yes.holds && implies(self.desk.frame(), yes, premise));
            if is_implied && !crosses.iter().any(|&cross| is_same_fact(cross, premise)) {
                crosses.push(premise);
            }
        }
        crosses
    }

    /// A note that a clue states comes just before the first inference that needs it.
    fn in_telling_order<'a>(&self, notes: Vec<&'a Inference>, main: &'a Inference) -> Vec<&'a Inference> {
        let (mut stated, worked_out): (Vec<&Inference>, Vec<&Inference>) =
            notes.into_iter().partition(|note| note.is_stated());
        let mut ordered = Vec::new();
        for inference in worked_out.into_iter().chain([main]) {
            let shows_premise =
                |&fact: &Fact| inference.premises.iter().any(|&premise| implies(self.desk.frame(), fact, premise));
            ordered.extend(stated.extract_if(.., |note| note.facts.iter().any(shows_premise)));
            ordered.push(inference);
        }
        ordered
    }
}
