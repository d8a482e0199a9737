//! `generate --theme FILE`: an author's own people, items and story.

use crate::call::{on, puzzle, strings, text, trio};
use crate::generate::file_of;
use crate::scratch::Scratch;
use serde_json::{Value, json};

const CLASS: &str = r#"title = "Our Class"
story = "Twelve of us, and what we like."
layout = "none"
[categories]
name = ["Ana", "Bea", "Cai", "Dan", "Eva", "Fox", "Gil", "Hal", "Ida", "Jon", "Kit", "Lou"]
pet = { items = ["dog", "cat", "fish", "hamster"], times = 3 }
hobby = { items = ["chess", "dance", "judo", "piano"], times = 3 }
[solution]
name = ["Ana", "Bea", "Cai", "Dan", "Eva", "Fox", "Gil", "Hal", "Ida", "Jon", "Kit", "Lou"]
pet = ["dog", "cat", "fish", "hamster", "dog", "cat", "fish", "hamster", "dog", "cat", "fish", "hamster"]
hobby = ["chess", "chess", "chess", "dance", "dance", "dance", "judo", "judo", "judo", "piano", "piano", "piano"]
"#;

fn made_from(theme: &str, flags: &str) -> Vec<Value> {
    let called =
        on(theme, &format!("generate --json --no-score --seed 1 {flags} --theme").split(' ').collect::<Vec<_>>());
    called.expect(0, "");
    called.lines()
}

