//! Pages that are filled from the top. Whatever does not fit on one flows on to the next.

use super::error::TypesetResult;
use super::graphic::{Graphic, PageContent, Pen, PlacedText, Point, Size, TextOrientation};
use super::paper::Paper;
use super::style::TextStyle;
use super::typesetter::Typesetter;

/// The space on each side of a page.
pub const MARGIN: f32 = 48.0;
/// Something may overrun its room by this much, so that rounding does not decide whether it fits.
pub const TOLERANCE: f32 = 0.01;
/// The further space that is kept clear above the foot of a page.
const FOOT_CLEARANCE: f32 = 6.0;
/// A paragraph starts on a new page unless this many of its lines fit on the current one.
const LINES_KEPT_TOGETHER: usize = 3;

pub struct Pages<'a> {
    pub typesetter: &'a Typesetter<'a>,
    paper: Size,
    filled: Vec<PageContent>,
    current: PageContent,
    /// How far down the current page is filled.
    y: f32,
}

impl<'a> Pages<'a> {
    /// Starts at the top of one empty page.
    pub fn new(typesetter: &'a Typesetter<'a>, paper: Paper) -> Self {
        Pages { typesetter, paper: paper.size(), filled: Vec::new(), current: Vec::new(), y: MARGIN }
    }

    pub fn finish(mut self) -> Vec<PageContent> {
        self.filled.push(self.current);
        self.filled
    }

    /// The width between the margins.
    pub fn width(&self) -> f32 {
        self.paper.width - 2.0 * MARGIN
    }

    /// The height that an empty page has room for.
    pub fn height(&self) -> f32 {
        self.paper.height - 2.0 * MARGIN - FOOT_CLEARANCE
    }

    /// The x that is half way across the page.
    pub fn middle(&self) -> f32 {
        self.paper.width / 2.0
    }

    /// Where the next thing goes.
    pub fn y(&self) -> f32 {
        self.y
    }

    /// The height that is left on the current page.
    pub fn room(&self) -> f32 {
        MARGIN + self.height() - self.y
    }

    pub fn turn_page(&mut self) {
        self.filled.push(std::mem::take(&mut self.current));
        self.y = MARGIN;
    }

    /// Turns the page if it has no room for this height, unless nothing is on it yet.
    pub fn make_room(&mut self, height: f32) {
        if height > self.room() + TOLERANCE && self.y > MARGIN {
            self.turn_page();
        }
    }

    pub fn move_down(&mut self, height: f32) {
        self.y += height;
    }

    pub fn place_text(&mut self, placed: PlacedText) -> TypesetResult<()> {
        // Measuring is what notices a missing character, while it is still known which puzzle has it.
        self.typesetter.width(&placed.text, placed.style)?;
        self.current.push(Graphic::Text(placed));
        Ok(())
    }

    /// One line of text, whose baseline starts at a point.
    pub fn text(&mut self, start: Point, text: impl Into<String>, style: TextStyle) -> TypesetResult<()> {
        self.place_text(PlacedText { start, text: text.into(), style, orientation: TextOrientation::Horizontal })
    }

    pub fn centred_text(&mut self, centre: Point, text: &str, style: TextStyle) -> TypesetResult<()> {
        let width = self.typesetter.width(text, style)?;
        self.text(Point { x: centre.x - width / 2.0, y: centre.y + style.middle_to_baseline() }, text, style)
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.current.push(Graphic::Line { from, to, pen });
    }

    pub fn circle(&mut self, centre: Point, radius: f32, pen: Pen) {
        self.current.push(Graphic::Circle { centre, radius, pen });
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

    pub fn paragraph(&mut self, text: &str, style: TextStyle) -> TypesetResult<()> {
        self.list_entry(None, text, style, 0.0)
    }

    /// An indented paragraph. Its marker, such as a number, hangs to the left of its first line.
    pub fn list_entry(&mut self, marker: Option<&str>, text: &str, style: TextStyle, indent: f32) -> TypesetResult<()> {
        let lines = self.typesetter.wrap(text, style, self.width() - indent)?;
        let left = MARGIN + indent;
        self.make_room(style.leading() * lines.len().min(LINES_KEPT_TOGETHER) as f32);
        if let Some(marker) = marker {
            let gap = style.size * 0.6;
            let x = left - self.typesetter.width(marker, style)? - gap;
            self.text(Point { x, y: self.y + style.size }, marker, style)?;
        }
        for line in lines {
            self.make_room(style.leading());
            self.text(Point { x: left, y: self.y + style.size }, line, style)?;
            self.move_down(style.leading());
        }
        Ok(())
    }
}
