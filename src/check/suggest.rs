//! Several solutions: a few clues that would leave one.
//!
//! One solution is taken as the *target*, and any other that makes the puzzle unsound is a *rival*. Clues that are true
//! of the target are added one at a time, each time the one that rules out most of a sample of the rivals that are
//! left. When none is left, the clues that later ones have made needless are taken away again.

use super::candidates::Candidates;
use super::subsets::without;
use crate::base::budget::{Abortable, Defect};
use crate::model::{ClueId, Puzzle, PuzzleKind, Rule, Solution, Statement};
use crate::solve::{Outcome, Solver};

/// How many rivals are taken from each of two searches to make a sample.
const RIVALS_PER_SEARCH: usize = 24;
/// After this many well-chosen clues, the puzzle is so open that plain facts will have to do.
const MOST_CHOSEN: usize = 40;
/// Each choice takes a search, so fewer are made in a grid of more cells than `BIG_GRID`.
const MOST_CHOSEN_IN_BIG_GRID: usize = 4;
const BIG_GRID: usize = 400;
/// Taking a clue away again takes a search too, so a longer list than this is left as it is.
const MOST_PRUNED: usize = 200;

/// `None` if the stated `[solution]` breaks the clues, since then no clues could lead to it.
pub fn suggest(solver: &mut Solver, clues: &[ClueId], outcome: &Outcome) -> Abortable<Option<Vec<Statement>>> {
    let Some(target) = target(solver, clues, outcome)? else { return Ok(None) };
    let given: Vec<Rule> = clues.iter().map(|&clue| Rule::Clue(clue)).collect();
    let most_chosen = most_chosen(solver.puzzle, outcome);
    let mut added = add_until_unique(solver, &given, &target, most_chosen)?;
    if added.len() <= MOST_PRUNED {
        added = prune(solver, &given, added, &target)?;
    }
    let statement = |&rule: &Rule| solver.statement(rule).expect("an added rule is a statement").clone();
    Ok(Some(added.iter().map(statement).collect()))
}

/// A solution that agrees with all that the file states, or failing that with its `[solution]` alone.
fn target(solver: &mut Solver, clues: &[ClueId], outcome: &Outcome) -> Abortable<Option<Solution>> {
    let puzzle = solver.puzzle;
    let answers = puzzle.questions.iter().filter_map(|question| Some(question.ask.is(question.stated.as_ref()?)));
    let all_stated: Vec<Statement> = answers.chain(puzzle.intended_statement()).collect();
    if !all_stated.is_empty()
        && let Some(solution) = solver.find_with(clues, Statement::And(all_stated))?
    {
        return Ok(Some(solution));
    }
    if let Some(intended) = puzzle.intended_statement() {
        return solver.find_with(clues, intended);
    }
    Ok(match puzzle.kind {
        PuzzleKind::Grid(_) => outcome.solutions.first().cloned(),
        // A count of things is seldom negative, so a guess puzzle aims for its greatest answer.
        PuzzleKind::Guess(_) => outcome.solutions.last().cloned(),
    })
}

fn most_chosen(puzzle: &Puzzle, outcome: &Outcome) -> usize {
    let cells = puzzle.people() * puzzle.categories().len();
    // If all the solutions have been listed then there are few, and searches are quick at any size.
    if cells > BIG_GRID && !outcome.has_all { MOST_CHOSEN_IN_BIG_GRID } else { MOST_CHOSEN }
}

/// New rules that, with the given ones, leave the target with no rival.
fn add_until_unique(
    solver: &mut Solver,
    given: &[Rule],
    target: &Solution,
    most_chosen: usize,
) -> Abortable<Vec<Rule>> {
    let candidates = Candidates::new(solver.puzzle, target);
    let mut added = Vec::new();
    loop {
        let rivals = sample_rivals(solver, [given, &added].concat(), target)?;
        if rivals.is_empty() {
            return Ok(added);
        }
        if added.len() < most_chosen {
            let chosen = choose(solver, &candidates, &rivals)?;
            added.push(solver.add(chosen.clone()));
        } else {
            for fact in &candidates.plain_facts {
                added.push(solver.add(fact.clone()));
            }
        }
    }
}

/// Some of the rivals that the rules allow. It is empty only if there are none.
fn sample_rivals(solver: &mut Solver, mut rules: Vec<Rule>, target: &Solution) -> Abortable<Vec<Solution>> {
    let puzzle = solver.puzzle;
    if puzzle.only_answers_count {
        rules.push(solver.add(puzzle.other_answers(target)));
    }
    let mut rivals = solver.find(&rules, &[target], RIVALS_PER_SEARCH)?;
    // Those lie close to the target. A fresh search finds others that are far from it.
    if rivals.len() == RIVALS_PER_SEARCH {
        let distant = solver.find(&rules, &[], RIVALS_PER_SEARCH)?;
        rivals.extend(distant.into_iter().filter(|rival| rival != target));
    }
    Ok(rivals)
}

/// The best clue of the first tier that has a useful one, or else the first plain fact that is of use.
fn choose<'a>(solver: &Solver, candidates: &'a Candidates, rivals: &[Solution]) -> Abortable<&'a Statement> {
    for tier in &candidates.tiers {
        if let Some(best) = most_useful(solver, tier, rivals)? {
            return Ok(best);
        }
    }
    for fact in &candidates.plain_facts {
        if count_ruled_out(solver, fact, rivals)? > 0 {
            return Ok(fact);
        }
    }
    // The plain facts say all of the target, so the solver has offered the target as its own rival.
    Err(Defect::SolverAgainstEvaluator.into())
}

/// The first of the clues that rule out the most rivals. `None` if no clue rules out any.
fn most_useful<'a>(solver: &Solver, clues: &'a [Statement], rivals: &[Solution]) -> Abortable<Option<&'a Statement>> {
    let mut best = None;
    let mut most_ruled_out = 0;
    for clue in clues {
        let ruled_out = count_ruled_out(solver, clue, rivals)?;
        if ruled_out > most_ruled_out {
            best = Some(clue);
            most_ruled_out = ruled_out;
        }
    }
    Ok(best)
}

fn count_ruled_out(solver: &Solver, clue: &Statement, rivals: &[Solution]) -> Abortable<usize> {
    solver.budget.check()?;
    Ok(rivals.iter().filter(|rival| !solver.puzzle.holds(clue, rival)).count())
}

/// Takes away, from the last to the first, each added rule that the rest can do without.
fn prune(solver: &mut Solver, given: &[Rule], added: Vec<Rule>, target: &Solution) -> Abortable<Vec<Rule>> {
    let mut kept = added.clone();
    for rule in added.into_iter().rev() {
        solver.budget.check()?;
        let fewer = without(&kept, rule);
        if solver.rival(&[given, &fewer].concat(), target)?.is_none() {
            kept = fewer;
        }
    }
    Ok(kept)
}
