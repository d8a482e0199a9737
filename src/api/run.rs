//! Solving: the verdict, the solutions and the answers.

use super::diagnostic::Diagnostic;
use super::error::{Error, Summary};
use super::loaded::Loaded;
use super::puzzle::Puzzle;
use super::solution::Solution;
use super::verdict::Verdict;
use crate::base::budget::if_finished;
use crate::base::text::list;
use crate::english::English;
use crate::model::{self, Question};
use crate::solve::{self, Outcome, Solver};
use serde::Serialize;
use std::collections::BTreeSet;
use std::fmt;
use std::ops::ControlFlow;

/// Two solutions are enough to show that there are several.
pub(super) const USUAL_LIMIT: usize = 2;

const MOST_ANSWERS_SHOWN: usize = 12;

/// What solving a puzzle found. It serialises as the JSON of `puzzle run`.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    #[serde(flatten)]
    summary: Summary,
    layout: &'static str,
    solutions: Vec<Solution>,
    answers: Vec<Answer>,
    #[serde(skip)]
    has_all_solutions: bool,
    #[serde(skip)]
    is_unbounded: bool,
}

/// A question, and every answer that some solution gives. It displays as those answers, with any units:
/// "Ann or Bob", "$22.50".
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Answer {
    question: String,
    values: Vec<String>,
    #[serde(skip)]
    has_all_values: bool,
    /// The first few values as a person reads them, with their units.
    #[serde(skip)]
    shown: Vec<String>,
}

impl Puzzle {
    /// The verdict, up to `limit` solutions, and the answers to the questions. If the budget runs out, the report has
    /// what was found until then.
    ///
    /// ```
    /// let puzzle = puzzle::Input::new(std::fs::read("puzzles/flawed/several.toml")?).load()?;
    /// let report = puzzle.run(20)?;
    /// assert_eq!((report.verdict(), report.solutions().len()), (puzzle::Verdict::Several, 11));
    /// assert_eq!(report.answers()[0].to_string(), "English, Spaniard or Norwegian");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only an internal one.
    pub fn run(&self, limit: usize) -> Result<Report, Error> {
        let model = self.loaded.model();
        let outcome = Solver::new(model, &self.budget()).outcome(&model.rules(), limit);
        let outcome = outcome.map_err(|defect| self.loaded.internal_error(defect))?;
        Ok(Report::new(&self.loaded, &outcome, limit))
    }

    /// The same as `run(2)`, but it also calls `see` with the verdict and each solution in turn until that breaks. It
    /// keeps none of them, so it needs the same memory however many there are.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let puzzle = puzzle::Input::new(std::fs::read("puzzles/flawed/several.toml")?).load()?;
    /// let mut seen = 0;
    /// let report = puzzle.run_all(|_verdict, _solution| {
    ///     seen += 1;
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert!(seen == 11 && report.has_all_solutions());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only an internal one.
    pub fn run_all(&self, mut see: impl FnMut(Verdict, Solution) -> ControlFlow<()>) -> Result<Report, Error> {
        let model = self.loaded.model();
        let rules = model.rules();
        let mut solver = Solver::new(model, &self.budget());
        let outcome = solver.outcome(&rules, USUAL_LIMIT).map_err(|defect| self.loaded.internal_error(defect))?;
        let mut report = Report::new(&self.loaded, &outcome, USUAL_LIMIT);
        let mut flow = ControlFlow::Continue(());
        let listed = solver.each(&rules, &[], &mut |solution| {
            flow = see(report.verdict(), Solution::new(solution, &self.loaded));
            flow
        });
        let is_in_time = if_finished(listed).map_err(|defect| self.loaded.internal_error(defect))?.is_some();
        report.summary.is_complete &= is_in_time;
        report.has_all_solutions = is_in_time && flow.is_continue() && !report.is_unbounded;
        Ok(report)
    }

    /// The verdict, up to two solutions, and the answers to the questions. It is `run(2)`, but gives an internal error
    /// as a report with [`Verdict::Error`].
    pub fn solve(&self) -> Report {
        self.run(USUAL_LIMIT).unwrap_or_else(|error| Report {
            summary: error.into_summary(),
            layout: self.loaded.model().layout().name(),
            solutions: Vec::new(),
            answers: Answer::each(&self.loaded, std::iter::repeat(&solve::Answers::default())),
            has_all_solutions: false,
            is_unbounded: false,
        })
    }

