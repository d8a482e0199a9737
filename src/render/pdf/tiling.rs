//! Fits blank grids to the page. Cells shrink until the grids fit, and grids that are still too big are cut into tiles.

use super::blank_grid::{BlankGrid, GridHeading, is_group_edge};
use super::error::TypesetResult;
use super::graphic::Point;
use super::pages::{Pages, TOLERANCE};
use super::tile::{Tile, TileMetrics};
use std::ops::Range;

/// The space between tiles, both across and down.
const TILE_GAP: f32 = 12.0;
/// The difference between one size of cell and the next to be tried.
const CELL_STEP: f32 = 0.5;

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
    /// Whole grids with the largest cells at which they fit the height `room`, unless those are under `least_cell`.
    pub fn whole(pages: &Pages, grids: &'a [BlankGrid], room: f32, least_cell: f32) -> TypesetResult<Option<Self>> {
        let mut cell = pages.design.cells.largest;
        while cell >= least_cell {
            let metrics = TileMetrics::new(pages, grids, cell)?;
            let unlimited = TileCapacity { rows: usize::MAX, columns: usize::MAX };
            let tiling = Self::new(pages, grids, metrics, unlimited)?;
            if tiling.width() <= pages.width() + TOLERANCE && tiling.height() <= room {
                return Ok(Some(tiling.evened_out(pages.width(), room)));
            }
            cell -= CELL_STEP;
        }
        Ok(None)
    }

    /// Shares tiles of one size equally among the bands, so that four are two and two, and not three and one.
    fn evened_out(self, width: f32, room: f32) -> Self {
        let tiles = || self.bands.iter().flat_map(|band| &band.tiles);
        let Some(first) = tiles().next() else { return self };
        let per_band = tiles().count().div_ceil(self.bands.len());
        let band_width = (first.size().width + TILE_GAP) * per_band as f32 - TILE_GAP;
        let mut even = Tiling { bands: Vec::new() };
        for tile in tiles() {
            even.add(tile.clone(), band_width.min(width));
        }
        if even.height() <= room { even } else { self }
    }

    /// Grids cut into tiles that each fit on a page.
    pub fn cut(pages: &Pages, grids: &'a [BlankGrid]) -> TypesetResult<Self> {
        let metrics = TileMetrics::new(pages, grids, pages.design.cells.tight)?;
        let capacity = TileCapacity {
            rows: ((pages.height() - metrics.top) / metrics.cell).max(1.0) as usize,
            columns: ((pages.width() - metrics.left) / metrics.cell).max(1.0) as usize,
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

    /// With a gap below.
    pub fn height(&self) -> f32 {
        self.bands.iter().map(|band| band.height + TILE_GAP).sum()
    }

    pub fn draw(&self, pages: &mut Pages) -> TypesetResult<()> {
        let width = self.width();
        for band in &self.bands {
            pages.make_room(band.height);
            // The pieces of a staircase start together, so that they line up. Any other band is centred by itself.
            let is_of_staircase = band.tiles.iter().any(|tile| !tile.grid.row_groups.is_empty());
            let mut left = pages.middle() - if is_of_staircase { width } else { band.width } / 2.0;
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
