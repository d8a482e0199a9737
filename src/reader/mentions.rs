//! Finds where a sentence mentions items, in whatever form: `Lilies`, `the Dane` for Danish, `nine` for `9 miles`.

use super::kind::Kind;
use super::lexicon::{Dimension, WORDS, deed_of, stem};
use super::profile::Profile;
use super::words::{POSSESSIVE, Token, tokens};
use crate::base::calendar::{MINUTES_IN_HALF_DAY, Moment};
use crate::base::number::{Number, is_currency};
use crate::base::text::is_word_char;
use crate::model::{Category, ItemId, Puzzle};
use rustc_hash::{FxHashMap, FxHashSet};

/// A longer label is found only by a part of it.
const MOST_WORDS: usize = 12;
/// With more labels than this, none is looked for under a misspelling.
const MOST_COMPARED: usize = 500;

/// The label for an item that a puzzle's text never names.
pub fn placeholder(description: &str) -> String {
    format!("({description}?)")
}

pub fn is_placeholder(label: &str) -> bool {
    label.starts_with('(') && label.ends_with("?)")
}

/// Whether a label is like `tallest` or `2nd tallest`. The grammar reads those words itself.
fn is_ranking(label: &str) -> bool {
    let last =
        label.split_once(' ').filter(|(first, _)| WORDS.ordinal(first).is_some()).map_or(label, |(_, rest)| rest);
    WORDS.kind(last) == Some(Kind::Superlative)
}

/// How far a sentence's words may be from a label.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Latitude {
    /// Other forms of the same words.
    Usual,
    /// No other form but the plural, for when a common word has been taken for an item.
    Narrow,
    /// Also any one word of a label, and misspellings.
    Wide,
}

#[derive(Clone, Debug)]
pub struct ItemMention {
    /// How many tokens it takes.
    pub length: usize,
    /// At least one.
    pub items: Vec<ItemId>,
    /// It is only a guess that the words mean the item.
    pub is_guess: bool,
}

/// A puzzle's items, under every form in which a sentence may have them.
#[derive(Default)]
pub struct ItemIndex {
    /// By the letters and digits of a label, or of another word for it.
    spellings: FxHashMap<String, Vec<ItemId>>,
    stems: FxHashMap<String, Vec<ItemId>>,
    /// The first letters of every key above, by which most words are ruled out at once.
    beginnings: FxHashSet<char>,
    /// By each word of a label that has several.
    parts: FxHashMap<String, Vec<ItemId>>,
    values: FxHashMap<Number, Vec<ItemId>>,
    moments: Vec<(Moment, ItemId)>,
    /// Those that are mentioned only with a capital, such as `Bill` and `May`.
    need_capitals: FxHashSet<ItemId>,
    /// The most words that a name of each has.
    word_counts: FxHashMap<ItemId, usize>,
    longest: usize,
}

fn push_key(key: &mut String, word: &str) {
    key.extend(word.chars().filter(|&c| is_word_char(c) || matches!(c, '+' | '#') || (c == '.' && word.len() > 1)));
}

fn key_of<'w>(words: impl Iterator<Item = &'w str>) -> String {
    let mut key = String::new();
    for word in words {
        push_key(&mut key, word);
    }
    key
}

fn add(index: &mut FxHashMap<String, Vec<ItemId>>, key: String, item: ItemId) {
    let items = index.entry(key).or_default();
    if !items.contains(&item) {
        items.push(item);
    }
}

impl ItemIndex {
    pub fn new(puzzle: &Puzzle, profiles: &[Profile]) -> Self {
        let mut index = ItemIndex::default();
        for (id, profile) in puzzle.category_ids().zip(profiles) {
            let category = puzzle.category(id);
            if category.is_role {
                index.add_name(&category.name, id.item(Category::HOLDER), profile);
                continue;
            }
            for (place, label) in
                category.labels.iter().enumerate().filter(|(_, label)| !is_placeholder(label) && !is_ranking(label))
            {
                index.add_name(label, id.item(place), profile);
                if WORDS.of_story("no_item").contains(&label.to_lowercase()) {
                    for lead in ["no", "without a", "without an"] {
                        index.add_name(&format!("{lead} {}", category.name), id.item(place), profile);
                    }
                }
                if let Some(moment) = Moment::read(label).filter(|_| !profile.names_people) {
                    index.moments.push((moment, id.item(place)));
                } else if let Some(value) = value_of(label, category, place) {
                    index.values.entry(value).or_default().push(id.item(place));
                }
            }
            for (place, words) in puzzle.wording.categories.get(id.index()).iter().flat_map(|phrases| &phrases.words) {
                index.add_name(words, id.item(*place), profile);
            }
        }
        index.beginnings =
            index.spellings.keys().chain(index.stems.keys()).filter_map(|key| key.chars().next()).collect();
        index
    }

