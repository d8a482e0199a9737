//! The right mark for each cell of a page's board.

use super::cell::BoardCell;
use super::handout::{GivenSeat, Handout};
use crate::base::budget::{Abortable, Budget};
use crate::model::{Direction, LogicGrid, Person, Relation, Spot, Statement};
use crate::solve::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellTruth {
    /// Every solution has it.
    Yes,
    /// No solution has it.
    No,
    /// The solutions differ, or there are none.
    Open,
}

pub fn truths(handout: &Handout, grid: &LogicGrid, cells: &[BoardCell], budget: &Budget) -> Abortable<Vec<CellTruth>> {
    let puzzle = &handout.puzzle;
    let given_seat = handout.given_seat();
    let rules = puzzle.rules();
    let mut solver = Solver::new(puzzle, budget);
    let mut solutions = handout.outcome.solutions.clone();

    let mut truths = Vec::with_capacity(cells.len());
    for &cell in cells {
        budget.check()?;
        let statement = meaning_of_yes(grid, given_seat, cell);
        let holding = solutions.iter().filter(|solution| puzzle.holds(&statement, solution)).count();
        let mut truth = match holding {
            _ if solutions.is_empty() => CellTruth::Open,
            0 => CellTruth::No,
            _ if holding == solutions.len() => CellTruth::Yes,
            _ => CellTruth::Open,
        };
        // The solutions in hand agree, but another might not. One that is found is kept, to spare later searches.
        if truth != CellTruth::Open && !handout.outcome.has_all {
            let opposite = if truth == CellTruth::Yes { statement.negated() } else { statement };
            if let Some(counterexample) = solver.find_with(&rules, opposite)? {
                solutions.push(counterexample);
                truth = CellTruth::Open;
            }
        }
        truths.push(truth);
    }
    Ok(truths)
}

/// What a player states by marking a cell yes.
fn meaning_of_yes(grid: &LogicGrid, given_seat: Option<GivenSeat>, cell: BoardCell) -> Statement {
    let holder = grid.holder(cell.item);
    if let Some(who) = cell.who.item() {
        return Statement::Same(Person::Item(who), holder);
    }
    let position = cell.who.index;
    let Some(given) = given_seat else { return Statement::At(holder, Spot::Position(position)) };

    // The solver may turn the circle any way, so a seat is told by how far it is from the person who was seated.
    let seated = Person::Item(given.who);
    match (position + grid.people - given.seat) % grid.people {
        0 => Statement::Same(seated, holder),
        distance => Statement::Placed(seated, Relation::Offset(Direction::Left, distance), holder),
    }
}
