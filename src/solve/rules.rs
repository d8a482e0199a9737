//! Pruning for the small constraints, each beside the explanation of what it removes.
//!
//! An explanation lists literals that are now false, and that together force the removal. It is asked for later, with
//! the store as it was just before the removal.

use super::store::{Pruned, Reason, Store};
use super::{quota, sum};
use crate::base::mask::{Mask, after_first, before_last};
use crate::compile::{Constraint, Literal, Table, Var};

pub type Because<M> = Vec<Literal<M>>;

pub fn prune<M: Mask>(store: &mut Store<M>, constraint: &Constraint<M>, index: u32) -> Pruned {
    let by = |rule: usize| Reason::Rule { constraint: index, rule: rule as u32 };
    match constraint {
        Constraint::Relation { when, vars, table } => prune_relation(store, *when, *vars, table, by),
        Constraint::Among(vars) => prune_among(store, vars, by),
        Constraint::Between(vars) => prune_between(store, *vars, by),
        Constraint::Element { array, index, result, only } => prune_element(store, array, [*index, *result], *only, by),
        Constraint::Sum(sum) => sum::prune(store, sum, by),
        Constraint::Quota(quota) => quota::prune(store, quota, by),
        Constraint::Clause(_) => Ok(()),
    }
}

pub fn explain<M: Mask>(
    store: &Store<M>,
    constraint: &Constraint<M>,
    rule: usize,
    removed: Literal<M>,
    because: &mut Because<M>,
) {
    match constraint {
        Constraint::Relation { when, vars, table } => {
            explain_relation(store, *when, *vars, table, (rule, removed.values), because)
        }
        Constraint::Among(vars) => explain_among(store, vars, rule, removed.values, because),
        Constraint::Between(vars) => explain_between(store, *vars, rule, removed.values.word(), because),
        Constraint::Element { array, index, result, .. } => {
            explain_element(store, array, [*index, *result], rule, removed.values, because)
        }
        Constraint::Sum(sum) => sum::explain(store, sum, rule, because),
        Constraint::Quota(quota) => quota::explain(store, quota, rule, removed.var, because),
        Constraint::Clause(_) => {}
    }
}

fn word<M: Mask>(var: Var, values: u64) -> Literal<M> {
    Literal { var, values: M::from_word(values) }
}

/// Rules 0 and 1 prune from that side; rule 2 switches the relation off.
fn prune_relation<M: Mask>(
    store: &mut Store<M>,
    when: Option<Literal<M>>,
    vars: [Var; 2],
    table: &Table,
    by: impl Fn(usize) -> Reason,
) -> Pruned {
    match when.filter(|&when| !store.is_true(when)) {
        None => [0, 1].into_iter().try_for_each(|side| {
            store.restrict(vars[1 - side], M::from_word(table.support(side, store.word(vars[side]))), by(side))
        }),
        Some(when) if store.is_false(when) || table.support(0, store.word(vars[0])).meets(store.word(vars[1])) => {
            Ok(())
        }
        Some(when) => store.restrict(when.var, !when.values, by(2)),
    }
}

fn explain_relation<M: Mask>(
    store: &Store<M>,
    when: Option<Literal<M>>,
    vars: [Var; 2],
    table: &Table,
    (rule, removed): (usize, M),
    because: &mut Because<M>,
) {
    if rule < 2 {
        because.extend(when.map(Literal::negated));
        because.push(word(vars[rule], table.support(1 - rule, removed.word())));
    } else {
        let wanted = table.support(0, store.word(vars[0]));
        because.extend([word(vars[1], wanted), word(vars[0], table.support(1, store.root[vars[1]].word() & !wanted))]);
    }
}

/// Says that two variables have no value in common.
fn explain_disjoint<M: Mask>(store: &Store<M>, a: Var, b: Var, because: &mut Because<M>) {
    let (narrow, other) = if store.domains[a].len() <= store.domains[b].len() { (a, b) } else { (b, a) };
    because.extend([store.lost(narrow), Literal { var: other, values: store.domains[narrow] }]);
}

/// Rule k prunes `vars[k]`.
fn prune_among<M: Mask>(store: &mut Store<M>, vars: &[Var], by: impl Fn(usize) -> Reason) -> Pruned {
    let possible = vars[1..].iter().fold(M::EMPTY, |possible, &var| possible | store.domains[var]);
    store.restrict(vars[0], possible, by(0))?;
    let domain = store.domains[vars[0]];
    let mut options = (1..vars.len()).filter(|&option| store.domains[vars[option]].meets(domain));
    match (options.next(), options.next()) {
        (Some(only), None) => store.restrict(vars[only], domain, by(only)),
        _ => Ok(()),
    }
}

