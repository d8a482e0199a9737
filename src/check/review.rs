//! Runs the parts of a review in order. If the budget runs out, what has been found is kept.

use super::aftermath::Aftermath;
use super::effort::{drawing_on, priced_for, within};
use super::findings::Findings;
use super::grading::Grading;
use super::intent::all_that_is_stated;
use super::manuscript::Manuscript;
use super::safe::Pruner;
use super::spare::SpareClues;
use super::{conflict, guess_edits, intent, plan, rivals, settled, suggest, symmetry, warnings};
use crate::base::budget::{Abortable, Budget, Defect, if_finished};
use crate::deduce::Grade;
use crate::model::{ClueId, PuzzleKind, Solution, Statement};
use crate::resolve::Resolved;
use crate::solve::{Outcome, Solver, Verdict};
use num_bigint::BigUint;

/// Enough solutions to say that the rest are mirror images.
const KEPT_SOLUTIONS: usize = 9;
/// How many branches a count may take and still be quick.
const QUICK_COUNT: u64 = 20_000;
/// A branch takes longer when there are more clues, so each this many of them lowers that cap.
const CLUES_PER_SLOWDOWN: u64 = 50;

/// The review of a puzzle of up to this many people should be quick enough to run on every save.
const MOST_PEOPLE_PROMPTLY: usize = 10;
/// With no more people than this, a step is far cheaper than its price, so the lesser parts may take more of them.
const MOST_PEOPLE_IN_A_TINY_PUZZLE: usize = 4;
const TINY_PUZZLE_FACTOR: u64 = 8;
/// For all the parts that an author most needs, together: the clues that clash, and those that are spare.
const STEPS_FOR_MAIN_PARTS: u64 = 150_000;
/// Those may also take this many for each clue, since a very long file takes time just to read.
const MAIN_STEPS_PER_CLUE: u64 = 50;
/// The same for any other part.
const SIDE_STEPS_PER_CLUE: u64 = 3;
const STEPS_TO_GRADE: u64 = 160_000;
const STEPS_TO_WARN: u64 = 25_000;
/// Most drafts have several solutions, so the parts that describe those have little each.
const STEPS_TO_DESCRIBE: u64 = 5_000;
const STEPS_TO_COUNT: u64 = 15_000;
const STEPS_TO_REREAD: u64 = 10_000;
const STEPS_TO_GRADE_ADDITIONS: u64 = 8_000;
const STEPS_TO_WEIGH_DELETIONS: u64 = 20_000;
/// In a larger puzzle, the effects of advice may take this many times as many steps. Nothing else is limited there.
const LARGE_PUZZLE_FACTOR: u64 = 10;
const STEPS_TO_PLAN: u64 = 100_000;
/// A plan is a search with no natural end, so even a thorough review gives it only this many times as long.
const THOROUGH_PLAN: u64 = 20;

/// What a review is asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Brief {
    /// A grade to plan for.
    pub grade: Option<Grade>,
    /// No part is to be left out for being slow.
    pub is_thorough: bool,
}

#[derive(Debug)]
pub struct Review {
    pub outcome: Outcome,
    pub findings: Findings,
    /// Nothing was left out, either because the budget ran out or because it would have been too much work.
    pub is_complete: bool,
    /// Some part was left out that a thorough review would have found.
    pub is_hurried: bool,
}

