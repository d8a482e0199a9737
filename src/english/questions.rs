//! What a question asks, as a sentence.

use super::grammar::sentence;
use super::people::Speaker;
use super::usage::UsageStyle;
use super::vocabulary::English;
use crate::model::{Ask, Binder, Category, CategoryId, Person, Quantity, Question, Roster, Statement};

impl English<'_> {
    pub fn question(&self, ask: &Ask) -> String {
        Speaker::new(self).question(ask)
    }

    /// What one of the file's questions really asks.
    pub fn question_asked(&self, question: &Question) -> String {
        Speaker { names_honesty: question.speaks.of_honesty, ..Speaker::new(self) }.question(&question.ask)
    }
}

impl Speaker<'_> {
    fn question(self, ask: &Ask) -> String {
        let question = match ask {
            Ask::Item(category, person) => self.what_item(*category, person),
            Ask::Number(quantity) if let Some(unit) = self.english.puzzle.unit_of_answer(ask) => {
                format!("in {unit}s, what is {}", self.quantity(quantity))
            }
            Ask::Number(quantity) => {
                self.how_many(quantity).unwrap_or_else(|| format!("what is {}", self.quantity(quantity)))
            }
            Ask::Everyone(roster, binder, fits) => self.who_fits(*roster, binder, fits),
            Ask::Truth(statement) => format!("is it true that {}", self.clause(statement).text),
        };
        sentence(&format!("{question}?"))
    }

    /// Whether "who" asks for an item of this category, and for no other's.
    fn answers_who(self, category: CategoryId) -> bool {
        let names = self.english.naming().names;
        self.english.is_name(category)
            && (names == Some(category) || !names.is_some_and(|names| self.english.is_name(names)))
    }

    fn what_item(self, category: CategoryId, person: &Person) -> String {
        let english = self.english;
        let is_named = self.attribute_of(person).is_some_and(|attribute| english.is_name(attribute.axis));
        let is_it_true = |yes: usize| format!("is it true that {}", self.has(person, category.into(), &[yes], true));
        match english.style(category) {
            UsageStyle::Name if self.answers_who(category) && !is_named => self.being(person, true).relative(),
            UsageStyle::YesOrNo(yes) => is_it_true(yes),
            _ if english.is_role(category.into()) => is_it_true(Category::HOLDER),
            UsageStyle::Verb => format!("what is it that {} {}", self.person(person), english.category_noun(category)),
            _ => format!("what is {}", self.value(category, person)),
        }
    }

    fn how_many(self, quantity: &Quantity) -> Option<String> {
        let fits = match quantity {
            Quantity::Answer => {
                return Some(format!("how many {} are there", self.english.wording().things.as_ref()?));
            }
            Quantity::CountIn(set) => self.member(set),
            Quantity::CountWho(binder, body) => self.predicate_within(binder, body)?,
            _ => return None,
        };
        Some(format!("how many {} {}", self.english.people_noun(), fits.many?))
    }

    fn who_fits(self, roster: Roster, binder: &Binder, fits: &Statement) -> String {
        let noun = match roster {
            Roster::Category(category) if !self.answers_who(category) => Some(self.value_noun(category)),
            Roster::Category(_) | Roster::Guessers => None,
        };
        match (noun, self.predicate_within(binder, fits)) {
            (None, Some(predicate)) => predicate.relative(),
            (Some(noun), Some(predicate)) => {
                format!("what is the {noun} of each {} {}", self.english.person_noun(), predicate.relative())
            }
            (None, None) => {
                format!("for which {} is it true that {}", self.binder(binder), self.inside().clause(fits).text)
            }
            (Some(noun), None) => {
                format!(
                    "what is the {noun} of each {} such that {}",
                    self.binder(binder),
                    self.inside().clause(fits).text
                )
            }
        }
    }
}
