//! Turns the grammar's flat lists into a tree, by binding strength.

use super::Rule;
use super::mask::too_deep;
use super::tree::{Connective, Expression, Link, LinkKind, Manner, Operator, Syntax, Word};
use crate::base::code::Code;
use crate::base::problem::{Problem, Span};
use crate::base::{limits, number, text};
use std::iter::Peekable;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;
type Pairs<'a> = Peekable<pest::iterators::Pairs<'a, Rule>>;
type Built<T = Expression> = Result<T, Problem>;

pub struct Builder<'a> {
    /// The clue as written. The pairs come from its masked copy.
    text: &'a str,
    brackets: usize,
    /// Brackets, `if`s and signs that are open around the place being built.
    depth: usize,
}

fn span_of(pair: &Pair) -> Span {
    pair.as_span().start()..pair.as_span().start() + pair.as_str().trim_ascii_end().len()
}

fn take<'a>(pairs: &mut Pairs<'a>, rule: Rule) -> Option<Pair<'a>> {
    pairs.next_if(|pair| pair.as_rule() == rule)
}

/// The next pair of a rule that the grammar says must follow.
fn next<'a>(pairs: &mut Pairs<'a>, rule: Rule) -> Built<Pair<'a>> {
    pairs.find(|pair| pair.as_rule() == rule).ok_or_else(|| Problem::new(Code::Syntax, "this clue is incomplete", 0..0))
}

