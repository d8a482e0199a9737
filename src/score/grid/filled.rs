//! A grid that a response gave, and how much of it is right.

use crate::score::key::{AnswerKey, RowOrder};

#[derive(PartialEq)]
pub enum GridFind {
    Clear(FilledGrid),
    /// It is meant as a grid, but has too many rows, two columns for one category, or the like.
    Garbled,
}

#[derive(PartialEq)]
pub struct FilledGrid {
    /// For each category that was given, the item in each row, if the cell held exactly one.
    pub columns: Vec<Option<Vec<Option<usize>>>>,
}

impl FilledGrid {
    /// Whether every cell has an item.
    pub fn is_whole(&self, key: &AnswerKey) -> bool {
        let is_full = |column: &Option<Vec<_>>| column.as_ref().is_some_and(|items| items.iter().all(Option::is_some));
        key.grid_cells() > 0 && self.columns.iter().all(is_full)
    }

    pub fn cells_right(&self, key: &AnswerKey) -> usize {
        let people = key.people();
        match key.order {
            RowOrder::Fixed => self.count(key, Some),
            RowOrder::AnyRotation => {
                (0..people).map(|turn| self.count(key, |row| Some((row + turn) % people))).max().unwrap_or(0)
            }
            RowOrder::Any => self.count(key, |row| self.row_of_same_person(key, row)),
        }
    }

    /// `own_row` gives the row of this grid that stands for a row of the solution.
    fn count(&self, key: &AnswerKey, own_row: impl Fn(usize) -> Option<usize>) -> usize {
        let mut right = 0;
        for row in 0..key.people() {
            let Some(own_row) = own_row(row) else { continue };
            for (given, column) in self.columns.iter().zip(&key.columns).skip(key.first_marked_column()) {
                if given.as_ref().is_some_and(|items| items[own_row] == Some(column.solution[row])) {
                    right += 1;
                }
            }
        }
        right
    }

    /// Someone who is given two rows has none. Without the first category, the rows follow its list.
    fn row_of_same_person(&self, key: &AnswerKey, row: usize) -> Option<usize> {
        let Some(names) = self.columns.first()? else { return Some(row) };
        let person = key.columns.first()?.solution[row];
        let mut rows = (0..names.len()).filter(|&own_row| names[own_row] == Some(person));
        rows.next().filter(|_| rows.next().is_none())
    }
}
