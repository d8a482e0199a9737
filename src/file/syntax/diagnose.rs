//! Works out what slip lies behind an error of the TOML parser.

use super::fault::SyntaxFault;
use super::typography::{is_curly_quote, is_special_space};
use crate::base::problem::Span;
use crate::file::keys::{TOP_KEYS, find_key};
use toml::de::Error;

/// What the parser objects to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Complaint {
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

impl Complaint {
    /// The `toml` crate tells its errors apart only by their messages. This is the one place that goes by those.
    pub fn of(error: &Error) -> Self {
        const PHRASES: [(&str, Complaint); 14] = [
            ("invalid basic string", Complaint::OneLineString),
            ("invalid literal string", Complaint::OneLineString),
            ("multi-line", Complaint::MultiLineString),
            ("missing comma", Complaint::MissingComma),
            ("duplicate key", Complaint::DuplicateKey),
            ("unclosed", Complaint::UnclosedBracket),
            ("recursion", Complaint::TooDeep),
            ("recurse", Complaint::TooDeep),
            ("escape", Complaint::Escape),
            ("unicode value", Complaint::Escape),
            ("must be quoted", Complaint::UnquotedString),
            ("key", Complaint::Key),
            ("invalid", Complaint::Value),
            ("number", Complaint::Value),
        ];
        let found = PHRASES.into_iter().find(|(phrase, _)| error.message().contains(phrase));
        found.map_or(Complaint::Other, |(_, complaint)| complaint)
    }
}

/// `span` is the error's place, and `line` is the line on which that starts.
pub fn diagnose(text: &str, error: &Error, span: Span, line: &Span) -> SyntaxFault {
    let complaint = Complaint::of(error);
    if let Some(fault) = fault_of_line(text, complaint, line) {
        return fault;
    }
    match complaint {
        Complaint::MissingComma => {
            let end = text[..span.start].trim_ascii_end().len();
            let last_character = text.floor_char_boundary(end.saturating_sub(1))..end;
            SyntaxFault::MissingComma { last_character, next_entry: span.start }
        }
        Complaint::DuplicateKey => SyntaxFault::DuplicateKey { key: text[span.clone()].to_owned(), span },
        Complaint::OneLineString | Complaint::MultiLineString => {
            let last_quote = text[line.clone()].rfind(['"', '\'']).map_or(line.start, |offset| line.start + offset);
            SyntaxFault::UnclosedString { span: last_quote..line.end }
        }
        Complaint::UnclosedBracket => SyntaxFault::UnclosedBracket { span },
        Complaint::TooDeep => SyntaxFault::TooDeep { span },
        Complaint::Escape => SyntaxFault::BadEscape { span },
        Complaint::UnquotedString => unquoted(text, span.start, line),
        Complaint::Value if is_in_place_of_value(text, &span, line) => unquoted(text, span.start, line),
        Complaint::Key => SyntaxFault::BadKey { parser_message: error.message().to_owned(), span },
        Complaint::Value | Complaint::Other => SyntaxFault::Other { parser_message: error.message().to_owned(), span },
    }
}

/// The slips that show in the line itself, whatever the parser made of them.
fn fault_of_line(text: &str, complaint: Complaint, line: &Span) -> Option<SyntaxFault> {
    let written = &text[line.clone()];
    if let Some(span) = find_outside_strings(text, line, is_curly_quote) {
        return Some(SyntaxFault::CurlyQuote { span });
    }
    if complaint == Complaint::OneLineString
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
    let is_fault_of_heading = matches!(complaint, Complaint::DuplicateKey | Complaint::UnclosedBracket);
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
    SyntaxFault::Unquoted { found: found.to_owned(), span: start..start + found.len() }
}