    /// Calls `see` with each solution until it breaks, in constant memory. Returns false if it could not go on, which
    /// nearly always means that time ran out; [`run_all`](Puzzle::run_all) tells that from an internal error.
    pub fn for_each_solution(&self, mut see: impl FnMut(Solution) -> ControlFlow<()>) -> bool {
        let model = self.loaded.model();
        let mut solver = Solver::new(model, &self.budget());
        solver.each(&model.rules(), &[], &mut |solution| see(Solution::new(solution, &self.loaded))).is_ok()
    }
}

impl Report {
    pub(super) fn new(loaded: &Loaded, outcome: &Outcome, limit: usize) -> Self {
        let solutions = outcome.solutions.iter().take(limit);
        Report {
            summary: loaded.summary(Verdict::of(outcome.verdict), outcome.is_complete),
            layout: loaded.model().layout().name(),
            solutions: solutions.map(|solution| Solution::new(solution.clone(), loaded)).collect(),
            answers: Answer::each(loaded, outcome.answers.iter()),
            has_all_solutions: outcome.has_all && outcome.solutions.len() <= limit,
            is_unbounded: outcome.verdict == solve::Verdict::Several && outcome.solutions.is_empty(),
        }
    }

    /// For a report that is part of a larger one, and speaks for all of it.
    pub(super) fn with_completeness(mut self, is_complete: bool) -> Self {
        self.summary.is_complete = is_complete;
        self
    }

    /// Whether there is one solution, none or several.
    pub fn verdict(&self) -> Verdict {
        self.summary.verdict
    }

    /// The solution, or as many of them as were asked for.
    pub fn solutions(&self) -> &[Solution] {
        &self.solutions
    }

    /// Whether there are no solutions but those in the report, or those that [`Puzzle::run_all`] passed on.
    pub fn has_all_solutions(&self) -> bool {
        self.has_all_solutions
    }

    /// Whether it is a guess puzzle with so many clues set aside that nothing bounds the answer. That counts as several
    /// solutions, but none is listed.
    pub fn is_unbounded(&self) -> bool {
        self.is_unbounded
    }

    /// One entry for each question, in file order.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// False if time, or the cap of 1,000 answers to a question, cut any of this short.
    pub fn is_complete(&self) -> bool {
        self.summary.is_complete
    }

    /// What went wrong, if the verdict is [`Verdict::Error`].
    pub fn errors(&self) -> &[Diagnostic] {
        &self.summary.errors
    }
}

impl Answer {
    pub(super) fn new(
        english: &English,
        question: &Question,
        found: &BTreeSet<model::Answer>,
        has_all_values: bool,
    ) -> Self {
        let shown = |answer: &model::Answer| match answer {
            // An answer may itself be a list.
            model::Answer::Everyone(listing) if found.len() > 1 && listing.places().count() > 1 => {
                format!("({})", english.answer(&question.ask, answer))
            }
            _ => english.answer(&question.ask, answer),
        };
        Answer {
            question: question.wording.clone(),
            values: found.iter().map(|answer| english.puzzle().show_answer(answer)).collect(),
            has_all_values,
            shown: found.iter().take(MOST_ANSWERS_SHOWN).map(shown).collect(),
        }
    }

    fn each<'a>(loaded: &Loaded, found: impl Iterator<Item = &'a solve::Answers>) -> Vec<Self> {
        let english = loaded.english();
        let questions = loaded.model().questions.iter().zip(found);
        questions.map(|(question, found)| Answer::new(&english, question, &found.values, found.has_all)).collect()
    }

    /// The question's wording.
    pub fn question(&self) -> &str {
        &self.question
    }

    /// The answers, in list or rising order. A number that is worked out has no unit here.
    pub fn values(&self) -> &[String] {
        &self.values
    }

    /// Whether every solution is known to give the same answer.
    pub fn is_settled(&self) -> bool {
        self.has_all_values && self.values.len() == 1
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut values = self.shown.clone();
        match (self.values.len() - values.len(), self.has_all_values) {
            (0, true) => {}
            (0, false) => values.push("perhaps others".into()),
            (more, true) => values.push(format!("{more} others")),
            (more, false) => values.push(format!("at least {more} others")),
        }
        formatter.write_str(&list(&values, "or"))
    }
}
