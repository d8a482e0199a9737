//! Matches the columns of a table to the categories: by their headings, or else by what they hold.

use super::cells::{WrittenColumn, is_attempt, item_in};
use super::filled::{FilledGrid, GridFind};
use super::positions;
use crate::score::key::{AnswerKey, RowOrder};
use crate::score::words::is_same_noun;

/// Reads rows of folded text, whichever way round makes more sense.
pub fn read(key: &AnswerKey, rows: &[Vec<String>]) -> Option<GridFind> {
    let width = rows.iter().map(Vec::len).max()?;
    let cell = |row: usize, column: usize| rows[row].get(column).map_or("", String::as_str);
    let across = (0..rows.len()).map(|row| (0..width).map(|column| cell(row, column)).collect()).collect();
    let down = (0..width).map(|column| (0..rows.len()).map(|row| cell(row, column)).collect()).collect();
    let columns =
        [across, down].map(|lines| identify(key, lines)).into_iter().max_by_key(|columns| items_in(key, columns))?;

    let known = || columns.iter().filter_map(|column| Some((column, &key.columns[column.category?])));
    let is_attempted = known().any(|(written, column)| written.cells.iter().any(|cell| is_attempt(cell, column)));
    let row_count = columns.first()?.cells.len();
    if !is_attempted || known().count() < key.columns.len().min(2) || row_count < key.people().min(2) {
        return None;
    }
    Some(fill(key, &columns, row_count).map_or(GridFind::Garbled, GridFind::Clear))
}

fn identify<'a>(key: &AnswerKey, lines: Vec<Vec<&'a str>>) -> Vec<WrittenColumn<'a>> {
    let category_called = |heading: &str| {
        let exact = key.columns.iter().position(|column| *column.name == *heading);
        exact.or_else(|| key.columns.iter().position(|column| is_same_noun(&column.name, heading)))
    };
    let headings = || lines.iter().filter_map(|line| line.first().copied());
    let is_item = |cell: &str| key.columns.iter().any(|column| column.index_of(cell).is_some());
    let has_headings = headings().any(|cell| category_called(cell).is_some()) || !headings().any(is_item);

    let mut columns = Vec::new();
    for mut cells in lines {
        let heading = if has_headings && !cells.is_empty() { cells.remove(0) } else { "" };
        columns.push(WrittenColumn { heading, cells, category: category_called(heading) });
    }
    for index in 0..columns.len() {
        if columns[index].category.is_none() {
            columns[index].category = category_by_content(key, &columns, index);
        }
    }
    columns
}

/// The one category without a column that most of this column's cells are items of.
fn category_by_content(key: &AnswerKey, columns: &[WrittenColumn], index: usize) -> Option<usize> {
    let written = &columns[index];
    if key.order != RowOrder::Any && positions::is_heading(written.heading) {
        return None;
    }
    let fits = |&category: &usize| {
        let items = || written.cells.iter().filter(|cell| item_in(cell, &key.columns[category]).is_some());
        columns.iter().all(|column| column.category != Some(category)) && 2 * items().count() > key.people()
    };
    let mut fitting = (0..key.columns.len()).filter(fits);
    fitting.next().filter(|_| fitting.next().is_none())
}

/// How well the columns fit: the cells that are items, and then the columns that are categories.
fn items_in(key: &AnswerKey, columns: &[WrittenColumn]) -> (usize, usize) {
    let known = || columns.iter().filter_map(|written| Some((written, &key.columns[written.category?])));
    let items = known().flat_map(|(written, column)| written.cells.iter().filter_map(|cell| item_in(cell, column)));
    (items.count(), known().count())
}

fn fill(key: &AnswerKey, columns: &[WrittenColumn], row_count: usize) -> Option<FilledGrid> {
    // Rows at the end with nothing in them come from a longer list that is no category, such as one of steps.
    let is_used =
        |&row: &usize| columns.iter().any(|column| column.category.is_some() && !column.cells[row].is_empty());
    let row_count = (0..row_count).rfind(is_used).map_or(0, |last| last + 1);
    if row_count > key.people() {
        return None;
    }
    let places = match key.order {
        RowOrder::Any => (0..row_count).collect(),
        _ => positions::of_rows(columns, row_count, key.people())?,
    };
    let mut grid = FilledGrid { columns: vec![None; key.columns.len()] };
    for written in columns {
        let Some(category) = written.category else { continue };
        let mut items = vec![None; key.people()];
        for (cell, &place) in written.cells.iter().zip(&places) {
            items[place] = item_in(cell, &key.columns[category]);
        }
        if grid.columns[category].as_ref().is_some_and(|earlier| *earlier != items) {
            return None;
        }
        grid.columns[category] = Some(items);
    }
    Some(grid)
}
