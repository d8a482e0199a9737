//! Each kind of formula, encoded in two ways.
//!
//! A formula that must hold is *required*, and becomes the constraints that prune best. One that is only a part of an
//! "or", an "iff" or a count becomes a *literal*, which holds exactly when the formula does.

use super::encoder::Encoder;
use crate::base::mask::{Mask, Wide};
use crate::compile::formula::{Formula, Leaf, Slot};
use crate::compile::literal::Literal;
use crate::compile::network::{Constraint, RuleId};
use crate::compile::sum::Lookup;
use crate::compile::table::PairTable;
use crate::compile::term::Term;
use crate::model::{Attribute, Comparison, Statement};
use std::sync::Arc;

/// So many people, or fewer, are cheaper to name one by one than through a variable for a slot.
const FEW_PEOPLE: usize = 2;

// Formulas that must hold.
impl<M: Mask> Encoder<'_, M> {
    /// Adds a statement to the network, as a rule that a search can switch on.
    pub fn add(&mut self, statement: &Statement) -> RuleId {
        let conjuncts = self.lowering.lower(statement, self.grid_vars.pinned).conjuncts();
        let mut constraints = Vec::with_capacity(conjuncts.len());
        self.require_all(&conjuncts, &mut constraints);
        self.add_rule(constraints)
    }

    fn require_all(&mut self, formulas: &[Formula], constraints: &mut Vec<Constraint<M>>) {
        for formula in formulas {
            self.require(formula, constraints);
        }
    }

    /// Pushes constraints that together say that the formula holds.
    fn require(&mut self, formula: &Formula, constraints: &mut Vec<Constraint<M>>) {
        match formula {
            Formula::Constant(true) => {}
            Formula::Constant(false) => constraints.push(Constraint::Clause(Vec::new())),
            Formula::Same(a, b, is_same) if !self.is_pinned(a.axis) && !self.is_pinned(b.axis) => {
                let vars = [self.position_var(*a), self.position_var(*b)];
                let table = if *is_same { &self.equal } else { &self.unequal };
                constraints.push(Constraint::Relation { when: None, vars, table: table.clone() });
            }
            Formula::Has(slot, values) if let Some(of_people) = self.said_of_people(*slot, values) => {
                self.require(&of_people, constraints);
            }
            // Each of these only narrows one variable.
            Formula::Same(..) | Formula::Has(..) => constraints.push(Constraint::Clause(vec![self.literal(formula)])),
            Formula::Related(a, b, table) => self.require_related(*a, *b, table, constraints),
            Formula::Between(slots, _) => constraints.push(Constraint::Between(slots.map(|slot| self.slot_var(slot)))),
            Formula::Compare(term, comparison) => {
                let term = self.looked_up(term);
                constraints.push(self.sum_constraint(&term, *comparison));
            }
            Formula::And(parts) => self.require_all(parts, constraints),
            Formula::Or(_) if let Some((who, options)) = formula.as_among() => {
                let people = std::iter::once(who).chain(options);
                constraints.push(Constraint::Among(people.map(|person| self.position_var(person)).collect()));
            }
            Formula::Or(parts) => constraints.push(Constraint::Clause(self.literals(parts))),
            Formula::Iff(sides) => {
                let a = self.literal(&sides[0]);
                let b = self.literal(&sides[1]);
                constraints.push(Constraint::Clause(vec![a.negated(), b]));
                constraints.push(Constraint::Clause(vec![a, b.negated()]));
            }
        }
    }

    /// That a slot has one of some values, said of their holders if that is cheaper: "Ann is the dog owner or the fox
    /// owner", or "Ann is neither".
    fn said_of_people(&self, slot: Slot, values: &Wide) -> Option<Formula> {
        if self.is_pinned(slot.axis) || !self.grid.is_ordinary(slot.axis) {
            // The slot's variable is the person's position, or else its values do not each have one holder.
            return None;
        }
        let all = Wide::below(self.grid.size(slot.axis));
        let allowed = *values & all;
        let forbidden = !*values & all;
        let is_holder = |index| Formula::same(slot.who, slot.axis.at(index));
        // If the person's position is known, each denial just takes one value from one variable, so any number is
        // cheap.
        let has_known_position = self.is_pinned(slot.who.axis);
        if allowed.len() <= FEW_PEOPLE && !has_known_position {
            Some(Formula::or(allowed.members().map(is_holder)))
        } else if forbidden.len() <= FEW_PEOPLE || has_known_position {
            Some(Formula::and(forbidden.members().map(|index| is_holder(index).negated())))
        } else {
            None
        }
    }

    fn require_related(&mut self, a: Slot, b: Slot, table: &Arc<PairTable>, constraints: &mut Vec<Constraint<M>>) {
        // If Ann is older than the dog owner, she is not the dog owner. A relation between the variables for their ages
        // says nothing of that until the ages are known, so it is said of their positions too.
        let implies_two_people = a.axis == b.axis && !self.is_pinned(a.axis) && table.diagonal() == 0;
        if implies_two_people {
            self.require(&Formula::same(a.who, b.who).negated(), constraints);
        }
        let vars = [self.slot_var(a), self.slot_var(b)];
        constraints.push(Constraint::Relation { when: None, vars, table: table.clone() });
    }
}

