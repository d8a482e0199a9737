//! Explains a guess puzzle. The most telling clue gives a few candidates, and each one that fails gets a step.

use super::explanation::{Explanation, GuessTable, Unsettled};
use super::point::{Citation, GuessReason, Objection, PointReason, StepPoint};
use super::step::Step;
use super::technique::Technique;
use crate::base::budget::{Abortable, Budget};
use crate::base::number::Number;
use crate::deduce::Grade;
use crate::model::{ClueId, Comparison, GuessGame, Miss, Person, Puzzle, Quantity, Solution, Statement};
use crate::solve::Verdict;

/// The grade of a guess puzzle with these clues, which must leave one answer. It goes by how many candidates the most
/// telling of them leaves to be tried.
pub fn grade<'a>(puzzle: &Puzzle, statements: impl Iterator<Item = &'a Statement>) -> Grade {
    let bounding = statements.filter(|statement| statement.bounds_answer());
    let fewest = bounding.map(|statement| puzzle.answers_allowed_by(statement).len()).min();
    grade_for_candidates(fewest.expect("clues that leave one answer include one that bounds it"))
}

fn grade_for_candidates(candidates: usize) -> Grade {
    match candidates {
        0..=2 => Grade::Easy,
        3..=5 => Grade::Medium,
        6..=9 => Grade::Hard,
        _ => Grade::Expert,
    }
}

pub fn explain(
    puzzle: &Puzzle,
    game: &GuessGame,
    verdict: Verdict,
    known: &[Statement],
    budget: &Budget,
) -> Abortable<Explanation> {
    // If no clue bounds the answer, it could be any number, and there is nothing to try.
    let Some(start) = most_telling_clue(puzzle, budget)? else { return Ok(Explanation::default()) };
    let explainer = GuessExplainer { puzzle, game };
    let mut explanation = Explanation { table: Some(table(puzzle, game)), ..Explanation::default() };

    let mut to_try = start.candidates.clone();
    to_try.retain(|&answer| puzzle.all_hold(known, &Solution::Number(answer)));
    let has_player_started = known.iter().any(Statement::bounds_answer) || to_try.len() < start.candidates.len();
    if !has_player_started {
        explanation.steps.push(candidates_step(&start));
    }
    let mut left = Vec::new();
    for answer in to_try {
        budget.check()?;
        match explainer.objection(answer, budget)? {
            Some((clues, objection)) => explanation.steps.push(trial_step(answer, clues, objection)),
            None => left.push(answer),
        }
    }
    // If the clue allows no answer, or only the right one, then listing the candidates has said it all.
    if start.candidates.len() > 1 || left.len() < start.candidates.len() {
        let step = last_step(&start, &left, explanation.steps.len(), known);
        explanation.steps.push(step);
    }
    match verdict {
        Verdict::Unique => explanation.grade = Some(grade_for_candidates(start.candidates.len())),
        Verdict::Several => explanation.open.push(Unsettled::Answer(left)),
        Verdict::None | Verdict::Unknown => {}
    }
    Ok(explanation)
}

/// A clue that bounds the answer, with the answers that it allows.
struct TellingClue {
    clue: ClueId,
    candidates: Vec<Number>,
}

/// The first of the clues that allow the fewest answers.
fn most_telling_clue(puzzle: &Puzzle, budget: &Budget) -> Abortable<Option<TellingClue>> {
    let mut bounding = Vec::new();
    for (clue, statement) in puzzle.clue_statements().filter(|(_, statement)| statement.bounds_answer()) {
        budget.check()?;
        bounding.push(TellingClue { clue, candidates: puzzle.answers_allowed_by(statement) });
    }
    Ok(bounding.into_iter().min_by_key(|telling| telling.candidates.len()))
}

fn guess_step(technique: Technique, clues: Vec<ClueId>, reason: GuessReason) -> Step {
    let point = StepPoint::bare(clues.iter().copied().map(Citation::Clue).collect(), PointReason::Guess(reason));
    Step { clues, ..Step::new(technique, vec![point]) }
}

fn candidates_step(start: &TellingClue) -> Step {
    let mut step =
        guess_step(Technique::Candidates, vec![start.clue], GuessReason::Candidates(start.candidates.clone()));
    if !start.candidates.is_empty() {
        step.facts.push(answer_is_one_of(&start.candidates));
    }
    step
}

