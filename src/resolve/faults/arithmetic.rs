//! Something that is compared or reckoned with, and is not a number that allows it.

use super::remark::InClue;
use super::snippet::Snippet;
use crate::base::calendar::Moment;
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::text::{code, list};
use crate::file::quoted_key;
use crate::model::{Category, Comparison};

/// Where a variant has `functions`, those turn a person into a number.
pub enum ArithmeticFault<'a> {
    SetAsNumber {
        set: Snippet<'a>,
    },
    /// `place` is the part of the statement to point at.
    StatementAsNumber {
        statement: Snippet<'a>,
        place: Snippet<'a>,
    },
    PersonAsNumber {
        person: Snippet<'a>,
        functions: Vec<String>,
    },
    /// `Ann < Bob`. `can_be_placed` if it may be about where two people are.
    PeopleCompared {
        sides: [ComparedSide<'a>; 2],
        comparison: Comparison,
        functions: Vec<String>,
        can_be_placed: bool,
    },
    BadDivisor {
        divisor: Snippet<'a>,
    },
    /// The least or greatest of a category that is not numeric is asked for.
    AnswerIsAPlace {
        node: Snippet<'a>,
        category: &'a Category,
    },
    UnclearDistances {
        node: Snippet<'a>,
        category: &'a Category,
    },
    UnclearRanking {
        node: Snippet<'a>,
        category: &'a Category,
    },
    DifferentLists {
        node: Snippet<'a>,
        first: &'a Category,
        second: &'a Category,
    },
    NoCommonLabel {
        node: Snippet<'a>,
        first: &'a Category,
        second: &'a Category,
    },
    /// `pet(Ann) < 3`. `item` is one of the category's items, as a clue writes it.
    LabelAgainstNumber {
        value: Snippet<'a>,
        comparison: Comparison,
        number: Snippet<'a>,
        category: &'a Category,
        item: String,
    },
}

/// One side of a comparison between people.
#[derive(Clone, Copy)]
pub enum ComparedSide<'a> {
    Name(Snippet<'a>),
    Number(Snippet<'a>),
}

impl InClue for ArithmeticFault<'_> {}

impl From<ArithmeticFault<'_>> for Problem {
    fn from(fault: ArithmeticFault) -> Self {
        match fault {
            ArithmeticFault::SetAsNumber { set } => set
                .problem(Code::NotANumber, "a set is not a number")
                .help("write `count({…})` for its size, or `… in {…}`")
                .with_fixes([set.offer(format!("count({})", set.text()))]),
            ArithmeticFault::StatementAsNumber { statement, place } => place
                .problem(Code::NotANumber, "a statement is not a number")
                .help("write `count(P)`, which is 1 if P holds and 0 if not")
                .with_fixes([statement.offer(format!("count({})", statement.text()))]),
            ArithmeticFault::PersonAsNumber { person, functions } => {
                let ways: Vec<String> =
                    functions.iter().map(|function| code(format!("{function}({person})"))).collect();
                person
                    .problem(
                        Code::PersonAsNumber,
                        format!("{} is a person, and people are not numbers", person.quoted()),
                    )
                    .help(format!("write {}", list(&ways, "or")))
                    .with_fixes(functions.iter().map(|function| person.offer(format!("{function}({})", person.text()))))
            }
            ArithmeticFault::PeopleCompared { sides, comparison, functions, can_be_placed } => {
                let rewordings = |quote| reworded(sides, comparison, &functions, can_be_placed, quote);
                let ways: Vec<String> = rewordings(|side| side.to_string()).iter().map(code).collect();
                let whole = sides[0].snippet().through(sides[1].snippet());
                whole
                    .problem(Code::PersonAsNumber, "people are not numbers")
                    .help(format!("say what is compared: {}", list(&ways, "or")))
                    .with_fixes(rewordings(|side| side.text().to_owned()).into_iter().map(|way| whole.offer(way)))
            }
            ArithmeticFault::BadDivisor { divisor } => divisor
                .problem(Code::Divisor, "`/` and `mod` need a non-zero constant on their right")
                .help("to divide by a value, multiply the other side instead: `m = 2 * n`"),
            ArithmeticFault::AnswerIsAPlace { node, category } => {
                let name = code(&category.name);
                let message = format!("{name} is not numeric, so the answer would be only a place in its list");
                node.problem(Code::NeedsValues, message).help(ask_for_values(category))
            }
            ArithmeticFault::UnclearDistances { node, category } => {
                let message = format!("it is not clear how far apart the items of {} are", code(&category.name));
                node.problem(Code::NeedsValues, message).help(ask_for_values(category))
            }
            ArithmeticFault::UnclearRanking { node, category } => {
                let message = format!("it is not clear how the items of {} are ordered", code(&category.name));
                node.problem(Code::NeedsValues, message).help(ask_for_values(category))
            }
            ArithmeticFault::DifferentLists { node, first, second } => {
                let message = format!("{} are different lists, with no numbers to compare", both(first, second));
                node.problem(Code::NeedsValues, message).help(ask_for_values(first))
            }
            ArithmeticFault::NoCommonLabel { node, first, second } => {
                let message = format!("{} have no label in common, so they are never equal", both(first, second));
                node.problem(Code::NoCommonLabel, message)
                    .help("to say that two items belong to one person, write `Dog = Red`")
            }
            ArithmeticFault::LabelAgainstNumber { value, comparison, number, category, item } => {
                let example = code(format!("{value} {} {item}", comparison.symbol()));
                let name = code(&category.name);
                number
                    .problem(
                        Code::NeedsValues,
                        format!("{name} is not numeric, so it cannot be compared with a number"),
                    )
                    .help(format!("name an item, as in {example}; or {}", ask_for_values(category)))
            }
        }
    }
}

