//! Builds `toml_edit` values and documents in the shape that people write puzzle files in.
//!
//! `toml_edit` chooses how to write a value, unless it has parsed that value itself. So the few values that it would
//! write in another shape are written out here and then parsed. All the rest are built directly, which is much quicker.

use super::quoting::{needs_escape, quoted};
use crate::base::number::{self, Number};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Key, Table, Value};

/// A string in double quotes, on one line, with every unsafe character escaped.
pub fn string(text: &str) -> Value {
    if has_escapes(text) { quoted(text).parse().expect("quoted text is a TOML string") } else { text.into() }
}

pub fn key(name: &str) -> Key {
    if has_escapes(name) { quoted(name).parse().expect("quoted text is a TOML key") } else { Key::new(name) }
}

fn has_escapes(text: &str) -> bool {
    // Most text is plain ASCII, which need not be decoded. A fold has no early exit, so it takes many bytes at a time.
    let is_unusual = |byte: u8| !matches!(byte, b' '..=b'~') || byte == b'"' || byte == b'\\';
    text.bytes().fold(false, |found, byte| found | is_unusual(byte)) && text.contains(needs_escape)
}

/// A number with all its digits, and no exponent. It must have an exact decimal form, as every number in a file has.
pub fn decimal(value: Number) -> Value {
    if value.is_integer()
        && let Ok(whole) = i64::try_from(*value.numer())
    {
        return whole.into();
    }
    number::show(value).parse().expect("the number has an exact decimal form")
}

/// Whether the text is a number such as `-4.50`, which TOML reads as a clue does.
pub fn is_toml_decimal(text: &str) -> bool {
    let has_only_digits = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-' || byte == b'.');
    has_only_digits && text.parse::<Value>().is_ok_and(|value| value.is_integer() || value.is_float())
}

pub fn count(count: usize) -> Value {
    decimal(number::whole(count))
}

/// A list on one line.
pub fn list(values: impl IntoIterator<Item = Value>) -> Value {
    Value::Array(values.into_iter().collect())
}

pub fn strings(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Value {
    list(texts.into_iter().map(|text| string(text.as_ref())))
}

/// A table on one line, in curly brackets.
pub fn inline_table<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let table: InlineTable = entries.into_iter().map(|(name, value)| (key(name), value)).collect();
    table.into()
}

pub fn add_entry(document: &mut DocumentMut, name: &str, value: Value) {
    document.insert_formatted(&key(name), Item::Value(value));
}

/// Adds a list with a blank line above it, and one value on each line.
pub fn add_long_list(document: &mut DocumentMut, name: &str, values: impl IntoIterator<Item = Value>) {
    let mut list = Array::new();
    for value in values {
        list.push_formatted(value.decorated("\n  ", ""));
    }
    list.set_trailing_comma(true);
    list.set_trailing("\n");
    let mut key = key(name);
    key.leaf_decor_mut().set_prefix("\n");
    document.insert_formatted(&key, Item::Value(list.into()));
}

/// Adds a table under its heading, unless it is empty.
pub fn add_table<'a>(document: &mut DocumentMut, name: &str, entries: impl IntoIterator<Item = (&'a str, Value)>) {
    let table: Table = entries.into_iter().map(|(name, value)| (key(name), value)).collect();
    if !table.is_empty() {
        document.insert_formatted(&key(name), Item::Table(table));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::file::quoting::quoted_key;

    #[test]
    fn strings_and_keys_are_written_as_they_are_quoted() {
        for text in ["", "pet", "my pet", "Ann's", "é🐕", "6\" nail", "a\\b", "a\nb\t", "\u{7f}\u{85}\u{202e}", "a.b"]
        {
            assert_eq!(string(text).to_string(), quoted(text));
            assert_eq!(key(text).to_string(), quoted_key(text));
        }
    }

    #[test]
    fn decimals_are_exact() {
        for text in ["0", "-20", "4.5", "-0.000000000000001", "999999999999999.999", "1000000000000000"] {
            assert_eq!(decimal(number::parse(text).unwrap()).to_string(), text);
        }
    }

    #[test]
    fn a_document_has_the_house_shape() {
        let mut document = DocumentMut::new();
        add_entry(&mut document, "title", string("\"Pets\""));
        add_long_list(
            &mut document,
            "clues",
            [string("A"), inline_table([("rule", string("\"B\"")), ("n", count(2))])],
        );
        add_table(&mut document, "groups", []);
        add_table(&mut document, "meta", [("a \"b\"", strings(["\\", "\\"])), ("seed", count(7))]);
        let expected = r#"title = "\"Pets\""

clues = [
  "A",
  { rule = "\"B\"", n = 2 },
]

[meta]
"a \"b\"" = ["\\", "\\"]
seed = 7
"#;
        assert_eq!(document.to_string(), expected);
    }
}
