//! What a pattern is made of. Of all that Fluent has, a phrase book uses only text, variables and choices.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// A page's script is given these, and fills them in for itself.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum PhrasePart {
    Text(String),
    Variable {
        variable: String,
    },
    Choice {
        variable: String,
        /// By a word, a number, or a plural category such as `one`.
        variants: BTreeMap<String, Vec<PhrasePart>>,
        otherwise: String,
    },
}

/// `None` if the pattern has a term, a function or anything else.
pub fn of_pattern(pattern: &Pattern<&str>) -> Option<Vec<PhrasePart>> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(PhrasePart::Text((*value).to_owned())),
        PatternElement::Placeable { expression } => of_expression(expression),
    };
    pattern.elements.iter().map(part).collect()
}

fn of_expression(expression: &Expression<&str>) -> Option<PhrasePart> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Some(PhrasePart::Text(unescape_unicode_to_string(value).into_owned()))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Some(PhrasePart::Variable { variable: id.name.to_owned() })
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let key = |key: &VariantKey<&str>| match key {
                VariantKey::Identifier { name } => (*name).to_owned(),
                VariantKey::NumberLiteral { value } => (*value).to_owned(),
            };
            let outlines = variants.iter().map(|variant| Some((key(&variant.key), of_pattern(&variant.value)?)));
            Some(PhrasePart::Choice {
                variable: id.name.to_owned(),
                variants: outlines.collect::<Option<_>>()?,
                otherwise: key(&variants.iter().find(|variant| variant.default)?.key),
            })
        }
        _ => None,
    }
}

/// The variables of some parts, each of them once.
pub fn variables(parts: &[PhrasePart]) -> Vec<String> {
    let mut names = Vec::new();
    for part in parts {
        match part {
            PhrasePart::Text(_) => {}
            PhrasePart::Variable { variable } => names.push(variable.clone()),
            PhrasePart::Choice { variable, variants, .. } => {
                names.push(variable.clone());
                names.extend(variants.values().flat_map(|parts| variables(parts)));
            }
        }
    }
    names.sort_unstable();
    names.dedup();
    names
}

/// The keys of each choice on a variable.
pub fn choices_on<'a>(parts: &'a [PhrasePart], wanted: &str) -> Vec<BTreeSet<&'a str>> {
    let mut choices = Vec::new();
    for part in parts {
        if let PhrasePart::Choice { variable, variants, .. } = part {
            choices.extend((variable == wanted).then(|| variants.keys().map(String::as_str).collect()));
            choices.extend(variants.values().flat_map(|parts| choices_on(parts, wanted)));
        }
    }
    choices
}

/// How many words some parts have of their own.
pub fn word_count(parts: &[PhrasePart]) -> usize {
    let count = |part: &PhrasePart| match part {
        PhrasePart::Text(text) => text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count(),
        PhrasePart::Variable { .. } => 0,
        PhrasePart::Choice { variants, .. } => variants.values().map(|parts| word_count(parts)).sum(),
    };
    parts.iter().map(count).sum()
}
