//! The clues of a guess puzzle that say how a guess missed, or how many did.

use super::scope::{Resolution, Scope};
use crate::base::number::{self, as_count};
use crate::clue::{Expression, Link, LinkKind, Syntax, Word};
use crate::model::{Miss, Side, Statement};
use crate::resolve::faults::guesses::MissFault;
use num_traits::{Signed, Zero};

/// The parts of a relation such as `Ann too_low by 2`.
#[derive(Clone, Copy)]
pub struct WrittenMiss<'n> {
    pub subject: &'n Expression,
    pub link: &'n Link,
    pub word: Word,
    pub amount: Option<&'n Expression>,
}

impl<'n> WrittenMiss<'n> {
    /// `2 off_by 3` with the text of its count, if that is all that the clue is.
    pub fn counted(clue: &'n Expression) -> Option<(Self, &'n str)> {
        let Syntax::Chain(subject, links) = &clue.syntax else { return None };
        let [link @ Link { kind: LinkKind::Missed { word, amount }, negated: false, .. }] = &links[..] else {
            return None;
        };
        let Syntax::Number { text, .. } = &subject.syntax else { return None };
        Some((WrittenMiss { subject, link, word: *word, amount: amount.as_ref() }, text))
    }
}

impl Scope<'_> {
    /// A whole clue such as `2 off_by 3`. `text` is that of its count.
    pub(super) fn counted(&mut self, written: WrittenMiss, text: &str) -> Resolution<Statement> {
        let count = self.written(written.subject);
        if self.grid().is_none() && !self.names.exactly(text).is_empty() {
            return self.fail(MissFault::CountOrGuesser { count, text });
        }
        let miss = self.miss(written)?;
        let value = self.number(written.subject)?;
        match as_count(value) {
            Some(guesses @ 1..) => Ok(Statement::Counted(guesses, miss)),
            _ => {
                let link = self.snippet(&written.link.span);
                self.fail(MissFault::BadCount { count, link, is_zero: value.is_zero(), variable: self.free_variable() })
            }
        }
    }

    /// How one guesser missed.
    pub(super) fn guessed(&mut self, written: WrittenMiss) -> Resolution<Statement> {
        let miss = self.miss(written)?;
        if let Syntax::Number { text, .. } = &written.subject.syntax {
            return self.fail(MissFault::CountedInLogic {
                relation: self.written_relation(written.subject, written.link),
                count: text,
                link: self.snippet(&written.link.span),
                variable: self.free_variable(),
            });
        }
        Ok(Statement::Guessed(self.person(written.subject)?, miss))
    }

    fn miss(&mut self, WrittenMiss { subject, link, word, amount }: WrittenMiss) -> Resolution<Miss> {
        let relation = self.written_relation(subject, link);
        let words = relation.words;
        if self.grid().is_some() {
            return self.fail(MissFault::NotAGuessPuzzle { words });
        }
        let side = match word {
            Word::TooHigh => Side::High,
            Word::TooLow => Side::Low,
            _ => Side::Either,
        };
        let Some(amount) = amount else {
            return match word {
                Word::Exact => Ok(Miss::EXACT),
                Word::OffBy => self.fail(MissFault::MissingAmount { relation }),
                _ => Ok(Miss { side, amount: None }),
            };
        };
        let value = self.number(amount)?;
        let amount = self.written(amount);
        if value.is_negative() {
            self.fail(MissFault::NegativeAmount { words, amount, size: number::show(-value) })
        } else if word == Word::Exact {
            self.fail(MissFault::ExactWithAmount { words, amount })
        } else if value.is_zero() {
            Ok(Miss::EXACT)
        } else {
            Ok(Miss { side, amount: Some(value) })
        }
    }
}
