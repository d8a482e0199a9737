//! Explains a logic grid: grade it, play it with the moves of that grade, trim the moves, and tell those that are left.

use super::board_words::BoardWords;
use super::explanation::Explanation;
use super::narrate::Narrator;
use super::search::search_step;
use crate::base::budget::{Abortable, Budget};
use crate::deduce::{
    Board, ClueParts, DeduceResult, Fact, Goal, Grade, Grader, LastResort, Proof, ProofTarget, Run, Stop, walk_through,
};
use crate::model::{LogicGrid, Puzzle, Rule, Solution, Statement};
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

/// The outcome's verdict must be known.
pub fn explain(
    puzzle: &Puzzle,
    grid: &LogicGrid,
    outcome: &Outcome,
    known: &[Statement],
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
    GridExplainer { puzzle, grid, outcome, known: known.len(), parts: &parts, grader }.explain()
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
    /// How many facts the player knows. They are the statements that have been added to `parts`.
    known: usize,
    parts: &'a ClueParts<'a>,
    grader: Grader<'a>,
}

/// Where playing a puzzle ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PlayEnd {
    Finished,
    Stuck,
    Contradiction,
}

impl GridExplainer<'_> {
    fn explain(&self) -> Abortable<Explanation> {
        let (grade, viewpoint) = self.grade_and_viewpoint()?;
        let mut run = self.grader.start_recording(viewpoint);
        // A puzzle that is not sound has no grade, and is played with every kind of move.
        let end = match self.play(&mut run, grade.unwrap_or(Grade::Extreme)) {
            Ok(()) if self.grader.is_finished(&run) => PlayEnd::Finished,
            Ok(()) => PlayEnd::Stuck,
            Err(Stop::Contradiction) if self.outcome.solutions.is_empty() => PlayEnd::Contradiction,
            Err(stop) => return Err(stop.in_solvable_puzzle()),
        };
        let has_several = self.outcome.verdict == Verdict::Several;
        let target = match end {
            PlayEnd::Contradiction => ProofTarget::Contradiction,
            PlayEnd::Stuck if has_several => ProofTarget::Progress,
            PlayEnd::Stuck | PlayEnd::Finished => ProofTarget::Goal(self.grader.goal),
        };
        let proof = Proof::of_run(self.parts, &run, target, self.grader.budget)?;

        let words = BoardWords::new(self.puzzle, self.grid, self.parts);
        let steps = Narrator::new(&words, &proof).steps(self.grader.budget)?;
        let mut explanation = Explanation { grade, steps, ..Explanation::default() };
        if has_several {
            explanation.open = words.still_open(&run.board);
        } else if end == PlayEnd::Stuck {
            let mut step = search_step(self.puzzle, self.grid, self.outcome.solutions.first());
            step.known = (0..self.known).collect();
            explanation.steps.push(step);
        }
        Ok(explanation)
    }

    /// The grade, if the puzzle is sound, and who is seated first, if it is a circle that turns.
    fn grade_and_viewpoint(&self) -> Abortable<(Option<Grade>, Option<Fact>)> {
        if self.outcome.verdict == Verdict::Unique {
            let (grade, viewpoint) = self.grader.grade(&self.puzzle.rules())?;
            Ok((Some(grade), viewpoint))
        } else if self.outcome.solutions.is_empty() {
            Ok((None, self.grader.viewpoints(&self.puzzle.rules())[0]))
        } else {
            // Solutions are shown from the first name's seat, so only from there does a fact hold in all of them.
            Ok((None, self.grader.first_seat()))
        }
    }

    /// Marks what the player knows, and goes on from there with the clues.
    fn play(&self, run: &mut Run, grade: Grade) -> DeduceResult {
        for fact in 0..self.known {
            run.give_at_once(self.parts, Rule::Added(fact))?;
        }
        for clue in self.puzzle.rules() {
            run.give(self.parts, clue);
        }
        let last_resort = match self.outcome.solutions[..] {
            [] => LastResort::NestedWhatIf,
            [_] if self.outcome.verdict == Verdict::Unique => LastResort::Search,
            // With several grids, a search could say only what one of them shows.
            _ => LastResort::WhatIf,
        };
        walk_through(&self.grader, run, grade, last_resort)
    }
}
