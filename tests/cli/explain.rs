//! `explain`: its steps, its hints and its grades.

use crate::call::{ZEBRA, each_field, on, puzzle, strings, trio};
use serde_json::json;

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
