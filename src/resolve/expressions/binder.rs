//! The variables of quantifiers.

use super::scope::{Resolution, Scope};
use crate::base::text::loose;
use crate::clue::{Expression, Syntax, Variable};
use crate::model::Binder;
use crate::resolve::faults::people::PersonFault;
use crate::resolve::faults::words::WordFault;
use crate::resolve::names::Entity;

/// The parts of `name(x, y in set: body)`.
#[derive(Clone, Copy)]
pub struct Quantifier<'n> {
    pub node: &'n Expression,
    pub name: &'n str,
    pub variables: &'n [Variable],
    pub body: &'n Expression,
}

impl<'n> Quantifier<'n> {
    pub fn of(node: &'n Expression) -> Option<Self> {
        let Syntax::Quantified { function, variables, body } = &node.syntax else { return None };
        Some(Quantifier { node, name: function, variables, body })
    }
}

impl Scope<'_> {
    /// Resolves the body of a quantifier, with its variables in force. The binders are from the outermost.
    pub(super) fn bind<T>(
        &mut self,
        quantifier: Quantifier,
        resolve: impl FnOnce(&mut Self, &Expression) -> Resolution<T>,
    ) -> Resolution<(Vec<Binder>, T)> {
        self.refuse_described_variable(quantifier)?;
        let outer = self.variables.len();
        let bound = self.declare_each(quantifier.variables).and_then(|(binders, bindings)| {
            // Each variable but the first is one more level of nesting.
            self.depth += binders.len() - 1;
            let body = self.repeated(bindings, |scope| resolve(scope, quantifier.body));
            self.depth -= binders.len() - 1;
            Ok((binders, body?))
        });
        self.variables.truncate(outer);
        bound
    }

    /// `all(x next_to Ann: …)` has before its colon what belongs after it.
    fn refuse_described_variable(&mut self, quantifier: Quantifier) -> Resolution<()> {
        let [Variable { name: description, within: None }] = quantifier.variables else { return Ok(()) };
        let Syntax::Chain(variable, _) = &description.syntax else { return Ok(()) };
        let [variable, description, body] =
            [variable, description, quantifier.body].map(|node| self.written(node).text());
        let body = match quantifier.name.to_ascii_lowercase().as_str() {
            _ if self.is_taken(variable) => return Ok(()),
            "all" => format!("if {description} then ({body})"),
            "any" | "count" | "who" => format!("{description} and ({body})"),
            _ => return Ok(()),
        };
        self.fail(WordFault::English {
            words: self.written(quantifier.node),
            way: format!("{}({variable}: {body})", quantifier.name),
        })
    }

    /// Puts some variables in force, and counts the ways in which they can stand for people.
    fn declare_each(&mut self, variables: &[Variable]) -> Resolution<(Vec<Binder>, usize)> {
        let mut binders = Vec::with_capacity(variables.len());
        let mut bindings: usize = 1;
        for variable in variables {
            let name = self.new_variable(variable)?;
            let within = variable.within.as_ref().map(|set| self.set(set)).transpose()?;
            let candidates = within.as_ref().map_or(self.puzzle.people(), |set| self.candidates_in(set));
            bindings = bindings.saturating_mul(candidates);
            self.variables.push(loose(name));
            binders.push(Binder { name: name.to_owned(), within });
        }
        Ok((binders, bindings))
    }

    /// The name of a quantifier's variable, which must be like no other name.
    fn new_variable<'n>(&mut self, variable: &'n Variable) -> Resolution<&'n str> {
        let node = self.written(&variable.name);
        let Syntax::Name { text: name, .. } = &variable.name.syntax else {
            return self.fail(PersonFault::NotAVariable { node });
        };
        if let [Entity::Item(_), ..] = self.names.loosely(name) {
            let free = variable.within.is_none().then(|| self.free_variable());
            return self.fail(PersonFault::ItemAsVariable { node, name, free });
        }
        if self.is_taken(name) {
            return self.fail(PersonFault::VariableNameTaken { node, name, free: self.free_variable() });
        }
        Ok(name)
    }
}
