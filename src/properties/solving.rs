use super::inventor::Draft;
use super::{brute_force, load, rounds};
use crate::base::budget::Budget;
use crate::base::code::Code;
use crate::base::number::whole;
use crate::english::English;
use crate::model::{Guess, Miss, Puzzle, Side, Solution};
use crate::solve::Solver;
use std::collections::BTreeSet;

fn listed(puzzle: &Puzzle, most: usize) -> Vec<Solution> {
    Solver::new(puzzle, &Budget::UNLIMITED).find(&puzzle.rules(), &[], most).unwrap()
}

fn counted(puzzle: &Puzzle) -> num_bigint::BigUint {
    Solver::new(puzzle, &Budget::UNLIMITED).count_loose(&puzzle.rules()).unwrap()
}

#[test]
fn solutions_counts_and_answers_agree_with_brute_force() {
    let mut solvable = 0;
    for mut random in rounds(1, 1_500) {
        let mut draft = Draft::blank(&mut random, true).with_clues(random.below(4), &mut random);
        draft.tail +=
            &format!("[questions]\na = \"{}(Ann)\"\nb = \"{}\"\n", draft.categories[1].0, draft.clue(&mut random));
        let (text, puzzle) = (draft.text(), load(&draft.text()).puzzle);
        let (mut expected, mut found) = (brute_force(&puzzle), listed(&puzzle, usize::MAX));
        expected.sort();
        found.sort();
        assert!(found == expected, "{} solutions, not {}\n{text}", found.len(), expected.len());
        assert_eq!(counted(&puzzle), expected.len().into(), "{text}");
        let outcome = Solver::new(&puzzle, &Budget::UNLIMITED).outcome(&puzzle.rules(), 2).unwrap();
        for (question, answers) in puzzle.questions.iter().zip(outcome.answers) {
            assert_eq!(
                answers.values,
                expected.iter().map(|solution| puzzle.answer(&question.ask, solution)).collect::<BTreeSet<_>>(),
                "{text}"
            );
        }
        solvable += usize::from(!expected.is_empty());
    }
    assert!(solvable > 700);
}

/// These are too big for brute force, and hard enough to make the search learn.
#[test]
fn learning_loses_no_solution() {
    for mut random in rounds(2, 150) {
        let mut draft = Draft::blank(&mut random, false);
        let mut blank = load(&draft.text());
        blank.puzzle = super::with_fixed_seats(&blank.puzzle);
        let Solution::Grid(mut grid) = listed(&blank.puzzle, 1).remove(0) else { unreachable!() };
        blank
            .puzzle
            .category_ids()
            .zip(&mut grid.columns)
            .filter(|(category, _)| Some(*category) != blank.puzzle.order())
            .for_each(|(_, items)| random.shuffle(items));
        let planted = Solution::Grid(grid);
        let found = loop {
            for _ in 0..6 {
                let clue = draft.clue(&mut random);
                let holds = blank.puzzle.holds(&blank.statement(&clue).unwrap(), &planted);
                draft.clues.push(if holds { clue } else { format!("not ({clue})") });
            }
            let found = listed(&load(&draft.text()).puzzle, 90);
            if found.len() < 90 {
                break found;
            }
        };
        let puzzle = load(&draft.text()).puzzle;
        assert!(
            found.contains(&Solution::Grid(puzzle.logic_grid().canonical(planted.grid().clone()))),
            "{}",
            draft.text()
        );
        assert_eq!(counted(&puzzle), found.len().into(), "{}", draft.text());
    }
}

#[test]
fn a_statement_written_out_means_the_same_and_has_english() {
    for mut random in rounds(3, 400) {
        let draft = Draft::blank(&mut random, true);
        let (resolved, clue) = (load(&draft.text()), draft.clue(&mut random));
        let statement = resolved.statement(&clue).unwrap();
        let written = resolved.notation().clue(&statement);
        // Arithmetic on plain numbers is worked out as it is read, and two plain numbers are not a clue.
        let again = match resolved.statement(&written) {
            Err(problems) if problems[0].code == Code::TwoNumbers => continue,
            other => other.unwrap_or_else(|problems| panic!("{clue} became {written}: {problems:?}")),
        };
        let puzzle = &resolved.puzzle;
        assert!(
            brute_force(puzzle).iter().all(|grid| puzzle.holds(&statement, grid) == puzzle.holds(&again, grid)),
            "{clue} became {written}"
        );
        let english = English::new(puzzle);
        assert_ne!(english.statement(&statement), english.statement(&statement.clone().negated()), "{clue}");
    }
}

fn can_deal_by_trying(guesses: &[Guess], wanted: &[Miss], answer: usize, used: u32) -> bool {
    let Some((miss, rest)) = wanted.split_first() else { return true };
    (0..guesses.len()).any(|guess| {
        used >> guess & 1 == 0
            && miss.fits(guesses[guess].value, whole(answer))
            && can_deal_by_trying(guesses, rest, answer, used | 1 << guess)
    })
}

#[test]
fn counted_clues_hold_exactly_when_the_guesses_can_be_dealt_out() {
    let mut dealt = 0;
    for mut random in rounds(4, 20_000) {
        let guesses: Vec<Guess> =
            (0..6).map(|_| Guess { name: String::new(), value: whole(3 + random.below(5)) }).collect();
        let mut miss = || match (random.below(3), random.below(5)) {
            (_, 0) => Miss::EXACT,
            (side @ 0..2, 1 | 2) => Miss { side: [Side::High, Side::Low][side], amount: None },
            (side, amount) => {
                Miss { side: [Side::High, Side::Low, Side::Either][side], amount: Some(whole(1 + amount % 2)) }
            }
        };
        let wanted = [miss(), miss(), miss(), miss()];
        let expected = can_deal_by_trying(&guesses, &wanted, 5, 0);
        assert_eq!(
            crate::model::GuessGame { guesses: guesses.clone(), answer_reach: None }
                .can_deal(&wanted.map(|miss| (1, miss)), whole(5)),
            expected,
            "{guesses:?} {wanted:?}"
        );
        dealt += usize::from(expected);
    }
    assert!(dealt > 2_000);
}
