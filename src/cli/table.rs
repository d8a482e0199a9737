//! Tables that fit the terminal, aligned by display width.

use super::output::Output;
use super::terminal::{self, BOLD, DIM, paint};
use anstyle::Style;
use puzzle::text::printable;
use unicode_width::UnicodeWidthStr;

pub type StyledCell = (String, Style);

/// Rows of equal length. The first row and the first column are headings.
pub struct StyledTable(pub Vec<Vec<StyledCell>>);

const INDENT: &str = "  ";
/// What stands between two columns.
const GUTTER: &str = "   ";

/// A column as it is shown.
#[derive(Clone, Copy)]
struct TableColumn {
    /// Its place in each row.
    index: usize,
    width: usize,
}

impl StyledTable {
    /// A table that is too wide is turned on its side, if it fits that way. Otherwise its columns are shown a few at a
    /// time, and long cells wrap.
    pub fn show(self, output: &mut Output) {
        let columns = self.columns();
        let Some(terminal_width) = terminal::width() else { return self.show_block(&columns, output) };
        let room = terminal_width - INDENT.len();
        if total_width(&columns) <= room {
            return self.show_block(&columns, output);
        }
        let turned = self.transposed();
        let turned_columns = turned.columns();
        if total_width(&turned_columns) <= room {
            return turned.show_block(&turned_columns, output);
        }
        for (index, block) in split_into_blocks(&columns, room).iter().enumerate() {
            if index > 0 {
                output.gap();
            }
            self.show_block(block, output);
        }
    }

    fn column_count(&self) -> usize {
        self.0.first().map_or(0, Vec::len)
    }

    fn cells_in_column(&self, index: usize) -> impl Iterator<Item = &StyledCell> {
        self.0.iter().map(move |row| &row[index])
    }

    /// Every column, as wide as its widest cell, and at least one character wide.
    fn columns(&self) -> Vec<TableColumn> {
        let width_of = |index| self.cells_in_column(index).map(|(text, _)| printable(text).width()).fold(1, usize::max);
        (0..self.column_count()).map(|index| TableColumn { index, width: width_of(index) }).collect()
    }

    fn transposed(&self) -> StyledTable {
        StyledTable((0..self.column_count()).map(|index| self.cells_in_column(index).cloned().collect()).collect())
    }

    /// Shows these columns of every row, with a rule under the headings.
    fn show_block(&self, columns: &[TableColumn], output: &mut Output) {
        let Some((headings, rows)) = self.0.split_first() else { return };
        let headings: Vec<StyledCell> = headings.iter().map(|(text, _)| (text.clone(), BOLD)).collect();
        show_row(&headings, columns, output);
        let rules: Vec<String> = columns.iter().map(|column| "─".repeat(column.width)).collect();
        output.line(format!("{INDENT}{}", paint(DIM, rules.join(GUTTER))));
        for row in rows {
            show_row(row, columns, output);
        }
    }
}

fn total_width(columns: &[TableColumn]) -> usize {
    let gutters = columns.len().saturating_sub(1);
    columns.iter().map(|column| column.width).sum::<usize>() + gutters * GUTTER.len()
}

/// Shares the columns out among blocks that each fit the room. Every block starts with the column of headings, which
/// gets at most a third of the room. Any other column is narrowed until it fits beside that one.
fn split_into_blocks(columns: &[TableColumn], room: usize) -> Vec<Vec<TableColumn>> {
    let (headings, others) = columns.split_first().expect("a table that is too wide has a column");
    let headings = headings.narrowed_to(room / 3);
    let widest = room - headings.width - GUTTER.len();
    let mut blocks = Vec::new();
    let mut block = vec![headings];
    for column in others {
        let column = column.narrowed_to(widest);
        if total_width(&block) + GUTTER.len() + column.width > room {
            blocks.push(block);
            block = vec![headings];
        }
        block.push(column);
    }
    blocks.push(block);
    blocks
}

impl TableColumn {
    fn narrowed_to(self, most: usize) -> TableColumn {
        TableColumn { width: self.width.min(most), ..self }
    }
}

/// A row takes as many lines as the cell that wraps most.
fn show_row(row: &[StyledCell], columns: &[TableColumn], output: &mut Output) {
    let wrapped: Vec<Vec<String>> = columns.iter().map(|column| wrap(&row[column.index], column.width)).collect();
    let height = wrapped.iter().map(Vec::len).fold(0, usize::max);
    for line in 0..height {
        let mut pieces = Vec::with_capacity(columns.len());
        for (column, lines) in columns.iter().zip(&wrapped) {
            let (_, style) = row[column.index];
            let text = lines.get(line).map_or("", String::as_str);
            let padding = " ".repeat(column.width.saturating_sub(text.width()));
            pieces.push(paint(style, text) + &padding);
        }
        output.line(format!("{INDENT}{}", pieces.join(GUTTER)).trim_end());
    }
}

fn wrap((text, _): &StyledCell, width: usize) -> Vec<String> {
    let text = printable(text);
    if text.width() <= width {
        vec![text.into_owned()]
    } else {
        textwrap::wrap(&text, width).into_iter().map(String::from).collect()
    }
}
