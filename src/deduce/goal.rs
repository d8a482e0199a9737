//! Where deduction is heading: what counts as having finished, and the board of a known solution.

use super::board::Board;
use super::cases::Cases;
use super::clue_parts::ClueParts;
use super::frame::Band;
use crate::model::{Axis, Grid, Puzzle, Solution};

/// What counts as having finished.
pub enum Goal {
    /// The board is full.
    Grid,
    /// For each question, ways of saying that it has its answer. The board must show one way for each.
    Answers(Vec<Vec<Cases>>),
}

impl Goal {
    /// The goal of a sound puzzle with this solution.
    pub fn new(puzzle: &Puzzle, parts: &mut ClueParts, solution: &Solution) -> Goal {
        if puzzle.only_answers_count { Goal::of_answers(puzzle, parts, solution) } else { Goal::Grid }
    }

    /// To answer a puzzle's questions, whether or not that is all that it asks.
    pub fn of_answers(puzzle: &Puzzle, parts: &mut ClueParts, solution: &Solution) -> Goal {
        let mut questions = Vec::new();
        for question in &puzzle.questions {
            let answer = puzzle.answer(&question.ask, solution);
            let formulas = parts.formulas(&question.ask.is(&answer));
            questions.push(formulas.iter().map(|formula| Cases::new(&parts.frame, formula)).collect());
        }
        Goal::Answers(questions)
    }

    pub fn is_reached(&self, parts: &ClueParts, board: &Board) -> bool {
        match self {
            Goal::Grid => board.is_full(&parts.frame),
            Goal::Answers(questions) => {
                questions.iter().all(|ways| ways.iter().any(|way| way.is_shown(&parts.frame, board)))
            }
        }
    }
}

impl Board {
    /// The full board of a solution.
    pub fn solved(parts: &ClueParts, solution: &Grid) -> Board {
        let frame = &parts.frame;
        let node_at = |band: &Band, position: usize| match band.axis {
            Axis::Category(category) => band.node(solution.column(category)[position]),
            Axis::Position => band.node(position),
        };
        let mut board = parts.blank.clone();
        for position in 0..frame.people {
            let who = node_at(frame.band(frame.anchor), position);
            for (_, band) in frame.bands() {
                board.join(frame, who, node_at(band, position));
            }
        }
        board
    }
}
