//! The steps of an explanation, as a page's script reads them.

use super::cell::attribute_id;
use super::handout::Handout;
use crate::base::budget::{Abortable, Budget};
use crate::explain::{CellMark, Step, StepWords};
use crate::model::{Puzzle, PuzzleKind};
use crate::sentences::PlayerWords;
use serde::{Serialize, Serializer};

/// A page has the words of every hint for each way of turning a circle, if it has no more seats than this.
const MOST_SEATS_TURNED: usize = 16;

/// Each line of a hint's text, after how deep it lies in what-ifs.
type Lines = Vec<(usize, String)>;

/// One step of the explanation.
#[derive(Serialize)]
pub struct PageHint {
    /// Empty unless the page is in English.
    lines: Lines,
    /// For a circle that turns, the lines with everyone moved on by one seat, by two, and so on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    turned: Vec<Lines>,
    /// The indices of the clues that it uses.
    clues: Vec<usize>,
    marks: Vec<HintMark>,
    /// The marks that it rests on.
    reasons: Vec<HintMark>,
}

/// A mark in the cell that has these ids.
struct HintMark {
    who: String,
    item: String,
    holds: bool,
}

impl HintMark {
    fn new(puzzle: &Puzzle, mark: CellMark) -> Self {
        let grid = puzzle.logic_grid();
        HintMark { who: attribute_id(grid, mark.who), item: attribute_id(grid, mark.item), holds: mark.holds }
    }
}

/// A page has many marks, so each is written as an array, without the names of its fields.
impl Serialize for HintMark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.who, &self.item, self.holds).serialize(serializer)
    }
}

pub fn hints(handout: &Handout, words: &PlayerWords, budget: &Budget) -> Abortable<Vec<PageHint>> {
    let mut hints = Vec::new();
    for step in &handout.steps {
        budget.check()?;
        let wording = words.english().map(StepWords::new);
        // Without words, a step that has no cells and no clues would say nothing.
        if wording.is_some() || !step.marks.is_empty() || !step.clues.is_empty() {
            hints.push(hint(&handout.puzzle, step, wording));
        }
    }
    Ok(hints)
}

fn hint(puzzle: &Puzzle, step: &Step, wording: Option<StepWords>) -> PageHint {
    let cells = |marks: &[CellMark]| marks.iter().map(|&mark| HintMark::new(puzzle, mark)).collect();
    let turns = match &puzzle.kind {
        PuzzleKind::Grid(grid) if grid.rotates && grid.people <= MOST_SEATS_TURNED => 1..grid.people,
        PuzzleKind::Grid(_) | PuzzleKind::Guess(_) => 0..0,
    };
    PageHint {
        lines: wording.map_or_else(Vec::new, |wording| wording.lines(step)),
        turned: turns.filter_map(|turn| Some(wording?.turned(turn).lines(step))).collect(),
        clues: step.clues.iter().map(|clue| clue.index()).collect(),
        marks: cells(&step.marks),
        reasons: cells(&step.reasons),
    }
}
