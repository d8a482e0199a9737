//! The propagator for arithmetic and counts: a sum of terms that must keep to a bound, perhaps only under a guard.
//!
//! It reasons with the range that each term can still take. A value is removed if the sum would break its bound with
//! it, wherever in their ranges the other terms fell. A range may be wider than the truth, but it is exact once the
//! term's variables are fixed.

use crate::base::mask::Mask;
use crate::compile::{Bound, Literal, Lookup, Range, Sum, Term, Var};
use crate::solve::reason::{Antecedents, Reason, SumPruning, Violation};
use crate::solve::store::{Conflict, PruneResult, Store};
use std::sync::Arc;

fn lookup_range<M: Mask>(store: &Store<M>, lookup: &Lookup) -> Range {
    Range::around(store.domains[lookup.var].members().map(|value| lookup.numbers[value]))
}

/// The range that a term can still take.
pub fn range<M: Mask>(store: &Store<M>, term: &Term<Lookup>) -> Range {
    term.range(&|lookup| lookup_range(store, lookup))
}

/// Whether every total in the range meets the bound.
pub fn is_met(bound: Bound, total: Range) -> bool {
    match bound {
        Bound::AtMost(most) => total.most <= most,
        Bound::AtLeast(least) => total.least >= least,
        Bound::Exactly(value) => total == Range::point(value),
        Bound::Not(value) => value < total.least || total.most < value,
    }
}

/// Why no total in the range meets the bound, if none does.
fn violation(bound: Bound, total: Range) -> Option<Violation> {
    match bound {
        Bound::AtMost(most) | Bound::Exactly(most) if total.least > most => Some(Violation::TooHigh),
        Bound::AtLeast(least) | Bound::Exactly(least) if total.most < least => Some(Violation::TooLow),
        Bound::Not(value) if total == Range::point(value) => Some(Violation::Forbidden),
        _ => None,
    }
}

pub fn prune<M: Mask>(store: &mut Store<M>, sum: &Sum<M>, reason: impl Fn(SumPruning) -> Reason) -> PruneResult {
    if sum.when.is_some_and(|guard| store.is_false(guard)) {
        return Ok(());
    }
    let ranges: Vec<Range> = sum.terms.iter().map(|term| range(store, term)).collect();
    let total = ranges.iter().fold(Range::point(0), |total, &range| total.plus(range));
    if let Some(violation) = violation(sum.bound, total) {
        return refute(store, sum, reason(SumPruning::Whole(violation)));
    }
    let must_hold = sum.when.is_none_or(|guard| store.is_true(guard));
    if !must_hold || is_met(sum.bound, total) {
        return Ok(());
    }

    for (index, (term, own)) in sum.terms.iter().zip(ranges).enumerate() {
        let others = Range { least: total.least - own.least, most: total.most - own.most };
        if !may_lose_values(sum.bound, own, others) {
            continue;
        }
        for var in open_vars(store, term) {
            let Violations { too_high, too_low, forbidden } = try_values(store, term, var, sum.bound, others);
            let reason = |violation| reason(SumPruning::Term { index: index as u32, violation });
            store.restrict(var, !too_high, reason(Violation::TooHigh))?;
            store.restrict(var, !too_low, reason(Violation::TooLow))?;
            store.restrict(var, !forbidden, reason(Violation::Forbidden))?;
        }
    }
    Ok(())
}

/// Acts on a sum that cannot meet its bound: its guard must be false, and if it has none there is a conflict.
fn refute<M: Mask>(store: &mut Store<M>, sum: &Sum<M>, reason: Reason) -> PruneResult {
    if let Some(guard) = sum.when {
        return store.restrict(guard.var, !guard.values, reason);
    }
    // A conflict is recorded as a restriction that fails. A sum with no variable fails before any choice is made, when
    // no record is needed.
    match sum.terms.iter().find_map(first_var) {
        Some(var) => store.restrict(var, M::EMPTY, reason),
        None => Err(Conflict),
    }
}

