//! Fits blank grids to the page. Cells shrink until the grids fit, and grids that are still too big are cut into tiles.

use super::blank_grid::{BlankGrid, GridHeading, is_group_edge};
use super::error::TypesetResult;
use super::graphic::Point;
use super::pages::{MARGIN, Pages, TOLERANCE};
use super::tile::{Tile, TileMetrics};
use std::ops::Range;

pub const LARGEST_CELL: f32 = 24.0;
/// The space between tiles, both across and down.
pub const TILE_GAP: f32 = 12.0;
const CELL_SIZES: [f32; 9] = [LARGEST_CELL, 22.0, 20.0, 18.0, 16.0, 15.0, 14.0, 13.0, 12.0];
/// Cells are made no smaller than this just to leave room for something else.
const COMFORTABLE_CELL: f32 = 16.0;
/// The size of the cells of a grid that has to be cut.
const CUT_CELL: f32 = 13.0;

/// Tiles in bands across the page, one under another.
pub struct Tiling<'a> {
    bands: Vec<TileBand<'a>>,
}

struct TileBand<'a> {
    tiles: Vec<Tile<'a>>,
    width: f32,
    height: f32,
}

/// The most rows and columns that one tile may have.
#[derive(Clone, Copy)]
struct TileCapacity {
    rows: usize,
    columns: usize,
}

impl<'a> Tiling<'a> {
    /// Whole grids within the height `room`, if they can be made to fit. It leaves the height `wanted_below` free if
    /// the cells can still be comfortable.
    pub fn whole(pages: &Pages, grids: &'a [BlankGrid], room: f32, wanted_below: f32) -> TypesetResult<Option<Self>> {
        let comfortable_sizes = CELL_SIZES.into_iter().filter(|&cell| cell >= COMFORTABLE_CELL);
        match Self::first_to_fit(pages, grids, comfortable_sizes, room - wanted_below)? {
            Some(tiling) => Ok(Some(tiling)),
            None => Self::first_to_fit(pages, grids, CELL_SIZES, room),
        }
    }

    fn first_to_fit(
        pages: &Pages,
        grids: &'a [BlankGrid],
        cell_sizes: impl IntoIterator<Item = f32>,
        room: f32,
    ) -> TypesetResult<Option<Self>> {
        for cell in cell_sizes {
            let metrics = TileMetrics::new(pages.typesetter, grids, cell)?;
            let unlimited = TileCapacity { rows: usize::MAX, columns: usize::MAX };
            let tiling = Self::new(pages, grids, metrics, unlimited)?;
            if tiling.width() <= pages.width() + TOLERANCE && tiling.height() <= room {
                return Ok(Some(tiling));
            }
        }
        Ok(None)
    }

    /// Grids cut into tiles that each fit on a page.
    pub fn cut(pages: &Pages, grids: &'a [BlankGrid]) -> TypesetResult<Self> {
        let metrics = TileMetrics::new(pages.typesetter, grids, CUT_CELL)?;
        let capacity = TileCapacity {
            rows: ((pages.height() - metrics.top) / metrics.cell) as usize,
            columns: ((pages.width() - metrics.left) / metrics.cell) as usize,
        };
        Self::new(pages, grids, metrics, capacity)
    }

    fn new(pages: &Pages, grids: &'a [BlankGrid], metrics: TileMetrics, capacity: TileCapacity) -> TypesetResult<Self> {
        let mut tiling = Tiling { bands: Vec::new() };
        for grid in grids {
            for rows in split(&grid.rows, capacity.rows) {
                pages.typesetter.budget.check()?;
                // A staircase narrows downwards, so the top row here is the longest.
                let top_row = &grid.rows[rows.start];
                let column_count = grid.columns.iter().take_while(|column| grid.has_cell(top_row, column)).count();
                for columns in split(&grid.columns[..column_count], capacity.columns) {
                    // Lower rows may end before these columns start, and are then left out.
                    let left_column = &grid.columns[columns.start];
                    let kept = grid.rows[rows.clone()].iter().take_while(|row| grid.has_cell(row, left_column)).count();
                    tiling.add(Tile { grid, rows: rows.start..rows.start + kept, columns, metrics }, pages.width());
                }
            }
        }
        Ok(tiling)
    }

    /// Puts a tile at the end of the last band, or starts a band with it if that would grow wider than `room`.
    fn add(&mut self, tile: Tile<'a>, room: f32) {
        let size = tile.size();
        match self.bands.last_mut() {
            Some(band) if band.width + TILE_GAP + size.width <= room + TOLERANCE => {
                band.width = band.width + TILE_GAP + size.width;
                band.height = band.height.max(size.height);
                band.tiles.push(tile);
            }
            _ => self.bands.push(TileBand { tiles: vec![tile], width: size.width, height: size.height }),
        }
    }

    fn width(&self) -> f32 {
        self.bands.iter().map(|band| band.width).fold(0.0, f32::max)
    }

    fn height(&self) -> f32 {
        self.bands.iter().map(|band| band.height + TILE_GAP).sum()
    }

    pub fn draw(&self, pages: &mut Pages) -> TypesetResult<()> {
        for band in &self.bands {
            pages.make_room(band.height);
            let mut left = MARGIN;
            for tile in &band.tiles {
                tile.draw(pages, Point { x: left, y: pages.y() })?;
                left = left + tile.size().width + TILE_GAP;
            }
            pages.move_down(band.height + TILE_GAP);
        }
        Ok(())
    }
}

/// Splits one side of a grid into ranges of at most `most` headings, which end where a group does if they can.
fn split(headings: &[GridHeading], most: usize) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut start = 0;
    while start < headings.len() {
        let furthest = start + most.min(headings.len() - start);
        let end = (start + 1..=furthest).rfind(|&end| is_group_edge(headings, end)).unwrap_or(furthest);
        ranges.push(start..end);
        start = end;
    }
    ranges
}
