//! Words of position that name no place or distance, or more than one.

use super::layout::{ROW, offer_layout};
use super::names::ambiguous;
use super::remark::InClue;
use super::snippet::{Snippet, WrittenRelation};
use crate::base::code::Code;
use crate::base::problem::{Certainty, Fix, Problem};
use crate::base::text::code;

/// An `item` is spelt as a clue writes it.
pub enum PositionFault<'a> {
    /// `at {1, 2}`. `is_same_as_in` if `in` would read each member as `at` does.
    AtSet {
        relation: WrittenRelation<'a>,
        set: Snippet<'a>,
        members: Vec<Snippet<'a>>,
        is_same_as_in: bool,
    },
    /// `at first`, where an item is called that. `position` is the one that the word names, from 0.
    PlaceWordOrItem {
        place: Snippet<'a>,
        word: &'a str,
        item: String,
        position: Option<usize>,
    },
    NoMiddle {
        relation: WrittenRelation<'a>,
        place: Snippet<'a>,
        people: usize,
    },
    NoSuchOrdinal {
        place: Snippet<'a>,
        word: &'a str,
        people: usize,
    },
    /// `at 3`, where the items of the order have other numbers.
    OrderNumberedOtherwise {
        at: AtNumber<'a>,
        order: &'a str,
        people: usize,
    },
    NoSuchNumber {
        at: AtNumber<'a>,
        people: usize,
        item: Option<String>,
    },
    /// A warning: `at 3` makes the puzzle a row, though `category` has an item with that number.
    PositionOrItem {
        at: AtNumber<'a>,
        category: &'a str,
        item: String,
    },
    SomewhereMisplaced {
        words: Snippet<'a>,
    },
    OppositeInOddCircle {
        relation: WrittenRelation<'a>,
        other: Snippet<'a>,
        people: usize,
    },
    /// `direct` is the relation that does take `by`, if there is one like it.
    TakesNoBy {
        words: Snippet<'a>,
        by: Snippet<'a>,
        direct: Option<&'static str>,
    },
    NoSuchDistance {
        by: Snippet<'a>,
        people: usize,
    },
    BetweenNumbers {
        relation: WrittenRelation<'a>,
        ends: [Snippet<'a>; 2],
    },
}

/// `Ann at 3`
#[derive(Clone, Copy)]
pub struct AtNumber<'a> {
    pub relation: WrittenRelation<'a>,
    pub place: Snippet<'a>,
    /// The number, without any brackets round it.
    pub text: &'a str,
}

impl AtNumber<'_> {
    fn help_for_item(self, item: &str) -> String {
        format!("for the item, write {}", code(format!("{} = {item}", self.relation.subject)))
    }

    fn offer_item(self, item: &str) -> Fix {
        let relation = self.relation;
        relation.whole.offer(format!("{} {} {item}", relation.subject.text(), relation.equals()))
    }
}

impl InClue for PositionFault<'_> {
    fn file_fixes(&self) -> Vec<Fix> {
        match self {
            PositionFault::PositionOrItem { .. } => vec![offer_layout(None, ROW)],
            _ => Vec::new(),
        }
    }
}

impl From<PositionFault<'_>> for Problem {
    fn from(fault: PositionFault) -> Self {
        match fault {
            PositionFault::AtSet { relation, set, members, is_same_as_in } => {
                let fix = if is_same_as_in {
                    Some(relation.as_membership(set.text(), Certainty::Certain))
                } else {
                    at_each(relation, &members)
                };
                set.problem(Code::NotAPerson, "`at` takes one place")
                    .help(format!("write `{} in {set}`", relation.subject))
                    .with_fixes(fix)
            }
            PositionFault::PlaceWordOrItem { place, word, item, position } => {
                let ways = [format!("{} for the item", code(format!("at {item}"))), "the position's number".into()];
                ambiguous(word, place.span(), &ways)
                    .with_fixes([place.offer(item)])
                    .with_fixes(position.map(|position| place.offer((position + 1).to_string())))
            }
            PositionFault::NoMiddle { relation, place, people } => {
                let middle_two = format!("{{{}, {}}}", people / 2, people / 2 + 1);
                place
                    .problem(Code::NoMiddle, format!("a row of {people} has no middle"))
                    .help(format!("for either of the middle two, write `in {middle_two}`"))
                    .with_fixes([relation.as_membership(&middle_two, Certainty::Possible)])
            }
            PositionFault::NoSuchOrdinal { place, word, people } => place
                .problem(Code::NoSuchPosition, format!("there is no {word} position"))
                .help(format!("positions are 1 to {people}")),
            PositionFault::OrderNumberedOtherwise { at, order, people } => order_numbered_otherwise(at, order, people),
            PositionFault::NoSuchNumber { at, people, item } => {
                let problem = at.place.problem(Code::NoSuchPosition, format!("there is no position {}", at.text));
                match item {
                    Some(item) => problem
                        .help(format!("positions are 1 to {people}; {}", at.help_for_item(&item)))
                        .with_fixes([at.offer_item(&item)]),
                    None => problem.help(format!("positions are 1 to {people}")),
                }
            }
            PositionFault::PositionOrItem { at, category, item } => {
                let text = at.text;
                let message = format!(
                    "`at {text}` is read as position {text} in a row, though {} has that number too",
                    code(category)
                );
                at.place
                    .problem(Code::PositionOrItem, message)
                    .help(format!("{}; if you do mean the position, add `layout = \"row\"`", at.help_for_item(&item)))
                    .with_fixes([at.offer_item(&item)])
            }
            PositionFault::SomewhereMisplaced { words } => words
                .problem(Code::Syntax, format!("{} has no meaning", code(words.text())))
                .help("`somewhere` goes with `left_of`, `right_of`, `above`, `below` and `between`"),
            PositionFault::OppositeInOddCircle { relation, other, people } => {
                let distance = format!("distance({}, {})", relation.subject.text(), other.text());
                relation
                    .words
                    .problem(
                        Code::NoOpposite,
                        format!("`opposite` needs an even number of people, and there are {people}"),
                    )
                    .help(format!("for the two farthest seats, write `distance(A, B) = {}`", people / 2))
                    .with_fixes([relation.whole.offer(format!("{distance} {} {}", relation.equals(), people / 2))])
            }
            PositionFault::TakesNoBy { words, by, direct } => {
                let help = "write `A left_of B by 2` or `distance(A, B) = 2` for places; for values use arithmetic: \
                            `day(A) = day(B) - 2`";
                by.problem(Code::Syntax, format!("{} does not take `by`", code(words.text())))
                    .help(help)
                    .with_fixes(direct.map(|direct| words.offer(direct)))
            }
            PositionFault::NoSuchDistance { by, people } => by
                .problem(Code::NoSuchDistance, format!("no one is {by} places away"))
                .help(format!("`by` takes 1 to {}", people - 1)),
            PositionFault::BetweenNumbers { relation, ends } => between_numbers(relation, ends),
        }
    }
}

