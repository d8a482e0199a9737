//! `check`: other ways to read "right of", "above" and "between".

use crate::call::{each_field, on};
use serde_json::{Value, json};

const COLUMN: &str = "layout = { rows = 3, columns = 1 }";

/// A puzzle about where some people are.
fn placing(layout: &str, clues: &[&str], names: &[&str]) -> String {
    format!("{layout}\nclues = {clues:?}\n[categories]\nname = {names:?}\n")
}

fn three(layout: &str, clues: &[&str]) -> String {
    placing(layout, clues, &["Ann", "Bob", "Cy"])
}

fn readings(file: &str) -> Value {
    on(file, &["check", "--json"]).json()["readings"].clone()
}

/// The new rules of each reading.
fn rewordings(file: &str) -> Value {
    let readings = readings(file);
    let rules = |reading: &Value| each_field(&reading["edits"], "rule");
    readings.as_array().into_iter().flatten().map(rules).collect()
}

#[test]
fn above_and_below_may_mean_somewhere() {
    let file = three(COLUMN, &["Ann above Bob", "distance(Ann, Bob) = 2"]);
    on(&file, &["check"]).expect(1, "clue 1: Ann above Bob  →  Ann somewhere above Bob");
    assert_eq!(rewordings(&file), json!([["Ann somewhere above Bob"]]));
    let below = three(COLUMN, &["Ann below Bob", "distance(Ann, Bob) = 2"]);
    assert_eq!(rewordings(&below), json!([["Ann somewhere below Bob"]]));
}

#[test]
fn somewhere_above_may_mean_directly() {
    for layout in [COLUMN, "layout = 'floors'"] {
        let file = three(layout, &["Ann somewhere above Bob", "Bob not at 2"]);
        assert_eq!(rewordings(&file)[0], json!(["Ann directly above Bob"]), "{layout}");
    }
}

#[test]
fn directly_is_doubted_only_on_floors_where_the_author_had_to_choose() {
    let clues = ["Ann directly above Bob", "distance(Ann, Bob) = 2"];
    assert_eq!(rewordings(&three("layout = 'floors'", &clues)), json!([["Ann somewhere above Bob"]]));
    assert_eq!(rewordings(&three(COLUMN, &clues)), json!([]));
}

#[test]
fn on_a_grid_a_direction_may_take_in_every_row_or_column() {
    let square = |clue: &str, bob: &str| {
        let clues = [clue, "Ann at 1", bob, "Cy at 2"];
        rewordings(&placing("layout = { rows = 2, columns = 2 }", &clues, &["Ann", "Bob", "Cy", "Di"]))
    };
    assert_eq!(square("Ann above Bob", "Bob at 4"), json!([["row(Ann) < row(Bob)"]]));
    assert_eq!(square("Bob right_of Ann", "Bob at 4"), json!([["column(Bob) > column(Ann)"]]));
    let strip = three("layout = { rows = 1, columns = 3 }", &["Ann left_of Bob", "Cy at 2"]);
    assert_eq!(rewordings(&strip), json!([["row(Ann) = row(Bob) and column(Ann) < column(Bob)"]]));
}

#[test]
fn each_link_of_a_chain_is_read_again() {
    let clues = ["Ann left_of Bob left_of Cy", "Di at 2"];
    let found = rewordings(&placing("", &clues, &["Ann", "Bob", "Cy", "Di"]));
    assert_eq!(found[0], json!(["Ann somewhere left_of Bob somewhere left_of Cy"]));
}

#[test]
fn between_may_mean_directly_between() {
    let four = |layout, clues: &[&str]| rewordings(&placing(layout, clues, &["Ann", "Bob", "Cy", "Di"]));
    for layout in ["", "layout = 'floors'"] {
        let found = four(layout, &["Bob between Ann and Cy", "Ann at 1"]);
        assert_eq!(found[0], json!(["Bob directly between Ann and Cy"]), "{layout}");
    }
    let denied = four("", &["Bob not between Ann and Cy", "Ann at 1", "Bob at 2", "Cy at 4"]);
    assert_eq!(denied, json!([["Bob not directly between Ann and Cy"]]));
    // It is the only clue that implies the row, so the new one has to as well.
    assert_eq!(rewordings(&three("", &["Bob directly between Ann and Cy"])), json!([["Ann left_of Bob left_of Cy"]]));
}

#[test]
fn a_reading_is_offered_if_it_allows_the_stated_solution() {
    let stating = |clues: &[&str]| three("", clues) + "[solution]\nname = ['Ann', 'Bob', 'Cy']";
    let loose = stating(&["Ann left_of Cy", "Cy at 3"]);
    on(&loose, &["check"]).expect(5, "The stated solution fits, though it is not the only one");
    let reading = &readings(&loose)[0];
    assert_eq!(reading["edits"], json!([{ "clue": 1, "rule": "Ann somewhere left_of Cy" }]));
    assert_eq!((&reading["verdict"], &reading["as_stated"]), (&json!("several"), &json!(true)));

    let clashing = stating(&["Ann left_of Cy", "Cy at 3", "Ann at 1"]);
    on(clashing, &["check"]).expect(1, "It has only the stated solution, graded easy, if");
}

#[test]
fn a_reading_is_offered_if_it_allows_a_stated_answer() {
    let file = three("", &["Ann left_of Cy", "Cy at 3"]) + "[questions]\nq = { ask = 'position(Ann)', answer = 1 }";
    on(file, &["check"]).expect(5, "The stated answers fit");
}