struct GuessExplainer<'a> {
    puzzle: &'a Puzzle,
    game: &'a GuessGame,
}

impl GuessExplainer<'_> {
    /// The clues that an answer breaks, and how; `None` if it fits every clue.
    fn objection(&self, answer: Number, budget: &Budget) -> Abortable<Option<(Vec<ClueId>, Objection)>> {
        let solution = Solution::Number(answer);
        let broken = self.puzzle.clue_statements().find(|(_, statement)| !self.puzzle.holds(statement, &solution));
        Ok(match broken {
            Some((clue, statement)) => Some((vec![clue], self.how_broken(statement, answer))),
            None => self.clashing_counts(&solution, budget)?.map(|clues| (clues, Objection::SharedGuess)),
        })
    }

    fn how_broken(&self, clue: &Statement, answer: Number) -> Objection {
        match *clue {
            Statement::Counted(_, miss) => {
                let fitting = self.game.guesses.iter().filter(|guess| miss.fits(guess.value, answer)).count();
                Objection::TooFew { fitting, miss }
            }
            Statement::Guessed(Person::Guesser(guesser), _) => Objection::Guesser(guesser),
            _ => Objection::False,
        }
    }

    /// Clues that count guesses may each hold alone, and yet have too few guesses to share out. This is a minimal
    /// set of them that do.
    fn clashing_counts(&self, solution: &Solution, budget: &Budget) -> Abortable<Option<Vec<ClueId>>> {
        let hold_together = |clues: &[(ClueId, &Statement)]| {
            self.puzzle.all_hold(clues.iter().map(|&(_, statement)| statement), solution)
        };
        let counting: Vec<(ClueId, &Statement)> = self
            .puzzle
            .clue_statements()
            .filter(|(_, statement)| matches!(statement, Statement::Counted(..)))
            .collect();
        if hold_together(&counting) {
            return Ok(None);
        }
        let mut clashing = counting.clone();
        for (clue, _) in counting {
            budget.check()?;
            let mut others = clashing.clone();
            others.retain(|&(other, _)| other != clue);
            if !hold_together(&others) {
                clashing = others;
            }
        }
        Ok(Some(clashing.into_iter().map(|(clue, _)| clue).collect()))
    }
}

fn trial_step(answer: Number, clues: Vec<ClueId>, objection: Objection) -> Step {
    let facts = vec![Statement::Compare(Quantity::Answer, Comparison::NotEqual, Quantity::Constant(answer))];
    Step { facts, ..guess_step(Technique::Trial, clues, GuessReason::Trial(answer, objection)) }
}

/// The step that says which candidates are left. It rests on all the steps before it, and on all that the player knows.
fn last_step(start: &TellingClue, left: &[Number], earlier_steps: usize, known: &[Statement]) -> Step {
    let mut step = guess_step(Technique::LastCandidate, Vec::new(), GuessReason::Left(left.to_vec()));
    step.uses = (0..earlier_steps).collect();
    step.known = (0..known.len()).collect();
    if !known.is_empty() {
        // The step that lists the candidates may have been left out, so its clue is cited here.
        step.clues.push(start.clue);
    }
    if !left.is_empty() {
        step.facts.push(answer_is_one_of(left));
    }
    step
}

fn answer_is_one_of(answers: &[Number]) -> Statement {
    Statement::Or(answers.iter().copied().map(Statement::answer_is).collect())
}

fn table(puzzle: &Puzzle, game: &GuessGame) -> GuessTable {
    let mut errors: Vec<Miss> = Vec::new();
    for statement in puzzle.statements() {
        if let Statement::Guessed(_, miss) | Statement::Counted(_, miss) = statement
            && statement.bounds_answer()
        {
            errors.push(*miss);
        }
    }
    errors.sort_by_key(|miss| (miss.amount, miss.side));
    errors.dedup();
    let row = |guess: Number| errors.iter().map(|miss| miss.answers(guess)).collect();
    let rows = game.guesses.iter().map(|guess| row(guess.value)).collect();
    GuessTable { errors, rows }
}
