//! `--with` and `--without` in `check` and `explain`.

use crate::call::{ZEBRA, on, puzzle, trio};
use crate::scratch::Scratch;
use serde_json::json;

#[test]
fn check_reviews_the_changed_puzzle_and_keeps_the_numbers_of_its_clues() {
    let file = trio("", &["Ann = Dog", "Bob = Fox"], "");
    on(&file, &["check", "--without", "1"]).expect(3, "Without clue 1: Ann = Dog");
    on(&file, &["check", "--with", "Cy = Dog"]).expect(1, "With clue 3: Cy = Dog");
    let report = on(&file, &["check", "--without", "1", "--with", "Cy = Fox", "--json"]).json();
    assert_eq!(report["conflict"], json!([2, 3]));
    on(&file, &["check", "--without", "3"]).expect(2, "no clue 3");
}

#[test]
fn explain_cites_an_added_clue_and_never_one_that_is_set_aside() {
    let report = puzzle(&["explain", ZEBRA, "--without", "8", "--with", "Milk at 3", "--json"]).json();
    let cites = |clue: usize| {
        report["steps"].as_array().unwrap().iter().any(|step| step["clues"].as_array().unwrap().contains(&json!(clue)))
    };
    assert_eq!((&report["difficulty"], cites(8), cites(15)), (&json!("hard"), false, true));
    puzzle(&["explain", ZEBRA, "--without", "8"]).expect(3, "Without clue 8: Milk at middle");
}

#[test]
fn fix_writes_none_of_the_changes_into_the_file() {
    let scratch = Scratch::new();
    scratch.write("pets.toml", trio("", &["Ann = Dgo"], ""));
    scratch.puzzle(&["check", "--fix", "pets.toml", "--with", "Bob = Fox"]).expect(0, "One solution");
    assert_eq!(scratch.read("pets.toml"), trio("", &["Ann = Dog"], ""));
    let slip = scratch.puzzle(&["check", "pets.toml", "--with", "Bob = Fxo"]);
    slip.expect(2, "did you mean `Fox`?");
    assert!(!slip.shown().contains("--fix"), "{}", slip.shown());
}
