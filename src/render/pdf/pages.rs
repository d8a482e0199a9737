//! Pages as lists of marks, filled from the top. Whatever does not fit flows on. Lengths are in points.

use super::Fonts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub is_bold: bool,
    pub is_faint: bool,
}

pub type Point = (f32, f32);

pub enum Mark {
    /// `at` is the start of the baseline. Upright text reads upwards.
    Text {
        at: Point,
        text: String,
        style: Style,
        is_upright: bool,
    },
    Line {
        from: Point,
        to: Point,
        is_heavy: bool,
    },
    Circle {
        centre: Point,
        radius: f32,
    },
}

pub const MARGIN: f32 = 48.0;
const LEADING: f32 = 1.3;
const PADDING: f32 = 4.0;

pub struct Pages<'a> {
    pub fonts: &'a Fonts<'a>,
    pub size: Point,
    pub marks: Vec<Vec<Mark>>,
    /// How far down the last page is filled.
    pub y: f32,
}

impl Style {
    pub fn plain(size: f32) -> Style {
        Style { size, is_bold: false, is_faint: false }
    }

    pub fn bold(size: f32) -> Style {
        Style { is_bold: true, ..Style::plain(size) }
    }

    pub fn faint(self) -> Style {
        Style { is_faint: true, ..self }
    }
}

impl<'a> Pages<'a> {
    pub fn new(fonts: &'a Fonts<'a>, paper: Paper) -> Self {
        Pages {
            fonts,
            size: if paper == Paper::A4 { (595.28, 841.89) } else { (612.0, 792.0) },
            marks: Vec::new(),
            y: MARGIN,
        }
    }

    pub fn len(&self) -> usize {
        self.marks.len()
    }

    pub fn width(&self) -> f32 {
        self.size.0 - 2.0 * MARGIN
    }

    /// The height that a fresh page has for text.
    pub fn height(&self) -> f32 {
        self.size.1 - 2.0 * MARGIN - 6.0
    }

    pub fn room(&self) -> f32 {
        MARGIN + self.height() - self.y
    }

    pub fn turn(&mut self) {
        self.marks.push(Vec::new());
        self.y = MARGIN;
    }

    pub fn append(&mut self, mut other: Pages) {
        self.marks.append(&mut other.marks);
        self.y = other.y;
    }

    pub fn need(&mut self, height: f32) {
        if height > self.room() + 0.01 && self.y > MARGIN {
            self.turn();
        }
    }

    pub fn skip(&mut self, height: f32) {
        self.y += height;
    }

    pub fn mark(&mut self, mark: Mark) {
        if let Mark::Text { text, style, .. } = &mark {
            // Measuring is what notices a missing character.
            self.fonts.width(text, *style);
        }
        if let Some(page) = self.marks.last_mut() {
            page.push(mark);
        }
    }

    pub fn text(&mut self, at: Point, text: impl Into<String>, style: Style) {
        self.mark(Mark::Text { at, text: text.into(), style, is_upright: false });
    }

    pub fn centred(&mut self, (x, y): Point, text: &str, style: Style) {
        self.text((x - self.fonts.width(text, style) / 2.0, y + style.size * 0.35), text, style);
    }

    pub fn line(&mut self, from: Point, to: Point, is_heavy: bool) {
        self.mark(Mark::Line { from, to, is_heavy });
    }

    pub fn frame(&mut self, (left, top): Point, (width, height): Point, is_heavy: bool) {
        let corners =
            [(left, top), (left + width, top), (left + width, top + height), (left, top + height), (left, top)];
        corners.windows(2).for_each(|side| self.line(side[0], side[1], is_heavy));
    }

    pub fn rule(&mut self) {
        self.line((MARGIN, self.y + 5.0), (MARGIN + self.width(), self.y + 5.0), true);
        self.skip(14.0);
    }

    pub fn paragraph(&mut self, text: &str, style: Style, indent: f32) {
        self.item("", text, style, indent);
    }

