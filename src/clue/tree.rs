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
        in_brackets: bool,
    },
    /// `category.item`
    Qualified {
        category: String,
        item: String,
    },
    Set(Vec<Expression>),
    Call {
        function: String,
        arguments: Vec<Expression>,
    },
    /// `function(variable in within: body)`
    Quantified {
        function: String,
        variable: Box<Expression>,
        within: Option<Box<Expression>>,
        body: Box<Expression>,
    },
    Negative(Box<Expression>),
    /// Operators of one binding strength, applied from the left.
    Arithmetic(Box<Expression>, Vec<(Operator, Expression)>),
    Chain(Box<Expression>, Vec<Link>),
    Not(Box<Expression>),
    Logic(Connective, Vec<Expression>),
    If {
        condition: Box<Expression>,
        then: Box<Expression>,
        otherwise: Option<Box<Expression>>,
    },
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connective {
    Iff,
    Or,
    Xor,
    And,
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
    Missed {
        word: Word,
        amount: Option<Expression>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Unsaid,
    Directly,
    Somewhere,
}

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

    fn operands(&self) -> [Option<&Expression>; 2] {
        match &self.kind {
            LinkKind::Equal(a) | LinkKind::Order { right: a, .. } | LinkKind::In(a) | LinkKind::At(a) => {
                [Some(a), None]
            }
            LinkKind::Either(a, b) | LinkKind::Between { ends: (a, b), .. } => [Some(a), Some(b)],
            LinkKind::Placed { right, by, .. } => [Some(right), by.as_ref()],
            LinkKind::Missed { amount, .. } => [amount.as_ref(), None],
        }
    }
}

impl Expression {
    /// Calls `see` on this node and on every node inside it.
    pub fn visit<'a>(&'a self, see: &mut impl FnMut(&'a Expression)) {
        see(self);
        match &self.syntax {
            Syntax::Name { .. } | Syntax::Number { .. } | Syntax::Qualified { .. } => {}
            Syntax::Set(nodes) | Syntax::Call { arguments: nodes, .. } | Syntax::Logic(_, nodes) => {
                nodes.iter().for_each(|node| node.visit(see));
            }
            Syntax::Quantified { within, body, .. } => within.iter().chain([body]).for_each(|node| node.visit(see)),
            Syntax::Negative(node) | Syntax::Not(node) => node.visit(see),
            Syntax::Arithmetic(first, rest) => {
                first.visit(see);
                rest.iter().for_each(|(_, node)| node.visit(see));
            }
            Syntax::Chain(first, links) => {
                first.visit(see);
                links.iter().flat_map(Link::operands).flatten().for_each(|node| node.visit(see));
            }
            Syntax::If { condition, then, otherwise } => {
                [condition, then].into_iter().chain(otherwise).for_each(|node| node.visit(see));
            }
        }
    }
}
