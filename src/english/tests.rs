//! The English of the cases in `tests/data/default-english.toml`, whose head says how they are written.

use super::English;
use crate::base::budget::Budget;
use crate::base::text::list;
use crate::resolve;
use crate::solve::Solver;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TestScene {
    file: String,
    #[serde(default)]
    clues: Vec<[String; 2]>,
    #[serde(default)]
    questions: Vec<[String; 2]>,
    #[serde(default)]
    answers: Vec<[String; 2]>,
    notes: Option<Vec<String>>,
}

impl TestScene {
    /// What each entry should be, and what it is.
    fn results(&self) -> Vec<(String, String)> {
        let rules: Vec<&String> = self.clues.iter().map(|[rule, _]| rule).collect();
        let mut text = format!("clues = {}\n{}\n[questions]\n", serde_json::json!(rules), self.file);
        for (index, [ask, _]) in self.questions.iter().chain(&self.answers).enumerate() {
            text += &format!("q{index} = {}\n", serde_json::json!(ask));
        }
        let resolved = resolve::load(&text, &Budget::UNLIMITED).unwrap_or_else(|failure| panic!("{failure:?}\n{text}"));
        let puzzle = &resolved.puzzle;
        let english = English::new(puzzle);

        let (asked, answered) = puzzle.questions.split_at(self.questions.len());
        let mut found: Vec<String> = puzzle.clue_ids().map(|clue| english.clue(clue)).collect();
        found.extend(asked.iter().map(|question| english.question_asked(question)));
        if !answered.is_empty() {
            let outcome = Solver::new(puzzle, &Budget::UNLIMITED).outcome(&puzzle.rules(), 1).unwrap();
            for (question, answers) in answered.iter().zip(&outcome.answers[asked.len()..]) {
                let shown: Vec<String> =
                    answers.values.iter().map(|answer| english.answer(&question.ask, answer)).collect();
                found.push(list(&shown, "or"));
            }
        }
        let expected = self.clues.iter().chain(&self.questions).chain(&self.answers).map(|[_, words]| words.clone());
        let notes = self.notes.iter().map(|notes| (notes.join("\n"), english.notes().join("\n")));
        expected.zip(found).chain(notes).collect()
    }
}

#[test]
fn puzzles_with_no_wording_read_as_they_should() {
    let scenes: BTreeMap<String, TestScene> =
        toml::from_str(include_str!("../../tests/data/default-english.toml")).unwrap();
    let mut faults = Vec::new();
    for (name, scene) in &scenes {
        for (expected, found) in scene.results() {
            if expected != found {
                faults.push(format!("{name}\n  expected: {expected}\n     found: {found}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
