//! Runs the TOML parser, picks the errors that are worth reporting, and tries out their fixes.

use super::diagnose::{ParserComplaint, diagnose};
use super::fault::SyntaxFault;
use crate::base::limits;
use crate::base::problem::{Certainty, Fix, Problem, Problems, Span};
use crate::file::quoting::StringKind;
use crate::file::tokens::line_at;
use toml::de::{DeTable, Error};

/// Recovery keeps every error in memory, which a big file of nonsense would exhaust.
const LARGEST_RECOVERED: usize = 256 << 10;

pub fn parse<'a>(text: &'a str, problems: &mut Problems) -> Option<DeTable<'a>> {
    if let Some(offset) = too_many_values(text) {
        problems.push(SyntaxFault::TooManyValues { offset });
        return None;
    }
    let errors = match DeTable::parse(text) {
        Ok(table) => return Some(table.into_inner()),
        Err(_) if text.len() <= LARGEST_RECOVERED => DeTable::parse_recoverable(text).1,
        Err(error) => vec![error],
    };
    let mut faulty_lines = faulty_lines(text, errors);
    confirm_fixes(text, &mut faulty_lines);
    for FaultyLine { fault, fix, .. } in faulty_lines {
        problems.push(Problem::from(fault).with_fixes(fix));
    }
    None
}

struct FaultyLine {
    line: Span,
    fault: SyntaxFault,
    fix: Option<Fix>,
}

/// The parser gives some errors no place. They are put at the start of the file.
fn span_of(error: &Error) -> Span {
    error.span().unwrap_or(0..0)
}

/// One slip sets off several errors, so only the first of each line is kept.
fn faulty_lines(text: &str, mut errors: Vec<Error>) -> Vec<FaultyLine> {
    errors.sort_by_key(|error| span_of(error).start);
    let mut found: Vec<FaultyLine> = Vec::new();
    for error in errors {
        let span = span_of(&error);
        if found.last().is_some_and(|last| span.start <= last.line.end) {
            continue;
        }
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        let line = line_at(text, span.start);
        let fault = diagnose(text, &error, span, &line);
        let is_last = fault.derails_parser() || found.len() == limits::ERRORS;
        found.push(FaultyLine { fix: fault.fix(text, &line), line, fault });
        if is_last {
            break;
        }
    }
    found
}

/// Makes all the certain fixes on a copy of the text, and lets each stay certain only if the copy is sound as far as
/// the end of its line. An error that comes after one with no certain fix may be a mere consequence of that one, such
/// as a line of a story whose opening quotes are missing.
fn confirm_fixes(text: &str, faulty_lines: &mut [FaultyLine]) {
    let mut copy = String::new();
    let mut copied_to = 0;
    // Each fix that was made, and how far the copy must be sound for it.
    let mut trials: Vec<(&mut Fix, usize)> = Vec::new();
    for FaultyLine { line, fix, .. } in faulty_lines {
        let Some(fix) = fix.as_mut().filter(|fix| fix.certainty == Certainty::Certain) else { continue };
        let overlaps_last_fix = fix.edits.iter().any(|edit| edit.span.start < copied_to);
        if overlaps_last_fix || text.len() > LARGEST_RECOVERED {
            fix.certainty = Certainty::Possible;
            continue;
        }
        for edit in &fix.edits {
            copy.push_str(&text[copied_to..edit.span.start]);
            copy.push_str(&edit.replacement);
            copied_to = edit.span.end;
        }
        let rest_of_line = (line.end + 1).saturating_sub(copied_to);
        trials.push((fix, copy.len() + rest_of_line));
    }
    if trials.is_empty() {
        return;
    }
    copy.push_str(&text[copied_to..]);
    let first_error = first_serious_error(&copy);
    for (fix, needed) in trials {
        if first_error.is_some_and(|offset| offset < needed) {
            fix.certainty = Certainty::Possible;
        }
    }
}

/// A missing comma is not serious, since the parser keeps its place after one.
fn first_serious_error(text: &str) -> Option<usize> {
    let (_, errors) = DeTable::parse_recoverable(text);
    let serious = errors.iter().filter(|error| ParserComplaint::of(error) != ParserComplaint::MissingComma);
    serious.map(|error| span_of(error).start).min()
}

/// Where a file has had too many values to parse quickly. They are counted by the punctuation that goes with them.
fn too_many_values(text: &str) -> Option<usize> {
    const MOST: usize = 2_000_000;
    /// A table or a list takes as much memory as several plain values.
    const BRACKET_WEIGHT: usize = 4;
    if text.len() <= MOST / BRACKET_WEIGHT {
        return None;
    }
    let mut values = 0;
    let mut rest = text.as_bytes();
    while let Some(byte) = rest.first() {
        match byte {
            b'{' | b'[' => values += BRACKET_WEIGHT,
            b',' | b'.' | b'=' => values += 1,
            _ => {}
        }
        if values > MOST {
            return Some(text.len() - rest.len());
        }
        rest = skip_one(rest);
    }
    None
}

/// What follows the string, the comment or the single byte that `rest` starts with.
fn skip_one(rest: &[u8]) -> &[u8] {
    let Some(kind) = StringKind::opening(rest) else {
        let length = if rest[0] == b'#' { rest.iter().take_while(|&&byte| byte != b'\n').count() } else { 1 };
        return &rest[length..];
    };
    let delimiter = kind.delimiter().as_bytes();
    let mut inside = &rest[delimiter.len()..];
    while !inside.starts_with(delimiter) {
        inside = match inside {
            [b'\\', _, after @ ..] if kind.has_escapes() => after,
            [_, after @ ..] => after,
            [] => return inside,
        };
    }
    &inside[delimiter.len()..]
}
