//! Statements and quantities that are about people who are yet to be named, as a definition is.
//!
//! In a *template*, the outermost variables stand for those people, and no quantifier declares them.

use super::person::{Member, Person, Set};
use super::statement::{Binder, Honesty, Quantity, Shorthand, Statement};
use std::sync::Arc;

/// Who a template is to be about, and where it is to stand.
#[derive(Clone, Copy)]
pub struct Filling<'a> {
    /// A definite person for each of the template's outermost variables.
    pub people: &'a [Person],
    /// How many quantifiers enclose the place where it is to stand. Its own variables are numbered on from those.
    pub depth: usize,
}

impl Statement {
    pub fn filled(&self, filling: Filling) -> Statement {
        let mut filled = self.clone();
        filling.statement(&mut filled);
        filled
    }
}

impl Quantity {
    pub fn filled(&self, filling: Filling) -> Quantity {
        let mut filled = self.clone();
        filling.quantity(&mut filled);
        filled
    }
}

impl Filling<'_> {
    fn statement(self, statement: &mut Statement) {
        match statement {
            Statement::At(a, _) | Statement::Has(a, ..) | Statement::Guessed(a, _) => self.person(a),
            Statement::Same(a, b) | Statement::Placed(a, _, b) | Statement::SameLabel((_, a), (_, b)) => {
                self.each_person([a, b])
            }
            Statement::Between(a, b, c)
            | Statement::Flanked(a, b, c)
            | Statement::Shorthand(Shorthand::Either(a, b, c)) => self.each_person([a, b, c]),
            Statement::Shorthand(Shorthand::Pairing(left, right)) => self.each_person(left.iter_mut().chain(right)),
            Statement::Shorthand(Shorthand::Distinct(people)) => self.each_person(people),
            Statement::In(a, set) => {
                self.person(a);
                self.set(set);
            }
            Statement::Compare(a, _, b) => self.each_quantity([a, b]),
            Statement::Odd(a) | Statement::Even(a) => self.quantity(a),
            Statement::Not(inner) => self.statement(inner),
            Statement::And(parts) | Statement::Or(parts) => self.each_statement(parts),
            Statement::Xor(parts) | Statement::Iff(parts) => self.each_statement(parts.iter_mut()),
            Statement::If(parts, otherwise) => self.each_statement(parts.iter_mut().chain(otherwise.as_deref_mut())),
            Statement::All(binder, body) | Statement::Any(binder, body) => {
                self.binder(binder);
                self.statement(body);
            }
            Statement::Says(saying) => {
                let Honesty { truthful, lying } = &mut saying.honesty;
                self.person(&mut saying.speaker);
                self.each_statement([&mut saying.said, truthful].into_iter().chain(lying));
            }
            Statement::Counted(..) => {}
        }
    }

    fn quantity(self, quantity: &mut Quantity) {
        match quantity {
            Quantity::Constant(_) | Quantity::Label(_) | Quantity::Literal(_) | Quantity::Answer => {}
            Quantity::Value(_, a)
            | Quantity::Time(_, a, _)
            | Quantity::Position(a)
            | Quantity::Row(a)
            | Quantity::Column(a)
            | Quantity::Guess(a) => self.person(a),
            Quantity::Distance(a, b) => self.each_person([a, b]),
            Quantity::CountTrue(parts) => self.each_statement(parts),
            Quantity::CountIn(set) => self.set(set),
            Quantity::CountWho(binder, body) => {
                self.binder(binder);
                self.statement(body);
            }
            Quantity::Over(_, binder, body) => {
                self.binder(binder);
                self.quantity(body);
            }
            Quantity::Of(_, parts) | Quantity::Product(parts) => self.each_quantity(parts),
            Quantity::Negative(a) | Quantity::Quotient(a, _) | Quantity::Modulo(a, _) | Quantity::Abs(a) => {
                self.quantity(a)
            }
        }
    }

    fn person(self, person: &mut Person) {
        match person {
            Person::Variable(level) => {
                *person = match self.people.get(*level) {
                    Some(named) => named.clone(),
                    None => Person::Variable(*level - self.people.len() + self.depth),
                }
            }
            Person::Someone(set) => self.set(set),
            Person::Item(_) | Person::Seat(_) | Person::Guesser(_) => {}
        }
    }

    /// The members are shared with the template, and are copied only if one of them has to change.
    fn set(self, set: &mut Set) {
        if !set.members.iter().any(|member| matches!(member, Member::One(Person::Variable(_)))) {
            return;
        }
        for member in Arc::make_mut(&mut set.members) {
            if let Member::One(person) = member {
                self.person(person);
            }
        }
    }

    fn binder(self, binder: &mut Binder) {
        if let Some(set) = &mut binder.within {
            self.set(set);
        }
    }

    fn each_statement<'s>(self, statements: impl IntoIterator<Item = &'s mut Statement>) {
        for statement in statements {
            self.statement(statement);
        }
    }

    fn each_quantity<'q>(self, quantities: impl IntoIterator<Item = &'q mut Quantity>) {
        for quantity in quantities {
            self.quantity(quantity);
        }
    }

    fn each_person<'p>(self, people: impl IntoIterator<Item = &'p mut Person>) {
        for person in people {
            self.person(person);
        }
    }
}
