//! The file's own `[solution]` and answers, held against its clues.

use crate::base::budget::Abortable;
use crate::model::ClueId;
use crate::model::Stated;
use crate::model::{Intended, ItemId, Puzzle, Solution, Statement};
use crate::solve::{Outcome, Solver, Verdict};

#[derive(Debug, Default)]
pub struct Intent {
    /// Some solution agrees with the stated one, or none is stated.
    pub is_possible: bool,
    /// The clues that cannot hold with the stated solution; absent if there is none.
    pub violated: Option<Vec<ClueId>>,
    pub differences: Vec<Difference>,
    /// The questions whose stated answer no solution gives.
    pub wrong_answers: Vec<usize>,
}

/// A cell of the one solution, and what the file states there.
#[derive(Debug)]
pub struct Difference {
    pub row: usize,
    pub stated: ItemId,
    pub actual: ItemId,
}

impl Intent {
    pub fn is_met(&self) -> bool {
        self.is_possible && self.wrong_answers.is_empty()
    }
}

pub fn compare(solver: &mut Solver, rules: &[ClueId], outcome: &Outcome) -> Abortable<Intent> {
    let puzzle = solver.puzzle;
    let is_wrong = |&index: &usize| {
        let answers = &outcome.answers[index];
        puzzle.questions[index]
            .stated
            .is_some_and(|stated| answers.has_all && !answers.values.is_empty() && !answers.values.contains(&stated))
    };
    let mut intent = Intent {
        is_possible: true,
        wrong_answers: (0..puzzle.questions.len()).filter(is_wrong).collect(),
        ..Intent::default()
    };
    let Some((intended, statement)) = puzzle.intended.as_ref().zip(puzzle.intended_statement()) else {
        return Ok(intent);
    };
    let agrees = |solution: &Solution| puzzle.holds(&statement, solution);
    intent.is_possible = outcome.solutions.iter().any(agrees)
        || (!outcome.has_all && solver.find_with(rules, statement.clone())?.is_some());
    intent.violated = Some(if intent.is_possible { Vec::new() } else { violated(solver, rules, intended, statement)? });
    if let (false, Verdict::Unique, [solution]) = (intent.is_possible, outcome.verdict, &outcome.solutions[..]) {
        intent.differences = differences(puzzle, intended, solution);
    }
    Ok(intent)
}

fn violated(
    solver: &mut Solver,
    rules: &[ClueId],
    intended: &Intended,
    statement: Statement,
) -> Abortable<Vec<ClueId>> {
    let stated = solver.add(statement);
    let grids = match intended.stated {
        Stated::Number(answer) => vec![Solution::Number(answer)],
        Stated::Columns(_) => solver.find(&[stated], &[], 2)?,
    };
    let mut violated = Vec::new();
    for &rule in rules {
        // With categories left out, a clue may yet hold in some other way of filling them in.
        if !grids.iter().any(|grid| solver.satisfies(&[rule], grid))
            && (grids.len() < 2 || !solver.is_possible(&[stated, rule.into()])?)
        {
            violated.push(rule);
        }
    }
    Ok(violated)
}

/// Lines the stated rows up with the solution's in the way that fits best.
fn differences(puzzle: &Puzzle, intended: &Intended, solution: &Solution) -> Vec<Difference> {
    let Stated::Columns(columns) = &intended.stated else { return Vec::new() };
    let columns: Vec<_> = columns.iter().map(|column| (column.category, &column.items)).collect();
    let key = columns
        .iter()
        .filter(|(category, _)| puzzle.categories()[*category].is_ordinary)
        .min_by_key(|(category, _)| *category);
    let row_of = |typed: usize, turn: usize| match key {
        Some((category, items)) if !puzzle.has_positions() => {
            solution.grid().position_of(ItemId { category: *category, index: items[typed] })
        }
        _ => (typed + turn) % puzzle.people(),
    };
    let turned = |turn: usize| {
        let cells = columns.iter().flat_map(|(category, items)| {
            items.iter().enumerate().map(|(typed, &index)| (typed, ItemId { category: *category, index }))
        });
        let cells = cells.map(|(typed, stated)| Difference {
            row: row_of(typed, turn),
            stated,
            actual: solution.grid().item_at(stated.category, row_of(typed, turn)),
        });
        cells.filter(|cell| cell.stated != cell.actual).collect::<Vec<_>>()
    };
    (0..if puzzle.rotates() { puzzle.people() } else { 1 }).map(turned).min_by_key(Vec::len).unwrap_or_default()
}
