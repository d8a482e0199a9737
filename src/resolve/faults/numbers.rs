//! A bare number that stands for nothing, or could be read in two ways.

use super::mention::Mention;
use super::names::{ambiguous, entity_fixes};
use super::remark::{FaultOrigin, InClue};
use super::snippet::Snippet;
use crate::base::code::Code;
use crate::base::number::{self, Number};
use crate::base::problem::{Fix, Problem};
use crate::base::spelling::{choices, longer_or_shorter};
use crate::base::text::code;
use crate::model::{Category, ItemId};
use crate::resolve::lexicon::Lexicon;

/// `text` is the number without any brackets round it.
pub enum NumberFault<'a> {
    NotPlain {
        node: Snippet<'a>,
    },
    /// `{1,200}`
    CommaInBrackets {
        node: Snippet<'a>,
        text: &'a str,
    },
    /// The number is the label of an item that has another value.
    LabelOrValue {
        node: Snippet<'a>,
        text: &'a str,
        item: ItemId,
        lexicon: Lexicon<'a>,
    },
    ItemOrPosition {
        node: Snippet<'a>,
        text: &'a str,
        items: Vec<ItemId>,
        lexicon: Lexicon<'a>,
    },
    /// The number stands where a person belongs, and is no one.
    NoOne {
        node: Snippet<'a>,
        text: &'a str,
        likely: LikelyMeaning,
        lexicon: Lexicon<'a>,
    },
    TwoNumbers {
        comparison: Snippet<'a>,
    },
    /// A warning: a category is tested for a value that none of its items has.
    NoSuchValue {
        node: Snippet<'a>,
        value: Number,
        category: &'a Category,
    },
}

/// What a number that is no one was probably meant to be.
pub enum LikelyMeaning {
    NumberOfGuesses,
    PositionOutOfRange,
    /// A position, in a puzzle in which nothing else speaks of position.
    FirstPosition,
    Item,
}

impl InClue for NumberFault<'_> {
    fn cause(&self) -> FaultOrigin {
        if let NumberFault::NoOne { .. } = self { FaultOrigin::UnknownName } else { FaultOrigin::Own }
    }
}

impl From<NumberFault<'_>> for Problem {
    fn from(fault: NumberFault) -> Self {
        match fault {
            NumberFault::NotPlain { node } => {
                node.problem(Code::NotANumber, "a plain number belongs here").help("write a number, such as `2`")
            }
            NumberFault::CommaInBrackets { node, text } => {
                let [two, one] = [", ", ""].map(|comma| text.replace(',', comma));
                node.problem(
                    Code::AmbiguousNumber,
                    format!("inside brackets, {} could be one number or two", code(text)),
                )
                .help(format!("for two numbers add a space, `{two}`; for one drop the comma, `{one}`"))
                .with_fixes([", ", ""].map(|comma| node.offer(node.text().replace(',', comma))))
            }
            NumberFault::LabelOrValue { node, text, item, lexicon } => {
                let value = number::show(lexicon.puzzle.value(item));
                let item = lexicon.qualified(item);
                let message = format!("{} is the label of an item whose value is {value}", code(text));
                node.problem(Code::AmbiguousNumber, message)
                    .help(format!("for that item write {}, or its value, {value}", code(&item)))
                    .with_fixes([node.offer(item), node.offer(value)])
            }
            NumberFault::ItemOrPosition { node, text, items, lexicon } => {
                let items: Vec<String> = items.into_iter().map(|item| lexicon.qualified(item)).collect();
                let mut ways: Vec<String> = items.iter().map(|item| format!("{} for the item", code(item))).collect();
                ways.push(format!("`at {text}` for the position"));
                ambiguous(text, node.span(), &ways)
                    .with_fixes(items.into_iter().map(|item| node.offer(item)))
                    .with_fixes(offer_at(node, text))
            }
            NumberFault::NoOne { node, text, likely, lexicon } => no_one(node, text, likely, lexicon),
            NumberFault::TwoNumbers { comparison } => comparison
                .problem(Code::TwoNumbers, "this compares two plain numbers")
                .help("for items, name their categories, as in `age.25 = size.3`; for a position, write `age.25 at 3`"),
            NumberFault::NoSuchValue { node, value, category } => node
                .problem(Code::NoSuchNumber, format!("no item of {} is {}", code(&category.name), number::show(value)))
                .help(choices("its items", category.labels.iter().map(String::as_str))),
        }
    }
}

fn no_one(node: Snippet, text: &str, likely: LikelyMeaning, lexicon: Lexicon) -> Problem {
    let problem = node.problem(Code::UnknownNumber, format!("no item is {text}"));
    let is_in_a_label = longer_or_shorter(text, lexicon.names.all()).is_some();
    let likely = match likely {
        LikelyMeaning::PositionOutOfRange if is_in_a_label => LikelyMeaning::Item,
        likely => likely,
    };
    match likely {
        LikelyMeaning::NumberOfGuesses => {
            problem.help("name a guesser; a number of guesses goes in a clue of its own, such as `2 off_by 3`")
        }
        LikelyMeaning::PositionOutOfRange => {
            problem.help(format!("positions run from 1 to {}", lexicon.puzzle.people()))
        }
        LikelyMeaning::FirstPosition => {
            problem.help(format!("for a position, write `at {text}`")).with_fixes(offer_at(node, text))
        }
        LikelyMeaning::Item => {
            // One number is never certainly a slip for another.
            let mention = Mention::starting(node, text).doubted_if(true);
            match mention.correction(lexicon.names.all()) {
                Some(correction) => problem
                    .help(format!("did you mean {}?", code(correction.meant)))
                    .with_fixes(entity_fixes(correction, &mention, lexicon)),
                None => problem.help("a bare number stands for the person whose item has that value"),
            }
        }
    }
}

/// `= 3` as `at 3`. A number that stands anywhere else has no such rewording.
fn offer_at(node: Snippet, text: &str) -> Option<Fix> {
    let from_sign = node.with_equals_sign()?;
    let at = if from_sign.is_negated { "not at" } else { "at" };
    Some(from_sign.snippet.offer(format!("{at} {text}")))
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn both_readings_of_a_comma_are_offered() {
        assert_possible(&in_row("weight(Ann) in {20,300}"), &["weight(Ann) in {20, 300}", "weight(Ann) in {20300}"]);
    }

    #[test]
    fn both_readings_of_a_label_with_another_value_are_offered() {
        let tables = format!("{CATEGORIES}size = {{ items = ['6', '7', '8', '9'], values = [16, 17, 18, 19] }}");
        assert_possible(&with_clue("", "Ann = 7", &tables), &["Ann = size.7", "Ann = 17"]);
    }

    #[test]
    fn a_number_may_be_an_item_or_a_position() {
        let file = |clue: &str| with_clue("layout = 'row'", clue, &format!("{CATEGORIES}age = [3, 5, 7, 9]"));
        assert_possible(&file("Ann!=3"), &["Ann!=age.3", "Ann not at 3"]);
        assert_possible(&file("Ann next_to 3"), &["Ann next_to age.3"]);
        assert_possible(&with_clue("", "Ann is 3", CATEGORIES), &["Ann at 3"]);
    }

    #[test]
    fn a_near_number_is_only_offered() {
        assert_possible(&with_clue("", "Ann = 21", CATEGORIES), &["Ann = weight.20"]);
    }
}
