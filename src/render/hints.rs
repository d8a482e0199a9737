//! The steps of an explanation, as a page's script reads them.

use super::cell::{BoardCell, attribute_id};
use super::handout::Handout;
use crate::base::budget::{Abortable, Budget};
use crate::base::text::list;
use crate::english::{English, sentence};
use crate::explain::{CellMark, Sheet, Step};
use crate::model::LogicGrid;
use serde::{Serialize, Serializer};

/// A hint names no more than this many of the cells that follow from it, though it marks them all.
const MOST_CELLS_NAMED: usize = 6;

/// One step of the explanation.
#[derive(Serialize)]
pub struct PageHint {
    /// Each line of text, after how deep it lies in what-ifs.
    lines: Vec<(usize, String)>,
    /// The indices of the clues that it uses.
    clues: Vec<usize>,
    marks: Vec<HintMark>,
}

/// A mark that a hint leads to, in the cell that has these ids.
struct HintMark {
    who: String,
    item: String,
    holds: bool,
}

impl HintMark {
    fn new(grid: &LogicGrid, mark: CellMark) -> Self {
        HintMark { who: attribute_id(grid, mark.who), item: attribute_id(grid, mark.item), holds: mark.holds }
    }
}

/// A page has many marks, so each is written as an array, without the names of its fields.
impl Serialize for HintMark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.who, &self.item, self.holds).serialize(serializer)
    }
}

fn unmarked_hint(step: &Step, english: &English) -> PageHint {
    let clues = step.clues.iter().map(|clue| clue.index()).collect();
    PageHint { lines: step.lines(english), clues, marks: Vec::new() }
}

pub fn guess_hints(handout: &Handout, english: &English, budget: &Budget) -> Abortable<Vec<PageHint>> {
    let mut hints = Vec::new();
    for step in &handout.steps {
        budget.check()?;
        hints.push(unmarked_hint(step, english));
    }
    Ok(hints)
}

/// An explanation takes bookkeeping for granted: once Ann has the dog and the dog is in house 1, so is Ann. A page does
/// none for the player, so each hint also spells out the cells that its step settles in that way.
pub fn grid_hints(
    handout: &Handout,
    grid: &LogicGrid,
    english: &English,
    cells: &[BoardCell],
    budget: &Budget,
) -> Abortable<Vec<PageHint>> {
    let mut sheet = Sheet::new(&handout.puzzle);
    let mut unsettled = cells.to_vec();
    let mut hints = Vec::new();
    for step in &handout.steps {
        budget.check()?;
        let implied = match &mut sheet {
            Some(sheet) => take_step(step, sheet, &mut unsettled, budget)?,
            None => Vec::new(),
        };
        let mut hint = unmarked_hint(step, english);
        if !implied.is_empty() {
            hint.lines.push((0, it_follows(&implied, english)));
        }
        hint.marks = step.marks.iter().chain(&implied).map(|&mark| HintMark::new(grid, mark)).collect();
        hints.push(hint);
    }
    Ok(hints)
}

/// Marks a step on the sheet, and removes from `unsettled` the cells that this makes a yes. Returns a mark for each of
/// those that the step does not state itself.
fn take_step(
    step: &Step,
    sheet: &mut Sheet,
    unsettled: &mut Vec<BoardCell>,
    budget: &Budget,
) -> Abortable<Vec<CellMark>> {
    sheet.mark(step);
    let mut implied = Vec::new();
    for cell in unsettled.extract_if(.., |cell| sheet.joins(cell.who, cell.item.into())) {
        budget.check()?;
        let mark = CellMark { who: cell.who, item: cell.item.into(), holds: true };
        let mirrored = CellMark { who: mark.item, item: mark.who, holds: true };
        if !step.marks.contains(&mark) && !step.marks.contains(&mirrored) {
            implied.push(mark);
        }
    }
    Ok(implied)
}

fn it_follows(implied: &[CellMark], english: &English) -> String {
    let named = implied.iter().take(MOST_CELLS_NAMED);
    let facts: Vec<String> = named.map(|mark| english.same(mark.who, mark.item, mark.holds)).collect();
    sentence(&format!("with the earlier steps, it follows that {}", list(&facts, "and")))
}
