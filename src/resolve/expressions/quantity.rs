//! Whatever stands where a number belongs: categories as functions, and arithmetic.

use super::binder::Quantifier;
use super::functions::{FunctionCall, is_category_call};
use super::scope::{Resolution, Scope};
use crate::base::number::Number;
use crate::clue::{Expression, Operator, Syntax};
use crate::model::{Fold, Quantity};
use crate::resolve::faults::arithmetic::ArithmeticFault;
use crate::resolve::faults::limits::LimitFault;
use crate::resolve::operand::Operand;
use num_traits::Zero;

/// How many operators count as one term. A short sum is part of its relation's single term, but a long one inside a
/// quantifier is real work.
const OPERATORS_PER_TERM: usize = 8;

impl Scope<'_> {
    pub(super) fn operand(&mut self, node: &Expression) -> Resolution<Operand> {
        match self.names.definition_in(node) {
            Some(definition) => self.defined_number(definition, node),
            None => self.nested(|scope| scope.written_operand(node)),
        }
    }

    fn written_operand(&mut self, node: &Expression) -> Resolution<Operand> {
        if let Some(quantifier) = Quantifier::of(node) {
            return self.numeric_quantifier(quantifier);
        }
        let operand = match &node.syntax {
            Syntax::Negative(inner) => self.negative(inner),
            Syntax::Arithmetic(first, rest) => self.arithmetic(node, first, rest),
            Syntax::Call { function, arguments } if is_category_call(function, arguments, self.names) => {
                self.value_in_category(node, function, &arguments[0])
            }
            Syntax::Call { function, arguments } => self.numeric_call(FunctionCall { node, name: function, arguments }),
            _ => return self.plain_operand(node),
        };
        self.folded(operand?, node)
    }

    /// An operand with no other inside it.
    fn plain_operand(&mut self, node: &Expression) -> Resolution<Operand> {
        match &node.syntax {
            Syntax::Number { .. } => Ok(Operand::plain(Quantity::Constant(self.number(node)?))),
            Syntax::Name { .. } if self.is_answer(node) => Ok(Operand::plain(Quantity::Answer)),
            Syntax::Name { .. } | Syntax::Qualified { .. } if let Some(literal) = self.literal(node) => Ok(literal),
            _ => self.fail_not_a_number(node),
        }
    }

    fn negative(&mut self, inner: &Expression) -> Resolution<Operand> {
        let inner = self.arithmetic_operand(inner)?;
        Ok(Operand { quantity: Quantity::Negative(Box::new(inner.quantity)), ..inner })
    }

    /// An operand that arithmetic will be done with.
    pub(super) fn arithmetic_operand(&mut self, node: &Expression) -> Resolution<Operand> {
        let operand = self.operand(node)?;
        self.for_arithmetic(operand, node)
    }

    pub(super) fn for_arithmetic(&mut self, mut operand: Operand, node: &Expression) -> Resolution<Operand> {
        match operand.category.take() {
            Some(category) if self.has_only_times(category) => operand.is_measured = true,
            Some(category) => self.need_arithmetic(category, node)?,
            None => {}
        }
        Ok(operand)
    }

    /// `name(person)`
    fn value_in_category(&mut self, node: &Expression, name: &str, person: &Expression) -> Resolution<Operand> {
        let category = self.category(node, name)?;
        let list = if self.puzzle.category(category).is_numeric() { None } else { Some(category) };
        let quantity = Quantity::Value(category, self.definite(person)?);
        Ok(Operand { quantity, category: Some(category), list, is_measured: false })
    }

    /// For a name, a set or a statement.
    pub(super) fn fail_not_a_number<T>(&mut self, node: &Expression) -> Resolution<T> {
        let written = self.written(node);
        match node.syntax {
            Syntax::Name { .. } | Syntax::Qualified { .. } => {
                self.person(node)?;
                self.fail(ArithmeticFault::PersonAsNumber { person: written, functions: self.functions_of_a_person() })
            }
            Syntax::Set(_) => self.fail(ArithmeticFault::SetAsNumber { set: written }),
            _ => self.fail(ArithmeticFault::StatementAsNumber { statement: written, place: written }),
        }
    }

    /// Works out arithmetic on plain numbers, so that it can serve as a divisor.
    fn folded(&mut self, operand: Operand, node: &Expression) -> Resolution<Operand> {
        if !is_constant(&operand.quantity) {
            return Ok(operand);
        }
        if self.puzzle.reach(&operand.quantity).is_none() {
            return self.fail(LimitFault::Magnitude { span: node.span.clone() });
        }
        Ok(Operand::plain(Quantity::Constant(self.puzzle.constant(&operand.quantity))))
    }

    /// The operators in `rest` bind equally: they are all `+` and `-`, or all `*`, `/` and `mod`.
    fn arithmetic(
        &mut self,
        node: &Expression,
        first: &Expression,
        rest: &[(Operator, Expression)],
    ) -> Resolution<Operand> {
        self.spend(rest.len() / OPERATORS_PER_TERM, &node.span)?;
        let nodes = std::iter::once(first).chain(rest.iter().map(|(_, node)| node));
        let operands = self.each(nodes, Self::arithmetic_operand)?;
        self.combined(node, operands, rest)
    }

    /// `operands` are the first operand of some arithmetic, and then one for each of the `rest`.
    fn combined(
        &mut self,
        node: &Expression,
        operands: Vec<Operand>,
        rest: &[(Operator, Expression)],
    ) -> Resolution<Operand> {
        let (list, is_measured) = self.list_of_all(&operands, &node.span)?;

        let mut quantities = operands.into_iter().map(|operand| operand.quantity);
        let mut parts = vec![quantities.next().expect("arithmetic has a first operand")];
        for ((operator, right), quantity) in rest.iter().zip(quantities) {
            match operator {
                Operator::Add | Operator::Multiply => parts.push(quantity),
                Operator::Subtract => parts.push(Quantity::Negative(Box::new(quantity))),
                // A division applies to the product of all that came before it.
                Operator::Divide | Operator::Modulo => {
                    let divide = if *operator == Operator::Divide { Quantity::Quotient } else { Quantity::Modulo };
                    parts = vec![divide(Box::new(product(parts)), self.divisor(&quantity, right)?)];
                }
            }
        }
        let is_sum = matches!(rest.first(), Some((Operator::Add | Operator::Subtract, _)));
        let quantity = if is_sum { Quantity::Of(Fold::Sum, parts) } else { product(parts) };
        Ok(Operand { quantity, category: None, list, is_measured })
    }

    fn divisor(&mut self, quantity: &Quantity, node: &Expression) -> Resolution<Number> {
        match quantity {
            Quantity::Constant(value) if !value.is_zero() => Ok(*value),
            _ => self.fail(ArithmeticFault::BadDivisor { divisor: self.written(node) }),
        }
    }
}

fn product(mut factors: Vec<Quantity>) -> Quantity {
    if factors.len() == 1 { factors.remove(0) } else { Quantity::Product(factors) }
}

/// Whether a quantity is arithmetic on plain numbers alone.
fn is_constant(quantity: &Quantity) -> bool {
    match quantity {
        Quantity::Constant(_) => true,
        Quantity::Of(_, parts) | Quantity::Product(parts) => parts.iter().all(is_constant),
        Quantity::Negative(inner)
        | Quantity::Quotient(inner, _)
        | Quantity::Modulo(inner, _)
        | Quantity::Abs(inner) => is_constant(inner),
        _ => false,
    }
}
