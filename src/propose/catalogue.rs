//! All the clues of a kind that are true of a solution, for a search that must not miss the one that fits best.
//!
//! Most kinds say something of the people at two positions. So each pair of positions that stands in the right way
//! gives one clue for each way of naming those two people.

use super::kind::ClueKind;
use super::proposer::Proposer;
use crate::base::number::{Number, whole};
use crate::base::random::Random;
use crate::model::{CategoryId, Comparison, Direction, Layout, Person, Quantity, Relation, Spot, Statement};
use rustc_hash::FxHashSet;

/// No one counts further than this along a row.
const MOST_PLACES_APART: usize = 3;

/// What a clue says of two people, whatever they are called.
#[derive(Clone, Copy)]
enum Bond {
    Same,
    Differ,
    Placed(Relation),
    NotNextTo,
    Distance(usize),
    /// The first has this much more in the category.
    Exceeds {
        category: CategoryId,
        excess: Number,
        is_exact: bool,
    },
}

impl Proposer<'_> {
    /// The true clues of a kind, with none twice. If there are more than `most`, or they are about three people or
    /// more, it gives a random choice of them.
    pub fn catalogue(&self, kind: ClueKind, most: usize, random: &mut Random) -> Vec<Statement> {
        let people = self.grid.people;
        let positions = (0..people).flat_map(|first| (0..people).map(move |second| [first, second]));
        let bonds = positions.flat_map(|pair| self.bonds(kind, pair).into_iter().map(move |bond| (pair, bond)));
        let bonds: Vec<([usize; 2], Bond)> = bonds.collect();
        let categories: Vec<CategoryId> = self.grid.category_ids().collect();
        if bonds.is_empty() {
            return distinct((0..most).filter_map(|_| self.propose(kind, random)));
        }
        if bonds.len() * self.naming.len() * categories.len() > most {
            return distinct((0..most).filter_map(|_| {
                let &(pair, bond) = random.pick(&bonds)?;
                self.name_both(pair, bond, [*random.pick(&self.naming)?, *random.pick(&categories)?])
            }));
        }
        let mut clues = Vec::new();
        for &(pair, bond) in &bonds {
            for &first in &self.naming {
                clues.extend(categories.iter().filter_map(|&second| self.name_both(pair, bond, [first, second])));
            }
        }
        clues
    }

    /// Where each person is, by each of their names.
    pub fn placings(&self) -> Vec<Statement> {
        let at = |position: usize| {
            let names = self.naming.iter().map(move |&category| self.solution.item_at(category, position));
            names.map(move |name| Statement::At(Person::Item(name), Spot::Position(position)))
        };
        (0..self.grid.people).flat_map(at).collect()
    }

    /// What clues of the kind say of the people at two positions. What can be said either way round is given only once.
    fn bonds(&self, kind: ClueKind, [first, second]: [usize; 2]) -> Vec<Bond> {
        let holds = |relation: Relation| self.relates(first, relation, second);
        let placed = |relation: Relation| holds(relation).then_some(Bond::Placed(relation));
        let distance = self.grid.layout.distance(self.grid.people, first, second);
        let bond = match kind {
            ClueKind::Same if first == second => Some(Bond::Same),
            _ if first == second => None,
            ClueKind::Differ => Some(Bond::Differ),
            ClueKind::Direct => self.offsets().find_map(placed),
            ClueKind::Before => placed(Relation::Before),
            ClueKind::Compare | ClueKind::Difference => return self.excesses(kind, [first, second]),
            _ if first > second => None,
            ClueKind::NextTo => placed(Relation::NextTo),
            ClueKind::Opposite => placed(Relation::Opposite),
            ClueKind::NotNextTo => (!holds(Relation::NextTo)).then_some(Bond::NotNextTo),
            ClueKind::Distance => (2..=MOST_PLACES_APART).contains(&distance).then_some(Bond::Distance(distance)),
            _ => None,
        };
        Vec::from_iter(bond)
    }

    /// The exact ways in which one person can be ahead of another, the nearest first.
    fn offsets(&self) -> impl Iterator<Item = Relation> {
        let directions: &[Direction] = match self.grid.layout {
            Layout::Grid { .. } => &[Direction::Left, Direction::Above],
            _ => &[Direction::Left],
        };
        // In a small circle, two seats to the left is nearer by the other way round.
        let most_steps = if self.grid.layout == Layout::Circle && self.grid.people <= 3 { 1 } else { 2 };
        (1..=most_steps).flat_map(|steps| directions.iter().map(move |&direction| Relation::Offset(direction, steps)))
    }

    fn excesses(&self, kind: ClueKind, positions: [usize; 2]) -> Vec<Bond> {
        let bond = |category: CategoryId| {
            let [more, less] = positions.map(|position| self.puzzle.value(self.solution.item_at(category, position)));
            let is_exact = kind == ClueKind::Difference;
            (more > less).then(|| Bond::Exceeds { category, excess: more - less, is_exact })
        };
        kind.measured_categories(self.grid, &self.puzzle.wording).filter_map(bond).collect()
    }

    /// The clue that names the two people by these categories. `None` if that is no way to put it, or if it is listed
    /// under the same categories the other way round.
    fn name_both(&self, positions: [usize; 2], bond: Bond, categories: [CategoryId; 2]) -> Option<Statement> {
        let [first, second] = [0, 1].map(|side| self.solution.item_at(categories[side], positions[side]));
        let can_name_second = self.naming.contains(&second.category);
        let (a, b) = (Person::Item(first), self.grid.holder(second));
        // Either person may come first in the wording, so that the clues do not all lean one way.
        let is_turned = (first.index + second.index) % 2 == 1;
        match bond {
            Bond::Same | Bond::Differ => {
                let is_repeat = can_name_second && second.category < first.category;
                let has_it = self.solution.item_at(second.category, positions[0]) == second;
                match bond {
                    _ if is_repeat || !self.is_worth_linking(first, second) => None,
                    Bond::Same => Some(Statement::Same(a, b)),
                    _ => (!has_it).then(|| Statement::Same(a, b).negated()),
                }
            }
            _ if !can_name_second => None,
            Bond::Placed(relation) if is_turned => Some(Statement::Placed(b, relation.converse(), a)),
            Bond::Placed(relation) => Some(Statement::Placed(a, relation, b)),
            Bond::NotNextTo => Some(Statement::Placed(a, Relation::NextTo, b).negated()),
            Bond::Distance(distance) => {
                let distance = Quantity::Constant(whole(distance));
                Some(Statement::Compare(Quantity::Distance(a, b), Comparison::Equal, distance))
            }
            Bond::Exceeds { category, .. } if categories.contains(&category) => None,
            Bond::Exceeds { category, excess, is_exact } => {
                let [more, less] = [a, b].map(|person| Quantity::Value(category, person));
                match (is_exact, is_turned) {
                    (true, false) => self.differing_by(more, less, excess),
                    (true, true) => self.differing_by(less, more, -excess),
                    (false, false) => Some(Statement::Compare(more, Comparison::Greater, less)),
                    (false, true) => Some(Statement::Compare(less, Comparison::Less, more)),
                }
            }
        }
    }
}

/// The clues in their order, without repeats.
pub(super) fn distinct(clues: impl Iterator<Item = Statement>) -> Vec<Statement> {
    let mut seen = FxHashSet::default();
    clues.filter(|clue| seen.insert(clue.clone())).collect()
}
