//! What a review can be asked for.

use crate::check::Brief;
use crate::deduce::Grade;

/// What to ask of [`Puzzle::check_with`](crate::Puzzle::check_with).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CheckOptions {
    pub(super) brief: Brief,
}

impl CheckOptions {
    /// Also looks for a [plan](crate::CheckReport::plan) that gives the puzzle this grade.
    pub fn with_grade(self, grade: Grade) -> Self {
        CheckOptions { brief: Brief { grade: Some(grade), ..self.brief } }
    }

    /// Leaves out no part for being slow, and looks longer for a plan. Without this, the review of a puzzle of up to 10
    /// people is kept to a fraction of a second, by a count of its work and not by the clock.
    pub fn thorough(self) -> Self {
        CheckOptions { brief: Brief { is_thorough: true, ..self.brief } }
    }
}