pub fn review(resolved: &Resolved, brief: Brief, budget: &Budget) -> Result<Review, Defect> {
    let manuscript = Manuscript::new(resolved);
    let mut solver = Solver::new(&resolved.puzzle, &priced_for(&resolved.puzzle, budget));
    let outcome = solver.outcome(&manuscript.clues, KEPT_SOLUTIONS)?;
    let mut findings = Findings::default();
    let mut is_complete = outcome.is_complete;

    // Whether the file's own solution is right decides the exit status, so that comes first.
    if outcome.verdict != Verdict::Unknown {
        findings.intent = if_finished(intent::compare(&mut solver, &manuscript.clues, &outcome))?;
        is_complete &= findings.intent.is_some();
    }

    let main_allowance =
        solver.budget.with_allowance(STEPS_FOR_MAIN_PARTS + MAIN_STEPS_PER_CLUE * manuscript.clues.len() as u64);
    let mut reviewer = Reviewer {
        manuscript: &manuscript,
        outcome: &outcome,
        brief,
        solver,
        main_allowance,
        is_complete,
        is_hurried: false,
    };
    reviewer.warn(&mut findings)?;
    let is_finished = if_finished(reviewer.advise(&mut findings))?.is_some();
    let Reviewer { is_complete, is_hurried, .. } = reviewer;
    Ok(Review { outcome, findings, is_complete: is_complete && is_finished && !is_hurried, is_hurried })
}

/// How much work a part of the review may take.
#[derive(Clone, Copy)]
enum Limit {
    /// What is left of the steps for the main parts.
    Main,
    /// So many steps of its own.
    Side(u64),
    /// The same, for finding what advice would do. That can take far longer than finding the advice did, so it is
    /// limited in a large puzzle too.
    Effects(u64),
}

struct Reviewer<'a> {
    manuscript: &'a Manuscript<'a>,
    outcome: &'a Outcome,
    brief: Brief,
    solver: Solver<'a>,
    main_allowance: Budget,
    is_complete: bool,
    is_hurried: bool,
}

