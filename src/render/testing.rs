//! Handouts for the tests of this module, and a way to test cancelling that needs no clock.

use super::handout::{Handout, Steps};
use super::refusal::Unrenderable;
use crate::base::budget::{Abort, Budget};
use crate::solve::Solver;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

pub const TRIO: &str = r#"
clues = ["Ann = Dog", "Bob = Fox"]

[categories]
name = ["Ann", "Bob", "Cy"]
pet = ["Dog", "Fox", "Eel"]
"#;

fn prepared(file: &str, steps: Steps) -> Handout {
    let budget = Budget::UNLIMITED;
    let Ok(resolved) = crate::resolve::load(file, &budget) else { panic!("this file has errors:\n{file}") };
    let puzzle = resolved.puzzle;
    let outcome = Solver::new(&puzzle, &budget).outcome(&puzzle.rules(), 2).unwrap();
    Handout::prepare(Arc::unwrap_or_clone(puzzle), "test".into(), outcome, steps, &budget).unwrap()
}

pub fn explained(file: &str) -> Handout {
    prepared(file, Steps::With)
}

pub fn with_many_clues(count: usize) -> Handout {
    let mut handout = explained(TRIO);
    let clue = handout.puzzle.clues[0].clone();
    handout.puzzle.clues.resize(count, clue);
    handout.clues.resize(count, handout.clues[0].clone());
    handout
}

pub fn without_clues(layout: &str, people: usize, categories: usize) -> Handout {
    let mut file = format!("layout = {layout:?}\nclues = []\n[categories]\n");
    for category in 0..categories {
        let labels: Vec<String> = (0..people).map(|person| format!("c{category}p{person}")).collect();
        file += &format!("c{category} = {labels:?}\n");
    }
    prepared(&file, Steps::Without)
}

/// A budget that runs out when it is checked for the `last` time, with the count of its checks.
pub fn counting_budget(last: usize) -> (Budget, Arc<AtomicUsize>) {
    let checks = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&checks);
    let budget = Budget::UNLIMITED.with_cancellation(move || counter.fetch_add(1, Ordering::Relaxed) + 1 >= last);
    (budget, checks)
}

/// Asserts that some work checks its budget at least this many times, and is aborted if the last of those says stop.
#[track_caller]
pub fn assert_stops_at_check<T, E: Into<Unrenderable>>(last: usize, work: impl FnOnce(&Budget) -> Result<T, E>) {
    let (budget, checks) = counting_budget(last);
    match work(&budget).map_err(Into::into) {
        Err(Unrenderable::Aborted(Abort::OutOfBudget)) => {}
        Err(error) => panic!("the work failed: {error:?}"),
        Ok(_) => panic!("the work was finished after {checks:?} checks, though check {last} was to stop it"),
    }
}
