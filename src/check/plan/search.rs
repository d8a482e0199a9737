//! Looks for a plan from each footing in turn, and keeps the shortest.

use super::footing::{Footing, footings};
use super::grid;
use crate::base::budget::Abortable;
use crate::check::effort::within;
use crate::check::guess_edits;
use crate::check::manuscript::{Manuscript, Revision};
use crate::deduce::Grade;
use crate::model::Solution;
use crate::solve::{Outcome, Solver};

/// The steps are shared among the footings. `None` if no plan was found, which does not show that there is none.
pub fn plan(
    manuscript: &Manuscript,
    solver: &mut Solver,
    outcome: &Outcome,
    grade: Grade,
    steps: u64,
) -> Abortable<Option<Revision>> {
    let footings = within(steps / 4, solver, |solver| footings(manuscript, solver, outcome))?;
    let footings = footings.unwrap_or_default();
    let steps = steps / footings.len().max(1) as u64;
    let mut best: Option<Revision> = None;
    for footing in footings {
        if best.as_ref().is_some_and(|best| best.size() <= footing.deleted.len()) {
            break;
        }
        let found = plan_from(manuscript, solver, footing, grade, steps)?;
        best = best.into_iter().chain(found).min_by_key(Revision::size);
    }
    Ok(best)
}

fn plan_from(
    manuscript: &Manuscript,
    solver: &mut Solver,
    footing: Footing,
    grade: Grade,
    steps: u64,
) -> Abortable<Option<Revision>> {
    match footing.target.solution {
        Solution::Grid(_) => grid::plan(manuscript, solver, footing, grade, steps),
        Solution::Number(answer) => {
            let search =
                |solver: &mut Solver| guess_edits::search(manuscript, solver, footing.deleted, answer, Some(grade));
            Ok(within(steps, solver, search)?.flatten())
        }
    }
}
