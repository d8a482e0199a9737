//! Which variables still matter to a constraint, given the domains as they stand.
//!
//! Naming a variable that does not matter is safe, but leaving out one that does would make a count wrong. The fewer
//! that are named, the sooner a puzzle falls apart into components.

use crate::base::mask::Mask;
use crate::compile::{Constraint, Sum, Var};
use crate::solve::propagators::sum;
use crate::solve::store::Store;

/// Shows `see` the variables on which it still depends whether a constraint holds. There are none if it is sure to.
/// Some may be fixed, and some may be shown more than once.
pub fn for_each_relevant_var<M: Mask>(store: &Store<M>, constraint: &Constraint<M>, see: &mut impl FnMut(Var)) {
    if is_sure_to_hold(store, constraint) {
        return;
    }
    match constraint {
        Constraint::Clause(literals) => {
            for &literal in literals {
                if !store.is_false(literal) {
                    see(literal.var);
                }
            }
        }
        Constraint::Element { array, index, result, .. } => {
            for member in store.word(*index).members() {
                see(array[member]);
            }
            see(*index);
            see(*result);
        }
        Constraint::Sum(sum) => for_each_unsettled_var(store, sum, see),
        Constraint::Relation { .. } | Constraint::Among(_) | Constraint::Between(_) | Constraint::Quota(_) => {
            constraint.for_each_var(see);
        }
    }
}

/// Whether a cheap test shows that a constraint holds, whichever of their values the variables take.
#[inline]
fn is_sure_to_hold<M: Mask>(store: &Store<M>, constraint: &Constraint<M>) -> bool {
    match constraint {
        Constraint::Clause(literals) => literals.iter().any(|&literal| store.is_true(literal)),
        Constraint::Relation { when, vars, table } => {
            when.is_some_and(|guard| store.is_false(guard))
                || table.holds_throughout(store.word(vars[0]), store.word(vars[1]))
        }
        Constraint::Among(vars) => {
            let subject = store.domains[vars[0]];
            subject.is_single() && vars[1..].iter().any(|&option| store.domains[option] == subject)
        }
        Constraint::Sum(sum) => {
            let total = sum::total_range(store, &sum.terms);
            sum.claims
                .iter()
                .all(|claim| claim.when.is_some_and(|guard| store.is_false(guard)) || claim.totals.covers(total))
        }
        Constraint::Between(_) | Constraint::Element { .. } | Constraint::Quota(_) => false,
    }
}

/// Shows `see` the variables of each term whose number is not yet known, and those of the guards.
fn for_each_unsettled_var<M: Mask>(store: &Store<M>, sum: &Sum<M>, see: &mut impl FnMut(Var)) {
    for term in &sum.terms {
        if !sum::range(store, term).is_point() {
            term.for_each_leaf(&mut |lookup| see(lookup.var));
        }
    }
    for guard in sum.claims.iter().filter_map(|claim| claim.when) {
        see(guard.var);
    }
}
