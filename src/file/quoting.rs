//! How text is written inside each of TOML's four kinds of string, and as a key.

use crate::base::text::is_unsafe;

/// Text as a TOML string in double quotes, always on one line.
pub fn quoted(text: &str) -> String {
    let mut written = String::with_capacity(text.len() + 2);
    written.push('"');
    for c in text.chars() {
        push_escaped(&mut written, c);
    }
    written.push('"');
    written
}

/// A name as a TOML key, which has quotes only if it needs them.
pub fn quoted_key(name: &str) -> String {
    if is_bare_key(name) { name.to_owned() } else { quoted(name) }
}

pub(super) fn is_bare_key(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-')
}

pub(super) fn needs_escape(c: char) -> bool {
    c == '"' || c == '\\' || is_unsafe(c)
}

fn push_escaped(written: &mut String, c: char) {
    match c {
        _ if !needs_escape(c) => written.push(c),
        '"' | '\\' => written.extend(['\\', c]),
        '\n' => written.push_str("\\n"),
        _ => written.push_str(&format!("\\u{:04X}", u32::from(c))),
    }
}

/// The kinds of TOML string. Basic strings have escapes, and literal strings have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StringKind {
    Basic,
    MultiLineBasic,
    Literal,
    MultiLineLiteral,
}

impl StringKind {
    /// The kind of string that `written` opens with, if it opens with a quote.
    pub fn opening(written: &[u8]) -> Option<Self> {
        match written {
            [b'"', b'"', b'"', ..] => Some(StringKind::MultiLineBasic),
            [b'\'', b'\'', b'\'', ..] => Some(StringKind::MultiLineLiteral),
            [b'"', ..] => Some(StringKind::Basic),
            [b'\'', ..] => Some(StringKind::Literal),
            _ => None,
        }
    }

    pub fn delimiter(self) -> &'static str {
        match self {
            StringKind::Basic => "\"",
            StringKind::MultiLineBasic => "\"\"\"",
            StringKind::Literal => "'",
            StringKind::MultiLineLiteral => "'''",
        }
    }

    pub fn is_multi_line(self) -> bool {
        matches!(self, StringKind::MultiLineBasic | StringKind::MultiLineLiteral)
    }

    pub fn has_escapes(self) -> bool {
        matches!(self, StringKind::Basic | StringKind::MultiLineBasic)
    }

    /// Whether the string would end too soon, if it were edited piece by piece until it held `value`.
    pub fn is_closed_by(self, value: &str) -> bool {
        self != StringKind::Basic && value.contains(self.delimiter())
    }

    /// A piece of text as it is written inside such a string. `None` if it needs an escape, and there are none.
    pub fn encode(self, piece: &str) -> Option<String> {
        let mut written = String::with_capacity(piece.len());
        for c in piece.chars() {
            match self {
                StringKind::MultiLineBasic if c == '"' => written.push(c),
                StringKind::Basic | StringKind::MultiLineBasic => push_escaped(&mut written, c),
                StringKind::Literal | StringKind::MultiLineLiteral if is_unsafe(c) => return None,
                StringKind::Literal | StringKind::MultiLineLiteral => written.push(c),
            }
        }
        Some(written)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_is_basic_and_on_one_line() {
        assert_eq!(quoted("say \"hi\"\\\n\t\u{202e}é"), r#""say \"hi\"\\\n\u0009\u202Eé""#);
    }

    #[test]
    fn a_key_has_quotes_only_if_it_needs_them() {
        assert_eq!(quoted_key("pet_2-b"), "pet_2-b");
        assert_eq!(quoted_key("favorite pet"), "\"favorite pet\"");
        assert_eq!(quoted_key(""), "\"\"");
    }
}
