//! What each sign and keyword of the grammar stands for in the tree.

use super::tree::{Connective, Manner, Operator, Word};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ComparisonSign {
    Equal,
    Unequal,
    Order { less: bool, or_equal: bool },
}

pub fn comparison_sign(sign: &str) -> ComparisonSign {
    match sign {
        "=" | "==" | "is" => ComparisonSign::Equal,
        "!=" | "<>" | "≠" => ComparisonSign::Unequal,
        "<" => ComparisonSign::Order { less: true, or_equal: false },
        "<=" | "≤" => ComparisonSign::Order { less: true, or_equal: true },
        ">" => ComparisonSign::Order { less: false, or_equal: false },
        ">=" | "≥" => ComparisonSign::Order { less: false, or_equal: true },
        _ => unreachable!("the grammar has no other comparison"),
    }
}

pub fn connective(keyword: &str) -> Connective {
    match keyword {
        "and" => Connective::And,
        "or" => Connective::Or,
        "xor" => Connective::Xor,
        "iff" => Connective::Iff,
        _ => unreachable!("the grammar has no other connective"),
    }
}

pub fn operator(sign: &str) -> Operator {
    match sign {
        "+" => Operator::Add,
        "-" | "−" => Operator::Subtract,
        "*" | "×" => Operator::Multiply,
        "/" | "÷" => Operator::Divide,
        "mod" => Operator::Modulo,
        _ => unreachable!("the grammar has no other operator"),
    }
}

pub fn manner(keyword: &str) -> Manner {
    match keyword {
        "directly" | "immediately" => Manner::Directly,
        "somewhere" => Manner::Somewhere,
        _ => unreachable!("the grammar has no other manner"),
    }
}

/// A keyword of two words is known by one of them, since the gap between them can be written in several ways.
pub fn relation_word(keyword: &str) -> Word {
    match keyword {
        "above" => Word::Above,
        "below" => Word::Below,
        "before" => Word::Before,
        "after" => Word::After,
        "opposite" => Word::Opposite,
        "exact" => Word::Exact,
        _ if keyword.starts_with("left") => Word::LeftOf,
        _ if keyword.starts_with("right") => Word::RightOf,
        _ if keyword.starts_with("next") => Word::NextTo,
        _ if keyword.starts_with("off") => Word::OffBy,
        _ if keyword.ends_with("high") => Word::TooHigh,
        _ if keyword.ends_with("low") => Word::TooLow,
        _ => unreachable!("the grammar has no other relation"),
    }
}
