//! The inferences that give notes, in the order in which they were made.

use super::inference::Inference;
use super::ledger::{Entry, Ledger};
use crate::deduce::{Fact, Frame};

/// It may carry on from another notebook, whose inferences then have the first numbers.
#[derive(Default)]
pub struct Notebook<'a> {
    earlier: Option<&'a Notebook<'a>>,
    inferences: Vec<Inference>,
    ledger: Ledger,
}

impl<'a> Notebook<'a> {
    pub fn after(earlier: &'a Notebook<'a>) -> Self {
        Notebook { earlier: Some(earlier), ..Notebook::default() }
    }

    fn first_number(&self) -> usize {
        self.earlier.map_or(0, |earlier| earlier.first_number() + earlier.inferences.len())
    }

    pub fn add(&mut self, frame: &Frame, inference: Inference) {
        self.ledger.enter(frame, self.first_number() + self.inferences.len(), &inference.facts);
        self.inferences.push(inference);
    }

    /// The first note that shows a fact.
    pub fn source(&self, frame: &Frame, fact: Fact) -> Option<Entry> {
        let own = || self.ledger.written(fact).or_else(|| self.ledger.implying(frame, fact));
        self.earlier.and_then(|earlier| earlier.source(frame, fact)).or_else(own)
    }

    pub fn inference(&self, number: usize) -> &Inference {
        match self.earlier {
            Some(earlier) if number < self.first_number() => earlier.inference(number),
            _ => &self.inferences[number - self.first_number()],
        }
    }
}
