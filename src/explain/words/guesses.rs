//! The points of a guess puzzle as English.

use super::StepWords;
use crate::base::number::{self, Number};
use crate::base::text::list;
use crate::english::{English, number_word};
use crate::explain::point::{GuessReason, Objection};

/// More answers than this are given only by their number and their ends.
const MOST_LISTED: usize = 24;

impl StepWords<'_> {
    pub(super) fn guess(&self, reason: &GuessReason) -> String {
        match reason {
            GuessReason::Candidates(answers) if answers.is_empty() => "But no answer would make that so.".to_owned(),
            GuessReason::Candidates(answers) => format!("So the answer is {}.", listed(answers, "or")),
            GuessReason::Trial(answer, objection) => {
                let shown = number::show(*answer);
                format!("If the answer were {shown}, {}, so it is not {shown}.", self.objection(*answer, objection))
            }
            GuessReason::Left(answers) => match &answers[..] {
                [] => "No candidate is left, so the clues contradict one another.".to_owned(),
                [answer] => format!("Only {} is left, and it fits every clue.", number::show(*answer)),
                answers => format!("That leaves {}, and each fits every clue.", listed(answers, "and")),
            },
        }
    }

    fn objection(&self, answer: Number, objection: &Objection) -> String {
        match *objection {
            Objection::TooFew { fitting, miss } => {
                let too_few = match fitting {
                    0 => "no guess".to_owned(),
                    1 => "only one guess".to_owned(),
                    _ => format!("only {} guesses", number_word(fitting)),
                };
                format!("{too_few} would be {}", English::miss(miss))
            }
            Objection::Guesser(guesser) => {
                let guess = self.english.puzzle().guess(guesser);
                format!("{} would be {}", guess.name, English::error(guess.value, answer))
            }
            Objection::False => "that would not be true".to_owned(),
            Objection::SharedGuess => "the same guess would have to count for two of those clues".to_owned(),
        }
    }
}

/// Some answers, which are rising, in words.
pub fn listed(answers: &[Number], conjunction: &str) -> String {
    match answers {
        [first, .., last] if answers.len() > MOST_LISTED => {
            format!("one of {} numbers from {} to {}", answers.len(), number::show(*first), number::show(*last))
        }
        _ => {
            let shown: Vec<String> = answers.iter().copied().map(number::show).collect();
            list(&shown, conjunction)
        }
    }
}
