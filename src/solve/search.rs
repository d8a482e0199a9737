//! The search that suits any puzzle: choose, propagate, and learn a clause from each conflict.
//!
//! This is conflict-driven clause learning, with restarts and saved phases. A learnt clause follows from the
//! constraints and from the exclusion of the grids already found, so no other grid is ever lost to one.

use super::branching::{Activity, lower_half};
use super::engine::Engine;
use super::learn::Learner;
use super::pairing::categories_can_pair;
use super::reason::Reason;
use super::store::{Conflict, PruneResult};
use super::tuning::Tuning;
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::base::random::Random;
use crate::compile::{Constraint, Exclusion, Literal};
use std::ops::ControlFlow;

/// A choice halves any domain larger than this. That is likely a run of numbers, and arithmetic prunes by bounds.
const LARGEST_UNHALVED: usize = 16;

pub struct Search<M> {
    engine: Engine<M>,
    learner: Learner<M>,
    activity: Activity,
    tuning: Tuning,
    /// The value to try first for each variable, which is one that it had lately.
    preferred: Vec<usize>,
    conflicts: u64,
    /// The number of conflicts at which to start testing sums as wholes, unless that has begun.
    whole_sums_due: Option<u64>,
    restarts: u32,
    /// Whether answers are being excluded.
    seeks_answers: bool,
    /// The number of conflicts at which the next restart is due.
    next_restart: u64,
    /// How many learnt clauses may be kept past a restart without being thinned out.
    clause_room: usize,
    /// Whether it is known that no grid is left.
    is_exhausted: bool,
}

impl<M: Mask> Search<M> {
    pub fn new(engine: Engine<M>, tuning: &Tuning) -> Self {
        let vars = engine.store.domains.len();
        Search {
            activity: Activity::new(&engine.plan, vars),
            engine,
            learner: Learner::new(vars),
            tuning: *tuning,
            preferred: vec![0; vars],
            conflicts: 0,
            whole_sums_due: Some(tuning.conflicts_before_whole_sums),
            restarts: 0,
            seeks_answers: false,
            next_restart: tuning.first_restart,
            clause_room: tuning.first_clause_room,
            is_exhausted: false,
        }
    }

    /// Makes the search try first the values that the derived variables have in a grid, or in as much of it as fits.
    /// No choice may be open.
    pub fn start_near(&mut self, grid: &[usize], budget: &Budget) -> Abortable<()> {
        for (place, &value) in grid.iter().enumerate() {
            let choice = Literal { var: self.engine.plan.grid[place], values: M::bit(value) };
            let store = &mut self.engine.store;
            if !store.is_true(choice) && !store.is_false(choice) {
                budget.check()?;
                let level = store.level();
                store.choose(choice);
                if self.engine.propagate().is_err() {
                    self.engine.store.go_back_to(level);
                }
            }
        }
        self.prefer_present_values();
        self.engine.store.go_back_to(0);
        Ok(())
    }

    /// Rules out one grid. Another is most likely to be found near it, so its values are tried first.
    pub fn exclude(&mut self, grid: &[usize]) {
        let Engine { plan, store, clauses, .. } = &mut self.engine;
        let mut differs_somewhere = Vec::with_capacity(grid.len());
        for (&var, &value) in plan.grid.iter().zip(grid) {
            self.preferred[var] = value;
            differs_somewhere.push(Literal { var, values: !M::bit(value) });
        }
        if clauses.require(store, differs_somewhere).is_err() {
            self.is_exhausted = true;
        }
    }

    /// The next grid. Each costs a clause, so `list_rest` is the way to go through very many.
    pub fn next(&mut self, budget: &Budget) -> Abortable<Option<Vec<usize>>> {
        let grid = self.find(budget)?;
        if grid.is_some() {
            self.is_exhausted = self.exclude_current().is_err();
        }
        Ok(grid)
    }

    /// Rules out every grid that gives one answer to a question. The plan must have the rule of the question's gauge.
    pub fn exclude_answer(&mut self, exclusion: Exclusion<M>) {
        self.seeks_answers = true;
        match exclusion {
            Exclusion::Totals { sum, forbidden } => self.engine.forbid_totals(sum, &forbidden),
            Exclusion::Clause(mut literals) => {
                let Engine { plan, store, clauses, .. } = &mut self.engine;
                for literal in &mut literals {
                    literal.var = plan.var_for(literal.var);
                }
                store.go_back_to(0);
                self.is_exhausted |= clauses.require(store, literals).is_err();
            }
        }
    }

    /// A grid that has not been ruled out. The choices that led to it stay open, since the next is likely to be near.
    pub fn find(&mut self, budget: &Budget) -> Abortable<Option<Vec<usize>>> {
        while !self.is_exhausted {
            budget.check()?;
            if self.whole_sums_due.take_if(|due| self.conflicts >= *due).is_some() {
                self.start_testing_whole_sums();
            }
            if self.engine.propagate().is_err() {
                self.conflicts += 1;
                budget.check_effort(self.conflicts)?;
                self.is_exhausted = self.learn_from_conflict().is_err();
            } else if self.conflicts >= self.next_restart {
                self.is_exhausted = self.restart().is_err();
            } else if let Some(choice) = self.choice() {
                self.engine.store.choose(choice);
            } else {
                self.note_success();
                return Ok(Some(self.engine.grid_values()));
            }
        }
        Ok(None)
    }

