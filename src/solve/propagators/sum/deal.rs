//! The totals of one pool, by dynamic programming. They are exactly those of the ways to give each addend a class that
//! it can pick from, with no class picked too often or too seldom.
//!
//! The addends pick in turn, and all the ways that have used each class equally often are kept as one set of totals.
//! Ten people in a row have 3,628,800 orders, but only 1,024 such sets.
//!
//! It works as well the other way round: the classes are handed out in turn, and the tally is of the addends that have
//! been served. That is cheaper if there are few addends, or if many of them have the same choices left.

use crate::compile::Range;
use crate::model::Times;
use rustc_hash::FxHashMap;

pub const WORD_BITS: usize = u64::BITS as usize;
/// Finding the set for a tally costs about as much as shifting this many words.
const WORK_PER_LOOKUP: usize = 12;

/// A class that an addend can still pick from, and what it would then add.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub class: usize,
    pub number: i128,
}

pub fn range_of(choices: &[Choice]) -> Range {
    Range::around(choices.iter().map(|choice| choice.number))
}

/// A way to pair off the addends of a pool with its classes. Those on one side take turns, and those on the other are
/// tallied.
pub struct Deal {
    turns: Vec<Turn>,
    /// For each of the things that are tallied, how many turns take it.
    times: Vec<Times>,
    /// The most that a whole deal adds to the number of a bit.
    greatest_shift: usize,
}

#[derive(Clone)]
struct Turn {
    /// What it may take, and how many bits that moves the total up by.
    moves: Vec<(usize, usize)>,
    may_pass: bool,
}

impl Deal {
    /// A bit stands for a total, and the next bit for one that is `step` greater.
    pub fn cheapest(class_times: &[Times], mut addends: Vec<Vec<Choice>>, step: i128) -> Deal {
        // Those with least choice go first, which keeps the number of tallies down.
        addends.sort_by(|a, b| a.len().cmp(&b.len()).then_with(|| a.cmp(b)));
        let by_addends = Deal::by_addends(class_times, &addends, step);
        let by_classes = Deal::by_classes(class_times, &addends, step);
        if by_classes.cost() < by_addends.cost() { by_classes } else { by_addends }
    }

    fn by_addends(class_times: &[Times], addends: &[Vec<Choice>], step: i128) -> Deal {
        let turn = |choices: &Vec<Choice>| Turn { moves: shifts(choices, step).collect(), may_pass: false };
        let turns = addends.iter().map(turn).collect();
        Deal { turns, times: class_times.to_vec(), greatest_shift: greatest_shift(addends, step) }
    }

    /// A class has a turn for each addend that may pick from it. Addends with the same choices are tallied together.
    fn by_classes(class_times: &[Times], addends: &[Vec<Choice>], step: i128) -> Deal {
        let mut times = Vec::new();
        let mut moves = vec![Vec::new(); class_times.len()];
        for (group, alike) in addends.chunk_by(|a, b| a == b).enumerate() {
            times.push(Times::exactly(alike.len()));
            for (class, shift) in shifts(&alike[0], step) {
                moves[class].push((group, shift));
            }
        }
        let mut turns = Vec::new();
        for (moves, class_times) in moves.iter().zip(class_times) {
            let takers: usize = moves.iter().map(|&(group, _)| times[group].most).sum();
            let count = class_times.most.min(takers).max(class_times.least);
            turns.extend((0..count).map(|turn| Turn { moves: moves.clone(), may_pass: turn >= class_times.least }));
        }
        Deal { turns, times, greatest_shift: greatest_shift(addends, step) }
    }

    /// A rough measure of the work: all the moves, times all the tallies that there could be.
    fn cost(&self) -> usize {
        let moves: usize = self.turns.iter().map(|turn| turn.moves.len() + usize::from(turn.may_pass)).sum();
        let counts = self.times.iter().map(|&times| highest_count(times, self.turns.len()) + 1);
        counts.fold(moves, usize::saturating_mul)
    }

    /// The totals that can be reached from those in `bits`, once the deal is done. `None` if it would take
    /// more work than is left.
    pub fn add_to(&self, bits: Vec<u64>, work_left: &mut usize) -> Option<Vec<u64>> {
        let counters = counters(&self.times, self.turns.len())?;
        let most_words = bits.len() + self.greatest_shift / WORD_BITS + 1;
        let mut greatest_bit = bits.len() * WORD_BITS - 1;
        let mut layer = TallyLayer { words: bits.len(), tallies: vec![0], sets: bits };
        let mut places: FxHashMap<Tally, usize> = FxHashMap::default();
        for Turn { moves, may_pass } in &self.turns {
            greatest_bit += moves.iter().map(|&(_, shift)| shift).max().unwrap_or(0);
            let words = most_words.min(greatest_bit / WORD_BITS + 1);
            let work = layer.tallies.len() * (moves.len() + usize::from(*may_pass)) * (WORK_PER_LOOKUP + words) / 2;
            *work_left = work_left.checked_sub(work)?;
            let mut next = TallyLayer { words, tallies: Vec::new(), sets: Vec::new() };
            places.clear();
            let mut reach = |tally: Tally, set: &[u64], shift: usize| {
                let place = *places.entry(tally).or_insert_with(|| next.add_empty_set(tally));
                add_shifted(&mut next.sets[place..][..words], set, shift);
            };
            for (tally, set) in layer.entries() {
                if *may_pass {
                    reach(tally, set, 0);
                }
                for &(taken, shift) in moves {
                    if let Some(tally) = counters[taken].after_pick(tally) {
                        reach(tally, set, shift);
                    }
                }
            }
            layer = next;
        }

        let mut reached = vec![0; layer.words];
        for (tally, set) in layer.entries() {
            if counters.iter().all(|counter| counter.is_satisfied(tally)) {
                add_shifted(&mut reached, set, 0);
            }
        }
        Some(reached)
    }
}

