//! Random choices of several entries of a list, which keep the list's order.

use crate::base::random::Random;

/// `count` of the numbers below `bound`, rising.
pub fn choose(count: usize, bound: usize, random: &mut Random) -> Vec<usize> {
    choose_including(&[], count, bound, random)
}

/// The same, but those in `required` are taken before any is left to chance.
pub fn choose_including(required: &[usize], count: usize, bound: usize, random: &mut Random) -> Vec<usize> {
    let others = random.permutation(bound).into_iter().filter(|other| !required.contains(other));
    let mut chosen: Vec<usize> = required.iter().copied().chain(others).take(count).collect();
    chosen.sort_unstable();
    chosen
}
