//! Fixes for a comma, a bracket, a quote or a backslash that is missing, and for a code fence.

use crate::base::problem::{Certainty, Edit, Fix, Span};
use crate::file::tokens::{
    Enclosure, TokenContext, TomlToken, TomlTokenKind, is_closed_later, line_at, next_line_start, next_token, tokens,
};

fn insertion(title: &str, offset: usize, text: &str, certainty: Certainty) -> Fix {
    Fix { title: title.into(), edits: vec![Edit { span: offset..offset, replacement: text.into() }], certainty }
}

pub fn delete_fence(text: &str, line: &Span) -> Fix {
    let language = text[line.clone()].trim().trim_start_matches('`');
    let is_only_fence = language.chars().all(char::is_alphanumeric);
    let edit = Edit { span: line.start..next_line_start(text, line.start), replacement: String::new() };
    let certainty = if is_only_fence { Certainty::Certain } else { Certainty::Possible };
    Fix { title: "delete this line".into(), edits: vec![edit], certainty }
}

/// The comma goes straight after the entry before, and so in front of any comment.
pub fn add_comma(text: &str, next_entry: usize) -> Option<Fix> {
    let context = TokenContext::at(text, next_entry);
    let enclosure = context.innermost()?;
    let previous = context.previous?;
    let next = next_token(text, previous.span.end)?;
    let is_certain = are_separate(text, &previous, &next)
        && starts_entry(text, &next, enclosure)
        && is_closed_later(text, next.span.start, enclosure);
    let certainty = if is_certain { Certainty::Certain } else { Certainty::Possible };
    let mut fix = insertion("add a comma", previous.span.end, ",", certainty);
    // In prose the comma goes inside the closing quote, as in `"Ann," "Bob"`. It is not part of the name.
    if enclosure == Enclosure::List && [",\"", ",'"].iter().any(|end| text[previous.span.clone()].ends_with(end)) {
        let comma = previous.span.end - ",'".len();
        fix.edits.insert(0, Edit { span: comma..comma + 1, replacement: String::new() });
    }
    Some(fix)
}

/// Strings that touch, as in `'Ann''s'`, or that have a space where they would join, may be meant as one string.
fn are_separate(text: &str, previous: &TomlToken, next: &TomlToken) -> bool {
    let inside = |token: &TomlToken| text[token.span.clone()].trim_matches(['"', '\'']);
    previous.span.end < next.span.start && !inside(previous).ends_with(' ') && !inside(next).starts_with(' ')
}

fn starts_entry(text: &str, token: &TomlToken, enclosure: Enclosure) -> bool {
    let is_key = next_token(text, token.span.end).is_some_and(|after| after.kind == TomlTokenKind::Equals);
    match (enclosure, token.kind) {
        (Enclosure::InlineTable, _) => is_key,
        (Enclosure::List, TomlTokenKind::Open(Enclosure::InlineTable)) => true,
        (Enclosure::List, TomlTokenKind::Quoted | TomlTokenKind::Bare) => !is_key,
        (Enclosure::List, _) => false,
    }
}

/// Closes the innermost bracket that is open at an offset, after the last token before that.
pub fn close_bracket(text: &str, offset: usize, certainty: Certainty) -> Option<Fix> {
    let mut context = TokenContext::at(text, offset);
    let open = context.open.pop()?;
    let last = context.previous?;
    if let TomlTokenKind::UnclosedString(_) = last.kind {
        // The string has swallowed the bracket.
        return close_string(text, &line_at(text, last.span.start));
    }
    let last = last.span;
    let last_line = line_at(text, last.end);
    let bracket = match open.enclosure {
        Enclosure::List => "]",
        Enclosure::InlineTable => "}",
    };
    let title = format!("add the missing `{bracket}`");
    Some(if open.offset >= last_line.start {
        insertion(&title, last.end, bracket, certainty)
    } else {
        insertion(&title, last_line.end, &format!("\n{bracket}"), certainty)
    })
}

/// Ends a string at the end of its line, but in front of any punctuation there that could follow a string.
pub fn close_string(text: &str, line: &Span) -> Option<Fix> {
    let token = tokens(text, 0..line.end).last()?;
    let TomlTokenKind::UnclosedString(kind) = token.kind else { return None };
    if kind.is_multi_line() {
        return None;
    }
    let end = token.span.start + text[token.span].trim_end_matches([',', ']', '}', ' ', '\t']).len();
    Some(insertion("add the closing quote", end, kind.delimiter(), Certainty::Possible))
}

/// The parser points just after the backslash. It may also be a slip in an escape that was meant.
pub fn double_backslash(text: &str, after: usize, line: &Span) -> Option<Fix> {
    let backslash = line.start + text[line.start..after].rfind('\\')?;
    Some(Fix::replace(backslash..backslash + 1, "\\\\", Certainty::Possible))
}
