//! Work can be stopped at any point, and what it then says is never wrong.

use crate::files::{NONE, SEVERAL, ZEBRA, trio};
use puzzle::{
    Budget, Error, ErrorKind, ExplainOptions, Generator, HandoutOptions, Input, Puzzle, Recipe, Report, Verdict,
};
use serde::Serialize;
use serde_json::Value;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

/// A budget that is cancelled once it has been asked this many times, and the number of times so far.
fn cancelled_after(askings: usize) -> (Budget, Arc<AtomicUsize>) {
    let asked = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&asked);
    (Budget::UNLIMITED.with_cancellation(move || counter.fetch_add(1, Ordering::Relaxed) >= askings), asked)
}

fn as_json(result: Result<impl Serialize, Error>) -> Value {
    match result {
        Ok(report) => serde_json::to_value(report).unwrap(),
        Err(error) => {
            assert_eq!(error.kind(), ErrorKind::OutOfBudget, "{error}");
            serde_json::to_value(error).unwrap()
        }
    }
}

/// Cancels the work at points spread over its whole length.
fn assert_stops_honestly(work: impl Fn(Budget) -> Value) {
    const POINTS: usize = 12;
    let (never_cancelled, asked) = cancelled_after(usize::MAX);
    let whole = work(never_cancelled);
    let askings = asked.load(Ordering::Relaxed);
    assert!(askings > 0 && whole["complete"] == true, "{whole}");
    let mut cut_short = 0;
    for point in 0..POINTS {
        let part = work(cancelled_after(askings * point / POINTS).0);
        if part["complete"] == true {
            assert_eq!(part, whole);
        } else {
            assert!(part["verdict"] == "unknown" || part["verdict"] == whole["verdict"], "{part}");
            cut_short += 1;
        }
    }
    assert!(cut_short > POINTS / 2, "{whole}");
}

fn on_each_verdict<R: Serialize>(work: impl Fn(&Puzzle) -> Result<R, Error>) {
    for file in [ZEBRA, NONE, SEVERAL] {
        let puzzle = Puzzle::parse(file).unwrap();
        assert_stops_honestly(|budget| as_json(work(&puzzle.clone().with_budget(budget))));
    }
}

#[test]
fn reading_and_solving_can_be_cancelled() {
    assert_stops_honestly(|budget| {
        let report: Result<Report, Error> = Input::new(ZEBRA).with_budget(budget).load().and_then(|read| read.run(2));
        as_json(report)
    });
    on_each_verdict(|puzzle| puzzle.run(20));
    on_each_verdict(Puzzle::count_report);
    on_each_verdict(Puzzle::export);
}

#[test]
fn checking_can_be_cancelled() {
    on_each_verdict(Puzzle::check);
}

#[test]
fn explaining_can_be_cancelled() {
    on_each_verdict(|puzzle| puzzle.explain(&ExplainOptions::default()));
    on_each_verdict(|puzzle| puzzle.handout(&HandoutOptions::default().with_steps().forced()));
}

#[test]
fn a_hint_that_is_cut_short_does_not_look_complete() {
    let options = ExplainOptions::default().with_known("Zebra at 1").as_hint();
    let zebra = Puzzle::parse(ZEBRA).unwrap();
    let hint = |budget: Budget| zebra.clone().with_budget(budget).explain(&options).unwrap();
    let (never_cancelled, asked) = cancelled_after(usize::MAX);
    assert!(hint(never_cancelled).outcome().is_complete());
    let cut_short = hint(cancelled_after(asked.load(Ordering::Relaxed) - 1).0);
    assert!(cut_short.outcome().verdict() == Verdict::Unique && !cut_short.outcome().is_complete());
}

#[test]
fn warnings_that_are_cut_short_do_not_look_complete() {
    let is_cancelled = Arc::new(AtomicBool::new(false));
    let watched = Arc::clone(&is_cancelled);
    let budget = Budget::UNLIMITED.with_cancellation(move || watched.load(Ordering::Relaxed));
    let analysis = Input::new(trio(&["Ann = Dog", "Dog = Ann", "Bob ="])).with_budget(budget).analyze().unwrap();
    assert_eq!(analysis.warnings().unwrap().len(), 1);
    is_cancelled.store(true, Ordering::Relaxed);
    assert_eq!(analysis.warnings().unwrap_err().kind(), ErrorKind::OutOfBudget);
    let report = serde_json::to_value(&analysis).unwrap();
    assert!(report["complete"] == false && report.get("warnings").is_none() && report["errors"][0].is_object());
}

#[test]
fn generating_can_be_cancelled() {
    let generator = Generator::new(Recipe::default(), 1).unwrap();
    assert_stops_honestly(|budget| as_json(generator.clone().with_budget(budget).make(1)));
}

#[cfg(feature = "pdf")]
#[test]
fn the_layout_of_a_book_can_be_cancelled() {
    let handout = Puzzle::parse(ZEBRA).unwrap().handout(&HandoutOptions::default().with_steps()).unwrap();
    let render = |budget: Budget| puzzle::Book::default().with_budget(budget).render([&handout]);
    let (never_cancelled, asked) = cancelled_after(usize::MAX);
    render(never_cancelled).unwrap();
    let askings = asked.load(Ordering::Relaxed);
    for point in [0, askings / 2, askings - 1] {
        assert_eq!(render(cancelled_after(point).0).unwrap_err().kind(), ErrorKind::OutOfBudget);
    }
}

#[test]
fn a_time_limit_does_not_lengthen_a_budget() {
    let zebra = Puzzle::parse(ZEBRA).unwrap();
    let spent = zebra.clone().with_budget(Budget::UNLIMITED.with_time(Duration::ZERO));
    assert_eq!(spent.with_time_limit(Duration::MAX).solve().verdict(), Verdict::Unknown);
    assert_eq!(zebra.with_time_limit(Duration::MAX).solve().verdict(), Verdict::Unique);
}
