//! What laying out hands to painting: text and shapes, each in its place on a page, and what they are parts of.

use super::style::{TextStyle, WritingDirection};

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

/// All that is on one page, in the order of reading.
pub type PageContent = Vec<Graphic>;

pub enum Graphic {
    Text(PlacedText),
    Line {
        from: Point,
        to: Point,
        pen: Pen,
    },
    Circle {
        centre: Point,
        radius: f32,
        pen: Pen,
    },
    /// A black disc.
    Dot {
        centre: Point,
        radius: f32,
    },
    /// A pale rectangle, behind everything else.
    Shade {
        top_left: Point,
        size: Size,
    },
    /// The start of a part of the document, which may end on a later page.
    Open(Structure),
    /// The end of the part that was opened last.
    Close,
    /// One of level 2 belongs to the last of level 1.
    Bookmark {
        level: u16,
        title: String,
        y: f32,
    },
}

/// What a part of the document is, as a screen reader is told.
pub enum Structure {
    /// All about one puzzle, which may be in another language than the book.
    Section {
        language: String,
    },
    Heading {
        level: u16,
    },
    Paragraph,
    List,
    ListItem,
    ListMarker,
    ListBody,
    Table,
    TableRow,
    ColumnHeading,
    TableCell,
    Figure {
        description: String,
    },
    Contents,
    ContentsEntry,
    /// A page number or a running head. It is no part of whatever is open around it, and is not read out.
    Pagination,
}

/// One line of text. It has been measured, so the fonts have all of its characters.
pub struct PlacedText {
    /// Where its baseline starts.
    pub start: Point,
    pub text: String,
    pub style: TextStyle,
    pub orientation: TextOrientation,
    pub direction: WritingDirection,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextOrientation {
    Horizontal,
    /// It is turned to read from the bottom up.
    Upwards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    /// Thin and grey.
    Light,
    /// Thin and black.
    Fine,
    /// A row of dots, to lead the eye.
    Dotted,
    /// Thick and black.
    Heavy,
}
