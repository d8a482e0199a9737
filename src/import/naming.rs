//! Finds a name for the category that a list becomes.

use super::lists::ItemList;
use crate::base::calendar::{TimeKind, Timeline};
use crate::reader::{Kind, Token, WORDS, stem, tokens};

/// The heading, if it is short. If not, what the items have in common, or the heading's last nouns.
pub fn name(list: &ItemList) -> String {
    const MOST_LABEL_WORDS: usize = 3;
    let words = tokens(&list.heading);
    let is_a_label = |first: &Token| !matches!(WORDS.kind(&first.text), Some(Kind::Determiner | Kind::All));
    if !list.is_in_prose && words.len() <= MOST_LABEL_WORDS && words.first().is_some_and(is_a_label) {
        let is_shouted = !list.heading.contains(char::is_lowercase);
        return if is_shouted { list.heading.to_lowercase() } else { list.heading.clone() };
    }
    let by_items = list.is_in_prose.then(|| in_common(&list.items)).flatten();
    by_items.or_else(|| in_heading(list, &words)).unwrap_or_else(|| by_form(list).into())
}

/// The word that all the items end with, or the class of most of them.
fn in_common(items: &[String]) -> Option<String> {
    let last_word = |item: &String| item.rsplit_once(' ').map(|(_, last)| last.to_lowercase());
    let shared = last_word(&items[0]).filter(|word| items.iter().all(|item| last_word(item).as_ref() == Some(word)));
    let mut classes = items.iter().filter_map(|item| WORDS.class(&stem(&item.to_lowercase())));
    shared.or_else(|| classes.nth(items.len() / 2).map(String::from))
}

fn by_form(list: &ItemList) -> &'static str {
    match Timeline::of_labels(&list.items).map(|timeline| timeline.kind()) {
        Some(TimeKind::Clock) => "time",
        Some(TimeKind::Weekday) => "day",
        Some(TimeKind::Month) => "month",
        Some(TimeKind::Date) => "date",
        None if list.are_names() => "name",
        None => "item",
    }
}

fn in_heading(list: &ItemList, words: &[Token]) -> Option<String> {
    let says_name = words.iter().rposition(|word| word.is("name") || word.is("names"));
    let last = says_name.or_else(|| noun_of_choice(words)).or_else(|| last_noun(words))?;
    let is_for_people = WORDS.kind(&words[last].text) == Some(Kind::Person);
    // The words in front of a list of names are often not about it, so there it takes a plural, or "a different …".
    let is_marked =
        says_name.is_some() || words[last].text.ends_with('s') || words.iter().any(|word| word.is("different"));
    if list.is_in_prose && (is_for_people || (list.are_names() && !is_marked)) {
        return None;
    }
    let is_part = |word: &&Token| {
        (is_noun(word) && !WORDS.may_be_verb(&word.text, Kind::Word))
            || (says_name.is_some() && matches!(&*word.text, "first" | "last"))
    };
    let first = last - words[..last].iter().rev().take(2).take_while(is_part).count();
    Some(list.heading[words[first].span.start..words[last].span.end].to_lowercase())
}

/// The noun in "a favorite drink" or "different flowers in the hall".
fn noun_of_choice(words: &[Token]) -> Option<usize> {
    (1..words.len()).find(|&index| {
        let word = &words[index];
        matches!(&*words[index - 1].text, "favorite" | "favourite" | "different")
            && words.get(index + 1).is_none_or(|next| WORDS.kind(&next.text) == Some(Kind::Preposition))
            && word.is_word()
            && !WORDS.of_story("heading").contains(&word.text)
            && WORDS.kind(&word.text).is_none_or(Kind::is_content)
    })
}

fn last_noun(words: &[Token]) -> Option<usize> {
    // In "Four books stand in a row", what follows the books is a verb.
    let is_verb = |index: usize| match &words[..index] {
        [.., count, plural] => count.number().is_some() && plural.text.ends_with('s'),
        _ => false,
    };
    (0..words.len()).rfind(|&index| is_noun(&words[index]) && !is_verb(index))
}

fn is_noun(word: &Token) -> bool {
    let is_content = WORDS.kind(&word.text).is_none_or(|kind| {
        matches!(kind, Kind::Slot | Kind::Blocking | Kind::Person) || !WORDS.dimensions(&word.stem).is_empty()
    });
    word.is_word()
        && is_content
        && word.number().is_none()
        && !WORDS.of_story("heading").contains(&word.text)
        && !matches!(&*word.text, "person" | "people")
}
