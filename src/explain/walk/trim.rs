//! Drops the arguments that led nowhere.

use super::desk::Desk;
use super::inference::Argument;
use super::ledger::Ledger;
use crate::base::budget::{Abortable, Budget};
use crate::deduce::{Board, Fact};

pub struct Trimmed {
    pub arguments: Vec<Argument>,
    /// The marks that they need from the board that they started on.
    pub premises: Vec<Fact>,
}

/// Keeps what is needed for some marks, and for a last argument that makes none. `start` is the board before them all.
pub fn trim(
    desk: &Desk,
    start: &Board,
    arguments: Vec<Argument>,
    needed: &[Fact],
    budget: &Budget,
) -> Abortable<Trimmed> {
    let mut demands = Demands { desk, start, ledger: Ledger::default(), wanted: Vec::new(), from_start: Vec::new() };
    for (index, argument) in arguments.iter().enumerate() {
        demands.ledger.enter(desk.frame(), index, &argument.main.facts);
        demands.wanted.push(Vec::new());
    }
    for &fact in needed {
        demands.add(fact, arguments.len());
    }
    let mut kept = Vec::new();
    for (index, argument) in arguments.into_iter().enumerate().rev() {
        let wanted = std::mem::take(&mut demands.wanted[index]);
        if wanted.is_empty() && !argument.main.facts.is_empty() {
            continue;
        }
        budget.check()?;
        let argument = desk.narrowed(argument, &wanted, budget)?;
        for &premise in argument.inferences().flat_map(|inference| &inference.premises) {
            demands.add(premise, index);
        }
        kept.push(argument);
    }
    kept.reverse();
    Ok(Trimmed { arguments: kept, premises: demands.from_start })
}

struct Demands<'a> {
    desk: &'a Desk<'a>,
    start: &'a Board,
    ledger: Ledger,
    /// For each argument, those of its marks that something later needs.
    wanted: Vec<Vec<Fact>>,
    from_start: Vec<Fact>,
}

impl Demands<'_> {
    /// Notes that the argument with this index needs a fact. Notes are each argument's own affair.
    fn add(&mut self, fact: Fact, reader: usize) {
        if !self.desk.is_mark(fact) {
            return;
        }
        let (list, fact) = match self.ledger.source(self.desk.frame(), fact, reader) {
            Some(entry) if !self.start.shows(fact) => (&mut self.wanted[entry.writer], entry.fact),
            _ => (&mut self.from_start, fact),
        };
        if !list.contains(&fact) {
            list.push(fact);
        }
    }
}