impl<'a> Reviewer<'a> {
    /// Does one part of the review. `None` if it would take too many steps.
    fn part<T>(&mut self, limit: Limit, work: impl FnOnce(&mut Solver<'a>) -> Abortable<T>) -> Abortable<Option<T>> {
        let Some(allowance) = self.allowance(limit) else { return work(&mut self.solver).map(Some) };
        let found = drawing_on(allowance, &mut self.solver, work)?;
        self.is_hurried |= found.is_none();
        Ok(found)
    }

    /// `None` if the part may take as long as it needs.
    fn allowance(&self, limit: Limit) -> Option<Budget> {
        let people = self.manuscript.puzzle.people();
        let is_large = people > MOST_PEOPLE_PROMPTLY;
        let steps = match limit {
            _ if self.brief.is_thorough => return None,
            Limit::Main | Limit::Side(_) if is_large => return None,
            Limit::Side(steps) | Limit::Effects(steps) if people <= MOST_PEOPLE_IN_A_TINY_PUZZLE => {
                TINY_PUZZLE_FACTOR * steps
            }
            Limit::Main => return Some(self.main_allowance.clone()),
            Limit::Effects(steps) if is_large => LARGE_PUZZLE_FACTOR * steps,
            Limit::Side(steps) | Limit::Effects(steps) => steps,
        };
        Some(self.solver.budget.with_allowance(steps + SIDE_STEPS_PER_CLUE * self.manuscript.clues.len() as u64))
    }

    fn warn(&mut self, findings: &mut Findings) -> Result<(), Defect> {
        let allowance = self.allowance(Limit::Side(STEPS_TO_WARN));
        let warnings = warnings::find(self.manuscript.resolved, &mut self.solver, &self.outcome.solutions, allowance)?;
        findings.warnings = warnings.problems;
        self.is_complete &= warnings.has_all;
        self.is_hurried |= warnings.is_hurried;
        Ok(())
    }

    fn advise(&mut self, findings: &mut Findings) -> Abortable<()> {
        match (self.outcome.verdict, self.outcome.solutions.first()) {
            (Verdict::None, _) => self.review_none(findings)?,
            (Verdict::Unique, Some(solution)) => self.review_unique(solution, findings)?,
            (Verdict::Several, Some(first)) => self.review_several(first, findings)?,
            // Either the budget ran out, or nothing bounds a guess puzzle's answer and so no solution is listed.
            (Verdict::Unknown, _) | (_, None) => self.is_complete = false,
        }
        if self.outcome.verdict == Verdict::Unknown {
            return Ok(());
        }
        self.find_readings(findings)?;
        if let Some(grade) = self.brief.grade {
            let steps = if self.brief.is_thorough { THOROUGH_PLAN * STEPS_TO_PLAN } else { STEPS_TO_PLAN };
            findings.plan = Some(plan::plan(self.manuscript, &mut self.solver, self.outcome, grade, steps)?);
        }
        Ok(())
    }

    fn review_none(&mut self, findings: &mut Findings) -> Abortable<()> {
        let manuscript = self.manuscript;
        let clues = &manuscript.clues;
        self.part(Limit::Main, |solver| conflict::find(solver, clues, &mut findings.conflict))?;
        let Some(conflict) = &findings.conflict else { return Ok(()) };
        let helpful = self.part(Limit::Main, |solver| conflict::helpful_deletions(solver, clues, conflict))?;
        let Some(helpful) = helpful else { return Ok(()) };
        let deletions = findings.deletions.insert(Aftermath::of_each_deletion(manuscript, &helpful));
        self.part(Limit::Effects(STEPS_TO_WEIGH_DELETIONS), |solver| {
            let mut each = deletions.iter_mut();
            each.try_for_each(|(clue, after)| {
                after.fill_in(&manuscript.edited(&manuscript.all_but(&[*clue]), &[]), solver)
            })
        })?;
        Ok(())
    }

    fn review_unique(&mut self, solution: &Solution, findings: &mut Findings) -> Abortable<()> {
        let manuscript = self.manuscript;
        let mut grading = Grading::new(manuscript.puzzle, solution, &[], &self.solver.budget)?;
        findings.grade =
            self.part(Limit::Side(STEPS_TO_GRADE), |solver| grading.grade(&manuscript.clues, &[], &solver.budget))?;

        let spare = self.part(Limit::Main, |solver| SpareClues::find(manuscript, solver, solution))?;
        let Some(spare) = spare else { return Ok(()) };
        let redundant = spare.redundant(manuscript);
        let deletions = findings.deletions.insert(Aftermath::of_each_deletion(manuscript, &redundant));
        for (_, aftermath) in deletions {
            aftermath.verdict = Verdict::Unique;
        }
        let removable = self.part(Limit::Main, |solver| spare.removable(manuscript, solver, solution))?;
        findings.removable = removable.map(|removable| {
            let unsolved = Aftermath::unsolved(manuscript, &manuscript.all_but(&removable));
            (removable, Aftermath { verdict: Verdict::Unique, ..unsolved })
        });

        let Some(grade) = findings.grade else { return Ok(()) };
        let is_as_stated =
            all_that_is_stated(manuscript.puzzle).and(findings.intent.as_ref()).map(|intent| intent.is_met());
        self.weigh_spare_clues(Pruner { manuscript, solution, grading, grade, is_as_stated }, &redundant, findings)
    }

    fn weigh_spare_clues(
        &mut self,
        mut pruner: Pruner,
        redundant: &[ClueId],
        findings: &mut Findings,
    ) -> Abortable<()> {
        let safe = findings.safely_removable.insert(Vec::new());
        if let Some((removable, aftermath)) = &mut findings.removable {
            self.part(Limit::Effects(STEPS_TO_WEIGH_DELETIONS), |solver| {
                pruner.judge(solver, removable, &[], aftermath)
            })?;
            if aftermath.is_harmless_at(pruner.grade) {
                safe.clone_from(removable);
            }
        }
        if safe.is_empty() {
            self.part(Limit::Effects(STEPS_TO_WEIGH_DELETIONS), |solver| pruner.gather_safe(solver, redundant, safe))?;
        }
        self.part(Limit::Effects(STEPS_TO_WEIGH_DELETIONS), |solver| {
            let mut each = findings.deletions.iter_mut().flatten();
            each.try_for_each(|(clue, aftermath)| pruner.judge(solver, &[*clue], safe, aftermath))
        })?;
        Ok(())
    }

    fn review_several(&mut self, first: &Solution, findings: &mut Findings) -> Abortable<()> {
        let Reviewer { manuscript, outcome, .. } = *self;
        let clues = &manuscript.clues;
        if let Some(added) = self.suggestions()? {
            let edited = manuscript.edited(clues, &added);
            let aftermath = Aftermath { verdict: Verdict::Unique, ..Aftermath::unsolved(manuscript, clues) };
            let (_, aftermath) = findings.suggestions.insert((added, aftermath));
            self.part(Limit::Effects(STEPS_TO_GRADE_ADDITIONS), |solver| aftermath.fill_in(&edited, solver))?;
        }
        if let PuzzleKind::Grid(grid) = &manuscript.puzzle.kind {
            let first = first.grid();
            let symmetry = self
                .part(Limit::Side(STEPS_TO_DESCRIBE), |solver| symmetry::find(solver, grid, clues, outcome, first))?;
            findings.symmetry = symmetry.flatten();
            if settled::is_affordable(grid) {
                findings.settled = self.part(Limit::Side(STEPS_TO_DESCRIBE), |solver| {
                    settled::find(solver, grid, clues, outcome, first)
                })?;
            } else {
                self.is_complete = false;
            }
        }
        findings.count = self.quick_count()?;
        self.is_complete &= findings.count.is_some();
        Ok(())
    }

    /// `None` if the stated `[solution]` breaks the clues.
    fn suggestions(&mut self) -> Abortable<Option<Vec<Statement>>> {
        let Reviewer { manuscript, outcome, solver, .. } = self;
        let Some(target) = suggest::target(solver, &manuscript.clues, outcome)? else { return Ok(None) };
        Ok(Some(match target.solution {
            Solution::Grid(_) => {
                let remedy = suggest::remedy(solver, &manuscript.clues, &target)?;
                remedy.pool.statements(&remedy.chosen)
            }
            Solution::Number(answer) => {
                let search = |solver: &mut Solver| guess_edits::search(manuscript, solver, Vec::new(), answer, None);
                let found = within(STEPS_TO_PLAN, solver, search)?.flatten();
                found.map_or_else(|| vec![Statement::answer_is(answer)], |revision| revision.added)
            }
        }))
    }

    /// The number of solutions, unless counting them is slow. Not even a thorough review waits for that.
    fn quick_count(&mut self) -> Abortable<Option<BigUint>> {
        if self.outcome.has_all {
            return Ok(Some(self.outcome.solutions.len().into()));
        }
        let clues = &self.manuscript.clues;
        let slowdown = 1 + clues.len() as u64 / CLUES_PER_SLOWDOWN;
        let allowance = self.allowance(Limit::Side(STEPS_TO_COUNT)).unwrap_or_else(|| self.solver.budget.clone());
        let count =
            drawing_on(allowance.with_effort(QUICK_COUNT / slowdown), &mut self.solver, |solver| solver.count(clues))?;
        Ok(count.flatten())
    }

    fn find_readings(&mut self, findings: &mut Findings) -> Abortable<()> {
        let manuscript = self.manuscript;
        let is_met = findings.intent.as_ref().is_none_or(|intent| intent.is_met());
        if self.outcome.verdict == Verdict::Unique && is_met {
            return Ok(());
        }
        let is_as_stated = is_met && self.outcome.verdict != Verdict::None;
        self.part(Limit::Side(STEPS_TO_REREAD), |solver| {
            rivals::find(manuscript, solver, is_as_stated, &mut findings.readings)
        })?;
        // A puzzle that is sound already is no better for another solution that is still not the stated one.
        if self.outcome.verdict == Verdict::Unique {
            findings.readings.retain(|reading| reading.aftermath.is_as_stated == Some(true));
        }
        self.part(Limit::Effects(STEPS_TO_REREAD), |solver| {
            let mut sound = findings.readings.iter_mut().filter(|reading| reading.aftermath.verdict == Verdict::Unique);
            sound.try_for_each(|reading| reading.aftermath.fill_in(&manuscript.reworded(&reading.revision), solver))
        })?;
        Ok(())
    }
}
