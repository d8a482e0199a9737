//! The variables of quantifiers.

use super::scope::{Resolution, Scope};
use crate::base::text::loose;
use crate::clue::{Expression, Syntax};
use crate::model::Binder;
use crate::resolve::faults::people::PersonFault;
use crate::resolve::names::Entity;

/// The parts of `name(variable in within: body)`.
#[derive(Clone, Copy)]
pub struct Quantifier<'n> {
    pub node: &'n Expression,
    pub name: &'n str,
    pub variable: &'n Expression,
    pub within: Option<&'n Expression>,
    pub body: &'n Expression,
}

impl<'n> Quantifier<'n> {
    pub fn of(node: &'n Expression) -> Option<Self> {
        let Syntax::Quantified { function, variable, within, body } = &node.syntax else { return None };
        Some(Quantifier { node, name: function, variable, within: within.as_deref(), body })
    }
}

impl Scope<'_> {
    /// Resolves the body of a quantifier, with its variable in force.
    pub(super) fn bind<T>(
        &mut self,
        quantifier: Quantifier,
        resolve: impl FnOnce(&mut Self, &Expression) -> Resolution<T>,
    ) -> Resolution<(Binder, T)> {
        let name = self.new_variable(quantifier)?;
        let within = quantifier.within.map(|set| self.set(set)).transpose()?;
        let candidates = within.as_ref().map_or(self.puzzle.people(), |set| self.candidates_in(set));
        self.variables.push(loose(name));
        let body = self.repeated(candidates, |scope| resolve(scope, quantifier.body));
        self.variables.pop();
        Ok((Binder { name: name.to_owned(), within }, body?))
    }

    /// The name of a quantifier's variable, which must be like no other name.
    fn new_variable<'n>(&mut self, quantifier: Quantifier<'n>) -> Resolution<&'n str> {
        let node = self.written(quantifier.variable);
        let Syntax::Name { text: name, .. } = &quantifier.variable.syntax else {
            return self.fail(PersonFault::NotAVariable { node });
        };
        if let [Entity::Item(_), ..] = self.names.loosely(name) {
            let free = quantifier.within.is_none().then(|| self.free_variable());
            return self.fail(PersonFault::ItemAsVariable { node, name, free });
        }
        if self.is_taken(name) {
            return self.fail(PersonFault::VariableNameTaken { node, name });
        }
        Ok(name)
    }

    fn is_taken(&self, name: &str) -> bool {
        self.variable(name).is_some() || !self.names.loosely(name).is_empty()
    }

    /// A name that a fix can give to a new variable here.
    pub(super) fn free_variable(&self) -> String {
        let usual = ["x", "y", "who"].map(String::from);
        let mut candidates = usual.into_iter().chain((2_usize..).map(|number| format!("x{number}")));
        candidates.find(|name| !self.is_taken(name)).expect("only so many names are taken")
    }
}
