//! Pages that are filled from the top. Whatever does not fit in one column flows on to the next, or the next page.

use super::design::PageDesign;
use super::error::TypesetResult;
use super::graphic::{Graphic, PageContent, Pen, PlacedText, Point, Size, Structure, TextOrientation};
use super::style::{TextStyle, WritingDirection};
use super::typesetter::Typesetter;
use super::words::Voice;

/// Something may overrun its room by this much, so that rounding does not decide whether it fits.
pub const TOLERANCE: f32 = 0.01;
const COLUMN_GAP: f32 = 20.0;

pub struct Pages<'a> {
    pub typesetter: &'a Typesetter<'a>,
    pub design: PageDesign,
    /// The language of what is being laid out.
    pub voice: Voice<'a>,
    block: Size,
    filled: Vec<PageContent>,
    current: PageContent,
    /// How far down the current column is filled.
    y: f32,
    column_count: usize,
    column: usize,
    /// Where the columns of the current page start, which may be under a heading that spans them.
    column_top: f32,
}

impl<'a> Pages<'a> {
    /// Starts at the top of one empty page.
    pub fn new(typesetter: &'a Typesetter<'a>, design: PageDesign, voice: Voice<'a>) -> Self {
        let block = design.text_block();
        let (filled, current) = Default::default();
        Pages { typesetter, design, voice, block, filled, current, y: 0.0, column_count: 1, column: 0, column_top: 0.0 }
    }

    /// An empty page of the same design, in the same language.
    pub fn fresh(&self) -> Self {
        Pages::new(self.typesetter, self.design, self.voice)
    }

    pub fn finish(mut self) -> Vec<PageContent> {
        self.filled.push(self.current);
        self.filled
    }

    /// How much height something would take in a column like the current one, if that had no end.
    pub fn height_of(&self, lay_out: impl FnOnce(&mut Pages<'a>) -> TypesetResult<()>) -> TypesetResult<f32> {
        let mut endless = Pages { block: Size { width: self.width(), height: f32::INFINITY }, ..self.fresh() };
        lay_out(&mut endless)?;
        Ok(endless.y)
    }

    /// From here on, uses two columns if each would be at least this wide.
    pub fn use_columns(&mut self, least_width: f32) {
        if 2.0 * least_width + COLUMN_GAP <= self.block.width {
            self.column_count = 2;
            self.column_top = self.y;
        }
    }

    /// Goes back to one column, at the top of a page.
    pub fn use_one_column(&mut self) {
        self.column_count = 1;
    }

    /// The index of the current page, from 0.
    pub fn page(&self) -> usize {
        self.filled.len()
    }

    /// The width of a column.
    pub fn width(&self) -> f32 {
        (self.block.width + COLUMN_GAP) / self.column_count as f32 - COLUMN_GAP
    }

    /// The height that an empty page has room for.
    pub fn height(&self) -> f32 {
        self.block.height
    }

    /// The x at which the current column starts.
    pub fn left(&self) -> f32 {
        (self.width() + COLUMN_GAP) * self.column as f32
    }

    pub fn middle(&self) -> f32 {
        self.left() + self.width() / 2.0
    }

    /// The left of something of this width, which lies `indent` in from the side of the column where lines start.
    pub fn indented(&self, indent: f32, width: f32) -> f32 {
        match self.voice.direction {
            WritingDirection::LeftToRight => self.left() + indent,
            WritingDirection::RightToLeft => self.left() + self.width() - indent - width,
        }
    }

    /// Where the next thing goes.
    pub fn y(&self) -> f32 {
        self.y
    }

    /// The height that is left in the current column.
    pub fn room(&self) -> f32 {
        self.block.height - self.y
    }

    pub fn turn_page(&mut self) {
        self.filled.push(std::mem::take(&mut self.current));
        self.y = 0.0;
        self.column = 0;
        self.column_top = 0.0;
    }

    /// Goes on to a column that has room for this height, or else to one that is as tall as any.
    pub fn make_room(&mut self, height: f32) {
        while height > self.room() + TOLERANCE && self.y > 0.0 {
            if self.column + 1 < self.column_count {
                self.column += 1;
                self.y = self.column_top;
            } else {
                self.turn_page();
            }
        }
    }

    /// Makes room for the whole of something, unless it is so tall that it may as well start here and flow on.
    pub fn keep_together(&mut self, height: f32) {
        self.make_room(if height <= self.height() { height } else { self.height() / 4.0 });
    }

    pub fn move_down(&mut self, height: f32) {
        self.y += height;
    }

    pub fn add(&mut self, graphic: Graphic) {
        self.current.push(graphic);
    }

    /// Lays something out as a part of the document.
    pub fn within<T, E>(
        &mut self,
        structure: Structure,
        lay_out: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        self.add(Graphic::Open(structure));
        let result = lay_out(self)?;
        self.add(Graphic::Close);
        Ok(result)
    }

    /// Lays something out in a language of its own.
    pub fn in_voice<T>(
        &mut self,
        voice: Voice<'a>,
        lay_out: impl FnOnce(&mut Self) -> TypesetResult<T>,
    ) -> TypesetResult<T> {
        let outer = std::mem::replace(&mut self.voice, voice);
        let result = self.within(Structure::Section { language: voice.tag() }, lay_out);
        self.voice = outer;
        result
    }

    fn place_text(
        &mut self,
        start: Point,
        text: &str,
        style: TextStyle,
        orientation: TextOrientation,
    ) -> TypesetResult<()> {
        // Measuring is what notices a missing character, while it is still known which puzzle has it.
        self.typesetter.width(text, style)?;
        if !text.is_empty() {
            let direction = self.voice.direction;
            self.add(Graphic::Text(PlacedText { start, text: text.to_owned(), style, orientation, direction }));
        }
        Ok(())
    }

    /// One line of text, whose baseline starts at a point.
    pub fn text(&mut self, start: Point, text: &str, style: TextStyle) -> TypesetResult<()> {
        self.place_text(start, text, style, TextOrientation::Horizontal)
    }

    pub fn upward_text(&mut self, start: Point, text: &str, style: TextStyle) -> TypesetResult<()> {
        self.place_text(start, text, style, TextOrientation::Upwards)
    }

    pub fn centred_text(&mut self, centre: Point, text: &str, style: TextStyle) -> TypesetResult<()> {
        let width = self.typesetter.width(text, style)?;
        self.text(Point { x: centre.x - width / 2.0, y: centre.y + style.middle_to_baseline() }, text, style)
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.add(Graphic::Line { from, to, pen });
    }

    /// A horizontal line, which starts `indent` in from the side of the column where lines of text start.
    pub fn rule(&mut self, indent: f32, length: f32, y: f32, pen: Pen) {
        let x = self.indented(indent, length);
        self.line(Point { x, y }, Point { x: x + length, y }, pen);
    }

    pub fn rectangle(&mut self, top_left: Point, size: Size, pen: Pen) {
        let top_right = Point { x: top_left.x + size.width, ..top_left };
        let bottom_left = Point { y: top_left.y + size.height, ..top_left };
        let bottom_right = Point { x: top_right.x, y: bottom_left.y };
        self.line(top_left, top_right, pen);
        self.line(top_right, bottom_right, pen);
        self.line(bottom_right, bottom_left, pen);
        self.line(bottom_left, top_left, pen);
    }
}
