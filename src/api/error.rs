//! Why a call has no report to give.

use super::diagnostic::{Diagnostic, Severity};
use super::verdict::Verdict;
use crate::base::budget::{Abort, Defect};
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::file::Source;
use serde::Serialize;
use std::fmt;
use std::sync::Arc;

/// The fields that every report starts with, and that are all that an error has.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Summary {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub verdict: Verdict,
    #[serde(rename = "complete")]
    pub is_complete: bool,
    pub errors: Vec<Diagnostic>,
}

impl Summary {
    pub fn new(file: &str, verdict: Verdict, is_complete: bool) -> Self {
        Summary { file: Some(file.to_owned()), verdict, is_complete, errors: Vec::new() }
    }
}

/// Why a call has no report to give. It serialises with the fields that every report starts with: `file`, `verdict`,
/// `complete` and `errors`.
#[derive(Clone, Debug, Serialize)]
pub struct Error {
    #[serde(skip)]
    kind: ErrorKind,
    #[serde(flatten)]
    summary: Summary,
}

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file has errors, or a clue, question or fact that was added to it has.
    Invalid,
    /// What was asked for cannot be done.
    Refused,
    /// The puzzle does not have exactly one solution, which a handout needs.
    Unsound,
    /// Time ran out, or the work was cancelled, before there was anything to report.
    OutOfBudget,
    /// Two parts of this library disagree. The fault is not the puzzle's.
    Internal,
}

impl Error {
    /// A refusal of the caller's own, to report in the same form as the library's.
    pub fn new(code: Code, message: impl Into<String>, help: Option<&str>) -> Self {
        Error::refused(Problem { help: help.map(str::to_owned), ..Problem::unplaced(code, message) })
    }

    /// The error for a file that the caller could not read.
    pub fn unreadable(file: &str, message: impl Into<String>, help: &str) -> Self {
        let problem = Problem::unplaced(Code::Unreadable, message).help(help);
        Error::invalid(&[problem], &Arc::new(Source::new(file, String::new())))
    }

    pub(super) fn invalid(problems: &[Problem], source: &Arc<Source>) -> Self {
        let is_complete = problems.iter().all(|problem| problem.code != Code::TooManyErrors);
        let errors = Diagnostic::each(problems, Severity::Error, source);
        let summary = Summary { errors, ..Summary::new(source.file().name, Verdict::Error, is_complete) };
        Error { kind: ErrorKind::Invalid, summary }
    }

    pub(super) fn refused(problem: Problem) -> Self {
        let errors = vec![Diagnostic::about_no_file(problem, Severity::Error)];
        Error {
            kind: ErrorKind::Refused,
            summary: Summary { file: None, verdict: Verdict::Error, is_complete: true, errors },
        }
    }

    pub(super) fn unsound(file: &str, verdict: Verdict) -> Self {
        Error { kind: ErrorKind::Unsound, summary: Summary::new(file, verdict, true) }
    }

    /// `verdict` is what was known when the work stopped.
    pub(super) fn aborted(abort: Abort, verdict: Verdict) -> Self {
        match abort {
            Abort::OutOfBudget => Error {
                kind: ErrorKind::OutOfBudget,
                summary: Summary { file: None, verdict, is_complete: false, errors: Vec::new() },
            },
            Abort::Internal(defect) => Error::internal(defect),
        }
    }

    pub(super) fn internal(defect: Defect) -> Self {
        let what = match defect {
            Defect::SolverAgainstEvaluator => "the solver found a solution that does not fit the clues",
            Defect::DeductionAgainstSolver => "deduction found a contradiction in clues that have a solution",
        };
        let problem = Problem::unplaced(Code::Internal, format!("internal error: {what}"))
            .help("this is a fault in the program and not in your puzzle; please report it, with the puzzle file");
        let summary = Summary { is_complete: false, ..Error::refused(problem).summary };
        Error { kind: ErrorKind::Internal, summary }
    }

    /// Says which file the error is about.
    #[must_use]
    pub fn in_file(mut self, file: &str) -> Self {
        self.summary.file = Some(file.to_owned());
        self
    }

    pub(super) fn cut_short_if(mut self, is_cut_short: bool) -> Self {
        self.summary.is_complete &= !is_cut_short;
        self
    }

    pub(super) fn into_summary(self) -> Summary {
        self.summary
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The name of the file that it is about, if it is about one.
    pub fn file(&self) -> Option<&str> {
        self.summary.file.as_deref()
    }

    /// What is known of the puzzle: [`Verdict::Error`], unless it is unsound or the budget ran out.
    pub fn verdict(&self) -> Verdict {
        self.summary.verdict
    }

    /// What is wrong, in file order. There are none if the puzzle is unsound or the budget ran out.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.summary.errors
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            ErrorKind::Unsound => formatter.write_str("the puzzle does not have exactly one solution"),
            ErrorKind::OutOfBudget => formatter.write_str("time ran out, or the work was cancelled"),
            ErrorKind::Invalid | ErrorKind::Refused | ErrorKind::Internal => {
                let lines: Vec<String> = self.diagnostics().iter().map(Diagnostic::to_string).collect();
                formatter.write_str(&lines.join("\n"))
            }
        }
    }
}

impl std::error::Error for Error {}

/// Why a text is not a puzzle. It displays as one line for each error.
#[derive(Clone, Debug)]
pub struct ParseError(pub(super) Error);

impl ParseError {
    /// The errors, in file order.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.0.diagnostics()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for ParseError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_defect_is_an_error_of_its_own_kind_whatever_was_known() {
        let error = Error::aborted(Abort::Internal(Defect::SolverAgainstEvaluator), Verdict::Unique);
        assert_eq!((error.kind(), error.verdict()), (ErrorKind::Internal, Verdict::Error));
        assert_eq!(serde_json::to_value(&error).unwrap()["errors"][0]["code"], "internal");
        #[cfg(feature = "cli")]
        assert_eq!(crate::cli::status::Status::of_error(&error) as u8, 70);
    }
}
