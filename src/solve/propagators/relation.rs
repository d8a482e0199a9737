//! The propagator for a relation between two variables that need hold only when a guard literal does.
//!
//! Once the guard is true, each side keeps only the values that go with some value of the other. Until then the sides
//! are left alone, and the guard is made false as soon as no pair of their values is in the relation.

use crate::base::mask::Mask;
use crate::compile::{Literal, PairTable, Var};
use crate::solve::reason::{Antecedents, Reason, RelationPruning};
use crate::solve::store::{PruneResult, Store};

pub struct GuardedRelation<'a, M> {
    pub guard: Option<Literal<M>>,
    pub vars: [Var; 2],
    pub table: &'a PairTable,
}

impl<M: Mask> GuardedRelation<'_, M> {
    pub fn prune(&self, store: &mut Store<M>, reason: impl Fn(RelationPruning) -> Reason) -> PruneResult {
        if let Some(guard) = self.guard
            && !store.is_true(guard)
        {
            if store.is_false(guard) || self.support_from(store, 0).meets(store.word(self.vars[1])) {
                return Ok(());
            }
            return store.restrict(guard.var, !guard.values, reason(RelationPruning::Guard));
        }
        for side in 0..2 {
            let support = M::from_word(self.support_from(store, side));
            store.restrict(self.vars[1 - side], support, reason(RelationPruning::From { side: side as u8 }))?;
        }
        Ok(())
    }

    /// The values of the other side that go with something in this side's domain.
    #[inline]
    fn support_from(&self, store: &Store<M>, side: usize) -> u64 {
        self.table.support(side, store.word(self.vars[side]))
    }

    pub fn explain(&self, store: &Store<M>, pruning: RelationPruning, removed: M, antecedents: &mut Antecedents<M>) {
        let has_lost = |side: usize, values: u64| Literal { var: self.vars[side], values: M::from_word(values) };
        match pruning {
            // The guard holds, and this side has lost all that goes with the removed values.
            RelationPruning::From { side } => {
                let side = usize::from(side);
                if let Some(guard) = self.guard {
                    antecedents.push(guard.negated());
                }
                antecedents.push(has_lost(side, self.table.support(1 - side, removed.word())));
            }
            // The second side has lost all that the first supports, and the first has lost all that goes with the rest.
            RelationPruning::Guard => {
                let supported = self.support_from(store, 0);
                let rest = store.root[self.vars[1]].word() & !supported;
                antecedents.extend([has_lost(1, supported), has_lost(0, self.table.support(1, rest))]);
            }
        }
    }
}
