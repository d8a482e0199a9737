//! The table with a row for each person. It is blank under a puzzle, and filled in among the answers.

use super::table::RuledTable;
use crate::base::text::capitalize;
use crate::english::English;
use crate::model::{Axis, Grid, LogicGrid};
use crate::render::board::asked_categories;

pub fn summary(grid: &LogicGrid, english: &English, solution: Option<&Grid>) -> RuledTable {
    let categories = asked_categories(grid);
    let mut headings = vec![capitalize(&english.category_noun(grid.row_axis()))];
    headings.extend(categories.iter().map(|&category| capitalize(&english.category_noun(category))));

    let mut rows = Vec::new();
    for person in 0..grid.people {
        let mut row = vec![person_label(grid, person)];
        for &category in &categories {
            row.push(match solution {
                Some(solution) => grid.label(solution.item_at(category, person)).to_owned(),
                None => String::new(),
            });
        }
        rows.push(row);
    }
    RuledTable { headings, rows }
}

/// The label or the number of a person's position, or with no layout their name.
pub fn person_label(grid: &LogicGrid, person: usize) -> String {
    match grid.row_axis() {
        Axis::Category(category) => grid.label(category.item(person)).to_owned(),
        Axis::Position => (person + 1).to_string(),
    }
}
