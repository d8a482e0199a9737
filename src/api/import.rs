//! Making a puzzle file of a puzzle in English, or of a spreadsheet.

use super::error::Error;
use super::input::Input;
use super::puzzle::Puzzle;
use super::run::{Report, USUAL_LIMIT};
use super::verdict::Verdict;
use crate::import::{self, Draft, DraftClue, ImportFailure, Understanding};
use serde::Serialize;

/// A puzzle that has been imported, and what solving it found. It serialises as the JSON of `puzzle import`.
#[derive(Clone, Debug, Serialize)]
pub struct Imported {
    #[serde(flatten)]
    report: Report,
    text: String,
    #[serde(rename = "sure")]
    is_sure: bool,
    assumptions: Vec<String>,
    clues: Vec<ImportedClue>,
    #[serde(skip)]
    puzzle: Puzzle,
}

/// One clue of an imported puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ImportedClue {
    text: String,
    #[serde(rename = "reading")]
    understanding: Understanding,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

impl Input {
    /// Takes the input for a puzzle in English, or for a table with a heading row and a row for each person. It is a
    /// table if its name ends in `.csv` or `.tsv`, or if it plainly looks like one.
    ///
    /// ```
    /// let text = "Names: Ann, Bob\nPets: dog, fox\n1. Ann doesn't own the fox.";
    /// let imported = puzzle::Input::new(text).import()?;
    /// assert!(imported.is_sure());
    /// assert_eq!(imported.clues()[0].rule(), Some("Ann != fox"));
    /// # Ok::<(), puzzle::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No puzzle was found in it, or it is longer than 64 KiB; or the budget ran out.
    pub fn import(self) -> Result<Imported, Error> {
        let draft = import::import(&self.name, &self.bytes, &self.budget).map_err(|failure| match failure {
            ImportFailure::Refused(fault) => Error::refused(fault.into()).in_file(&self.name),
            ImportFailure::Aborted(abort) => Error::aborted(abort, Verdict::Unknown).in_file(&self.name),
        })?;
        let text = draft.text();
        let puzzle = Input::new(text.as_str()).named(self.name).with_budget(self.budget).load()?;
        let report = puzzle.run(USUAL_LIMIT)?;
        let Draft { assumptions, clues, .. } = draft;
        let are_sure =
            clues.iter().all(|clue| matches!(clue.understanding, Understanding::Sure | Understanding::Flavor));
        let is_sure = are_sure && assumptions.is_empty() && report.verdict() == Verdict::Unique;
        Ok(Imported {
            report,
            text,
            is_sure,
            assumptions,
            clues: clues.into_iter().map(ImportedClue::new).collect(),
            puzzle,
        })
    }
}

impl Imported {
    /// The text of the puzzle file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The puzzle that that file holds.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its verdict, solutions and answers.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Whether every clue is sure or flavor, nothing else was assumed, and there is one solution.
    pub fn is_sure(&self) -> bool {
        self.is_sure
    }

    /// What was assumed about the puzzle as a whole, each as a clause. A clue has its own [note](ImportedClue::note).
    pub fn assumptions(&self) -> &[String] {
        &self.assumptions
    }

    /// The clues, in order.
    pub fn clues(&self) -> &[ImportedClue] {
        &self.clues
    }
}

impl ImportedClue {
    fn new(DraftClue { text, rule, understanding, assumptions }: DraftClue) -> Self {
        ImportedClue { text, understanding, rule, note: (!assumptions.is_empty()).then(|| assumptions.join("; ")) }
    }

    /// The clue as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How far it was understood.
    pub fn understanding(&self) -> Understanding {
        self.understanding
    }

    /// What it was taken to mean.
    pub fn rule(&self) -> Option<&str> {
        self.rule.as_deref()
    }

    /// What was assumed for that rule.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }
}
