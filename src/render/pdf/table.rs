//! Ruled tables of text. Their cells wrap, a row may run over onto the next page, and a table that is too wide is cut
//! into several, each of which repeats the first column.

use super::error::TypesetResult;
use super::graphic::{Graphic, Pen, Point, Size, Structure};
use super::pages::Pages;
use super::style::TextStyle;

/// The space on each side of a cell's text.
const PADDING: f32 = 3.5;
/// The space under each of the tables that a wide one is cut into, but for the last.
const PART_GAP: f32 = 8.0;

/// It has at least one column, and each row has a cell for each heading.
pub struct RuledTable {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableUse {
    /// Its cells are boxes, with room for handwriting.
    ToFillIn,
    /// It is as compact as it can be.
    ToRead,
}

#[derive(Clone, Copy)]
struct ColumnWidth {
    column: usize,
    /// At this width no word has to be broken, unless it is very long.
    least: f32,
    /// At this width no cell wraps, unless it is very long.
    wanted: f32,
}

/// Some of a table's columns, with their widths.
struct TablePart {
    columns: Vec<(usize, f32)>,
    size: f32,
    purpose: TableUse,
}

impl RuledTable {
    /// Lays it out across the page.
    pub fn lay_out(&self, pages: &mut Pages, purpose: TableUse) -> TypesetResult<()> {
        let mut size = pages.design.small_size;
        let mut parts = cut_to_fit(&self.column_widths(pages, size, purpose)?, pages.width());
        if parts.len() > 1 && purpose == TableUse::ToRead {
            size = pages.design.least_size;
            parts = cut_to_fit(&self.column_widths(pages, size, purpose)?, pages.width());
        }
        for (index, widths) in parts.iter().enumerate() {
            if index > 0 {
                pages.move_down(PART_GAP);
            }
            let part = TablePart { columns: share_out(widths, pages.width(), purpose), size, purpose };
            let height = pages.height_of(|pages| part.lay_out(pages, self))?;
            pages.keep_together(height);
            part.lay_out(pages, self)?;
        }
        Ok(())
    }

    fn column_widths(&self, pages: &Pages, size: f32, purpose: TableUse) -> TypesetResult<Vec<ColumnWidth>> {
        const EMS_TO_WRITE_IN: f32 = 5.5;
        let most = pages.width() / 2.0;
        let mut widths = Vec::new();
        for (column, heading) in self.headings.iter().enumerate() {
            let mut least = if purpose == TableUse::ToFillIn && column > 0 { size * EMS_TO_WRITE_IN } else { size };
            let mut wanted = least;
            let cells = self.rows.iter().map(|row| (&row[column], TextStyle::plain(size)));
            for (text, style) in cells.chain([(heading, TextStyle::bold(size))]) {
                wanted = wanted.max(pages.typesetter.width(text, style)?);
                for word in text.split(' ') {
                    least = least.max(pages.typesetter.width(word, style)?);
                }
            }
            // The extra point is so that rounding does not break a line.
            let padded = |width: f32| (width + 2.0 * PADDING + 1.0).min(most);
            widths.push(ColumnWidth { column, least: padded(least), wanted: padded(wanted) });
        }
        Ok(widths)
    }
}

/// The columns of each of the fewest tables that fit in `room`, as evenly shared as they can be.
fn cut_to_fit(widths: &[ColumnWidth], room: f32) -> Vec<Vec<ColumnWidth>> {
    let cut = |most_columns: usize| {
        let mut parts = Vec::new();
        let mut part = vec![widths[0]];
        for &width in &widths[1..] {
            let used: f32 = part.iter().map(|width| width.least).sum();
            if part.len() > 1 && (used + width.least > room || part.len() > most_columns) {
                parts.push(std::mem::replace(&mut part, vec![widths[0]]));
            }
            part.push(width);
        }
        parts.push(part);
        parts
    };
    let fewest = cut(widths.len()).len();
    cut((widths.len() - 1).div_ceil(fewest))
}

/// Makes columns fill `room` exactly. What is spare goes first to those that would wrap, and then to all alike,
/// except that the first of a table to fill in needs none.
fn share_out(widths: &[ColumnWidth], room: f32, purpose: TableUse) -> Vec<(usize, f32)> {
    let spare = room - widths.iter().map(|width| width.least).sum::<f32>();
    let lacking: f32 = widths.iter().map(|width| width.wanted - width.least).sum();
    let granted = if lacking > spare && lacking > 0.0 { spare / lacking } else { 1.0 };
    let first_growing = usize::from(widths.len() > 1 && purpose == TableUse::ToFillIn);
    let share = (spare - lacking).max(0.0) / (widths.len() - first_growing) as f32;
    let mut shared = Vec::new();
    for (index, width) in widths.iter().enumerate() {
        let extra = if index >= first_growing { share } else { 0.0 };
        shared.push((width.column, width.least + (width.wanted - width.least) * granted + extra));
    }
    shared
}

impl TablePart {
    fn lay_out(&self, pages: &mut Pages, table: &RuledTable) -> TypesetResult<()> {
        pages.within(Structure::Table, |pages| {
            self.lay_out_row(pages, &table.headings, true)?;
            table.rows.iter().try_for_each(|row| self.lay_out_row(pages, row, false))
        })
    }

