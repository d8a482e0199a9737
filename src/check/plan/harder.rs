//! Brings a sound puzzle up to a grade by dropping clues, or by swapping them for ones that tell less.

use super::workshop::{AttemptRange, Edits, Workshop};
use crate::base::budget::Abortable;
use crate::check::grading::Hardness;
use crate::model::Rule;
use crate::solve::Solver;

/// A sound puzzle that is no harder than is wanted.
#[derive(Clone)]
pub struct Stage {
    pub edits: Edits,
    pub hardness: Hardness,
}

impl Workshop<'_> {
    /// Tries each way to drop exactly `count` of the clues, and says whether one gave the wanted grade.
    pub fn drop_exactly(
        &mut self,
        solver: &mut Solver,
        edits: &Edits,
        clues: &[Rule],
        count: usize,
    ) -> Abortable<bool> {
        let mut spare = Vec::new();
        for &clue in clues {
            let Some(stage) = self.after_dropping(solver, edits, clue)? else { continue };
            if stage.hardness.grade == self.wanted {
                self.offer(solver, stage.edits)?;
                return Ok(true);
            }
            spare.push(clue);
        }
        for (index, &clue) in spare.iter().enumerate() {
            if count > 1 && self.drop_exactly(solver, &edits.dropping(clue), &spare[index + 1..], count - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tries swapping each clue by itself, and says whether that gave the wanted grade.
    pub fn swap_one(&mut self, solver: &mut Solver, edits: &Edits, scope: AttemptRange) -> Abortable<bool> {
        for clue in self.clues_in_turn(edits) {
            if let Some(stage) = self.after_swapping(solver, edits, clue, scope)?
                && stage.hardness.grade == self.wanted
            {
                self.offer(solver, stage.edits)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Drops or swaps one clue after another, as long as that makes the puzzle no easier. The edits pile up, but most are
    /// undone again when they are offered.
    pub fn climb(&mut self, solver: &mut Solver, mut stage: Stage, scope: AttemptRange) -> Abortable<()> {
        const PASSES: usize = 3;
        for pass in 0..PASSES {
            for clue in self.clues_in_turn(&stage.edits) {
                if stage.hardness.grade == self.wanted {
                    break;
                }
                if let Some(dropped) = self.after_dropping(solver, &stage.edits, clue)? {
                    stage = dropped;
                    continue;
                }
                // Swapping one of the file's own clues takes two edits, so the first pass does without that.
                let is_added = matches!(clue, Rule::Added(_));
                if (is_added || pass > 0)
                    && let Some(swapped) = self.after_swapping(solver, &stage.edits, clue, scope)?
                    && (swapped.hardness > stage.hardness || (is_added && swapped.hardness == stage.hardness))
                {
                    stage = swapped;
                }
            }
        }
        if stage.hardness.grade == self.wanted { self.offer(solver, stage.edits) } else { Ok(()) }
    }

    /// The added clues and then the file's own, each in a random order.
    pub fn clues_in_turn(&mut self, edits: &Edits) -> Vec<Rule> {
        let mut added: Vec<Rule> = edits.added.iter().map(|&clue| Rule::Added(clue)).collect();
        let mut own: Vec<Rule> = self.kept(edits).into_iter().map(Rule::Clue).collect();
        self.random.shuffle(&mut added);
        self.random.shuffle(&mut own);
        [added, own].concat()
    }

    /// `None` if the layout or a speaker needs the clue.
    fn without_clue(&self, edits: &Edits, clue: Rule) -> Option<Edits> {
        let fewer = edits.dropping(clue);
        self.manuscript.is_intact_with(&self.kept(&fewer)).then_some(fewer)
    }

    fn after_dropping(&mut self, solver: &mut Solver, edits: &Edits, clue: Rule) -> Abortable<Option<Stage>> {
        let Some(edits) = self.without_clue(edits, clue) else { return Ok(None) };
        Ok(self.hardness(solver, &edits)?.map(|hardness| Stage { edits, hardness }))
    }

    /// The hardest puzzle that is found by putting a clue of the pool in the place of another.
    fn after_swapping(
        &mut self,
        solver: &mut Solver,
        edits: &Edits,
        clue: Rule,
        scope: AttemptRange,
    ) -> Abortable<Option<Stage>> {
        let Some(fewer) = self.without_clue(edits, clue) else { return Ok(None) };
        let mut rivalry = self.rivalry(solver, &fewer);
        let rivals = rivalry.rivals_of(solver, &fewer.added)?;
        let mut options = rivalry.answers_to_nearest(&rivals).to_vec();
        options.retain(|&option| option < scope.end && rivalry.rules_out_all(&rivals, option));
        self.random.shuffle(&mut options);
        let mut hardest: Option<Stage> = None;
        for option in options.into_iter().take(scope.options) {
            let edits = fewer.adding(option);
            if rivalry.is_enough(solver, &edits.added)?
                && let Some(hardness) = self.hardness_if_sound(solver, &edits)?
                && hardest.as_ref().is_none_or(|hardest| hardness > hardest.hardness)
            {
                hardest = Some(Stage { edits, hardness });
                if hardness.grade == self.wanted {
                    break;
                }
            }
        }
        Ok(hardest)
    }
}
