//! Small pieces of MiniZinc's syntax.
//!
//! Whatever these functions give is safe to use as an operand: it has no operator outside brackets. The operands that
//! they are given must be so too.

use crate::base::text::printable;

/// A string literal.
pub fn string(text: &str) -> String {
    format!("\"{}\"", printable(text).replace('\\', "\\\\").replace('"', "\\\""))
}

/// `[1, 2, 3]`
pub fn array(members: impl IntoIterator<Item = impl ToString>) -> String {
    format!("[{}]", with_commas(members))
}

/// `{1, 2, 3}`
pub fn set(members: impl IntoIterator<Item = impl ToString>) -> String {
    format!("{{{}}}", with_commas(members))
}

fn with_commas(members: impl IntoIterator<Item = impl ToString>) -> String {
    let members: Vec<String> = members.into_iter().map(|member| member.to_string()).collect();
    members.join(", ")
}

pub fn infix(a: &str, operator: &str, b: &str) -> String {
    format!("({a} {operator} {b})")
}

pub fn and(parts: impl IntoIterator<Item = String>) -> String {
    chain(parts, " /\\ ", "true")
}

pub fn or(parts: impl IntoIterator<Item = String>) -> String {
    chain(parts, " \\/ ", "false")
}

pub fn sum(parts: impl IntoIterator<Item = String>) -> String {
    chain(parts, " + ", "0")
}

pub fn product(parts: impl IntoIterator<Item = String>) -> String {
    chain(parts, " * ", "1")
}

/// Any number of parts with an operator between them. With no parts, the result is the operator's identity.
fn chain(parts: impl IntoIterator<Item = String>, operator: &str, identity: &str) -> String {
    let mut parts: Vec<String> = parts.into_iter().collect();
    match parts.len() {
        0 => identity.into(),
        1 => parts.remove(0),
        _ => format!("({})", parts.join(operator)),
    }
}

/// 1 if the condition holds, and 0 if not.
pub fn bool_to_int(condition: &str) -> String {
    format!("bool2int({condition})")
}

/// A function such as `forall` or `sum`, applied to what the body gives with the variable at each place.
pub fn over_places(function: &str, variable: &str, body: &str) -> String {
    format!("{function}({variable} in PLACE)({body})")
}
