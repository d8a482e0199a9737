//! The built-in functions: their names, what they take, and what they come to.
//!
//! A category is a function too, of one person. It hides a built-in function of the same name, but only when it is
//! given one argument.

use super::binder::Quantifier;
use super::scope::{Resolution, Scope};
use crate::clue::{Expression, Syntax};
use crate::model::{Binder, Comparison, Fold, Quantity, Shorthand, Statement};
use crate::resolve::definitions::{LYING, TRUTHFUL};
use crate::resolve::faults::arithmetic::ArithmeticFault;
use crate::resolve::faults::definitions::UseFault;
use crate::resolve::faults::functions::FunctionFault;
use crate::resolve::faults::layout_mismatch::NeededLayout;
use crate::resolve::faults::mention::Mention;
use crate::resolve::faults::people::PersonFault;
use crate::resolve::faults::snippet::Snippet;
use crate::resolve::faults::words::WordFault;
use crate::resolve::lexicon::spell_name;
use crate::resolve::list_order::Aspect;
use crate::resolve::names::Names;
use crate::resolve::operand::Operand;
use crate::resolve::stock_words::quantifier_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Position,
    Distance,
    Row,
    Column,
    Count,
    Sum,
    Min,
    Max,
    Abs,
    Guess,
    Distinct,
    Odd,
    Even,
    All,
    Any,
    Floor,
    Who,
}

impl Function {
    /// Of two names that are equally close to a misspelling, the earlier is suggested.
    const NAMES: [(&str, Function); 17] = [
        ("position", Function::Position),
        ("distance", Function::Distance),
        ("row", Function::Row),
        ("column", Function::Column),
        ("count", Function::Count),
        ("sum", Function::Sum),
        ("min", Function::Min),
        ("max", Function::Max),
        ("abs", Function::Abs),
        ("guess", Function::Guess),
        ("distinct", Function::Distinct),
        ("odd", Function::Odd),
        ("even", Function::Even),
        ("all", Function::All),
        ("any", Function::Any),
        ("floor", Function::Floor),
        ("who", Function::Who),
    ];

    const TAKING_A_VARIABLE: [Function; 6] =
        [Function::All, Function::Any, Function::Count, Function::Sum, Function::Min, Function::Max];

    pub fn called(name: &str) -> Option<Self> {
        Function::NAMES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|&(_, function)| function)
    }

    pub fn name(self) -> &'static str {
        Function::NAMES.iter().find(|&&(_, function)| function == self).expect("every function has a name").0
    }

    /// The built-in function that a node calls with a list of arguments, unless a category hides it.
    pub fn of_call(node: &Expression, names: &Names) -> Option<Self> {
        let Syntax::Call { function, arguments } = &node.syntax else { return None };
        let built_in = Function::called(function)?;
        if is_category_call(function, arguments, names) { None } else { Some(built_in) }
    }

    /// Whether a definition may have its name, and so hide it.
    pub fn gives_way(self) -> bool {
        matches!(self, Function::Floor | Function::Who)
    }

    pub fn takes_variable(self) -> bool {
        Function::TAKING_A_VARIABLE.contains(&self)
    }

    /// Whether a call of it is enough to make a puzzle a row.
    pub fn speaks_of_position(self) -> bool {
        matches!(self, Function::Position | Function::Distance | Function::Row | Function::Column)
    }

    /// Whether it makes a statement, and not a number, of a list of arguments.
    fn states_of_arguments(self) -> bool {
        matches!(self, Function::Distinct | Function::Odd | Function::Even)
    }

    /// Whether it makes a statement, and not a number, of a variable and a body.
    fn states_of_variable(self) -> bool {
        matches!(self, Function::All | Function::Any)
    }

    /// The ways to use it, for an author who has tried another.
    fn examples(self) -> Vec<String> {
        let name = self.name();
        match self {
            Function::Position | Function::Row | Function::Column | Function::Guess | Function::Floor => {
                vec![format!("{name}(Ann)")]
            }
            Function::Distance | Function::Distinct => vec![format!("{name}(Ann, Bob)")],
            Function::Abs => vec!["abs(age(Ann) - age(Bob))".into()],
            Function::Min | Function::Max => vec![format!("{name}(age(Ann), age(Bob))"), format!("{name}(x: age(x))")],
            Function::Sum => vec!["age(Ann) + age(Bob)".into(), "sum(x in {Ann, Bob}: age(x))".into()],
            Function::Odd | Function::Even => vec![format!("{name}(position(Ann))")],
            Function::All | Function::Any | Function::Count | Function::Who => vec![format!("{name}(x: x != Dog)")],
        }
    }
}

