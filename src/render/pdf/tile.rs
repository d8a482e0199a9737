//! Draws a tile, which is a blank grid or as much of one as fits on a page, with its labels.

use super::blank_grid::{BlankGrid, GivenCell, GridHeading, is_group_edge};
use super::design::PageDesign;
use super::error::TypesetResult;
use super::graphic::{Graphic, Pen, Point, Size, Structure};
use super::pages::Pages;
use super::style::TextStyle;
use std::ops::Range;

/// The space at each end of a label.
const LABEL_GAP: f32 = 3.5;

/// The lengths that all the tiles of a puzzle share, so that they line up.
#[derive(Clone, Copy)]
pub struct TileMetrics {
    /// The side of a cell.
    pub cell: f32,
    /// The room to the left of the cells, for labels and any band.
    pub left: f32,
    /// The room above the cells, for the same.
    pub top: f32,
    /// The thickness of the bands that name a staircase's categories, or 0 if there are none.
    band: f32,
    label_size: f32,
    are_columns_turned: bool,
}

#[derive(Clone)]
pub struct Tile<'a> {
    pub grid: &'a BlankGrid,
    /// Neither range is empty.
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    pub metrics: TileMetrics,
}

/// The size of type for the labels of cells of some size.
fn label_size(design: &PageDesign, cell: f32) -> f32 {
    (cell * 0.6).clamp(design.least_size, design.small_size + 1.0)
}

/// The thickness of a shaded strip with one line of type in it.
fn strip_height(label_size: f32) -> f32 {
    label_size * 1.5
}

impl TileMetrics {
    pub fn new(pages: &Pages, grids: &[BlankGrid], cell: f32) -> TypesetResult<Self> {
        let typesetter = pages.typesetter;
        let label_size = label_size(&pages.design, cell);
        let plain = TextStyle::plain(label_size);
        let row_labels = grids.iter().flat_map(|grid| &grid.rows).map(|row| &row.label);
        let captions = grids.iter().flat_map(|grid| &grid.caption);
        let column_labels = grids.iter().flat_map(|grid| &grid.columns).map(|column| &column.label);

        let is_staircase = grids.iter().any(|grid| !grid.row_groups.is_empty());
        let band = if is_staircase { strip_height(label_size) } else { 0.0 };
        let widest_row =
            typesetter.widest(row_labels, plain)?.max(typesetter.widest(captions, TextStyle::bold(label_size))?);
        let widest_column = typesetter.widest(column_labels, plain)?;
        // Labels that are narrower than their columns, as numbers are, need not be turned.
        let are_columns_turned = widest_column > cell - LABEL_GAP;
        let mut above = strip_height(label_size);
        if are_columns_turned {
            above = above.max(widest_column + 2.0 * LABEL_GAP);
        }
        let left = band + widest_row + 2.0 * LABEL_GAP;
        Ok(TileMetrics { cell, left, top: band + above, band, label_size, are_columns_turned })
    }
}