fn unbracketed_if(span: Span) -> Problem {
    Problem::new(Code::NestedIf, "an `if` inside another statement needs brackets", span)
        .help("put brackets round it to show where it ends: `(if … then …)`; or make it a clue of its own")
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str) -> Self {
        Builder { text, brackets: 0, depth: 0 }
    }

    fn nested<T>(&mut self, levels: usize, span: &Span, build: impl FnOnce(&mut Self) -> Built<T>) -> Built<T> {
        self.depth += levels;
        let built = if self.depth > limits::NESTING { Err(too_deep(span.clone())) } else { build(self) };
        self.depth -= levels;
        built
    }

    fn bracketed<T>(&mut self, span: &Span, build: impl FnOnce(&mut Self) -> Built<T>) -> Built<T> {
        self.brackets += 1;
        let built = self.nested(1, span, build);
        self.brackets -= 1;
        built
    }

    pub fn statement(&mut self, pair: Pair) -> Built {
        self.logic(pair, true)
    }

    fn logic(&mut self, pair: Pair, may_be_if: bool) -> Built {
        let mut pairs = pair.into_inner().peekable();
        let (mut sides, mut connectives) = (Vec::new(), Vec::new());
        loop {
            let nots: Vec<usize> =
                std::iter::from_fn(|| take(&mut pairs, Rule::not)).map(|not| span_of(&not).start).collect();
            let Some(side) = pairs.next() else { break };
            let span = span_of(&side);
            let side = if side.as_rule() == Rule::relation {
                self.nested(nots.len(), &span, |this| this.relation(side))?
            } else if may_be_if && sides.is_empty() && nots.is_empty() {
                self.nested(1, &span, |this| this.conditional(side))?
            } else {
                return Err(unbracketed_if(span));
            };
            let negate = |inner: Expression, start| Expression {
                span: start..inner.span.end,
                syntax: Syntax::Not(Box::new(inner)),
            };
            let side = nots.into_iter().rev().fold(side, negate);
            if sides.is_empty() && pairs.peek().is_none() {
                return Ok(side);
            }
            sides.push(side);
            let Some(connective) = pairs.next() else { break };
            connectives.push(match connective.as_str() {
                "and" => Connective::And,
                "or" => Connective::Or,
                "xor" => Connective::Xor,
                _ => Connective::Iff,
            });
        }
        for level in [Connective::And, Connective::Xor, Connective::Or, Connective::Iff] {
            if connectives.contains(&level) {
                sides = join(sides, &connectives, level);
                connectives.retain(|&connective| connective != level);
            }
        }
        sides.pop().ok_or_else(|| Problem::new(Code::Syntax, "this clue is incomplete", 0..0))
    }

    fn conditional(&mut self, pair: Pair) -> Built {
        let span = span_of(&pair);
        let mut pairs = pair.into_inner().peekable();
        let condition = Box::new(self.logic(next(&mut pairs, Rule::statement)?, false)?);
        let then = Box::new(self.logic(next(&mut pairs, Rule::statement)?, false)?);
        let otherwise = pairs.last().map(|pair| self.statement(pair)).transpose()?.map(Box::new);
        Ok(Expression { syntax: Syntax::If { condition, then, otherwise }, span })
    }

    fn relation(&mut self, pair: Pair) -> Built {
        let span = span_of(&pair);
        let mut pairs = pair.into_inner().peekable();
        let first = self.next_sum(&mut pairs)?;
        let links = pairs.map(|link| self.link(link)).collect::<Built<Vec<Link>>>()?;
        Ok(if links.is_empty() { first } else { Expression { syntax: Syntax::Chain(Box::new(first), links), span } })
    }

    fn link(&mut self, pair: Pair) -> Built<Link> {
        let span = span_of(&pair);
        let mut pairs = pair.into_inner().peekable();
        let sign = take(&mut pairs, Rule::comparison).or_else(|| take(&mut pairs, Rule::is));
        let symbol = sign.as_ref().map_or("", |sign| sign.as_str());
        let negated = take(&mut pairs, Rule::not).is_some() || matches!(symbol, "!=" | "<>" | "≠");
        let order = match symbol {
            "<" => Some((true, false)),
            "<=" | "≤" => Some((true, true)),
            ">" => Some((false, false)),
            ">=" | "≥" => Some((false, true)),
            _ => None,
        };
        let body = pairs.next().ok_or_else(|| Problem::new(Code::Syntax, "this clue is incomplete", span.clone()))?;
        if body.as_rule() == Rule::sum {
            let right = self.sum(body)?;
            let kind = match order {
                Some((less, or_equal)) => LinkKind::Order { less, or_equal, right },
                None => LinkKind::Equal(right),
            };
            return Ok(Link { kind, negated, words: sign.as_ref().map_or(span.clone(), span_of), span });
        }
        if order.is_some() {
            return Err(Problem::new(Code::Syntax, "`either` goes only with `=`", span)
                .help("write both comparisons, joined by `or`"));
        }
        let (kind, words) = self.worded(body)?;
        Ok(Link { kind, negated, words, span })
    }

    /// A relation that is written in words, and where those words are.
    fn worded(&mut self, pair: Pair) -> Built<(LinkKind, Span)> {
        let (rule, span, masked) = (pair.as_rule(), span_of(&pair), pair.as_str());
        let mut pairs = pair.into_inner().peekable();
        let manner = match take(&mut pairs, Rule::manner) {
            None => Manner::Unsaid,
            Some(manner) if manner.as_str() == "somewhere" => Manner::Somewhere,
            Some(_) => Manner::Directly,
        };
        let rest = masked.get(pairs.peek().map_or(0, |next| next.as_span().start() - span.start)..).unwrap_or_default();
        let (word, keyword_end) = match pairs.next_if(|pair| pair.as_rule() != Rule::sum) {
            Some(keyword) => (word(keyword.as_str()), span_of(&keyword).end),
            None => (Word::Exact, span.start + masked[..masked.len() - rest.len()].trim_ascii_end().len()),
        };
        let kind = match rule {
            Rule::either => LinkKind::Either(self.next_sum(&mut pairs)?, self.next_sum(&mut pairs)?),
            Rule::membership => LinkKind::In(self.next_sum(&mut pairs)?),
            Rule::at => LinkKind::At(self.next_sum(&mut pairs)?),
            Rule::between => {
                LinkKind::Between { manner, ends: (self.next_sum(&mut pairs)?, self.next_sum(&mut pairs)?) }
            }
            Rule::placing => {
                let right = self.next_sum(&mut pairs)?;
                LinkKind::Placed { manner, word, right, by: pairs.last().map(|by| self.sum(by)).transpose()? }
            }
            _ => LinkKind::Missed { word, amount: pairs.last().map(|amount| self.sum(amount)).transpose()? },
        };
        Ok((kind, span.start..keyword_end))
    }

    fn next_sum(&mut self, pairs: &mut Pairs) -> Built {
        self.sum(next(pairs, Rule::sum)?)
    }

    fn sum(&mut self, pair: Pair) -> Built {
        let span = span_of(&pair);
        let mut pairs = pair.into_inner().peekable();
        let (first, mut operator) = self.product(&mut pairs, &span)?;
        let mut rest = Vec::new();
        while let Some(sign) = operator {
            let (term, next) = self.product(&mut pairs, &span)?;
            rest.push((sign, term));
            operator = next;
        }
        Ok(arithmetic(first, rest))
    }

    /// A run of tightly bound operators, and the `+` or `-` that ends it.
    fn product(&mut self, pairs: &mut Pairs, span: &Span) -> Built<(Expression, Option<Operator>)> {
        let first = self.factor(pairs, span)?;
        let (mut rest, mut divisions) = (Vec::new(), 0);
        loop {
            let operator = take(pairs, Rule::operator).map(|pair| match pair.as_str() {
                "+" => Operator::Add,
                "-" | "−" => Operator::Subtract,
                "*" | "×" => Operator::Multiply,
                "/" | "÷" => Operator::Divide,
                _ => Operator::Modulo,
            });
            match operator {
                None | Some(Operator::Add | Operator::Subtract) => return Ok((arithmetic(first, rest), operator)),
                Some(operator) => {
                    // Each division wraps all that came before it, so a run of them is nesting.
                    divisions += usize::from(operator != Operator::Multiply);
                    rest.push((operator, self.nested(divisions, span, |this| this.factor(pairs, span))?));
                }
            }
        }
    }

    fn factor(&mut self, pairs: &mut Pairs, whole: &Span) -> Built {
        let pair = pairs.next().ok_or_else(|| Problem::new(Code::Syntax, "this clue is incomplete", whole.clone()))?;
        let span = span_of(&pair);
        match pair.as_rule() {
            Rule::minus => {
                let inner = self.nested(1, whole, |this| this.factor(pairs, whole))?;
                let span = span.start..inner.span.end;
                let syntax = match inner.syntax {
                    Syntax::Number { text, in_brackets } if !text.starts_with('-') => {
                        Syntax::Number { text: format!("-{text}"), in_brackets }
                    }
                    _ => Syntax::Negative(Box::new(inner)),
                };
                Ok(Expression { syntax, span })
            }
            Rule::brackets => {
                let inner = next(&mut pair.into_inner().peekable(), Rule::statement)?;
                Ok(Expression { syntax: self.bracketed(&span, |this| this.statement(inner))?.syntax, span })
            }
            Rule::set => {
                let members =
                    self.bracketed(&span, |this| pair.into_inner().map(|member| this.sum(member)).collect())?;
                Ok(Expression { syntax: Syntax::Set(members), span })
            }
            _ => self.term(&pair, pairs),
        }
    }

    /// A name's text, without its quotes.
    fn name(&self, span: Span, quoted: bool) -> String {
        let mut chars = self.text[span].chars();
        if quoted {
            chars.next();
            chars.next_back();
        }
        text::tidy(chars.as_str()).into_owned()
    }

    fn term(&mut self, first: &Pair, pairs: &mut Pairs) -> Built {
        let (mut span, quoted) = (span_of(first), first.as_rule() == Rule::quoted);
        let text = self.name(span.clone(), quoted);
        let syntax = if let Some(qualified) = take(pairs, Rule::qualified) {
            let item = span_of(&qualified).start + 1..span_of(&qualified).end;
            span.end = item.end;
            let quoted = qualified.into_inner().any(|pair| pair.as_rule() == Rule::quoted);
            Syntax::Qualified { category: text, item: self.name(item, quoted) }
        } else if let Some(arguments) = take(pairs, Rule::arguments) {
            span.end = span_of(&arguments).end;
            self.bracketed(&span, |this| this.call(text, arguments))?
        } else if !quoted && number::is_plain(&text) {
            Syntax::Number { text, in_brackets: self.brackets > 0 }
        } else {
            Syntax::Name { text, quoted }
        };
        Ok(Expression { syntax, span })
    }

    fn call(&mut self, function: String, pair: Pair) -> Built<Syntax> {
        let mut pairs = pair.into_inner().peekable();
        let first = self.statement(next(&mut pairs, Rule::statement)?)?;
        if take(&mut pairs, Rule::colon).is_none() {
            let arguments = std::iter::once(Ok(first)).chain(pairs.map(|pair| self.statement(pair)));
            return Ok(Syntax::Call { function, arguments: arguments.collect::<Built<_>>()? });
        }
        let body = Box::new(self.statement(next(&mut pairs, Rule::statement)?)?);
        let (variable, within) = match &first.syntax {
            Syntax::Chain(variable, links) => match &links[..] {
                [Link { kind: LinkKind::In(set), negated: false, .. }] => {
                    (variable.clone(), Some(Box::new(set.clone())))
                }
                _ => (Box::new(first), None),
            },
            _ => (Box::new(first), None),
        };
        Ok(Syntax::Quantified { function, variable, within, body })
    }
}

