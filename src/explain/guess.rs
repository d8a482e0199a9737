//! A guess puzzle: the table of guesses against errors, and then why each other candidate fails.

use super::technique::Technique;
use super::{Explanation, Step};
use crate::base::budget::{Abortable, Budget};
use crate::base::number::{self, Number};
use crate::base::text::{list, numbered};
use crate::deduce::Grade;
use crate::english::{English, number_word, sentence};
use crate::model::ClueId;
use crate::model::{Comparison, Miss, Person, Puzzle, Quantity, Solution, Statement};
use crate::solve::{Outcome, Verdict};

/// For each guess and each error that a clue gives, the answers that the pair would allow.
#[derive(Clone, Debug)]
pub struct GuessTable {
    pub errors: Vec<Miss>,
    pub rows: Vec<Vec<Vec<Number>>>,
}

/// By how many candidates the most telling clue leaves to be tried.
pub fn grade<'a>(puzzle: &Puzzle, statements: impl Iterator<Item = &'a Statement>) -> Grade {
    let fewest = statements
        .filter(|statement| statement.bounds_answer())
        .map(|statement| puzzle.answers_allowed_by(statement).len())
        .min();
    match fewest.unwrap_or(0) {
        0..=2 => Grade::Easy,
        3..=5 => Grade::Medium,
        6..=9 => Grade::Hard,
        _ => Grade::Expert,
    }
}

fn answer_is(value: Number, comparison: Comparison) -> Statement {
    Statement::Compare(Quantity::Answer, comparison, Quantity::Constant(value))
}

fn choices(answers: &[Number], conjunction: &str) -> String {
    match answers {
        [first, .., last] if answers.len() > 24 => {
            format!("one of {} numbers from {} to {}", answers.len(), number::show(*first), number::show(*last))
        }
        _ => list(&answers.iter().map(|&answer| number::show(answer)).collect::<Vec<_>>(), conjunction),
    }
}

fn table(puzzle: &Puzzle) -> GuessTable {
    let mut errors: Vec<Miss> = (puzzle.statements().filter(|statement| statement.bounds_answer()))
        .filter_map(|statement| {
            if let Statement::Guessed(_, miss) | Statement::Counted(_, miss) = statement { Some(*miss) } else { None }
        })
        .collect();
    errors.sort_by_key(|miss| (miss.amount, miss.side));
    errors.dedup();
    GuessTable {
        rows: puzzle
            .guesses()
            .iter()
            .map(|guess| errors.iter().map(|miss| miss.answers(guess.value)).collect())
            .collect(),
        errors,
    }
}

/// Why an answer fails, and the clues that say so; `None` if it does not.
fn objection(puzzle: &Puzzle, english: &English, answer: Number) -> Option<(Vec<ClueId>, String)> {
    let (solution, rules) = (Solution::Number(answer), puzzle.constraining());
    let statement = |clue: &ClueId| puzzle.clues[*clue].statement.as_ref();
    if let Some((clue, broken)) = rules
        .iter()
        .filter_map(|clue| Some((*clue, statement(clue)?)))
        .find(|(_, broken)| !puzzle.holds(broken, &solution))
    {
        let instead = match broken {
            Statement::Counted(_, miss) => {
                match puzzle.guesses().iter().filter(|guess| miss.fits(guess.value, answer)).count() {
                    0 => format!("no guess would be {}", English::miss(*miss)),
                    fitting => format!(
                        "only {} would be {}",
                        if fitting == 1 { "one guess".into() } else { format!("{} guesses", number_word(fitting)) },
                        English::miss(*miss)
                    ),
                }
            }
            Statement::Guessed(Person::Guesser(guesser), _) => format!(
                "{} would be {}",
                puzzle.guesses()[*guesser].name,
                English::error(puzzle.guesses()[*guesser].value, answer)
            ),
            _ => {
                return Some((
                    vec![clue],
                    format!("it would not be true that {} (clue {})", english.statement(broken), clue.number()),
                ));
            }
        };
        return Some((vec![clue], format!("{instead}, but {} (clue {})", english.statement(broken), clue.number())));
    }
    let mut needed: Vec<ClueId> =
        rules.into_iter().filter(|clue| matches!(statement(clue), Some(Statement::Counted(..)))).collect();
    let hold = |clues: &[ClueId]| puzzle.all_hold(clues.iter().filter_map(statement), &solution);
    if hold(&needed) {
        return None;
    }
    for clue in needed.clone() {
        let without: Vec<ClueId> = needed.iter().copied().filter(|&other| other != clue).collect();
        needed = if hold(&without) { needed } else { without };
    }
    let reason = format!(
        "{} would need the same guess, and each is about guesses of its own",
        numbered("clue", &needed.iter().map(|clue| clue.index()).collect::<Vec<_>>())
    );
    Some((needed, reason))
}

