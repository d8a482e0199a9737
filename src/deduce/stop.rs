//! The ways in which deduction can end early.

use crate::base::budget::{Abort, Defect};

/// A move has shown that the board cannot be completed. It is the only error of work that spends no budget.
#[derive(Clone, Copy, Debug)]
pub struct Contradiction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// A move has shown that the board cannot be completed.
    Contradiction,
    Aborted(Abort),
}

pub type DeduceResult<T = ()> = Result<T, Stop>;

impl From<Contradiction> for Stop {
    fn from(_: Contradiction) -> Self {
        Stop::Contradiction
    }
}

impl From<Abort> for Stop {
    fn from(abort: Abort) -> Self {
        Stop::Aborted(abort)
    }
}

impl Stop {
    /// What a stop means when the clues are known to have a solution, so that no move could contradict them.
    pub fn in_solvable_puzzle(self) -> Abort {
        match self {
            Stop::Contradiction => Defect::DeductionAgainstSolver.into(),
            Stop::Aborted(abort) => abort,
        }
    }
}

/// Whether some deduction ended in a contradiction, for callers to whom that is an answer. An abort is still an error.
pub fn is_contradiction<T>(result: DeduceResult<T>) -> Result<bool, Abort> {
    match result {
        Ok(_) => Ok(false),
        Err(Stop::Contradiction) => Ok(true),
        Err(Stop::Aborted(abort)) => Err(abort),
    }
}
