//! How long work may take. Running out is a third answer, never mistaken for "no".

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use std::time::Instant;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use web_time::Instant;

/// Why work ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Abort {
    /// Time or effort ran out, or the caller cancelled the work.
    OutOfBudget,
    Internal(Defect),
}

/// A fault in this program, which one of its parts has noticed by checking another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defect {
    /// The solver gave a solution that the evaluator rejects.
    SolverAgainstEvaluator,
    /// Deduction reached a contradiction from clues that have a solution.
    DeductionAgainstSolver,
}

pub type Abortable<T> = Result<T, Abort>;

impl From<Defect> for Abort {
    fn from(defect: Defect) -> Self {
        Abort::Internal(defect)
    }
}

/// For work that a report can do without: `None` if the budget ran out. A defect is still an error.
pub fn if_finished<T>(result: Abortable<T>) -> Result<Option<T>, Defect> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Abort::OutOfBudget) => Ok(None),
        Err(Abort::Internal(defect)) => Err(defect),
    }
}

/// How long work may go on. Work that runs out of budget says so, and is never taken for "no solution".
///
/// ```
/// use puzzle::{Budget, Puzzle, Verdict};
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use std::time::Duration;
///
/// let is_stale = Arc::new(AtomicBool::new(false));
/// let watched = Arc::clone(&is_stale);
/// let budget = Budget::UNLIMITED
///     .with_time(Duration::from_secs(60))
///     .with_cancellation(move || watched.load(Ordering::Relaxed));
/// let puzzle = Puzzle::parse("[categories]\nname = ['Ann', 'Bob']")?.with_budget(budget);
/// assert_eq!(puzzle.solve().verdict(), Verdict::Unique);
///
/// is_stale.store(true, Ordering::Relaxed);
/// assert_eq!(puzzle.solve().verdict(), Verdict::Unknown);
/// # Ok::<(), puzzle::ParseError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    cancellation: Option<Arc<Cancellation>>,
    /// A cap on each search that, unlike the clock, gives the same result on every machine.
    effort: Option<u64>,
    /// A cap of the same sort on all the work together.
    allowance: Option<Arc<Allowance>>,
    /// Each look at the budget stands for one step of the allowance, and this many more.
    surcharge: u64,
}

/// A number of steps that the copies of a budget share. They also count against any allowance that it was cut from.
#[derive(Debug)]
struct Allowance {
    steps_left: AtomicU64,
    outer: Option<Arc<Allowance>>,
}

impl Allowance {
    /// Only one thread works on an allowance, so reading and then writing it loses nothing.
    fn spend(&self, steps: u64) -> Abortable<()> {
        let left = self.steps_left.load(Ordering::Relaxed).saturating_sub(steps);
        self.steps_left.store(left, Ordering::Relaxed);
        if let Some(outer) = &self.outer {
            outer.spend(steps)?;
        }
        if left == 0 { Err(Abort::OutOfBudget) } else { Ok(()) }
    }
}

/// The caller's own test for stopping. Once it has said yes it is not asked again, so a budget that has run out stays
/// so.
struct Cancellation {
    /// A panic cannot leave any state of ours half changed in here, so puzzles stay safe to use across `catch_unwind`.
    should_stop: AssertUnwindSafe<Box<dyn Fn() -> bool + Send + Sync>>,
    has_happened: AtomicBool,
}

impl Cancellation {
    fn has_happened(&self) -> bool {
        if !self.has_happened.load(Ordering::Relaxed) && (self.should_stop.0)() {
            self.has_happened.store(true, Ordering::Relaxed);
        }
        self.has_happened.load(Ordering::Relaxed)
    }
}

impl fmt::Debug for Cancellation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Cancellation").field("has_happened", &self.has_happened).finish_non_exhaustive()
    }
}

impl Budget {
    /// A budget that never runs out.
    pub const UNLIMITED: Budget =
        Budget { deadline: None, cancellation: None, effort: None, allowance: None, surcharge: 0 };

    /// Ends this long from now, unless it was to end sooner.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        let deadlines = [self.deadline, Instant::now().checked_add(time)];
        Budget { deadline: deadlines.into_iter().flatten().min(), ..self }
    }

    /// Ends when `should_stop` first returns true, in place of any earlier such test. It is asked very often, on the
    /// thread that does the work, so it should be quick. It can also read a clock of the caller's own.
    #[must_use]
    pub fn with_cancellation(self, should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let cancellation =
            Cancellation { should_stop: AssertUnwindSafe(Box::new(should_stop)), has_happened: AtomicBool::new(false) };
        Budget { cancellation: Some(Arc::new(cancellation)), ..self }
    }

    /// The budget for a call that starts now, and may have a time limit of its own.
    pub(crate) fn for_call(&self, time_limit: Option<Duration>) -> Self {
        match time_limit {
            Some(limit) => self.clone().with_time(limit),
            None => self.clone(),
        }
    }

    /// The same budget, with each search capped at this many dead ends, and each count at this many branches.
    pub(crate) fn with_effort(&self, effort: u64) -> Self {
        Budget { effort: Some(effort), ..self.clone() }
    }

    /// The same budget, for work of no more than this many steps in all.
    /// A dead end is one step, and a look at the budget has a [price](Self::at_price).
    pub(crate) fn with_allowance(&self, steps: u64) -> Self {
        let allowance = Allowance { steps_left: AtomicU64::new(steps), outer: self.allowance.clone() };
        Budget { allowance: Some(Arc::new(allowance)), ..self.clone() }
    }

    /// The same budget, for work that does this many steps between one look at the budget and the next.
    pub(crate) fn at_price(&self, price: u64) -> Self {
        Budget { surcharge: price.saturating_sub(1), ..self.clone() }
    }

    #[inline]
    pub(crate) fn check(&self) -> Abortable<()> {
        self.spend(1 + self.surcharge)
    }

    /// Looks at the budget, and counts this many steps against its allowance.
    #[inline]
    pub(crate) fn spend(&self, steps: u64) -> Abortable<()> {
        self.charge(steps)?;
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let is_cancelled = || self.cancellation.as_ref().is_some_and(|cancellation| cancellation.has_happened());
        if is_late || is_cancelled() { Err(Abort::OutOfBudget) } else { Ok(()) }
    }

    #[inline]
    fn charge(&self, steps: u64) -> Abortable<()> {
        self.allowance.as_ref().map_or(Ok(()), |allowance| allowance.spend(steps))
    }

    /// For each dead end of a search, and each branch of a count. `spent` is how many that one has had so far.
    #[inline]
    pub(crate) fn check_effort(&self, spent: u64) -> Abortable<()> {
        self.charge(1)?;
        if self.effort.is_some_and(|effort| spent > effort) { Err(Abort::OutOfBudget) } else { Ok(()) }
    }
}
