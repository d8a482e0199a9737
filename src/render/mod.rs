//! Puzzles to hand out: a page to play, and a book to print.
//!
//! Both start from a `Handout`, which is a puzzle with its solutions, grade and steps. `page` makes one into HTML, and
//! `book` makes any number of them into a PDF.

mod board;
mod cell;
mod handout;
mod hints;
mod html;
mod html_assets;
mod html_board;
mod html_cells;
mod html_controls;
mod html_questions;
mod html_seats;
mod html_tables;
#[cfg(feature = "pdf")]
mod pdf;
mod phrases;
mod refusal;
mod secret;
mod setup;
mod staircase;
#[cfg(test)]
mod testing;
mod truth;

pub use handout::{Handout, Steps};
pub use html::page;
#[cfg(feature = "pdf")]
pub use pdf::{BookSettings, Edition, FontFault, FrontMatter, Paper, PaperSize, book, check_font};
pub use refusal::Unrenderable;
