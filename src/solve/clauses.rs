//! Clauses, both required and learnt, and their propagation by watched literals.
//!
//! A literal is any set of one variable's values, so one stands for many Boolean ones. Each clause watches its first
//! two literals, and for each of those one value, its witness, that could still make it true. While both witnesses
//! remain the clause can force nothing, so it needs attention only when one is lost. Going back only restores values,
//! so it leaves every watch valid.

use super::reason::Reason;
use super::store::{Conflict, PruneResult, Store};
use crate::base::mask::Mask;
use crate::compile::{Literal, Var};
use std::num::NonZeroU32;

/// How many different levels a learnt clause's literals became false at. The fewer, the more useful it tends to be.
pub type Glue = NonZeroU32;

/// A learnt clause with no more glue than this is never dropped.
const GLUE_ALWAYS_KEPT: u32 = 2;

#[derive(Clone, Copy)]
struct ClauseHeader {
    /// Where its literals start in the list of all literals.
    start: u32,
    length: u32,
    /// `None` for a clause that is required, and so must be kept.
    glue: Option<Glue>,
    /// When it last took part in a conflict. Time is counted in conflicts, and may wrap around.
    last_used: u32,
}

impl ClauseHeader {
    fn places(&self) -> std::ops::Range<usize> {
        let start = self.start as usize;
        start..start + self.length as usize
    }

    /// How little a learnt clause seems to be worth keeping. One more level of glue weighs as much as 400 conflicts
    /// without use.
    fn staleness(&self, glue: Glue, time: u64) -> u64 {
        let idle = (time as u32).wrapping_sub(self.last_used);
        u64::from(glue.get()) * 100 + u64::from(idle) / 4
    }
}

/// A clause's watch on one of its literals. It is filed under the literal's variable and witness.
#[derive(Clone, Copy)]
struct ClauseWatch<M> {
    /// The values of the watched literal.
    values: M,
    /// The blocker is another literal of the clause. While it is true, the clause need not be looked at. Its two parts
    /// are separate fields so that a watch has no padding.
    blocker_values: M,
    blocker_var: u32,
    clause: u32,
}

/// How far `Clauses::propagate` got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WatchResult {
    /// A clause removed values, so cheaper propagators should have their turn before it goes on.
    RemovedValues,
    /// The clauses have nothing more to remove.
    CaughtUp,
}

pub struct Clauses<M> {
    headers: Vec<ClauseHeader>,
    /// The literals of all the clauses, end to end.
    literals: Vec<Literal<M>>,
    /// The watches on each value of each variable. It stays empty until there is a clause.
    watches: Vec<Vec<ClauseWatch<M>>>,
    /// Where each variable's values start among the watches.
    offsets: Vec<usize>,
    /// How many values all the variables have between them.
    value_count: usize,
    learnt_count: usize,
}

impl<M: Mask> Clauses<M> {
    pub fn new(domains: &[M]) -> Self {
        let mut offsets = Vec::with_capacity(domains.len());
        let mut value_count = 0;
        for domain in domains {
            offsets.push(value_count);
            value_count += domain.last() + 1;
        }
        Clauses {
            headers: Vec::new(),
            literals: Vec::new(),
            watches: Vec::new(),
            offsets,
            value_count,
            learnt_count: 0,
        }
    }

    pub fn get(&self, clause: u32) -> &[Literal<M>] {
        &self.literals[self.headers[clause as usize].places()]
    }

    pub fn all(&self) -> impl Iterator<Item = &[Literal<M>]> {
        self.headers.iter().map(|header| &self.literals[header.places()])
    }

    pub fn learnt_count(&self) -> usize {
        self.learnt_count
    }

    /// Notes that a clause has taken part in a conflict.
    pub fn note_use(&mut self, clause: u32, time: u64) {
        self.headers[clause as usize].last_used = time as u32;
    }

    /// Adds a clause that must hold. No choice may be open.
    pub fn require(&mut self, store: &mut Store<M>, mut literals: Vec<Literal<M>>) -> PruneResult {
        merge_by_var(&mut literals);
        literals.retain(|&literal| !store.is_false(literal));
        if literals.iter().any(|&literal| store.is_true(literal)) {
            return Ok(());
        }
        match literals[..] {
            [] => Err(Conflict),
            [only] => store.restrict(only.var, only.values, Reason::Root),
            _ => {
                self.attach(store, &literals, None, 0);
                Ok(())
            }
        }
    }

