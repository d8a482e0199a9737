//! The sizes of paper, and how they are written.

use super::graphic::Size;
use crate::render::refusal::RenderRefusal;

const MICROMETRES_IN_A_MILLIMETRE: f64 = 1_000.0;
const MICROMETRES_IN_AN_INCH: f64 = 25_400.0;
const POINTS_IN_AN_INCH: f64 = 72.0;
/// The limits on each side. On less than this, margins and a grid's labels would leave no room for its cells.
const LEAST_MILLIMETRES: u32 = 100;
const MOST_MILLIMETRES: u32 = 610;

/// The size of a book's pages. It parses from `a4`, `a5` and `letter`, and from a width and a height, such as `6x9` in
/// inches or `148x210mm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// ISO A4, which is 210 by 297 mm.
    #[default]
    A4,
    /// US Letter, which is 8.5 by 11 inches.
    Letter,
    /// ISO A5, which is 148 by 210 mm.
    A5,
    /// Any other size. To get one, parse it.
    Custom(PaperSize),
}

/// The width and the height of a [`Paper`], each from 100 to 610 mm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PaperSize {
    width_in_micrometres: u32,
    height_in_micrometres: u32,
}

impl Paper {
    pub(crate) fn read(text: &str) -> Result<Paper, RenderRefusal> {
        let lower = text.trim().to_lowercase();
        match lower.as_str() {
            "a4" => return Ok(Paper::A4),
            "a5" => return Ok(Paper::A5),
            "letter" => return Ok(Paper::Letter),
            _ => {}
        }
        let (suffix, unit) =
            if lower.ends_with("mm") { ("mm", MICROMETRES_IN_A_MILLIMETRE) } else { ("in", MICROMETRES_IN_AN_INCH) };
        let unknown = || RenderRefusal::UnknownPaper { text: text.to_owned() };
        let micrometres = |side: &str| {
            let side = side.trim();
            let length: f64 = side.strip_suffix(suffix).unwrap_or(side).trim().parse().map_err(|_| unknown())?;
            let micrometres = (length * unit).round();
            let limits = f64::from(LEAST_MILLIMETRES)..=f64::from(MOST_MILLIMETRES);
            if !limits.contains(&(micrometres / MICROMETRES_IN_A_MILLIMETRE)) {
                let (least, most) = (LEAST_MILLIMETRES, MOST_MILLIMETRES);
                return Err(RenderRefusal::PaperOutOfRange { text: text.to_owned(), least, most });
            }
            Ok(micrometres as u32)
        };
        let (width, height) = lower.split_once(['x', '×']).ok_or_else(unknown)?;
        Ok(Paper::Custom(PaperSize {
            width_in_micrometres: micrometres(width)?,
            height_in_micrometres: micrometres(height)?,
        }))
    }

    pub(super) fn size(self) -> Size {
        let points = |micrometres: u32| (f64::from(micrometres) * POINTS_IN_AN_INCH / MICROMETRES_IN_AN_INCH) as f32;
        match self {
            Paper::A4 => Size { width: 595.28, height: 841.89 },
            Paper::Letter => Size { width: 612.0, height: 792.0 },
            Paper::A5 => Size { width: 419.53, height: 595.28 },
            Paper::Custom(size) => {
                Size { width: points(size.width_in_micrometres), height: points(size.height_in_micrometres) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_in_inches_unless_it_says_otherwise() {
        let cases = [("6x9", 432, 648), ("6in x 9in", 432, 648), ("8.5X11", 612, 792), ("148×210mm", 420, 595)];
        for (text, width, height) in cases {
            let size = Paper::read(text).unwrap().size();
            assert_eq!((size.width.round() as u32, size.height.round() as u32), (width, height), "{text}");
        }
    }

    #[test]
    fn a_silly_size_is_refused() {
        for text in ["0x0", "-6x9", "148x210", "6x9mm", "nanx9", "6xinf", "1e30x9"] {
            assert!(matches!(Paper::read(text), Err(RenderRefusal::PaperOutOfRange { .. })), "{text}");
        }
        for text in ["", "x", "6", "6x9x2", "15x21cm", "6inx200mm", "foolscap"] {
            assert!(matches!(Paper::read(text), Err(RenderRefusal::UnknownPaper { .. })), "{text}");
        }
    }
}
