//! How far apart two people's values are: "tiene 3 años más que".

use super::vocabulary::{ForeignWords, fill_gaps};
use crate::base::number::{self, Number, as_count, is_currency};
use crate::english::{Disparity, Margin, TimeStep};
use crate::language::PhraseValue;
use crate::model::{CategoryId, Comparison, Statement};

const UNITS_OF_TIME: [&str; 7] = ["second", "minute", "hour", "day", "week", "month", "year"];

impl ForeignWords<'_> {
    /// The words between the two people whose values a statement compares.
    pub(super) fn exceeds(&self, statement: &Statement) -> Option<String> {
        let Statement::Compare(a, comparison, b) = statement else { return None };
        let Disparity { category, is_more, margin, .. } =
            Disparity::stated_by(a, *comparison, b).filter(|disparity| disparity.holds)?;
        let amount = match margin {
            None => None,
            Some((Comparison::Equal, Margin::Plain(amount))) => Some(self.amount(category, amount)?),
            Some((Comparison::Equal, Margin::WithUnit(english))) => Some(self.length_of_time(english)?),
            Some(_) => return None,
        };
        let phrases = self.phrases(category);
        let Some(phrase) = (if is_more { &phrases.more } else { &phrases.less }) else {
            return self.exceeds_by_default(category, is_more, amount);
        };
        let filled = fill_gaps(phrase, |_| Some(amount.clone().unwrap_or_default()))?;
        Some(filled.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// A list that is merely in some order has no "more" or "less" that a player could see.
    fn exceeds_by_default(&self, id: CategoryId, is_more: bool, amount: Option<String>) -> Option<String> {
        let category = self.puzzle.category(id);
        let way = match (category.timeline.is_some(), category.is_numeric()) {
            (true, _) => ["earlier", "later"],
            (false, true) => ["less", "more"],
            (false, false) => return None,
        };
        let mut values = vec![("category", self.noun(id.into()).into()), ("way", way[usize::from(is_more)].into())];
        let message = if amount.is_some() { "default-exceeds-by" } else { "default-exceeds" };
        values.extend(amount.map(|amount| ("amount", PhraseValue::from(amount))));
        self.book.try_to_say(message, &values)
    }

    /// In the author's unit, or as a length of time, or with the currency sign of the labels, or bare.
    fn amount(&self, id: CategoryId, amount: Number) -> Option<String> {
        let (category, digits) = (self.puzzle.category(id), number::show(amount));
        if let Some((one, many)) = &self.phrases(id).unit {
            return fill_gaps(if amount == Number::ONE { one } else { many }, |_| Some(digits.clone()));
        }
        if let Some(step) = TimeStep::of(category) {
            return self.length_of_time(&step.show(amount)?);
        }
        if !category.is_numeric() {
            return self.book.try_to_say("amount-of-steps", &[("count", as_count(amount)?.into())]);
        }
        let label = category.labels.first()?;
        Some(match label.chars().find(|&c| is_currency(c)) {
            Some(sign) if label.starts_with(sign) => format!("{sign}{digits}"),
            Some(sign) => format!("{digits} {sign}"),
            None => digits,
        })
    }

    /// A rule writes these in English, as "30 minutes".
    pub(super) fn length_of_time(&self, english: &str) -> Option<String> {
        let (count, unit) = english.split_once(' ')?;
        let unit = UNITS_OF_TIME.into_iter().find(|&own| unit.strip_suffix('s').unwrap_or(unit) == own)?;
        self.book.try_to_say("amount-of-time", &[("count", count.parse::<u32>().ok()?.into()), ("unit", unit.into())])
    }
}
