//! How a category's labels write their numbers, so that sums and differences can be written in the same way.

use super::grammar::{plural, singular};
use crate::base::calendar::{Duration, TimeKind};
use crate::base::number::{self, Number, is_currency};
use crate::model::Category;
use num_traits::{CheckedDiv, CheckedMul, CheckedSub, Signed};

/// The form that labels such as `$1,200.50` and `10 lbs` have in common.
#[derive(Default)]
pub struct NumberForm {
    /// A currency sign, or nothing.
    sign: String,
    /// What follows 1 and what follows any other number, each with any space in front of it.
    unit: Option<(String, String)>,
    decimals: usize,
    has_commas: bool,
    /// The labels have other words, as `Room 5`, `2nd` and `300 BC` do, so their numbers are not amounts.
    pub is_numbering: bool,
}

/// A label in three parts.
struct Numeral<'a> {
    before: &'a str,
    digits: &'a str,
    after: &'a str,
}

impl<'a> Numeral<'a> {
    /// `None` unless the label's one number is this value.
    fn of(label: &'a str, value: Number) -> Option<Self> {
        let start = label.find(|c: char| c.is_ascii_digit())?;
        let (_, after) = number::split_leading(&label[start..])?;
        let (before, digits) = label[..label.len() - after.len()].split_at(start);
        (number::parse(digits)? == value.abs()).then_some(Numeral { before, digits, after })
    }

    fn decimals(&self) -> usize {
        self.digits.split_once('.').map_or(0, |(_, fraction)| fraction.len())
    }

    /// "10 years old" has the unit " years".
    fn unit(&self) -> &'a str {
        let adjectives = [" old", " tall", " long", " high", " deep", " wide", " away"];
        adjectives.iter().find_map(|adjective| self.after.strip_suffix(adjective)).unwrap_or(self.after)
    }

    fn is_numbering(&self) -> bool {
        let is_ordinal = ["st", "nd", "rd", "th"].contains(&self.after.split(' ').next().unwrap_or_default());
        let words = self.after.trim_start();
        let is_proper = words.starts_with(char::is_uppercase) && words.chars().any(char::is_lowercase);
        let is_era = matches!(words.replace('.', "").to_lowercase().as_str(), "bc" | "bce" | "ad" | "ce");
        let is_backward = words.ends_with(" ago");
        self.before.contains(|c: char| c.is_alphabetic() || c == '#')
            || is_ordinal
            || is_proper
            || is_era
            || is_backward
    }
}

impl NumberForm {
    /// `None` unless each label shows the number that its item is worth.
    pub fn of(category: &Category) -> Option<Self> {
        if !category.is_numeric() || category.timeline.is_some() {
            return None;
        }
        let numerals = category.labels.iter().zip(&category.values).map(|(label, &value)| Numeral::of(label, value));
        let numerals: Vec<Numeral> = numerals.collect::<Option<_>>()?;
        if numerals.iter().any(Numeral::is_numbering) {
            return Some(NumberForm { is_numbering: true, ..NumberForm::default() });
        }
        let sign: String = numerals.first()?.before.chars().filter(|&c| is_currency(c)).collect();
        let are_small = numerals.iter().all(|numeral| numeral.digits.len() - numeral.decimals() <= 3);
        Some(NumberForm {
            has_commas: numerals.iter().any(|numeral| numeral.digits.contains(',')) || (!sign.is_empty() && are_small),
            unit: unit_of(&numerals),
            decimals: numerals.iter().map(Numeral::decimals).min()?,
            sign,
            is_numbering: false,
        })
    }

    /// Whether the labels are numbers and nothing else.
    pub fn is_bare(&self) -> bool {
        self.sign.is_empty() && self.unit.is_none() && !self.is_numbering
    }

    /// "$22.50" has its cents, and "$1.5 million" has none.
    pub fn is_money(&self) -> bool {
        match &self.unit {
            Some((_, unit)) => unit.contains(|c| is_currency(c) && c != '¢'),
            None => !self.sign.is_empty(),
        }
    }

