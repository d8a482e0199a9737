//! How text looks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FontStyle {
    Regular,
    Bold,
    Italic,
}

/// The base direction of a paragraph, which decides the order of any parts that run the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WritingDirection {
    LeftToRight,
    RightToLeft,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub size: f32,
    pub font: FontStyle,
    /// Its paragraphs are centred, and not set flush with the side where they start.
    pub is_centred: bool,
}

impl TextStyle {
    pub const fn plain(size: f32) -> Self {
        TextStyle { size, font: FontStyle::Regular, is_centred: false }
    }

    pub const fn bold(size: f32) -> Self {
        TextStyle { font: FontStyle::Bold, ..TextStyle::plain(size) }
    }

    pub const fn italic(size: f32) -> Self {
        TextStyle { font: FontStyle::Italic, ..TextStyle::plain(size) }
    }

    pub const fn centred(self) -> Self {
        TextStyle { is_centred: true, ..self }
    }

    /// The distance from one baseline to the next.
    pub fn leading(self) -> f32 {
        self.size * 1.28
    }

    /// How far the baseline lies below the middle of a capital letter.
    pub fn middle_to_baseline(self) -> f32 {
        self.size * 0.33
    }
}
