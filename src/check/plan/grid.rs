//! Plans for a logic grid. It makes one attempt after another, each looking further than the last, until it has a plan
//! that could not be shorter or its steps are spent.

use super::footing::Footing;
use super::harder::Stage;
use super::workshop::{AttemptRange, Edits, Workshop};
use crate::base::budget::Abortable;
use crate::base::random::Random;
use crate::check::effort::within;
use crate::check::grading::Grading;
use crate::check::manuscript::{Manuscript, Revision};
use crate::check::pool::CluePool;
use crate::check::sieve::Sieve;
use crate::check::suggest::{Completion, remedy};
use crate::deduce::Grade;
use crate::solve::Solver;

/// How many clues each attempt compares for each that it adds.
const OPTIONS: [usize; 12] = [8, 8, 32, 32, 32, 128, 128, 128, 512, 512, 2_048, 8_192];
/// Every way to delete up to this many clues is tried.
const MOST_DROPPED_EXACTLY: usize = 3;

pub fn plan(
    manuscript: &Manuscript,
    solver: &mut Solver,
    footing: Footing,
    wanted: Grade,
    steps: u64,
) -> Abortable<Option<Revision>> {
    let Footing { deleted, target, is_sound } = footing;
    let puzzle = manuscript.puzzle;
    let Completion { solution, pool, chosen } = if is_sound {
        let pool = CluePool::new(puzzle, &target.solution, &solver.budget)?;
        Completion { solution: target.solution, pool, chosen: Vec::new() }
    } else {
        remedy(solver, &manuscript.all_but(&deleted), &target)?
    };
    let mut workshop = Workshop {
        manuscript,
        target: &solution,
        pool: &pool,
        sieve: &Sieve::new(puzzle, &pool.clues),
        grading: Grading::new(puzzle, &solution, &pool.clues, &solver.budget)?,
        wanted,
        false_clues: &deleted,
        random: Random::new(0, 0),
        best: None,
    };
    let sound = Edits { deleted: deleted.clone(), added: chosen };
    within(steps, solver, |solver| workshop.search(solver, sound, steps))?;
    Ok(workshop.into_revision())
}

impl Workshop<'_> {
    /// `sound` are the fewest edits that are known to leave one solution.
    fn search(&mut self, solver: &mut Solver, sound: Edits, steps: u64) -> Abortable<()> {
        let hardness = self.hardness_if_sound(solver, &sound)?;
        if self.is_wanted(hardness) {
            return self.offer(solver, sound);
        }
        let too_easy = hardness.map(|hardness| Stage { edits: sound.clone(), hardness });
        let bare = Edits { deleted: sound.deleted.clone(), added: Vec::new() };
        let mut fewest = sound.size().max(bare.size() + 1);
        if too_easy.is_some() && sound == bare {
            within(steps / 4, solver, |solver| self.try_deletions(solver, &sound, &mut fewest))?;
        }
        for (attempt, options) in OPTIONS.into_iter().cycle().take(4 * OPTIONS.len()).enumerate() {
            if self.has_plan_within(fewest) {
                break;
            }
            // The author's kinds have the first try at each breadth. The last resort is only for when all else has failed.
            let end = match attempt % 2 {
                0 => self.pool.familiar,
                _ if self.best.is_none() && attempt >= OPTIONS.len() => self.pool.clues.len(),
                _ => self.pool.discreet,
            };
            let scope = AttemptRange { end, options };
            within(steps / 3, solver, |solver| self.attempt(solver, &bare, &sound, too_easy.as_ref(), scope))?;
        }
        Ok(())
    }

    /// Tries deleting one clue, then two, and so on. It raises `fewest` as it finds that fewer edits will not do.
    fn try_deletions(&mut self, solver: &mut Solver, sound: &Edits, fewest: &mut usize) -> Abortable<()> {
        let clues = self.clues_in_turn(sound);
        for count in 1..=MOST_DROPPED_EXACTLY {
            if self.drop_exactly(solver, sound, &clues, count)? {
                break;
            }
            // An addition alone makes no puzzle harder, so it takes two edits now; and those may be a swap.
            *fewest = sound.size() + 2;
        }
        Ok(())
    }

    fn attempt(
        &mut self,
        solver: &mut Solver,
        bare: &Edits,
        sound: &Edits,
        too_easy: Option<&Stage>,
        scope: AttemptRange,
    ) -> Abortable<()> {
        if let Some(stage) = too_easy {
            let few_options = AttemptRange { options: scope.options.div_ceil(4), ..scope };
            let is_swap_worth_trying = self.best.is_some() || stage.edits.added.is_empty();
            if !(is_swap_worth_trying && self.swap_one(solver, &stage.edits, few_options)?) {
                self.climb(solver, stage.clone(), few_options)?;
            }
            if bare == sound || self.wanted >= Grade::Expert {
                return Ok(());
            }
        }
        // Without what-ifs to go by, easing cannot tell when a loose draft has become sound.
        let start = if self.wanted >= Grade::Expert { sound } else { bare };
        if let Some(edits) = self.ease(solver, start.clone(), scope)?
            && let Some(hardness) = self.hardness(solver, &edits)?
        {
            self.climb(
                solver,
                Stage { edits, hardness },
                AttemptRange { options: scope.options.div_ceil(4), ..scope },
            )?;
        }
        Ok(())
    }
}
