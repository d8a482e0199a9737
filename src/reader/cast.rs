//! What the reader knows of one puzzle: its own words, and which of its items some words mention.

use super::kind::Kind;
use super::lexicon::{WORDS, deed_of, stem};
use super::mentions::{ItemIndex, ItemMention, Latitude};
use super::profile::Profile;
use super::words::{POSSESSIVE, Token, tokens};
use crate::base::number::whole;
use crate::base::text::loose;
use crate::model::{ItemId, Puzzle};
use crate::resolve::{Lexicon, Resolved};
use rustc_hash::FxHashSet;
use std::cmp::Ordering;

pub struct Cast<'p> {
    pub puzzle: &'p Puzzle,
    pub lexicon: Lexicon<'p>,
    pub profiles: Vec<Profile>,
    /// The stems of the words that the story has, and that `[wording]` has for the people and their places.
    pub wording: FxHashSet<String>,
    /// The stems of the nouns that cover all of its people, as "runners" does after "five" in the story.
    pub nouns_for_all: FxHashSet<String>,
    index: ItemIndex,
}

impl<'p> Cast<'p> {
    /// `headings` has any other text that is about each category.
    pub fn new(resolved: &'p Resolved, headings: &[String]) -> Self {
        let puzzle = &*resolved.puzzle;
        let heading = |index: usize| headings.get(index).map_or("", String::as_str);
        let profiles: Vec<Profile> =
            puzzle.category_ids().map(|id| Profile::of(puzzle, id, heading(id.index()))).collect();
        let general = [
            &puzzle.title,
            &puzzle.story,
            &puzzle.wording.person,
            &puzzle.wording.people,
            &puzzle.wording.position,
            &puzzle.wording.verb,
        ];
        let wording = general.into_iter().flatten().flat_map(|words| tokens(words)).map(|word| word.stem).collect();
        Cast {
            puzzle,
            lexicon: Lexicon { puzzle, names: &resolved.names },
            wording,
            nouns_for_all: nouns_for_all(puzzle),
            index: ItemIndex::new(puzzle, &profiles),
            profiles,
        }
    }

    pub fn profile(&self, item: ItemId) -> &Profile {
        &self.profiles[item.category.index()]
    }

    /// Whether a mention of some items may be of a person by name.
    pub fn is_a_name(&self, items: &[ItemId]) -> bool {
        items.iter().any(|&item| self.profile(item).names_people)
    }

    /// Whether the story has a word, or the puzzle has it for a category.
    pub fn is_own_word(&self, word: &Token) -> bool {
        self.wording.contains(&word.stem) || self.profiles.iter().any(|profile| profile.is_cued_by(word))
    }

    /// Whether a noun is one for the people, as "runner" is where their names are listed as runners.
    pub fn is_noun_for_people(&self, noun: &Token) -> bool {
        let is_for_names = |profile: &Profile| profile.name == [&*noun.stem];
        deed_of(&noun.text).is_some()
            && (self.nouns_for_all.contains(&noun.stem) || self.profiles.iter().any(is_for_names))
    }

    /// Whether `[wording]` calls a position by a noun.
    pub fn is_noun_for_positions(&self, noun: &Token) -> bool {
        self.puzzle.has_positions() && self.puzzle.wording.position.as_deref().is_some_and(|own| stem(own) == noun.stem)
    }

    /// The item that a word may be a slip for, unless the word is known.
    pub fn mistyped_for(&self, word: &Token) -> Option<ItemId> {
        if WORDS.kind(&word.text).is_some() || WORDS.ties(&word.stem) || self.is_own_word(word) {
            return None;
        }
        self.index.one_slip_from(word)
    }

    /// The item that a word may be short for, unless the puzzle has the word for a category.
    pub fn shortened_to(&self, word: &Token) -> Option<ItemId> {
        self.index.with_part(word).filter(|_| !self.profiles.iter().any(|profile| profile.is_cued_by(word)))
    }

    /// The longest mention that starts at one of a sentence's words.
    pub fn mention_at(&self, sentence: &str, words: &[Token], start: usize, latitude: Latitude) -> Option<ItemMention> {
        let Cast { puzzle, profiles, index, .. } = self;
        let rest = &words[start..];
        let found = [
            index.by_value(words, start, puzzle, profiles),
            index.by_moment(sentence, rest),
            index.by_label(rest, start, latitude),
        ];
        let longest = found.into_iter().flatten().reduce(|mut a, b| match a.length.cmp(&b.length) {
            Ordering::Less => b,
            Ordering::Greater => a,
            Ordering::Equal => {
                a.items.extend(b.items);
                a.items.sort_unstable();
                a.items.dedup();
                a
            }
        });
        let mention = longest.or_else(|| index.by_guess(&rest[0], start, latitude, puzzle)).or_else(|| {
            // "Ann's tart" is the lemon tart.
            let is_owned = latitude == Latitude::Usual && start > 0 && words[start - 1].is(POSSESSIVE);
            let item = self.shortened_to(&rest[0]).filter(|_| is_owned)?;
            Some(ItemMention { length: 1, items: vec![item], is_guess: true })
        })?;
        (!self.is_start_of_heading(rest, &mention)).then_some(mention)
    }

    /// In "whose music genre is jazz", "music" is part of a category's name, and no form of the item `musical`.
    fn is_start_of_heading(&self, words: &[Token], mention: &ItemMention) -> bool {
        let is_label = |item: &ItemId| self.puzzle.label(*item).eq_ignore_ascii_case(&words[0].text);
        let [first, second, ..] = words else { return false };
        if mention.length > 1 || mention.items.iter().any(is_label) {
            return false;
        }
        let heading = [&*first.text, &*second.text].concat();
        self.puzzle.categories().iter().any(|category| loose(&category.name) == heading)
    }
}

fn nouns_for_all(puzzle: &Puzzle) -> FxHashSet<String> {
    let own = [&puzzle.wording.person, &puzzle.wording.people].into_iter().flatten().flat_map(|words| tokens(words));
    let mut nouns: FxHashSet<String> =
        own.map(|word| word.stem).chain(["person", "people", "other"].map(stem)).collect();
    let story = tokens(puzzle.story.as_deref().unwrap_or_default());
    for (index, _) in story.iter().enumerate().filter(|(_, word)| word.number() == Some(whole(puzzle.people()))) {
        let is_plural = |noun: &&Token| noun.text.ends_with('s') || WORDS.kind(&noun.text) == Some(Kind::Person);
        if let Some(noun) = story[index + 1..].iter().take(3).find(is_plural) {
            nouns.insert(noun.stem.clone());
            nouns.extend(WORDS.synonyms(&noun.text).iter().map(|form| stem(form)));
        }
    }
    nouns
}
