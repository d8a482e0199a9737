//! The sizes of paper.

use super::graphic::Size;

/// The size of a book's pages, which are always upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// ISO A4, which is 210 by 297 mm.
    #[default]
    A4,
    /// US Letter, which is 8.5 by 11 inches.
    Letter,
}

impl Paper {
    pub(super) fn size(self) -> Size {
        match self {
            Paper::A4 => Size { width: 595.28, height: 841.89 },
            Paper::Letter => Size { width: 612.0, height: 792.0 },
        }
    }
}
