//! A relation between two variables of at most 64 values each.
//!
//! The two variables are its *sides*, 0 and 1. The *support* of some values on one side is the set of values on the
//! other side that go with at least one of them. Propagation asks for supports all the time, so the common relations
//! have a formula for them.

use crate::base::mask::{Mask, after_first, before_last};

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct PairTable {
    /// For each side, and each of its values, the values of the other side that go with it.
    rows: [Vec<u64>; 2],
    /// For each side, a formula that gives the same rows, if there is one.
    shortcuts: [Option<Support>; 2],
}

/// The common relations, whose supports take a few instructions to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Support {
    /// The other side is `up` more, or `down` less. A step of 64 or more shifts every value out of the mask, and so
    /// stands for "not that way".
    Steps { up: u8, down: u8 },
    /// The other side is greater.
    Greater,
    /// The other side is less.
    Less,
    /// The other side is any other value.
    Other,
}

impl Support {
    pub const SAME: Support = Support::Steps { up: 0, down: 0 };

    /// The values that go with at least one of `values`. It may include some past the other side's last.
    #[inline]
    pub fn of(self, values: u64) -> u64 {
        match self {
            Support::Steps { up, down } => values.unbounded_shl(up.into()) | values.unbounded_shr(down.into()),
            Support::Greater => after_first(values),
            Support::Less => before_last(values),
            Support::Other if values.is_single() => !values,
            Support::Other if values == 0 => 0,
            Support::Other => !0,
        }
    }
}

impl PairTable {
    /// How many values a side can have, since each row is one word.
    pub(super) const MOST_VALUES: usize = u64::BITS as usize;

    /// The relation of the pairs for which `holds` is true. `sizes` says how many values each side has.
    pub fn new(sizes: [usize; 2], holds: impl Fn(usize, usize) -> bool) -> Self {
        let [first_size, second_size] = sizes;
        let forward: Vec<u64> = (0..first_size).map(|a| u64::of((0..second_size).filter(|&b| holds(a, b)))).collect();
        let backward: Vec<u64> =
            (0..second_size).map(|b| u64::of((0..first_size).filter(|&a| forward[a].has(b)))).collect();
        let shortcuts = [find_shortcut(&forward, second_size), find_shortcut(&backward, first_size)];
        PairTable { rows: [forward, backward], shortcuts }
    }

    pub fn sizes(&self) -> [usize; 2] {
        [self.rows[0].len(), self.rows[1].len()]
    }

    pub fn holds(&self, a: usize, b: usize) -> bool {
        self.rows[0][a].has(b)
    }

    /// The other side's values that go with one value on this side.
    pub fn row(&self, side: usize, value: usize) -> u64 {
        self.rows[side][value]
    }

    pub fn shortcut(&self, side: usize) -> Option<Support> {
        self.shortcuts[side]
    }

    /// The other side's values that go with at least one of `values` on this side.
    #[inline]
    pub fn support(&self, side: usize, values: u64) -> u64 {
        match self.shortcuts[side] {
            Some(shortcut) => shortcut.of(values),
            None => values.members().fold(0, |support, value| support | self.rows[side][value]),
        }
    }

    /// Whether every pair from the two sets is in the relation.
    pub fn holds_throughout(&self, a: u64, b: u64) -> bool {
        a.members().all(|value| b.is_within(self.rows[0][value]))
    }

    /// The values that go with themselves.
    pub fn diagonal(&self) -> u64 {
        u64::of((0..self.rows[0].len()).filter(|&value| self.holds(value, value)))
    }

    /// The relation of all the pairs that are not in this one.
    pub fn complement(&self) -> PairTable {
        PairTable::new(self.sizes(), |a, b| !self.holds(a, b))
    }
}

/// The first of the common relations that gives exactly these rows, when the other side has `other_size` values.
fn find_shortcut(rows: &[u64], other_size: usize) -> Option<Support> {
    let all = u64::below(other_size);
    let gives_the_rows =
        |support: &Support| rows.iter().enumerate().all(|(value, &row)| support.of(u64::bit(value)) & all == row);
    [shortest_steps(rows), Support::Greater, Support::Less, Support::Other].into_iter().find(gives_the_rows)
}

/// The only steps that could give these rows: the shortest way up, and down, from any value to one that goes with it.
fn shortest_steps(rows: &[u64]) -> Support {
    let mut up = u64::BITS;
    let mut down = u64::BITS;
    for (value, &row) in rows.iter().enumerate() {
        // Each shift moves the value's own bit to one end of the word, so that the zeros at that end count the steps.
        up = up.min((row >> value).trailing_zeros());
        down = down.min((row << (63 - value)).leading_zeros());
    }
    Support::Steps { up: up as u8, down: down as u8 }
}
