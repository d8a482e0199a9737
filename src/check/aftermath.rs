//! What following a piece of advice does to a puzzle.

use super::effort::pay_for_search;
use super::grading::Grading;
use super::intent::all_that_is_stated;
use super::layout_ties::LayoutChange;
use super::manuscript::Manuscript;
use crate::base::budget::Abortable;
use crate::deduce::Grade;
use crate::model::{ClueId, Person, Puzzle, Solution};
use crate::solve::{Solver, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aftermath {
    /// `Unknown` if it would have taken too long to find.
    pub verdict: Verdict,
    /// Absent unless the puzzle has one solution, and grading it was quick enough.
    pub grade: Option<Grade>,
    /// Whether the clues allow the file's `[solution]` and answers. Absent if it states none, or with no verdict.
    pub is_as_stated: Option<bool>,
    pub layout: Option<LayoutChange>,
    /// The speakers who are left with nothing to say.
    pub silenced: Vec<Person>,
}

impl Aftermath {
    /// All that is plain without solving, when only these clues are kept.
    pub fn unsolved(manuscript: &Manuscript, kept: &[ClueId]) -> Self {
        Aftermath {
            verdict: Verdict::Unknown,
            grade: None,
            is_as_stated: None,
            layout: manuscript.ties.change(kept),
            silenced: manuscript.speakers.silenced(kept),
        }
    }

    /// The same, for the deletion of each of some clues by itself.
    pub fn of_each_deletion(manuscript: &Manuscript, clues: &[ClueId]) -> Vec<(ClueId, Self)> {
        let mut holders = manuscript.clues.iter().filter(|&&clue| manuscript.ties.holds_layout(clue));
        let only_holder = holders.next().filter(|_| holders.next().is_none());
        let only_speeches = manuscript.speakers.only_speeches();
        let intact = Aftermath::unsolved(manuscript, &manuscript.clues);
        let of_deletion = |clue: &ClueId| {
            let layout =
                if only_holder == Some(clue) { manuscript.ties.change(&manuscript.all_but(&[*clue])) } else { None };
            let silenced = only_speeches.get(clue).cloned().unwrap_or_default();
            (*clue, Aftermath { layout, silenced, ..intact.clone() })
        };
        clues.iter().map(of_deletion).collect()
    }

    /// Solves and then grades the edited puzzle, on the budget of the solver of the original. If that runs out, what has
    /// been found is kept.
    pub fn fill_in(&mut self, edited: &Puzzle, original: &Solver) -> Abortable<()> {
        let budget = &original.budget;
        // Each clue is copied, compiled, and then cut into parts for deduction.
        budget.spend(2 * original.puzzle.clues.len() as u64)?;
        let mut solver = Solver::new(edited, budget);
        let clues = edited.constraining();
        pay_for_search(&solver, clues.len())?;
        let (verdict, solution) = solver.verdict(&clues)?;
        self.is_as_stated = is_as_stated(&mut solver, &clues, solution.as_ref())?;
        self.verdict = verdict;
        if let (Verdict::Unique, Some(solution)) = (verdict, solution) {
            self.grade = Some(Grading::new(edited, &solution, &[], budget)?.grade(&clues, &[], budget)?);
        }
        Ok(())
    }

    /// Whether the puzzle then has this grade, its layout and all its speakers.
    pub fn is_harmless_at(&self, grade: Grade) -> bool {
        self.grade == Some(grade) && self.layout.is_none() && self.silenced.is_empty()
    }
}

fn is_as_stated(solver: &mut Solver, clues: &[ClueId], found: Option<&Solution>) -> Abortable<Option<bool>> {
    let Some(stated) = all_that_is_stated(solver.puzzle) else { return Ok(None) };
    let Some(found) = found else { return Ok(Some(false)) };
    Ok(Some(solver.puzzle.holds(&stated, found) || solver.find_with(clues, stated)?.is_some()))
}
