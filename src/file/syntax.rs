//! Parses TOML, and says in an author's words why it does not parse.

use crate::base::code::Code;
use crate::base::problem::{Problem, Problems, Span};
use crate::base::text::{code, is_space};
use toml::de::{DeTable, Error};

/// Recovery keeps every error in memory, which a big file of nonsense would exhaust.
const LARGEST_RECOVERED: usize = 256 << 10;

pub fn parse<'a>(text: &'a str, problems: &mut Problems) -> Option<DeTable<'a>> {
    if let Some(at) = too_many_parts(text) {
        problems.push(Problem::limit("more values in the file than any puzzle needs, about 2,000,000", at..at));
        return None;
    }
    let mut errors = match DeTable::parse(text) {
        Ok(table) => return Some(table.into_inner()),
        Err(_) if text.len() <= LARGEST_RECOVERED => DeTable::parse_recoverable(text).1,
        Err(error) => vec![error],
    };
    let start = |error: &Error| error.span().map_or(0, |span| span.start);
    errors.sort_by_key(start);
    // One slip sets off several errors, so only the first of each line is kept.
    let mut reported_to = None;
    for error in errors {
        if reported_to.is_some_and(|end| start(&error) <= end) || problems.is_flooded() {
            continue;
        }
        let span = error.span().unwrap_or(0..0);
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        let line_start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[span.start..].find('\n').map_or(text.len(), |newline| span.start + newline);
        let problem = explain(text, error.message(), span, line_start..line_end);
        // After an open bracket or quote, the parser has lost its place for good.
        reported_to = Some(if problem.code == Code::TomlUnclosed { text.len() } else { line_end });
        problems.push(problem);
    }
    None
}

/// Where a file has had too many values to parse quickly. A table takes as much memory as several plain values.
fn too_many_parts(text: &str) -> Option<usize> {
    const MOST: usize = 2_000_000;
    let (mut parts, mut rest) = (0, text.as_bytes());
    while let (Some(&byte), true) = (rest.first(), text.len() > MOST / 4) {
        parts += match byte {
            b'{' | b'[' => 4,
            b',' | b'.' | b'=' => 1,
            _ => 0,
        };
        if parts > MOST {
            return Some(text.len() - rest.len());
        }
        let (opening, closing): (usize, &[u8]) = match rest {
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => (3, &rest[..3]),
            [b'"' | b'\'', ..] => (1, &rest[..1]),
            [b'#', ..] => (1, b"\n"),
            _ => (1, b""),
        };
        rest = &rest[opening..];
        while !rest.is_empty() && !rest.starts_with(closing) {
            rest = rest.get(if byte == b'"' && rest[0] == b'\\' { 2 } else { 1 }..).unwrap_or_default();
        }
        rest = rest.get(closing.len()..).unwrap_or_default();
    }
    None
}

/// The first character of a line, outside straight quotes and comments, that passes the test.
fn outside_strings(text: &str, line: &Span, test: impl Fn(char) -> bool) -> Option<Span> {
    let mut quote = None;
    for (offset, c) in text[line.clone()].char_indices() {
        match (quote, c) {
            (None, '"' | '\'') => quote = Some(c),
            (Some(open), _) if open == c => quote = None,
            (None, '#') => break,
            (None, _) if test(c) => return Some(line.start + offset..line.start + offset + c.len_utf8()),
            _ => {}
        }
    }
    None
}

fn explain(text: &str, message: &str, span: Span, line: Span) -> Problem {
    let is_curly = |c: char| matches!(c, '“' | '”' | '„' | '‘' | '’' | '«' | '»');
    let says = |words: &str| message.contains(words);
    let written = &text[line.clone()];
    let unclosed_string = says("invalid basic string") || says("invalid literal string");
    let closes_curly =
        || written.rfind(is_curly).filter(|_| unclosed_string).map(|at| line.start + at..line.start + at + 1);

    if let Some(quote) = outside_strings(text, &line, is_curly).or_else(closes_curly) {
        return Problem::new(Code::TomlCurlyQuotes, "curly quotes cannot start or end text in a puzzle file", quote)
            .help("type straight quotes (\") instead, and turn off \"smart quotes\" in your editor");
    }
    if let Some(space) = outside_strings(text, &line, |c| is_space(c) && !c.is_ascii()) {
        return Problem::new(Code::TomlSyntax, "this is a no-break or other special space", space)
            .help("outside quotes, type ordinary spaces");
    }
    if written.trim_start().starts_with("```") {
        return Problem::new(
            Code::TomlSyntax,
            "this is a Markdown code fence, which is not part of a puzzle file",
            line,
        )
        .help("delete this line");
    }
    let heading =
        written.trim().trim_start_matches('[').strip_suffix(']').filter(|_| written.trim_start().starts_with('['));
    if heading.is_some_and(|name| super::read::KEYS.contains(&name.trim_end_matches(']').to_lowercase().as_str()))
        && !says("duplicate")
        && !says("unclosed")
    {
        return Problem::new(Code::TomlUnclosed, "a list above this heading is never closed", line)
            .help("end that list with `]`");
    }
    if says("missing comma") {
        let end = text[..span.start].trim_ascii_end().len();
        return Problem::new(
            Code::TomlMissingComma,
            "a comma is missing",
            text.floor_char_boundary(end.saturating_sub(1))..end,
        )
        .note("add a comma after this")
        .help("put a comma between each two entries of a list; if the list should have ended, add its `]`");
    }
    if says("duplicate key") {
        return Problem::new(Code::DuplicateKey, format!("{} is given twice", code(&text[span.clone()])), span)
            .help("keep one of the two, or give them different names");
    }
    if unclosed_string || says("multi-line") {
        let start = written.rfind(['"', '\'']).map_or(line.start, |quote| line.start + quote);
        return Problem::new(Code::TomlUnclosed, "this text has no closing quote", start..line.end)
            .help("end it with a matching quote");
    }
    if says("unclosed") {
        return Problem::new(Code::TomlUnclosed, "a bracket is never closed", span)
            .help("end each list with `]`, each `[heading]` with `]`, and each `{` with `}`");
    }
    if says("recursion") || says("recurse") {
        return Problem::limit("lists and tables nested too deep", span);
    }
    if says("escape") || says("unicode value") {
        return Problem::new(Code::TomlSyntax, "a backslash inside double quotes starts an escape", span)
            .help("write `\\\\` for a backslash, or put the text in single quotes");
    }
    let found = text[span.clone()].trim();
    let before = text[line.start..span.start].trim_ascii_end();
    let is_value = before.is_empty() || before.contains(['=', '[', ',']);
    if says("must be quoted") || (is_value && !found.is_empty() && (says("invalid") || says("number")) && !says("key"))
    {
        let end = text[span.start..line.end].find([',', ']', '}', '#']).map_or(line.end, |end| span.start + end);
        let found = text[span.start..end].trim_ascii_end();
        let help = format!("write {}", code(format!("\"{}\"", if found.is_empty() { "…" } else { found })));
        return Problem::new(Code::TomlUnquoted, "text needs quotes around it", span.start..span.start + found.len())
            .help(help);
    }
    let help = if says("key") {
        "each line is `name = value`; a name with spaces, accents or punctuation needs quotes: `\"favorite pet\" = […]`"
    } else {
        "text goes in straight quotes, and a list in square brackets with commas: `pet = [\"Dog\", \"Fox\"]`"
    };
    Problem::new(Code::TomlSyntax, format!("this line is not valid TOML: {message}"), span).help(help)
}
