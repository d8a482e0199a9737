//! Making new puzzles.

mod command;
mod fault;
mod generated;
mod generator;
mod recipe;
mod series;
mod theme;

pub use generated::Generated;
pub use generator::Generator;
pub use recipe::Recipe;
pub use series::Series;
pub use theme::Theme;
