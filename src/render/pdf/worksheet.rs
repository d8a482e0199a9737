//! The part of a puzzle's page that the player writes on.

use super::blank_grid::{BlankGrid, blank_grids};
use super::diagram::lay_out_diagram;
use super::error::TypesetResult;
use super::graphic::{Pen, Point, Size};
use super::pages::{MARGIN, Pages};
use super::style::TextStyle;
use super::summary::summary;
use super::table::RuledTable;
use super::tile::{WIDEST_LABEL, label_size};
use super::tiling::{LARGEST_CELL, TILE_GAP, Tiling};
use super::typesetter::Typesetter;
use crate::base::number;
use crate::base::text::shorten;
use crate::english::English;
use crate::model::{GuessGame, LogicGrid};
use crate::render::handout::GivenSeat;

/// A table of the guesses with space beside each, and a box for the number.
pub fn lay_out_guesses(pages: &mut Pages, game: &GuessGame, type_size: f32) -> TypesetResult<()> {
    const ROW_HEIGHT: f32 = 26.0;
    const BOX: Size = Size { width: 110.0, height: 40.0 };
    const BOX_LABEL: &str = "The number:";

    let rows = game.guesses.iter().map(|guess| vec![guess.name.clone(), number::show(guess.value), String::new()]);
    let headings = vec!["Name".into(), "Guess".into(), "Your working".into()];
    RuledTable { headings, rows: rows.collect() }.lay_out(pages, type_size, ROW_HEIGHT)?;

    pages.move_down(18.0);
    pages.make_room(BOX.height);
    let style = TextStyle::bold(type_size);
    pages.text(Point { x: MARGIN, y: pages.y() + 24.0 }, BOX_LABEL, style)?;
    let label_end = MARGIN + pages.typesetter.width(BOX_LABEL, style)?;
    pages.rectangle(Point { x: label_end + 12.0, y: pages.y() }, BOX, Pen::Heavy);
    pages.move_down(BOX.height);
    Ok(())
}

/// A diagram of the layout, and the blank grids. Under them goes a legend of any labels that were cut short, or else a
/// blank summary if there is room.
pub fn lay_out_grids(
    pages: &mut Pages,
    grid: &LogicGrid,
    given_seat: Option<GivenSeat>,
    english: &English,
) -> TypesetResult<()> {
    const SUMMARY_TYPE_SIZE: f32 = 9.0;
    const SUMMARY_ROW_HEIGHT: f32 = 20.0;

    let mut grids = blank_grids(grid, given_seat, english, pages.typesetter.budget)?;
    let mut legend = Legend::default();
    for label in grids.iter_mut().flat_map(BlankGrid::labels_mut) {
        legend.abbreviate(pages.typesetter, label)?;
    }
    lay_out_diagram(pages, grid)?;

    // This allows for the headings, and a little more for each row.
    let summary_height = (SUMMARY_ROW_HEIGHT + 2.0) * (grid.people + 1) as f32;
    draw_where_they_fit(pages, &grids, summary_height)?;
    legend.lay_out(pages)?;

    if legend.labels.is_empty() && pages.room() >= summary_height - TILE_GAP {
        let summary = summary(grid, english, None);
        if summary.is_readable() {
            summary.lay_out(pages, SUMMARY_TYPE_SIZE, SUMMARY_ROW_HEIGHT)?;
        }
    }
    Ok(())
}

/// Draws the grids whole on this page, or else whole on the next, or else cut into tiles from here on.
fn draw_where_they_fit(pages: &mut Pages, grids: &[BlankGrid], wanted_below: f32) -> TypesetResult<()> {
    if let Some(tiling) = Tiling::whole(pages, grids, pages.room(), wanted_below)? {
        return tiling.draw(pages);
    }
    if let Some(tiling) = Tiling::whole(pages, grids, pages.height(), wanted_below)? {
        pages.turn_page();
        return tiling.draw(pages);
    }
    Tiling::cut(pages, grids)?.draw(pages)
}

/// The labels that are too long for a grid. Each is cut short there, with a number that leads to the whole of it.
#[derive(Default)]
struct Legend {
    labels: Vec<String>,
}

impl Legend {
    /// Cuts a label short if it is too long, and notes the whole of it.
    fn abbreviate(&mut self, typesetter: &Typesetter, label: &mut String) -> TypesetResult<()> {
        const MOST_CHARACTERS_KEPT: usize = 23;
        if is_short_enough(typesetter, label)? {
            return Ok(());
        }
        let number = self.number_for(label);
        for kept in (0..=MOST_CHARACTERS_KEPT).rev() {
            let abbreviation = format!("{} [{number}]", shorten(label, kept));
            if is_short_enough(typesetter, &abbreviation)? {
                *label = abbreviation;
                return Ok(());
            }
        }
        // The author's font is so wide that not even the number fits.
        label.clear();
        Ok(())
    }

    /// A label that comes up again keeps its number. Numbers count from 1.
    fn number_for(&mut self, label: &str) -> usize {
        if let Some(index) = self.labels.iter().position(|other| other == label) {
            return index + 1;
        }
        self.labels.push(label.to_owned());
        self.labels.len()
    }

    fn lay_out(&self, pages: &mut Pages) -> TypesetResult<()> {
        const INDENT: f32 = 30.0;
        for (index, label) in self.labels.iter().enumerate() {
            pages.list_entry(Some(&format!("[{}]", index + 1)), label, TextStyle::plain(8.5), INDENT)?;
        }
        Ok(())
    }
}

/// Whether a label, even in the widest style that a grid uses, could be shrunk to fit and still be read.
fn is_short_enough(typesetter: &Typesetter, label: &str) -> TypesetResult<bool> {
    const MOST_SHRINKING: f32 = 1.45;
    let width = typesetter.width(label, TextStyle::bold(label_size(LARGEST_CELL)))?;
    Ok(width <= MOST_SHRINKING * WIDEST_LABEL)
}