    fn add_name(&mut self, label: &str, item: ItemId, profile: &Profile) {
        let all = tokens(label);
        let words = match &all[..] {
            [article, rest @ ..] if WORDS.kind(&article.text) == Some(Kind::Determiner) && !rest.is_empty() => rest,
            words => words,
        };
        if words.is_empty()
            || matches!(words, [word] if word.number().is_some() && !word.text.starts_with(char::is_alphabetic))
        {
            return;
        }
        let count = self.word_counts.entry(item).or_default();
        *count = all.len().max(*count);
        self.longest = self.longest.max(all.len().min(MOST_WORDS - 1));
        let has_other_use = |word: &Token| WORDS.kind(&word.text).is_some_and(|kind| !kind.is_content());
        let is_common = matches!(words, [word] if has_other_use(word) || word.text.len() == 1);
        if words[0].is_capitalized && (profile.names_people || is_common) {
            self.need_capitals.insert(item);
        }
        for words in [&all[..], words] {
            add(&mut self.spellings, key_of(words.iter().map(|word| &*word.text)), item);
        }
        add(&mut self.stems, key_of(words.iter().map(|word| &*word.stem)), item);
        if let [word] = words {
            for synonym in WORDS.synonyms(&word.text).iter().filter(|_| !profile.names_people) {
                add(&mut self.stems, stem(synonym), item);
            }
            return;
        }
        let is_telling = |word: &&Token| {
            word.text.len() > 2
                && word.number().is_none()
                && WORDS.kind(&word.text).is_none()
                && !profile.is_cued_by(word)
        };
        for word in words.iter().filter(is_telling) {
            add(&mut self.parts, word.stem.clone(), item);
        }
    }

    pub fn by_label(&self, words: &[Token], start: usize, latitude: Latitude) -> Option<ItemMention> {
        let first = &words[0];
        if !first.is_word()
            || !first.text.chars().find(|&c| is_word_char(c)).is_some_and(|c| self.beginnings.contains(&c))
        {
            return None;
        }
        // At the start of a sentence a capital shows nothing, so `A` there is an article if a noun follows.
        let is_article = start == 0
            && first.is("a")
            && words.get(1).is_some_and(|next| {
                next.is_word()
                    && WORDS.kind(&next.text).is_none_or(|kind| kind == Kind::Person)
                    && !next.text.ends_with('s')
                    && !next.text.ends_with("ed")
            });
        let (mut spelling, mut stems) = (String::new(), String::new());
        let mut longest = None;
        for (length, word) in (1..=self.longest + 1).zip(words) {
            let before = stems.len();
            push_key(&mut spelling, &word.text);
            push_key(&mut stems, &word.stem);
            if stems.len() == before {
                continue;
            }
            let is_common = length == 1 && WORDS.kind(&word.text).is_some();
            let is_plural = word.text.ends_with('s') || word.text == word.stem;
            let by_stem = || {
                self.stems.get(&stems).filter(|_| {
                    !word.is(POSSESSIVE)
                        && (!is_common || latitude == Latitude::Wide)
                        && (is_plural || latitude != Latitude::Narrow)
                })
            };
            let by_deed = || {
                let deed = deed_of(&word.text)
                    .filter(|_| latitude != Latitude::Narrow && (!is_common || latitude == Latitude::Wide))?;
                self.stems.get(&format!("{}{deed}", &stems[..before]))
            };
            let Some(items) = self.spellings.get(&spelling).or_else(by_stem).or_else(by_deed) else { continue };
            // "Ice cream" may be `icecream`, but "a very" is not `Avery`.
            let has_common_word =
                words[..length].iter().any(|word| WORDS.kind(&word.text).is_some_and(|kind| !kind.is_noun()));
            let is_run_together = |item: &ItemId| has_common_word && self.word_counts[item] < length;
            let fits = |item: &ItemId| {
                !is_run_together(item) && (!self.need_capitals.contains(item) || (first.is_capitalized && !is_article))
            };
            let items: Vec<ItemId> = items.iter().copied().filter(fits).collect();
            if !items.is_empty() {
                longest = Some(ItemMention { length, items, is_guess: false });
            }
        }
        longest
    }

    pub fn by_moment(&self, sentence: &str, words: &[Token]) -> Option<ItemMention> {
        const MOST_WORDS: usize = 5;
        let first = &words[0];
        let may_be = first.is_capitalized
            || first.text.starts_with(|c: char| c.is_ascii_digit())
            || first.is("noon")
            || first.is("midnight");
        if self.moments.is_empty() || !may_be {
            return None;
        }
        (1..=MOST_WORDS.min(words.len()))
            .rev()
            .filter(|&length| words[length - 1].is_word() && !matches!(&*words[length - 1].text, "the" | "of"))
            .find_map(|length| {
                let moment = Moment::read(&sentence[first.span.start..words[length - 1].span.end])?;
                let items: Vec<ItemId> = self
                    .moments
                    .iter()
                    .filter(|(own, _)| is_same_moment(*own, moment))
                    .map(|(_, item)| *item)
                    .collect();
                (!items.is_empty()).then_some(ItemMention { length, items, is_guess: false })
            })
    }

