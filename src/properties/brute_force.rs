//! Solving with no cleverness at all: every grid is tried on the evaluator.

use crate::model::{Category, CategoryId, Grid, Puzzle, Solution};

/// The item of one category that each person has.
type Column = Vec<usize>;

/// Every solution of a small logic grid.
pub fn brute_force(puzzle: &Puzzle) -> Vec<Solution> {
    let choices: Vec<Vec<Column>> = puzzle.category_ids().map(|category| columns(puzzle, category)).collect();
    let mut solutions = Vec::new();
    try_each(puzzle, &choices, &mut Solution::Grid(Grid { columns: vec![Vec::new(); choices.len()] }), &mut solutions);
    solutions
}

/// Fills the first columns of the grid with each of their `choices` in turn, and keeps the grids that fit the clues.
fn try_each(puzzle: &Puzzle, choices: &[Vec<Column>], candidate: &mut Solution, solutions: &mut Vec<Solution>) {
    let Some((last_choices, earlier_choices)) = choices.split_last() else {
        if puzzle.all_hold(puzzle.statements(), candidate) {
            solutions.push(candidate.clone());
        }
        return;
    };
    for column in last_choices {
        if let Solution::Grid(grid) = candidate {
            grid.columns[earlier_choices.len()].clone_from(column);
        }
        try_each(puzzle, earlier_choices, candidate, solutions);
    }
}

/// Every way to give each person an item of the category.
fn columns(puzzle: &Puzzle, id: CategoryId) -> Vec<Column> {
    let category = puzzle.category(id);
    let mut columns: Vec<Column> = vec![Vec::new()];
    for _person in 0..puzzle.people() {
        let longer = |column: &Column| -> Vec<Column> {
            (0..category.len()).map(|item| [&column[..], &[item]].concat()).collect()
        };
        columns = columns.iter().flat_map(longer).collect();
    }
    columns.retain(|column| uses_each_item_rightly(column, category));

    // Grids that differ only in the order of their rows, or by a turn of the table, are one solution.
    let names_the_people = id == puzzle.logic_grid().naming();
    if puzzle.order() == Some(id) || (names_the_people && !puzzle.has_positions()) {
        columns.retain(|column| column.is_sorted());
    }
    if names_the_people && puzzle.rotates() {
        columns.retain(|column| column[0] == 0);
    }
    columns
}

fn uses_each_item_rightly(column: &[usize], category: &Category) -> bool {
    let mut holders = vec![0; category.len()];
    for &item in column {
        holders[item] += 1;
    }
    holders.iter().zip(&category.times).all(|(holders, times)| (times.least..=times.most).contains(holders))
}
