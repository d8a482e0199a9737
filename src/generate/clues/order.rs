//! The mix of a puzzle's clues, and the order in which they are shown.

use crate::model::Statement;
use crate::propose::ClueKind;
use std::collections::BTreeMap;

/// Whether no kind makes up more than half of the clues, rounded up, and there are three kinds; or fewer, if there are
/// not two clues for each.
pub fn is_varied(clues: &[Statement]) -> bool {
    let counts = count_kinds(clues);
    let kinds_wanted = (clues.len() / 2).min(3);
    counts.len() >= kinds_wanted && counts.values().all(|&count| count <= clues.len().div_ceil(2))
}

/// The clues in an order that is close to the one given, but has no two of a kind together if that can be helped.
pub fn alternate_kinds(mut waiting: Vec<Statement>) -> Vec<Statement> {
    let mut counts = count_kinds(&waiting);
    let mut ordered = Vec::new();
    let mut previous = None;
    while !waiting.is_empty() {
        // A kind that makes up over half of what is waiting has to come next, unless it has just come.
        let majority = counts.iter().find(|&(_, &count)| 2 * count > waiting.len()).map(|(&kind, _)| kind);
        let may_come_next = |kind: ClueKind| match majority {
            Some(majority) if Some(majority) != previous => kind == majority,
            _ => Some(kind) != previous,
        };
        // If none may, then all that are left are of one kind, and any will do.
        let next = waiting.iter().position(|clue| may_come_next(kind_of(clue))).unwrap_or(0);
        let clue = waiting.remove(next);
        let kind = kind_of(&clue);
        counts.entry(kind).and_modify(|count| *count -= 1);
        previous = Some(kind);
        ordered.push(clue);
    }
    ordered
}

fn count_kinds(clues: &[Statement]) -> BTreeMap<ClueKind, usize> {
    let mut counts = BTreeMap::new();
    for clue in clues {
        *counts.entry(kind_of(clue)).or_default() += 1;
    }
    counts
}

fn kind_of(clue: &Statement) -> ClueKind {
    ClueKind::of(clue).expect("a clue that was proposed is of some kind")
}
