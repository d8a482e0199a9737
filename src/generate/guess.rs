//! Guess puzzles: draw the errors, describe them, and strip the descriptions that can go.

use super::{Made, Refusal, Theme};
use crate::base::budget::Budget;
use crate::base::number::{Number, whole};
use crate::base::random::Random;
use crate::base::text::{capitalize, list};
use crate::deduce::Grade;
use crate::english::{English, number_word};
use crate::explain::grade_of_guesses;
use crate::model::{Ask, Clue, Guess, Miss, Puzzle, Quantity, Question, Side, Solution, Statement};
use crate::solve::{Solver, Verdict};
use num_traits::Signed;

#[derive(Clone, Copy)]
pub struct GuessRequest {
    pub guessers: usize,
    /// The largest error, as a share of the answer.
    pub error: f64,
    pub answer: Option<usize>,
}

const ATTEMPTS: usize = 400;
/// Of this many puzzles, the one with the most clues and the best mix of them is kept.
const COMPARED: usize = 12;

pub fn make(
    request: &GuessRequest,
    theme: &Theme,
    grade: Grade,
    patience: usize,
    random: &mut Random,
    budget: &Budget,
) -> Made<Option<(Puzzle, Solution)>> {
    let source = &theme.puzzle;
    let names: Vec<&String> = if source.is_guess() {
        source.guesses().iter().map(|guess| &guess.name).collect()
    } else {
        source.categories()[source.logic_grid().naming()].labels.iter().collect()
    };
    if names.len() < request.guessers {
        return Err(Refusal::unmet(
            format!("the theme has only {} names", names.len()),
            "ask for fewer guessers, or give a `--theme` with more names".into(),
        ));
    }
    let smallest = ((request.guessers as f64 / request.error).ceil() as usize).clamp(20, 100_000);
    let answer = request.answer.unwrap_or_else(|| smallest + random.below(2 * smallest));
    let widest = (answer as f64 * request.error + 1e-9) as usize;
    if widest == 0 {
        return Err(Refusal::unmet(
            format!("with an answer of {answer}, that error leaves no room to be wrong"),
            "ask for a larger answer or a larger error".into(),
        ));
    }
    let mut guessers = random.permutation(names.len());
    guessers.truncate(request.guessers);
    guessers.sort_unstable();
    let mut found: Vec<Puzzle> = Vec::new();
    for _ in 0..patience * ATTEMPTS {
        budget.check()?;
        let mut values: Vec<usize> = Vec::new();
        while values.len() < request.guessers {
            // Errors on a coarse scale fall together more often, which is what makes the clues hard to pin on anyone.
            let step = widest.div_ceil(2 * request.guessers);
            let steps = random.below(2 * (widest / step) + 1);
            let value = answer + steps * step - widest / step * step;
            if !values.contains(&value) || random.one_in(6) {
                values.push(value);
            }
        }
        let guesses = guessers
            .iter()
            .zip(values)
            .map(|(&name, value)| Guess { name: names[name].clone(), value: whole(value) })
            .collect();
        found.extend(with_clues(
            Puzzle::new(crate::model::PuzzleKind::Guess(crate::model::GuessGame { guesses, answer_reach: None })),
            whole(answer),
            grade,
            random,
        ));
        if found.len() == COMPARED {
            break;
        }
    }
    let sides = |puzzle: &Puzzle| {
        std::collections::BTreeSet::from_iter(
            puzzle
                .statements()
                .filter_map(|clue| if let Statement::Counted(_, miss) = clue { Some(miss.side) } else { None }),
        )
        .len()
    };
    let Some(mut puzzle) = found.into_iter().max_by_key(|puzzle| puzzle.clues.len() + sides(puzzle)) else {
        return Ok(None);
    };
    tell(&mut puzzle, theme, random);
    Ok(Some((puzzle, Solution::Number(whole(answer)))))
}

fn with_clues(mut puzzle: Puzzle, answer: Number, grade: Grade, random: &mut Random) -> Option<Puzzle> {
    let mut counts: std::collections::BTreeMap<Miss, usize> = Default::default();
    for guess in puzzle.guesses() {
        let (side, amount) =
            (if guess.value > answer { Side::High } else { Side::Low }, Some((guess.value - answer).abs()));
        let miss = match random.below(if grade >= Grade::Hard { 12 } else { 6 }) {
            _ if guess.value == answer => Miss::EXACT,
            0 => Miss { side, amount: None },
            1 | 2 if grade < Grade::Expert => Miss { side, amount },
            _ => Miss { side: Side::Either, amount },
        };
        *counts.entry(miss).or_default() += 1;
    }
    puzzle.clues = counts
        .into_iter()
        .map(|(miss, count)| Clue { statement: Some(Statement::Counted(count, miss)), ..Clue::default() })
        .collect();
    random.shuffle(&mut puzzle.clues);
    let mut solver = Solver::new(&puzzle, &Budget::UNLIMITED);
    let mut grade_with = |rules: &[crate::model::ClueId]| {
        let is_unique = matches!(solver.verdict(rules), Ok((Verdict::Unique, _)));
        is_unique.then(|| grade_of_guesses(&puzzle, rules.iter().filter_map(|&rule| solver.statement(rule))))
    };
    let mut kept = puzzle.constraining();
    for rule in puzzle.constraining() {
        let fewer: Vec<_> = kept.iter().copied().filter(|&other| other != rule).collect();
        if grade_with(&fewer).is_some_and(|found| found <= grade) {
            kept = fewer;
        }
    }
    let is_right = grade_with(&kept) == Some(grade);
    puzzle.clues = kept.into_iter().map(|rule| puzzle.clues[rule].clone()).collect();
    is_right.then_some(puzzle)
}

fn tell(puzzle: &mut Puzzle, theme: &Theme, random: &mut Random) {
    let own = (theme.puzzle.wording.things.clone().unwrap_or_else(|| "beans".into()), "in a jar".into());
    let (things, place) = theme.lore.as_ref().and_then(|lore| random.pick(&lore.counted)).unwrap_or(&own);
    let guesses: Vec<String> =
        puzzle.guesses().iter().map(|guess| format!("{} says {}", guess.name, guess.value)).collect();
    let people = English::new(&theme.puzzle).people_noun();
    puzzle.story = Some(capitalize(&format!(
        "{} {people} try to guess how many {things} are {place}. {}.",
        number_word(puzzle.people()),
        list(&guesses, "and")
    )));
    puzzle.title = Some(format!("How Many {}?", things.split(' ').map(capitalize).collect::<Vec<_>>().join(" ")));
    puzzle.wording.things = Some(things.clone());
    let wording = format!("How many {things} are there?");
    puzzle.questions = vec![Question {
        wording,
        ask: Ask::Number(Quantity::Answer),
        stated: None,
        span: 0..0,
        speaks: Default::default(),
    }];
}
