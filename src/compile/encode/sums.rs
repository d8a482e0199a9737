//! Comparisons of arithmetic with 0, as claims about sums.

use super::encoder::{Derived, Encoder};
use super::flat_sum::{FlatSum, range_of};
use super::pools::OpenPick;
use crate::base::mask::Mask;
use crate::compile::literal::{Literal, Var};
use crate::compile::network::Constraint;
use crate::compile::range::Range;
use crate::compile::sum::{Claim, Headcount, Lookup, Sum, SumId};
use crate::compile::term::Term;
use crate::compile::totals::Totals;
use crate::model::{Axis, Comparison};
use std::sync::Arc;

/// A remainder is taken off a sum only if the sum can wrap around the divisor no more often than this, since each time
/// adds to the totals that a claim must list.
const MOST_WRAPS: i128 = 4_096;

/// How an expression is worked out from the total of a sum.
///
/// `odd(sum(…))` and `abs(sum(…) - 10) < 3` only say which totals the sum inside may have. Put like that, they are
/// pruned as well as a plain sum is, and they meet whatever else is said of that sum.
pub struct Wrapping {
    /// From the outermost in.
    layers: Vec<Layer>,
    /// Bounds on the total.
    range: Range,
}

enum Layer {
    Scaled { factor: i128, constant: i128 },
    Abs,
    Modulo { divisor: i128, dividends: Range },
}

impl Wrapping {
    /// The totals at which the expression has one of these values.
    pub fn totals_giving(&self, values: Totals) -> Totals {
        let totals = self.layers.iter().fold(values, |values, layer| match *layer {
            Layer::Scaled { factor, constant } => values.before_scaling(factor, constant),
            Layer::Abs => values.before_abs(),
            Layer::Modulo { divisor, dividends } => values.before_modulo(divisor, dividends),
        });
        Totals::of(totals.runs_within(self.range))
    }
}