/// `A at {B, C}` as `A at B or A at C`, unless that would be too long to read.
fn at_each(relation: WrittenRelation, places: &[Snippet]) -> Option<Fix> {
    const MOST_PLACES: usize = 8;
    if places.len() > MOST_PLACES {
        return None;
    }
    let at = |place: &Snippet| format!("{} at {}", relation.subject.text(), place.text());
    Some(relation.whole.offer_joined(places.iter().map(at).collect::<Vec<_>>().join(" or ")))
}

fn order_numbered_otherwise(at: AtNumber, order: &str, people: usize) -> Problem {
    let AtNumber { relation, place, text } = at;
    let who = relation.subject;
    let message = format!("the items of {} are not numbered 1 to {people}, so `at {text}` is unclear", code(order));
    let in_line = format!("position({}) {} {text}", who.text(), relation.equals());
    place
        .problem(Code::AmbiguousNumber, message)
        .help(format!("write `{who} = {text}` for the item, or `position({who}) = {text}` for the place in line"))
        .with_fixes([at.offer_item(text), relation.whole.offer(in_line)])
}

fn between_numbers(relation: WrittenRelation, [low, high]: [Snippet; 2]) -> Problem {
    let middle = relation.subject;
    let chain = |sign| format!("{}{} {sign} {} {sign} {}", relation.not(), low.text(), middle.text(), high.text());
    relation
        .words
        .problem(Code::NotAPerson, "`between` is about people in a row, not numbers")
        .help(format!("write `{low} < {middle} < {high}`, or with `<=`"))
        .with_fixes(["<", "<="].map(|sign| relation.whole.offer(chain(sign))))
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    fn with_ages(top: &str, clue: &str) -> String {
        with_clue(top, clue, &format!("{CATEGORIES}age = [2, 3, 7, 9]"))
    }

    #[test]
    fn the_layouts_that_would_do_are_offered() {
        let ways = ["order = \"weight\"", "layout = \"row\""];
        assert_possible(&with_clue("", "Ann before Bob", CATEGORIES), &ways);
        assert_possible(&with_clue("layout = 'none'", "Ann at 1", CATEGORIES), &["layout = \"row\""]);
        assert_possible(&with_clue("", "Ann opposite Bob", CATEGORIES), &["layout = \"circle\""]);
        let layouts = ["layout = \"floors\"", "layout = { rows = 2, columns = 2 }"];
        assert_possible(&in_row("Ann directly above Bob"), &layouts);
    }

    #[test]
    fn at_a_set_is_in_it_only_if_the_members_mean_the_same() {
        assert_certain(&in_row("Ann at {1, 2}"), "Ann in {1, 2}");
        assert_certain(&in_row("Ann is at {Dog, Fox}"), "Ann in {Dog, Fox}");
        // With `in`, these numbers would be ages.
        assert_possible(&with_ages("", "Ann at {2, 3}"), &["Ann at 2 or Ann at 3"]);
        assert_possible(&in_row("not Ann at {first, last}"), &["not (Ann at first or Ann at last)"]);
    }

    #[test]
    fn both_readings_of_a_place_are_offered() {
        let prizes = format!("{CATEGORIES}prize = ['first', 'b', 'c', 'd']");
        assert_possible(&with_clue("layout = 'row'", "Ann at first", &prizes), &["Ann at prize.'first'", "Ann at 1"]);
        assert_possible(&with_ages("order = 'age'", "Ann not at 3"), &["Ann != 3", "position(Ann) != 3"]);
        assert_possible(&with_ages("", "Ann at 3"), &["Ann = age.3", "layout = \"row\""]);
    }

    #[test]
    fn a_place_that_does_not_exist_has_the_nearest_thing_offered() {
        assert_possible(&in_row("Ann not at 30"), &["Ann != weight.30"]);
        assert_possible(&in_row("Ann at middle"), &["Ann in {2, 3}"]);
        let three = with_clue("layout = 'circle'", "A opposite B", "[categories]\nname = ['A', 'B', 'C']");
        assert_possible(&three, &["distance(A, B) = 1"]);
    }

    #[test]
    fn a_relation_that_does_not_exist_is_spelt_out() {
        assert_possible(&in_row("Ann before Bob by 2"), &["Ann left_of Bob by 2"]);
        let ways = ["not 20 < weight(Cy) < 40", "not 20 <= weight(Cy) <= 40"];
        assert_possible(&in_row("weight(Cy) not between 20 and 40"), &ways);
    }
}
