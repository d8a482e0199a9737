//! Numbers and comparisons as English.

use super::grammar::{fill, number_word};
use super::statements::Speaker;
use crate::base::number::{self, Number, as_count};
use crate::base::text::list;
use crate::model::CategoryId;
use crate::model::{Comparison, Fold, Layout, Person, Quantity};
use num_traits::{Signed, Zero};

/// A value of a category, and what is added to it.
fn offset_value(quantity: &Quantity) -> Option<(CategoryId, &Person, Number)> {
    match quantity {
        Quantity::Value(category, person) => Some((*category, person, Number::ZERO)),
        Quantity::Of(Fold::Sum, parts) => match &parts[..] {
            [Quantity::Value(category, person), Quantity::Constant(more)] => Some((*category, person, *more)),
            [Quantity::Value(category, person), Quantity::Negative(less)] => match **less {
                Quantity::Constant(less) => Some((*category, person, -less)),
                _ => None,
            },
            _ => None,
        },
        _ => None,
    }
}

impl Speaker<'_> {
    /// "Ann's age", "the age of the dog owner".
    fn of(&self, noun: &str, person: &Person) -> String {
        let who = self.person(person);
        if who.contains(' ') { format!("the {noun} of {who}") } else { format!("{who}'s {noun}") }
    }

    pub fn value(&self, category: CategoryId, person: &Person) -> String {
        self.of(&self.english.category_noun(category), person)
    }

    /// "Ann is 3 years older than Bob", if the category has such words.
    pub fn worded_difference(
        &self,
        category: CategoryId,
        a: &Person,
        is_more: bool,
        amount: Option<Number>,
        b: &Person,
    ) -> Option<String> {
        let phrase = self.english.phrase(category, |phrases| if is_more { &phrases.more } else { &phrases.less })?;
        let amount = amount.map_or(String::new(), |amount| {
            self.english.amount(category, amount).unwrap_or_else(|| number::show(amount))
        });
        Some(format!(
            "{} {} {}",
            self.person(a),
            fill(phrase, &[&amount], "or").replace("  ", " ").trim(),
            self.person(b)
        ))
    }

    /// The comparisons that English has a plainer way to say.
    fn idiom(&mut self, a: &Quantity, comparison: Comparison, b: &Quantity) -> Option<String> {
        let english = self.english;
        match (a, comparison, b) {
            (Quantity::Distance(a, b), Comparison::Equal, Quantity::Constant(steps)) => {
                let steps = as_count(*steps).filter(|&steps| steps > 1)?;
                let [one, many] = if english.is_sequence() {
                    ["place".into(), "places".into()]
                } else {
                    [english.position_noun(), english.positions_noun()]
                };
                let (first, second) = (self.landmark(a, true), self.landmark(b, true));
                match english.puzzle.layout() {
                    Layout::Row if steps == 2 => {
                        Some(format!("there is exactly one {one} between {first} and {second}"))
                    }
                    Layout::Row => Some(format!(
                        "there are exactly {} {many} between {first} and {second}",
                        number_word(steps - 1)
                    )),
                    Layout::Circle => Some(format!(
                        "{} exactly {} {many} away from {second}, the short way round",
                        self.stands(a, true),
                        number_word(steps)
                    )),
                    _ => Some(format!(
                        "{} exactly {} steps from {second}, counting along rows and columns",
                        self.stands(a, true),
                        number_word(steps)
                    )),
                }
            }
            (Quantity::Row(first), Comparison::Equal | Comparison::NotEqual, Quantity::Row(second))
            | (Quantity::Column(first), Comparison::Equal | Comparison::NotEqual, Quantity::Column(second)) => {
                let line = if let Quantity::Row(_) = a { "row" } else { "column" };
                Some(format!(
                    "{} in the same {line} as {}",
                    self.stands(first, comparison == Comparison::Equal),
                    self.landmark(second, true)
                ))
            }
            (Quantity::Value(category, first), ..) => {
                let (_, second, offset) = offset_value(b).filter(|(other, ..)| other == category)?;
                let (is_more, amount) = match comparison {
                    Comparison::Equal if !offset.is_zero() => (offset.is_positive(), Some(offset.abs())),
                    Comparison::Less | Comparison::Greater if offset.is_zero() => {
                        (comparison == Comparison::Greater, None)
                    }
                    _ => return None,
                };
                let plain = || {
                    let words = match (english.puzzle.categories()[*category].is_numeric(), amount.map(number::show)) {
                        (true, Some(amount)) => format!("is {amount} {} than", if is_more { "more" } else { "less" }),
                        (true, None) => format!("is {} than", if is_more { "greater" } else { "less" }),
                        (false, amount) => {
                            let steps = amount.map_or(String::new(), |amount| {
                                format!("{amount} step{} ", if amount == "1" { "" } else { "s" })
                            });
                            format!("comes {steps}{} in the list than", if is_more { "later" } else { "earlier" })
                        }
                    };
                    format!("{} {words} {}", self.value(*category, first), self.value(*category, second))
                };
                Some(self.worded_difference(*category, first, is_more, amount, second).unwrap_or_else(plain))
            }
            _ => None,
        }
    }

    pub fn compare(&mut self, a: &Quantity, comparison: Comparison, b: &Quantity) -> String {
        if let Some(idiom) = self.idiom(a, comparison, b) {
            return idiom;
        }
        let by_list = |quantity: &Quantity| match quantity {
            Quantity::Value(category, _) => !self.english.puzzle.categories()[*category].is_numeric(),
            _ => false,
        };
        let words = match (comparison, by_list(a) && !b.is_compound()) {
            (Comparison::Equal, _) => "is",
            (Comparison::NotEqual, _) => "is not",
            (Comparison::Less, false) => "is less than",
            (Comparison::AtMost, false) => "is at most",
            (Comparison::Greater, false) => "is greater than",
            (Comparison::AtLeast, false) => "is at least",
            (Comparison::Less, true) => "comes earlier in the list than",
            (Comparison::AtMost, true) => "comes no later in the list than",
            (Comparison::Greater, true) => "comes later in the list than",
            (Comparison::AtLeast, true) => "comes no earlier in the list than",
        };
        if let (
            Quantity::CountTrue(parts),
            Quantity::Constant(count),
            Comparison::Equal | Comparison::AtMost | Comparison::AtLeast,
        ) = (a, b, comparison)
        {
            let how = words.strip_prefix("is ").unwrap_or("exactly");
            let parts: Vec<String> = parts.iter().map(|part| self.part(part)).collect();
            return format!(
                "{how} {} of these {} true: [{}]",
                number::show(*count),
                if *count == Number::ONE { "is" } else { "are" },
                parts.join("; ")
            );
        }
        format!("{} {words} {}", self.quantity(a), self.quantity(b))
    }

    fn factor(&mut self, quantity: &Quantity) -> String {
        let text = self.quantity(quantity);
        if quantity.is_compound() || matches!(quantity, Quantity::Abs(_) | Quantity::Of(..)) {
            format!("({text})")
        } else {
            text
        }
    }

    pub fn quantity(&mut self, quantity: &Quantity) -> String {
        let english = self.english;
        let noun = |fold: &Fold| ["total", "least", "greatest"][*fold as usize];
        match quantity {
            Quantity::Constant(value) => number::show(*value),
            Quantity::Label(item) => english.puzzle.label(*item).to_owned(),
            Quantity::Value(category, a) => self.value(*category, a),
            Quantity::Position(a) if english.puzzle.order().is_some() => self.of("position", a),
            Quantity::Position(a) => self.of(&format!("{} number", english.position_noun()), a),
            Quantity::Row(a) => self.of("row", a),
            Quantity::Column(a) => self.of("column", a),
            Quantity::Distance(a, b) => {
                format!("the number of steps from {} to {}", self.landmark(a, true), self.landmark(b, true))
            }
            Quantity::CountTrue(parts) => format!(
                "the number of true statements among [{}]",
                parts.iter().map(|part| self.part(part)).collect::<Vec<_>>().join("; ")
            ),
            Quantity::CountIn(set) => format!("the number of {} {}", english.people_noun(), self.counted(set)),
            Quantity::CountWho(binder, body) => {
                let (who, body) = self.bound(binder, |this| this.statement(body, true));
                format!("the number of choices of a {who} for which ({body})")
            }
            Quantity::Over(fold, binder, body) => {
                let (who, body) = self.bound(binder, |this| this.factor(body));
                format!("the {} of {body} over every {who}", noun(fold))
            }
            Quantity::Of(Fold::Sum, parts) => {
                let signed = parts.iter().enumerate().map(|(index, part)| match part {
                    _ if index == 0 => self.factor(part),
                    Quantity::Negative(inner) => format!(" minus {}", self.factor(inner)),
                    _ => format!(" plus {}", self.factor(part)),
                });
                signed.collect()
            }
            Quantity::Of(fold, parts) => format!(
                "the {} of {}",
                noun(fold),
                list(&parts.iter().map(|part| self.factor(part)).collect::<Vec<_>>(), "and")
            ),
            Quantity::Negative(a) => format!("minus {}", self.factor(a)),
            Quantity::Product(parts) => parts.iter().map(|part| self.factor(part)).collect::<Vec<_>>().join(" times "),
            Quantity::Quotient(a, divisor) => format!("{} divided by {}", self.factor(a), number::show(*divisor)),
            Quantity::Modulo(a, divisor) => {
                format!("the remainder when {} is divided by {}", self.factor(a), number::show(*divisor))
            }
            Quantity::Abs(a) => match &**a {
                Quantity::Of(Fold::Sum, parts) if let [first, Quantity::Negative(second)] = &parts[..] => {
                    format!("the difference between {} and {}", self.factor(first), self.factor(second))
                }
                _ => format!("the absolute value of {}", self.factor(a)),
            },
            Quantity::Answer => "the answer".into(),
            Quantity::Guess(a) => self.of("guess", a),
        }
    }

    /// "who are knaves", as nearly as the singular phrases allow.
    fn counted(&self, set: &crate::model::Set) -> String {
        let one = self.is_in(set, true);
        match one.split_once(' ') {
            Some(("has", rest)) => format!("with {rest}"),
            Some(("is", rest)) if let Some(group) = rest.strip_prefix("one of the ") => format!("among the {group}"),
            Some(("is", rest))
                if let (Some(noun), 1) = (rest.strip_prefix("a ").or(rest.strip_prefix("an ")), set.members.len()) =>
            {
                format!("who are {}", super::grammar::plural(noun))
            }
            _ => format!("each of whom {one}"),
        }
    }
}
