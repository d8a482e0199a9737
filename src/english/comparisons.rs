//! The words for comparisons, and above all for how two people differ in a category: "Ann is 3 years older than Bob".

use super::amounts::Denomination;
use super::glossary::Comparatives;
use super::numerals::so_many;
use super::people::Speaker;
use super::phrases::{fill, without_amount};
use super::predicate::{Ending, VerbPhrase};
use super::usage::UsageStyle;
use super::verbs::{is, negate};
use crate::base::number::{self, Number};
use crate::model::{CategoryId, Comparison, Fold, Person, Quantity};
use num_traits::{Signed, Zero};

/// That one person's value in a category is more, or less, than another's.
#[derive(Clone, Copy)]
pub struct Disparity<'a> {
    pub category: CategoryId,
    pub subject: &'a Person,
    pub is_more: bool,
    /// By how much, if that is said: exactly, at least or more than a positive amount.
    pub margin: Option<(Comparison, Margin<'a>)>,
    pub other: &'a Person,
    pub holds: bool,
}

/// By how much two values differ.
#[derive(Clone, Copy)]
pub enum Margin<'a> {
    Plain(Number),
    /// "30 minutes"
    WithUnit(&'a str),
}

impl<'a> Disparity<'a> {
    /// Recognises `age(Ann) > age(Bob)`, `age(Ann) = age(Bob) + 3`, `age(Ann) - age(Bob) >= 3` and their like.
    pub fn stated_by(a: &'a Quantity, comparison: Comparison, b: &'a Quantity) -> Option<Self> {
        let (first, second, offset) = match as_difference(a) {
            Some((first, second)) => (first, second, offset_of(b, true)?),
            None => match b {
                Quantity::Of(Fold::Sum, parts) => match &parts[..] {
                    [base, Quantity::Negative(subtracted)] => (a, base, offset_of(subtracted, false)?),
                    [base, added] => (a, base, offset_of(added, true)?),
                    _ => return None,
                },
                _ => (a, b, None),
            },
        };
        let (category, subject) = value_of(first)?;
        let (_, other) = value_of(second).filter(|(other, _)| *other == category)?;
        let (is_more, margin, holds) = match (comparison, offset) {
            (Comparison::Greater | Comparison::AtMost, None) => (true, None, comparison == Comparison::Greater),
            (Comparison::Less | Comparison::AtLeast, None) => (false, None, comparison == Comparison::Less),
            (_, None) => return None,
            (_, Some((is_more, margin))) => match if is_more { comparison } else { comparison.converse() } {
                // "At most 3 years older" would seem to say that they are older.
                Comparison::Less | Comparison::AtMost => return None,
                Comparison::NotEqual => (is_more, Some((Comparison::Equal, margin)), false),
                bound => (is_more, Some((bound, margin)), true),
            },
        };
        Some(Disparity { category, subject, is_more, margin, other, holds })
    }

    /// The same, said of the other person.
    pub fn converse(self) -> Self {
        Disparity { subject: self.other, other: self.subject, is_more: !self.is_more, ..self }
    }
}

pub fn value_of(quantity: &Quantity) -> Option<(CategoryId, &Person)> {
    match quantity {
        Quantity::Value(category, person) | Quantity::Time(category, person, _) => Some((*category, person)),
        _ => None,
    }
}

/// The two sides of `a - b`.
pub fn as_difference(quantity: &Quantity) -> Option<(&Quantity, &Quantity)> {
    match quantity {
        Quantity::Of(Fold::Sum, parts) if let [first, Quantity::Negative(second)] = &parts[..] => Some((first, second)),
        _ => None,
    }
}

/// A fixed amount as whether it makes a value greater, and its size. The inner `None` is an amount of nothing.
fn offset_of(amount: &Quantity, is_added: bool) -> Option<Option<(bool, Margin<'_>)>> {
    match amount {
        Quantity::Constant(amount) if amount.is_zero() => Some(None),
        Quantity::Constant(amount) => Some(Some((is_added == amount.is_positive(), Margin::Plain(amount.abs())))),
        Quantity::Literal(literal) if literal.value.is_positive() => {
            Some(Some((is_added, Margin::WithUnit(&literal.text))))
        }
        _ => None,
    }
}

