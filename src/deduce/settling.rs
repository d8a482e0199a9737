//! Which facts a player comes to last, and so are worth asking about.

use super::board::{Board, Fact};
use super::grade::Grade;
use super::grader::Grader;
use super::run::Run;
use super::stop::Stop;
use crate::base::budget::Abortable;
use crate::model::Rule;

impl Grader<'_> {
    /// Of some true facts about a puzzle of this grade, those that are marked in the latest round of moves. It has none
    /// that an easier grade marks from any viewpoint, and so it may be empty.
    pub fn settled_last(&self, clues: &[Rule], grade: Grade, mut facts: Vec<Fact>) -> Abortable<Vec<Fact>> {
        let mut runs: Vec<Run> = self.viewpoints(clues).into_iter().map(|seat| self.start(clues, seat)).collect();
        if let Some(easier) = grade.next_easier() {
            for run in &mut runs {
                self.finishes(run, easier).map_err(Stop::in_solvable_puzzle)?;
                facts.retain(|&fact| !run.board.shows(fact));
            }
        }
        // No moves finish an extreme puzzle, so nothing tells apart what the expert ones leave.
        if grade == Grade::Extreme || facts.len() <= 1 {
            return Ok(facts);
        }
        for run in &mut runs {
            let mut latest = facts.clone();
            let mut watch = |board: &Board| {
                if latest.iter().any(|&fact| !board.shows(fact)) {
                    latest.retain(|&fact| !board.shows(fact));
                }
            };
            if self.finishes_watched(run, grade, &mut watch).map_err(Stop::in_solvable_puzzle)? {
                return Ok(latest);
            }
        }
        Ok(facts)
    }
}
