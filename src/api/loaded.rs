//! What the copies of a puzzle share.

use super::error::{Error, Summary};
use super::verdict::Verdict;
use crate::base::budget::Defect;
use crate::english::English;
use crate::file::Source;
use crate::model;
use crate::resolve::Resolved;
use std::fmt;
use std::sync::Arc;

/// A file that has been read.
pub(super) struct Loaded {
    pub source: Arc<Source>,
    pub resolved: Resolved,
    /// The file has errors, and this is only its good parts.
    pub is_partial: bool,
}

impl Loaded {
    pub fn name(&self) -> &str {
        self.source.file().name
    }

    pub fn model(&self) -> &model::Puzzle {
        &self.resolved.puzzle
    }

    pub fn english(&self) -> English<'_> {
        English::new(self.model())
    }

    pub fn summary(&self, verdict: Verdict, is_complete: bool) -> Summary {
        Summary::new(self.name(), verdict, is_complete)
    }

    pub fn internal_error(&self, defect: Defect) -> Error {
        Error::internal(defect).in_file(self.name())
    }
}

/// Only the name, since the rest may be megabytes long.
impl fmt::Debug for Loaded {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Loaded").field("name", &self.name()).finish_non_exhaustive()
    }
}
