//! `check`: its findings and its warnings.

use crate::call::{ZEBRA, each_field, on, puzzle, strings, trio};
use crate::scratch::Scratch;
use serde_json::{Value, json};

fn checked(file: String) -> Value {
    on(file, &["check", "--json"]).json()
}

#[test]
fn what_an_author_sees() {
    let stated = trio(
        "",
        &["Ann = Dog", "Bob = Fox", "Cy != Dog"],
        "[solution]\nname = [\"Bob\", \"Ann\", \"Cy\"]\npet = [\"Eel\", \"Dog\", \"Fox\"]",
    );
    let flawed =
        ["puzzles/flawed/none.toml", "puzzles/flawed/several.toml", ZEBRA].map(|file| puzzle(&["check", file]).shown());
    insta::assert_snapshot!(flawed.concat() + &on(stated, &["check"]).shown());
}

#[test]
fn a_clue_that_implies_the_row_is_not_spare() {
    let clues = ["Ann at 1", "Ann before Bob before Cy", "Ann = Dog", "Bob = Fox"];
    let report = checked(trio("", &clues, ""));
    assert_eq!((&report["redundant"], &report["removable"]), (&json!([]), &json!([])));
    assert_eq!(checked(trio("layout = 'row'", &clues, ""))["removable"], json!([1]));
}

#[test]
fn suggestions_lead_to_the_stated_solution_and_keep_the_answer_back() {
    let tail = "drink = ['Tea', 'Milk', 'Cola']
[questions]
q = 'name(Eel)'
[solution]
name = ['Ann', 'Bob', 'Cy']
pet = ['Eel', 'Dog', 'Fox']";
    let report = checked(trio("", &["Bob = Tea"], tail));
    let mut clues = strings(&report["suggestions"]);
    assert!(!clues.iter().any(|clue| clue.contains("Ann") && clue.contains("Eel")), "{clues:?}");
    clues.push("Bob = Tea");
    on(trio("", &clues, tail), &["check"]).expect(0, "The stated [solution] is right.");
}

#[test]
fn solutions_that_are_really_one_are_named() {
    assert_eq!(checked(trio("", &["Bob at 2", "Ann = Dog", "Bob = Fox"], ""))["symmetry"], "mirror");
    assert_eq!(checked(trio("layout = \"row\"", &["Ann = Dog", "Bob = Fox"], ""))["symmetry"], "position");
    assert_eq!(checked(trio("", &["Bob at 2", "Ann = Dog"], ""))["symmetry"], Value::Null);
}

#[test]
fn rival_readings_come_with_their_edit() {
    let edit = |clues: &[&str]| checked(trio("layout = \"row\"", clues, ""))["readings"][0]["edits"][0]["rule"].clone();
    assert_eq!(edit(&["Bob between Ann and Cy", "Ann = Dog", "Bob = Fox"]), "Ann before Bob before Cy");
    assert_eq!(edit(&["Cy right_of Ann", "Bob at 2", "Ann = Dog", "Bob = Fox"]), "Cy somewhere right_of Ann");
    assert_eq!(edit(&["Ann = either Dog or 1", "Ann at 1", "Bob at 2", "Bob = Fox", "Cy = Eel"]), "Ann in {Dog, 1}");
}

#[test]
fn stated_solutions_and_answers_are_held_against_the_clues() {
    let round = |seats: &str| {
        trio(
            "layout = \"circle\"",
            &["Ann left_of Bob", "Ann = Dog", "Bob = Fox"],
            &format!("[solution]\nname = {seats}"),
        )
    };
    on(round("[\"Cy\", \"Ann\", \"Bob\"]"), &["check"]).expect(0, "is right");
    let mirrored = on(round("[\"Bob\", \"Ann\", \"Cy\"]"), &["check", "--json"]);
    assert_eq!((mirrored.status, &mirrored.json()["violated"]), (5, &json!([1])));
    let wrong = trio("", &["Ann = Dog", "Bob = Fox"], "[questions]\nq = { ask = \"name(Eel)\", answer = \"Bob\" }");
    on(&wrong, &["check"]).expect(5, "is Bob, but the clues give Cy");
    on(&wrong, &["run"]).expect(0, "q: Cy");
}

#[test]
fn warnings_fail_only_under_strict() {
    let file = r#"
clues = ["Ann != Bob", "Ann = Dog", "Dog = Ann", "age(Ann) != 25", { rule = "Ann = 20", text = "The fox's owner is 20." }]
[categories]
name = ["Ann", "Bob"]
pet = ["Dog", "Fox"]
age = [20, 30]
[wording]
ptes = "owns {}"
[meta]
layout = "row"
"#;
    let report = on(file, &["check", "--json"]);
    let codes =
        ["always-true", "duplicate-clue", "always-true", "no-such-number", "text-mismatch", "wording", "misplaced-key"];
    assert_eq!((report.status, each_field(&report.json()["warnings"], "code")), (0, json!(codes)));
    on(file, &["check", "--strict"]).expect(5, "clue 3 repeats clue 2");
    assert_eq!(checked(trio("", &["Ann = Bob"], ""))["warnings"][0]["code"], "always-false");
}

#[test]
fn a_long_file_is_reviewed_through_a_small_core() {
    let mut clues = ["Ann != Fox", "Ann != Eel"].repeat(500);
    clues.push("Bob = Fox");
    let report = checked(trio("", &clues, ""));
    assert_eq!(
        (report["redundant"].as_array().unwrap().len(), report["removable"].as_array().unwrap().len()),
        (1_000, 999)
    );
    clues.push("Cy = Dog");
    let report = checked(trio("", &clues, ""));
    assert_eq!((report["conflict"].as_array().unwrap().len(), &report["fixes"]), (3, &json!([1_002])));
}

#[test]
fn a_new_file_passes_check_and_overwrites_nothing() {
    let scratch = Scratch::new();
    scratch.puzzle(&["new", "mine.toml"]).expect(0, "Wrote");
    scratch.puzzle(&["check", "--strict", "mine.toml"]).expect(0, "Every clue is needed.");
    scratch.write("mine.toml", "precious");
    scratch.puzzle(&["new", "mine.toml"]).expect(2, "is there already");
    assert_eq!(scratch.read("mine.toml"), "precious");
    assert_eq!(scratch.list(""), ["mine.toml"]);
}
