//! Statements about everyone, someone or a number of people, said with no variable: "no knave is next to Ann".
//!
//! That takes a body that can be a predicate of the variable. Each function here gives `None` if it cannot, and nothing
//! here speaks of a statement that has another quantifier in it, so a failed try costs little.

use super::comparisons::{Disparity, qualifier, value_of};
use super::grammar::{number_word, plural};
use super::honesty::without_negations;
use super::people::{OnOneAxis, Speaker};
use super::predicate::{Ending, Referent, VerbPhrase, in_safe_order};
use super::verbs::is;
use crate::base::text::list;
use crate::model::{Binder, Comparison, Member, Person, Piece, Quantity, Set, Spot, Statement};

/// Whom a quantifier runs over.
pub enum Domain {
    Everyone,
    /// "the men", "Ann, Bob and Cy".
    Among(String),
    /// "knave".
    Kind(String),
    Described(VerbPhrase),
}

// Predicates.
impl Speaker<'_> {
    /// What a quantifier's body says of its variable, or the denial of that.
    pub fn predicate(self, body: &Statement, holds: bool) -> Option<VerbPhrase> {
        VerbPhrase::all(self.inside().conjuncts(&self.variable(), body, holds)?)
    }

    /// The same, of someone who is also in the quantifier's set.
    pub fn predicate_within(self, binder: &Binder, body: &Statement) -> Option<VerbPhrase> {
        let mut parts = Vec::from_iter(binder.within.as_ref().map(|set| self.member(set)));
        parts.extend(self.inside().conjuncts(&self.variable(), body, true)?);
        VerbPhrase::all(parts)
    }

    /// Several statements about one person, who is then named only once: "Ann owns the dog and is next to Bob".
    pub fn with_one_subject(self, parts: &[Statement]) -> Option<String> {
        let subject = *parts.first()?.people().first()?;
        let is_place = self.attribute_of(subject).is_some_and(|attribute| self.english.describes_place(attribute.axis));
        let is_first_in = |part: &Statement| part.people().first() == Some(&subject);
        if is_place || matches!(subject, Person::Someone(_)) || !parts.iter().all(is_first_in) {
            return None;
        }
        let predicates: Vec<Vec<VerbPhrase>> =
            parts.iter().map(|part| self.conjuncts(subject, part, true)).collect::<Option<_>>()?;
        let predicates = predicates.concat();
        let is_awkward = predicates.iter().any(VerbPhrase::is_of_theirs);
        Some(VerbPhrase::all(predicates).filter(|_| !is_awkward)?.of(&self.referent(subject)))
    }

    /// Predicates that must all be true of the subject.
    fn conjuncts(self, subject: &Person, statement: &Statement, holds: bool) -> Option<Vec<VerbPhrase>> {
        let (statement, is_positive) = without_negations(statement);
        let holds = holds == is_positive;
        if let Some((_, predicate)) = self.honesty_stated_by(statement, holds).filter(|(person, _)| person == subject) {
            return Some(vec![predicate]);
        }
        let each = |parts: &[Statement]| -> Option<Vec<Vec<VerbPhrase>>> {
            parts.iter().map(|part| self.conjuncts(subject, part, holds)).collect()
        };
        match (statement, holds) {
            (Statement::And(parts), true) | (Statement::Or(parts), false) => Some(each(parts)?.concat()),
            (Statement::Or(parts), true) => {
                let options: [VerbPhrase; 2] = each(parts)?.concat().try_into().ok().filter(|_| parts.len() == 2)?;
                Some(vec![VerbPhrase::either(options)?])
            }
            _ => Some(vec![self.simple_predicate(subject, statement, holds)?]),
        }
    }

    fn simple_predicate(self, subject: &Person, statement: &Statement, holds: bool) -> Option<VerbPhrase> {
        let mut statements = 0;
        statement.visit(&mut |piece| statements += usize::from(matches!(piece, Piece::Statement(_))));
        let mentions = statement.people().into_iter().filter(|person| *person == subject).count();
        if let Statement::SameLabel((first, a), (second, b)) = statement
            && a == subject
            && b == subject
        {
            return Some(self.of_value(
                *first,
                &format!("{} the same as {} {}", is(holds), self.english.their(), self.value_noun(*second)),
                holds,
            ));
        }
        if statements > 1 || mentions != 1 {
            return None;
        }
        Some(match statement {
            Statement::Same(a, other) | Statement::Same(other, a) if a == subject => self.being(other, holds),
            Statement::In(a, set) if a == subject => self.being_in(set, holds),
            Statement::Has(_, category, indices) => self.english.having((*category).into(), indices, holds),
            Statement::At(a, Spot::Position(position)) if a == subject => self.being(&Person::Seat(*position), holds),
            Statement::At(a, Spot::End) if a == subject => self.standing(&self.at_end(holds), holds),
            Statement::Placed(a, relation, other) if a == subject => self
                .placed_in_words_of_order(a, *relation, other)
                .filter(|_| holds)
                .unwrap_or_else(|| self.standing(&self.relative_to(*relation, other, holds), holds)),
            Statement::Placed(other, relation, a) if a == subject => {
                self.standing(&self.relative_to(relation.converse(), other, holds), holds)
            }
            Statement::Between(middle, a, b) if middle == subject => self.standing(&self.between(a, b, holds), holds),
            Statement::Flanked(middle, a, b) if middle == subject => self.standing(&self.flanked(a, b, holds), holds),
            Statement::SameLabel((category, a), other) | Statement::SameLabel(other, (category, a)) if a == subject => {
                self.matching(*category, (other.0, &other.1), holds)
            }
            Statement::Compare(a, comparison, b) => {
                let comparison = if holds { *comparison } else { comparison.negated() };
                self.compared(subject, a, comparison, b)
                    .or_else(|| self.compared(subject, b, comparison.converse(), a))?
            }
            Statement::Odd(quantity) => {
                VerbPhrase::of_theirs(&self.noun_of(subject, quantity)?, &format!("{} odd", is(holds)), holds)
            }
            Statement::Even(quantity) => {
                VerbPhrase::of_theirs(&self.noun_of(subject, quantity)?, &format!("{} even", is(holds)), holds)
            }
            Statement::Guessed(a, miss) if a == subject => self.missing(*miss, holds),
            _ => return None,
        })
    }

    /// "age", for a quantity that is the subject's age.
    pub fn noun_of(self, subject: &Person, quantity: &Quantity) -> Option<String> {
        self.as_owned(quantity).filter(|(owner, _)| *owner == subject).map(|(_, noun)| noun)
    }

    /// What a comparison says of the subject, if its first side is theirs.
    fn compared(self, subject: &Person, a: &Quantity, comparison: Comparison, b: &Quantity) -> Option<VerbPhrase> {
        if let Some(disparity) = Disparity::stated_by(a, comparison, b) {
            return Some(self.differing(if disparity.subject == subject { disparity } else { disparity.converse() }));
        }
        let flipped = if let Quantity::Distance(from, to) = a {
            Some(Quantity::Distance(to.clone(), from.clone()))
        } else {
            None
        };
        for side in [Some(a), flipped.as_ref()].into_iter().flatten() {
            if let Some((who, whereabouts, holds)) = self.whereabouts_by(side, comparison, b)
                && who == subject
            {
                return Some(self.standing(&whereabouts, holds));
            }
        }
        let noun = self.noun_of(subject, a)?;
        Some(self.valued(a, comparison, b).unwrap_or_else(|| {
            let said = format!("{} {}", self.comparison_verb(a, comparison, b), self.held_against(b, a));
            VerbPhrase::of_theirs(&noun, &said, comparison != Comparison::NotEqual)
        }))
    }

    /// What a comparison says of the person whose value its first side is, if there are better words than a formula.
    pub fn valued(self, a: &Quantity, comparison: Comparison, b: &Quantity) -> Option<VerbPhrase> {
        let (category, _) = value_of(a)?;
        let holds = comparison == Comparison::Equal;
        match value_of(b) {
            _ if comparison.is_ordering() => self.against_fixed(category, comparison, b),
            Some(other) if other.0 == category => Some(self.matching(category, other, holds)),
            _ => self.against_fixed(category, comparison, b).or_else(|| self.being_extreme(category, b, holds)),
        }
    }
}

