//! Interval arithmetic: bounds on a whole number that is not yet known.

use crate::model::Comparison;
use num_integer::Integer;

/// The numbers from `least` to `most`, with both ends included.
///
/// An operation on ranges covers every result that numbers from them could give. On single numbers it is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Range {
    pub least: i128,
    pub most: i128,
}

impl Range {
    pub fn point(value: i128) -> Self {
        Range { least: value, most: value }
    }

    /// The smallest range that holds all the values. If there are none, its `least` is above its `most`.
    #[inline]
    pub fn around(values: impl IntoIterator<Item = i128>) -> Self {
        values.into_iter().fold(Range { least: i128::MAX, most: i128::MIN }, Range::including)
    }

    /// The smallest range that holds this one and a number.
    #[inline]
    pub fn including(self, value: i128) -> Self {
        Range { least: self.least.min(value), most: self.most.max(value) }
    }

    pub fn is_point(self) -> bool {
        self.least == self.most
    }

    /// How far apart its ends are.
    pub fn width(self) -> i128 {
        self.most.saturating_sub(self.least)
    }

    /// Whether a number in this range compares so with 0; `None` if that depends on the number.
    pub fn compares(self, comparison: Comparison) -> Option<bool> {
        let at_least = comparison.holds(self.least, 0);
        let at_most = comparison.holds(self.most, 0);
        // The two ends of -1..1 agree that they are not 0, but the number between them does not.
        let spans_zero = self.least < 0 && 0 < self.most;
        if at_least == at_most && !spans_zero { Some(at_least) } else { None }
    }

    #[inline]
    pub fn plus(self, other: Range) -> Self {
        Range { least: self.least.saturating_add(other.least), most: self.most.saturating_add(other.most) }
    }

    /// With signs in play, the least and the greatest product can come from any two ends.
    pub(super) fn times(self, other: Range) -> Self {
        if self.least >= 0 && other.least >= 0 {
            return Range { least: self.least.saturating_mul(other.least), most: self.most.saturating_mul(other.most) };
        }
        Range::around([
            self.least.saturating_mul(other.least),
            self.least.saturating_mul(other.most),
            self.most.saturating_mul(other.least),
            self.most.saturating_mul(other.most),
        ])
    }

    pub(super) fn min(self, other: Range) -> Self {
        Range { least: self.least.min(other.least), most: self.most.min(other.most) }
    }

    pub(super) fn max(self, other: Range) -> Self {
        Range { least: self.least.max(other.least), most: self.most.max(other.most) }
    }

    pub(super) fn abs(self) -> Self {
        let negated = Range { least: self.most.saturating_neg(), most: self.least.saturating_neg() };
        let greater = self.max(negated);
        Range { least: greater.least.max(0), most: greater.most }
    }

    /// The remainder has the sign of the divisor.
    pub(super) fn modulo(self, divisor: i128) -> Self {
        let wraps_around = Integer::div_floor(&self.least, &divisor) != Integer::div_floor(&self.most, &divisor);
        if wraps_around {
            Range::around([0, divisor - divisor.signum()])
        } else {
            Range::around([self.least.mod_floor(&divisor), self.most.mod_floor(&divisor)])
        }
    }
}
