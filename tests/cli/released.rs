//! Scripts that were written against the release `d92b0f1`, and files that it made, still work.

use crate::scratch::Scratch;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeSet;

const DATA: &str = "tests/data/d92b0f1";

/// Fields that promise their form but not their value: wording, and choices among equally good results.
const FREE_FIELDS: [&str; 13] = [
    "message",
    "help",
    "description",
    "read_back",
    "suggestions",
    "removable",
    "steps",
    "score",
    "open",
    "model",
    "text",
    "prompt",
    "question",
];

#[derive(Deserialize)]
struct Call {
    arguments: Vec<String>,
    status: i32,
    lines: Option<Vec<Value>>,
}

fn copy_of_the_data() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy_from(DATA);
    scratch.write("font.ttf", dejavu::serif::regular());
    scratch
}

/// Each path that leads to a value, with that value's type, as in `.steps[].text: string`.
fn form(value: &Value) -> BTreeSet<String> {
    let below = |step: &str, inner: &Value| form(inner).into_iter().map(|rest| format!("{step}{rest}")).collect();
    let paths: Vec<Vec<String>> = match value {
        Value::Object(fields) => fields.iter().map(|(name, inner)| below(&format!(".{name}"), inner)).collect(),
        Value::Array(entries) => entries.iter().map(|inner| below("[]", inner)).collect(),
        Value::String(_) => return [": string".to_owned()].into(),
        Value::Number(_) => return [": number".to_owned()].into(),
        Value::Bool(_) => return [": boolean".to_owned()].into(),
        Value::Null => return [": null".to_owned()].into(),
    };
    paths.into_iter().flatten().collect()
}

/// `now` may have more fields than `then`, but no fewer.
fn assert_keeps(then: &Value, now: &Value, free_fields: &[&str], place: &str) {
    match (then, now) {
        (Value::Object(fields), Value::Object(_)) => {
            for (name, old) in fields {
                let place = format!("{place}.{name}");
                let new = now.get(name).unwrap_or_else(|| panic!("{place} is gone"));
                if free_fields.contains(&name.as_str()) {
                    assert!(form(old).is_subset(&form(new)), "{place} was {old}, and is {new}");
                } else {
                    assert_keeps(old, new, free_fields, &place);
                }
            }
        }
        (Value::Array(old_entries), Value::Array(new_entries)) if old_entries.len() == new_entries.len() => {
            for (old, new) in old_entries.iter().zip(new_entries) {
                assert_keeps(old, new, free_fields, &format!("{place}[]"));
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn every_flag_status_and_field_is_kept() {
    let scratch = copy_of_the_data();
    for line in scratch.read("calls.jsonl").lines() {
        let call: Call = serde_json::from_str(line).unwrap();
        let arguments: Vec<&str> = call.arguments.iter().map(String::as_str).collect();
        let called = scratch.puzzle(&arguments);
        assert_eq!(called.status, call.status, "{arguments:?}\n{}", called.shown());
        let Some(lines) = call.lines else { continue };
        let mut free_fields = FREE_FIELDS.to_vec();
        if arguments[0] == "generate" {
            free_fields.push("answers");
        }
        assert_keeps(&json!(lines), &json!(called.lines()), &free_fields, &arguments.join(" "));
    }
}

#[test]
fn every_default_is_kept() {
    let scratch = copy_of_the_data();
    let printed = |line: &str| scratch.puzzle(&line.split(' ').collect::<Vec<_>>());
    assert_eq!(printed("run written/loose.toml").out, printed("run written/loose.toml --limit 2").out);
    assert_eq!(printed("export written/loose.toml").out, printed("export written/loose.toml --to minizinc").out);

    // A file records its flags, so two that were asked for in different words are compared by their prompts.
    let prompt = |flags: &str| printed(&format!("generate --json --seed 1 {flags}")).json()["prompt"].take();
    let defaults = "--size 5x4 --difficulty medium --layout row --start 1 --count 1";
    assert_eq!(prompt("--kind grid"), prompt(defaults));
    assert_eq!(prompt("--kind guess"), prompt("--kind guess --guessers 5 --max-error 20%"));

    printed("render written/repeat.toml -o default.pdf").expect(0, "Wrote");
    printed("render written/repeat.toml -o a4.pdf --paper a4").expect(0, "Wrote");
    assert!(scratch.bytes("default.pdf") == scratch.bytes("a4.pdf"));

    printed("new").expect(0, "Wrote");
    assert_eq!(scratch.read("puzzle.toml"), printed("new -").out);
}

/// A page finds a player's saved progress by this key.
#[test]
fn the_page_of_each_generated_file_has_the_key_that_it_had() {
    let scratch = copy_of_the_data();
    let keys = [
        ("circle", "018d222334dcdf89"),
        ("grid", "4ecef948251a7855"),
        ("guess", "65421d3cce27aa40"),
        ("none", "2d3a181c07266b00"),
        ("roles", "51de7cd2fbbe8bab"),
        ("row", "cb980fbb26352c88"),
        ("starter", "2369c54fbb99eb87"),
    ];
    for (name, key) in keys {
        scratch.puzzle(&["render", &format!("generated/{name}.toml"), "-o", "page.html"]).expect(0, "Wrote");
        assert!(scratch.read("page.html").contains(&format!("data-key=\"puzzle:v1:{key}\"")), "{name}");
    }
}
