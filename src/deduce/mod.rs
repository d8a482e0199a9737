//! The moves that a person makes on a board of every item against every item, and the grade. It knows no text.
//!
//! Every rule is monotone: what it finds on one board, it finds (or is known) on any fuller board. So what a grade
//! can finish does not depend on the order of clues, categories or items.
//!
//! The files build on one another in this order.
//!
//! | files | job |
//! | --- | --- |
//! | `frame`, `board`, `finding` | the board, its marks, and what a rule reports of it |
//! | `condition`, `cases`, `part`, `clue_parts`, `patterns` | the rules, each a pure function of the board |
//! | `moves`, `candidates`, `in_play`, `stop`, `run` | applying the rules until none finds anything |
//! | `grade`, `goal`, `grader` | whether the moves of a grade finish a puzzle |
//! | `support`, `proof`, `walkthrough` | the moves to tell a player, and what each rests on |

mod board;
mod candidates;
mod cases;
mod clue_parts;
mod condition;
mod finding;
mod frame;
mod goal;
mod grade;
mod grader;
mod in_play;
mod moves;
mod part;
mod part_set;
mod patterns;
mod proof;
mod run;
mod stop;
mod support;
mod walkthrough;

pub use board::{Board, Fact};
pub use clue_parts::ClueParts;
pub use condition::Unknown;
pub use finding::MoveEnding;
pub use frame::{BandId, BoardLine, Frame, Node};
pub use goal::Goal;
pub use grade::Grade;
pub use grader::Grader;
pub use moves::Cause;
pub use part::CluePart;
pub use part_set::PartId;
pub use patterns::Subset;
pub use proof::{Inference, Proof, ProofTarget};
pub use run::Run;
pub use stop::{DeduceResult, Stop};
pub use support::FactNumber;
pub use walkthrough::{LastResort, walk_through};