pub fn explain(puzzle: &Puzzle, outcome: &Outcome, known: &[Statement], budget: &Budget) -> Abortable<Explanation> {
    let english = English::new(puzzle);
    let mut bounding = Vec::new();
    for (clue, statement) in puzzle
        .clue_ids()
        .zip(&puzzle.clues)
        .filter_map(|(clue, own)| Some((clue, own.statement.as_ref().filter(|own| own.bounds_answer())?)))
    {
        budget.check()?;
        bounding.push((clue, statement, puzzle.answers_allowed_by(statement)));
    }
    let Some((clue, statement, mut open)) = bounding.into_iter().min_by_key(|(.., answers)| answers.len()) else {
        return Ok(Explanation::default());
    };
    let cited = format!("{} (clue {})", english.statement(statement), clue.number());
    let among = |answers: &[Number]| {
        Statement::Or(answers.iter().map(|&answer| answer_is(answer, Comparison::Equal)).collect())
    };
    let (facts, text) = match &open[..] {
        [] => (Vec::new(), format!("{cited}, but no answer would make that so")),
        answers => (vec![among(answers)], format!("{cited}, so the answer is {}", choices(answers, "or"))),
    };
    let mut steps =
        vec![Step { clues: vec![clue], facts, text: sentence(&text), weight: 2, ..Step::new(Technique::Candidates) }];
    let (listed, candidates) = (open.len(), open.clone());
    open.retain(|&answer| puzzle.all_hold(known, &Solution::Number(answer)));
    if known.iter().any(Statement::bounds_answer) || open.len() < candidates.len() {
        steps.clear();
    }
    let mut left = Vec::new();
    for answer in open {
        budget.check()?;
        match objection(puzzle, &english, answer) {
            Some((clues, reason)) => {
                let text = format!("If the answer were {}, {reason}.", number::show(answer));
                steps.push(Step {
                    clues,
                    facts: vec![answer_is(answer, Comparison::NotEqual)],
                    text,
                    weight: 2,
                    ..Step::new(Technique::Trial)
                });
            }
            None => left.push(answer),
        }
    }
    if listed > 1 || (listed == 1 && left.is_empty()) {
        let text = match &left[..] {
            [] => "No candidate is left, so the clues contradict one another.".into(),
            [answer] => format!("Only {} is left, and it fits every clue.", number::show(*answer)),
            answers => format!("That leaves {}, and each fits every clue.", choices(answers, "and")),
        };
        let facts = Vec::from_iter((!left.is_empty()).then(|| among(&left)));
        let clues = if known.is_empty() { Vec::new() } else { vec![clue] };
        steps.push(Step {
            clues,
            uses: (0..steps.len()).collect(),
            known: (0..known.len()).collect(),
            facts,
            text,
            weight: 1,
            ..Step::new(Technique::LastCandidate)
        });
    }
    let open =
        Vec::from_iter((outcome.verdict == Verdict::Several).then(|| format!("The answer: {}.", choices(&left, "or"))));
    let grade = (outcome.verdict == Verdict::Unique).then(|| grade(puzzle, puzzle.statements()));
    Ok(Explanation { grade, steps, open, table: Some(table(puzzle)) })
}
