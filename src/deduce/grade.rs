//! What each grade can finish.

use super::board::{Board, Fact};
use super::cases::Cases;
use super::frame::Node;
use super::reading::{CluePart, ClueParts};
use super::run::{Cause, DeduceResult, Move, Run, Stop};
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::model::{Axis, Grid, Puzzle, Rule, Solution};

/// The hardest move that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Grade {
    pub const ALL: [Grade; 5] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Extreme];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}

/// No one tries the cells of a longer line than this one by one.
const LONGEST_SUPPOSED: usize = 12;

/// What counts as having finished.
pub enum Goal {
    Grid,
    /// For each question, ways of saying that it has its answer. The board must show one of each.
    Answers(Vec<Vec<Cases>>),
}

impl Goal {
    pub fn new(puzzle: &Puzzle, readings: &mut ClueParts, solution: &Solution) -> Goal {
        if !puzzle.only_answers_count {
            return Goal::Grid;
        }
        let ways = puzzle.questions.iter().map(|question| {
            let formulas = readings.formulas(&question.ask.is(&puzzle.answer(&question.ask, solution)));
            formulas.iter().map(|formula| Cases::new(&readings.frame, formula)).collect()
        });
        Goal::Answers(ways.collect())
    }

    pub fn is_reached(&self, readings: &ClueParts, board: &Board) -> bool {
        match self {
            Goal::Grid => board.is_full(&readings.frame),
            Goal::Answers(questions) => {
                questions.iter().all(|ways| ways.iter().any(|way| way.is_shown(&readings.frame, board)))
            }
        }
    }
}

pub struct Grader<'a> {
    pub readings: &'a ClueParts<'a>,
    pub goal: &'a Goal,
    /// A solution, if one is known. There is no use in supposing what it shows.
    pub solved: Option<&'a Board>,
    pub rotates: bool,
    pub budget: &'a Budget,
}

impl Board {
    pub fn solved(readings: &ClueParts, solution: &Grid) -> Board {
        let (frame, mut board) = (&readings.frame, readings.blank.clone());
        for position in 0..frame.people {
            let node = |category: usize| {
                frame.bands[category].start
                    + match frame.bands[category].axis {
                        Axis::Category(category) => solution.column(category)[position],
                        Axis::Position => position,
                    }
            };
            (0..frame.bands.len()).for_each(|category| board.join(frame, node(frame.anchor), node(category)));
        }
        board
    }
}

