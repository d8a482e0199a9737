//! The exit status.

use puzzle::{Error, ErrorKind, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    NoSolution = 1,
    Bad = 2,
    Several = 3,
    OutOfTime = 4,
    NotAsStated = 5,
    /// `EX_SOFTWARE` in `sysexits.h`.
    InternalError = 70,
}

impl Status {
    /// The status of several files together.
    pub fn worst(self, other: Status) -> Status {
        const WORST_FIRST: [Status; 6] = [
            Status::InternalError,
            Status::Bad,
            Status::NoSolution,
            Status::Several,
            Status::OutOfTime,
            Status::NotAsStated,
        ];
        WORST_FIRST.into_iter().find(|&status| status == self || status == other).unwrap_or(Status::Done)
    }

    pub fn of_verdict(verdict: Verdict) -> Status {
        match verdict {
            Verdict::Unique => Status::Done,
            Verdict::None => Status::NoSolution,
            Verdict::Several => Status::Several,
            Verdict::Unknown => Status::OutOfTime,
            _ => Status::Bad,
        }
    }

    pub fn of_error(error: &Error) -> Status {
        match error.kind() {
            ErrorKind::Internal => Status::InternalError,
            ErrorKind::OutOfBudget => Status::OutOfTime,
            ErrorKind::Unsound => Status::of_verdict(error.verdict()),
            _ => Status::Bad,
        }
    }
}
