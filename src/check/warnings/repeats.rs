//! Clues that say what an earlier one does, perhaps with their sides swapped.

use crate::model::{ClueId, Shorthand, Statement};
use rustc_hash::FxHashMap;

/// Each statement that has been seen, with the first clue that made it.
#[derive(Default)]
pub struct EarlierClues<'a>(FxHashMap<&'a Statement, ClueId>);

impl<'a> EarlierClues<'a> {
    pub fn add(&mut self, clue: ClueId, statement: &'a Statement) {
        self.0.entry(statement).or_insert(clue);
    }

    /// The earlier clue that a statement repeats.
    pub fn repeated_by(&self, statement: &Statement) -> Option<ClueId> {
        // Two counted clues that read the same are about different guesses.
        if let Statement::Counted(..) = statement {
            return None;
        }
        match self.0.get(statement) {
            Some(&first) => Some(first),
            None => self.0.get(&with_sides_swapped(statement)?).copied(),
        }
    }
}

/// The other way to write a statement that has two sides.
fn with_sides_swapped(statement: &Statement) -> Option<Statement> {
    Some(match statement.clone() {
        Statement::Not(inner) => with_sides_swapped(&inner)?.negated(),
        Statement::Same(a, b) => Statement::Same(b, a),
        Statement::Placed(a, relation, b) => Statement::Placed(b, relation.converse(), a),
        Statement::Between(a, b, c) => Statement::Between(a, c, b),
        Statement::Flanked(a, b, c) => Statement::Flanked(a, c, b),
        Statement::Shorthand(Shorthand::Either(a, b, c)) => Statement::Shorthand(Shorthand::Either(a, c, b)),
        Statement::Shorthand(Shorthand::Pairing(left, right)) => Statement::Shorthand(Shorthand::Pairing(right, left)),
        Statement::Compare(a, comparison, b) => Statement::Compare(b, comparison.converse(), a),
        _ => return None,
    })
}
