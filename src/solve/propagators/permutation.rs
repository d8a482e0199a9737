//! The propagators for variables that take each value exactly once, in rising order of cost.
//!
//! A permutation has at most 64 variables and as many values, so each domain fits in a word. `index` is always the
//! permutation's index in the plan.

use crate::base::mask::Mask;
use crate::compile::{Literal, Var};
use crate::solve::matching::Matching;
use crate::solve::reason::{Antecedents, Reason};
use crate::solve::store::{PruneResult, Store};

/// Takes the one value that `holder` has left from all the other variables.
#[inline]
pub fn remove_taken_value<M: Mask>(store: &mut Store<M>, vars: &[Var], holder: Var, value: M) -> PruneResult {
    for &var in vars {
        if var != holder {
            store.restrict(var, !value, Reason::Taken { holder: holder as u32 })?;
        }
    }
    Ok(())
}

/// Gives each lone value, which only one variable can take, to that variable.
#[inline]
pub fn place_lone_values<M: Mask>(store: &mut Store<M>, vars: &[Var], index: u32) -> PruneResult {
    let mut seen = 0;
    let mut seen_twice = 0;
    let mut placed = 0;
    for &var in vars {
        let domain = store.word(var);
        seen_twice |= seen & domain;
        seen |= domain;
        // A domain is never empty, so it is fixed if nothing is left when its lowest bit is cleared.
        let is_fixed = domain & domain.wrapping_sub(1) == 0;
        placed |= if is_fixed { domain } else { 0 };
    }
    for value in (u64::below(vars.len()) & !seen_twice & !placed).members() {
        // If no variable can take the value, forcing it on any one of them gives a conflict that can be explained.
        let holder = vars.iter().copied().find(|&var| store.word(var).has(value)).unwrap_or(vars[0]);
        store.restrict(holder, M::bit(value), Reason::LoneValue { permutation: index, value: value as u32 })?;
    }
    Ok(())
}

/// Says that every variable but the holder has lost the value.
#[inline]
pub fn explain_lone_value<M: Mask>(vars: &[Var], value: usize, holder: Var, antecedents: &mut Antecedents<M>) {
    let others = vars.iter().filter(|&&var| var != holder);
    antecedents.extend(others.map(|&var| Literal { var, values: M::bit(value) }));
}

/// Wherever k variables are confined to k values, takes those values from all the other variables.
pub fn prune_hall_sets<M: Mask>(
    store: &mut Store<M>,
    vars: &[Var],
    index: u32,
    matching: &mut Matching,
) -> PruneResult {
    let mut rows = [0; 64];
    for (row, &var) in rows.iter_mut().zip(vars) {
        *row = store.word(var);
    }
    matching.prune(&rows[..vars.len()], |row, values| {
        store.restrict(vars[row], !M::from_word(values), Reason::HallSet { permutation: index, values })
    })
}

/// Names as many variables as the Hall set has values, each of which has lost everything outside it.
pub fn explain_hall_set<M: Mask>(
    store: &Store<M>,
    vars: &[Var],
    values: u64,
    pruned: Var,
    antecedents: &mut Antecedents<M>,
) {
    let confined = vars.iter().filter(|&&var| var != pruned && store.word(var).is_within(values));
    antecedents.extend(confined.take(values.len()).map(|&var| Literal { var, values: !M::from_word(values) }));
}