/// Whether a call is a person's item in a category, as in `pet(Ann)`.
pub fn is_category_call(name: &str, arguments: &[Expression], names: &Names) -> bool {
    arguments.len() == 1 && names.has_category(name)
}

/// The parts of `name(arguments)`.
#[derive(Clone, Copy)]
pub struct FunctionCall<'n> {
    pub node: &'n Expression,
    pub name: &'n str,
    pub arguments: &'n [Expression],
}

impl<'a> Scope<'a> {
    /// Whether a node is the use of a built-in function that makes a statement.
    pub(super) fn is_stating_function(&self, node: &Expression) -> bool {
        match &node.syntax {
            Syntax::Quantified { function, .. } => Function::called(function).is_some_and(Function::states_of_variable),
            _ => Function::of_call(node, self.names).is_some_and(Function::states_of_arguments),
        }
    }

    /// For a call of which `is_stating_function` holds.
    pub(super) fn stating_call(&mut self, call: FunctionCall) -> Resolution<Statement> {
        let parity = match Function::called(call.name) {
            Some(Function::Distinct) => return self.distinct(call),
            Some(Function::Odd) => Statement::Odd,
            Some(Function::Even) => Statement::Even,
            _ => unreachable!("no other function makes a statement of its arguments"),
        };
        let [number] = call.arguments else {
            return self.fail(FunctionFault::NeedsOneNumber { call: self.written(call.node), name: call.name });
        };
        self.spend(1, &call.node.span)?;
        let operand = self.arithmetic_operand(number)?;
        Ok(parity(self.standing_alone(operand, number)?))
    }

    /// For a quantifier of which `is_stating_function` holds.
    pub(super) fn stating_quantifier(&mut self, quantifier: Quantifier) -> Resolution<Statement> {
        let quantified = match Function::called(quantifier.name) {
            Some(Function::All) => Statement::All,
            Some(Function::Any) => Statement::Any,
            _ => unreachable!("no other function makes a statement of a variable"),
        };
        let (binders, body) = self.bind(quantifier, Self::statement)?;
        Ok(binders.into_iter().rfold(body, |inner, binder| quantified(binder, Box::new(inner))))
    }

    fn distinct(&mut self, call: FunctionCall) -> Resolution<Statement> {
        let arguments = match call.arguments {
            [Expression { syntax: Syntax::Set(members), .. }] => members,
            arguments => arguments,
        };
        if arguments.len() < 2 {
            return self.fail(FunctionFault::TooFewToDiffer { call: self.written(call.node) });
        }
        self.spend(arguments.len() * (arguments.len() - 1) / 2, &call.node.span)?;
        if arguments.iter().all(|argument| self.could_be_person(argument)) {
            return Ok(Statement::Shorthand(Shorthand::Distinct(self.each(arguments, Self::definite)?)));
        }
        let mut pairs = Vec::new();
        for (index, first) in arguments.iter().enumerate() {
            // Two plain numbers are not a mistake here, as they would be in a clue of their own.
            let differs = |scope: &mut Self, second| scope.compare_values(first, Comparison::NotEqual, second);
            pairs.extend(self.each(&arguments[index + 1..], differs)?);
        }
        Ok(Statement::all_of(pairs))
    }

    /// A call where a number belongs, of something that is not a category.
    pub(super) fn numeric_call(&mut self, call: FunctionCall) -> Resolution<Operand> {
        let Some(function) = Function::called(call.name) else { return self.fail_call(call) };
        let is_set = |node: &Expression| self.could_be_person(node) || matches!(node.syntax, Syntax::Set(_));
        match (function, call.arguments) {
            (Function::Count, [set]) if is_set(set) => self.call_on_people(function, call),
            (Function::Count, statements) => {
                self.each(statements, Self::statement).map(|statements| Operand::plain(Quantity::CountTrue(statements)))
            }
            (Function::Abs, [number]) => self.absolute(number),
            (Function::Min, [_, _, ..]) => self.extreme(Fold::Min, call),
            (Function::Max, [_, _, ..]) => self.extreme(Fold::Max, call),
            _ => self.call_on_people(function, call),
        }
    }

