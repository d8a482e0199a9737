//! Finds the lists that stand inside a sentence.

use super::items::{
    MOST_WORDS, Shape, at_conjunction, cleaned, could_be_item, items_of, kind_of, pieces, shape, word_count,
};
use super::lists::ItemList;
use crate::reader::{Kind, WORDS, stem};

/// Every list in a sentence, such as "Ann, Bob and Cy own a dog, a fox and an owl".
pub fn in_sentence(sentence: &str) -> Vec<ItemList> {
    let mut lists = Vec::new();
    let mut before = "";
    let sentence = without_parallels(&with_dashes(sentence.trim_end_matches(['.', '!', '?'])));
    for (index, stretch) in sentence.split(['(', ')', '{', '}', '[', ']', '–', '—', ';']).enumerate() {
        let whole = items_of(stretch, None).filter(|items| {
            // "The waiter brought duck, lamb and sole" starts with more than an item.
            let has_verb =
                items[0].split(' ').skip(1).any(|word| kind_of(word).is_some_and(|kind| WORDS.may_be_verb(word, kind)));
            index > 0
                && !has_verb
                && items.iter().all(|item| {
                    word_count(item) <= 3 && (shape(item) == Shape::Number) == (shape(&items[0]) == Shape::Number)
                })
        });
        match whole {
            Some(items) => lists.push(ItemList { heading: last_words(before), items, is_in_prose: true }),
            None => in_stretch(stretch, before, &mut lists),
        }
        before = stretch;
    }
    lists
}

/// Puts a dash for whatever else may open a list.
fn with_dashes(sentence: &str) -> String {
    // In "one is of brick, one of stone and one of wood", the list has started already.
    let one_of = (!sentence.contains("and one of ")).then_some(", one of ");
    let openers = [" - ", ": ", " viz. ", " i.e. ", " namely ", " out of ", " from among "].into_iter().chain(one_of);
    openers.fold(sentence.to_owned(), |sentence, opener| sentence.replace(opener, " – "))
}

/// "One is dressed as a cat, one as a dog and one as an owl" as "One is dressed as a cat, a dog and an owl".
fn without_parallels(sentence: &str) -> String {
    const MOST_REPEATED: usize = 3;
    let words: Vec<&str> = sentence.split(' ').collect();
    let mut kept = Vec::new();
    let mut index = 0;
    while let Some(&word) = words.get(index) {
        let is_next_entry = index > 0
            && matches!(word, "one" | "another")
            && (words[index - 1].ends_with(',') || words[index - 1] == "and");
        let is_repeated = |word: &&&str| {
            words[..index].iter().rev().take(3 * MOST_WORDS).any(|earlier| earlier == *word) || kind_of(word).is_some()
        };
        match words[index + 1..].iter().take(MOST_REPEATED).take_while(is_repeated).count() {
            repeated if is_next_entry && repeated > 0 => index += repeated,
            _ => kept.push(word),
        }
        index += 1;
    }
    kept.join(" ")
}

fn last_words(text: &str) -> String {
    const MOST: usize = 6;
    let words: Vec<&str> =
        text.trim_end_matches([',', ' ']).rsplit(',').next().unwrap_or(text).split_whitespace().collect();
    words[words.len().saturating_sub(MOST)..].join(" ")
}

