//! `generate`: seeds, runs, kinds of puzzle, and requests that cannot be met.

use crate::call::{on, puzzle, strings};
use crate::scratch::Scratch;
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// The JSON lines of a call, with no scores unless a test is about them.
pub fn made(flags: &str) -> Vec<Value> {
    let called = puzzle(&format!("generate --json --no-score {flags}").split(' ').collect::<Vec<_>>());
    called.expect(0, "");
    called.lines()
}

/// The puzzle file in a line of JSON.
pub fn file_of(line: &Value) -> toml::Table {
    toml::from_str(line["text"].as_str().unwrap()).unwrap()
}

fn count_different(values: impl IntoIterator<Item = impl ToString>) -> usize {
    values.into_iter().map(|value| value.to_string()).collect::<BTreeSet<_>>().len()
}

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
    let layouts = [
        &["--layout", "none"][..],
        &["--layout", "circle", "--size", "4x3"],
        &["--kind", "guess"],
        &["--kind", "liars"],
        &["--kind", "mystery"],
    ];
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
fn file_names_sort_in_the_order_made() {
    let scratch = Scratch::new();
    let line = "generate --json --no-score --size 3x2,2x2 --difficulty easy --start 999998 --count 4 -o ramp";
    let lines = scratch.puzzle(&line.split(' ').collect::<Vec<_>>()).lines();
    let files: Vec<&str> = lines.iter().map(|line| line["file"].as_str().unwrap()).collect();
    assert!(files.is_sorted() && scratch.list("ramp").len() == 4, "{files:?}");
}

#[test]
fn every_part_of_a_request_goes_into_the_draw() {
    // Which place in its list each item of the solution has, whatever the theme calls it.
    let pattern = |line: &Value| -> Vec<usize> {
        let places = |name: &str| {
            let list = strings(&line["categories"][name]);
            strings(&line["solution"][name])
                .into_iter()
                .map(move |item| list.iter().position(|&own| own == item).unwrap())
        };
        line["solution"].as_object().unwrap().keys().take(2).flat_map(|name| places(name)).collect()
    };
    let requests = [
        "--theme market --size 6x2 --difficulty easy",
        "--theme market --size 6x2 --difficulty medium",
        "--theme street --size 6x2 --difficulty easy",
        "--theme market --size 6x3 --difficulty easy",
        "--theme market --size 6x2 --difficulty easy --layout grid",
        "--theme market --size 6x2 --difficulty easy --clues same,at,direct",
        "--theme market --size 6x2 --difficulty easy --for children",
    ];
    let lines = requests.map(|flags| made(&format!("--seed 1 {flags}")).remove(0));
    assert_eq!(count_different(lines.iter().map(|line| format!("{:?}", pattern(line)))), requests.len());
    assert_eq!(count_different(lines.iter().map(|line| &line["id"])), requests.len());
}

#[test]
fn no_story_or_title_comes_again_too_soon() {
    let lines = made("--seed 1 --size 3x2 --difficulty easy --start 7 --count 130");
    let themes = count_different(lines.iter().map(|line| &line["theme"]));
    assert!(themes >= 40, "{themes}");
    assert!(lines.windows(themes).all(|run| count_different(run.iter().map(|line| &line["theme"])) == themes));
    let openings = lines[..2 * themes].iter().map(|line| line["prompt"].as_str().unwrap().split(". ").next().unwrap());
    assert_eq!(count_different(openings), 2 * themes);

    let of_one_theme = made("--seed 1 --size 3x2 --difficulty easy --theme regatta --count 105");
    for run in [lines, of_one_theme] {
        let titles: Vec<String> = run.iter().map(|line| file_of(line)["title"].to_string()).collect();
        assert!(titles.windows(100).all(|titles| count_different(titles) == 100), "{titles:?}");
    }
}

#[test]
fn no_list_is_in_the_order_of_the_solution() {
    for line in made("--seed 1 --size 3x3 --difficulty easy --count 30") {
        for (name, list) in line["categories"].as_object().unwrap() {
            assert_ne!(*list, line["solution"][name], "{line}");
        }
    }
}

#[test]
fn lists_of_sizes_and_grades_make_a_ramp_that_can_be_split() {
    let flags = "--seed 2 --size 4x2,4x3 --difficulty easy,medium";
    let whole = made(&format!("{flags} --count 9"));
    let parts: Vec<String> =
        whole.iter().map(|line| format!("{} {}", line["difficulty"], line["size"]).replace('"', "")).collect();
    let expected = [&["easy 4x2"; 3][..], &["easy 4x3"; 2], &["medium 4x2"; 2], &["medium 4x3"; 2]].concat();
    assert_eq!(parts, expected);
    assert_eq!(made(&format!("{flags} --total 9 --start 4 --count 6")), whole[3..]);
    assert_eq!(made(flags).len(), 4);

    let command = file_of(&whole[6])["meta"]["command"].as_str().unwrap().to_owned();
    assert_eq!(puzzle(&command.split(' ').skip(1).collect::<Vec<_>>()).out, whole[6]["text"]);
}

