//! Whole clues and questions, and the logic that joins statements.

use super::binder::Quantifier;
use super::functions::FunctionCall;
use super::misses::WrittenMiss;
use super::scope::{Resolution, Scope};
use super::speaking::words_of_position;
use crate::clue::{Connective, Expression, Syntax};
use crate::model::Statement;
use crate::resolve::faults::logic::LogicFault;
use crate::resolve::faults::snippet::WholeClue;

impl Scope<'_> {
    pub fn clue(&mut self, node: &Expression) -> Resolution<Statement> {
        if self.grid().is_some_and(|grid| grid.layout_is_inferred) {
            self.remarks.speaks.of_position = words_of_position(node, self.names).is_some();
        }
        let is_loose = match node.syntax {
            Syntax::Logic(connective, _) => connective != Connective::And,
            Syntax::If { .. } | Syntax::Says { .. } => true,
            _ => false,
        };
        self.whole_clue = Some(WholeClue { words: self.written(node), is_loose });
        match WrittenMiss::counted(node) {
            Some((written, count)) => self.counted(written, count),
            None => self.statement(node),
        }
    }

    /// Whether a node has the form of a statement, be it sound or not.
    pub(super) fn is_statement(&self, node: &Expression) -> bool {
        matches!(
            node.syntax,
            Syntax::Chain(..) | Syntax::Not(_) | Syntax::Logic(..) | Syntax::If { .. } | Syntax::Says { .. }
        ) || self.is_stating_function(node)
            || self.is_defined_statement(node)
    }

    pub fn statement(&mut self, node: &Expression) -> Resolution<Statement> {
        match self.names.definition_in(node) {
            Some(definition) => self.defined_statement(definition, node),
            None => self.nested(|scope| scope.written_statement(node)),
        }
    }

    fn written_statement(&mut self, node: &Expression) -> Resolution<Statement> {
        match (&node.syntax, Quantifier::of(node)) {
            (Syntax::Chain(first, links), _) => self.chain(first, links),
            (Syntax::Not(inner), _) => self.statement(inner).map(|inner| Statement::Not(Box::new(inner))),
            (Syntax::Logic(connective, parts), _) => self.logic(node, *connective, parts),
            (Syntax::If { condition, then, otherwise }, _) => self.conditional(condition, then, otherwise.as_deref()),
            (Syntax::Says { speaker, said }, _) => self.says(speaker, said),
            (Syntax::Call { function, arguments }, _) if self.is_stating_function(node) => {
                self.stating_call(FunctionCall { node, name: function, arguments })
            }
            (_, Some(quantifier)) if self.is_stating_function(node) => self.stating_quantifier(quantifier),
            _ => self.fail_not_a_statement(node),
        }
    }

    /// What is wrong inside the node comes first, since `Ann rigth_of Bob` reads as one long name.
    fn fail_not_a_statement<T>(&mut self, node: &Expression) -> Resolution<T> {
        if self.could_be_person(node) {
            self.person(node)?;
            return self.fail(LogicFault::PersonAlone { node: self.written(node) });
        }
        if !matches!(node.syntax, Syntax::Set(_)) {
            self.operand(node)?;
        }
        self.fail(LogicFault::ValueAlone { node: self.written(node) })
    }

    fn conditional(
        &mut self,
        condition: &Expression,
        then: &Expression,
        otherwise: Option<&Expression>,
    ) -> Resolution<Statement> {
        // The compiler writes the condition out once for each branch.
        let branches = if otherwise.is_some() { 2 } else { 1 };
        let condition = self.repeated(branches, |scope| scope.statement(condition));
        let then = self.statement(then);
        let otherwise = otherwise.map(|otherwise| self.statement(otherwise)).transpose()?;
        Ok(Statement::If(Box::new([condition?, then?]), otherwise.map(Box::new)))
    }

    fn logic(&mut self, node: &Expression, connective: Connective, parts: &[Expression]) -> Resolution<Statement> {
        self.refuse_shortened_list(connective, parts)?;
        let statements = self.each(parts, Self::statement)?;
        self.joined(node, connective, parts, statements)
    }

    /// `statements` are what the `parts` mean.
    fn joined(
        &mut self,
        node: &Expression,
        connective: Connective,
        parts: &[Expression],
        statements: Vec<Statement>,
    ) -> Resolution<Statement> {
        let pair = |statements: Vec<Statement>| <Box<[Statement; 2]>>::try_from(statements).ok();
        let joined = match connective {
            Connective::And => Some(Statement::And(statements)),
            Connective::Or => Some(Statement::Or(statements)),
            Connective::Xor => pair(statements).map(Statement::Xor),
            Connective::Iff => pair(statements).map(Statement::Iff),
        };
        if let Some(statement) = joined {
            return Ok(statement);
        }
        let whole = self.written(node);
        let parts = self.written_each(parts);
        if connective == Connective::Xor {
            self.fail(LogicFault::XorChain { whole, parts })
        } else {
            self.fail(LogicFault::IffChain { whole, parts })
        }
    }
}
