//! The last step of a logic grid where no technique gets there, and the solver's word has to be taken.

use super::marks::CellMark;
use super::point::{PointReason, SearchResult, StepPoint};
use super::step::Step;
use super::technique::Technique;
use crate::model::{Attribute, Grid, LogicGrid, Puzzle, Solution, Statement};

/// A step that goes straight to the answers, or to the whole grid, or with no solution to a contradiction.
pub fn search_step(puzzle: &Puzzle, grid: &LogicGrid, solution: Option<&Solution>) -> Step {
    let (facts, result) = match solution {
        Some(solution) if puzzle.only_answers_count => {
            let answers: Vec<Statement> = puzzle.same_answers(solution).collect();
            (answers.clone(), SearchResult::Answers(answers))
        }
        Some(solution) => (every_cell(grid, solution.grid()), SearchResult::OneSolution),
        None => (Vec::new(), SearchResult::NoSolution),
    };
    let point = StepPoint::bare(Vec::new(), PointReason::SearchToEnd(result));
    Step { clues: puzzle.constraining(), facts, ..Step::new(Technique::Search, vec![point]) }
}

/// What each person has in a solution, row by row.
fn every_cell(grid: &LogicGrid, solution: &Grid) -> Vec<Statement> {
    let mut facts = Vec::new();
    for position in 0..grid.people {
        let who =
            if grid.has_positions() { grid.seat(position) } else { solution.item_at(grid.naming(), position).into() };
        for category in grid.category_ids() {
            let item = Attribute::from(solution.item_at(category, position));
            if item != who {
                facts.push(CellMark { who, item, holds: true }.to_statement(grid));
            }
        }
    }
    facts
}
