//! How text looks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FontWeight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub size: f32,
    pub weight: FontWeight,
    /// It is grey, not black.
    pub is_faint: bool,
}

impl TextStyle {
    pub const fn plain(size: f32) -> Self {
        TextStyle { size, weight: FontWeight::Regular, is_faint: false }
    }

    pub const fn bold(size: f32) -> Self {
        TextStyle { weight: FontWeight::Bold, ..TextStyle::plain(size) }
    }

    pub const fn faint(size: f32) -> Self {
        TextStyle { is_faint: true, ..TextStyle::plain(size) }
    }

    /// The distance from one baseline to the next.
    pub fn leading(self) -> f32 {
        self.size * 1.3
    }

    /// How far the baseline lies below the middle of a capital letter.
    pub fn middle_to_baseline(self) -> f32 {
        self.size * 0.35
    }
}