fn explain_among<M: Mask>(store: &Store<M>, vars: &[Var], rule: usize, values: M, because: &mut Because<M>) {
    if rule == 0 {
        return because.extend(vars[1..].iter().map(|&var| Literal { var, values }));
    }
    because.push(Literal { var: vars[0], values });
    (1..vars.len())
        .filter(|&option| option != rule)
        .for_each(|option| explain_disjoint(store, vars[0], vars[option], because));
}

/// What a middle and its two ends can be, given what the other two can.
#[inline(always)]
pub fn between_supports([middle, a, b]: [u64; 3]) -> [u64; 3] {
    let (above_a, below_a, above_b, below_b) = (after_first(a), before_last(a), after_first(b), before_last(b));
    let end = |below_far: u64, above_far: u64| before_last(middle & below_far) | after_first(middle & above_far);
    [above_a & below_b | above_b & below_a, end(below_b, above_b), end(below_a, above_a)]
}

/// Rule k prunes `vars[k]`.
fn prune_between<M: Mask>(store: &mut Store<M>, vars: [Var; 3], by: impl Fn(usize) -> Reason) -> Pruned {
    let supports = between_supports(vars.map(|var| store.word(var)));
    (0..3).try_for_each(|rule| store.restrict(vars[rule], M::from_word(supports[rule]), by(rule)))
}

fn explain_between<M: Mask>(store: &Store<M>, vars: [Var; 3], rule: usize, removed: u64, because: &mut Because<M>) {
    let mut lacking = [0; 3];
    let domains = vars.map(|var| store.word(var));
    if rule == 0 {
        for value in removed.members() {
            let (below, above) = (u64::below(value), after_first(u64::bit(value)));
            for (low, high) in [(1, 2), (2, 1)] {
                let already_said = above.is_within(lacking[high]);
                let (end, side) = if domains[low].meets(below) || already_said { (high, above) } else { (low, below) };
                lacking[end] |= side;
            }
        }
    } else {
        // There is no middle above the lowest removed value with the far end above that; and the same downwards.
        let far = 3 - rule;
        let (above, below) = (after_first(removed), before_last(removed));
        let (beyond_up, beyond_down) = (after_first(domains[0] & above), before_last(domains[0] & below));
        lacking[far] = beyond_up | beyond_down;
        lacking[0] = ((above & !beyond_up) | (below & !beyond_down)) & !domains[0];
    }
    because.extend((0..3).map(|side| word(vars[side], lacking[side])));
}

const INDEX: usize = 0;
const RESULT: usize = 1;
const CHOSEN: usize = 2;
/// This and the rules after it keep the result out of each member of the array that was not chosen.
const UNCHOSEN: usize = 3;

fn prune_element<M: Mask>(
    store: &mut Store<M>,
    array: &[Var],
    [index, result]: [Var; 2],
    only: bool,
    by: impl Fn(usize) -> Reason,
) -> Pruned {
    let wanted = store.domains[result];
    let unfit = store.word(index).members().filter(|&member| !store.domains[array[member]].meets(wanted));
    store.restrict(index, !M::from_word(u64::of(unfit)), by(INDEX))?;
    let chosen = store.word(index);
    store.restrict(
        result,
        chosen.members().fold(M::EMPTY, |possible, member| possible | store.domains[array[member]]),
        by(RESULT),
    )?;
    let wanted = store.domains[result];
    if chosen.is_single() {
        store.restrict(array[chosen.first()], wanted, by(CHOSEN))?;
    }
    if only && wanted.is_single() {
        (u64::below(array.len()) & !chosen)
            .members()
            .try_for_each(|member| store.restrict(array[member], !wanted, by(UNCHOSEN + member)))?;
    }
    Ok(())
}

fn explain_element<M: Mask>(
    store: &Store<M>,
    array: &[Var],
    [index, result]: [Var; 2],
    rule: usize,
    values: M,
    because: &mut Because<M>,
) {
    match rule {
        INDEX => values.members().for_each(|member| explain_disjoint(store, array[member], result, because)),
        RESULT => because.extend(array.iter().enumerate().map(|(member, &var)| {
            if store.domains[var].meets(values) { word(index, u64::bit(member)) } else { Literal { var, values } }
        })),
        CHOSEN => because.extend([store.lost(index), Literal { var: result, values }]),
        _ => because.extend([store.lost(result), word(index, u64::bit(rule - UNCHOSEN))]),
    }
}
