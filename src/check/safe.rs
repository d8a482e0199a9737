//! One solution: what deleting its spare clues does to the grade, and which of them can go at no cost.

use super::aftermath::Aftermath;
use super::grading::Grading;
use super::manuscript::Manuscript;
use super::spare::suffices;
use super::subsets::needed;
use crate::base::budget::Abortable;
use crate::deduce::Grade;
use crate::model::{ClueId, PuzzleKind, Solution};
use crate::solve::Solver;

/// Judges deletions from a sound puzzle. Lists of clues are in file order.
pub struct Pruner<'a> {
    pub manuscript: &'a Manuscript<'a>,
    pub solution: &'a Solution,
    pub grading: Grading<'a>,
    /// Of the puzzle as it stands.
    pub grade: Grade,
    /// Of the puzzle as it stands; absent if it states nothing.
    pub is_as_stated: Option<bool>,
}

impl Pruner<'_> {
    /// Fills in what comes of deleting some clues that the puzzle can spare. `safe` are clues that can all go with no
    /// change to the grade. If the budget runs out, what has been found is kept.
    pub fn judge(
        &mut self,
        solver: &Solver,
        deleted: &[ClueId],
        safe: &[ClueId],
        aftermath: &mut Aftermath,
    ) -> Abortable<()> {
        if aftermath.layout.is_some() {
            return aftermath.fill_in(&self.manuscript.edited(&self.manuscript.all_but(deleted), &[]), solver);
        }
        // If only the answers count, fewer clues may allow a stated grid that all of them did not.
        if !self.manuscript.puzzle.only_answers_count || self.is_as_stated == Some(true) {
            aftermath.is_as_stated = self.is_as_stated;
        }
        // Deleting a clue never makes a puzzle easier.
        let is_same_grade = self.grade == Grade::Extreme || deleted.iter().all(|clue| safe.binary_search(clue).is_ok());
        aftermath.grade = Some(if is_same_grade {
            self.grade
        } else {
            solver.budget.spend(self.manuscript.clues.len() as u64 / 100)?;
            self.grading.grade(&self.manuscript.all_but(deleted), &[], &solver.budget)?
        });
        Ok(())
    }

    /// Whether these clues can all go, and leave the solution, the grade, the layout and the speakers as they are.
    pub fn is_safe(&mut self, solver: &mut Solver, deleted: &[ClueId]) -> Abortable<bool> {
        solver.budget.spend(self.manuscript.clues.len() as u64 / 100)?;
        let kept = self.manuscript.all_but(deleted);
        if !self.manuscript.is_intact_with(&kept) {
            return Ok(false);
        }
        // Moves up to hard are quick, and if they finish a grid then it has one solution. What-ifs are slow to fail.
        let is_grid = matches!(self.manuscript.puzzle.kind, PuzzleKind::Grid(_));
        let needs_solver = !is_grid || self.grade >= Grade::Expert;
        if needs_solver && !suffices(self.manuscript, solver, &kept, self.solution)? {
            return Ok(false);
        }
        Ok(self.grade == Grade::Extreme || self.grading.hardness(&kept, &[], self.grade, &solver.budget)?.is_some())
    }

    /// Gathers in `safe` some of the spare clues that are safe to delete together, until no other could join them. Later
    /// clues go before earlier ones. If the budget runs out, those that it has are still safe.
    pub fn gather_safe(&mut self, solver: &mut Solver, spare: &[ClueId], safe: &mut Vec<ClueId>) -> Abortable<()> {
        let last_first: Vec<ClueId> = spare.iter().rev().copied().collect();
        needed(&last_first, |staying| {
            // Those that stay are in falling order.
            let goes = |clue: &ClueId| staying.binary_search_by(|other| clue.cmp(other)).is_err();
            let deleted: Vec<ClueId> = spare.iter().copied().filter(goes).collect();
            let is_safe = self.is_safe(solver, &deleted)?;
            if is_safe {
                *safe = deleted;
            }
            Ok(is_safe)
        })?;
        Ok(())
    }
}
