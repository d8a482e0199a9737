//! Runs the pruning rules until none has more to remove, cheapest first.

use super::clauses::Clauses;
use super::permutation::{self, Matching};
use super::plan::{Plan, Start};
use super::rules::{self, Because};
use super::store::{Pruned, Reason, Store};
use crate::base::mask::Mask;
use crate::compile::{Literal, Var};
use std::collections::VecDeque;

/// Things waiting for their turn, each at most once.
struct Agenda {
    waiting: VecDeque<u32>,
    is_waiting: Vec<bool>,
}

impl Agenda {
    fn with_all(count: usize) -> Self {
        Agenda { waiting: (0..count as u32).collect(), is_waiting: vec![true; count] }
    }

    #[inline]
    fn add(&mut self, index: u32) {
        if !std::mem::replace(&mut self.is_waiting[index as usize], true) {
            self.waiting.push_back(index);
        }
    }

    #[inline]
    fn next(&mut self) -> Option<u32> {
        self.waiting.pop_front().inspect(|&index| self.is_waiting[index as usize] = false)
    }
}

pub struct Engine<M> {
    pub plan: Plan<M>,
    pub store: Store<M>,
    pub clauses: Clauses<M>,
    /// Whether to look for sets of variables that use up their values, which pays only in a long search.
    pub looks_for_hall_sets: bool,
    matchings: Vec<Matching>,
    constraints: Agenda,
    lone_values: Agenda,
    hall_sets: Agenda,
}

impl<M: Mask> Engine<M> {
    /// `None` if the constraints contradict one another before any choice is made.
    pub fn new(Start { plan, domains, clauses: given }: Start<M>) -> Option<Self> {
        if domains.iter().any(|domain| domain.is_empty()) {
            return None;
        }
        let (mut clauses, mut store) = (Clauses::new(&domains), Store::new(domains));
        given.into_iter().try_for_each(|clause| clauses.require(&mut store, clause)).ok()?;
        let sets = plan.permutations.len();
        let mut engine = Engine {
            constraints: Agenda::with_all(plan.constraints.len()),
            lone_values: Agenda::with_all(sets),
            hall_sets: Agenda::with_all(sets),
            matchings: vec![Matching::new(); sets],
            looks_for_hall_sets: false,
            plan,
            store,
            clauses,
        };
        engine.propagate().ok()?;
        Some(engine)
    }

    pub fn start_looking_for_hall_sets(&mut self) {
        self.looks_for_hall_sets = true;
        (0..self.matchings.len() as u32).for_each(|set| self.hall_sets.add(set));
    }

    pub fn propagate(&mut self) -> Pruned {
        let result = self.run();
        if result.is_err() {
            self.store.forget_changed();
            for agenda in [&mut self.constraints, &mut self.lone_values, &mut self.hall_sets] {
                while agenda.next().is_some() {}
            }
        }
        result
    }

    fn run(&mut self) -> Pruned {
        loop {
            while let Some(var) = self.store.next_changed() {
                self.on_change(var)?;
            }
            if let Some(index) = self.constraints.next() {
                rules::prune(&mut self.store, &self.plan.constraints[index as usize], index)?;
            } else if let Some(set) = self.lone_values.next() {
                permutation::place_lone_values(&mut self.store, set, &self.plan.permutations[set as usize])?;
                self.hall_sets.add(set);
            } else if self.clauses.propagate(&mut self.store)? {
            } else if let Some(set) = self.looks_for_hall_sets.then(|| self.hall_sets.next()).flatten() {
                permutation::prune_hall_sets(
                    &mut self.store,
                    &mut self.matchings[set as usize],
                    set,
                    &self.plan.permutations[set as usize],
                )?;
            } else {
                return Ok(());
            }
        }
    }

    #[inline]
    fn on_change(&mut self, var: Var) -> Pruned {
        let (plan, store) = (&self.plan, &mut self.store);
        let domain = store.domains[var];
        for link in plan.links.of(var) {
            let support = match link.shortcut {
                Some(shortcut) => shortcut.of(domain.word()),
                None => plan.relations[link.arc as usize / 2].1.support(link.arc as usize % 2, domain.word()),
            };
            store.restrict(link.to as usize, M::from_word(support), Reason::Arc(link.arc))?;
        }
        for &set in plan.permutations_of.of(var) {
            self.lone_values.add(set);
            if domain.is_single() {
                for &other in plan.permutations[set as usize].iter().filter(|&&other| other != var) {
                    store.restrict(other, !domain, Reason::Taken(var as u32))?;
                }
            }
        }
        plan.constraints_of.of(var).iter().for_each(|&index| self.constraints.add(index));
        Ok(())
    }

    /// Adds the false literals that forced `removed` out. For `Hall` and `Rule`, the store must be as it then was.
    #[inline]
    pub fn explain(&self, reason: Reason, removed: Literal<M>, because: &mut Because<M>) {
        let plan = &self.plan;
        match reason {
            Reason::Choice => {}
            Reason::Arc(arc) => because.push(plan.behind(arc, removed.values)),
            Reason::Clause(clause) => {
                because.extend(self.clauses.get(clause).iter().filter(|literal| literal.var != removed.var))
            }
            Reason::Taken(holder) => because.push(Literal { var: holder as usize, values: !removed.values }),
            Reason::Only { set, value } => {
                let others = plan.permutations[set as usize].iter().filter(|&&var| var != removed.var);
                because.extend(others.map(|&var| Literal { var, values: M::bit(value as usize) }));
            }
            Reason::Hall { set, values } => {
                permutation::explain_hall(&self.store, &plan.permutations[set as usize], values, removed.var, because)
            }
            Reason::Rule { constraint, rule } => {
                rules::explain(&self.store, &plan.constraints[constraint as usize], rule as usize, removed, because)
            }
        }
    }

    /// The value of each grid variable, once all are fixed.
    pub fn grid_values(&self) -> Vec<usize> {
        self.plan.grid.iter().map(|&var| self.store.domains[var].first()).collect()
    }
}
