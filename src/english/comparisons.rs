//! The words for comparisons, and above all for how two people differ in a category: "Ann is 3 years older than Bob".

use super::people::Speaker;
use super::phrases::fill;
use super::verbs::is;
use crate::base::number::{self, Number, whole};
use crate::model::{CategoryId, Comparison, Fold, Person, Quantity};
use num_traits::{Signed, Zero};

/// That one person's value in a category is more, or less, than another's.
pub struct Disparity<'a> {
    pub category: CategoryId,
    pub subject: &'a Person,
    pub is_more: bool,
    /// By how much, if that is said. It is positive.
    pub amount: Option<Number>,
    pub other: &'a Person,
}

impl<'a> Disparity<'a> {
    /// Recognises `age(Ann) > age(Bob)` and `age(Ann) = age(Bob) + 3`, and the same with "less".
    pub fn stated_by(a: &'a Quantity, comparison: Comparison, b: &'a Quantity) -> Option<Self> {
        let (base, offset) = split_offset(b)?;
        let (Quantity::Value(category, subject), Quantity::Value(other_category, other)) = (a, base) else {
            return None;
        };
        if category != other_category {
            return None;
        }
        let disparity = |is_more, amount| Disparity { category: *category, subject, is_more, amount, other };
        match comparison {
            Comparison::Equal if !offset.is_zero() => Some(disparity(offset.is_positive(), Some(offset.abs()))),
            Comparison::Less | Comparison::Greater if offset.is_zero() => {
                Some(disparity(comparison == Comparison::Greater, None))
            }
            _ => None,
        }
    }
}

/// A quantity as a base and the constant that is added to it, which may be 0. `None` for any other kind of sum.
fn split_offset(quantity: &Quantity) -> Option<(&Quantity, Number)> {
    let Quantity::Of(Fold::Sum, parts) = quantity else { return Some((quantity, Number::ZERO)) };
    match &parts[..] {
        [base, Quantity::Constant(more)] => Some((base, *more)),
        [base, Quantity::Negative(subtracted)] if let Quantity::Constant(less) = **subtracted => Some((base, -less)),
        _ => None,
    }
}

impl Speaker<'_> {
    pub fn disparity(&self, disparity: &Disparity) -> String {
        if let Some(worded) = self.disparity_in_authors_words(disparity) {
            return worded;
        }
        let Disparity { category, subject, other, .. } = *disparity;
        let is_numeric = self.english.puzzle.category(category).is_numeric();
        let verb = if is_numeric { verb_of_numbers(disparity) } else { verb_of_list_order(disparity) };
        format!("{} {verb} {}", self.value(category, subject), self.value(category, other))
    }

    /// "Ann is 3 years older than Bob", if the category has such a phrase.
    pub fn disparity_in_authors_words(&self, disparity: &Disparity) -> Option<String> {
        let phrases = self.english.phrases(disparity.category);
        let phrase = if disparity.is_more { phrases.more.as_ref()? } else { phrases.less.as_ref()? };
        let filled = match disparity.amount {
            Some(amount) => fill(phrase, &[self.with_unit(disparity.category, amount)]),
            None => fill(phrase, &[""]),
        };
        // A gap that is left empty has a space too many beside it.
        let verb = filled.replace("  ", " ");
        Some(format!("{} {} {}", self.person(disparity.subject), verb.trim(), self.person(disparity.other)))
    }

    /// "3 years", "$2.50", or the bare number if the category has no unit.
    fn with_unit(&self, category: CategoryId, amount: Number) -> String {
        let mut digits = number::show(amount);
        let Some((singular, plural)) = &self.english.phrases(category).unit else { return digits };
        let unit = if amount == Number::ONE { singular } else { plural };
        let has_one_decimal = !amount.is_integer() && (amount * whole(10)).is_integer();
        if has_one_decimal && unit.contains(number::is_currency) {
            digits.push('0');
        }
        fill(unit, &[digits])
    }

    pub fn same_label(&self, a: &(CategoryId, Person), b: &(CategoryId, Person), holds: bool) -> String {
        let [a, b] = [a, b].map(|(category, person)| self.value(*category, person));
        format!("{a} {} the same as {b}", is(holds))
    }

    /// The words that go between two quantities to compare them.
    pub fn comparison_verb(&self, a: &Quantity, comparison: Comparison, b: &Quantity) -> &'static str {
        // Items that are not numbers are compared by their order in the list, unless arithmetic is being done with
        // them.
        let is_by_list = match a {
            Quantity::Value(category, _) => !self.english.puzzle.category(*category).is_numeric() && !b.is_compound(),
            _ => false,
        };
        match comparison {
            Comparison::Equal => "is",
            Comparison::NotEqual => "is not",
            Comparison::Less if is_by_list => "comes earlier in the list than",
            Comparison::AtMost if is_by_list => "comes no later in the list than",
            Comparison::Greater if is_by_list => "comes later in the list than",
            Comparison::AtLeast if is_by_list => "comes no earlier in the list than",
            Comparison::Less => "is less than",
            Comparison::AtMost => "is at most",
            Comparison::Greater => "is greater than",
            Comparison::AtLeast => "is at least",
        }
    }
}

/// "is 3 more than", "is less than".
fn verb_of_numbers(disparity: &Disparity) -> String {
    match (disparity.amount, disparity.is_more) {
        (Some(amount), true) => format!("is {} more than", number::show(amount)),
        (Some(amount), false) => format!("is {} less than", number::show(amount)),
        (None, true) => "is greater than".into(),
        (None, false) => "is less than".into(),
    }
}

/// "comes 2 steps later in the list than".
fn verb_of_list_order(disparity: &Disparity) -> String {
    let later = if disparity.is_more { "later" } else { "earlier" };
    match disparity.amount {
        Some(steps) if steps == Number::ONE => format!("comes 1 step {later} in the list than"),
        Some(steps) => format!("comes {} steps {later} in the list than", number::show(steps)),
        None => format!("comes {later} in the list than"),
    }
}

/// The words that go before a count to compare with it, as in "at most 2 of these", if there are any.
pub fn count_qualifier(comparison: Comparison) -> Option<&'static str> {
    match comparison {
        Comparison::Equal => Some("exactly"),
        Comparison::AtMost => Some("at most"),
        Comparison::AtLeast => Some("at least"),
        Comparison::NotEqual | Comparison::Less | Comparison::Greater => None,
    }
}
