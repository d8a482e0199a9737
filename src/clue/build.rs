//! Turns the grammar's flat lists into a tree, by binding strength.
//!
//! Each method takes the pair of the rule in `grammar/clue.pest` that it is named after, and relies on that rule's
//! shape.

use super::fault::ClueFault;
use super::grammar::Rule;
use super::signs::{ComparisonSign, comparison_sign, connective, manner, operator, relation_word};
use super::tree::{Connective, Expression, Link, LinkKind, Manner, Operator, Syntax, Variable};
use crate::base::problem::Span;
use crate::base::{limits, number, text};
use pest::iterators::{Pair, Pairs};
use std::iter::Peekable;

type Built<T = Expression> = Result<T, ClueFault>;

/// `statement` comes from the masked copy of `text`.
pub fn tree(text: &str, statement: Pair<Rule>) -> Built {
    TreeBuilder { text, brackets: 0, depth: 0 }.statement(statement, LeadingIf::Allowed)
}

struct TreeBuilder<'a> {
    /// The clue as it was written.
    text: &'a str,
    /// The brackets that are open around the place being built.
    brackets: usize,
    /// The brackets, `if`s and signs that are open around it.
    depth: usize,
}

/// Whether a statement may be an `if` with no brackets. Before a `then` or an `else`, its end would not be clear.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LeadingIf {
    Allowed,
    NeedsBrackets,
}

/// The pairs inside a pair, to be taken from the left.
struct Children<'a>(Peekable<Pairs<'a, Rule>>);

impl<'a> Children<'a> {
    fn of(pair: Pair<'a, Rule>) -> Self {
        Children(pair.into_inner().peekable())
    }

    fn optional(&mut self, rule: Rule) -> Option<Pair<'a, Rule>> {
        self.0.next_if(|pair| pair.as_rule() == rule)
    }

    fn required(&mut self) -> Pair<'a, Rule> {
        self.0.next().expect("the grammar has one more part here")
    }
}

fn span_of(pair: &Pair<Rule>) -> Span {
    let start = pair.as_span().start();
    start..start + pair.as_str().trim_ascii_end().len()
}

