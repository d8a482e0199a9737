//! `puzzle score`.

use crate::call::{Called, finish};
use crate::scratch::Scratch;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};

fn puzzle_line(id: &str, size: &str, difficulty: &str, ask: &str) -> Value {
    json!({
        "id": id, "size": size, "difficulty": difficulty, "ask": ask, "layout": "row",
        "categories": {"name": ["Ann", "Bob", "Cy"], "pet": ["Dog", "Eel", "Fox"]},
        "solution": {"name": ["Bob", "Cy", "Ann"], "pet": ["Eel", "Fox", "Dog"]},
        "answers": [{"question": "Who has the dog?", "values": ["Ann"], "category": "name"}],
    })
}

fn question(id: &str) -> Value {
    puzzle_line(id, "3x2", "easy", "question")
}

fn answer(id: &str, response: impl Into<Value>) -> Value {
    json!({"id": id, "response": response.into()})
}

fn jsonl(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn score(puzzles: impl AsRef<[u8]>, answers: impl AsRef<[u8]>, flags: &[&str]) -> Called {
    let scratch = Scratch::new();
    scratch.write("p.jsonl", puzzles);
    scratch.write("a.jsonl", answers);
    scratch.puzzle(&[&["score", "p.jsonl", "a.jsonl"], flags].concat())
}

/// The marks for several responses, each to a copy of one puzzle.
fn marks(puzzle: &Value, responses: &[Value]) -> Vec<Value> {
    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    for (id, response) in responses.iter().enumerate() {
        puzzles.push(puzzle.clone());
        puzzles[id]["id"] = id.into();
        answers.push(json!({"id": id, "response": response}));
    }
    let called = score(jsonl(&puzzles), jsonl(&answers), &["--json"]);
    assert_eq!((called.status, called.lines().len()), (0, responses.len()), "{}", called.shown());
    called.lines()
}

fn outcome(mark: &Value) -> &'static str {
    match (mark["readable"] == true, mark["correct"] == true) {
        (_, true) => "correct",
        (true, false) => "wrong",
        (false, false) => "unreadable",
    }
}

#[test]
fn each_response_in_the_data_file_gets_its_mark() {
    let cases: Value = toml::from_str(include_str!("../data/responses.toml")).unwrap();
    let mut slips = Vec::new();
    for (name, case) in cases.as_object().unwrap() {
        for (wanted, responses) in case.as_object().unwrap().iter().filter(|(field, _)| *field != "puzzle") {
            let responses = responses.as_array().unwrap();
            for (response, mark) in responses.iter().zip(marks(&case["puzzle"], responses)) {
                if outcome(&mark) != wanted {
                    slips.push(format!("{name}: {response} is {}, and should be {wanted}", outcome(&mark)));
                }
            }
        }
    }
    assert!(slips.is_empty(), "{}", slips.join("\n"));
}

#[test]
fn cells_are_those_of_the_grid_or_the_questions() {
    let cells = |puzzle: &Value, response: Value| {
        let mark = &marks(puzzle, &[response])[0];
        (mark["cells_right"].as_u64().unwrap(), mark["cells"].as_u64().unwrap())
    };
    let swapped = json!({"name": ["Bob", "Cy", "Ann"], "pet": ["Fox", "Eel", "Dog"]});
    let mut grid = puzzle_line("a", "3x2", "easy", "grid");
    assert_eq!(cells(&grid, swapped.clone()), (4, 6));
    assert_eq!(cells(&grid, "Ann".into()), (0, 6));
    assert_eq!(cells(&question("a"), "Ann".into()), (1, 1));
    assert_eq!(cells(&question("a"), Value::Null), (0, 1));
    assert_eq!(cells(&question("a"), swapped.clone()), (4, 6));
    grid["layout"] = "none".into();
    assert_eq!(cells(&grid, swapped), (1, 3));
}

#[test]
fn the_report_goes_by_size_and_by_grade() {
    let puzzles = [
        puzzle_line("a", "10x2", "hard", "question"),
        puzzle_line("b", "3x2", "medium", "question"),
        puzzle_line("c", "3x2", "hard", "question"),
    ];
    let called = score(jsonl(&puzzles), jsonl(&[answer("c", "?"), answer("a", "Ann"), answer("b", "Cy")]), &[]);
    called.expect(0, "1 of 3 puzzles correct (33.3%), and 1 of 3 cells (33.3%).");
    let rows: Vec<String> =
        called.out.lines().skip(4).map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect();
    let expected = [
        "all 3 1 1 1 0 33.3% 33.3%",
        "3x2 2 0 1 1 0 0.0% 0.0%",
        "10x2 1 1 0 0 0 100.0% 100.0%",
        "medium 1 0 1 0 0 0.0% 0.0%",
        "hard 2 1 0 1 0 50.0% 50.0%",
    ];
    assert_eq!(rows, expected);
    assert_eq!(called.err, "");
}

#[test]
fn every_stray_line_is_reported_and_none_raises_the_accuracy() {
    let puzzles = jsonl(&[question("a"), question("b"), question("c")]);
    let lines = [
        answer("a", "Bob"),
        answer("a", "Ann"),
        answer("z\u{1b}", "Ann"),
        json!({"response": "Ann"}),
        json!({"id": "b"}),
    ];
    let answers = jsonl(&lines) + "\n{\"id\": \"c\", \"resp\nAnn\n";
    let called = score(&puzzles, &answers, &[]);
    for words in [
        "0 of 3 puzzles correct",
        "a.jsonl:2: `a` has a response already, on line 1",
        "a.jsonl:3: no puzzle has the id `z\u{fffd}`",
        "a.jsonl:4: this line has no `id`",
        "a.jsonl:5: this line has no `response`",
        "a.jsonl:7: this line is not JSON, from column 17",
        "a.jsonl:8: this line is not a JSON object",
        "p.jsonl:3: the puzzle `c` has no response",
    ] {
        called.expect(2, words);
    }

    let marks = score(&puzzles, &answers, &["--json"]).lines();
    let problems: Vec<&str> = marks.iter().map(|mark| mark["problem"].as_str().unwrap_or("")).collect();
    assert_eq!(problems, ["", "doubled-id", "unknown-id", "no-id", "no-response", "not-json", "not-json"]);
    assert!(marks.iter().all(|mark| mark["correct"] == false && mark["cells_right"] == 0));
}

