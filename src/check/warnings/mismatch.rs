//! Clues whose text names an item that their rule does not, as happens when only one of the two has been edited.

use super::warning::ReviewWarning;
use crate::base::number;
use crate::base::text::is_word_char;
use crate::model::{ClueId, ItemId, Puzzle, Statement};
use crate::resolve::{Entity, Names, Resolved};

/// A name of more words than this is not looked for.
const MOST_WORDS: usize = 4;

pub fn find(resolved: &Resolved, clue: ClueId, rule: &Statement) -> Option<ReviewWarning> {
    let puzzle = &resolved.puzzle;
    let text = puzzle.clues[clue].text.as_ref()?;
    let text_span = resolved.text_span(clue)?;
    let item = named_only_in_text(resolved, rule, text)?;
    let rule_span = puzzle.clues[clue].span.clone();
    Some(ReviewWarning::TextMismatch { clue, label: puzzle.label(item).to_owned(), text_span, rule_span })
}

fn named_only_in_text(resolved: &Resolved, rule: &Statement, text: &str) -> Option<ItemId> {
    let puzzle = &resolved.puzzle;
    let in_rule = rule.items();
    let is_excused = |item: ItemId| is_incidental(puzzle, item) || is_covered(puzzle, item, &in_rule);
    let words: Vec<&str> = text.split(|c: char| !is_word_char(c) && c != '-').filter(|word| !word.is_empty()).collect();
    let mut rest = &words[..];
    while !rest.is_empty() {
        let Some((length, meanings)) = longest_name(&resolved.names, rest) else {
            rest = &rest[1..];
            continue;
        };
        // A name may stand for items of several categories, and the text could mean any of them.
        let items = items_among(meanings);
        if !items.is_empty() && !items.iter().copied().any(is_excused) {
            return Some(items[0]);
        }
        rest = &rest[length..];
    }
    None
}

/// How many words make up the longest name that these words start with, and what that name could stand for.
fn longest_name<'a>(names: &'a Names, words: &[&str]) -> Option<(usize, &'a [Entity])> {
    for length in (1..=MOST_WORDS.min(words.len())).rev() {
        let meanings = names.find(&words[..length].join(" "));
        if !meanings.is_empty() {
            return Some((length, meanings));
        }
    }
    None
}

fn items_among(entities: &[Entity]) -> Vec<ItemId> {
    let as_item = |entity: &Entity| if let Entity::Item(item) = entity { Some(*item) } else { None };
    entities.iter().filter_map(as_item).collect()
}

/// Numbers, positions and very short labels turn up in sentences for other reasons than to name an item.
fn is_incidental(puzzle: &Puzzle, item: ItemId) -> bool {
    let label = puzzle.label(item);
    let is_number = puzzle.category(item.category).is_numeric() || number::is_plain(label);
    let is_position = Some(item.category) == puzzle.order();
    let is_very_short = label.is_ascii() && label.len() < 3;
    is_number || is_position || is_very_short
}

/// Whether the rule names the item. Where items are shared, another of its category will do, since "not a knave" may
/// well be written `Knight`.
fn is_covered(puzzle: &Puzzle, item: ItemId, in_rule: &[ItemId]) -> bool {
    if puzzle.category(item.category).is_ordinary {
        in_rule.contains(&item)
    } else {
        in_rule.iter().any(|named| named.category == item.category)
    }
}
