//! Clues and questions: logic, chains and the relations between people.

use super::scope::{Resolution, Scope};
use crate::base::code::Code;
use crate::base::text::code;
use crate::clue::{Connective, Expression, Link, LinkKind, Syntax};
use crate::model::Shorthand;
use crate::model::{Ask, Comparison, Member, Person, Statement};

impl Scope<'_> {
    pub fn clue(&mut self, node: &Expression) -> Resolution<Statement> {
        self.remarks.speaks.of_position = matches!(&self.puzzle.kind, crate::model::PuzzleKind::Grid(grid) if grid.layout_is_inferred)
            && super::placing::speaks(node, self.names).is_some();
        self.counted_clue(node).unwrap_or_else(|| self.statement(node))
    }

    pub fn ask(&mut self, node: &Expression) -> Resolution<Ask> {
        self.remarks.speaks.of_position = super::placing::speaks(node, self.names).is_some();
        if self.is_statement(node) {
            self.statement(node).map(Ask::Truth)
        } else if self.could_be_person(node) && !self.puzzle.is_guess() {
            Ok(Ask::Item(self.puzzle.logic_grid().naming(), self.definite(node)?))
        } else {
            self.asked_quantity(node)
        }
    }

    fn is_statement(&self, node: &Expression) -> bool {
        let is_one_of = |function: &str, names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(function));
        match &node.syntax {
            Syntax::Chain(..) | Syntax::Not(_) | Syntax::Logic(..) | Syntax::If { .. } => true,
            Syntax::Quantified { function, .. } => is_one_of(function, &["all", "any"]),
            Syntax::Call { function, .. } => {
                is_one_of(function, &["distinct", "odd", "even"]) && !self.is_attribute(node)
            }
            _ => false,
        }
    }

    pub fn statement(&mut self, node: &Expression) -> Resolution<Statement> {
        match &node.syntax {
            Syntax::Chain(first, links) => self.chain(first, links),
            Syntax::Not(inner) => Ok(Statement::Not(Box::new(self.statement(inner)?))),
            Syntax::Logic(connective, parts) => self.logic(*connective, parts, node),
            Syntax::If { condition, then, otherwise } => {
                let condition = self.repeated(1 + usize::from(otherwise.is_some()), |scope| scope.statement(condition));
                let then = self.statement(then);
                let otherwise = otherwise.as_ref().map(|otherwise| self.statement(otherwise)).transpose()?;
                Ok(Statement::If(Box::new([condition?, then?]), otherwise.map(Box::new)))
            }
            Syntax::Quantified { function, variable, within, body } if self.is_statement(node) => {
                let (binder, body) = self.bind(variable, within.as_deref(), |scope| scope.statement(body))?;
                let quantifier = if function.eq_ignore_ascii_case("all") { Statement::All } else { Statement::Any };
                Ok(quantifier(binder, Box::new(body)))
            }
            Syntax::Call { function, arguments } if self.is_statement(node) => {
                match (function.to_ascii_lowercase().as_str(), &arguments[..]) {
                    ("distinct", _) => self.distinct(arguments, node),
                    (parity, [argument]) => {
                        self.spend(1, &node.span)?;
                        let quantity = self.arithmetic_operand(argument)?;
                        Ok(if parity == "odd" { Statement::Odd(quantity) } else { Statement::Even(quantity) })
                    }
                    _ => self.refuse(
                        Code::Arguments,
                        &node.span,
                        format!("{} takes one number", code(function)),
                        "write `odd(position(Ann))`",
                    ),
                }
            }
            _ => self.not_a_statement(node),
        }
    }

    fn not_a_statement<T>(&mut self, node: &Expression) -> Resolution<T> {
        // What is wrong inside it comes first: `Ann rigth_of Bob` reads as one long name.
        let example = if self.could_be_person(node) {
            self.person(node)?;
            "= …"
        } else {
            if !matches!(node.syntax, Syntax::Set(_)) {
                self.operand(node)?;
            }
            "= …` or `… < …"
        };
        let written = self.quote(node);
        self.refuse(
            Code::NotAStatement,
            &node.span,
            format!("{} is not a statement", code(&written)),
            format!("say something about it: `{written} {example}`"),
        )
    }

    fn logic(&mut self, connective: Connective, parts: &[Expression], node: &Expression) -> Resolution<Statement> {
        if let Some(pair) = parts.windows(2).find(|pair| self.is_statement(&pair[0]) != self.is_statement(&pair[1])) {
            self.shortened_list(connective, pair)?;
        }
        let statements = self.each(parts, Self::statement)?;
        let word = match connective {
            Connective::And => return Ok(Statement::And(statements)),
            Connective::Or => return Ok(Statement::Or(statements)),
            Connective::Xor => "xor",
            Connective::Iff => "iff",
        };
        match (<[Statement; 2]>::try_from(statements), connective) {
            (Ok(pair), Connective::Xor) => Ok(Statement::Xor(Box::new(pair))),
            (Ok(pair), _) => Ok(Statement::Iff(Box::new(pair))),
            (Err(_), _) => {
                let help = if word == "xor" {
                    "for exactly one of them, write `count(P, Q, R) = 1`"
                } else {
                    "for all or none, write `(P iff Q) and (Q iff R)`"
                };
                self.refuse(
                    Code::NoChain,
                    &node.span,
                    format!("`{word}` joins two statements, and does not chain"),
                    help,
                )
            }
        }
    }

    /// English lets `Ann = Bob or Cy` leave words out, and which ones is not always clear.
    fn shortened_list(&mut self, connective: Connective, pair: &[Expression]) -> Resolution<()> {
        let (Syntax::Chain(subject, links), other) = (&pair[0].syntax, &pair[1]) else { return Ok(()) };
        let (Some(link), true) = (links.last(), self.could_be_person(other)) else { return Ok(()) };
        let Some(first) = link.chains_from() else { return Ok(()) };
        if self.could_be_person(subject) {
            self.person(other)?;
        }
        let [a, b, c] = [subject, first, other].map(|node| self.quote(node));
        let help = match (&link.kind, connective) {
            (LinkKind::Equal(_), _) if link.negated => format!("write `{a} not in {{{b}, {c}}}`"),
            (LinkKind::Equal(_), Connective::Or | Connective::Xor) => {
                format!(
                    "write `{a} in {{{b}, {c}}}` for at least one of them, or `{a} = either {b} or {c}` for exactly one"
                )
            }
            _ => format!(
                "say it in full on each side: `{a} {} {c}`",
                self.written(&(link.span.start..first.span.start)).trim()
            ),
        };
        self.refuse(Code::NotAStatement, &other.span, format!("{} is not a statement", code(&c)), help)
    }

    fn distinct(&mut self, arguments: &[Expression], node: &Expression) -> Resolution<Statement> {
        let arguments = match arguments {
            [Expression { syntax: Syntax::Set(members), .. }] => members,
            _ => arguments,
        };
        if arguments.len() < 2 {
            return self.refuse(
                Code::Arguments,
                &node.span,
                "`distinct` needs two or more people or values",
                "write `distinct(Ann, Dog, Red)`",
            );
        }
        self.spend(arguments.len() * (arguments.len() - 1) / 2, &node.span)?;
        if arguments.iter().all(|argument| self.could_be_person(argument)) {
            return self
                .each(arguments, Self::definite)
                .map(|people| Statement::Shorthand(Shorthand::Distinct(people)));
        }
        let mut pairs = Vec::new();
        for (index, first) in arguments.iter().enumerate() {
            // Two plain numbers are not a mistake here, as they would be in a clue of their own.
            let later = arguments[index + 1..].iter();
            pairs.extend(self.each(later, |scope, second| scope.compare_values(first, Comparison::NotEqual, second))?);
        }
        Ok(Statement::all_of(pairs))
    }

    fn chain(&mut self, first: &Expression, links: &[Link]) -> Resolution<Statement> {
        if let [link] = links {
            return self.link(first, link);
        }
        if let Some(link) = links.iter().find(|link| link.negated || link.chains_from().is_none()) {
            let operands = std::iter::once(first).chain(links.iter().filter_map(Link::chains_from));
            let help = if links.iter().all(|link| link.negated && matches!(link.kind, LinkKind::Equal(_))) {
                format!(
                    "if they all differ, write `distinct({})`",
                    operands.take(8).map(|node| self.quote(node)).collect::<Vec<_>>().join(", ")
                )
            } else {
                "write each relation in full, and join them with `and`".into()
            };
            let words = self.written(&(link.span.start..link.words.end.max(link.span.start))).to_owned();
            return self.refuse(Code::NoChain, &link.span, format!("{} cannot be part of a chain", code(words)), help);
        }
        let (mut left, mut parts) = (first, Vec::new());
        for (index, link) in links.iter().enumerate() {
            let part = self.link(left, link)?;
            let shared_left =
                matches!(&part, Statement::Placed(Person::Someone(_), ..) | Statement::Same(Person::Someone(_), _));
            if index > 0 && shared_left {
                return self.indefinite(left);
            }
            parts.push(part);
            left = link.chains_from().unwrap_or(left);
        }
        Ok(Statement::And(parts))
    }

    fn link(&mut self, left: &Expression, link: &Link) -> Resolution<Statement> {
        let span = left.span.start..link.span.end;
        let statement = match &link.kind {
            LinkKind::Equal(right) => self.equal(left, right, link),
            LinkKind::Order { less, or_equal, right } => {
                let comparison = [[Comparison::Greater, Comparison::AtLeast], [Comparison::Less, Comparison::AtMost]];
                self.compare(left, comparison[usize::from(*less)][usize::from(*or_equal)], right)
            }
            LinkKind::Either(first, second) if link.negated => {
                let [a, b, c] = [left, first, second].map(|node| self.quote(node));
                self.refuse(
                    Code::Syntax,
                    &link.span,
                    "\"not either\" could mean neither, or not just one",
                    format!("for neither, write `{a} not in {{{b}, {c}}}`"),
                )
            }
            LinkKind::Either(first, second) => self.either(left, first, second),
            LinkKind::In(set) => self.membership(left, set),
            LinkKind::At(place) => self.at(left, link, place),
            LinkKind::Placed { manner, word, right, by } => {
                self.placed(left, link, (*manner, *word), right, by.as_ref())
            }
            LinkKind::Between { manner, ends } => self.between(left, link, *manner, ends),
            LinkKind::Missed { word, amount } => self.guessed(left, link, *word, amount.as_ref()),
        }?;
        self.spend(self.terms_in(&statement), &span)?;
        Ok(if link.negated { statement.negated() } else { statement })
    }

    /// How many simple terms a relation stands for, once each "someone" has been tried as everyone it could be.
    fn terms_in(&self, relation: &Statement) -> usize {
        let size = |person: &Person| match person {
            Person::Someone(set) => set
                .members
                .iter()
                .map(|member| if let Member::One(_) = member { 1 } else { self.puzzle.people() })
                .sum(),
            _ => 1,
        };
        match relation {
            Statement::Placed(a, _, b) => size(a) * size(b),
            Statement::Between(a, b, c) => size(a).saturating_mul(size(b)).saturating_mul(size(c)),
            Statement::Shorthand(Shorthand::Pairing(left, _)) => left.len() * left.len(),
            _ => 1,
        }
    }

    fn equal(&mut self, left: &Expression, right: &Expression, link: &Link) -> Resolution<Statement> {
        match (&left.syntax, &right.syntax) {
            (Syntax::Set(_), Syntax::Set(_)) if link.negated => {
                let help = "if all are different people, write `distinct(A, B, C, D)`; to deny the pairing, `not {A, B} = {C, D}`";
                self.refuse(Code::Syntax, &link.words, "`!=` between two sets is unclear", help)
            }
            (Syntax::Set(a), Syntax::Set(b)) if a.len() != b.len() => {
                let message = format!("these sets differ in size: {} on the left, {} on the right", a.len(), b.len());
                self.refuse(
                    Code::SetSizes,
                    &(left.span.start..right.span.end),
                    message,
                    "pair sets of the same size; for \"is one of\", write `A in {B, C}`",
                )
            }
            (Syntax::Set(a), Syntax::Set(b)) => {
                let (a, b) = (self.each(a, Self::definite), self.each(b, Self::definite));
                Ok(Statement::Shorthand(Shorthand::Pairing(a?, b?)))
            }
            (Syntax::Set(_), _) | (_, Syntax::Set(_)) => {
                let (one, set) = if let Syntax::Set(_) = left.syntax { (right, left) } else { (left, right) };
                let help = format!(
                    "write `{} {}in {}`",
                    self.quote(one),
                    if link.negated { "not " } else { "" },
                    self.quote(set)
                );
                self.refuse(Code::NotAPerson, &set.span, "a set can equal only another set", help)
            }
            _ if self.is_statement(left) || self.is_statement(right) => self.refuse(
                Code::Syntax,
                &link.words,
                "statements are not compared with `=`",
                "write `P iff Q` if they stand or fall together, or `P xor Q` if not",
            ),
            _ => self.compare(left, Comparison::Equal, right),
        }
    }

    pub fn same(&mut self, left: &Expression, right: &Expression) -> Resolution<Statement> {
        match (self.person(left), self.person(right)) {
            (Ok(Person::Someone(_)), Ok(Person::Someone(_))) => self.indefinite(left),
            (a, b) => Ok(Statement::Same(a?, b?)),
        }
    }

    fn either(&mut self, left: &Expression, first: &Expression, second: &Expression) -> Resolution<Statement> {
        if [left, first, second].iter().all(|node| self.could_be_person(node)) {
            let (a, b, c) = (self.definite(left), self.person(first), self.person(second));
            return Ok(Statement::Shorthand(Shorthand::Either(a?, b?, c?)));
        }
        let first = self.compare(left, Comparison::Equal, first)?;
        Ok(Statement::Xor(Box::new([first, self.compare(left, Comparison::Equal, second)?])))
    }

    fn membership(&mut self, left: &Expression, set: &Expression) -> Resolution<Statement> {
        let members = if let Syntax::Set(members) = &set.syntax { &members[..] } else { std::slice::from_ref(set) };
        if let Syntax::Set(_) = left.syntax {
            return self.indefinite(left);
        }
        if self.could_be_person(left) && members.iter().all(|member| self.could_be_person(member)) {
            let (person, set) = (self.definite(left), self.set(set));
            return Ok(Statement::In(person?, set?));
        }
        if !self.could_be_person(left) {
            self.operand(left)?;
        }
        self.spend(members.len() - 1, &set.span)?;
        let mut options = self.each(members, |scope, member| scope.compare(left, Comparison::Equal, member))?;
        let items_of = |option: &Statement| match (option, &options[0]) {
            (Statement::Has(a, category, items), Statement::Has(first, first_category, _))
                if (a, category) == (first, first_category) =>
            {
                Some(items.clone())
            }
            _ => None,
        };
        Ok(match (options.iter().map(items_of).collect::<Option<Vec<_>>>(), &options[..]) {
            (Some(items), [Statement::Has(person, category, _), ..]) => {
                Statement::Has(person.clone(), *category, items.concat())
            }
            (_, [_]) => options.remove(0),
            _ => Statement::Or(options),
        })
    }
}
