//! Puts a table's rows in the order that its position column gives.

use super::cells::WrittenColumn;
use crate::score::words::number_of;

pub fn is_heading(heading: &str) -> bool {
    const NOUNS: [&str; 9] = ["position", "pos", "house", "seat", "floor", "row", "column", "col", "place"];
    heading.split(' ').any(|word| NOUNS.contains(&word.trim_end_matches('s')))
}

/// The place of each row, from 0. `None` if the table gives positions that make no sense.
pub fn of_rows(columns: &[WrittenColumn], row_count: usize, people: usize) -> Option<Vec<usize>> {
    let as_written: Vec<usize> = (0..row_count).collect();
    let mut stated: Vec<Vec<Vec<usize>>> = Vec::new();
    for (index, column) in columns.iter().enumerate().filter(|(_, column)| column.category.is_none()) {
        let cells = &column.cells[..row_count];
        let numbers: Vec<Vec<usize>> = cells.iter().map(|cell| numbers_in(cell, people)).collect();
        let is_about_position = index == 0 || is_heading(column.heading);
        if numbers.iter().all(|numbers| !numbers.is_empty()) {
            if is_about_position || counted_from_one(&numbers, people).is_some() {
                stated.push(numbers);
            }
        } else if is_about_position && (numbers.iter().any(|numbers| !numbers.is_empty()) || starts_at_far_end(cells)) {
            return None;
        }
    }

    // Beside a true position, a column that only counts the rows says nothing.
    let orders: Vec<Vec<usize>> = stated.iter().filter_map(|numbers| counted_from_one(numbers, people)).collect();
    if !orders.is_empty() || stated.is_empty() {
        let mut reordered = orders.into_iter().filter(|order| *order != as_written);
        let order = reordered.next().unwrap_or_else(|| as_written.clone());
        return reordered.all(|other| other == order).then_some(order);
    }

    // Other numbers, such as 101 or a row and a column, can still be sorted.
    let keys: Vec<Vec<usize>> =
        (0..row_count).map(|row| stated.iter().flat_map(|by| by[row].clone()).collect()).collect();
    let ranks: Vec<usize> = keys.iter().map(|key| keys.iter().filter(|other| *other < key).count()).collect();
    (row_count == people && are_distinct(&ranks)).then_some(ranks)
}

/// The places, if the cells start with different numbers from 1 to `people`.
fn counted_from_one(numbers: &[Vec<usize>], people: usize) -> Option<Vec<usize>> {
    let place = |numbers: &Vec<usize>| numbers.first()?.checked_sub(1).filter(|&place| place < people);
    numbers.iter().map(place).collect::<Option<Vec<_>>>().filter(|places| are_distinct(places))
}

fn are_distinct(places: &[usize]) -> bool {
    places.iter().enumerate().all(|(index, place)| !places[..index].contains(place))
}

/// The numbers of "house 2", "second" or "(1,2)". A cell such as "1 or 2" has none.
fn numbers_in(cell: &str, people: usize) -> Vec<usize> {
    let words = || cell.split(|c: char| !c.is_alphabetic());
    if cell.contains(['/', '?']) || words().any(|word| word == "or") {
        return Vec::new();
    }
    let digits: Vec<usize> =
        cell.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
    match cell {
        _ if !digits.is_empty() => digits,
        "left" | "leftmost" | "bottom" if people <= 3 => vec![1],
        "middle" | "center" if people == 3 => vec![2],
        "right" | "rightmost" | "top" if people <= 3 => vec![people],
        "ground" | "ground floor" => vec![0],
        _ => words().filter_map(number_of).collect(),
    }
}

/// Whether positions in words run from the top floor or from the right.
fn starts_at_far_end(cells: &[&str]) -> bool {
    cells.first().is_some_and(|cell| cell.contains("right") || cell.contains("top") && !cell.contains("left"))
}
