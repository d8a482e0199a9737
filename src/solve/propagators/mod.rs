//! A propagator for each kind of constraint, beside the explanation of what it removes.
//!
//! A propagator removes only values that are in no solution of its constraint, and it fails if all of its variables
//! are fixed and the constraint does not hold. It need not remove all that it could in one call, since it is called
//! again whenever one of its variables changes.
//!
//! An explanation lists false literals that together force a removal. It is asked for later, with the store wound back
//! to just before the removal, and it may be asked about only some of the values that were removed.

mod among;
pub mod between;
mod disjoint;
mod element;
pub mod permutation;
pub mod quota;
mod relation;
pub mod sum;

use super::reason::{Antecedents, Pruning, Reason};
use super::store::{PruneResult, Store};
use crate::base::mask::Mask;
use crate::compile::{Constraint, Literal};
use element::ElementConstraint;
use relation::GuardedRelation;

/// Runs the propagator of the constraint that has this index in the plan.
pub fn prune<M: Mask>(store: &mut Store<M>, constraint: &Constraint<M>, index: u32) -> PruneResult {
    let reason = |pruning| Reason::Propagator { constraint: index, pruning };
    match *constraint {
        Constraint::Relation { when, vars, ref table } => {
            GuardedRelation { guard: when, vars, table }.prune(store, |how| reason(Pruning::Relation(how)))
        }
        Constraint::Among(ref vars) => among::prune(store, vars, |how| reason(Pruning::Among(how))),
        Constraint::Between(vars) => between::prune(store, vars, |how| reason(Pruning::Between(how))),
        Constraint::Element { ref array, index, result, only } => {
            ElementConstraint { array, index, result, only }.prune(store, |how| reason(Pruning::Element(how)))
        }
        Constraint::Sum(ref sum) => sum::prune(store, sum, |how| reason(Pruning::Sum(how))),
        Constraint::Quota(ref quota) => quota::prune(store, quota, |how| reason(Pruning::Quota(how))),
        Constraint::Clause(_) => unreachable!("a plan keeps clauses apart from its other constraints"),
    }
}

/// Adds the antecedents of a removal that a constraint's propagator made.
pub fn explain<M: Mask>(
    store: &Store<M>,
    constraint: &Constraint<M>,
    pruning: Pruning,
    removed: Literal<M>,
    antecedents: &mut Antecedents<M>,
) {
    match (constraint, pruning) {
        (&Constraint::Relation { when, vars, ref table }, Pruning::Relation(how)) => {
            GuardedRelation { guard: when, vars, table }.explain(store, how, removed.values, antecedents);
        }
        (Constraint::Among(vars), Pruning::Among(how)) => among::explain(store, vars, how, removed.values, antecedents),
        (&Constraint::Between(vars), Pruning::Between(how)) => {
            between::explain(store, vars, how, removed.values.word(), antecedents);
        }
        (&Constraint::Element { ref array, index, result, only }, Pruning::Element(how)) => {
            ElementConstraint { array, index, result, only }.explain(store, how, removed.values, antecedents);
        }
        (Constraint::Sum(sum), Pruning::Sum(how)) => sum::explain(store, sum, how, removed, antecedents),
        (Constraint::Sum(sum), Pruning::WholeSum(how)) => sum::explain_whole(store, sum, how, antecedents),
        (Constraint::Quota(quota), Pruning::Quota(how)) => quota::explain(store, quota, how, removed.var, antecedents),
        _ => unreachable!("a propagator records prunings of its own kind"),
    }
}
