//! The plain evaluator: what each statement means in a finished grid. It is slow on purpose, so that it is obvious.

use super::{Answer, Ask, Binder, Fold, Member, Person, Puzzle, Quantity, Set, Solution, Spot, Statement};
use crate::base::number::{Number, modulo, whole};
use num_integer::Integer;
use num_traits::Signed;

impl Puzzle {
    pub fn holds(&self, statement: &Statement, solution: &Solution) -> bool {
        Evaluator::new(self, solution).holds(statement)
    }

    /// Whether the statements hold together, which for counted clues is more than each holding alone.
    pub fn all_hold<'a>(&self, statements: impl IntoIterator<Item = &'a Statement>, solution: &Solution) -> bool {
        let mut evaluator = Evaluator::new(self, solution);
        let mut counted = Vec::new();
        let each_holds = statements.into_iter().all(|statement| match statement {
            Statement::Counted(count, miss) => {
                counted.push((*count, *miss));
                true
            }
            _ => evaluator.holds(statement),
        });
        each_holds && (counted.is_empty() || self.can_deal(&counted, evaluator.answer()))
    }

    pub fn answer(&self, ask: &Ask, solution: &Solution) -> Answer {
        let mut evaluator = Evaluator::new(self, solution);
        match ask {
            Ask::Item(category, person) => Answer::Item(solution.item_at(*category, evaluator.position(person))),
            Ask::Number(quantity) => Answer::Number(evaluator.value(quantity)),
            Ask::Truth(statement) if evaluator.holds(statement) => Answer::Yes,
            Ask::Truth(_) => Answer::No,
        }
    }

    /// Whether each item is held as often as its category says, and the order is in place.
    pub fn is_well_formed(&self, solution: &Solution) -> bool {
        let counts_fit = self.categories.iter().zip(solution.grid()).all(|(category, items)| {
            let mut held = vec![0; category.len()];
            items.iter().for_each(|&index| held[index] += 1);
            held.iter().zip(&category.times).all(|(held, times)| (times.least..=times.most).contains(held))
        });
        counts_fit && self.order.is_none_or(|order| solution.grid()[order].is_sorted())
    }

    /// The value of a quantity that is made of plain numbers alone and is within the limits.
    pub fn constant(&self, quantity: &Quantity) -> Number {
        Evaluator::new(self, &Solution::Grid(Vec::new())).value(quantity)
    }
}

struct Evaluator<'a> {
    puzzle: &'a Puzzle,
    solution: &'a Solution,
    /// The position of each quantifier's variable.
    variables: Vec<usize>,
}

impl<'a> Evaluator<'a> {
    fn new(puzzle: &'a Puzzle, solution: &'a Solution) -> Self {
        Evaluator { puzzle, solution, variables: Vec::new() }
    }

    fn answer(&self) -> Number {
        match self.solution {
            Solution::Number(answer) => *answer,
            Solution::Grid(_) => Number::ZERO,
        }
    }

    fn position(&self, person: &Person) -> usize {
        match person {
            Person::Item(item) => self.solution.position_of(*item),
            Person::Seat(position) => *position,
            Person::Variable(depth) => self.variables[*depth],
            Person::Someone(set) => self.members(set).first().copied().unwrap_or(0),
        }
    }

    /// The positions of the people in a set, each once.
    fn members(&self, set: &Set) -> Vec<usize> {
        let mut positions = Vec::new();
        for member in set.members.iter() {
            match member {
                Member::One(person) => positions.push(self.position(person)),
                Member::Holders(item) => {
                    positions.extend(
                        (0..self.puzzle.people).filter(|&at| self.solution.item_at(item.category, at) == *item),
                    );
                }
            }
        }
        positions.sort_unstable();
        positions.dedup();
        positions
    }

    /// Whether `test` holds of the person, or of someone in the set.
    fn someone(&self, person: &Person, test: impl Fn(usize) -> bool) -> bool {
        match person {
            Person::Someone(set) => self.members(set).into_iter().any(test),
            _ => test(self.position(person)),
        }
    }

    fn same(&self, a: &Person, b: &Person) -> bool {
        self.someone(a, |a| self.someone(b, |b| a == b))
    }

    fn sorted_positions(&self, people: &[Person]) -> Vec<usize> {
        let mut positions: Vec<usize> = people.iter().map(|person| self.position(person)).collect();
        positions.sort_unstable();
        positions
    }

    fn each<T>(&mut self, binder: &Binder, mut body: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let range = binder.within.as_ref().map_or_else(|| (0..self.puzzle.people).collect(), |set| self.members(set));
        let with_variable_at = |position| {
            self.variables.push(position);
            let result = body(self);
            self.variables.pop();
            result
        };
        range.into_iter().map(with_variable_at).collect()
    }

