//! Edits that give a puzzle a wanted grade.

use super::advice::Suggestion;
use crate::api::loaded::Loaded;
use crate::check::Revision;
use crate::deduce::Grade;
use crate::english::English;
use serde::Serialize;

/// The fewest additions and deletions that were found to give a puzzle one solution and a wanted grade.
///
/// The solution is the stated one, or else the one that the puzzle has, if it has just one. The layout stays as it is,
/// and everyone who speaks keeps something to say. See [`CheckOptions::with_grade`](crate::CheckOptions::with_grade).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Plan {
    #[serde(rename = "difficulty")]
    grade: Grade,
    #[serde(rename = "found")]
    is_found: bool,
    #[serde(rename = "delete")]
    deleted: Vec<usize>,
    #[serde(rename = "add")]
    added: Vec<Suggestion>,
    #[serde(skip)]
    deleted_rules: Vec<String>,
}

impl Plan {
    pub(super) fn new(grade: Grade, revision: Option<&Revision>, loaded: &Loaded, english: &English) -> Self {
        let deleted = revision.iter().flat_map(|revision| &revision.deleted);
        let added = revision.iter().flat_map(|revision| &revision.added);
        Plan {
            grade,
            is_found: revision.is_some(),
            deleted: deleted.clone().map(|clue| clue.number()).collect(),
            added: added.map(|clue| Suggestion::new(clue, loaded, english)).collect(),
            deleted_rules: deleted.map(|&clue| loaded.model().clues[clue].rule.clone()).collect(),
        }
    }

    /// The grade that was asked for.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// False if the search found no way, though there may be one. A plan that is found has no edits if none is needed.
    pub fn is_found(&self) -> bool {
        self.is_found
    }

    /// The number and the rule of each clue to delete.
    pub fn deleted(&self) -> impl ExactSizeIterator<Item = (usize, &str)> {
        self.deleted.iter().copied().zip(self.deleted_rules.iter().map(String::as_str))
    }

    /// The clues to add.
    pub fn added(&self) -> &[Suggestion] {
        &self.added
    }
}
