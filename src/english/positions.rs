//! Statements about where people are.

use super::comparisons::Disparity;
use super::grammar::number_word;
use super::people::Speaker;
use super::verbs::{is, somewhere};
use crate::base::number::as_count;
use crate::base::text::list;
use crate::model::{Comparison, Direction, Layout, Member, Person, Quantity, Relation, Set, Spot};

impl Speaker<'_> {
    /// A person, or their place if that is what they are named by: "Ann", "the red house".
    fn landmark(&self, person: &Person) -> String {
        match self.attribute_of(person) {
            Some(attribute) => self.english.landmark(attribute),
            None => self.person(person),
        }
    }

    /// The landmark that a subject is said to be near, or not to be near.
    fn object(&self, person: &Person, holds: bool) -> String {
        match person {
            Person::Someone(set) if let Some(listed) = self.listed(set) => list(&listed, "or"),
            Person::Someone(set) if !holds => self.anyone(set),
            _ => self.landmark(person),
        }
    }

    /// The landmarks of a set that lists definite people.
    fn listed(&self, set: &Set) -> Option<Vec<String>> {
        let landmark = |member: &Member| match member {
            Member::One(person) if set.name.is_none() => Some(self.landmark(person)),
            Member::One(_) | Member::Holders(_) => None,
        };
        set.members.iter().map(landmark).collect()
    }

    /// A subject and its verb of position: "Ann lives", "the red house is not", "no one who is a knave sits".
    fn subject_and_verb(&self, person: &Person, holds: bool) -> String {
        let english = self.english;
        let is_place = self.attribute_of(person).is_some_and(|attribute| english.describes_place(attribute.axis));
        match person {
            Person::Someone(set) if !holds => {
                let no_one = match self.listed(set).as_deref() {
                    Some([first, second]) => format!("neither {first} nor {second}"),
                    Some(listed @ [_, _, ..]) => format!("none of {}", list(listed, "and")),
                    _ => self.no_one(set),
                };
                format!("{no_one} {}", english.position_verb(true))
            }
            _ if is_place => format!("{} {}", self.landmark(person), is(holds)),
            _ => format!("{} {}", self.person(person), english.position_verb(holds)),
        }
    }

    pub fn at(&self, person: &Person, spot: Spot, holds: bool) -> String {
        match spot {
            Spot::Position(position) => self.same(person, &Person::Seat(position), holds),
            Spot::End if self.is_on_floors() => {
                let floor = self.english.position_noun();
                format!(
                    "{} {} the top or bottom {floor}",
                    self.subject_and_verb(person, holds),
                    self.english.preposition()
                )
            }
            Spot::End => {
                let at_end = match (self.english.is_sequence(), holds) {
                    (true, true) => "first or last",
                    (true, false) => "first, nor last",
                    (false, true) => "at one end of the row",
                    (false, false) => "at either end of the row",
                };
                format!("{} {at_end}", self.subject_and_verb(person, holds))
            }
        }
    }

    pub fn between(&self, middle: &Person, a: &Person, b: &Person, holds: bool) -> String {
        let subject_and_verb = self.subject_and_verb(middle, holds);
        let [a, b] = [a, b].map(|end| self.object(end, holds));
        format!("{subject_and_verb} {} between {a} and {b}, in either order", somewhere(holds))
    }

    pub fn flanked(&self, middle: &Person, a: &Person, b: &Person, holds: bool) -> String {
        let subject_and_verb = self.subject_and_verb(middle, holds);
        let [a, b] = [a, b].map(|neighbour| self.landmark(neighbour));
        match self.english.puzzle.layout() {
            Layout::Grid { .. } => format!("{subject_and_verb} next to both {a} and {b}"),
            _ => format!("{subject_and_verb} directly between {a} and {b}, in either order"),
        }
    }

    pub fn placed(&self, a: &Person, relation: Relation, b: &Person, holds: bool) -> String {
        if holds && let Some(worded) = self.placed_in_words_of_order(a, relation, b) {
            return worded;
        }
        format!("{} {}", self.subject_and_verb(a, holds), self.relative_to(relation, b, holds))
    }

    /// The predicate for someone who stands in a relation to another: "lives next to Bob".
    pub fn is_placed(&self, relation: Relation, other: &Person, holds: bool) -> String {
        format!("{} {}", self.english.position_verb(holds), self.relative_to(relation, other, holds))
    }

    fn relative_to(&self, relation: Relation, other: &Person, holds: bool) -> String {
        let in_column = if matches!(relation, Relation::Over | Relation::Under) { ", in the same column" } else { "" };
        format!("{} {}{in_column}", self.relation(relation, holds), self.object(other, holds))
    }

    /// "Ann arrived earlier than Bob", if the order has such a phrase, and its values rise as the positions do.
    fn placed_in_words_of_order(&self, subject: &Person, relation: Relation, other: &Person) -> Option<String> {
        let puzzle = self.english.puzzle;
        let order = puzzle.order()?;
        let is_more = match relation {
            Relation::Before => false,
            Relation::After => true,
            _ => return None,
        };
        if !puzzle.category(order).values.is_sorted() {
            return None;
        }
        self.disparity_in_authors_words(&Disparity { category: order, subject, is_more, amount: None, other })
    }

    /// "directly to the left of", "somewhere after".
    fn relation(&self, relation: Relation, holds: bool) -> String {
        match relation {
            Relation::Offset(direction, 1) => format!("directly {}", self.direction(direction)),
            Relation::Offset(direction, by) => format!("exactly {} {}", self.places(by), self.direction(direction)),
            Relation::NextTo if self.english.is_sequence() => "directly before or after".into(),
            Relation::NextTo if self.is_on_floors() => "directly above or below".into(),
            Relation::NextTo => "next to".into(),
            Relation::Before => format!("{} {}", somewhere(holds), self.direction(Direction::Left)),
            Relation::After => format!("{} {}", somewhere(holds), self.direction(Direction::Right)),
            Relation::Over => format!("{} above", somewhere(holds)),
            Relation::Under => format!("{} below", somewhere(holds)),
            Relation::Opposite => "opposite".into(),
        }
    }

    fn is_on_floors(&self) -> bool {
        self.english.puzzle.layout() == Layout::Floors
    }

    fn direction(&self, direction: Direction) -> &'static str {
        match direction {
            Direction::Left if self.is_on_floors() => "below",
            Direction::Right if self.is_on_floors() => "above",
            Direction::Left if self.english.is_sequence() => "before",
            Direction::Right if self.english.is_sequence() => "after",
            Direction::Left => "to the left of",
            Direction::Right => "to the right of",
            Direction::Above => "above",
            Direction::Below => "below",
        }
    }

    /// A number of positions: "one house", "two places".
    fn places(&self, count: usize) -> String {
        let noun = match (self.english.is_sequence(), count) {
            (true, 1) => "place".into(),
            (true, _) => "places".into(),
            (false, 1) => self.english.position_noun(),
            (false, _) => self.english.positions_noun(),
        };
        format!("{} {noun}", number_word(count))
    }

    /// A comparison of distances, rows or columns, if it can be said without speaking of numbers.
    pub fn comparison_of_places(&self, a: &Quantity, comparison: Comparison, b: &Quantity) -> Option<String> {
        let is_equal = comparison == Comparison::Equal;
        match (a, b) {
            _ if comparison.is_ordering() => None,
            (Quantity::Distance(from, to), Quantity::Constant(steps)) if is_equal => match as_count(*steps)? {
                0 | 1 => None,
                steps => Some(self.steps_apart(from, steps, to)),
            },
            (Quantity::Row(a), Quantity::Row(b)) => Some(self.in_same_line("row", a, b, is_equal)),
            (Quantity::Column(a), Quantity::Column(b)) => Some(self.in_same_line("column", a, b, is_equal)),
            _ => None,
        }
    }

    /// That two people are this many steps apart, which is at least 2.
    fn steps_apart(&self, a: &Person, steps: usize, b: &Person) -> String {
        let to = self.landmark(b);
        match self.english.puzzle.layout() {
            Layout::Row | Layout::Floors => {
                let between = steps - 1;
                let are = if between == 1 { "is" } else { "are" };
                format!("there {are} exactly {} between {} and {to}", self.places(between), self.landmark(a))
            }
            Layout::Circle => {
                let sits = self.subject_and_verb(a, true);
                format!("{sits} exactly {} away from {to}, the short way round", self.places(steps))
            }
            Layout::Grid { .. } | Layout::None => {
                let stands = self.subject_and_verb(a, true);
                format!("{stands} exactly {} steps from {to}, counting along rows and columns", number_word(steps))
            }
        }
    }

    /// `line` is "row" or "column".
    fn in_same_line(&self, line: &str, a: &Person, b: &Person, holds: bool) -> String {
        format!("{} in the same {line} as {}", self.subject_and_verb(a, holds), self.landmark(b))
    }

    /// A person's position as a number: "Ann's house number".
    pub fn position_number(&self, person: &Person) -> String {
        // The items of an order may be numbers of their own, which "house number" would be taken to mean.
        match self.english.puzzle.order() {
            Some(_) => self.owned_by(person, "position"),
            None => self.owned_by(person, &format!("{} number", self.english.position_noun())),
        }
    }

    pub fn distance(&self, a: &Person, b: &Person) -> String {
        format!("the number of steps from {} to {}", self.landmark(a), self.landmark(b))
    }
}