impl TreeBuilder<'_> {
    fn nested<T>(&mut self, levels: usize, span: &Span, build: impl FnOnce(&mut Self) -> Built<T>) -> Built<T> {
        if self.depth + levels > limits::NESTING {
            return Err(ClueFault::TooDeep { span: span.clone() });
        }
        self.depth += levels;
        let built = build(self);
        self.depth -= levels;
        built
    }

    fn bracketed<T>(&mut self, span: &Span, build: impl FnOnce(&mut Self) -> Built<T>) -> Built<T> {
        self.brackets += 1;
        let built = self.nested(1, span, build);
        self.brackets -= 1;
        built
    }

    fn statement(&mut self, pair: Pair<Rule>, leading_if: LeadingIf) -> Built {
        let mut children = Children::of(pair);
        let first = self.side(&mut children, leading_if)?;
        let mut rest = Vec::new();
        while let Some(pair) = children.optional(Rule::connective) {
            rest.push((connective(pair.as_str()), self.side(&mut children, LeadingIf::NeedsBrackets)?));
        }
        Ok(if rest.is_empty() { first } else { logic(first, rest) })
    }

    fn side(&mut self, children: &mut Children, leading_if: LeadingIf) -> Built {
        let mut not_starts = Vec::new();
        while let Some(not) = children.optional(Rule::not) {
            not_starts.push(not.as_span().start());
        }
        let pair = children.required();
        let span = span_of(&pair);
        let mut side = if pair.as_rule() == Rule::relation {
            self.nested(not_starts.len(), &span, |this| this.relation(pair, leading_if))?
        } else if leading_if == LeadingIf::Allowed && not_starts.is_empty() {
            self.nested(1, &span, |this| this.conditional(pair))?
        } else {
            return Err(ClueFault::NestedIf { span });
        };
        for start in not_starts.into_iter().rev() {
            side = Expression { span: start..side.span.end, syntax: Syntax::Not(Box::new(side)) };
        }
        Ok(side)
    }

    fn conditional(&mut self, pair: Pair<Rule>) -> Built {
        let span = span_of(&pair);
        let mut children = Children::of(pair);
        let condition = Box::new(self.statement(children.required(), LeadingIf::NeedsBrackets)?);
        let then = Box::new(self.statement(children.required(), LeadingIf::NeedsBrackets)?);
        let otherwise = match children.optional(Rule::statement) {
            Some(pair) => Some(Box::new(self.statement(pair, LeadingIf::Allowed)?)),
            None => None,
        };
        Ok(Expression { syntax: Syntax::If { condition, then, otherwise }, span })
    }

    fn relation(&mut self, pair: Pair<Rule>, leading_if: LeadingIf) -> Built {
        let span = span_of(&pair);
        let mut children = Children::of(pair);
        let first = self.sum(children.required())?;
        if let Some(saying) = children.optional(Rule::saying) {
            return self.saying(first, saying, leading_if);
        }
        let mut links = Vec::new();
        while let Some(link) = children.optional(Rule::link) {
            // A link is large and most clues have one, so the usual room for four would be most of a file's memory.
            if links.is_empty() {
                links.reserve_exact(1);
            }
            links.push(self.link(link)?);
        }
        Ok(if links.is_empty() { first } else { Expression { syntax: Syntax::Chain(Box::new(first), links), span } })
    }

    fn saying(&mut self, speaker: Expression, pair: Pair<Rule>, leading_if: LeadingIf) -> Built {
        let span = speaker.span.start..span_of(&pair).end;
        let said = self.nested(1, &span, |this| this.statement(Children::of(pair).required(), leading_if))?;
        Ok(Expression { syntax: Syntax::Says { speaker: Box::new(speaker), said: Box::new(said) }, span })
    }

    fn link(&mut self, pair: Pair<Rule>) -> Built<Link> {
        let span = span_of(&pair);
        let mut children = Children::of(pair);
        let sign = children.optional(Rule::comparison).or_else(|| children.optional(Rule::is));
        let meaning = sign.as_ref().map(|sign| comparison_sign(sign.as_str()));
        let negated = children.optional(Rule::not).is_some() || meaning == Some(ComparisonSign::Unequal);
        let body = children.required();
        if body.as_rule() == Rule::sum {
            let words = span_of(&sign.expect("a bare sum follows a comparison or `is`"));
            let right = self.sum(body)?;
            let kind = match meaning {
                Some(ComparisonSign::Order { less, or_equal }) => LinkKind::Order { less, or_equal, right },
                _ => LinkKind::Equal(right),
            };
            return Ok(Link { kind, negated, words, span });
        }
        if let Some(ComparisonSign::Order { .. }) = meaning {
            return Err(ClueFault::OrderedEither { span });
        }
        let (kind, words) = self.worded_relation(body)?;
        Ok(Link { kind, negated, words, span })
    }

    /// A relation that is written in words, and where those words are.
    fn worded_relation(&mut self, pair: Pair<Rule>) -> Built<(LinkKind, Span)> {
        let rule = pair.as_rule();
        let start = pair.as_span().start();
        let masked = pair.as_str();
        let mut children = Children::of(pair);
        let manner = children.optional(Rule::manner).map_or(Manner::Unsaid, |pair| manner(pair.as_str()));
        if let Rule::placing | Rule::miss = rule {
            let keyword = children.required();
            let word = relation_word(keyword.as_str());
            let kind = if rule == Rule::placing {
                let right = self.sum(children.required())?;
                LinkKind::Placed { manner, word, right, by: self.optional_sum(&mut children)? }
            } else {
                LinkKind::Missed { word, amount: self.optional_sum(&mut children)? }
            };
            return Ok((kind, start..span_of(&keyword).end));
        }
        // The other keywords have no pair of their own. They are all that comes before the first operand.
        let first = children.required();
        let words = start..start + masked[..first.as_span().start() - start].trim_ascii_end().len();
        let first = self.sum(first)?;
        let kind = match rule {
            Rule::membership => LinkKind::In(first),
            Rule::at => LinkKind::At(first),
            Rule::either => LinkKind::Either(first, self.sum(children.required())?),
            Rule::between => LinkKind::Between { manner, ends: (first, self.sum(children.required())?) },
            _ => unreachable!("a link has no other kind of relation"),
        };
        Ok((kind, words))
    }

    fn optional_sum(&mut self, children: &mut Children) -> Built<Option<Expression>> {
        children.optional(Rule::sum).map(|pair| self.sum(pair)).transpose()
    }

    fn sum(&mut self, pair: Pair<Rule>) -> Built {
        let span = span_of(&pair);
        let mut children = Children::of(pair);
        let (first, mut next_sign) = self.product(&mut children, &span)?;
        let mut rest = Vec::new();
        while let Some(sign) = next_sign {
            let (term, following) = self.product(&mut children, &span)?;
            rest.push((sign, term));
            next_sign = following;
        }
        Ok(arithmetic(first, rest))
    }

    /// A run of tightly bound operators, and the `+` or `-` that ends it. `sum` is the span of the sum that it is in.
    fn product(&mut self, children: &mut Children, sum: &Span) -> Built<(Expression, Option<Operator>)> {
        let first = self.factor(children, sum)?;
        let mut rest = Vec::new();
        let mut divisions = 0;
        loop {
            match children.optional(Rule::operator).map(|pair| operator(pair.as_str())) {
                end @ (None | Some(Operator::Add | Operator::Subtract)) => return Ok((arithmetic(first, rest), end)),
                Some(operator) => {
                    // Each division wraps all that came before it, so a run of them is nesting.
                    if operator != Operator::Multiply {
                        divisions += 1;
                    }
                    rest.push((operator, self.nested(divisions, sum, |this| this.factor(children, sum))?));
                }
            }
        }
    }

    fn factor(&mut self, children: &mut Children, sum: &Span) -> Built {
        let pair = children.required();
        let span = span_of(&pair);
        match pair.as_rule() {
            Rule::minus => Ok(negative(span.start, self.nested(1, sum, |this| this.factor(children, sum))?)),
            Rule::brackets => {
                let statement = Children::of(pair).required();
                let inner = self.bracketed(&span, |this| this.statement(statement, LeadingIf::Allowed))?;
                Ok(Expression { syntax: inner.syntax, span })
            }
            Rule::set => {
                let members = self.bracketed(&span, |this| pair.into_inner().map(|pair| this.sum(pair)).collect())?;
                Ok(Expression { syntax: Syntax::Set(members), span })
            }
            _ => self.term(&pair, children),
        }
    }

    /// A name or a number, with any item or arguments that follow it.
    fn term(&mut self, first: &Pair<Rule>, children: &mut Children) -> Built {
        let mut span = span_of(first);
        let quoted = first.as_rule() == Rule::quoted;
        let text = self.name(span.clone(), first.as_rule());
        let syntax = if let Some(qualified) = children.optional(Rule::qualified) {
            let with_dot = span_of(&qualified);
            span.end = with_dot.end;
            let item = self.name(with_dot.start + 1..with_dot.end, Children::of(qualified).required().as_rule());
            Syntax::Qualified { category: text, item }
        } else if let Some(arguments) = children.optional(Rule::arguments) {
            span.end = span_of(&arguments).end;
            self.bracketed(&span, |this| this.call(text, arguments))?
        } else if !quoted && number::is_plain(&text) {
            Syntax::Number { text, in_brackets: self.brackets > 0 }
        } else {
            Syntax::Name { text, quoted }
        };
        Ok(Expression { syntax, span })
    }

    /// A name as it was written, without its quotes. `rule` is the one that it starts with.
    fn name(&self, span: Span, rule: Rule) -> String {
        let mut chars = self.text[span].chars();
        if rule == Rule::quoted {
            chars.next();
            chars.next_back();
        }
        text::tidy(chars.as_str()).into_owned()
    }

    fn call(&mut self, function: String, pair: Pair<Rule>) -> Built<Syntax> {
        let span = span_of(&pair);
        let mut children = Children::of(pair);
        let mut arguments = Vec::with_capacity(1);
        while let Some(argument) = children.optional(Rule::statement) {
            arguments.push(self.statement(argument, LeadingIf::Allowed)?);
        }
        if children.optional(Rule::colon).is_none() {
            return Ok(Syntax::Call { function, arguments });
        }
        // Each variable after the first is one more quantifier, inside the one before.
        let body =
            self.nested(arguments.len() - 1, &span, |this| this.statement(children.required(), LeadingIf::Allowed))?;
        Ok(Syntax::Quantified { function, variables: variables(arguments), body: Box::new(body) })
    }
}

