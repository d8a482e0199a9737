//! Rival readings: publishers disagree on words such as "right of" and "between", so a puzzle may only have been misread.
//!
//! The clues are rewritten under each convention in turn. A reading is reported if it leaves one solution, or if it
//! allows the `[solution]` and answers that the file states, where the clues as they stand do not.

use super::aftermath::Aftermath;
use super::conventions::Convention;
use super::effort::pay_for_search;
use super::intent::all_that_is_stated;
use super::manuscript::{Manuscript, Revision};
use crate::base::budget::Abortable;
use crate::model::{ClueId, Rule, Statement};
use crate::solve::{Solver, Verdict};

/// The clues that a convention changes are tried one at a time only if there are no more than this many.
const MOST_TRIED_ALONE: usize = 40;
const MOST_REPORTED: usize = 3;

/// Another way to read some of the clues.
#[derive(Debug)]
pub struct RivalReading {
    /// Completes "The puzzle has one solution if …".
    pub description: &'static str,
    /// Each clue that changes, with its new rule.
    pub edits: Vec<(ClueId, String)>,
    /// The same edits, as the old clues deleted and the new ones added.
    pub revision: Revision,
    pub aftermath: Aftermath,
}

/// The clues that one convention changes, in file order.
struct Rereading {
    convention: Convention,
    changed: Vec<ChangedClue>,
}

struct ChangedClue {
    clue: ClueId,
    text: String,
    /// What the solver knows the new text as.
    rule: Rule,
}

/// Adds each reading to `found` as it turns up, so that it is kept even if the budget then runs out. Those that leave
/// one solution come first. `is_as_stated` says whether the clues as they stand allow all that the file states.
pub fn find(
    manuscript: &Manuscript,
    solver: &mut Solver,
    is_as_stated: bool,
    found: &mut Vec<RivalReading>,
) -> Abortable<()> {
    let rereadings = reread(manuscript, solver)?;
    let search = ReadingSearch { manuscript, stated: all_that_is_stated(manuscript.puzzle), is_as_stated };

    // A publisher most likely keeps to one convention, so each is first applied to all the clues at once.
    let mut failed = Vec::new();
    for rereading in &rereadings {
        if search.try_reading(solver, rereading.convention, &rereading.changed, found)? != Some(Verdict::Unique) {
            failed.push(rereading);
        }
    }
    for rereading in failed.into_iter().filter(|rereading| (2..=MOST_TRIED_ALONE).contains(&rereading.changed.len())) {
        for alone in rereading.changed.chunks(1) {
            search.try_reading(solver, rereading.convention, alone, found)?;
        }
    }
    Ok(())
}

/// What each convention does to the clues, for those that do anything.
fn reread(manuscript: &Manuscript, solver: &mut Solver) -> Abortable<Vec<Rereading>> {
    let resolved = manuscript.resolved;
    let mut rereadings = Vec::from(Convention::ALL.map(|convention| Rereading { convention, changed: Vec::new() }));
    for &clue in &manuscript.clues {
        solver.budget.check()?;
        let (tree, written) = resolved.tree(clue).expect("a clue with a statement has been parsed");
        for rereading in &mut rereadings {
            // The new words may not suit the puzzle, as `before` does not suit a circle. Then the clue stays as it is.
            if let Some(text) = rereading.convention.rewrite(tree, written, resolved.puzzle.layout())
                && let Ok(statement) = resolved.statement(&text)
            {
                rereading.changed.push(ChangedClue { clue, text, rule: solver.add(statement) });
            }
        }
    }
    rereadings.retain(|rereading| !rereading.changed.is_empty());
    Ok(rereadings)
}

struct ReadingSearch<'a> {
    manuscript: &'a Manuscript<'a>,
    stated: Option<Statement>,
    is_as_stated: bool,
}

impl ReadingSearch<'_> {
    /// Adds a reading to those that are `found` if it is worth reporting, and then gives its verdict.
    fn try_reading(
        &self,
        solver: &mut Solver,
        convention: Convention,
        changed: &[ChangedClue],
        found: &mut Vec<RivalReading>,
    ) -> Abortable<Option<Verdict>> {
        let sound_so_far = found.partition_point(|reading| reading.aftermath.verdict == Verdict::Unique);
        if sound_so_far == MOST_REPORTED {
            return Ok(None);
        }
        let Some(aftermath) = self.aftermath_if_helpful(solver, changed)? else { return Ok(None) };
        let verdict = aftermath.verdict;
        let reading = RivalReading {
            description: convention.description(),
            edits: changed.iter().map(|changed| (changed.clue, changed.text.clone())).collect(),
            revision: Revision {
                deleted: changed.iter().map(|changed| changed.clue).collect(),
                added: changed.iter().filter_map(|changed| solver.statement(changed.rule).cloned()).collect(),
            },
            aftermath,
        };
        found.insert(if verdict == Verdict::Unique { sound_so_far } else { found.len() }, reading);
        found.truncate(MOST_REPORTED);
        Ok(Some(verdict))
    }

    /// It lacks the grade. A rewritten clue still has its speaker, and still says what it said of the layout.
    fn aftermath_if_helpful(&self, solver: &mut Solver, changed: &[ChangedClue]) -> Abortable<Option<Aftermath>> {
        let rule_for = |&clue: &ClueId| match changed.binary_search_by_key(&clue, |changed| changed.clue) {
            Ok(index) => changed[index].rule,
            Err(_) => Rule::Clue(clue),
        };
        let rules: Vec<Rule> = self.manuscript.clues.iter().map(rule_for).collect();
        pay_for_search(solver, rules.len())?;
        // Holding the clues against a stated solution is far quicker than solving them, so that comes first.
        let puzzle = self.manuscript.puzzle;
        if let Some(intended) = puzzle.intended_statement()
            && solver.find_with(&rules, intended)?.is_none()
        {
            return Ok(None);
        }
        let (verdict, _) = solver.verdict(&rules)?;
        if verdict != Verdict::Unique && self.is_as_stated {
            return Ok(None);
        }
        let is_as_stated = match &self.stated {
            Some(stated) => Some(solver.find_with(&rules, stated.clone())?.is_some()),
            None => None,
        };
        let mends_what_is_stated = !self.is_as_stated && is_as_stated == Some(true);
        let aftermath =
            Aftermath { verdict, is_as_stated, ..Aftermath::unsolved(self.manuscript, &self.manuscript.clues) };
        Ok((verdict == Verdict::Unique || mends_what_is_stated).then_some(aftermath))
    }
}