    fn holds(&mut self, statement: &Statement) -> bool {
        let Puzzle { people, layout, .. } = *self.puzzle;
        let all_differ = |sorted: &[usize]| sorted.windows(2).all(|pair| pair[0] != pair[1]);
        match statement {
            Statement::Same(a, b) => self.same(a, b),
            Statement::In(a, set) => self.members(set).contains(&self.position(a)),
            Statement::Either(a, b, c) => self.same(a, b) != self.same(a, c),
            Statement::Pairing(left, right) => {
                let left = self.sorted_positions(left);
                all_differ(&left) && left == self.sorted_positions(right)
            }
            Statement::Distinct(people) => all_differ(&self.sorted_positions(people)),
            Statement::At(a, Spot::Position(position)) => self.someone(a, |a| a == *position),
            Statement::At(a, Spot::End) => self.someone(a, |a| a == 0 || a == people - 1),
            Statement::Placed(a, relation, b) => {
                self.someone(a, |a| self.someone(b, |b| layout.relates(people, a, *relation, b)))
            }
            Statement::Between(a, b, c) => {
                self.someone(a, |a| self.someone(b, |b| self.someone(c, |c| b.min(c) < a && a < b.max(c))))
            }
            Statement::Has(a, category, items) => {
                items.contains(&self.solution.item_at(*category, self.position(a)).index)
            }
            Statement::SameLabel(a, b) => {
                let label = |(category, person): &(usize, Person)| {
                    self.puzzle.label(self.solution.item_at(*category, self.position(person)))
                };
                label(a) == label(b)
            }
            Statement::Compare(a, comparison, b) => comparison.holds(self.value(a), self.value(b)),
            Statement::Odd(a) => Some(self.value(a)).is_some_and(|value| value.is_integer() && value.numer().is_odd()),
            Statement::Even(a) => {
                Some(self.value(a)).is_some_and(|value| value.is_integer() && value.numer().is_even())
            }
            Statement::Not(inner) => !self.holds(inner),
            Statement::And(parts) => parts.iter().all(|part| self.holds(part)),
            Statement::Or(parts) => parts.iter().any(|part| self.holds(part)),
            Statement::Xor(parts) => self.holds(&parts[0]) != self.holds(&parts[1]),
            Statement::Iff(parts) => self.holds(&parts[0]) == self.holds(&parts[1]),
            Statement::If(parts, _) if self.holds(&parts[0]) => self.holds(&parts[1]),
            Statement::If(_, otherwise) => otherwise.as_ref().is_none_or(|otherwise| self.holds(otherwise)),
            Statement::All(binder, body) => !self.each(binder, |this| this.holds(body)).contains(&false),
            Statement::Any(binder, body) => self.each(binder, |this| this.holds(body)).contains(&true),
            Statement::Guessed(a, miss) => self.someone(a, |a| miss.fits(self.puzzle.guesses[a].value, self.answer())),
            Statement::Counted(count, miss) => self.puzzle.can_deal(&[(*count, *miss)], self.answer()),
        }
    }

    fn value(&mut self, quantity: &Quantity) -> Number {
        let Puzzle { people, layout, .. } = *self.puzzle;
        let count = |truths: Vec<bool>| whole(truths.into_iter().filter(|&truth| truth).count());
        match quantity {
            Quantity::Constant(value) => *value,
            Quantity::Label(item) => self.puzzle.categories[item.category].values[item.index],
            Quantity::Value(category, a) => {
                self.puzzle.categories[*category].values[self.solution.item_at(*category, self.position(a)).index]
            }
            Quantity::Position(a) => whole(self.position(a) + 1),
            Quantity::Row(a) => whole(layout.cell(self.position(a)).0 + 1),
            Quantity::Column(a) => whole(layout.cell(self.position(a)).1 + 1),
            Quantity::Distance(a, b) => whole(layout.distance(people, self.position(a), self.position(b))),
            Quantity::CountTrue(parts) => count(parts.iter().map(|part| self.holds(part)).collect()),
            Quantity::CountIn(set) => whole(self.members(set).len()),
            Quantity::CountWho(binder, body) => count(self.each(binder, |this| this.holds(body))),
            Quantity::Over(fold, binder, body) => folded(*fold, self.each(binder, |this| this.value(body))),
            Quantity::Of(fold, parts) => folded(*fold, parts.iter().map(|part| self.value(part))),
            Quantity::Negative(a) => -self.value(a),
            Quantity::Product(parts) => parts.iter().map(|part| self.value(part)).product(),
            Quantity::Quotient(a, divisor) => self.value(a) / divisor,
            Quantity::Modulo(a, divisor) => modulo(self.value(a), *divisor),
            Quantity::Abs(a) => self.value(a).abs(),
            Quantity::Answer => self.answer(),
            Quantity::Guess(a) => self.puzzle.guesses[self.position(a)].value,
        }
    }
}

fn folded(fold: Fold, values: impl IntoIterator<Item = Number>) -> Number {
    let combine = match fold {
        Fold::Sum => |a: Number, b: Number| a + b,
        Fold::Min => Ord::min,
        Fold::Max => Ord::max,
    };
    values.into_iter().reduce(combine).unwrap_or(Number::ZERO)
}
