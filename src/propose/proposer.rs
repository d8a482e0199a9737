//! Makes a random clue of a given kind that is true of a solution.
//!
//! Each clue is made by drawing positions that stand in the right way to one another, and then naming the people there.
//! A seed's puzzles depend on the order of the draws, and even on those whose result is not used.

use super::kind::ClueKind;
use super::times;
use crate::base::number::{Number, whole};
use crate::base::random::Random;
use crate::model::{
    CategoryId, Comparison, Direction, Fold, Grid, ItemId, Layout, LogicGrid, Member, Person, Puzzle, Quantity,
    Relation, Set, Shorthand, Spot, Statement,
};
use num_traits::Signed;

pub struct Proposer<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) grid: &'a LogicGrid,
    pub(super) solution: &'a Grid,
    /// The categories that people may be named by.
    pub(super) naming: Vec<CategoryId>,
}

impl<'a> Proposer<'a> {
    pub fn new(puzzle: &'a Puzzle, grid: &'a LogicGrid, solution: &'a Grid) -> Self {
        let naming = grid.ordinary().filter(|&category| Some(category) != grid.order).collect();
        Proposer { puzzle, grid, solution, naming }
    }

    /// Calls people by their names twice as often as by an item of any other category, which is easier on a reader.
    pub fn favoring_names(mut self) -> Self {
        self.naming.extend(self.naming.first().copied());
        self
    }

    /// A true clue of the kind. `None` if what was drawn makes no such clue, though another try may.
    pub fn propose(&self, kind: ClueKind, random: &mut Random) -> Option<Statement> {
        // The clue is about the person at `subject`. Two other positions are drawn for the kinds that need them.
        let people = self.grid.people;
        let subject = random.below(people);
        let second = (subject + 1 + random.below(people - 1)) % people;
        let third = self.other_position(subject, |position| position != second, random);
        match kind {
            ClueKind::Same => self.same(subject, random),
            ClueKind::Differ => self.differ(subject, second, random),
            ClueKind::At => Some(Statement::At(self.person(subject, random)?, Spot::Position(subject))),
            ClueKind::End => self.at_end(subject, random),
            ClueKind::Direct => self.placed(subject, self.offset(random), random),
            ClueKind::NextTo => self.placed(subject, Relation::NextTo, random),
            ClueKind::NotNextTo => self.not_placed(subject, Relation::NextTo, random),
            ClueKind::Before => {
                let relation = if random.one_in(2) { Relation::Before } else { Relation::After };
                self.placed(subject, relation, random)
            }
            ClueKind::Between => self.between([subject, second, third?], random),
            ClueKind::Distance => self.distance(subject, random),
            ClueKind::Opposite => self.placed(subject, Relation::Opposite, random),
            ClueKind::Either => {
                let (who, [a, b]) = self.with_options(subject, [subject, second], random)?;
                Some(Statement::Shorthand(Shorthand::Either(who, a, b)))
            }
            ClueKind::Neither => {
                let (who, options) = self.with_options(subject, [third?, second], random)?;
                Some(Statement::In(who, Set::of(options.map(Member::One))).negated())
            }
            ClueKind::Pairing => self.pairing([subject, second], random),
            ClueKind::Distinct => self.distinct([subject, second, third?], random),
            ClueKind::Compare => self.compare([subject, second], random),
            ClueKind::Difference => self.difference([subject, second], random),
        }
    }

    /// An item that names the person at a position, from any category but those in `avoided`.
    fn name(&self, position: usize, avoided: &[CategoryId], random: &mut Random) -> Option<ItemId> {
        let category = draw(self.naming.iter().filter(|category| !avoided.contains(category)), random)?;
        Some(self.solution.item_at(*category, position))
    }

    fn person(&self, position: usize, random: &mut Random) -> Option<Person> {
        self.name(position, &[], random).map(Person::Item)
    }

    fn two_people(&self, positions: [usize; 2], avoided: &[CategoryId], random: &mut Random) -> Option<[Person; 2]> {
        let first = self.name(positions[0], avoided, random)?;
        let second = self.name(positions[1], avoided, random)?;
        Some([first, second].map(Person::Item))
    }

