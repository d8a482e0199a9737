//! Explains a logic grid: grade it, walk through it with the moves of that grade, and tell what was needed.

use super::explanation::{Explanation, Extent, Unsettled};
use super::grouping::{MOST_FOLLOW_UPS, weight_of_steps};
use super::narrate::Narrator;
use super::search::search_step;
use super::technique::Technique;
use super::walk::{Desk, LastResort, WalkEnding, Walker};
use crate::base::budget::{Abortable, Budget, Defect};
use crate::base::mask::Mask;
use crate::deduce::{Board, BoardLine, ClueParts, Fact, Goal, Grade, Grader, Surface};
use crate::model::{Grid, LogicGrid, Puzzle, Rule, Solution, Statement};
use crate::solve::{Outcome, Verdict};

/// The grade of a sound puzzle. One that is too big for a board can be solved only by search.
pub fn grade(puzzle: &Puzzle, grid: &LogicGrid, solution: &Solution, budget: &Budget) -> Abortable<Grade> {
    let Some(mut parts) = ClueParts::new(puzzle, grid, budget)? else { return Ok(Grade::Extreme) };
    let goal = Goal::new(puzzle, &mut parts, solution);
    let solved = Board::solved(&parts, solution.grid());
    let grader = Grader { parts: &parts, goal: &goal, solved: Some(&solved), rotates: grid.rotates, budget };
    let (grade, _viewpoint) = grader.grade(&puzzle.rules())?;
    Ok(grade)
}

/// The score of the steps that `explain` gives for a sound puzzle.
pub fn score(puzzle: &Puzzle, grid: &LogicGrid, solution: &Solution, budget: &Budget) -> Abortable<u32> {
    let Some(mut parts) = ClueParts::new(puzzle, grid, budget)? else { return Ok(Technique::Search.weight()) };
    let goal = Goal::new(puzzle, &mut parts, solution);
    let solved = Board::solved(&parts, &as_solver_seats(grid, solution.grid()));
    let grader = Grader { parts: &parts, goal: &goal, solved: Some(&solved), rotates: grid.rotates, budget };
    let desk = Desk::new(&parts, &goal, surface(grid), puzzle.rules(), budget)?;
    let (grade, viewpoint) = grader.grade(&desk.rules)?;
    let mut walker = Walker::new(&desk, grader, grade, LastResort::Search)?;
    if let Some(seat) = viewpoint {
        walker.take_viewpoint(seat);
    }
    let ending = walker.walk_to_end()?;
    let closing_search = match ending {
        WalkEnding::Finished => 0,
        WalkEnding::Stuck => Technique::Search.weight(),
        WalkEnding::Contradiction => return Err(Defect::DeductionAgainstSolver.into()),
    };
    Ok(weight_of_steps(&parts, &walker.needed_arguments(ending)?) + closing_search)
}

/// The solver puts the first name in the first seat of a circle that turns. The rotation breaks ties between arguments.
fn as_solver_seats(grid: &LogicGrid, solution: &Grid) -> Grid {
    let turn = if grid.rotates { solution.position_of(grid.naming().item(0)) } else { 0 };
    solution.rearranged(|position| (position + turn) % grid.people)
}

fn surface(grid: &LogicGrid) -> Surface {
    if grid.has_staircase() { Surface::Staircase } else { Surface::Table }
}

/// The outcome's verdict must be known.
pub fn explain(
    puzzle: &Puzzle,
    grid: &LogicGrid,
    outcome: &Outcome,
    known: &[Statement],
    extent: Extent,
    budget: &Budget,
) -> Abortable<Explanation> {
    let Some(mut parts) = ClueParts::new(puzzle, grid, budget)? else {
        return Ok(explain_without_board(puzzle, grid, outcome));
    };
    for statement in known {
        budget.check()?;
        parts.add(statement);
    }
    let solution = outcome.solutions.first();
    let goal = match solution {
        Some(solution) if outcome.verdict == Verdict::Unique => Goal::new(puzzle, &mut parts, solution),
        _ => Goal::Grid,
    };
    let solved = solution.map(|solution| Board::solved(&parts, solution.grid()));
    let grader = Grader { parts: &parts, goal: &goal, solved: solved.as_ref(), rotates: grid.rotates, budget };
    let rules = (0..known.len()).map(Rule::Added).chain(puzzle.rules()).collect();
    let desk = Desk::new(&parts, &goal, surface(grid), rules, budget)?;
    let explainer = GridExplainer { puzzle, grid, outcome, known, desk: &desk, grader };
    match extent {
        Extent::EveryStep => explainer.every_step(),
        Extent::NextStep => explainer.next_step(),
    }
}

