//! Learns from a conflict a clause that would have prevented it.
//!
//! The learner keeps a set of *blamed* values: lost values whose loss is enough to cause the conflict. It walks the
//! trail backwards, and replaces each blamed loss by its antecedents, which keeps that true. It stops at the first
//! unique implication point, where only one variable is still blamed for losses at the conflict's level. The clause
//! then says that some variable takes one of its blamed values.

use super::clauses::Glue;
use super::engine::Engine;
use super::reason::{Antecedents, Reason};
use super::store::{FailedRestriction, Store};
use crate::base::mask::Mask;
use crate::compile::{Literal, Var};

/// How many reasons back to look for proof that a blamed loss is redundant. This also bounds the recursion.
const DEEPEST: usize = 4;

/// The working space of conflict analysis, kept from one conflict to the next to save allocation.
pub struct Learner<M> {
    /// For each variable, the lost values that the conflict depends on.
    blamed: Vec<M>,
    /// For each variable, the values that it has lost at the conflict's level. All are empty between conflicts.
    recent: Vec<M>,
    /// Every variable that has been blamed for this conflict at some point.
    involved: Vec<Var>,
    is_involved: Vec<bool>,
    antecedents: Antecedents<M>,
    clause: Vec<Literal<M>>,
    /// The levels at which the clause's literals, but for the first, became false.
    levels: Vec<u32>,
    /// What is known so far of each change on the trail.
    redundancies: Vec<Redundancy<M>>,
}

/// Which values of one change have been tested for whether their loss follows from blamed ones.
#[derive(Clone, Copy)]
struct Redundancy<M> {
    proved: M,
    unproved: M,
}

/// What a conflict teaches.
pub struct Lesson<'a, M> {
    /// Its first literal is the one that it forces, and its second the last of the others to have become false.
    pub clause: &'a [Literal<M>],
    /// The level to go back to, at which the clause forces its first literal.
    pub level: usize,
    pub glue: Glue,
    /// The variables that took part in the conflict.
    pub involved: &'a [Var],
}

impl<M: Mask> Learner<M> {
    pub fn new(vars: usize) -> Self {
        Learner {
            blamed: vec![M::EMPTY; vars],
            recent: vec![M::EMPTY; vars],
            involved: Vec::new(),
            is_involved: vec![false; vars],
            antecedents: Vec::new(),
            clause: Vec::new(),
            levels: Vec::new(),
            redundancies: Vec::new(),
        }
    }

