//! Marking never panics, and a response is right only if it says so.

use super::rounds;
use crate::base::random::Random;
use crate::{Mark, Scorer};
use serde_json::{Value, json};

const CASES: &str = include_str!("../../tests/data/responses.toml");

fn mark(puzzle: &Value, response: &str) -> Option<Mark> {
    let mut puzzle = puzzle.clone();
    puzzle["id"] = "p".into();
    let mut scorer = Scorer::new();
    scorer.add_puzzle(1, &puzzle.to_string()).ok()?;
    Some(scorer.mark(1, &json!({"id": "p", "response": response}).to_string()))
}

/// The text with a few stretches replaced, each by nothing, by a stretch from elsewhere, or by an odd character.
fn mangled(text: &str, random: &mut Random) -> String {
    let odd: Vec<char> = "{}[]\"'\\|<>~-−$.,:?()/*\n\r0 9éßİ\u{301}\u{feff}\u{2028}🐈".chars().collect();
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..=random.below(4) {
        let patch: Vec<char> = match random.below(3) {
            0 => Vec::new(),
            1 => CASES.chars().skip(random.below(CASES.len())).take(random.below(30)).collect(),
            _ => random.pick(&odd).into_iter().copied().collect(),
        };
        let start = random.below(chars.len() + 1);
        chars.splice(start..chars.len().min(start + random.below(4)), patch);
    }
    chars.into_iter().collect()
}

#[test]
fn mangled_responses_and_puzzles_get_consistent_marks() {
    let cases: Value = toml::from_str(CASES).unwrap();
    let cases: Vec<&Value> = cases.as_object().unwrap().values().collect();
    for mut random in rounds(1401, 1_500) {
        let case = random.pick(&cases).unwrap();
        let response = random.pick(case["correct"].as_array().unwrap()).unwrap();
        let response = mangled(response.as_str().unwrap_or(&response.to_string()), &mut random);
        let changed =
            serde_json::from_str(&mangled(&case["puzzle"].to_string(), &mut random)).ok().filter(Value::is_object);
        for mark in [Some(&case["puzzle"]), changed.as_ref()].into_iter().filter_map(|puzzle| mark(puzzle?, &response))
        {
            assert!(mark.cells() > 0 && mark.cells_right() <= mark.cells(), "{response}");
            assert_eq!(mark.is_correct(), mark.cells_right() == mark.cells(), "{response}");
            assert!(mark.is_readable() || mark.cells_right() == 0, "{response}");
        }
    }
}

#[test]
fn a_response_is_correct_for_one_solution_at_most() {
    let cases: Value = toml::from_str(CASES).unwrap();
    let case = &cases["row-question"];
    let texts = ["correct", "wrong", "unreadable"].iter().flat_map(|mark| case[mark].as_array().unwrap());
    let texts: Vec<&str> = texts.filter_map(Value::as_str).collect();
    let names = ["Bob", "Cy", "Ann"];
    for mut random in rounds(1402, 300) {
        let response = [(); 3].map(|()| *random.pick(&texts).unwrap()).join("\n");
        let is_correct = |&turn: &usize| {
            let mut puzzle = case["puzzle"].clone();
            let mut names = names;
            names.rotate_left(turn);
            puzzle["solution"]["name"] = json!(names);
            puzzle["answers"][0]["values"] = json!([names[2]]);
            mark(&puzzle, &response).unwrap().is_correct()
        };
        assert!((0..names.len()).filter(is_correct).count() <= 1, "{response}");
    }
}
