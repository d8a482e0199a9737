//! Works out what went wrong when a name is not found.
//!
//! Names may have spaces in them, so the parser reads `Ann beside Bob` as one name. Such a name is split into a known
//! name at its start, a known name at its end, and the words in the middle, which are probably a relation.

use super::scope::{Resolution, Scope};
use crate::base::number;
use crate::base::problem::Certainty;
use crate::base::spelling::{longer_or_shorter, nearest};
use crate::base::text::loose;
use crate::clue::RELATION_WORDS;
use crate::model::Person;
use crate::resolve::faults::definitions::UseFault;
use crate::resolve::faults::lists::ListFault;
use crate::resolve::faults::mention::Mention;
use crate::resolve::faults::snippet::{Snippet, certain_if, phrase, texts};
use crate::resolve::faults::words::WordFault;
use crate::resolve::lexicon::LookupFailure;
use crate::resolve::names::Entity;
use crate::resolve::stock_words::{self, Sense};

/// An unknown name, split round the words that are not part of any known name.
struct SplitName<'a> {
    first: Option<Snippet<'a>>,
    middle: Snippet<'a>,
    last: Option<Snippet<'a>>,
}

impl<'a> Scope<'a> {
    /// `name` is the node's text, tidied and without brackets.
    pub(super) fn fail_unknown_name<T>(&mut self, node: Snippet<'a>, name: &str) -> Resolution<T> {
        let words = node.words().unwrap_or_default();
        if words.iter().any(|word| is_word(word, "nor") || is_word(word, "neither")) {
            let (has_neither, options) = self.options_of_neither(&words);
            return self.fail(ListFault::NeitherNor { whole: node, has_neither, options, relation: self.relation });
        }
        if let Some(fault) = self.english_meant(&words) {
            return self.fail(fault);
        }
        if let Some(id) = self.names.definitions.find(name) {
            return self.fail(UseFault::Arguments { node, defined: self.names.definitions.get(id) });
        }
        match self.explain(&words, name) {
            Some(fault) => self.fail(fault),
            None => self.fail_lookup(LookupFailure::NoEntity, Mention::starting(node, name)),
        }
    }

    /// `None` if there is no better explanation than that it is a wrong name.
    fn explain<'n>(&self, words: &[Snippet<'n>], name: &'n str) -> Option<WordFault<'n>>
    where
        'a: 'n,
    {
        let node = phrase(words)?;
        if let Some(fault) = self.padded_name(words, name).or_else(|| self.two_names(words)) {
            return Some(fault);
        }
        let split = self.split(words);
        let is_between_names = split.first.is_some() && split.last.is_some();
        let is_like_a_name = nearest(name, self.names.all()).is_some();
        if is_like_a_name && !is_between_names {
            return None;
        }
        if words.len() > 1
            && let Some((meant, Sense::DirectlyOrSomewhere)) = stock_words::relation_of(&[split.middle.text()])
        {
            return Some(WordFault::DirectlyOrSomewhere { words: split.middle, meant });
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
        if longer_or_shorter(name, self.names.all()).is_some() {
            return None;
        }
        match split.first {
            Some(first) if self.is_known(split.middle.text()) => {
                Some(WordFault::TwoOfAKind { node, names: [first, split.middle] })
            }
            _ => Some(WordFault::ExtraWords { node, name, known: split.first.or(split.last)?, extra: split.middle }),
        }
    }

    /// A known name among words that add nothing, as in `the Dog owner`.
    fn padded_name<'n>(&self, words: &[Snippet<'n>], name: &'n str) -> Option<WordFault<'n>> {
        let is_padding = |word: &Snippet| {
            !self.is_known(word.text())
                && (stock_words::is_padding(word.text()) || self.names.has_category(word.text()))
        };
        let mut parts = (0..words.len()).flat_map(|start| (start + 1..=words.len()).rev().map(move |end| start..end));
        let known = parts.find(|part| {
            words[..part.start].iter().chain(&words[part.end..]).all(is_padding) && self.are_known(&words[part.clone()])
        })?;
        // `the Dog` can only be `Dog`, but `The Dog` may be an item that was left out of the lists.
        let has_only_article = known == (1..words.len()) && ["a", "an", "the"].contains(&words[0].text());
        let is_like_another =
            nearest(name, self.names.all().filter(|other| loose(other).len() >= loose(name).len())).is_some();
        let certainty = certain_if(has_only_article && !is_like_another && !self.names.may_be_incomplete);
        Some(WordFault::Padding { node: phrase(words)?, name, known: phrase(&words[known])?, certainty })
    }

    /// Two items of different categories, side by side, as in `Hugo Webb`. The first is to stand for both.
    fn two_names<'n>(&self, words: &[Snippet<'n>]) -> Option<WordFault<'n>>
    where
        'a: 'n,
    {
        (1..words.len()).find_map(|middle| {
            let mut names = [phrase(&words[..middle])?, phrase(&words[middle..])?];
            let [first, second] = names.map(|name| match *self.names.find(name.text()) {
                [Entity::Item(item)] => Some(item.category),
                [Entity::Role(category)] => Some(category),
                _ => None,
            });
            let is_one_person =
                |name: Snippet| matches!(self.lexicon().person(self.names.find(name.text())), Ok(Person::Item(_)));
            if !is_one_person(names[0]) {
                names.reverse();
            }
            let fault = WordFault::TwoNames { node: phrase(words)?, names, clue: self.whole_clue };
            (first? != second? && is_one_person(names[0])).then_some(fault)
        })
    }

    /// Takes the longest known name from each end, and leaves at least one word in the middle.
    fn split<'n>(&self, words: &[Snippet<'n>]) -> SplitName<'n> {
        let start = self.known_start(words);
        let end = (start + 1..words.len()).find(|&from| self.are_known(&words[from..])).unwrap_or(words.len());
        SplitName {
            first: phrase(&words[..start]),
            middle: words[start].through(words[end - 1]),
            last: phrase(&words[end..]),
        }
    }

    /// Whether some words start with `neither`, and the names round each `nor`, if that is all that they are.
    fn options_of_neither<'n>(&self, words: &[Snippet<'n>]) -> (bool, Option<Vec<Snippet<'n>>>) {
        let has_neither = is_word(&words[0], "neither");
        let options = words[usize::from(has_neither)..].split(|word| is_word(word, "nor")).map(|option| {
            let option = match option {
                [article, rest @ ..] if stock_words::is_article(article.text()) && !self.are_known(option) => rest,
                _ => option,
            };
            phrase(option).filter(|_| self.are_known(option))
        });
        (has_neither, options.collect::<Option<Vec<_>>>().filter(|options| options.len() > 1))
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
        if let Some((meant, sense)) = stock_words::relation_of(&texts(&split.middle.words()?)) {
            let is_sure = match sense {
                Sense::Only => is_complete,
                Sense::Having => self.is_person_and_item(split),
                Sense::OneOfSeveral | Sense::DirectlyOrSomewhere => false,
            };
            return Some((meant, is_sure));
        }
        let mention = Mention::starting(split.middle, words).with_rivals(self.names.all());
        let correction = mention.correction(RELATION_WORDS.into_iter().chain(["either", "says"]))?;
        let is_slip = correction.certainty == Certainty::Certain || loose(words) == loose(correction.meant);
        Some((correction.meant, is_slip && is_complete && RELATION_WORDS.contains(&correction.meant)))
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

fn is_word(snippet: &Snippet, word: &str) -> bool {
    snippet.text().eq_ignore_ascii_case(word)
}
