//! Numbers: categories as functions, counts and arithmetic.

use super::names::Names;
use super::scope::{Resolution, Scope};
use crate::base::code::Code;
use crate::base::number::Number;
use crate::base::problem::{Problem, Span};
use crate::base::spelling::suggest;
use crate::base::text::{code, list};
use crate::clue::{Expression, Operator, Syntax};
use crate::model::CategoryId;
use crate::model::{Ask, Fold, Person, Quantity, Scale};
use num_traits::Zero;

const FUNCTIONS: [&str; 15] = [
    "position", "distance", "row", "column", "count", "sum", "min", "max", "abs", "guess", "distinct", "odd", "even",
    "all", "any",
];

/// A quantity, and what it is a quantity of.
pub struct Operand {
    pub quantity: Quantity,
    /// The category, if this is one of its values as it stands, with no arithmetic done.
    pub category: Option<CategoryId>,
    /// The category that is not numeric, if places in its list went into this.
    pub steps: Option<CategoryId>,
}

impl Operand {
    fn plain(quantity: Quantity) -> Self {
        Operand { quantity, category: None, steps: None }
    }

    /// The category and the person, if this is just `color(A)`.
    pub fn attribute(&self) -> Option<(CategoryId, &Person)> {
        if let Quantity::Value(category, person) = &self.quantity { Some((*category, person)) } else { None }
    }
}

