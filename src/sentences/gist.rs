//! What a clue says, as a message of the phrase book and the things that fill it in.

use crate::base::number::{Number, as_count};
use crate::model::{
    CategoryId, Comparison, Direction, ItemId, Layout, Member, Person, Puzzle, Quantity, Relation, Shorthand, Spot,
    Statement,
};

/// What a language makes of a puzzle's categories, as far as that decides a clue's message and the order of its people.
pub trait ClueSubjects {
    fn puzzle(&self) -> &Puzzle;
    /// Whether there are words both for the holder of each item and for holding it.
    fn fits_patterns(&self, category: CategoryId) -> bool;
    fn is_name(&self, category: CategoryId) -> bool;
    /// Whether the words for an item's holder end in a clause, of which an "and" could seem to be a part.
    fn is_named_by_clause(&self, item: ItemId) -> bool;
    /// How good a subject an item's holder makes.
    fn prominence(&self, item: ItemId) -> u8;
    /// Whether there are positions, and patterns that suit them.
    fn has_places(&self) -> bool;
    /// Whether a category has knights and knaves, and nothing else.
    fn is_of_knights(&self, category: CategoryId) -> bool;
}

#[derive(Default)]
pub struct Gist<'s> {
    pub message: &'static str,
    /// Each by the item that names them. They are `$a`, `$b` and so on.
    pub people: Vec<ItemId>,
    /// Where the first is, from the second.
    pub side: Option<Direction>,
    /// A position counted from 1, a distance, or a head count.
    pub number: Option<usize>,
    /// Knight or Knave, for each person of whom that is said.
    pub kinds: Vec<ItemId>,
    /// A comparison of two people's values.
    pub comparison: Option<&'s Statement>,
}

impl<'s> Gist<'s> {
    pub fn about(message: &'static str, people: impl Into<Vec<ItemId>>) -> Self {
        Gist { message, people: people.into(), ..Gist::default() }
    }

    /// If a variable is about one of a gist's people, which of them, and in what form: `b-does` gives 1 and `does`.
    pub fn person_in(variable: &str) -> Option<(usize, &str)> {
        let (head, form) = variable.split_once('-').unwrap_or((variable, ""));
        Some((["a", "b", "c", "d"].iter().position(|&letter| letter == head)?, form))
    }

    pub fn name_of_side(&self) -> Option<&'static str> {
        Some(match self.side? {
            Direction::Left => "left",
            Direction::Right => "right",
            Direction::Above => "above",
            Direction::Below => "below",
        })
    }

    /// `None` unless the statement is of a kind that is generated, and the puzzle has words for all that it names.
    pub fn of(statement: &'s Statement, subjects: &dyn ClueSubjects) -> Option<Self> {
        let finder = GistFinder { subjects };
        finder.of_identity(statement).or_else(|| finder.of_position(statement)).or_else(|| finder.of_amount(statement))
    }
}

struct GistFinder<'a> {
    subjects: &'a dyn ClueSubjects,
}

