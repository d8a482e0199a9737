//! Ruled tables of text. Their cells wrap, and a row may run over onto the next page.

use super::error::TypesetResult;
use super::graphic::{Pen, Point, Size};
use super::pages::{MARGIN, Pages};
use super::style::TextStyle;

const PADDING: f32 = 4.0;
const MOST_READABLE_COLUMNS: usize = 8;
const MOST_READABLE_CHARACTERS: usize = 60;

/// It has at least one column, and each row has a cell for each heading.
pub struct RuledTable {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// How one row of a table is set.
#[derive(Clone, Copy)]
struct RowFormat<'a> {
    widths: &'a [f32],
    style: TextStyle,
    least_height: f32,
}

impl RuledTable {
    /// Whether its columns would be wide enough, and its rows short enough, to be read.
    pub fn is_readable(&self) -> bool {
        let mut cells = self.headings.iter().chain(self.rows.iter().flatten());
        self.headings.len() <= MOST_READABLE_COLUMNS
            && cells.all(|cell| cell.chars().count() <= MOST_READABLE_CHARACTERS)
    }

    /// Lays it out across the page. The rows under the headings are at least `least_height` high, to be written in.
    pub fn lay_out(&self, pages: &mut Pages, type_size: f32, least_height: f32) -> TypesetResult<()> {
        let widths = &fit_columns(self.wanted_widths(pages, type_size)?, pages.width());
        RowFormat { widths, style: TextStyle::bold(type_size), least_height: 0.0 }.lay_out(pages, &self.headings)?;
        for row in &self.rows {
            RowFormat { widths, style: TextStyle::plain(type_size), least_height }.lay_out(pages, row)?;
        }
        Ok(())
    }

    /// The width at which none of a column's cells would wrap, but no more than twice its equal share of the page.
    fn wanted_widths(&self, pages: &Pages, type_size: f32) -> TypesetResult<Vec<f32>> {
        let most = 2.0 * pages.width() / self.headings.len() as f32;
        let mut widths = Vec::new();
        for (column, heading) in self.headings.iter().enumerate() {
            let heading_width = pages.typesetter.width(heading, TextStyle::bold(type_size))?;
            let cells = self.rows.iter().map(|row| &row[column]);
            let text_width = pages.typesetter.widest(cells, TextStyle::plain(type_size))?.max(heading_width);
            widths.push((text_width + 3.0 * PADDING).min(most));
        }
        Ok(widths)
    }
}

/// Makes columns fill `room` exactly. They all shrink in proportion, or else those after the first share what is spare.
fn fit_columns(mut widths: Vec<f32>, room: f32) -> Vec<f32> {
    let spare = room - widths.iter().sum::<f32>();
    if spare < 0.0 {
        for width in &mut widths {
            *width = *width * room / (room - spare);
        }
    } else {
        let growing = if widths.len() > 1 { &mut widths[1..] } else { &mut widths[..] };
        let share = spare / growing.len() as f32;
        for width in growing {
            *width += share;
        }
    }
    widths
}

impl RowFormat<'_> {
    /// A row that is taller than a page is cut into slices, each of which is ruled as a row of its own.
    fn lay_out(self, pages: &mut Pages, cells: &[String]) -> TypesetResult<()> {
        let mut wrapped = Vec::new();
        let mut line_count = 1;
        for (cell, width) in cells.iter().zip(self.widths) {
            let lines = pages.typesetter.wrap(cell, self.style, width - 2.0 * PADDING)?;
            line_count = line_count.max(lines.len());
            wrapped.push(lines);
        }
        let lines_per_page = (pages.height() / self.style.leading()) as usize - 1;
        for first in (0..line_count).step_by(lines_per_page) {
            self.lay_out_slice(pages, &wrapped, first, lines_per_page.min(line_count - first))?;
        }
        Ok(())
    }

    /// Lays out up to `count` lines of each cell, from the line `first`.
    fn lay_out_slice(self, pages: &mut Pages, cells: &[Vec<String>], first: usize, count: usize) -> TypesetResult<()> {
        let leading = self.style.leading();
        let text_height = leading * count as f32;
        let height = (text_height + PADDING).max(self.least_height);
        pages.make_room(height);

        let text_top = pages.y() + (height - text_height) / 2.0;
        let mut left = MARGIN;
        for (lines, &width) in cells.iter().zip(self.widths) {
            pages.rectangle(Point { x: left, y: pages.y() }, Size { width, height }, Pen::Light);
            for (index, line) in lines.iter().skip(first).take(count).enumerate() {
                let baseline = text_top + leading * index as f32 + self.style.size;
                pages.text(Point { x: left + PADDING, y: baseline }, line, self.style)?;
            }
            left += width;
        }
        pages.move_down(height);
        Ok(())
    }
}
