//! Keeps the words of a clue that the program writes from being read as a label that they happen to spell.
//!
//! The program puts in quotes every label that the grammar would misread. So where the parser still finds one, as it
//! would find an item called `at 2` in `Ann at 2`, it is wrong. A label matches only with its own spaces, so one more
//! space is enough to put that right.

use super::labels::Labels;
use super::mask::{labels_in, quoted_length};
use super::words::first_word;
use crate::base::problem::Span;
use crate::base::text::{is_apostrophe, is_double_quote};

/// The clue, changed as little as will make the parser find no label where none was meant.
pub fn kept_apart(mut clue: String, labels: &Labels) -> String {
    let mut settled = 0;
    // Each round changes the clue or moves on. The bound is for labels that have runs of spaces in them.
    for _ in 0..2 * clue.len() {
        let Some(label) = labels_in(&clue, labels).into_iter().find(|label| label.start >= settled) else { break };
        settled = if cannot_be_quoted(&clue[label.clone()]) { label.end } else { take_apart(&mut clue, label) };
    }
    clue
}

/// Whether a name has both kinds of quote in it. It is then written bare, and read as a label.
pub fn cannot_be_quoted(name: &str) -> bool {
    name.contains(is_apostrophe) && name.contains(is_double_quote)
}

/// Returns the offset from which the clue must be looked at again.
fn take_apart(clue: &mut String, label: Span) -> usize {
    let written = &clue[label.clone()];
    let first = written.chars().next().expect("a label is not empty");
    if first.is_ascii_digit() && written.ends_with('.') && clue[label.end..].starts_with(|c: char| c.is_ascii_digit()) {
        // The label `1.` is the start of `1.5`, which can have no space in it.
        clue.insert(label.start, '0');
        return label.start;
    }
    let first_token = first_word(written).len().max(first.len_utf8());
    if first_token < written.len() {
        let gap = if first_word(written).is_empty() { None } else { written.find(' ') };
        clue.insert(label.start + gap.unwrap_or(first_token), ' ');
        return label.start;
    }
    // The label is one character, which may be the quote that a name starts with.
    let Some(length) = quoted_length(&clue[label.start..], first).filter(|_| matches!(first, '\'' | '“')) else {
        return label.end;
    };
    let quoted = label.start..label.start + length;
    let mut name = clue[quoted.clone()].chars();
    name.next();
    name.next_back();
    let name = name.as_str();
    let (requoted, is_bare) = match first {
        // A name with a quote in it is a label itself, and so needs no quotes.
        _ if name.contains(is_double_quote) => (name.to_owned(), true),
        '“' => (format!("„{name}”"), false),
        _ => (format!("“{name}”"), false),
    };
    clue.replace_range(quoted, &requoted);
    if is_bare { label.start + requoted.len() } else { label.start }
}