/// `heads` are what stands before the colon. A set belongs to its own variable, and to the bare ones just before that.
fn variables(heads: Vec<Expression>) -> Vec<Variable> {
    let mut variables: Vec<Variable> = Vec::with_capacity(heads.len());
    for head in heads {
        let variable = match &head.syntax {
            Syntax::Chain(name, links) if let [Link { kind: LinkKind::In(set), negated: false, .. }] = &links[..] => {
                Variable { name: (**name).clone(), within: Some(set.clone()) }
            }
            _ => Variable { name: head, within: None },
        };
        for earlier in variables.iter_mut().rev().take_while(|earlier| earlier.within.is_none()) {
            earlier.within.clone_from(&variable.within);
        }
        variables.push(variable);
    }
    variables
}

/// A minus sign in front of a plain number is part of that number, since an item may be called `-5`.
fn negative(start: usize, inner: Expression) -> Expression {
    let span = start..inner.span.end;
    let syntax = match inner.syntax {
        Syntax::Number { text, in_brackets } if !text.starts_with('-') => {
            Syntax::Number { text: format!("-{text}"), in_brackets }
        }
        _ => Syntax::Negative(Box::new(inner)),
    };
    Expression { syntax, span }
}

fn arithmetic(first: Expression, rest: Vec<(Operator, Expression)>) -> Expression {
    let Some((_, last)) = rest.last() else { return first };
    Expression { span: first.span.start..last.span.end, syntax: Syntax::Arithmetic(Box::new(first), rest) }
}

/// Groups statements by their connectives: they are split at the loosest, and each part is grouped in the same way.
fn logic(first: Expression, rest: Vec<(Connective, Expression)>) -> Expression {
    let Some(loosest) = rest.iter().map(|&(connective, _)| connective).min() else { return first };
    let start = first.span.start;
    let mut sides = Vec::new();
    let mut part_first = first;
    let mut part_rest = Vec::new();
    for (connective, side) in rest {
        if connective == loosest {
            sides.push(logic(part_first, part_rest));
            part_first = side;
            part_rest = Vec::new();
        } else {
            part_rest.push((connective, side));
        }
    }
    let last = logic(part_first, part_rest);
    let span = start..last.span.end;
    sides.push(last);
    Expression { syntax: Syntax::Logic(loosest, sides), span }
}
