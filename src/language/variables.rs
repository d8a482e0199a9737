//! The variables that a pattern uses, so that no others need be worked out.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

/// Each of them once.
pub fn of_pattern(pattern: &Pattern<&str>) -> Vec<String> {
    let mut names = Vec::new();
    add_of_pattern(pattern, &mut names);
    names.sort_unstable();
    names.dedup();
    names
}

fn add_of_pattern(pattern: &Pattern<&str>, names: &mut Vec<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            add_of_expression(expression, names);
        }
    }
}

fn add_of_expression(expression: &Expression<&str>, names: &mut Vec<String>) {
    let (inline, variants) = match expression {
        Expression::Inline(inline) => (inline, &[][..]),
        Expression::Select { selector, variants } => (selector, &variants[..]),
    };
    match inline {
        InlineExpression::VariableReference { id } => names.push(id.name.to_owned()),
        InlineExpression::Placeable { expression } => add_of_expression(expression, names),
        _ => {}
    }
    for variant in variants {
        add_of_pattern(&variant.value, names);
    }
}
