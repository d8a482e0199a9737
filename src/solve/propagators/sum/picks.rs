//! What an addend of a pool can still pick: some values of its variable, and perhaps to be absent.

use crate::base::mask::Mask;
use crate::compile::{Addend, Literal, Pool, Sum};
use crate::solve::reason::Antecedents;
use crate::solve::store::Store;

pub struct Picker<'a, M> {
    addend: Addend<'a>,
    /// The values of its gate that make it absent, if it has a gate.
    shut: Option<Literal<M>>,
    absence: usize,
}

pub fn pickers<'a, M: Mask>(sum: &'a Sum<M>, pool: &Pool) -> Vec<Picker<'a, M>> {
    let picker = |&place: &usize| {
        let addend = Addend::of(&sum.terms[place]).expect("a pool has only addends");
        let shut = addend.gate.map(|gate| Literal {
            var: gate.var,
            values: M::of((0..gate.numbers.len()).filter(|&value| gate.numbers[value] == 0)),
        });
        Picker { addend, shut, absence: pool.absence() }
    };
    pool.terms.iter().map(picker).collect()
}

impl<M: Mask> Picker<'_, M> {
    /// What it adds to the total with a pick.
    pub fn number(&self, pick: usize) -> i128 {
        if pick == self.absence { 0 } else { self.addend.value.numbers[pick] }
    }

    /// The picks that these domains leave it.
    pub fn picks(&self, domains: &[M]) -> impl Iterator<Item = usize> {
        let can_be_absent = self.shut.is_some_and(|shut| domains[shut.var].meets(shut.values));
        let values = if self.is_absent(domains) { M::EMPTY } else { domains[self.addend.value.var] };
        values.members().chain(can_be_absent.then_some(self.absence))
    }

    fn is_absent(&self, domains: &[M]) -> bool {
        self.shut.is_some_and(|shut| domains[shut.var].is_within(shut.values))
    }

    /// Names the losses that have taken away any of the picks that matter.
    pub fn explain_lost(&self, store: &Store<M>, matters: impl Fn(usize) -> bool, antecedents: &mut Antecedents<M>) {
        let var = self.addend.value.var;
        let mattering = |values: M| M::of(values.members().filter(|&value| matters(value)));
        match self.shut {
            Some(shut) if self.is_absent(&store.domains) => {
                if !mattering(store.root[var]).is_empty() {
                    antecedents.push(shut.negated());
                }
                return;
            }
            Some(shut) if store.is_false(shut) && matters(self.absence) => antecedents.push(shut),
            _ => {}
        }
        antecedents.push(Literal { var, values: mattering(store.root[var] & !store.domains[var]) });
    }
}