// Formulas that may or may not hold. These methods call one another as deeply as a formula is nested, so each arm of
// `literal` is kept to a single call, which keeps its frame small in an unoptimised build.
impl<M: Mask> Encoder<'_, M> {
    pub(super) fn literal(&mut self, formula: &Formula) -> Literal<M> {
        match formula {
            Formula::Constant(truth) => self.constant_literal(*truth),
            Formula::Same(a, b, true) => self.same_literal(*a, *b),
            Formula::Same(a, b, false) => self.same_literal(*a, *b).negated(),
            Formula::Has(slot, values) => self.has_literal(*slot, values),
            Formula::Related(a, b, table) => self.related_literal(*a, *b, table),
            Formula::Between(slots, less) => self.literal(&Formula::spell_between(*slots, less)),
            Formula::Compare(term, comparison) => self.comparison_literal(term, *comparison),
            Formula::And(parts) => self.conjunction_literal(parts),
            Formula::Or(parts) => self.disjunction_literal(parts),
            Formula::Iff(sides) => self.equivalence_literal(sides),
        }
    }

    fn literals(&mut self, formulas: &[Formula]) -> Vec<Literal<M>> {
        let mut literals = Vec::with_capacity(formulas.len());
        for formula in formulas {
            literals.push(self.literal(formula));
        }
        literals
    }

    fn same_literal(&mut self, a: Attribute, b: Attribute) -> Literal<M> {
        if self.is_pinned(a.axis) {
            Literal { var: self.position_var(b), values: M::bit(a.index) }
        } else if self.is_pinned(b.axis) {
            Literal { var: self.position_var(a), values: M::bit(b.index) }
        } else {
            // The two are put in order, so that `A = B` and `B = A` share a variable.
            let vars = [self.position_var(a.min(b)), self.position_var(a.max(b))];
            self.relation_literal(vars, self.equal.clone())
        }
    }

    fn has_literal(&mut self, slot: Slot, values: &Wide) -> Literal<M> {
        Literal { var: self.slot_var(slot), values: M::from_wide(values) }
    }

    fn related_literal(&mut self, a: Slot, b: Slot, table: &Arc<PairTable>) -> Literal<M> {
        let vars = [self.slot_var(a), self.slot_var(b)];
        self.relation_literal(vars, table.clone())
    }

    fn comparison_literal(&mut self, term: &Term<Leaf>, comparison: Comparison) -> Literal<M> {
        let term = self.looked_up(term);
        self.sum_literal(&term, comparison)
    }

    /// All the parts hold unless one of them fails.
    fn conjunction_literal(&mut self, parts: &[Formula]) -> Literal<M> {
        let failures = self.literals(parts).into_iter().map(Literal::negated).collect();
        self.or_literal(failures).negated()
    }

    fn disjunction_literal(&mut self, parts: &[Formula]) -> Literal<M> {
        let literals = self.literals(parts);
        self.or_literal(literals)
    }

    fn equivalence_literal(&mut self, [a, b]: &[Formula; 2]) -> Literal<M> {
        let a = self.literal(a);
        let b = self.literal(b);
        self.iff_literal(a, b)
    }

    /// A term with a variable looked up for each of its leaves.
    pub(super) fn looked_up(&mut self, term: &Term<Leaf>) -> Term<Lookup> {
        term.map(&mut |leaf| self.lookup(leaf))
    }

    fn lookup(&mut self, leaf: &Leaf) -> Lookup {
        match leaf {
            Leaf::Value(slot, numbers) => Lookup { var: self.slot_var(*slot), numbers: numbers.clone() },
            Leaf::Truth(formula) => {
                let literal = self.literal(formula);
                self.truth_lookup(literal)
            }
        }
    }
}
