//! Exact arithmetic on fractions, done in whole numbers.
//!
//! A file is refused unless all its arithmetic stays within a limit (see `model/reach.rs`), so nothing here overflows.

use super::products;
use crate::base::number::{Number, scaled};
use crate::compile::formula::{Formula, Leaf, Slot};
use crate::compile::term::Term;
use crate::model::{Attribute, Category, CategoryId, Fold, LogicGrid};
use num_integer::Integer;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A number as a whole term, divided by a positive constant.
pub struct Fraction {
    numerator: Term<Leaf>,
    denominator: i128,
}

#[derive(Clone, Copy)]
pub enum Parity {
    Odd,
    Even,
}

impl Fraction {
    pub fn whole(term: Term<Leaf>) -> Self {
        Fraction { numerator: term, denominator: 1 }
    }

    pub fn constant(value: Number) -> Self {
        Fraction { numerator: Term::Constant(*value.numer()), denominator: *value.denom() }
    }

    pub fn into_numerator_and_denominator(self) -> (Term<Leaf>, i128) {
        (self.numerator, self.denominator)
    }

    /// How many of the formulas hold.
    pub fn count(formulas: impl IntoIterator<Item = Formula>) -> Self {
        Fraction::whole(Term::Sum(formulas.into_iter().map(Leaf::truth).collect()))
    }

    /// The sum, the least or the greatest of the parts.
    pub fn fold(fold: Fold, parts: Vec<Fraction>) -> Self {
        let denominator = parts.iter().map(|part| part.denominator).fold(1, common_multiple);
        let terms = parts.into_iter().map(|part| part.over(denominator)).collect();
        let numerator = match fold {
            Fold::Sum => Term::Sum(terms),
            Fold::Min => Term::Min(terms),
            Fold::Max => Term::Max(terms),
        };
        Fraction { numerator, denominator }
    }

    /// The product of the parts, with those that are constant multiplied out.
    pub fn product(parts: impl IntoIterator<Item = Fraction>) -> Self {
        let mut unknowns = Vec::new();
        let mut constant = 1_i128;
        let mut denominator = 1;
        for part in parts {
            denominator *= part.denominator;
            match part.numerator {
                Term::Constant(value) => constant = constant.saturating_mul(value),
                unknown => unknowns.push(unknown),
            }
        }
        let numerator = if constant == 0 || unknowns.is_empty() {
            Term::Constant(constant)
        } else if unknowns.len() == 1 {
            unknowns.remove(0).scaled(constant)
        } else {
            Term::Product(unknowns).scaled(constant)
        };
        Fraction { numerator, denominator }
    }

    /// The same number, but if it is a product of many people's values, then in the form that search does best with.
    pub fn with_product_by_values(self, grid: &LogicGrid) -> Self {
        let (factor, unscaled) = match &self.numerator {
            Term::Scaled(factor, inner) => (*factor, &**inner),
            other => (1, other),
        };
        match unscaled {
            Term::Product(parts) if let Some(product) = products::value_by_value(grid, parts) => {
                Fraction { numerator: product.scaled(factor), ..self }
            }
            _ => self,
        }
    }

    pub fn times(self, factor: Number) -> Self {
        Fraction::product([self, Fraction::constant(factor)])
    }

    /// This number if the condition holds, and otherwise 0.
    pub fn only_if(self, condition: Formula) -> Self {
        Fraction::product([Fraction::whole(Leaf::truth(condition)), self])
    }

    pub fn abs(self) -> Self {
        Fraction { numerator: Term::Abs(Box::new(self.numerator)), denominator: self.denominator }
    }

    pub fn modulo(self, divisor: Number) -> Self {
        let denominator = common_multiple(self.denominator, *divisor.denom());
        let numerator = Term::Modulo(Box::new(self.over(denominator)), scaled(divisor, denominator));
        Fraction { numerator, denominator }
    }

    /// A whole term that compares with 0 as this number does with the other.
    pub fn excess_over(self, other: Fraction) -> Term<Leaf> {
        let denominator = common_multiple(self.denominator, other.denominator);
        self.over(denominator).minus(other.over(denominator))
    }

    /// A whole term that is 0 exactly when this is a whole number of that parity.
    pub fn parity_error(self, parity: Parity) -> Term<Leaf> {
        // Among numerators, the denominator stands for 1.
        let one = self.denominator;
        let wanted_remainder = match parity {
            Parity::Odd => one,
            Parity::Even => 0,
        };
        Term::Modulo(Box::new(self.numerator), 2 * one).minus(Term::Constant(wanted_remainder))
    }

    /// Its numerator over another denominator, which must be a multiple of its own.
    fn over(self, denominator: i128) -> Term<Leaf> {
        self.numerator.scaled(denominator / self.denominator)
    }
}

/// The least common multiple. Most denominators are equal, and are spared the division.
fn common_multiple(a: i128, b: i128) -> i128 {
    if a == b { a } else { a.lcm(&b) }
}

/// Each category's values as numerators over its denominator, worked out when they are first needed.
#[derive(Default)]
pub struct Numerators(FxHashMap<CategoryId, Arc<[i128]>>);

impl Numerators {
    /// What someone's item in a category is worth.
    pub fn value(&mut self, grid: &LogicGrid, who: Attribute, category: CategoryId) -> Fraction {
        let Category { values, denominator, .. } = &grid.categories[category];
        let numerators =
            self.0.entry(category).or_insert_with(|| values.iter().map(|&value| scaled(value, *denominator)).collect());
        let slot = Slot { who, axis: category.into() };
        Fraction { numerator: Leaf::value(slot, numerators.clone()), denominator: *denominator }
    }
}
