//! The answer that stands so far, and what it takes to change it.

use super::cue::Nominee;

/// How plainly an answer was given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Firmness {
    /// "So it is Ann."
    #[default]
    Implied,
    /// "Ann sold figs", or "Ann" on its own.
    Stated,
    /// "The answer is Ann."
    Announced,
    /// "Final answer: Ann."
    Final,
}

#[derive(Default)]
pub struct StandingAnswer {
    answer: Option<Vec<Nominee>>,
    firmness: Firmness,
    /// Something has been said that leaves the answer open.
    is_contested: bool,
    /// Nothing shows that it was about the question, so it lapses if the reasoning goes on.
    is_fragile: bool,
    /// The writer has had second thoughts since, so any new answer replaces it.
    is_doubted: bool,
    /// The writer has supposed something since, so a contradiction may be about that.
    is_behind_a_supposition: bool,
    /// How many steps of reasoning have followed the last answer. With none, the next is another entry in a list.
    steps_since: usize,
    /// Whether there has been any attempt at an answer.
    pub is_attempted: bool,
}

impl StandingAnswer {
    /// The answer, unless it is in dispute.
    pub fn settled(&self) -> Option<&[Nominee]> {
        self.answer.as_deref().filter(|_| !self.is_contested)
    }

    pub fn offer(&mut self, answer: Vec<Nominee>, firmness: Firmness, is_fragile: bool) {
        let is_open = self.answer.is_none() && !self.is_contested;
        let is_apart = self.steps_since > 0;
        if self.answer.as_ref() == Some(&answer) && (!self.is_contested || is_apart) {
            let (firmness, is_fragile) = (self.firmness.max(firmness), self.is_fragile && is_fragile);
            self.replace(answer, firmness, is_fragile);
        } else if is_open || self.is_doubted || firmness > self.firmness || firmness == self.firmness && is_apart {
            self.replace(answer, firmness, is_fragile);
        } else if self.answer.is_none() && is_apart && self.firmness < Firmness::Announced {
            // Reasoning has narrowed "Ann or Bob" down.
            self.replace(answer, firmness, is_fragile);
        } else {
            self.contest(firmness);
        }
    }

    fn replace(&mut self, answer: Vec<Nominee>, firmness: Firmness, is_fragile: bool) {
        *self = StandingAnswer { answer: Some(answer), firmness, is_fragile, is_attempted: true, ..Self::default() };
    }

    /// Takes note of a hedge, or of a second answer that does not replace the first.
    pub fn contest(&mut self, firmness: Firmness) {
        if firmness >= self.firmness {
            self.answer = None;
            self.firmness = firmness;
        }
        self.is_contested = true;
        self.is_attempted = true;
        self.is_doubted = false;
        self.steps_since = 0;
    }

    pub fn withdraw(&mut self) {
        *self = StandingAnswer { is_attempted: self.is_attempted, ..Self::default() };
    }

    /// "That is wrong." Far from a firm answer, it is more likely about something else.
    pub fn retract(&mut self) {
        let is_in_reach = self.firmness < Firmness::Announced || self.steps_since == 0;
        if self.is_doubted || is_in_reach && !self.is_behind_a_supposition {
            self.withdraw();
        }
    }

    /// Whether one of these is in the answer, contested or not.
    pub fn includes_any(&self, nominees: &[Nominee]) -> bool {
        self.answer.as_ref().is_some_and(|answer| nominees.iter().any(|nominee| answer.contains(nominee)))
    }

    /// Whether there is an answer, and one of these is not in it.
    pub fn leaves_out_any(&self, nominees: &[Nominee]) -> bool {
        self.answer.as_ref().is_some_and(|answer| nominees.iter().any(|nominee| !answer.contains(nominee)))
    }

    pub fn doubt(&mut self) {
        self.is_doubted = true;
    }

    pub fn note_supposition(&mut self) {
        self.is_behind_a_supposition = true;
    }

    pub fn note_step(&mut self) {
        self.steps_since += 1;
    }

    /// The reasoning has gone on to other parts of the puzzle.
    pub fn move_on(&mut self) {
        if self.is_fragile {
            self.withdraw();
        }
    }

    pub fn secure(&mut self) {
        self.is_fragile = false;
    }

    /// Whatever came before an echo of the question may be the rest of the prompt.
    pub fn start_afresh(&mut self) {
        if self.firmness < Firmness::Announced {
            *self = StandingAnswer::default();
        }
    }
}
