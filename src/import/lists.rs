//! A list of items with its heading.

use super::items::{Shape, items_of, shape, word_count};
use crate::base::calendar::Timeline;
use crate::base::number;
use crate::base::text::{is_double_quote, loose};
use crate::reader::{Dimension, Token, WORDS, tokens};
use rustc_hash::FxHashMap;

#[derive(Clone, Debug)]
pub struct ItemList {
    /// The words that say what it is a list of.
    pub heading: String,
    pub items: Vec<String>,
    /// It was found inside a sentence, and so may be a list of something else.
    pub is_in_prose: bool,
}

/// `Pets: dog, fox, owl`
pub fn headed(line: &str, length: Option<usize>) -> Option<ItemList> {
    const MOST_HEADING_WORDS: usize = 14;
    let colon = line
        .match_indices(':')
        .map(|(offset, _)| offset)
        .find(|&offset| !line[..offset].ends_with(|c: char| c.is_ascii_digit()));
    let (heading, items) = match colon {
        Some(colon) => (&line[..colon], &line[colon + 1..]),
        None => {
            let dashed = [" - ", " -- ", " – ", " — ", " = ", "\t"].iter().find_map(|dash| line.split_once(dash));
            let bracketed = || line.trim_end_matches('.').strip_suffix([')', ']', '}'])?.split_once(['(', '[', '{']);
            dashed.or_else(bracketed).filter(|(heading, _)| (1..=3).contains(&word_count(heading)))?
        }
    };
    if word_count(heading) > MOST_HEADING_WORDS
        || heading.contains(". ")
        || items.trim_start().starts_with(is_double_quote) && !items.contains(", ")
    {
        return None;
    }
    Some(ItemList {
        heading: heading.trim_matches([' ', '{', '"', '`']).to_owned(),
        items: items_of(items, length)?,
        is_in_prose: false,
    })
}

impl ItemList {
    /// Whether half of the items come up in some other text, as those of a puzzle's own list would. For a long list, one
    /// will do.
    pub fn is_used_in(&self, words: &FxHashMap<String, usize>) -> bool {
        let is_used = |item: &&String| {
            tokens(item).iter().any(|word| word.is_word() && words.get(&word.stem).is_some_and(|&times| times > 1))
        };
        const LONG: usize = 4;
        let used = self.items.iter().filter(is_used).count();
        2 * used >= self.items.len() || (used > 0 && self.items.len() >= LONG)
    }

    /// Whether it is of days, ages or the like, which clues can compare without naming any.
    pub fn is_of_measures(&self) -> bool {
        let measures = |word: &Token| {
            WORDS.dimensions(&word.stem).iter().any(|shown| !matches!(shown, Dimension::Rank | Dimension::Floor))
        };
        let has_unit = self.items[0].contains(number::is_currency)
            || tokens(&format!("{} {}", self.heading, self.items[0])).iter().any(measures);
        Timeline::of_labels(&self.items).is_some() || (shape(&self.items[0]) == Shape::Number && has_unit)
    }

    /// In a sentence, nothing marks where a list starts. So its first item is suspect if it is much the longest.
    pub fn overlong_item(&self) -> Option<&String> {
        let (first, rest) = self.items.split_first()?;
        (self.is_in_prose && rest.iter().all(|other| word_count(other) + 1 < word_count(first))).then_some(first)
    }

    pub fn are_names(&self) -> bool {
        shape(&self.items[0]) == Shape::Capital
    }

    pub fn overlaps(&self, other: &ItemList) -> bool {
        self.items.iter().any(|item| other.items.iter().any(|own| loose(own) == loose(item)))
    }
}
