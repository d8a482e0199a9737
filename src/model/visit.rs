//! Walking through all that is inside a statement.

use super::ids::ItemId;
use super::person::{Member, Person, Set};
use super::statement::{Binder, Quantity, Statement};

/// One piece of a statement, as `Statement::visit` meets it.
#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Statement(&'a Statement),
    Quantity(&'a Quantity),
    Item(ItemId),
    Person(&'a Person),
}

impl Statement {
    /// Calls `see` on this statement and on everything inside it, in the order of writing.
    pub fn visit<'a>(&'a self, see: &mut dyn FnMut(Piece<'a>)) {
        Visitor { see }.statement(self);
    }

    /// Whether it speaks of everyone, of everyone in a set, or of where someone in a set is.
    pub fn ranges_over_people(&self) -> bool {
        let has_someone = |people: &[&Person]| people.iter().any(|person| matches!(person, Person::Someone(_)));
        let mut ranges = false;
        self.visit(&mut |piece| {
            ranges |= match piece {
                Piece::Statement(Statement::All(..) | Statement::Any(..)) => true,
                Piece::Quantity(Quantity::CountIn(_) | Quantity::CountWho(..) | Quantity::Over(..)) => true,
                Piece::Statement(Statement::At(a, _)) => has_someone(&[a]),
                Piece::Statement(Statement::Placed(a, _, b)) => has_someone(&[a, b]),
                Piece::Statement(Statement::Between(a, b, c) | Statement::Flanked(a, b, c)) => has_someone(&[a, b, c]),
                _ => false,
            };
        });
        ranges
    }

    /// Whether anyone says anything in it.
    pub fn has_speech(&self) -> bool {
        let mut has_speech = false;
        self.visit(&mut |piece| has_speech |= matches!(piece, Piece::Statement(Statement::Says(_))));
        has_speech
    }

    /// The people that the statement names, as often as it names them.
    pub fn people(&self) -> Vec<&Person> {
        let mut people = Vec::new();
        self.visit(&mut |piece| {
            if let Piece::Person(person) = piece {
                people.push(person);
            }
        });
        people
    }

    /// The items that the statement names.
    pub fn items(&self) -> Vec<ItemId> {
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
    /// Calls `see` on this quantity and on everything inside it, in the order of writing.
    pub fn visit<'a>(&'a self, see: &mut dyn FnMut(Piece<'a>)) {
        Visitor { see }.quantity(self);
    }
}

struct Visitor<'a, 'see> {
    see: &'see mut dyn FnMut(Piece<'a>),
}

impl<'a> Visitor<'a, '_> {
    fn statement(&mut self, statement: &'a Statement) {
        (self.see)(Piece::Statement(statement));
        match statement {
            Statement::At(a, _) | Statement::Guessed(a, _) => self.person(a),
            Statement::Same(a, b) | Statement::Placed(a, _, b) | Statement::SameLabel((_, a), (_, b)) => {
                self.people([a, b])
            }
            Statement::Between(a, b, c) | Statement::Flanked(a, b, c) => self.people([a, b, c]),
            Statement::Shorthand(shorthand) => self.people(shorthand.people()),
            Statement::In(a, set) => {
                self.person(a);
                self.set(set);
            }
            Statement::Has(a, category, indices) => {
                self.person(a);
                for &index in indices {
                    (self.see)(Piece::Item(category.item(index)));
                }
            }
            Statement::Compare(a, _, b) => self.quantities([a, b]),
            Statement::Odd(a) | Statement::Even(a) => self.quantity(a),
            Statement::Not(inner) => self.statement(inner),
            Statement::And(parts) | Statement::Or(parts) => self.statements(parts),
            Statement::Xor(parts) | Statement::Iff(parts) => self.statements(parts.iter()),
            Statement::If(parts, otherwise) => self.statements(parts.iter().chain(otherwise.as_deref())),
            Statement::All(binder, body) | Statement::Any(binder, body) => {
                self.binder(binder);
                self.statement(body);
            }
            Statement::Says(saying) => {
                self.person(&saying.speaker);
                self.statements([&saying.said, &saying.honesty.truthful]);
                self.statements(&saying.honesty.lying);
            }
            Statement::Counted(..) => {}
        }
    }

    fn quantity(&mut self, quantity: &'a Quantity) {
        (self.see)(Piece::Quantity(quantity));
        match quantity {
            Quantity::Constant(_) | Quantity::Literal(_) | Quantity::Answer => {}
            Quantity::Label(item) => (self.see)(Piece::Item(*item)),
            Quantity::Value(_, a)
            | Quantity::Time(_, a, _)
            | Quantity::Position(a)
            | Quantity::Row(a)
            | Quantity::Column(a)
            | Quantity::Guess(a) => self.person(a),
            Quantity::Distance(a, b) => self.people([a, b]),
            Quantity::CountTrue(parts) => self.statements(parts),
            Quantity::CountIn(set) => self.set(set),
            Quantity::CountWho(binder, body) => {
                self.binder(binder);
                self.statement(body);
            }
            Quantity::Over(_, binder, body) => {
                self.binder(binder);
                self.quantity(body);
            }
            Quantity::Of(_, parts) | Quantity::Product(parts) => self.quantities(parts),
            Quantity::Negative(a) | Quantity::Quotient(a, _) | Quantity::Modulo(a, _) | Quantity::Abs(a) => {
                self.quantity(a)
            }
        }
    }

    fn person(&mut self, person: &'a Person) {
        (self.see)(Piece::Person(person));
        match person {
            Person::Item(item) => (self.see)(Piece::Item(*item)),
            Person::Someone(set) => self.set(set),
            Person::Seat(_) | Person::Guesser(_) | Person::Variable(_) => {}
        }
    }

    fn set(&mut self, set: &'a Set) {
        for member in set.members.iter() {
            match member {
                Member::One(person) => self.person(person),
                Member::Holders(item) => (self.see)(Piece::Item(*item)),
            }
        }
    }

    fn binder(&mut self, binder: &'a Binder) {
        if let Some(set) = &binder.within {
            self.set(set);
        }
    }

    fn statements(&mut self, statements: impl IntoIterator<Item = &'a Statement>) {
        for statement in statements {
            self.statement(statement);
        }
    }

    fn quantities(&mut self, quantities: impl IntoIterator<Item = &'a Quantity>) {
        for quantity in quantities {
            self.quantity(quantity);
        }
    }

    fn people(&mut self, people: impl IntoIterator<Item = &'a Person>) {
        for person in people {
            self.person(person);
        }
    }
}
