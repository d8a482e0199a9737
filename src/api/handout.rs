//! Getting a puzzle ready for players, and making its page.

use super::diagnostic::{Diagnostic, Severity};
use super::error::{Error, Summary};
use super::phrase_book::PhraseBook;
use super::puzzle::Puzzle;
use super::run::USUAL_LIMIT;
use super::verdict::Verdict;
use crate::base::budget::Abort;
use crate::base::code::Code;
use crate::render::{self, Steps, Unrenderable};
use crate::solve::Solver;
use serde::Serialize;
use std::fmt;
use std::path::Path;

/// What a handout is to have, and what puzzles will do for one.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct HandoutOptions {
    has_steps: bool,
    has_hints: bool,
    is_forced: bool,
    phrases: Option<PhraseBook>,
}

/// A puzzle that has been solved and graded, ready to go into a page or a book. It serialises as the JSON of
/// `puzzle render`.
#[derive(Serialize)]
pub struct Handout {
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Diagnostic>,
    #[serde(skip)]
    pub(super) prepared: render::Handout,
    #[serde(skip)]
    puzzle: Puzzle,
}

impl HandoutOptions {
    /// Works out the explanation too. A page gives its steps as hints, and a book prints them at the back.
    pub fn with_steps(self) -> Self {
        HandoutOptions { has_steps: true, ..self }
    }

    /// Works out the explanation, but only for hints and the score, which a paperback needs. A book does not print it.
    pub fn with_hints(self) -> Self {
        HandoutOptions { has_hints: true, ..self }
    }

    /// Words it with an author's own phrase book.
    pub fn with_phrases(self, phrases: PhraseBook) -> Self {
        HandoutOptions { phrases: Some(phrases), ..self }
    }

    /// Accepts a puzzle with no solution, or with several.
    pub fn forced(self) -> Self {
        HandoutOptions { is_forced: true, ..self }
    }
}

impl Puzzle {
    /// Gets the puzzle ready for players.
    ///
    /// ```
    /// let puzzle = puzzle::Input::new(std::fs::read("puzzles/zebra.toml")?).load()?;
    /// let page = puzzle.handout(&puzzle::HandoutOptions::default().with_steps())?.page()?;
    /// assert!(page.contains("<title>The Zebra Puzzle</title>"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The puzzle is unsound and not forced, clues are set aside, its language has no sentence for a clue, or the budget
    /// ran out; or an internal error.
    pub fn handout(&self, options: &HandoutOptions) -> Result<Handout, Error> {
        self.refuse_if_clues_are_set_aside(Code::Unrenderable)?;
        let model = self.loaded.model();
        let budget = self.budget();
        let outcome = Solver::new(model, &budget).outcome(&model.rules(), USUAL_LIMIT);
        let outcome = outcome.map_err(|defect| self.loaded.internal_error(defect))?;
        let verdict = Verdict::of(outcome.verdict);
        if verdict == Verdict::Unknown {
            return Err(Error::aborted(Abort::OutOfBudget, verdict).in_file(self.name()));
        }
        if verdict != Verdict::Unique && !options.is_forced {
            return Err(Error::unsound(self.name(), verdict));
        }
        let steps = if options.has_steps {
            Steps::With
        } else if options.has_hints {
            Steps::ForHints
        } else {
            Steps::Without
        };
        let mut worded = model.clone();
        worded.wording.language = model.wording.language.with_own(options.phrases.as_ref().map(|book| &book.0));
        let english_left = worded.wording.language.english_left();
        let english_left = english_left.map(|problem| Diagnostic::about_no_file(problem, Severity::Warning));
        let prepared = render::Handout::prepare(worded, self.name_for_players(), outcome, steps, &budget)
            .map_err(|why| unrenderable(why, verdict).in_file(self.name()))?;
        Ok(Handout {
            summary: self.loaded.summary(verdict, true),
            warnings: self.warnings_with(&[Code::Wording]).chain(english_left).collect(),
            prepared,
            puzzle: self.clone(),
        })
    }

    /// What stands in for a title: the file's name, without its folder and its ending.
    fn name_for_players(&self) -> String {
        match Path::new(self.name()).file_stem() {
            Some(stem) if self.name() != "-" => stem.to_string_lossy().into_owned(),
            _ => "Puzzle".into(),
        }
    }
}

impl Handout {
    /// Whether there is one solution, none or several.
    pub fn verdict(&self) -> Verdict {
        self.summary.verdict
    }

    /// Where players will not read what the author meant them to: slips in `[wording]`, and phrases left in English.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// A page to play, as one HTML file that needs no network. It has hints if the handout has steps.
    ///
    /// # Errors
    ///
    /// The board would be too big, or the puzzle's budget ran out; or an internal error.
    pub fn page(&self) -> Result<String, Error> {
        render::page(&self.prepared, &self.puzzle.budget())
            .map_err(|why| unrenderable(why, self.verdict()).in_file(self.puzzle.name()))
    }
}

pub(super) fn unrenderable(why: Unrenderable, verdict: Verdict) -> Error {
    match why {
        Unrenderable::Refused(problem) => Error::refused(problem),
        Unrenderable::Aborted(abort) => Error::aborted(abort, verdict),
    }
}

impl fmt::Debug for Handout {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Handout").field("summary", &self.summary).finish_non_exhaustive()
    }
}
