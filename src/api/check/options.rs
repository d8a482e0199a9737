//! What a review can be asked for.

use crate::check::Brief;

/// What to ask of [`Puzzle::check_with`](crate::Puzzle::check_with).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CheckOptions {
    pub(super) brief: Brief,
}

impl CheckOptions {
    /// Leaves out no part for being slow. Without this, the review of a puzzle of up to 10
    /// people is kept to a fraction of a second, by a count of its work and not by the clock.
    pub fn thorough(self) -> Self {
        CheckOptions { brief: Brief { is_thorough: true } }
    }
}
