//! The numbers that steer search.
//!
//! They change how long a search takes and which solution it meets first, but never which solutions there are.

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Learning finds this many solutions. Past that, the puzzle is loose enough for plain listing or counting.
    pub found_by_learning: usize,
    /// Backtracking starts to look for Hall sets at this dead end. An easy puzzle is finished before they would pay.
    pub dead_ends_before_hall_sets: u64,
    /// After this many dead ends, backtracking takes the puzzle for one that needs learning, and gives up.
    pub dead_ends_before_learning: u64,
    /// The learning search tests sums as wholes once it has met this many conflicts without finding a grid.
    pub conflicts_before_whole_sums: u64,
    /// The learning search first restarts after this many conflicts.
    pub first_restart: u64,
    /// The number of conflicts between later restarts is this times a term of the Luby sequence.
    pub restart_unit: u64,
    /// Learnt clauses are first thinned out when there are more than this many.
    pub first_clause_room: usize,
}

impl Tuning {
    pub const SHIPPED: Tuning = Tuning {
        found_by_learning: 100,
        dead_ends_before_hall_sets: 30,
        dead_ends_before_learning: 3_000_000,
        conflicts_before_whole_sums: 30,
        first_restart: 50,
        restart_unit: 300,
        first_clause_room: 3_000,
    };

    /// Small numbers, so that small puzzles reach every part of the search.
    #[cfg(test)]
    pub const SMALL: Tuning = Tuning {
        found_by_learning: 5,
        dead_ends_before_hall_sets: 2,
        dead_ends_before_learning: 10,
        conflicts_before_whole_sums: 0,
        first_restart: 3,
        restart_unit: 5,
        first_clause_room: 10,
    };
}
