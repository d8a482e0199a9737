//! Remembers the counts of components.
//!
//! A key holds everything on which a component's count depends, so two components with equal keys have equal counts.
//! It holds as little else as it can, so that different choices which leave the same problem share an entry.

use super::components::Subproblem;
use crate::base::mask::Mask;
use crate::compile::{Constraint, Quota, Sum, Term, Var};
use crate::solve::propagators::{quota, sum};
use crate::solve::store::Store;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

/// The cache is emptied when its entries come to this many words.
const MOST_WORDS: usize = 24 << 20;
/// About how many words an entry takes besides its key.
const WORDS_PER_ENTRY: usize = 10;

#[derive(Default)]
pub struct CountCache {
    counts: FxHashMap<CacheKey, BigUint>,
    words: usize,
}

impl CountCache {
    pub fn get(&self, key: &CacheKey) -> Option<&BigUint> {
        self.counts.get(key)
    }

    pub fn insert(&mut self, key: CacheKey, count: BigUint) {
        self.words += key.0.len() + WORDS_PER_ENTRY;
        if self.words > MOST_WORDS {
            *self = CountCache::default();
        }
        self.counts.insert(key, count);
    }
}

/// A component's variables with their domains, and then its constraints, each with what it has seen of fixed variables.
#[derive(PartialEq, Eq, Hash)]
pub struct CacheKey(Vec<u64>);

impl CacheKey {
    pub fn new<M: Mask>(store: &Store<M>, constraints: &[Constraint<M>], component: &Subproblem) -> Self {
        let mut key = CacheKey(vec![component.vars.len() as u64]);
        for &var in &component.vars {
            key.0.push(var as u64);
            key.add_domain(store, var);
        }
        for &index in &component.constraints {
            key.0.push(index as u64);
            key.add_constraint(store, &constraints[index]);
        }
        key
    }

    fn add_domain<M: Mask>(&mut self, store: &Store<M>, var: Var) {
        self.0.extend(store.domains[var].words());
    }

    fn add_constraint<M: Mask>(&mut self, store: &Store<M>, constraint: &Constraint<M>) {
        match constraint {
            // The literals of variables outside the component are all false.
            Constraint::Clause(_) => {}
            // The values of the fixed variables are already gone from the domains of the open ones.
            Constraint::Quota(quota) if quota.all_differ() => {}
            Constraint::Quota(quota) => self.add_quota(store, quota),
            Constraint::Sum(sum) => self.add_sum(store, sum),
            Constraint::Element { array, index, result, .. } => {
                self.add_domain(store, *index);
                self.add_domain(store, *result);
                for member in store.word(*index).members() {
                    self.add_domain(store, array[member]);
                }
            }
            Constraint::Relation { .. } | Constraint::Among(_) | Constraint::Between(_) => {
                constraint.for_each_var(&mut |var| self.add_domain(store, var));
            }
        }
    }

    /// Adds how often each value has been taken, but not by whom.
    fn add_quota<M: Mask>(&mut self, store: &Store<M>, quota: &Quota) {
        for (fixed, times) in quota::tally(store, quota).into_iter().zip(quota.times.iter()) {
            // If everyone may take the value, then takers beyond the least that it needs make no difference.
            let has_no_cap = times.most >= quota.vars.len();
            let taken = if has_no_cap { fixed.min(times.least) } else { fixed };
            self.0.push(taken as u64);
        }
    }

    /// Adds the domains in each term that is neither settled nor a plain look-up, the total of the settled terms, and
    /// the domains of the guards.
    fn add_sum<M: Mask>(&mut self, store: &Store<M>, sum: &Sum<M>) {
        const END_OF_TERMS: u64 = u64::MAX;
        let mut settled: i128 = 0;
        for (place, term) in sum.terms.iter().enumerate() {
            let range = sum::range(store, term);
            if range.is_point() {
                settled += range.least;
            } else if !matches!(term, Term::Leaf(_)) {
                self.0.push(place as u64);
                term.for_each_leaf(&mut |lookup| self.add_domain(store, lookup.var));
            }
        }
        self.0.extend([END_OF_TERMS, settled as u64, (settled >> 64) as u64]);
        for guard in sum.claims.iter().filter_map(|claim| claim.when) {
            self.add_domain(store, guard.var);
        }
    }
}
