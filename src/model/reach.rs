//! How far arithmetic could go. A file is refused unless everything in it has a reach, so nothing later overflows.

use super::person::{Member, Person};
use super::puzzle::Puzzle;
use super::statement::{Binder, Fold, Quantity, Statement};
use super::visit::Piece;
use crate::base::limits::MAGNITUDE;
use crate::base::number::{Number, common_denominator, whole, within_limit};
use num_traits::{CheckedAdd, CheckedMul, Signed};

/// Bounds on the values that a quantity can take. Those of a `Reach` are always within the limit.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub least: Number,
    pub most: Number,
    /// Every value, times this, is whole.
    pub denominator: i128,
}

impl Reach {
    fn new(a: Number, b: Number, denominator: i128) -> Option<Self> {
        let fits = within_limit(&a) && within_limit(&b) && denominator <= MAGNITUDE;
        fits.then(|| Reach { least: a.min(b), most: a.max(b), denominator })
    }

    fn counting(least: usize, most: usize) -> Option<Self> {
        Reach::new(whole(least), whole(most), 1)
    }

    fn of(value: Number) -> Option<Self> {
        Reach::new(value, value, *value.denom())
    }

    fn combine(self, fold: Fold, other: Reach) -> Option<Self> {
        let denominator = common_denominator(self.denominator, other.denominator)?;
        match fold {
            Fold::Sum => {
                Reach::new(self.least.checked_add(&other.least)?, self.most.checked_add(&other.most)?, denominator)
            }
            Fold::Min | Fold::Max => Reach::new(self.least.min(other.least), self.most.max(other.most), denominator),
        }
    }

    fn times(self, other: Reach) -> Option<Self> {
        // With signs in play, the least and the greatest product can come from any two ends.
        let mut corners = Vec::new();
        for a in [self.least, self.most] {
            for b in [other.least, other.most] {
                corners.push(a.checked_mul(&b)?);
            }
        }
        Reach::new(*corners.iter().min()?, *corners.iter().max()?, self.denominator.checked_mul(other.denominator)?)
    }
}

impl Puzzle {
    /// `None` if the quantity, or any step on the way to it, could pass the limit.
    pub fn reach(&self, quantity: &Quantity) -> Option<Reach> {
        match quantity {
            Quantity::Constant(value) => Reach::of(*value),
            Quantity::Label(item) => Reach::of(self.value(*item)),
            Quantity::Value(category, _) => {
                let category = self.category(*category);
                Reach::new(*category.values.iter().min()?, *category.values.iter().max()?, category.denominator)
            }
            Quantity::Time(_, _, times) => {
                Reach::new(Number::from_integer(*times.iter().min()?), Number::from_integer(*times.iter().max()?), 1)
            }
            Quantity::Literal(literal) => Reach::of(literal.value),
            Quantity::Position(_) | Quantity::Row(_) | Quantity::Column(_) => Reach::counting(1, self.people()),
            Quantity::Distance(..) | Quantity::CountIn(_) | Quantity::CountWho(..) => Reach::counting(0, self.people()),
            Quantity::CountTrue(parts) => Reach::counting(0, parts.len()),
            Quantity::Over(Fold::Sum, binder, body) => {
                self.reach(body)?.times(Reach::counting(0, self.most_in(binder))?)
            }
            Quantity::Over(_, _, body) => self.reach(body),
            Quantity::Of(fold, parts) => self.reach_of_all(parts, |a, b| a.combine(*fold, b)),
            Quantity::Product(parts) => self.reach_of_all(parts, Reach::times),
            Quantity::Negative(a) => self.reach(a).and_then(|a| Reach::new(-a.least, -a.most, a.denominator)),
            Quantity::Quotient(a, divisor) => self.reach(a)?.times(Reach::of(divisor.recip())?),
            Quantity::Modulo(a, divisor) => {
                Reach::new(Number::ZERO, *divisor, common_denominator(self.reach(a)?.denominator, *divisor.denom())?)
            }
            Quantity::Abs(a) => {
                self.reach(a).and_then(|a| Reach::new(Number::ZERO, a.least.abs().max(a.most.abs()), a.denominator))
            }
            Quantity::Guess(Person::Guesser(guesser)) => Reach::of(self.guess(*guesser).value),
            Quantity::Answer | Quantity::Guess(_) => {
                let (least, most, denominator) = self.guess_game().answer_reach?;
                Reach::new(least, most, denominator)
            }
        }
    }

    /// How many people a quantifier could run over.
    fn most_in(&self, binder: &Binder) -> usize {
        match &binder.within {
            Some(set) if set.members.iter().all(|member| matches!(member, Member::One(_))) => set.members.len(),
            _ => self.people(),
        }
    }

    fn reach_of_all(&self, parts: &[Quantity], combine: impl Fn(Reach, Reach) -> Option<Reach>) -> Option<Reach> {
        let (first, rest) = parts.split_first()?;
        rest.iter().try_fold(self.reach(first)?, |so_far, part| combine(so_far, self.reach(part)?))
    }

    /// Whether all the arithmetic at this piece of a statement stays within the limit.
    pub fn is_within_reach(&self, piece: Piece) -> bool {
        match piece {
            Piece::Statement(Statement::Compare(a, _, b)) => match (self.reach(a), self.reach(b)) {
                (Some(a), Some(b)) => common_denominator(a.denominator, b.denominator).is_some(),
                _ => false,
            },
            Piece::Statement(Statement::Odd(a) | Statement::Even(a)) => self.reach(a).is_some(),
            _ => true,
        }
    }
}
