//! Arithmetic in a standard form, so that the same sum is known for the same however it was written.

use crate::compile::literal::Var;
use crate::compile::range::Range;
use crate::compile::sum::{Addend, Lookup};
use crate::compile::term::Term;
use num_integer::Integer;
use std::collections::BTreeMap;

/// Some terms, plus a constant. No term is a sum or a constant, and all that depends on just one variable is a single
/// look-up.
pub struct FlatSum {
    pub terms: Vec<Term<Lookup>>,
    pub constant: i128,
}

impl FlatSum {
    pub fn of(term: &Term<Lookup>) -> Self {
        let mut sum = SumBuilder::default();
        term.for_each_addend(1, &mut |factor, addend| sum.add(factor, simplified(addend)));
        sum.finish()
    }

    /// Bounds on the total of the terms, without the constant.
    pub fn range_of_terms(&self) -> Range {
        self.terms.iter().fold(Range::point(0), |total, term| total.plus(range_of(term)))
    }

    /// Leaves the simplest terms from which the total follows, and gives what they must be multiplied by.
    ///
    /// So `a - b` and `b - a` are left with the same terms, and so are the counts of the knights and of the knaves.
    pub fn reduce(&mut self) -> i128 {
        self.take_offsets();
        self.take_common_factor()
    }

    /// Makes each look-up start from 0, and moves the difference to the constant.
    fn take_offsets(&mut self) {
        for term in &mut self.terms {
            if let Term::Leaf(Lookup { numbers, .. }) = term
                && let offset = numbers[0]
                && offset != 0
            {
                *numbers = numbers.iter().map(|number| number - offset).collect();
                self.constant += offset;
            }
        }
    }

    /// Divides the terms by the greatest number that they are all multiples of, and gives that number. It is negative
    /// if the first term was.
    fn take_common_factor(&mut self) -> i128 {
        let factors = || self.terms.iter().flat_map(factors_of).copied();
        let Some(first) = factors().find(|&factor| factor != 0) else { return 1 };
        let common =
            first.signum() * factors().fold(0, |common, factor| if common == 1 { 1 } else { factor.gcd(&common) });
        if common != 1 {
            self.terms = self.terms.iter().map(|term| with_factors(term, |factor| factor / common)).collect();
        }
        common
    }

    fn into_term(mut self) -> Term<Lookup> {
        if self.constant != 0 || self.terms.is_empty() {
            self.terms.push(Term::Constant(self.constant));
        }
        if self.terms.len() == 1 { self.terms.remove(0) } else { Term::Sum(self.terms) }
    }
}

pub fn range_of(term: &Term<Lookup>) -> Range {
    term.range(&|lookup| Range::around(lookup.numbers.iter().copied()))
}

/// Numbers such that the term is always a multiple of one of them.
fn factors_of(term: &Term<Lookup>) -> &[i128] {
    match (Addend::of(term), term) {
        (Some(addend), _) => &addend.value.numbers,
        (None, Term::Scaled(factor, _)) => std::slice::from_ref(factor),
        (None, _) => &[1],
    }
}

/// The term with each of the numbers of `factors_of` changed.
fn with_factors(term: &Term<Lookup>, change: impl Fn(i128) -> i128) -> Term<Lookup> {
    match (Addend::of(term), term) {
        (Some(Addend { gate, value }), _) => {
            let numbers = value.numbers.iter().map(|&number| change(number)).collect();
            let value = Term::Leaf(Lookup { var: value.var, numbers });
            match gate {
                Some(gate) => Term::Product(vec![Term::Leaf(gate.clone()), value]),
                None => value,
            }
        }
        (None, Term::Scaled(factor, inner)) => Term::clone(inner).scaled(change(*factor)),
        (None, _) => term.clone().scaled(change(1)),
    }
}

/// A term that is not a sum, with its parts in the standard form.
fn simplified(term: &Term<Lookup>) -> Term<Lookup> {
    let standard = |part: &Term<Lookup>| FlatSum::of(part).into_term();
    let each = |parts: &[Term<Lookup>]| parts.iter().map(standard).collect();
    match term {
        _ if let Some(simple) = tabulated(term) => simple,
        Term::Product(parts) => product(each(parts)),
        Term::Min(parts) => Term::Min(each(parts)),
        Term::Max(parts) => Term::Max(each(parts)),
        Term::Abs(inner) => Term::Abs(Box::new(standard(inner))),
        Term::Modulo(inner, divisor) => Term::Modulo(Box::new(standard(inner)), *divisor),
        Term::Constant(_) | Term::Leaf(_) | Term::Scaled(..) | Term::Sum(_) => term.clone(),
    }
}

/// A gate goes first, where `Addend` looks for it.
fn product(mut parts: Vec<Term<Lookup>>) -> Term<Lookup> {
    parts.sort_by_key(|part| !matches!(part, Term::Leaf(lookup) if lookup.is_gate()));
    Term::Product(parts)
}

/// The term as a constant or a look-up, unless it depends on several variables.
fn tabulated(term: &Term<Lookup>) -> Option<Term<Lookup>> {
    let mut leaves = Vec::new();
    term.for_each_leaf(&mut |lookup| leaves.push(lookup));
    let Some(values) = leaves.iter().map(|lookup| lookup.numbers.len()).min() else {
        return Some(Term::Constant(range_of(term).least));
    };
    let var = leaves[0].var;
    if leaves.iter().any(|lookup| lookup.var != var) {
        return None;
    }
    let number = |value: usize| term.range(&|lookup| Range::point(lookup.numbers[value])).least;
    Some(Term::Leaf(Lookup { var, numbers: (0..values).map(number).collect() }))
}

/// Gathers the addends of a sum. The constants are added together, and so are the look-ups of each variable.
#[derive(Default)]
struct SumBuilder {
    constant: i128,
    /// What each value of a variable adds to the sum.
    lookups: BTreeMap<Var, Vec<i128>>,
    /// The addends that are neither, such as products.
    others: Vec<Term<Lookup>>,
}

impl SumBuilder {
    /// Adds a multiple of a term, which is not itself a sum.
    fn add(&mut self, factor: i128, addend: Term<Lookup>) {
        let add_multiple =
            |total: &mut i128, number: i128| *total = total.saturating_add(factor.saturating_mul(number));
        match addend {
            _ if factor == 0 => {}
            Term::Constant(value) => add_multiple(&mut self.constant, value),
            Term::Leaf(Lookup { var, numbers }) => {
                let totals = self.lookups.entry(var).or_insert_with(|| vec![0; numbers.len()]);
                totals.truncate(numbers.len());
                for (total, &number) in totals.iter_mut().zip(numbers.iter()) {
                    add_multiple(total, number);
                }
            }
            other => self.others.push(with_factors(&other, |number| factor.saturating_mul(number))),
        }
    }

    fn finish(self) -> FlatSum {
        let lookups = self.lookups.into_iter().map(|(var, numbers)| Lookup { var, numbers: numbers.into() });
        let mut sum = FlatSum { terms: Vec::new(), constant: self.constant };
        for term in lookups.map(Term::Leaf).chain(self.others) {
            let range = range_of(&term);
            if range.is_point() {
                sum.constant = sum.constant.saturating_add(range.least);
            } else {
                sum.terms.push(term);
            }
        }
        sum
    }
}
