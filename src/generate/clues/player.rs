//! The player for whom a puzzle is made: someone who knows the moves of one grade. All the generator's deduction is
//! here.

use crate::base::budget::{Abortable, Budget};
use crate::deduce::{Board, ClueParts, Fact, Frame, Goal, Grade, Grader, Run, Stop};
use crate::generate::sketch::Sketch;
use crate::model::{Rule, Statement};

pub struct Player<'a> {
    pub grade: Grade,
    /// The theme's own clues, which the player always has.
    pub given: Vec<Rule>,
    /// The new clues. The one at index `i` is known as `Rule::Added(i)`.
    pool: Vec<Statement>,
    /// What deduction makes of the given clues and the pool.
    parts: ClueParts<'a>,
    solved: Board,
    /// To answer the questions, if the puzzle has any yet.
    answering: Option<Goal>,
    rotates: bool,
    pub budget: &'a Budget,
}

impl<'a> Player<'a> {
    /// `None` if the grid is too big for deduction.
    pub fn new(sketch: &'a Sketch, grade: Grade, budget: &'a Budget) -> Abortable<Option<Self>> {
        let Sketch { puzzle, solution } = sketch;
        let grid = puzzle.logic_grid();
        let Some(mut parts) = ClueParts::new(puzzle, grid, budget)? else { return Ok(None) };
        let solved = Board::solved(&parts, solution.grid());
        let answering = (!puzzle.questions.is_empty()).then(|| Goal::of_answers(puzzle, &mut parts, solution));
        Ok(Some(Player {
            grade,
            given: puzzle.rules(),
            pool: Vec::new(),
            parts,
            solved,
            answering,
            rotates: grid.rotates,
            budget,
        }))
    }

    pub fn pool(&self) -> &[Statement] {
        &self.pool
    }

    /// What one of the pool's clues says.
    pub fn statement(&self, clue: Rule) -> &Statement {
        match clue {
            Rule::Added(index) => &self.pool[index],
            Rule::Clue(_) => unreachable!("a given clue is not in the pool"),
        }
    }

    pub fn statements(&self, clues: &[Rule]) -> Vec<Statement> {
        clues.iter().map(|&clue| self.statement(clue).clone()).collect()
    }

    /// Puts a clue into the pool, whether or not it is of any use yet.
    pub fn add(&mut self, statement: Statement) -> Rule {
        let clue = self.parts.add(&statement);
        self.pool.push(statement);
        clue
    }

    pub fn empty_pool(&mut self) {
        self.pool.clear();
        self.parts.truncate(0);
    }

    /// The items and positions along each side of the player's board.
    pub fn frame(&self) -> &Frame {
        &self.parts.frame
    }

    pub fn has_finished(&self, run: &Run) -> bool {
        run.board.is_full(&self.parts.frame)
    }

    /// A run that has gone as far as the given clues allow. In a circle that turns, it starts from the first seat.
    pub fn start(&self) -> Abortable<Run> {
        let grader = self.grader();
        let mut run = grader.start(&[], grader.first_seat());
        self.carry_on(&mut run, &self.given)?;
        Ok(run)
    }

    /// Gives a run more clues, and says whether it then finishes with easy and medium moves, which are the quick ones.
    pub fn carry_on(&self, run: &mut Run, clues: &[Rule]) -> Abortable<bool> {
        for &clue in clues {
            run.give(&self.parts, clue);
        }
        self.grader().finishes(run, self.grade.min(Grade::Medium)).map_err(Stop::in_solvable_puzzle)
    }

    /// Puts a clue into the pool if it lets the run mark something new, and says whether it did. Only easy and medium
    /// moves are tried, since those are quick; it is stripping that makes a puzzle harder.
    pub fn add_if_useful(&mut self, run: &mut Run, statement: Statement) -> Abortable<bool> {
        let moves_before = run.move_count;
        let clue = self.parts.add(&statement);
        run.give(&self.parts, clue);
        run.advance(&self.parts, self.grade.min(Grade::Medium), self.budget).map_err(Stop::in_solvable_puzzle)?;
        let is_useful = run.move_count != moves_before;
        if is_useful {
            self.pool.push(statement);
        } else {
            run.take_back(&self.parts, clue);
            self.parts.truncate(self.pool.len());
        }
        Ok(is_useful)
    }

    /// Whether the moves of a grade solve the puzzle from the given clues and these, by some way of starting.
    pub fn can_finish(&self, clues: &[Rule], grade: Grade) -> Abortable<bool> {
        self.can_reach(&Goal::Grid, clues, grade)
    }

    /// Whether the moves of an easier grade than the player's solve the puzzle.
    pub fn finishes_too_easily(&self, clues: &[Rule]) -> Abortable<bool> {
        self.grade.next_easier().map_or(Ok(false), |easier| self.can_finish(clues, easier))
    }

    /// Whether the puzzle has questions already, and the moves of an easier grade than the player's answer them all.
    pub fn answers_too_easily(&self, clues: &[Rule]) -> Abortable<bool> {
        match (&self.answering, self.grade.next_easier()) {
            (Some(goal), Some(easier)) => self.can_reach(goal, clues, easier),
            _ => Ok(false),
        }
    }

    /// Those of some true facts that the player comes to last, and that an easier grade does not come to at all.
    pub fn settled_last(&self, clues: &[Rule], facts: Vec<Fact>) -> Abortable<Vec<Fact>> {
        self.grader().settled_last(&[&self.given, clues].concat(), self.grade, facts)
    }

    /// How many of some true facts the player cannot find, in a puzzle with no circle.
    pub fn count_unsettled(&self, clues: &[Rule], facts: &[Fact]) -> Abortable<usize> {
        let grader = self.grader();
        let mut run = grader.start(&[&self.given, clues].concat(), None);
        grader.finishes(&mut run, self.grade).map_err(Stop::in_solvable_puzzle)?;
        Ok(facts.iter().filter(|&&fact| !run.board.shows(fact)).count())
    }

    fn can_reach(&self, goal: &Goal, clues: &[Rule], grade: Grade) -> Abortable<bool> {
        let grader = Grader { goal, ..self.grader() };
        let clues = [&self.given, clues].concat();
        for viewpoint in grader.viewpoints(&clues) {
            let mut run = grader.start(&clues, viewpoint);
            if grader.finishes(&mut run, grade).map_err(Stop::in_solvable_puzzle)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn grader(&self) -> Grader<'_> {
        Grader {
            parts: &self.parts,
            goal: &Goal::Grid,
            solved: Some(&self.solved),
            rotates: self.rotates,
            budget: self.budget,
        }
    }
}
