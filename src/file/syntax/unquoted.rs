//! Fixes for text and keys that have no quotes around them.

use crate::base::number::is_currency;
use crate::base::problem::{Certainty, Edit, Fix, Span};
use crate::base::text::{is_apostrophe, is_word_char};
use crate::file::keys::find_key;
use crate::file::quoting::{is_bare_key, quoted};
use crate::file::tokens::{Enclosure, TokenContext, TomlTokenKind, is_closed_later, next_token};

/// The keys whose value is one piece of text. After any other, words with no quotes may be meant as a list.
const TEXT_KEYS: [&str; 13] = [
    "title", "story", "author", "source", "language", "layout", "order", "unique", "times", "rule", "text", "ask",
    "answer",
];

/// Quotes the key of a line such as `favorite pet = […]`.
pub fn quote_key(text: &str, line: &Span) -> Option<Fix> {
    let (before_equals, _) = text[line.clone()].split_once('=')?;
    let key = before_equals.trim_ascii();
    if key.is_empty() || is_bare_key(key) || key.contains(['"', '[', '{', '#']) {
        return None;
    }
    let start = line.start + before_equals.len() - before_equals.trim_ascii_start().len();
    // Other punctuation may be a list marker, a dotted key, or a comment in some other language.
    let is_words = key.starts_with(char::is_alphanumeric)
        && key.chars().all(|c| is_word_char(c) || is_apostrophe(c) || matches!(c, ' ' | '-' | '?'));
    let certainty = if is_words { Certainty::Certain } else { Certainty::Possible };
    Some(Fix::replace(start..start + key.len(), quoted(key), certainty))
}

/// Quotes each value on a line that is not TOML as it stands.
pub fn quote_values(text: &str, line: &Span) -> Option<Fix> {
    let mut context = TokenContext::at(text, line.start);
    // The line may start inside a multi-line string.
    let mut offset = context.previous.as_ref().map_or(line.start, |previous| previous.span.end.max(line.start));
    let mut values = Vec::new();
    while let Some(mut token) = next_token(text, offset).filter(|token| token.span.start < line.end) {
        let enclosure = context.innermost();
        let is_value = enclosure == Some(Enclosure::List) || context.follows(TomlTokenKind::Equals);
        if token.kind == TomlTokenKind::Bare && is_value {
            let value = BareValue::new(text, token.span.start, line, enclosure);
            token.span = value.span.clone();
            if value.written().parse::<toml_edit::Value>().is_err() {
                values.push(value);
            }
        }
        offset = token.span.end;
        context.pass(token);
    }
    let first = values.first()?;
    // If a list is never closed, the lines below it only seem to be its entries.
    let is_closed = first.enclosure.is_none_or(|enclosure| is_closed_later(text, first.span.start, enclosure));
    let is_certain = is_closed && values.iter().all(BareValue::is_clearly_one_text);
    let quote = |value: &BareValue| Edit { span: value.span.clone(), replacement: value.as_toml() };
    Some(Fix {
        title: "put quotes around the text".into(),
        edits: values.iter().map(quote).collect(),
        certainty: if is_certain { Certainty::Certain } else { Certainty::Possible },
    })
}

/// A value with no quotes, and its surroundings.
struct BareValue<'a> {
    text: &'a str,
    span: Span,
    line: &'a Span,
    enclosure: Option<Enclosure>,
}

impl<'a> BareValue<'a> {
    /// The value runs to a comment or the end of the line or, inside brackets, to the end of its entry. A clue may have
    /// brackets of its own, with commas in them.
    fn new(text: &'a str, start: usize, line: &'a Span, enclosure: Option<Enclosure>) -> Self {
        let rest = &text[start..line.end];
        let mut length = rest.len();
        let mut depth = 0_usize;
        for (offset, c) in rest.char_indices() {
            let is_in_price = rest.starts_with(is_currency) && is_thousands_comma(&rest[offset..]);
            let ends_entry = enclosure.is_some() && depth == 0 && matches!(c, ',' | ']' | '}') && !is_in_price;
            if c == '#' || ends_entry {
                length = offset;
                break;
            } else if matches!(c, '(' | '[' | '{') {
                depth += 1;
            } else if matches!(c, ')' | ']' | '}') {
                depth = depth.saturating_sub(1);
            }
        }
        BareValue { text, span: start..start + rest[..length].trim_ascii_end().len(), line, enclosure }
    }

