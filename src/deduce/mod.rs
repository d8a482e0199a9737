//! The moves that a person makes on a board of every item against every item, and the grade. It knows no text.
//!
//! Every rule is monotone: what it finds on one board, it finds (or is known) on any fuller board. So what a grade
//! can finish does not depend on the order of clues, categories or items.
//!
//! The files build on one another in this order.
//!
//! | files | job |
//! | --- | --- |
//! | `frame`, `board`, `surface`, `stop`, `finding` | the board, its marks, and what a rule reports of it |
//! | `condition`, `cases`, `part`, `testimony`, `clue_parts` | clues in parts, and the rules that read one part |
//! | `patterns`, `chains`, `blocks`, `liars` | the other rules. Each rule is a pure function of the board |
//! | `moves`, `in_play`, `candidates`, `run` | applying the rules until none finds anything |
//! | `grade`, `goal`, `grader` | whether the moves of a grade finish a puzzle |
//! | `settling` | which facts those moves come to last |

mod blocks;
mod board;
mod candidates;
mod cases;
mod chains;
mod clue_parts;
mod condition;
mod finding;
mod frame;
mod goal;
mod grade;
mod grader;
mod in_play;
mod liars;
mod moves;
mod part;
mod part_set;
mod patterns;
mod run;
mod settling;
mod stop;
mod surface;
mod testimony;

pub use blocks::{Block, BlockPiece};
pub use board::{Board, Fact};
pub use candidates::{Pattern, unmarked_cells};
pub use cases::Cases;
pub use chains::Chain;
pub use clue_parts::ClueParts;
pub use condition::Unknown;
pub use finding::Finding;
pub use frame::{Band, BandId, BoardLine, Frame, Heading, Node, Surface, add_to_row, nodes_in};
pub use goal::Goal;
pub use grade::Grade;
pub use grader::Grader;
pub use in_play::PartsInPlay;
pub use liars::LiarCount;
pub use moves::Cause;
pub use part::CluePart;
pub use part_set::PartId;
pub use run::{Run, TOIL_PER_STEP};
pub use stop::{Stop, is_contradiction};
