//! Counts, without branching, a shared category about which nothing is left to say but its quota.
//!
//! If all of its open variables have the same values left, it matters only how many of them take each value. The count
//! is then a sum of multinomial coefficients, which is built up one value at a time.

use super::components::Subproblem;
use crate::base::mask::Mask;
use crate::compile::Constraint;
use crate::solve::propagators::quota;
use crate::solve::store::Store;
use num_bigint::BigUint;
use num_integer::binomial;

/// The count of a component. `None` unless it is all the open variables of one quota, and they have the same domain.
pub fn count_interchangeable<M: Mask>(
    store: &Store<M>,
    constraints: &[Constraint<M>],
    component: &Subproblem,
) -> Option<BigUint> {
    let [only] = component.constraints[..] else { return None };
    let Constraint::Quota(quota) = &constraints[only] else { return None };
    let people = component.vars.len();
    let domain = store.domains[component.vars[0]];
    let are_alike = component.vars.iter().all(|&var| store.domains[var] == domain);
    if quota.all_differ() || quota::count_open(store, quota) != people || !are_alike {
        return None;
    }

    // `ways[n]` is the number of ways to give the values so far to exactly n of the people.
    let mut ways = vec![BigUint::ZERO; people + 1];
    ways[0] = BigUint::from(1_u32);
    for (value, (fixed, times)) in quota::tally(store, quota).into_iter().zip(quota.times.iter()).enumerate() {
        let least = times.least.saturating_sub(fixed);
        let most = if domain.has(value) { times.most.saturating_sub(fixed) } else { 0 };
        ways = with_another_value(&ways, least, most);
    }
    Some(ways.swap_remove(people))
}

/// What `ways` becomes when one more value is given to between `least` and `most` of the people who have none yet.
fn with_another_value(ways: &[BigUint], least: usize, most: usize) -> Vec<BigUint> {
    let people = ways.len() - 1;
    let mut next = vec![BigUint::ZERO; people + 1];
    for (served, ways_so_far) in ways.iter().enumerate() {
        let waiting = people - served;
        for takers in least..=most.min(waiting) {
            next[served + takers] += ways_so_far * binomial(waiting as u128, takers as u128);
        }
    }
    next
}
