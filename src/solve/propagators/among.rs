//! The propagator for "the first variable, the subject, equals at least one of the others, its options".
//!
//! The subject keeps only the values that some option has. An option loses nothing until it is the last that can equal
//! the subject.

use super::disjoint::explain_disjoint;
use crate::base::mask::Mask;
use crate::compile::{Literal, Var};
use crate::solve::reason::{AmongPruning, Antecedents, Reason};
use crate::solve::store::{PruneResult, Store};
use std::num::NonZeroU32;

fn subject_and_options(vars: &[Var]) -> (Var, &[Var]) {
    (vars[0], &vars[1..])
}

fn option_number(place: usize) -> NonZeroU32 {
    NonZeroU32::MIN.saturating_add(place as u32)
}

pub fn prune<M: Mask>(store: &mut Store<M>, vars: &[Var], reason: impl Fn(AmongPruning) -> Reason) -> PruneResult {
    let (subject, options) = subject_and_options(vars);
    let offered = options.iter().fold(M::EMPTY, |offered, &option| offered | store.domains[option]);
    store.restrict(subject, offered, reason(AmongPruning::Subject))?;

    let domain = store.domains[subject];
    let mut possible = (0..options.len()).filter(|&place| store.domains[options[place]].meets(domain));
    if let Some(place) = possible.next()
        && possible.next().is_none()
    {
        store.restrict(options[place], domain, reason(AmongPruning::LastOption { number: option_number(place) }))?;
    }
    Ok(())
}

pub fn explain<M: Mask>(
    store: &Store<M>,
    vars: &[Var],
    pruning: AmongPruning,
    removed: M,
    antecedents: &mut Antecedents<M>,
) {
    let (subject, options) = subject_and_options(vars);
    match pruning {
        // Every option has lost the values.
        AmongPruning::Subject => antecedents.extend(options.iter().map(|&var| Literal { var, values: removed })),
        // The subject has lost the values, and can equal none of the other options.
        AmongPruning::LastOption { number } => {
            antecedents.push(Literal { var: subject, values: removed });
            for (place, &option) in options.iter().enumerate() {
                if option_number(place) != number {
                    explain_disjoint(store, subject, option, antecedents);
                }
            }
        }
    }
}
