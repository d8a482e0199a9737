//! `generate`: seeds, themes, and requests that cannot be met.

use crate::call::{on, puzzle, text, trio};
use crate::scratch::Scratch;
use serde_json::json;

#[test]
fn with_no_flags_it_prints_a_sound_puzzle_that_can_be_made_again() {
    let file = puzzle(&["generate"]).out;
    on(&file, &["check", "--strict"]).expect(0, "graded medium");
    let command = toml::from_str::<toml::Table>(&file).unwrap()["meta"]["command"].as_str().unwrap().to_owned();
    assert_eq!(puzzle(&command.split(' ').skip(1).collect::<Vec<_>>()).out, file);
}

/// The snapshot is what holds a seed to the same puzzle on every machine.
#[test]
fn a_seed_means_one_puzzle() {
    let layouts = [&["--layout", "none"][..], &["--layout", "circle", "--size", "4x3"], &["--kind", "guess"]];
    insta::assert_snapshot!(
        layouts.map(|flags| puzzle(&[&["generate", "--seed", "1"], flags].concat()).out).join("\n")
    );
}

#[test]
fn a_run_splits_across_threads_and_machines() {
    let run = |flags: &[&str]| puzzle(&[&["generate", "--json", "--seed", "5"], flags].concat());
    let whole = run(&["--count", "9", "--jobs", "1"]);
    assert_eq!(whole.out, run(&["--count", "4", "--jobs", "3"]).out + &run(&["--start", "5", "--count", "5"]).out);
    for line in whole.lines() {
        assert_eq!(
            on(line["text"].as_str().unwrap(), &["run", "--json"]).json()["solutions"],
            json!([line["solution"]])
        );
        assert!(line["prompt"].as_str().unwrap().ends_with('?') && line["difficulty"] == "medium");
    }
}

#[test]
fn files_are_written_and_never_overwritten() {
    let scratch = Scratch::new();
    let arguments = ["generate", "--seed", "3", "--count", "3", "-o", "new/book"];
    scratch.puzzle(&arguments).expect(0, "Wrote 3 puzzles");
    scratch.puzzle(&["check", "new/book"]).expect(0, "3 files: 3 with one solution");
    scratch.write("new/book/puzzle-3-000001.toml", "mine");
    scratch.puzzle(&arguments).expect(2, "is there already");
    assert_eq!(scratch.read("new/book/puzzle-3-000001.toml"), "mine");
}

#[test]
fn a_theme_file_gives_its_items_its_solution_and_if_asked_its_clues() {
    let theme = trio(
        "",
        &["Ann != Dog"],
        "drink = [\"Tea\", \"Milk\", \"Cola\"]\n[solution]\nname = [\"Cy\", \"Ann\", \"Bob\"]\npet = [\"Dog\", \"Fox\", \"Eel\"]",
    );
    let made = on(&theme, &["generate", "--json", "--keep-clues", "--seed", "1", "--theme"]).json();
    assert_eq!(made["solution"]["pet"], json!(["Fox", "Eel", "Dog"]));
    assert!(made["text"].as_str().unwrap().contains("clues = [\n  { rule = \"Ann != Dog\""));
    for path in crate::puzzles::bundled().iter().filter(|path| !path.ends_with("pumpkins.toml")) {
        on(puzzle(&["generate", "--seed", "1", "--theme", text(path)]).out, &["run"]).expect(0, "one solution");
    }
    on(puzzle(&["generate", "--size", "3x3", "--theme", "puzzles/zebra.toml"]).out, &["check"]).expect(0, "is right");
}

#[test]
fn a_request_that_cannot_be_met_says_what_can() {
    puzzle(&["generate", "--size", "2x2", "--difficulty", "expert"]).expect(2, "these settings allow easy");
    puzzle(&["generate", "--size", "13x3"]).expect(2, "up to 12x10");
    puzzle(&["generate", "--size", "5x3", "--layout", "grid"]).expect(2, "do not fill a grid");
    puzzle(&["generate", "--layout", "none", "--clues", "next-to"]).expect(2, "it can take same");
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn a_run_stops_when_no_more_different_puzzles_can_be_found() {
    let tiny = "[categories]\nname = [\"Ann\", \"Bob\"]\npet = [\"Dog\", \"Fox\"]";
    let repeats = on(tiny, &["generate", "--count", "50", "--theme"]);
    repeats.expect(2, "different puzzles could be found");
}