    /// Any position but the subject's that passes a test.
    fn other_position(&self, subject: usize, fits: impl Fn(usize) -> bool, random: &mut Random) -> Option<usize> {
        draw((0..self.grid.people).filter(|&position| position != subject && fits(position)), random)
    }

    /// An item of the person at a position that is worth linking to `name`, or denying of it.
    fn item_to_link(&self, name: ItemId, position: usize, random: &mut Random) -> Option<ItemId> {
        let category = CategoryId::new(random.below(self.grid.categories.len()));
        let item = self.solution.item_at(category, position);
        self.is_worth_linking(name, item).then_some(item)
    }

    pub(super) fn is_worth_linking(&self, name: ItemId, item: ItemId) -> bool {
        item.category != name.category && Some(item.category) != self.grid.order && !self.grid.is_role_denial(item)
    }

    fn same(&self, subject: usize, random: &mut Random) -> Option<Statement> {
        let name = self.name(subject, &[], random)?;
        let item = self.item_to_link(name, subject, random)?;
        Some(Statement::Same(Person::Item(name), self.grid.holder(item)))
    }

    fn differ(&self, subject: usize, other: usize, random: &mut Random) -> Option<Statement> {
        let name = self.name(subject, &[], random)?;
        let item = self.item_to_link(name, other, random)?;
        let is_shared_by_both = self.solution.item_at(item.category, subject) == item;
        if is_shared_by_both {
            return None;
        }
        Some(Statement::Same(Person::Item(name), self.grid.holder(item)).negated())
    }

    /// Whether the position that was drawn is even or odd decides which end it is.
    fn at_end(&self, drawn: usize, random: &mut Random) -> Option<Statement> {
        let end = if drawn.is_multiple_of(2) { 0 } else { self.grid.people - 1 };
        let person = self.person(end, random)?;
        self.has_three_people().then_some(Statement::At(person, Spot::End))
    }

    /// With only two people, "at an end", "either" and a pairing are always true, and so say nothing.
    fn has_three_people(&self) -> bool {
        self.grid.people >= 3
    }

    /// One step in some direction, or now and then two if there is room.
    fn offset(&self, random: &mut Random) -> Relation {
        let directions: &[Direction] = match self.grid.layout {
            Layout::Grid { .. } => &[Direction::Left, Direction::Right, Direction::Above, Direction::Below],
            Layout::Row | Layout::Floors | Layout::Circle | Layout::None => &[Direction::Left, Direction::Right],
        };
        let direction = directions[random.below(directions.len())];
        let steps = if self.grid.people > 4 && random.one_in(5) { 2 } else { 1 };
        Relation::Offset(direction, steps)
    }

    pub(super) fn relates(&self, subject: usize, relation: Relation, other: usize) -> bool {
        self.grid.layout.relates(self.grid.people, subject, relation, other)
    }

    fn placed(&self, subject: usize, relation: Relation, random: &mut Random) -> Option<Statement> {
        let other = self.other_position(subject, |other| self.relates(subject, relation, other), random)?;
        let [a, b] = self.two_people([subject, other], &[], random)?;
        Some(Statement::Placed(a, relation, b))
    }

    fn not_placed(&self, subject: usize, relation: Relation, random: &mut Random) -> Option<Statement> {
        let other = self.other_position(subject, |other| !self.relates(subject, relation, other), random)?;
        let [a, b] = self.two_people([subject, other], &[], random)?;
        Some(Statement::Placed(a, relation, b).negated())
    }

    fn between(&self, mut positions: [usize; 3], random: &mut Random) -> Option<Statement> {
        positions.sort_unstable();
        let [left, middle, right] = positions;
        let middle = self.person(middle, random)?;
        let ends = self.two_people([left, right], &[], random)?;
        let [a, b] = in_either_order(ends, random);
        Some(Statement::Between(middle, a, b))
    }

    /// A distance of 1 is left to `NextTo`, and one of half a circle to `Opposite`.
    fn distance(&self, subject: usize, random: &mut Random) -> Option<Statement> {
        let distance_to = |other: usize| self.grid.layout.distance(self.grid.people, subject, other);
        let is_opposite =
            |other: usize| self.grid.layout == Layout::Circle && self.relates(subject, Relation::Opposite, other);
        let other =
            self.other_position(subject, |other| (2..=3).contains(&distance_to(other)) && !is_opposite(other), random)?;
        let [a, b] = self.two_people([subject, other], &[], random)?;
        let distance = Quantity::Constant(whole(distance_to(other)));
        Some(Statement::Compare(Quantity::Distance(a, b), Comparison::Equal, distance))
    }

