//! Bounds the searches on which warnings rest.

use crate::base::budget::{Abortable, Budget};
use crate::check::effort::drawing_on;
use crate::solve::Solver;

pub struct Patience {
    /// Absent if a search may take as long as it needs.
    allowance: Option<Budget>,
    pub has_run_out: bool,
}

impl Patience {
    pub fn new(allowance: Option<Budget>) -> Self {
        Patience { allowance, has_run_out: false }
    }

    /// `None` if the search was given up.
    pub fn search<T>(
        &mut self,
        solver: &mut Solver,
        search: impl FnOnce(&mut Solver) -> Abortable<T>,
    ) -> Abortable<Option<T>> {
        const STEPS_FOR_ONE_SEARCH: u64 = 8_000;
        let Some(allowance) = &self.allowance else { return search(solver).map(Some) };
        let found = drawing_on(allowance.with_allowance(STEPS_FOR_ONE_SEARCH), solver, search)?;
        self.has_run_out |= found.is_none();
        Ok(found)
    }

    /// Whether a search finds something. One that is given up is taken to, so that no warning rests on it.
    pub fn may_find(
        &mut self,
        solver: &mut Solver,
        search: impl FnOnce(&mut Solver) -> Abortable<bool>,
    ) -> Abortable<bool> {
        Ok(self.search(solver, search)?.unwrap_or(true))
    }
}
