//! `explain`: its steps, its hints and its grades.

use crate::call::{ZEBRA, each_field, on, puzzle, strings, trio};
use serde_json::{Value, json};

fn steps(file: &str) -> (Value, Vec<Value>) {
    let report = on(file, &["explain", "--json"]).json();
    (report["difficulty"].clone(), report["steps"].as_array().unwrap().clone())
}

fn with_technique<'a>(steps: &'a [Value], technique: &str) -> &'a Value {
    steps.iter().find(|step| step["technique"] == technique).unwrap_or_else(|| panic!("no {technique} in {steps:#?}"))
}

#[test]
fn what_a_player_reads() {
    let shown = ["zebra", "flea-market", "round-table", "knights", "whodunit", "pumpkins", "flawed/none"]
        .map(|name| puzzle(&["explain", &format!("puzzles/{name}.toml")]).shown());
    let boards =
        on(trio("", &["Ann at 1", "Bob right_of Ann", "Dog = Bob", "Fox before Eel"], ""), &["explain", "--boards"]);
    insta::assert_snapshot!(shown.concat() + &boards.shown());
}

#[test]
fn the_zebra_is_hard_and_short() {
    let report = puzzle(&["explain", "--json", ZEBRA]).json();
    assert_eq!(report["difficulty"], "hard");
    assert_eq!(puzzle(&["check", "--json", ZEBRA]).json()["difficulty"], "hard");
    assert!(report["steps"].as_array().unwrap().len() <= 35 && report["score"].as_u64() > Some(0));
}

#[test]
fn every_step_of_a_row_marks_a_position() {
    let report = puzzle(&["explain", "--json", ZEBRA]).json();
    for step in report["steps"].as_array().unwrap() {
        let cells = [strings(&step["facts"]), strings(&step["reasons"])].concat();
        assert!(step["facts"] != json!([]) && cells.iter().all(|cell| cell.contains(" at ")), "{step}");
    }
}

#[test]
fn a_fact_that_has_no_cell_is_stated_with_its_reason() {
    let file = "layout = 'row'
clues = ['Ann at 1', { rule = 'Ann = either Dog or Red', text = 'Ann has the dog or the red door, not both' }, 'Dog at 2']
[categories]
name = ['Ann', 'Bob', 'Cy']
pet = ['Dog', 'Fox', 'Eel']
door = ['Red', 'Tan', 'Blue']";
    let (_, told) = steps(file);
    let step = told.iter().find(|step| step["facts"] == json!(["Red at 1"])).unwrap();
    assert_eq!(step["notes"], json!(["Ann != Dog", "Ann = Red"]), "{step}");
    assert!(
        step["text"].as_str().unwrap().contains("Clue 2 says: “Ann has the dog or the red door, not both.”"),
        "{step}"
    );
}

#[test]
fn a_step_says_each_of_its_facts_once() {
    let (_, told) = steps(&trio("", &["Bob != Fox and Fox != Bob and Bob != Eel", "Cy != Fox"], ""));
    assert_eq!(told[0]["facts"], json!(["Bob != Fox", "Bob != Eel", "Bob = Dog"]));
    assert!(
        told[0]["text"].as_str().unwrap().ends_with("So cross out Fox and Eel for Bob. That leaves only Dog for Bob.")
    );
}

#[test]
fn no_seat_is_offered_that_is_taken_already() {
    let file = "layout = 'circle'
clues = ['Ann next_to Bob', 'Bob next_to Cy']
[categories]
name = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy']";
    on(file, &["explain"]).expect(3, "Bob is in seat 2 or 9, so Cy is in seat 3 or 8.");
}

#[test]
fn two_blocks_are_fitted_together_with_no_what_if() {
    let file = "layout = 'row'
clues = ['Bob left_of Ed', 'Ed before Ann', 'Cy left_of Di by 2']
[categories]
name = ['Ann', 'Bob', 'Cy', 'Di', 'Ed']";
    let (grade, told) = steps(file);
    assert_eq!((grade, &with_technique(&told, "blocks")["clues"]), (json!("hard"), &json!([1, 3])));
}

#[test]
fn a_chain_of_order_leaves_room_for_everyone_in_it() {
    let file = "layout = 'row'
clues = ['Ann before Bob', 'Ann before Cy', 'Ann before Di', 'Ann before Ed', 'Ann before Flo']
[categories]
name = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus']";
    let (_, told) = steps(file);
    assert!(told.iter().all(|step| step["technique"] != "what-if"));
    assert!(strings(&with_technique(&told, "chain")["facts"]).contains(&"Ann not at 3"), "{told:#?}");
}

#[test]
fn pairs_who_contradict_each_other_account_for_the_liars() {
    let file = "clues = [
  'Ann says Ed = Dog', 'Bob says Ed != Dog', 'Cy says Flo = Fox', 'Di says Flo != Fox', 'Ed says Ann = Owl',
]
[categories]
name = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo']
kind = { items = ['Knight', 'Knave'], times = [4, 2] }
pet = ['Dog', 'Fox', 'Owl', 'Cat', 'Eel', 'Pig']";
    let (_, told) = steps(file);
    let step = with_technique(&told, "counting liars");
    assert_eq!((&step["clues"], &step["facts"]), (&json!([1, 2, 3, 4]), &json!(["Ed = Knight", "Flo = Knight"])));
}

