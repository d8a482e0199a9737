//! `truthful(Ann)` and `lying(Ann)`. A statement keeps only what they are defined to mean, so they are known by that.

use super::people::Speaker;
use super::predicate::VerbPhrase;
use crate::model::{Filling, Person, Statement};
use std::mem::discriminant;

/// A statement with its `not`s taken off, and whether it then holds.
pub fn without_negations(mut statement: &Statement) -> (&Statement, bool) {
    let mut holds = true;
    while let Statement::Not(inner) = statement {
        statement = inner;
        holds = !holds;
    }
    (statement, holds)
}

impl Speaker<'_> {
    /// Whom a statement calls truthful or a liar, and the words for that. It has had its `not`s taken off.
    pub fn honesty_stated_by(self, statement: &Statement, holds: bool) -> Option<(Person, VerbPhrase)> {
        let honesty = self.english.puzzle.honesty.as_ref().filter(|_| self.names_honesty)?;
        let truthful = self.subject_of(&honesty.truthful, statement, holds);
        let (person, phrase) = match (truthful, &honesty.lying) {
            (Some((person, true)), None) => (person, "is telling the truth"),
            (Some((person, false)), None) => (person, "is lying"),
            // Someone who may say anything can be lying too, so "is lying" would say too little.
            (Some((person, true)), Some(_)) => (person, "is bound to tell the truth"),
            (_, Some(lying)) => {
                (self.subject_of(lying, statement, holds).filter(|(_, is_so)| *is_so)?.0, "is bound to lie")
            }
            (None, None) => return None,
        };
        Some((person, VerbPhrase::of_phrase(phrase, true, str::to_owned)))
    }

    /// The person of whom a statement says what a template does, or else its opposite.
    fn subject_of(self, template: &Statement, statement: &Statement, holds: bool) -> Option<(Person, bool)> {
        let (template, template_holds) = without_negations(template);
        if discriminant(template) != discriminant(statement) {
            return None;
        }
        let place = template.people().iter().position(|person| **person == Person::Variable(0))?;
        let person = (*statement.people().get(place)?).clone();
        let is_definite = !matches!(person, Person::Someone(_));
        let filling = Filling { people: std::slice::from_ref(&person), depth: self.depth };
        (is_definite && template.filled(filling) == *statement).then_some((person, holds == template_holds))
    }
}
