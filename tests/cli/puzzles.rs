//! The bundled puzzles.

use crate::call::{ZEBRA, each_field, puzzle, text};
use serde_json::json;
use std::path::{Path, PathBuf};

pub fn bundled() -> Vec<PathBuf> {
    let files = ["puzzles", "puzzles/flawed"]
        .into_iter()
        .flat_map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap());
    files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "toml"))
        .collect()
}

#[test]
fn each_has_its_verdict_and_answers() {
    // The exit status of `check --strict`, and then the answers to each question.
    let expected = json!({
        "zebra": [0, ["Norwegian"], ["Japanese"]],
        "zebra-flowers": [0, ["Norwegian"], ["Japanese"]],
        "zebra-hobbies": [0, ["Norwegian"], ["Japanese"]],
        "pumpkins": [0, ["25"]],
        "flea-market": [0, ["Kofi"], ["22.5"]],
        "round-table": [0, ["Felix"]],
        "floor-plan": [0, ["Ravi"], ["1"]],
        "knights": [0, ["Cora"], ["2"]],
        "whodunit": [0, ["Dr. Heron"]],
        "none": [1, [], []],
        "several": [3, ["English", "Spaniard", "Norwegian"], ["English", "Ukrainian", "Norwegian", "Japanese"]],
    });
    assert_eq!(bundled().len(), expected.as_object().unwrap().len());
    for path in bundled() {
        let checked = puzzle(&["check", "--strict", "--json", text(&path)]);
        let name = path.file_stem().unwrap().to_str().unwrap();
        let (status, answers) = expected[name].as_array().unwrap().split_first().unwrap();
        assert_eq!(checked.status, *status, "{name}");
        assert_eq!(each_field(&checked.json()["answers"], "values"), json!(answers), "{name}");
    }
}

#[test]
fn the_zebra_has_its_known_grid() {
    let grid = json!({
        "nationality": ["Norwegian", "Ukrainian", "English", "Spaniard", "Japanese"],
        "color": ["Yellow", "Blue", "Red", "Ivory", "Green"],
        "drink": ["Water", "Tea", "Milk", "Orange Juice", "Coffee"],
        "smoke": ["Kools", "Chesterfields", "Old Gold", "Lucky Strike", "Parliaments"],
        "pet": ["Fox", "Horse", "Snails", "Dog", "Zebra"],
    });
    assert_eq!(puzzle(&["run", "--json", ZEBRA]).json()["solutions"], json!([grid]));
}

#[test]
fn they_read_back_and_are_told_in_english() {
    let shown = ["zebra", "flea-market", "round-table", "floor-plan", "knights", "whodunit", "pumpkins"].map(|name| {
        let path = format!("puzzles/{name}.toml");
        puzzle(&["check", "--read-back", &path]).out + &puzzle(&["run", "--prose", &path]).out
    });
    insta::assert_snapshot!(shown.join("\n=====\n"));
}
