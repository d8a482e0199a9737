//! `puzzle generate`, which makes new puzzles.

mod arguments;
mod delivery;
mod themes;
mod values;

pub use arguments::GenerateCommand;
