//! The verdict on a puzzle, with solutions to show and every answer that its questions could have.

use super::answers::{Answers, note_answers};
use super::solver::{AsRule, Solver};
use crate::base::budget::{Abortable, Defect, if_finished};
use crate::base::limits;
use crate::model::{PuzzleKind, Solution};
use std::ops::ControlFlow;

/// What the clues of a puzzle come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// One solution; with `unique = "answers"`, one answer to each question.
    Unique,
    /// The clues contradict one another.
    None,
    /// The clues leave more than one solution.
    Several,
    /// Time ran out before the verdict was known.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    /// At least two, if there are that many.
    pub solutions: Vec<Solution>,
    /// There are no solutions but those.
    pub has_all: bool,
    pub answers: Vec<Answers>,
    /// Nothing was cut short by time or a cap.
    pub is_complete: bool,
}

impl Solver<'_> {
    /// Solves the puzzle with these rules, keeping up to `most` solutions, but two at least. If the budget runs out,
    /// the outcome has what was found until then.
    pub fn outcome(&mut self, rules: &[impl AsRule], most: usize) -> Result<Outcome, Defect> {
        let most = most.max(2);
        let mut outcome = Outcome {
            verdict: Verdict::Several,
            solutions: Vec::new(),
            has_all: false,
            answers: vec![Answers::default(); self.puzzle.questions.len()],
            is_complete: false,
        };
        if self.is_unbounded(rules) {
            return Ok(outcome);
        }
        let listed = self.list_solutions(rules, most, &mut outcome);
        let answered = listed.and_then(|()| match outcome.solutions.first() {
            Some(known) => self.find_all_answers(rules, known, &mut outcome.answers),
            None => Ok(()),
        });
        outcome.is_complete = if_finished(answered)?.is_some();
        for answers in &mut outcome.answers {
            if answers.values.len() > limits::ANSWERS {
                answers.values = answers.values.iter().copied().take(limits::ANSWERS).collect();
                answers.has_all = false;
                outcome.is_complete = false;
            }
        }
        outcome.verdict = self.judge(&outcome);
        if outcome.solutions.len() > most {
            outcome.solutions.truncate(most);
            outcome.has_all = false;
        }
        Ok(outcome)
    }

    /// Fills in the solutions, and the answers that those give.
    fn list_solutions(&mut self, rules: &[impl AsRule], most: usize, outcome: &mut Outcome) -> Abortable<()> {
        let wanted = match self.puzzle.kind {
            PuzzleKind::Grid(_) => most,
            // Listing a guess puzzle's few solutions is cheaper than searching for each of its answers.
            PuzzleKind::Guess(_) => usize::MAX,
        };
        let solutions = &mut outcome.solutions;
        let listed = self.each(rules, &[], &mut |solution| {
            solutions.push(solution);
            if solutions.len() < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        outcome.has_all = listed.is_ok() && solutions.len() < wanted;
        for solution in &outcome.solutions {
            note_answers(self.puzzle, solution, &mut outcome.answers);
        }
        for answers in &mut outcome.answers {
            answers.has_all = outcome.has_all;
        }
        listed
    }

    fn judge(&self, outcome: &Outcome) -> Verdict {
        let answers_differ = outcome.answers.iter().any(|answers| answers.values.len() > 1);
        match outcome.solutions.len() {
            0 if outcome.has_all => Verdict::None,
            1 if outcome.has_all => Verdict::Unique,
            2.. if !self.puzzle.only_answers_count || answers_differ => Verdict::Several,
            2.. if outcome.answers.iter().all(|answers| answers.has_all) => Verdict::Unique,
            _ => Verdict::Unknown,
        }
    }

    /// A solution that makes the puzzle unsound beside `known`: any other, or one with another answer.
    pub fn rival(&mut self, rules: &[impl AsRule], known: &Solution) -> Abortable<Option<Solution>> {
        if self.puzzle.only_answers_count {
            self.find_with(rules, self.puzzle.other_answers(known))
        } else {
            Ok(self.find(rules, &[known], 1)?.pop())
        }
    }

    /// The verdict alone, and a solution if there is one.
    pub fn verdict(&mut self, rules: &[impl AsRule]) -> Abortable<(Verdict, Option<Solution>)> {
        if self.is_unbounded(rules) {
            return Ok((Verdict::Several, None));
        }
        let found = self.find(rules, &[], 2)?;
        let verdict = match &found[..] {
            [] => Verdict::None,
            [_] => Verdict::Unique,
            [first, ..] if self.puzzle.only_answers_count && self.rival(rules, first)?.is_none() => Verdict::Unique,
            _ => Verdict::Several,
        };
        Ok((verdict, found.into_iter().next()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::budget::{Abort, Budget};
    use crate::model::ClueId;
    use crate::resolve;

    #[test]
    fn a_solution_that_the_evaluator_rejects_is_a_defect_and_not_a_timeout() {
        let file = "clues = ['Ann = Dog']\n[categories]\nname = ['Ann', 'Bob']\npet = ['Dog', 'Fox']";
        let resolved = resolve::load(file, &Budget::UNLIMITED).unwrap();
        let rules = resolved.puzzle.rules();
        let mut solver = Solver::new(&resolved.puzzle, &Budget::UNLIMITED);
        solver.miscompile(ClueId::new(0), &resolved.statement("Ann = Fox").unwrap());

        let defect = Defect::SolverAgainstEvaluator;
        assert_eq!(solver.outcome(&rules, 2).unwrap_err(), defect);
        assert_eq!(solver.verdict(&rules).unwrap_err(), Abort::Internal(defect));
        assert_eq!(solver.count(&rules).unwrap_err(), Abort::Internal(defect));
    }
}
