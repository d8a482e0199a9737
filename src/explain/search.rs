//! The last step of a logic grid where no technique gets there, and the solver's word has to be taken.

use super::marks::CellMark;
use super::step::Step;
use super::technique::Technique;
use crate::base::text::list;
use crate::english::English;
use crate::model::{Attribute, Grid, LogicGrid, Puzzle, Solution, Statement};

/// A step that goes straight to the answers, or to the whole grid, or with no solution to a contradiction.
pub fn search_step(puzzle: &Puzzle, grid: &LogicGrid, solution: Option<&Solution>) -> Step {
    let mut step = Step { clues: puzzle.constraining(), ..Step::new(Technique::Search) };
    let shown = match solution {
        Some(solution) if puzzle.only_answers_count => {
            step.facts = puzzle.same_answers(solution).collect();
            let english = English::new(puzzle);
            let answers: Vec<String> = step.facts.iter().map(|fact| english.statement(fact)).collect();
            format!("in all that fit the clues, {}", list(&answers, "and"))
        }
        Some(solution) => {
            step.facts = every_cell(grid, solution.grid());
            "only the solution fits the clues".into()
        }
        None => "none fits the clues".into(),
    };
    step.text = format!("No technique goes further. A search through the remaining cases shows that {shown}.");
    step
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
