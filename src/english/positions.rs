//! Statements about where people are.

use super::comparisons::{Disparity, qualifier};
use super::grammar::number_word;
use super::people::Speaker;
use super::predicate::{Ending, Referent, VerbPhrase, in_safe_order};
use super::verbs::{is, somewhere};
use crate::base::number::as_count;
use crate::base::text::list;
use crate::model::{Comparison, Direction, Layout, Person, Quantity, Relation, Spot, Statement};

/// Where someone is, without the verb: "next to Bob".
#[derive(Clone)]
pub struct Whereabouts {
    text: String,
    ending: Ending,
}

impl Whereabouts {
    fn new(text: String, ending: Ending) -> Self {
        Whereabouts { text, ending }
    }
}

impl Speaker<'_> {
    /// The predicate for someone who is somewhere, or is not.
    pub fn standing(self, whereabouts: &Whereabouts, holds: bool) -> VerbPhrase {
        self.english.standing(holds, &whereabouts.text).ending(whereabouts.ending)
    }

    /// That a subject is somewhere: "Ann lives next to Bob", "the red house is not next to Bob".
    pub fn located(self, subject: &Person, holds: bool, at: impl Fn(Self, bool) -> Whereabouts) -> String {
        if self.attribute_of(subject).is_some_and(|attribute| self.english.describes_place(attribute.axis)) {
            format!("{} {} {}", self.landmark(subject).text, is(holds), at(self, holds).text)
        } else {
            self.about(subject, holds, |this, holds| this.standing(&at(this, holds), holds))
        }
    }

    /// The landmark that a subject is said to be near, or not to be near.
    fn object(self, person: &Person, holds: bool) -> Referent {
        match person {
            Person::Someone(set) if let Some(listed) = self.listed(set) => {
                Referent { text: list(&in_safe_order(listed), "or"), ending: Ending::Clause }
            }
            Person::Someone(set) if !holds => self.anyone(set),
            _ => self.landmark(person),
        }
    }

    /// "A and B". A list of its own is bracketed, since "A or B and C" could be read in two ways.
    fn both(self, people: [&Person; 2], holds: bool) -> String {
        let ends = people.map(|person| {
            let object = self.object(person, holds);
            let is_list = matches!(person, Person::Someone(set) if set.name.is_none() && set.members.len() > 1);
            if is_list { Referent::closed(format!("({})", object.text)) } else { object }
        });
        list(&in_safe_order(ends), "and")
    }

    pub fn at(self, person: &Person, spot: Spot, holds: bool) -> String {
        match spot {
            Spot::Position(position) => self.same(person, &Person::Seat(position), holds),
            Spot::End => self.located(person, holds, Speaker::at_end),
        }
    }

    pub fn at_end(self, holds: bool) -> Whereabouts {
        let english = self.english;
        if self.is_on_floors() {
            let text = format!("{} the top or bottom {}", english.preposition(), english.position_noun());
            Whereabouts::new(text, Ending::Closed)
        } else if english.is_sequence() {
            Whereabouts::new("first or last".into(), Ending::Clause)
        } else {
            let end = if holds && !self.follows_denial { "one" } else { "either" };
            Whereabouts::new(format!("at {end} end of the row"), Ending::Closed)
        }
    }

    pub fn between(self, a: &Person, b: &Person, holds: bool) -> Whereabouts {
        let text = format!("{} between {}, in either order", self.somewhere(holds), self.both([a, b], holds));
        Whereabouts::new(text, Ending::Clause)
    }

    pub fn flanked(self, a: &Person, b: &Person, holds: bool) -> Whereabouts {
        let neighbors = self.both([a, b], holds);
        let text = match self.english.puzzle.layout() {
            Layout::Grid { .. } => format!("next to both {neighbors}"),
            _ => format!("directly between {neighbors}, in either order"),
        };
        Whereabouts::new(text, Ending::Clause)
    }

    pub fn placed(self, a: &Person, relation: Relation, b: &Person, holds: bool) -> String {
        if holds && let Some(worded) = self.placed_in_words_of_order(a, relation, b) {
            return worded.of(&self.referent(a));
        }
        self.located(a, holds, |this, holds| this.relative_to(relation, b, holds))
    }

    pub fn relative_to(self, relation: Relation, other: &Person, holds: bool) -> Whereabouts {
        let other = self.object(other, holds);
        let text = format!("{} {}", self.relation(relation, holds), other.text);
        match relation {
            Relation::Over | Relation::Under => Whereabouts::new(format!("{text}, in the same column"), Ending::Clause),
            _ => Whereabouts::new(text, other.ending),
        }
    }

    /// "Ann is directly above or directly below Bob", for two statements that differ only in such a relation.
    pub fn placed_either_way(self, parts: &[Statement]) -> Option<String> {
        let [Statement::Placed(a, first, b), Statement::Placed(same_a, second, same_b)] = parts else { return None };
        let is_definite = |person: &Person| !matches!(person, Person::Someone(_));
        let are_offsets = matches!((first, second), (Relation::Offset(..), Relation::Offset(..)));
        let either = |this: Self, _| {
            let rest = this.relative_to(*second, b, true);
            Whereabouts::new(format!("{} or {}", this.relation(*first, true), rest.text), Ending::Clause)
        };
        let is_one_pair = a == same_a && b == same_b && is_definite(a) && is_definite(b);
        // Round a small circle, both could be true.
        (is_one_pair && are_offsets && first != second && self.english.puzzle.layout() != Layout::Circle)
            .then(|| self.located(a, true, either))
    }

    /// "arrived earlier than Bob", if the order has such a phrase, and its values rise as the positions do.
    pub fn placed_in_words_of_order(self, subject: &Person, relation: Relation, other: &Person) -> Option<VerbPhrase> {
        let puzzle = self.english.puzzle;
        let category = puzzle.order()?;
        let is_more = match relation {
            Relation::Before => false,
            Relation::After => true,
            _ => return None,
        };
        if !puzzle.category(category).values.is_sorted_by(|a, b| a < b) {
            return None;
        }
        self.differing_in_phrases(Disparity { category, subject, is_more, margin: None, other, holds: true })
    }

    fn somewhere(self, holds: bool) -> &'static str {
        somewhere(holds && !self.follows_denial)
    }

    /// "directly to the left of", "somewhere after".
    fn relation(self, relation: Relation, holds: bool) -> String {
        match relation {
            Relation::Offset(direction, 1) => format!("directly {}", self.direction(direction)),
            Relation::Offset(direction, by) => format!("exactly {} {}", self.places(by), self.direction(direction)),
            Relation::NextTo if self.english.is_sequence() => "directly before or after".into(),
            Relation::NextTo if self.is_on_floors() => "directly above or below".into(),
            Relation::NextTo => "next to".into(),
            Relation::Before => format!("{} {}", self.somewhere(holds), self.direction(Direction::Left)),
            Relation::After => format!("{} {}", self.somewhere(holds), self.direction(Direction::Right)),
            Relation::Over => format!("{} above", self.somewhere(holds)),
            Relation::Under => format!("{} below", self.somewhere(holds)),
            Relation::Opposite => "opposite".into(),
        }
    }

    fn is_on_floors(self) -> bool {
        self.english.puzzle.layout() == Layout::Floors
    }

    fn direction(self, direction: Direction) -> &'static str {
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
    pub fn places(self, count: usize) -> String {
        let noun = match (self.english.is_sequence(), count) {
            (true, 1) => "place".into(),
            (true, _) => "places".into(),
            (false, 1) => self.english.position_noun(),
            (false, _) => self.english.positions_noun(),
        };
        format!("{} {noun}", number_word(count))
    }

    /// Whom a comparison of distances, rows, columns or positions is about, and where it says that they are, if that can
    /// be said without speaking of numbers. The flag is false if it says that they are not there.
    pub fn whereabouts_by<'q>(
        self,
        a: &'q Quantity,
        comparison: Comparison,
        b: &'q Quantity,
    ) -> Option<(&'q Person, Whereabouts, bool)> {
        let holds = comparison != Comparison::NotEqual;
        let in_same = |line: &str, other: &Person| {
            let other = self.landmark(other);
            Whereabouts::new(format!("in the same {line} as {}", other.text), other.ending)
        };
        match (a, b) {
            (Quantity::Distance(from, to), Quantity::Constant(steps)) => {
                let bound = if holds { comparison } else { Comparison::Equal };
                Some((from, self.away_from(to, bound, as_count(*steps).filter(|&steps| steps > 0)?), holds))
            }
            (Quantity::Position(a), Quantity::Position(b)) if self.english.puzzle.layout().is_line() => {
                let relation = match comparison {
                    Comparison::Less => Relation::Before,
                    Comparison::Greater => Relation::After,
                    _ => return None,
                };
                Some((a, self.relative_to(relation, b, true), true))
            }
            _ if comparison.is_ordering() => None,
            (Quantity::Row(a), Quantity::Row(b)) => Some((a, in_same("row", b), holds)),
            (Quantity::Column(a), Quantity::Column(b)) => Some((a, in_same("column", b), holds)),
            _ => None,
        }
    }

    fn away_from(self, other: &Person, bound: Comparison, steps: usize) -> Whereabouts {
        if bound == Comparison::Equal && steps == 1 {
            return self.relative_to(Relation::NextTo, other, true);
        }
        let other = self.landmark(other);
        let bound = qualifier(bound, "fewer");
        let away = format!("{bound} {} away from {}", self.places(steps), other.text);
        match self.english.puzzle.layout() {
            Layout::Row | Layout::Floors => Whereabouts::new(away, other.ending),
            Layout::Circle => Whereabouts::new(format!("{away}, the short way around"), Ending::Clause),
            Layout::Grid { .. } | Layout::None => {
                let steps = format!("{} {}", number_word(steps), if steps == 1 { "step" } else { "steps" });
                let text = format!("{bound} {steps} from {}, counting along rows and columns", other.text);
                Whereabouts::new(text, Ending::Clause)
            }
        }
    }

    /// "an odd number of houses away from Bob".
    pub fn at_odd_distance(self, other: &Person) -> Whereabouts {
        let other = self.landmark(other);
        let places = if self.english.is_sequence() { "places".into() } else { self.english.positions_noun() };
        Whereabouts::new(format!("an odd number of {places} away from {}", other.text), other.ending)
    }

    /// "there are exactly two houses between Ann and Bob", if that is what a comparison says.
    pub fn gap_stated_by(self, a: &Quantity, comparison: Comparison, b: &Quantity) -> Option<String> {
        let (Quantity::Distance(from, to), Comparison::Equal, Quantity::Constant(steps)) = (a, comparison, b) else {
            return None;
        };
        let between = as_count(*steps).filter(|&steps| steps > 1 && self.english.puzzle.layout().is_line())? - 1;
        let are = if between == 1 { "is" } else { "are" };
        Some(format!("there {are} exactly {} between {}", self.places(between), self.both([from, to], true)))
    }

    /// What a position is called as a number: "house number".
    pub fn position_number(self) -> String {
        let puzzle = self.english.puzzle;
        match puzzle.order() {
            // The items of an order may be numbers of their own, which "house number" would be taken to mean.
            Some(order) if !puzzle.category(order).counts_from_one() => "position (counting from 1)".into(),
            _ if self.english.position_noun() == "position" => "position".into(),
            _ => format!("{} number", self.english.position_noun()),
        }
    }

    pub fn distance(self, a: &Person, b: &Person) -> String {
        format!("the number of steps from {} to {}", self.landmark(a).text, self.landmark(b).text)
    }
}
