//! Running out of budget gives no explanation, and never a different one.

use super::entry::explain;
use super::explanation::Extent;
use super::technique::Technique;
use crate::base::budget::{Abort, Budget};
use crate::base::number::whole;
use crate::model::{
    Category, CategoryId, Clue, Layout, LogicGrid, Person, Puzzle, PuzzleKind, Relation, Scale, Statement, Times,
};
use crate::solve::{Outcome, Solver, Verdict};
use std::sync::atomic::{AtomicUsize, Ordering};

fn category(name: &str, labels: [&str; 4]) -> Category {
    Category {
        name: name.into(),
        labels: labels.map(String::from).into(),
        values: (1..=4_usize).map(whole).collect(),
        denominator: 1,
        scale: Scale::Steps,
        timeline: None,
        unit: None,
        times: vec![Times::ONCE; 4],
        is_ordinary: true,
        is_role: false,
    }
}

fn puzzle_that_needs_a_what_if() -> Puzzle {
    let names = category("name", ["Alma", "Celia", "Dev", "Luis"]);
    let flowers = category("flower", ["Asters", "Daisies", "Irises", "Poppies"]);
    let holders = |category| [0, 1, 2, 3].map(|index| Person::Item(CategoryId::new(category).item(index)));
    let [alma, celia, dev, luis] = holders(0);
    let [asters, daisies, irises, poppies] = holders(1);
    let statements = [
        Statement::Placed(luis, Relation::NextTo, irises),
        Statement::Placed(poppies.clone(), Relation::After, celia.clone()),
        Statement::Placed(celia, Relation::NextTo, poppies.clone()),
        Statement::Placed(asters.clone(), Relation::Before, dev),
        Statement::Placed(asters, Relation::NextTo, daisies),
        Statement::Placed(poppies, Relation::NextTo, alma),
    ];
    let grid = LogicGrid { layout: Layout::Row, ..LogicGrid::new(4, vec![names, flowers]) };
    let clues = statements.map(|statement| Clue { statement: Some(statement), ..Clue::default() });
    Puzzle { clues: clues.into(), ..Puzzle::new(PuzzleKind::Grid(grid)) }
}

fn outcome(puzzle: &Puzzle, budget: &Budget) -> Outcome {
    Solver::new(puzzle, budget).outcome(&puzzle.rules(), 2).unwrap()
}

/// A budget that passes this many checks, and then runs out.
fn budget_of_checks(allowed: usize) -> Budget {
    let checks = AtomicUsize::new(0);
    Budget::UNLIMITED.with_cancellation(move || checks.fetch_add(1, Ordering::Relaxed) >= allowed)
}

#[test]
fn an_explanation_is_the_same_however_little_budget_is_left_over() {
    let puzzle = puzzle_that_needs_a_what_if();
    let outcome = outcome(&puzzle, &Budget::UNLIMITED);
    let whole = explain(&puzzle, &outcome, &[], Extent::EveryStep, &Budget::UNLIMITED).unwrap();
    assert!(whole.steps.iter().any(|step| step.technique == Technique::WhatIf));

    // The budget runs out at later and later checks, until it lasts to the end.
    for allowed in (0..).map(|round| round + round * round / 16) {
        let budget = budget_of_checks(allowed);
        match explain(&puzzle, &outcome, &[], Extent::EveryStep, &budget) {
            Err(abort) => assert_eq!(abort, Abort::OutOfBudget),
            Ok(explanation) => {
                assert_eq!(format!("{explanation:?}"), format!("{whole:?}"));
                break;
            }
        }
    }
}

#[test]
fn a_puzzle_whose_verdict_is_unknown_is_not_explained() {
    let puzzle = puzzle_that_needs_a_what_if();
    let cut_short = outcome(&puzzle, &budget_of_checks(0));
    assert_eq!(cut_short.verdict, Verdict::Unknown);
    assert_eq!(
        explain(&puzzle, &cut_short, &[], Extent::EveryStep, &Budget::UNLIMITED).unwrap_err(),
        Abort::OutOfBudget
    );
}
