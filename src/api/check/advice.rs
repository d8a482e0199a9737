//! The changes to clues that a review offers.

use super::effect::Effect;
use crate::api::loaded::Loaded;
use crate::check::{Aftermath, LayoutChange, RivalReading};
use crate::english::{English, sentence};
use crate::file;
use crate::model::{ClueId, Statement};
use serde::Serialize;

/// A clue that could be deleted by itself, and what that would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Deletion {
    clue: usize,
    #[serde(skip)]
    rule: String,
    #[serde(flatten)]
    effect: Effect,
}

/// A clue to add. It serialises as its rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Suggestion {
    rule: String,
    #[serde(skip)]
    sentence: String,
}

/// Another way to read a word such as "between", with which the puzzle has exactly one solution or allows the
/// stated one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reading {
    description: String,
    edits: Vec<ClueEdit>,
    #[serde(flatten)]
    effect: Effect,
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
    pub(super) fn new(clue: ClueId, aftermath: &Aftermath, loaded: &Loaded) -> Self {
        let rule = loaded.model().clues[clue].rule.clone();
        Deletion { clue: clue.number(), rule, effect: Effect::new(aftermath, loaded) }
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
        self.effect.layout_change() == Some(LayoutChange::NeedsRow)
    }

    /// What the puzzle would be without it.
    pub fn effect(&self) -> &Effect {
        &self.effect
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
        Reading {
            description: reading.description.to_owned(),
            edits: reading.edits.iter().map(edit).collect(),
            effect: Effect::new(&reading.aftermath, loaded),
        }
    }

    /// Words that complete "It has exactly one solution if …".
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The clues that change.
    pub fn edits(&self) -> &[ClueEdit] {
        &self.edits
    }

    /// What the puzzle would be with those changes.
    pub fn effect(&self) -> &Effect {
        &self.effect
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
