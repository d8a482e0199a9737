//! Exact arithmetic on fractions, written with MiniZinc's integers.

use super::syntax::{self, array, infix};
use crate::base::number::{Number, scaled};
use crate::model::{Comparison, Fold};
use num_integer::Integer;

/// A number as an integer expression, divided by a positive constant that the model never sees.
pub struct ScaledInteger {
    pub numerator: String,
    pub denominator: i128,
}

impl ScaledInteger {
    pub fn whole(expression: String) -> Self {
        ScaledInteger { numerator: expression, denominator: 1 }
    }

    pub fn constant(value: Number) -> Self {
        let (numerator, denominator) = value.into_raw();
        let numerator = if numerator < 0 { format!("({numerator})") } else { numerator.to_string() };
        ScaledInteger { numerator, denominator }
    }

    /// The sum, the least or the greatest of the parts.
    pub fn fold(fold: Fold, parts: Vec<ScaledInteger>) -> Self {
        let denominator = parts.iter().fold(1, |common, part| part.denominator.lcm(&common));
        let numerators = parts.into_iter().map(|part| part.over(denominator));
        let numerator = match fold {
            Fold::Sum => syntax::sum(numerators),
            Fold::Min | Fold::Max => format!("{}({})", function_name(fold), array(numerators)),
        };
        ScaledInteger { numerator, denominator }
    }

    pub fn product(parts: Vec<ScaledInteger>) -> Self {
        let denominator = parts.iter().map(|part| part.denominator).product();
        ScaledInteger { numerator: syntax::product(parts.into_iter().map(|part| part.numerator)), denominator }
    }

    pub fn divided_by(self, divisor: Number) -> Self {
        ScaledInteger::product(vec![self, ScaledInteger::constant(divisor.recip())])
    }

    pub fn negative(self) -> Self {
        ScaledInteger { numerator: format!("(-{})", self.numerator), ..self }
    }

    pub fn abs(self) -> Self {
        ScaledInteger { numerator: format!("abs({})", self.numerator), ..self }
    }

    pub fn modulo(self, divisor: Number) -> Self {
        let denominator = self.denominator.lcm(divisor.denom());
        ScaledInteger { numerator: remainder(&self.over(denominator), scaled(divisor, denominator)), denominator }
    }

    /// The condition that it compares so with another number.
    pub fn compares(self, comparison: Comparison, other: ScaledInteger) -> String {
        let denominator = self.denominator.lcm(&other.denominator);
        infix(&self.over(denominator), comparison.symbol(), &other.over(denominator))
    }

    pub fn odd(self) -> String {
        self.leaves_when_halved(Number::ONE)
    }

    pub fn even(self) -> String {
        self.leaves_when_halved(Number::ZERO)
    }

    /// The condition that dividing it by 2 leaves this remainder.
    fn leaves_when_halved(self, wanted: Number) -> String {
        let wanted = scaled(wanted, self.denominator);
        infix(&remainder(&self.numerator, 2 * self.denominator), "=", &wanted.to_string())
    }

    /// Its numerator over another denominator, which must be a multiple of its own.
    fn over(self, denominator: i128) -> String {
        match denominator / self.denominator {
            1 => self.numerator,
            factor => infix(&factor.to_string(), "*", &self.numerator),
        }
    }
}

pub fn function_name(fold: Fold) -> &'static str {
    match fold {
        Fold::Sum => "sum",
        Fold::Min => "min",
        Fold::Max => "max",
    }
}

/// The remainder with the sign of the divisor, as in clues. MiniZinc's own `mod` takes the sign of the dividend.
fn remainder(dividend: &str, divisor: i128) -> String {
    format!("((({dividend} mod ({divisor})) + ({divisor})) mod ({divisor}))")
}
