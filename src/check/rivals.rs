//! Rival readings: publishers disagree on "right of", "between" and "either", so a puzzle may only have been misread.
//!
//! The clues are rewritten under each convention in turn, and a reading is reported if it leaves one solution.

use super::conventions::Convention;
use crate::base::budget::Abortable;
use crate::model::{ClueId, Rule, Statement};
use crate::resolve::Resolved;
use crate::solve::{Solver, Verdict};

/// The clues that a convention changes are tried one at a time only if there are no more than this many.
const MOST_TRIED_ALONE: usize = 40;
const MOST_REPORTED: usize = 3;

/// Another way to read some of the clues, under which the puzzle has one solution.
#[derive(Debug)]
pub struct RivalReading {
    /// Completes "The puzzle has one solution if …".
    pub description: &'static str,
    /// Each clue that changes, with its new rule.
    pub edits: Vec<(ClueId, String)>,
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

/// Adds each reading to `found` as it turns up, so that it is kept even if the budget then runs out.
pub fn find(
    resolved: &Resolved,
    solver: &mut Solver,
    clues: &[ClueId],
    found: &mut Vec<RivalReading>,
) -> Abortable<()> {
    let puzzle = &resolved.puzzle;
    let rereadings = reread(resolved, solver, clues)?;
    // If only the answers count, then the solution that the solver gives is one of many, and need not be the stated
    // one.
    let intended = if puzzle.only_answers_count { None } else { puzzle.intended_statement() };

    // A publisher most likely keeps to one convention, so each is first applied to all the clues at once.
    let mut failed = Vec::new();
    for rereading in &rereadings {
        if found.len() == MOST_REPORTED {
            return Ok(());
        }
        if is_sound_with(solver, clues, &rereading.changed, intended.as_ref())? {
            found.push(reading(rereading.convention, &rereading.changed));
        } else {
            failed.push(rereading);
        }
    }
    for rereading in failed.into_iter().filter(|rereading| (2..=MOST_TRIED_ALONE).contains(&rereading.changed.len())) {
        for alone in rereading.changed.chunks(1) {
            if found.len() == MOST_REPORTED {
                return Ok(());
            }
            if is_sound_with(solver, clues, alone, intended.as_ref())? {
                found.push(reading(rereading.convention, alone));
            }
        }
    }
    Ok(())
}

/// What each convention does to the clues, for those that do anything.
fn reread(resolved: &Resolved, solver: &mut Solver, clues: &[ClueId]) -> Abortable<Vec<Rereading>> {
    let mut rereadings = Vec::from(Convention::ALL.map(|convention| Rereading { convention, changed: Vec::new() }));
    for &clue in clues {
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

/// Whether the puzzle has one solution when some clues are changed, and that is the intended one if there is one.
fn is_sound_with(
    solver: &mut Solver,
    clues: &[ClueId],
    changed: &[ChangedClue],
    intended: Option<&Statement>,
) -> Abortable<bool> {
    let rule_for = |&clue: &ClueId| match changed.binary_search_by_key(&clue, |changed| changed.clue) {
        Ok(index) => changed[index].rule,
        Err(_) => Rule::Clue(clue),
    };
    let rules: Vec<Rule> = clues.iter().map(rule_for).collect();
    let (Verdict::Unique, Some(solution)) = solver.verdict(&rules)? else { return Ok(false) };
    Ok(intended.is_none_or(|intended| solver.puzzle.holds(intended, &solution)))
}

fn reading(convention: Convention, changed: &[ChangedClue]) -> RivalReading {
    let edits = changed.iter().map(|changed| (changed.clue, changed.text.clone())).collect();
    RivalReading { description: convention.description(), edits }
}
