//! Clauses, given and learnt. A literal is any set of one variable's values, so one stands for many Boolean ones.
//!
//! Each clause watches its first two literals, and for each of those one value that could still make it true. It
//! needs attention only when that value is lost.

use super::store::{Change, Conflict, Pruned, Reason, Store};
use crate::base::mask::Mask;
use crate::compile::{Literal, Var};

#[derive(Clone, Copy)]
struct Watch<M> {
    values: M,
    /// Another literal of the clause. While it is true the clause need not be looked at.
    other_values: M,
    other_var: u32,
    clause: u32,
}

#[derive(Clone, Copy)]
struct Header {
    start: u32,
    length: u32,
    /// How many levels a learnt clause spans, which is few in a good one. 0 for a clause that must be kept.
    span: u32,
    /// When it last took part in a conflict.
    used: u32,
}

pub struct Clauses<M> {
    headers: Vec<Header>,
    literals: Vec<Literal<M>>,
    /// The watches on each value of each variable. It stays empty until there is a clause.
    watches: Vec<Vec<Watch<M>>>,
    /// Where each variable's values start among the watches.
    offsets: Vec<usize>,

    learnt: usize,
}

impl<M: Mask> Clauses<M> {
    pub fn new(domains: &[M]) -> Self {
        let mut offsets = Vec::with_capacity(domains.len() + 1);
        let end = domains.iter().fold(0, |start, domain| {
            offsets.push(start);
            start + domain.last() + 1
        });
        offsets.push(end);
        Clauses { headers: Vec::new(), literals: Vec::new(), watches: Vec::new(), offsets, learnt: 0 }
    }

    pub fn get(&self, clause: u32) -> &[Literal<M>] {
        let Header { start, length, .. } = self.headers[clause as usize];
        &self.literals[start as usize..][..length as usize]
    }

    pub fn all(&self) -> impl Iterator<Item = &[Literal<M>]> {
        (0..self.headers.len() as u32).map(|clause| self.get(clause))
    }

    pub fn learnt(&self) -> usize {
        self.learnt
    }

    pub fn note_use(&mut self, clause: u32, time: u64) {
        self.headers[clause as usize].used = time as u32;
    }

    /// Adds a clause that must hold, before any choice is made.
    pub fn require(&mut self, store: &mut Store<M>, mut literals: Vec<Literal<M>>) -> Pruned {
        literals.sort_unstable_by_key(|literal| literal.var);
        literals.dedup_by(|next, kept| {
            kept.values = if next.var == kept.var { kept.values | next.values } else { kept.values };
            next.var == kept.var
        });
        literals.retain(|&literal| !store.is_false(literal));
        match literals[..] {
            [] => Err(Conflict),
            _ if literals.iter().any(|&literal| store.is_true(literal)) => Ok(()),
            [only] => store.restrict(only.var, only.values, Reason::Choice),
            _ => {
                self.attach(store, &literals, 0, 0);
                Ok(())
            }
        }
    }

    /// The clause has two literals or more, each of a different variable. Any but the first may be false already, if
    /// the second was the last to become so.
    pub fn attach(&mut self, store: &Store<M>, literals: &[Literal<M>], span: usize, time: u64) -> u32 {
        let clause = self.headers.len() as u32;
        self.headers.push(Header {
            start: self.literals.len() as u32,
            length: literals.len() as u32,
            span: span as u32,
            used: time as u32,
        });
        self.literals.extend_from_slice(literals);
        self.learnt += usize::from(span > 0);
        self.watches.resize_with(self.offsets[self.offsets.len() - 1], Vec::new);
        for (watched, other) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            let witness = Some(store.domains[watched.var] & watched.values)
                .filter(|left| !left.is_empty())
                .unwrap_or_else(|| store.last_lost(watched));
            let watch =
                Watch { values: watched.values, other_values: other.values, other_var: other.var as u32, clause };
            self.watches[self.offsets[watched.var] + witness.first()].push(watch);
        }
        clause
    }

    /// Looks at changes until one makes a clause remove something, and says whether one did.
    #[inline]
    pub fn propagate(&mut self, store: &mut Store<M>) -> Result<bool, Conflict> {
        let length = store.trail.len();
        while store.watched_to < length && store.trail.len() == length && !self.watches.is_empty() {
            let Change { var, removed, .. } = store.trail[store.watched_to];
            store.watched_to += 1;
            for value in removed.members() {
                if !self.watches[self.offsets[var as usize] + value].is_empty() {
                    self.on_loss(store, var as usize, value)?;
                }
            }
        }
        Ok(store.trail.len() > length)
    }

    fn on_loss(&mut self, store: &mut Store<M>, var: Var, value: usize) -> Pruned {
        let (offset, domain) = (self.offsets[var], store.domains[var]);
        let mut watches = std::mem::take(&mut self.watches[offset + value]);
        let mut result = Ok(());
        watches.retain_mut(|watch| {
            if result.is_err() || store.domains[watch.other_var as usize].is_within(watch.other_values) {
                return true;
            }
            let mut watched = Literal { var, values: watch.values };
            if !domain.meets(watch.values) {
                let Header { start, length, .. } = self.headers[watch.clause as usize];
                let literals = &mut self.literals[start as usize..][..length as usize];
                if literals[0].var == var {
                    literals.swap(0, 1);
                }
                let other = literals[0];
                (watch.other_var, watch.other_values) = (other.var as u32, other.values);
                if store.is_true(other) {
                    return true;
                }
                let Some(next) = literals[2..].iter().position(|&literal| !store.is_false(literal)) else {
                    result = store.restrict(other.var, other.values, Reason::Clause(watch.clause));
                    return true;
                };
                literals.swap(1, 2 + next);
                watched = literals[1];
            }
            let witness = (store.domains[watched.var] & watched.values).first();
            self.watches[self.offsets[watched.var] + witness].push(Watch { values: watched.values, ..*watch });
            false
        });
        self.watches[offset + value] = watches;
        result
    }

    /// Drops the less useful half of the learnt clauses. No choice may be open, since clauses are renumbered.
    pub fn thin_out(&mut self, store: &mut Store<M>, time: u64) -> Pruned {
        let staleness =
            |header: &Header| u64::from(header.span) * 100 + u64::from((time as u32).wrapping_sub(header.used)) / 4;
        let mut scores: Vec<u64> = self.headers.iter().filter(|header| header.span > 0).map(staleness).collect();
        let middle = scores.len() / 2;
        let cutoff = if scores.is_empty() { 0 } else { *scores.select_nth_unstable(middle).1 };
        let (headers, literals) = (std::mem::take(&mut self.headers), std::mem::take(&mut self.literals));
        self.watches.iter_mut().for_each(Vec::clear);
        self.learnt = 0;
        let mut open = Vec::new();
        for header in headers.iter().filter(|header| header.span <= 2 || staleness(header) < cutoff) {
            open.clear();
            open.extend(
                literals[header.start as usize..][..header.length as usize]
                    .iter()
                    .filter(|&&literal| !store.is_false(literal)),
            );
            if open.len() < 2 {
                self.require(store, open.clone())?;
            } else if !open.iter().any(|&literal| store.is_true(literal)) {
                self.attach(store, &open, header.span as usize, header.used.into());
            }
        }
        Ok(())
    }
}