/// Joins the neighbours that have `level` between them.
fn join(sides: Vec<Expression>, connectives: &[Connective], level: Connective) -> Vec<Expression> {
    let mut runs: Vec<Vec<Expression>> = Vec::new();
    for (index, side) in sides.into_iter().enumerate() {
        match runs.last_mut() {
            Some(run) if connectives[index - 1] == level => run.push(side),
            _ => runs.push(vec![side]),
        }
    }
    let joined = |mut run: Vec<Expression>| match run.len() {
        1 => run.remove(0),
        length => Expression { span: run[0].span.start..run[length - 1].span.end, syntax: Syntax::Logic(level, run) },
    };
    runs.into_iter().map(joined).collect()
}

fn arithmetic(first: Expression, rest: Vec<(Operator, Expression)>) -> Expression {
    match rest.last() {
        None => first,
        Some((_, last)) => {
            Expression { span: first.span.start..last.span.end, syntax: Syntax::Arithmetic(Box::new(first), rest) }
        }
    }
}

fn word(keyword: &str) -> Word {
    match keyword {
        "above" => Word::Above,
        "below" => Word::Below,
        "before" => Word::Before,
        "after" => Word::After,
        "opposite" => Word::Opposite,
        _ if keyword.starts_with("left") => Word::LeftOf,
        _ if keyword.starts_with("right") => Word::RightOf,
        _ if keyword.starts_with("next") => Word::NextTo,
        _ if keyword.starts_with("off") => Word::OffBy,
        _ if keyword.ends_with("high") => Word::TooHigh,
        _ if keyword.ends_with("low") => Word::TooLow,
        _ => Word::Exact,
    }
}
