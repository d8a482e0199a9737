//! The moves that a person makes on a board of every item against every item, and the grade. It knows no text.
//!
//! Every rule is monotone: what it finds on one board, it finds (or is known) on any fuller board. So what a grade
//! can finish does not depend on the order of clues, categories or items.

mod board;
mod cases;
mod frame;
mod grade;
mod patterns;
mod proof;
mod reading;
mod run;

pub use board::{Board, Fact, Finder};
pub use cases::Unknown;
pub use frame::{Frame, Node};
pub use grade::{Goal, Grade, Grader};
pub use proof::{Inference, Proof, trim};
pub use reading::{CluePart, ClueParts};
pub use run::{Cause, Ending, Move, Run, Stop};
