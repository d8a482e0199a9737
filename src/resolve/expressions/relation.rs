//! Relations such as `Ann = Dog` and `Ann left_of Bob`, and chains of them.

use super::misses::WrittenMiss;
use super::placed::Placement;
use super::scope::{Resolution, Scope};
use crate::clue::{Expression, Link, LinkKind, Syntax, Word};
use crate::model::{Comparison, Person, Shorthand, Statement};
use crate::resolve::faults::logic::{BrokenChain, LogicFault};
use crate::resolve::faults::readings::ReadingWarning;
use crate::resolve::faults::snippet::Snippet;

impl<'a> Scope<'a> {
    /// A chain means each of its links: `A before B before C` is `A before B and B before C`.
    pub(super) fn chain(&mut self, first: &Expression, links: &[Link]) -> Resolution<Statement> {
        self.refuse_lead_in(first, links)?;
        match links {
            [link] => self.link(first, link),
            _ => self.long_chain(first, links),
        }
    }

    fn long_chain(&mut self, first: &Expression, links: &[Link]) -> Resolution<Statement> {
        if let Some(broken) = links.iter().find(|link| link.negated || link.chains_from().is_none()) {
            return self.fail_broken_chain(first, links, broken);
        }
        let mut parts = Vec::new();
        for (left, link) in chained_operands(first, links).zip(links) {
            let part = self.link(left, link)?;
            // "Someone" in the middle of a chain could be a different person in each of the two links.
            let starts_with_someone =
                matches!(&part, Statement::Placed(Person::Someone(_), ..) | Statement::Same(Person::Someone(_), _));
            if starts_with_someone && !parts.is_empty() {
                return self.fail_indefinite(left);
            }
            parts.push(part);
        }
        self.warn_of_distance(first, links);
        Ok(Statement::And(parts))
    }

    /// `Ann is 2 left_of Bob` is a chain, in which the 2 is Ann's position or her item.
    fn warn_of_distance(&mut self, first: &Expression, links: &[Link]) {
        if let [Link { kind: LinkKind::Equal(number), words, .. }, link] = links
            && let (Syntax::Number { text, .. }, LinkKind::Placed { by: None, word, .. }) = (&number.syntax, &link.kind)
            && !matches!(word, Word::NextTo | Word::Opposite)
            && self.snippet(words).text().eq_ignore_ascii_case("is")
            && text.parse::<usize>().is_ok_and(|places| places < self.puzzle.people())
        {
            let (subject, relation) = (self.written(first), self.snippet(&link.span));
            self.warn(ReadingWarning::NumberOrDistance { subject, number: self.written(number), relation });
        }
    }

    fn fail_broken_chain<T>(&mut self, first: &Expression, links: &[Link], broken: &Link) -> Resolution<T> {
        // Words that are no name may have made two relations look like a chain.
        for operand in chained_operands(first, links).filter(|node| matches!(node.syntax, Syntax::Name { .. })) {
            if self.could_be_person(first) && self.could_be_person(operand) {
                self.person(operand)?;
            }
        }
        let last = links.len() - 1;
        let chain = BrokenChain {
            whole: self.written_relation(first, &links[last]).whole,
            link: self.snippet(&broken.span),
            words: self.snippet(&(broken.span.start..broken.words.end.max(broken.span.start))),
            relations: links[..last]
                .iter()
                .all(|link| link.chains_from().is_some())
                .then(|| self.in_full(first, links)),
        };
        if links.iter().all(|link| link.negated && matches!(link.kind, LinkKind::Equal(_))) {
            let operands = self.written_each(chained_operands(first, links));
            self.fail(LogicFault::UnequalChain { chain, operands })
        } else {
            self.fail(LogicFault::OtherChain { chain })
        }
    }

