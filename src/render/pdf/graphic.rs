//! What laying out hands to painting: text, lines and circles, each in its place on a page.

use super::style::TextStyle;

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

/// All that is on one page.
pub type PageContent = Vec<Graphic>;

pub enum Graphic {
    Text(PlacedText),
    Line { from: Point, to: Point, pen: Pen },
    Circle { centre: Point, radius: f32, pen: Pen },
}

/// One line of text. It has been measured, so the fonts have all of its characters.
pub struct PlacedText {
    /// Where its baseline starts.
    pub start: Point,
    pub text: String,
    pub style: TextStyle,
    pub orientation: TextOrientation,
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
    /// Thick and black.
    Heavy,
}
