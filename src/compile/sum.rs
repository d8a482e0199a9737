//! The constraint for arithmetic and counts: some terms, and all that is claimed of their total.

use super::literal::{Literal, Var};
use super::term::Term;
use super::totals::Totals;
use crate::model::Times;
use std::sync::Arc;

/// Sums with the same terms have the same id, so that a search can hold their claims against one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SumId(pub(super) usize);

#[derive(Clone, Debug)]
pub struct Sum<M> {
    pub id: SumId,
    pub terms: Vec<Term<Lookup>>,
    /// No term is in more than one, and a term that is not an `Addend` is in none.
    pub pools: Arc<[Pool]>,
    pub headcounts: Vec<Headcount>,
    pub claims: Vec<Claim<M>>,
}

impl<M> Sum<M> {
    /// The same sum, with the one claim that it always comes to one of these totals.
    pub(super) fn claimed(self, totals: Totals) -> Self {
        Sum { claims: vec![Claim { when: None, totals: Arc::new(totals) }], ..self }
    }
}

/// That a sum comes to one of these totals.
#[derive(Clone, Debug)]
pub struct Claim<M> {
    /// If present, the claim need hold only when this does.
    pub when: Option<Literal<M>>,
    pub totals: Arc<Totals>,
}

/// A number that depends on one variable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lookup {
    pub var: Var,
    /// The number for each value of the variable.
    pub numbers: Arc<[i128]>,
}

/// A term that is one look-up, such as Ann's age, or one behind a gate, such as Ann's age if she is on the home team.
#[derive(Clone, Copy)]
pub struct Addend<'a> {
    /// All its numbers are 0 or 1. Where it is 0 the addend is *absent*, and adds nothing.
    pub gate: Option<&'a Lookup>,
    pub value: &'a Lookup,
}

impl<'a> Addend<'a> {
    #[inline]
    pub fn of(term: &'a Term<Lookup>) -> Option<Self> {
        match term {
            Term::Leaf(value) => Some(Addend { gate: None, value }),
            Term::Product(parts) => match &parts[..] {
                [Term::Leaf(gate), Term::Leaf(value)] if gate.is_gate() => Some(Addend { gate: Some(gate), value }),
                _ => None,
            },
            _ => None,
        }
    }
}

impl Lookup {
    pub(super) fn is_gate(&self) -> bool {
        self.numbers.iter().all(|&number| number == 0 || number == 1)
    }
}

/// Addends that compete for the same things, as the ages of different people do. What a pool says follows from the
/// other constraints, so it only speeds up search.
///
/// Each addend is about another person, and makes one *pick*: a value of its variable, or the last pick of all, which
/// is to be absent.
#[derive(Debug)]
pub struct Pool {
    /// The places of the addends among the terms.
    pub terms: Vec<usize>,
    /// How many people have no addend here.
    pub left_out: usize,
    /// For each pick, how many of all the people make it, or would if they had an addend.
    pub times: Vec<Times>,
    /// For each pick, its class. The picks of one class give each addend the same number.
    pub class_of: Vec<usize>,
}

impl Pool {
    /// The pick of an addend that is absent.
    pub fn absence(&self) -> usize {
        self.times.len() - 1
    }
}

/// How many of all the people make a pick, where the file leaves that open.
#[derive(Clone, Debug)]
pub struct Headcount {
    /// The place of the pool in its sum.
    pub pool: usize,
    pub pick: usize,
    pub people: Lookup,
}
