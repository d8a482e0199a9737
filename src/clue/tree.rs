//! The syntax tree. People, numbers and statements share one type, since only names can tell them apart.

use crate::base::problem::Span;

#[derive(Clone, Debug)]
pub struct Expression {
    pub syntax: Syntax,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Syntax {
    Name {
        text: String,
        quoted: bool,
    },
    /// A plain number, as it was written.
    Number {
        text: String,
        /// Whether it is anywhere inside a call, a set or plain brackets.
        in_brackets: bool,
    },
    /// `category.item`
    Qualified {
        category: String,
        item: String,
    },
    /// `{a, b}`
    Set(Vec<Expression>),
    /// `function(a, b)`
    Call {
        function: String,
        arguments: Vec<Expression>,
    },
    /// `function(x, y in set: body)`
    Quantified {
        function: String,
        /// At least one, from the outermost.
        variables: Vec<Variable>,
        body: Box<Expression>,
    },
    Negative(Box<Expression>),
    /// Operators of one binding strength, applied from the left.
    Arithmetic(Box<Expression>, Vec<(Operator, Expression)>),
    /// An operand and the relations that follow it, as in `Ann before Bob before Cy`.
    Chain(Box<Expression>, Vec<Link>),
    Not(Box<Expression>),
    /// Two or more statements with the same connective between them.
    Logic(Connective, Vec<Expression>),
    If {
        condition: Box<Expression>,
        then: Box<Expression>,
        otherwise: Option<Box<Expression>>,
    },
    Says {
        speaker: Box<Expression>,
        said: Box<Expression>,
    },
}

/// What a quantifier declares. In `x, y in men`, each of the two has the set.
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: Expression,
    pub within: Option<Expression>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

/// From the loosest binding to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Connective {
    Iff,
    Or,
    Xor,
    And,
}

impl Connective {
    /// Its keyword, with a space on each side.
    pub fn spaced(self) -> &'static str {
        match self {
            Connective::Iff => " iff ",
            Connective::Or => " or ",
            Connective::Xor => " xor ",
            Connective::And => " and ",
        }
    }
}

/// A relation and what stands to its right.
#[derive(Clone, Debug)]
pub struct Link {
    pub kind: LinkKind,
    pub negated: bool,
    /// The relation's own words, without `is` and `not`.
    pub words: Span,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum LinkKind {
    /// `=` or `is`, and `!=` if the link is negated.
    Equal(Expression),
    /// `<`, `<=`, `>` or `>=`.
    Order {
        less: bool,
        or_equal: bool,
        right: Expression,
    },
    Either(Expression, Expression),
    In(Expression),
    At(Expression),
    /// A relation of position, as in `directly left_of Bob by 2`.
    Placed {
        manner: Manner,
        word: Word,
        right: Expression,
        by: Option<Expression>,
    },
    Between {
        manner: Manner,
        ends: (Expression, Expression),
    },
    /// How a guess compares with the answer, as in `too_low by 2`.
    Missed {
        word: Word,
        amount: Option<Expression>,
    },
}

/// The adverb in front of a relation of position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Unsaid,
    Directly,
    Somewhere,
}

/// The keyword of a `Placed` link or, from `Exact` on, of a `Missed` one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    LeftOf,
    RightOf,
    Above,
    Below,
    NextTo,
    Before,
    After,
    Opposite,
    Exact,
    OffBy,
    TooHigh,
    TooLow,
}

impl Link {
    /// What a following link starts from; `None` for a relation that does not chain.
    pub fn chains_from(&self) -> Option<&Expression> {
        match &self.kind {
            LinkKind::Equal(right) | LinkKind::Order { right, .. } | LinkKind::Placed { right, .. } => Some(right),
            _ => None,
        }
    }

    fn visit_operands<'a>(&'a self, see: &mut impl FnMut(&'a Expression)) {
        match &self.kind {
            LinkKind::Equal(only)
            | LinkKind::Order { right: only, .. }
            | LinkKind::In(only)
            | LinkKind::At(only)
            | LinkKind::Placed { right: only, by: None, .. }
            | LinkKind::Missed { amount: Some(only), .. } => only.visit(see),
            LinkKind::Either(first, second)
            | LinkKind::Between { ends: (first, second), .. }
            | LinkKind::Placed { right: first, by: Some(second), .. } => {
                first.visit(see);
                second.visit(see);
            }
            LinkKind::Missed { amount: None, .. } => {}
        }
    }
}

impl Expression {
    /// Calls `see` on this node and on every node inside it, except the variables that a quantifier declares.
    pub fn visit<'a>(&'a self, see: &mut impl FnMut(&'a Expression)) {
        see(self);
        match &self.syntax {
            Syntax::Name { .. } | Syntax::Number { .. } | Syntax::Qualified { .. } => {}
            Syntax::Set(nodes) | Syntax::Call { arguments: nodes, .. } | Syntax::Logic(_, nodes) => {
                for node in nodes {
                    node.visit(see);
                }
            }
            Syntax::Says { speaker, said } => {
                speaker.visit(see);
                said.visit(see);
            }
            Syntax::Quantified { variables, body, .. } => {
                for within in variables.iter().filter_map(|variable| variable.within.as_ref()) {
                    within.visit(see);
                }
                body.visit(see);
            }
            Syntax::Negative(node) | Syntax::Not(node) => node.visit(see),
            Syntax::Arithmetic(first, rest) => {
                first.visit(see);
                for (_, node) in rest {
                    node.visit(see);
                }
            }
            Syntax::Chain(first, links) => {
                first.visit(see);
                for link in links {
                    link.visit_operands(see);
                }
            }
            Syntax::If { condition, then, otherwise } => {
                condition.visit(see);
                then.visit(see);
                if let Some(otherwise) = otherwise {
                    otherwise.visit(see);
                }
            }
        }
    }
}
