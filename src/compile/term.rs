//! Expressions of arithmetic on whole numbers.

use super::range::Range;

/// An expression whose unknowns are leaves of type `L`. Each stage of the compiler has leaves of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term<L> {
    Constant(i128),
    Leaf(L),
    /// A constant factor, and what it multiplies.
    Scaled(i128, Box<Term<L>>),
    /// It may have no parts. A product, a least and a greatest each have at least one.
    Sum(Vec<Term<L>>),
    Product(Vec<Term<L>>),
    Min(Vec<Term<L>>),
    Max(Vec<Term<L>>),
    Abs(Box<Term<L>>),
    /// A dividend, and a divisor that is not 0. The remainder has the sign of the divisor.
    Modulo(Box<Term<L>>, i128),
}

impl<L> Term<L> {
    /// Bounds on its value, given bounds on each leaf. They are a single number whenever those of all the leaves are.
    pub fn range(&self, leaf_range: &impl Fn(&L) -> Range) -> Range {
        let combined = |parts: &[Term<L>], combine: fn(Range, Range) -> Range| {
            let ranges = parts.iter().map(|part| part.range(leaf_range));
            ranges.reduce(combine).expect("only a sum can have no parts")
        };
        match self {
            Term::Constant(value) => Range::point(*value),
            Term::Leaf(leaf) => leaf_range(leaf),
            Term::Scaled(factor, inner) => inner.range(leaf_range).times(Range::point(*factor)),
            Term::Sum(parts) if parts.is_empty() => Range::point(0),
            Term::Sum(parts) => combined(parts, Range::plus),
            Term::Product(parts) => combined(parts, Range::times),
            Term::Min(parts) => combined(parts, Range::min),
            Term::Max(parts) => combined(parts, Range::max),
            Term::Abs(inner) => inner.range(leaf_range).abs(),
            Term::Modulo(inner, divisor) => inner.range(leaf_range).modulo(*divisor),
        }
    }

    /// Calls `see` with each leaf, from left to right.
    pub fn for_each_leaf<'a>(&'a self, see: &mut impl FnMut(&'a L)) {
        match self {
            Term::Constant(_) => {}
            Term::Leaf(leaf) => see(leaf),
            Term::Scaled(_, inner) | Term::Abs(inner) | Term::Modulo(inner, _) => inner.for_each_leaf(see),
            Term::Sum(parts) | Term::Product(parts) | Term::Min(parts) | Term::Max(parts) => {
                for part in parts {
                    part.for_each_leaf(see);
                }
            }
        }
    }

    /// Calls `see` with each addend and its factor, looking through nested sums. `factor` multiplies the whole term.
    pub fn for_each_addend<'a>(&'a self, factor: i128, see: &mut impl FnMut(i128, &'a Term<L>)) {
        match self {
            Term::Sum(parts) => {
                for part in parts {
                    part.for_each_addend(factor, see);
                }
            }
            Term::Scaled(inner_factor, inner) => inner.for_each_addend(factor.saturating_mul(*inner_factor), see),
            _ => see(factor, self),
        }
    }

    /// The same expression with other leaves, which are converted from left to right.
    pub fn map<K>(&self, convert: &mut impl FnMut(&L) -> K) -> Term<K> {
        match self {
            Term::Constant(value) => Term::Constant(*value),
            Term::Leaf(leaf) => Term::Leaf(convert(leaf)),
            Term::Scaled(factor, inner) => Term::Scaled(*factor, Box::new(inner.map(convert))),
            Term::Sum(parts) => Term::Sum(Term::map_each(parts, convert)),
            Term::Product(parts) => Term::Product(Term::map_each(parts, convert)),
            Term::Min(parts) => Term::Min(Term::map_each(parts, convert)),
            Term::Max(parts) => Term::Max(Term::map_each(parts, convert)),
            Term::Abs(inner) => Term::Abs(Box::new(inner.map(convert))),
            Term::Modulo(inner, divisor) => Term::Modulo(Box::new(inner.map(convert)), *divisor),
        }
    }

    fn map_each<K>(parts: &[Term<L>], convert: &mut impl FnMut(&L) -> K) -> Vec<Term<K>> {
        let mut mapped = Vec::with_capacity(parts.len());
        for part in parts {
            mapped.push(part.map(convert));
        }
        mapped
    }

    /// The term times a constant.
    pub fn scaled(self, factor: i128) -> Self {
        match self {
            _ if factor == 1 => self,
            Term::Constant(value) => Term::Constant(value.saturating_mul(factor)),
            Term::Scaled(inner_factor, inner) => Term::Scaled(inner_factor.saturating_mul(factor), inner),
            _ => Term::Scaled(factor, Box::new(self)),
        }
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Term::Sum(vec![self, other.scaled(-1)])
    }
}
