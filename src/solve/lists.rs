//! A list for each variable, all in one allocation, so that going through one touches little memory.

use crate::compile::Var;

pub struct VarLists<T> {
    /// Where each variable's list starts among the entries, and then where the last list ends.
    starts: Vec<u32>,
    entries: Vec<T>,
}

impl<T: Copy> VarLists<T> {
    /// Sorts entries into the lists of their variables. Each list keeps the order that its entries have in `pairs`.
    pub fn new(vars: usize, pairs: &[(Var, T)]) -> Self {
        // This is a counting sort. Each start first marks the end of its list, and moves down as the list is filled.
        let mut starts = vec![0; vars + 1];
        for &(var, _) in pairs {
            starts[var] += 1;
        }
        for var in 1..starts.len() {
            starts[var] += starts[var - 1];
        }
        let mut entries: Vec<T> = pairs.iter().map(|&(_, entry)| entry).collect();
        for &(var, entry) in pairs.iter().rev() {
            starts[var] -= 1;
            entries[starts[var] as usize] = entry;
        }
        VarLists { starts, entries }
    }

    #[inline]
    pub fn of(&self, var: Var) -> &[T] {
        &self.entries[self.starts[var] as usize..self.starts[var + 1] as usize]
    }
}
