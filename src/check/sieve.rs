//! Tries each clue of a pool on 64 grids at once, with one bit for each grid.
//!
//! Nearly every clue in a pool compares two people along one axis: where they are, or what they have in a category. A
//! *lane* holds that for one person, as a word for each place along the axis, with a bit set for each grid in which
//! the person is there. Any other clue is left to the plain evaluator.

use crate::base::mask::Mask;
use crate::base::number::Number;
use crate::model::{
    Axis, CategoryId, Comparison, Fold, Grid, ItemId, LogicGrid, Member, Person, Puzzle, Quantity, Relation, Saying,
    Solution, Spot, Statement,
};
use rustc_hash::FxHashMap;

/// As many grids as a word has bits.
pub const BATCH: usize = 64;

pub struct Sieve<'a> {
    puzzle: &'a Puzzle,
    clues: &'a [Statement],
    /// For each clue; `None` leaves it to the evaluator.
    tests: Vec<Option<Test>>,
    /// The holder of an item, along an axis.
    lanes: Numbered<(ItemId, Axis)>,
    pairings: Numbered<Pairing>,
    /// For each pairing and each place of the first person, the places of the second that go with it.
    tables: Vec<Vec<u64>>,
}

enum Test {
    Pair { lanes: [usize; 2], table: usize },
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
    Xor(Box<[Test; 2]>),
}

/// How two people must stand along an axis.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Pairing {
    Same,
    /// Both are at the spot. It is for a person who is paired with themselves.
    At(Spot),
    Placed(Relation),
    Distance(Number),
    /// The first one's value compares so with the second one's plus an amount.
    Values(CategoryId, Comparison, Number),
}

/// Distinct things, numbered in the order in which they were first met.
struct Numbered<T> {
    numbers: FxHashMap<T, usize>,
    list: Vec<T>,
}

impl<T: Copy + Eq + std::hash::Hash> Numbered<T> {
    fn new() -> Self {
        Numbered { numbers: FxHashMap::default(), list: Vec::new() }
    }

    fn number(&mut self, thing: T) -> usize {
        *self.numbers.entry(thing).or_insert_with(|| {
            self.list.push(thing);
            self.list.len() - 1
        })
    }
}

/// One lane of a batch.
struct Lane {
    grids_at: Vec<u64>,
    /// The places at which there is some grid.
    occupied: u64,
}

impl<'a> Sieve<'a> {
    pub fn new(puzzle: &'a Puzzle, clues: &'a [Statement]) -> Self {
        let mut sieve = Sieve {
            puzzle,
            clues,
            tests: Vec::new(),
            lanes: Numbered::new(),
            pairings: Numbered::new(),
            tables: Vec::new(),
        };
        sieve.tests = clues.iter().map(|clue| sieve.test(clue)).collect();
        sieve.tables = sieve.pairings.list.iter().map(|pairing| pairing.table(puzzle.logic_grid())).collect();
        sieve
    }

    /// How many steps it takes to try the clues on so many grids.
    pub fn cost(&self, grids: usize) -> u64 {
        let evaluated = self.tests.iter().filter(|test| test.is_none()).count();
        (self.clues.len() / 50 + evaluated * grids / 10) as u64
    }

    /// For each clue, the grids of a batch in which it is false.
    pub fn ruled_out(&self, batch: &[Solution]) -> Vec<u64> {
        let grid = self.puzzle.logic_grid();
        let lanes: Vec<Lane> = self.lanes.list.iter().map(|&(item, axis)| Lane::new(grid, item, axis, batch)).collect();
        let whole_batch = u64::below(batch.len());
        let ruled_out_by = |(clue, test): (&Statement, &Option<Test>)| match test {
            Some(test) => whole_batch & !self.passing(test, &lanes),
            None => u64::of((0..batch.len()).filter(|&index| !self.puzzle.holds(clue, &batch[index]))),
        };
        self.clues.iter().zip(&self.tests).map(ruled_out_by).collect()
    }

    /// The grids that pass a test. Bits past the end of the batch mean nothing.
    fn passing(&self, test: &Test, lanes: &[Lane]) -> u64 {
        match test {
            Test::Pair { lanes: [first, second], table } => {
                let (first, second, table) = (&lanes[*first], &lanes[*second], &self.tables[*table]);
                let mut passing = 0;
                for place in first.occupied.members() {
                    for other in (table[place] & second.occupied).members() {
                        passing |= first.grids_at[place] & second.grids_at[other];
                    }
                }
                passing
            }
            Test::Not(inner) => !self.passing(inner, lanes),
            Test::All(parts) => parts.iter().fold(u64::MAX, |passing, part| passing & self.passing(part, lanes)),
            Test::Any(parts) => parts.iter().fold(0, |passing, part| passing | self.passing(part, lanes)),
            Test::Xor(parts) => self.passing(&parts[0], lanes) ^ self.passing(&parts[1], lanes),
        }
    }

