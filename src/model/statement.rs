//! What clues and questions say, with every name resolved.

use super::{Item, Miss, Relation, Spot};
use crate::base::number::Number;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Person {
    /// The one holder of an item.
    Item(Item),
    /// Whoever is at a position; in a guess puzzle, a guesser.
    Seat(usize),
    /// A quantifier's variable, counted from the outermost.
    Variable(usize),
    /// Someone in a set. The relation that it stands in holds if it holds for any of them.
    Someone(Set),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Set {
    /// A group's name.
    pub name: Option<Arc<str>>,
    pub members: Arc<[Member]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Member {
    /// Never `Person::Someone`.
    One(Person),
    /// Everyone who holds a shared item.
    Holders(Item),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Binder {
    pub name: String,
    pub within: Option<Set>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Statement {
    Same(Person, Person),
    In(Person, Set),
    /// The first is exactly one of the other two.
    Either(Person, Person, Person),
    Pairing(Vec<Person>, Vec<Person>),
    Distinct(Vec<Person>),
    At(Person, Spot),
    Placed(Person, Relation, Person),
    Between(Person, Person, Person),
    /// The person's item in a category is one of these.
    Has(Person, usize, Vec<usize>),
    /// Two people's items, each in a category, have the same label.
    SameLabel((usize, Person), (usize, Person)),
    Compare(Quantity, Comparison, Quantity),
    Odd(Quantity),
    Even(Quantity),
    Not(Box<Statement>),
    And(Vec<Statement>),
    Or(Vec<Statement>),
    Xor(Box<[Statement; 2]>),
    Iff(Box<[Statement; 2]>),
    If(Box<[Statement; 2]>, Option<Box<Statement>>),
    All(Binder, Box<Statement>),
    Any(Binder, Box<Statement>),
    Guessed(Person, Miss),
    /// So many guesses fit, none of which another counted clue describes. Always a whole clue.
    Counted(usize, Miss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Sum,
    Min,
    Max,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Quantity {
    Constant(Number),
    /// The value of an item that was named, as in `month(Ann) < March`.
    Label(Item),
    Value(usize, Person),
    Position(Person),
    Row(Person),
    Column(Person),
    Distance(Person, Person),
    CountTrue(Vec<Statement>),
    CountIn(Set),
    CountWho(Binder, Box<Statement>),
    /// Only a sum may have a binder with a set, so a least or greatest is never of nothing.
    Over(Fold, Binder, Box<Quantity>),
    Of(Fold, Vec<Quantity>),
    Negative(Box<Quantity>),
    Product(Vec<Quantity>),
    Quotient(Box<Quantity>, Number),
    Modulo(Box<Quantity>, Number),
    Abs(Box<Quantity>),
    Answer,
    Guess(Person),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ask {
    /// A person's item in a category.
    Item(usize, Person),
    Number(Quantity),
    Truth(Statement),
}

impl Set {
    pub fn of(members: impl IntoIterator<Item = Member>) -> Self {
        Set { name: None, members: members.into_iter().collect() }
    }
}

impl Comparison {
    pub fn holds<T: Ord>(self, a: T, b: T) -> bool {
        match self {
            Comparison::Equal => a == b,
            Comparison::NotEqual => a != b,
            Comparison::Less => a < b,
            Comparison::AtMost => a <= b,
            Comparison::Greater => a > b,
            Comparison::AtLeast => a >= b,
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Comparison::Equal => Comparison::NotEqual,
            Comparison::NotEqual => Comparison::Equal,
            Comparison::Less => Comparison::AtLeast,
            Comparison::AtMost => Comparison::Greater,
            Comparison::Greater => Comparison::AtMost,
            Comparison::AtLeast => Comparison::Less,
        }
    }

    /// The same comparison with its sides swapped.
    pub fn converse(self) -> Self {
        match self {
            Comparison::Less => Comparison::Greater,
            Comparison::AtMost => Comparison::AtLeast,
            Comparison::Greater => Comparison::Less,
            Comparison::AtLeast => Comparison::AtMost,
            Comparison::Equal | Comparison::NotEqual => self,
        }
    }

    pub fn is_ordering(self) -> bool {
        !matches!(self, Comparison::Equal | Comparison::NotEqual)
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Comparison::Equal => "=",
            Comparison::NotEqual => "!=",
            Comparison::Less => "<",
            Comparison::AtMost => "<=",
            Comparison::Greater => ">",
            Comparison::AtLeast => ">=",
        }
    }
}

/// One piece of a statement, as `Statement::visit` meets it.
#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Statement(&'a Statement),
    Quantity(&'a Quantity),
    Item(Item),
}

impl Statement {
    pub fn negated(self) -> Self {
        match self {
            Statement::Not(inner) => *inner,
            other => Statement::Not(Box::new(other)),
        }
    }

    /// Whether it joins other statements, and so needs brackets inside another.
    pub fn is_compound(&self) -> bool {
        matches!(self, Statement::And(_) | Statement::Or(_) | Statement::Xor(_) | Statement::Iff(_) | Statement::If(..))
    }

    pub fn all_of(mut parts: Vec<Statement>) -> Self {
        if parts.len() == 1 { parts.remove(0) } else { Statement::And(parts) }
    }

    /// Calls `see` on this statement and on everything inside it.
    pub fn visit<'a>(&'a self, see: &mut dyn FnMut(Piece<'a>)) {
        see(Piece::Statement(self));
        match self {
            Statement::At(a, _) | Statement::Guessed(a, _) => a.visit(see),
            Statement::Same(a, b) | Statement::Placed(a, _, b) | Statement::SameLabel((_, a), (_, b)) => {
                [a, b].iter().for_each(|person| person.visit(see));
            }
            Statement::Either(a, b, c) | Statement::Between(a, b, c) => {
                [a, b, c].iter().for_each(|person| person.visit(see));
            }
            Statement::In(a, set) => {
                a.visit(see);
                set.visit(see);
            }
            Statement::Pairing(left, right) => left.iter().chain(right).for_each(|person| person.visit(see)),
            Statement::Distinct(people) => people.iter().for_each(|person| person.visit(see)),
            Statement::Has(a, category, indices) => {
                a.visit(see);
                indices.iter().for_each(|&index| see(Piece::Item(Item { category: *category, index })));
            }
            Statement::Compare(a, _, b) => [a, b].iter().for_each(|quantity| quantity.visit(see)),
            Statement::Odd(a) | Statement::Even(a) => a.visit(see),
            Statement::Not(inner) => inner.visit(see),
            Statement::And(parts) | Statement::Or(parts) => parts.iter().for_each(|part| part.visit(see)),
            Statement::Xor(parts) | Statement::Iff(parts) => parts.iter().for_each(|part| part.visit(see)),
            Statement::If(parts, otherwise) => {
                parts.iter().chain(otherwise.as_deref()).for_each(|part| part.visit(see))
            }
            Statement::All(binder, body) | Statement::Any(binder, body) => {
                binder.within.iter().for_each(|set| set.visit(see));
                body.visit(see);
            }
            Statement::Counted(..) => {}
        }
    }

    /// Whether it speaks of everyone, of everyone in a set, or of someone in one.
    pub fn ranges_over_people(&self) -> bool {
        let mut ranges = false;
        self.visit(&mut |piece| {
            let is_someone = |people: &[&Person]| people.iter().any(|person| matches!(person, Person::Someone(_)));
            ranges |= match piece {
                Piece::Statement(Statement::All(..) | Statement::Any(..)) => true,
                Piece::Quantity(Quantity::CountIn(_) | Quantity::CountWho(..) | Quantity::Over(..)) => true,
                Piece::Statement(Statement::At(a, _)) => is_someone(&[a]),
                Piece::Statement(Statement::Placed(a, _, b)) => is_someone(&[a, b]),
                Piece::Statement(Statement::Between(a, b, c)) => is_someone(&[a, b, c]),
                _ => false,
            };
        });
        ranges
    }

    /// The items that the statement names.
    pub fn items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        self.visit(&mut |piece| {
            if let Piece::Item(item) = piece {
                items.push(item);
            }
        });
        items
    }
}

impl Quantity {
    /// Whether it is written with an operator, and so needs brackets inside other arithmetic.
    pub fn is_compound(&self) -> bool {
        matches!(
            self,
            Quantity::Of(Fold::Sum, _) | Quantity::Product(_) | Quantity::Quotient(..) | Quantity::Modulo(..)
        )
    }

    pub fn visit<'a>(&'a self, see: &mut dyn FnMut(Piece<'a>)) {
        see(Piece::Quantity(self));
        match self {
            Quantity::Constant(_) | Quantity::Answer => {}
            Quantity::Label(item) => see(Piece::Item(*item)),
            Quantity::Value(_, a)
            | Quantity::Position(a)
            | Quantity::Row(a)
            | Quantity::Column(a)
            | Quantity::Guess(a) => {
                a.visit(see);
            }
            Quantity::Distance(a, b) => [a, b].iter().for_each(|person| person.visit(see)),
            Quantity::CountTrue(parts) => parts.iter().for_each(|part| part.visit(see)),
            Quantity::CountIn(set) => set.visit(see),
            Quantity::CountWho(binder, body) => {
                binder.within.iter().for_each(|set| set.visit(see));
                body.visit(see);
            }
            Quantity::Over(_, binder, body) => {
                binder.within.iter().for_each(|set| set.visit(see));
                body.visit(see);
            }
            Quantity::Of(_, parts) | Quantity::Product(parts) => parts.iter().for_each(|part| part.visit(see)),
            Quantity::Negative(a) | Quantity::Quotient(a, _) | Quantity::Modulo(a, _) | Quantity::Abs(a) => {
                a.visit(see)
            }
        }
    }
}

impl Person {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Piece<'a>)) {
        match self {
            Person::Item(item) => see(Piece::Item(*item)),
            Person::Someone(set) => set.visit(see),
            Person::Seat(_) | Person::Variable(_) => {}
        }
    }
}

impl Set {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Piece<'a>)) {
        for member in self.members.iter() {
            match member {
                Member::One(person) => person.visit(see),
                Member::Holders(item) => see(Piece::Item(*item)),
            }
        }
    }
}

impl Ask {
    /// The statement that the question has this answer.
    pub fn is(&self, answer: &super::Answer) -> Statement {
        use super::Answer;
        match (self, answer) {
            (Ask::Item(category, person), Answer::Item(item)) => {
                Statement::Has(person.clone(), *category, vec![item.index])
            }
            (Ask::Number(quantity), Answer::Number(value)) => {
                Statement::Compare(quantity.clone(), Comparison::Equal, Quantity::Constant(*value))
            }
            (Ask::Truth(statement), Answer::Yes) => statement.clone(),
            (Ask::Truth(statement), Answer::No) => statement.clone().negated(),
            _ => Statement::Or(Vec::new()),
        }
    }
}
