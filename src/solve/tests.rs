//! Sums, counts and lists over ten people. They have far too many solutions to try, so each search has a cap on its
//! dead ends, and a test fails if that is reached.

use super::{Outcome, Solver, Verdict};
use crate::base::budget::Budget;
use crate::resolve;
use std::collections::BTreeSet;

const MOST_DEAD_ENDS: u64 = 3_000;

const WEIGHTS: [i64; 10] = [41_253, 43_811, 47_002, 52_999, 58_417, 61_230, 66_671, 70_104, 83_555, 99_871];

fn file(layout: &str, clues: &[&str], ask: &str) -> String {
    format!(
        "layout = '{layout}'
        clues = {clues:?}
        [categories]
        name = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo']
        age = {{ from = 21, to = 30 }}
        weight = {WEIGHTS:?}
        coins = {{ from = 1, to = 6, times = 'any' }}
        team = {{ items = ['Home', 'Away'], times = 5 }}
        kind = {{ items = ['Knight', 'Knave'], times = 'any' }}
        [groups]
        men = ['Bob', 'Cy', 'Ed', 'Gus', 'Hal']
        [questions]
        q = '{ask}'"
    )
}

/// The outcome, and the answers to the first question as they are shown.
fn solve(text: &str) -> (Outcome, Vec<String>) {
    let puzzle = resolve::load(text, &Budget::UNLIMITED).unwrap().puzzle;
    let budget = Budget::UNLIMITED.with_effort(MOST_DEAD_ENDS);
    let outcome = Solver::new(&puzzle, &budget).outcome(&puzzle.rules(), 2).unwrap();
    assert!(outcome.is_complete, "{text}");
    let shown = outcome.answers[0].values.iter().map(|answer| puzzle.show_answer(answer)).collect();
    (outcome, shown)
}

fn shown(answers: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    answers.into_iter().map(|answer| answer.to_string()).collect()
}

/// The layout decides which variables a search has, so both kinds are tried.
fn assert_answers(clues: &[&str], ask: &str, expected: impl IntoIterator<Item = impl ToString>) {
    let expected = shown(expected);
    for layout in ["none", "row"] {
        assert_eq!(solve(&file(layout, clues, ask)).1, expected, "{ask}, with the layout {layout}");
    }
}

/// Every set of so many of ten numbers.
fn sets_of(size: u32, numbers: [i64; 10]) -> impl Iterator<Item = Vec<i64>> {
    let chosen = move |set: u32| (0..10).filter(|place| set >> place & 1 == 1).map(|place| numbers[place]).collect();
    (0..1 << 10).filter(move |set: &u32| set.count_ones() == size).map(chosen)
}

#[test]
fn a_sum_over_a_team_has_every_total() {
    assert_answers(&[], "sum(x in Home: age(x))", 115..=140);
    assert_answers(&[], "sum(x in men: age(x))", 115..=140);
    assert_answers(&[], "sum(x in Home: coins(x))", 5..=30);
    assert_answers(&[], "sum(x in Home: age(x)) - sum(x in Away: age(x))", (-25..=25).step_by(2));
    assert_answers(&["count(Knave) = 7"], "sum(x in Knight: age(x))", 66..=87);
    let totals: BTreeSet<i64> = sets_of(5, WEIGHTS).map(|set| set.iter().sum()).collect();
    assert_answers(&[], "sum(x in Home: weight(x))", totals);
}

#[test]
fn a_number_that_is_always_the_same_has_one_answer() {
    let nine = "[categories]
        name = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy']
        age = { from = 21, to = 29 }
        [questions]
        'Total age?' = 'sum(x: age(x))'";
    assert_eq!(solve(nine).1, ["225"]);

    let ages = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"].map(|name| format!("age({name})"));
    assert_answers(&[], &ages.join(" + "), [255]);
    assert_answers(&[], &ages.join(" * "), [(21..=30).product::<i64>()]);
    assert_answers(&[], "sum(x in Home: age(x)) + sum(x in Away: age(x))", [255]);
    assert_answers(&[], "max(x: age(x)) - min(x: age(x))", [9]);
    assert_answers(&[], "count(Knight) + count(Knave)", [10]);
    assert_answers(&[], "count(x in men: age(x) > 25) + count(x: x not in men and age(x) > 25)", [5]);
    assert_answers(&[], "sum(x: count(y: age(y) > age(x)))", [45]);
}

#[test]
fn products_counts_and_extremes_have_every_value() {
    let ages = std::array::from_fn(|place| 21 + place as i64);
    let products: BTreeSet<i64> = sets_of(3, ages).map(|set| set.iter().product()).collect();
    assert_answers(&[], "age(Ann) * age(Bob) * age(Cy)", products);
    assert_answers(&[], "count(x in Home: age(x) > age(Ann))", 0..=5);
    assert_answers(&[], "max(x: age(x) * count(x in Home))", 25..=30);
}

#[test]
fn what_no_sum_can_come_to_is_answered_no_and_is_a_contradiction() {
    let impossible = [
        "sum(x: age(x)) != 255",
        "sum(x in Home: age(x)) > 140",
        "sum(x in men: age(x)) = 114",
        "sum(x in Home: age(x)) = sum(x in Away: age(x))",
        "count(Knight) = 3 and sum(x in Knight: age(x)) = 90",
    ];
    for claim in impossible {
        assert_answers(&[], claim, ["no"]);
        assert_eq!(solve(&file("row", &[claim], "team(Ann)")).0.verdict, Verdict::None, "{claim}");
    }
}

#[test]
fn a_sum_by_position_is_bounded_by_its_best_order_and_keeps_its_parity() {
    let verdict = |clue: &str| solve(&file("row", &[clue], "count(Home)")).0.verdict;
    let greatest: i64 = WEIGHTS.iter().zip(1..).map(|(weight, position)| weight * position).sum();
    assert_eq!(verdict(&format!("sum(x: position(x) * weight(x)) >= {greatest}")), Verdict::Several);
    assert_eq!(verdict(&format!("sum(x: position(x) * weight(x)) > {greatest}")), Verdict::None);
    assert_eq!(verdict("odd(sum(x: abs(age(x) - 20 - position(x))))"), Verdict::None);
}

#[test]
fn a_list_of_everyone_has_every_answer() {
    let count = |ask: &str| solve(&file("row", &[], ask)).1.len();
    assert_eq!(count("name(Home)"), 252);
    assert_eq!(count("age(x: x in men)"), 252);
    assert_eq!(count("who(x: age(x) > age(Ann))"), 512);
    // Any of the six numbers of coins, but not none of them and not all.
    assert_eq!(count("coins(x: x in men)"), 62);
}
