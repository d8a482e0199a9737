//! Splits text that is nothing but a list into its items.

use crate::base::number;
use crate::base::text::{is_double_quote, is_space, is_word_char, tidy};
use crate::reader::{Kind, WORDS};

/// An item has no more words than this.
pub const MOST_WORDS: usize = 6;

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

pub fn kind_of(word: &str) -> Option<Kind> {
    WORDS.kind(&word.to_lowercase())
}

/// Whether some words could be an item, and not a clause.
pub fn could_be_item(text: &str) -> bool {
    let is_verb = |word: &str| {
        word.starts_with(char::is_lowercase)
            && word != "am"
            && matches!(kind_of(word), Some(Kind::Be | Kind::Not | Kind::Who | Kind::Says))
    };
    let is_a_task = text
        .split_whitespace()
        .next()
        .is_some_and(|first| word_count(text) > 2 && WORDS.of_story("task").contains(&first.to_lowercase()));
    !is_a_task && text.contains(is_word_char) && word_count(text) <= MOST_WORDS && !text.split_whitespace().any(is_verb)
}

pub fn cleaned(item: &str) -> String {
    let item = item.trim_matches(|c: char| is_space(c) || matches!(c, '`' | '*' | '[' | ']' | '{' | '}'));
    let is_quote = |c: char| is_double_quote(c) || matches!(c, '\'' | '‘' | '’');
    let item = item.strip_prefix(is_quote).and_then(|item| item.strip_suffix(is_quote)).unwrap_or(item);
    let item = ["a ", "an ", "the "].iter().find_map(|article| item.strip_prefix(article)).unwrap_or(item);
    tidy(item).into_owned()
}

/// Splits at commas, but not inside `1,200` or `May 3, 2024`.
pub fn pieces(text: &str) -> Vec<&str> {
    let separator = [';', '|', '\t', '•', '·'].into_iter().find(|&separator| text.contains(separator));
    if let Some(separator) = separator {
        return text.split(separator).collect();
    }
    if !text.contains(',') {
        return text.split(if text.contains(" / ") { " / " } else { "/" }).collect();
    }
    let has_spaces = text.contains(", ");
    let mut pieces = Vec::new();
    let mut start = 0;
    for (offset, _) in text.match_indices(',') {
        let (before, after) = (&text[start..offset], &text[offset + 1..]);
        let digits_in = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let is_in_number = has_spaces && digits_in(after) == 3 && before.ends_with(|c: char| c.is_ascii_digit());
        let is_in_date = digits_in(after.trim_start()) == 4
            && word_count(before) == 2
            && before.trim().starts_with(char::is_uppercase)
            && before.ends_with(|c: char| c.is_ascii_digit());
        if !is_in_number && !is_in_date {
            pieces.push(before);
            start = offset + 1;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// The two sides of an "and" or an "or". The first is empty if the piece starts with it.
pub fn at_conjunction(piece: &str) -> Option<(&str, &str)> {
    let piece = piece.trim();
    ["and ", "or ", "& "]
        .iter()
        .find_map(|word| piece.strip_prefix(word).map(|rest| ("", rest)))
        .or_else(|| [" and ", " or ", " & "].iter().find_map(|word| piece.split_once(word)))
}

/// The item in "one has a dog" or "another is eating figs".
fn had_by_one(clause: &str) -> Option<&str> {
    let clause = clause.trim();
    let said = ["one ", "One ", "another ", "the other "].iter().find_map(|subject| clause.strip_prefix(subject))?;
    let is_lead = |word: &&str| {
        let word = word.trim_end();
        word == "only" || matches!(kind_of(word), Some(Kind::Be | Kind::Plain | Kind::Preposition | Kind::From))
    };
    let lead: usize = said.split_inclusive(' ').take_while(is_lead).map(str::len).sum();
    let verb = || said.split_once(' ').filter(|(verb, _)| WORDS.may_be_verb(verb, Kind::Word)).map(|(_, item)| item);
    // "One hour, one day, one week" are items as they stand.
    if lead > 0 { Some(&said[lead..]).filter(|item| !item.is_empty()) } else { verb() }
}

/// "A vase of roses, a vase of tulips" as "roses, tulips", and "a chess player, a golf player" as "chess, golf".
fn without_shared_words(mut items: Vec<&str>) -> Vec<&str> {
    fn rest<'t>(items: &[&'t str], split: impl Fn(&'t str) -> Option<(&'t str, &'t str)>) -> Option<Vec<&'t str>> {
        let (shared, _) = split(items.first()?)?;
        items.iter().map(|item| split(item).filter(|(own, _)| *own == shared).map(|(_, rest)| rest)).collect()
    }
    items = rest(&items, |item| item.split_once(" of ")).unwrap_or(items);
    let at_noun = |item| {
        str::rsplit_once(item, ' ')
            .filter(|(_, noun)| kind_of(noun) == Some(Kind::Person))
            .map(|(rest, noun)| (noun, rest))
    };
    rest(&items, at_noun).unwrap_or(items)
}

/// The items of text that is nothing but a list. `length` is how long other lists are, if that is known.
pub fn items_of(text: &str, length: Option<usize>) -> Option<Vec<String>> {
    let text = text.trim().trim_end_matches([',', ';']);
    let mut pieces = pieces(text.strip_suffix('.').unwrap_or(text));
    pieces.retain(|piece| piece.contains(is_word_char));
    // The last of "Ann, Bob, Salt and Pepper" is one item if the other lists have three.
    if let Some((first, second)) =
        at_conjunction(pieces.last()?).filter(|(first, _)| first.is_empty() || length != Some(pieces.len()))
    {
        pieces.pop();
        pieces.extend([first, second].into_iter().filter(|piece| !piece.is_empty()));
    }
    if pieces.len() == 1 && length == Some(word_count(text)) {
        pieces = text.split_whitespace().collect();
    }
    if let Some(items) = pieces.iter().map(|piece| had_by_one(piece)).collect() {
        pieces = without_shared_words(items);
    }
    (pieces.len() > 1 && pieces.iter().all(|piece| could_be_item(piece)))
        .then(|| pieces.into_iter().map(cleaned).collect())
}

/// How an item starts. Those of one list start alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Capital,
    Number,
    Small,
}

pub fn shape(item: &str) -> Shape {
    match cleaned(item).chars().next() {
        Some(c) if c.is_uppercase() => Shape::Capital,
        Some(c) if c.is_ascii_digit() || number::is_currency(c) => Shape::Number,
        _ => Shape::Small,
    }
}
