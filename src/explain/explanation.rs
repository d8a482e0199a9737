//! All that explaining a puzzle gives.

use super::step::Step;
use crate::base::number::Number;
use crate::deduce::Grade;
use crate::model::{Attribute, Axis, Miss};

/// How much of the way a player wants to be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    /// All the way to the end.
    #[default]
    EveryStep,
    /// Only a hint.
    NextStep,
}

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// Only a sound puzzle has a grade.
    pub grade: Option<Grade>,
    pub steps: Vec<Step>,
    /// With several solutions, what the steps leave open.
    pub open: Vec<Unsettled>,
    /// Only a guess puzzle has a table.
    pub table: Option<GuessTable>,
}

#[derive(Clone, Debug)]
pub enum Unsettled {
    /// For each axis on which someone has no item yet, the items that are open.
    Person(Attribute, Vec<(Axis, Vec<usize>)>),
    /// The numbers that could be the answer to a guess puzzle.
    Answer(Vec<Number>),
}

/// For each guess and each error that a clue gives, the answers that the pair would allow.
#[derive(Clone, Debug)]
pub struct GuessTable {
    /// The headings of the columns.
    pub errors: Vec<Miss>,
    /// For each guess, and each of the errors, the answers.
    pub rows: Vec<Vec<Vec<Number>>>,
}

impl Explanation {
    /// The thought that all the steps take. It orders the puzzles within a grade.
    pub fn score(&self) -> u32 {
        total_weight(&self.steps)
    }
}

fn total_weight(steps: &[Step]) -> u32 {
    steps.iter().map(|step| step.weight + total_weight(&step.steps)).sum()
}