impl Scope<'_> {
    pub fn is_attribute(&self, node: &Expression) -> bool {
        matches!(&node.syntax, Syntax::Call { function, arguments } if arguments.len() == 1 && !self.names.categories_called(function).is_empty())
    }

    pub fn asked_quantity(&mut self, node: &Expression) -> Resolution<Ask> {
        let operand = self.operand(node)?;
        if let Some((category, person)) = operand.attribute() {
            return Ok(Ask::Item(category, person.clone()));
        }
        match operand.category.filter(|&category| !self.puzzle.categories()[category].is_numeric()) {
            Some(category) => {
                let message = format!(
                    "{} is not numeric, so the answer would be only a place in its list",
                    code(&self.puzzle.categories()[category].name)
                );
                self.refuse(Code::NeedsValues, &node.span, message, self.ask_for_values(category))
            }
            None => Ok(Ask::Number(operand.quantity)),
        }
    }

    pub fn ask_for_values(&self, category: CategoryId) -> String {
        let name = crate::file::quoted_key(&self.puzzle.categories()[category].name);
        format!("give each item a number with `values`: `{name} = {{ items = […], values = […] }}`")
    }

    pub fn need_arithmetic(&mut self, category: CategoryId, node: &Expression) -> Resolution<()> {
        if matches!(self.puzzle.categories()[category].scale, Scale::Numeric | Scale::Steps) {
            return Ok(());
        }
        let message = format!(
            "it is not clear how far apart the items of {} are",
            code(&self.puzzle.categories()[category].name)
        );
        self.refuse(Code::NeedsValues, &node.span, message, self.ask_for_values(category))
    }

    /// Places in two lists can be combined only if the lists are the same.
    pub fn same_steps(
        &mut self,
        a: Option<CategoryId>,
        b: Option<CategoryId>,
        span: &Span,
    ) -> Resolution<Option<CategoryId>> {
        match (a, b) {
            (Some(a), Some(b))
                if a != b && self.puzzle.categories()[a].labels != self.puzzle.categories()[b].labels =>
            {
                let [first, second] = [a, b].map(|category| code(&self.puzzle.categories()[category].name));
                self.refuse(
                    Code::NeedsValues,
                    span,
                    format!("{first} and {second} are different lists, with no numbers to compare"),
                    self.ask_for_values(a),
                )
            }
            _ => Ok(a.or(b)),
        }
    }

    fn for_arithmetic(&mut self, node: &Expression) -> Resolution<Operand> {
        let operand = self.operand(node)?;
        operand.category.map(|category| self.need_arithmetic(category, node)).transpose()?;
        Ok(Operand { category: None, ..operand })
    }

    pub fn arithmetic_operand(&mut self, node: &Expression) -> Resolution<Quantity> {
        self.for_arithmetic(node).map(|operand| operand.quantity)
    }

    pub fn operand(&mut self, node: &Expression) -> Resolution<Operand> {
        match &node.syntax {
            Syntax::Number { .. } => Ok(Operand::plain(Quantity::Constant(self.number(node)?))),
            _ if self.is_answer(node) => Ok(Operand::plain(Quantity::Answer)),
            Syntax::Name { .. } | Syntax::Qualified { .. } => self.person_as_number(node),
            Syntax::Negative(inner) => {
                let inner = self.for_arithmetic(inner)?;
                self.folded(Operand { quantity: Quantity::Negative(Box::new(inner.quantity)), ..inner }, node)
            }
            Syntax::Arithmetic(first, rest) => {
                let operand = self.arithmetic(first, rest, node)?;
                self.folded(operand, node)
            }
            Syntax::Call { function, arguments } if self.is_attribute(node) => {
                let category = self.keep(self.names.category(self.puzzle, function, &node.span))?;
                let steps = Some(category).filter(|&category| !self.puzzle.categories()[category].is_numeric());
                Ok(Operand {
                    quantity: Quantity::Value(category, self.definite(&arguments[0])?),
                    category: Some(category),
                    steps,
                })
            }
            Syntax::Call { function, arguments } => {
                let operand = self.call(function, arguments, node)?;
                self.folded(operand, node)
            }
            Syntax::Quantified { function, variable, within, body } => {
                self.over_people(function, (variable, within.as_deref()), body, node)
            }
            Syntax::Set(_) => self.refuse(
                Code::NotANumber,
                &node.span,
                "a set is not a number",
                "write `count({…})` for its size, or `… in {…}`",
            ),
            _ => self.refuse(
                Code::NotANumber,
                &node.span,
                "a statement is not a number",
                "write `count(P)`, which is 1 if P holds and 0 if not",
            ),
        }
    }

    fn person_as_number<T>(&mut self, node: &Expression) -> Resolution<T> {
        let written = self.quote(node);
        if let Some((amount, _)) = written.split_once(' ').filter(|(amount, _)| crate::base::number::is_plain(amount)) {
            return self.refuse(
                Code::PersonAsNumber,
                &node.span,
                "arithmetic takes plain numbers, with no unit",
                format!("write `{amount}`"),
            );
        }
        self.person(node)?;
        let ways: Vec<String> =
            self.numeric_functions().iter().map(|function| code(format!("{function}({written})"))).collect();
        self.refuse(
            Code::PersonAsNumber,
            &node.span,
            format!("{} is a person, and people are not numbers", code(&written)),
            format!("write {}", list(&ways, "or")),
        )
    }

    /// Works out arithmetic on plain numbers, so that it can serve as a divisor.
    fn folded(&mut self, operand: Operand, node: &Expression) -> Resolution<Operand> {
        if !is_constant(&operand.quantity) {
            return Ok(operand);
        }
        self.keep(self.puzzle.reach(&operand.quantity).ok_or_else(|| Problem::number_too_big(node.span.clone())))?;
        Ok(Operand::plain(Quantity::Constant(self.puzzle.constant(&operand.quantity))))
    }

    fn arithmetic(
        &mut self,
        first: &Expression,
        rest: &[(Operator, Expression)],
        node: &Expression,
    ) -> Resolution<Operand> {
        // Long sums inside quantifiers are work too, though a short one is part of its relation's single term.
        self.spend(rest.len() / 8, &node.span)?;
        let operands =
            self.each(std::iter::once(first).chain(rest.iter().map(|(_, node)| node)), Self::for_arithmetic)?;
        let steps =
            operands.iter().try_fold(None, |so_far, operand| self.same_steps(so_far, operand.steps, &node.span))?;
        let mut quantities = operands.into_iter().map(|operand| operand.quantity);
        let mut parts: Vec<Quantity> = quantities.next().into_iter().collect();
        let product = |mut factors: Vec<Quantity>| {
            if factors.len() == 1 { factors.remove(0) } else { Quantity::Product(factors) }
        };
        for ((operator, right), quantity) in rest.iter().zip(quantities) {
            match operator {
                Operator::Add | Operator::Multiply => parts.push(quantity),
                Operator::Subtract => parts.push(Quantity::Negative(Box::new(quantity))),
                Operator::Divide | Operator::Modulo => {
                    let divide = if *operator == Operator::Divide { Quantity::Quotient } else { Quantity::Modulo };
                    parts = vec![divide(Box::new(product(parts)), self.divisor(&quantity, right)?)];
                }
            }
        }
        let is_sum = matches!(rest.first(), Some((Operator::Add | Operator::Subtract, _)));
        Ok(Operand {
            quantity: if is_sum { Quantity::Of(Fold::Sum, parts) } else { product(parts) },
            category: None,
            steps,
        })
    }

    fn divisor(&mut self, quantity: &Quantity, node: &Expression) -> Resolution<Number> {
        match quantity {
            Quantity::Constant(value) if !value.is_zero() => Ok(*value),
            _ => self.refuse(
                Code::Divisor,
                &node.span,
                "`/` and `mod` need a non-zero constant on their right",
                "to divide by a value, multiply the other side instead: `m = 2 * n`",
            ),
        }
    }

    fn call(&mut self, function: &str, arguments: &[Expression], node: &Expression) -> Resolution<Operand> {
        let name = function.to_ascii_lowercase();
        let head = node.span.start..node.span.start + self.written(&node.span).find('(').unwrap_or(0);
        let quantity = match (name.as_str(), arguments) {
            ("position", [person]) => {
                self.need_layout(&head, |_| true, "", "")?;
                self.note_seat();
                Quantity::Position(self.definite(person)?)
            }
            ("row" | "column", [person]) => {
                self.need_grid(&head)?;
                (if name == "row" { Quantity::Row } else { Quantity::Column })(self.definite(person)?)
            }
            ("distance", [a, b]) => {
                self.need_layout(&head, |_| true, "", "")?;
                let (a, b) = (self.definite(a), self.definite(b));
                Quantity::Distance(a?, b?)
            }
            ("guess", [person]) if self.puzzle.is_guess() => Quantity::Guess(self.definite(person)?),
            ("count", [set]) if self.could_be_person(set) || matches!(set.syntax, Syntax::Set(_)) => {
                Quantity::CountIn(self.set(set)?)
            }
            ("count", _) => Quantity::CountTrue(self.each(arguments, Self::statement)?),
            ("abs", [inner]) => {
                let inner = self.for_arithmetic(inner)?;
                return Ok(Operand { quantity: Quantity::Abs(Box::new(inner.quantity)), ..inner });
            }
            ("min" | "max", [_, _, ..]) => {
                return self.extreme(if name == "min" { Fold::Min } else { Fold::Max }, arguments, node);
            }
            _ => return self.bad_call(function, &name, &head),
        };
        Ok(Operand::plain(quantity))
    }

    fn bad_call<T>(&mut self, function: &str, name: &str, head: &Span) -> Resolution<T> {
        let form = match name {
            _ if !self.names.categories_called(function).is_empty() => format!("{}(Ann)", Names::quote(function)),
            "position" | "row" | "column" => format!("{name}(Ann)"),
            "guess" if self.puzzle.is_guess() => "guess(Ann)".into(),
            "distance" => "distance(Ann, Bob)".into(),
            "abs" => "abs(age(Ann) - age(Bob))".into(),
            "min" | "max" => format!("{name}(age(Ann), age(Bob))` or `{name}(x: age(x))"),
            "sum" => "age(Ann) + age(Bob)` or `sum(x in {Ann, Bob}: age(x))".into(),
            "all" | "any" => format!("{name}(x: x != Dog)"),
            "distinct" | "odd" | "even" => {
                return self.refuse(
                    Code::NotANumber,
                    head,
                    "a statement is not a number",
                    "write `count(P)`, which is 1 if P holds and 0 if not",
                );
            }
            _ => {
                let categories = self.puzzle.categories().iter().map(|category| category.name.as_str());
                let help = match crate::base::spelling::nearest(function, categories.clone().chain(FUNCTIONS)) {
                    Some(meant) => format!("did you mean {}?", code(meant)),
                    None if self.puzzle.is_guess() => "someone's guess is `guess(Ann)`".into(),
                    None => suggest("", "the categories", categories),
                };
                return self.refuse(
                    Code::UnknownCategory,
                    head,
                    format!("there is no category or function called {}", code(function)),
                    help,
                );
            }
        };
        self.refuse(
            Code::Arguments,
            head,
            format!("{} is not used like this", code(function)),
            format!("write it as in `{form}`"),
        )
    }

    /// The least or greatest of one category's values is still one of its values.
    fn extreme(&mut self, fold: Fold, arguments: &[Expression], node: &Expression) -> Resolution<Operand> {
        let operands = self.each(arguments, Self::operand)?;
        let category =
            operands[0].category.filter(|_| operands.iter().all(|operand| operand.category == operands[0].category));
        for (operand, argument) in operands.iter().zip(arguments) {
            match (operand.category, category) {
                (Some(own), Some(_)) => self.need_order(own, argument)?,
                (Some(own), None) => self.need_arithmetic(own, argument)?,
                (None, _) => {}
            }
        }
        let steps =
            operands.iter().try_fold(None, |so_far, operand| self.same_steps(so_far, operand.steps, &node.span))?;
        Ok(Operand {
            quantity: Quantity::Of(fold, operands.into_iter().map(|operand| operand.quantity).collect()),
            category,
            steps,
        })
    }

    fn over_people(
        &mut self,
        function: &str,
        (variable, within): (&Expression, Option<&Expression>),
        body: &Expression,
        node: &Expression,
    ) -> Resolution<Operand> {
        let fold = match (function.to_ascii_lowercase().as_str(), within) {
            ("count", _) => {
                let (binder, body) = self.bind(variable, within, |scope| scope.statement(body))?;
                return Ok(Operand::plain(Quantity::CountWho(binder, Box::new(body))));
            }
            ("sum", _) => Fold::Sum,
            ("min", None) => Fold::Min,
            ("max", None) => Fold::Max,
            ("min" | "max", Some(set)) => {
                let help =
                    format!("list the values, `{function}(age(Ann), age(Bob))`, or say it with `all(x in …: …)`");
                return self.refuse(
                    Code::Arguments,
                    &set.span,
                    format!("`{function}` does not take `in`, since a set may have no one in it"),
                    help,
                );
            }
            ("all" | "any", _) => {
                return self.refuse(
                    Code::NotANumber,
                    &node.span,
                    "a statement is not a number",
                    "to count people, write `count(x: …)`",
                );
            }
            _ => {
                let help = suggest(
                    function,
                    "the functions with a variable",
                    ["all", "any", "count", "sum", "min", "max"].into_iter(),
                );
                return self.refuse(
                    Code::UnknownFunction,
                    &node.span,
                    format!("{} does not take a variable", code(function)),
                    help,
                );
            }
        };
        let (binder, inner) = self.bind(variable, within, |scope| {
            scope.spend(1, &node.span)?;
            if fold == Fold::Sum { scope.for_arithmetic(body) } else { scope.operand(body) }
        })?;
        inner.category.map(|category| self.need_order(category, body)).transpose()?;
        Ok(Operand { quantity: Quantity::Over(fold, binder, Box::new(inner.quantity)), ..inner })
    }
}

/// Whether a quantity is arithmetic on plain numbers alone.
fn is_constant(quantity: &Quantity) -> bool {
    match quantity {
        Quantity::Of(_, parts) | Quantity::Product(parts) => parts.iter().all(is_constant),
        Quantity::Negative(inner)
        | Quantity::Quotient(inner, _)
        | Quantity::Modulo(inner, _)
        | Quantity::Abs(inner) => is_constant(inner),
        other => matches!(other, Quantity::Constant(_)),
    }
}
