//! `run` and `count`, and what all commands share.

use crate::call::{ZEBRA, command, finish, on, puzzle, trio};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::io::Read;

const NO_CLUES: &str = "
layout = 'row'
[categories]
a = [11, 12, 13, 14, 15]
b = [21, 22, 23, 24, 25]
c = [31, 32, 33, 34, 35]
d = [41, 42, 43, 44, 45]
e = [51, 52, 53, 54, 55]
";

#[test]
fn what_a_person_sees() {
    let files =
        ["puzzles/flawed/several.toml", "puzzles/flawed/none.toml", "puzzles/pumpkins.toml", "puzzles/floor-plan.toml"];
    insta::assert_snapshot!(files.map(|file| puzzle(&["run", file]).shown()).concat());
}

#[test]
fn counts_are_exact_and_not_listed() {
    on(NO_CLUES, &["count"]).expect(0, "24,883,200,000 solutions");
    let names: Vec<String> = (0..64).map(|person| format!("p{person}")).collect();
    let crowd = format!("[categories]\nname = {}\nside = {{ items = [\"a\", \"b\"], times = 32 }}", json!(names));
    assert_eq!(on(crowd, &["count", "--json"]).json()["count"], "1832624140942590534");
}

#[test]
fn changes_are_tried_without_editing() {
    assert_eq!(
        puzzle(&["count", "--json", ZEBRA, "--without", "5", "--with", "Green after Ivory"]).json()["count"],
        "11"
    );
    assert_eq!(
        puzzle(&["run", "--json", ZEBRA, "--ask", "pet(Norwegian)"]).json()["answers"][2],
        json!({ "question": "pet(Norwegian)", "values": ["Fox"] })
    );
    puzzle(&["run", ZEBRA, "--with", "Gren = Dog"]).expect(2, "[--with:1:1]");
    puzzle(&["run", ZEBRA, "--without", "15"]).expect(2, "has no clue 15");
    assert_eq!(on(trio("", &["Ann at 1"], ""), &["count", "--json", "--without", "1"]).json()["count"], "36");
    puzzle(&["run", "puzzles/pumpkins.toml", "--without", "1", "--without", "2", "--without", "3"])
        .expect(3, "nothing bounds");
}

#[test]
fn all_streams_ahead_of_the_report_and_limit_caps() {
    let lines = puzzle(&["run", "--json", "--all", "puzzles/flawed/several.toml"]).lines();
    let solutions: HashSet<&Value> = lines.iter().filter_map(|line| line.get("solution")).collect();
    assert_eq!(solutions.len(), 11);
    assert_eq!((lines.len(), &lines[11]["verdict"]), (12, &json!("several")));
    for (limit, shown) in [("1", 1), ("5", 5), ("50", 11)] {
        let run = puzzle(&["run", "--json", "--limit", limit, "puzzles/flawed/several.toml"]);
        assert_eq!((run.status, run.json()["solutions"].as_array().unwrap().len()), (3, shown));
    }
}

#[test]
fn only_the_answers_need_be_unique_if_the_file_says_so() {
    let file = trio("unique = \"answers\"", &["Ann = Dog"], "[questions]\nq = \"name(Dog)\"");
    on(&file, &["run"]).expect(0, "q: Ann");
    assert_eq!(
        on(&file, &["count", "--json"]).json(),
        json!({ "file": "-", "verdict": "unique", "complete": true, "errors": [], "count": "2" })
    );
    on(&file, &["run", "--ask", "name(Fox)"]).expect(3, "Bob or Cy");
}

#[test]
fn many_files_come_in_order_with_the_first_status_that_applies() {
    let one_core = puzzle(&["run", "--json", "--jobs", "1", "puzzles", "puzzles"]);
    assert_eq!(
        (one_core.status, &one_core.out),
        (1, &puzzle(&["run", "--json", "--jobs", "5", "puzzles", "puzzles"]).out)
    );
    assert!(one_core.lines()[..11].iter().map(|line| line["file"].as_str().unwrap()).is_sorted());
    puzzle(&["run", "missing.toml", "puzzles"])
        .expect(2, "12 files: 9 with one solution, 1 with no solution, 1 with several solutions, 1 with errors.");
    puzzle(&["run", ZEBRA, "puzzles/flawed/several.toml"]).expect(3, "2 files");
    puzzle(&["run", "grammar"]).expect(2, "no .toml files");
}

