//! `check --difficulty`: the edits that reach a grade.

use crate::call::{ZEBRA, on, puzzle, strings, trio};
use serde_json::{Value, json};

fn plan(file: &str, grade: &str) -> Value {
    puzzle(&["check", file, "--difficulty", grade, "--json"]).json()["plan"].clone()
}

/// What `check` makes of the file once the plan has been followed.
fn followed(file: &str, plan: &Value) -> Value {
    let deleted = plan["delete"].as_array().unwrap().iter().map(|number| format!("--without={number}"));
    let changes: Vec<String> =
        deleted.chain(strings(&plan["add"]).iter().map(|rule| format!("--with={rule}"))).collect();
    let mut arguments = vec!["check", file, "--json"];
    arguments.extend(changes.iter().map(String::as_str));
    puzzle(&arguments).json()
}

#[test]
fn one_clue_makes_the_zebra_easier() {
    for grade in ["easy", "medium"] {
        let plan = plan(ZEBRA, grade);
        assert_eq!((&plan["delete"], strings(&plan["add"]).len()), (&json!([]), 1));
        assert_eq!(followed(ZEBRA, &plan)["difficulty"], grade);
    }
    puzzle(&["check", ZEBRA, "--difficulty", "easy"]).expect(0, "To make it easy, add this clue:");
}

#[test]
fn a_puzzle_of_the_wanted_grade_needs_no_edit() {
    assert_eq!(plan(ZEBRA, "hard"), json!({ "difficulty": "hard", "found": true, "delete": [], "add": [] }));
    puzzle(&["check", ZEBRA, "--difficulty", "hard"]).expect(0, "It is hard already");
}

#[test]
fn a_plan_first_makes_the_puzzle_sound() {
    for (file, status) in [("puzzles/flawed/none.toml", 1), ("puzzles/flawed/several.toml", 3)] {
        assert_eq!(followed(file, &plan(file, "medium"))["difficulty"], "medium");
        puzzle(&["check", file, "--difficulty", "medium"]).expect(status, "To make it medium");
    }
}

#[test]
fn a_plan_leaves_everyone_something_to_say() {
    let lodge = "tests/data/lodge.toml";
    let plan = plan(lodge, "hard");
    let [deleted] = &plan["delete"].as_array().unwrap()[..] else { panic!("one deletion is enough: {plan}") };
    assert!(!(4..=9).contains(&deleted.as_u64().unwrap()), "{plan}");
    assert_eq!(followed(lodge, &plan)["difficulty"], "hard");

    let paradox = "clues = ['Ann says Ann = Knave', 'Bob says Bob = Knight']
[categories]
name = ['Ann', 'Bob']
kind = { items = ['Knight', 'Knave'], times = 'any' }";
    let called = on(paradox, &["check", "--difficulty", "easy"]);
    called.expect(1, "No way was found to make it easy");
    called.expect(1, "Reword it rather than delete it, or Ann would have nothing to say.");
}

#[test]
fn a_grade_that_is_out_of_reach_does_not_change_the_status() {
    let file = trio("", &["Ann = Dog", "Bob = Fox"], "");
    let called = on(file, &["check", "--difficulty", "extreme", "--json"]);
    assert_eq!((called.status, &called.json()["plan"]["found"]), (0, &json!(false)));
    puzzle(&["check", ZEBRA, "--difficulty", "tricky"]).expect(2, "easy, medium, hard, expert, extreme");
}
