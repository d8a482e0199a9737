//! Generated puzzles, after being written and read back.

use super::brute_force::brute_force;
use super::{load, rounds, solver};
use crate::base::budget::Budget;
use crate::base::number::whole;
use crate::base::random::Random;
use crate::check::{Brief, review};
use crate::deduce::Grade;
use crate::explain::{Extent, explain, grade};
use crate::generate::{Arrangement, Dimensions, Genre, GuessRequest, Request, first_of};
use crate::model::{Puzzle, Solution, Statement};
use crate::propose::ClueKind;
use crate::solve::Verdict;
use num_traits::Signed;
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;
use std::sync::Arc;

/// An extreme puzzle takes too long to find.
const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

fn plain_request(random: &mut Random) -> Request {
    Request { seed: random.below(1 << 30) as u64, ..Request::default() }
}

fn size(people: usize, categories: usize) -> Vec<Dimensions> {
    vec![Dimensions { people, categories }]
}

/// Makes a puzzle, and holds it to all that the generator promises. `solve` lists its solutions.
fn judged(request: &Request, solve: impl Fn(&Puzzle) -> Vec<Solution>) -> Arc<Puzzle> {
    let made = match first_of(request) {
        Ok(generated) => generated,
        Err(refusal) => {
            panic!("{refusal:?} {:?} {:?} {:?} {:?}", request.genre, request.sizes, request.arrangement, request.kinds)
        }
    };
    let text = &made.text;
    let resolved = load(text);
    let puzzle = &resolved.puzzle;
    let [solution] = &solve(puzzle)[..] else { panic!("not one solution:\n{text}") };
    assert!(puzzle.holds(&puzzle.intended_statement().unwrap(), solution), "{text}");

    let review = review(&resolved, Brief::default(), &Budget::UNLIMITED).unwrap();
    assert!(review.findings.warnings.is_empty(), "{:?}\n{text}", review.findings.warnings);
    assert!(review.findings.intent.unwrap().is_met(), "{text}");

    let explanation = explain(puzzle, &review.outcome, &[], Extent::EveryStep, &Budget::UNLIMITED).unwrap();
    let graded = explanation.grade.unwrap();
    assert!(graded == made.grade && request.grades.iter().all(|&wanted| graded == wanted), "{text}");
    assert_eq!(made.score(&Budget::UNLIMITED), Ok(explanation.score()), "{text}");
    assert_no_clue_is_spare(puzzle, solution, graded, text);

    // With only a few kinds of clue there may be no such question.
    if request.kinds.is_empty() {
        let only_asked = Puzzle { only_answers_count: true, ..(**puzzle).clone() };
        assert!(grade(&only_asked, solution, &Budget::UNLIMITED).unwrap() >= graded, "the question is easier\n{text}");
    }
    resolved.puzzle
}

/// Without any one clue, the puzzle must have more solutions or be harder.
fn assert_no_clue_is_spare(puzzle: &Puzzle, solution: &Solution, graded: Grade, text: &str) {
    for clue in puzzle.constraining() {
        let mut fewer = puzzle.clone();
        fewer.clues.remove(clue.index());
        let (verdict, _) = solver(&fewer).verdict(&fewer.rules()).unwrap();
        if verdict == Verdict::Unique {
            let is_harder = grade(&fewer, solution, &Budget::UNLIMITED).unwrap() > graded;
            assert!(is_harder, "clue {} is spare\n{text}", clue.number());
        }
    }
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn every_kind_of_clue_in_every_layout_agrees_with_brute_force() {
    let mut used = BTreeSet::new();
    for mut random in rounds(8, 1) {
        for &arrangement in Arrangement::ALL {
            for &kind in ClueKind::ALL {
                let request = Request {
                    sizes: size(4, 3),
                    arrangement: Some(arrangement),
                    // With these two beside it, any kind can settle any layout.
                    kinds: vec![kind, ClueKind::Differ, ClueKind::Direct],
                    ..plain_request(&mut random)
                };
                used.extend(judged(&request, brute_force).statements().filter_map(ClueKind::of));
            }
        }
    }
    assert_eq!(used.len(), ClueKind::ALL.len(), "{used:?}");
}

#[test]
fn every_grade_in_every_layout_is_true_minimal_and_varied() {
    let first_two = |puzzle: &Puzzle| solver(puzzle).find(&puzzle.rules(), &[], 2).unwrap();
    for mut random in rounds(9, 1) {
        for &arrangement in Arrangement::ALL {
            for grade in GRADES {
                let request = Request {
                    sizes: size(6, 4),
                    arrangement: Some(arrangement),
                    grades: vec![grade],
                    ..plain_request(&mut random)
                };
                let kinds: Vec<_> = judged(&request, first_two).statements().map(ClueKind::of).collect();
                assert!(kinds.windows(2).all(|pair| pair[0] != pair[1]), "{kinds:?}");
            }
        }
    }
}

#[test]
fn knights_and_suspects_each_speak_once_and_agree_with_brute_force() {
    for mut random in rounds(11, 1) {
        for (genre, people, categories) in [(Genre::Liars, 6, 2), (Genre::Liars, 4, 3), (Genre::Mystery, 4, 3)] {
            for grade in GRADES {
                let request = Request {
                    genre,
                    sizes: size(people, categories),
                    grades: vec![grade],
                    ..plain_request(&mut random)
                };
                let puzzle = judged(&request, brute_force);
                let speakers: Vec<_> = puzzle.statements().filter_map(Statement::speaker).collect();
                let silent = usize::from(categories == 2 && grade == Grade::Easy);
                assert_eq!(
                    (speakers.len(), speakers.iter().collect::<FxHashSet<_>>().len()),
                    (people - silent, people - silent)
                );
            }
        }
    }
}

fn by_trying_every_number(puzzle: &Puzzle) -> Vec<Solution> {
    let answers = (0..200).map(|answer| Solution::Number(whole(answer)));
    answers.filter(|answer| puzzle.all_hold(puzzle.statements(), answer)).collect()
}

#[test]
fn guess_puzzles_agree_with_trying_every_number() {
    for (mut random, grade) in rounds(10, 8).zip(GRADES.into_iter().cycle()) {
        let answer = 40 + random.below(20);
        let guess = GuessRequest { guessers: 6 + random.below(3), error: 0.25, answer: Some(answer) };
        let request = Request { genre: Genre::Guess(guess), grades: vec![grade], ..plain_request(&mut random) };
        for guess in judged(&request, by_trying_every_number).guesses() {
            assert!((guess.value - whole(answer)).abs() <= whole(answer) / whole(4), "{guess:?} for {answer}");
        }
    }
}
