//! Guess puzzles: the guesses, the clues about them, and what bounds the answer.

use super::error_log::ErrorLog;
use super::scope::{Resolution, Scope};
use crate::base::code::Code;
use crate::base::number::as_count;
use crate::base::problem::Problem;
use crate::base::text::code;
use crate::clue::{Expression, Link, LinkKind, Syntax, Word};
use crate::file::Document;
use crate::model::GuessGame;
use crate::model::{Guess, Miss, Side, Statement};
use num_traits::{Signed, Zero};

pub fn declare(document: &Document, errors: &mut ErrorLog) -> GuessGame {
    let mut game = GuessGame::default();
    let layout = document
        .layout
        .iter()
        .filter(|(layout, _)| *layout != crate::file::LayoutEntry::None)
        .map(|(_, span)| ("layout", span));
    let order = document.order.iter().map(|order| ("order", &order.span));
    for (key, span) in layout.chain(order).chain(document.roles.first().map(|role| ("roles", &role.span))) {
        errors.push(
            Problem::new(Code::GuessKey, format!("a guess puzzle has no `{key}`"), span.clone())
                .help("delete this line"),
        );
    }
    for guess in &document.guesses {
        if game.guesses.iter().any(|other| other.name == guess.name) {
            let problem =
                Problem::new(Code::DuplicateKey, format!("{} guesses twice", code(&guess.name)), guess.span.clone());
            errors.push(problem.help("give each guesser a different name"));
        }
        game.guesses.push(Guess { name: guess.name.clone(), value: guess.value });
    }
    game
}

impl Scope<'_> {
    /// `2 off_by 3`, if that is what the whole clue is.
    pub fn counted_clue(&mut self, node: &Expression) -> Option<Resolution<Statement>> {
        let Syntax::Chain(count, links) = &node.syntax else { return None };
        let [link @ Link { kind: LinkKind::Missed { word, amount }, negated: false, .. }] = &links[..] else {
            return None;
        };
        let Syntax::Number { text, .. } = &count.syntax else { return None };
        if !self.names.exactly(text).is_empty() && self.puzzle.is_guess() {
            let help = format!("for the guesser write `'{text}'` in quotes; to count guesses, give the guessers names");
            return Some(self.refuse(
                Code::AmbiguousNumber,
                &count.span,
                format!("{text} could be a count or a guesser"),
                help,
            ));
        }
        Some(self.miss(link, *word, amount.as_ref()).and_then(|miss| match as_count(self.number(count)?) {
            Some(count @ 1..) => Ok(Statement::Counted(count, miss)),
            _ => {
                let help = format!("if no guess fits, write `count(x: x {}) = 0`", self.written(&link.span));
                self.refuse(Code::BadCount, &count.span, "a count is a whole number, and starts at 1", help)
            }
        }))
    }

    pub fn guessed(
        &mut self,
        left: &Expression,
        link: &Link,
        word: Word,
        amount: Option<&Expression>,
    ) -> Resolution<Statement> {
        let miss = self.miss(link, word, amount)?;
        if let Syntax::Number { text, .. } = &left.syntax {
            let help = format!(
                "make it a clue of its own; inside logic, write `count(x: x {}) >= {text}`",
                self.written(&(link.words.start..link.span.end))
            );
            return self.refuse(
                Code::CountedInLogic,
                &(left.span.start..link.span.end),
                "a counted clue stands alone",
                help,
            );
        }
        Ok(Statement::Guessed(self.person(left)?, miss))
    }

    fn miss(&mut self, link: &Link, word: Word, amount: Option<&Expression>) -> Resolution<Miss> {
        let words = code(self.written(&link.words));
        if !self.puzzle.is_guess() {
            return self.refuse(
                Code::NotAGuessPuzzle,
                &link.words,
                format!("{words} is for guess puzzles"),
                "list the guesses under `[guesses]`, in place of `[categories]`",
            );
        }
        let value = amount.map(|amount| self.number(amount)).transpose()?;
        let span = amount.map_or(&link.words, |amount| &amount.span);
        let side = match (word, value) {
            (_, Some(value)) if value.is_negative() => {
                return self.refuse(
                    Code::BadAmount,
                    span,
                    "an amount is not negative",
                    "say which way with `too_high` or `too_low`",
                );
            }
            (Word::Exact, None) => return Ok(Miss::EXACT),
            (Word::Exact, Some(_)) => {
                return self.refuse(
                    Code::BadAmount,
                    span,
                    "`exact` takes no amount",
                    "write `off_by` for a guess that missed",
                );
            }
            (Word::OffBy, None) => {
                return self.refuse(
                    Code::BadAmount,
                    span,
                    format!("{words} needs an amount"),
                    "write `off_by 2`, or `not exact` for any miss",
                );
            }
            (_, Some(value)) if value.is_zero() => return Ok(Miss::EXACT),
            (Word::TooHigh, _) => Side::High,
            (Word::TooLow, _) => Side::Low,
            _ => Side::Either,
        };
        Ok(Miss { side, amount: value })
    }
}
