//! Counts assignments exactly, without listing them.
//!
//! After propagation the open variables fall into components that share no constraint, so the count is the product of
//! the components' counts. A component's count is a sum over the values of one of its variables, and each of those
//! branches splits into components again. Counts are cached, since the same component turns up in many branches.
//!
//! Choices can nest as deep as there are variables, which is many thousands at the limits. So the sums and products
//! that are under way are kept in a vector, and not on the call stack.

mod cache;
mod components;
mod interchangeable;
mod scope;

use super::engine::Engine;
use super::plan::BinaryRelation;
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::compile::{Constraint, Literal, Quota};
use crate::model::Times;
use cache::{CacheKey, CountCache};
use components::{Component, Factors, Splitter, Subproblem};
use interchangeable::count_interchangeable;
use num_bigint::BigUint;

/// The number of ways to give values to all of an engine's variables. Each branch is one unit of effort.
pub fn count_assignments<M: Mask>(mut engine: Engine<M>, budget: &Budget) -> Abortable<BigUint> {
    engine.start_looking_for_hall_sets();
    if engine.propagate().is_err() {
        return Ok(BigUint::ZERO);
    }
    let constraints = all_constraints(&engine);
    let vars = engine.store.domains.len();
    let whole = Subproblem { vars: (0..vars).collect(), constraints: (0..constraints.len()).collect() };
    let mut counter = AssignmentCounter {
        engine,
        constraints: &constraints,
        budget,
        splitter: Splitter::new(&constraints, vars),
        cache: CountCache::default(),
        branches: 0,
    };
    counter.count(&whole)
}

/// An engine's constraints of every kind in one list, so that each is known by an index.
fn all_constraints<M: Mask>(engine: &Engine<M>) -> Vec<Constraint<M>> {
    let plan = &engine.plan;
    let permutations = plan.permutations.iter().map(|vars| {
        let times = vec![Times::ONCE; vars.len()].into();
        Constraint::Quota(Quota { vars: vars.clone(), times })
    });
    let relations = plan.relations.iter().map(|BinaryRelation { vars, table }| Constraint::Relation {
        when: None,
        vars: *vars,
        table: table.clone(),
    });
    let clauses = engine.clauses.all().map(|literals| Constraint::Clause(literals.to_vec()));
    permutations.chain(relations).chain(clauses).chain(plan.constraints.iter().cloned()).collect()
}

struct AssignmentCounter<'a, M> {
    engine: Engine<M>,
    constraints: &'a [Constraint<M>],
    budget: &'a Budget,
    splitter: Splitter<'a, M>,
    cache: CountCache,
    branches: u64,
}

/// A component that is being counted, by trying each value of its branching variable in turn.
struct BranchSum<M> {
    component: Component,
    key: CacheKey,
    /// The level of the store from which each branch starts.
    level: usize,
    untried: M,
    /// The total of the branches that are finished.
    total: BigUint,
    /// The product in which this component is a factor. It waits here until the total is known.
    outer: Factors,
}

impl<M: Mask> AssignmentCounter<'_, M> {
    fn count(&mut self, whole: &Subproblem) -> Abortable<BigUint> {
        // `factors` is the product for the branch that the store is in, and `sums` has an entry for each open choice.
        let mut factors = self.splitter.split(&self.engine.store, whole);
        let mut sums: Vec<BranchSum<M>> = Vec::new();
        loop {
            let mut sum = match self.next_to_branch_on(&mut factors) {
                Some((component, key)) => self.start_sum(component, key, factors),
                None => {
                    let Some(mut sum) = sums.pop() else { return Ok(factors.product) };
                    sum.total += factors.product;
                    sum
                }
            };
            factors = match self.enter_next_branch(&mut sum)? {
                Some(inner) => {
                    sums.push(sum);
                    inner
                }
                None => self.finish_sum(sum),
            };
        }
    }

    /// Multiplies in the components that a formula or the cache can count, until it comes to one that needs
    /// branching. `None` if the product is complete.
    fn next_to_branch_on(&self, factors: &mut Factors) -> Option<(Component, CacheKey)> {
        let store = &self.engine.store;
        while let Some(component) = factors.next_uncounted() {
            if let Some(count) = count_interchangeable(store, self.constraints, &component.subproblem) {
                factors.product *= count;
                continue;
            }
            let key = CacheKey::new(store, self.constraints, &component.subproblem);
            match self.cache.get(&key) {
                Some(count) => factors.product *= count,
                None => return Some((component, key)),
            }
        }
        None
    }

    fn start_sum(&self, component: Component, key: CacheKey, outer: Factors) -> BranchSum<M> {
        let store = &self.engine.store;
        let untried = store.domains[component.branching_var];
        BranchSum { component, key, level: store.level(), untried, total: BigUint::ZERO, outer }
    }

    /// Leaves the sum's last branch, enters the next in which propagation succeeds, and splits what is left of the
    /// component there. `None` if every value has been tried.
    fn enter_next_branch(&mut self, sum: &mut BranchSum<M>) -> Abortable<Option<Factors>> {
        loop {
            self.engine.store.go_back_to(sum.level);
            if sum.untried.is_empty() {
                return Ok(None);
            }
            let value = M::bit(sum.untried.first());
            sum.untried = sum.untried & !value;

            self.branches += 1;
            self.budget.check()?;
            self.budget.check_effort(self.branches)?;
            self.engine.store.choose(Literal { var: sum.component.branching_var, values: value });
            if self.engine.propagate().is_ok() {
                return Ok(Some(self.splitter.split(&self.engine.store, &sum.component.subproblem)));
            }
        }
    }

    /// Caches a component's count, and multiplies it into the product that was waiting for it.
    fn finish_sum(&mut self, sum: BranchSum<M>) -> Factors {
        let BranchSum { key, total, mut outer, .. } = sum;
        outer.product *= &total;
        self.cache.insert(key, total);
        outer
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::budget::Abort;
    use crate::solve::plan::{Plan, Start};

    /// Counts the ways for at least one of some switches to be on. While the first few are off, the rest are still
    /// one component, so the choices nest about as deep as there are switches.
    fn count_with_one_on(switches: usize, budget: &Budget) -> Abortable<BigUint> {
        let one_is_on = (0..switches).map(|var| Literal { var, values: u64::bit(1) }).collect();
        let plan = Plan::new(switches, (0..switches).collect(), Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let start = Start { plan, domains: vec![u64::below(2); switches], clauses: vec![one_is_on] };
        count_assignments(Engine::new(start).unwrap(), budget)
    }

    #[test]
    fn thousands_of_nested_choices_fit_a_small_stack() {
        const SWITCHES: usize = 3_000;
        let thread = std::thread::Builder::new().stack_size(2 << 20);
        let counting = thread.spawn(|| count_with_one_on(SWITCHES, &Budget::UNLIMITED)).unwrap();
        let all_but_one = (BigUint::from(1_u32) << SWITCHES) - 1_u32;
        assert_eq!(counting.join().unwrap(), Ok(all_but_one));
    }

    #[test]
    fn each_branch_is_one_unit_of_effort() {
        // Nine of the ten switches are tried both ways, and propagation sets the last.
        assert_eq!(count_with_one_on(10, &Budget::UNLIMITED.with_effort(18)), Ok(1_023_u32.into()));
        assert_eq!(count_with_one_on(10, &Budget::UNLIMITED.with_effort(17)), Err(Abort::OutOfBudget));
    }
}
