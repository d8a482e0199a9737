//! What clues and questions say, with every name resolved.

use super::guess::Miss;
use super::ids::{CategoryId, ItemId};
use super::layout::{Relation, Spot};
use super::person::{Member, Person, Set};
use crate::base::number::Number;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Statement {
    Same(Person, Person),
    In(Person, Set),
    At(Person, Spot),
    Placed(Person, Relation, Person),
    /// The first is somewhere between the other two.
    Between(Person, Person, Person),
    /// The first is next to both of the others, who are two people.
    Flanked(Person, Person, Person),
    /// The person's item in a category is one of those at these places in its list.
    Has(Person, CategoryId, Vec<usize>),
    /// Two people's items, each in a category, have the same label.
    SameLabel((CategoryId, Person), (CategoryId, Person)),
    Compare(Quantity, Comparison, Quantity),
    Odd(Quantity),
    Even(Quantity),
    Not(Box<Statement>),
    And(Vec<Statement>),
    Or(Vec<Statement>),
    Xor(Box<[Statement; 2]>),
    Iff(Box<[Statement; 2]>),
    /// A condition and what follows from it, and then what holds otherwise.
    If(Box<[Statement; 2]>, Option<Box<Statement>>),
    All(Binder, Box<Statement>),
    Any(Binder, Box<Statement>),
    Says(Box<Saying>),
    Guessed(Person, Miss),
    /// So many guesses fit, none of which another counted clue describes. Always a whole clue.
    Counted(usize, Miss),
    Shorthand(Shorthand),
}

/// `Ann says …`: what is said holds if the speaker tells the truth, and does not hold if the speaker lies.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Saying {
    pub speaker: Person,
    pub said: Statement,
    /// Of this speaker.
    pub honesty: Honesty,
}

/// When someone tells the truth, and when they lie. Someone who does neither may say anything.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Honesty {
    pub truthful: Statement,
    /// Absent if whoever does not tell the truth lies.
    pub lying: Option<Statement>,
}

/// A statement that has words of its own, but whose meaning is given by other statements.
///
/// The evaluator and the compiler know a shorthand only by `Shorthand::meaning`, so a new one needs nothing from them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shorthand {
    /// The first is exactly one of the other two.
    Either(Person, Person, Person),
    /// The people on the left all differ, and are those on the right in some order.
    Pairing(Vec<Person>, Vec<Person>),
    Distinct(Vec<Person>),
}

impl Shorthand {
    /// The statements that must all hold. They are made one at a time, since a long list has very many pairs.
    pub fn meaning(&self) -> Box<dyn Iterator<Item = Statement> + '_> {
        match self {
            Shorthand::Either(who, first, second) => {
                let options = [first, second].map(|option| Statement::Same(who.clone(), option.clone()));
                Box::new(std::iter::once(Statement::Xor(Box::new(options))))
            }
            Shorthand::Pairing(left, right) => {
                let each_side_differs = all_differ(left).chain(all_differ(right));
                Box::new(each_side_differs.chain(each_among(left, right)).chain(each_among(right, left)))
            }
            Shorthand::Distinct(people) => Box::new(all_differ(people)),
        }
    }

    /// The people that it names, as they were written.
    pub fn people(&self) -> Vec<&Person> {
        match self {
            Shorthand::Either(who, first, second) => vec![who, first, second],
            Shorthand::Pairing(left, right) => left.iter().chain(right).collect(),
            Shorthand::Distinct(people) => people.iter().collect(),
        }
    }
}

fn all_differ(people: &[Person]) -> impl Iterator<Item = Statement> {
    people.iter().enumerate().flat_map(|(index, later)| {
        people[..index].iter().map(|earlier| Statement::Same(earlier.clone(), later.clone()).negated())
    })
}

fn each_among(people: &[Person], others: &[Person]) -> impl Iterator<Item = Statement> {
    let others = Set::of(others.iter().cloned().map(Member::One));
    people.iter().map(move |person| Statement::In(person.clone(), others.clone()))
}

/// A quantifier's variable, and the set that it runs over if that is not everyone.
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
    Label(ItemId),
    /// The value of a person's item in a category.
    Value(CategoryId, Person),
    /// When a person's item in a category is. It has the number of each item, on the scale that its comparison uses.
    Time(CategoryId, Person, Arc<[i128]>),
    /// An amount with a unit, or a moment that need not be an item, as in `30 minutes` and `7:15pm`.
    Literal(Box<WrittenValue>),
    Position(Person),
    Row(Person),
    Column(Person),
    Distance(Person, Person),
    /// How many of the statements hold.
    CountTrue(Vec<Statement>),
    /// How many people are in the set.
    CountIn(Set),
    /// Of how many people the statement holds.
    CountWho(Binder, Box<Statement>),
    /// The sum, least or greatest over people. Only a sum may be over a set, since a set may have no one in it.
    Over(Fold, Binder, Box<Quantity>),
    /// The sum, least or greatest of one or more quantities.
    Of(Fold, Vec<Quantity>),
    Negative(Box<Quantity>),
    Product(Vec<Quantity>),
    Quotient(Box<Quantity>, Number),
    Modulo(Box<Quantity>, Number),
    Abs(Box<Quantity>),
    /// The number that a guess puzzle is about.
    Answer,
    Guess(Person),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WrittenValue {
    pub text: String,
    /// On the scale that its comparison uses.
    pub value: Number,
}

/// What a question asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ask {
    /// A person's item in a category.
    Item(CategoryId, Person),
    Number(Quantity),
    Truth(Statement),
    /// Everyone of whom the statement holds, told by their entries in a list.
    Everyone(Roster, Binder, Statement),
}

/// A list by whose entries people can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Roster {
    Category(CategoryId),
    Guessers,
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

impl Statement {
    pub fn negated(self) -> Self {
        match self {
            Statement::Not(inner) => *inner,
            other => Statement::Not(Box::new(other)),
        }
    }

    /// Whether it joins other statements, and so needs brackets inside another.
    pub fn is_compound(&self) -> bool {
        matches!(
            self,
            Statement::And(_)
                | Statement::Or(_)
                | Statement::Xor(_)
                | Statement::Iff(_)
                | Statement::If(..)
                | Statement::Says(_)
        )
    }

    /// Who speaks, if it is `Ann says …`.
    pub fn speaker(&self) -> Option<&Person> {
        match self {
            Statement::Says(saying) => Some(&saying.speaker),
            _ => None,
        }
    }

    pub fn all_of(mut parts: Vec<Statement>) -> Self {
        if parts.len() == 1 { parts.remove(0) } else { Statement::And(parts) }
    }

    /// That the answer of a guess puzzle is this number.
    pub fn answer_is(value: Number) -> Self {
        Statement::Compare(Quantity::Answer, Comparison::Equal, Quantity::Constant(value))
    }

    /// Whether, as a whole clue of a guess puzzle, it leaves only a few possible answers.
    pub fn bounds_answer(&self) -> bool {
        matches!(self, Statement::Guessed(_, miss) | Statement::Counted(_, miss) if miss.amount.is_some())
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
}
