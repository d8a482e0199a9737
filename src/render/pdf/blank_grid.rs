//! The rows and columns of the grids that a player fills in, before they are given any size.

use super::summary::person_label;
use super::words::PuzzleWords;
use crate::base::budget::{Abortable, Budget};
use crate::model::{CategoryId, LogicGrid};
use crate::render::board::{asked_categories, shown_items};
use crate::render::handout::GivenSeat;
use crate::render::staircase::Staircase;

pub struct BlankGrid {
    pub rows: Vec<GridHeading>,
    pub columns: Vec<GridHeading>,
    /// For each group of rows, how many groups of columns it meets, from the left. It never rises.
    pub groups_met: Vec<usize>,
    /// The name of each group of rows, and of columns. Only a staircase has them, and a role's is empty.
    pub row_groups: Vec<String>,
    pub column_groups: Vec<String>,
    /// What is written in the top left corner.
    pub caption: Option<String>,
    pub marks: Vec<GivenCell>,
}

/// The heading of a row or a column.
#[derive(Clone)]
pub struct GridHeading {
    pub label: String,
    /// The rows or columns of one category are a group. Groups count from 0 along each side of the grid.
    pub group: usize,
}

/// A cell that is filled in already.
#[derive(Clone, Copy)]
pub struct GivenCell {
    pub row: usize,
    pub column: usize,
    /// It has a dot, and not a cross.
    pub holds: bool,
}

impl BlankGrid {
    /// Whether there is a cell where a row and a column cross.
    pub fn has_cell(&self, row: &GridHeading, column: &GridHeading) -> bool {
        column.group < self.groups_met[row.group]
    }

    pub fn labels_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let headings = self.rows.iter_mut().chain(&mut self.columns);
        headings.map(|heading| &mut heading.label).chain(&mut self.caption)
    }
}

/// Whether the line before `headings[index]` is the edge of a group. The index may be one past the last heading.
pub fn is_group_edge(headings: &[GridHeading], index: usize) -> bool {
    index == 0 || index == headings.len() || headings[index].group != headings[index - 1].group
}

/// One staircase, or if there are positions, a small grid for each category with the positions as its columns.
pub fn blank_grids(
    grid: &LogicGrid,
    given_seat: Option<GivenSeat>,
    words: &PuzzleWords,
    budget: &Budget,
) -> Abortable<Vec<BlankGrid>> {
    if !grid.has_positions() {
        return Ok(vec![staircase(grid, words)]);
    }
    let mut grids = Vec::new();
    for category in asked_categories(grid) {
        budget.check()?;
        grids.push(against_positions(grid, category, given_seat, words));
    }
    Ok(grids)
}

fn staircase(grid: &LogicGrid, words: &PuzzleWords) -> BlankGrid {
    let staircase = Staircase::new(grid);
    let name = |&category: &CategoryId| {
        if grid.categories[category].is_role { String::new() } else { words.heading(category) }
    };
    BlankGrid {
        rows: headings(grid, &staircase.down, words),
        columns: headings(grid, &staircase.across, words),
        groups_met: (0..staircase.down.len()).map(|stair| staircase.met_by(stair).len()).collect(),
        row_groups: staircase.down.iter().map(name).collect(),
        column_groups: staircase.across.iter().map(name).collect(),
        caption: None,
        marks: Vec::new(),
    }
}

fn against_positions(
    grid: &LogicGrid,
    category: CategoryId,
    given_seat: Option<GivenSeat>,
    words: &PuzzleWords,
) -> BlankGrid {
    // A role's one row is labelled with its name, so it needs no caption.
    let caption = if grid.categories[category].is_role { None } else { Some(words.heading(category)) };
    let marks = match given_seat {
        Some(GivenSeat { who, seat }) if who.category == category => {
            vec![GivenCell { row: who.index, column: seat, holds: true }]
        }
        _ => Vec::new(),
    };
    BlankGrid {
        rows: headings(grid, &[category], words),
        columns: (0..grid.people).map(|person| GridHeading { label: person_label(grid, person), group: 0 }).collect(),
        groups_met: vec![1],
        row_groups: Vec::new(),
        column_groups: Vec::new(),
        caption,
        marks,
    }
}

/// The headings along one side, with a group for each category.
fn headings(grid: &LogicGrid, categories: &[CategoryId], words: &PuzzleWords) -> Vec<GridHeading> {
    let mut headings = Vec::new();
    for (group, &category) in categories.iter().enumerate() {
        for item in shown_items(grid, category) {
            let label =
                if grid.categories[category].is_role { words.heading(category) } else { grid.label(item).to_owned() };
            headings.push(GridHeading { label, group });
        }
    }
    headings
}
