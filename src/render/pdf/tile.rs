//! Draws a tile, which is a blank grid or as much of one as fits on a page, with its labels.

use super::blank_grid::{BlankGrid, GivenCell, GridHeading, is_group_edge};
use super::error::TypesetResult;
use super::graphic::{Pen, PlacedText, Point, Size, TextOrientation};
use super::pages::Pages;
use super::style::TextStyle;
use super::typesetter::Typesetter;
use std::ops::Range;

/// A label that is wider than this is set in smaller type.
pub const WIDEST_LABEL: f32 = 96.0;
/// The room that a label takes besides its own width.
const LABEL_PADDING: f32 = 6.0;
/// The part of that which lies between the label and the cells.
const LABEL_GAP: f32 = 4.0;

/// The lengths that all the tiles of a puzzle share, so that they line up.
#[derive(Clone, Copy)]
pub struct TileMetrics {
    /// The side of a cell.
    pub cell: f32,
    /// The room for labels to the left of the cells.
    pub left: f32,
    /// The room for labels above the cells.
    pub top: f32,
}

pub struct Tile<'a> {
    pub grid: &'a BlankGrid,
    /// Neither range is empty.
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    pub metrics: TileMetrics,
}

/// The size of type for the labels of cells of some size.
pub fn label_size(cell: f32) -> f32 {
    (cell * 0.58).min(9.5)
}

/// The height of a line of horizontal labels above cells of some size.
fn heading_height(cell: f32) -> f32 {
    cell.min(16.0)
}

impl TileMetrics {
    pub fn new(typesetter: &Typesetter, grids: &[BlankGrid], cell: f32) -> TypesetResult<Self> {
        let plain = TextStyle::plain(label_size(cell));
        let bold = TextStyle::bold(label_size(cell));
        let row_labels = grids.iter().flat_map(|grid| &grid.rows).map(|row| &row.label);
        let captions = grids.iter().flat_map(|grid| &grid.caption);
        let column_labels = grids.iter().flat_map(|grid| &grid.columns).map(|column| &column.label);

        let room_for = |width: f32| width.min(WIDEST_LABEL) + LABEL_PADDING;
        let left = room_for(typesetter.widest(row_labels, plain)?.max(typesetter.widest(captions, bold)?));
        let top_if_turned = room_for(typesetter.widest(column_labels, plain)?);
        // Labels that are hardly wider than their columns, as numbers are, need not be turned.
        let top = if top_if_turned <= cell + 1.0 { heading_height(cell) } else { top_if_turned };
        Ok(TileMetrics { cell, left, top })
    }

    fn column_label_orientation(self) -> TextOrientation {
        if self.top > self.cell { TextOrientation::Upwards } else { TextOrientation::Horizontal }
    }
}

impl Tile<'_> {
    /// Its size with its labels.
    pub fn size(&self) -> Size {
        let TileMetrics { cell, left, top } = self.metrics;
        Size { width: left + cell * self.columns.len() as f32, height: top + cell * self.rows.len() as f32 }
    }

    pub fn draw(&self, pages: &mut Pages, top_left: Point) -> TypesetResult<()> {
        let placed = PlacedTile {
            grid: self.grid,
            rows: &self.grid.rows[self.rows.clone()],
            columns: &self.grid.columns[self.columns.clone()],
            metrics: self.metrics,
            origin: Point { x: top_left.x + self.metrics.left, y: top_left.y + self.metrics.top },
        };
        placed.label_rows(pages)?;
        placed.label_columns(pages)?;
        placed.rule_cells(pages);
        if let Some(GivenCell { row, column }) = self.grid.given
            && self.rows.contains(&row)
            && self.columns.contains(&column)
        {
            let centre = placed.centre(row - self.rows.start, column - self.columns.start);
            pages.centred_text(centre, "●", placed.label_style())?;
        }
        Ok(())
    }
}

