//! Solves, checks, explains, generates and publishes logic-grid ("zebra") puzzles that are written as TOML.
//!
//! ```
//! use puzzle::{Puzzle, Verdict};
//!
//! let puzzle = Puzzle::parse(
//!     r#"
//!     clues = ["Ann = Dog", "Bob != Eel"]
//!
//!     [categories]
//!     name = ["Ann", "Bob", "Cy"]
//!     pet = ["Dog", "Fox", "Eel"]
//!
//!     [questions]
//!     "Who has the fox?" = "name(Fox)"
//!     "#,
//! )?;
//! let report = puzzle.solve();
//! assert_eq!(report.verdict(), Verdict::Unique);
//! assert_eq!(report.solutions()[0].items("pet").unwrap(), ["Dog", "Fox", "Eel"]);
//! assert_eq!(report.answers()[0].values(), ["Bob"]);
//! assert_eq!(puzzle.count().unwrap().to_u64(), Some(1));
//! # Ok::<(), puzzle::ParseError>(())
//! ```
//!
//! # Entry points
//!
//! The library does all that the `puzzle` command does. Each report implements `serde::Serialize`, and that gives the
//! JSON of its command.
//!
//! | to | call | report |
//! | --- | --- | --- |
//! | load | [`Puzzle::parse`], [`Input::load`] | [`Puzzle`] |
//! | read a file that may have errors | [`Input::analyze`] | [`Analysis`] |
//! | mend its slips | [`Input::fix`] | [`FixReport`] |
//! | edit it through forms | [`Input::edit`], [`Editor`] | [`Form`] |
//! | solve | [`Puzzle::run`], [`Puzzle::run_all`] | [`Report`] |
//! | count | [`Puzzle::count_report`] | [`CountReport`] |
//! | check | [`Puzzle::check`], [`Puzzle::check_with`], [`Puzzle::read_back`] | [`CheckReport`], [`ReadBack`] |
//! | explain, or give a hint | [`Puzzle::explain`] | [`ExplainReport`] |
//! | generate | [`Generator::make`], [`Series`] | [`Generated`] |
//! | mark responses | [`Scorer::mark`], [`Scorer::report`] | [`Mark`], [`ScoreReport`] |
//! | render | [`Puzzle::handout`], then [`Handout::page`] or `Book::render` | [`Handout`] |
//! | export | [`Puzzle::export`] | [`ExportReport`] |
//!
//! The library opens no files and starts no threads. A [`Budget`] times or cancels any call, and every call fits an
//! ordinary stack of 2 MiB. Reports hold an author's text as it was written, so pass it through [`text::printable`]
//! before it goes to a terminal.
//!
//! # Features
//!
//! | feature | what it adds |
//! | --- | --- |
//! | `cli` (default) | the `puzzle` command, which needs `pdf` and a C compiler |
//! | `pdf` (default) | `Book`, and the fonts that it embeds |
//!
//! Without `cli` the crate is pure Rust, and builds for `wasm32-unknown-unknown`.

// This lets `cli` name the library as any other program does.
#[cfg(feature = "cli")]
extern crate self as puzzle;

// From the first group to the last, each module imports only from the groups before it. See docs/architecture.md.
mod base;

mod clue;
mod language;

mod file;

mod model;

mod resolve;

mod compile;

mod deduce;
mod english;
mod propose;
mod reader;
mod solve;

mod explain;
mod sentences;

mod check;
mod edit;
mod export;
mod generate;
mod import;
mod render;
mod score;

mod api;

// `tests/cli_boundary.rs` builds this outside the library too, where a match on a public enum needs a last `_` arm.
#[cfg(feature = "cli")]
#[allow(unreachable_patterns)]
mod cli;

#[cfg(test)]
mod properties;

pub use api::*;
pub use base::budget::Budget;
pub use base::code::Code;
pub use check::{LayoutChange, Symmetry};
pub use deduce::Grade;
pub use edit::Field;
pub use explain::Technique;
pub use generate::Arrangement;
pub use import::Understanding;
pub use propose::ClueKind;
#[cfg(feature = "pdf")]
pub use render::{Paper, PaperSize};
pub use resolve::NameKind;

/// Small helpers with which a front end can word things as the library does, and show an author's text safely.
pub mod text {
    pub use crate::base::number::with_commas;
    pub use crate::base::text::{capitalize, clue_list, counted, is_unsafe, list, printable};
}

/// The JSON Schema of puzzle files.
pub const SCHEMA: &str = file::SCHEMA;

/// A commented puzzle file to start from.
pub const STARTER: &str = file::STARTER;

/// Runs the `puzzle` command with the arguments of this process. It is all that the binary does.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub fn run_command_line() -> std::process::ExitCode {
    cli::main()
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
