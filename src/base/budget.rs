//! How long work may take. Running out is a third answer, never mistaken for "no".

use std::time::{Duration, Instant};

/// The work stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

pub type Timed<T> = Result<T, Exhausted>;

#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    /// A cap on each search that, unlike the clock, gives the same result on every machine.
    effort: Option<u64>,
}

impl Budget {
    pub const UNLIMITED: Budget = Budget { deadline: None, effort: None };

    pub fn lasting(time: Option<Duration>) -> Self {
        Budget { deadline: time.and_then(|time| Instant::now().checked_add(time)), effort: None }
    }

    /// Caps each search at this many dead ends, and each count at this many branches.
    pub fn with_effort(self, effort: u64) -> Self {
        Budget { effort: Some(effort), ..self }
    }

    pub fn check(&self) -> Timed<()> {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) { Err(Exhausted) } else { Ok(()) }
    }

    pub fn check_effort(&self, spent: u64) -> Timed<()> {
        if self.effort.is_some_and(|effort| spent > effort) { Err(Exhausted) } else { Ok(()) }
    }
}