    fn style(&self, is_heading: bool) -> TextStyle {
        if is_heading { TextStyle::bold(self.size) } else { TextStyle::plain(self.size) }
    }

    /// A row that is taller than a page is cut into slices, each of which is ruled as a row of its own.
    fn lay_out_row(&self, pages: &mut Pages, cells: &[String], is_heading: bool) -> TypesetResult<()> {
        let style = self.style(is_heading);
        let mut wrapped = Vec::new();
        for &(column, width) in &self.columns {
            wrapped.push(pages.typesetter.wrap(&cells[column], style, width - 2.0 * PADDING)?);
        }
        let line_count = wrapped.iter().map(Vec::len).fold(1, usize::max);
        let lines_per_page = (pages.height() / style.leading() - 1.0).max(1.0) as usize;
        for first in (0..line_count).step_by(lines_per_page) {
            let end = first.saturating_add(lines_per_page);
            let slice: Vec<&[String]> =
                wrapped.iter().map(|lines| &lines[first.min(lines.len())..end.min(lines.len())]).collect();
            pages.within(Structure::TableRow, |pages| self.lay_out_slice(pages, &slice, is_heading))?;
        }
        Ok(())
    }

    fn lay_out_slice(&self, pages: &mut Pages, cells: &[&[String]], is_heading: bool) -> TypesetResult<()> {
        let style = self.style(is_heading);
        let text_height = style.leading() * cells.iter().map(|lines| lines.len()).fold(1, usize::max) as f32;
        let height = match self.purpose {
            TableUse::ToRead => text_height + 1.5,
            TableUse::ToFillIn if is_heading => text_height + 3.0,
            TableUse::ToFillIn => (text_height + 3.0).max(self.size * 2.05),
        };
        pages.make_room(height);

        let top = pages.y();
        let mut indent = 0.0;
        if is_heading {
            pages.add(Graphic::Shade {
                top_left: Point { x: pages.left(), y: top },
                size: Size { width: pages.width(), height },
            });
        }
        if self.purpose == TableUse::ToRead && !is_heading {
            pages.rule(0.0, pages.width(), top + height, Pen::Light);
        }
        for (lines, &(_, width)) in cells.iter().zip(&self.columns) {
            if self.purpose == TableUse::ToFillIn {
                pages.rectangle(Point { x: pages.indented(indent, width), y: top }, Size { width, height }, Pen::Fine);
            }
            let first_middle = top + (height - style.leading() * (lines.len() as f32 - 1.0)) / 2.0;
            pages.within(if is_heading { Structure::ColumnHeading } else { Structure::TableCell }, |pages| {
                lines.iter().enumerate().try_for_each(|(index, line)| {
                    let y = first_middle + style.leading() * index as f32 + style.middle_to_baseline();
                    pages.indented_text(indent + PADDING, y, line, style).map(|_width| ())
                })
            })?;
            indent += width;
        }
        pages.move_down(height);
        Ok(())
    }
}
