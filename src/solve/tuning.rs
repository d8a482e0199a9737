//! The numbers that steer search. They change how long it takes, and never which solutions there are.

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Learning finds this many solutions; past that, the puzzle is loose enough for plain listing or counting.
    pub found_by_learning: usize,
}

impl Tuning {
    pub const SHIPPED: Tuning = Tuning { found_by_learning: 100 };
    /// Small numbers, so that small puzzles reach every part of the search.
    #[cfg(test)]
    pub const SMALL: Tuning = Tuning { found_by_learning: 100 };
}
