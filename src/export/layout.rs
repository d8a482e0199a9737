//! What the words of position say about places. Each `a` and `b` here is the expression for a place.

use crate::model::{Direction, Layout, LogicGrid, Relation};

/// The arrays that `row` and `column` look in, if the layout has rows and columns.
pub fn declarations(grid: &LogicGrid) -> Vec<String> {
    let Layout::Grid { columns, .. } = grid.layout else { return Vec::new() };
    vec![
        format!("array[PLACE] of int: grid_row = [(p - 1) div {columns} + 1 | p in PLACE];"),
        format!("array[PLACE] of int: grid_column = [(p - 1) mod {columns} + 1 | p in PLACE];"),
    ]
}

pub fn row(a: &str) -> String {
    format!("grid_row[{a}]")
}

pub fn column(a: &str) -> String {
    format!("grid_column[{a}]")
}

pub fn distance(grid: &LogicGrid, a: &str, b: &str) -> String {
    match grid.layout {
        Layout::Row | Layout::Floors | Layout::None => format!("abs({a} - {b})"),
        Layout::Circle => format!("min(abs({a} - {b}), {} - abs({a} - {b}))", grid.people),
        Layout::Grid { .. } => format!("(abs({} - {}) + abs({} - {}))", row(a), row(b), column(a), column(b)),
    }
}

pub fn at_end(grid: &LogicGrid, a: &str) -> String {
    format!("{a} in {{1, {}}}", grid.people)
}

pub fn between(middle: &str, a: &str, b: &str) -> String {
    format!("({a} < {middle} /\\ {middle} < {b}) \\/ ({b} < {middle} /\\ {middle} < {a})")
}

pub fn flanked(grid: &LogicGrid, middle: &str, a: &str, b: &str) -> String {
    format!("{} = 1 /\\ {} = 1 /\\ {a} != {b}", distance(grid, middle, a), distance(grid, middle, b))
}

pub fn placed(grid: &LogicGrid, a: &str, relation: Relation, b: &str) -> String {
    match relation {
        Relation::Offset(Direction::Left, by) => left_of(grid, a, by, b),
        Relation::Offset(Direction::Right, by) => left_of(grid, b, by, a),
        Relation::Offset(Direction::Above, by) => above(grid, a, by, b),
        Relation::Offset(Direction::Below, by) => above(grid, b, by, a),
        Relation::Before => format!("{a} < {b}"),
        Relation::After => format!("{b} < {a}"),
        Relation::Over => format!("{a} < {b} /\\ {} = {}", column(a), column(b)),
        Relation::Under => format!("{b} < {a} /\\ {} = {}", column(a), column(b)),
        Relation::NextTo => format!("{} = 1", distance(grid, a, b)),
        Relation::Opposite => format!("{} = {}", distance(grid, a, b), grid.people / 2),
    }
}

fn left_of(grid: &LogicGrid, a: &str, by: usize, b: &str) -> String {
    match grid.layout {
        Layout::Row | Layout::Floors | Layout::None => format!("{a} + {by} = {b}"),
        // The second difference is for a way that leads past the last seat.
        Layout::Circle => format!("{b} - {a} in {{{by}, {by} - {}}}", grid.people),
        Layout::Grid { .. } => format!("{a} + {by} = {b} /\\ {} = {}", row(a), row(b)),
    }
}

fn above(grid: &LogicGrid, a: &str, by: usize, b: &str) -> String {
    let Layout::Grid { columns, .. } = grid.layout else {
        unreachable!("`above` and `below` are refused unless the layout has rows and columns")
    };
    format!("{a} + {} = {b}", by * columns)
}
