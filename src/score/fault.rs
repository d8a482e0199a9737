//! What can be wrong with the two files, and the words for it.

use crate::base::text::code;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScoreFault {
    NotJson {
        column: usize,
    },
    NotAnObject,
    NoId,
    NoResponseField,
    UnknownId {
        id: String,
    },
    DoubledPuzzle {
        id: String,
        first_line: usize,
    },
    DoubledResponse {
        id: String,
        first_line: usize,
    },
    /// The response is to an id that two different puzzles have.
    AmbiguousId {
        id: String,
    },
    Unanswered {
        id: String,
    },
    BadPuzzle {
        reason: String,
    },
}

impl ScoreFault {
    /// The word for it in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            ScoreFault::NotJson { .. } | ScoreFault::NotAnObject => "not-json",
            ScoreFault::NoId => "no-id",
            ScoreFault::NoResponseField => "no-response",
            ScoreFault::UnknownId { .. } => "unknown-id",
            ScoreFault::DoubledPuzzle { .. } | ScoreFault::DoubledResponse { .. } | ScoreFault::AmbiguousId { .. } => {
                "doubled-id"
            }
            ScoreFault::Unanswered { .. } => "unanswered",
            ScoreFault::BadPuzzle { .. } => "bad-puzzle",
        }
    }

    pub fn help(&self) -> &'static str {
        match self {
            ScoreFault::NotJson { .. } | ScoreFault::NotAnObject => {
                "write one whole JSON object on each line, as `json.dumps` does with no indent"
            }
            ScoreFault::NoId => "give each line the `id` that `puzzle generate --json` gave its puzzle",
            ScoreFault::NoResponseField => {
                r#"write each answer as {"id": …, "response": …}, and name the puzzles first"#
            }
            ScoreFault::UnknownId { .. } => "name the file of puzzles that these responses were made from",
            ScoreFault::DoubledPuzzle { .. } | ScoreFault::AmbiguousId { .. } => "keep one puzzle for each id",
            ScoreFault::DoubledResponse { .. } => "only the first counts; score each sample in a file of its own",
            ScoreFault::Unanswered { .. } => "it counts as not correct; to score part of a set, cut the puzzles too",
            ScoreFault::BadPuzzle { .. } => "the first file must hold lines from `puzzle generate --json`",
        }
    }
}

impl fmt::Display for ScoreFault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ScoreFault::NotJson { column } => write!(formatter, "this line is not JSON, from column {column}"),
            ScoreFault::NotAnObject => write!(formatter, "this line is not a JSON object"),
            ScoreFault::NoId => write!(formatter, "this line has no `id`"),
            ScoreFault::NoResponseField => write!(formatter, "this line has no `response`"),
            ScoreFault::UnknownId { id } => write!(formatter, "no puzzle has the id {}", code(id)),
            ScoreFault::DoubledPuzzle { id, first_line } => {
                write!(formatter, "the puzzle on line {first_line} has the id {} too", code(id))
            }
            ScoreFault::DoubledResponse { id, first_line } => {
                write!(formatter, "{} has a response already, on line {first_line}", code(id))
            }
            ScoreFault::AmbiguousId { id } => {
                write!(formatter, "different puzzles have the id {}, so this response is not marked", code(id))
            }
            ScoreFault::Unanswered { id } => write!(formatter, "the puzzle {} has no response", code(id)),
            ScoreFault::BadPuzzle { reason } => write!(formatter, "this puzzle cannot be marked: {reason}"),
        }
    }
}
