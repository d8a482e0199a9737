//! Tables that fit the terminal, aligned by display width.

use super::console::{self, BOLD, DIM, Page, paint};
use crate::base::text::printable;
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

pub type Cell = (String, Style);

/// The first row and the first column are headings.
pub struct Table(pub Vec<Vec<Cell>>);

const INDENT: &str = "  ";
const GUTTER: usize = 3;

impl Table {
    fn widths(&self) -> Vec<usize> {
        let columns = self.0.first().map_or(0, Vec::len);
        (0..columns)
            .map(|column| self.0.iter().map(|row| printable(&row[column].0).width()).max().unwrap_or(0).max(1))
            .collect()
    }

    fn fits(&self, room: usize) -> bool {
        self.widths().iter().map(|width| width + GUTTER).sum::<usize>() <= room + GUTTER
    }

    /// Turns the table on its side if only that fits. Otherwise it goes on in blocks, and long cells wrap.
    pub fn show(self, page: &mut Page) {
        let room = console::width().map_or(usize::MAX / 2, |width| width - INDENT.len());
        if !self.fits(room) {
            let turned = Table(
                (0..self.widths().len()).map(|column| self.0.iter().map(|row| row[column].clone()).collect()).collect(),
            );
            if turned.fits(room) {
                return turned.show(page);
            }
        }
        let mut widths = self.widths();
        if !self.fits(room) {
            widths[0] = widths[0].min(room / 3);
            let most = room - widths[0] - GUTTER;
            widths[1..].iter_mut().for_each(|width| *width = most.min(*width));
        }
        let mut next = 1;
        while next == 1 || next < widths.len() {
            let mut columns = vec![0];
            while next < widths.len()
                && columns.iter().map(|&column| widths[column] + GUTTER).sum::<usize>() + widths[next] <= room
            {
                columns.push(next);
                next += 1;
            }
            self.show_columns(&columns, &widths, page);
            if next >= widths.len() {
                break;
            }
            page.gap();
        }
    }

    fn show_columns(&self, columns: &[usize], widths: &[usize], page: &mut Page) {
        let gutter = " ".repeat(GUTTER);
        for (index, row) in self.0.iter().enumerate() {
            let wrap = |&column: &usize| {
                let text = printable(&row[column].0).into_owned();
                if text.width() <= widths[column] {
                    vec![text]
                } else {
                    textwrap::wrap(&text, widths[column]).into_iter().map(String::from).collect()
                }
            };
            let cells: Vec<Vec<String>> = columns.iter().map(wrap).collect();
            for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
                let padded = columns.iter().zip(&cells).map(|(&column, lines)| {
                    let text = lines.get(line).map_or("", String::as_str);
                    paint(if index == 0 { BOLD } else { row[column].1 }, text)
                        + &" ".repeat(widths[column].saturating_sub(text.width()))
                });
                page.line(format!("{INDENT}{}", padded.collect::<Vec<_>>().join(&gutter)).trim_end());
            }
            if index == 0 {
                page.line(format!(
                    "{INDENT}{}",
                    paint(
                        DIM,
                        columns.iter().map(|&column| "─".repeat(widths[column])).collect::<Vec<_>>().join(&gutter)
                    )
                ));
            }
        }
    }
}
