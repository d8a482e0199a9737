//! How a guess stands to the answer.

use super::grammar::number_word;
use super::vocabulary::English;
use crate::base::number::{self, Number};
use crate::model::{Miss, Side};

impl English<'_> {
    /// "off by 3", "too high", "exactly right".
    pub fn miss(miss: Miss) -> String {
        if miss == Miss::EXACT {
            return "exactly right".into();
        }
        let how = match miss.side {
            Side::High => "too high",
            Side::Low => "too low",
            Side::Either => "off",
        };
        match miss.amount {
            Some(amount) => format!("{how} by {}", number::show(amount)),
            None => how.into(),
        }
    }

    /// All that there is to say of how one guess stands to the answer: "too low by 2".
    pub fn error(guess: Number, answer: Number) -> String {
        English::miss(Miss::of(guess, answer))
    }
}

/// A counted clue: "two guesses were off by 3".
pub fn counted(count: usize, miss: Miss) -> String {
    let guesses_were = if count == 1 { "guess was" } else { "guesses were" };
    format!("{} {guesses_were} {}", number_word(count), English::miss(miss))
}
