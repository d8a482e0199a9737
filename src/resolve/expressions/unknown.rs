//! Works out what went wrong when a name is not found.
//!
//! Names may have spaces in them, so the parser reads `Ann beside Bob` as one name. Such a name is split into a known
//! name at its start, a known name at its end, and the words in the middle, which are probably a relation.

use super::scope::{Resolution, Scope};
use crate::base::number;
use crate::base::problem::Certainty;
use crate::base::spelling::nearest;
use crate::base::text::loose;
use crate::clue::RELATION_WORDS;
use crate::model::Person;
use crate::resolve::faults::mention::Mention;
use crate::resolve::faults::snippet::{Snippet, certain_if};
use crate::resolve::faults::words::WordFault;
use crate::resolve::lexicon::LookupFailure;
use crate::resolve::names::Entity;

/// A name with more words than this is a sentence, and is not worth taking apart.
const MOST_WORDS: usize = 12;

/// An unknown name, split round the words that are not part of any known name.
struct SplitName<'a> {
    first: Option<Snippet<'a>>,
    middle: Snippet<'a>,
    last: Option<Snippet<'a>>,
}

impl<'a> Scope<'a> {
    /// `name` is the node's text, tidied and without brackets.
    pub(super) fn fail_unknown_name<T>(&mut self, node: Snippet<'a>, name: &str) -> Resolution<T> {
        match self.explain(node, name) {
            Some(fault) => self.fail(fault),
            None => self.fail_lookup(LookupFailure::NoEntity, Mention::starting(node, name)),
        }
    }

    /// `None` if there is no better explanation than that it is a wrong name.
    fn explain<'n>(&self, node: Snippet<'n>, name: &'n str) -> Option<WordFault<'n>> {
        let words = words_of(node)?;
        let split = self.split(&words);
        if loose(split.middle.text()).contains("neither") || words.iter().any(|word| is_word(word, "nor")) {
            return Some(WordFault::NeitherNor { whole: node, options: self.options_of_neither(&words) });
        }
        let is_between_names = split.first.is_some() && split.last.is_some();
        let is_like_a_name = nearest(name, self.names.all()).is_some();
        if is_like_a_name && !is_between_names {
            return None;
        }
        if words.len() > 1
            && let Some((meant, is_sure)) = self.relation_meant(&split)
        {
            let is_in_doubt = is_like_a_name || self.names.may_be_incomplete || self.is_known(split.middle.text());
            let certainty = certain_if(is_sure && !is_in_doubt);
            return Some(WordFault::MistakenRelation { words: split.middle, meant, certainty });
        }
        if is_between_names {
            return Some(WordFault::NoRelation { words: split.middle });
        }
        if let [category] = self.names.categories_called(name) {
            let someone = self.names.all().next().expect("a category has an item");
            let example = format!("{}({someone})", self.lexicon().spell_category(*category));
            return Some(WordFault::CategoryAlone { node, name, example });
        }
        if name.contains('-') && name.split('-').all(|part| self.is_known(part) || part == "answer") {
            let is_number = |part: &str| number::is_plain(part) || (part == "answer" && self.grid().is_none());
            return Some(WordFault::Subtraction { node, name, is_of_numbers: name.split('-').all(is_number) });
        }
        Some(WordFault::ExtraWords { node, name, known: split.first.or(split.last)?, extra: split.middle })
    }

    fn is_known(&self, text: &str) -> bool {
        !self.names.find(text).is_empty() || self.variable(text).is_some() || number::is_plain(text)
    }

