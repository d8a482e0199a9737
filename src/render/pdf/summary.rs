//! The table with a row for each person. It is blank under a puzzle, and filled in among the answers.

use super::table::RuledTable;
use super::words::PuzzleWords;
use crate::model::{Axis, Grid, ItemId, LogicGrid};
use crate::render::board::asked_categories;

pub fn summary(grid: &LogicGrid, words: &PuzzleWords, solution: Option<&Grid>) -> RuledTable {
    let categories = asked_categories(grid);
    let mut headings = vec![words.heading(grid.row_axis())];
    headings.extend(categories.iter().map(|&category| words.heading(category)));

    let mut rows = Vec::new();
    for person in 0..grid.people {
        let mut row = vec![person_label(grid, person)];
        for &category in &categories {
            row.push(match solution {
                Some(solution) => answer_label(grid, solution.item_at(category, person)),
                None => String::new(),
            });
        }
        rows.push(row);
    }
    RuledTable { headings, rows }
}

/// A role's column has a dot for its holder, since its labels, "yes" and "no", are not in the puzzle's language.
fn answer_label(grid: &LogicGrid, item: ItemId) -> String {
    if grid.is_role_denial(item) {
        String::new()
    } else if grid.categories[item.category].is_role {
        "●".into()
    } else {
        grid.label(item).to_owned()
    }
}

/// The label or the number of a person's position, or with no layout their name.
pub fn person_label(grid: &LogicGrid, person: usize) -> String {
    match grid.row_axis() {
        Axis::Category(category) => grid.label(category.item(person)).to_owned(),
        Axis::Position => (person + 1).to_string(),
    }
}
