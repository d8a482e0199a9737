//! Counting solutions exactly.

use super::error::{Error, Summary};
use super::puzzle::Puzzle;
use super::verdict::Verdict;
use crate::base::budget::{Defect, if_finished};
use crate::solve::{self, Solver};
use num_bigint::BigUint;
use serde::{Serialize, Serializer};
use std::fmt;

/// A number of solutions, of any size. It displays and serialises as a string of digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(super) BigUint);

/// The verdict and the number of solutions. It serialises as the JSON of `puzzle count`.
#[derive(Clone, Debug, Serialize)]
pub struct CountReport {
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Count>,
    #[serde(skip)]
    is_unbounded: bool,
}

impl Puzzle {
    /// The verdict, and the exact number of solutions. It counts grids, also with `unique = "answers"`.
    ///
    /// ```
    /// let puzzle = puzzle::Puzzle::parse("[categories]\nname = ['Ann', 'Bob', 'Cy']\npet = ['Dog', 'Fox', 'Eel']")?;
    /// assert_eq!(puzzle.count_report()?.count().unwrap().to_string(), "6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only an internal one.
    pub fn count_report(&self) -> Result<CountReport, Error> {
        self.count_with_verdict().map_err(|defect| self.loaded.internal_error(defect))
    }

    fn count_with_verdict(&self) -> Result<CountReport, Defect> {
        let model = self.loaded.model();
        let rules = model.rules();
        let mut solver = Solver::new(model, &self.budget());
        let verdict = if_finished(solver.verdict(&rules))?.map_or(solve::Verdict::Unknown, |(verdict, _)| verdict);
        let count = match verdict {
            solve::Verdict::None => Some(BigUint::ZERO),
            solve::Verdict::Unique if !model.only_answers_count => Some(BigUint::from(1_u32)),
            _ => if_finished(solver.count(&rules))?.flatten(),
        };
        Ok(CountReport {
            summary: self.loaded.summary(Verdict::of(verdict), count.is_some()),
            count: count.map(Count),
            is_unbounded: solver.is_unbounded(&rules),
        })
    }

    /// The exact number of solutions. `None` nearly always means that time ran out;
    /// [`count_report`](Puzzle::count_report) tells that from the other causes.
    pub fn count(&self) -> Option<Count> {
        let model = self.loaded.model();
        Solver::new(model, &self.budget()).count(&model.rules()).ok().flatten().map(Count)
    }
}

impl CountReport {
    /// Whether there is one solution, none or several.
    pub fn verdict(&self) -> Verdict {
        self.summary.verdict
    }

    /// Absent if the budget ran out, or if there is no end of solutions.
    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    /// Whether there is no end of solutions: see [`Report::is_unbounded`](crate::Report::is_unbounded).
    pub fn is_unbounded(&self) -> bool {
        self.is_unbounded
    }
}

impl Count {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
