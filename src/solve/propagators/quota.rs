//! The propagator for shared categories, in which each value is taken between so many and so many times.
//!
//! Values are removed by looking at one value at a time. When that finds nothing, two tests look at all the values
//! together. Those remove nothing, but they find conflicts that search would take very long to find by trying.

use crate::base::mask::Mask;
use crate::compile::{Literal, Quota, Var};
use crate::solve::reason::{Antecedents, QuotaPruning, Reason};
use crate::solve::store::{PruneResult, Store};

/// How many of the variables are fixed at each value.
pub fn tally<M: Mask>(store: &Store<M>, quota: &Quota) -> Vec<usize> {
    let mut fixed = vec![0; quota.times.len()];
    for &var in &quota.vars {
        let domain = store.domains[var];
        if domain.is_single() {
            fixed[domain.first()] += 1;
        }
    }
    fixed
}

/// How many of the variables are not yet fixed.
pub fn count_open<M: Mask>(store: &Store<M>, quota: &Quota) -> usize {
    quota.vars.iter().filter(|&&var| !store.is_fixed(var)).count()
}

pub fn prune<M: Mask>(store: &mut Store<M>, quota: &Quota, reason: impl Fn(QuotaPruning) -> Reason) -> PruneResult {
    let changes_before = store.trail.len();
    let mut still_needed = 0;
    for (value, (fixed, times)) in tally(store, quota).into_iter().zip(quota.times.iter()).enumerate() {
        if fixed > 0 && fixed >= times.most {
            let reason = reason(QuotaPruning::Full { value: value as u16 });
            remove_full_value(store, &quota.vars, value, times.most, reason)?;
        } else if fixed < times.least {
            still_needed += times.least - fixed;
            let reason = reason(QuotaPruning::Needed { value: value as u16 });
            place_needed_value(store, &quota.vars, value, times.least, reason)?;
        }
    }
    // Any change makes the tally out of date, and also brings this propagator round again.
    if store.trail.len() > changes_before {
        return Ok(());
    }

    let conflict = if still_needed > count_open(store, quota) {
        QuotaPruning::Short
    } else if crowded_values(store, quota).is_some() {
        QuotaPruning::Crowded
    } else {
        return Ok(());
    };
    // A conflict is recorded as a restriction that fails, and any variable will do for that.
    store.restrict(quota.vars[0], M::EMPTY, reason(conflict))
}

/// Takes a value from all but the first `most` variables that are fixed at it. If there are more, that is a conflict.
#[inline]
fn remove_full_value<M: Mask>(
    store: &mut Store<M>,
    vars: &[Var],
    value: usize,
    most: usize,
    reason: Reason,
) -> PruneResult {
    let only = M::bit(value);
    let mut room = most;
    for &var in vars {
        if store.domains[var] == only && room > 0 {
            room -= 1;
        } else {
            store.restrict(var, !only, reason)?;
        }
    }
    Ok(())
}

/// Gives a value to all the variables that can take it, if there are only just enough of them.
#[inline]
fn place_needed_value<M: Mask>(
    store: &mut Store<M>,
    vars: &[Var],
    value: usize,
    least: usize,
    reason: Reason,
) -> PruneResult {
    let takers = vars.iter().filter(|&&var| store.domains[var].has(value)).count();
    if takers == least {
        for &var in vars {
            if store.domains[var].has(value) {
                store.restrict(var, M::bit(value), reason)?;
            }
        }
    } else if takers < least
        && let Some(&unable) = vars.iter().find(|&&var| !store.domains[var].has(value))
    {
        // There are too few, and forcing the value on a variable that has lost it records the conflict.
        store.restrict(unable, M::bit(value), reason)?;
    }
    Ok(())
}

/// Values to which more variables are confined than they have room for, if there are any.
fn crowded_values<M: Mask>(store: &Store<M>, quota: &Quota) -> Option<M> {
    let mut seating = Seating {
        store,
        vars: &quota.vars,
        seats: vec![None; quota.vars.len()],
        room: quota.times.iter().map(|times| times.most).collect(),
    };
    for place in 0..quota.vars.len() {
        let mut visited = M::EMPTY;
        if !seating.seat(place, &mut visited) {
            return Some(visited);
        }
    }
    None
}

/// An attempt to give each variable a value without using any value too often. It is a matching, found by augmenting
/// paths.
struct Seating<'a, M> {
    store: &'a Store<M>,
    vars: &'a [Var],
    /// The value that each variable has been given so far.
    seats: Vec<Option<u16>>,
    /// How many more variables each value can take.
    room: Vec<usize>,
}

impl<M: Mask> Seating<'_, M> {
    /// Finds a value for the variable at this place, moving others on if need be, and says whether there was one. If
    /// not, all the `visited` values are full, and neither this variable nor their holders can go elsewhere.
    ///
    /// Each level of recursion moves a different variable, and a quota has at most one variable for each person.
    fn seat(&mut self, place: usize, visited: &mut M) -> bool {
        let untried = self.store.domains[self.vars[place]] & !*visited;
        if let Some(value) = untried.members().find(|&value| self.room[value] > 0) {
            self.room[value] -= 1;
            self.seats[place] = Some(value as u16);
            return true;
        }
        *visited = *visited | untried;
        for other in 0..self.seats.len() {
            if let Some(value) = self.seats[other]
                && untried.has(value.into())
                && self.seat(other, visited)
            {
                self.seats[place] = Some(value);
                return true;
            }
        }
        false
    }
}

pub fn explain<M: Mask>(
    store: &Store<M>,
    quota: &Quota,
    pruning: QuotaPruning,
    pruned: Var,
    antecedents: &mut Antecedents<M>,
) {
    // For each variable that is confined to some values, the false literal that it takes another.
    let confined_to = |values: M| {
        let confined = quota.vars.iter().filter(move |&&var| store.domains[var].is_within(values));
        confined.map(move |&var| Literal { var, values: !values })
    };
    let is_other = |literal: &Literal<M>| literal.var != pruned;
    match pruning {
        QuotaPruning::Full { value } => antecedents.extend(confined_to(M::bit(value.into())).filter(is_other)),
        QuotaPruning::Needed { value } => antecedents.extend(confined_to(!M::bit(value.into())).filter(is_other)),
        QuotaPruning::Crowded => {
            let crowded = crowded_values(store, quota).expect("the store is as it was when they were found crowded");
            antecedents.extend(confined_to(crowded));
        }
        QuotaPruning::Short => {
            let fixed = quota.vars.iter().filter(|&&var| store.is_fixed(var));
            antecedents.extend(fixed.map(|&var| store.lost(var)));
        }
    }
}
