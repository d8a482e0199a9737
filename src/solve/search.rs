//! Search: choose, prune, and learn from each dead end.

use super::engine::Engine;
use super::learn::Learner;
use super::store::{Pruned, Reason};
use crate::base::budget::{Budget, Timed};
use crate::base::mask::Mask;
use crate::compile::{Literal, Var};

pub fn knob(name: &str, default: f64) -> f64 {
    std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default)
}

pub struct Search<M> {
    engine: Engine<M>,
    learner: Learner<M>,
    /// How much each variable has had to do with recent conflicts.
    activity: Vec<f32>,
    bump: f32,
    /// The value to try first for each variable.
    preferred: Vec<usize>,
    conflicts: u64,
    next_restart: u64,
    restarts: u32,
    clause_room: usize,
    is_finished: bool,
    k: [f64; 8],
}

impl<M: Mask> Search<M> {
    pub fn new(engine: Engine<M>) -> Self {
        let (plan, vars) = (&engine.plan, engine.store.domains.len());
        let degree = |var: Var| {
            plan.links.of(var).len() + plan.permutations_of.of(var).len() + plan.constraints_of.of(var).len()
        };
        static K: std::sync::OnceLock<[f64; 8]> = std::sync::OnceLock::new();
        let k = *K.get_or_init(|| {
            [
                knob("DECAY", 0.95),
                knob("RESTART", 100.),
                knob("ROOM", 2000.),
                knob("HALL", 1.),
                knob("VAL", 0.),
                knob("POW", 1.),
                knob("GROW", 300.),
                knob("X", 0.),
            ]
        });
        Search {
            activity: (0..vars).map(|var| 1.0 + degree(var) as f32).collect(),
            learner: Learner::new(vars),
            preferred: vec![0; vars],
            bump: 1.0,
            conflicts: 0,
            next_restart: 50,
            restarts: 0,
            clause_room: k[2] as usize,
            is_finished: false,
            engine,
            k,
        }
    }

    /// Rules out one grid. Another is most likely to be found near it, so its values are tried first.
    pub fn exclude(&mut self, grid: &[usize]) {
        self.engine.store.go_back_to(0);
        let vars = &self.engine.plan.grid;
        vars.iter().zip(grid).for_each(|(&var, &value)| self.preferred[var] = value);
        let differs = vars.iter().zip(grid).map(|(&var, &value)| Literal { var, values: !M::bit(value) }).collect();
        self.is_finished |= self.engine.clauses.require(&mut self.engine.store, differs).is_err();
    }

    /// The next grid. Each costs a clause, so `list_rest` is the way to go through very many.
    pub fn next(&mut self, budget: &Budget) -> Timed<Option<Vec<usize>>> {
        let mut rounds = 0_u32;
        while !self.is_finished {
            rounds += 1;
            if rounds.is_multiple_of(32) {
                budget.check()?;
            }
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
        if self.k[7] == 9. {
            eprintln!("conflicts {}", self.conflicts);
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
        let (mut best, mut best_activity, mut best_size) = (None, -1.0, 1.0);
        for (var, (domain, &activity)) in self.engine.store.domains.iter().zip(&self.activity).enumerate() {
            if !domain.is_single() && (activity * 2.0 * best_size > best_activity * 2.0 || self.k[5] != 1.) {
                let size =
                    if self.k[5] == 1. { domain.len() as f32 } else { (domain.len() as f32).powf(self.k[5] as f32) };
                if activity * best_size > best_activity * size {
                    (best, best_activity, best_size) = (Some(var), activity, size);
                }
            }
        }
        let var = best?;
        let domain = self.engine.store.domains[var];
        let value = if domain.has(self.preferred[var]) { self.preferred[var] } else { domain.first() };
        if self.k[4] >= 1. && domain.len() > self.k[4] as usize {
            let middle = domain.members().nth(domain.len() / 2).unwrap_or(0);
            return Some(Literal { var, values: if value < middle { M::below(middle) } else { !M::below(middle) } });
        }
        Some(Literal { var, values: M::bit(value) })
    }

    fn learn(&mut self) -> Option<()> {
        let store = &self.engine.store;
        for change in &store.trail[*store.choices.last()?..] {
            let domain = store.domains[change.var as usize];
            if domain.is_single() {
                self.preferred[change.var as usize] = domain.first();
            }
        }
        let lesson = self.learner.analyze(&mut self.engine, self.conflicts)?;
        self.learner.involved.iter().for_each(|&var| self.activity[var] += self.bump);
        self.bump /= self.k[0] as f32;
        if self.bump > 1e20 {
            self.activity
                .iter_mut()
                .chain([&mut self.bump])
                .for_each(|activity| *activity = (*activity * 1e-20).max(1e-20));
        }
        self.engine.store.go_back_to(lesson.level);
        let clause = &self.learner.clause;
        let reason = if clause.len() == 1 {
            Reason::Choice
        } else {
            Reason::Clause(self.engine.clauses.attach(clause, lesson.span, self.conflicts))
        };
        self.engine.store.restrict(clause[0].var, clause[0].values, reason).ok()
    }

    fn restart(&mut self) -> Pruned {
        self.engine.store.go_back_to(0);
        self.restarts += 1;
        self.next_restart = self.conflicts + self.k[1] as u64 * luby(self.restarts);
        if self.restarts == 1 {
            if self.k[3] == 1. {
                self.engine.start_looking_for_hall_sets();
            }
            if !self.engine.categories_can_pair() {
                return Err(super::store::Conflict);
            }
        }
        if self.engine.clauses.learnt() > self.clause_room {
            self.clause_room += self.k[6] as usize;
            self.engine.clauses.thin_out(&mut self.engine.store, self.conflicts)?;
        }
        Ok(())
    }

    /// Goes through all the grids not yet found, in constant memory, until `see` returns false.
    pub fn list_rest(&mut self, budget: &Budget, see: &mut dyn FnMut(Vec<usize>) -> bool) -> Timed<()> {
        let mut path: Vec<Literal<M>> = Vec::new();
        while !self.is_finished {
            budget.check()?;
            if self.engine.propagate().is_ok() {
                if let Some(choice) = self.choice() {
                    path.push(choice);
                    self.engine.store.choose(choice);
                    continue;
                } else if !see(self.engine.grid_values()) {
                    break;
                }
            } else {
                self.activity[self.engine.store.failure.0.var] += self.bump;
            }
            let Some(last) = path.pop() else { break };
            self.engine.store.go_back_to(path.len());
            self.is_finished = self.engine.store.restrict(last.var, !last.values, Reason::Choice).is_err();
        }
        self.is_finished = true;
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