fn first_var(term: &Term<Lookup>) -> Option<Var> {
    let mut first = None;
    term.for_each_leaf(&mut |lookup| first = first.or(Some(lookup.var)));
    first
}

/// Whether any number in a term's `own` range could break the bound, given the range of the other terms together.
fn may_lose_values(bound: Bound, own: Range, others: Range) -> bool {
    if own.is_point() {
        return false;
    }
    let breaks_bound = |number: i128| violation(bound, others.plus(Range::point(number))).is_some();
    // Only a forbidden total can rule out a number in the middle of the range while both of its ends fit.
    let may_have_gap = matches!(bound, Bound::Not(_)) && others.is_point();
    breaks_bound(own.least) || breaks_bound(own.most) || may_have_gap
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

/// The values of one variable with which a sum would break its bound, in each of the ways that it can.
struct Violations<M> {
    too_high: M,
    too_low: M,
    forbidden: M,
}

/// A leaf of a term, while the values of one variable are tried in turn.
enum TrialLeaf {
    /// It looks up that variable among these numbers.
    Tried(Arc<[i128]>),
    /// It looks up another variable, so its range is the same in every trial.
    Other(Range),
}

/// Tries each value of one variable of a term, given the range of the other terms together.
fn try_values<M: Mask>(store: &Store<M>, term: &Term<Lookup>, var: Var, bound: Bound, others: Range) -> Violations<M> {
    let trial = term.map(&mut |lookup| {
        if lookup.var == var {
            TrialLeaf::Tried(lookup.numbers.clone())
        } else {
            TrialLeaf::Other(lookup_range(store, lookup))
        }
    });
    let mut found = Violations { too_high: M::EMPTY, too_low: M::EMPTY, forbidden: M::EMPTY };
    for value in store.domains[var].members() {
        let own = trial.range(&|leaf| match leaf {
            TrialLeaf::Tried(numbers) => Range::point(numbers[value]),
            TrialLeaf::Other(range) => *range,
        });
        let values = match violation(bound, others.plus(own)) {
            Some(Violation::TooHigh) => &mut found.too_high,
            Some(Violation::TooLow) => &mut found.too_low,
            Some(Violation::Forbidden) => &mut found.forbidden,
            None => continue,
        };
        *values = *values | M::bit(value);
    }
    found
}

/// Names the losses that narrowed the terms' ranges, and the guard if the removal relied on it.
pub fn explain<M: Mask>(store: &Store<M>, sum: &Sum<M>, pruning: SumPruning, antecedents: &mut Antecedents<M>) {
    let (violation, pruned_term) = match pruning {
        SumPruning::Whole(violation) => (violation, None),
        SumPruning::Term { index, violation } => {
            if let Some(guard) = sum.when {
                antecedents.push(guard.negated());
            }
            (violation, Some(index as usize))
        }
    };
    for (index, term) in sum.terms.iter().enumerate() {
        match term {
            // Each value of a lone variable was tried by itself, so the loss of its others played no part.
            Term::Leaf(_) if pruned_term == Some(index) => {}
            Term::Leaf(lookup) => antecedents.push(losses_that_matter(store, lookup, violation)),
            _ => term.for_each_leaf(&mut |lookup| antecedents.push(store.lost(lookup.var))),
        }
    }
}

/// The lost values of a lookup that would have pulled the total back towards the bound.
fn losses_that_matter<M: Mask>(store: &Store<M>, lookup: &Lookup, violation: Violation) -> Literal<M> {
    let Range { least, most } = lookup_range(store, lookup);
    let matters = |number: i128| match violation {
        Violation::TooHigh => number < least,
        Violation::TooLow => number > most,
        Violation::Forbidden => number < least || number > most,
    };
    let lost = store.root[lookup.var] & !store.domains[lookup.var];
    Literal { var: lookup.var, values: M::of(lost.members().filter(|&value| matters(lookup.numbers[value]))) }
}