#[test]
fn two_statements_are_read_together() {
    let report = puzzle(&["explain", "--json", "puzzles/knights.toml"]).json();
    let step = with_technique(report["steps"].as_array().unwrap(), "two statements");
    assert_eq!((&report["difficulty"], &step["clues"]), (&json!("hard"), &json!([1, 3])));
}

#[test]
fn a_hint_keeps_the_grade_in_json() {
    let report = puzzle(&["explain", "--hint", "--json", ZEBRA]).json();
    assert_eq!(
        (&report["difficulty"], each_field(&report["steps"], "facts")),
        (&json!("hard"), json!([["Milk at 3"]]))
    );
}

#[test]
fn hints_lead_to_the_end() {
    let mut known: Vec<String> = Vec::new();
    let mut hints = 0;
    loop {
        let mut arguments = vec!["explain", "--hint", "--json", ZEBRA];
        arguments.extend(known.iter().flat_map(|fact| ["--known", fact]));
        let report = puzzle(&arguments).json();
        let [step] = &report["steps"].as_array().unwrap()[..] else { break };
        known.extend(strings(&step["facts"]).into_iter().map(String::from));
        hints += 1;
        assert!(hints < 60);
    }
    assert!(hints > 10);
}

#[test]
fn hints_catch_mistakes() {
    puzzle(&["explain", "--hint", ZEBRA, "--known", "Milk at 3", "--known", "Zebra at 1"])
        .expect(0, "“Zebra at 1” is wrong");
    puzzle(&["explain", "--hint", ZEBRA, "--known", "Mlik at 3"]).expect(2, "did you mean `Milk`?");
}

#[test]
fn a_player_may_seat_a_circle_in_any_rotation() {
    for seat in 1..=6 {
        let known = format!("Felix at {seat}");
        let report = puzzle(&["explain", "--json", "puzzles/round-table.toml", "--known", &known]).json();
        let opposite = json!([format!("Soup at {}", (seat + 2) % 6 + 1)]);
        assert_eq!((&report["wrong"], &report["steps"][0]["facts"]), (&json!([]), &opposite));
    }
    let astray = ["explain", "--json", "puzzles/round-table.toml", "--known", "Felix at 1", "--known", "Soup at 2"];
    assert_eq!(puzzle(&astray).json()["wrong"], json!(["Soup at 2"]));
}

#[test]
fn a_conflict_cites_only_the_statement_that_makes_it() {
    let file = "clues = ['Ann says Dog = Cy', 'Bob says Ann = Knave', 'Cy says Fox = Di', 'Di says Fox != Di']
[categories]
name = ['Ann', 'Bob', 'Cy', 'Di', 'Ed']
kind = { items = ['Knight', 'Knave'], times = [3, 2] }
pet = ['Dog', 'Fox', 'Owl', 'Cat', 'Eel']";
    let (_, told) = steps(file);
    assert_eq!(with_technique(&told, "counting liars")["clues"], json!([2, 3, 4]));
}

#[test]
fn two_clues_that_clash_outside_the_board_are_told_with_the_reason() {
    let called = on(trio("layout = 'row'", &["Ann = Dog", "Ann = Fox"], ""), &["explain", "--json"]);
    assert!(called.json()["steps"][0]["text"].as_str().unwrap().contains("So Ann does not own the fox."));
}

#[test]
fn with_several_solutions_it_says_what_stays_open() {
    let report = on(trio("", &["Ann = Dog"], ""), &["explain", "--json"]);
    assert_eq!(
        (report.status, &report.json()["open"], report.json().get("difficulty")),
        (3, &json!(["Bob: pet (Fox or Eel).", "Cy: pet (Fox or Eel)."]), None)
    );
}

#[test]
fn with_unique_answers_it_stops_at_the_answers() {
    let file = trio("unique = \"answers\"", &["Ann = Dog", "Bob = Fox"], "[questions]\nq = \"name(Fox)\"");
    let report = on(file, &["explain", "--json"]).json();
    assert_eq!(each_field(&report["steps"], "facts"), json!([["Bob = Fox"]]));
}

#[test]
fn a_shared_item_tells_its_holder_apart_from_those_who_lack_it() {
    let file = trio(
        "",
        &["Ann = Knight", "Dog != Knight", "Bob != Dog", "Bob = Knight", "Bob = Fox"],
        "kind = { items = [\"Knight\", \"Knave\"], times = \"any\" }",
    );
    assert_eq!(on(file, &["explain", "--json"]).json()["difficulty"], "easy");
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn long_runs_of_numbers_are_not_supposed_one_by_one() {
    let clues = [
        "n(Ann) * n(Bob) = 7 * n(Cy) + 5",
        "n(Ann) + n(Bob) + n(Cy) = 100",
        "n(Ann) < n(Bob)",
        "n(Cy) mod 9 = 1",
        "Ann = Dog",
        "Bob = Fox",
    ];
    let report = on(trio("", &clues, "n = { from = 1, to = 100, times = \"any\" }"), &["explain", "--json"]).json();
    assert!(report["complete"] == true && report["steps"].as_array().unwrap().len() < 40, "{report}");
}
