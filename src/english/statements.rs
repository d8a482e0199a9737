//! Each kind of statement as a clause. Brackets mark where nested logic would otherwise be ambiguous.

use super::English;
use super::grammar::number_word;
use crate::base::number;
use crate::base::text::list;
use crate::model::CategoryId;
use crate::model::Shorthand;
use crate::model::{Attribute, Binder, Direction, Member, Miss, Person, Relation, Set, Side, Spot, Statement};

/// Speaks of one statement, and knows the variables that are in force.
pub(super) struct Speaker<'a> {
    pub english: &'a English<'a>,
    pub variables: Vec<String>,
}

impl English<'_> {
    pub fn statement(&self, statement: &Statement) -> String {
        self.speaker().statement(statement, true)
    }

    pub(super) fn speaker(&self) -> Speaker<'_> {
        Speaker { english: self, variables: Vec::new() }
    }

    /// "off by 3", "too high", "exactly right".
    pub fn miss(miss: Miss) -> String {
        match (miss.side, miss.amount.map(number::show)) {
            _ if miss == Miss::EXACT => "exactly right".into(),
            (Side::Either, amount) => format!("off by {}", amount.unwrap_or_default()),
            (side, amount) => format!(
                "too {}{}",
                if side == Side::High { "high" } else { "low" },
                amount.map_or(String::new(), |amount| format!(" by {amount}"))
            ),
        }
    }
}