    /// Stores a clause, watches it, and gives its index. It has `glue` if it is learnt.
    ///
    /// The clause has two literals or more, each of a different variable. Any but the first may be false already, if
    /// the second was the last to become so.
    pub fn attach(&mut self, store: &Store<M>, literals: &[Literal<M>], glue: Option<Glue>, time: u64) -> u32 {
        let clause = self.headers.len() as u32;
        let start = self.literals.len() as u32;
        self.headers.push(ClauseHeader { start, length: literals.len() as u32, glue, last_used: time as u32 });
        self.literals.extend_from_slice(literals);
        if glue.is_some() {
            self.learnt_count += 1;
        }
        self.watches.resize_with(self.value_count, Vec::new);
        for (watched, blocker) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            // A false literal is watched at a value that will be among the first to return when search goes back.
            let witnesses = if store.is_false(watched) {
                store.last_lost(watched)
            } else {
                store.domains[watched.var] & watched.values
            };
            let watch = ClauseWatch {
                values: watched.values,
                blocker_values: blocker.values,
                blocker_var: blocker.var as u32,
                clause,
            };
            self.watches[self.offsets[watched.var] + witnesses.first()].push(watch);
        }
        clause
    }

    /// Looks at the changes on the trail that it has not yet seen, until one makes a clause remove something.
    #[inline]
    pub fn propagate(&mut self, store: &mut Store<M>) -> Result<WatchResult, Conflict> {
        if self.watches.is_empty() {
            return Ok(WatchResult::CaughtUp);
        }
        let length = store.trail.len();
        while store.watched_to < length {
            let change = store.trail[store.watched_to];
            store.watched_to += 1;
            for value in change.removed.members() {
                if !self.watches[self.offsets[change.var()] + value].is_empty() {
                    self.on_loss(store, change.var(), value)?;
                }
            }
            if store.trail.len() > length {
                return Ok(WatchResult::RemovedValues);
            }
        }
        Ok(WatchResult::CaughtUp)
    }

    /// Visits the watches whose witness has been lost, and moves each to a new witness if its clause needs one.
    fn on_loss(&mut self, store: &mut Store<M>, var: Var, value: usize) -> PruneResult {
        let list = self.offsets[var] + value;
        let domain = store.domains[var];
        let mut watches = std::mem::take(&mut self.watches[list]);
        let mut result = Ok(());
        // After a conflict the loop goes on, but only to keep the rest of the watches.
        watches.retain_mut(|watch| {
            let blocker = Literal { var: watch.blocker_var as usize, values: watch.blocker_values };
            if result.is_err() || store.is_true(blocker) {
                return true;
            }
            let watched = if domain.meets(watch.values) {
                Literal { var, values: watch.values }
            } else {
                match self.replace_false_literal(store, var, watch) {
                    Replacement::Found(literal) => literal,
                    Replacement::NotNeeded => return true,
                    Replacement::OnlyOneLeft(last) => {
                        result = store.restrict(last.var, last.values, Reason::Clause(watch.clause));
                        return true;
                    }
                }
            };
            let witness = (store.domains[watched.var] & watched.values).first();
            self.watches[self.offsets[watched.var] + witness].push(ClauseWatch { values: watched.values, ..*watch });
            false
        });
        self.watches[list] = watches;
        result
    }

    /// Looks for a literal to watch in place of that of `var`, which has become false. The clause's other watched
    /// literal becomes the watch's blocker.
    #[inline(always)]
    fn replace_false_literal(&mut self, store: &Store<M>, var: Var, watch: &mut ClauseWatch<M>) -> Replacement<M> {
        let literals = &mut self.literals[self.headers[watch.clause as usize].places()];
        // The false literal goes second, so that the other watched one is first.
        if literals[0].var == var {
            literals.swap(0, 1);
        }
        let other = literals[0];
        watch.blocker_var = other.var as u32;
        watch.blocker_values = other.values;
        if store.is_true(other) {
            return Replacement::NotNeeded;
        }
        match literals[2..].iter().position(|&literal| !store.is_false(literal)) {
            Some(place) => {
                literals.swap(1, 2 + place);
                Replacement::Found(literals[1])
            }
            None => Replacement::OnlyOneLeft(other),
        }
    }

    /// Drops the less useful half of the learnt clauses, and simplifies all the rest.
    ///
    /// No choice may be open, since clauses are renumbered and the trail's reasons would name the wrong ones.
    pub fn thin_out(&mut self, store: &mut Store<M>, time: u64) -> PruneResult {
        let Some(cutoff) = self.median_staleness(time) else { return Ok(()) };
        let is_kept = |header: &ClauseHeader| match header.glue {
            Some(glue) => glue.get() <= GLUE_ALWAYS_KEPT || header.staleness(glue, time) < cutoff,
            None => true,
        };
        let headers = std::mem::take(&mut self.headers);
        let literals = std::mem::take(&mut self.literals);
        for watches in &mut self.watches {
            watches.clear();
        }
        self.learnt_count = 0;

        let mut open = Vec::new();
        for header in headers.into_iter().filter(is_kept) {
            open.clear();
            open.extend(literals[header.places()].iter().filter(|&&literal| !store.is_false(literal)));
            if open.len() < 2 {
                self.require(store, open.clone())?;
            } else if !open.iter().any(|&literal| store.is_true(literal)) {
                self.attach(store, &open, header.glue, header.last_used.into());
            }
        }
        Ok(())
    }

    /// `None` if no clause has been learnt.
    fn median_staleness(&self, time: u64) -> Option<u64> {
        let mut scores: Vec<u64> =
            self.headers.iter().filter_map(|header| header.glue.map(|glue| header.staleness(glue, time))).collect();
        if scores.is_empty() {
            return None;
        }
        let middle = scores.len() / 2;
        let (_, median, _) = scores.select_nth_unstable(middle);
        Some(*median)
    }
}

/// What a clause can watch in place of a literal that has become false.
enum Replacement<M> {
    Found(Literal<M>),
    /// The other watched literal is true, so the clause holds.
    NotNeeded,
    /// Every literal is false but perhaps the other watched one, which must therefore hold.
    OnlyOneLeft(Literal<M>),
}

/// Sorts a clause's literals by variable, and unites those of the same variable.
fn merge_by_var<M: Mask>(literals: &mut Vec<Literal<M>>) {
    literals.sort_unstable_by_key(|literal| literal.var);
    literals.dedup_by(|next, kept| {
        let is_same_var = next.var == kept.var;
        if is_same_var {
            kept.values = kept.values | next.values;
        }
        is_same_var
    });
}