/// A tile that has its place on a page. Its rows and columns count from its own first ones.
struct PlacedTile<'a> {
    grid: &'a BlankGrid,
    rows: &'a [GridHeading],
    columns: &'a [GridHeading],
    metrics: TileMetrics,
    /// The top left corner of its first cell.
    origin: Point,
}

impl PlacedTile<'_> {
    /// The top left corner of a cell.
    fn corner(&self, row: usize, column: usize) -> Point {
        let cell = self.metrics.cell;
        Point { x: self.origin.x + cell * column as f32, y: self.origin.y + cell * row as f32 }
    }

    fn centre(&self, row: usize, column: usize) -> Point {
        let corner = self.corner(row, column);
        Point { x: corner.x + self.metrics.cell / 2.0, y: corner.y + self.metrics.cell / 2.0 }
    }

    fn label_style(&self) -> TextStyle {
        TextStyle::plain(label_size(self.metrics.cell))
    }

    /// Writes the labels of the rows, and the caption above them.
    fn label_rows(&self, pages: &mut Pages) -> TypesetResult<()> {
        let style = self.label_style();
        for (row, heading) in self.rows.iter().enumerate() {
            self.label_on_left(pages, &heading.label, style, self.centre(row, 0).y)?;
        }
        if let Some(caption) = &self.grid.caption {
            let middle = self.origin.y - heading_height(self.metrics.cell) / 2.0;
            self.label_on_left(pages, caption, TextStyle::bold(style.size), middle)?;
        }
        Ok(())
    }

    /// Writes a label that ends just left of the cells, and is centred on the height `middle`.
    fn label_on_left(&self, pages: &mut Pages, label: &str, style: TextStyle, middle: f32) -> TypesetResult<()> {
        let style = shrunk_to_fit(pages.typesetter, label, style, self.metrics.left)?;
        let x = self.origin.x - LABEL_GAP - pages.typesetter.width(label, style)?;
        pages.text(Point { x, y: middle + style.middle_to_baseline() }, label, style)
    }

    fn label_columns(&self, pages: &mut Pages) -> TypesetResult<()> {
        let orientation = self.metrics.column_label_orientation();
        for (column, GridHeading { label, .. }) in self.columns.iter().enumerate() {
            let middle = self.centre(0, column).x;
            let mut style = self.label_style();
            let x = match orientation {
                TextOrientation::Horizontal => middle - pages.typesetter.width(label, style)? / 2.0,
                TextOrientation::Upwards => {
                    style = shrunk_to_fit(pages.typesetter, label, style, self.metrics.top)?;
                    middle + style.middle_to_baseline()
                }
            };
            let start = Point { x, y: self.origin.y - LABEL_GAP };
            pages.place_text(PlacedText { start, text: label.clone(), style, orientation })?;
        }
        Ok(())
    }

    /// Draws the lines between the cells, heavy around each group. In a staircase, rows get shorter downwards and
    /// columns to the right, so a line is as long as the row above it or the column to its left, if there is one.
    fn rule_cells(&self, pages: &mut Pages) {
        let pen = |headings, index| if is_group_edge(headings, index) { Pen::Heavy } else { Pen::Light };
        for row in 0..=self.rows.len() {
            let above = &self.rows[row.saturating_sub(1)];
            let length = self.columns.iter().filter(|column| self.grid.has_cell(above, column)).count();
            pages.line(self.corner(row, 0), self.corner(row, length), pen(self.rows, row));
        }
        for column in 0..=self.columns.len() {
            let to_left = &self.columns[column.saturating_sub(1)];
            let length = self.rows.iter().filter(|row| self.grid.has_cell(row, to_left)).count();
            pages.line(self.corner(0, column), self.corner(length, column), pen(self.columns, column));
        }
    }
}

/// The style, made smaller if it must be for a label and its padding to fit in `room`.
fn shrunk_to_fit(typesetter: &Typesetter, label: &str, style: TextStyle, room: f32) -> TypesetResult<TextStyle> {
    let scale = (room - LABEL_PADDING) / typesetter.width(label, style)?;
    Ok(TextStyle { size: style.size * scale.min(1.0), ..style })
}
