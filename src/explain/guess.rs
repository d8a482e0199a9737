//! Explains a guess puzzle. The most telling clue gives a few candidates, and each one that fails gets a step.

use super::explanation::{Explanation, GuessTable};
use super::step::Step;
use super::technique::Technique;
use crate::base::budget::{Abortable, Budget};
use crate::base::number::{self, Number};
use crate::base::text::list;
use crate::deduce::Grade;
use crate::english::{English, number_word, sentence};
use crate::model::{ClueId, Comparison, GuessGame, Miss, Person, Puzzle, Quantity, Solution, Statement};
use crate::solve::Verdict;

/// More answers than this are given only by their number and their ends.
const MOST_LISTED: usize = 24;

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
    let explainer = GuessExplainer { puzzle, game, english: English::new(puzzle) };
    let mut explanation = Explanation { table: Some(table(puzzle, game)), ..Explanation::default() };

    let mut to_try = start.candidates.clone();
    to_try.retain(|&answer| puzzle.all_hold(known, &Solution::Number(answer)));
    let has_player_started = known.iter().any(Statement::bounds_answer) || to_try.len() < start.candidates.len();
    if !has_player_started {
        explanation.steps.push(explainer.candidates_step(&start));
    }
    let mut left = Vec::new();
    for answer in to_try {
        budget.check()?;
        match explainer.objection(answer, budget)? {
            Some(objection) => explanation.steps.push(trial_step(answer, objection)),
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
        Verdict::Several => explanation.open.push(format!("The answer: {}.", listed(&left, "or"))),
        Verdict::None | Verdict::Unknown => {}
    }
    Ok(explanation)
}

/// A clue that bounds the answer, with the answers that it allows.
struct TellingClue<'a> {
    clue: ClueId,
    statement: &'a Statement,
    candidates: Vec<Number>,
}

/// The first of the clues that allow the fewest answers.
fn most_telling_clue<'a>(puzzle: &'a Puzzle, budget: &Budget) -> Abortable<Option<TellingClue<'a>>> {
    let mut bounding = Vec::new();
    for (clue, statement) in puzzle.clue_statements().filter(|(_, statement)| statement.bounds_answer()) {
        budget.check()?;
        bounding.push(TellingClue { clue, statement, candidates: puzzle.answers_allowed_by(statement) });
    }
    Ok(bounding.into_iter().min_by_key(|telling| telling.candidates.len()))
}

/// Why a candidate is not the answer.
struct Objection {
    clues: Vec<ClueId>,
    /// A clause that follows "if the answer were 19".
    reason: String,
}

struct GuessExplainer<'a> {
    puzzle: &'a Puzzle,
    game: &'a GuessGame,
    english: English<'a>,
}

impl GuessExplainer<'_> {
    fn cite(&self, clue: ClueId, statement: &Statement) -> String {
        format!("{} (clue {})", self.english.statement(statement), clue.number())
    }

    fn candidates_step(&self, start: &TellingClue) -> Step {
        let cited = self.cite(start.clue, start.statement);
        let mut step = Step { clues: vec![start.clue], ..Step::new(Technique::Candidates) };
        if start.candidates.is_empty() {
            step.text = sentence(&format!("{cited}, but no answer would make that so"));
        } else {
            step.text = sentence(&format!("{cited}, so the answer is {}", listed(&start.candidates, "or")));
            step.facts.push(answer_is_one_of(&start.candidates));
        }
        step
    }

    /// `None` if the answer fits every clue.
    fn objection(&self, answer: Number, budget: &Budget) -> Abortable<Option<Objection>> {
        let solution = Solution::Number(answer);
        let broken = self.puzzle.clue_statements().find(|(_, statement)| !self.puzzle.holds(statement, &solution));
        match broken {
            Some((clue, statement)) => {
                Ok(Some(Objection { clues: vec![clue], reason: self.how_broken(clue, statement, answer) }))
            }
            None => self.objection_from_counting(&solution, budget),
        }
    }

    /// How an answer breaks one clue.
    fn how_broken(&self, clue: ClueId, statement: &Statement, answer: Number) -> String {
        let cited = self.cite(clue, statement);
        match statement {
            Statement::Counted(_, miss) => {
                let too_few = match self.game.guesses.iter().filter(|guess| miss.fits(guess.value, answer)).count() {
                    0 => "no guess".to_owned(),
                    1 => "only one guess".to_owned(),
                    fitting => format!("only {} guesses", number_word(fitting)),
                };
                format!("{too_few} would be {}, but {cited}", English::miss(*miss))
            }
            Statement::Guessed(Person::Guesser(guesser), _) => {
                let guess = &self.game.guesses[*guesser];
                format!("{} would be {}, but {cited}", guess.name, English::error(guess.value, answer))
            }
            _ => format!("it would not be true that {cited}"),
        }
    }

    /// Clues that count guesses may each hold alone, and yet have too few guesses to share out. The objection names a
    /// minimal set of them that do.
    fn objection_from_counting(&self, solution: &Solution, budget: &Budget) -> Abortable<Option<Objection>> {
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
        let clues: Vec<ClueId> = clashing.into_iter().map(|(clue, _)| clue).collect();
        // Each of them holds alone, so there are at least two.
        let numbers: Vec<String> = clues.iter().map(|clue| clue.number().to_string()).collect();
        let reason =
            format!("clues {} would need the same guess, and each is about guesses of its own", list(&numbers, "and"));
        Ok(Some(Objection { clues, reason }))
    }
}

fn trial_step(answer: Number, objection: Objection) -> Step {
    Step {
        clues: objection.clues,
        facts: vec![Statement::Compare(Quantity::Answer, Comparison::NotEqual, Quantity::Constant(answer))],
        text: format!("If the answer were {}, {}.", number::show(answer), objection.reason),
        ..Step::new(Technique::Trial)
    }
}

/// The step that says which candidates are left. It rests on all the steps before it, and on all that the player knows.
fn last_step(start: &TellingClue, left: &[Number], earlier_steps: usize, known: &[Statement]) -> Step {
    let mut step = Step::new(Technique::LastCandidate);
    step.uses = (0..earlier_steps).collect();
    step.known = (0..known.len()).collect();
    if !known.is_empty() {
        // The step that lists the candidates may have been left out, so its clue is cited here.
        step.clues.push(start.clue);
    }
    if !left.is_empty() {
        step.facts.push(answer_is_one_of(left));
    }
    step.text = match left {
        [] => "No candidate is left, so the clues contradict one another.".into(),
        [answer] => format!("Only {} is left, and it fits every clue.", number::show(*answer)),
        answers => format!("That leaves {}, and each fits every clue.", listed(answers, "and")),
    };
    step
}

fn answer_is_one_of(answers: &[Number]) -> Statement {
    Statement::Or(answers.iter().copied().map(Statement::answer_is).collect())
}

/// Some answers, which are rising, in words.
fn listed(answers: &[Number], conjunction: &str) -> String {
    match answers {
        [first, .., last] if answers.len() > MOST_LISTED => {
            format!("one of {} numbers from {} to {}", answers.len(), number::show(*first), number::show(*last))
        }
        _ => {
            let shown: Vec<String> = answers.iter().copied().map(number::show).collect();
            list(&shown, conjunction)
        }
    }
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
