//! Arithmetic on whole numbers, and the range that it can take when its leaves are not yet known.

use num_integer::Integer;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term<L> {
    Constant(i128),
    Leaf(L),
    Scaled(i128, Box<Term<L>>),
    Sum(Vec<Term<L>>),
    Product(Vec<Term<L>>),
    Min(Vec<Term<L>>),
    Max(Vec<Term<L>>),
    Abs(Box<Term<L>>),
    Modulo(Box<Term<L>>, i128),
}

/// Both ends are included. It is a single number whenever all the leaves are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub least: i128,
    pub most: i128,
}

impl Range {
    pub fn point(value: i128) -> Self {
        Range { least: value, most: value }
    }

    pub fn around(values: impl IntoIterator<Item = i128>) -> Self {
        let nothing = Range { least: i128::MAX, most: i128::MIN };
        values
            .into_iter()
            .fold(nothing, |range, value| Range { least: range.least.min(value), most: range.most.max(value) })
    }

    pub fn is_point(self) -> bool {
        self.least == self.most
    }

    pub fn plus(self, other: Range) -> Self {
        Range { least: self.least.saturating_add(other.least), most: self.most.saturating_add(other.most) }
    }

    fn times(self, other: Range) -> Self {
        Range::around(
            [self.least, self.most]
                .into_iter()
                .flat_map(|a| [a.saturating_mul(other.least), a.saturating_mul(other.most)]),
        )
    }

    fn modulo(self, divisor: i128) -> Self {
        if Integer::div_floor(&self.least, &divisor) == Integer::div_floor(&self.most, &divisor) {
            Range::around([self.least.mod_floor(&divisor), self.most.mod_floor(&divisor)])
        } else {
            Range::around([0, divisor - divisor.signum()])
        }
    }
}

impl<L> Term<L> {
    pub fn range(&self, leaf: &impl Fn(&L) -> Range) -> Range {
        let fold = |parts: &[Term<L>], combine: fn(Range, Range) -> Range| {
            parts.iter().map(|part| part.range(leaf)).reduce(combine).unwrap_or(Range::point(0))
        };
        match self {
            Term::Constant(value) => Range::point(*value),
            Term::Leaf(inner) => leaf(inner),
            Term::Scaled(factor, inner) => inner.range(leaf).times(Range::point(*factor)),
            Term::Sum(parts) => fold(parts, Range::plus),
            Term::Product(parts) => fold(parts, Range::times),
            Term::Min(parts) => fold(parts, |a, b| Range { least: a.least.min(b.least), most: a.most.min(b.most) }),
            Term::Max(parts) => fold(parts, |a, b| Range { least: a.least.max(b.least), most: a.most.max(b.most) }),
            Term::Abs(inner) => {
                let Range { least, most } = inner.range(leaf);
                Range { least: least.max(most.saturating_neg()).max(0), most: most.max(least.saturating_neg()) }
            }
            Term::Modulo(inner, divisor) => inner.range(leaf).modulo(*divisor),
        }
    }

    pub fn for_each_leaf<'a>(&'a self, see: &mut impl FnMut(&'a L)) {
        match self {
            Term::Constant(_) => {}
            Term::Leaf(leaf) => see(leaf),
            Term::Scaled(_, inner) | Term::Abs(inner) | Term::Modulo(inner, _) => inner.for_each_leaf(see),
            Term::Sum(parts) | Term::Product(parts) | Term::Min(parts) | Term::Max(parts) => {
                parts.iter().for_each(|part| part.for_each_leaf(see))
            }
        }
    }

    pub fn map<K>(&self, convert: &mut impl FnMut(&L) -> K) -> Term<K> {
        let mut all = |parts: &[Term<L>]| parts.iter().map(|part| part.map(convert)).collect();
        match self {
            Term::Constant(value) => Term::Constant(*value),
            Term::Sum(parts) => Term::Sum(all(parts)),
            Term::Product(parts) => Term::Product(all(parts)),
            Term::Min(parts) => Term::Min(all(parts)),
            Term::Max(parts) => Term::Max(all(parts)),
            Term::Leaf(leaf) => Term::Leaf(convert(leaf)),
            Term::Scaled(factor, inner) => Term::Scaled(*factor, Box::new(inner.map(convert))),
            Term::Abs(inner) => Term::Abs(Box::new(inner.map(convert))),
            Term::Modulo(inner, divisor) => Term::Modulo(Box::new(inner.map(convert)), *divisor),
        }
    }

    pub fn scaled(self, factor: i128) -> Self {
        match self {
            _ if factor == 1 => self,
            Term::Constant(value) => Term::Constant(value.saturating_mul(factor)),
            Term::Scaled(inner_factor, inner) => Term::Scaled(inner_factor.saturating_mul(factor), inner),
            _ => Term::Scaled(factor, Box::new(self)),
        }
    }

    /// Calls `see` with each addend and its factor, looking through nested sums.
    pub fn for_each_addend<'a>(&'a self, factor: i128, see: &mut impl FnMut(i128, &'a Term<L>)) {
        match self {
            Term::Sum(parts) => parts.iter().for_each(|part| part.for_each_addend(factor, see)),
            Term::Scaled(inner_factor, inner) => inner.for_each_addend(factor.saturating_mul(*inner_factor), see),
            _ => see(factor, self),
        }
    }
}