    pub fn by_value(
        &self,
        words: &[Token],
        start: usize,
        puzzle: &Puzzle,
        profiles: &[Profile],
    ) -> Option<ItemMention> {
        let word = &words[start];
        let value = word.value()?;
        let is_money = word.text.contains(is_currency);
        let fits = |item: &ItemId| {
            let profile = &profiles[item.category.index()];
            let is_ranked = matches!(profile.dimension, Some(Dimension::Rank | Dimension::Floor));
            let is_named = || words.get(start + 1).is_some_and(|next| profile.is_cued_by(next));
            if word.number().is_none() {
                is_ranked || is_named()
            } else if word.is("one") && is_set_against_the_other(words, start) {
                false
            } else if word.is("one") {
                is_named()
                    || puzzle.category(item.category).unit.is_none()
                        && start > 0
                        && profile.is_cued_by(&words[start - 1])
            } else {
                !is_money || matches!(profile.dimension, Some(Dimension::Money | Dimension::Amount))
            }
        };
        let items: Vec<ItemId> = self.values.get(&value)?.iter().copied().filter(fits).collect();
        (!items.is_empty()).then_some(ItemMention { length: 1, items, is_guess: false })
    }

    /// The one item whose label has this word among others.
    pub fn with_part(&self, word: &Token) -> Option<ItemId> {
        match self.parts.get(&word.stem)?[..] {
            [item] => Some(item),
            _ => None,
        }
    }

    /// The one item whose label is a single slip of the keys from a word.
    pub fn one_slip_from(&self, word: &Token) -> Option<ItemId> {
        const SHORTEST: usize = 3;
        let is_of_letters = word.text.len() >= SHORTEST && word.text.chars().all(char::is_alphabetic);
        if !is_of_letters || self.spellings.len() > MOST_COMPARED {
            return None;
        }
        let is_close = |key: &str| key.len() >= SHORTEST && strsim::osa_distance(key, &word.text) == 1;
        let mut close = self.spellings.iter().filter(|(key, _)| is_close(key)).flat_map(|(_, items)| items);
        let item = *close.next()?;
        close.all(|other| *other == item).then_some(item)
    }

    /// One word of a longer label, or a misspelling.
    pub fn by_guess(&self, word: &Token, start: usize, latitude: Latitude, puzzle: &Puzzle) -> Option<ItemMention> {
        const SHORTEST_MISSPELT: usize = 4;
        if let Some(item) = self.with_part(word) {
            let is_name = word.is_capitalized && start > 0 && puzzle.label(item).starts_with(char::is_uppercase);
            if latitude == Latitude::Wide || (is_name && latitude == Latitude::Usual) {
                return Some(ItemMention { length: 1, items: vec![item], is_guess: true });
            }
        }
        let may_be_misspelt = word.text.len() >= SHORTEST_MISSPELT
            && word.text.chars().all(char::is_alphabetic)
            && WORDS.kind(&word.text).is_none();
        if latitude != Latitude::Wide || !may_be_misspelt || self.spellings.len() > MOST_COMPARED {
            return None;
        }
        let is_close = |key: &String| {
            let shared = key.bytes().zip(word.text.bytes()).take_while(|(a, b)| a == b).count();
            key.len() >= SHORTEST_MISSPELT
                && (shared > 5 || shared == key.len() || strsim::osa_distance(key, &word.text) <= 1 + key.len() / 9)
        };
        let mut items: Vec<ItemId> =
            self.spellings.iter().filter(|(key, _)| is_close(key)).flat_map(|(_, items)| items.clone()).collect();
        items.sort_unstable();
        items.dedup();
        (items.len() == 1).then_some(ItemMention { length: 1, items, is_guess: true })
    }
}

/// As "one" is in "…, one finished third and the other …".
fn is_set_against_the_other(words: &[Token], one: usize) -> bool {
    one > 0 && words[one - 1].is(",") && words[one..].windows(2).any(|pair| pair[0].is("the") && pair[1].is("other"))
}

/// The number by which an item can be mentioned: the only one in its label.
fn value_of(label: &str, category: &Category, place: usize) -> Option<Number> {
    let words = tokens(label);
    let mut numbers = words.iter().filter_map(Token::value);
    match (numbers.next(), numbers.next()) {
        (Some(number), None) if category.is_numeric() || words.len() == 1 => Some(number),
        // As in `5x`, where the number and the unit are one word.
        (None, _) if category.is_numeric() && label.contains(|c: char| c.is_ascii_digit()) => {
            Some(category.values[place])
        }
        _ => None,
    }
}

/// `7:30` is `7:30pm`, and `May 3` is `May 3, 2024`.
fn is_same_moment(a: Moment, b: Moment) -> bool {
    let fit = |a: Option<i64>, b: Option<i64>| a.is_none() || b.is_none() || a == b;
    match (a, b) {
        (Moment::Clock { minutes: a, is_either_half: first }, Moment::Clock { minutes: b, is_either_half: second }) => {
            a == b || ((first || second) && a % MINUTES_IN_HALF_DAY == b % MINUTES_IN_HALF_DAY)
        }
        (Moment::Date { year: a, month, day }, Moment::Date { year: b, month: other_month, day: other_day }) => {
            (month, day) == (other_month, other_day) && fit(a, b)
        }
        _ => a == b,
    }
}