#[test]
fn running_out_of_time_is_never_a_verdict() {
    for name in ["run", "count", "check", "explain"] {
        let called = puzzle(&[name, "--json", "--timeout", "0", ZEBRA]);
        assert_eq!(
            (called.status, &called.json()["verdict"], &called.json()["complete"]),
            (4, &json!("unknown"), &json!(false))
        );
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&["run", "--all", "-"]).spawn().unwrap();
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), NO_CLUES.as_bytes()).unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(141), &b""[..]));
}

#[test]
fn colour_follows_the_environment() {
    let is_coloured = |variables: &[(&str, &str)]| {
        finish(command(&["run", ZEBRA]).envs(variables.iter().copied()), b"").out.contains('\u{1b}')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn tables_fit_the_terminal_in_any_script() {
    let narrow = finish(command(&["run", ZEBRA]).env("COLUMNS", "40"), b"").out;
    assert!(narrow.lines().all(|line| line.chars().count() <= 40) && narrow.contains("Chesterfields"), "{narrow}");
    on("clues = [\"红色 = x\"]\n[categories]\nc = [\"红色\", \"red\"]\nd = [\"x\", \"y\"]", &["run"])
        .expect(0, "  红色   x\n  red    y\n");
}

/// Thirteen people are confined to twelve places. A search that tried them one by one would never end.
#[test]
fn pigeonholes_are_seen_at_once() {
    let numbered = |prefix: &str, last: usize| (1..=last).map(|number| format!("{prefix}{number}")).collect::<Vec<_>>();
    let (people, pets) = (numbered("p", 20), numbered("pet", 20));
    let by_position = |person: &String| format!("position({person}) <= 12");
    let by_set = |person: &String| format!("{person} in {{{}}}", pets[..12].join(", "));
    let by_exclusion = |person: &String| {
        let exclusions: Vec<String> = pets[12..].iter().map(|pet| format!("{person} != {pet}")).collect();
        exclusions.join(" and ")
    };
    let confinements: [&dyn Fn(&String) -> String; 3] = [&by_position, &by_set, &by_exclusion];
    for confine in confinements {
        let clues: Value = people[..13].iter().map(confine).collect();
        let file = format!("layout = 'row'\nclues = {clues}\n[categories]\nname = {people:?}\npet = {pets:?}");
        on(file, &["run"]).expect(1, "No solution");
    }
}

#[test]
fn completions_and_help_have_every_command() {
    for name in
        ["run", "count", "check", "explain", "generate", "score", "render", "export", "new", "schema", "completions"]
    {
        puzzle(&["completions", "bash"]).expect(0, name);
        puzzle(&[name, "--help"]).expect(0, &format!("\n  puzzle {name}"));
    }
}

#[test]
fn a_length_of_time_is_answered_with_its_unit() {
    let lists = "time = ['11:45am', '12:30pm', '1:15pm']\ndate = ['May 30', 'May 31', 'June 2']";
    let file = trio("", &["Ann = 11:45am", "Bob = 12:30pm", "Ann = May 31", "Bob = June 2"], lists);
    on(&file, &["run", "--ask", "time(Bob) - time(Ann)"]).expect(3, "45 minutes");
    on(&file, &["run", "--ask", "date(Ann) - date(Cy)"]).expect(3, "1 day ");
    assert_eq!(on(&file, &["run", "--ask", "time(Bob) + time(Ann)"]).status, 2);
}

#[test]
fn answers_that_are_lists_are_kept_apart() {
    let file = trio("", &["Ann at 1"], "");
    on(file, &["run", "--ask", "who(x: x not at 3)"]).expect(3, "(Ann, Bob) or (Ann, Cy)");
}
