//! A fault that was found inside one clue or question, on its way to its place in the file.

use crate::base::problem::{Fix, Problem};
use crate::file::Text;

/// A fault whose places and fixes are offsets in one clue or question.
pub trait InClue: Into<Problem> {
    /// Whether it would be no fault if one more name had been declared.
    fn is_unknown_name(&self) -> bool {
        false
    }

    /// Fixes that change the file outside the clue. Their spans are offsets in the file.
    fn file_fixes(&self) -> Vec<Fix> {
        Vec::new()
    }
}

pub struct Remark {
    pub problem: Problem,
    pub is_unknown_name: bool,
    file_fixes: Vec<Fix>,
}

impl Remark {
    pub fn new(fault: impl InClue) -> Self {
        Remark { is_unknown_name: fault.is_unknown_name(), file_fixes: fault.file_fixes(), problem: fault.into() }
    }

    /// The problem at its place in the file, given the string that holds the clue.
    pub fn placed_in(self, text: &Text) -> Problem {
        text.place_problem(self.problem).with_fixes(self.file_fixes)
    }
}
