//! The public library. Everything here is promised for good, so it holds only text and keeps its fields private.

use crate::base::budget::Budget;
use crate::base::problem::Problem;
use crate::file::{self, Source};
use crate::model;
use crate::resolve::{self, Failure};
use crate::solve::{Solver, Verdict};
use std::fmt;
use std::ops::ControlFlow;
use std::time::Duration;

/// A puzzle that has been read without errors.
#[derive(Clone, Debug)]
pub struct Puzzle {
    model: model::Puzzle,
    time_limit: Option<Duration>,
}

impl Puzzle {
    /// Reads the text of a puzzle file.
    ///
    /// # Errors
    ///
    /// All that is wrong with the text, each with its line and column.
    pub fn parse(text: &str) -> Result<Puzzle, ParseError> {
        let (text, problems) = match file::decode(text.as_bytes().to_vec()) {
            Err((text, problem)) => (text, vec![problem]),
            Ok(text) => match resolve::load(&text, &Budget::UNLIMITED) {
                Ok(resolved) => return Ok(Puzzle { model: resolved.puzzle, time_limit: None }),
                Err(Failure::Invalid(problems)) => (text, problems),
                Err(Failure::OutOfTime) => (text, Vec::new()),
            },
        };
        let source = Source::new("", text);
        Err(ParseError(
            problems.into_iter().map(|problem| Diagnostic { place: source.locate(problem.start()), problem }).collect(),
        ))
    }

    /// Bounds the time that each later call may take.
    #[must_use]
    pub fn with_time_limit(self, limit: Duration) -> Puzzle {
        Puzzle { time_limit: Some(limit), ..self }
    }

    /// The file's `title`.
    pub fn title(&self) -> Option<&str> {
        self.model.title.as_deref()
    }

    fn solver(&self) -> Solver<'_> {
        Solver::new(&self.model, &self.time_limit.map_or(Budget::UNLIMITED, |time| Budget::UNLIMITED.with_time(time)))
    }

    /// The verdict, up to two solutions, and the answers to the questions.
    pub fn solve(&self) -> Report {
        let outcome = self.solver().outcome(&self.model.rules(), 2).expect("the solver agrees with the evaluator");
        let answers = self.model.questions.iter().zip(&outcome.answers).map(|(question, answers)| Answer {
            question: question.wording.clone(),
            values: answers.values.iter().map(|answer| self.model.show_answer(answer)).collect(),
        });
        let solutions = outcome.solutions.iter().map(|solution| Solution(self.model.show_solution(solution)));
        Report {
            verdict: outcome.verdict,
            solutions: solutions.collect(),
            answers: answers.collect(),
            is_complete: outcome.is_complete,
        }
    }

    /// Calls `see` with each solution until it breaks, in constant memory. Returns false if time ran out first.
    pub fn for_each_solution(&self, mut see: impl FnMut(Solution) -> ControlFlow<()>) -> bool {
        self.solver()
            .each(&self.model.rules(), &[], &mut |solution| see(Solution(self.model.show_solution(&solution))))
            .is_ok()
    }

    /// The exact number of solutions, or `None` if time ran out.
    pub fn count(&self) -> Option<Count> {
        self.solver().count(&self.model.rules()).ok().flatten().map(Count)
    }
}

/// What solving a puzzle found.
#[derive(Clone, Debug)]
pub struct Report {
    verdict: Verdict,
    solutions: Vec<Solution>,
    answers: Vec<Answer>,
    is_complete: bool,
}

impl Report {
    /// Whether there is one solution, none or several.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The solution, or two of them if there are more.
    pub fn solutions(&self) -> &[Solution] {
        &self.solutions
    }

    /// One entry for each question, in file order.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// False if time, or the cap of 1,000 answers to a question, cut any of this short.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

/// Each category's items in row order. A guess puzzle has one category, `answer`, with one item.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution(Vec<(String, Vec<String>)>);

impl Solution {
    /// Each category's name and items, in file order.
    pub fn categories(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.0.iter().map(|(name, items)| (name.as_str(), items.as_slice()))
    }

    /// The items of the category that has exactly this name.
    pub fn items(&self, category: &str) -> Option<&[String]> {
        self.categories().find(|(name, _)| *name == category).map(|(_, items)| items)
    }
}

/// A question, and every answer that some solution gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    question: String,
    values: Vec<String>,
}

impl Answer {
    /// The question's wording.
    pub fn question(&self) -> &str {
        &self.question
    }

    /// The answers, in list or rising order.
    pub fn values(&self) -> &[String] {
        &self.values
    }
}

/// A number of solutions, of any size. It displays as its digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(num_bigint::BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Why a text is not a puzzle. It displays as one line for each error.
#[derive(Clone, Debug)]
pub struct ParseError(Vec<Diagnostic>);

impl ParseError {
    /// The errors, in file order.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for ParseError {}

/// One error in a puzzle file.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    problem: Problem,
    place: (usize, usize),
}

impl Diagnostic {
    /// The kind of error, such as `unknown-item`.
    pub fn code(&self) -> &str {
        self.problem.code.name()
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.problem.message
    }

    /// What to write instead.
    pub fn help(&self) -> Option<&str> {
        self.problem.help.as_deref()
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.place.0
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        self.place.1
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let help = self.help().map_or(String::new(), |help| format!(" ({help})"));
        write!(
            formatter,
            "{}:{}: {}",
            self.line(),
            self.column(),
            crate::base::text::printable(&format!("{}{help}", self.message()))
        )
    }
}