/// A list ends at its "and" or with the stretch, and reaches back as far as its pieces have the same shape.
fn in_stretch(stretch: &str, before: &str, lists: &mut Vec<ItemList>) {
    let mut pieces: Vec<&str> = pieces(stretch);
    let mut start = 0;
    for end in 0..pieces.len() {
        let has_only_commas = start == 0 && end >= 2 && end + 1 == pieces.len() && could_be_item(pieces[end]);
        let Some((second_last, rest)) =
            at_conjunction(pieces[end]).or(has_only_commas.then_some(("", pieces[end].trim())))
        else {
            continue;
        };
        let own_shape = shape(rest);
        let mut earlier: Vec<&str> = pieces[start..end].to_vec();
        earlier.extend(Some(second_last).filter(|piece| !piece.is_empty()));
        let is_item = |piece: &str| {
            let is_one_word = word_count(piece) == 1 && kind_of(piece.trim()).is_none_or(Kind::is_content);
            could_be_item(piece)
                && shape(piece) == own_shape
                && (is_one_word || leading_item(piece, own_shape, 3).1.trim().is_empty())
        };
        let mut items = Vec::new();
        while let Some(piece) = earlier.pop_if(|piece| is_item(piece)) {
            items.insert(0, cleaned(piece));
        }
        let longest = items.iter().map(|item| word_count(item)).max().unwrap_or(1);
        let mut heading = earlier.last().copied().unwrap_or(before).trim();
        if let Some((lead, first)) = earlier.last().and_then(|piece| trailing_item(piece, own_shape, longest)) {
            items.insert(0, cleaned(first));
            heading = lead;
        }
        if let Some(first) = items.first_mut().filter(|_| own_shape == Shape::Capital) {
            *first = without_opening_time(first).to_owned();
        }
        let (last, after) = leading_item(rest, own_shape, longest);
        items.push(cleaned(last));
        // In "red, blue and green hats", the list is of hats.
        let noun = after
            .split_whitespace()
            .next()
            .filter(|noun| own_shape != Shape::Capital && kind_of(noun).is_none_or(|kind| kind == Kind::Slot))
            .or(after.trim_start().starts_with("years old").then_some("ages"));
        let is_of_attributes = own_shape == Shape::Small
            && heading.split_whitespace().any(|word| matches!(kind_of(word), Some(Kind::Different | Kind::Same)));
        if items.len() > 1 + usize::from(has_only_commas && second_last.is_empty())
            && items.iter().all(|item| could_be_item(item))
            && !is_of_attributes
        {
            lists.push(ItemList {
                heading: format!("{} {}", last_words(heading), noun.unwrap_or("")).trim().to_owned(),
                items,
                is_in_prose: true,
            });
        }
        pieces[end] = after;
        start = end;
    }
}

/// "Doris", of "Every Thursday Doris".
fn without_opening_time(item: &str) -> &str {
    match item.splitn(3, ' ').collect::<Vec<_>>()[..] {
        [lead, time, name]
            if kind_of(lead).is_some() && matches!(WORDS.class(&stem(&time.to_lowercase())), Some("day" | "month")) =>
        {
            name
        }
        _ => item,
    }
}

/// Whether a word can be part of an item that has this shape.
fn fits(word: &str, own_shape: Shape) -> bool {
    match own_shape {
        Shape::Capital => shape(word) == Shape::Capital && !WORDS.of_story("opener").contains(&word.to_lowercase()),
        Shape::Number | Shape::Small => kind_of(word).is_none() || WORDS.class(&stem(word)).is_some(),
    }
}

/// The item that some words start with, and the rest of them.
fn leading_item(text: &str, own_shape: Shape, most_words: usize) -> (&str, &str) {
    let text = text.trim();
    let text = ["a ", "an ", "the "].iter().find_map(|article| text.strip_prefix(article)).unwrap_or(text);
    let most_words = if own_shape == Shape::Capital { MOST_WORDS } else { most_words };
    let words = text.split_inclusive(' ').take_while(|word| fits(word.trim(), own_shape));
    let is_all = words.clone().map(str::len).sum::<usize>() == text.len()
        && own_shape == Shape::Small
        && word_count(text) == 2
        && !text.ends_with('s');
    text.split_at(if is_all { text.len() } else { words.take(most_words).map(str::len).sum() })
}

/// The words in front of the item that some words end with, and that item.
fn trailing_item(text: &str, own_shape: Shape, most_words: usize) -> Option<(&str, &str)> {
    let text = text.trim();
    let most_words = if own_shape == Shape::Capital { MOST_WORDS } else { most_words };
    let length: usize =
        text.rsplit(' ').take_while(|word| fits(word, own_shape)).take(most_words).map(|word| word.len() + 1).sum();
    let (lead, item) = text.split_at(text.len() - length.checked_sub(1)?);
    let last_word = lead.split_whitespace().next_back()?;
    (shape(item) == own_shape && WORDS.cardinal(&last_word.to_lowercase()).is_none()).then_some((lead.trim(), item))
}
