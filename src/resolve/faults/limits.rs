//! A file that is past one of the limits in `docs/language.md`.

use super::remark::InClue;
use crate::base::limits;
use crate::base::problem::{Problem, Span};

pub enum LimitFault {
    People {
        span: Span,
    },
    Items {
        span: Span,
    },
    CategoriesAndRoles {
        span: Span,
    },
    Clues {
        span: Span,
    },
    Terms {
        span: Span,
    },
    /// With its definitions written out, a clue is nested too deeply.
    DefinedDepth {
        span: Span,
    },
    /// A number, a denominator, or what arithmetic could reach.
    Magnitude {
        span: Span,
    },
}

impl InClue for LimitFault {}

impl From<LimitFault> for Problem {
    fn from(fault: LimitFault) -> Self {
        match fault {
            LimitFault::People { span } => Problem::limit(format!("more than {} people", limits::PEOPLE), span),
            LimitFault::Items { span } => Problem::limit("more than 1,000 items in a category", span),
            LimitFault::CategoriesAndRoles { span } => Problem::limit("more than 256 categories and roles", span),
            LimitFault::Clues { span } => Problem::limit("more than 100,000 clues", span),
            LimitFault::Terms { span } => {
                Problem::limit("quantifiers, sets and definitions that expand to more than 1,000,000 terms", span)
                    .help("nest fewer quantifiers and definitions, or narrow a quantifier with `x in {…}`")
            }
            LimitFault::DefinedDepth { span } => {
                Problem::limit(format!("definitions and statements nested more than {} deep", limits::NESTING), span)
                    .help("let fewer definitions build on one another")
            }
            LimitFault::Magnitude { span } => Problem::number_too_big(span),
        }
    }
}
