//! What is known while one clue is being resolved.

use super::names::Names;
use super::names::taken;
use crate::base::code::Code;
use crate::base::limits;
use crate::base::problem::{Problem, Span};
use crate::base::text::{code, loose};
use crate::clue::{Expression, Syntax};
use crate::model::{Binder, Member, Puzzle, Speaks};

/// The error has been recorded in the scope.
pub struct Reported;

pub type Resolution<T> = Result<T, Reported>;

/// What resolving one clue brought to light. Spans are offsets in the clue.
#[derive(Default)]
pub struct Remarks {
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub speaks: Speaks,
}

pub struct Scope<'a> {
    pub puzzle: &'a Puzzle,
    pub names: &'a Names,
    pub remarks: Remarks,
    text: String,
    /// The loose name of each variable in force, from the outermost.
    variables: Vec<String>,
    /// How many times the quantifiers in force repeat what is being resolved.
    copies: u64,
    pub file_terms: u64,
    clue_terms: u64,
    names_a_seat: bool,
}

impl<'a> Scope<'a> {
    pub fn new(puzzle: &'a Puzzle, names: &'a Names) -> Self {
        Scope {
            puzzle,
            names,
            remarks: Remarks::default(),
            text: String::new(),
            variables: Vec::new(),
            copies: 1,
            file_terms: 0,
            clue_terms: 0,
            names_a_seat: false,
        }
    }

    /// Resolves one clue or question, whose text this is.
    pub fn within<T>(&mut self, text: &str, resolve: impl FnOnce(&mut Self) -> Resolution<T>) -> (Option<T>, Remarks) {
        text.clone_into(&mut self.text);
        self.clue_terms = 0;
        (resolve(self).ok(), std::mem::take(&mut self.remarks))
    }

    pub fn written(&self, span: &Span) -> &str {
        &self.text[span.clone()]
    }

    /// A node's text for use in a suggestion.
    pub fn quote(&self, node: &Expression) -> String {
        crate::base::text::shorten(self.written(&node.span), 60).into_owned()
    }

    pub fn fail<T>(&mut self, problem: Problem) -> Resolution<T> {
        if self.remarks.errors.len() <= limits::ERRORS {
            self.remarks.errors.push(problem);
        }
        Err(Reported)
    }

    pub fn refuse<T>(
        &mut self,
        code: Code,
        span: &Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Resolution<T> {
        self.fail(Problem::new(code, message, span.clone()).help(help))
    }

    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Resolution<T> {
        result.or_else(|problem| self.fail(problem))
    }

    /// Resolves every node, so that all their errors are found, though one is enough to fail.
    pub fn each<'n, T>(
        &mut self,
        nodes: impl IntoIterator<Item = &'n Expression>,
        mut resolve: impl FnMut(&mut Self, &'n Expression) -> Resolution<T>,
    ) -> Resolution<Vec<T>> {
        let (mut resolved, mut failed) = (Vec::new(), false);
        for node in nodes {
            match resolve(self, node) {
                Ok(value) => resolved.push(value),
                Err(_) if self.remarks.errors.len() > limits::ERRORS => return Err(Reported),
                Err(_) => failed = true,
            }
        }
        if failed { Err(Reported) } else { Ok(resolved) }
    }

    pub fn note_seat(&mut self) {
        self.names_a_seat = true;
    }

    pub fn names_a_seat(&self) -> bool {
        self.names_a_seat
    }

    /// Counts terms against the limit. Outside quantifiers, only a clue that multiplies itself can reach it.
    pub fn spend(&mut self, terms: usize, span: &Span) -> Resolution<()> {
        let terms = self.copies.saturating_mul(terms as u64);
        self.clue_terms = self.clue_terms.saturating_add(terms);
        if !self.variables.is_empty() {
            self.file_terms = self.file_terms.saturating_add(terms);
        }
        if self.file_terms.max(self.clue_terms) > limits::TERMS {
            let problem = Problem::limit("quantifiers and sets that expand to more than 1,000,000 terms", span.clone());
            return self.fail(problem.help("nest fewer quantifiers, or narrow them with `x in {…}`"));
        }
        Ok(())
    }

    pub fn variable(&self, name: &str) -> Option<usize> {
        if self.variables.is_empty() {
            return None;
        }
        let name = loose(name);
        self.variables.iter().position(|variable| *variable == name)
    }

    /// Resolves the body of a quantifier, with its variable in force.
    pub fn bind<T>(
        &mut self,
        variable: &Expression,
        within: Option<&Expression>,
        body: impl FnOnce(&mut Self) -> Resolution<T>,
    ) -> Resolution<(Binder, T)> {
        let Syntax::Name { text: name, .. } = &variable.syntax else {
            return self.refuse(
                Code::Syntax,
                &variable.span,
                "a variable belongs before the `:`",
                "write `x` or `x in {Ann, Bob}`, as in `all(x: x != Dog)`",
            );
        };
        if self.variable(name).is_some() || !self.names.loosely(name).is_empty() {
            let help = format!(
                "a variable needs a name of its own, such as `x` or `who`; for just this one, write `x in {{{name}}}`"
            );
            let mut problem = taken("variable", name, &variable.span).help(help);
            if matches!(self.names.loosely(name), [super::names::Entity::Item(_), ..]) {
                problem.message = format!("{} is an item, so it cannot be a variable", code(name));
            }
            return self.fail(problem);
        }
        let within = within.map(|set| self.set(set)).transpose()?;
        let people = self.puzzle.people();
        let size = |member: &Member| if let Member::One(_) = member { 1 } else { people };
        let range = within.as_ref().map_or(people, |set| set.members.iter().map(size).sum());
        self.variables.push(loose(name));
        let body = self.repeated(range, body);
        self.variables.pop();
        Ok((Binder { name: name.clone(), within }, body?))
    }

    /// Resolves something that the compiler will write out several times.
    pub fn repeated<T>(&mut self, times: usize, resolve: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.copies;
        self.copies = outer.saturating_mul(times as u64);
        let resolved = resolve(self);
        self.copies = outer;
        resolved
    }
}
