//! The variables' domains, and the trail of changes that lets search go back and ask why.
//!
//! A domain is never empty: a restriction that would empty one is refused as a `Conflict`. Each choice opens a level,
//! and the changes that follow from it belong to that level. Undoing the trail back to the start of a level restores
//! the domains exactly as they were then.

use super::agenda::Agenda;
use super::reason::Reason;
use crate::base::mask::Mask;
use crate::compile::{Literal, Var};

/// The constraints cannot all hold, given the choices that have been made.
#[derive(Clone, Copy, Debug)]
pub struct Conflict;

pub type PruneResult = Result<(), Conflict>;

/// An entry on the trail: some values that one variable lost.
#[derive(Clone, Copy, Debug)]
pub struct DomainChange<M> {
    pub removed: M,
    pub reason: Reason,
    var: u32,
    pub level: u32,
    /// The place on the trail of the variable's change before this one, or `OFF_TRAIL`.
    previous: u32,
}

impl<M> DomainChange<M> {
    pub fn var(&self) -> Var {
        self.var as usize
    }
}

/// A place past the end of any trail. It ends a variable's chain of changes, where the bounds check finds it for free.
const OFF_TRAIL: u32 = u32::MAX;

/// A restriction that was refused, because it would have left its variable no value.
#[derive(Clone, Copy)]
pub struct FailedRestriction<M> {
    pub required: Literal<M>,
    pub reason: Reason,
}

pub struct Store<M> {
    pub domains: Vec<M>,
    /// The domains as they were just before the first of the open choices.
    pub root: Vec<M>,
    pub trail: Vec<DomainChange<M>>,
    /// How much of the trail the clauses have looked at.
    pub watched_to: usize,
    /// The place on the trail of each variable's last change, or `OFF_TRAIL`.
    latest: Vec<u32>,
    /// The place on the trail of each open choice.
    level_starts: Vec<usize>,
    failure: Option<FailedRestriction<M>>,
    /// The variables whose changes have not been acted on.
    changed: Agenda,
}

impl<M: Mask> Store<M> {
    /// Every variable counts as changed at first.
    pub fn new(domains: Vec<M>) -> Self {
        let vars = domains.len();
        Store {
            root: domains.clone(),
            domains,
            trail: Vec::with_capacity(4 * vars),
            watched_to: 0,
            latest: vec![OFF_TRAIL; vars],
            level_starts: Vec::new(),
            failure: None,
            changed: Agenda::with_all(vars),
        }
    }

    /// The number of open choices.
    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    /// The domain of a variable that is known to have no value past 63.
    pub fn word(&self, var: Var) -> u64 {
        self.domains[var].word()
    }

    pub fn is_fixed(&self, var: Var) -> bool {
        self.domains[var].is_single()
    }

    pub fn is_true(&self, literal: Literal<M>) -> bool {
        self.domains[literal.var].is_within(literal.values)
    }

    pub fn is_false(&self, literal: Literal<M>) -> bool {
        !self.domains[literal.var].meets(literal.values)
    }

    /// The false literal that has all the values outside a variable's domain.
    pub fn lost(&self, var: Var) -> Literal<M> {
        Literal { var, values: !self.domains[var] }
    }

    /// Removes all of a variable's values but those that are allowed.
    #[inline]
    pub fn restrict(&mut self, var: Var, allowed: M, reason: Reason) -> PruneResult {
        let removed = self.domains[var] & !allowed;
        if removed.is_empty() { Ok(()) } else { self.remove(var, removed, allowed, reason) }
    }

    /// The rare half of `restrict`, kept apart so that the common half is small enough to inline.
    fn remove(&mut self, var: Var, removed: M, allowed: M, reason: Reason) -> PruneResult {
        if removed == self.domains[var] {
            self.failure = Some(FailedRestriction { required: Literal { var, values: allowed }, reason });
            return Err(Conflict);
        }
        self.domains[var] = self.domains[var] & allowed;
        let previous = self.latest[var];
        self.latest[var] = self.trail.len() as u32;
        self.trail.push(DomainChange { removed, reason, var: var as u32, level: self.level() as u32, previous });
        self.changed.add(var as u32);
        Ok(())
    }

    /// The restriction behind the conflict that propagation has just met.
    pub fn failure(&self) -> FailedRestriction<M> {
        self.failure.expect("once an engine has been made, propagation fails only by a refused restriction")
    }

    /// The next variable whose change has not been acted on.
    pub fn next_changed(&mut self) -> Option<Var> {
        self.changed.pop().map(|var| var as usize)
    }

    pub fn forget_changed(&mut self) {
        self.changed.clear();
    }

    /// Opens a new level with a choice, which must remove some of the variable's values but not all.
    pub fn choose(&mut self, choice: Literal<M>) {
        if self.level() == 0 {
            self.settle_root();
        }
        self.level_starts.push(self.trail.len());
        self.restrict(choice.var, choice.values, Reason::Choice).expect("a choice leaves its variable some value");
    }

    /// Moves the changes that follow from no choice off the trail, since they are never undone or explained.
    fn settle_root(&mut self) {
        self.watched_to = 0;
        for change in self.trail.drain(..) {
            self.root[change.var()] = self.domains[change.var()];
            self.latest[change.var()] = OFF_TRAIL;
        }
    }

    /// Undoes the last change on the trail. Its level stays open.
    #[inline]
    pub fn undo_one(&mut self) {
        if let Some(change) = self.trail.pop() {
            let var = change.var();
            self.domains[var] = self.domains[var] | change.removed;
            self.latest[var] = change.previous;
        }
    }

    /// Undoes all but the first `level` choices, and whatever followed from them.
    pub fn go_back_to(&mut self, level: usize) {
        let Some(&length) = self.level_starts.get(level) else { return };
        for _ in length..self.trail.len() {
            self.undo_one();
        }
        self.level_starts.truncate(level);
        self.watched_to = self.watched_to.min(length);
    }

    /// The change that each open choice made.
    pub fn choices(&self) -> impl Iterator<Item = &DomainChange<M>> {
        self.level_starts.iter().map(|&place| &self.trail[place])
    }

    /// The last choice and the changes since, or the whole trail if no choice is open.
    pub fn changes_at_this_level(&self) -> &[DomainChange<M>] {
        match self.level_starts.last() {
            Some(&start) => &self.trail[start..],
            None => &self.trail,
        }
    }

    /// A variable's changes, each with its place on the trail, from the latest back.
    #[inline]
    pub fn changes_of(&self, var: Var) -> impl Iterator<Item = (usize, &DomainChange<M>)> {
        let mut next = self.latest[var];
        std::iter::from_fn(move || {
            let place = next as usize;
            let change = self.trail.get(place)?;
            next = change.previous;
            Some((place, change))
        })
    }

    /// The values of a false literal that were the last to go. All that went before the first choice count as one loss.
    pub fn last_lost(&self, literal: Literal<M>) -> M {
        for (_, change) in self.changes_of(literal.var) {
            if change.removed.meets(literal.values) {
                return change.removed & literal.values;
            }
        }
        literal.values
    }
}
