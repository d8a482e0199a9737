use crate::call::{ZEBRA, on, puzzle, text, trio};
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
    let report = checked(trio("", &["Ann at 1", "Ann before Bob before Cy", "Ann = Dog", "Bob = Fox"], ""));
    assert_eq!((&report["redundant"], &report["removable"]), (&json!([]), &json!([])));
    assert_eq!(
        checked(trio("layout = \"row\"", &["Ann at 1", "Ann before Bob before Cy", "Ann = Dog", "Bob = Fox"], ""))["removable"],
        json!([1])
    );
}

#[test]
fn suggestions_lead_to_the_stated_solution_and_keep_the_answer_back() {
    let tail = "drink = [\"Tea\", \"Milk\", \"Cola\"]\n[questions]\nq = \"name(Eel)\"\n[solution]\nname = [\"Ann\", \"Bob\", \"Cy\"]\npet = [\"Eel\", \"Dog\", \"Fox\"]";
    let suggestions: Vec<String> =
        serde_json::from_value(checked(trio("", &["Bob = Tea"], tail))["suggestions"].take()).unwrap();
    assert!(suggestions.iter().all(|clue| !(clue.contains("Ann") && clue.contains("Eel"))), "{suggestions:?}");
    let clues: Vec<&str> = suggestions.iter().map(String::as_str).chain(["Bob = Tea"]).collect();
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
    let file = "clues = [\"Ann != Bob\", \"Ann = Dog\", \"Dog = Ann\", \"age(Ann) != 25\", { rule = \"Ann = 20\", text = \"The fox's owner is 20.\" }]\n[categories]\nname = [\"Ann\", \"Bob\"]\npet = [\"Dog\", \"Fox\"]\nage = [20, 30]\n[wording]\nptes = \"owns {}\"\n[meta]\nlayout = \"row\"";
    let report = on(file, &["check", "--json"]);
    let codes: Vec<Value> =
        report.json()["warnings"].as_array().unwrap().iter().map(|warning| warning["code"].clone()).collect();
    assert_eq!(
        (report.status, json!(codes)),
        (
            0,
            json!([
                "always-true",
                "duplicate-clue",
                "always-true",
                "no-such-number",
                "text-mismatch",
                "wording",
                "misplaced-key"
            ])
        )
    );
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
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    puzzle(&["new", text(&path)]).expect(0, "Wrote");
    puzzle(&["check", "--strict", text(&path)]).expect(0, "Every clue is needed.");
    std::fs::write(&path, "precious").unwrap();
    puzzle(&["new", text(&path)]).expect(2, "is there already");
    assert_eq!(
        (std::fs::read_to_string(&path).unwrap().as_str(), folder.path().read_dir().unwrap().count()),
        ("precious", 1)
    );
}
