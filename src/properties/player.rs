//! A player with a pencil, who makes the marks that a step names and works nothing out.

use crate::explain::{CellMark, Step};
use crate::model::{Attribute, Axis, LogicGrid};
use std::collections::BTreeMap;

#[derive(Clone)]
pub struct PencilPlayer<'a> {
    grid: &'a LogicGrid,
    /// For each marked cell, with its two sides in order, whether it has a yes.
    marks: BTreeMap<[Attribute; 2], bool>,
}

fn cell(a: Attribute, b: Attribute) -> [Attribute; 2] {
    [a.min(b), a.max(b)]
}

impl<'a> PencilPlayer<'a> {
    pub fn new(grid: &'a LogicGrid) -> Self {
        PencilPlayer { grid, marks: BTreeMap::new() }
    }

    /// Makes a step's marks, or says why the step cannot be followed.
    pub fn follow(&mut self, step: &Step) -> Result<(), String> {
        if let Some(unseen) =
            step.reasons.iter().find(|reason| self.mark(reason.who, reason.item) != Some(reason.holds))
        {
            return Err(format!("this reason is not on the board: {unseen:?}"));
        }
        if let Some(note) = step.notes.iter().find(|&&note| self.has_cell(note)) {
            return Err(format!("this note could be a mark: {note:?}"));
        }
        if let Some(supposed) = step.suppose {
            let mut in_pencil = self.clone();
            in_pencil.make(supposed)?;
            step.steps.iter().try_for_each(|inner| in_pencil.follow(inner))?;
        }
        step.marks.iter().try_for_each(|&mark| self.make(mark))
    }

    /// Whether everyone has an item in each category. With a role, it is enough that someone has it.
    pub fn has_finished(&self) -> bool {
        let grid = self.grid;
        let rows = self.along(grid.row_axis());
        let has_yes = |who: Attribute, axis: Axis| self.along(axis).any(|item| self.mark(who, item) == Some(true));
        grid.category_ids().filter(|&category| Axis::from(category) != grid.row_axis()).all(|category| {
            let mut rows = rows.clone();
            let is_done = |who: Attribute| has_yes(who, category.into());
            if grid.categories[category].is_role { rows.any(is_done) } else { rows.all(is_done) }
        })
    }

    fn along(&self, axis: Axis) -> impl Iterator<Item = Attribute> + Clone + use<> {
        (0..self.grid.size(axis)).map(move |index| axis.at(index))
    }

    fn mark(&self, a: Attribute, b: Attribute) -> Option<bool> {
        self.marks.get(&cell(a, b)).copied()
    }

    fn has_cell(&self, CellMark { who, item, .. }: CellMark) -> bool {
        let grid = self.grid;
        let is_side = |axis: Axis| if grid.has_staircase() { grid.is_ordinary(axis) } else { axis == grid.row_axis() };
        let is_drawn = !grid.is_role_denial(who) && !grid.is_role_denial(item);
        is_drawn && who.axis != item.axis && (is_side(who.axis) || is_side(item.axis))
    }

    /// A yes crosses out the rest of its lines, as a page does by itself.
    fn make(&mut self, mark: CellMark) -> Result<(), String> {
        if !self.has_cell(mark) || self.mark(mark.who, mark.item).is_some() {
            return Err(format!("there is no empty cell for {mark:?}"));
        }
        self.marks.insert(cell(mark.who, mark.item), mark.holds);
        for [who, item] in [[mark.who, mark.item], [mark.item, mark.who]] {
            for other in self.along(item.axis).filter(|_| mark.holds && self.grid.is_definite(who)) {
                self.marks.entry(cell(who, other)).or_insert(false);
            }
        }
        Ok(())
    }
}
