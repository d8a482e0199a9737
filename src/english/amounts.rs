//! Numbers with their units: in clues, and as the answers to questions.

use super::numerals::{NumberForm, so_many};
use super::phrases::fill;
use super::vocabulary::English;
use crate::base::number::{self, Number};
use crate::model::{Answer, Ask, CategoryId, Fold, Quantity};
use num_traits::Signed;

/// What a number is a number of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Denomination {
    Plain,
    /// One of a category's values, or a number that is held against one.
    Value(CategoryId),
    /// Some of a category's values, put together.
    Total(CategoryId),
    /// How far apart two of a category's values are.
    Difference(CategoryId),
}

impl Denomination {
    fn category(self) -> Option<CategoryId> {
        match self {
            Denomination::Plain => None,
            Denomination::Value(id) | Denomination::Total(id) | Denomination::Difference(id) => Some(id),
        }
    }

    /// That of a number that is added to this.
    pub fn of_addend(self) -> Self {
        self.category().map_or(Denomination::Plain, Denomination::Difference)
    }

    fn as_total(self) -> Self {
        match self {
            Denomination::Value(id) => Denomination::Total(id),
            other => other,
        }
    }
}

impl English<'_> {
    /// An answer as a person reads it: "$22.50", "90 minutes", "Ann".
    pub fn answer(&self, ask: &Ask, answer: &Answer) -> String {
        match (ask, answer) {
            (_, Answer::Number(value)) if let Some(unit) = self.puzzle.unit_of_answer(ask) => so_many(*value, unit),
            (Ask::Number(quantity), Answer::Number(value)) => match self.denomination(quantity) {
                // A unit that was only guessed is left out, since the question may name another.
                Denomination::Difference(id) if self.usage(id).form.is_some() => self.total(id, *value),
                denomination => self.amount(denomination, *value),
            },
            _ => self.puzzle.show_answer(answer),
        }
    }

    pub(super) fn denomination(&self, quantity: &Quantity) -> Denomination {
        let is_factor = |part: &&Quantity| {
            matches!(
                part,
                Quantity::Constant(_) | Quantity::CountIn(_) | Quantity::CountWho(..) | Quantity::CountTrue(_)
            )
        };
        match quantity {
            Quantity::Value(category, _) => Denomination::Value(*category),
            Quantity::Label(item) => Denomination::Value(item.category),
            Quantity::Over(Fold::Min | Fold::Max, _, inner) => self.denomination(inner),
            Quantity::Over(Fold::Sum, _, inner)
            | Quantity::Negative(inner)
            | Quantity::Abs(inner)
            | Quantity::Quotient(inner, _) => self.denomination(inner).as_total(),
            Quantity::Of(fold, parts) => {
                let varying: Vec<&Quantity> = parts.iter().filter(|part| !is_fixed(part)).collect();
                let common = self.common_denomination(&varying);
                match (fold, common, &varying[..]) {
                    (Fold::Sum, Denomination::Total(id), [Quantity::Value(..), Quantity::Negative(subtracted)])
                        if matches!(**subtracted, Quantity::Value(..)) =>
                    {
                        Denomination::Difference(id)
                    }
                    (Fold::Sum, ..) => common.as_total(),
                    _ => common,
                }
            }
            Quantity::Product(parts) => match parts.iter().filter(|part| !is_factor(part)).collect::<Vec<_>>()[..] {
                [only] => self.denomination(only).as_total(),
                _ => Denomination::Plain,
            },
            _ => Denomination::Plain,
        }
    }

    /// A price and a tip add up to money, and a price and an age to nothing.
    fn common_denomination(&self, parts: &[&Quantity]) -> Denomination {
        let unit_of = |id: CategoryId| {
            let form = self.usage(id).form.as_ref().filter(|form| !form.is_bare())?;
            Some(form.unit())
        };
        let combine = |a: Denomination, b: Denomination| match (a.category(), b.category()) {
            _ if a == b => a,
            (Some(a), Some(b)) if a == b || (unit_of(a).is_some() && unit_of(a) == unit_of(b)) => {
                Denomination::Total(a)
            }
            _ => Denomination::Plain,
        };
        parts.iter().map(|part| self.denomination(part)).reduce(combine).unwrap_or(Denomination::Plain)
    }

    pub(super) fn amount(&self, denomination: Denomination, value: Number) -> String {
        match denomination {
            Denomination::Plain => number::show(value),
            Denomination::Value(id) => match self.place_of_value(id, value) {
                Some(index) => self.puzzle.label(id.item(index)).to_owned(),
                None => self.total(id, value),
            },
            Denomination::Total(id) => self.total(id, value),
            Denomination::Difference(id) => self.difference(id, value),
        }
    }

    /// The place of the one item that has this value, if the category's values are numbers.
    pub(super) fn place_of_value(&self, id: CategoryId, value: Number) -> Option<usize> {
        let category = self.puzzle.category(id);
        let mut places = (0..category.len()).filter(|&index| category.is_numeric() && category.values[index] == value);
        places.next().filter(|_| places.next().is_none())
    }

    /// A number in the form of a category's labels, or in the author's unit if those have none.
    fn total(&self, id: CategoryId, value: Number) -> String {
        match (&self.usage(id).form, &self.given_phrases(id).unit) {
            (Some(form), Some(unit)) if form.is_bare() => in_unit(unit, form, value),
            (Some(form), _) => form.show(value),
            (None, _) => number::show(value),
        }
    }

    /// "3 years", "$2.50", or the bare number if the category has no unit.
    pub(super) fn difference(&self, id: CategoryId, value: Number) -> String {
        self.difference_with_unit(id, value).unwrap_or_else(|| self.total(id, value))
    }

    pub(super) fn difference_with_unit(&self, id: CategoryId, value: Number) -> Option<String> {
        let usage = self.usage(id);
        match (&usage.phrases.unit, &usage.form) {
            (Some(unit), Some(form)) => Some(in_unit(unit, form, value)),
            (Some(unit), None) => Some(in_unit(unit, &NumberForm::default(), value)),
            (None, Some(form)) => Some(form.show(value)),
            (None, None) => usage.time_step?.show(value),
        }
    }
}

/// Whether a quantity is written as a number, with or without a unit.
pub fn is_fixed(quantity: &Quantity) -> bool {
    match quantity {
        Quantity::Negative(inner) => is_fixed(inner),
        _ => matches!(quantity, Quantity::Constant(_) | Quantity::Literal(_)),
    }
}

/// `unit` has the phrases for one and for any other number.
fn in_unit((one, many): &(String, String), form: &NumberForm, value: Number) -> String {
    let unit = if value.abs() == Number::ONE { one } else { many };
    let minus = if value.is_negative() { "-" } else { "" };
    [minus, &fill(unit, &[form.digits(value, unit.contains(number::is_currency))])].concat()
}