impl Speaker<'_> {
    /// What a disparity says of its subject.
    pub fn differing(self, disparity: Disparity) -> VerbPhrase {
        self.differing_in_phrases(disparity).unwrap_or_else(|| {
            let verb = self.plain_verb_of(disparity);
            self.of_value(
                disparity.category,
                &format!("{verb} {}", self.value_again(disparity.category, disparity.other)),
                disparity.holds,
            )
        })
    }

    /// "is 3 years older than Bob", if the category has such a phrase.
    pub fn differing_in_phrases(self, disparity: Disparity) -> Option<VerbPhrase> {
        let Disparity { category, is_more, holds, .. } = disparity;
        let other = self.referent(disparity.other);
        let predicate = match self.margin(disparity) {
            None => self.exceeding(category, is_more, holds, &other.text)?,
            Some(margin) => {
                let phrase = self.phrase_of_comparison(category, is_more).filter(|phrase| phrase.contains('{'))?;
                let phrase = if holds { phrase.clone() } else { negate(&phrase)? };
                VerbPhrase::of_phrase(&phrase, holds, |phrase| format!("{} {}", fill(phrase, &[&margin]), other.text))
            }
        };
        Some(predicate.ending(other.ending))
    }

    /// The words between the two people of a disparity that holds, if the category has them: "is 3 years older than".
    pub fn words_of_disparity(self, disparity: Disparity, says_exactly: bool) -> Option<String> {
        const MAY_SEEM_DIRECT: [&str; 4] = [" behind", " ahead of", " above", " below"];
        let Disparity { category, is_more, .. } = disparity;
        let phrase = self.phrase_of_comparison(category, is_more)?;
        match self.margin(disparity) {
            Some(_) if !phrase.contains('{') => None,
            Some(margin) if says_exactly => Some(fill(&phrase, &[format!("exactly {margin}")])),
            Some(margin) => Some(fill(&phrase, &[margin])),
            None if says_exactly => None,
            None if MAY_SEEM_DIRECT.iter().any(|end| phrase.ends_with(end)) => Some(fill(&phrase, &["somewhere"])),
            None => self.simple_comparison(category, is_more),
        }
    }

    fn phrase_of_comparison(self, category: CategoryId, is_more: bool) -> Option<String> {
        let phrases = self.english.phrases(category);
        if is_more { phrases.more.clone() } else { phrases.less.clone() }
    }

    /// "is older than", with no amount.
    fn simple_comparison(self, category: CategoryId, is_more: bool) -> Option<String> {
        match &self.english.usage(category).simply {
            Some(phrases) => Some(phrases[usize::from(is_more)].clone()),
            None => Some(without_amount(&self.phrase_of_comparison(category, is_more)?)),
        }
    }

    fn exceeding(self, category: CategoryId, is_more: bool, holds: bool, other: &str) -> Option<VerbPhrase> {
        let phrase = self.simple_comparison(category, is_more)?;
        let phrase = if holds { phrase } else { negate(&phrase)? };
        Some(VerbPhrase::of_phrase(&phrase, holds, |phrase| format!("{phrase} {other}")))
    }

    /// "3 years", "at least $5".
    fn margin(self, disparity: Disparity) -> Option<String> {
        let (bound, margin) = disparity.margin?;
        let amount = match margin {
            Margin::WithUnit(amount) => amount.to_owned(),
            Margin::Plain(amount) => {
                self.english.difference_with_unit(disparity.category, amount).unwrap_or_else(|| {
                    let is_numeric = self.english.puzzle.category(disparity.category).is_numeric();
                    if is_numeric { number::show(amount) } else { so_many(amount, "step") }
                })
            }
        };
        let is_plain = bound == Comparison::Equal && disparity.holds;
        Some(if is_plain { amount } else { format!("{} {amount}", qualifier(bound, "less")) })
    }

    /// "is 30 minutes later than", "comes 2 steps later in the list than".
    fn plain_verb_of(self, disparity: Disparity) -> String {
        let Disparity { category, is_more, holds, .. } = disparity;
        let usage = self.english.usage(category);
        let Some(margin) = self.margin(disparity) else {
            let comparison = if is_more { Comparison::Greater } else { Comparison::Less };
            return verb_of(usage.comparatives, if holds { comparison } else { comparison.negated() });
        };
        let items = self.english.puzzle.category(category);
        let is_written_with_unit = matches!(disparity.margin, Some((_, Margin::WithUnit(_))));
        let is_length_of_time = is_written_with_unit || usage.time_step.is_some() || usage.phrases.unit.is_some();
        let words = match usage.comparatives {
            Some(words) if items.timeline.is_none() || is_length_of_time && items.is_timed() => Some(words),
            _ if items.timeline.is_some() && is_written_with_unit => Some(Comparatives::LATER),
            _ => items.is_numeric().then_some(Comparatives::GREATER),
        };
        let than = match words {
            Some(Comparatives::GREATER | Comparatives::NUMBERED) => if is_more { "more" } else { "less" }.to_owned(),
            Some(words) => words.than(is_more).to_owned(),
            None => format!("{} in the list", Comparatives::LATER.than(is_more)),
        };
        format!("{} {margin} {than} than", is(holds))
    }

    /// Something that is said of a person's value in a category.
    pub fn of_value(self, category: CategoryId, said: &str, holds: bool) -> VerbPhrase {
        VerbPhrase::of_theirs(&self.value_noun(category), said, holds)
    }

    /// A second value of the same category: "Bob's", "that of the person in house 3".
    fn value_again(self, category: CategoryId, person: &Person) -> String {
        let owner = self.referent(person);
        match owner.ending {
            Ending::Closed => format!("{}'s", owner.text),
            _ => owner.owning(&self.value_noun(category)),
        }
    }

    /// How a person's value stands to a fixed one, if the category has words for it: "is more than 20 years old".
    pub fn against_fixed(self, category: CategoryId, comparison: Comparison, fixed: &Quantity) -> Option<VerbPhrase> {
        let english = self.english;
        let usage = english.usage(category);
        let (shown, value) = match fixed {
            Quantity::Constant(value) => (english.amount(Denomination::Value(category), *value), Some(*value)),
            Quantity::Label(item) if item.category == category => {
                (english.puzzle.label(*item).to_owned(), Some(english.puzzle.value(*item)))
            }
            Quantity::Literal(literal) => (literal.text.clone(), None),
            _ => return None,
        };
        if !comparison.is_ordering() {
            let index = english.place_of_value(category, value?)?;
            return Some(english.having(category.into(), &[index], comparison == Comparison::Equal));
        }
        if let Some(bound) = &usage.bound {
            let less = if usage.style == UsageStyle::Count { "fewer" } else { "less" };
            let amount = value.map_or(shown, |value| english.difference(category, value));
            let amount = format!("{} {amount}", qualifier(comparison, less));
            return Some(VerbPhrase::of_phrase(bound, true, |bound| fill(bound, &[&amount])));
        }
        let is_more = matches!(comparison, Comparison::Greater | Comparison::AtMost);
        let holds = matches!(comparison, Comparison::Greater | Comparison::Less);
        // "Left later than 8pm" is clear, and "finished ahead of 3" is not.
        let has_unit = usage.form.as_ref().is_some_and(|form| !form.is_bare() && !form.is_numbering);
        let is_clear = (has_unit || english.puzzle.category(category).is_timed())
            && self.simple_comparison(category, is_more)?.ends_with(" than");
        if is_clear { self.exceeding(category, is_more, holds, &shown) } else { None }
    }

    /// "is the oldest", if `extreme` is the least or greatest of everyone's values, and no two people can tie.
    pub fn being_extreme(self, category: CategoryId, extreme: &Quantity, holds: bool) -> Option<VerbPhrase> {
        let Quantity::Over(fold @ (Fold::Min | Fold::Max), _, body) = extreme else { return None };
        let items = self.english.puzzle.category(category);
        let can_tie = items.times.iter().any(|times| times.most > 1) || !items.values.is_sorted_by(|a, b| a < b);
        if can_tie || value_of(body) != Some((category, &self.variable())) {
            return None;
        }
        let usage = self.english.usage(category);
        let is_most = *fold == Fold::Max;
        let phrase = match &usage.extremes {
            Some(phrases) => phrases[usize::from(is_most)].clone(),
            None => {
                let words = usage.comparatives?;
                format!("has the {} {}", if is_most { words.most } else { words.least }, self.value_noun(category))
            }
        };
        Some(VerbPhrase::new(if holds { phrase } else { negate(&phrase)? }, None, holds))
    }

    /// The predicate for someone whose item in a category has the same label as another's item.
    pub fn matching(
        self,
        category: CategoryId,
        (other_category, other): (CategoryId, &Person),
        holds: bool,
    ) -> VerbPhrase {
        if category != other_category {
            return self.of_value(
                category,
                &format!("{} the same as {}", is(holds), self.value(other_category, other)),
                holds,
            );
        }
        let noun = self.value_noun(category);
        let verb = match (preposition_of_sameness(&noun), holds) {
            (Some(preposition), _) => format!("{}{preposition}", is(holds)),
            (None, true) => "has".into(),
            (None, false) => "does not have".into(),
        };
        let other = self.referent(other);
        VerbPhrase::of_phrase(&verb, holds, |verb| format!("{verb} the same {noun} as {}", other.text))
            .ending(other.ending)
    }

    /// The words that go between two quantities to compare them.
    pub fn comparison_verb(self, a: &Quantity, comparison: Comparison, b: &Quantity) -> String {
        let english = self.english;
        let is_moment = |side: &Quantity| matches!(side, Quantity::Time(category, ..) if english.puzzle.category(*category).timeline.is_some());
        let words = match english.denomination(a) {
            _ if is_moment(a) || is_moment(b) => Some(Comparatives::LATER),
            // Where arithmetic is done with the items, they are numbers whatever their labels.
            Denomination::Value(category) if !b.is_compound() => english.usage(category).comparatives,
            _ => Some(Comparatives::GREATER),
        };
        verb_of(words, comparison)
    }
}