    /// A paragraph with something, such as its number, hanging before it.
    pub fn item(&mut self, lead: &str, text: &str, style: Style, indent: f32) {
        let (lines, leading) = (self.fonts.wrap(text, style, self.width() - indent), style.size * LEADING);
        self.need(leading * lines.len().min(3) as f32);
        if !lead.is_empty() {
            self.text(
                (MARGIN + indent - self.fonts.width(lead, style) - style.size * 0.6, self.y + style.size),
                lead,
                style,
            );
        }
        for line in lines {
            self.need(leading);
            self.text((MARGIN + indent, self.y + style.size), line, style);
            self.skip(leading);
        }
    }

    /// Whether the columns would be wide enough, and the rows short enough, to be read as a table.
    pub fn suits_table(&self, rows: &[Vec<String>]) -> bool {
        rows.first().is_some_and(|heading| heading.len() <= 8)
            && rows.iter().flatten().all(|cell| cell.chars().count() <= 60)
    }

    /// A ruled table with the first row as its heading. Its cells wrap, and a row may run over onto the next page.
    pub fn table(&mut self, rows: &[Vec<String>], style: Style, least_height: f32) {
        let (fonts, leading) = (self.fonts, style.size * LEADING);
        let style_of = |row: usize| Style { is_bold: row == 0, ..style };
        let columns = rows.first().map_or(0, Vec::len);
        let wanted = |column: usize| {
            rows.iter().enumerate().map(|(row, cells)| fonts.width(&cells[column], style_of(row))).fold(0.0, f32::max)
                + 3.0 * PADDING
        };
        let wanted: Vec<f32> =
            (0..columns).map(|column| wanted(column).min(2.0 * self.width() / columns as f32)).collect();
        let spare = self.width() - wanted.iter().sum::<f32>();
        let widths: Vec<f32> = (wanted.iter().enumerate())
            .map(|(column, &own)| match column {
                _ if spare < 0.0 => own * self.width() / (self.width() - spare),
                0 if columns > 1 => own,
                _ => own + spare / (columns - 1).max(1) as f32,
            })
            .collect();
        for (row, cells) in rows.iter().enumerate() {
            let lines: Vec<Vec<String>> = cells
                .iter()
                .zip(&widths)
                .map(|(cell, width)| fonts.wrap(cell, style_of(row), width - 2.0 * PADDING))
                .collect();
            let (tallest, per_page) =
                (lines.iter().map(Vec::len).max().unwrap_or(0).max(1), (self.height() / leading) as usize - 1);
            for first in (0..tallest).step_by(per_page) {
                let text_height = leading * (tallest - first).min(per_page) as f32;
                let height = (text_height + PADDING).max(if row == 0 { 0.0 } else { least_height });
                self.need(height);
                let mut left = MARGIN;
                for (lines, &width) in lines.iter().zip(&widths) {
                    self.frame((left, self.y), (width, height), false);
                    for (index, line) in lines.iter().skip(first).take(per_page).enumerate() {
                        self.text(
                            (
                                left + PADDING,
                                self.y + (height - text_height) / 2.0 + leading * index as f32 + style.size,
                            ),
                            line,
                            style_of(row),
                        );
                    }
                    left += width;
                }
                self.skip(height);
            }
        }
    }

    pub fn answer_box(&mut self, label: &str, style: Style) {
        self.skip(18.0);
        self.need(40.0);
        self.text((MARGIN, self.y + 24.0), label, style);
        self.frame((MARGIN + self.fonts.width(label, style) + 12.0, self.y), (110.0, 40.0), true);
        self.skip(40.0);
    }

    /// Puts a number, and the book's title if it has one, at the foot of each page.
    pub fn number(&mut self, title: Option<&str>) {
        let (style, foot) = (Style::plain(9.0).faint(), self.size.1 - MARGIN + 14.0);
        let title = title.and_then(|title| {
            self.fonts
                .wrap(title, style, self.width() / 2.0 - 30.0)
                .into_iter()
                .reduce(|first, _| format!("{}…", first.trim_end_matches('…')))
        });
        for (index, page) in std::mem::take(&mut self.marks).into_iter().enumerate() {
            self.marks.push(page);
            self.centred((self.size.0 / 2.0, foot), &(index + 1).to_string(), style);
            title.iter().for_each(|title| self.text((MARGIN, foot + style.size * 0.35), title, style));
        }
    }
}
