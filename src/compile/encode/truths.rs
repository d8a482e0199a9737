//! Variables that are 1 if something holds and 0 if not, so that it can be a literal in a clause. This is reification.
//!
//! Each is defined in both directions. One that was only implied could take either value in some grids, and those grids
//! would be counted twice.

use super::encoder::{Derived, Encoder};
use crate::base::mask::Mask;
use crate::compile::literal::{Literal, Var};
use crate::compile::network::Constraint;
use crate::compile::sum::Lookup;
use crate::compile::table::PairTable;
use std::sync::Arc;

impl<M: Mask> Encoder<'_, M> {
    /// A literal that always holds, or one that never does.
    pub(super) fn constant_literal(&mut self, truth: bool) -> Literal<M> {
        is_one(self.constant(usize::from(truth)))
    }

    /// The number that is 1 if a literal holds, and 0 if not.
    pub(super) fn truth_lookup(&self, Literal { var, values }: Literal<M>) -> Lookup {
        let greatest = self.network.domains[var].last();
        Lookup { var, numbers: (0..greatest + 1).map(|value| i128::from(values.has(value))).collect() }
    }

    /// The literal that two variables are a pair in a table.
    pub(super) fn relation_literal(&mut self, vars: [Var; 2], table: Arc<PairTable>) -> Literal<M> {
        // Equality is so common that its complement is kept ready.
        let ready_complement = if Arc::ptr_eq(&table, &self.equal) { Some(self.unequal.clone()) } else { None };
        self.shared_truth(Derived::Relation(vars, table.clone()), |holds| {
            let complement = ready_complement.unwrap_or_else(|| Arc::new(table.complement()));
            vec![
                Constraint::Relation { when: Some(holds), vars, table },
                Constraint::Relation { when: Some(holds.negated()), vars, table: complement },
            ]
        })
    }

    /// The literal that at least one of these holds.
    pub(super) fn or_literal(&mut self, mut literals: Vec<Literal<M>>) -> Literal<M> {
        self.shared_truth(Derived::Or(literals.clone()), |holds| {
            // Each literal is enough to make it hold, and if it holds then one of them must.
            let mut clauses = Vec::with_capacity(literals.len() + 1);
            for literal in &literals {
                clauses.push(Constraint::Clause(vec![literal.negated(), holds]));
            }
            literals.push(holds.negated());
            clauses.push(Constraint::Clause(literals));
            clauses
        })
    }

    /// The literal that both of these hold, or neither does.
    pub(super) fn iff_literal(&mut self, a: Literal<M>, b: Literal<M>) -> Literal<M> {
        self.shared_truth(Derived::Iff([a, b]), |agree| {
            vec![
                Constraint::Clause(vec![agree, a, b]),
                Constraint::Clause(vec![agree, a.negated(), b.negated()]),
                Constraint::Clause(vec![agree.negated(), a, b.negated()]),
                Constraint::Clause(vec![agree.negated(), a.negated(), b]),
            ]
        })
    }

    /// The literal that `meaning` holds. If it is new, `define` is handed it, and gives the constraints that make it
    /// so.
    pub(super) fn shared_truth(
        &mut self,
        meaning: Derived<M>,
        define: impl FnOnce(Literal<M>) -> Vec<Constraint<M>>,
    ) -> Literal<M> {
        is_one(self.derive(meaning, M::below(2), |var| define(is_one(var))))
    }
}

fn is_one<M: Mask>(var: Var) -> Literal<M> {
    Literal { var, values: M::bit(1) }
}
