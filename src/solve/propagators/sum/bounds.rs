//! Prunes a sum by the range that each term can still take.
//!
//! A value is removed if the total would not be allowed with it, wherever in their ranges the other terms fell. A guard
//! is made false if its claim could not be met.

use super::claims;
use super::ranges::{BoundExplainer, End, lookup_range, range, total_range};
use crate::base::mask::Mask;
use crate::compile::{Literal, Lookup, Range, Sum, Term, Totals, Var};
use crate::solve::reason::{Antecedents, Reason, SumPruning};
use crate::solve::store::{PruneResult, Store};
use std::sync::Arc;

pub fn prune<M: Mask>(store: &mut Store<M>, sum: &Sum<M>, reason: impl Fn(SumPruning) -> Reason) -> PruneResult {
    let ranges: Vec<Range> = sum.terms.iter().map(|term| range(store, term)).collect();
    let total = ranges.iter().fold(Range::point(0), |total, &range| total.plus(range));
    let allowed = claims::allowed(store, sum);
    if allowed.as_ref().is_some_and(|allowed| !allowed.meets(total)) {
        return claims::fail(store, sum, reason(SumPruning::Conflict));
    }

    for (index, claim) in sum.claims.iter().enumerate() {
        let Some(guard) = claim.when.filter(|&guard| !store.is_true(guard) && !store.is_false(guard)) else { continue };
        let can_hold = match &allowed {
            Some(allowed) => claim.totals.runs_within(total).any(|run| allowed.meets(run)),
            None => claim.totals.meets(total),
        };
        if !can_hold {
            store.restrict(guard.var, !guard.values, reason(SumPruning::Guard { claim: index as u32 }))?;
        }
    }

    let Some(allowed) = allowed.filter(|allowed| !allowed.covers(total)) else { return Ok(()) };
    let slack = allowed.slack_in(total);
    for (index, (term, own)) in sum.terms.iter().zip(ranges).enumerate() {
        if own.width() > slack {
            let others = Range { least: total.least - own.least, most: total.most - own.most };
            prune_term(
                store,
                term,
                |own| allowed.meets(others.plus(own)),
                reason(SumPruning::Term { index: index as u32 }),
            )?;
        }
    }
    Ok(())
}

/// Keeps only the values with which the term's range `fits`.
fn prune_term<M: Mask>(
    store: &mut Store<M>,
    term: &Term<Lookup>,
    fits: impl Fn(Range) -> bool,
    reason: Reason,
) -> PruneResult {
    if let Term::Leaf(Lookup { var, numbers }) = term {
        let unfit = M::of(store.domains[*var].members().filter(|&value| !fits(Range::point(numbers[value]))));
        return store.restrict(*var, !unfit, reason);
    }
    for var in open_vars(store, term) {
        store.restrict(var, !unfit_values(store, term, var, &fits), reason)?;
    }
    Ok(())
}

/// The variables of a term that are not yet fixed, each once, in rising order.
fn open_vars<M: Mask>(store: &Store<M>, term: &Term<Lookup>) -> Vec<Var> {
    let mut vars = Vec::new();
    term.for_each_leaf(&mut |lookup| {
        if !store.is_fixed(lookup.var) {
            vars.push(lookup.var);
        }
    });
    vars.sort_unstable();
    vars.dedup();
    vars
}

/// A leaf of a term, while the values of one variable are tried in turn.
enum TrialLeaf {
    /// It looks up that variable among these numbers.
    Tried(Arc<[i128]>),
    /// It looks up another variable, so its range is the same in every trial.
    Other(Range),
}

/// Tries each value of one variable of a term.
fn unfit_values<M: Mask>(store: &Store<M>, term: &Term<Lookup>, var: Var, fits: impl Fn(Range) -> bool) -> M {
    let trial = term.map(&mut |lookup| {
        if lookup.var == var {
            TrialLeaf::Tried(lookup.numbers.clone())
        } else {
            TrialLeaf::Other(lookup_range(&store.domains, lookup))
        }
    });
    M::of(store.domains[var].members().filter(|&value| {
        !fits(trial.range(&|leaf| match leaf {
            TrialLeaf::Tried(numbers) => Range::point(numbers[value]),
            TrialLeaf::Other(range) => *range,
        }))
    }))
}

/// Names the guards of the claims in force, and the losses that keep the total in a gap of what those allow.
///
/// The gap is found afresh. Ranges and claims may have narrowed since the removal, but that only leaves the total
/// further inside it.
pub fn explain<M: Mask>(
    store: &Store<M>,
    sum: &Sum<M>,
    pruning: SumPruning,
    removed: Literal<M>,
    antecedents: &mut Antecedents<M>,
) {
    let allowed = claims::explain_allowed(store, sum, antecedents);
    let mut explainer = BoundExplainer { store, trial: None, antecedents };
    match pruning {
        SumPruning::Conflict => explain_total(&mut explainer, sum, &allowed),
        SumPruning::Guard { claim } => {
            explain_total(&mut explainer, sum, &allowed.intersection(&sum.claims[claim as usize].totals));
        }
        SumPruning::Term { index } => explain_values(&mut explainer, sum, &allowed, index as usize, removed),
    }
}

fn explain_total<M: Mask>(explainer: &mut BoundExplainer<M>, sum: &Sum<M>, allowed: &Totals) {
    let gap = allowed.gap_at(total_range(explainer.store, &sum.terms).least);
    for end in End::BOTH {
        if let Some(bound) = end.of_gap(gap) {
            explainer.total(sum.terms.iter(), end, bound);
        }
    }
}

/// Each removed value of the term at `index` puts the total in some gap. The other terms are explained once, by the
/// tightest bounds that any of those needs.
fn explain_values<M: Mask>(
    explainer: &mut BoundExplainer<M>,
    sum: &Sum<M>,
    allowed: &Totals,
    index: usize,
    removed: Literal<M>,
) {
    let term = &sum.terms[index];
    let others = || sum.terms[..index].iter().chain(&sum.terms[index + 1..]);
    let least_of_others = total_range(explainer.store, others()).least;
    let mut bounds_on_others = [None; 2];
    for value in removed.values.members() {
        explainer.trial = Some((removed.var, value));
        let own = explainer.range(term);
        let gap = allowed.gap_at(least_of_others + own.least);
        for (end, bound_on_others) in End::BOTH.into_iter().zip(&mut bounds_on_others) {
            if let Some(bound) = end.of_gap(gap) {
                explainer.end(term, end);
                *bound_on_others = Some(bound - end.of(own)).max(*bound_on_others);
            }
        }
    }
    explainer.trial = None;
    for (end, bound) in End::BOTH.into_iter().zip(bounds_on_others) {
        if let Some(bound) = bound {
            explainer.total(others(), end, bound);
        }
    }
}