// Clauses.
impl Speaker<'_> {
    pub fn domain(self, within: Option<&Set>) -> Domain {
        let Some(set) = within else { return Domain::Everyone };
        if let Some(name) = &set.name {
            return Domain::Among(self.group(name));
        }
        if let Some(kind) = self.kind_of(set) {
            return Domain::Kind(kind);
        }
        // Two descriptions might fit one person, who would then seem to count twice.
        let are_different = match self.on_one_axis(set) {
            Some(OnOneAxis { axis, .. }) => self.english.is_name(axis),
            None => set.members.iter().all(|member| matches!(member, Member::One(Person::Guesser(_)))),
        };
        let has_repeats = || (1..set.members.len()).any(|index| set.members[..index].contains(&set.members[index]));
        match self.listed(set) {
            Some(listed) if listed.len() > 1 && are_different && !has_repeats() => {
                Domain::Among(list(&in_safe_order(listed), "and"))
            }
            _ => Domain::Described(self.member(set)),
        }
    }

    /// "everyone", "each of the men", "every knave", "every guest who owns a dog". `word` is "every", "no" or a count.
    pub fn subject(self, domain: &Domain, word: &str, is_plural: bool) -> Referent {
        let alone =
            if is_plural { format!("{word} {}", self.english.people_noun()) } else { self.quantified_person(word) };
        let of_group = match word {
            "every" => "each",
            "no" => "none",
            count => count,
        };
        match domain {
            Domain::Kind(kind) if is_plural => Referent::closed(format!("{word} {}", plural(kind))),
            Domain::Kind(kind) => Referent::closed(format!("{word} {kind}")),
            Domain::Described(fits) if is_plural => {
                Referent { text: format!("{alone} {}", fits.relative_of_many()), ending: Ending::Clause }
            }
            Domain::Everyone => Referent::closed(alone),
            Domain::Among(group) => Referent { text: format!("{of_group} of {group}"), ending: Ending::Clause },
            Domain::Described(fits) => {
                Referent { text: format!("{alone} {}", fits.relative()), ending: Ending::Clause }
            }
        }
    }

    /// The set in `x = Knave`, for a quantifier that runs over everyone.
    fn set_stated_by<'s>(self, binder: &Binder, condition: &'s Statement) -> Option<&'s Set> {
        match condition {
            _ if binder.within.is_some() || self.inside().honesty_stated_by(condition, true).is_some() => None,
            Statement::Same(a, Person::Someone(set)) | Statement::In(a, set) if *a == self.variable() => {
                Some(set).filter(|set| !set.members.contains(&Member::One(self.variable())))
            }
            _ => None,
        }
    }

    /// That the body is true of everyone, or if it is not to hold, of no one.
    pub fn said_of_all(self, binder: &Binder, body: &Statement, holds: bool) -> Option<String> {
        let (domain, body) = match (body, holds) {
            (Statement::If(parts, None), true) if let Some(set) = self.set_stated_by(binder, &parts[0]) => {
                (self.domain(Some(set)), &parts[1])
            }
            (Statement::If(parts, None), true) => {
                (Domain::Described(self.predicate_within(binder, &parts[0])?), &parts[1])
            }
            _ => (self.domain(binder.within.as_ref()), body),
        };
        if matches!(&domain, Domain::Described(fits) if fits.ending == Ending::Alternatives) {
            return None;
        }
        let of_everyone = self.predicate(body, holds).filter(|predicate| !predicate.is_denial);
        let of_no_one = Speaker { follows_denial: true, ..self }.predicate(body, !holds);
        match (of_everyone, of_no_one.filter(|predicate| !predicate.is_denial)) {
            (Some(predicate), of_no_one) if holds || of_no_one.is_none() => {
                Some(predicate.of(&self.subject(&domain, "every", false)))
            }
            (_, of_no_one) => Some(of_no_one?.of(&self.subject(&domain, "no", false))),
        }
    }

    /// That the body is true of so many people, or if it is not to hold, false of them.
    pub fn said_of_count(self, binder: &Binder, body: &Statement, holds: bool, count: HeadCount) -> Option<String> {
        if count.is_none() {
            return self.said_of_all(binder, body, !holds);
        }
        let predicate = self.predicate(body, holds)?;
        if !predicate.is_joined || count.comparison == Comparison::AtLeast {
            return self.count_of(&self.domain(binder.within.as_ref()), &predicate, count);
        }
        let fits = self.predicate_within(binder, body).filter(|_| holds)?;
        let so_many = format!("{} {}", qualifier(count.comparison, "fewer"), self.english.so_many_people(count.number));
        Some(if count.number == 1 {
            format!("there is {so_many} who {}", fits.one)
        } else {
            format!("there are {so_many} who {}", fits.many?)
        })
    }

    /// "exactly two people are knaves", "at most one of the men owns a dog".
    pub fn count_of(self, domain: &Domain, predicate: &VerbPhrase, count: HeadCount) -> Option<String> {
        let HeadCount { comparison, number } = count;
        let bound = qualifier(comparison, "fewer");
        let word = if count.is_none() { "no".into() } else { format!("{bound} {}", number_word(number)) };
        let subject = self.subject(domain, &word, number > 1).text;
        if number <= 1 {
            return Some(format!("{subject} {}", predicate.one));
        }
        if matches!(domain, Domain::Described(fits) if fits.many.is_none()) {
            return None;
        }
        match (&predicate.many, domain) {
            (Some(many), _) => Some(format!("{subject} {many}")),
            (None, Domain::Everyone) => {
                Some(format!("the number of {} is {bound} {number}", self.people_who(predicate)))
            }
            (None, _) => None,
        }
    }

    /// "people who are knaves".
    pub fn people_who(self, predicate: &VerbPhrase) -> String {
        format!("{} {}", self.english.people_noun(), predicate.relative_of_many())
    }
}

/// A bound on how many people or statements there are. It is never "other than", nor any bound on 0 but "exactly".
#[derive(Clone, Copy)]
pub struct HeadCount {
    pub comparison: Comparison,
    pub number: usize,
}

impl HeadCount {
    pub const SOME: Self = HeadCount { comparison: Comparison::AtLeast, number: 1 };

    pub fn exactly(number: usize) -> Self {
        HeadCount { comparison: Comparison::Equal, number }
    }

    pub fn new(comparison: Comparison, number: usize) -> Option<Self> {
        match (comparison, number) {
            (Comparison::Equal | Comparison::AtMost, 0) | (Comparison::Less, 1) => Some(HeadCount::exactly(0)),
            (Comparison::Greater | Comparison::NotEqual, 0) => Some(HeadCount::SOME),
            (Comparison::NotEqual, _) | (_, 0) => None,
            _ => Some(HeadCount { comparison, number }),
        }
    }

    pub fn is_none(self) -> bool {
        self.number == 0
    }
}
