//! What a word of comparison is about, and which way it goes.

use super::context::{Context, Who};
use super::kind::Kind;
use super::lexicon::{Dimension, Meaning, Sureness, WORDS};
use super::tree::Amount;
use crate::base::calendar::Duration;
use crate::base::number::{self, Number, whole};
use crate::model::{CategoryId, Layout, Scale};
use num_traits::{CheckedAdd, CheckedMul};
use std::ops::Range;

/// One reading of a word of comparison.
#[derive(Clone, Debug)]
pub struct Yardstick {
    /// Absent for position.
    pub category: Option<CategoryId>,
    pub is_greater: bool,
    /// The amount, as a rule writes it.
    pub margin: Option<String>,
    sureness: Sureness,
    /// How strongly the sentence's other words point to it.
    evidence: usize,
}

impl Context<'_> {
    /// `word` is the index of the comparative, and `around` has the words that may show what is compared.
    pub fn scale(
        &mut self,
        word: usize,
        around: &Range<usize>,
        amount: Option<&Amount>,
        people: &[&Who],
    ) -> Option<Yardstick> {
        // The category that only numbers the positions is compared as they are.
        let is_numbering = |id: CategoryId| {
            let is_unitless = matches!(
                self.cast.profiles[id.index()].dimension,
                None | Some(Dimension::Rank | Dimension::Floor | Dimension::Amount)
            );
            Some(id) == self.puzzle().order() && self.puzzle().category(id).counts_from_one() && is_unitless
        };
        let axes = self.puzzle().category_ids().filter(|&id| !is_numbering(id));
        let axes = axes.map(Some).chain(self.puzzle().layout().is_line().then_some(None));
        // "Bob's age" after the comparative says outright what is compared.
        let named = self
            .owned_nouns()
            .find(|&noun| noun > word)
            .filter(|&noun| noun <= around.end + 1)
            .and_then(|noun| self.measure_named(noun));
        let named = named.filter(|&id| self.scale_of(Some(id), word, around, None).is_some());
        let axes = axes.filter(|&axis| named.is_none() || axis == named);
        let figure = self.symbols.get(around.end).filter(|object| object.kind == Kind::Figure);
        let may_hold_figure = |axis: &Option<CategoryId>| {
            figure.is_none_or(|figure| figure.items.iter().any(|item| Some(item.category) == *axis))
        };
        let axes = axes.filter(may_hold_figure);
        let mut scales: Vec<Yardstick> = axes.filter_map(|axis| self.scale_of(axis, word, around, amount)).collect();
        // No clue would compare two items of a category by that very category.
        let is_idle = |scale: &Yardstick| {
            people.len() > 1
                && people.iter().all(|who| matches!(who, Who::Item(item) if Some(item.category) == scale.category))
        };
        scales.retain(|scale| !is_idle(scale));
        let best = scales.iter().map(|scale| scale.evidence).max()?;
        scales.retain(|scale| scale.evidence == best);
        if self.puzzle().order().is_some() && scales.iter().any(|scale| scale.category == self.puzzle().order()) {
            scales.retain(|scale| scale.category.is_some());
        }
        // On floors, that is what a bare "above" is about.
        let is_bare_above =
            best == 0 && self.puzzle().layout() == Layout::Floors && self.symbols[word].kind == Kind::Direction;
        let is_of_floors = |scale: &Yardstick| scale.category.is_none() && scale.sureness == Sureness::Sure;
        if is_bare_above && scales.iter().any(is_of_floors) {
            scales.retain(is_of_floors);
        }
        let is_sure =
            |scale: &Yardstick| scale.sureness == Sureness::Sure || (scale.sureness == Sureness::IfNamed && best > 0);
        // "Older" is about ages, if there are any, whatever else it might be stretched to.
        if scales.iter().any(is_sure) {
            scales.retain(is_sure);
        }
        if let [scale] = &scales[..]
            && is_sure(scale)
        {
            if let Some(id) = scale.category.filter(|_| best == 0 && amount.is_none() && self.may_be_of_else(word)) {
                let name = &self.puzzle().category(id).name;
                self.assume(format!("{} is taken to be about {name}", self.quoted(&(word..word + 1))));
            }
            return scales.pop();
        }
        let reversed = scales
            .iter()
            .filter(|scale| !is_sure(scale))
            .map(|scale| Yardstick { is_greater: !scale.is_greater, ..scale.clone() });
        let mut options: Vec<Yardstick> = scales.iter().cloned().chain(reversed).collect();
        let written = self.quoted(&(word..word + 1));
        let described: Vec<String> =
            options.iter().map(|scale| format!("{written} is taken to mean {}", self.describe(scale))).collect();
        // A word and its opposite are settled together.
        let axes: Vec<String> = scales.iter().map(|scale| format!("{:?}", scale.category)).collect();
        let topic = format!("{} {}", WORDS.family(&self.symbols[word].word.text), axes.join(" "));
        Some(options.swap_remove(self.choose(topic, described)))
    }

    /// Whether a word such as "more" may be about what no category measures: "has more friends", "likes tea least".
    fn may_be_of_else(&self, word: usize) -> bool {
        let symbol = &self.symbols[word];
        let has_own_word = self.symbols.get(word + 1).is_some_and(|next| next.kind.is_noun());
        matches!(&*symbol.word.text, "more" | "less" | "fewer" | "most" | "least" | "fewest")
            && (has_own_word || symbol.kind == Kind::Superlative)
    }

    fn describe(&self, scale: &Yardstick) -> String {
        match (scale.category, scale.is_greater) {
            (Some(id), is_greater) => {
                let category = self.puzzle().category(id);
                let places = 0..category.len();
                let end = if is_greater {
                    places.max_by_key(|&place| category.values[place])
                } else {
                    places.min_by_key(|&place| category.values[place])
                };
                format!("nearer to {} in {}", category.labels[end.expect("a category has an item")], category.name)
            }
            (None, true) => "nearer to the last position".into(),
            (None, false) => "nearer to the first position".into(),
        }
    }

    fn scale_of(
        &self,
        axis: Option<CategoryId>,
        word: usize,
        around: &Range<usize>,
        amount: Option<&Amount>,
    ) -> Option<Yardstick> {
        let text = &self.symbols[word].word.text;
        let profile = axis.map(|id| &self.cast.profiles[id.index()]);
        let dimension = match profile {
            Some(profile) => profile.dimension?,
            None if self.puzzle().layout() == Layout::Floors => Dimension::Floor,
            None => Dimension::Place,
        };
        let worded = profile.and_then(|profile| profile.comparisons.iter().find(|(own, _)| own == text));
        let meanings = WORDS.meanings(text);
        let meaning = match worded {
            Some(&(_, is_greater)) => Meaning { dimension, is_greater, sureness: Sureness::Sure },
            None if meanings.is_empty() && axis.is_some() => {
                Meaning { dimension, is_greater: true, sureness: Sureness::Doubtful }
            }
            None => *meanings.iter().find(|meaning| meaning.dimension == dimension)?,
        };
        let margin = match amount {
            Some(amount) => Some(self.margin(axis, amount)?),
            None => None,
        };
        let words = || self.symbols[around.clone()].iter().filter(|symbol| symbol.kind.is_noun());
        let evidence = match profile {
            Some(profile) => {
                let has_sign = amount
                    .is_some_and(|amount| self.symbols[amount.symbols.start].word.text.contains(number::is_currency));
                let is_named = words().any(|symbol| profile.is_cued_by(&symbol.word));
                let is_measured = words().any(|symbol| profile.is_measured_by(&symbol.word))
                    || (has_sign && dimension == Dimension::Money);
                // "Before 3pm" is about times.
                let object = self.symbols.get(around.end).filter(|object| {
                    let stands_alone = self.symbols.get(around.end + 1).is_none_or(|next| !next.kind.is_noun());
                    let is_an_amount = object.value.is_some() && self.is_its_own_word(around.end);
                    !object.is_possessive && (stands_alone || is_an_amount)
                });
                let is_compared_with =
                    object.is_some_and(|object| object.items.iter().any(|item| Some(item.category) == axis));
                [is_named, is_measured, is_compared_with, worded.is_some()].into_iter().filter(|&holds| holds).count()
            }
            None => self.evidence_for_position(word, around, amount),
        };
        Some(Yardstick { category: axis, is_greater: meaning.is_greater, margin, sureness: meaning.sureness, evidence })
    }

    /// "Two houses after" and "a higher floor than" are about positions, whatever else the puzzle measures.
    fn evidence_for_position(&self, word: usize, around: &Range<usize>, amount: Option<&Amount>) -> usize {
        let has_slot = |symbols: Range<usize>| self.symbols[symbols].iter().any(|symbol| symbol.kind == Kind::Slot);
        if self.puzzle().layout() == Layout::Floors && has_slot(word..around.end) {
            // That is as much as naming a category and what it measures.
            return 2;
        }
        usize::from(amount.is_some_and(|amount| has_slot(amount.symbols.clone())))
    }

    /// An amount in a category's own terms. `None` if it is in some other unit, or if no two items differ by it.
    pub fn margin(&self, axis: Option<CategoryId>, amount: &Amount) -> Option<String> {
        let unit = self.symbols[amount.symbols.clone()].get(1).map(|symbol| &symbol.word);
        let duration = unit.filter(|unit| Duration::of_unit(&unit.text).is_some() && unit.text.len() > 1);
        let shown = unit.map_or(&[][..], |unit| WORDS.dimensions(&unit.stem));
        let Some(id) = axis else {
            let is_in_places = shown.iter().all(|shown| matches!(shown, Dimension::Rank | Dimension::Floor));
            return (is_in_places && amount.value.is_integer()).then(|| number::show(amount.value));
        };
        let (category, profile) = (self.puzzle().category(id), &self.cast.profiles[id.index()]);
        // Among `oldest`, `2nd oldest` and so on, the values are no numbers of years.
        if WORDS.kind(&category.labels[0]) == Some(Kind::Superlative) {
            return None;
        }
        let own_duration = category.unit.as_deref().and_then(Duration::of_unit);
        // Dates with `values` may be counted in months, whatever their days.
        let is_by_values = category.is_numeric() && unit.is_none_or(|unit| unit.stem == "month" || duration.is_none());
        if category.timeline.is_some() && !is_by_values {
            return match duration {
                Some(unit) => {
                    let suits =
                        Duration::of_unit(&unit.text)?.on_timeline(category.timeline.as_ref()?.kind()).is_some();
                    suits.then(|| format!("{} {}", number::show(amount.value), unit.text))
                }
                None => (category.scale == Scale::Steps && shown.iter().all(|&shown| shown == Dimension::Rank))
                    .then(|| number::show(amount.value)),
            };
        }
        let value = match (unit, duration, own_duration) {
            (_, Some(unit), Some(own)) => {
                Duration::read(&format!("{} {}", number::show(amount.value), unit.text))?.in_unit(own)?
            }
            (Some(unit), ..)
                if category.unit.as_deref().is_some_and(|own| own.to_lowercase().contains(&*unit.stem)) =>
            {
                amount.value
            }
            (Some(unit), ..) if let Some(factor) = factor_of(&unit.stem, &category.labels[category.len() - 1]) => {
                amount.value.checked_mul(&factor)?
            }
            (Some(unit), ..)
                if !shown.is_empty()
                    && !profile.is_cued_by(unit)
                    && !profile.is_measured_by(unit)
                    && profile.dimension != Some(Dimension::Amount) =>
            {
                return None;
            }
            _ => amount.value,
        };
        let is_possible = amount.bound.is_some()
            || category
                .values
                .iter()
                .any(|low| low.checked_add(&value).is_some_and(|high| category.values.contains(&high)));
        is_possible.then(|| number::show(value))
    }
}

/// What a word such as "million" or "cents" multiplies a number by, beside a label such as `$4.50`.
fn factor_of(stem: &str, label: &str) -> Option<Number> {
    Some(match stem {
        "cent" | "penc" | "penni" if label.contains(|c| number::is_currency(c) && c != '¢') => Number::new(1, 100),
        "hundr" => whole(100),
        "thousand" => whole(1_000),
        "million" => whole(1_000_000),
        _ => return None,
    })
}
