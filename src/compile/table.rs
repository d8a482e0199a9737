//! A relation between two variables of at most 64 values each.

use crate::base::mask::{Mask, after_first, before_last};

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// For each side, and each of its values, the values of the other side that go with it.
    rows: [Vec<u64>; 2],
    shortcuts: [Option<Support>; 2],
}

/// The common relations, whose supports take a few instructions to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Support {
    /// The other is this much more, or this much less; a step of 64 or more stands for "not that way".
    Steps {
        up: u8,
        down: u8,
    },
    Greater,
    Less,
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

impl Table {
    pub fn new(sizes: [usize; 2], holds: impl Fn(usize, usize) -> bool) -> Self {
        let forward: Vec<u64> = (0..sizes[0]).map(|a| u64::of((0..sizes[1]).filter(|&b| holds(a, b)))).collect();
        let backward = (0..sizes[1]).map(|b| u64::of((0..sizes[0]).filter(|&a| forward[a].has(b)))).collect();
        let rows = [forward, backward];
        let shortcuts = [0, 1].map(|side| shortcut(&rows[side], u64::below(sizes[1 - side])));
        Table { rows, shortcuts }
    }

    pub fn sizes(&self) -> [usize; 2] {
        [self.rows[0].len(), self.rows[1].len()]
    }

    pub fn holds(&self, a: usize, b: usize) -> bool {
        self.rows[0][a].has(b)
    }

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

    pub fn complement(&self) -> Table {
        Table::new(self.sizes(), |a, b| !self.holds(a, b))
    }
}

fn shortcut(rows: &[u64], all: u64) -> Option<Support> {
    let furthest = |reach: &dyn Fn(usize, u64) -> u32| {
        rows.iter().enumerate().map(|(value, &row)| reach(value, row)).min().unwrap_or(64) as u8
    };
    let up = furthest(&|value, row| (row >> value).trailing_zeros());
    let down = furthest(&|value, row| (row << (63 - value)).leading_zeros());
    let fits =
        |support: &Support| rows.iter().enumerate().all(|(value, &row)| support.of(u64::bit(value)) & all == row);
    [Support::Steps { up, down }, Support::Greater, Support::Less, Support::Other].into_iter().find(fits)
}
