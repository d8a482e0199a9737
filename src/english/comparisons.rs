//! The words for comparisons, and above all for how two people differ in a category: "Ann is 3 years older than Bob".

use super::people::Speaker;
use super::phrases::fill;
use super::verbs::is;
use crate::base::number::{self, Number, whole};
use crate::model::{CategoryId, Comparison, Fold, Person, Quantity};
use num_traits::{Signed, Zero};
use std::fmt;

/// That one person's value in a category is more, or less, than another's.
pub struct Disparity<'a> {
    pub category: CategoryId,
    pub subject: &'a Person,
    pub is_more: bool,
    /// By how much, if that is said. It is positive.
    pub amount: Option<Margin<'a>>,
    pub other: &'a Person,
}

/// By how much two values differ.
#[derive(Clone, Copy)]
pub enum Margin<'a> {
    Plain(Number),
    /// "30 minutes"
    WithUnit(&'a str),
}

impl<'a> Disparity<'a> {
    /// Recognises `age(Ann) > age(Bob)` and `age(Ann) = age(Bob) + 3`, and the same with "less".
    pub fn stated_by(a: &'a Quantity, comparison: Comparison, b: &'a Quantity) -> Option<Self> {
        let (base, offset) = split_offset(b)?;
        let (category, subject) = value_of(a)?;
        let (other_category, other) = value_of(base)?;
        if category != other_category {
            return None;
        }
        let disparity = |is_more, amount| Disparity { category, subject, is_more, amount, other };
        match (comparison, offset) {
            (Comparison::Equal, Some((is_more, margin))) => Some(disparity(is_more, Some(margin))),
            (Comparison::Less | Comparison::Greater, None) => Some(disparity(comparison == Comparison::Greater, None)),
            _ => None,
        }
    }
}

fn value_of(quantity: &Quantity) -> Option<(CategoryId, &Person)> {
    match quantity {
        Quantity::Value(category, person) | Quantity::Time(category, person, _) => Some((*category, person)),
        _ => None,
    }
}

/// A quantity as a base and any constant margin, with whether that is added to it. `None` for any other kind of sum.
fn split_offset(quantity: &Quantity) -> Option<(&Quantity, Option<(bool, Margin<'_>)>)> {
    let Quantity::Of(Fold::Sum, parts) = quantity else { return Some((quantity, None)) };
    let (base, is_added, amount) = match &parts[..] {
        [base, Quantity::Negative(subtracted)] => (base, false, &**subtracted),
        [base, added] => (base, true, added),
        _ => return None,
    };
    let offset = match amount {
        Quantity::Constant(amount) if amount.is_zero() => None,
        Quantity::Constant(amount) => Some((is_added == amount.is_positive(), Margin::Plain(amount.abs()))),
        Quantity::Literal(literal) => Some((is_added, Margin::WithUnit(&literal.text))),
        _ => return None,
    };
    Some((base, offset))
}

impl Speaker<'_> {
    pub fn disparity(&self, disparity: &Disparity) -> String {
        if let Some(worded) = self.disparity_in_authors_words(disparity) {
            return worded;
        }
        let Disparity { category, subject, other, .. } = *disparity;
        let items = self.english.puzzle.category(category);
        let verb = match disparity.amount {
            None | Some(Margin::WithUnit(_)) if items.is_timed() => verb_of_times(disparity),
            Some(Margin::WithUnit(_)) if items.timeline.is_some() => verb_of_times(disparity),
            _ if items.is_numeric() => verb_of_numbers(disparity),
            _ => verb_of_list_order(disparity),
        };
        format!("{} {verb} {}", self.value(category, subject), self.value(category, other))
    }

    /// "Ann is 3 years older than Bob", if the category has such a phrase.
    pub fn disparity_in_authors_words(&self, disparity: &Disparity) -> Option<String> {
        let phrases = self.english.phrases(disparity.category);
        let phrase = if disparity.is_more { phrases.more.as_ref()? } else { phrases.less.as_ref()? };
        let filled = match disparity.amount {
            Some(Margin::Plain(amount)) => fill(phrase, &[self.with_unit(disparity.category, amount)]),
            Some(Margin::WithUnit(amount)) => fill(phrase, &[amount]),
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
        let is_of_times = match a {
            Quantity::Value(category, _) => self.english.puzzle.category(*category).is_timed() && !b.is_compound(),
            Quantity::Time(..) => true,
            _ => matches!(b, Quantity::Time(..)),
        };
        match comparison {
            Comparison::Equal => "is",
            Comparison::NotEqual => "is not",
            Comparison::Less if is_of_times => "is earlier than",
            Comparison::AtMost if is_of_times => "is no later than",
            Comparison::Greater if is_of_times => "is later than",
            Comparison::AtLeast if is_of_times => "is no earlier than",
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

impl fmt::Display for Margin<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Margin::Plain(amount) => formatter.write_str(&number::show(amount)),
            Margin::WithUnit(amount) => formatter.write_str(amount),
        }
    }
}

/// "is 30 minutes later than".
fn verb_of_times(disparity: &Disparity) -> String {
    let later = if disparity.is_more { "later" } else { "earlier" };
    match disparity.amount {
        Some(amount) => format!("is {amount} {later} than"),
        None => format!("is {later} than"),
    }
}

/// "is 3 more than", "is less than".
fn verb_of_numbers(disparity: &Disparity) -> String {
    match (disparity.amount, disparity.is_more) {
        (Some(amount), true) => format!("is {amount} more than"),
        (Some(amount), false) => format!("is {amount} less than"),
        (None, true) => "is greater than".into(),
        (None, false) => "is less than".into(),
    }
}

/// "comes 2 steps later in the list than".
fn verb_of_list_order(disparity: &Disparity) -> String {
    let later = if disparity.is_more { "later" } else { "earlier" };
    match disparity.amount {
        Some(Margin::Plain(steps)) if steps == Number::ONE => format!("comes 1 step {later} in the list than"),
        Some(steps) => format!("comes {steps} steps {later} in the list than"),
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