/// All that can be said of a puzzle that is too big for a board.
fn explain_without_board(puzzle: &Puzzle, grid: &LogicGrid, outcome: &Outcome) -> Explanation {
    let mut explanation = Explanation::default();
    if outcome.verdict == Verdict::Unique {
        explanation.grade = Some(Grade::Extreme);
    }
    if outcome.verdict != Verdict::Several {
        explanation.steps.push(search_step(puzzle, grid, outcome.solutions.first()));
    }
    explanation
}

struct GridExplainer<'a> {
    puzzle: &'a Puzzle,
    grid: &'a LogicGrid,
    outcome: &'a Outcome,
    known: &'a [Statement],
    desk: &'a Desk<'a>,
    grader: Grader<'a>,
}

impl GridExplainer<'_> {
    fn every_step(&self) -> Abortable<Explanation> {
        let (grade, viewpoint) = match self.outcome.verdict {
            Verdict::Unique => self.grader.grade(&self.puzzle.rules()).map(|(grade, seat)| (Some(grade), seat))?,
            _ => (None, self.likeliest_viewpoint()),
        };
        // A puzzle that is not sound has no grade, and is walked with every kind of move.
        let mut walker = Walker::new(self.desk, self.grader, grade.unwrap_or(Grade::Extreme), self.last_resort())?;
        if let Some(seat) = viewpoint {
            walker.take_viewpoint(seat);
        }
        let ending = walker.walk_to_end()?;
        let mut explanation = Explanation { grade, open: self.unsettled(walker.board()), ..Explanation::default() };
        explanation.steps = self.narrator().steps(&walker.needed_arguments(ending)?, self.grader.budget)?;
        self.with_ending(explanation, Some(ending))
    }

    /// It looks no further than one argument, and the last cells that this leaves.
    fn next_step(&self) -> Abortable<Explanation> {
        let mut walker = Walker::new(self.desk, self.grader, Grade::Easy, self.last_resort())?;
        let has_seated = self.likeliest_viewpoint().is_some_and(|seat| walker.take_viewpoint(seat));
        let ending = if has_seated { None } else { walker.advance()? };
        if ending.is_none() && !has_seated {
            walker.fill_leftovers(MOST_FOLLOW_UPS)?;
        }
        let mut explanation = Explanation { open: self.unsettled(walker.board()), ..Explanation::default() };
        explanation.steps = self.narrator().steps(&walker.all_arguments()?, self.grader.budget)?;
        self.with_ending(explanation, ending)
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator::new(self.puzzle, self.desk, self.known)
    }

    /// Who is seated first, if the puzzle is a circle that turns.
    fn likeliest_viewpoint(&self) -> Option<Fact> {
        match self.outcome.verdict {
            // Solutions are shown from the first name's seat, so only from there does a fact hold in all of them.
            Verdict::Several => self.grader.first_seat().and_then(|seat| self.grader.seated(seat.who)),
            _ => self.grader.viewpoints(&self.puzzle.rules())[0],
        }
    }

    fn last_resort(&self) -> LastResort {
        match self.outcome.solutions[..] {
            [] => LastResort::NestedWhatIf,
            [_] if self.outcome.verdict == Verdict::Unique => LastResort::Search,
            // With several grids, a search could say only what one of them shows.
            _ => LastResort::WhatIf,
        }
    }

    /// Where no technique gets to the end, the solver's word has to be taken.
    fn with_ending(&self, mut explanation: Explanation, ending: Option<WalkEnding>) -> Abortable<Explanation> {
        let solution = self.outcome.solutions.first();
        match ending {
            Some(WalkEnding::Contradiction) if solution.is_some() => return Err(Defect::DeductionAgainstSolver.into()),
            Some(WalkEnding::Finished) if solution.is_some() => {}
            Some(WalkEnding::Stuck | WalkEnding::Finished) if self.outcome.verdict != Verdict::Several => {
                let mut step = search_step(self.puzzle, self.grid, solution);
                step.known = (0..self.known.len()).collect();
                explanation.steps.push(step);
            }
            _ => {}
        }
        Ok(explanation)
    }

    /// With several solutions, what a board leaves open for each person.
    fn unsettled(&self, board: &Board) -> Vec<Unsettled> {
        let frame = self.desk.frame();
        let mut unsettled = Vec::new();
        for who in frame.nodes_of(frame.anchor).filter(|_| self.outcome.verdict == Verdict::Several) {
            let choices =
                frame.bands().map(|(id, band)| (band.axis, board.wide_choices(frame, BoardLine { who, band: id })));
            let open =
                choices.filter(|(_, items)| items.len() > 1).map(|(axis, items)| (axis, items.members().collect()));
            let open: Vec<_> = open.collect();
            if !open.is_empty() {
                unsettled.push(Unsettled::Person(frame.attribute(who), open));
            }
        }
        unsettled
    }
}
