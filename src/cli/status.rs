use crate::solve::Verdict;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    NoSolution = 1,
    Bad = 2,
    Several = 3,
    OutOfTime = 4,
    NotAsStated = 5,
}

impl Status {
    /// The status of several files together.
    pub fn worst(self, other: Status) -> Status {
        let order = [Status::Bad, Status::NoSolution, Status::Several, Status::OutOfTime, Status::NotAsStated];
        order.into_iter().find(|&status| status == self || status == other).unwrap_or(Status::Done)
    }
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Status {
        match verdict {
            Verdict::Unique => Status::Done,
            Verdict::None => Status::NoSolution,
            Verdict::Several => Status::Several,
            Verdict::Unknown => Status::OutOfTime,
        }
    }
}
