//! Blank grids. Cells shrink to fit the page; a grid that is still too big is cut into tiles.

use super::pages::{MARGIN, Mark, Pages, Point, Style};
use crate::base::text::{capitalize, shorten};
use crate::english::English;
use crate::model::CategoryId;
use crate::model::{ItemId, Layout, Solution};
use crate::render::Handout;
use crate::render::staircase::Staircase;
use std::ops::Range;

const CELL_SIZES: [f32; 9] = [24.0, 22.0, 20.0, 18.0, 16.0, 15.0, 14.0, 13.0, 12.0];
const TILE_CELL: f32 = 13.0;
const WIDEST_LABEL: f32 = 96.0;
const GAP: f32 = 12.0;

/// A row or a column of a grid.
#[derive(Clone)]
struct Line {
    label: String,
    /// Its category's place along its side of the grid.
    group: usize,
}

struct Grid {
    rows: Vec<Line>,
    columns: Vec<Line>,
    /// For each group of rows, how many groups of columns it meets.
    reach: Vec<usize>,
    /// Said in the corner.
    caption: String,
    /// The row and column of a cell that is filled in already.
    given: Option<(usize, usize)>,
}

/// A part of a grid, with the room that its labels take to the left and above.
struct Tile<'a> {
    grid: &'a Grid,
    rows: Range<usize>,
    columns: Range<usize>,
    margins: Point,
}

fn label_style(cell: f32) -> Style {
    Style::plain((cell * 0.58).min(9.5))
}

pub fn blank(pages: &mut Pages, handout: &Handout, english: &English) {
    let (puzzle, mut legend) = (&handout.puzzle, Vec::new());
    let mut grids =
        if puzzle.has_positions() { by_position(handout, english) } else { vec![staircase(handout, english)] };
    for label in grids.iter_mut().flat_map(|grid| {
        grid.rows.iter_mut().chain(&mut grid.columns).map(|line| &mut line.label).chain([&mut grid.caption])
    }) {
        abbreviate(pages, label, &mut legend);
    }
    diagram(pages, handout);
    let summary = Some(summary(handout, english, None)).filter(|rows| pages.suits_table(rows));
    let summary_height = 22.0 * (puzzle.people() + 1) as f32;
    let fitting = |room: f32, smallest: f32| {
        CELL_SIZES.into_iter().filter(|&cell| cell >= smallest).find(|&cell| {
            flow(&tiles(pages, &grids, cell, false), cell, pages.width()).is_some_and(|(_, height)| height <= room)
        })
    };
    let here = fitting(pages.room() - summary_height, 16.0).or_else(|| fitting(pages.room(), 0.0));
    let cell = here.or_else(|| fitting(pages.height() - summary_height, 16.0)).or_else(|| fitting(pages.height(), 0.0));
    if here.is_none() && cell.is_some() {
        pages.turn();
    }
    let (tiles, cell) = (tiles(pages, &grids, cell.unwrap_or(TILE_CELL), cell.is_none()), cell.unwrap_or(TILE_CELL));
    for band in flow(&tiles, cell, pages.width()).map(|(bands, _)| bands).unwrap_or_default() {
        let height = band.iter().map(|tile| tile.size(cell).1).fold(0.0, f32::max);
        pages.need(height);
        band.iter().fold(MARGIN, |left, tile| {
            tile.draw(pages, (left, pages.y), cell);
            left + tile.size(cell).0 + GAP
        });
        pages.skip(height + GAP);
    }
    for (index, label) in legend.iter().enumerate() {
        pages.item(&format!("[{}]", index + 1), label, Style::plain(8.5), 30.0);
    }
    if let Some(rows) = summary.filter(|_| pages.room() >= summary_height - GAP && legend.is_empty()) {
        pages.table(&rows, Style::plain(9.0), 20.0);
    }
}

/// A label that is too long for a grid is cut short there, with a number that leads to the whole of it.
fn abbreviate(pages: &Pages, label: &mut String, legend: &mut Vec<String>) {
    let fits =
        |text: &str| pages.fonts.width(text, Style::bold(label_style(CELL_SIZES[0]).size)) <= 1.45 * WIDEST_LABEL;
    if !fits(label) {
        let number = legend.iter().position(|other| other == label).unwrap_or_else(|| {
            legend.push(label.clone());
            legend.len() - 1
        });
        *label = (0..24)
            .rev()
            .map(|kept| format!("{} [{}]", shorten(label, kept), number + 1))
            .find(|short| fits(short))
            .unwrap_or_default();
    }
}

fn line(handout: &Handout, english: &English, item: ItemId, group: usize) -> Line {
    let is_role = handout.puzzle.categories()[item.category].is_role;
    Line {
        label: if is_role {
            capitalize(&english.category_noun(item.category))
        } else {
            handout.puzzle.label(item).to_owned()
        },
        group,
    }
}

