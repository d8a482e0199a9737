//! The changes to clues that a review offers.

use crate::api::loaded::Loaded;
use crate::check::{self, RivalReading};
use crate::english::{English, sentence};
use crate::file;
use crate::model::{ClueId, Statement};
use serde::Serialize;

/// A clue whose deletion alone gives a solution to a puzzle that has none. It serialises as the clue's number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Deletion {
    clue: usize,
    #[serde(skip)]
    rule: String,
    #[serde(skip)]
    implies_row: bool,
}

/// A clue to add to a puzzle that has several solutions. It serialises as its rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Suggestion {
    rule: String,
    #[serde(skip)]
    sentence: String,
}

/// Another way to read a word such as "between", with which the puzzle has exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reading {
    description: String,
    edits: Vec<ClueEdit>,
}

/// A new rule for a clue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ClueEdit {
    clue: usize,
    rule: String,
    #[serde(skip)]
    old_rule: String,
}

impl Deletion {
    pub(super) fn new(clue: ClueId, loaded: &Loaded) -> Self {
        let puzzle = loaded.model();
        let mut others = puzzle.constraining();
        others.retain(|&other| other != clue);
        Deletion {
            clue: clue.number(),
            rule: puzzle.clues[clue].rule.clone(),
            implies_row: !check::survives(puzzle, &others),
        }
    }

    /// The clue's number.
    pub fn clue(&self) -> usize {
        self.clue
    }

    /// The clue as it was written.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// Whether only this clue makes the puzzle a row, so that the file will need `layout = "row"` without it.
    pub fn implies_row(&self) -> bool {
        self.implies_row
    }
}

impl Suggestion {
    pub(super) fn new(statement: &Statement, loaded: &Loaded, english: &English) -> Self {
        Suggestion {
            rule: loaded.resolved.notation().clue(statement),
            sentence: sentence(&english.statement(statement)),
        }
    }

    /// The clue in the clue language.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// The rule as a TOML string, ready to paste into the list of clues.
    pub fn quoted_rule(&self) -> String {
        file::quoted(&self.rule)
    }

    /// The clue in English.
    pub fn sentence(&self) -> &str {
        &self.sentence
    }
}

impl Reading {
    pub(super) fn new(reading: &RivalReading, loaded: &Loaded) -> Self {
        let edit = |(clue, rule): &(ClueId, String)| ClueEdit {
            clue: clue.number(),
            rule: rule.clone(),
            old_rule: loaded.model().clues[*clue].rule.clone(),
        };
        Reading { description: reading.description.to_owned(), edits: reading.edits.iter().map(edit).collect() }
    }

    /// Words that complete "It has exactly one solution if …".
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The clues that change.
    pub fn edits(&self) -> &[ClueEdit] {
        &self.edits
    }
}

impl ClueEdit {
    /// The clue's number.
    pub fn clue(&self) -> usize {
        self.clue
    }

    /// The rule as it was written.
    pub fn old_rule(&self) -> &str {
        &self.old_rule
    }

    /// The rule to write in its place.
    pub fn rule(&self) -> &str {
        &self.rule
    }
}
