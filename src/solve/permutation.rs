//! Pruning for variables that take each value exactly once. There are at most 64 of each, so sets are words.

use super::store::{Pruned, Reason, Store};
use crate::base::mask::Mask;
use crate::compile::{Literal, Var};

/// A value that only one variable can take is that variable's.
#[inline]
pub fn place_lone_values<M: Mask>(store: &mut Store<M>, set: u32, vars: &[Var]) -> Pruned {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &var in vars {
        let domain = store.word(var);
        twice |= once & domain;
        once |= domain;
        placed |= if domain & domain.wrapping_sub(1) == 0 { domain } else { 0 };
    }
    for value in (u64::below(vars.len()) & !twice & !placed).members() {
        let holder = vars.iter().copied().find(|&var| store.word(var).has(value)).unwrap_or(vars[0]);
        store.restrict(holder, M::bit(value), Reason::Only { set, value: value as u32 })?;
    }
    Ok(())
}

/// Pairs each row with a column that it allows, keeping what is still valid of the last pairing.
#[derive(Clone)]
pub struct Matching {
    /// For each column, the row that has it.
    owners: [u8; 64],
}

impl Matching {
    pub fn new() -> Self {
        Matching { owners: std::array::from_fn(|column| column as u8) }
    }

    /// On failure: a row, and columns that hold all of its choices but are used up by other rows.
    pub fn repair(&mut self, rows: &[u64]) -> Result<(), (usize, u64)> {
        let (mut free, mut unmatched) = (0, u64::below(rows.len()));
        for column in 0..rows.len() {
            let owner = usize::from(self.owners[column]);
            if rows[owner].has(column) && unmatched.has(owner) {
                unmatched &= !u64::bit(owner);
            } else {
                free |= u64::bit(column);
            }
        }
        for row in unmatched.members() {
            let mut visited = 0;
            if !self.augment(rows, row, &mut free, &mut visited) {
                return Err((row, visited));
            }
        }
        Ok(())
    }

    fn augment(&mut self, rows: &[u64], row: usize, free: &mut u64, visited: &mut u64) -> bool {
        let mut column = (rows[row] & *free).first();
        if column < 64 {
            *free &= !u64::bit(column);
        } else {
            loop {
                column = (rows[row] & !*visited).first();
                if column == 64 {
                    return false;
                }
                *visited |= u64::bit(column);
                if self.augment(rows, self.owners[column].into(), free, visited) {
                    break;
                }
            }
        }
        self.owners[column] = row as u8;
        true
    }

    /// Finds every value that is in no complete pairing: k rows confined to k columns keep the other rows out.
    /// `remove` gets a row and the columns that others use up. If that is all that the row has, it must fail.
    #[inline]
    pub fn prune<E>(&mut self, rows: &[u64], mut remove: impl FnMut(usize, u64) -> Result<(), E>) -> Result<(), E> {
        if let Err((row, used)) = self.repair(rows) {
            return remove(row, used);
        }
        let choices = |column: usize| rows[usize::from(self.owners[column])];
        let mut open = u64::of((0..rows.len()).filter(|&column| !choices(column).is_single()));
        while open != 0 {
            // What can be reached from a column, through its owner's other choices, is used up by those owners.
            let mut closed = open;
            loop {
                let start = closed & closed.wrapping_neg();
                let (mut reached, mut frontier) = (start, start);
                while frontier != 0 && reached != closed {
                    frontier = frontier.members().fold(0, |next, column| next | choices(column)) & closed & !reached;
                    reached |= frontier;
                }
                let (mut reaching, mut before) = (start, 0);
                while reaching != before && reaching != reached {
                    before = reaching;
                    reaching = (reached & !before)
                        .members()
                        .fold(before, |so_far, column| so_far | u64::from(choices(column) & so_far != 0) << column);
                }
                if reaching == reached {
                    closed = reached;
                    break;
                }
                closed = reached & !reaching;
            }
            open &= !closed;
            open.members().try_for_each(|column| remove(self.owners[column].into(), closed))?;
        }
        Ok(())
    }
}

pub fn prune_hall_sets<M: Mask>(store: &mut Store<M>, matching: &mut Matching, set: u32, vars: &[Var]) -> Pruned {
    let mut rows = [0; 64];
    rows.iter_mut().zip(vars).for_each(|(row, &var)| *row = store.word(var));
    matching.prune(&rows[..vars.len()], |row, values| {
        store.restrict(vars[row], !M::from_word(values), Reason::Hall { set, values })
    })
}

pub fn explain_hall<M: Mask>(store: &Store<M>, vars: &[Var], values: u64, pruned: Var, because: &mut Vec<Literal<M>>) {
    let confined = vars.iter().filter(|&&var| var != pruned && store.word(var).is_within(values));
    because.extend(confined.take(values.len()).map(|&var| Literal { var, values: !M::from_word(values) }));
}
