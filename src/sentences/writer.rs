//! Chooses a pattern for each clue of a puzzle, so that clues of one kind do not all read alike.

use super::claims;
use super::gist::Gist;
use super::values::GistValues;
use crate::base::random::Random;
use crate::base::text::capitalize;
use crate::english::{English, sentence};
use crate::language::{PhraseBook, SentencePattern};
use crate::model::{ItemId, Person, Statement};
use rustc_hash::FxHashMap;

/// A sentence for a child has at most this many words.
const MOST_SIMPLE_WORDS: usize = 12;

/// Who the sentences are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Register {
    #[default]
    Adults,
    Children,
}

impl Register {
    pub fn allows(self, pattern: &SentencePattern) -> bool {
        self == Register::Adults || pattern.is_simple()
    }

    fn has_room_for(self, text: &str) -> bool {
        self == Register::Adults || text.split(' ').count() <= MOST_SIMPLE_WORDS
    }
}

pub struct SentenceWriter<'a> {
    english: &'a English<'a>,
    book: &'static PhraseBook,
    register: Register,
    is_in_past: bool,
    /// For each message that has been used, the place of the pattern that is to be tried next.
    next_patterns: FxHashMap<&'static str, usize>,
}

impl<'a> SentenceWriter<'a> {
    pub fn new(english: &'a English<'a>, register: Register) -> Self {
        let is_in_past = english.is_in_past();
        SentenceWriter {
            english,
            book: PhraseBook::english(),
            register,
            is_in_past,
            next_patterns: FxHashMap::default(),
        }
    }

    /// A clue as a sentence, in another pattern than the last clue of its kind had.
    pub fn sentence(&mut self, statement: &Statement, random: &mut Random) -> String {
        let worded = match statement {
            Statement::Says(saying) => self.quotation(&saying.speaker, &saying.said, random),
            _ => self.clause(statement, None, random).map(|clause| sentence(&clause)),
        };
        worded.unwrap_or_else(|| sentence(&self.english.statement(statement)))
    }

    /// Whether a clue can be put into as few words as the register allows.
    pub fn is_short_enough(&self, statement: &Statement) -> bool {
        let shortest = claims::gist(statement, None, self.english).and_then(|gist| {
            let patterns = self.book.patterns(gist.message).iter();
            patterns.filter(|pattern| self.register.allows(pattern)).find_map(|pattern| self.fill(pattern, &gist))
        });
        self.register.has_room_for(&shortest.unwrap_or_else(|| self.english.statement(statement)))
    }

    fn quotation(&mut self, speaker: &Person, claim: &Statement, random: &mut Random) -> Option<String> {
        let Person::Item(speaker) = *speaker else { return None };
        let said = capitalize(&self.clause(claim, Some(speaker), random)?);
        let speaker = self.english.who(speaker);
        let book = self.book;
        let quoted =
            self.in_turn("says", random, |_, frame| Some(book.fill_with(frame, &[("a", &speaker), ("said", &said)])));
        quoted.map(|quoted| capitalize(&quoted))
    }

    fn clause(&mut self, statement: &Statement, speaker: Option<ItemId>, random: &mut Random) -> Option<String> {
        let gist = claims::gist(statement, speaker, self.english)?;
        self.in_turn(gist.message, random, |this, pattern| this.fill_as_spoken(pattern, &gist, speaker))
    }

    /// The next pattern of a message that can be filled. It is too long for the register only if all of them are.
    fn in_turn(
        &mut self,
        message: &'static str,
        random: &mut Random,
        fill: impl Fn(&Self, &SentencePattern) -> Option<String>,
    ) -> Option<String> {
        let patterns = self.book.patterns(message);
        let first = *self.next_patterns.entry(message).or_insert_with(|| random.below(patterns.len()));
        let mut too_long = None;
        for place in (first..patterns.len()).chain(0..first) {
            let pattern = &patterns[place];
            let Some(text) = self.register.allows(pattern).then(|| fill(self, pattern)).flatten() else { continue };
            if self.register.has_room_for(&text) {
                self.next_patterns.insert(message, (place + 1) % patterns.len());
                return Some(text);
            }
            too_long.get_or_insert(text);
        }
        too_long
    }

    /// People speak plainly of who has what.
    fn fill_as_spoken(&self, pattern: &SentencePattern, gist: &Gist, speaker: Option<ItemId>) -> Option<String> {
        let is_too_formal = speaker.is_some() && gist.kinds.is_empty() && !pattern.is_simple();
        if is_too_formal { None } else { self.fill(pattern, gist) }
    }

    fn fill(&self, pattern: &SentencePattern, gist: &Gist) -> Option<String> {
        let values = GistValues { gist, english: self.english, is_in_past: self.is_in_past };
        self.book.fill(pattern, |variable| values.get(variable))
    }

    /// A clue in each pattern that fits it, with the names of the patterns that went into it.
    #[cfg(test)]
    pub fn every_way(&self, statement: &Statement) -> Vec<(Vec<String>, String)> {
        let (speaker, claim) = match statement {
            Statement::Says(saying) if let Person::Item(speaker) = saying.speaker => (Some(speaker), &saying.said),
            _ => (None, statement),
        };
        let Some(gist) = claims::gist(claim, speaker, self.english) else { return Vec::new() };
        let mut ways = Vec::new();
        for pattern in self.book.patterns(gist.message) {
            let Some(clause) = self.fill_as_spoken(pattern, &gist, speaker) else { continue };
            let Some(speaker) = speaker else {
                ways.push((vec![pattern.name()], sentence(&clause)));
                continue;
            };
            for frame in self.book.patterns("says") {
                let values = [("a", &*self.english.who(speaker)), ("said", &*capitalize(&clause))];
                ways.push((vec![pattern.name(), frame.name()], self.book.fill_with(frame, &values)));
            }
        }
        ways
    }
}
