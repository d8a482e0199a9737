//! Works out what slip lies behind an error of the TOML parser.

use super::fault::SyntaxFault;
use super::typography::{is_curly_quote, is_special_space};
use super::unquoted::quote_values;
use crate::base::problem::{Edit, Span};
use crate::file::keys::{TOP_KEYS, find_key};
use toml::de::Error;

/// What the parser objects to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParserComplaint {
    OneLineString,
    MultiLineString,
    MissingComma,
    DuplicateKey,
    UnclosedBracket,
    TooDeep,
    Escape,
    UnquotedString,
    Key,
    Value,
    Other,
}

impl ParserComplaint {
    /// The `toml` crate tells its errors apart only by their messages. This is the one place that goes by those.
    pub fn of(error: &Error) -> Self {
        const PHRASES: [(&str, ParserComplaint); 14] = [
            ("invalid basic string", ParserComplaint::OneLineString),
            ("invalid literal string", ParserComplaint::OneLineString),
            ("multi-line", ParserComplaint::MultiLineString),
            ("missing comma", ParserComplaint::MissingComma),
            ("duplicate key", ParserComplaint::DuplicateKey),
            ("unclosed", ParserComplaint::UnclosedBracket),
            ("recursion", ParserComplaint::TooDeep),
            ("recurse", ParserComplaint::TooDeep),
            ("escape", ParserComplaint::Escape),
            ("unicode value", ParserComplaint::Escape),
            ("must be quoted", ParserComplaint::UnquotedString),
            ("key", ParserComplaint::Key),
            ("invalid", ParserComplaint::Value),
            ("number", ParserComplaint::Value),
        ];
        let found = PHRASES.into_iter().find(|(phrase, _)| error.message().contains(phrase));
        found.map_or(ParserComplaint::Other, |(_, complaint)| complaint)
    }
}

/// `span` is the error's place, and `line` is the line on which that starts.
pub fn diagnose(text: &str, error: &Error, span: Span, line: &Span) -> SyntaxFault {
    let complaint = ParserComplaint::of(error);
    if let Some(fault) = fault_of_line(text, complaint, line) {
        return fault;
    }
    match complaint {
        ParserComplaint::MissingComma => {
            let end = text[..span.start].trim_ascii_end().len();
            let last_character = text.floor_char_boundary(end.saturating_sub(1))..end;
            SyntaxFault::MissingComma { last_character, next_entry: span.start }
        }
        ParserComplaint::DuplicateKey => SyntaxFault::DuplicateKey { key: text[span.clone()].to_owned(), span },
        ParserComplaint::OneLineString | ParserComplaint::MultiLineString => {
            let last_quote = text[line.clone()].rfind(['"', '\'']).map_or(line.start, |offset| line.start + offset);
            SyntaxFault::UnclosedString { span: last_quote..line.end }
        }
        ParserComplaint::UnclosedBracket => SyntaxFault::UnclosedBracket { span },
        ParserComplaint::TooDeep => SyntaxFault::TooDeep { span },
        ParserComplaint::Escape => SyntaxFault::BadEscape { span },
        ParserComplaint::UnquotedString => unquoted(text, span.start, line),
        ParserComplaint::Value if is_in_place_of_value(text, &span, line) => unquoted(text, span.start, line),
        ParserComplaint::Key => SyntaxFault::BadKey { parser_message: error.message().to_owned(), span },
        ParserComplaint::Value | ParserComplaint::Other => {
            SyntaxFault::Other { parser_message: error.message().to_owned(), span }
        }
    }
}

/// The slips that show in the line itself, whatever the parser made of them.
fn fault_of_line(text: &str, complaint: ParserComplaint, line: &Span) -> Option<SyntaxFault> {
    let written = &text[line.clone()];
    if let Some(span) = find_outside_strings(text, line, is_curly_quote) {
        return Some(SyntaxFault::CurlyQuote { span });
    }
    if complaint == ParserComplaint::OneLineString
        && let Some(offset) = written.rfind(is_curly_quote)
    {
        let start = line.start + offset;
        return Some(SyntaxFault::CurlyQuote { span: start..start + 1 });
    }
    if let Some(span) = find_outside_strings(text, line, is_special_space) {
        return Some(SyntaxFault::SpecialSpace { span });
    }
    if written.trim_start().starts_with("```") {
        return Some(SyntaxFault::CodeFence { line: line.clone() });
    }
    let is_fault_of_heading = matches!(complaint, ParserComplaint::DuplicateKey | ParserComplaint::UnclosedBracket);
    if is_known_heading(written) && !is_fault_of_heading {
        return Some(SyntaxFault::HeadingInList { line: line.clone() });
    }
    None
}

fn is_known_heading(line: &str) -> bool {
    let line = line.trim();
    let name = line.trim_start_matches('[').trim_end_matches(']');
    line.starts_with('[') && line.ends_with(']') && find_key(&TOP_KEYS, name).is_some()
}

/// The first character of a line, outside straight quotes and comments, that passes the test.
fn find_outside_strings(text: &str, line: &Span, test: impl Fn(char) -> bool) -> Option<Span> {
    let mut open_quote = None;
    for (offset, c) in text[line.clone()].char_indices() {
        match (open_quote, c) {
            (None, '"' | '\'') => open_quote = Some(c),
            (Some(quote), _) if quote == c => open_quote = None,
            (None, '#') => break,
            (None, _) if test(c) => return Some(line.start + offset..line.start + offset + c.len_utf8()),
            _ => {}
        }
    }
    None
}

fn is_in_place_of_value(text: &str, span: &Span, line: &Span) -> bool {
    let before = text[line.start..span.start].trim_ascii_end();
    let is_blank = text[span.clone()].trim().is_empty();
    !is_blank && (before.is_empty() || before.contains(['=', '[', ',']))
}

fn unquoted(text: &str, start: usize, line: &Span) -> SyntaxFault {
    let rest = &text[start..line.end];
    let found = rest[..rest.find([',', ']', '}', '#']).unwrap_or(rest.len())].trim_ascii_end();
    let mut edits = quote_values(text, line).into_iter().flat_map(|fix| fix.edits);
    match edits.find(|edit| edit.span.contains(&start)) {
        Some(Edit { span, replacement }) => SyntaxFault::Unquoted { as_toml: replacement, span },
        None => {
            let shown = if found.is_empty() { "…" } else { found };
            SyntaxFault::Unquoted { as_toml: format!("\"{shown}\""), span: start..start + found.len() }
        }
    }
}
