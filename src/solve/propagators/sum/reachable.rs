//! Every total that the pools of a sum can still reach.
//!
//! Bounds cannot see that a total is always even, or that no five of these prices come to $20. The set that is found
//! here has every total that the addends can give, and may have more, since it takes each pool apart from the others.

use super::contest::Contest;
use super::deal::{Choice, Deal, WORD_BITS, range_of};
use super::picks::Picker;
use crate::base::mask::Mask;
use crate::compile::{Pool, Range};
use crate::solve::reason::Antecedents;
use crate::solve::store::Store;
use num_integer::Integer;

/// A set of totals, in which bit `n` stands for `least + n * step`.
pub struct Reachable {
    least: i128,
    step: i128,
    bits: Vec<u64>,
}

impl Reachable {
    /// `None` if it would take more work than is left. The work that it does is taken off.
    pub fn find<M: Mask>(store: &Store<M>, contests: &[Contest<M>], work_left: &mut usize) -> Option<Self> {
        let choices: Vec<Vec<Vec<Choice>>> = contests
            .iter()
            .map(|contest| contest.pickers.iter().map(|picker| choices(store, contest.pool, picker)).collect())
            .collect();
        let mut least = 0;
        let mut step = 0;
        let mut width = 0;
        for choices in choices.iter().flatten() {
            let range = range_of(choices);
            least += range.least;
            width += range.width();
            for choice in choices {
                if step != 1 {
                    step = (choice.number - range.least).gcd(&step);
                }
            }
        }
        let step = step.max(1);
        // Each choice costs at least one pass over a set.
        let passes: usize = choices.iter().flatten().map(Vec::len).sum();
        let most_words = *work_left / passes.max(1);
        if width / step / WORD_BITS as i128 >= most_words as i128 {
            return None;
        }
        let mut bits = vec![1];
        for (contest, choices) in contests.iter().zip(choices) {
            bits = Deal::cheapest(&contest.class_times, choices, step).add_to(bits, work_left)?;
        }
        Some(Reachable { least, step, bits })
    }

    /// Whether it has some number of the range.
    pub fn meets(&self, range: Range) -> bool {
        let first = Integer::div_ceil(&(range.least - self.least), &self.step).max(0);
        let last =
            Integer::div_floor(&(range.most - self.least), &self.step).min((self.bits.len() * WORD_BITS) as i128 - 1);
        (first..=last).any(|bit| self.bits[bit as usize / WORD_BITS].has(bit as usize % WORD_BITS))
    }
}

/// Names the losses that have taken a whole class from an addend. No other loss changes what is reachable.
pub fn explain<M: Mask>(store: &Store<M>, contest: &Contest<M>, antecedents: &mut Antecedents<M>) {
    let Contest { pool, pickers, class_times, .. } = contest;
    for picker in pickers {
        let mut is_lost = vec![true; class_times.len()];
        for pick in picker.picks(&store.domains) {
            is_lost[pool.class_of[pick]] = false;
        }
        picker.explain_lost(store, |pick| is_lost[pool.class_of[pick]], antecedents);
    }
}

fn choices<M: Mask>(store: &Store<M>, pool: &Pool, picker: &Picker<M>) -> Vec<Choice> {
    let choice = |pick: usize| Choice { class: pool.class_of[pick], number: picker.number(pick) };
    let mut choices: Vec<Choice> = picker.picks(&store.domains).map(choice).collect();
    choices.sort_unstable_by_key(|choice| choice.class);
    choices.dedup_by_key(|choice| choice.class);
    choices
}
