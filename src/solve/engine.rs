//! Runs the propagators until none has more to remove, and explains what they removed.
//!
//! Cheap work always goes first: arcs and taken values, then the other constraints, lone values, clauses, Hall sets,
//! and last of all whole sums. Whatever may have something new to remove is on an agenda, so when the agendas are empty
//! and the clauses have seen the whole trail, the domains are at a fixed point.

use super::agenda::Agenda;
use super::clauses::{Clauses, WatchResult};
use super::matching::Matching;
use super::plan::{Plan, Start};
use super::propagators::{self, permutation, sum};
use super::reason::{Antecedents, Pruning, Reason};
use super::store::{Conflict, PruneResult, Store};
use crate::base::mask::Mask;
use crate::compile::{Claim, Constraint, Literal, SumId, Totals, Var};
use std::sync::Arc;

pub struct Engine<M> {
    pub plan: Plan<M>,
    pub store: Store<M>,
    pub clauses: Clauses<M>,
    /// Hall sets pay only in a long search, so they are not looked for at first.
    looks_for_hall_sets: bool,
    /// The last matching of each permutation.
    matchings: Vec<Matching>,
    /// The constraints with a variable that has changed since they were last propagated.
    due_constraints: Agenda,
    /// The permutations that are to be searched for lone values.
    due_lone_values: Agenda,
    /// The permutations that are to be searched for Hall sets.
    due_hall_sets: Agenda,
    /// Testing a sum as a whole is dearer still, and is done only while search asks for it.
    tests_whole_sums: bool,
    /// The sums, by their index among the constraints, that are to be tested as a whole.
    due_whole_sums: Agenda,
    allowance: sum::WorkCredit,
}

impl<M: Mask> Engine<M> {
    /// An engine at its first fixed point, unless the constraints contradict one another before any choice is made.
    pub fn new(start: Start<M>) -> Result<Self, Conflict> {
        if start.domains.iter().any(|domain| domain.is_empty()) {
            return Err(Conflict);
        }
        let mut clauses = Clauses::new(&start.domains);
        let mut store = Store::new(start.domains);
        for clause in start.clauses {
            clauses.require(&mut store, clause)?;
        }
        let permutations = start.plan.permutations.len();
        let mut engine = Engine {
            looks_for_hall_sets: false,
            matchings: vec![Matching::new(); permutations],
            due_constraints: Agenda::with_all(start.plan.constraints.len()),
            due_lone_values: Agenda::with_all(permutations),
            due_hall_sets: Agenda::with_all(permutations),
            tests_whole_sums: false,
            due_whole_sums: Agenda::with_all(start.plan.constraints.len()),
            allowance: sum::WorkCredit::new(),
            plan: start.plan,
            store,
            clauses,
        };
        engine.propagate()?;
        Ok(engine)
    }

    pub fn start_looking_for_hall_sets(&mut self) {
        self.looks_for_hall_sets = true;
        for index in 0..self.plan.permutations.len() {
            self.due_hall_sets.add(index as u32);
        }
    }

    pub fn start_testing_whole_sums(&mut self) {
        self.tests_whole_sums = true;
        for index in 0..self.plan.constraints.len() {
            self.due_whole_sums.add(index as u32);
        }
    }

    pub fn stop_testing_whole_sums(&mut self) {
        self.tests_whole_sums = false;
    }

    /// Forbids a sum of the plan some totals from now on. Choices may be open, and may then lead to a conflict.
    pub fn forbid_totals(&mut self, id: SumId, forbidden: &Totals) {
        for (index, constraint) in self.plan.constraints.iter_mut().enumerate() {
            if let Constraint::Sum(sum) = constraint
                && sum.id == id
                && let Some(Claim { totals, .. }) = sum.claims.iter_mut().find(|claim| claim.when.is_none())
            {
                *totals = Arc::new(totals.intersection(&forbidden.complement()));
                self.due_constraints.add(index as u32);
            }
        }
    }