impl GistFinder<'_> {
    fn item(&self, person: &Person) -> Option<ItemId> {
        match person {
            Person::Item(item) if self.subjects.fits_patterns(item.category) => Some(*item),
            _ => None,
        }
    }

    /// People whose order does not matter. Those who are named by a clause go last, where nothing can seem to be part of it.
    fn in_safe_order<'p>(&self, people: impl IntoIterator<Item = &'p Person>) -> Option<Vec<ItemId>> {
        let mut items: Vec<ItemId> = people.into_iter().map(|person| self.item(person)).collect::<Option<_>>()?;
        items.sort_by_key(|&item| self.subjects.is_named_by_clause(item));
        Some(items)
    }

    /// A subject, and then people whose order does not matter.
    fn subject_and<'p>(&self, subject: &Person, others: impl IntoIterator<Item = &'p Person>) -> Option<Vec<ItemId>> {
        Some([vec![self.item(subject)?], self.in_safe_order(others)?].concat())
    }

    fn of_identity(&self, statement: &Statement) -> Option<Gist<'static>> {
        match statement {
            Statement::Same(a, b) => self.same(a, b, true),
            Statement::Not(denied) => match &**denied {
                Statement::Same(a, b) => self.same(a, b, false),
                Statement::In(who, set) if let [Member::One(b), Member::One(c)] = &set.members[..] => {
                    self.with_options(who, [b, c], "neither", "neither-of-a-kind")
                }
                _ => None,
            },
            Statement::Shorthand(Shorthand::Either(who, b, c)) => {
                self.with_options(who, [b, c], "either", "either-of-a-kind")
            }
            Statement::Shorthand(Shorthand::Pairing(left, right)) if left.len() == 2 => {
                let mut sides = [self.in_safe_order(left)?, self.in_safe_order(right)?];
                // Names make the better subjects.
                sides.sort_by_key(|side| !side.iter().any(|item| self.subjects.is_name(item.category)));
                Some(Gist::about("pairing", sides.concat()))
            }
            Statement::Shorthand(Shorthand::Distinct(people)) if people.len() == 3 => {
                // After a name, "the fig grower," would seem to say who that is.
                let mut people = self.in_safe_order(people)?;
                people.sort_by_key(|item| self.subjects.is_name(item.category));
                Some(Gist::about("distinct", people))
            }
            _ => None,
        }
    }

    /// The second message is for options that are from one category.
    fn with_options(
        &self,
        who: &Person,
        options: [&Person; 2],
        message: &'static str,
        of_a_kind: &'static str,
    ) -> Option<Gist<'static>> {
        let people = self.subject_and(who, options)?;
        Some(Gist::about(if people[1].category == people[2].category { of_a_kind } else { message }, people))
    }

    fn same(&self, a: &Person, b: &Person, holds: bool) -> Option<Gist<'static>> {
        let subjects = self.subjects;
        let role = |person: &Person| match person {
            Person::Item(item) if subjects.puzzle().category(item.category).is_role => Some(*item),
            _ => None,
        };
        let message = if holds { "same" } else { "differ" };
        if let Some((role, other)) = role(a).zip(self.item(b)).or_else(|| role(b).zip(self.item(a))) {
            return Some(match subjects.is_name(other.category) {
                true => Gist::about(if holds { "role" } else { "not-role" }, [other, role]),
                false => Gist::about(message, [role, other]),
            });
        }
        let (a, b) = (self.item(a)?, self.item(b)?);
        Some(Gist::about(message, if subjects.prominence(b) > subjects.prominence(a) { [b, a] } else { [a, b] }))
    }

    fn of_position(&self, statement: &Statement) -> Option<Gist<'static>> {
        let layout = self.subjects.has_places().then(|| self.subjects.puzzle().layout())?;
        match statement {
            Statement::At(who, spot) => {
                let (message, number) = match (*spot, layout) {
                    (Spot::Position(position), Layout::Row) => ("at-row", Some(position + 1)),
                    (Spot::Position(position), Layout::Floors) => ("at-floors", Some(position + 1)),
                    (Spot::Position(position), _) => ("at", Some(position + 1)),
                    (Spot::End, Layout::Floors) => ("end-floors", None),
                    (Spot::End, _) => ("end-row", None),
                };
                Some(Gist { number, ..Gist::about(message, [self.item(who)?]) })
            }
            Statement::Placed(a, relation, b) => self.placed([a, b], *relation, layout),
            Statement::Not(denied) if let Statement::Placed(a, Relation::NextTo, b) = &**denied => {
                let message = match layout {
                    Layout::Floors => "not-next-to-floors",
                    Layout::Grid { .. } => "not-next-to-grid",
                    _ => "not-next-to",
                };
                Some(Gist::about(message, self.in_safe_order([a, b])?))
            }
            Statement::Between(middle, b, c) => Some(Gist::about("between", self.subject_and(middle, [b, c])?)),
            Statement::Compare(Quantity::Distance(a, b), Comparison::Equal, Quantity::Constant(steps))
                if *steps == Number::ONE =>
            {
                self.placed([a, b], Relation::NextTo, layout)
            }
            Statement::Compare(Quantity::Distance(a, b), Comparison::Equal, Quantity::Constant(steps)) => {
                let message = match layout {
                    Layout::Circle => "distance-circle",
                    Layout::Grid { .. } => "distance-grid",
                    Layout::Floors => "distance-floors",
                    _ => "distance-row",
                };
                let steps = as_count(*steps).filter(|&steps| steps > 1)?;
                Some(Gist { number: Some(steps), ..Gist::about(message, self.in_safe_order([a, b])?) })
            }
            _ => None,
        }
    }

    fn placed(&self, [a, b]: [&Person; 2], relation: Relation, layout: Layout) -> Option<Gist<'static>> {
        let is_on_floors = layout == Layout::Floors;
        let as_seen = |direction| match direction {
            Direction::Left if is_on_floors => Direction::Below,
            Direction::Right if is_on_floors => Direction::Above,
            _ => direction,
        };
        let mutual = |message| Some(Gist::about(message, self.in_safe_order([a, b])?));
        let somewhere = if is_on_floors { "before-floors" } else { "before-row" };
        let (message, side, number) = match relation {
            Relation::NextTo if is_on_floors => return mutual("next-to-floors"),
            Relation::NextTo if matches!(layout, Layout::Grid { .. }) => return mutual("next-to-grid"),
            Relation::NextTo => return mutual("next-to"),
            Relation::Opposite => return mutual("opposite"),
            Relation::Over | Relation::Under => return None,
            Relation::Before => (somewhere, as_seen(Direction::Left), None),
            Relation::After => (somewhere, as_seen(Direction::Right), None),
            Relation::Offset(direction, steps) => {
                let side = as_seen(direction);
                let message = match (side, steps) {
                    (Direction::Left | Direction::Right, 1) => "beside",
                    (Direction::Left | Direction::Right, _) => "steps-beside",
                    (Direction::Above | Direction::Below, 1) => "stacked",
                    (Direction::Above | Direction::Below, _) => "steps-stacked",
                };
                (message, side, Some(steps))
            }
        };
        Some(Gist { side: Some(side), number, ..Gist::about(message, [self.item(a)?, self.item(b)?]) })
    }

    fn of_amount<'s>(&self, statement: &'s Statement) -> Option<Gist<'s>> {
        let Statement::Compare(Quantity::Value(..) | Quantity::Time(..), comparison, _) = statement else {
            return None;
        };
        let [a, b] = statement.people()[..] else { return None };
        let message = if *comparison == Comparison::Equal { "difference" } else { "compare" };
        Some(Gist { comparison: Some(statement), ..Gist::about(message, [self.item(a)?, self.item(b)?]) })
    }
}
