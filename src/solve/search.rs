//! Search for any puzzle: choose, prune, and learn from each dead end.

use super::branching::Blame;
use super::engine::Engine;
use super::learn::Learner;
use super::store::{Conflict, Pruned, Reason};
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::compile::Literal;

// Tests use small numbers, so that small puzzles reach every part of this.
const FIRST_RESTART: u64 = if cfg!(test) { 3 } else { 50 };
const RESTART_UNIT: u64 = if cfg!(test) { 5 } else { 300 };
const FIRST_CLAUSE_ROOM: usize = if cfg!(test) { 10 } else { 3_000 };

pub struct Search<M> {
    engine: Engine<M>,
    learner: Learner<M>,
    blame: Blame,
    /// The value to try first for each variable.
    preferred: Vec<usize>,
    conflicts: u64,
    next_restart: u64,
    restarts: u32,
    clause_room: usize,
    is_finished: bool,
}

impl<M: Mask> Search<M> {
    pub fn new(engine: Engine<M>) -> Self {
        let vars = engine.store.domains.len();
        Search {
            blame: Blame::new(&engine.plan, vars),
            learner: Learner::new(vars),
            preferred: vec![0; vars],
            conflicts: 0,
            next_restart: FIRST_RESTART,
            restarts: 0,
            clause_room: FIRST_CLAUSE_ROOM,
            is_finished: false,
            engine,
        }
    }

    /// Rules out one grid. Another is most likely to be found near it, so its values are tried first.
    pub fn exclude(&mut self, grid: &[usize]) {
        let vars = &self.engine.plan.grid;
        vars.iter().zip(grid).for_each(|(&var, &value)| self.preferred[var] = value);
        let differs = vars.iter().zip(grid).map(|(&var, &value)| Literal { var, values: !M::bit(value) }).collect();
        self.is_finished |= self.engine.clauses.require(&mut self.engine.store, differs).is_err();
    }

    /// The next grid. Each costs a clause, so `list_rest` is the way to go through very many.
    pub fn next(&mut self, budget: &Budget) -> Abortable<Option<Vec<usize>>> {
        while !self.is_finished {
            budget.check()?;
            if self.engine.propagate().is_err() {
                self.conflicts += 1;
                budget.check_effort(self.conflicts)?;
                self.is_finished = self.learn().is_none();
            } else if self.conflicts >= self.next_restart {
                self.is_finished = self.restart().is_err();
            } else if let Some(choice) = self.choice() {
                self.engine.store.choose(choice);
            } else {
                let grid = self.engine.grid_values();
                self.exclude_current();
                return Ok(Some(grid));
            }
        }
        Ok(None)
    }

    /// The choices led to this grid alone, so it is enough to rule out making them all.
    fn exclude_current(&mut self) {
        let store = &mut self.engine.store;
        self.preferred.iter_mut().zip(&store.domains).for_each(|(preferred, domain)| *preferred = domain.first());
        let undone = store
            .choices
            .iter()
            .map(|&at| Literal { var: store.trail[at].var as usize, values: store.trail[at].removed })
            .collect();
        store.go_back_to(0);
        self.is_finished = self.engine.clauses.require(store, undone).is_err();
    }

    fn choice(&self) -> Option<Literal<M>> {
        let domains = &self.engine.store.domains;
        let var = self.blame.most_urgent(|var| domains[var].len())?;
        let value = if domains[var].has(self.preferred[var]) { self.preferred[var] } else { domains[var].first() };
        // A long run of numbers is halved, since arithmetic prunes by bounds.
        let lower =
            domains[var].members().nth(domains[var].len() / 2).filter(|_| domains[var].len() > 16).map(M::below);
        Some(Literal {
            var,
            values: lower.map_or(M::bit(value), |lower| if lower.has(value) { lower } else { !lower }),
        })
    }

    fn learn(&mut self) -> Option<()> {
        let store = &self.engine.store;
        for var in store.trail[*store.choices.last()?..]
            .iter()
            .map(|change| change.var as usize)
            .filter(|&var| store.domains[var].is_single())
        {
            self.preferred[var] = store.domains[var].first();
        }
        let lesson = self.learner.analyze(&mut self.engine, self.conflicts)?;
        self.learner.involved.iter().for_each(|&var| self.blame.add(var));
        self.blame.fade();
        let Engine { store, clauses, .. } = &mut self.engine;
        store.go_back_to(lesson.level);
        let clause = &self.learner.clause;
        let reason = if clause.len() == 1 {
            Reason::Choice
        } else {
            Reason::Clause(clauses.attach(store, clause, lesson.span, self.conflicts))
        };
        store.restrict(clause[0].var, clause[0].values, reason).ok()
    }

    fn restart(&mut self) -> Pruned {
        self.engine.store.go_back_to(0);
        self.restarts += 1;
        self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts);
        if self.restarts == 1 {
            self.engine.start_looking_for_hall_sets();
            if !self.engine.plan.categories_can_pair() {
                return Err(Conflict);
            }
        }
        if self.engine.clauses.learnt() > self.clause_room {
            self.clause_room += FIRST_CLAUSE_ROOM / 10;
            self.engine.clauses.thin_out(&mut self.engine.store, self.conflicts)?;
        }
        Ok(())
    }

    /// Goes through all the grids not yet found, in constant memory, until `see` returns false.
    pub fn list_rest(mut self, budget: &Budget, see: &mut dyn FnMut(Vec<usize>) -> bool) -> Abortable<()> {
        let mut path: Vec<Literal<M>> = Vec::new();
        while !self.is_finished {
            budget.check()?;
            if self.engine.propagate().is_err() {
                self.blame.add(self.engine.store.failure.0.var);
            } else if let Some(choice) = self.choice() {
                path.push(choice);
                self.engine.store.choose(choice);
                continue;
            } else if !see(self.engine.grid_values()) {
                break;
            }
            let Some(last) = path.pop() else { break };
            self.engine.store.go_back_to(path.len());
            self.is_finished = self.engine.store.restrict(last.var, !last.values, Reason::Choice).is_err();
        }
        Ok(())
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, … for an index from 1.
fn luby(mut index: u32) -> u64 {
    loop {
        let power = (index + 1).ilog2();
        if index + 1 == 1 << power {
            return 1 << (power - 1);
        }
        index -= (1 << power) - 1;
    }
}
