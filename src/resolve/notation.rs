//! The way back: a statement as a clue that resolves to the same meaning.

use super::names::Names;
use crate::base::number::{self, Number};
use crate::model::CategoryId;
use crate::model::Shorthand;
use crate::model::{
    Ask, Binder, Direction, Fold, ItemId, Member, Miss, Person, Puzzle, Quantity, Relation, Set, Side, Spot, Statement,
};

#[derive(Clone, Copy)]
pub struct Notation<'a> {
    pub puzzle: &'a Puzzle,
    pub names: &'a Names,
}

impl Notation<'_> {
    pub fn clue(self, statement: &Statement) -> String {
        Writer { notation: self, variables: Vec::new() }.statement(statement)
    }

    pub fn question(self, ask: &Ask) -> String {
        let mut writer = Writer { notation: self, variables: Vec::new() };
        match ask {
            Ask::Item(category, person) => writer.value(*category, person),
            Ask::Number(quantity) => writer.quantity(quantity),
            Ask::Truth(statement) => writer.statement(statement),
        }
    }
}

struct Writer<'a> {
    notation: Notation<'a>,
    variables: Vec<String>,
}

impl Writer<'_> {
    fn item(&self, item: ItemId) -> String {
        self.notation.names.spell(self.notation.puzzle, item)
    }

    fn person(&self, person: &Person) -> String {
        let puzzle = self.notation.puzzle;
        match (person, puzzle.order()) {
            (Person::Item(item), _) => self.item(*item),
            (Person::Guesser(guesser), _) => Names::quote(&puzzle.guesses()[*guesser].name),
            (Person::Seat(index), Some(category)) => self.item(ItemId { category, index: *index }),
            (Person::Seat(position), None) => (position + 1).to_string(),
            (Person::Variable(depth), _) => self.variables[*depth].clone(),
            (Person::Someone(set), _) => self.set(set),
        }
    }

    fn people(&self, people: &[Person]) -> String {
        people.iter().map(|person| self.person(person)).collect::<Vec<_>>().join(", ")
    }

    fn set(&self, set: &Set) -> String {
        let member = |member: &Member| match member {
            Member::One(person) => self.person(person),
            Member::Holders(item) => self.item(*item),
        };
        match (&set.name, &set.members[..]) {
            (Some(name), _) => Names::quote(name),
            (None, [only]) => member(only),
            (None, members) => format!("{{{}}}", members.iter().map(member).collect::<Vec<_>>().join(", ")),
        }
    }

    fn value(&self, category: CategoryId, person: &Person) -> String {
        format!("{}({})", Names::quote(&self.notation.puzzle.categories()[category].name), self.person(person))
    }

    fn bound(&mut self, function: &str, binder: &Binder, body: impl FnOnce(&mut Self) -> String) -> String {
        let within = binder.within.as_ref().map_or(String::new(), |set| format!(" in {}", self.set(set)));
        self.variables.push(Names::quote(&binder.name));
        let body = body(self);
        format!("{function}({}{within}: {body})", self.variables.pop().unwrap_or_default())
    }

    /// A relation that has a negated spelling of its own.
    fn relation(&self, statement: &Statement, holds: bool) -> Option<String> {
        let (equals, not) = if holds { ("=", "") } else { ("!=", "not ") };
        let person = |person: &Person| self.person(person);
        Some(match statement {
            Statement::Same(a, b) => format!("{} {equals} {}", person(a), person(b)),
            Statement::In(a, set) => format!("{} {not}in {}", person(a), self.set(set)),
            Statement::At(a, Spot::End) => format!("{} {not}at end", person(a)),
            Statement::At(a, Spot::Position(position)) => match self.notation.puzzle.order() {
                Some(_) => format!("{} {equals} {}", person(a), person(&Person::Seat(*position))),
                None => format!("{} {not}at {}", person(a), position + 1),
            },
            Statement::Placed(a, relation, b) => {
                let (word, by) = relation_word(*relation);
                format!(
                    "{} {not}{word} {}{}",
                    person(a),
                    person(b),
                    if by > 1 { format!(" by {by}") } else { String::new() }
                )
            }
            Statement::Between(a, b, c) => format!("{} {not}between {} and {}", person(a), person(b), person(c)),
            Statement::Has(a, category, indices) => {
                let items: Vec<String> =
                    indices.iter().map(|&index| self.item(ItemId { category: *category, index })).collect();
                match &items[..] {
                    [item] => format!("{} {equals} {item}", self.value(*category, a)),
                    _ => format!("{} {not}in {{{}}}", self.value(*category, a), items.join(", ")),
                }
            }
            Statement::SameLabel(a, b) => format!("{} {equals} {}", self.value(a.0, &a.1), self.value(b.0, &b.1)),
            Statement::Guessed(a, miss) => format!("{} {not}{}", person(a), miss_words(*miss)),
            _ => return None,
        })
    }

    fn part(&mut self, statement: &Statement) -> String {
        let text = self.statement(statement);
        if statement.is_compound() { format!("({text})") } else { text }
    }

    fn joined(&mut self, parts: &[Statement], word: &str) -> String {
        parts.iter().map(|part| self.part(part)).collect::<Vec<_>>().join(word)
    }

    fn statement(&mut self, statement: &Statement) -> String {
        match statement {
            Statement::Shorthand(Shorthand::Either(a, b, c)) => {
                format!("{} = either {} or {}", self.person(a), self.person(b), self.person(c))
            }
            Statement::Shorthand(Shorthand::Pairing(left, right)) => {
                format!("{{{}}} = {{{}}}", self.people(left), self.people(right))
            }
            Statement::Shorthand(Shorthand::Distinct(people)) => format!("distinct({})", self.people(people)),
            Statement::Compare(a, comparison, b) => {
                format!("{} {} {}", self.quantity(a), comparison.symbol(), self.quantity(b))
            }
            Statement::Odd(a) => format!("odd({})", self.quantity(a)),
            Statement::Even(a) => format!("even({})", self.quantity(a)),
            Statement::Not(inner) => {
                self.relation(inner, false).unwrap_or_else(|| format!("not ({})", self.statement(inner)))
            }
            Statement::And(parts) => self.joined(parts, " and "),
            Statement::Or(parts) => self.joined(parts, " or "),
            Statement::Xor(parts) => self.joined(&parts[..], " xor "),
            Statement::Iff(parts) => self.joined(&parts[..], " iff "),
            Statement::If(parts, otherwise) => {
                let otherwise =
                    otherwise.as_ref().map_or(String::new(), |otherwise| format!(" else {}", self.part(otherwise)));
                format!("if {}{otherwise}", self.joined(&parts[..], " then "))
            }
            Statement::All(binder, body) => self.bound("all", binder, |this| this.statement(body)),
            Statement::Any(binder, body) => self.bound("any", binder, |this| this.statement(body)),
            Statement::Counted(count, miss) => format!("{count} {}", miss_words(*miss)),
            _ => self.relation(statement, true).unwrap_or_default(),
        }
    }

    fn factor(&mut self, quantity: &Quantity) -> String {
        let text = self.quantity(quantity);
        if quantity.is_compound() { format!("({text})") } else { text }
    }

    fn quantity(&mut self, quantity: &Quantity) -> String {
        let name = |fold: &Fold| ["sum", "min", "max"][*fold as usize];
        match quantity {
            Quantity::Constant(value) => constant(*value),
            Quantity::Label(item) => self.item(*item),
            Quantity::Value(category, a) => self.value(*category, a),
            Quantity::Position(a) => format!("position({})", self.person(a)),
            Quantity::Row(a) => format!("row({})", self.person(a)),
            Quantity::Column(a) => format!("column({})", self.person(a)),
            Quantity::Distance(a, b) => format!("distance({}, {})", self.person(a), self.person(b)),
            Quantity::CountTrue(parts) => format!("count({})", self.joined(parts, ", ")),
            Quantity::CountIn(set) => format!("count({})", self.set(set)),
            Quantity::CountWho(binder, body) => self.bound("count", binder, |this| this.statement(body)),
            Quantity::Over(fold, binder, body) => self.bound(name(fold), binder, |this| this.quantity(body)),
            Quantity::Of(Fold::Sum, parts) => {
                let signed = parts.iter().enumerate().map(|(index, part)| match part {
                    _ if index == 0 => self.factor(part),
                    Quantity::Negative(inner) => format!(" - {}", self.factor(inner)),
                    _ => format!(" + {}", self.factor(part)),
                });
                signed.collect()
            }
            Quantity::Of(fold, parts) => format!(
                "{}({})",
                name(fold),
                parts.iter().map(|part| self.quantity(part)).collect::<Vec<_>>().join(", ")
            ),
            Quantity::Negative(a) => format!("-{}", self.factor(a)),
            Quantity::Product(parts) => parts.iter().map(|part| self.factor(part)).collect::<Vec<_>>().join(" * "),
            Quantity::Quotient(a, divisor) => format!("{} / {}", self.factor(a), constant(*divisor)),
            Quantity::Modulo(a, divisor) => format!("{} mod {}", self.factor(a), constant(*divisor)),
            Quantity::Abs(a) => format!("abs({})", self.quantity(a)),
            Quantity::Answer => "answer".into(),
            Quantity::Guess(a) => format!("guess({})", self.person(a)),
        }
    }
}

fn constant(value: Number) -> String {
    let text = number::show(value);
    if text.contains('/') { format!("({text})") } else { text }
}

fn relation_word(relation: Relation) -> (&'static str, usize) {
    match relation {
        Relation::Offset(Direction::Left, by) => ("left_of", by),
        Relation::Offset(Direction::Right, by) => ("right_of", by),
        Relation::Offset(Direction::Above, by) => ("above", by),
        Relation::Offset(Direction::Below, by) => ("below", by),
        Relation::NextTo => ("next_to", 1),
        Relation::Before => ("before", 1),
        Relation::After => ("after", 1),
        Relation::Opposite => ("opposite", 1),
    }
}

fn miss_words(miss: Miss) -> String {
    let word = match miss.side {
        _ if miss == Miss::EXACT => return "exact".into(),
        Side::High => "too_high",
        Side::Low => "too_low",
        Side::Either => "off_by",
    };
    miss.amount.map_or(word.into(), |amount| format!("{word} {}", number::show(amount)))
}