    /// Takes the longest known name from each end, and leaves at least one word in the middle.
    fn split<'n>(&self, words: &[Snippet<'n>]) -> SplitName<'n> {
        let are_known = |words: &[Snippet]| phrase(words).is_some_and(|phrase| self.is_known(phrase.text()));
        let start = (1..words.len()).rev().find(|&length| are_known(&words[..length])).unwrap_or(0);
        let end = (start + 1..words.len()).find(|&from| are_known(&words[from..])).unwrap_or(words.len());
        SplitName {
            first: phrase(&words[..start]),
            middle: words[start].through(words[end - 1]),
            last: phrase(&words[end..]),
        }
    }

    /// The names in `neither B nor C`, if that is all that the words are and each is known.
    fn options_of_neither<'n>(&self, words: &[Snippet<'n>]) -> Option<Vec<Snippet<'n>>> {
        let (first, rest) = words.split_first()?;
        let options: Vec<Snippet> = rest.split(|word| is_word(word, "nor")).map(phrase).collect::<Option<_>>()?;
        let are_known = options.iter().all(|option| self.is_known(option.text()));
        (is_word(first, "neither") && options.len() > 1 && are_known).then_some(options)
    }

    /// The relation that the middle words stand for, and whether they can stand for nothing else.
    fn relation_meant(&self, split: &SplitName) -> Option<(&'static str, bool)> {
        let words = split.middle.text();
        let follows_is = || {
            let previous = split.middle.previous_word();
            previous.is_some_and(|word| word.eq_ignore_ascii_case("is") || word.eq_ignore_ascii_case("not"))
        };
        let has_subject = split.first.is_some() || follows_is();
        // Only the words for guesses can end a clue.
        let is_complete = has_subject && (split.last.is_some() || self.grid().is_none());
        if let Some((meant, sense)) = synonym(words) {
            let is_sure = match sense {
                SynonymSense::Only => is_complete,
                SynonymSense::Having => self.is_person_and_item(split),
                SynonymSense::OneOfSeveral => false,
            };
            return Some((meant, is_sure));
        }
        let mention = Mention::starting(split.middle, words).with_rivals(self.names.all());
        let correction = mention.correction(RELATION_WORDS)?;
        let is_slip = correction.certainty == Certainty::Certain || loose(words) == loose(correction.meant);
        Some((correction.meant, is_slip && is_complete))
    }

    /// Whether the first name is exactly one person, and the last is an item of another category.
    fn is_person_and_item(&self, split: &SplitName) -> bool {
        let (Some(first), Some(last)) = (split.first, split.last) else { return false };
        match (self.lexicon().person(self.names.find(first.text())), self.names.find(last.text())) {
            (Ok(Person::Item(owner)), [Entity::Item(item)]) => owner.category != item.category,
            _ => false,
        }
    }
}

/// The stretches between spaces, of which there is at least one. `None` if there are too many.
fn words_of(node: Snippet) -> Option<Vec<Snippet>> {
    let mut words = Vec::new();
    let mut start = 0;
    for word in node.text().split(' ') {
        if words.len() == MOST_WORDS {
            return None;
        }
        words.push(node.part(start..start + word.len()));
        start += word.len() + 1;
    }
    Some(words)
}

/// Neighbouring words as one snippet. `None` if there are none.
fn phrase<'a>(words: &[Snippet<'a>]) -> Option<Snippet<'a>> {
    Some(words.first()?.through(*words.last()?))
}

fn is_word(snippet: &Snippet, word: &str) -> bool {
    snippet.text().eq_ignore_ascii_case(word)
}

/// How surely some English words mean a relation.
enum SynonymSense {
    Only,
    /// It is sure between a person and an item, but `Ann has Bob` means something else.
    Having,
    /// `near` need not be next to, and `left` may be directly or somewhere to the left.
    OneOfSeveral,
}

fn synonym(words: &str) -> Option<(&'static str, SynonymSense)> {
    Some(match loose(words).as_str() {
        "beside" | "adjacent" | "adjacentto" | "neighbor" | "neighbour" | "neighbors" | "neighbours" => {
            ("next_to", SynonymSense::Only)
        }
        "besides" | "near" | "next" => ("next_to", SynonymSense::OneOfSeveral),
        "left" | "totheleftof" | "ontheleftof" => ("left_of", SynonymSense::OneOfSeveral),
        "right" | "totherightof" | "ontherightof" => ("right_of", SynonymSense::OneOfSeveral),
        "has" | "owns" | "equals" => ("=", SynonymSense::Having),
        "are" | "was" | "drinks" | "likes" => ("=", SynonymSense::OneOfSeveral),
        "isn't" | "hasn't" => ("!=", SynonymSense::Having),
        "across" | "acrossfrom" | "facing" | "faces" => ("opposite", SynonymSense::OneOfSeveral),
        "under" | "beneath" => ("below", SynonymSense::OneOfSeveral),
        "over" => ("above", SynonymSense::OneOfSeveral),
        _ => return None,
    })
}
