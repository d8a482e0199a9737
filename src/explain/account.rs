//! An explanation for one player: it starts from what they know, and may be only a hint.

use super::entry::{explain, grade};
use super::explanation::{Explanation, Extent};
use super::technique::Technique;
use crate::base::budget::{Abortable, Budget, Defect, if_finished};
use crate::model::{Puzzle, Statement};
use crate::solve::{Outcome, Solver, Verdict};

/// What a player wants to be told.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wish {
    pub extent: Extent,
    /// Whether a hint can do without the grade, which takes the work of solving the whole puzzle.
    pub skips_grade: bool,
}

/// What a player is told.
pub struct Account {
    /// Its first solution agrees with all the player's facts that are not wrong.
    pub outcome: Outcome,
    /// The player's facts that no solution allows, by their places among those given.
    pub wrong: Vec<usize>,
    /// Absent if the budget ran out first.
    pub explanation: Option<Explanation>,
}

/// Solves a puzzle, checks the facts that a player says they know, and explains the way on from those that are right.
pub fn account(puzzle: &Puzzle, known: &[Statement], wish: Wish, budget: &Budget) -> Result<Account, Defect> {
    let mut solver = Solver::new(puzzle, budget);
    let outcome = solver.outcome(&puzzle.rules(), 2)?;
    let mut account = Account { outcome, wrong: Vec::new(), explanation: None };
    let explained = sift_in_any_rotation(&mut solver, known, &mut account).and_then(|right| match wish.extent {
        Extent::EveryStep => every_step(puzzle, &account, &right, budget),
        Extent::NextStep => hint(puzzle, &account, &right, wish, budget),
    });
    account.explanation = if_finished(explained)?;
    Ok(account)
}

/// Drawing an answer from the board marks nothing, so here it ends the step before it.
fn every_step(puzzle: &Puzzle, account: &Account, known: &[Statement], budget: &Budget) -> Abortable<Explanation> {
    let mut explanation = explain(puzzle, &account.outcome, known, Extent::EveryStep, budget)?;
    let steps = &mut explanation.steps;
    if let [.., before, last] = &steps[..]
        && (!before.marks.is_empty() && before.technique != Technique::Viewpoint)
        && (last.marks.is_empty() && !last.facts.is_empty() && last.technique != Technique::Search)
    {
        let index = steps.len() - 2;
        let last = steps.remove(index + 1);
        steps[index].absorb(puzzle.logic_grid(), last, index);
    }
    Ok(explanation)
}

fn hint(
    puzzle: &Puzzle,
    account: &Account,
    known: &[Statement],
    wish: Wish,
    budget: &Budget,
) -> Abortable<Explanation> {
    let outcome = &account.outcome;
    let mut explanation = explain(puzzle, outcome, known, Extent::NextStep, budget)?;
    // A player who has gone wrong needs to hear that, and not the next step.
    explanation.steps.truncate(usize::from(account.wrong.is_empty()));
    if let Some(solution) = outcome.solutions.first()
        && outcome.verdict == Verdict::Unique
        && !wish.skips_grade
    {
        explanation.grade = Some(grade(puzzle, solution, budget)?);
    }
    Ok(explanation)
}

/// A player may seat a circle that turns in any rotation. The usual one is still shown if their facts allow it.
fn sift_in_any_rotation(solver: &mut Solver, known: &[Statement], account: &mut Account) -> Abortable<Vec<Statement>> {
    let right = sift(solver, known, account)?;
    if account.wrong.is_empty() || !solver.puzzle.rotates() {
        return Ok(right);
    }
    account.wrong.clear();
    let seated = solver.puzzle.with_fixed_seats();
    sift(&mut Solver::new(&seated, &solver.budget), known, account)
}

/// Returns the facts that are right, and notes the others in the account. Each fact is judged along with the right ones
/// before it, so that those that are left agree with one another.
fn sift(solver: &mut Solver, known: &[Statement], account: &mut Account) -> Abortable<Vec<Statement>> {
    solver.budget.check()?;
    let mut right = Vec::new();
    let Some(shown_solution) = account.outcome.solutions.first_mut() else { return Ok(right) };
    let mut rules = solver.puzzle.rules();
    for (index, fact) in known.iter().enumerate() {
        rules.push(solver.add(fact.clone()));
        if let Some(solution) = solver.find_one(&rules)? {
            *shown_solution = solution;
            right.push(fact.clone());
        } else {
            rules.pop();
            account.wrong.push(index);
        }
    }
    Ok(right)
}
