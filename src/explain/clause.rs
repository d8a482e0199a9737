//! Clauses, and how several are joined into one sentence.
//!
//! `english` gives only finished text, in which an author's own words may stand anywhere. So a clause's subject, and
//! whether it is tangled, are read off that text.

use crate::base::text::list;
use std::fmt;

/// A clause of English, with its subject set apart if that is known.
#[derive(Clone, PartialEq, Eq)]
pub struct SplitClause {
    pub subject: Option<String>,
    /// What follows the subject, or the whole clause if none is known.
    rest: String,
}

impl SplitClause {
    /// A clause whose subject is not known, and so is never shared with another.
    pub fn whole(text: impl Into<String>) -> Self {
        SplitClause { subject: None, rest: text.into() }
    }

    /// A clause whose subject is the first of these that it starts with, if any.
    pub fn new(text: String, possible_subjects: impl Iterator<Item = String>) -> Self {
        for subject in possible_subjects {
            if let Some(rest) = text.strip_prefix(&subject).and_then(|rest| rest.strip_prefix(' ')) {
                return SplitClause { subject: Some(subject), rest: rest.to_owned() };
            }
        }
        SplitClause::whole(text)
    }

    /// The same clause with a note in brackets at its end.
    pub fn with_note(self, note: &str) -> Self {
        SplitClause { rest: format!("{} ({note})", self.rest), ..self }
    }

    pub fn shares_subject_with(&self, other: &SplitClause) -> bool {
        self.subject.is_some() && self.subject == other.subject
    }
}

impl fmt::Display for SplitClause {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.subject {
            Some(subject) => write!(formatter, "{subject} {}", self.rest),
            None => formatter.write_str(&self.rest),
        }
    }
}

/// Clauses joined by "and". A subject that repeats is said once: "Ann is in house 1 and has the dog".
pub fn join(clauses: &[SplitClause]) -> String {
    let by_subject: Vec<String> = clauses.chunk_by(SplitClause::shares_subject_with).map(with_one_subject).collect();
    match by_subject.split_last() {
        Some((last, others)) if !others.is_empty() && by_subject.iter().any(|text| is_tangled(text)) => {
            format!("{}, and {last}", others.join(", "))
        }
        _ => list(&by_subject, "and"),
    }
}

/// Joins one or more clauses that have the same subject.
fn with_one_subject(clauses: &[SplitClause]) -> String {
    let mut parts = vec![clauses[0].to_string()];
    parts.extend(clauses[1..].iter().map(|clause| clause.rest.clone()));
    list(&parts, "and")
}

/// Whether text has a conjunction of its own or ends in a note, so that an "and" beside it needs a comma.
fn is_tangled(text: &str) -> bool {
    text.contains(" or ") || text.contains(" and ") || text.ends_with(')')
}
