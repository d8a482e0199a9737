//! The fewest additions and deletions that can be found to give a puzzle one solution and a wanted grade.
//!
//! | file | job |
//! | --- | --- |
//! | `footing` | the deletions that have to come first, and the solution to aim for |
//! | `workshop` | a logic grid's edits, and what they come to |
//! | `easier`, `harder` | ways to move the grade down, and up |
//! | `grid` | trying those ways in turn |
//!
//! No plan changes the layout, or leaves a speaker with nothing to say.

mod easier;
mod footing;
mod grid;
mod harder;
mod search;
mod workshop;

pub use search::plan;
