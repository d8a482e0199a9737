//! The plain evaluator: what each statement means in a solution. It is slow on purpose, so that it is obvious.
//!
//! People are known here by their *place*: their row of the grid, or in a guess puzzle their place among the guesses.

use super::ids::{CategoryId, ItemId};
use super::layout::{Relation, Spot};
use super::person::{Member, Person, Set};
use super::puzzle::Puzzle;
use super::solution::{Answer, Grid, Listing, Solution};
use super::statement::{Ask, Binder, Fold, Quantity, Roster, Saying, Statement};
use crate::base::number::{Number, modulo, whole};
use crate::base::text::loose;
use num_integer::Integer;
use num_traits::Signed;

impl Puzzle {
    pub fn holds(&self, statement: &Statement, solution: &Solution) -> bool {
        Evaluator::new(self, Some(solution)).holds(statement)
    }

    /// Whether the statements hold together, which for counted clues is more than each holding alone.
    pub fn all_hold<'a>(&self, statements: impl IntoIterator<Item = &'a Statement>, solution: &Solution) -> bool {
        let mut evaluator = Evaluator::new(self, Some(solution));
        let mut counted = Vec::new();
        for statement in statements {
            if let Statement::Counted(count, miss) = statement {
                counted.push((*count, *miss));
            } else if !evaluator.holds(statement) {
                return false;
            }
        }
        counted.is_empty() || self.guess_game().can_deal(&counted, evaluator.answer())
    }

    pub fn answer(&self, ask: &Ask, solution: &Solution) -> Answer {
        let mut evaluator = Evaluator::new(self, Some(solution));
        match ask {
            Ask::Item(category, person) => Answer::Item(evaluator.item_of(*category, person)),
            Ask::Number(quantity) => Answer::Number(evaluator.value(quantity)),
            Ask::Truth(statement) if evaluator.holds(statement) => Answer::Yes,
            Ask::Truth(_) => Answer::No,
            Ask::Everyone(roster, binder, fits) => Answer::Everyone(evaluator.everyone(*roster, binder, fits)),
        }
    }

    /// The value of a quantity that is made of plain numbers alone and is within the limits.
    pub fn constant(&self, quantity: &Quantity) -> Number {
        Evaluator::new(self, None).value(quantity)
    }

    /// The answers, rising, that a clue allows when it is read by itself. The clue must be one that `bounds_answer`.
    pub fn answers_allowed_by(&self, statement: &Statement) -> Vec<Number> {
        let (guesses, count, miss) = match statement {
            Statement::Guessed(Person::Guesser(guesser), miss) => (std::slice::from_ref(self.guess(*guesser)), 1, miss),
            Statement::Guessed(_, miss) => (self.guesses(), 1, miss),
            Statement::Counted(count, miss) => (self.guesses(), *count, miss),
            _ => unreachable!("only a statement about how guesses missed bounds the answer"),
        };
        // An answer is listed once for each guess that would miss it by the right amount.
        let mut fitted: Vec<Number> = guesses.iter().flat_map(|guess| miss.answers(guess.value)).collect();
        fitted.sort();
        let mut answers: Vec<Number> =
            fitted.chunk_by(|a, b| a == b).filter(|same| same.len() >= count).map(|same| same[0]).collect();
        if let Statement::Guessed(Person::Someone(_), _) = statement {
            answers.retain(|&answer| self.holds(statement, &Solution::Number(answer)));
        }
        answers
    }
}

struct Evaluator<'a> {
    puzzle: &'a Puzzle,
    /// Arithmetic on plain numbers needs none.
    solution: Option<&'a Solution>,
    /// The place of each quantifier's variable.
    variables: Vec<usize>,
}

impl<'a> Evaluator<'a> {
    fn new(puzzle: &'a Puzzle, solution: Option<&'a Solution>) -> Self {
        Evaluator { puzzle, solution, variables: Vec::new() }
    }

    fn answer(&self) -> Number {
        match self.solution {
            Some(Solution::Number(answer)) => *answer,
            _ => unreachable!("only a guess puzzle speaks of the answer"),
        }
    }

