//! Guess puzzles: how a guess can miss, and when counted clues can be dealt out.

use super::{Person, Puzzle, Solution, Statement};
use crate::base::number::Number;
use num_traits::{Signed, Zero};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Guess {
    pub name: String,
    pub value: Number,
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

    /// The answers that would make the guess miss by this amount, rising. None if there is no amount.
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

/// How many guesses the counted clues ask for at one distance from the answer.
#[derive(Default)]
struct Demand {
    high: usize,
    low: usize,
    either: usize,
}

impl Statement {
    /// Whether, as a whole clue, it leaves only a few possible answers.
    pub fn bounds_answer(&self) -> bool {
        matches!(self, Statement::Guessed(_, miss) | Statement::Counted(_, miss) if miss.amount.is_some())
    }
}

impl Puzzle {
    /// The answers that a clue which bounds the answer allows when it is read by itself, rising.
    pub fn answers_allowed_by(&self, statement: &Statement) -> Vec<Number> {
        let (guesses, count, miss) = match statement {
            Statement::Guessed(Person::Seat(guesser), miss) => (&self.guesses[*guesser..=*guesser], 1, miss),
            Statement::Guessed(_, miss) => (&self.guesses[..], 1, miss),
            Statement::Counted(count, miss) => (&self.guesses[..], *count, miss),
            _ => return Vec::new(),
        };
        let mut answers: Vec<Number> = guesses.iter().flat_map(|guess| miss.answers(guess.value)).collect();
        answers.sort();
        let mut answers: Vec<Number> =
            answers.chunk_by(|a, b| a == b).filter(|same| same.len() >= count).map(|same| same[0]).collect();
        if let Statement::Guessed(Person::Someone(_), _) = statement {
            answers.retain(|&answer| self.holds(statement, &Solution::Number(answer)));
        }
        answers
    }

    /// Whether the guesses can be dealt out among counted clues, each used at most once.
    ///
    /// Clues with an amount compete only with those of the same amount, so they are dealt first, distance by
    /// distance. What they leave free to go either way is then weighed against the clues that give only a side.
    pub fn can_deal(&self, counted: &[(usize, Miss)], answer: Number) -> bool {
        let mut demands: BTreeMap<Number, Demand> = BTreeMap::new();
        let mut open = Demand::default();
        for &(count, miss) in counted {
            let demand = miss.amount.map_or(&mut open, |amount| demands.entry(amount).or_default());
            match miss.side {
                _ if miss.amount.is_some_and(|amount| amount.is_zero()) => demand.either += count,
                Side::High => demand.high += count,
                Side::Low => demand.low += count,
                Side::Either => demand.either += count,
            }
        }
        let mut sorted: Vec<(i128, i128)> = self.guesses.iter().map(|guess| guess.value.into_raw()).collect();
        sorted.sort_unstable();
        let guessing = |value: Number| {
            sorted.partition_point(|&other| other <= value.into_raw())
                - sorted.partition_point(|&other| other < value.into_raw())
        };
        let mut flexible = 0;
        for (&amount, demand) in &demands {
            let (high, low) = (guessing(answer + amount), guessing(answer - amount));
            if amount.is_zero() {
                if high < demand.either {
                    return false;
                }
                continue;
            }
            if high < demand.high || low < demand.low || high + low < demand.high + demand.low + demand.either {
                return false;
            }
            let forced_high = demand.either.saturating_sub(low - demand.low);
            let forced_low = demand.either.saturating_sub(high - demand.high);
            open.high += demand.high + forced_high;
            open.low += demand.low + forced_low;
            flexible += demand.either - forced_high - forced_low;
        }
        let high = self.guesses.iter().filter(|guess| guess.value > answer).count();
        let low = self.guesses.iter().filter(|guess| guess.value < answer).count();
        high >= open.high && low >= open.low && high + low >= open.high + open.low + open.either + flexible
    }
}
