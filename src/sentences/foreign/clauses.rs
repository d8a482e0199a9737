//! Which message a statement needs, and its plainest words.

use super::vocabulary::ForeignWords;
use crate::base::number;
use crate::language::PhraseValue;
use crate::model::{ItemId, Member, Miss, Person, Side, Spot, Statement};
use crate::sentences::claims;
use crate::sentences::gist::{ClueSubjects, Gist};

impl ForeignWords<'_> {
    /// A speaker who cannot be spoken of as "I" goes by their name.
    pub fn gist<'s>(&self, statement: &'s Statement, speaker: Option<ItemId>) -> Option<Gist<'s>> {
        self.of_item_in_order(statement)
            .or_else(|| claims::gist(statement, speaker, self))
            .or_else(|| claims::gist(statement, None, self))
            .or_else(|| self.of_shared_item(statement))
    }

    /// To be first in an order of days is to have Monday.
    fn of_item_in_order(&self, statement: &Statement) -> Option<Gist<'static>> {
        let Statement::At(Person::Item(who), Spot::Position(position)) = statement else { return None };
        let order = self.puzzle.order().filter(|&order| !self.is_places(order.into()))?;
        self.fits_patterns(who.category).then(|| Gist::about("same", [*who, order.item(*position)]))
    }

    fn of_shared_item(&self, statement: &Statement) -> Option<Gist<'static>> {
        let (message, affirmed) = match statement {
            Statement::Not(denied) => ("lacks", &**denied),
            _ => ("has", statement),
        };
        let (who, item) = match affirmed {
            Statement::Same(Person::Item(who), Person::Someone(set))
            | Statement::Same(Person::Someone(set), Person::Item(who))
                if let [Member::Holders(item)] = set.members[..] =>
            {
                (*who, item)
            }
            Statement::Has(Person::Item(who), category, items) if let [item] = items[..] => (*who, category.item(item)),
            _ => return None,
        };
        self.puzzle.logic_grid().is_definite(who).then(|| Gist::about(message, [who, item]))
    }

    /// A statement in the first pattern that fits it, or else put together from its parts. A part that has parts of its
    /// own goes in brackets.
    pub fn clause(&self, statement: &Statement) -> Option<String> {
        let as_part = |part: &Statement| match self.simple_clause(part) {
            Some(clause) => Some(clause.trim_end_matches(',').to_owned()),
            None => Some(format!("({})", self.clause(part)?)),
        };
        let of_two = |message, [first, second]: &[Statement; 2]| {
            self.book.try_to_say(message, &[("first", as_part(first)?.into()), ("second", as_part(second)?.into())])
        };
        let of_many = |message, parts: &[Statement]| {
            let parts: Vec<String> = parts.iter().map(as_part).collect::<Option<_>>()?;
            self.book.try_to_say(message, &[("parts", parts.join("; ").into())])
        };
        self.simple_clause(statement).or_else(|| match statement {
            Statement::Not(denied) => of_many("untrue", std::slice::from_ref(denied)),
            Statement::And(parts) => of_many("all-true", parts),
            Statement::Or(parts) => of_many("some-true", parts),
            Statement::Xor(parts) => of_many("one-true", &parts[..]),
            Statement::Iff(parts) => of_many("both-or-neither-true", &parts[..]),
            Statement::If(parts, None) => of_two("if-then", parts),
            _ => None,
        })
    }

    fn simple_clause(&self, statement: &Statement) -> Option<String> {
        match statement {
            Statement::Guessed(Person::Guesser(guesser), miss) => {
                self.book.try_to_say("guessed", &[("a", (&self.puzzle.guess(*guesser).name).into()), self.miss(*miss)?])
            }
            Statement::Counted(count, miss) => {
                let values =
                    [("number", (*count).into()), ("count", self.count_word(*count).into()), self.miss(*miss)?];
                self.book.try_to_say("counted", &values)
            }
            _ => {
                let gist = self.gist(statement, None)?;
                let mut patterns = self.book.patterns(gist.message).iter();
                patterns.find_map(|pattern| self.book.fill(pattern, |variable| self.value(&gist, variable)))
            }
        }
    }

    /// The variable that says how a guess stands to the answer.
    fn miss(&self, miss: Miss) -> Option<(&'static str, PhraseValue<'static>)> {
        let way = match miss.side {
            _ if miss == Miss::EXACT => "exact",
            Side::High => "high",
            Side::Low => "low",
            Side::Either => "off",
        };
        let words = match miss.amount.filter(|_| miss != Miss::EXACT) {
            Some(amount) => {
                self.book.try_to_say("miss-by", &[("way", way.into()), ("amount", number::show(amount).into())])
            }
            None => self.book.try_to_say("miss", &[("way", way.into())]),
        };
        Some(("miss", words?.into()))
    }
}
