//! Puzzles as a PDF: plain sheets, worksheets, or the interior of a paperback.
//!
//! It is made in two passes. Laying out fills `Pages` with graphics, and measures all text as it goes. Painting then
//! writes those graphics as PDF. Lengths are in points from the top left corner of the *text block*, which is the part
//! of a page within its margins. So a page is laid out in the same way whether it will be on the left or the right.
//!
//! Every word that is measured, and every line that is shaped, checks the budget. A loop over text therefore needs no
//! check of its own.
//!
//! All words come through `words`, and those that a PDF says for itself are in `words/en/print.ftl`.

mod answers;
mod blank_grid;
mod book;
mod contents;
mod design;
mod diagram;
mod error;
mod example;
mod fonts;
mod front_matter;
mod front_pages;
mod graded_hints;
mod graphic;
mod margin_text;
mod pages;
mod paint;
mod paper;
mod paperback;
mod prose;
mod puzzle_page;
mod settings;
mod sheets;
mod structure;
mod style;
mod summary;
mod table;
mod tile;
mod tiling;
mod typesetter;
mod words;
mod work_area;

pub use book::book;
pub use fonts::{FontFault, check_font};
pub use front_matter::FrontMatter;
pub use paper::{Paper, PaperSize};
pub use settings::{BookSettings, Edition};
