//! Whether the moves of a grade finish a puzzle.
//!
//! In a circle that turns, no clue can place anyone until someone has been seated. That free choice is the *viewpoint*.
//! Some viewpoints make a puzzle easier than others, and its grade is that of the best.

use super::board::{Board, Fact};
use super::candidates;
use super::clue_parts::ClueParts;
use super::frame::{Node, Surface};
use super::goal::Goal;
use super::grade::Grade;
use super::part::CluePart;
use super::run::Run;
use super::stop::{DeduceResult, Stop, is_contradiction};
use crate::base::budget::{Abortable, Budget};
use crate::model::Rule;
use std::cmp::Reverse;

/// No one tries the cells of a longer line than this one by one.
const LONGEST_SUPPOSED: usize = 12;

#[derive(Clone, Copy)]
pub struct Grader<'a> {
    pub parts: &'a ClueParts<'a>,
    pub goal: &'a Goal,
    /// A solution, if one is known. There is no use in supposing what it shows.
    pub solved: Option<&'a Board>,
    /// Whether the puzzle is a circle that turns.
    pub rotates: bool,
    pub budget: &'a Budget,
}

impl Grader<'_> {
    /// The easiest grade that finishes a sound puzzle, and the viewpoint from which it does.
    pub fn grade(&self, clues: &[Rule]) -> Abortable<(Grade, Option<Fact>)> {
        let viewpoints = self.viewpoints(clues);
        let mut runs: Vec<Run> = viewpoints.iter().map(|&viewpoint| self.start(clues, viewpoint)).collect();
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
            // Each run carries on from where the grade before left it.
            for (index, &viewpoint) in viewpoints.iter().enumerate() {
                // A run that has come to seat this person, and is stuck, has found all that their viewpoint would.
                if viewpoint.is_some_and(|seat| runs[..index].iter().any(|stuck| stuck.board.shows(seat))) {
                    continue;
                }
                if self.finishes(&mut runs[index], grade).map_err(Stop::in_solvable_puzzle)? {
                    return Ok((grade, viewpoint));
                }
            }
        }
        Ok((Grade::Extreme, viewpoints[0]))
    }

    /// In a circle that turns, the viewpoint from which solutions are shown: the first name in the first seat.
    pub fn first_seat(&self) -> Option<Fact> {
        let frame = &self.parts.frame;
        self.rotates.then(|| Fact::yes(frame.band(frame.naming).start, frame.band(frame.anchor).start))
    }

    /// Seats someone. Any seat would do, but the run has to agree with the solution if there is one.
    pub fn seated(&self, who: Node) -> Option<Fact> {
        let frame = &self.parts.frame;
        let seat =
            frame.nodes_of(frame.anchor).find(|&seat| self.solved.is_none_or(|solved| solved.does(who, seat)))?;
        Some(Fact::yes(who, seat))
    }

    /// The ways to start, the likeliest first. There is always at least one, and `None` is to start from a blank board.
    /// In a circle that turns, anyone whom a clue places may be seated first.
    pub fn viewpoints(&self, clues: &[Rule]) -> Vec<Option<Fact>> {
        if !self.rotates {
            return vec![None];
        }
        let frame = &self.parts.frame;
        let mut people = self.people_placed_by(clues);
        if people.is_empty() {
            people.push(frame.band(frame.naming).start);
        }
        people.into_iter().map(|who| self.seated(who)).collect()
    }

    /// The people whose seats the clues may speak of, with the most often mentioned first.
    fn people_placed_by(&self, clues: &[Rule]) -> Vec<Node> {
        let parts = self.parts;
        let mut mentions: Vec<Node> = Vec::new();
        for part in clues.iter().flat_map(|&clue| parts.parts_of(clue)).map(|part| parts.part(part)) {
            let may_place = match part {
                CluePart::Related(related) => related.lines[0].band == parts.frame.anchor,
                CluePart::Cases(_) => true,
                _ => false,
            };
            if may_place {
                part.for_each_node(|node| mentions.push(node));
            }
        }
        mentions.sort_unstable();
        let mut of_each_person: Vec<&[Node]> = mentions.chunk_by(|a, b| a == b).collect();
        of_each_person.sort_by_key(|mentions| Reverse(mentions.len()));
        of_each_person.iter().map(|mentions| mentions[0]).collect()
    }

    /// A run from a viewpoint, with these clues in play but not yet read.
    pub fn start(&self, clues: &[Rule], viewpoint: Option<Fact>) -> Run {
        let mut run = Run::new(self.parts);
        if let Some(seat) = viewpoint {
            // The only error is a contradiction, and one mark on a blank board makes none.
            let _ = run.assert(self.parts, seat);
        }
        for &clue in clues {
            run.give(self.parts, clue);
        }
        run
    }

    /// Carries a run on with the moves of a grade, up to expert, and says whether they reach the goal.
    pub fn finishes(&self, run: &mut Run, grade: Grade) -> DeduceResult<bool> {
        self.finishes_watched(run, grade, &mut |_| {})
    }

    /// The same, but `watch` is shown the board before each round of moves.
    pub fn finishes_watched(&self, run: &mut Run, grade: Grade, watch: &mut dyn FnMut(&Board)) -> DeduceResult<bool> {
        run.advance_watched(self.parts, grade.min(Grade::Hard), self.budget, watch)?;
        while grade >= Grade::Expert && !self.is_finished(run) {
            if !self.refute_all(run, watch)? {
                break;
            }
        }
        Ok(self.is_finished(run))
    }

    /// Makes every move up to a grade, short of what-ifs.
    pub fn advance(&self, run: &mut Run, grade: Grade) -> DeduceResult {
        run.advance(self.parts, grade.min(Grade::Hard), self.budget)
    }

    pub fn is_finished(&self, run: &Run) -> bool {
        self.goal.is_reached(self.parts, &run.board)
    }

    /// The cells that a player might suppose to be yes, the likeliest first.
    pub fn suppositions(&self, run: &Run, surface: Surface) -> Vec<Fact> {
        candidates::unmarked_cells(&self.parts.frame, surface, &run.board, LONGEST_SUPPOSED)
    }

    /// Whether a cell is still unmarked, and supposing it could lead to a contradiction.
    pub fn is_worth_supposing(&self, run: &Run, cell: Fact) -> bool {
        run.board.mark(cell.who, cell.item).is_none() && !self.solved.is_some_and(|solved| solved.shows(cell))
    }

    /// Whether easy and medium moves lead from a supposition to a contradiction. They are made in `trial`, which is
    /// left where they end.
    pub fn refutes(&self, run: &Run, trial: &mut Run, cell: Fact) -> Abortable<bool> {
        trial.restart_from(run);
        is_contradiction(self.suppose(trial, cell).and_then(|()| self.advance(trial, Grade::Medium)))
    }

    pub fn suppose(&self, trial: &mut Run, cell: Fact) -> DeduceResult {
        Ok(trial.assert(self.parts, cell)?)
    }

    /// Makes one pass over the unmarked cells, crossing out each that a what-if refutes, and says whether any was.
    fn refute_all(&self, run: &mut Run, watch: &mut dyn FnMut(&Board)) -> DeduceResult<bool> {
        let mut trial = run.clone();
        let mut has_moved = false;
        for cell in self.suppositions(run, self.parts.frame.surface) {
            self.budget.check()?;
            if self.is_worth_supposing(run, cell) && self.refutes(run, &mut trial, cell)? {
                run.assert(self.parts, cell.negated())?;
                run.advance_watched(self.parts, Grade::Medium, self.budget, watch)?;
                has_moved = true;
            }
        }
        run.advance_watched(self.parts, Grade::Hard, self.budget, watch)?;
        Ok(has_moved)
    }
}
