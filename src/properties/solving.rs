//! The solver against brute force, both as it is shipped and tuned so that small puzzles reach every part of it.

use super::brute_force::brute_force;
use super::draft::Draft;
use super::inventor::Inventor;
use super::{load, rounds, solver};
use crate::base::code::Code;
use crate::base::limits;
use crate::base::number::whole;
use crate::base::random::Random;
use crate::english::English;
use crate::model::{Guess, GuessGame, Miss, Puzzle, Side, Solution};
use crate::solve::{Solver, Tuning};
use std::collections::BTreeSet;

pub const TUNINGS: [Tuning; 2] = [Tuning::SHIPPED, Tuning::SMALL];

fn tuned_solver(puzzle: &Puzzle, tuning: Tuning) -> Solver<'_> {
    let mut solver = solver(puzzle);
    solver.tuning = tuning;
    solver
}

/// Up to `most` solutions, sorted.
fn listed(puzzle: &Puzzle, tuning: Tuning, most: usize) -> Vec<Solution> {
    let mut solutions = tuned_solver(puzzle, tuning).find(&puzzle.rules(), &[], most).unwrap();
    solutions.sort();
    solutions
}

/// `expected` is sorted.
pub fn assert_solutions_are(expected: &[Solution], puzzle: &Puzzle, tuning: Tuning, text: &str) {
    let rules = puzzle.rules();
    let found = listed(puzzle, tuning, usize::MAX);
    assert!(found == expected, "{} solutions, not {}, with {tuning:?}\n{text}", found.len(), expected.len());

    let mut solver = tuned_solver(puzzle, tuning);
    assert_eq!(solver.count(&rules).unwrap(), Some(expected.len().into()), "{tuning:?}\n{text}");
    assert_eq!(solver.count_loose(&rules).unwrap(), expected.len().into(), "{tuning:?}\n{text}");

    for (question, answers) in puzzle.questions.iter().zip(solver.outcome(&rules, 2).unwrap().answers) {
        let given: BTreeSet<_> = expected.iter().map(|solution| puzzle.answer(&question.ask, solution)).collect();
        if given.len() <= limits::ANSWERS {
            assert_eq!((answers.values, answers.has_all), (given, true), "{tuning:?}\n{text}");
        } else {
            assert!(answers.values.is_subset(&given) && !answers.has_all, "{tuning:?}\n{text}");
        }
    }
}

#[test]
fn solutions_counts_and_answers_agree_with_brute_force() {
    let mut solvable = 0;
    for mut random in rounds(1, 150) {
        let mut draft = Draft::small(&mut random).with_random_clues(random.below(4), &mut random);
        let category = draft.categories[1].name;
        let everyone = format!("{category}(z: z = Ann xor ({}))", draft.random_clue(&mut random));
        draft.add_questions(&[format!("{category}(Ann)"), draft.random_clue(&mut random), everyone]);
        let text = draft.text();
        let puzzle = load(&text).puzzle;
        let mut expected = brute_force(&puzzle);
        expected.sort();
        for tuning in TUNINGS {
            assert_solutions_are(&expected, &puzzle, tuning, &text);
        }
        solvable += usize::from(!expected.is_empty());
    }
    assert!(solvable > 70);
}

/// Any one of the solutions of a puzzle that has no clues.
fn random_grid(blank: &Puzzle, random: &mut Random) -> Solution {
    let mut grid = listed(blank, Tuning::SHIPPED, 1)[0].grid().clone();
    for (category, column) in blank.category_ids().zip(&mut grid.columns) {
        if Some(category) != blank.order() {
            random.shuffle(column);
        }
    }
    Solution::Grid(grid)
}

/// These are too big for brute force, and hard enough to make the search learn. A solution is planted instead.
#[test]
fn learning_loses_no_solution() {
    // More than the shipped solver finds by learning, so that it also goes on to plain listing.
    const FEW_ENOUGH: usize = 2 * Tuning::SHIPPED.found_by_learning;
    for mut random in rounds(2, 15) {
        let blank = Draft::large(&mut random);
        let inventor = Inventor::new(&blank);
        let planted = random_grid(inventor.puzzle(), &mut random);
        let mut draft = blank.clone();
        let (puzzle, found) = loop {
            for _ in 0..6 {
                let clue = inventor.clue(&mut random);
                let holds = inventor.puzzle().holds(&clue.statement, &planted);
                draft.clues.push(if holds { clue.text } else { format!("not ({})", clue.text) });
            }
            let puzzle = load(&draft.text()).puzzle;
            let found = listed(&puzzle, Tuning::SMALL, FEW_ENOUGH);
            if found.len() < FEW_ENOUGH {
                break (puzzle, found);
            }
        };
        let planted = Solution::Grid(puzzle.logic_grid().canonical(planted.grid().clone()));
        assert!(found.contains(&planted), "{}", draft.text());
        assert_solutions_are(&found, &puzzle, Tuning::SHIPPED, &draft.text());
    }
}

#[test]
fn a_statement_written_out_means_the_same_and_has_english() {
    for mut random in rounds(3, 100) {
        let draft = Draft::small(&mut random);
        let (resolved, clue) = (load(&draft.text()), draft.random_clue(&mut random));
        let statement = resolved.statement(&clue).unwrap();
        let written = resolved.notation().clue(&statement);
        // Arithmetic on plain numbers is worked out as it is read, and two plain numbers are not a clue.
        let again = match resolved.statement(&written) {
            Err(problems) if problems[0].code == Code::TwoNumbers => continue,
            other => other.unwrap_or_else(|problems| panic!("{clue} became {written}: {problems:?}")),
        };
        let puzzle = &resolved.puzzle;
        for grid in brute_force(puzzle) {
            assert_eq!(puzzle.holds(&statement, &grid), puzzle.holds(&again, &grid), "{clue} became {written}");
        }
        let english = English::new(puzzle);
        assert_ne!(english.statement(&statement), english.statement(&statement.clone().negated()), "{clue}");
    }
}

const ANSWER: usize = 5;

/// Whether each wanted miss can have a guess of its own that misses `ANSWER` in that way.
fn can_deal_by_trying(guesses: &[Guess], wanted: &[Miss]) -> bool {
    let Some((miss, other_misses)) = wanted.split_first() else { return true };
    (0..guesses.len()).any(|taken| {
        let mut others = guesses.to_vec();
        miss.fits(others.remove(taken).value, whole(ANSWER)) && can_deal_by_trying(&others, other_misses)
    })
}

fn random_miss(random: &mut Random) -> Miss {
    let side = *random.pick(&[Side::High, Side::Low, Side::Either]).unwrap();
    match random.below(5) {
        0 => Miss::EXACT,
        1 | 2 if side != Side::Either => Miss { side, amount: None },
        _ => Miss { side, amount: Some(whole(1 + random.below(2))) },
    }
}

#[test]
fn counted_clues_hold_exactly_when_the_guesses_can_be_dealt_out() {
    let mut dealt = 0;
    for mut random in rounds(4, 2_000) {
        let near_the_answer = |_| Guess { name: String::new(), value: whole(ANSWER - 2 + random.below(5)) };
        let game = GuessGame { guesses: (0..6).map(near_the_answer).collect(), answer_reach: None };
        let wanted: [Miss; 4] = std::array::from_fn(|_| random_miss(&mut random));
        let expected = can_deal_by_trying(&game.guesses, &wanted);
        assert_eq!(game.can_deal(&wanted.map(|miss| (1, miss)), whole(ANSWER)), expected, "{game:?} {wanted:?}");
        dealt += usize::from(expected);
    }
    assert!(dealt > 200);
}
