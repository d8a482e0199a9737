//! All that stays the same while a puzzle is walked through.

use super::cells::write_new;
use super::ground::{Ground, Upshot};
use super::inference::Inference;
use super::notebook::Notebook;
use super::sight::Sight;
use crate::base::budget::{Abortable, Budget};
use crate::deduce::{Board, ClueParts, Fact, Frame, Goal, Surface, TOIL_PER_STEP};
use crate::model::Rule;
use std::cell::RefCell;

/// The most useful part of an upshot.
pub(super) enum Gain {
    /// Its marks without its notes, or else a clash.
    Marks(Upshot),
    Notes(Upshot),
    Nothing,
}

pub struct Desk<'a> {
    pub parts: &'a ClueParts<'a>,
    pub goal: &'a Goal,
    pub surface: Surface,
    /// The player's facts, and then the clues.
    pub rules: Vec<Rule>,
    /// The notes that the rules state outright. A player can always look those up, so every board has them.
    pub(super) stated: Notebook<'static>,
    /// A board with those notes and no marks.
    pub(super) start: Board,
    /// Working space, for trying an inference with some of its premises.
    pub(super) probe: RefCell<Board>,
}

impl<'a> Desk<'a> {
    pub fn new(
        parts: &'a ClueParts<'a>,
        goal: &'a Goal,
        surface: Surface,
        rules: Vec<Rule>,
        budget: &Budget,
    ) -> Abortable<Self> {
        let frame = &parts.frame;
        let mut start = parts.blank.clone();
        let mut stated = Notebook::default();
        for &rule in &rules {
            budget.check()?;
            // A rule that clashes with an earlier one has no facts here. It is met again when its turn comes.
            let mut facts = Ground::Stated(rule).conclude(parts, &start).facts;
            facts.retain(|&fact| !surface.has_cell(frame, fact));
            write_new(frame, &mut start, &mut facts);
            if !facts.is_empty() {
                stated.add(frame, Inference::free(Ground::Stated(rule), facts));
            }
        }
        Ok(Desk { parts, goal, surface, rules, stated, start, probe: RefCell::new(parts.blank.clone()) })
    }

    pub fn frame(&self) -> &'a Frame {
        &self.parts.frame
    }

    /// Whether a fact has a cell on the player's board.
    pub fn is_mark(&self, fact: Fact) -> bool {
        self.surface.has_cell(self.frame(), fact)
    }

    /// Whether a note only compares marks that are on the board.
    pub fn is_read_off(&self, note: &Inference) -> bool {
        matches!(note.ground, Ground::Carry { .. }) && note.premises.iter().all(|&premise| self.is_mark(premise))
    }

    /// What a ground concludes. It is one step of a budget, or more if it tries many cases.
    pub(super) fn conclude(&self, ground: &Ground, board: &Board, budget: &Budget) -> Abortable<Upshot> {
        let upshot = ground.conclude(self.parts, board);
        budget.spend(1 + (upshot.toil / TOIL_PER_STEP) as u64)?;
        Ok(upshot)
    }

    /// The inference of an upshot, with all that it looks at as its premises.
    pub(super) fn inference(&self, ground: Ground, board: &Board, upshot: Upshot) -> Inference {
        let seen = Sight::new(self.parts, board).of(self.goal, &ground, &upshot.facts, upshot.clash);
        let premises = seen.iter().map(|mark| mark.fact).collect();
        Inference { ground, premises, facts: upshot.facts, clash: upshot.clash }
    }

    /// What is to be gained from a ground. It costs the same as to `conclude`.
    pub(super) fn gain(&self, ground: &Ground, board: &Board, budget: &Budget) -> Abortable<Gain> {
        let mut upshot = self.conclude(ground, board, budget)?;
        if upshot.is_empty() {
            return Ok(Gain::Nothing);
        }
        if upshot.clash.is_none() && !upshot.facts.iter().any(|&fact| self.is_mark(fact)) {
            return Ok(Gain::Notes(upshot));
        }
        upshot.facts.retain(|&fact| self.is_mark(fact));
        Ok(Gain::Marks(upshot))
    }
}
