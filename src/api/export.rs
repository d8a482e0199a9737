//! A puzzle as a model for another solver.

use super::error::{Error, Summary};
use super::puzzle::Puzzle;
use super::verdict::Verdict;
use crate::base::budget::if_finished;
use crate::base::code::Code;
use crate::export;
use crate::solve::Solver;
use serde::Serialize;

/// A model, with the verdict that another solver should agree with. It serialises as the JSON of `puzzle export`.
#[derive(Clone, Debug, Serialize)]
pub struct ExportReport {
    #[serde(flatten)]
    summary: Summary,
    model: String,
}

impl Puzzle {
    /// A MiniZinc model with the same number of solutions. It does not solve the puzzle.
    ///
    /// ```
    /// let puzzle = puzzle::Input::new(std::fs::read("puzzles/zebra.toml")?).load()?;
    /// assert!(puzzle.to_minizinc()?.contains("solve satisfy;"));
    /// assert_eq!(puzzle.export()?.verdict(), puzzle::Verdict::Unique);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Clues are set aside.
    pub fn to_minizinc(&self) -> Result<String, Error> {
        self.refuse_if_clues_are_set_aside(Code::UnmetRequest)?;
        Ok(export::minizinc(self.loaded.model()))
    }

    /// The same model as [`to_minizinc`](Puzzle::to_minizinc), and the verdict.
    ///
    /// # Errors
    ///
    /// Clues are set aside; or an internal error.
    pub fn export(&self) -> Result<ExportReport, Error> {
        let budget = self.budget();
        let model = self.to_minizinc()?;
        let puzzle = self.loaded.model();
        let solved = Solver::new(puzzle, &budget).verdict(&puzzle.rules());
        let summary = match if_finished(solved).map_err(|defect| self.loaded.internal_error(defect))? {
            Some((verdict, _)) => self.loaded.summary(Verdict::of(verdict), true),
            None => self.loaded.summary(Verdict::Unknown, false),
        };
        Ok(ExportReport { summary, model })
    }
}

impl ExportReport {
    /// Whether there is one solution, none or several.
    pub fn verdict(&self) -> Verdict {
        self.summary.verdict
    }

    /// The MiniZinc text.
    pub fn model(&self) -> &str {
        &self.model
    }
}
