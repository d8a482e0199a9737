//! What the clues of a puzzle come to.

use crate::solve;
use serde::Serialize;

/// What the clues of a puzzle come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// One solution; with `unique = "answers"`, one answer to each question.
    Unique,
    /// The clues contradict one another.
    None,
    /// The clues leave more than one solution.
    Several,
    /// Time ran out, or the work was cancelled, before the verdict was known.
    Unknown,
    /// An error kept the verdict from being known.
    Error,
}

impl Verdict {
    pub(super) fn of(verdict: solve::Verdict) -> Verdict {
        match verdict {
            solve::Verdict::Unique => Verdict::Unique,
            solve::Verdict::None => Verdict::None,
            solve::Verdict::Several => Verdict::Several,
            solve::Verdict::Unknown => Verdict::Unknown,
        }
    }
}