    /// The text of each link, from the operand on its left.
    fn in_full(&self, first: &Expression, links: &[Link]) -> Vec<Snippet<'a>> {
        chained_operands(first, links).zip(links).map(|(left, link)| self.written_relation(left, link).whole).collect()
    }

    fn link(&mut self, left: &Expression, link: &Link) -> Resolution<Statement> {
        let outer = self.relation.replace(self.written_relation(left, link));
        let statement = match (&left.syntax, &link.kind) {
            (
                Syntax::Set(members),
                LinkKind::In(_)
                | LinkKind::At(_)
                | LinkKind::Placed { .. }
                | LinkKind::Between { .. }
                | LinkKind::Missed { .. },
            ) => self.of_each(left, members, link),
            (_, LinkKind::At(Expression { syntax: Syntax::Set(places), .. })) if link.negated => {
                self.at_none_of(left, link, places)
            }
            _ => self.single_link(left, link),
        };
        self.relation = outer;
        statement
    }

    /// `{A, B} not next_to C` denies the relation of each. Without `not`, it could be about both or either.
    fn of_each(&mut self, set: &Expression, members: &[Expression], link: &Link) -> Resolution<Statement> {
        if !link.negated {
            return self.fail_set_in_relation(self.written_relation(set, link), set, members);
        }
        // What is wrong with the relation is reported once, and not again for each member.
        let mut parts = Vec::with_capacity(members.len());
        for member in members {
            parts.push(self.link(member, link)?);
        }
        Ok(Statement::all_of(parts))
    }

    fn at_none_of(&mut self, left: &Expression, link: &Link, places: &[Expression]) -> Resolution<Statement> {
        self.person(left)?;
        self.spend(places.len(), &link.span)?;
        Ok(Statement::all_of(self.each(places, |scope, place| Ok(scope.at(left, link, place)?.negated()))?))
    }

    fn single_link(&mut self, left: &Expression, link: &Link) -> Resolution<Statement> {
        let statement = match &link.kind {
            LinkKind::Equal(right) => self.equal(left, link, right),
            LinkKind::Order { less, or_equal, right } => {
                let comparison = match (less, or_equal) {
                    (true, false) => Comparison::Less,
                    (true, true) => Comparison::AtMost,
                    (false, false) => Comparison::Greater,
                    (false, true) => Comparison::AtLeast,
                };
                self.compare(left, comparison, right)
            }
            LinkKind::Either(first, second) => self.either(left, link, [first, second]),
            LinkKind::In(set) => self.membership(left, set),
            LinkKind::At(place) => self.at(left, link, place),
            LinkKind::Placed { manner, word, right, by } => {
                self.placed(left, link, Placement { manner: *manner, word: *word, other: right, by: by.as_ref() })
            }
            LinkKind::Between { manner, ends } => self.between(left, link, *manner, ends),
            LinkKind::Missed { word, amount } => {
                self.guessed(WrittenMiss { subject: left, link, word: *word, amount: amount.as_ref() })
            }
        }?;
        self.spend(self.terms_in(&statement), &(left.span.start..link.span.end))?;
        Ok(if link.negated { statement.negated() } else { statement })
    }

    /// How many simple terms a relation stands for, once each "someone" has been tried as everyone it could be.
    fn terms_in(&self, relation: &Statement) -> usize {
        let candidates = |person: &Person| match person {
            Person::Someone(set) => self.candidates_in(set),
            _ => 1,
        };
        match relation {
            Statement::Placed(a, _, b) => candidates(a).saturating_mul(candidates(b)),
            Statement::Between(a, b, c) | Statement::Flanked(a, b, c) => {
                candidates(a).saturating_mul(candidates(b)).saturating_mul(candidates(c))
            }
            Statement::Shorthand(Shorthand::Pairing(left, _)) => left.len() * left.len(),
            _ => 1,
        }
    }

    fn equal(&mut self, left: &Expression, link: &Link, right: &Expression) -> Resolution<Statement> {
        let relation = self.written_relation(left, link);
        let (one, set, members) = match (&left.syntax, &right.syntax) {
            (Syntax::Set(lefts), Syntax::Set(rights)) if link.negated => {
                let members = self.written_each(lefts.iter().chain(rights));
                return self.fail(LogicFault::UnequalSets { relation, right: self.written(right), members });
            }
            (Syntax::Set(lefts), Syntax::Set(rights)) => return self.pairing(relation.whole, lefts, rights),
            (Syntax::Set(members), _) => (right, left, members),
            (_, Syntax::Set(members)) => (left, right, members),
            _ if self.is_statement(left) || self.is_statement(right) => {
                return self.fail(LogicFault::StatementsCompared { relation, right: self.written(right) });
            }
            _ => return self.compare(left, Comparison::Equal, right),
        };
        if link.negated {
            return self.membership(one, set);
        }
        let are_alternatives = self.are_alternatives(one, members);
        self.fail(LogicFault::OneEqualsSet {
            relation,
            one: self.written(one),
            set: self.written(set),
            are_alternatives,
        })
    }

    /// `{A, B} = {C, D}`
    fn pairing(&mut self, whole: Snippet, left: &[Expression], right: &[Expression]) -> Resolution<Statement> {
        if left.len() != right.len() {
            return self.fail(LogicFault::SetSizes { whole, left: left.len(), right: right.len() });
        }
        let left = self.each(left, Self::definite);
        let right = self.each(right, Self::definite);
        Ok(Statement::Shorthand(Shorthand::Pairing(left?, right?)))
    }

    fn either(&mut self, left: &Expression, link: &Link, options: [&Expression; 2]) -> Resolution<Statement> {
        if link.negated {
            let relation = self.written_relation(left, link);
            let options = options.map(|option| self.written(option));
            return self.fail(LogicFault::NotEither { relation, link: self.snippet(&link.span), options });
        }
        if self.could_be_person(left) && options.iter().all(|option| self.could_be_person(option)) {
            let who = self.definite(left);
            let [first, second] = options.map(|option| self.person(option));
            return Ok(Statement::Shorthand(Shorthand::Either(who?, first?, second?)));
        }
        let first = self.compare(left, Comparison::Equal, options[0])?;
        let second = self.compare(left, Comparison::Equal, options[1])?;
        Ok(Statement::Xor(Box::new([first, second])))
    }

    /// A person in a set, or a value that equals one of several.
    fn membership(&mut self, left: &Expression, set: &Expression) -> Resolution<Statement> {
        let members = match &set.syntax {
            Syntax::Set(members) => members,
            _ => std::slice::from_ref(set),
        };
        if !self.could_be_person(left) {
            // An error in the value is reported once, and not again for each member.
            self.operand(left)?;
        } else if members.iter().all(|member| self.could_be_person(member)) {
            let person = self.definite(left);
            let set = self.set(set);
            return Ok(Statement::In(person?, set?));
        }
        self.spend(members.len() - 1, &set.span)?;
        Ok(any_of(self.each(members, |scope, member| scope.compare(left, Comparison::Equal, member))?))
    }
}

/// The first operand of a chain, and then the one on the right of each link that has one.
fn chained_operands<'n>(first: &'n Expression, links: &'n [Link]) -> impl Iterator<Item = &'n Expression> {
    std::iter::once(first).chain(links.iter().filter_map(Link::chains_from))
}

/// That at least one of one or more options holds.
fn any_of(mut options: Vec<Statement>) -> Statement {
    if options.len() == 1 {
        return options.remove(0);
    }
    merged_items(&options).unwrap_or(Statement::Or(options))
}

/// The options as one statement, if they all say which item one person has in one category.
fn merged_items(options: &[Statement]) -> Option<Statement> {
    let Statement::Has(person, category, _) = options.first()? else { return None };
    let mut merged = Vec::new();
    for option in options {
        match option {
            Statement::Has(who, within, items) if who == person && within == category => merged.extend(items),
            _ => return None,
        }
    }
    Some(Statement::Has(person.clone(), *category, merged))
}