impl Grader<'_> {
    /// The way to start a circle that turns from which solutions are shown: with the first name in the first seat.
    pub fn first_seat(&self) -> Option<Fact> {
        let frame = &self.readings.frame;
        let naming = frame.ordinary().next().filter(|_| self.rotates)?;
        Some(Fact { who: frame.bands[naming].start, item: frame.bands[frame.anchor].start, holds: true })
    }

    /// The ways to start. In a circle that turns, anyone whom a clue places may be seated first.
    pub fn viewpoints(&self, clues: &[Rule]) -> Vec<Option<Fact>> {
        let (readings, frame) = (self.readings, &self.readings.frame);
        if !self.rotates {
            return vec![None];
        }
        let mut placed: Vec<Node> = Vec::new();
        for part in clues.iter().flat_map(|&clue| readings.parts_of(clue)).map(|part| &readings.parts[part]) {
            if matches!(part, CluePart::Pair([(_, category), _], ..) if *category == frame.anchor)
                || matches!(part, CluePart::Cases(_))
            {
                part.for_each_node(|node| placed.push(node));
            }
        }
        placed.sort_unstable();
        let mut by_mentions: Vec<&[Node]> = placed.chunk_by(|a, b| a == b).collect();
        by_mentions.sort_by_key(|mentions| std::cmp::Reverse(mentions.len()));
        let first = frame.ordinary().next().map(|category| frame.bands[category].start);
        let people: Vec<Node> = if placed.is_empty() {
            first.into_iter().collect()
        } else {
            by_mentions.iter().map(|mentions| mentions[0]).collect()
        };
        let seat = |who: Node| {
            frame.nodes_of(frame.anchor).find(|&seat| self.solved.is_none_or(|solved| solved.does(who, seat)))
        };
        people.into_iter().map(|who| seat(who).map(|item| Fact { who, item, holds: true })).collect()
    }

    pub fn start(&self, clues: &[Rule], viewpoint: Option<Fact>, keeps_moves: bool) -> Run {
        let mut run = Run::new(self.readings, keeps_moves);
        // One mark on a blank board cannot contradict it.
        let _ = viewpoint.map(|fact| run.assert(self.readings, Cause::Viewpoint, fact));
        clues.iter().for_each(|&clue| run.give(self.readings, clue));
        run
    }

    /// Carries a run on with the moves of a grade, up to expert, and says whether they reach the goal.
    pub fn finishes(&self, run: &mut Run, grade: Grade) -> DeduceResult<bool> {
        run.advance(self.readings, grade.min(Grade::Hard), self.budget)?;
        while grade >= Grade::Expert && !self.goal.is_reached(self.readings, &run.board) {
            if !self.refute_all(run)? {
                break;
            }
        }
        Ok(self.goal.is_reached(self.readings, &run.board))
    }

    /// The easiest grade that finishes a sound puzzle, and where it starts.
    pub fn grade(&self, clues: &[Rule]) -> Abortable<(Grade, Option<Fact>)> {
        let mut runs: Vec<(Option<Fact>, Run)> = self
            .viewpoints(clues)
            .into_iter()
            .map(|viewpoint| (viewpoint, self.start(clues, viewpoint, false)))
            .collect();
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
            for (viewpoint, run) in &mut runs {
                if self.finishes(run, grade).map_err(Stop::in_solvable_puzzle)? {
                    return Ok((grade, *viewpoint));
                }
            }
        }
        Ok((Grade::Extreme, runs.first().and_then(|(viewpoint, _)| *viewpoint)))
    }

    fn is_worth_supposing(&self, board: &Board, cell: Fact) -> bool {
        board.mark(cell.who, cell.item).is_none() && !self.solved.is_some_and(|solved| solved.shows(cell))
    }

    /// Whether easy and medium moves lead from a supposition to a contradiction. `trial` is left where they end.
    fn refutes(&self, run: &Run, trial: &mut Run, cell: Fact) -> DeduceResult<bool> {
        trial.restart_from(run);
        match trial
            .assert(self.readings, Cause::Supposed, cell)
            .and_then(|()| trial.advance(self.readings, Grade::Medium, self.budget))
        {
            Err(Stop::Contradiction) => Ok(true),
            other => other.map(|()| false),
        }
    }

    /// One pass over the open cells, crossing out each that fails. Says whether any did.
    fn refute_all(&self, run: &mut Run) -> DeduceResult<bool> {
        let (mut trial, mut has_moved) = (run.clone(), false);
        for cell in run.open_cells(self.readings, LONGEST_SUPPOSED) {
            self.budget.check()?;
            if self.is_worth_supposing(&run.board, cell) && self.refutes(run, &mut trial, cell)? {
                run.assert(self.readings, Cause::Search, Fact { holds: false, ..cell })?;
                run.advance(self.readings, Grade::Medium, self.budget)?;
                has_moved = true;
            }
        }
        run.advance(self.readings, Grade::Hard, self.budget)?;
        Ok(has_moved)
    }

    /// Makes a short what-if move, if there is one. `length` says how long a line of moves is once it is trimmed.
    pub fn what_if(&self, run: &mut Run, length: impl Fn(&Run, &[Move]) -> usize) -> DeduceResult<bool> {
        const COMPARED: usize = 40;
        const TRIMMED: usize = 8;
        let (mut trial, mut found) = (self.start(&[], None, true), Vec::new());
        for cell in run.open_cells(self.readings, LONGEST_SUPPOSED) {
            self.budget.check()?;
            if self.is_worth_supposing(&run.board, cell) && self.refutes(run, &mut trial, cell)? {
                found.extend(trial.moves.clone().map(|moves| (cell, moves)));
                if found.len() == COMPARED {
                    break;
                }
            }
        }
        // Crossing out one of two cells places something, which is worth a somewhat longer argument.
        let choices =
            |cell: &Fact| run.board.wide_line(&self.readings.frame, cell.who, self.readings.frame.category(cell.item));
        let cost = |cell: &Fact, moves: usize| moves + 2 * choices(cell).len();
        found.sort_by_key(|(cell, moves)| cost(cell, moves.len() / 2));
        found.truncate(TRIMMED);
        let Some((cell, moves)) = found.into_iter().min_by_key(|(cell, moves)| cost(cell, length(run, moves))) else {
            return Ok(false);
        };
        run.assert(self.readings, Cause::WhatIf(moves), Fact { holds: false, ..cell }).map(|()| true)
    }

    /// Makes a what-if move that has harder moves or what-ifs inside it, if one turns up among the likeliest cells.
    pub fn nested_what_if(&self, run: &mut Run, length: impl Fn(&Run, &[Move]) -> usize) -> DeduceResult<bool> {
        const MOST_CELLS: usize = 600;
        const TRIED: usize = 24;
        let inner = Grader { solved: None, ..*self };
        let cells = run.open_cells(self.readings, LONGEST_SUPPOSED);
        for &cell in cells
            .iter()
            .filter(|&&cell| cells.len() <= MOST_CELLS && self.is_worth_supposing(&run.board, cell))
            .take(TRIED)
            .collect::<Vec<_>>()
        {
            let mut trial = self.start(&[], None, false);
            trial.restart_from(run);
            match trial
                .assert(self.readings, Cause::Supposed, cell)
                .and_then(|()| inner.finishes(&mut trial, Grade::Expert))
            {
                Err(Stop::Contradiction) => {}
                other => {
                    other?;
                    continue;
                }
            }
            let (mut trial, start) = (run.clone(), run.moves.as_ref().map_or(0, Vec::len));
            let mut going = trial.assert(self.readings, Cause::Supposed, cell).map(|()| true);
            while going == Ok(true) {
                going = trial
                    .advance(self.readings, Grade::Hard, self.budget)
                    .and_then(|()| inner.what_if(&mut trial, &length));
            }
            if going != Err(Stop::Contradiction) {
                return going;
            }
            let moves = trial.moves.unwrap_or_default().split_off(start);
            return run.assert(self.readings, Cause::WhatIf(moves), Fact { holds: false, ..cell }).map(|()| true);
        }
        Ok(false)
    }
}
