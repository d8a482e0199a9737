//! A question, compiled once so that a search can be asked for one new answer after another.
//!
//! A gauge's rule holds in every grid. It only brings into a search the variables that tell the answer. The `Exclusion`
//! of an answer then rules out exactly the grids that give it.

use super::encoder::Encoder;
use super::sums::Wrapping;
use crate::base::mask::Mask;
use crate::base::number::scaled;
use crate::compile::formula::Slot;
use crate::compile::literal::Literal;
use crate::compile::network::{Constraint, RuleId};
use crate::compile::sum::{Lookup, SumId};
use crate::compile::term::Term;
use crate::compile::totals::Totals;
use crate::model::{Answer, Ask, Attribute, Axis, Binder, Comparison, Quantity, Roster, Statement};

pub struct Gauge<M> {
    pub rule: RuleId,
    dial: Dial<M>,
}

/// What tells the answer.
enum Dial<M> {
    /// The number's numerator follows from the total of this sum.
    Total { sum: SumId, wrapping: Wrapping, denominator: i128 },
    /// For each entry of a list, that it is in the answer.
    Entries(Vec<Literal<M>>),
}

/// That a question has some other answer than a given one.
pub enum Exclusion<M> {
    Totals { sum: SumId, forbidden: Totals },
    Clause(Vec<Literal<M>>),
}

impl<M: Mask> Gauge<M> {
    pub fn excluding(&self, answer: &Answer) -> Exclusion<M> {
        match (&self.dial, answer) {
            (Dial::Total { sum, wrapping, denominator }, Answer::Number(value)) => {
                let forbidden = wrapping.totals_giving(Totals::only(scaled(*value, *denominator)));
                Exclusion::Totals { sum: *sum, forbidden }
            }
            (Dial::Entries(entries), Answer::Everyone(listing)) => {
                let mut differs = entries.clone();
                for place in listing.places() {
                    differs[place] = differs[place].negated();
                }
                Exclusion::Clause(differs)
            }
            _ => unreachable!("an answer is of the kind that its question asks for"),
        }
    }
}

impl<M: Mask> Encoder<'_, M> {
    /// `None` for a question with few answers, each of which a simple rule excludes. Backtracking may then be able to
    /// find them, and is quicker than a search with a gauge.
    pub fn add_gauge(&mut self, ask: &Ask) -> Option<Gauge<M>> {
        match ask {
            Ask::Item(..) | Ask::Truth(_) | Ask::Everyone(Roster::Guessers, ..) => None,
            Ask::Number(Quantity::Position(_) | Quantity::Row(_) | Quantity::Column(_)) => None,
            Ask::Number(Quantity::Value(category, _)) if self.grid.is_ordinary((*category).into()) => None,
            Ask::Number(quantity) => Some(self.number_gauge(quantity)),
            Ask::Everyone(Roster::Category(category), binder, fits) => {
                Some(self.listing_gauge((*category).into(), binder, fits))
            }
        }
    }

    fn number_gauge(&mut self, quantity: &Quantity) -> Gauge<M> {
        let (numerator, denominator) = self.lowering.lower_quantity(quantity, self.grid_vars.pinned);
        let numerator = self.looked_up(&numerator);
        let (mut terms, wrapping) = self.unwrap(&numerator);
        if terms.is_empty() {
            // A conflict is recorded against a variable, so even a number that is always the same needs one.
            let never = self.constant_literal(false);
            terms.push(Term::Leaf(self.truth_lookup(never)));
        }
        let sum = self.sum(terms).claimed(Totals::all());
        let dial = Dial::Total { sum: sum.id, wrapping, denominator };
        Gauge { rule: self.add_rule(vec![Constraint::Sum(sum)]), dial }
    }

    fn listing_gauge(&mut self, roster: Axis, binder: &Binder, fits: &Statement) -> Gauge<M> {
        let is_ordinary = self.grid.is_ordinary(roster);
        let along = if is_ordinary { Some(roster) } else { None };
        let candidates = self.lowering.lower_for_each(binder, fits, along, self.grid_vars.pinned);
        let candidates: Vec<_> = candidates.iter().map(|(who, fits)| (*who, self.literal(fits))).collect();
        let entries: Vec<Literal<M>> = if is_ordinary {
            candidates.iter().map(|&(_, fits)| self.two_valued(fits)).collect()
        } else {
            (0..self.grid.size(roster)).map(|index| self.held_by_any(roster.at(index), &candidates)).collect()
        };

        let mention = |&entry: &Literal<M>| Constraint::Clause(vec![entry, entry.negated()]);
        let mut constraints: Vec<Constraint<M>> = entries.iter().map(mention).collect();
        let can_share = (0..entries.len()).any(|index| self.grid.times(roster.at(index)).most > 1);
        let excess = self.excess_of_entries(&entries, binder, fits);
        constraints.push(self.sum_constraint(&excess, if can_share { Comparison::AtMost } else { Comparison::Equal }));
        Gauge { rule: self.add_rule(constraints), dial: Dial::Entries(entries) }
    }

    /// The same literal, of a variable that says nothing more. A choice of that is a choice of the answer.
    fn two_valued(&mut self, literal: Literal<M>) -> Literal<M> {
        if self.network.domains[literal.var].len() > 2 { self.or_literal(vec![literal]) } else { literal }
    }

    /// How many more entries are listed than there are people who fit. The gauge says that there are no more, or else
    /// showing that five men cannot have six different marks would mean trying every way to deal them out.
    fn excess_of_entries(&mut self, entries: &[Literal<M>], binder: &Binder, fits: &Statement) -> Term<Lookup> {
        let fitting = Quantity::CountWho(binder.clone(), Box::new(fits.clone()));
        let (fitting, _) = self.lowering.lower_quantity(&fitting, self.grid_vars.pinned);
        let listed = Term::Sum(entries.iter().map(|&entry| Term::Leaf(self.truth_lookup(entry))).collect());
        listed.minus(self.looked_up(&fitting))
    }

    /// The literal that someone who fits has an item. Each candidate comes with the literal that they fit.
    fn held_by_any(&mut self, item: Attribute, candidates: &[(Attribute, Literal<M>)]) -> Literal<M> {
        let mut witnesses = Vec::with_capacity(candidates.len());
        for &(who, fits) in candidates {
            let slot = Slot { who, axis: item.axis };
            let has_item = match slot.known() {
                Some(index) => self.constant_literal(index == item.index),
                None => Literal { var: self.slot_var(slot), values: M::bit(item.index) },
            };
            witnesses.push(self.or_literal(vec![fits.negated(), has_item.negated()]).negated());
        }
        self.or_literal(witnesses)
    }
}