impl Tile<'_> {
    /// Its size with its labels.
    pub fn size(&self) -> Size {
        let TileMetrics { cell, left, top, .. } = self.metrics;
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
        let listed = |headings: &[GridHeading]| pages.voice.all_of(headings.iter().map(|heading| &heading.label));
        let values = [("rows", listed(placed.rows).into()), ("columns", listed(placed.columns).into())];
        let description = pages.voice.say_with("print-picture-grid", &values);
        pages.within(Structure::Figure { description }, |pages| {
            placed.label_columns(pages)?;
            placed.label_rows(pages)?;
            placed.name_groups(pages)
        })?;
        placed.rule_cells(pages);
        for &GivenCell { row, column, holds } in &self.grid.marks {
            if self.rows.contains(&row) && self.columns.contains(&column) {
                placed.mark(pages, placed.centre(row - self.rows.start, column - self.columns.start), holds);
            }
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

    /// Writes the labels of the rows, and the caption above them.
    fn label_rows(&self, pages: &mut Pages) -> TypesetResult<()> {
        let size = self.metrics.label_size;
        if let Some(caption) = &self.grid.caption {
            self.label_on_left(pages, caption, TextStyle::bold(size), self.origin.y - strip_height(size) / 2.0)?;
        }
        for (row, heading) in self.rows.iter().enumerate() {
            self.label_on_left(pages, &heading.label, TextStyle::plain(size), self.centre(row, 0).y)?;
        }
        Ok(())
    }

    /// Writes a label that ends just left of the cells, and is centred on the height `middle`.
    fn label_on_left(&self, pages: &mut Pages, label: &str, style: TextStyle, middle: f32) -> TypesetResult<()> {
        let x = self.origin.x - LABEL_GAP - pages.typesetter.width(label, style)?;
        pages.text(Point { x, y: middle + style.middle_to_baseline() }, label, style)
    }

    fn label_columns(&self, pages: &mut Pages) -> TypesetResult<()> {
        let TileMetrics { cell, top, band, label_size, are_columns_turned, .. } = self.metrics;
        let style = TextStyle::plain(label_size);
        if self.grid.column_groups.is_empty() {
            let size = Size { width: cell * self.columns.len() as f32, height: top - band };
            shaded_box(pages, Point { y: self.origin.y - size.height, ..self.origin }, size);
        }
        for (column, GridHeading { label, .. }) in self.columns.iter().enumerate() {
            let middle = self.centre(0, column).x;
            if are_columns_turned {
                let start = Point { x: middle + style.middle_to_baseline(), y: self.origin.y - LABEL_GAP };
                pages.upward_text(start, label, style)?;
            } else {
                pages.centred_text(Point { x: middle, y: self.origin.y - (top - band) / 2.0 }, label, style)?;
            }
        }
        Ok(())
    }

    /// Names the categories of a staircase in bands along its top and its side, and rules off their labels.
    fn name_groups(&self, pages: &mut Pages) -> TypesetResult<()> {
        let TileMetrics { cell, left, top, band, .. } = self.metrics;
        for (start, count, name) in named_groups(self.columns, &self.grid.column_groups) {
            let corner = Point { x: self.corner(0, start).x, y: self.origin.y - top };
            let length = cell * count as f32;
            shaded_box(pages, corner, Size { width: length, height: band });
            pages.rectangle(corner, Size { width: length, height: top }, Pen::Heavy);
            let (name, style) = self.fitted(pages, name, length)?;
            pages.centred_text(Point { x: corner.x + length / 2.0, y: corner.y + band / 2.0 }, &name, style)?;
        }
        for (start, count, name) in named_groups(self.rows, &self.grid.row_groups) {
            let corner = Point { x: self.origin.x - left, y: self.corner(start, 0).y };
            let length = cell * count as f32;
            shaded_box(pages, corner, Size { width: band, height: length });
            pages.rectangle(corner, Size { width: left, height: length }, Pen::Heavy);
            let (name, style) = self.fitted(pages, name, length)?;
            let x = corner.x + band / 2.0 + style.middle_to_baseline();
            let y = corner.y + (length + pages.typesetter.width(&name, style)?) / 2.0;
            pages.upward_text(Point { x, y }, &name, style)?;
        }
        Ok(())
    }

    /// A category's name for a band of some length: in smaller type if need be, and failing that cut short. The table
    /// to fill in has the whole of it.
    fn fitted(&self, pages: &Pages, name: &str, length: f32) -> TypesetResult<(String, TextStyle)> {
        let room = length - LABEL_GAP;
        let size_to_fit = (room - 0.1) / pages.typesetter.width(name, TextStyle::bold(1.0))?;
        let style = TextStyle::bold(size_to_fit.clamp(pages.design.least_size, self.metrics.label_size));
        Ok((pages.typesetter.shortened(name, style, room)?, style))
    }

    fn mark(&self, pages: &mut Pages, centre: Point, holds: bool) {
        let radius = self.metrics.cell * 0.22;
        if holds {
            pages.add(Graphic::Dot { centre, radius });
            return;
        }
        for rise in [radius, -radius] {
            let from = Point { x: centre.x - radius, y: centre.y - rise };
            pages.line(from, Point { x: centre.x + radius, y: centre.y + rise }, Pen::Fine);
        }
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

/// Where each group that has a name starts among some headings, how many of them it has, and the name.
fn named_groups<'a>(headings: &[GridHeading], names: &'a [String]) -> Vec<(usize, usize, &'a str)> {
    let mut groups = Vec::new();
    let mut start = 0;
    for group in headings.chunk_by(|one, next| one.group == next.group) {
        if let Some(name) = names.get(group[0].group) {
            groups.push((start, group.len(), name.as_str()));
        }
        start += group.len();
    }
    groups
}

fn shaded_box(pages: &mut Pages, top_left: Point, size: Size) {
    pages.add(Graphic::Shade { top_left, size });
    pages.rectangle(top_left, size, Pen::Fine);
}
