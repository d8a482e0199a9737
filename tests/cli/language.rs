//! The language as small files with their right results.

use crate::call::{on, strings};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Cases {
    case: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    file: String,
    count: Option<u64>,
    answers: Option<Vec<Vec<String>>>,
}

fn cases() -> impl Iterator<Item = Case> {
    [
        include_str!("../data/language.toml"),
        include_str!("../data/additions.toml"),
        include_str!("../data/pitfalls.toml"),
    ]
    .into_iter()
    .flat_map(|text| toml::from_str::<Cases>(text).unwrap().case)
}

#[test]
fn valid_files_have_their_counts_and_answers() {
    for Case { name, file, count, answers } in cases() {
        let Some(count) = count else { continue };
        let (run, counted) = (on(&file, &["run", "--json"]), on(&file, &["count", "--json"]));
        assert_eq!(
            (counted.status, &counted.json()["count"]),
            (0, &Value::from(count.to_string())),
            "{name}: {}",
            counted.out
        );
        let (status, verdict) = match count {
            0 => (1, "none"),
            1 => (0, "unique"),
            _ => (3, "several"),
        };
        assert_eq!((run.status, &run.json()["verdict"]), (status, &Value::from(verdict)), "{name}");
        let report = run.json();
        for (index, mut expected) in answers.into_iter().flatten().enumerate() {
            let mut values = strings(&report["answers"][index]["values"]);
            values.sort_unstable();
            expected.sort_unstable();
            assert_eq!(values, expected, "{name}");
        }
    }
}

#[test]
fn errors_say_what_to_write() {
    let mut messages = String::new();
    for case in cases().filter(|case| case.count.is_none()) {
        let (shown, json) = (on(&case.file, &["run"]), on(&case.file, &["run", "--json"]));
        assert_eq!((shown.status, json.status, shown.out.as_str()), (2, 2, ""), "{}", case.name);
        for error in json.json()["errors"].as_array().unwrap() {
            assert!(error["line"].as_u64() > Some(0) && error["help"] != "", "{}: {error}", case.name);
        }
        messages += &format!("=== {}\n{}", case.name, shown.err);
    }
    insta::assert_snapshot!(messages);
}