    /// What stands before a number, and after it.
    pub fn unit(&self) -> (&str, &str) {
        (&self.sign, self.unit.as_ref().map_or("", |(_, many)| many.trim_start()))
    }

    pub fn is_duration(&self) -> bool {
        Duration::of_unit(self.unit().1).is_some()
    }

    /// "$22.50", "1 lb".
    pub fn show(&self, value: Number) -> String {
        let minus = if value.is_negative() { "-" } else { "" };
        let unit = match &self.unit {
            Some((one, _)) if value.abs() == Number::ONE => one,
            Some((_, many)) => many,
            None => "",
        };
        format!("{minus}{}{}{unit}", self.sign, self.digits(value, self.is_money()))
    }

    /// The size of a number, with no sign or unit.
    pub fn digits(&self, value: Number, is_money: bool) -> String {
        let plain = number::show(value.abs());
        if plain.contains('/') {
            return plain;
        }
        let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
        let whole = if self.has_commas { number::with_commas(whole) } else { whole.to_owned() };
        let decimals = if is_money && !fraction.is_empty() { self.decimals.max(2) } else { self.decimals };
        if decimals == 0 && fraction.is_empty() { whole } else { format!("{whole}.{fraction:0<decimals$}") }
    }
}

/// The singular and the plural of the labels' unit, if they all have the same one.
fn unit_of(numerals: &[Numeral]) -> Option<(String, String)> {
    let (ones, others): (Vec<&Numeral>, Vec<&Numeral>) = numerals.iter().partition(|numeral| numeral.digits == "1");
    let many = others.first()?.unit();
    if many.is_empty() || others.iter().any(|numeral| numeral.unit() != many) {
        return None;
    }
    let one = match ones.first() {
        Some(numeral) => numeral.unit().to_owned(),
        None => singular(many).unwrap_or_else(|| many.to_owned()),
    };
    Some((one, many.to_owned()))
}

/// How long one of a category's values is, where its labels are moments that lie as far apart as their values do.
#[derive(Clone, Copy)]
pub struct TimeStep {
    length: Number,
    unit: &'static str,
}

impl TimeStep {
    pub fn of(category: &Category) -> Option<Self> {
        let timeline = category.timeline.as_ref().filter(|_| category.is_timed())?;
        let in_unit = |unit: &'static str| {
            let (ticks_in_unit, tick) = Duration::of_unit(unit)?.on_timeline(timeline.kind())?;
            let ticks: Vec<i64> = timeline.in_ticks(tick).collect();
            let mut lengths =
                ticks.array_windows().zip(category.values.array_windows()).map(|([a, b], [low, high])| {
                    Number::from_integer((b - a).into())
                        .checked_div(&high.checked_sub(low)?)?
                        .checked_div(&ticks_in_unit)
                });
            let length = lengths.next()??;
            (length.is_integer() && lengths.all(|other| other == Some(length))).then_some(TimeStep { length, unit })
        };
        match timeline.kind() {
            TimeKind::Date => in_unit("month").or_else(|| in_unit("day")),
            kind => in_unit(kind.units()[0]),
        }
    }

    /// A difference of values as a length of time: "30 minutes", "2 hours".
    pub fn show(self, difference: Number) -> Option<String> {
        let length = difference.checked_mul(&self.length)?;
        let hours = length / number::whole(60);
        let is_in_hours = self.unit == "minute" && hours.is_integer() && length != Number::ZERO;
        Some(if is_in_hours { so_many(hours, "hour") } else { so_many(length, self.unit) })
    }
}

/// "1 day", "2.5 days".
pub fn so_many(amount: Number, unit: &str) -> String {
    let unit = if amount.abs() == Number::ONE { unit.to_owned() } else { plural(unit) };
    format!("{} {unit}", number::show(amount))
}
