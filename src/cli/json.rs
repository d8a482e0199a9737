//! The JSON that scripts rely on. Fields may be added here, but never changed or removed.

use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::text::is_unsafe;
use crate::file::Source;
use crate::model::{Puzzle, Solution};
use crate::solve::{Outcome, Verdict};
use serde::Serialize;
use serde_json::{Map, Value, json};

/// One file's object.
pub struct Report(Map<String, Value>);

#[derive(Serialize)]
struct Diagnostic<'a> {
    code: &'a str,
    message: &'a str,
    help: &'a str,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

impl Report {
    pub fn about(file: &str) -> Report {
        Report(Map::new()).with("file", file)
    }

    pub fn new(file: &str, verdict: Verdict, is_complete: bool) -> Report {
        let verdict = match verdict {
            Verdict::Unique => "unique",
            Verdict::None => "none",
            Verdict::Several => "several",
            Verdict::Unknown => "unknown",
        };
        Report::about(file).with("verdict", verdict).with("complete", is_complete).with("errors", json!([]))
    }

    pub fn errors(source: &Source, problems: &[Problem]) -> Report {
        let is_complete = problems.iter().all(|problem| problem.code != Code::TooManyErrors);
        Report::about(source.file().name)
            .with("verdict", "error")
            .with("complete", is_complete)
            .with("errors", diagnostics(source, problems))
    }

    /// The fields of `run`.
    pub fn outcome(file: &str, puzzle: &Puzzle, outcome: &Outcome, most: usize) -> Report {
        let answers = puzzle.questions.iter().zip(&outcome.answers).map(|(question, answers)| {
            json!({ "question": question.wording, "values": answers.values.iter().map(|answer| puzzle.show_answer(answer)).collect::<Value>() })
        });
        Report::new(file, outcome.verdict, outcome.is_complete)
            .with("layout", puzzle.layout().name())
            .with(
                "solutions",
                outcome.solutions.iter().take(most).map(|solution| grid(puzzle, solution)).collect::<Value>(),
            )
            .with("answers", answers.collect::<Value>())
    }

    pub fn with(mut self, field: &str, value: impl Into<Value>) -> Report {
        self.0.insert(field.to_owned(), value.into());
        self
    }

    /// Leaves the field out if there is no value.
    pub fn with_some(self, field: &str, value: Option<impl Into<Value>>) -> Report {
        match value {
            Some(value) => self.with(field, value),
            None => self,
        }
    }

    pub fn line(self) -> String {
        line(&Value::Object(self.0))
    }
}

/// JSON allows some characters that could steer a terminal, so those are escaped too.
pub fn line(value: &Value) -> String {
    let text = serde_json::to_string(value).unwrap_or_default();
    if text.bytes().all(|byte| byte < 0x7f) {
        return text;
    }
    text.chars().map(|c| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() }).collect()
}

pub fn grid(puzzle: &Puzzle, solution: &Solution) -> Value {
    puzzle.show_solution(solution).into_iter().collect()
}

/// Indices as numbers from 1.
pub fn numbers(indices: &[crate::model::ClueId]) -> Value {
    indices.iter().map(|index| index.number()).collect()
}

pub fn diagnostics(source: &Source, problems: &[Problem]) -> Value {
    let one = |problem: &Problem| {
        let span = problem.labels.first().map_or(0..0, |label| label.span.clone());
        let ((line, column), (end_line, end_column)) = (source.locate(span.start), source.locate(span.end));
        json!(Diagnostic {
            code: problem.code.name(),
            message: &problem.message,
            help: problem.help.as_deref().unwrap_or_default(),
            line,
            column,
            end_line,
            end_column
        })
    };
    problems.iter().map(one).collect()
}
