//! Pruning for arithmetic and counts, by the range that each term can still take.

use super::rules::Because;
use super::store::{Conflict, Pruned, Reason, Store};
use crate::base::mask::Mask;
use crate::compile::{Bound, Literal, Lookup, Range, Sum, Term, Var};

/// A rule's number is one of these three, plus `KINDS` times the term that was pruned, counted from 1; 0 for the guard.
const TOO_HIGH: usize = 0;
const TOO_LOW: usize = 1;
const FORBIDDEN: usize = 2;
const KINDS: usize = 3;

fn lookup_range<M: Mask>(store: &Store<M>, lookup: &Lookup) -> Range {
    Range::around(store.domains[lookup.var].members().map(|value| lookup.numbers[value]))
}

pub fn range<M: Mask>(store: &Store<M>, term: &Term<Lookup>) -> Range {
    term.range(&|lookup| lookup_range(store, lookup))
}

/// Why no total in the range meets the bound, if none does.
fn miss(bound: Bound, total: Range) -> Option<usize> {
    match bound {
        Bound::AtMost(most) | Bound::Exactly(most) if total.least > most => Some(TOO_HIGH),
        Bound::AtLeast(least) | Bound::Exactly(least) if total.most < least => Some(TOO_LOW),
        Bound::Not(value) if total == Range::point(value) => Some(FORBIDDEN),
        _ => None,
    }
}

pub fn is_met(bound: Bound, total: Range) -> bool {
    match bound {
        Bound::AtMost(most) => total.most <= most,
        Bound::AtLeast(least) => total.least >= least,
        Bound::Exactly(value) => total == Range::point(value),
        Bound::Not(value) => value < total.least || total.most < value,
    }
}

pub fn prune<M: Mask>(store: &mut Store<M>, sum: &Sum<M>, by: impl Fn(usize) -> Reason) -> Pruned {
    if sum.when.is_some_and(|when| store.is_false(when)) {
        return Ok(());
    }
    let ranges: Vec<Range> = sum.terms.iter().map(|term| range(store, term)).collect();
    let total = ranges.iter().fold(Range::point(0), |total, &range| total.plus(range));
    if let Some(kind) = miss(sum.bound, total) {
        let mut first = None;
        sum.terms.iter().for_each(|term| term.for_each_leaf(&mut |lookup| first = first.or(Some(lookup.var))));
        let must_hold = sum.when.map(Literal::negated).or(first.map(|var| Literal { var, values: M::EMPTY }));
        return must_hold.map_or(Err(Conflict), |literal| store.restrict(literal.var, literal.values, by(kind)));
    }
    if sum.when.is_some_and(|when| !store.is_true(when)) || is_met(sum.bound, total) {
        return Ok(());
    }
    for (index, (term, own)) in sum.terms.iter().zip(ranges).enumerate() {
        let others = Range { least: total.least - own.least, most: total.most - own.most };
        let ends_fit =
            [own.least, own.most].iter().all(|&end| miss(sum.bound, others.plus(Range::point(end))).is_none());
        if own.is_point() || (ends_fit && !(matches!(sum.bound, Bound::Not(_)) && others.is_point())) {
            continue;
        }
        let mut vars = Vec::new();
        term.for_each_leaf(&mut |lookup| vars.extend(Some(lookup.var).filter(|&var| !store.domains[var].is_single())));
        vars.sort_unstable();
        vars.dedup();
        for var in vars {
            let misses = misses(store, term, var, |range| miss(sum.bound, others.plus(range)));
            (0..KINDS).try_for_each(|kind| store.restrict(var, !misses[kind], by(kind + KINDS * (index + 1))))?;
        }
    }
    Ok(())
}

/// The values of one variable with which a term misses, for each kind of miss.
fn misses<M: Mask>(
    store: &Store<M>,
    term: &Term<Lookup>,
    var: Var,
    miss: impl Fn(Range) -> Option<usize>,
) -> [M; KINDS] {
    let leaves = term.map(&mut |lookup| {
        if lookup.var == var { Ok(lookup.numbers.clone()) } else { Err(lookup_range(store, lookup)) }
    });
    let mut misses = [M::EMPTY; KINDS];
    for value in store.domains[var].members() {
        let range =
            leaves.range(&|leaf| leaf.as_ref().map_or_else(|range| *range, |numbers| Range::point(numbers[value])));
        if let Some(kind) = miss(range) {
            misses[kind] = misses[kind] | M::bit(value);
        }
    }
    misses
}

pub fn explain<M: Mask>(store: &Store<M>, sum: &Sum<M>, rule: usize, because: &mut Because<M>) {
    let (kind, pruned) = (rule % KINDS, (rule / KINDS).checked_sub(1));
    because.extend(sum.when.filter(|_| pruned.is_some()).map(Literal::negated));
    for (index, term) in sum.terms.iter().enumerate() {
        match term {
            Term::Leaf(_) if pruned == Some(index) => {}
            // Only the lost values that would have pulled the total back towards the bound matter.
            Term::Leaf(lookup) => {
                let Range { least, most } = lookup_range(store, lookup);
                let matters = |number: i128| (kind != TOO_LOW && number < least) || (kind != TOO_HIGH && number > most);
                let lost = (store.root[lookup.var] & !store.domains[lookup.var]).members();
                because.push(Literal {
                    var: lookup.var,
                    values: M::of(lost.filter(|&value| matters(lookup.numbers[value]))),
                });
            }
            _ => term.for_each_leaf(&mut |lookup| because.push(store.lost(lookup.var))),
        }
    }
}
