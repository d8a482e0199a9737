//! Warnings without a verdict, budgets that run out, and the rewording of clues.

use super::effort::within;
use super::review::{Brief, review};
use super::warnings::warnings;
use crate::base::budget::{Abort, Budget};
use crate::base::code::Code;
use crate::file::Source;
use crate::resolve::{Additions, Resolved, survey};
use crate::solve::Solver;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

const ROW: &str = "layout = 'row'\n[categories]\nname = ['Ann', 'Bob', 'Cy']\npet = ['Dog', 'Eel', 'Fox']\n";
const NAMES_ONLY: &str = "layout = 'row'\n[categories]\nname = ['Ann', 'Bob', 'Cy']\n";
const GUESSES: &str = "[guesses]\nAnn = 26\nBob = 24\n";

/// The good parts of a file with these clues.
fn read(clues: &[&str], rest: &str) -> Resolved {
    let mut source = Source::new("test.toml", format!("clues = {clues:?}\n{rest}"));
    survey(&mut source, Additions::default(), &Budget::UNLIMITED).unwrap().resolved.unwrap()
}

fn warning_codes(resolved: &Resolved, budget: &Budget) -> Vec<Code> {
    warnings(resolved, budget).unwrap().iter().map(|warning| warning.code).collect()
}

/// A budget that is cancelled when it has been checked `allowed` times, and the number of checks so far.
fn lasting(allowed: usize) -> (Budget, Arc<AtomicUsize>) {
    let checks = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&checks);
    (Budget::UNLIMITED.with_cancellation(move || counter.fetch_add(1, Ordering::Relaxed) >= allowed), checks)
}

#[test]
fn warnings_are_those_of_the_review() {
    let resolved = read(&["Ann = Dog", "Dog = Ann", "Ann != Bob", "Ann before Ann"], ROW);
    let codes = warning_codes(&resolved, &Budget::UNLIMITED);
    assert_eq!(codes, [Code::DuplicateClue, Code::AlwaysTrue, Code::AlwaysFalse]);
    let of_review = review(&resolved, Brief::default(), &Budget::UNLIMITED).unwrap().findings.warnings;
    assert_eq!(format!("{:?}", warnings(&resolved, &Budget::UNLIMITED).unwrap()), format!("{of_review:?}"));
}

#[test]
fn a_bad_clue_does_not_hide_the_warnings_about_others() {
    let resolved = read(&["Ann = Dog", "Ann = Zebra", "Dog = Ann"], ROW);
    let found = warnings(&resolved, &Budget::UNLIMITED).unwrap();
    assert_eq!(found.iter().map(|warning| &warning.message).collect::<Vec<_>>(), ["clue 3 repeats clue 1"]);
}

#[test]
fn a_guess_puzzle_that_nothing_bounds_has_warnings() {
    let resolved = read(&["Zed off_by 2", "Ann too_high", "Ann too_high", "guess(Ann) > guess(Bob)"], GUESSES);
    assert_eq!(warning_codes(&resolved, &Budget::UNLIMITED), [Code::DuplicateClue, Code::AlwaysTrue]);
}

#[test]
fn some_of_the_warnings_are_never_given_as_all() {
    let resolved = read(&["Ann = Dog", "Dog = Ann", "Ann != Bob"], ROW);
    let (budget, checks) = lasting(usize::MAX);
    assert_eq!(warning_codes(&resolved, &budget), [Code::DuplicateClue, Code::AlwaysTrue]);
    let all_but_one = checks.load(Ordering::Relaxed) - 1;
    assert_eq!(warnings(&resolved, &lasting(all_but_one).0).unwrap_err(), Abort::OutOfBudget);
}

#[test]
fn a_review_that_is_cut_short_says_so_and_suggests_nothing_else() {
    let clashing = read(&["Ann = Dog", "Ann before Bob", "Bob left_of Dog"], ROW);
    let sound = read(&["Ann left_of Bob", "Bob left_of Cy", "Ann before Cy"], NAMES_ONLY);
    let open = read(&["Ann = Dog", "Ann before Bob"], ROW);
    let open_guess = read(&["1 off_by 2"], GUESSES);
    for resolved in [clashing, sound, open, open_guess] {
        let (budget, checks) = lasting(usize::MAX);
        let whole = review(&resolved, Brief::default(), &budget).unwrap();
        assert!(whole.is_complete);
        let checks = checks.load(Ordering::Relaxed);
        for allowed in (0..checks).step_by(checks.div_ceil(40)) {
            let cut = review(&resolved, Brief::default(), &lasting(allowed).0).unwrap();
            assert!(!cut.is_complete, "after {allowed} of {checks} checks");
            if let Some((added, _)) = &cut.findings.suggestions {
                assert_eq!(added, &whole.findings.suggestions.as_ref().unwrap().0);
            }
        }
    }
}

/// The new rule of the first clue, in each rival reading.
fn rewordings(clue: &str) -> Vec<String> {
    let readings = review(&read(&[clue], NAMES_ONLY), Brief::default(), &Budget::UNLIMITED).unwrap().findings.readings;
    readings.into_iter().map(|reading| reading.edits[0].1.clone()).collect()
}

#[test]
fn a_reworded_clue_leaves_out_the_space_and_the_comment_around_it() {
    assert_eq!(
        rewordings("  Ann between Bob and Cy  # why"),
        ["Bob before Ann before Cy", "Bob left_of Ann left_of Cy"]
    );
}

#[test]
fn a_reworded_clue_may_start_with_a_name_in_brackets() {
    assert_eq!(rewordings("Ann between (Bob) and Cy"), ["(Bob) before Ann before Cy", "(Bob) left_of Ann left_of Cy"]);
}

#[test]
fn work_that_outlasts_its_allowance_is_left_out_and_the_rest_goes_on() {
    let resolved = read(&["Ann = Dog"], ROW);
    let mut solver = Solver::new(&resolved.puzzle, &Budget::UNLIMITED);
    let spend = |steps| move |solver: &mut Solver| solver.budget.spend(steps);
    assert_eq!(within(10, &mut solver, spend(9)), Ok(Some(())));
    assert_eq!(within(10, &mut solver, spend(11)), Ok(None));
    // An inner allowance cannot outlast the one that it was cut from.
    assert_eq!(within(10, &mut solver, |solver| within(100, solver, spend(50))), Ok(None));
    assert_eq!(within(100, &mut solver, |solver| within(10, solver, spend(50))), Ok(Some(None)));
    solver.budget = lasting(0).0;
    assert_eq!(within(10, &mut solver, spend(1)), Err(Abort::OutOfBudget));
}
