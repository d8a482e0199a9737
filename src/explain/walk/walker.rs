//! Makes one argument after another, the easiest first.

use super::cells::without_denials;
use super::chores::Chore;
use super::desk::Desk;
use super::glance::Glance;
use super::ground::{Ground, Upshot};
use super::inference::{Argument, Inference};
use super::paper::WorkingPaper;
use super::sight::marks_in_line;
use super::study::study;
use super::trim::trim;
use super::what_if;
use crate::base::budget::{Abortable, Budget, if_finished};
use crate::deduce::{Board, BoardLine, Fact, Goal, Grade, Grader, Run, unmarked_cells};
use crate::model::Rule;

/// A walk may take so many steps of a budget in all over what-ifs, and over choosing the best of several arguments.
/// That is a fraction of a second. After that it takes the first argument that it finds, and makes no more what-ifs
/// unless they are sure to finish the puzzle.
const ALLOWANCE: u64 = 300_000;
/// An argument that takes more effort than this is compared with a what-if.
const LONG_ARGUMENT: u32 = 24;
/// On a board with more items than this, the first argument will always do.
const MOST_NODES_TO_COMPARE: usize = 200;

/// The furthest that a walk goes once the moves up to hard have run out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LastResort {
    None,
    WhatIf,
    NestedWhatIf,
    /// Copying a cell from the grader's solution, which must be the only one.
    Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkEnding {
    Finished,
    Contradiction,
    Stuck,
}

pub struct Walker<'a> {
    pub(super) desk: &'a Desk<'a>,
    pub(super) grader: Grader<'a>,
    /// The grade that the puzzle is known to need. Moves up to that are chosen by the effort that they take, and harder
    /// ones only if there is no other.
    needed: Grade,
    last_resort: LastResort,
    /// Whether it looks for the best of several arguments.
    compares: bool,
    /// The grader's budget, with the allowance.
    allowance: Budget,
    /// In an expert puzzle, all that moves up to hard found from this board or an earlier one.
    ahead: Option<Run>,
    pub(super) paper: WorkingPaper,
    pub(super) arguments: Vec<Argument>,
}

impl<'a> Walker<'a> {
    /// Starts with the player's plain facts marked.
    pub fn new(desk: &'a Desk<'a>, grader: Grader<'a>, needed: Grade, last_resort: LastResort) -> Abortable<Self> {
        let allowance = grader.budget.with_allowance(ALLOWANCE);
        let paper = WorkingPaper::new(desk);
        let mut walker = Walker {
            desk,
            grader,
            needed,
            last_resort,
            compares: true,
            allowance,
            ahead: None,
            paper,
            arguments: Vec::new(),
        };
        let known = desk.rules.iter().take_while(|rule| matches!(rule, Rule::Added(_))).count();
        while let Some(inference) = walker.glance().next_stated(known)?.filter(|inference| inference.clash.is_none()) {
            walker.make(Argument::of(inference));
        }
        Ok(walker)
    }

