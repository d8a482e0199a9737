//! Counted clues, such as `2 off_by 3`, are each about different guesses. So they hold together only if the guesses can
//! be dealt out among them, with no guess used twice.

use super::guess::{GuessGame, Miss, Side};
use crate::base::number::Number;
use num_traits::Zero;
use std::collections::BTreeMap;

/// How many guesses some counted clues ask for.
#[derive(Clone, Copy, Default)]
pub struct Demand {
    pub high: usize,
    pub low: usize,
    /// Those that may be on either side.
    pub either: usize,
}

impl Demand {
    pub fn add(&mut self, side: Side, count: usize) {
        match side {
            Side::High => self.high += count,
            Side::Low => self.low += count,
            Side::Either => self.either += count,
        }
    }

    pub fn total(&self) -> usize {
        self.high + self.low + self.either
    }

    /// Whether this many guesses that are too high, and this many that are too low, are enough.
    fn is_met_by(&self, high: usize, low: usize) -> bool {
        high >= self.high && low >= self.low && high + low >= self.total()
    }
}

impl GuessGame {
    /// Whether the guesses can be dealt out among counted clues, each of which is a count and a miss.
    ///
    /// A clue with an amount competes only with others of the same amount, so those are dealt first, one amount at a
    /// time. What they take is then added to what the clues with only a side ask for, and that is held against all the
    /// guesses that missed.
    pub fn can_deal(&self, counted: &[(usize, Miss)], answer: Number) -> bool {
        let mut by_amount: BTreeMap<Number, Demand> = BTreeMap::new();
        let mut of_all_misses = Demand::default();
        for &(count, miss) in counted {
            match miss.amount {
                Some(amount) => by_amount.entry(amount).or_default().add(miss.side, count),
                None => of_all_misses.add(miss.side, count),
            }
        }
        let guessing = self.tally();
        for (&amount, demand) in &by_amount {
            if amount.is_zero() {
                if guessing(answer) < demand.total() {
                    return false;
                }
                continue;
            }
            let high = guessing(answer + amount);
            let low = guessing(answer - amount);
            if !demand.is_met_by(high, low) {
                return false;
            }
            // Those that may be on either side are forced to one side as far as the other has no guesses left.
            let forced_high = demand.either.saturating_sub(low - demand.low);
            let forced_low = demand.either.saturating_sub(high - demand.high);
            of_all_misses.high += demand.high + forced_high;
            of_all_misses.low += demand.low + forced_low;
            of_all_misses.either += demand.either - forced_high - forced_low;
        }
        let high = self.guesses.iter().filter(|guess| guess.value > answer).count();
        let low = self.guesses.iter().filter(|guess| guess.value < answer).count();
        of_all_misses.is_met_by(high, low)
    }

    /// A quick way to ask how many people guessed a number.
    fn tally(&self) -> impl Fn(Number) -> usize {
        // Any order will do, and numerators and denominators are much quicker to compare than fractions.
        let mut sorted: Vec<(i128, i128)> = self.guesses.iter().map(|guess| guess.value.into_raw()).collect();
        sorted.sort_unstable();
        move |value| {
            let value = value.into_raw();
            sorted.partition_point(|&other| other <= value) - sorted.partition_point(|&other| other < value)
        }
    }
}
