//! Chooses a pattern for each clue of a puzzle, so that clues of one kind do not all read alike.

use super::claims;
use super::gist::Gist;
use super::values::GistValues;
use super::words::PlayerWords;
use crate::base::random::Random;
use crate::base::text::capitalize;
use crate::english::{English, sentence};
use crate::language::{PhraseBook, PhraseValue, SentencePattern};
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
    words: &'a PlayerWords<'a>,
    book: &'a PhraseBook,
    register: Register,
    is_in_past: bool,
    /// For each message that has been used, the place of the pattern that is to be tried next.
    next_patterns: FxHashMap<&'static str, usize>,
}

impl<'a> SentenceWriter<'a> {
    pub fn new(words: &'a PlayerWords<'a>, register: Register) -> Self {
        let is_in_past = words.english().is_some_and(English::is_in_past);
        SentenceWriter { words, book: words.book(), register, is_in_past, next_patterns: FxHashMap::default() }
    }

    /// A clue as a sentence, in another pattern than the last clue of its kind had. In English there always is one.
    pub fn sentence(&mut self, statement: &Statement, random: &mut Random) -> Option<String> {
        if let Statement::Says(saying) = statement
            && let Some(quoted) = self.quotation(&saying.speaker, &saying.said, random)
        {
            return Some(quoted);
        }
        let clause = self.clause(statement, None, random).or_else(|| self.without_patterns(statement))?;
        Some(match self.words {
            PlayerWords::English(_) => sentence(&clause),
            PlayerWords::Foreign(foreign) => foreign.sentence(&clause),
        })
    }

    /// Whether a clue can be put into words, and into as few as the register allows.
    pub fn can_word(&self, statement: &Statement) -> bool {
        let shortest = self.gist(statement, None).and_then(|gist| {
            let patterns = self.book.patterns(gist.message).iter();
            patterns.filter(|pattern| self.register.allows(pattern)).find_map(|pattern| self.fill(pattern, &gist))
        });
        shortest.or_else(|| self.without_patterns(statement)).is_some_and(|words| self.register.has_room_for(&words))
    }

    fn without_patterns(&self, statement: &Statement) -> Option<String> {
        match self.words {
            PlayerWords::English(english) => Some(english.statement(statement)),
            PlayerWords::Foreign(foreign) => foreign.clause(statement),
        }
    }

    fn gist<'s>(&self, statement: &'s Statement, speaker: Option<ItemId>) -> Option<Gist<'s>> {
        match self.words {
            PlayerWords::English(english) => claims::gist(statement, speaker, english),
            PlayerWords::Foreign(foreign) => foreign.gist(statement, speaker),
        }
    }

    fn quotation(&mut self, speaker: &Person, claim: &Statement, random: &mut Random) -> Option<String> {
        let Person::Item(speaker) = *speaker else { return None };
        let said = self.clause(claim, Some(speaker), random)?;
        self.in_turn("says", random, |this, frame| this.in_frame(frame, speaker, &said))
    }

    /// A whole sentence that quotes a clause.
    fn in_frame(&self, frame: &SentencePattern, speaker: ItemId, said: &str) -> Option<String> {
        let polished = |words: &str| match self.words {
            PlayerWords::English(_) => capitalize(words),
            PlayerWords::Foreign(foreign) => foreign.polished(words),
        };
        let of_speaker = Gist::about("says", [speaker]);
        let value_of = |variable: &str| {
            if variable == "said" { Some(polished(said).into()) } else { self.value(&of_speaker, variable) }
        };
        Some(polished(&self.book.fill(frame, value_of)?))
    }

    fn clause(&mut self, statement: &Statement, speaker: Option<ItemId>, random: &mut Random) -> Option<String> {
        let gist = self.gist(statement, speaker)?;
        self.in_turn(gist.message, random, |this, pattern| this.fill_as_spoken(pattern, &gist, speaker))
    }

    /// The next pattern of a message that can be filled. It is too long for the register only if all of them are.
    fn in_turn(
        &mut self,
        message: &'static str,
        random: &mut Random,
        fill: impl Fn(&Self, &SentencePattern) -> Option<String>,
    ) -> Option<String> {
        let patterns = Some(self.book.patterns(message)).filter(|patterns| !patterns.is_empty())?;
        let first = *self.next_patterns.entry(message).or_insert_with(|| random.below(patterns.len()));
        let mut too_long = None;
        let in_turn = (first..patterns.len()).chain(0..first);
        let is_last_resort = |place: &usize| patterns[*place].is_last_resort();
        for place in in_turn.clone().filter(|place| !is_last_resort(place)).chain(in_turn.filter(is_last_resort)) {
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
        self.book.fill(pattern, |variable| self.value(gist, variable))
    }

    fn value(&self, gist: &Gist, variable: &str) -> Option<PhraseValue<'static>> {
        match self.words {
            PlayerWords::English(english) => GistValues { gist, english, is_in_past: self.is_in_past }.get(variable),
            PlayerWords::Foreign(foreign) => foreign.value(gist, variable),
        }
    }

    /// A clue in each pattern that fits it, with the names of the patterns that went into it.
    #[cfg(test)]
    pub fn every_way(&self, statement: &Statement) -> Vec<(Vec<String>, String)> {
        let (speaker, claim) = match statement {
            Statement::Says(saying) if let Person::Item(speaker) = saying.speaker => (Some(speaker), &saying.said),
            _ => (None, statement),
        };
        let Some(gist) = self.gist(claim, speaker) else { return Vec::new() };
        let mut ways = Vec::new();
        for pattern in self.book.patterns(gist.message) {
            let Some(clause) = self.fill_as_spoken(pattern, &gist, speaker) else { continue };
            let Some(speaker) = speaker else {
                ways.push((vec![pattern.name()], sentence(&clause)));
                continue;
            };
            for frame in self.book.patterns("says") {
                ways.extend(
                    self.in_frame(frame, speaker, &clause).map(|text| (vec![pattern.name(), frame.name()], text)),
                );
            }
        }
        ways
    }
}
