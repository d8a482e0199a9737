//! Where a word ends, and which words are keywords.

use crate::base::number;
use crate::base::text::{is_apostrophe, is_space, is_word_char};

/// The words that relate people or guesses, for "did you mean".
pub const RELATION_WORDS: [&str; 13] = [
    "left_of", "right_of", "next_to", "before", "after", "between", "opposite", "above", "below", "exact", "off_by",
    "too_high", "too_low",
];

/// The keywords of logic and arithmetic, and the small words that go with relations.
const GRAMMAR_KEYWORDS: [&str; 14] =
    ["and", "or", "xor", "not", "if", "then", "else", "iff", "either", "in", "is", "at", "by", "mod"];
const ONE_WORD_RELATIONS: [&str; 7] = ["before", "after", "between", "opposite", "above", "below", "exact"];
/// The two words may have `_`, `-` or spaces between them.
const TWO_WORD_RELATIONS: [(&str, &str); 6] =
    [("left", "of"), ("right", "of"), ("next", "to"), ("off", "by"), ("too", "high"), ("too", "low")];
/// These are keywords only in front of a relation, so an item may be called `Somewhere`.
const MANNERS: [&str; 3] = ["directly", "immediately", "somewhere"];
const SHORTEST_KEYWORD: usize = 2;

pub fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

pub fn is_one_word_keyword(word: &str) -> bool {
    is_among(word, &GRAMMAR_KEYWORDS) || is_among(word, &ONE_WORD_RELATIONS)
}

fn is_two_word_relation(first: &str, second: &str) -> bool {
    TWO_WORD_RELATIONS.iter().any(|(a, b)| a.eq_ignore_ascii_case(first) && b.eq_ignore_ascii_case(second))
}

pub fn is_keyword(text: &str) -> bool {
    keyword_length(text) == Some(text.len())
}

/// The length in bytes of the keyword that `text` starts with, if it starts with one.
pub fn keyword_length(text: &str) -> Option<usize> {
    let word = first_word(text);
    let letters = word.bytes().take_while(u8::is_ascii_alphabetic).count();
    if letters < SHORTEST_KEYWORD {
        return None;
    }
    if is_one_word_keyword(word) {
        return Some(word.len());
    }
    // `left_of` and `left-of` are each one word, and `left of` is two.
    let (first, rest) = text.split_at(letters);
    let after_gap =
        if letters < word.len() { rest.strip_prefix(['_', '-'])? } else { rest.trim_start_matches(is_space) };
    let second = first_word(after_gap);
    if is_two_word_relation(first, second) {
        return Some(text.len() - after_gap.len() + second.len());
    }
    (is_among(word, &MANNERS) && starts_with_relation(after_gap)).then_some(word.len())
}

fn starts_with_relation(text: &str) -> bool {
    let word = first_word(text);
    !is_among(word, &MANNERS) && !is_among(word, &GRAMMAR_KEYWORDS) && keyword_length(text).is_some()
}

/// The word that `text` starts with, which may be empty. `Mary-Jane` and `O'Brien` are each one word.
pub fn first_word(text: &str) -> &str {
    let mut previous = ' ';
    for (offset, c) in text.char_indices() {
        let after = || &text[offset + c.len_utf8()..];
        let continues = is_word_char(c)
            || (c == '-' && previous.is_alphabetic() && after().starts_with(is_word_char))
            || (is_apostrophe(c) && offset > 0 && after().starts_with(char::is_alphabetic));
        if !continues {
            return &text[..offset];
        }
        previous = c;
    }
    text
}

/// Whether the label is words with single spaces between them, and has no other punctuation.
pub fn is_only_words(label: &str) -> bool {
    label.split(' ').all(|word| !word.is_empty() && first_word(word).len() == word.len())
}

/// Whether the grammar reads the text as one name, with no help from masking or quotes.
pub fn is_plain_name(label: &str) -> bool {
    // Most labels are one plain word, and every clue that is written out asks this of each of its labels.
    if !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return !is_one_word_keyword(label);
    }
    is_only_words(label) && !number::is_plain(label) && !has_keyword(label)
}

/// Whether the text is read as one name whatever stands beside it. `Directly` is not, since a relation may follow.
pub fn is_safe_name(label: &str) -> bool {
    let last_word = label.rsplit(' ').next().unwrap_or(label);
    is_plain_name(label)
        && !is_among(last_word, &MANNERS)
        && !label.split(' ').any(|word| word.eq_ignore_ascii_case("says"))
}

fn has_keyword(label: &str) -> bool {
    let mut word_start = 0;
    for word in label.split(' ') {
        if keyword_length(&label[word_start..]).is_some() {
            return true;
        }
        word_start += word.len() + 1;
    }
    false
}

/// Whether the text has a sign or a keyword that relates things. Every clue has one, unless it is only a definition.
pub fn has_relating_word(text: &str) -> bool {
    let is_keyword_at = |start: usize| keyword_length(&text[start..]).is_some();
    let mut word_starts = text.match_indices(|c| !is_word_char(c)).map(|(offset, gap)| offset + gap.len());
    text.contains(['=', '<', '>', '≠', '≤', '≥', '(']) || is_keyword_at(0) || word_starts.any(is_keyword_at)
}
