//! The language as small files with their right results.

use crate::call::on;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Cases {
    case: Vec<Case>,
}

#[derive(Deserialize)]
pub struct Case {
    pub name: String,
    pub file: String,
    pub count: Option<u64>,
    answers: Option<Vec<Vec<String>>>,
}

pub fn cases() -> impl Iterator<Item = Case> {
    [include_str!("../data/language.toml"), include_str!("../data/pitfalls.toml")]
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
        let (status, verdict) = [(1, "none"), (0, "unique"), (3, "several")][count.min(2) as usize];
        assert_eq!((run.status, &run.json()["verdict"]), (status, &Value::from(verdict)), "{name}");
        for (index, expected) in answers.iter().flatten().enumerate() {
            let values: Vec<String> = serde_json::from_value(run.json()["answers"][index]["values"].take()).unwrap();
            assert!(
                values.len() == expected.len() && values.iter().all(|value| expected.contains(value)),
                "{name}: {values:?}"
            );
        }
    }
}

#[test]
fn errors_say_what_to_write() {
    let mut messages = String::new();
    for case in cases().filter(|case| case.count.is_none()) {
        let (shown, json) = (on(&case.file, &["run"]), on(&case.file, &["run", "--json"]));
        assert_eq!((shown.status, json.status, shown.out.as_str()), (2, 2, ""), "{}", case.name);
        assert!(
            json.json()["errors"]
                .as_array()
                .unwrap()
                .iter()
                .all(|error| error["line"].as_u64() > Some(0) && error["help"] != ""),
            "{}",
            case.name
        );
        messages += &format!("=== {}\n{}", case.name, shown.err);
    }
    insta::assert_snapshot!(messages);
}
