//! Solutions and boards as rows of text, ready for any front end to draw.

use crate::english::English;
use crate::model::{Axis, CategoryId, Layout, LogicGrid};

/// Rows of cells under headings. The first column says whom each row is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    headings: Vec<String>,
    rows: Vec<Vec<Cell>>,
}

/// One entry of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    text: String,
    kind: CellKind,
    candidates: Vec<String>,
}

/// Why a cell might be drawn otherwise than plainly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CellKind {
    /// There is nothing special about it.
    Plain,
    /// The number of a position, a row or a column.
    Position,
    /// Another solution has something else here.
    Differs,
    /// The clues do not settle it.
    Unsettled,
    /// The steps so far have not settled it.
    Open,
    /// The last step settled it.
    JustSettled,
}

impl Table {
    /// A table of plain cells.
    pub(super) fn of_text(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> Self {
        let plain = |row: Vec<String>| row.into_iter().map(|text| Cell::new(text, CellKind::Plain)).collect();
        Table { headings, rows: rows.map(plain).collect() }
    }

    /// A table with a row for each person of a logic grid. `cell` gives what to show for a category and a row.
    pub(super) fn of_people(grid: &LogicGrid, english: &English, cell: impl Fn(CategoryId, usize) -> Cell) -> Self {
        let mut table = Table { headings: Vec::new(), rows: vec![Vec::new(); grid.people] };
        let numbered = |index: usize| Cell::new((index + 1).to_string(), CellKind::Position);
        if grid.row_axis() == Axis::Position {
            table.add_column(english.position_noun(), numbered);
        }
        if let Layout::Grid { .. } = grid.layout {
            table.add_column("row".into(), |position| numbered(grid.layout.cell(position).0));
            table.add_column("column".into(), |position| numbered(grid.layout.cell(position).1));
        }
        let key = grid.row_axis().category();
        for category in key.into_iter().chain(grid.category_ids().filter(|&category| Some(category) != key)) {
            table.add_column(grid.categories[category].name.clone(), |row| cell(category, row));
        }
        table
    }

    fn add_column(&mut self, heading: String, cell: impl Fn(usize) -> Cell) {
        self.headings.push(heading);
        for (index, row) in self.rows.iter_mut().enumerate() {
            row.push(cell(index));
        }
    }

    /// One for each column.
    pub fn headings(&self) -> &[String] {
        &self.headings
    }

    /// Each has a cell for each heading.
    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }
}

impl Cell {
    pub(super) fn new(text: impl Into<String>, kind: CellKind) -> Self {
        Cell { text: text.into(), kind, candidates: Vec::new() }
    }

    pub(super) fn with_candidates(self, candidates: Vec<String>) -> Self {
        Cell { candidates, ..self }
    }

    /// On the [board](crate::Step::board) of an explanation, the items that are not crossed out. None is listed if the
    /// category has more than 12.
    pub fn candidates(&self) -> &[String] {
        &self.candidates
    }

    /// What to show.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How to show it.
    pub fn kind(&self) -> CellKind {
        self.kind
    }
}