    fn absolute(&mut self, number: &Expression) -> Resolution<Operand> {
        let inner = self.arithmetic_operand(number)?;
        Ok(Operand { quantity: Quantity::Abs(Box::new(inner.quantity)), ..inner })
    }

    /// A call of a function that makes a number of a person or two, or of a set.
    fn call_on_people(&mut self, function: Function, call: FunctionCall) -> Resolution<Operand> {
        let head = self.head(call).span();
        let quantity = match (function, call.arguments) {
            (Function::Position, [person]) => {
                self.need_positions(&head)?;
                self.rely_on_positions(Aspect::Distances, &head);
                self.names_a_seat = true;
                Quantity::Position(self.definite(person)?)
            }
            (Function::Floor, [person]) => {
                self.need_layout(&head, NeededLayout::Floors)?;
                self.rely_on_positions(Aspect::Distances, &head);
                Quantity::Position(self.definite(person)?)
            }
            (Function::Who, [person]) if self.could_be_person(person) => {
                return self
                    .fail(PersonFault::ValueAsPerson { call: self.written(call.node), person: self.written(person) });
            }
            (Function::Row, [person]) => {
                self.need_layout(&head, NeededLayout::Grid)?;
                Quantity::Row(self.definite(person)?)
            }
            (Function::Column, [person]) => {
                self.need_layout(&head, NeededLayout::Grid)?;
                Quantity::Column(self.definite(person)?)
            }
            (Function::Distance, [first, second]) => {
                self.need_positions(&head)?;
                self.rely_on_positions(Aspect::Distances, &head);
                let [first, second] = [first, second].map(|person| self.definite(person));
                Quantity::Distance(first?, second?)
            }
            (Function::Guess, [person]) if self.grid().is_none() => Quantity::Guess(self.definite(person)?),
            (Function::Count, [set]) => Quantity::CountIn(self.set(set)?),
            _ => return self.fail_call(call),
        };
        Ok(Operand::plain(quantity))
    }

