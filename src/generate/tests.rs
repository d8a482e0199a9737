//! Requests at the ends of their ranges, and budgets that run out.

use super::arrangement::Arrangement;
use super::refusal::Refusal;
use super::request::{Dimensions, Genre, GuessRequest, Request};
use super::theme::{BuiltInTheme, Theme};
use super::{Ticket, first_of, generate};
use crate::base::budget::{Abort, Budget};
use crate::base::number::whole;
use crate::deduce::Grade;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

const FIRST: Ticket = Ticket { number: 1, variant: 0, command: "" };

fn at_market() -> Request {
    Request { theme: BuiltInTheme::named("market").map(Theme::BuiltIn), seed: 1, ..Request::default() }
}

fn refusal(request: &Request) -> String {
    match first_of(request) {
        Err(Refusal::Unmet(problem)) => problem.message,
        Err(Refusal::Aborted(abort)) => panic!("{abort:?}"),
        Ok(generated) => panic!("not refused:\n{}", generated.text),
    }
}

/// A budget that is cancelled when it has been checked `allowed` times, and the number of checks so far.
fn lasting(allowed: usize) -> (Budget, Arc<AtomicUsize>) {
    let checks = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&checks);
    (Budget::UNLIMITED.with_cancellation(move || counter.fetch_add(1, Ordering::Relaxed) >= allowed), checks)
}

/// Cancels a request at many points in its work.
fn assert_cancelling_aborts(request: &Request) {
    let (budget, checks) = lasting(usize::MAX);
    generate(request, FIRST, &budget).unwrap();
    let checks = checks.load(Ordering::Relaxed);
    for allowed in (0..checks).step_by(checks.div_ceil(16)).chain([checks - 1]) {
        let made = generate(request, FIRST, &lasting(allowed).0);
        assert!(matches!(made, Err(Refusal::Aborted(Abort::OutOfBudget))), "after {allowed} of {checks} checks");
    }
}

#[test]
fn a_cancelled_request_for_a_logic_grid_gives_no_puzzle() {
    for (arrangement, grade) in [(Arrangement::Row, Grade::Expert), (Arrangement::Circle, Grade::Medium)] {
        assert_cancelling_aborts(&Request { arrangement: Some(arrangement), grades: vec![grade], ..at_market() });
    }
}

#[test]
fn a_cancelled_request_for_knights_and_knaves_gives_no_puzzle() {
    assert_cancelling_aborts(&Request { genre: Genre::Liars, ..at_market() });
}

#[test]
fn a_cancelled_request_for_a_guess_puzzle_gives_no_puzzle() {
    let guess = GuessRequest { guessers: 5, error: 0.2, answer: None };
    assert_cancelling_aborts(&Request { genre: Genre::Guess(guess), ..at_market() });
}

#[test]
fn sizes_at_the_ends_of_their_ranges_are_refused_in_words() {
    let of_size =
        |(people, categories)| refusal(&Request { sizes: vec![Dimensions { people, categories }], ..at_market() });
    assert_eq!(of_size((1, 1)), "a 1x1 puzzle leaves nothing to work out");
    assert_eq!(of_size((2, 0)), "a 2x0 puzzle leaves nothing to work out");
    assert_eq!(of_size((64, usize::MAX)), format!("the theme is too small for 64x{}", usize::MAX));
}

#[test]
fn guesses_fit_in_32_bits_at_the_ends_of_their_ranges() {
    let nearly_one = 1.0_f64.next_down();
    for (guessers, answer) in [(2, 1), (12, 1), (2, 1_000_000_000), (12, 1_000_000_000)] {
        let guess = GuessRequest { guessers, error: nearly_one, answer: Some(answer) };
        let request = Request { genre: Genre::Guess(guess), grades: vec![Grade::Easy], ..at_market() };
        let puzzle = first_of(&request).unwrap().puzzle;
        assert!(puzzle.guesses().iter().all(|guess| (whole(0)..=whole(2 * answer)).contains(&guess.value)));
    }
}

#[test]
fn guess_requests_that_cannot_be_met_are_refused_in_words() {
    let of_guess = |guess| refusal(&Request { genre: Genre::Guess(guess), ..at_market() });
    assert_eq!(of_guess(GuessRequest { guessers: 64, error: 0.2, answer: None }), "the theme has only 12 names");
    let tiny_error = GuessRequest { guessers: 2, error: 0.0_f64.next_up(), answer: None };
    assert!(of_guess(tiny_error).ends_with("that error leaves no room to be wrong"));
}
