//! All that a review can find out about a puzzle, besides its verdict.

use super::aftermath::Aftermath;
use super::intent::Intent;
use super::manuscript::Revision;
use super::rivals::RivalReading;
use super::symmetry::Symmetry;
use crate::base::problem::Problem;
use crate::deduce::Grade;
use crate::model::{ClueId, Statement};
use num_bigint::BigUint;

/// A part is absent if it does not apply, or if the budget ran out before it was found. Lists of clues are in file
/// order.
#[derive(Debug, Default)]
pub struct Findings {
    /// With no solution: some clues that cannot all hold, though without any one of them the rest can.
    pub conflict: Option<Vec<ClueId>>,
    /// With no solution, the clues whose deletion would give the puzzle one. With one, the clues of which any one could
    /// go.
    pub deletions: Option<Vec<(ClueId, Aftermath)>>,
    /// With several solutions: how many, if they are quick to count.
    pub count: Option<BigUint>,
    /// With several solutions: for each category and row, whether every solution has what the first has there.
    pub settled: Option<Vec<Vec<bool>>>,
    /// With several solutions: the way in which they are really one.
    pub symmetry: Option<Symmetry>,
    /// With several solutions: clues that together would leave one.
    pub suggestions: Option<(Vec<Statement>, Aftermath)>,
    /// With one solution: clues that could all go together, leaving none to spare.
    pub removable: Option<(Vec<ClueId>, Aftermath)>,
    /// With one solution: clues that could all go together, and leave the grade, the layout and the speakers as they are.
    pub safely_removable: Option<Vec<ClueId>>,
    /// With one solution: how hard it is to reach.
    pub grade: Option<Grade>,
    pub intent: Option<Intent>,
    /// Other meanings of the clues' words that would leave one solution, or allow the stated one.
    pub readings: Vec<RivalReading>,
    /// If a grade was asked for: edits that reach it, or `None` if the search found none.
    pub plan: Option<Option<Revision>>,
    pub warnings: Vec<Problem>,
}
