//! Where a plan starts. If the clues clash with one another, or with what the file states, some have to go first.

use crate::base::budget::Abortable;
use crate::check::effort::pay_for_search;
use crate::check::intent::all_that_is_stated;
use crate::check::manuscript::Manuscript;
use crate::check::subsets::{needed, without};
use crate::check::suggest::{Target, target};
use crate::model::{ClueId, Rule, Solution, Stated, Statement};
use crate::solve::{Outcome, Solver, Verdict};

/// Each footing takes a share of the effort, so only this many are tried.
const MOST_FOOTINGS: usize = 4;

pub struct Footing {
    /// In file order.
    pub deleted: Vec<ClueId>,
    /// A solution of the clues that are left.
    pub target: Target,
    /// Whether those have no other.
    pub is_sound: bool,
}

/// The most promising first. There are none if each way out would change the layout or silence a speaker.
pub fn footings(manuscript: &Manuscript, solver: &mut Solver, outcome: &Outcome) -> Abortable<Vec<Footing>> {
    let mut stated = all_that_is_stated(manuscript.puzzle);
    if let Some(target) = target(solver, &manuscript.clues, outcome)?
        && target.stated == stated
    {
        return Ok(vec![Footing { deleted: Vec::new(), target, is_sound: outcome.verdict == Verdict::Unique }]);
    }
    // No edit to the clues can help a stated answer that the stated solution contradicts.
    if !Clashes::new(manuscript, solver, stated.clone()).can_hold(solver, &[])? {
        stated = manuscript.puzzle.intended_statement();
    }
    let clashes = Clashes::new(manuscript, solver, stated);
    let mut footings = Vec::new();
    for deleted in clashes.ways_out(solver)? {
        footings.extend(clashes.footing(solver, deleted)?);
    }
    footings.sort_by_key(|footing| (footing.deleted.len(), !footing.is_sound));
    footings.truncate(MOST_FOOTINGS);
    Ok(footings)
}

/// Holds sets of clues against one another, and against what the file states.
struct Clashes<'a> {
    manuscript: &'a Manuscript<'a>,
    stated: Option<Statement>,
    as_stated: Option<Rule>,
}

impl<'a> Clashes<'a> {
    fn new(manuscript: &'a Manuscript, solver: &mut Solver, stated: Option<Statement>) -> Self {
        Clashes { manuscript, as_stated: stated.clone().map(|stated| solver.add(stated)), stated }
    }

    fn rules(&self, kept: &[ClueId]) -> Vec<Rule> {
        kept.iter().map(|&clue| Rule::Clue(clue)).chain(self.as_stated).collect()
    }

    /// The answer that a guess puzzle states. It is the one to try even if no clue that is left bounds the answer.
    fn stated_number(&self) -> Option<Solution> {
        match self.manuscript.puzzle.intended.as_ref()?.stated {
            Stated::Number(answer) => Some(Solution::Number(answer)),
            Stated::Columns(_) => None,
        }
    }

    fn can_hold(&self, solver: &mut Solver, kept: &[ClueId]) -> Abortable<bool> {
        pay_for_search(solver, kept.len())?;
        match self.stated_number() {
            Some(answer) => Ok(solver.satisfies(&self.rules(kept), &answer)),
            None => solver.is_possible(&self.rules(kept)),
        }
    }

    /// Sets of clues whose deletion ends all the clashes. They differ only in the clue that ends the last.
    fn ways_out(&self, solver: &mut Solver) -> Abortable<Vec<Vec<ClueId>>> {
        let mut kept = self.manuscript.clues.clone();
        if self.can_hold(solver, &kept)? {
            return Ok(vec![Vec::new()]);
        }
        loop {
            let mut culprits = needed(&kept, |some| Ok(!self.can_hold(solver, some)?))?;
            culprits.retain(|&clue| self.manuscript.is_intact_with(&without(&kept, clue)));
            let mut ways = Vec::new();
            // A slip is likelier in a later clue, since the earlier ones have been checked before.
            for &clue in culprits.iter().rev() {
                let fewer = without(&kept, clue);
                if ways.len() < 2 * MOST_FOOTINGS && self.can_hold(solver, &fewer)? {
                    ways.push(self.fewest_deleted(solver, &fewer)?);
                }
            }
            match culprits.last() {
                Some(&last) if ways.is_empty() => kept = without(&kept, last),
                _ => return Ok(ways),
            }
        }
    }

    /// The clues that are not kept, but for any that could come back after all.
    fn fewest_deleted(&self, solver: &mut Solver, kept: &[ClueId]) -> Abortable<Vec<ClueId>> {
        let deleted = self.manuscript.all_but(kept);
        if deleted.len() == 1 {
            return Ok(deleted);
        }
        needed(&deleted, |deleted| self.can_hold(solver, &self.manuscript.all_but(deleted)))
    }

    /// `None` for a guess puzzle in which nothing then tells what the answer is.
    fn footing(&self, solver: &mut Solver, deleted: Vec<ClueId>) -> Abortable<Option<Footing>> {
        let kept = self.manuscript.all_but(&deleted);
        let solution = match self.stated_number() {
            Some(answer) => Some(answer),
            None => solver.find_one(&self.rules(&kept))?,
        };
        let Some(solution) = solution else { return Ok(None) };
        let is_sound = !solver.is_unbounded(&kept) && solver.rival(&kept, &solution)?.is_none();
        Ok(Some(Footing { deleted, target: Target { solution, stated: self.stated.clone() }, is_sound }))
    }
}
