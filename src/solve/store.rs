//! The variables' domains, and the trail of changes that lets search go back and ask why.

use crate::base::mask::Mask;
use crate::compile::{Literal, Var};
use std::collections::VecDeque;

/// Why values were removed. The reason for a restriction accounts for every value outside what it allowed.
#[derive(Clone, Copy, Debug)]
pub enum Reason {
    Choice,
    Arc(u32),
    Clause(u32),
    /// This other variable has the value.
    Taken(u32),
    /// No other variable of this permutation can have the value.
    Only {
        set: u32,
        value: u32,
    },
    /// Other variables of this permutation use up these values between them.
    Hall {
        set: u32,
        values: u64,
    },
    /// One of a constraint's rules, numbered as that kind of constraint sees fit.
    Rule {
        constraint: u32,
        rule: u32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Change<M> {
    pub removed: M,
    pub reason: Reason,
    pub var: u32,
    pub level: u32,
    /// The place on the trail of the variable's change before this one.
    pub previous: u32,
}

pub const NONE: u32 = u32::MAX;

/// Some variable has no value left. The store says which.
#[derive(Clone, Copy, Debug)]
pub struct Conflict;

pub type Pruned = Result<(), Conflict>;

pub struct Store<M> {
    pub domains: Vec<M>,
    /// The domains before any choice.
    pub root: Vec<M>,
    pub trail: Vec<Change<M>>,
    /// The place on the trail of each variable's last change.
    pub latest: Vec<u32>,
    /// Where on the trail each choice was made.
    pub choices: Vec<usize>,
    /// The restriction that failed.
    pub failure: (Literal<M>, Reason),
    /// How much of the trail the clauses have looked at.
    pub watched_to: usize,
    queue: VecDeque<u32>,
    is_queued: Vec<bool>,
}

impl<M: Mask> Store<M> {
    pub fn new(domains: Vec<M>) -> Self {
        let count = domains.len();
        Store {
            root: domains.clone(),
            domains,
            trail: Vec::with_capacity(4 * count),
            latest: vec![NONE; count],
            choices: Vec::new(),
            failure: (Literal { var: 0, values: M::EMPTY }, Reason::Choice),
            watched_to: 0,
            queue: (0..count as u32).collect(),
            is_queued: vec![true; count],
        }
    }

    pub fn level(&self) -> usize {
        self.choices.len()
    }

    #[inline]
    pub fn restrict(&mut self, var: Var, allowed: M, reason: Reason) -> Pruned {
        let removed = self.domains[var] & !allowed;
        if removed.is_empty() { Ok(()) } else { self.remove(var, removed, allowed, reason) }
    }

    fn remove(&mut self, var: Var, removed: M, allowed: M, reason: Reason) -> Pruned {
        if removed == self.domains[var] {
            self.failure = (Literal { var, values: allowed }, reason);
            return Err(Conflict);
        }
        self.domains[var] = self.domains[var] & allowed;
        let previous = std::mem::replace(&mut self.latest[var], self.trail.len() as u32);
        self.trail.push(Change { removed, reason, var: var as u32, level: self.choices.len() as u32, previous });
        if !std::mem::replace(&mut self.is_queued[var], true) {
            self.queue.push_back(var as u32);
        }
        Ok(())
    }

    /// The next variable whose change has not been acted on.
    pub fn next_changed(&mut self) -> Option<Var> {
        let var = self.queue.pop_front()? as usize;
        self.is_queued[var] = false;
        Some(var)
    }

    pub fn forget_changed(&mut self) {
        while self.next_changed().is_some() {}
    }

    /// Opens a new level with a choice, which must leave the variable some value.
    pub fn choose(&mut self, choice: Literal<M>) {
        if self.choices.is_empty() {
            self.settle_root();
        }
        self.choices.push(self.trail.len());
        let _ = self.restrict(choice.var, choice.values, Reason::Choice);
    }

    /// What follows from no choice is never undone or explained.
    fn settle_root(&mut self) {
        self.watched_to = 0;
        for change in self.trail.drain(..) {
            self.root[change.var as usize] = self.domains[change.var as usize];
            self.latest[change.var as usize] = NONE;
        }
    }

    #[inline]
    pub fn undo_one(&mut self) {
        if let Some(change) = self.trail.pop() {
            let var = change.var as usize;
            self.domains[var] = self.domains[var] | change.removed;
            self.latest[var] = change.previous;
        }
    }

    pub fn go_back_to(&mut self, level: usize) {
        if let Some(&length) = self.choices.get(level) {
            (length..self.trail.len()).for_each(|_| self.undo_one());
            self.choices.truncate(level);
            self.watched_to = self.watched_to.min(length);
        }
    }

    pub fn is_true(&self, literal: Literal<M>) -> bool {
        self.domains[literal.var].is_within(literal.values)
    }

    pub fn is_false(&self, literal: Literal<M>) -> bool {
        !self.domains[literal.var].meets(literal.values)
    }

    /// The literal, now false, that the variable has a value that it has lost.
    pub fn lost(&self, var: Var) -> Literal<M> {
        Literal { var, values: !self.domains[var] }
    }

    /// The values of a false literal that were the last to go.
    pub fn last_lost(&self, literal: Literal<M>) -> M {
        self.changes_of(literal.var)
            .map(|(_, change)| change.removed & literal.values)
            .find(|lost| !lost.is_empty())
            .unwrap_or(literal.values)
    }

    /// A variable's changes, each with its place on the trail, from the latest.
    #[inline]
    pub fn changes_of(&self, var: Var) -> impl Iterator<Item = (usize, &Change<M>)> {
        let at = |place: u32| self.trail.get(place as usize).map(|change| (place as usize, change));
        std::iter::successors(at(self.latest[var]), move |(_, change)| at(change.previous))
    }

    pub fn word(&self, var: Var) -> u64 {
        self.domains[var].word()
    }
}