    fn written(&self) -> &'a str {
        &self.text[self.span.clone()]
    }

    fn before(&self) -> &'a str {
        self.text[self.line.start..self.span.start].trim_ascii()
    }

    fn after(&self) -> &'a str {
        &self.text[self.span.end..self.line.end]
    }

    /// What was most likely meant: one piece of text, or else several entries that lack their commas or brackets.
    fn as_toml(&self) -> String {
        let written = self.written();
        let entry =
            |text: &str| if text.parse::<f64>().is_ok_and(f64::is_finite) { text.to_owned() } else { quoted(text) };
        let is_only_words = written.chars().all(|c| is_word_char(c) || matches!(c, ' ' | '.'));
        let is_of_roles = self.before().to_ascii_lowercase().starts_with("roles");
        match self.enclosure {
            Some(Enclosure::List) if !self.is_one_entry() && is_only_words && written.contains(' ') && !is_of_roles => {
                written.split_whitespace().map(entry).collect::<Vec<_>>().join(", ")
            }
            None if !self.is_value_of_text_key() && written.contains(", ") && !written.contains(['(', '{']) => {
                format!("[{}]", written.split(", ").map(|text| entry(text.trim())).collect::<Vec<_>>().join(", "))
            }
            _ => quoted(written),
        }
    }

    fn is_clearly_one_text(&self) -> bool {
        let is_one = match self.enclosure {
            Some(Enclosure::List) => self.is_one_entry(),
            Some(Enclosure::InlineTable) | None => self.is_value_of_text_key(),
        };
        let is_price_with_comma = self.written().starts_with(is_currency) && self.written().contains(',');
        is_one && self.is_plain_text() && !self.may_go_on() && !is_price_with_comma
    }

    /// Text that has a quote or an escape in it, or that starts with punctuation, was perhaps meant as something else.
    fn is_plain_text(&self) -> bool {
        let written = self.written();
        written.starts_with(|c: char| c.is_alphanumeric() || is_currency(c))
            && !written.contains(['"', '\\'])
            && !written.ends_with(['\'', ',', ';', ']', ':'])
    }

    /// Whether the `#` or the comma at which the value stops may be part of it, as in `C#`, `Room #3`, `$1,200` and
    /// `if P, then Q`.
    fn may_go_on(&self) -> bool {
        let after = self.after();
        if let Some(comment) = after.trim_ascii_start().strip_prefix('#') {
            return after.starts_with('#') || !comment.starts_with(' ');
        }
        let Some(next) = after.strip_prefix(',') else { return false };
        let is_digit = |c: char| c.is_ascii_digit();
        let next_word = next.trim_ascii_start().split(' ').next();
        (self.written().ends_with(is_digit) && next.starts_with(is_digit))
            || next_word.is_some_and(|word| find_key(&["then", "else"], word).is_some())
    }

    /// `[Dog Fox]`, `[1-5]` and the `20 30` of `[20 30, 40]` may each stand for several entries.
    fn is_one_entry(&self) -> bool {
        let is_whole_list = self.before().ends_with('[') && self.after().trim_ascii_start().starts_with(']');
        let is_one_word = self.written().chars().all(is_word_char);
        let is_only_numbers = self.written().chars().all(|c| c.is_ascii_digit() || matches!(c, ' ' | '.'));
        is_one_word || !(is_whole_list || is_only_numbers)
    }

    /// A key in quotes is most likely a question.
    fn is_value_of_text_key(&self) -> bool {
        let Some(before_equals) = self.before().strip_suffix('=') else { return false };
        let before_equals = before_equals.trim_ascii_end();
        let key = &before_equals[before_equals.trim_end_matches(is_word_char).len()..];
        let is_question = before_equals.ends_with('"') && self.written().contains(['(', '=']);
        is_question || find_key(&TEXT_KEYS, key).is_some()
    }
}

/// Whether the text starts with a comma and just three digits.
fn is_thousands_comma(text: &str) -> bool {
    text.strip_prefix(',').is_some_and(|rest| rest.bytes().take_while(u8::is_ascii_digit).count() == 3)
}
