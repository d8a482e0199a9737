//! An explanation for one player: it starts from what they know, and may be only a hint.

use super::entry::explain;
use super::explanation::Explanation;
use crate::base::budget::{Abortable, Budget, Defect, if_finished};
use crate::model::{Puzzle, Statement};
use crate::solve::{Outcome, Solver};

/// How much of the way a player wants to be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    /// All the way to the end.
    #[default]
    EveryStep,
    /// Only a hint.
    NextStep,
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
pub fn account(puzzle: &Puzzle, known: &[Statement], extent: Extent, budget: &Budget) -> Result<Account, Defect> {
    let mut solver = Solver::new(puzzle, budget);
    let outcome = solver.outcome(&puzzle.rules(), 2)?;
    let mut account = Account { outcome, wrong: Vec::new(), explanation: None };
    let explained =
        sift(&mut solver, known, &mut account).and_then(|right| explain(puzzle, &account.outcome, &right, budget));
    account.explanation = if_finished(explained)?;
    if let (Extent::NextStep, Some(explanation)) = (extent, &mut account.explanation) {
        if account.wrong.is_empty() {
            explanation.steps.truncate(1);
        } else {
            // A player who has gone wrong needs to hear that, and not the next step.
            explanation.steps.clear();
        }
    }
    Ok(account)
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
