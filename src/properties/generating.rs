//! Generated puzzles, after being written and read back.

use super::{brute_force, load, rounds};
use crate::base::budget::Budget;
use crate::base::number::whole;
use crate::check::review;
use crate::deduce::Grade;
use crate::explain::{explain, grade};
use crate::generate::{Arrangement, GuessRequest, Request, built_in, generate};
use crate::model::{Puzzle, Solution};
use crate::propose::ClueKind;
use crate::solve::{Solver, Verdict};

fn judge(request: &Request, solve: impl Fn(&Puzzle) -> Vec<Solution>) -> Puzzle {
    let text = generate(request, 1, 0, &Budget::UNLIMITED)
        .unwrap_or_else(|refusal| {
            panic!("{refusal:?} {:?} {:?} {:?}", request.size, request.arrangement, request.kinds)
        })
        .text;
    let resolved = load(&text);
    let (puzzle, solutions) = (&resolved.puzzle, solve(&resolved.puzzle));
    assert!(solutions.len() == 1 && puzzle.holds(&puzzle.intended_statement().unwrap(), &solutions[0]), "{text}");
    let review = review(&resolved, &Budget::UNLIMITED).unwrap();
    assert!(
        review.findings.warnings.is_empty() && review.findings.intent.unwrap().is_met(),
        "{:?}\n{text}",
        review.findings.warnings
    );
    let graded = explain(puzzle, &review.outcome, &[], &Budget::UNLIMITED).unwrap().grade;
    assert!(request.grade.is_none_or(|wanted| graded == Some(wanted)), "{text}");
    for clue in puzzle.constraining() {
        let mut fewer = puzzle.clone();
        fewer.clues.remove(clue.index());
        let is_unique = Solver::new(&fewer, &Budget::UNLIMITED).verdict(&fewer.rules()).unwrap().0 == Verdict::Unique;
        assert!(
            !is_unique || Some(grade(&fewer, &solutions[0], &Budget::UNLIMITED).unwrap()) > graded,
            "clue {} is spare\n{text}",
            clue.number()
        );
    }
    resolved.puzzle
}

fn request<'a>(themes: &'a [crate::generate::Theme], seed: usize) -> Request<'a> {
    Request {
        themes,
        size: None,
        arrangement: None,
        grade: None,
        kinds: Vec::new(),
        keeps_clues: false,
        guess: None,
        seed: seed as u64,
        flags: String::new(),
    }
}

const ARRANGEMENTS: [Arrangement; 4] = [Arrangement::Row, Arrangement::Circle, Arrangement::None, Arrangement::Grid];

#[test]
fn every_kind_of_clue_in_every_layout_agrees_with_brute_force() {
    let (themes, mut used) = (built_in(None), std::collections::BTreeSet::new());
    assert_eq!(themes.len(), 6);
    for mut random in rounds(8, 2) {
        for (arrangement, kind) in
            ARRANGEMENTS.into_iter().flat_map(|arrangement| ClueKind::ALL.map(|kind| (arrangement, kind)))
        {
            let kinds = vec![kind, ClueKind::Differ, ClueKind::Direct];
            let puzzle = judge(
                &Request {
                    size: Some((4, 3)),
                    arrangement: Some(arrangement),
                    kinds,
                    ..request(&themes, random.below(1 << 30))
                },
                brute_force,
            );
            used.extend(puzzle.statements().filter_map(ClueKind::of));
        }
    }
    assert_eq!(used.len(), ClueKind::ALL.len(), "{used:?}");
}

#[test]
fn every_grade_in_every_layout_is_true_minimal_and_varied() {
    let themes = built_in(None);
    for mut random in rounds(9, 3) {
        for (arrangement, grade) in ARRANGEMENTS
            .into_iter()
            .flat_map(|arrangement| Grade::ALL[..4].iter().map(move |&grade| (arrangement, grade)))
        {
            let request = Request {
                size: Some((6, 4)),
                arrangement: Some(arrangement),
                grade: Some(grade),
                ..request(&themes, random.below(1 << 30))
            };
            let puzzle = judge(&request, |puzzle| {
                Solver::new(puzzle, &Budget::UNLIMITED).find(&puzzle.rules(), &[], 2).unwrap()
            });
            let kinds: Vec<Option<ClueKind>> = puzzle.statements().map(ClueKind::of).collect();
            assert!(kinds.windows(2).all(|pair| pair[0] != pair[1]), "{kinds:?}");
        }
    }
}

#[test]
fn guess_puzzles_agree_with_trying_every_number() {
    let themes = built_in(None);
    for (mut random, grade) in rounds(10, 24).zip(Grade::ALL[..4].iter().cycle()) {
        let guess = GuessRequest { guessers: 6 + random.below(3), error: 0.25, answer: Some(40 + random.below(20)) };
        let every_number = |puzzle: &Puzzle| {
            (0..200)
                .map(|answer| Solution::Number(whole(answer)))
                .filter(|answer| puzzle.all_hold(puzzle.statements(), answer))
                .collect()
        };
        let puzzle = judge(
            &Request { guess: Some(guess), grade: Some(*grade), ..request(&themes, random.below(1 << 30)) },
            every_number,
        );
        let answer = whole(guess.answer.unwrap());
        assert!(puzzle.guesses().iter().all(|own| (own.value - answer).max(answer - own.value) * whole(4) <= answer));
    }
}
