//! The questions that are generated, and the answers to any question.

use super::vocabulary::ForeignWords;
use crate::base::number;
use crate::model::{Answer, Ask, Direction, Person, Quantity, Relation, Statement};
use crate::sentences::gist::{ClueSubjects, Gist};

impl ForeignWords<'_> {
    pub fn question(&self, ask: &Ask) -> Option<String> {
        let (gist, category) = match ask {
            Ask::Item(category, Person::Item(item)) if self.is_name(*category) => {
                (Gist::about("ask-who", [*item]), None)
            }
            Ask::Item(category, Person::Item(item)) => (Gist::about("ask-what", [*item]), Some(*category)),
            Ask::Item(_, Person::Seat(position)) => {
                (Gist { number: Some(position + 1), ..Gist::about("ask-who-at", []) }, None)
            }
            Ask::Number(Quantity::Position(Person::Item(item))) => (Gist::about("ask-where", [*item]), None),
            Ask::Everyone(_, _, Statement::Placed(_, Relation::Offset(Direction::Left, 1), Person::Item(item))) => {
                (Gist::about("ask-who-left", [*item]), None)
            }
            _ => return None,
        };
        let value_of = |variable: &str| match variable {
            "category" => Some(self.noun(category?.into()).into()),
            _ => self.value(&gist, variable),
        };
        let question = self.book.patterns(gist.message).iter().find_map(|pattern| self.book.fill(pattern, value_of))?;
        Some(self.polished(&question))
    }

    pub fn answer(&self, ask: &Ask, answer: &Answer) -> String {
        match answer {
            Answer::Yes => self.book.say("page-answer-yes", &[]),
            Answer::No => self.book.say("page-answer-no", &[]),
            Answer::Item(item) => self.puzzle.label(*item).to_owned(),
            Answer::Number(value) => {
                let digits = number::show(*value);
                let unit = self.puzzle.unit_of_answer(ask);
                unit.and_then(|unit| self.length_of_time(&format!("{digits} {unit}"))).unwrap_or(digits)
            }
            Answer::Everyone(listing) => {
                let entries = self.puzzle.entries(listing.roster);
                let named: Vec<&str> = listing.places().map(|place| entries[place]).collect();
                if named.is_empty() { self.book.say("page-no-one", &[]) } else { self.book.list(&named) }
            }
        }
    }
}