fn staircase(handout: &Handout, english: &English) -> Grid {
    let stairs = Staircase::new(&handout.puzzle);
    let side = |categories: &[CategoryId]| {
        categories
            .iter()
            .enumerate()
            .flat_map(|(group, &category)| handout.lines(category).map(move |item| line(handout, english, item, group)))
            .collect()
    };
    Grid {
        rows: side(&stairs.down),
        columns: side(&stairs.across),
        reach: (0..stairs.down.len()).map(|step| stairs.reach(step)).collect(),
        caption: String::new(),
        given: None,
    }
}

/// One small grid for each category, against the positions.
fn by_position(handout: &Handout, english: &English) -> Vec<Grid> {
    let columns: Vec<Line> =
        (0..handout.puzzle.people()).map(|column| Line { label: handout.column_label(column), group: 0 }).collect();
    let grid = |category: CategoryId| Grid {
        rows: handout.lines(category).map(|item| line(handout, english, item, 0)).collect(),
        columns: columns.clone(),
        reach: vec![1],
        caption: if handout.puzzle.categories()[category].is_role {
            String::new()
        } else {
            capitalize(&english.category_noun(category))
        },
        given: handout.seated().filter(|(item, _)| item.category == category).map(|(item, seat)| (item.index, seat)),
    };
    handout.asked().into_iter().map(grid).collect()
}

/// A table with a row for each person, filled in if there is a solution.
pub fn summary(handout: &Handout, english: &English, solution: Option<&Solution>) -> Vec<Vec<String>> {
    let (puzzle, asked) = (&handout.puzzle, handout.asked());
    let key = puzzle.logic_grid().row_axis();
    let heading = [key]
        .into_iter()
        .chain(asked.iter().map(|&category| category.into()))
        .map(|category| capitalize(&english.category_noun(category)))
        .collect();
    let cell = |category: CategoryId, row: usize| {
        solution.map_or(String::new(), |solution| puzzle.label(solution.grid().item_at(category, row)).to_owned())
    };
    let rows = (0..puzzle.people()).map(|row| {
        [handout.column_label(row)].into_iter().chain(asked.iter().map(|&category| cell(category, row))).collect()
    });
    [heading].into_iter().chain(rows).collect()
}

/// The numbered seats of a round table, or the numbered places of a floor plan.
fn diagram(pages: &mut Pages, handout: &Handout) {
    let (people, middle) = (handout.puzzle.people(), pages.size.0 / 2.0);
    match handout.puzzle.layout() {
        Layout::Circle => {
            let radius = (people as f32 * 3.4).max(36.0);
            pages.need(2.0 * radius + 20.0);
            let centre = (middle, pages.y + radius + 10.0);
            pages.mark(Mark::Circle { centre, radius: radius - 13.0 });
            for (seat, (x, y)) in (0..people).map(|seat| (seat, handout.seat_point(seat))) {
                let centre = (centre.0 + radius * x, centre.1 + radius * y);
                pages.mark(Mark::Circle { centre, radius: 9.5 });
                pages.centred(centre, &(seat + 1).to_string(), Style::plain(9.0));
            }
            pages.skip(2.0 * radius + 20.0 + GAP);
        }
        layout @ Layout::Grid { rows, columns } => {
            let size = ((pages.width() / columns as f32).min(64.0), (pages.height() / rows as f32).min(30.0));
            pages.need(size.1 * rows as f32);
            for (place, (row, column)) in (0..people).map(|place| (place, layout.cell(place))) {
                let corner = (middle + size.0 * (column as f32 - columns as f32 / 2.0), pages.y + size.1 * row as f32);
                pages.frame(corner, size, true);
                pages.centred(
                    (corner.0 + size.0 / 2.0, corner.1 + size.1 / 2.0),
                    &(place + 1).to_string(),
                    Style::plain((size.0.min(size.1) * 0.6).min(9.0)),
                );
            }
            pages.skip(size.1 * rows as f32 + GAP);
        }
        Layout::Row | Layout::None => {}
    }
}

fn tiles<'a>(pages: &Pages, grids: &'a [Grid], cell: f32, may_cut: bool) -> Vec<Tile<'a>> {
    let widest = |labels: &mut dyn Iterator<Item = (&String, bool)>| {
        labels
            .map(|(label, is_bold)| pages.fonts.width(label, Style { is_bold, ..label_style(cell) }))
            .fold(0.0, f32::max)
            .min(WIDEST_LABEL)
            + 6.0
    };
    let left = widest(
        &mut grids
            .iter()
            .flat_map(|grid| grid.rows.iter().map(|row| (&row.label, false)).chain([(&grid.caption, true)])),
    );
    let top = widest(&mut grids.iter().flat_map(|grid| &grid.columns).map(|column| (&column.label, false)));
    let margins = (left, if top <= cell + 1.0 { cell.min(16.0) } else { top });
    let mut tiles = Vec::new();
    for grid in grids {
        let cuts = |lines: &[Line], room: f32| cuts(lines, if may_cut { (room / cell) as usize } else { usize::MAX });
        for rows in cuts(&grid.rows, pages.height() - margins.1) {
            let reached =
                grid.columns.iter().take_while(|column| column.group < grid.reach[grid.rows[rows.start].group]).count();
            for columns in cuts(&grid.columns[..reached], pages.width() - margins.0) {
                let meets = |row: &&Line| grid.columns[columns.start].group < grid.reach[row.group];
                let rows = rows.start..rows.start + grid.rows[rows.clone()].iter().take_while(meets).count();
                tiles.push(Tile { grid, rows, columns, margins });
            }
        }
    }
    tiles
}

