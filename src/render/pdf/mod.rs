//! A book of puzzles as a PDF.
//!
//! It is made in two passes. Laying out fills `Pages` with graphics, and measures all text as it goes. Painting then
//! writes those graphics as PDF. Lengths are in points, and y goes down from the top of the page.
//!
//! Every word that is measured, and every line that is shaped, checks the budget. A loop over text therefore needs no
//! check of its own.

mod answers;
mod blank_grid;
mod book;
mod diagram;
mod error;
mod fonts;
mod graphic;
mod pages;
mod paint;
mod paper;
mod puzzle_page;
mod style;
mod summary;
mod table;
mod tile;
mod tiling;
mod typesetter;
mod worksheet;

pub use book::{BookSettings, book};
pub use fonts::is_font;
pub use paper::Paper;
