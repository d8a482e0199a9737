//! Several solutions: a few clues that would leave one.

use super::without;
use crate::base::budget::Abortable;
use crate::base::number::Number;
use crate::base::random::Random;
use crate::model::ClueId;
use crate::model::Rule;
use crate::model::{Comparison, Miss, Person, Puzzle, Quantity, Side, Solution, Statement};
use crate::propose::{ClueKind, Proposer, Spoilers};
use crate::solve::{Outcome, Solver};
use num_traits::Signed;

/// How many rival solutions a clue is judged against.
const SAMPLE: usize = 48;
const CANDIDATES: usize = 700;
/// After this many well-chosen clues, the puzzle is so open that plain facts will have to do.
const MOST_CHOSEN: usize = 40;

/// `None` if the stated `[solution]` breaks the clues, since then no clues could lead to it.
pub fn suggest(solver: &mut Solver, rules: &[ClueId], outcome: &Outcome) -> Abortable<Option<Vec<Statement>>> {
    let Some(target) = target(solver, rules, outcome)? else { return Ok(None) };
    let tiers = candidates(solver.puzzle, &target);
    let (mut all, mut added) = (rules.iter().map(|&clue| Rule::Clue(clue)).collect::<Vec<_>>(), Vec::new());
    // Choosing clues one by one would take a search each, too many for a grid this big.
    let most_chosen = if solver.puzzle.people() * solver.puzzle.categories().len() > 400 && !outcome.has_all {
        4
    } else {
        MOST_CHOSEN
    };
    while let Some(rivals) = rivals(solver, &all, &target)? {
        let puzzle = solver.puzzle;
        let budget = solver.budget.clone();
        let broken = |statement: &Statement| {
            rivals.iter().take_while(|_| budget.check().is_ok()).filter(|rival| !puzzle.holds(statement, rival)).count()
        };
        let best = tiers.iter().map(|tier| {
            tier.iter()
                .rev()
                .map(|statement| (broken(statement), statement))
                .max_by_key(|(broken, _)| *broken)
                .filter(|(broken, _)| *broken > 0)
        });
        let chosen: Vec<Statement> = match best.flatten().next() {
            Some((_, statement)) if added.len() < most_chosen => vec![statement.clone()],
            _ if added.len() < most_chosen => {
                plain_facts(puzzle, &target).filter(|fact| broken(fact) > 0).take(1).collect()
            }
            _ => plain_facts(puzzle, &target).collect(),
        };
        for statement in chosen {
            added.push(solver.add(statement));
            all.extend(added.last());
        }
    }
    for rule in added.clone().into_iter().rev().filter(|_| all.len() - rules.len() <= 5 * MOST_CHOSEN) {
        let fewer = without(&added, rule);
        if solver.rival(&[&all[..rules.len()], &fewer].concat(), &target)?.is_none() {
            added = fewer;
        }
    }
    Ok(Some(added.iter().filter_map(|&rule| solver.statement(rule).cloned()).collect()))
}

/// The solution to aim for: one that agrees with all that the file states, or failing that with its `[solution]`.
fn target(solver: &mut Solver, rules: &[ClueId], outcome: &Outcome) -> Abortable<Option<Solution>> {
    let puzzle = solver.puzzle;
    let answers = puzzle.questions.iter().filter_map(|question| Some(question.ask.is(question.stated.as_ref()?)));
    let stated: Vec<Statement> = answers.chain(puzzle.intended_statement()).collect();
    if !stated.is_empty()
        && let Some(solution) = solver.find_with(rules, Statement::And(stated))?
    {
        return Ok(Some(solution));
    }
    // A count of things is seldom negative, so a guess puzzle aims for its greatest answer.
    let unstated = if puzzle.is_guess() { outcome.solutions.last() } else { outcome.solutions.first() };
    puzzle.intended_statement().map_or(Ok(unstated.cloned()), |intended| solver.find_with(rules, intended))
}

/// Some solutions that must be ruled out; `None` if there are none left.
fn rivals(solver: &mut Solver, rules: &[Rule], target: &Solution) -> Abortable<Option<Vec<Solution>>> {
    let puzzle = solver.puzzle;
    let mut rules = rules.to_vec();
    if puzzle.only_answers_count {
        rules.push(solver.add(puzzle.other_answers(target)));
    }
    let mut rivals = solver.find(&rules, &[target], SAMPLE / 2)?;
    // Those lie close to the target. A fresh search finds others that are far from it.
    if rivals.len() == SAMPLE / 2 {
        rivals.extend(solver.find(&rules, &[], SAMPLE / 2)?.into_iter().filter(|rival| rival != target));
    }
    Ok(Some(rivals).filter(|rivals| !rivals.is_empty()))
}

/// True clues that give no answer away: first of the kinds that the author uses, then of any kind.
fn candidates(puzzle: &Puzzle, target: &Solution) -> [Vec<Statement>; 2] {
    if let Solution::Number(answer) = *target {
        let missed = puzzle.guesses().iter().enumerate().filter(|(_, guess)| guess.value != answer);
        let named = |side: Side, amount: Option<Number>, guesser: usize| {
            Statement::Guessed(Person::Guesser(crate::model::GuesserId::new(guesser)), Miss { side, amount })
        };
        let amounts =
            missed.clone().map(|(guesser, guess)| named(Side::Either, Some((guess.value - answer).abs()), guesser));
        let sides = missed
            .map(|(guesser, guess)| named(if guess.value > answer { Side::High } else { Side::Low }, None, guesser));
        return [sides.chain(amounts).collect(), Vec::new()];
    }
    let used: std::collections::BTreeSet<ClueKind> = puzzle.statements().filter_map(ClueKind::of).collect();
    let (familiar, other): (Vec<ClueKind>, Vec<ClueKind>) = ClueKind::suited_to(puzzle.logic_grid(), &puzzle.wording)
        .into_iter()
        .partition(|kind| used.contains(kind) || (used.is_empty() && kind.is_basic()));
    let (proposer, mut random) = (Proposer::new(puzzle, puzzle.logic_grid(), target.grid()), Random::new(0, 0));
    let spoilers = Spoilers::new(puzzle, target.grid());
    [familiar, other].map(|kinds| {
        let proposals = kinds
            .iter()
            .flat_map(|&kind| std::iter::repeat_n(kind, CANDIDATES / kinds.len()))
            .filter_map(|kind| proposer.propose(kind, &mut random));
        proposals.filter(|statement| !spoilers.is_spoiler(statement)).collect()
    })
}

/// Statements that between them say all of a solution.
fn plain_facts<'a>(puzzle: &'a Puzzle, target: &'a Solution) -> impl Iterator<Item = Statement> + 'a {
    let categories = puzzle.category_ids().filter(move |&category| puzzle.logic_grid().row_axis() != category.into());
    let cells = categories.flat_map(move |category| {
        (0..puzzle.people()).map(move |row| puzzle.logic_grid().cell(row, target.grid().item_at(category, row)))
    });
    let answer = if let Solution::Number(answer) = target {
        Some(Statement::Compare(Quantity::Answer, Comparison::Equal, Quantity::Constant(*answer)))
    } else {
        None
    };
    cells.chain(answer)
}