    /// Removes all the values that it can. After a conflict no work is left waiting, and the caller must go back.
    pub fn propagate(&mut self) -> PruneResult {
        let result = self.run_to_fixed_point();
        if result.is_err() {
            self.store.forget_changed();
            self.due_constraints.clear();
            self.due_lone_values.clear();
            self.due_hall_sets.clear();
            self.due_whole_sums.clear();
            self.allowance.note_conflict();
        }
        result
    }

    fn run_to_fixed_point(&mut self) -> PruneResult {
        loop {
            while let Some(var) = self.store.next_changed() {
                self.on_change(var)?;
            }
            if let Some(index) = self.due_constraints.pop() {
                propagators::prune(&mut self.store, &self.plan.constraints[index as usize], index)?;
                if self.tests_whole_sums {
                    self.due_whole_sums.add(index);
                }
            } else if let Some(index) = self.due_lone_values.pop() {
                permutation::place_lone_values(&mut self.store, &self.plan.permutations[index as usize], index)?;
                self.due_hall_sets.add(index);
            } else if self.clauses.propagate(&mut self.store)? == WatchResult::RemovedValues {
                continue;
            } else if self.looks_for_hall_sets
                && let Some(index) = self.due_hall_sets.pop()
            {
                let vars = &self.plan.permutations[index as usize];
                permutation::prune_hall_sets(&mut self.store, vars, index, &mut self.matchings[index as usize])?;
            } else if self.tests_whole_sums
                && let Some(index) = self.due_whole_sums.pop()
            {
                self.test_whole_sum(index)?;
            } else {
                return Ok(());
            }
        }
    }

    fn test_whole_sum(&mut self, index: u32) -> PruneResult {
        let Constraint::Sum(sum) = &self.plan.constraints[index as usize] else { return Ok(()) };
        let reason = |conflict| Reason::Propagator { constraint: index, pruning: Pruning::WholeSum(conflict) };
        sum::test_whole(&mut self.store, sum, &mut self.allowance, reason)
    }

    /// Does the cheapest work that a variable's change calls for, and puts the rest on the agendas.
    #[inline]
    fn on_change(&mut self, var: Var) -> PruneResult {
        let Engine { plan, store, .. } = self;
        let domain = store.domains[var];
        for arc in plan.arcs_from.of(var) {
            store.restrict(arc.to as usize, plan.support_along(arc, domain), Reason::Arc(arc.id))?;
        }
        for &index in plan.permutations_of.of(var) {
            self.due_lone_values.add(index);
            if domain.is_single() {
                permutation::remove_taken_value(store, &plan.permutations[index as usize], var, domain)?;
            }
        }
        for &index in plan.constraints_of.of(var) {
            self.due_constraints.add(index);
        }
        Ok(())
    }

    /// Adds the false literals that forced out the values of `removed`.
    ///
    /// Unless the reason `is_explained_without_store`, the store must be as it was just before the removal.
    #[inline]
    pub fn explain(&self, reason: Reason, removed: Literal<M>, antecedents: &mut Antecedents<M>) {
        let Engine { plan, store, clauses, .. } = self;
        match reason {
            Reason::Choice | Reason::Root => {}
            Reason::Arc(arc) => antecedents.push(plan.support_behind(arc, removed.values)),
            Reason::Clause(clause) => {
                antecedents.extend(clauses.get(clause).iter().filter(|literal| literal.var != removed.var));
            }
            Reason::Taken { holder } => antecedents.push(Literal { var: holder as usize, values: !removed.values }),
            Reason::LoneValue { permutation, value } => {
                let vars = &plan.permutations[permutation as usize];
                permutation::explain_lone_value(vars, value as usize, removed.var, antecedents);
            }
            Reason::HallSet { permutation, values } => {
                let vars = &plan.permutations[permutation as usize];
                permutation::explain_hall_set(store, vars, values, removed.var, antecedents);
            }
            Reason::Propagator { constraint, pruning } => {
                propagators::explain(store, &plan.constraints[constraint as usize], pruning, removed, antecedents);
            }
        }
    }

    /// The value of each grid variable, once all are fixed.
    pub fn grid_values(&self) -> Vec<usize> {
        self.plan.grid.iter().map(|&var| self.store.domains[var].first()).collect()
    }
}
