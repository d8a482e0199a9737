//! What can be judged only when every clue has been read: how many there are, what bounds the answer of a guess
//! puzzle, and how far arithmetic could go.
//!
//! A clue or a question that fails here is taken out of the puzzle, so that what is left is safe to solve.

use super::categories::denominator_of;
use super::error_log::ErrorLog;
use super::faults::guesses::GuessGameFault;
use super::faults::limits::LimitFault;
use super::faults::stated::StatedFault;
use crate::base::limits;
use crate::base::number::{Number, common_denominator, within_limit};
use crate::base::problem::{Problem, Span};
use crate::file::Document;
use crate::model::{Ask, Clue, GuessGame, Piece, Puzzle, PuzzleKind, Question, Statement};
use std::borrow::Cow;

/// The guesses of a guess puzzle are past the limit on numbers by themselves, so no part of it is safe to solve.
pub struct GuessesPastLimit;

/// Errors here are shown only for a file that has no others, since a bad clue might have been the one that mattered.
pub fn enforce(document: &Document, puzzle: &mut Puzzle, errors: &mut ErrorLog) -> Result<(), GuessesPastLimit> {
    errors.close_if_any();
    limit_clues(&mut puzzle.clues, errors);
    if let Some(span) = &document.unique_answers
        && puzzle.questions.is_empty()
    {
        errors.push(StatedFault::NoQuestions { span: span.clone() });
    }
    if let PuzzleKind::Guess(game) = &mut puzzle.kind {
        let place = puzzle.clues.first().map_or(&document.guesses[0].span, |clue| &clue.span).clone();
        bound_answer(game, &mut puzzle.clues, &mut puzzle.questions, place, errors)?;
    }
    errors.close_if_any();
    limit_arithmetic(puzzle, errors);
    puzzle.only_answers_count = document.unique_answers.is_some() && !puzzle.questions.is_empty();
    Ok(())
}

fn limit_clues(clues: &mut [Clue], errors: &mut ErrorLog) {
    if let Some(extra) = clues.get(limits::CLUES) {
        errors.push(LimitFault::Clues { span: extra.span.clone() });
    }
    for extra in clues.iter_mut().skip(limits::CLUES) {
        extra.statement = None;
    }
}

/// Records how far the answer can lie from the guesses. Only the first thing that is wrong is shown. `place` is where
/// to show an error that no one clue is to blame for.
fn bound_answer(
    game: &mut GuessGame,
    clues: &mut [Clue],
    questions: &mut Vec<Question>,
    place: Span,
    errors: &mut ErrorLog,
) -> Result<(), GuessesPastLimit> {
    let mut faults = limit_counted_clues(clues, game.guesses.len());
    if !clues.iter().filter_map(|clue| clue.statement.as_ref()).any(Statement::bounds_answer) {
        faults.push(GuessGameFault::Unbounded { span: place.clone() }.into());
    }
    let mut range = AnswerRange::of_guesses(game);
    let is_all_in_range = match &mut range {
        Some(range) => range.admit_all(clues, questions),
        None => false,
    };
    if !is_all_in_range {
        faults.push(LimitFault::Magnitude { span: place }.into());
    }
    if let Some(first) = faults.into_iter().next() {
        errors.push(first);
    }
    let range = range.ok_or(GuessesPastLimit)?;
    game.answer_reach = Some((range.least(), range.most(), range.denominator));
    Ok(())
}

/// Counted clues are about different guesses, so together they cannot count more than there are.
fn limit_counted_clues(clues: &mut [Clue], guesses: usize) -> Vec<Problem> {
    let mut faults = Vec::new();
    let mut counted = 0;
    for clue in clues {
        let Some(Statement::Counted(count, _)) = clue.statement else { continue };
        if count <= guesses - counted {
            counted += count;
            continue;
        }
        faults
            .push(GuessGameFault::TooManyCounted { counted: counted + count, guesses, clue: clue.span.clone() }.into());
        clue.statement = None;
    }
    faults
}