#[test]
fn a_repeated_puzzle_counts_once_and_a_shared_id_is_not_marked() {
    let answers = jsonl(&[answer("a", "Ann")]);
    let repeated = score(jsonl(&[question("a"), question("a")]), &answers, &[]);
    repeated.expect(2, "1 of 1 puzzle correct");
    repeated.expect(2, "p.jsonl:2: the puzzle on line 1 has the id `a` too");
    let shared = score(jsonl(&[question("a"), puzzle_line("a", "3x2", "easy", "grid")]), &answers, &[]);
    shared.expect(2, "0 of 2 puzzles correct");
    shared.expect(2, "a.jsonl:1: different puzzles have the id `a`");
}

#[test]
fn a_puzzle_that_cannot_be_marked_says_why_and_still_counts() {
    for (field, value, words) in [
        ("layout", json!("ring"), "there is no layout called `ring`"),
        ("solution", json!({"name": ["Ann"]}), "its `solution` has no list of strings for `pet`"),
        ("solution", json!({"name": ["Ann"], "pet": []}), "differ in length"),
        ("solution", json!({"name": ["Zed"]}), "`Zed`, which is not in `categories`"),
        ("categories", json!({"name": ["Rene", "René"]}), "`René` differs from other text only in"),
        ("answers", json!([]), "it asks for nothing"),
        ("answers", json!([{"question": "Who?", "values": ["Ann", "Bob"]}]), "one clear answer to `Who?`"),
    ] {
        let mut bad = question("b");
        bad[field] = value;
        let called = score(jsonl(&[question("a"), bad]), jsonl(&[answer("a", "Ann")]), &[]);
        called.expect(2, words);
        called.expect(2, "1 of 2 puzzles correct");
    }
}

#[test]
fn a_flood_of_problems_is_cut_short() {
    let called = score(jsonl(&[question("a")]), "x\n".repeat(1_000), &[]);
    called.expect(2, "and 995 more lines like these");
    assert!(called.err.lines().count() < 15);
}

#[test]
fn a_bad_call_names_its_cause() {
    score(jsonl(&[answer("a", "Ann")]), jsonl(&[question("a")]), &[]).expect(2, "and the answers second");
    let scratch = Scratch::new();
    scratch.write("p.jsonl", jsonl(&[question("a")]));
    scratch.puzzle(&["score", "p.jsonl", "gone.jsonl"]).expect(2, "cannot read gone.jsonl");
    scratch.puzzle(&["score", "-", "-"]).expect(2, "only one of the two files can be standard input");
}

#[test]
fn files_from_windows_are_read() {
    let windows = |lines: &[Value]| format!("\u{feff}\n{}\n", jsonl(lines)).replace('\n', "\r\n");
    let utf16: Vec<u8> = windows(&[question("é")]).encode_utf16().flat_map(u16::to_le_bytes).collect();
    score(utf16, windows(&[answer("é", "Ann")]), &[]).expect(0, "1 of 1 puzzle correct");
}

#[test]
fn a_mark_is_printed_before_the_next_response_comes() {
    let scratch = Scratch::new();
    scratch.write("p.jsonl", jsonl(&[question("a")]));
    let mut child = scratch.command(&["score", "p.jsonl", "-", "--json"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{}", answer("a", "Ann")).unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let expected = json!({
        "id": "a", "line": 1, "readable": true, "correct": true, "cells": 1, "cells_right": 1,
        "size": "3x2", "difficulty": "easy",
    });
    assert_eq!(line, format!("{expected}\n"));
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_file_may_be_bigger_than_a_puzzle_file_can() {
    let scratch = Scratch::new();
    scratch.write("a.jsonl", jsonl(&[answer("a", "Ann")]));
    let puzzles = "\t".repeat(17 << 20) + &jsonl(&[question("a")]);
    finish(&mut scratch.command(&["score", "-", "a.jsonl"]), puzzles.as_bytes()).expect(0, "1 of 1 puzzle correct");
}

/// Work that grew with the square of the length would take hours.
#[test]
#[ignore = "slow without optimisation"]
fn a_long_run_of_one_thing_is_marked_quickly() {
    let pieces = [
        "{",
        "[",
        "[]",
        "[\"",
        "['",
        "[//",
        "[/*",
        "{\"a\":",
        "[[1]]",
        "|",
        "|\n",
        "(",
        "~~",
        "<",
        "\\",
        "1,",
        "1.",
        " ",
        "\n",
        "- Ann\n",
        "Ann, ",
        "Ann and ",
        "Ann: ",
        "answer\n",
        "answer: ",
        "is\n",
        "so ",
        "Ann has the dog or ",
        "\u{301}",
    ];
    let responses =
        pieces.map(|piece| Value::from(piece.repeat((1 << 18) / piece.len()) + "\nFinal answer: Bob or Ann"));
    let mut list = question("a");
    list["answers"][0]["several"] = true.into();
    for puzzle in [question("a"), list, puzzle_line("a", "3x2", "easy", "grid")] {
        assert!(marks(&puzzle, &responses).iter().all(|mark| mark["correct"] == false));
    }
}