impl Speaker<'_> {
    fn item_of(&self, person: &Person) -> Option<Attribute> {
        match person {
            Person::Item(item) => Some((*item).into()),
            Person::Seat(position) => Some(self.english.seat(*position)),
            _ => None,
        }
    }

    pub fn person(&self, person: &Person) -> String {
        match person {
            Person::Item(item) => self.english.who(*item),
            Person::Guesser(guesser) => self.english.puzzle.guesses()[*guesser].name.clone(),
            Person::Seat(position) => self.english.who(self.english.seat(*position)),
            Person::Variable(depth) => self.variables[*depth].clone(),
            Person::Someone(set) => self.someone(set, true),
        }
    }

    fn people(&self, people: &[Person]) -> String {
        list(&people.iter().map(|person| self.person(person)).collect::<Vec<_>>(), "and")
    }

    fn someone(&self, set: &Set, holds: bool) -> String {
        match &set.name {
            Some(name) => {
                format!("{} of the {}", if holds { "at least one" } else { "any" }, super::grammar::humanize(name))
            }
            None => format!("{} who {}", if holds { "someone" } else { "anyone" }, self.is_in(set, true)),
        }
    }

    pub fn landmark(&self, person: &Person, holds: bool) -> String {
        match person {
            Person::Someone(set) => self.someone(set, holds),
            _ => self.item_of(person).map_or_else(|| self.person(person), |item| self.english.landmark(item)),
        }
    }

    /// What is true of someone who is this person.
    fn is(&self, person: &Person, holds: bool) -> String {
        match (person, self.item_of(person)) {
            (_, Some(item)) => self.english.does(item.axis, &[item.index], holds),
            (Person::Someone(set), _) => self.is_in(set, holds),
            _ => format!("{} {}", if holds { "is" } else { "is not" }, self.person(person)),
        }
    }

    fn member_item(&self, member: &Member) -> Option<Attribute> {
        match member {
            Member::One(person) => self.item_of(person),
            Member::Holders(item) => Some((*item).into()),
        }
    }

    /// The category and the items, if a set lies within one category.
    fn one_category(&self, set: &Set) -> Option<(crate::model::Axis, Vec<usize>)> {
        let items: Vec<Attribute> = set.members.iter().map(|member| self.member_item(member)).collect::<Option<_>>()?;
        let category = items.first()?.axis;
        items
            .iter()
            .all(|item| item.axis == category)
            .then(|| (category, items.iter().map(|item| item.index).collect()))
    }

    pub fn is_in(&self, set: &Set, holds: bool) -> String {
        let is = if holds { "is" } else { "is not" };
        if let Some(name) = &set.name {
            return format!("{is} one of the {}", super::grammar::humanize(name));
        } else if let Some((category, indices)) = self.one_category(set) {
            return self.english.does(category, &indices, holds);
        }
        let member = |member: &Member| match member {
            Member::One(person) => self.person(person),
            Member::Holders(item) => format!("someone who {}", self.english.does(item.category, &[item.index], true)),
        };
        match (&set.members.iter().map(member).collect::<Vec<_>>()[..], holds) {
            ([only], _) => format!("{is} {only}"),
            ([a, b], true) if self.english.puzzle.is_guess() => format!("is {a} or {b}"),
            ([a, b], true) => format!("is {a} or {b} (or both)"),
            ([a, b], false) => format!("is neither {a} nor {b}"),
            (members, _) => format!("is {} of {}", if holds { "at least one" } else { "none" }, list(members, "and")),
        }
    }

    /// A subject and its verb of position: "Ann lives", "the red house is not", "no one who is a knave sits".
    pub fn stands(&self, person: &Person, holds: bool) -> String {
        let is_place = self.item_of(person).is_some_and(|item| self.english.describes_place(item.axis));
        match person {
            Person::Someone(set) if !holds => {
                format!("no one who {} {}", self.is_in(set, true), self.english.verb(true))
            }
            _ if is_place => format!("{} {}", self.landmark(person, true), if holds { "is" } else { "is not" }),
            _ => format!("{} {}", self.person(person), self.english.verb(holds)),
        }
    }

    fn same(&self, a: &Person, b: &Person, holds: bool) -> String {
        match (self.item_of(a), self.item_of(b), a) {
            (Some(a), Some(b), _) => self.english.same(a, b, holds),
            (_, _, Person::Someone(_)) | (Some(_), None, _) if !matches!(b, Person::Someone(_)) => {
                format!("{} {}", self.person(b), self.is(a, holds))
            }
            _ => format!("{} {}", self.person(a), self.is(b, holds)),
        }
    }

    fn at(&self, person: &Person, spot: Spot, holds: bool) -> String {
        match (spot, person) {
            (Spot::End, _) if self.english.is_sequence() => {
                format!("{} {}", self.stands(person, holds), if holds { "first or last" } else { "first, nor last" })
            }
            (Spot::End, _) => format!(
                "{} at {}",
                self.stands(person, holds),
                if holds { "one end of the row" } else { "either end of the row" }
            ),
            (Spot::Position(position), Person::Someone(set)) => {
                format!("{} {}", self.person(&Person::Seat(position)), self.is_in(set, holds))
            }
            (Spot::Position(position), _) => self.same(person, &Person::Seat(position), holds),
        }
    }

    fn placed(&self, a: &Person, relation: Relation, b: &Person, holds: bool) -> String {
        let english = self.english;
        if let Some(worded) =
            english.puzzle.order().filter(|_| holds).and_then(|order| self.by_order(order, a, relation, b))
        {
            return worded;
        }
        let (left, right) =
            if english.is_sequence() { ("before", "after") } else { ("to the left of", "to the right of") };
        let words = match relation {
            Relation::Offset(direction, by) => {
                let side = match direction {
                    Direction::Left => left,
                    Direction::Right => right,
                    Direction::Above => "above",
                    Direction::Below => "below",
                };
                let places = if english.is_sequence() { "places".into() } else { english.positions_noun() };
                if by == 1 {
                    format!("directly {side}")
                } else {
                    format!("exactly {} {places} {side}", number_word(by))
                }
            }
            Relation::NextTo if english.is_sequence() => "directly before or after".into(),
            Relation::NextTo => "next to".into(),
            Relation::Before => format!("{} {left}", if holds { "somewhere" } else { "anywhere" }),
            Relation::After => format!("{} {right}", if holds { "somewhere" } else { "anywhere" }),
            Relation::Opposite => "opposite".into(),
        };
        format!("{} {words} {}", self.stands(a, holds), self.landmark(b, holds))
    }

    /// "Ann arrived earlier than Bob", if the order has such words.
    fn by_order(&self, order: CategoryId, a: &Person, relation: Relation, b: &Person) -> Option<String> {
        let is_more = match relation {
            Relation::Before => false,
            Relation::After => true,
            _ => return None,
        };
        self.english.puzzle.categories()[order]
            .values
            .is_sorted()
            .then(|| self.worded_difference(order, a, is_more, None, b))?
    }

    fn either(&self, a: &Person, b: &Person, c: &Person) -> String {
        let options = Set::of([b, c].into_iter().flat_map(|person| match person {
            Person::Someone(set) => set.members.to_vec(),
            _ => vec![Member::One(person.clone())],
        }));
        match self.one_category(&options).filter(|(_, indices)| indices.len() == 2 && indices[0] != indices[1]) {
            Some(_) => self.within(a, &options, true),
            None => format!("{} is either {} or {}, but not both", self.person(a), self.person(b), self.person(c)),
        }
    }

    fn within(&self, person: &Person, set: &Set, holds: bool) -> String {
        match (self.item_of(person), self.one_category(set).filter(|_| set.name.is_none())) {
            (Some(who), Some((category, indices))) => self.english.has(who, category, &indices, holds),
            _ => format!("{} {}", self.person(person), self.is_in(set, holds)),
        }
    }

    /// "person x", or "person x who is a knave,".
    pub fn bound<T>(&mut self, binder: &Binder, body: impl FnOnce(&mut Self) -> T) -> (String, T) {
        let within = binder.within.as_ref().map_or(String::new(), |set| format!(" who {}", self.is_in(set, true)));
        self.variables.push(binder.name.clone());
        let body = body(self);
        self.variables.pop();
        (format!("{} {}{within}", self.english.person_noun(), binder.name), body)
    }

    pub fn part(&mut self, statement: &Statement) -> String {
        let (text, mut inner) = (self.statement(statement, true), statement);
        while let Statement::Not(negated) = inner {
            inner = negated;
        }
        let trails_on = inner.is_compound()
            || matches!(
                inner,
                Statement::All(..)
                    | Statement::Any(..)
                    | Statement::Shorthand(Shorthand::Either(..))
                    | Statement::Shorthand(Shorthand::Pairing(..))
            );
        if trails_on || text.starts_with(DENIAL) { format!("({text})") } else { text }
    }

    fn parts(&mut self, parts: &[Statement]) -> Vec<String> {
        parts.iter().map(|part| self.part(part)).collect()
    }

    pub fn statement(&mut self, statement: &Statement, holds: bool) -> String {
        match statement {
            Statement::Not(inner) => self.statement(inner, !holds),
            Statement::Same(a, b) => self.same(a, b, holds),
            Statement::In(a, set) => self.within(a, set, holds),
            Statement::At(a, spot) => self.at(a, *spot, holds),
            Statement::Placed(a, relation, b) => self.placed(a, *relation, b, holds),
            Statement::Between(a, b, c) => {
                let somewhere = if holds { "somewhere" } else { "anywhere" };
                format!(
                    "{} {somewhere} between {} and {}, in either order",
                    self.stands(a, holds),
                    self.landmark(b, holds),
                    self.landmark(c, holds)
                )
            }
            Statement::Has(a, category, indices) => match self.item_of(a) {
                Some(who) => self.english.has(who, *category, indices, holds),
                None => format!("{} {}", self.person(a), self.english.does(*category, indices, holds)),
            },
            Statement::SameLabel(a, b) => format!(
                "{} is {}the same as {}",
                self.value(a.0, &a.1),
                if holds { "" } else { "not " },
                self.value(b.0, &b.1)
            ),
            Statement::Compare(a, comparison, b) => {
                self.compare(a, if holds { *comparison } else { comparison.negated() }, b)
            }
            Statement::Odd(a) => format!("{} is {}odd", self.quantity(a), if holds { "" } else { "not " }),
            Statement::Even(a) => format!("{} is {}even", self.quantity(a), if holds { "" } else { "not " }),
            Statement::Guessed(Person::Someone(set), miss) if !holds => {
                format!("no one who {} was {}", self.is_in(set, true), English::miss(*miss))
            }
            Statement::Guessed(a, miss) => {
                format!("{} was {}{}", self.person(a), if holds { "" } else { "not " }, English::miss(*miss))
            }
            _ if !holds => format!("{DENIAL} {}", self.part(statement)),
            Statement::Shorthand(Shorthand::Either(a, b, c)) => self.either(a, b, c),
            Statement::Shorthand(Shorthand::Pairing(left, right)) => match &right[..] {
                [first, second] => format!(
                    "of {}, one {} and the other {}",
                    self.people(left),
                    self.is(first, true),
                    self.is(second, true)
                ),
                _ => format!(
                    "{} are different {}, and are {} in some order",
                    self.people(left),
                    self.english.people_noun(),
                    self.people(right)
                ),
            },
            Statement::Shorthand(Shorthand::Distinct(people)) => format!(
                "{} are {} different {}",
                self.people(people),
                number_word(people.len()),
                self.english.people_noun()
            ),
            Statement::And(parts) => self.parts(parts).join(", and "),
            Statement::Or(parts) => match &self.parts(parts)[..] {
                [a, b] => format!("{a}, or {b}, or both"),
                parts => format!("at least one of these is true: {}", parts.join("; ")),
            },
            Statement::Xor(parts) => format!("either {}, but not both", self.parts(&parts[..]).join(" or ")),
            Statement::Iff(parts) => self.parts(&parts[..]).join(" if and only if "),
            Statement::If(parts, otherwise) => {
                let otherwise = otherwise
                    .as_ref()
                    .map_or(String::new(), |otherwise| format!("; otherwise, {}", self.part(otherwise)));
                format!("if {}{otherwise}", self.parts(&parts[..]).join(", then "))
            }
            Statement::All(binder, body) => {
                let (who, body) = self.bound(binder, |this| this.statement(body, true));
                format!("for every {who}: {body}")
            }
            Statement::Any(binder, body) => {
                let (who, body) = self.bound(binder, |this| this.statement(body, true));
                format!("for at least one {who}: {body}")
            }
            Statement::Counted(1, miss) => format!("one guess was {}", English::miss(*miss)),
            Statement::Counted(count, miss) => format!("{} guesses were {}", number_word(*count), English::miss(*miss)),
        }
    }
}

const DENIAL: &str = "it is not true that";
