//! One solution: which clues it could do without.

use super::effort::pay_for_search;
use super::manuscript::Manuscript;
use super::subsets::{core, without};
use crate::base::budget::Abortable;
use crate::model::{ClueId, Solution};
use crate::solve::{Solver, Verdict};

/// Lists of clues are in file order.
pub struct SpareClues {
    /// The clues that cannot go even when all the others stay.
    essential: Vec<ClueId>,
    /// Clues that are enough by themselves. It has all the essential ones.
    core: Vec<ClueId>,
}

impl SpareClues {
    pub fn find(manuscript: &Manuscript, solver: &mut Solver, solution: &Solution) -> Abortable<Self> {
        let core = sufficient_core(manuscript, solver, solution)?;
        let essential = essential(manuscript, solver, &core, solution)?;
        Ok(SpareClues { essential, core })
    }

    /// The clues of which any one could go.
    pub fn redundant(&self, manuscript: &Manuscript) -> Vec<ClueId> {
        manuscript.all_but(&self.essential)
    }

    /// Clues that could all go together, leaving none to spare. Later clues go before earlier ones.
    pub fn removable(
        self,
        manuscript: &Manuscript,
        solver: &mut Solver,
        solution: &Solution,
    ) -> Abortable<Vec<ClueId>> {
        let SpareClues { essential, mut core } = self;
        let holds_layout = |clue: &ClueId| manuscript.ties.holds_layout(*clue);
        // A clue that the whole file needs is needed by any part of it too, unless that part has another layout.
        let mut candidates = core.clone();
        candidates.retain(|clue| essential.binary_search(clue).is_err() || holds_layout(clue));
        candidates.reverse();
        // A clue that is kept only to imply the row may be free to go once the others have gone, so those are tried last.
        candidates.sort_by_key(holds_layout);
        let is_needed_here = |clue: &ClueId, core: &[ClueId]| {
            essential.binary_search(clue).is_ok() && manuscript.ties.change(&without(core, *clue)).is_none()
        };
        for clue in candidates {
            let fewer = without(&core, clue);
            if !is_needed_here(&clue, &core) && suffices(manuscript, solver, &fewer, solution)? {
                core = fewer;
            }
        }
        // With less to settle in a looser layout, any clue that is left may have become spare.
        if manuscript.ties.change(&core).is_some() {
            for clue in core.clone().into_iter().rev() {
                let fewer = without(&core, clue);
                if suffices(manuscript, solver, &fewer, solution)? {
                    core = fewer;
                }
            }
        }
        Ok(manuscript.all_but(&core))
    }
}

/// Whether a file with only these clues would be accepted, and would have no solution but this one.
pub fn suffices(manuscript: &Manuscript, solver: &mut Solver, kept: &[ClueId], solution: &Solution) -> Abortable<bool> {
    pay_for_search(solver, kept.len())?;
    if manuscript.needs_row_with(kept) || solver.is_unbounded(kept) {
        return Ok(false);
    }
    if manuscript.ties.change(kept).is_none() {
        return Ok(solver.rival(kept, solution)?.is_none());
    }
    // The solution still fits in the looser layout, so if there is only one then it is the same.
    let edited = manuscript.edited(kept, &[]);
    let (verdict, _) = Solver::new(&edited, &solver.budget).verdict(&edited.constraining())?;
    Ok(verdict == Verdict::Unique)
}

/// A core of the clues, with one more if it needs that to keep the layout.
fn sufficient_core(manuscript: &Manuscript, solver: &mut Solver, solution: &Solution) -> Abortable<Vec<ClueId>> {
    let mut core = core(solver, &manuscript.clues, |solver, some| solver.rival(some, solution))?;
    if manuscript.ties.change(&core).is_some() {
        core.extend(manuscript.clues.iter().find(|&&clue| manuscript.ties.holds_layout(clue)));
        core.sort_unstable();
    }
    Ok(core)
}

fn essential(
    manuscript: &Manuscript,
    solver: &mut Solver,
    core: &[ClueId],
    solution: &Solution,
) -> Abortable<Vec<ClueId>> {
    let is_core_smaller = core.len() < manuscript.clues.len();
    let mut essential = Vec::new();
    for &clue in core {
        // What the core can spare in the same layout, the whole file can; and the core is far quicker to ask.
        let smaller_core = without(core, clue);
        let asks_core = is_core_smaller && manuscript.ties.change(&smaller_core).is_none();
        let is_spare = (asks_core && suffices(manuscript, solver, &smaller_core, solution)?)
            || suffices(manuscript, solver, &without(&manuscript.clues, clue), solution)?;
        if !is_spare {
            essential.push(clue);
        }
    }
    Ok(essential)
}