    fn grid(&self) -> &'a Grid {
        match self.solution {
            Some(Solution::Grid(grid)) => grid,
            _ => unreachable!("only a logic grid speaks of items"),
        }
    }

    /// The place of a definite person.
    fn place(&self, person: &Person) -> usize {
        match person {
            Person::Item(item) => self.grid().position_of(*item),
            Person::Seat(position) => *position,
            Person::Guesser(guesser) => guesser.index(),
            Person::Variable(depth) => self.variables[*depth],
            Person::Someone(_) => unreachable!("\"someone\" stands only where each member of the set is tried"),
        }
    }

    fn item_of(&self, category: CategoryId, person: &Person) -> ItemId {
        self.grid().item_at(category, self.place(person))
    }

    /// The places of the people in a set, each once.
    fn members(&self, set: &Set) -> Vec<usize> {
        let mut places = Vec::new();
        for member in set.members.iter() {
            match member {
                Member::One(person) => places.push(self.place(person)),
                Member::Holders(item) => {
                    let holds_item = |place: &usize| self.grid().item_at(item.category, *place) == *item;
                    places.extend((0..self.puzzle.people()).filter(holds_item));
                }
            }
        }
        places.sort_unstable();
        places.dedup();
        places
    }

    /// Whether `test` holds of the person's place, or of that of someone in the set.
    fn someone(&self, person: &Person, test: impl Fn(usize) -> bool) -> bool {
        match person {
            Person::Someone(set) => self.members(set).into_iter().any(test),
            _ => test(self.place(person)),
        }
    }

    /// What `body` gives for each person that a quantifier runs over.
    fn each<T>(&mut self, binder: &Binder, mut body: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let places = match &binder.within {
            Some(set) => self.members(set),
            None => (0..self.puzzle.people()).collect(),
        };
        let mut results = Vec::with_capacity(places.len());
        for place in places {
            self.variables.push(place);
            results.push(body(self));
            self.variables.pop();
        }
        results
    }

    fn everyone(&mut self, roster: Roster, binder: &Binder, fits: &Statement) -> Listing {
        let fitting = self.each(binder, |this| this.holds(fits).then(|| this.variables[0]));
        let entry_of = |place: usize| match roster {
            Roster::Category(category) => self.grid().item_at(category, place).index,
            Roster::Guessers => place,
        };
        Listing::new(roster, fitting.into_iter().flatten().map(entry_of))
    }

    fn is_flanked(&self, middle: &Person, a: &Person, b: &Person) -> bool {
        let are_neighbours = |a, b| self.puzzle.layout().relates(self.puzzle.people(), a, Relation::NextTo, b);
        let flank = |middle, a, b| a != b && are_neighbours(middle, a) && are_neighbours(middle, b);
        self.someone(middle, |middle| self.someone(a, |a| self.someone(b, |b| flank(middle, a, b))))
    }

    /// Labels are the same if they are spelt alike. Failing that, they are the same if they are loosely alike, and
    /// neither has an exact match in the other's category.
    fn is_same_label(&self, a: ItemId, b: ItemId) -> bool {
        let [first, second] = [a, b].map(|item| self.puzzle.label(item));
        let lists =
            |item: ItemId, label: &str| self.puzzle.category(item.category).labels.iter().any(|own| own == label);
        first == second || (!lists(b, first) && !lists(a, second) && loose(first) == loose(second))
    }

    fn could_be_said(&mut self, saying: &Saying) -> bool {
        let is_truthful = self.holds(&saying.honesty.truthful);
        let is_lying = match &saying.honesty.lying {
            Some(lying) => self.holds(lying),
            None => !is_truthful,
        };
        if self.holds(&saying.said) { !is_lying } else { !is_truthful }
    }

    fn holds(&mut self, statement: &Statement) -> bool {
        let puzzle = self.puzzle;
        match statement {
            Statement::Same(a, b) => self.someone(a, |a| self.someone(b, |b| a == b)),
            Statement::In(a, set) => self.members(set).contains(&self.place(a)),
            Statement::At(a, Spot::Position(position)) => self.someone(a, |a| a == *position),
            Statement::At(a, Spot::End) => self.someone(a, |a| a == 0 || a == puzzle.people() - 1),
            Statement::Placed(a, relation, b) => {
                self.someone(a, |a| self.someone(b, |b| puzzle.layout().relates(puzzle.people(), a, *relation, b)))
            }
            Statement::Between(a, b, c) => {
                self.someone(a, |a| self.someone(b, |b| self.someone(c, |c| b.min(c) < a && a < b.max(c))))
            }
            Statement::Flanked(middle, a, b) => self.is_flanked(middle, a, b),
            Statement::Has(a, category, indices) => indices.contains(&self.item_of(*category, a).index),
            Statement::SameLabel((first, a), (second, b)) => {
                self.is_same_label(self.item_of(*first, a), self.item_of(*second, b))
            }
            Statement::Compare(a, comparison, b) => comparison.holds(self.value(a), self.value(b)),
            Statement::Odd(a) => {
                let value = self.value(a);
                value.is_integer() && value.numer().is_odd()
            }
            Statement::Even(a) => {
                let value = self.value(a);
                value.is_integer() && value.numer().is_even()
            }
            Statement::Not(inner) => !self.holds(inner),
            Statement::And(parts) => parts.iter().all(|part| self.holds(part)),
            Statement::Or(parts) => parts.iter().any(|part| self.holds(part)),
            Statement::Xor(parts) => self.holds(&parts[0]) != self.holds(&parts[1]),
            Statement::Iff(parts) => self.holds(&parts[0]) == self.holds(&parts[1]),
            Statement::If(parts, otherwise) => {
                let [condition, then] = &**parts;
                if self.holds(condition) {
                    self.holds(then)
                } else {
                    otherwise.as_ref().is_none_or(|otherwise| self.holds(otherwise))
                }
            }
            Statement::All(binder, body) => !self.each(binder, |this| this.holds(body)).contains(&false),
            Statement::Any(binder, body) => self.each(binder, |this| this.holds(body)).contains(&true),
            Statement::Says(saying) => self.could_be_said(saying),
            Statement::Guessed(a, miss) => self.someone(a, |a| miss.fits(puzzle.guesses()[a].value, self.answer())),
            Statement::Counted(count, miss) => puzzle.guess_game().can_deal(&[(*count, *miss)], self.answer()),
            Statement::Shorthand(shorthand) => shorthand.meaning().all(|part| self.holds(&part)),
        }
    }

    fn value(&mut self, quantity: &Quantity) -> Number {
        let puzzle = self.puzzle;
        let count = |truths: Vec<bool>| whole(truths.into_iter().filter(|&truth| truth).count());
        match quantity {
            Quantity::Constant(value) => *value,
            Quantity::Label(item) => puzzle.value(*item),
            Quantity::Value(category, a) => puzzle.value(self.item_of(*category, a)),
            Quantity::Time(category, a, times) => Number::from_integer(times[self.item_of(*category, a).index]),
            Quantity::Literal(literal) => literal.value,
            Quantity::Position(a) => whole(self.place(a) + 1),
            Quantity::Row(a) => whole(puzzle.layout().cell(self.place(a)).0 + 1),
            Quantity::Column(a) => whole(puzzle.layout().cell(self.place(a)).1 + 1),
            Quantity::Distance(a, b) => whole(puzzle.layout().distance(puzzle.people(), self.place(a), self.place(b))),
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
            Quantity::Guess(a) => puzzle.guesses()[self.place(a)].value,
        }
    }
}

fn folded(fold: Fold, values: impl IntoIterator<Item = Number>) -> Number {
    const NEVER_OF_NOTHING: &str = "a least or a greatest is of everyone, or of two or more values";
    let values = values.into_iter();
    match fold {
        Fold::Sum => values.reduce(|sum, value| sum + value).unwrap_or(Number::ZERO),
        Fold::Min => values.min().expect(NEVER_OF_NOTHING),
        Fold::Max => values.max().expect(NEVER_OF_NOTHING),
    }
}