/// What follows "is" in "is on the same team", with its space. `None` if people "have" the same.
pub fn preposition_of_sameness(noun: &str) -> Option<&'static str> {
    match noun {
        "kind" | "type" => Some(" of"),
        "age" | "height" => Some(""),
        "family" | "room" | "class" | "group" | "club" => Some(" in"),
        "team" | "floor" => Some(" on"),
        _ => None,
    }
}

/// With no `words`, the items are compared by their order in the list.
fn verb_of(words: Option<Comparatives>, comparison: Comparison) -> String {
    let (no, is_more) = match comparison {
        Comparison::Equal => return "is".into(),
        Comparison::NotEqual => return "is not".into(),
        Comparison::Less => ("", false),
        Comparison::Greater => ("", true),
        Comparison::AtMost => ("no ", true),
        Comparison::AtLeast => ("no ", false),
    };
    match words {
        None => format!("comes {no}{} in the list than", Comparatives::LATER.than(is_more)),
        Some(Comparatives::GREATER | Comparatives::NUMBERED) if !no.is_empty() => {
            format!("is {}", qualifier(comparison, "less"))
        }
        Some(words) => format!("is {no}{} than", words.than(is_more)),
    }
}

/// The words that go before a number to compare with it: "at most". `less` is "less" or "fewer".
pub fn qualifier(comparison: Comparison, less: &str) -> String {
    match comparison {
        Comparison::Equal => "exactly".into(),
        Comparison::NotEqual => "other than".into(),
        Comparison::AtMost => "at most".into(),
        Comparison::AtLeast => "at least".into(),
        Comparison::Less => format!("{less} than"),
        Comparison::Greater => "more than".into(),
    }
}
