//! Questions, which ask whether a statement holds, who a person is, what a value is, or who fits a description.

use super::binder::Quantifier;
use super::functions::Function;
use super::scope::{Resolution, Scope};
use super::speaking::words_of_position;
use crate::clue::{Expression, Syntax};
use crate::model::{Ask, Binder, Person, Roster, Set, Statement};
use crate::resolve::faults::arithmetic::ArithmeticFault;
use crate::resolve::faults::functions::FunctionFault;
use crate::resolve::lexicon::spell_name;

impl Scope<'_> {
    pub fn ask(&mut self, node: &Expression) -> Resolution<Ask> {
        self.remarks.speaks.of_position = words_of_position(node, self.names).is_some();
        if self.is_statement(node) {
            return Ok(Ask::Truth(self.statement(node)?));
        }
        if let Some(quantifier) = Quantifier::of(node)
            && !Function::called(quantifier.name).is_some_and(Function::takes_variable)
            && let Some(roster) = self.roster_called(node, quantifier.name)?
        {
            return self.everyone_who_fits(roster, quantifier);
        }
        if let Syntax::Call { function, arguments } = &node.syntax
            && let [people] = &arguments[..]
            && self.names.definition_in(node).is_none()
            && self.could_be_people(people)
            && let Some(roster) = self.roster_called(node, function)?
        {
            return self.entries_of(roster, people);
        }
        self.refuse_description(node)?;
        if self.grid().is_some() && self.could_be_people(node) {
            return self.entries_of(self.naming_roster(), node);
        }
        self.value_asked(node)
    }

    /// `name(not Dog)` and `name(x left_of Ann)` describe someone, and lack only the variable.
    fn refuse_description(&mut self, node: &Expression) -> Resolution<()> {
        let Syntax::Call { function, arguments } = &node.syntax else { return Ok(()) };
        let ([description], true) = (&arguments[..], self.names.has_category(function) || function == "who") else {
            return Ok(());
        };
        let mut unknown = None;
        description.visit(&mut |part| match &part.syntax {
            Syntax::Name { text, .. } if text.chars().count() == 1 && !self.is_known(text) => unknown = Some(text),
            _ => {}
        });
        let (variable, body) = match (&description.syntax, unknown) {
            (Syntax::Not(people), _) if self.could_be_people(people) => {
                let variable = self.free_variable();
                let body = format!("{variable} != {}", self.written(people).text());
                (variable, body)
            }
            (_, Some(variable)) if self.is_statement(description) => {
                (variable.clone(), self.written(description).text().to_owned())
            }
            _ => return Ok(()),
        };
        let way = format!("{}({variable}: {body})", spell_name(function));
        self.fail(FunctionFault::Description { call: self.written(node), way })
    }

    fn could_be_people(&self, node: &Expression) -> bool {
        self.could_be_person(node) || matches!(node.syntax, Syntax::Set(_))
    }

    fn naming_roster(&self) -> Roster {
        self.grid().map_or(Roster::Guessers, |grid| Roster::Category(grid.naming()))
    }

    /// The list that a function gives entries of, if it is a category or `who`.
    fn roster_called(&mut self, node: &Expression, name: &str) -> Resolution<Option<Roster>> {
        if self.names.has_category(name) {
            return Ok(Some(Roster::Category(self.category(node, name)?)));
        }
        Ok((Function::called(name) == Some(Function::Who)).then(|| self.naming_roster()))
    }

    fn everyone_who_fits(&mut self, roster: Roster, quantifier: Quantifier) -> Resolution<Ask> {
        if let [_, second, ..] = quantifier.variables {
            return self.fail(FunctionFault::ListOfPairs { second: self.written(&second.name) });
        }
        // The solver is asked about the description once for each person who is listed.
        let people = self.puzzle.people();
        let copies = if self.grid().is_some() { people } else { 1 };
        let (mut binders, fits) = self.repeated(copies, |scope| scope.bind(quantifier, Self::statement))?;
        Ok(Ask::Everyone(roster, binders.remove(0), fits))
    }

    /// The entry of one person, or those of everyone in a set.
    fn entries_of(&mut self, roster: Roster, people: &Expression) -> Resolution<Ask> {
        let set: Set = match (&people.syntax, roster) {
            (Syntax::Set(_), _) | (_, Roster::Guessers) => self.set(people)?,
            (_, Roster::Category(category)) => match self.person(people)? {
                Person::Someone(set) => set,
                person => return Ok(Ask::Item(category, person)),
            },
        };
        let anyone = Binder { name: self.free_variable(), within: None };
        Ok(Ask::Everyone(roster, anyone, Statement::In(Person::Variable(0), set)))
    }

    fn value_asked(&mut self, node: &Expression) -> Resolution<Ask> {
        let operand = self.operand(node)?;
        if let Some((category, person)) = operand.as_item_of() {
            return Ok(Ask::Item(category, person.clone()));
        }
        match operand.category.map(|category| self.puzzle.category(category)) {
            Some(category) if !category.is_numeric() => {
                self.fail(ArithmeticFault::AnswerIsAPlace { node: self.written(node), category })
            }
            _ => Ok(Ask::Number(self.number_asked(operand, node)?)),
        }
    }
}