    /// A walk that starts from this one's board with a supposition, and looks for a contradiction.
    pub(super) fn supposing<'b>(
        &self,
        supposed: Fact,
        last_resort: LastResort,
        compares: bool,
        budget: &'b Budget,
    ) -> Walker<'b>
    where
        'a: 'b,
    {
        let mut walker = Walker {
            desk: self.desk,
            // Under a false supposition, even what the solution shows may be refuted.
            grader: Grader { solved: None, goal: &Goal::Grid, budget, ..self.grader },
            needed: Grade::Medium,
            last_resort,
            compares,
            allowance: budget.clone(),
            ahead: None,
            paper: self.paper.clone(),
            arguments: Vec::new(),
        };
        walker.make(Argument::of(Inference::free(Ground::Supposed, vec![supposed])));
        walker
    }

    pub fn board(&self) -> &Board {
        &self.paper.board
    }

    /// Seats someone in a circle that turns, unless the player has done so. It says whether it did.
    pub fn take_viewpoint(&mut self, seat: Fact) -> bool {
        let is_first = self.first_seated().is_none() && self.board().mark(seat.who, seat.item).is_none();
        if is_first {
            self.make(Argument::of(Inference::free(Ground::Viewpoint, vec![seat])));
        }
        is_first
    }

    fn first_seated(&self) -> Option<Fact> {
        let frame = self.desk.frame();
        let mut marks = self.arguments.iter().flat_map(|argument| &argument.main.facts);
        marks.find(|mark| mark.holds && frame.is_definite(mark.item)).copied()
    }

    pub fn walk_to_end(&mut self) -> Abortable<WalkEnding> {
        loop {
            if let Some(ending) = self.advance()? {
                return Ok(ending);
            }
        }
    }

    /// Makes one argument, and says how the walk has ended if it has.
    pub fn advance(&mut self) -> Abortable<Option<WalkEnding>> {
        self.grader.budget.check()?;
        let Some(argument) = self.next_argument()? else {
            let is_full = self.board().is_full(self.desk.frame());
            return Ok(Some(if is_full { WalkEnding::Finished } else { WalkEnding::Stuck }));
        };
        let ending = match argument.main {
            Inference { clash: Some(_), .. } => Some(WalkEnding::Contradiction),
            Inference { ground: Ground::Answers, .. } => Some(WalkEnding::Finished),
            _ => None,
        };
        self.make(argument);
        Ok(ending)
    }

    /// Fills in up to so many last cells and head counts.
    pub fn fill_leftovers(&mut self, most: usize) -> Abortable<()> {
        for _ in 0..most {
            let Some(inference) = self.glance().chore(Chore::Leftovers)?.filter(Inference::is_leftover) else { break };
            self.make(Argument::of(inference));
        }
        Ok(())
    }

    fn make(&mut self, mut argument: Argument) {
        self.paper.write(self.desk, &mut argument.main.facts);
        self.arguments.push(argument);
    }

    fn glance(&mut self) -> Glance<'_> {
        Glance { desk: self.desk, paper: &mut self.paper, budget: self.grader.budget }
    }

    fn next_argument(&mut self) -> Abortable<Option<Argument>> {
        let desk = self.desk;
        let goal = self.grader.goal;
        // A full board is the end only if it is known to break no clue.
        if self.grader.solved.is_some() && goal.is_reached(desk.parts, self.board()) {
            let answers = || Argument::of(desk.inference(Ground::Answers, self.board(), Upshot::default()));
            return Ok(matches!(goal, Goal::Answers(_)).then(answers));
        }
        let easiest = self.needed.min(Grade::Hard);
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard].into_iter().filter(|&grade| grade >= easiest) {
            if let Some(inference) = self.glance().easiest(grade)? {
                return Ok(Some(Argument::of(inference)));
            }
            if self.is_worth_studying()?
                && let Some(argument) = self.study(grade)?
            {
                return self.or_shorter_what_if(argument).map(Some);
            }
        }
        Ok(self.last_resort()?.map(Argument::of))
    }

    /// What some work gives; `None` if the allowance runs out first.
    fn within_allowance<T>(&self, work: impl FnOnce(&Budget) -> Abortable<T>) -> Abortable<Option<T>> {
        let result = if_finished(self.allowance.check().and_then(|()| work(&self.allowance)))?;
        self.grader.budget.check()?;
        Ok(result)
    }

    /// A study that finds nothing is the slowest kind, and an expert puzzle has one before each what-if. The grader's
    /// moves show far sooner that there is nothing to find.
    fn is_worth_studying(&mut self) -> Abortable<bool> {
        if self.needed != Grade::Expert || self.ahead.as_ref().is_some_and(|run| self.is_behind(run)) {
            return Ok(true);
        }
        let run = self.ahead.take().unwrap_or_else(|| self.grader.start(&self.desk.rules, None));
        self.ahead = what_if::caught_up(run, self, &self.grader, Grade::Hard)?;
        Ok(self.ahead.as_ref().is_none_or(|run| self.is_behind(run)))
    }

    /// Whether a run has finished, or has a mark that the player's board lacks.
    fn is_behind(&self, run: &Run) -> bool {
        let mut rows = self.desk.surface.side_nodes(self.desk.frame());
        rows.any(|who| run.board.knows_more_of(who, who, self.board())) || self.grader.is_finished(run)
    }

    fn study(&self, grade: Grade) -> Abortable<Option<Argument>> {
        let study =
            |compares, budget: &Budget| study(self.desk, &self.paper, self.grader.goal, grade, compares, budget);
        let is_small = self.desk.frame().len() <= MOST_NODES_TO_COMPARE;
        match self.within_allowance(|budget| study(self.compares && is_small, budget))? {
            Some(found) => Ok(found),
            None => study(false, self.grader.budget),
        }
    }

    /// In a puzzle that takes what-ifs anyway, one that stays on the board may be easier than a long line of notes.
    fn or_shorter_what_if(&self, argument: Argument) -> Abortable<Argument> {
        let effort = argument.effort(self.desk.parts);
        if self.needed < Grade::Expert || effort <= LONG_ARGUMENT || argument.main.facts.is_empty() {
            return Ok(argument);
        }
        let what_if = self.within_allowance(|budget| what_if::single(self, Grade::Medium, self.compares, budget))?;
        let shorter = what_if.flatten().map(Argument::of).filter(|what_if| what_if.effort(self.desk.parts) < effort);
        Ok(shorter.unwrap_or(argument))
    }

    fn last_resort(&self) -> Abortable<Option<Inference>> {
        let mut found = None;
        if self.last_resort >= LastResort::WhatIf {
            found =
                self.within_allowance(|budget| what_if::single(self, Grade::Hard, self.compares, budget))?.flatten();
        }
        if found.is_none() && self.needed == Grade::Expert {
            found = what_if::single(self, Grade::Hard, false, self.grader.budget)?;
        }
        if found.is_none() && self.last_resort >= LastResort::NestedWhatIf {
            found = self.within_allowance(|budget| what_if::nested(self, budget))?.flatten();
        }
        if found.is_none() && self.last_resort >= LastResort::Search {
            found = self.copy_from_solution();
        }
        Ok(found)
    }

    /// A yes that the solution has, in the shortest line that lacks one.
    fn copy_from_solution(&self) -> Option<Inference> {
        let frame = self.desk.frame();
        let solved = self.grader.solved?;
        let cells = unmarked_cells(frame, self.desk.surface, self.board(), usize::MAX);
        let yes = cells.into_iter().filter(|&cell| solved.shows(cell)).find_map(|cell| without_denials(frame, cell))?;
        let mut inference = Inference::free(Ground::Search, vec![yes]);
        // What a search finds in a circle depends on who was seated first.
        inference.premises.extend(self.first_seated().filter(|_| self.grader.rotates));
        Some(inference)
    }

    /// The arguments that are needed for how the walk has ended. A walk that is stuck needs each yes, and the crosses
    /// in the rows by which the board is read off.
    pub fn needed_arguments(self, ending: WalkEnding) -> Abortable<Vec<Argument>> {
        let desk = self.desk;
        let frame = desk.frame();
        let mut needed = Vec::new();
        let has_last_word = self.arguments.last().is_some_and(|last| last.main.facts.is_empty());
        if !has_last_word {
            for who in frame.nodes_of(frame.anchor) {
                let lines = frame.band_ids().map(|band| BoardLine { who, band });
                needed.extend(lines.flat_map(|line| marks_in_line(desk.parts, self.board(), line)));
            }
        }
        if ending == WalkEnding::Stuck {
            needed.extend(self.arguments.iter().flat_map(|argument| &argument.main.facts).filter(|mark| mark.holds));
        }
        Ok(trim(desk, &desk.start, self.arguments, &needed, self.grader.budget)?.arguments)
    }

    /// Every argument that has been made, with only the premises that it needs.
    pub fn all_arguments(self) -> Abortable<Vec<Argument>> {
        let narrowed = |argument: Argument| {
            let wanted = argument.main.facts.clone();
            self.desk.narrowed(argument, &wanted, self.grader.budget)
        };
        self.arguments.into_iter().map(narrowed).collect()
    }
}
