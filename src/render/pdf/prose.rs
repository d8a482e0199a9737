//! Running text on pages: paragraphs, headings and lists.

use super::error::TypesetResult;
use super::graphic::{Graphic, Pen, Point, Structure};
use super::pages::Pages;
use super::style::TextStyle;
use crate::base::text::paragraphs;

/// A paragraph starts in a new column unless this many of its lines fit in the current one.
const LINES_KEPT_TOGETHER: usize = 3;
/// The space between a list's markers and its text, in ems.
const MARKER_GAP: f32 = 0.55;

/// Where the last line of some text is.
pub struct LastLine {
    pub baseline: f32,
    /// How far it ends from the side of the column where lines start.
    pub end: f32,
}

impl Pages<'_> {
    /// One line of text that starts `indent` in from the side of the column. It returns the text's width.
    pub fn indented_text(&mut self, indent: f32, y: f32, text: &str, style: TextStyle) -> TypesetResult<f32> {
        let width = self.typesetter.width(text, style)?;
        let x = if style.is_centred { self.middle() - width / 2.0 } else { self.indented(indent, width) };
        self.text(Point { x, y }, text, style)?;
        Ok(width)
    }

    /// One line of text against the side of the column where lines end. It returns the text's width.
    pub fn text_at_end(&mut self, y: f32, text: &str, style: TextStyle) -> TypesetResult<f32> {
        self.indented_text(self.width() - self.typesetter.width(text, style)?, y, text, style)
    }

    /// Breaks text into lines of this width, and makes room for the first few.
    pub fn prepare_lines(&mut self, text: &str, style: TextStyle, width: f32) -> TypesetResult<Vec<String>> {
        let lines = self.typesetter.wrap(text, style, width)?;
        self.make_room(style.leading() * lines.len().min(LINES_KEPT_TOGETHER) as f32);
        Ok(lines)
    }

    pub fn lines(&mut self, lines: &[String], style: TextStyle, indent: f32) -> TypesetResult<LastLine> {
        let mut last = LastLine { baseline: self.y() + style.size, end: indent };
        for line in lines {
            self.make_room(style.leading());
            last.baseline = self.y() + style.size;
            last.end = indent + self.indented_text(indent, last.baseline, line, style)?;
            self.move_down(style.leading());
        }
        Ok(last)
    }

    pub fn paragraph(&mut self, text: &str, style: TextStyle) -> TypesetResult<LastLine> {
        let lines = self.prepare_lines(text, style, self.width())?;
        self.within(Structure::Paragraph, |pages| pages.lines(&lines, style, 0.0))
    }

    /// Text that is split at its blank lines, with a little space after each part.
    pub fn prose(&mut self, text: &str, style: TextStyle) -> TypesetResult<()> {
        for paragraph in paragraphs(text) {
            self.paragraph(&paragraph, style)?;
            self.move_down(style.size * 0.55);
        }
        Ok(())
    }

    pub fn bookmark(&mut self, level: u16, title: &str) {
        self.add(Graphic::Bookmark { level, title: title.to_owned(), y: self.y() });
    }

    pub fn heading(&mut self, level: u16, text: &str, style: TextStyle) -> TypesetResult<LastLine> {
        let lines = self.prepare_lines(text, style, self.width())?;
        self.within(Structure::Heading { level }, |pages| pages.lines(&lines, style, 0.0))
    }

    /// The title of a part of a book, with its bookmark, at the top of a page.
    pub fn opening(&mut self, title: &str) -> TypesetResult<()> {
        let size = self.design.body_size();
        self.bookmark(1, title);
        self.heading(1, title, TextStyle::plain((size * 2.2).min(30.0)).centred())?;
        self.ornament();
        Ok(())
    }

    /// A short rule in the middle of the page, with space round it.
    pub fn ornament(&mut self) {
        const LENGTH: f32 = 42.0;
        let size = self.design.body_size();
        self.make_room(size);
        self.rule((self.width() - LENGTH) / 2.0, LENGTH, self.y() + size * 0.6, Pen::Heavy);
        self.move_down(size * 2.0);
    }

    /// The indent of a list whose numbers go up to this one.
    pub fn list_indent(&self, last_number: usize, style: TextStyle) -> TypesetResult<f32> {
        let digits = last_number.max(1).ilog10() + 1;
        let widest = self.voice.list_number(8 * (10usize.pow(digits) / 9));
        Ok(self.typesetter.width(&widest, TextStyle::bold(style.size))? + style.size * (MARKER_GAP + 0.05))
    }

    /// An entry of a list. Its marker, such as a number, hangs before its first line.
    pub fn list_entry(&mut self, marker: &str, text: &str, style: TextStyle, indent: f32) -> TypesetResult<()> {
        let lines = self.prepare_lines(text, style, self.width() - indent)?;
        let marker_style = TextStyle::bold(style.size);
        let marker_indent = indent - self.typesetter.width(marker, marker_style)? - style.size * MARKER_GAP;
        self.make_room(style.leading());
        self.within(Structure::ListItem, |pages| {
            let y = pages.y() + style.size;
            pages.within(Structure::ListMarker, |pages| pages.indented_text(marker_indent, y, marker, marker_style))?;
            pages.within(Structure::ListBody, |pages| pages.lines(&lines, style, indent))?;
            if lines.is_empty() {
                pages.move_down(style.leading());
            }
            Ok(())
        })
    }

    /// A list that is numbered from 1.
    pub fn numbered_list(&mut self, entries: &[String], style: TextStyle) -> TypesetResult<()> {
        let indent = self.list_indent(entries.len(), style)?;
        self.within(Structure::List, |pages| {
            for (index, entry) in entries.iter().enumerate() {
                pages.list_entry(&pages.voice.list_number(index + 1), entry, style, indent)?;
                pages.move_down(style.size * 0.22);
            }
            Ok(())
        })
    }
}
