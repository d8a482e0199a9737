//! One step of an explanation.

use super::marks::CellMark;
use super::point::StepPoint;
use super::technique::Technique;
use crate::model::{ClueId, LogicGrid, Statement};
use rustc_hash::FxHashSet;

/// Some facts, and all that they follow from. `StepWords` puts it into English.
#[derive(Clone, Debug)]
pub struct Step {
    /// The hardest of those that it takes.
    pub technique: Technique,
    /// The clues that it rests on.
    pub clues: Vec<ClueId>,
    /// The earlier steps that it rests on. They are steps of the explanation itself, never of a what-if.
    pub uses: Vec<usize>,
    /// The facts that the player stated, and that it rests on.
    pub known: Vec<usize>,
    /// The cells that it reads, all of which are marked before it.
    pub reasons: Vec<CellMark>,
    /// What it works out on the way, and the player's board has no cell for.
    pub notes: Vec<CellMark>,
    /// The cells that it marks. A yes also crosses out the rest of its lines.
    pub marks: Vec<CellMark>,
    /// What it shows: its marks, and any answer that is not a cell. There are none if it shows a contradiction.
    pub facts: Vec<Statement>,
    /// For a what-if, the supposition.
    pub suppose: Option<CellMark>,
    /// For a what-if, the steps from the supposition to a contradiction.
    pub steps: Vec<Step>,
    /// How much thought it takes, without any steps inside it.
    pub weight: u32,
    pub(super) points: Vec<StepPoint>,
}

impl Step {
    /// A step that so far shows nothing and rests on nothing.
    pub(super) fn new(technique: Technique, points: Vec<StepPoint>) -> Self {
        Step {
            technique,
            clues: Vec::new(),
            uses: Vec::new(),
            known: Vec::new(),
            reasons: Vec::new(),
            notes: Vec::new(),
            marks: Vec::new(),
            facts: Vec::new(),
            suppose: None,
            steps: Vec::new(),
            weight: technique.weight(),
            points,
        }
    }

    /// Makes the next step a part of this one, whose place among the steps is `index`.
    pub(super) fn absorb(&mut self, grid: &LogicGrid, next: Step, index: usize) {
        if next.technique.weight() > self.technique.weight() {
            self.technique = next.technique;
        }
        let is_own = |reason: CellMark| self.marks.iter().any(|mark| mark.shows(grid, reason));
        self.reasons.extend(next.reasons.into_iter().filter(|&reason| !is_own(reason)));
        self.clues.extend(next.clues);
        self.uses.extend(next.uses.into_iter().filter(|&earlier| earlier != index));
        self.known.extend(next.known);
        self.notes.extend(next.notes);
        self.marks.extend(next.marks);
        self.facts.extend(next.facts);
        self.weight += next.weight;
        self.points.extend(next.points);
        self.tidy();
    }

    /// Puts what it rests on in order, with nothing twice.
    pub(super) fn tidy(&mut self) {
        sort_without_repeats(&mut self.clues);
        sort_without_repeats(&mut self.uses);
        sort_without_repeats(&mut self.known);
        for cells in [&mut self.reasons, &mut self.notes] {
            let mut listed = FxHashSet::default();
            cells.retain(|cell| listed.insert([cell.who.min(cell.item), cell.who.max(cell.item)]));
        }
    }
}

fn sort_without_repeats<T: Ord>(list: &mut Vec<T>) {
    list.sort_unstable();
    list.dedup();
}