    /// Analyses the conflict that propagation has just met after a choice. `None` if it depends on no choice.
    ///
    /// It leaves the store part of the way through a level, so the caller must go back to the lesson's.
    pub fn analyze(&mut self, engine: &mut Engine<M>, time: u64) -> Option<Lesson<'_, M>> {
        for var in self.involved.drain(..) {
            self.blamed[var] = M::EMPTY;
            self.is_involved[var] = false;
        }
        self.blame_failure(engine);
        let recently_blamed = self.go_to_conflict_level(&mut engine.store)?;
        let forced = self.walk_to_implication_point(engine, recently_blamed, time);
        self.forget_recent(&engine.store);
        Some(self.make_lesson(engine, forced))
    }

    /// Blames the loss of the values that the failed restriction allowed, and whatever ruled out all the others.
    fn blame_failure(&mut self, engine: &Engine<M>) {
        let FailedRestriction { required, reason } = engine.store.failure();
        let ruled_out = Literal { var: required.var, values: engine.store.root[required.var] & !required.values };
        self.antecedents.push(required);
        engine.explain(reason, ruled_out, &mut self.antecedents);
        self.blame_antecedents(&engine.store.root);
    }

    /// Whether a variable is blamed for a loss at the conflict's level.
    #[inline]
    fn is_recently_blamed(&self, var: Var) -> bool {
        self.blamed[var].meets(self.recent[var])
    }

    /// Moves the antecedents into the blamed set, and says how many more variables are recently blamed as a result.
    #[inline]
    fn blame_antecedents(&mut self, root: &[M]) -> usize {
        let mut newly_blamed = 0;
        for Literal { var, values } in self.antecedents.drain(..) {
            // Values that were gone before the first choice never come back, so the clause can do without them.
            let values = values & root[var];
            if values.is_empty() {
                continue;
            }
            let recent = self.recent[var];
            newly_blamed += usize::from(values.meets(recent) && !self.blamed[var].meets(recent));
            self.blamed[var] = self.blamed[var] | values;
            if !self.is_involved[var] {
                self.is_involved[var] = true;
                self.involved.push(var);
            }
        }
        newly_blamed
    }

    /// Goes back to the last level at which a blamed value was lost, and counts the variables that are blamed there.
    ///
    /// That is usually the current level, but a propagator may notice a conflict later than it could have.
    fn go_to_conflict_level(&mut self, store: &mut Store<M>) -> Option<usize> {
        while store.level() > 0 {
            for change in store.changes_at_this_level() {
                self.recent[change.var()] = self.recent[change.var()] | change.removed;
            }
            let recently_blamed = self.involved.iter().filter(|&&var| self.is_recently_blamed(var)).count();
            if recently_blamed > 0 {
                return Some(recently_blamed);
            }
            self.forget_recent(store);
            store.go_back_to(store.level() - 1);
        }
        None
    }

    fn forget_recent(&mut self, store: &Store<M>) {
        for change in store.changes_at_this_level() {
            self.recent[change.var()] = M::EMPTY;
        }
    }

    /// Undoes changes and blames their antecedents instead, until just one variable is recently blamed. Returns it.
    fn walk_to_implication_point(&mut self, engine: &mut Engine<M>, mut recently_blamed: usize, time: u64) -> Var {
        loop {
            let change = *engine.store.trail.last().expect("the walk stops at the level's choice, if not before");
            let var = change.var();
            let at_fault = self.blamed[var] & change.removed;
            if recently_blamed == 1 && !at_fault.is_empty() {
                return var;
            }
            // A change is undone before it is explained, since its reason needs the store as it then was.
            engine.store.undo_one();
            self.recent[var] = self.recent[var] & !change.removed;
            if at_fault.is_empty() {
                continue;
            }
            self.blamed[var] = self.blamed[var] & !at_fault;
            recently_blamed -= usize::from(!self.is_recently_blamed(var));
            if let Reason::Clause(clause) = change.reason {
                engine.clauses.note_use(clause, time);
            }
            engine.explain(change.reason, Literal { var, values: at_fault }, &mut self.antecedents);
            recently_blamed += self.blame_antecedents(&engine.store.root);
        }
    }

    /// Makes the clause from the blamed values, but for those that are redundant.
    fn make_lesson(&mut self, engine: &Engine<M>, forced: Var) -> Lesson<'_, M> {
        self.clause.clear();
        self.clause.push(Literal { var: forced, values: self.blamed[forced] });
        self.levels.clear();
        self.redundancies.clear();
        self.redundancies.resize(engine.store.trail.len(), Redundancy { proved: M::EMPTY, unproved: M::EMPTY });

        let mut highest_level = 0;
        for index in 0..self.involved.len() {
            let var = self.involved[index];
            if var == forced || self.blamed[var].is_empty() {
                continue;
            }
            let Some((literal, level)) = self.essential_literal(engine, var) else { continue };
            self.clause.push(literal);
            self.levels.push(level);
            if level > highest_level {
                highest_level = level;
                let last = self.clause.len() - 1;
                self.clause.swap(1, last);
            }
        }

        self.levels.sort_unstable();
        self.levels.dedup();
        // The forced literal's level counts too.
        let glue = Glue::MIN.saturating_add(self.levels.len() as u32);
        Lesson { clause: &self.clause, level: highest_level as usize, glue, involved: &self.involved }
    }

    /// A variable's blamed values that are not redundant, if it has any, and the level at which the last was lost.
    #[inline]
    fn essential_literal(&mut self, engine: &Engine<M>, var: Var) -> Option<(Literal<M>, u32)> {
        let mut values = M::EMPTY;
        let mut level = 0;
        for (place, change) in engine.store.changes_of(var) {
            let at_fault = self.blamed[var] & change.removed;
            if !at_fault.is_empty() && !self.is_redundant(engine, place, at_fault, 0) {
                values = values | at_fault;
                level = level.max(change.level);
            }
        }
        if values.is_empty() { None } else { Some((Literal { var, values }, level)) }
    }

    /// Whether the loss of `values`, in the change at this place on the trail, follows from blamed losses.
    ///
    /// Antecedents come earlier on the trail than what they explain, so this never argues in a circle.
    fn is_redundant(&mut self, engine: &Engine<M>, place: usize, values: M, depth: usize) -> bool {
        let Redundancy { proved, unproved } = self.redundancies[place];
        if values.is_within(proved) {
            return true;
        }
        let change = &engine.store.trail[place];
        // Winding the store back to explain the other reasons costs more than the shorter clause saves.
        if values.meets(unproved) || depth > DEEPEST || !change.reason.is_explained_without_store() {
            return false;
        }

        // The list of antecedents serves as a stack, with each level of recursion using the top of it.
        let start = self.antecedents.len();
        engine.explain(change.reason, Literal { var: change.var(), values }, &mut self.antecedents);
        let is_redundant = (start..self.antecedents.len())
            .all(|index| self.is_blamed_or_redundant(engine, self.antecedents[index], depth + 1));
        self.antecedents.truncate(start);

        self.redundancies[place] = if is_redundant {
            Redundancy { proved: proved | values, unproved }
        } else {
            Redundancy { proved, unproved: unproved | values }
        };
        is_redundant
    }

    /// Whether the loss of each value of a false literal is either blamed itself, or follows from blamed losses.
    #[inline(always)]
    fn is_blamed_or_redundant(&mut self, engine: &Engine<M>, literal: Literal<M>, depth: usize) -> bool {
        let Literal { var, values } = literal;
        let mut unaccounted = values & engine.store.root[var] & !self.blamed[var];
        let mut changes = engine.store.changes_of(var);
        while !unaccounted.is_empty() {
            let Some((place, change)) = changes.next() else { return false };
            let lost_here = unaccounted & change.removed;
            if !lost_here.is_empty() && !self.is_redundant(engine, place, lost_here, depth) {
                return false;
            }
            unaccounted = unaccounted & !lost_here;
        }
        true
    }
}
