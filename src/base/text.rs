//! Matching, listing and cleaning an author's text.

use super::number::with_commas;
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || (!c.is_ascii() && is_combining_mark(c))
}

pub fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | 'ʼ')
}

/// Whether it can close text in double quotes.
pub fn is_double_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”')
}

/// White space, and the invisible characters that come along with pasted text.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// A name as it is kept and shown: trimmed, with plain spaces and composed accents.
pub fn tidy(name: &str) -> Cow<'_, str> {
    let name = name.trim_matches(is_space);
    if name.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') {
        return Cow::Borrowed(name);
    }
    Cow::Owned(name.nfc().map(|c| if is_space(c) { ' ' } else { c }).collect())
}

/// What is left of a name when case, spaces, `_`, hyphens between letters and apostrophe shapes do not count.
pub fn loose(name: &str) -> String {
    let name = tidy(name);
    let mut key = String::with_capacity(name.len());
    let mut chars = name.chars().peekable();
    let mut previous = ' ';
    while let Some(c) = chars.next() {
        let joins_letters = c == '-' && previous.is_alphabetic() && chars.peek().is_some_and(|c| c.is_alphabetic());
        match c {
            ' ' | '_' => {}
            '-' if joins_letters => {}
            _ if is_apostrophe(c) => key.push('\''),
            _ if c.is_ascii() => key.push(c.to_ascii_lowercase()),
            // Upper case first, so that `ß` meets `SS` and a final sigma meets the other one.
            _ => key.extend(c.to_uppercase().flat_map(char::to_lowercase)),
        }
        previous = c;
    }
    key
}

/// An author's text in back quotes, cut short if it would swamp a message.
pub fn code(text: impl AsRef<str>) -> String {
    const MOST_CHARACTERS: usize = 120;
    format!("`{}`", shorten(text.as_ref(), MOST_CHARACTERS))
}

pub fn shorten(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..end])),
        None => Cow::Borrowed(text),
    }
}

/// "a", "a and b", "a, b and c".
pub fn list(parts: &[impl AsRef<str>], conjunction: &str) -> String {
    let parts: Vec<&str> = parts.iter().map(AsRef::as_ref).collect();
    match parts.split_last() {
        None => String::new(),
        Some((last, [])) => last.to_string(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// How many clues a message names or underlines before it cuts the list short.
pub const MOST_CLUES_LISTED: usize = 30;

/// "clue 3" or "clues 3 and 7", from the clues' numbers. A long list ends in "and 12 more".
pub fn clue_list(numbers: &[usize]) -> String {
    let listed: Vec<String> = numbers.iter().take(MOST_CLUES_LISTED).map(usize::to_string).collect();
    match numbers.len() {
        1 => format!("clue {}", listed[0]),
        count if count <= MOST_CLUES_LISTED => format!("clues {}", list(&listed, "and")),
        count => format!("clues {} and {} more", listed.join(", "), with_commas(count - MOST_CLUES_LISTED)),
    }
}

/// "1 clue", "2 clues".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", with_commas(count), if count == 1 { "" } else { "s" })
}

/// The text with its first letter in upper case.
pub fn capitalize(text: &str) -> String {
    let mut chars = text.chars();
    let mut capitalized = String::with_capacity(text.len());
    if let Some(first) = chars.next() {
        capitalized.extend(first.to_uppercase());
    }
    capitalized + chars.as_str()
}

/// Whether a character could steer a terminal, or reorder the text around it.
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// One line of text that is safe to show anywhere.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let made_safe = |c: char| match c {
        _ if !is_unsafe(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    Cow::Owned(text.chars().map(made_safe).collect())
}

/// Prose split at its blank lines, each part on one line.
pub fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(|lines| printable(&lines.join(" ")).into_owned())
        .collect()
}

/// The number of the line that has the byte at this offset, from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// What comes before a phrase's first gap, the name in its braces, and what comes after it.
pub fn split_at_gap(phrase: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = phrase.split_once('{')?;
    let (name, after) = rest.split_once('}')?;
    Some((before, name, after))
}

/// A hash that stays the same in every release, since stored keys depend on it (64-bit FNV-1a).
pub fn fingerprint(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