    /// The subject, and two people who are named by other categories than the subject is.
    fn with_options(&self, subject: usize, options: [usize; 2], random: &mut Random) -> Option<(Person, [Person; 2])> {
        let name = self.name(subject, &[], random)?;
        if !self.has_three_people() {
            return None;
        }
        let options = in_either_order(options, random);
        Some((Person::Item(name), self.two_people(options, &[name.category], random)?))
    }

    /// Two people are named, and then named again by other categories.
    fn pairing(&self, positions: [usize; 2], random: &mut Random) -> Option<Statement> {
        let a = self.name(positions[0], &[], random)?;
        let b = self.name(positions[1], &[], random)?;
        let positions = in_either_order(positions, random);
        let again = self.two_people(positions, &[a.category, b.category], random)?;
        if !self.has_three_people() {
            return None;
        }
        Some(Statement::Shorthand(Shorthand::Pairing(vec![Person::Item(a), Person::Item(b)], again.into())))
    }

    /// Each is named by a category of their own, since two items of one category are plainly different people.
    fn distinct(&self, positions: [usize; 3], random: &mut Random) -> Option<Statement> {
        let a = self.name(positions[0], &[], random)?;
        let b = self.name(positions[1], &[a.category], random)?;
        let c = self.name(positions[2], &[a.category, b.category], random)?;
        Some(Statement::Shorthand(Shorthand::Distinct([a, b, c].map(Person::Item).into())))
    }

    fn compare(&self, positions: [usize; 2], random: &mut Random) -> Option<Statement> {
        let Unequal { left, right, excess } = self.unequal_values(ClueKind::Compare, positions, random)?;
        let comparison = if excess.is_negative() { Comparison::Less } else { Comparison::Greater };
        Some(Statement::Compare(left, comparison, right))
    }

    fn difference(&self, positions: [usize; 2], random: &mut Random) -> Option<Statement> {
        let Unequal { left, right, excess } = self.unequal_values(ClueKind::Difference, positions, random)?;
        self.differing_by(left, right, excess)
    }

    /// That the left quantity less the right one is `excess`.
    pub(super) fn differing_by(&self, left: Quantity, right: Quantity, excess: Number) -> Option<Statement> {
        let (left, right, gap) = match times::difference(self.grid, [&left, &right], excess.abs()) {
            Some([left, right, gap]) => (left, right, gap),
            None => (left, right, Quantity::Constant(excess.abs())),
        };
        let signed_gap = if excess.is_negative() { Quantity::Negative(Box::new(gap)) } else { gap };
        let sum = Quantity::Of(Fold::Sum, vec![right, signed_gap]);
        // With very large values the sum could pass the limit on numbers, and then the file would be refused.
        let is_within_limit = self.puzzle.reach(&sum).is_some();
        is_within_limit.then_some(Statement::Compare(left, Comparison::Equal, sum))
    }

    /// Two people's values in some category that clues of this kind can be about.
    fn unequal_values(&self, kind: ClueKind, positions: [usize; 2], random: &mut Random) -> Option<Unequal> {
        let category = draw(kind.measured_categories(self.grid, &self.puzzle.wording), random)?;
        let people = self.two_people(positions, &[category], random)?;
        let values = positions.map(|position| self.puzzle.value(self.solution.item_at(category, position)));
        if values[0] == values[1] {
            return None;
        }
        let [left, right] = people.map(|person| Quantity::Value(category, person));
        Some(Unequal { left, right, excess: values[0] - values[1] })
    }
}

/// Two quantities that differ in the solution.
struct Unequal {
    left: Quantity,
    right: Quantity,
    /// The left one less the right one.
    excess: Number,
}

/// One of the choices. It takes one draw even if there are none, and allocates nothing.
fn draw<T>(mut choices: impl Iterator<Item = T> + Clone, random: &mut Random) -> Option<T> {
    let count = choices.clone().count();
    choices.nth(random.below(count))
}

fn in_either_order<T>([a, b]: [T; 2], random: &mut Random) -> [T; 2] {
    if random.one_in(2) { [a, b] } else { [b, a] }
}
