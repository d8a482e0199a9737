//! A puzzle that has been read. What can be done with it is in the files beside this one.

use super::diagnostic::{Diagnostic, Severity};
use super::error::Error;
use super::loaded::Loaded;
use crate::base::budget::Budget;
use crate::base::code::Code;
use crate::base::problem::Problem;
use std::sync::Arc;
use std::time::Duration;

/// A puzzle that has been read without errors, by [`Puzzle::parse`] or [`Input::load`](crate::Input::load). It is cheap
/// to clone.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) loaded: Arc<Loaded>,
    budget: Budget,
    time_limit: Option<Duration>,
}

impl Puzzle {
    pub(super) fn new(loaded: Loaded, budget: Budget) -> Self {
        Puzzle { loaded: Arc::new(loaded), budget, time_limit: None }
    }

    /// Bounds the time that each later call may take.
    #[must_use]
    pub fn with_time_limit(self, limit: Duration) -> Puzzle {
        Puzzle { time_limit: Some(limit), ..self }
    }

    /// Bounds all later calls together, in place of the budget that the puzzle was loaded with.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Puzzle {
        Puzzle { budget, ..self }
    }

    /// The budget for a call that starts now.
    pub(super) fn budget(&self) -> Budget {
        self.budget.for_call(self.time_limit)
    }

    /// The name that it was given with [`Input::named`](crate::Input::named).
    pub fn name(&self) -> &str {
        self.loaded.name()
    }

    /// The file's `title`.
    pub fn title(&self) -> Option<&str> {
        self.loaded.model().title.as_deref()
    }

    /// Whether the file says `unique = "answers"`.
    pub fn only_answers_count(&self) -> bool {
        self.loaded.model().only_answers_count
    }

    /// Whether the file has a `[solution]`.
    pub fn states_solution(&self) -> bool {
        self.loaded.model().intended.is_some()
    }

    /// The warnings that cast doubt on what the file means, which even someone who only solves it should see.
    /// [`check`](Puzzle::check) gives these and all the others.
    pub fn doubts(&self) -> impl Iterator<Item = Diagnostic> {
        self.warnings_with(&[Code::MisplacedKey, Code::PositionOrItem, Code::UnreadClue])
    }

    pub(super) fn warnings_with(&self, codes: &[Code]) -> impl Iterator<Item = Diagnostic> {
        let warnings = self.loaded.resolved.warnings.iter().filter(|warning| codes.contains(&warning.code));
        warnings.map(|warning| Diagnostic::new(warning.clone(), Severity::Warning, &self.loaded.source))
    }

    /// Refuses to write out a puzzle with clues set aside or left out, since what is written would list clues that do not hold.
    pub(super) fn refuse_if_clues_are_set_aside(&self, code: Code) -> Result<(), Error> {
        let problem = if self.loaded.is_partial {
            Problem::unplaced(code, "this cannot be done while the file has errors").help("mend them first")
        } else if !self.loaded.model().set_aside.is_empty() {
            Problem::unplaced(code, "this cannot be done while clues are set aside")
                .help("delete those clues from the file")
        } else {
            return Ok(());
        };
        Err(Error::refused(problem).in_file(self.name()))
    }
}