/// Each class that an addend can pick from, and how many steps its number is above the addend's least.
fn shifts(choices: &[Choice], step: i128) -> impl Iterator<Item = (usize, usize)> {
    let least = range_of(choices).least;
    choices.iter().map(move |choice| (choice.class, ((choice.number - least) / step) as usize))
}

fn greatest_shift(addends: &[Vec<Choice>], step: i128) -> usize {
    (addends.iter().map(|choices| range_of(choices).width()).sum::<i128>() / step) as usize
}

/// How far a count need go. If every turn may take a thing, then takings beyond the least make no difference.
fn highest_count(times: Times, turns: usize) -> usize {
    if times.most < turns { times.most } else { times.least }
}

/// How often each thing has been taken, with a few bits for each.
type Tally = u128;

/// The bits of a tally that are for one thing.
struct Counter {
    times: Times,
    /// Counting stops here.
    highest: usize,
    is_capped: bool,
    shift: u32,
    mask: usize,
}

/// `None` if a tally has too few bits.
fn counters(times: &[Times], turns: usize) -> Option<Vec<Counter>> {
    let mut counters = Vec::with_capacity(times.len());
    let mut shift = 0;
    for &times in times {
        let is_capped = times.most < turns;
        let highest = highest_count(times, turns);
        let bits = usize::BITS - highest.leading_zeros();
        counters.push(Counter { times, highest, is_capped, shift, mask: (1 << bits) - 1 });
        shift += bits;
    }
    if shift < Tally::BITS { Some(counters) } else { None }
}

impl Counter {
    fn count(&self, tally: Tally) -> usize {
        (tally >> self.shift) as usize & self.mask
    }

    /// `None` if the thing is used up.
    fn after_pick(&self, tally: Tally) -> Option<Tally> {
        if self.count(tally) < self.highest {
            Some(tally + (1 << self.shift))
        } else if self.is_capped {
            None
        } else {
            Some(tally)
        }
    }

    fn is_satisfied(&self, tally: Tally) -> bool {
        self.count(tally) >= self.times.least
    }
}

/// A set of totals for each tally that the turns so far can have left.
struct TallyLayer {
    /// How long each set is.
    words: usize,
    tallies: Vec<Tally>,
    /// The sets, end to end.
    sets: Vec<u64>,
}

impl TallyLayer {
    fn entries(&self) -> impl Iterator<Item = (Tally, &[u64])> {
        self.tallies.iter().copied().zip(self.sets.chunks_exact(self.words))
    }

    /// Gives the place at which the new set starts.
    fn add_empty_set(&mut self, tally: Tally) -> usize {
        let place = self.sets.len();
        self.tallies.push(tally);
        self.sets.resize(place + self.words, 0);
        place
    }
}

/// Adds to `target` each member of `set` plus `shift`. It has room for them all.
fn add_shifted(target: &mut [u64], set: &[u64], shift: usize) {
    let target = &mut target[shift / WORD_BITS..];
    let bits = (shift % WORD_BITS) as u32;
    for (target, word) in target.iter_mut().zip(set) {
        *target |= word << bits;
    }
    for (target, word) in target[1..].iter_mut().zip(set) {
        *target |= word.unbounded_shr(u64::BITS - bits);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::mask::Mask;
    use crate::base::random::Random;
    use std::collections::BTreeSet;

    const CLASSES: usize = 4;

    /// The total of each way for the addends to pick, above their least.
    fn try_each(addends: &[Vec<Choice>], times: &[Times], picked: [usize; CLASSES], total: usize) -> BTreeSet<usize> {
        let Some((choices, others)) = addends.split_first() else {
            let fits = times.iter().zip(picked).all(|(times, picked)| (times.least..=times.most).contains(&picked));
            return fits.then_some(total).into_iter().collect();
        };
        let after = |(class, shift): (usize, usize)| {
            let mut picked = picked;
            picked[class] += 1;
            try_each(others, times, picked, total + shift)
        };
        shifts(choices, 1).flat_map(after).collect()
    }

    fn random_choices(random: &mut Random) -> Vec<Choice> {
        let classes = 1 + random.below((1 << CLASSES) - 1) as u64;
        classes.members().map(|class| Choice { class, number: random.below(200) as i128 - 50 }).collect()
    }

    #[test]
    fn both_ways_of_dealing_agree_with_brute_force() {
        let mut possible = 0;
        for round in 0..300 {
            let mut random = Random::new(21, round);
            // Addends that are drawn from the same stream have the same choices.
            let of_stream = |_| random_choices(&mut Random::new(round, random.below(3) as u64));
            let mut addends: Vec<Vec<Choice>> = (0..1 + round % 5).map(of_stream).collect();
            addends.sort();
            let some_times = |_| Times { least: usize::from(random.one_in(4)), most: 1 + random.below(5) };
            let times: [Times; CLASSES] = std::array::from_fn(some_times);

            let expected = try_each(&addends, &times, [0; CLASSES], 0);
            for deal in [Deal::by_addends(&times, &addends, 1), Deal::by_classes(&times, &addends, 1)] {
                let mut work_left = usize::MAX;
                let bits = deal.add_to(vec![1], &mut work_left).unwrap();
                let is_reached = |total: &usize| bits[total / WORD_BITS].has(total % WORD_BITS);
                assert_eq!(
                    (0..bits.len() * WORD_BITS).filter(is_reached).collect::<BTreeSet<_>>(),
                    expected,
                    "{round}"
                );
            }
            possible += usize::from(!expected.is_empty());
        }
        assert!(possible > 100);
    }
}
