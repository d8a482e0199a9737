//! The part of a puzzle that the player writes on: its grids and its table, or a table of guesses.

use super::blank_grid::{BlankGrid, blank_grids};
use super::error::TypesetResult;
use super::graphic::{Pen, Point, Size, Structure};
use super::pages::Pages;
use super::style::TextStyle;
use super::summary::summary;
use super::table::{RuledTable, TableUse};
use super::tiling::Tiling;
use super::words::PuzzleWords;
use crate::base::number;
use crate::base::text::shorten;
use crate::model::{GuessGame, PuzzleKind};

pub struct WorkArea {
    /// A guess puzzle has none.
    grids: Vec<BlankGrid>,
    legend: Legend,
    table: RuledTable,
    /// A guess puzzle has a box for its answer.
    has_number_box: bool,
    /// The height of all that goes under the grids.
    height_below: f32,
}

impl WorkArea {
    pub fn new(pages: &Pages, words: &PuzzleWords) -> TypesetResult<Self> {
        let (mut grids, table, has_number_box) = match &words.handout.puzzle.kind {
            PuzzleKind::Grid(grid) => {
                let grids = blank_grids(grid, words.handout.given_seat(), words, pages.typesetter.budget)?;
                (grids, summary(grid, words, None), false)
            }
            PuzzleKind::Guess(game) => (Vec::new(), table_of_guesses(game, words), true),
        };
        let mut legend = Legend::default();
        for label in grids.iter_mut().flat_map(BlankGrid::labels_mut) {
            legend.abbreviate(pages, label)?;
        }
        let area = WorkArea { grids, legend, table, has_number_box, height_below: 0.0 };
        Ok(WorkArea { height_below: pages.height_of(|pages| area.lay_out_below(pages))?, ..area })
    }

    /// Lays it all out in what is left of the page, if that takes no cells under `least_cell`, and says whether it did.
    pub fn lay_out_here(&self, pages: &mut Pages, least_cell: f32) -> TypesetResult<bool> {
        let Some(tiling) = Tiling::whole(pages, &self.grids, pages.room() - self.height_below, least_cell)? else {
            return Ok(false);
        };
        tiling.draw(pages)?;
        self.lay_out_below(pages)?;
        Ok(true)
    }

    /// Lays it out on as few more pages as it can, with the grids whole if they can be.
    pub fn lay_out_onwards(&self, pages: &mut Pages) -> TypesetResult<()> {
        let cells = pages.design.cells;
        if self.lay_out_here(pages, cells.tight)? {
            return Ok(());
        }
        let beside_table = pages.height() - self.height_below;
        let is_roomy = Tiling::whole(pages, &self.grids, beside_table, cells.comfortable)?.is_some();
        let alone = Tiling::whole(pages, &self.grids, pages.height(), cells.least)?;

        // The table stays with the clues if there is room for it there, and the grids can use all of the next page.
        if let Some(alone) = &alone
            && !is_roomy
            && alone.height() > beside_table
            && self.height_below <= pages.room()
        {
            self.lay_out_below(pages)?;
            pages.turn_page();
            return alone.draw(pages);
        }
        if let Some(tiling) = Tiling::whole(pages, &self.grids, beside_table, cells.least)? {
            pages.make_room(pages.height());
            tiling.draw(pages)?;
        } else if let Some(tiling) = Tiling::whole(pages, &self.grids, pages.room(), cells.tight)?.or(alone) {
            tiling.draw(pages)?;
        } else {
            Tiling::cut(pages, &self.grids)?.draw(pages)?;
        }
        self.lay_out_below(pages)
    }

    fn lay_out_below(&self, pages: &mut Pages) -> TypesetResult<()> {
        self.legend.lay_out(pages)?;
        self.table.lay_out(pages, TableUse::ToFillIn)?;
        if self.has_number_box {
            lay_out_number_box(pages)?;
        }
        Ok(())
    }
}

fn table_of_guesses(game: &GuessGame, words: &PuzzleWords) -> RuledTable {
    let rows = game.guesses.iter().map(|guess| vec![guess.name.clone(), number::show(guess.value), String::new()]);
    let headings = ["print-guesser", "print-guess", "print-working"].map(|message| words.voice.say(message));
    RuledTable { headings: headings.into(), rows: rows.collect() }
}

fn lay_out_number_box(pages: &mut Pages) -> TypesetResult<()> {
    const GAP: f32 = 12.0;
    let style = TextStyle::bold(pages.design.body_size());
    let size = Size { width: (pages.width() / 3.0).min(110.0), height: style.size * 3.0 };
    let label =
        pages.typesetter.shortened(&pages.voice.say("print-the-number"), style, pages.width() - size.width - GAP)?;
    pages.move_down(GAP);
    pages.make_room(size.height);
    let baseline = pages.y() + size.height / 2.0 + style.middle_to_baseline();
    let width = pages.within(Structure::Paragraph, |pages| pages.indented_text(0.0, baseline, &label, style))?;
    pages.rectangle(Point { x: pages.indented(width + GAP, size.width), y: pages.y() }, size, Pen::Heavy);
    pages.move_down(size.height);
    Ok(())
}

/// The labels that are too long for a grid. Each is cut short there, with a number that leads to the whole of it.
#[derive(Default)]
struct Legend {
    labels: Vec<String>,
}

impl Legend {
    /// Cuts a label short if it is too long, and notes the whole of it.
    fn abbreviate(&mut self, pages: &Pages, label: &mut String) -> TypesetResult<()> {
        const MOST_CHARACTERS_KEPT: usize = 23;
        if is_short_enough(pages, label)? {
            return Ok(());
        }
        let number = self.number_for(label);
        for kept in (0..=MOST_CHARACTERS_KEPT).rev() {
            let abbreviation = format!("{} [{number}]", shorten(label, kept));
            if is_short_enough(pages, &abbreviation)? {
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
        if self.labels.is_empty() {
            return Ok(());
        }
        let style = TextStyle::plain(pages.design.small_size);
        let indent = pages.list_indent(self.labels.len(), style)? + style.size;
        pages.within(Structure::List, |pages| {
            (1..)
                .zip(&self.labels)
                .try_for_each(|(number, label)| pages.list_entry(&format!("[{number}]"), label, style, indent))
        })?;
        pages.move_down(style.size);
        Ok(())
    }
}

/// Whether a label leaves most of the page for the cells, even in the widest style that a grid uses.
fn is_short_enough(pages: &Pages, label: &str) -> TypesetResult<bool> {
    const MOST_EMS: f32 = 13.0;
    let size = pages.design.small_size;
    let most = (size * MOST_EMS).min(0.45 * pages.width().min(pages.height()));
    Ok(pages.typesetter.width(label, TextStyle::bold(size))? <= most)
}