/// Each person's items, in the order of the categories.
fn rows(solution: &Value) -> Vec<Vec<&str>> {
    let columns: Vec<Vec<&str>> = solution.as_object().unwrap().values().map(strings).collect();
    (0..columns[0].len()).map(|row| columns.iter().map(|items| items[row]).collect()).collect()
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
fn people_whose_items_all_differ_are_drawn_from_a_class() {
    let class = serde_json::to_value(toml::from_str::<toml::Table>(CLASS).unwrap()).unwrap();
    for line in made_from(CLASS, "--size 4x3 --count 5") {
        assert!(rows(&line["solution"]).iter().all(|row| rows(&class["solution"]).contains(row)), "{line}");
        assert!(line["categories"].as_object().unwrap().values().all(|items| strings(items).len() == 4));
        assert_eq!(file_of(&line)["story"].as_str(), Some("Twelve of us, and what we like."));
        on(line["text"].as_str().unwrap(), &["check", "--strict"]).expect(0, "one solution");
    }
    assert_eq!(made_from(CLASS, "--for children")[0]["size"], "4x3");
    on(CLASS, &["generate", "--size", "5x3", "--theme"]).expect(2, "too few categories for 5x3");
}

#[test]
fn a_class_with_too_much_in_common_is_refused_in_words() {
    let theme = r#"[categories]
name = ["Ana", "Bea", "Cai", "Dan", "Eva"]
pet = { items = ["dog", "cat", "fish"], times = "any" }
hobby = { items = ["chess", "dance", "judo"], times = "any" }
[solution]
pet = ["dog", "dog", "dog", "cat", "fish"]
hobby = ["chess", "dance", "judo", "chess", "chess"]"#;
    on(theme, &["generate", "--size", "3x3", "--theme"]).expect(2, "no 3 of the theme's people differ");
}

#[test]
fn a_class_can_be_knights_or_suspects() {
    for kind in ["liars", "mystery"] {
        let line = made_from(CLASS, &format!("--kind {kind}")).remove(0);
        on(line["text"].as_str().unwrap(), &["check", "--strict"]).expect(0, "one solution");
        assert!(
            line["prompt"].as_str().unwrap().starts_with("Twelve of us")
                && line["text"].as_str().unwrap().contains(" says ")
        );
    }
}

#[test]
fn lists_that_are_in_the_order_of_the_solution_are_shuffled() {
    let lists = r#"name = ["Mia", "Jan", "Lea", "Tom"]
pet = ["Dog", "Cat", "Hare", "Fish"]
age = [7, 8, 9, 10]
"#;
    for layout in ["none", "row", "circle"] {
        for line in made_from(&format!("layout = '{layout}'\n[categories]\n{lists}[solution]\n{lists}"), "--count 6") {
            let mut solved = rows(&line["solution"]);
            let listed = rows(&line["categories"]);
            for pair in [[0, 1], [0, 2], [1, 2]] {
                let is_right =
                    |row: &Vec<&str>| solved.iter().any(|own| pair.iter().all(|&column| own[column] == row[column]));
                assert!(!listed.iter().all(is_right), "{line}");
            }
            if layout != "none" {
                assert!(
                    ["name", "pet", "age"].iter().all(|name| line["categories"][name] != line["solution"][name]),
                    "{line}"
                );
            }
            solved.sort_unstable();
            assert_eq!(solved, [["Jan", "Cat", "8"], ["Lea", "Hare", "9"], ["Mia", "Dog", "7"], ["Tom", "Fish", "10"]]);
        }
    }
}

#[test]
fn a_class_that_is_listed_team_by_team_is_shuffled() {
    let class = serde_json::to_value(toml::from_str::<toml::Table>(CLASS).unwrap()).unwrap();
    let line = made_from(CLASS, "--difficulty easy").remove(0);
    assert!(rows(&line["solution"]).iter().all(|row| rows(&class["solution"]).contains(row)), "{line}");
    assert_ne!(line["categories"]["name"], class["categories"]["name"]);
}

#[test]
fn a_list_whose_order_a_kept_clue_relies_on_is_not_shuffled() {
    let theme = trio(
        "",
        &["size(Ann) < size(Bob)"],
        "size = ['Small', 'Medium', 'Large']\n[solution]\nname = ['Ann', 'Bob', 'Cy']\nsize = ['Small', 'Medium', 'Large']",
    );
    for line in made_from(&theme, "--keep-clues --count 4") {
        assert_eq!(line["categories"]["size"], json!(["Small", "Medium", "Large"]));
    }
}

#[test]
fn the_story_says_what_items_are_worth_if_the_clues_depend_on_it() {
    let theme = trio("", &[], "coin = { items = ['Penny', 'Nickel', 'Dime'], values = [1, 5, 10] }");
    let line = made_from(&theme, "--layout none --clues difference").remove(0);
    assert!(file_of(&line)["story"].as_str().unwrap().contains("Nickel counts as 5"), "{line}");
}

/// So small a theme soon repeats itself, and then a run makes other puzzles in place of the repeats.
#[test]
#[cfg(unix)]
fn every_recorded_command_makes_its_puzzle_again_in_a_shell() {
    let scratch = Scratch::new();
    let name = "my themes/-it's $(a) \"b\" `c`;*.toml";
    scratch.write(name, "layout = 'row'\n[categories]\nname = ['Ann', 'Bob']\npet = ['Dog', 'Fox']");
    let path = scratch.path(name);
    let lines = scratch.puzzle(&["generate", "--json", "--seed", "1", "--count", "30", "--theme", text(&path)]).lines();
    let commands: Vec<String> =
        lines.iter().map(|line| file_of(line)["meta"]["command"].as_str().unwrap().into()).collect();
    assert!(commands.iter().any(|command| command.contains("--variant")), "{commands:?}");
    for (command, line) in commands.iter().zip(&lines) {
        assert!(!command.contains(text(&scratch.path(""))), "{command}");
        let script = format!("puzzle() {{ \"$0\" \"$@\"; }}; {command}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_puzzle")]).current_dir(scratch.path(""));
        assert_eq!(String::from_utf8(shell.output().unwrap().stdout).unwrap(), line["text"], "{command}");
    }
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn a_run_stops_when_no_more_different_puzzles_can_be_found() {
    let tiny = "[categories]\nname = [\"Ann\", \"Bob\"]\npet = [\"Dog\", \"Fox\"]";
    let repeats = on(tiny, &["generate", "--count", "50", "--theme"]);
    repeats.expect(2, "different puzzles could be found");
}
