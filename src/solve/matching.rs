//! Perfect matchings between up to 64 rows and as many columns, and the Hall sets that they reveal.
//!
//! Each row is given as a word with a bit for each column that it allows. A Hall set is k columns to which k rows are
//! confined: those rows use the columns up, so no other row can have one. This is Régin's method for "all different",
//! with the graph walks done on whole words.

use crate::base::mask::Mask;

/// Gives each column to a row. It is kept between calls as a guess, since most of it usually stays valid.
#[derive(Clone)]
pub struct Matching {
    /// For each column, the row that has it.
    owners: [u8; 64],
}

/// The proof that there is no matching: all of a row's choices are among columns that other rows use up.
pub struct UnmatchedRow {
    row: usize,
    used_up: u64,
}

impl Matching {
    pub fn new() -> Self {
        Matching { owners: std::array::from_fn(|column| column as u8) }
    }

    fn owner(&self, column: usize) -> usize {
        usize::from(self.owners[column])
    }

    /// Gives each row a column that it allows, keeping what is still valid of the last matching.
    pub fn repair(&mut self, rows: &[u64]) -> Result<(), UnmatchedRow> {
        let mut free_columns = 0;
        let mut unmatched_rows = u64::below(rows.len());
        for column in 0..rows.len() {
            let owner = self.owner(column);
            if rows[owner].has(column) && unmatched_rows.has(owner) {
                unmatched_rows &= !u64::bit(owner);
            } else {
                free_columns |= u64::bit(column);
            }
        }
        for row in unmatched_rows.members() {
            let mut visited = 0;
            if !self.augment(rows, row, &mut free_columns, &mut visited) {
                return Err(UnmatchedRow { row, used_up: visited });
            }
        }
        Ok(())
    }

    /// Finds a row a column, either a free one or one whose owner can be moved on, and says whether there was one.
    ///
    /// Each level of recursion visits a new column, so there are at most 64.
    fn augment(&mut self, rows: &[u64], row: usize, free_columns: &mut u64, visited: &mut u64) -> bool {
        if let Some(column) = (rows[row] & *free_columns).members().next() {
            *free_columns &= !u64::bit(column);
            self.owners[column] = row as u8;
            return true;
        }
        while let Some(column) = (rows[row] & !*visited).members().next() {
            *visited |= u64::bit(column);
            if self.augment(rows, self.owner(column), free_columns, visited) {
                self.owners[column] = row as u8;
                return true;
            }
        }
        false
    }

    /// Finds the choices that are in no perfect matching.
    ///
    /// `remove` gets a row and some columns that other rows use up. If those are all that the row has, it must fail.
    /// Rows with only one choice are passed over, so the caller must already have taken their columns from the rest.
    #[inline]
    pub fn prune<E>(&mut self, rows: &[u64], mut remove: impl FnMut(usize, u64) -> Result<(), E>) -> Result<(), E> {
        if let Err(UnmatchedRow { row, used_up }) = self.repair(rows) {
            return remove(row, used_up);
        }
        // Think of a graph in which each column leads to all the choices of its owner.
        let successors = |column: usize| rows[self.owner(column)];
        let mut open = u64::of((0..rows.len()).filter(|&column| !successors(column).is_single()));
        while open != 0 {
            let hall_set = closed_component(open, successors);
            open &= !hall_set;
            for column in open.members() {
                remove(self.owner(column), hall_set)?;
            }
        }
        Ok(())
    }
}

/// A strongly connected set of `columns` that leads to none of the others. Its owners have no choice outside it, so it
/// is a Hall set, and there is no smaller one inside it.
#[inline(always)]
fn closed_component(columns: u64, successors: impl Fn(usize) -> u64 + Copy) -> u64 {
    let mut closed = columns;
    loop {
        let lowest = closed & closed.wrapping_neg();
        let reached = reached_from(lowest, closed, successors);
        let returning = leading_to(lowest, reached, successors);
        if returning == reached {
            return reached;
        }
        // The columns that never lead back are a smaller set with no way out.
        closed = reached & !returning;
    }
}

/// The columns of `within` to which there is a path from those of `start`.
#[inline(always)]
fn reached_from(start: u64, within: u64, successors: impl Fn(usize) -> u64) -> u64 {
    let mut reached = start;
    let mut frontier = start;
    while frontier != 0 && reached != within {
        let next = frontier.members().fold(0, |next, column| next | successors(column));
        frontier = next & within & !reached;
        reached |= frontier;
    }
    reached
}

/// The columns of `within` from which there is a path to those of `goal`.
#[inline(always)]
fn leading_to(goal: u64, within: u64, successors: impl Fn(usize) -> u64) -> u64 {
    let mut leading = goal;
    let mut before = 0;
    while leading != before && leading != within {
        before = leading;
        for column in (within & !before).members() {
            // Shifting the test's result into place avoids a branch that could not be predicted.
            leading |= u64::from(successors(column).meets(leading)) << column;
        }
    }
    leading
}
