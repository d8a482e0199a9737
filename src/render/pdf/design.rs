//! The measurements that all the pages of a PDF share: margins, and the sizes of type and of cells.

use super::graphic::{Point, Size};
use super::settings::{BookSettings, Edition};

/// Paper of this width, as A4 and Letter are, has larger type and wider margins than a trade paperback.
const WIDE_PAPER: f32 = 500.0;
const HALF_AN_INCH: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageDesign {
    pub paper: Size,
    /// The margin at the spine, which is on the left of an odd page.
    inside: f32,
    outside: f32,
    /// The margin above the text block, and the one below it.
    above: f32,
    /// The sizes of a puzzle's text, from the usual one to the smallest that may be used to save a page.
    pub body_sizes: [f32; 3],
    /// The size of type for tables and answers.
    pub small_size: f32,
    /// No type is smaller than this.
    pub least_size: f32,
    pub cells: CellSizes,
}

/// The sides that a grid's cells may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellSizes {
    pub largest: f32,
    /// Text is made smaller before cells get smaller than this.
    pub comfortable: f32,
    /// A puzzle takes a second page before cells get smaller than this.
    pub tight: f32,
    /// A grid is cut into tiles before cells get smaller than this.
    pub least: f32,
}

impl PageDesign {
    /// The design for a PDF of this many pages.
    pub fn new(settings: &BookSettings, page_count: usize) -> Self {
        let paper = settings.paper.size();
        let is_wide = paper.width >= WIDE_PAPER;
        let (inside, outside) = match settings.edition {
            Edition::Paperback => {
                let outside = (paper.width * 0.085).clamp(HALF_AN_INCH + 1.0, 50.0);
                (outside + binding_allowance(page_count), outside)
            }
            Edition::Plain | Edition::Worksheets if is_wide => (48.0, 48.0),
            Edition::Plain | Edition::Worksheets => (42.0, 42.0),
        };
        let usual = PageDesign {
            paper,
            inside,
            outside,
            above: if is_wide { 58.0 } else { 54.0 },
            body_sizes: if is_wide { [11.5, 11.0, 10.0] } else { [10.5, 10.0, 9.5] },
            small_size: if is_wide { 9.0 } else { 8.5 },
            least_size: 7.0,
            cells: CellSizes {
                largest: if is_wide { 24.0 } else { 22.0 },
                comfortable: 16.0,
                tight: 13.0,
                least: 10.0,
            },
        };
        if !settings.is_large_print {
            return usual;
        }
        PageDesign {
            above: 64.0,
            body_sizes: [18.0, 17.0, 16.0],
            small_size: 14.0,
            least_size: 12.0,
            cells: CellSizes { largest: 32.0, comfortable: 24.0, tight: 21.0, least: 15.0 },
            ..usual
        }
    }

    pub fn body_size(&self) -> f32 {
        self.body_sizes[0]
    }

    pub fn text_block(&self) -> Size {
        Size { width: self.paper.width - self.inside - self.outside, height: self.paper.height - 2.0 * self.above }
    }

    /// Where on the paper the text block starts, for the page with this index from 0.
    pub fn corner(&self, page: usize) -> Point {
        Point { x: if is_right_hand(page) { self.inside } else { self.outside }, y: self.above }
    }
}

/// Whether the page with this index from 0 is on the right of an open book.
pub fn is_right_hand(page: usize) -> bool {
    page.is_multiple_of(2)
}

/// How much wider the inside margin is than the outside one. A thicker book does not open as flat.
fn binding_allowance(page_count: usize) -> f32 {
    match page_count {
        0..=150 => 9.0,
        151..=300 => 13.5,
        301..=500 => 18.0,
        501..=700 => 22.5,
        _ => 27.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::pdf::Paper;

    #[test]
    fn the_inside_margin_grows_and_is_never_less_than_printers_ask() {
        let settings = BookSettings { edition: Edition::Paperback, paper: Paper::A5, ..BookSettings::default() };
        let mut previous = 0.0;
        for (pages, inches) in [(24, 0.5), (300, 0.5), (301, 0.625), (501, 0.75), (701, 0.875)] {
            let design = PageDesign::new(&settings, pages);
            assert!(design.inside >= inches * 72.0 && design.inside > previous, "{pages}");
            assert_eq!([design.corner(0).x, design.corner(1).x], [design.inside, design.outside]);
            previous = design.inside;
        }
    }
}
