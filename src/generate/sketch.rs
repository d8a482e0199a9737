//! What the steps of the generator hand to one another.

use crate::deduce::Grade;
use crate::model::{Ask, Clue, Puzzle, Question, Solution, Speaks, Statement};

/// A puzzle that is being made, and the solution that it is to have. Its new clues are statements with no words yet.
pub struct Sketch {
    pub puzzle: Puzzle,
    pub solution: Solution,
}

/// What one run of attempts is looking for.
#[derive(Clone, Copy)]
pub struct Aim {
    pub grade: Grade,
    pub patience: Persistence,
}

/// How long to go on trying.
#[derive(Clone, Copy)]
pub enum Persistence {
    /// For when another grade would do.
    Short,
    /// For the grade that was asked for.
    Long,
}

impl Persistence {
    /// How many attempts to make, given the number for a short run.
    pub fn attempts(self, if_short: usize) -> usize {
        match self {
            Persistence::Short => if_short,
            Persistence::Long => 10 * if_short,
        }
    }
}

pub fn new_clue(statement: Statement) -> Clue {
    Clue { statement: Some(statement), ..Clue::default() }
}

/// Whether the generator made a clue, which then has no place in any file.
pub fn is_new(clue: &Clue) -> bool {
    clue.span.is_empty()
}

pub fn new_question(wording: String, ask: Ask) -> Question {
    Question { wording, ask, stated: None, span: 0..0, speaks: Speaks::default() }
}
