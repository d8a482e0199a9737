//! Fixes for what word processors do to a file: curly quotes and special spaces.

use crate::base::problem::{Certainty, Edit, Fix, Span};
use crate::base::text::{is_space, is_word_char};
use crate::file::quoting::StringKind;
use crate::file::tokens::next_token;

pub fn is_curly_quote(c: char) -> bool {
    matches!(c, '“' | '”' | '„' | '‘' | '’' | '«' | '»')
}

pub fn is_special_space(c: char) -> bool {
    is_space(c) && !c.is_ascii()
}

fn is_single_quote(c: char) -> bool {
    matches!(c, '\'' | '‘' | '’')
}

fn is_double_quote(c: char) -> bool {
    c == '"' || (is_curly_quote(c) && !is_single_quote(c))
}

fn is_quote(c: char) -> bool {
    is_single_quote(c) || is_double_quote(c)
}

/// Straightens the quotes that start or end a line's strings, and makes the spaces between them ordinary. The text
/// inside the strings keeps its meaning. `None` if the quotes do not pair up.
pub fn plain_typography(text: &str, line: &Span, title: &str) -> Option<Fix> {
    let mut edits = Vec::new();
    let mut offset = line.start;
    while offset < line.end {
        let c = text[offset..].chars().next()?;
        let span = offset..offset + c.len_utf8();
        if c == '#' {
            break;
        } else if is_quote(c) {
            offset = straighten_string(text, offset, line, &mut edits)?;
            continue;
        } else if is_special_space(c) {
            // Those that are not white space have no width, and may be in the middle of a word.
            edits.push(replace(span.clone(), if c.is_whitespace() { " " } else { "" }));
        }
        offset = span.end;
    }
    (!edits.is_empty()).then(|| Fix { title: title.into(), edits, certainty: Certainty::Certain })
}

fn replace(span: Span, replacement: &str) -> Edit {
    Edit { span, replacement: replacement.into() }
}

/// Adds the edits for the string that starts at `start`, and says where it ends.
fn straighten_string(text: &str, start: usize, line: &Span, edits: &mut Vec<Edit>) -> Option<usize> {
    if text[..start].ends_with(is_word_char) {
        // This is an apostrophe in text that has no quotes.
        return None;
    }
    if StringKind::opening(&text.as_bytes()[start..]).is_some_and(StringKind::is_multi_line) {
        return Some(next_token(text, start)?.span.end);
    }
    if let Some(opening) = triple_quote(text, start) {
        let mut later = text[opening.end..].char_indices();
        let closing = later.find_map(|(offset, _)| triple_quote(text, opening.end + offset))?;
        edits.extend([replace(opening, "\"\"\""), replace(closing.clone(), "\"\"\"")]);
        return Some(closing.end);
    }
    let opening = text[start..].chars().next()?;
    let inside_start = start + opening.len_utf8();
    let (length, closing) = closing_quote(&text[inside_start..line.end], opening)?;
    let inside = inside_start..inside_start + length;
    let end = inside.end + closing.len_utf8();
    if is_curly_quote(opening) || is_curly_quote(closing) {
        if is_double_quote(opening) && would_change_inside_straight_quotes(&text[inside.clone()]) {
            return None;
        }
        edits.push(replace(start..inside.start, "\""));
        escape_inside(text, &inside, edits);
        edits.push(replace(inside.end..end, "\""));
    }
    Some(end)
}

/// A backslash may be meant as itself, and would start an escape. In `“Come in,” said Ann. “Sit down.”`, the outer
/// quotes belong to the speech and not to the string.
fn would_change_inside_straight_quotes(inside: &str) -> bool {
    let first_quote_closes = inside.find(is_double_quote).is_some_and(|offset| {
        let before = inside[..offset].chars().next_back();
        before.is_some_and(|before| !is_space(before) && before != '(')
    });
    first_quote_closes || inside.contains('\\')
}

/// Three double quotes of any shapes, if they start at an offset.
fn triple_quote(text: &str, start: usize) -> Option<Span> {
    let mut chars = text[start..].chars();
    for _ in 0..3 {
        if !is_double_quote(chars.next()?) {
            return None;
        }
    }
    Some(start..text.len() - chars.as_str().len())
}

/// The quote that ends a string, and its offset in `rest`, which is the line after the opening quote.
///
/// Smart quotes often face the wrong way, so their shape says little. A closing quote is one that is followed by what
/// can follow a string, and that does not end a quotation inside the string.
fn closing_quote(rest: &str, opening: char) -> Option<(usize, char)> {
    let is_alike = if is_single_quote(opening) { is_single_quote } else { is_double_quote };
    let mut is_in_quotation = false;
    let mut chars = rest.char_indices();
    while let Some((offset, c)) = chars.next() {
        if c == '\\' && is_double_quote(opening) {
            chars.next();
        } else if is_alike(c) {
            let next = chars.as_str().trim_start_matches(is_space).chars().next();
            let can_end = next.is_none_or(|next| matches!(next, ',' | ']' | '}' | '=' | '#') || is_quote(next));
            let is_straight_pair = c == opening && !is_curly_quote(c);
            if can_end && (is_straight_pair || !is_in_quotation) {
                return Some((offset, c));
            }
            // Single quotes cannot be paired, since most of them are apostrophes.
            if is_double_quote(c) {
                is_in_quotation = !is_in_quotation;
            }
        }
    }
    None
}

/// Escapes what would have a meaning of its own between straight double quotes.
fn escape_inside(text: &str, inside: &Span, edits: &mut Vec<Edit>) {
    for (offset, special) in text[inside.clone()].match_indices(['\\', '"']) {
        let offset = inside.start + offset;
        edits.push(replace(offset..offset + 1, &format!("\\{special}")));
    }
}
