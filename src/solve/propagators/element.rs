//! The propagator for `array[index] = result`, where the members of the array are variables too.
//!
//! The index keeps the members that can equal the result, and the result keeps the values that those members have. An
//! array has one member for each person, so the domain of the index fits in a word.

use super::disjoint::explain_disjoint;
use crate::base::mask::Mask;
use crate::compile::{Literal, Var};
use crate::solve::reason::{Antecedents, ElementPruning, Reason};
use crate::solve::store::{PruneResult, Store};

pub struct ElementConstraint<'a> {
    pub array: &'a [Var],
    pub index: Var,
    pub result: Var,
    /// Whether the member that the index picks is the only one to equal the result.
    pub only: bool,
}

impl ElementConstraint<'_> {
    pub fn prune<M: Mask>(&self, store: &mut Store<M>, reason: impl Fn(ElementPruning) -> Reason) -> PruneResult {
        let ElementConstraint { array, index, result, only } = *self;

        let wanted = store.domains[result];
        let unfit = store.word(index).members().filter(|&member| !store.domains[array[member]].meets(wanted));
        store.restrict(index, !M::from_word(u64::of(unfit)), reason(ElementPruning::Index))?;

        let candidates = store.word(index);
        let offered = candidates.members().fold(M::EMPTY, |offered, member| offered | store.domains[array[member]]);
        store.restrict(result, offered, reason(ElementPruning::Result))?;

        let wanted = store.domains[result];
        if candidates.is_single() {
            store.restrict(array[candidates.first()], wanted, reason(ElementPruning::Picked))?;
        }
        if only && wanted.is_single() {
            for member in (u64::below(array.len()) & !candidates).members() {
                store.restrict(array[member], !wanted, reason(ElementPruning::Unpicked { member: member as u8 }))?;
            }
        }
        Ok(())
    }

    pub fn explain<M: Mask>(
        &self,
        store: &Store<M>,
        pruning: ElementPruning,
        removed: M,
        antecedents: &mut Antecedents<M>,
    ) {
        let ElementConstraint { array, index, result, .. } = *self;
        let is_not_picked = |member: usize| Literal { var: index, values: M::from_word(u64::bit(member)) };
        match pruning {
            ElementPruning::Index => {
                for member in removed.members() {
                    explain_disjoint(store, array[member], result, antecedents);
                }
            }
            // Each member has either lost the values, or cannot be picked.
            ElementPruning::Result => antecedents.extend(array.iter().enumerate().map(|(member, &var)| {
                if store.domains[var].meets(removed) { is_not_picked(member) } else { Literal { var, values: removed } }
            })),
            ElementPruning::Picked => antecedents.extend([store.lost(index), Literal { var: result, values: removed }]),
            ElementPruning::Unpicked { member } => {
                antecedents.extend([store.lost(result), is_not_picked(member.into())])
            }
        }
    }
}
