//! The errors that are found in a file, and which of them its author is shown.

use crate::base::limits;
use crate::base::problem::{Problem, Problems};

/// Collects errors until it is closed, and after that only counts them.
///
/// Once a file has passed a limit, further errors are likely to be mere consequences, so they are not shown. The rest
/// of the file is still read, for the sake of its good parts.
pub struct ErrorLog {
    shown: Problems,
    is_closed: bool,
    found: usize,
}

impl ErrorLog {
    /// Starts from the errors in the file's TOML and in its shape.
    pub fn new(shown: Problems) -> Self {
        ErrorLog { found: shown.len(), shown, is_closed: false }
    }

    pub fn push(&mut self, error: impl Into<Problem>) {
        self.push_with(|| error);
    }

    /// Makes and words the error only if it will be shown, since a search for the nearest name takes time.
    pub fn push_with<E: Into<Problem>>(&mut self, error: impl FnOnce() -> E) {
        self.found += 1;
        if self.is_showing() {
            self.shown.push(error());
        }
    }

    /// Keeps the error of a failed result, so that reading can go on.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Problem>>) -> Option<T> {
        result.map_err(|error| self.push(error)).ok()
    }

    /// How many errors have been found, whether or not they are shown.
    pub fn found(&self) -> usize {
        self.found
    }

    pub fn is_flooded(&self) -> bool {
        self.shown.is_flooded()
    }

    /// Whether so many errors have gone unshown that reading on is not worth the time.
    pub fn is_hopeless(&self) -> bool {
        self.found - self.shown.len() > limits::ERRORS
    }

    /// Whether the next error would be shown.
    pub fn is_showing(&self) -> bool {
        !self.is_closed && !self.is_flooded()
    }

    pub fn close_if_past_a_limit(&mut self) {
        self.is_closed |= self.shown.hit_limit();
    }

    /// For a check that is fair only to a file with no other errors.
    pub fn close_if_any(&mut self) {
        self.is_closed |= self.found > 0;
    }

    pub fn into_shown(self) -> Problems {
        self.shown
    }
}
