//! The file's own `[solution]` and answers, held against its clues.

use crate::base::budget::Abortable;
use crate::model::{ClueId, Column, Grid, ItemId, LogicGrid, Puzzle, Solution, Stated, Statement};
use crate::solve::{Outcome, Solver, Verdict};

/// How far the clues bear out what the file states.
#[derive(Debug, Default)]
pub struct Intent {
    /// Some solution agrees with the stated one, or none is stated.
    pub is_possible: bool,
    /// The clues that cannot hold with the stated solution; absent if none is stated.
    pub violated: Option<Vec<ClueId>>,
    /// If there is one solution, the cells in which the stated one differs from it.
    pub differences: Vec<Difference>,
    /// The questions, by their index, whose stated answer no solution gives.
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

/// That the file's `[solution]` and all its answers are right. `None` if it states none.
pub fn all_that_is_stated(puzzle: &Puzzle) -> Option<Statement> {
    let answers = puzzle.questions.iter().filter_map(|question| Some(question.ask.is(question.stated.as_ref()?)));
    let stated: Vec<Statement> = answers.chain(puzzle.intended_statement()).collect();
    (!stated.is_empty()).then(|| Statement::all_of(stated))
}

pub fn compare(solver: &mut Solver, clues: &[ClueId], outcome: &Outcome) -> Abortable<Intent> {
    let puzzle = solver.puzzle;
    let mut intent = Intent { is_possible: true, wrong_answers: wrong_answers(puzzle, outcome), ..Intent::default() };
    let (Some(intended), Some(statement)) = (&puzzle.intended, puzzle.intended_statement()) else {
        return Ok(intent);
    };
    let is_listed = outcome.solutions.iter().any(|solution| puzzle.holds(&statement, solution));
    intent.is_possible = is_listed || (!outcome.has_all && solver.find_with(clues, statement.clone())?.is_some());
    if intent.is_possible {
        intent.violated = Some(Vec::new());
        return Ok(intent);
    }
    intent.violated = Some(violated(solver, clues, &intended.stated, statement)?);
    if outcome.verdict == Verdict::Unique
        && let Stated::Columns(columns) = &intended.stated
        && let [Solution::Grid(solution)] = &outcome.solutions[..]
    {
        intent.differences = differences(puzzle.logic_grid(), columns, solution);
    }
    Ok(intent)
}

fn wrong_answers(puzzle: &Puzzle, outcome: &Outcome) -> Vec<usize> {
    let mut wrong = Vec::new();
    for (index, (question, answers)) in puzzle.questions.iter().zip(&outcome.answers).enumerate() {
        // If the puzzle has no solution, it is not the stated answer that is at fault.
        let can_judge = answers.has_all && !answers.values.is_empty();
        if can_judge && question.stated.is_some_and(|stated| !answers.values.contains(&stated)) {
            wrong.push(index);
        }
    }
    wrong
}

/// The clues that cannot hold with the stated solution, which `statement` describes.
fn violated(solver: &mut Solver, clues: &[ClueId], stated: &Stated, statement: Statement) -> Abortable<Vec<ClueId>> {
    let as_stated = solver.add(statement);
    // The file may leave categories out, and then there is more than one way to complete what it states.
    let completions = match stated {
        Stated::Number(answer) => vec![Solution::Number(*answer)],
        Stated::Columns(_) => solver.find(&[as_stated], &[], 2)?,
    };
    let may_be_others = completions.len() > 1;
    let mut violated = Vec::new();
    for &clue in clues {
        solver.budget.check()?;
        let can_hold = completions.iter().any(|completion| solver.satisfies(&[clue], completion))
            || (may_be_others && solver.is_possible(&[as_stated, clue.into()])?);
        if !can_hold {
            violated.push(clue);
        }
    }
    Ok(violated)
}

/// The stated rows may have been typed in any order if there are no positions, and from any seat of a circle that
/// turns. So they are first lined up with the solution's rows in the way that fits best.
fn differences(grid: &LogicGrid, stated: &[Column], solution: &Grid) -> Vec<Difference> {
    let ordinary = stated.iter().filter(|column| grid.categories[column.category].is_ordinary);
    if !grid.has_positions()
        && let Some(key) = ordinary.min_by_key(|column| column.category)
    {
        return differences_by(stated, solution, |typed| solution.position_of(key.item_in_row(typed)));
    }
    let turns = if grid.rotates { grid.people } else { 1 };
    let for_each_turn = (0..turns).map(|turn| differences_by(stated, solution, |typed| (typed + turn) % grid.people));
    for_each_turn.min_by_key(Vec::len).expect("a logic grid has at least one person")
}

/// `row_of` gives the row of the solution that each typed row is held against.
fn differences_by(columns: &[Column], solution: &Grid, row_of: impl Fn(usize) -> usize) -> Vec<Difference> {
    let mut differences = Vec::new();
    for column in columns {
        for typed in 0..column.items.len() {
            let row = row_of(typed);
            let stated = column.item_in_row(typed);
            let actual = solution.item_at(column.category, row);
            if stated != actual {
                differences.push(Difference { row, stated, actual });
            }
        }
    }
    differences
}
