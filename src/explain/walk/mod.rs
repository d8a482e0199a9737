//! Solves a logic grid on the board that a player has, one argument at a time. It knows no text.
//!
//! Only the cells of the puzzle's `Surface` can be *marked*, and nothing is marked that no argument names, except that
//! a yes crosses out the rest of its two lines. Any other fact, such as one about two people who both lack a house, is
//! a *note*. A player has nowhere to keep a note, so every argument that needs one works it out again.
//!
//! | files | job |
//! | --- | --- |
//! | `cells`, `ledger`, `repeats` | writing a fact on a board, finding who wrote it, and listing it once |
//! | `lines`, `ground`, `sight`, `inference` | one inference: what it concludes, and what it looks at |
//! | `notebook`, `desk`, `tighten` | an argument, cut down to what its conclusion needs |
//! | `paper`, `chores`, `glance`, `study`, `what_if` | finding the next argument, the easiest kind first |
//! | `walker`, `trim` | making arguments until the end, and dropping those that led nowhere |

mod cells;
mod chores;
mod desk;
mod glance;
mod ground;
mod inference;
mod ledger;
mod lines;
mod notebook;
mod paper;
mod repeats;
mod sight;
mod study;
mod tighten;
mod trim;
mod walker;
mod what_if;

pub use cells::{implies, in_line, is_same_fact, write};
pub use desk::Desk;
pub use ground::{Clash, Ground};
pub use inference::{Argument, Inference};
pub use ledger::Ledger;
pub use sight::marks_in_line;
pub use walker::{LastResort, WalkEnding, Walker};
