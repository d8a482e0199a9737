//! The reports on a draft. Each is about the parts of it that have no errors.

use crate::Reply;
use crate::making::named;
use puzzle::{CellKind, CheckOptions, Error, ExplainOptions, Grade, Input, Puzzle, Report, Suggestion, Table, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};

/// A bigger puzzle is explained without boards, since there would be megabytes of them.
const MOST_CELLS_ON_BOARD: usize = 200;

#[derive(Deserialize)]
pub struct SolveRequest {
    text: String,
    /// For a review: the grade to find a plan for.
    grade: Option<String>,
}

impl SolveRequest {
    fn puzzle(&self) -> Result<Puzzle, Error> {
        Input::new(self.text.as_str()).analyze()?.into_good_parts()
    }
}

pub fn solve(request: SolveRequest) -> Reply {
    Ok(outcome(&request.puzzle()?.run(2)?))
}

pub fn review(request: SolveRequest) -> Reply {
    let puzzle = request.puzzle()?;
    let mut options = CheckOptions::default();
    if let Some(grade) = &request.grade {
        options = options.with_grade(named(Grade::ALL, Grade::name, grade)?);
    }
    let report = puzzle.check_with(&options)?;
    Ok(json!({
        "check": report,
        "findings": report.findings(),
        "as_stated": report.is_as_stated(),
        "settled": report.settled().map(table),
        "suggestions": worded(report.suggestions().unwrap_or_default()),
        "additions": worded(report.plan().map_or(&[], |plan| plan.added())),
    }))
}

pub fn explain(request: SolveRequest) -> Reply {
    let analysis = Input::new(request.text).analyze()?;
    let has_boards = analysis.names().len() <= MOST_CELLS_ON_BOARD;
    let options = if has_boards { ExplainOptions::default().with_boards() } else { ExplainOptions::default() };
    let report = analysis.into_good_parts()?.explain(&options)?;
    let steps = report.steps().iter().map(|step| {
        json!({ "lines": step.lines().collect::<Vec<_>>(), "clues": step.clues(), "board": step.board().map(table) })
    });
    Ok(json!({
        "outcome": outcome(report.outcome()),
        "board": report.blank_board().or(report.guess_table()).map(table),
        "steps": steps.collect::<Vec<_>>(),
        "open": report.open(),
    }))
}

fn outcome(report: &Report) -> Value {
    let answers = report.answers().iter().map(
        |answer| json!({ "question": answer.question(), "answer": answer.to_string(), "settled": answer.is_settled() }),
    );
    // With `unique = "answers"`, a sound puzzle may have a second solution.
    let solutions = report.solutions().split_first().filter(|_| report.verdict() == Verdict::Unique);
    json!({
        "verdict": report.verdict(),
        "solution": solutions.map(|(first, others)| table(&first.table(others))),
        "numbers": report.solutions().iter().filter_map(|solution| solution.number()).collect::<Vec<_>>(),
        "answers": answers.collect::<Vec<_>>(),
    })
}

fn worded(suggestions: &[Suggestion]) -> Vec<Value> {
    suggestions.iter().map(|clue| json!({ "rule": clue.rule(), "sentence": clue.sentence() })).collect()
}

fn table(table: &Table) -> Value {
    let cell = |cell: &puzzle::Cell| {
        let kind = match cell.kind() {
            CellKind::Differs | CellKind::Unsettled | CellKind::Open => "open",
            CellKind::JustSettled => "new",
            _ => "settled",
        };
        json!({ "text": cell.text(), "kind": kind, "candidates": cell.candidates() })
    };
    let rows: Vec<Vec<Value>> = table.rows().iter().map(|row| row.iter().map(cell).collect()).collect();
    json!({ "headings": table.headings(), "rows": rows })
}
