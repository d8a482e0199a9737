//! Pruning for shared categories, in which each value is taken between so many and so many times.

use super::rules::Because;
use super::store::{Pruned, Reason, Store};
use crate::base::mask::Mask;
use crate::compile::{Literal, Quota};

/// A rule's number is one of these, plus `KINDS` times the value that it is about.
const FULL: usize = 0;
const NEEDED: usize = 1;
const CROWDED: usize = 2;
const SHORT: usize = 3;
const KINDS: usize = 4;

/// How many variables are fixed at each value.
pub fn tally<M: Mask>(store: &Store<M>, quota: &Quota) -> Vec<usize> {
    let mut fixed = vec![0; quota.times.len()];
    quota
        .vars
        .iter()
        .map(|&var| store.domains[var])
        .filter(|domain| domain.is_single())
        .for_each(|domain| fixed[domain.first()] += 1);
    fixed
}

pub fn prune<M: Mask>(store: &mut Store<M>, quota: &Quota, by: impl Fn(usize) -> Reason) -> Pruned {
    let changes = store.trail.len();
    let mut lacking = 0;
    for (value, (fixed, times)) in tally(store, quota).into_iter().zip(quota.times.iter()).enumerate() {
        if fixed > 0 && fixed >= times.most {
            // The first holders keep the value, so that one too many is a conflict.
            let (only, mut room) = (M::bit(value), times.most);
            for &var in &quota.vars {
                if store.domains[var] == only && room > 0 {
                    room -= 1;
                } else {
                    store.restrict(var, !only, by(FULL + KINDS * value))?;
                }
            }
        } else if fixed < times.least {
            lacking += times.least - fixed;
            let possible = quota.vars.iter().filter(|&&var| store.domains[var].has(value)).count();
            for &var in quota.vars.iter().filter(|_| possible <= times.least) {
                if store.domains[var].has(value) != (possible < times.least) {
                    store.restrict(var, M::bit(value), by(NEEDED + KINDS * value))?;
                }
            }
        }
    }
    if store.trail.len() > changes {
        return Ok(());
    }
    if lacking > quota.vars.iter().filter(|&&var| !store.domains[var].is_single()).count() {
        return store.restrict(quota.vars[0], M::EMPTY, by(SHORT));
    }
    crowded(store, quota).map_or(Ok(()), |_| store.restrict(quota.vars[0], M::EMPTY, by(CROWDED)))
}

/// Values to which more variables are confined than they have room for, if there are any.
fn crowded<M: Mask>(store: &Store<M>, quota: &Quota) -> Option<M> {
    let mut seating = Seating {
        store,
        quota,
        seats: vec![usize::MAX; quota.vars.len()],
        room: quota.times.iter().map(|times| times.most).collect(),
    };
    (0..quota.vars.len()).find_map(|index| {
        let mut visited = M::EMPTY;
        (!seating.seat(index, &mut visited)).then_some(visited)
    })
}

struct Seating<'a, M> {
    store: &'a Store<M>,
    quota: &'a Quota,
    seats: Vec<usize>,
    room: Vec<usize>,
}

impl<M: Mask> Seating<'_, M> {
    /// Finds the variable a value, moving others on if need be.
    fn seat(&mut self, index: usize, visited: &mut M) -> bool {
        let untried = self.store.domains[self.quota.vars[index]] & !*visited;
        if let Some(value) = untried.members().find(|&value| self.room[value] > 0) {
            self.room[value] -= 1;
            self.seats[index] = value;
            return true;
        }
        *visited = *visited | untried;
        for other in 0..self.seats.len() {
            let value = self.seats[other];
            if value != usize::MAX && untried.has(value) && self.seat(other, visited) {
                self.seats[index] = value;
                return true;
            }
        }
        false
    }
}

pub fn explain<M: Mask>(store: &Store<M>, quota: &Quota, rule: usize, pruned: usize, because: &mut Because<M>) {
    let only = M::bit(rule / KINDS);
    let all_in = |values: M| {
        quota
            .vars
            .iter()
            .filter(move |&&var| store.domains[var].is_within(values))
            .map(move |&var| Literal { var, values: !values })
    };
    match rule % KINDS {
        FULL => because.extend(all_in(only).filter(|literal| literal.var != pruned)),
        NEEDED => because.extend(all_in(!only).filter(|literal| literal.var != pruned)),
        CROWDED => because.extend(crowded(store, quota).into_iter().flat_map(all_in)),
        _ => {
            because.extend(quota.vars.iter().filter(|&&var| store.domains[var].is_single()).map(|&var| store.lost(var)))
        }
    }
}