impl<'a> ComparedSide<'a> {
    fn snippet(self) -> Snippet<'a> {
        match self {
            ComparedSide::Name(snippet) | ComparedSide::Number(snippet) => snippet,
        }
    }
}

/// The comparison with each function applied to its names, and then as a relation of position. `quote` gives the text
/// of a side.
fn reworded(
    sides: [ComparedSide; 2],
    comparison: Comparison,
    functions: &[String],
    can_be_placed: bool,
    quote: fn(Snippet) -> String,
) -> Vec<String> {
    let mut ways = Vec::new();
    for function in functions {
        let [left, right] = sides.map(|side| match side {
            ComparedSide::Name(name) => format!("{function}({})", quote(name)),
            ComparedSide::Number(number) => quote(number),
        });
        ways.push(format!("{left} {} {right}", comparison.symbol()));
    }
    if can_be_placed {
        let [left, right] = sides.map(|side| quote(side.snippet()));
        let word = if matches!(comparison, Comparison::Less | Comparison::AtMost) { "before" } else { "after" };
        ways.push(format!("{left} {word} {right}"));
    }
    ways
}

fn both(first: &Category, second: &Category) -> String {
    format!("{} and {}", code(&first.name), code(&second.name))
}

pub(super) fn ask_for_values(category: &Category) -> String {
    let key = quoted_key(&category.name);
    let with_values = format!("give each item a number with `values`: `{key} = {{ items = […], values = […] }}`");
    let are_times = category.labels.iter().all(|label| Moment::read(label).is_some());
    if are_times && category.timeline.is_none() {
        format!("list the items from the earliest to the latest; or {with_values}")
    } else {
        with_values
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn a_set_or_a_statement_may_be_counted() {
        assert_possible(&in_row("{Ann, Dog} + 1 > 2"), &["count({Ann, Dog}) + 1 > 2"]);
        assert_possible(&in_row("odd(weight(Cy)) + 1 > 1"), &["count(odd(weight(Cy))) + 1 > 1"]);
    }

    #[test]
    fn a_unit_may_be_dropped() {
        assert_possible(&in_row("weight(Ann) = weight(Cy) + 10 kg"), &["weight(Ann) = weight(Cy) + 10"]);
    }

    #[test]
    fn each_number_that_a_person_has_is_offered() {
        assert_possible(&in_row("Ann + 1 = 3"), &["weight(Ann) + 1 = 3", "position(Ann) + 1 = 3"]);
        let ways = ["weight(Ann) < weight(Cy)", "position(Ann) < position(Cy)", "Ann before Cy"];
        assert_possible(&in_row("Ann < Cy"), &ways);
    }

    #[test]
    fn a_long_name_is_cut_short_in_the_help_but_not_in_the_fix() {
        let name = "Long".repeat(20);
        let file = with_clue("", &format!("{name} > 2"), &format!("[categories]\nname = ['{name}', 'Cy']"));
        assert!(problems(&file)[0].help.as_ref().unwrap().contains('…'));
        assert_possible(&file, &[&format!("position({name}) > 2")]);
    }
}
