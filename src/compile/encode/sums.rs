//! Comparisons of arithmetic with 0, as constraints on sums.

use super::encoder::{Derived, Encoder};
use crate::base::mask::Mask;
use crate::compile::network::{Bound, Constraint, Literal, Lookup, Sum, Var};
use crate::compile::range::Range;
use crate::compile::term::Term;
use crate::model::Comparison;
use std::collections::BTreeMap;

/// Gathers the addends of a sum. The constants are added together, and so are the look-ups of each variable.
#[derive(Default)]
pub struct SumBuilder {
    constant: i128,
    /// What each value of a variable adds to the sum.
    lookups: BTreeMap<Var, Vec<i128>>,
    /// The addends that are neither, such as products.
    others: Vec<Term<Lookup>>,
}

impl SumBuilder {
    /// Adds a multiple of a term, which is not itself a sum.
    pub fn add(&mut self, factor: i128, addend: Term<Lookup>) {
        let add_multiple =
            |total: &mut i128, number: i128| *total = total.saturating_add(factor.saturating_mul(number));
        match addend {
            Term::Constant(value) => add_multiple(&mut self.constant, value),
            Term::Leaf(Lookup { var, numbers }) => {
                let totals = self.lookups.entry(var).or_insert_with(|| vec![0; numbers.len()]);
                for (total, &number) in totals.iter_mut().zip(numbers.iter()) {
                    add_multiple(total, number);
                }
            }
            other => self.others.push(other.scaled(factor)),
        }
    }

    pub fn finish(self) -> FlatSum {
        let lookups = self.lookups.into_iter().map(|(var, numbers)| Lookup { var, numbers: numbers.into() });
        FlatSum { terms: lookups.map(Term::Leaf).chain(self.others).collect(), constant: self.constant }
    }
}

/// Some terms, plus a constant.
#[derive(Clone)]
pub struct FlatSum {
    terms: Vec<Term<Lookup>>,
    constant: i128,
}

impl FlatSum {
    /// The constraint that it compares so with 0, either always or only when a literal holds.
    fn into_constraint<M>(self, comparison: Comparison, when: Option<Literal<M>>) -> Constraint<M> {
        // The constant moves to the other side. The total is whole, so "less than" is "at most one less".
        let other_side = -self.constant;
        let bound = match comparison {
            Comparison::Equal => Bound::Exactly(other_side),
            Comparison::NotEqual => Bound::Not(other_side),
            Comparison::Less => Bound::AtMost(other_side - 1),
            Comparison::AtMost => Bound::AtMost(other_side),
            Comparison::Greater => Bound::AtLeast(other_side + 1),
            Comparison::AtLeast => Bound::AtLeast(other_side),
        };
        Constraint::Sum(Sum { when, terms: self.terms, bound })
    }

    /// Bounds on the total of the terms, without the constant.
    fn range_of_terms(&self) -> Range {
        let lookup_range = |lookup: &Lookup| Range::around(lookup.numbers.iter().copied());
        self.terms.iter().fold(Range::point(0), |total, term| total.plus(term.range(&lookup_range)))
    }
}

impl<M: Mask> Encoder<'_, M> {
    /// The constraint that a sum compares so with 0.
    pub(super) fn sum_constraint(&mut self, sum: FlatSum, comparison: Comparison) -> Constraint<M> {
        match self.literal_of_total(&sum, comparison) {
            Some(literal) => Constraint::Clause(vec![literal]),
            None => sum.into_constraint(comparison, None),
        }
    }

    /// The literal that a sum compares so with 0.
    pub(super) fn sum_literal(&mut self, sum: FlatSum, comparison: Comparison) -> Literal<M> {
        if let Some(literal) = self.literal_of_total(&sum, comparison) {
            return literal;
        }
        self.unshared_truth(|holds| {
            vec![
                sum.clone().into_constraint(comparison, Some(holds)),
                sum.into_constraint(comparison.negated(), Some(holds.negated())),
            ]
        })
    }

    /// The comparison as a literal of a variable for the total, unless there are more possible totals than a mask
    /// holds.
    ///
    /// That variable is shared by all that is said of the same terms. Without it, "four of us lie" and "five of us lie"
    /// would be found to clash only by trying every set of liars.
    fn literal_of_total(&mut self, sum: &FlatSum, comparison: Comparison) -> Option<Literal<M>> {
        let Range { least, most } = sum.range_of_terms();
        let possible_totals = usize::try_from(most - least + 1).ok()?;
        let mask_bits = M::EMPTY.words().len() * u64::BITS as usize;
        if possible_totals > mask_bits {
            return None;
        }
        // The variable's value 0 stands for the least total, 1 for the next, and so on.
        let var = self.derive(Derived::Total(sum.terms.clone()), M::below(possible_totals), |var| {
            let minus_total = Term::Leaf(Lookup { var, numbers: (least..=most).map(|total| -total).collect() });
            let terms = sum.terms.iter().cloned().chain([minus_total]).collect();
            vec![Constraint::Sum(Sum { when: None, terms, bound: Bound::Exactly(0) })]
        });
        let satisfies = |&value: &usize| comparison.holds(least + value as i128 + sum.constant, 0);
        Some(Literal { var, values: M::of((0..possible_totals).filter(satisfies)) })
    }
}
