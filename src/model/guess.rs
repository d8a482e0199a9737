//! Guess puzzles: the guesses, and how one can miss.

use super::ids::GuesserId;
use crate::base::number::Number;
use num_traits::{Signed, Zero};

/// The kind of puzzle in which people guess a number, and a solution is that number.
#[derive(Clone, Debug, Default)]
pub struct GuessGame {
    pub guesses: Vec<Guess>,
    /// The least and greatest answer that the clues could allow, and a denominator for all that they could allow. It is
    /// absent until every clue has been read.
    pub answer_reach: Option<(Number, Number, i128)>,
}

#[derive(Clone, Debug)]
pub struct Guess {
    pub name: String,
    pub value: Number,
}

impl GuessGame {
    pub fn guessers(&self) -> impl Iterator<Item = (GuesserId, &Guess)> + Clone {
        GuesserId::all(self.guesses.len()).zip(&self.guesses)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    High,
    Low,
    Either,
}

/// How a guess stands to the answer. `exact` is off by nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Miss {
    pub side: Side,
    pub amount: Option<Number>,
}

impl Miss {
    pub const EXACT: Miss = Miss { side: Side::Either, amount: Some(Number::ZERO) };

    /// All that there is to say about how a guess stands to the answer.
    pub fn of(guess: Number, answer: Number) -> Miss {
        match guess.cmp(&answer) {
            std::cmp::Ordering::Equal => Miss::EXACT,
            std::cmp::Ordering::Greater => Miss { side: Side::High, amount: Some(guess - answer) },
            std::cmp::Ordering::Less => Miss { side: Side::Low, amount: Some(answer - guess) },
        }
    }

    pub fn fits(self, guess: Number, answer: Number) -> bool {
        match (self.side, self.amount) {
            (Side::High, None) => guess > answer,
            (Side::Low, None) => guess < answer,
            (Side::Either, None) => guess != answer,
            (Side::High, Some(amount)) => guess - amount == answer,
            (Side::Low, Some(amount)) => guess + amount == answer,
            (Side::Either, Some(amount)) => (guess - answer).abs() == amount,
        }
    }

    /// The answers that would make the guess miss by this amount, rising. The list is empty if there is no amount.
    pub fn answers(self, guess: Number) -> Vec<Number> {
        match (self.side, self.amount) {
            (_, None) => Vec::new(),
            (_, Some(amount)) if amount.is_zero() => vec![guess],
            (Side::High, Some(amount)) => vec![guess - amount],
            (Side::Low, Some(amount)) => vec![guess + amount],
            (Side::Either, Some(amount)) => vec![guess - amount, guess + amount],
        }
    }
}
