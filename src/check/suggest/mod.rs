//! Several solutions: a few clues that would leave one.
//!
//! | file | job |
//! | --- | --- |
//! | `target` | which solution to aim for |
//! | `fewest` | the fewest clues of a pool that rule out all its rivals |
//! | `loose` | clues for a draft that has too many rivals for that |
//! | `grid` | the stages of the search, and what each may spend |

mod fewest;
mod grid;
mod loose;
mod target;

pub use grid::{Completion, remedy};
pub use target::{Target, target};