impl<M: Mask> Encoder<'_, M> {
    /// The constraint that a term compares so with 0.
    pub(super) fn sum_constraint(&mut self, term: &Term<Lookup>, comparison: Comparison) -> Constraint<M> {
        let (terms, wrapping) = self.unwrap(term);
        let totals = wrapping.totals_giving(Totals::comparing(comparison));
        match self.plain_literal(&terms, &totals) {
            Some(literal) => Constraint::Clause(vec![literal]),
            None => Constraint::Sum(self.sum(terms).claimed(totals)),
        }
    }

    /// The literal that a term compares so with 0.
    pub(super) fn sum_literal(&mut self, term: &Term<Lookup>, comparison: Comparison) -> Literal<M> {
        let (terms, wrapping) = self.unwrap(term);
        let totals = wrapping.totals_giving(Totals::comparing(comparison));
        if let Some(literal) = self.plain_literal(&terms, &totals) {
            return literal;
        }
        let sum = self.sum(terms);
        let others = Arc::new(Totals::of(totals.complement().runs_within(wrapping.range)));
        let totals = Arc::new(totals);
        self.shared_truth(Derived::Claim(sum.id, totals.clone()), |holds| {
            let claims =
                vec![Claim { when: Some(holds), totals }, Claim { when: Some(holds.negated()), totals: others }];
            vec![Constraint::Sum(Sum { claims, ..sum })]
        })
    }

    /// The terms of the sum at the heart of an expression, and how the expression follows from their total.
    pub(super) fn unwrap(&mut self, term: &Term<Lookup>) -> (Vec<Term<Lookup>>, Wrapping) {
        let mut layers = Vec::new();
        let mut sum = FlatSum::of(term);
        loop {
            self.fold_fixed_totals(&mut sum);
            let factor = sum.reduce();
            layers.push(Layer::Scaled { factor, constant: sum.constant });
            let (layer, inner) = match &sum.terms[..] {
                [Term::Abs(inner)] => (Layer::Abs, inner),
                [Term::Modulo(inner, divisor)] if range_of(inner).width() / divisor.abs() <= MOST_WRAPS => {
                    (Layer::Modulo { divisor: *divisor, dividends: range_of(inner) }, inner)
                }
                _ => break,
            };
            layers.push(layer);
            sum = FlatSum::of(inner);
        }
        let range = sum.range_of_terms();
        (self.through_variable(sum.terms, range), Wrapping { layers, range })
    }

    /// How many of the variables take one of the values.
    pub(super) fn holders(&self, vars: &[Var], values: M) -> Term<Lookup> {
        Term::Sum(vars.iter().map(|&var| Term::Leaf(self.truth_lookup(Literal { var, values }))).collect())
    }

    /// How many people have one of some items of a shared axis, by the variable that `count(…)` of them would have.
    /// `None` if that count needs no variable, or can have none.
    pub(super) fn holders_in_grid(&mut self, axis: Axis, items: M) -> Option<Lookup> {
        let mut count = FlatSum::of(&self.holders(&self.grid_vars.of_axis(axis), items));
        let factor = count.reduce();
        let range = count.range_of_terms();
        let [Term::Leaf(Lookup { var, numbers })] = &self.through_variable(count.terms, range)[..] else { return None };
        Some(Lookup { var: *var, numbers: numbers.iter().map(|number| factor * number + count.constant).collect() })
    }

    /// The terms as a look-up of a variable for their total, unless there are more possible totals than a mask holds.
    ///
    /// With that variable, a clause can speak of the total. So search learns once that there cannot be four liars, and
    /// not once for every four people.
    fn through_variable(&mut self, terms: Vec<Term<Lookup>>, range: Range) -> Vec<Term<Lookup>> {
        let mask_bits = M::EMPTY.words().len() * u64::BITS as usize;
        if matches!(terms[..], [] | [Term::Leaf(_)]) || range.width() >= mask_bits as i128 {
            return terms;
        }
        // The variable's value 0 stands for the least total, 1 for the next, and so on.
        let totals = range.least..=range.most;
        let meaning = Derived::Total(terms.clone());
        let var = self.derived.get(&meaning).copied().unwrap_or_else(|| {
            // Making the sum may add variables, so this one is added first and defined afterwards.
            let var = self.derive(meaning, M::below(range.width() as usize + 1), |_| Vec::new());
            let minus_total = Term::Leaf(Lookup { var, numbers: totals.clone().map(|total| -total).collect() });
            let balance = self.sum([terms, vec![minus_total]].concat()).claimed(Totals::only(0));
            self.network.definitions[var].push(Constraint::Sum(balance));
            var
        });
        vec![Term::Leaf(Lookup { var, numbers: totals.collect() })]
    }

    /// The literal that the terms come to one of the totals, if they depend on one variable at most.
    fn plain_literal(&mut self, terms: &[Term<Lookup>], totals: &Totals) -> Option<Literal<M>> {
        let is_allowed = |total: i128| totals.meets(Range::point(total));
        match terms {
            [] => Some(self.constant_literal(is_allowed(0))),
            [Term::Leaf(Lookup { var, numbers })] => {
                let values = M::of((0..numbers.len()).filter(|&value| is_allowed(numbers[value])));
                Some(Literal { var: *var, values })
            }
            _ => None,
        }
    }

    /// The sum of these terms, with nothing claimed of it yet.
    pub(super) fn sum(&mut self, terms: Vec<Term<Lookup>>) -> Sum<M> {
        if let Some(sum) = self.sums.get(&terms) {
            return sum.clone();
        }
        let (pools, open_picks) = self.pools(&terms);
        // A plain count, which may be balanced against its total, needs no headcount. That ends the recursion too.
        let is_count = terms.iter().filter(|term| range_of(term).width() > 1).count() <= 1;
        let headcounts =
            if is_count { Vec::new() } else { open_picks.iter().filter_map(|pick| self.headcount(pick)).collect() };
        let id = SumId(self.sums.len());
        let sum = Sum { id, terms: terms.clone(), pools: pools.into(), headcounts, claims: Vec::new() };
        self.sums.insert(terms, sum.clone());
        sum
    }

    fn headcount(&mut self, &OpenPick { pool, pick, axis, items }: &OpenPick<M>) -> Option<Headcount> {
        let people = self.holders_in_grid(axis, items)?;
        Some(Headcount { pool, pick, people })
    }
}
