//! Making new puzzles.

mod generator;
mod recipe;
mod series;
mod theme;

pub use generator::{Generated, Generator};
pub use recipe::Recipe;
pub use series::Series;
pub use theme::Theme;