    /// Shows `see` each grid that has not been found yet, until it breaks.
    ///
    /// This is a plain depth-first walk that learns nothing, so its memory does not grow with the number of grids.
    pub fn list_rest(mut self, budget: &Budget, see: &mut dyn FnMut(&[usize]) -> ControlFlow<()>) -> Abortable<()> {
        let mut open_choices: Vec<Literal<M>> = Vec::new();
        self.engine.start_testing_whole_sums();
        while !self.is_exhausted {
            budget.check()?;
            if self.engine.propagate().is_err() {
                self.activity.bump(self.engine.store.failure().required.var);
            } else if let Some(choice) = self.choice() {
                open_choices.push(choice);
                self.engine.store.choose(choice);
                continue;
            } else if see(&self.engine.grid_values()).is_break() {
                break;
            }
            // All that the last choice allowed has been tried, so the level before it goes on with the opposite.
            let Some(last) = open_choices.pop() else { break };
            self.engine.store.go_back_to(open_choices.len());
            self.is_exhausted = self.engine.store.restrict(last.var, !last.values, Reason::Choice).is_err();
        }
        Ok(())
    }

    /// What to try next. `None` if every variable is fixed.
    fn choice(&self) -> Option<Literal<M>> {
        let domains = &self.engine.store.domains;
        let var = self.activity.most_urgent(|var| domains[var].len())?;
        let domain = domains[var];
        let value = if domain.has(self.preferred[var]) { self.preferred[var] } else { domain.first() };
        if domain.len() <= LARGEST_UNHALVED {
            return Some(Literal { var, values: M::bit(value) });
        }
        let lower = lower_half(domain);
        Some(Literal { var, values: if lower.has(value) { lower } else { !lower } })
    }

    /// A sum that cannot be met is best found out after few choices, so they are all undone.
    fn start_testing_whole_sums(&mut self) {
        if self.engine.plan.constraints.iter().any(|constraint| matches!(constraint, Constraint::Sum(_))) {
            self.engine.store.go_back_to(0);
            self.engine.start_testing_whole_sums();
        }
    }

    /// Prefers values at random. Near the answers that have been found, the rest may be hard to reach or to refute,
    /// while elsewhere they are there for the taking.
    fn scatter_preferences(&mut self) {
        let mut random = Random::new(0, self.restarts.into());
        for (preferred, domain) in self.preferred.iter_mut().zip(&self.engine.store.domains) {
            *preferred = domain.members().nth(random.below(domain.len())).unwrap_or(*preferred);
        }
    }

    fn prefer_present_values(&mut self) {
        for (preferred, domain) in self.preferred.iter_mut().zip(&self.engine.store.domains) {
            *preferred = domain.first();
        }
    }

    /// Every variable is fixed. The next grid may be as easy to find, so it starts with the cheap reasoning again.
    fn note_success(&mut self) {
        self.prefer_present_values();
        self.engine.stop_testing_whole_sums();
        self.whole_sums_due = Some(self.conflicts + self.tuning.conflicts_before_whole_sums);
    }

    /// Rules out the grid that has just been found. The choices led to it alone, so it is enough that one of them
    /// goes the other way.
    fn exclude_current(&mut self) -> PruneResult {
        let Engine { store, clauses, .. } = &mut self.engine;
        let opposites = store.choices().map(|choice| Literal { var: choice.var(), values: choice.removed }).collect();
        store.go_back_to(0);
        clauses.require(store, opposites)
    }

    /// Learns a clause, and goes back to the level at which it forces something. It fails if no choice is to blame.
    fn learn_from_conflict(&mut self) -> PruneResult {
        if self.engine.store.level() == 0 {
            return Err(Conflict);
        }
        self.prefer_recent_values();
        let lesson = self.learner.analyze(&mut self.engine, self.conflicts).ok_or(Conflict)?;
        for &var in lesson.involved {
            self.activity.bump(var);
        }
        self.activity.decay();

        let Engine { store, clauses, .. } = &mut self.engine;
        store.go_back_to(lesson.level);
        let reason = match lesson.clause {
            [_] => Reason::Root,
            clause => Reason::Clause(clauses.attach(store, clause, Some(lesson.glue), self.conflicts)),
        };
        let forced = lesson.clause[0];
        store.restrict(forced.var, forced.values, reason)
    }

    /// Remembers the values of the variables that were fixed at this level, before it is undone.
    fn prefer_recent_values(&mut self) {
        let store = &self.engine.store;
        for change in store.changes_at_this_level() {
            let domain = store.domains[change.var()];
            if domain.is_single() {
                self.preferred[change.var()] = domain.first();
            }
        }
    }

    /// Undoes every choice, so that the next ones can use all that has been learnt.
    fn restart(&mut self) -> PruneResult {
        self.engine.store.go_back_to(0);
        self.restarts += 1;
        if self.seeks_answers && self.restarts.is_multiple_of(2) {
            self.scatter_preferences();
        }
        self.next_restart = self.conflicts + self.tuning.restart_unit * luby(self.restarts);
        // A puzzle that lasts until a restart is hard enough for dearer reasoning to pay.
        if self.restarts == 1 {
            self.engine.start_looking_for_hall_sets();
            if !categories_can_pair(&self.engine.plan) {
                return Err(Conflict);
            }
        }
        if self.engine.clauses.learnt_count() > self.clause_room {
            self.clause_room += self.tuning.first_clause_room / 10;
            self.engine.clauses.thin_out(&mut self.engine.store, self.conflicts)?;
        }
        Ok(())
    }
}

/// The Luby sequence 1, 1, 2, 1, 1, 2, 4, 1, …, for an index from 1.
///
/// The term at index 2^k - 1 is 2^(k-1), and after it the sequence starts again from the beginning.
fn luby(mut index: u32) -> u64 {
    loop {
        let power = (index + 1).ilog2();
        if index + 1 == 1 << power {
            return 1 << (power - 1);
        }
        index -= (1 << power) - 1;
    }
}
