//! Several solutions: the cells of the grid on which they all agree.

use crate::base::budget::Abortable;
use crate::model::{ClueId, Grid, LogicGrid};
use crate::solve::{Outcome, Solver};

/// Each cell may cost a search, so a bigger grid than this is not gone through.
const MOST_CELLS: usize = 500;

pub fn is_affordable(grid: &LogicGrid) -> bool {
    grid.people * grid.categories.len() <= MOST_CELLS
}

/// For each category and row, whether every solution has what `first` has there.
pub fn find(
    solver: &mut Solver,
    grid: &LogicGrid,
    clues: &[ClueId],
    outcome: &Outcome,
    first: &Grid,
) -> Abortable<Vec<Vec<bool>>> {
    let mut settled = vec![vec![true; grid.people]; grid.categories.len()];
    for other in &outcome.solutions {
        unsettle_differences(&mut settled, first, other.grid());
    }
    if outcome.has_all {
        return Ok(settled);
    }
    // For each cell that still looks settled, ask for a solution that differs there. It may differ elsewhere too.
    for category in grid.category_ids() {
        for row in 0..grid.people {
            if !settled[category][row] {
                continue;
            }
            let differs_here = grid.cell(row, first.item_at(category, row)).negated();
            if let Some(other) = solver.find_with(clues, differs_here)? {
                unsettle_differences(&mut settled, first, other.grid());
            }
        }
    }
    Ok(settled)
}

fn unsettle_differences(settled: &mut [Vec<bool>], first: &Grid, other: &Grid) {
    for (category, rows) in settled.iter_mut().enumerate() {
        for (row, is_settled) in rows.iter_mut().enumerate() {
            if first.columns[category][row] != other.columns[category][row] {
                *is_settled = false;
            }
        }
    }
}