#[test]
fn json_describes_the_puzzle_as_its_file_and_explain_do() {
    let line = puzzle(&["generate", "--json", "--seed", "4", "--theme", "auction", "--size", "4x5"]).json();
    let file = serde_json::to_value(file_of(&line)).unwrap();
    assert_eq!([&line["categories"], &line["clues"]], [&file["categories"], &file["clues"]]);
    assert_eq!([&line["size"], &line["theme"], &line["kind"], &line["ask"]], ["4x5", "auction", "grid", "question"]);
    assert!(line["score"].is_u64());
    assert_eq!(line["score"], on(line["text"].as_str().unwrap(), &["explain", "--json"]).json()["score"]);
}

#[test]
fn asking_for_the_grid_changes_the_prompt_and_the_id_but_not_the_puzzle() {
    let [question, grid] =
        ["question", "grid"].map(|ask| made(&format!("--seed 4 --theme regatta --size 4x5 --ask {ask}")).remove(0));
    assert!(question["text"] == grid["text"] && question["id"] != grid["id"]);
    let prompt = grid["prompt"].as_str().unwrap();
    let form = r#"{"name": [...], "boat": [...], "jib color": [...], "home port": [...], "start time": [...]}"#;
    assert!(
        prompt.contains(form) && prompt.contains("\n- home port: ") && prompt.ends_with("from berth 1 to berth 4."),
        "{prompt}"
    );
}

#[test]
fn score_marks_what_generate_makes() {
    let requests =
        ["--ask grid --layout circle", "--ask grid --kind mystery", "--layout none", "--kind liars", "--kind guess"];
    let (mut puzzles, mut answers) = (String::new(), String::new());
    for line in requests.iter().flat_map(|flags| made(&format!("--seed 1 --count 2 {flags}"))) {
        let response = match line["ask"] == "grid" {
            true => format!("Here it is:\n```json\n{}\n```", line["solution"]),
            false => format!("The answer is {}.", strings(&line["answers"][0]["values"])[0]),
        };
        puzzles += &format!("{line}\n");
        answers += &format!("{}\n", json!({"id": line["id"], "response": response}));
    }
    let scratch = Scratch::new();
    scratch.write("puzzles.jsonl", puzzles);
    scratch.write("answers.jsonl", answers);
    scratch.puzzle(&["score", "puzzles.jsonl", "answers.jsonl"]).expect(0, "10 of 10 puzzles correct");
}

#[test]
fn children_get_short_sentences_with_one_fact_each() {
    for flags in ["", " --layout none", " --layout floors", " --kind liars", " --kind mystery"] {
        for line in made(&format!("--seed 1 --for children --count 4{flags}")) {
            assert_eq!(line["difficulty"], "easy");
            for clue in line["clues"].as_array().unwrap() {
                let (rule, text) = (clue["rule"].as_str().unwrap(), clue["text"].as_str().unwrap());
                let is_compound =
                    [" and ", " or ", "either", "{", "distinct", "between"].iter().any(|word| rule.contains(word));
                assert!(!is_compound && text.split(' ').count() <= 12, "{clue}");
            }
        }
    }
}

#[test]
fn knights_and_suspects_pass_a_strict_check() {
    for (flags, question) in [
        ("--kind liars --size 4", "Which of them are knights?"),
        ("--kind mystery --theme manor", "Who stole the necklace?"),
    ] {
        let line = made(&format!("--seed 1 {flags}")).remove(0);
        on(line["text"].as_str().unwrap(), &["check", "--strict"]).expect(0, "Every clue is needed");
        assert_eq!(line["answers"][0]["question"], question);
    }
}

#[test]
fn the_themes_can_be_listed() {
    let listed = puzzle(&["generate", "--list-themes"]).out;
    let row = listed.lines().find(|line| line.contains("regatta")).unwrap();
    assert_eq!(row.split_whitespace().collect::<Vec<_>>(), ["regatta", "en", "8x6", "row,", "none", "liars"]);
}

#[test]
fn a_request_that_cannot_be_met_says_what_can() {
    puzzle(&["generate", "--size", "2x2", "--difficulty", "expert"]).expect(2, "these settings allow easy");
    puzzle(&["generate", "--size", "13x3"]).expect(2, "up to 12x10");
    puzzle(&["generate", "--size", "5x3", "--layout", "grid"]).expect(2, "do not fill a grid");
    puzzle(&["generate", "--layout", "none", "--clues", "next-to"]).expect(2, "it can take same");
    puzzle(&["generate", "--theme", "regatta", "--layout", "grid"]).expect(2, "it can take `--layout row`");
    puzzle(&["generate", "--kind", "liars", "--layout", "row"]).expect(2, "cannot take `--layout`");
    puzzle(&["generate", "--kind", "guess", "--ask", "grid"]).expect(2, "cannot take `--ask grid`");
    puzzle(&["generate", "--size", "5"]).expect(2, "only half of a size");
    let halfway = puzzle(&["generate", "--size", "4x2,5x2", "--layout", "grid"]);
    halfway.expect(2, "5 people do not fill a grid");
    assert_eq!(halfway.out, "");
}