/// Where the answer can lie: no further from the guesses than the widest miss that is spoken of.
#[derive(Clone, Copy)]
struct AnswerRange {
    lowest_guess: Number,
    highest_guess: Number,
    widest_miss: Number,
    /// A denominator that serves for every guess and every miss.
    denominator: i128,
}

impl AnswerRange {
    /// `None` if the guesses have no common denominator within the limit.
    fn of_guesses(game: &GuessGame) -> Option<Self> {
        let values = || game.guesses.iter().map(|guess| guess.value);
        Some(AnswerRange {
            lowest_guess: values().min()?,
            highest_guess: values().max()?,
            widest_miss: Number::ZERO,
            denominator: denominator_of(game.guesses.iter().map(|guess| &guess.value))?,
        })
    }

    fn least(self) -> Number {
        self.lowest_guess - self.widest_miss
    }

    fn most(self) -> Number {
        self.highest_guess + self.widest_miss
    }

    /// Widens the range for each clue and question, and takes out any that would take it past the limit. Returns
    /// whether all of them stayed.
    fn admit_all(&mut self, clues: &mut [Clue], questions: &mut Vec<Question>) -> bool {
        let mut all_clues_stay = true;
        for clue in clues {
            let Some(statement) = &clue.statement else { continue };
            if let Some(wider) = self.widened_for(statement) {
                *self = wider;
            } else {
                clue.statement = None;
                all_clues_stay = false;
            }
        }
        let asked = questions.len();
        questions.retain(|question| {
            let Some(statement) = walkable(&question.ask) else { return true };
            let Some(wider) = self.widened_for(&statement) else { return false };
            *self = wider;
            true
        });
        all_clues_stay && questions.len() == asked
    }

    /// `None` if the misses in the statement would take the range past the limit.
    fn widened_for(mut self, statement: &Statement) -> Option<Self> {
        let mut amounts = Vec::new();
        statement.visit(&mut |piece| {
            if let Piece::Statement(Statement::Guessed(_, miss) | Statement::Counted(_, miss)) = piece {
                amounts.extend(miss.amount);
            }
        });
        for amount in amounts {
            self.denominator = common_denominator(self.denominator, *amount.denom())?;
            self.widest_miss = self.widest_miss.max(amount);
        }
        (within_limit(&self.least()) && within_limit(&self.most())).then_some(self)
    }
}

fn limit_arithmetic(puzzle: &mut Puzzle, errors: &mut ErrorLog) {
    for id in puzzle.clue_ids() {
        let clue = &puzzle.clues[id];
        if clue.statement.as_ref().is_some_and(|statement| !is_within_reach(puzzle, statement)) {
            errors.push(LimitFault::Magnitude { span: clue.span.clone() });
            puzzle.clues[id].statement = None;
        }
    }
    for question in std::mem::take(&mut puzzle.questions) {
        if walkable(&question.ask).is_none_or(|statement| is_within_reach(puzzle, &statement)) {
            puzzle.questions.push(question);
        } else {
            errors.push(LimitFault::Magnitude { span: question.span });
        }
    }
}

/// A statement with all the arithmetic and all the misses of a question, and no others.
fn walkable(ask: &Ask) -> Option<Cow<'_, Statement>> {
    match ask {
        Ask::Item(..) => None,
        Ask::Number(quantity) => Some(Cow::Owned(Statement::Odd(quantity.clone()))),
        Ask::Truth(statement) | Ask::Everyone(_, _, statement) => Some(Cow::Borrowed(statement)),
    }
}

/// Whether all the arithmetic in a statement stays within the limit, in every solution.
pub fn is_within_reach(puzzle: &Puzzle, statement: &Statement) -> bool {
    let mut fits = true;
    statement.visit(&mut |piece| fits = fits && puzzle.is_within_reach(piece));
    fits
}
