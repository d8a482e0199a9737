//! Solves logic-grid ("zebra") puzzles that are written as TOML.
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

// The parser that pest derives names this crate.
extern crate alloc;

// From the first to the last, each module imports only from those before it. See docs/architecture.md.
mod base;

mod clue;
mod file;

mod model;

mod resolve;

mod compile;

mod deduce;
mod english;
mod propose;
mod solve;

mod explain;

mod check;
mod export;
mod generate;
mod render;

#[cfg(feature = "cli")]
mod cli;
mod facade;

#[cfg(test)]
mod properties;

pub use facade::{Answer, Count, Diagnostic, ParseError, Puzzle, Report, Solution};
pub use solve::Verdict;

/// Runs the `puzzle` command with the arguments of this process. It is here for the binary, which cannot see the rest.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub fn run_command_line() -> std::process::ExitCode {
    cli::main()
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