    /// The text of a call before its first bracket.
    fn head(&self, call: FunctionCall) -> Snippet<'a> {
        let written = self.written(call.node);
        written.part(0..written.text().find('(').expect("a call has a bracket"))
    }

    /// Says why a call gives no number.
    fn fail_call<T>(&mut self, call: FunctionCall) -> Resolution<T> {
        let FunctionCall { node, name, arguments } = call;
        let head = self.head(call);
        let call = self.written(node);
        if self.names.has_category(name) {
            return self.fail(FunctionFault::Misused {
                head,
                name,
                examples: vec![format!("{}(Ann)", spell_name(name))],
            });
        }
        let is_value =
            |term: &Expression| matches!(term.syntax, Syntax::Call { .. }) && !self.is_stating_function(term);
        let exists_here = |&function: &Function| function != Function::Guess || self.grid().is_none();
        match Function::called(name).filter(exists_here) {
            None if [TRUTHFUL, LYING].contains(&name) => {
                self.fail(UseFault::NoTruthful { words: head, lexicon: self.lexicon() })
            }
            Some(Function::Min | Function::Max | Function::Sum)
                if let [Expression { syntax: Syntax::Name { text, .. }, .. }] = arguments
                    && self.names.has_category(text) =>
            {
                let variable = self.free_variable();
                self.fail(WordFault::English {
                    words: call,
                    way: format!("{name}({variable}: {}({variable}))", spell_name(text)),
                })
            }
            None => {
                let built_in = Function::NAMES.map(|(name, _)| name).to_vec();
                let mention = Mention::starting(call, name);
                self.fail(FunctionFault::Unknown { head, mention, built_in, lexicon: self.lexicon() })
            }
            Some(function) if function.states_of_arguments() => {
                self.fail(ArithmeticFault::StatementAsNumber { statement: call, place: head })
            }
            Some(Function::Sum) if arguments.len() > 1 && arguments.iter().all(is_value) => {
                let terms = self.written_each(arguments);
                self.fail(FunctionFault::SumOfList { head, name, examples: Function::Sum.examples(), call, terms })
            }
            Some(function) => self.fail(FunctionFault::Misused { head, name, examples: function.examples() }),
        }
    }

    /// The least or greatest of one category's values is still one of its values, and needs only that they are ranked.
    fn extreme(&mut self, fold: Fold, call: FunctionCall) -> Resolution<Operand> {
        let written = self.each(call.arguments, Self::operand)?;
        let are_of_one_kind = written.iter().all(|operand| operand.category == written[0].category);
        let category = if are_of_one_kind { written[0].category } else { None };
        let mut operands = Vec::with_capacity(written.len());
        for (operand, argument) in written.into_iter().zip(call.arguments) {
            operands.push(match category {
                Some(category) => self.need_ranking(category, argument).map(|()| operand)?,
                None => self.for_arithmetic(operand, argument)?,
            });
        }
        let (list, is_measured) = self.list_of_all(&operands, &call.node.span)?;
        let quantities = operands.into_iter().map(|operand| operand.quantity).collect();
        Ok(Operand { quantity: Quantity::Of(fold, quantities), category, list, is_measured })
    }

    /// A quantifier where a number belongs.
    pub(super) fn numeric_quantifier(&mut self, quantifier: Quantifier) -> Resolution<Operand> {
        let Quantifier { node, name, variables, .. } = quantifier;
        let within = variables.iter().find_map(|variable| variable.within.as_ref());
        let fold = match (Function::called(name), within) {
            (Some(Function::Count), _) => return self.count_who(quantifier),
            (Some(Function::Sum), _) => Fold::Sum,
            (Some(Function::Min), None) => Fold::Min,
            (Some(Function::Max), None) => Fold::Max,
            (Some(Function::Min | Function::Max), Some(set)) => {
                return self.fail(FunctionFault::ExtremeOfSet { set: self.written(set), name });
            }
            (Some(function), _) if function.states_of_variable() => {
                return self.fail(FunctionFault::QuantifierAsNumber { call: self.written(node), name });
            }
            (function, _) if function == Some(Function::Who) || self.names.has_category(name) => {
                return self.fail(FunctionFault::ListInClue { call: self.written(node) });
            }
            _ if let Some(meant) = quantifier_of(name)
                && let Some(words) = self.written(node).find_name(name) =>
            {
                return self.fail(WordFault::Phrase { words, replaced: words, meant });
            }
            _ => {
                let mention = Mention::starting(self.written(node), name);
                let binding = Function::TAKING_A_VARIABLE.map(Function::name).to_vec();
                return self.fail(FunctionFault::TakesNoVariable { mention, binding });
            }
        };
        let (binders, inner) = self.bind(quantifier, |scope, body| {
            scope.spend(1, &node.span)?;
            if fold == Fold::Sum { scope.arithmetic_operand(body) } else { scope.operand(body) }
        })?;
        if let Some(category) = inner.category {
            self.need_ranking(category, quantifier.body)?;
        }
        Ok(Operand { quantity: folded_over(fold, binders, inner.quantity), ..inner })
    }

    /// With several variables, the counts for the last are added up over the others.
    fn count_who(&mut self, quantifier: Quantifier) -> Resolution<Operand> {
        let (mut binders, body) = self.bind(quantifier, Self::statement)?;
        let innermost = binders.pop().expect("a quantifier has a variable");
        Ok(Operand::plain(folded_over(Fold::Sum, binders, Quantity::CountWho(innermost, Box::new(body)))))
    }

    /// A few of the functions that turn a person into a number, as a clue writes them.
    pub(super) fn functions_of_a_person(&self) -> Vec<String> {
        const MOST_CATEGORIES: usize = 3;
        let numeric = self.puzzle.categories().iter().filter(|category| category.is_numeric()).take(MOST_CATEGORIES);
        let built_in = if self.grid().is_some() { Function::Position } else { Function::Guess };
        numeric.map(|category| spell_name(&category.name)).chain([built_in.name().to_owned()]).collect()
    }
}

fn folded_over(fold: Fold, binders: Vec<Binder>, body: Quantity) -> Quantity {
    binders.into_iter().rfold(body, |inner, binder| Quantity::Over(fold, binder, Box::new(inner)))
}