    fn test(&mut self, statement: &Statement) -> Option<Test> {
        Some(match statement {
            Statement::Same(a, b) => self.pair(a, Pairing::Same, b)?,
            Statement::At(a, spot) => self.pair(a, Pairing::At(*spot), a)?,
            Statement::Placed(a, relation, b) => self.pair(a, Pairing::Placed(*relation), b)?,
            Statement::Between(middle @ Person::Item(_), a, b) => {
                Test::Any(vec![self.in_order([a, middle, b])?, self.in_order([b, middle, a])?])
            }
            Statement::In(a, set) => {
                let is_member = |member: &Member| match member {
                    Member::One(b) => self.pair(a, Pairing::Same, b),
                    Member::Holders(item) => self.pair(a, Pairing::Same, &Person::Item(*item)),
                };
                Test::Any(set.members.iter().map(is_member).collect::<Option<_>>()?)
            }
            Statement::Compare(left, comparison, right) => self.comparison(left, *comparison, right)?,
            Statement::Not(inner) => Test::Not(Box::new(self.test(inner)?)),
            Statement::And(parts) => Test::All(parts.iter().map(|part| self.test(part)).collect::<Option<_>>()?),
            Statement::Or(parts) => Test::Any(parts.iter().map(|part| self.test(part)).collect::<Option<_>>()?),
            Statement::Says(saying) => self.saying(saying)?,
            Statement::Xor(parts) => Test::Xor(Box::new([self.test(&parts[0])?, self.test(&parts[1])?])),
            Statement::Shorthand(shorthand) => {
                Test::All(shorthand.meaning().map(|part| self.test(&part)).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    fn saying(&mut self, Saying { said, honesty, .. }: &Saying) -> Option<Test> {
        let not = |test| Test::Not(Box::new(test));
        let is_no_liar = match &honesty.lying {
            Some(lying) => not(self.test(lying)?),
            None => self.test(&honesty.truthful)?,
        };
        let if_true = Test::All(vec![self.test(said)?, is_no_liar]);
        let if_false = Test::All(vec![not(self.test(said)?), not(self.test(&honesty.truthful)?)]);
        Some(Test::Any(vec![if_true, if_false]))
    }

    fn in_order(&mut self, [first, second, third]: [&Person; 3]) -> Option<Test> {
        let before = Pairing::Placed(Relation::Before);
        Some(Test::All(vec![self.pair(first, before, second)?, self.pair(second, before, third)?]))
    }

    fn comparison(&mut self, left: &Quantity, comparison: Comparison, right: &Quantity) -> Option<Test> {
        if let (Quantity::Distance(a, b), Comparison::Equal, Quantity::Constant(distance)) = (left, comparison, right) {
            return self.pair(a, Pairing::Distance(*distance), b);
        }
        let (right, amount) = match right {
            Quantity::Of(Fold::Sum, terms) => match &terms[..] {
                [value, amount] => (value, plain_amount(amount)?),
                _ => return None,
            },
            _ => (right, Number::ZERO),
        };
        let (Quantity::Value(category, a), Quantity::Value(same_category, b)) = (left, right) else { return None };
        if category != same_category || self.puzzle.category(*category).len() > u64::BITS as usize {
            return None;
        }
        self.pair(a, Pairing::Values(*category, comparison, amount), b)
    }

    fn pair(&mut self, first: &Person, pairing: Pairing, second: &Person) -> Option<Test> {
        let items = [item_held_by(first)?, item_held_by(second)?];
        let lanes = items.map(|item| self.lanes.number((item, pairing.axis())));
        Some(Test::Pair { lanes, table: self.pairings.number(pairing) })
    }
}

/// The item by which a person is known, whether they are its one holder or any of several.
fn item_held_by(person: &Person) -> Option<ItemId> {
    match person {
        Person::Item(item) => Some(*item),
        Person::Someone(set) => match set.members[..] {
            [Member::Holders(item)] => Some(item),
            _ => None,
        },
        _ => None,
    }
}

fn plain_amount(quantity: &Quantity) -> Option<Number> {
    match quantity {
        Quantity::Constant(amount) => Some(*amount),
        Quantity::Negative(inner) => plain_amount(inner).map(|amount| -amount),
        _ => None,
    }
}

impl Pairing {
    fn axis(self) -> Axis {
        match self {
            Pairing::Values(category, ..) => Axis::Category(category),
            _ => Axis::Position,
        }
    }

    fn table(self, grid: &LogicGrid) -> Vec<u64> {
        let people = grid.people;
        let holds = |first: usize, second: usize| match self {
            Pairing::Same => first == second,
            Pairing::At(Spot::Position(position)) => first == second && first == position,
            Pairing::At(Spot::End) => first == second && (first == 0 || first == people - 1),
            Pairing::Placed(relation) => grid.layout.relates(people, first, relation, second),
            Pairing::Distance(distance) => distance == (grid.layout.distance(people, first, second) as i128).into(),
            Pairing::Values(category, comparison, amount) => {
                let values = &grid.categories[category].values;
                comparison.holds(values[first], values[second] + amount)
            }
        };
        let places = 0..grid.size(self.axis());
        places.clone().map(|first| u64::of(places.clone().filter(|&second| holds(first, second)))).collect()
    }
}

impl Lane {
    fn new(grid: &LogicGrid, item: ItemId, axis: Axis, batch: &[Solution]) -> Self {
        let mut lane = Lane { grids_at: vec![0; grid.size(axis)], occupied: 0 };
        for (index, solution) in batch.iter().enumerate() {
            lane.note(solution.grid(), item, axis, index);
        }
        lane
    }

    fn note(&mut self, solution: &Grid, item: ItemId, axis: Axis, index: usize) {
        let holders = solution.column(item.category).iter().enumerate().filter(|&(_, &held)| held == item.index);
        for (position, _) in holders {
            let place = axis.category().map_or(position, |category| solution.column(category)[position]);
            self.grids_at[place] |= u64::bit(index);
            self.occupied |= u64::bit(place);
        }
    }
}
