//! `check`: what its advice would do to the file.

use crate::call::{each_field, on, puzzle, trio};
use serde_json::{Value, json};

const LODGE: &str = "tests/data/lodge.toml";

fn checked(file: &str) -> Value {
    on(file, &["check", "--json"]).json()
}

fn circle(clues: &[&str], bottom: &str) -> String {
    format!("layout = 'circle'\nclues = {clues:?}\n[categories]\nname = ['Ann', 'Bob', 'Cy']\n{bottom}")
}

#[test]
fn the_only_clue_that_bounds_a_guess_is_no_fix() {
    let report = checked("clues = ['1 exact', '1 too_high', '1 too_low']\n[guesses]\nAnn = 5\nBob = 5\nCy = 9");
    assert_eq!((&report["conflict"], &report["fixes"]), (&json!([1, 2, 3]), &json!([2, 3])));
    assert_eq!(each_field(&report["deletions"], "verdict"), json!(["unique", "unique"]));
}

#[test]
fn the_only_clue_that_implies_the_row_is_no_fix_by_itself() {
    let file = trio("", &["Ann at 3", "Ann before Bob"], "");
    let report = checked(&file);
    assert_eq!(report["fixes"], json!([2]));
    assert_eq!(each_field(&report["deletions"], "layout_change"), json!(["needs-row", null]));
    on(file, &["check"]).expect(1, "clue 1: Ann at 3  (several solutions; the file then needs `layout = \"row\"`)");
}

#[test]
fn the_only_clue_that_names_a_seat_is_spare() {
    for seated in ["Ann at 1", "Ann = 1", "Bob right_of 1", "position(Ann) = 1", "hosts(Ann)"] {
        let report = checked(&circle(&[seated, "Bob right_of Ann"], "[definitions]\n'hosts(x)' = 'x at 1'"));
        assert_eq!((&report["redundant"], &report["removable"]), (&json!([1]), &json!([1])), "{seated}");
        assert_eq!(report["deletions"][0]["layout_change"], "rotates", "{seated}");
        assert_eq!(report["safely_removable"], json!([]), "{seated}");
    }
}

#[test]
fn the_only_clue_about_position_is_spare_but_not_safely() {
    let report = checked(&trio("", &["Cy left_of Ann left_of Bob", "Ann = Dog", "Bob = Fox"], ""));
    assert_eq!((&report["redundant"], &report["safely_removable"]), (&json!([1]), &json!([])));
    assert_eq!(report["deletions"][0]["layout_change"], "no-positions");
}

#[test]
fn a_seat_is_needed_if_a_question_asks_about_one() {
    let file = circle(&["Ann at 1", "Bob right_of Ann"], "[questions]\nq = 'name(2)'");
    on(file, &["check"]).expect(0, "Every clue is needed.");
}

#[test]
fn clues_that_can_go_at_no_cost_are_told_from_those_that_are_only_spare() {
    let report = puzzle(&["check", LODGE, "--json"]).json();
    assert_eq!(report["redundant"], json!([1, 2, 3, 4, 5, 6, 10, 13, 14, 15, 17, 18, 19, 20, 21]));
    assert_eq!(report["removable"].as_array().unwrap().len(), 7);
    assert_eq!(report["after_removable"]["difficulty"], "expert");
    assert_ne!(report["after_removable"]["silences"], Value::Null);
    assert_eq!(report["safely_removable"], json!([1, 13, 14, 15]));

    let pruned = ["check", LODGE, "--without=1", "--without=13", "--without=14", "--without=15"];
    puzzle(&pruned).expect(0, "one solution, graded medium");
    let shown = puzzle(&["check", LODGE]);
    shown.expect(0, "You can delete clues 1, 13, 14 and 15 together, and it stays medium.");
    shown.expect(0, "clue 3: time(killer) > 8pm  (it becomes hard)");
    shown.expect(0, "Hugo, Iris and Nell would have nothing to say");
}

#[test]
fn a_clue_that_only_looks_like_speech_does_not_stand_in_for_says() {
    let file =
        "clues = ['Ann says Bob = Knave', 'Ann = Knight iff Bob = Knave', 'Bob says Ann = Knave and Bob = Knave']
[categories]
name = ['Ann', 'Bob']
kind = { items = ['Knight', 'Knave'], times = 'any' }";
    let report = checked(file);
    assert_eq!((&report["deletions"][0]["clue"], &report["deletions"][0]["silences"]), (&json!(1), &json!(["Ann"])));
    assert_eq!(report["safely_removable"], json!([2]));
}

#[test]
fn suggestions_come_with_the_grade_that_they_give() {
    let report = puzzle(&["check", "puzzles/flawed/several.toml", "--json"]).json();
    let suggestion = report["suggestions"][0].as_str().unwrap();
    let followed = puzzle(&["explain", "puzzles/flawed/several.toml", "--with", suggestion, "--json"]).json();
    assert_eq!(followed["verdict"], "unique");
    assert_eq!(report["after_suggestions"]["difficulty"], followed["difficulty"]);
}

#[test]
fn a_review_that_is_not_hurried_is_the_same_as_a_thorough_one() {
    let usual = puzzle(&["check", LODGE, "--json"]).json();
    assert_eq!(usual["complete"], true);
    assert_eq!(usual, puzzle(&["check", LODGE, "--json", "--thorough"]).json());
}