/// Runs of at most `most` lines, which end where a category does if they can.
fn cuts(lines: &[Line], most: usize) -> Vec<Range<usize>> {
    let (mut cuts, mut start) = (Vec::new(), 0_usize);
    while start < lines.len() {
        let furthest = start.saturating_add(most).min(lines.len());
        let end = (start + 1..=furthest)
            .rev()
            .find(|&end| end == lines.len() || lines[end].group != lines[end - 1].group)
            .unwrap_or(furthest);
        cuts.push(start..end);
        start = end;
    }
    cuts
}

/// Tiles in bands across the page, and the height of it all; `None` if one is too wide.
fn flow<'a>(tiles: &'a [Tile<'a>], cell: f32, room: f32) -> Option<(Vec<&'a [Tile<'a>]>, f32)> {
    let (mut bands, mut rest, mut height) = (Vec::new(), tiles, 0.0);
    while !rest.is_empty() {
        let ends =
            rest.iter().scan(-GAP, |end, tile| Some(*end + GAP + tile.size(cell).0).inspect(|next| *end = *next));
        let (band, later) =
            rest.split_at(Some(ends.take_while(|&end| end <= room + 0.01).count()).filter(|&fitting| fitting > 0)?);
        height += band.iter().map(|tile| tile.size(cell).1).fold(0.0, f32::max) + GAP;
        bands.push(band);
        rest = later;
    }
    Some((bands, height))
}

impl Tile<'_> {
    fn size(&self, cell: f32) -> Point {
        (self.margins.0 + cell * self.columns.len() as f32, self.margins.1 + cell * self.rows.len() as f32)
    }

    fn draw(&self, pages: &mut Pages, corner: Point, cell: f32) {
        let (grid, style) = (self.grid, label_style(cell));
        let (rows, columns) = (&grid.rows[self.rows.clone()], &grid.columns[self.columns.clone()]);
        let (left, top) = (corner.0 + self.margins.0, corner.1 + self.margins.1);
        let (x, y) = (|column: usize| left + cell * column as f32, |row: usize| top + cell * row as f32);
        // A long label is set smaller, to fit the room that there is.
        let fitted = |label: &str, style: Style, room: f32| Style {
            size: style.size * ((room - 6.0) / pages.fonts.width(label, style)).min(1.0),
            ..style
        };
        let beside = |label: &str, style: Style, middle: f32| {
            let style = fitted(label, style, self.margins.0);
            Mark::Text {
                at: (left - 4.0 - pages.fonts.width(label, style), middle + style.size * 0.35),
                text: label.into(),
                style,
                is_upright: false,
            }
        };
        let mut marks: Vec<Mark> =
            rows.iter().enumerate().map(|(row, line)| beside(&line.label, style, y(row) + cell / 2.0)).collect();
        marks.push(beside(&grid.caption, Style::bold(style.size), top - cell.min(16.0) / 2.0));
        for (column, Line { label, .. }) in columns.iter().enumerate() {
            let is_upright = self.margins.1 > cell;
            let style = if is_upright { fitted(label, style, self.margins.1) } else { style };
            let offset = if is_upright { style.size * 0.35 } else { -pages.fonts.width(label, style) / 2.0 };
            marks.push(Mark::Text {
                at: (x(column) + cell / 2.0 + offset, top - 4.0),
                text: label.clone(),
                style,
                is_upright,
            });
        }
        marks.into_iter().for_each(|mark| pages.mark(mark));

        let meets = |row: &Line, column: &Line| column.group < grid.reach[row.group];
        let is_edge =
            |lines: &[Line], at: usize| at == 0 || at == lines.len() || lines[at].group != lines[at - 1].group;
        for row in 0..=rows.len() {
            let length = columns.iter().filter(|column| meets(&rows[row.saturating_sub(1)], column)).count();
            pages.line((left, y(row)), (x(length), y(row)), is_edge(rows, row));
        }
        for column in 0..=columns.len() {
            let length = rows.iter().filter(|row| meets(row, &columns[column.saturating_sub(1)])).count();
            pages.line((x(column), top), (x(column), y(length)), is_edge(columns, column));
        }
        if let Some((row, column)) =
            grid.given.filter(|(row, column)| self.rows.contains(row) && self.columns.contains(column))
        {
            pages.centred(
                (x(column - self.columns.start) + cell / 2.0, y(row - self.rows.start) + cell / 2.0),
                "●",
                style,
            );
        }
    }
}
