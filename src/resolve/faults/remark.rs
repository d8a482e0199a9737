//! A fault that was found inside one clue or question, on its way to its place in the file.

use crate::base::problem::{Fix, Problem};
use crate::file::Text;

/// A fault whose places and fixes are offsets in one clue or question.
pub trait InClue: Into<Problem> {
    fn cause(&self) -> FaultOrigin {
        FaultOrigin::Own
    }

    /// Fixes that change the file outside the clue. Their spans are offsets in the file.
    fn file_fixes(&self) -> Vec<Fix> {
        Vec::new()
    }

    /// A change to the file that each of its fixes in the clue needs as well.
    fn with_each_fix(&self) -> Option<Fix> {
        None
    }
}

/// What else, if anything, may be to blame for a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultOrigin {
    Own,
    /// It would be no fault if one more name had been declared.
    UnknownName,
    /// It would be no fault if the puzzle had a layout.
    NoLayout,
    /// It would be no fault if the file said who tells the truth.
    NoTruthful,
    /// It uses a definition whose error has been reported.
    FaultyDefinition,
}

pub struct Remark {
    pub problem: Problem,
    pub cause: FaultOrigin,
    file_fixes: Vec<Fix>,
    with_each_fix: Option<Fix>,
}

impl Remark {
    pub fn new(fault: impl InClue) -> Self {
        Remark {
            cause: fault.cause(),
            file_fixes: fault.file_fixes(),
            with_each_fix: fault.with_each_fix(),
            problem: fault.into(),
        }
    }

    /// The problem at its place in the file, given the string that holds the clue.
    pub fn placed_in(self, text: &Text) -> Problem {
        let mut problem = text.place_problem(self.problem);
        if let Some(also) = self.with_each_fix {
            for fix in &mut problem.fixes {
                fix.title = format!("{}, and {}", also.title, fix.title);
                fix.edits.extend_from_slice(&also.edits);
                fix.edits.sort_by_key(|edit| edit.span.start);
            }
        }
        problem.with_fixes(self.file_fixes)
    }
}
