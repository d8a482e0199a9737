//! The verdict on a puzzle, with solutions to show and every answer that its questions could have.

use super::{Rule, Solver};
use crate::base::budget::Abortable;
use crate::base::limits;
use crate::model::{Answer, Ask, Solution, Statement};
use std::collections::BTreeSet;

/// What the clues of a puzzle come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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

#[derive(Clone, Debug, Default)]
pub struct Answers {
    pub values: BTreeSet<Answer>,
    /// No solution gives any other answer.
    pub has_all: bool,
}

impl Answers {
    pub fn settled(&self) -> Option<&Answer> {
        self.values.first().filter(|_| self.has_all && self.values.len() == 1)
    }
}

impl Solver<'_> {
    /// Solves the puzzle with these rules, keeping up to `most` solutions.
    pub fn outcome(&mut self, rules: &[Rule], most: usize) -> Outcome {
        let puzzle = self.puzzle;
        let answers = vec![Answers::default(); puzzle.questions.len()];
        if self.is_unbounded(rules) {
            return Outcome {
                verdict: Verdict::Several,
                solutions: Vec::new(),
                has_all: false,
                answers,
                is_complete: false,
            };
        }
        // A guess puzzle's few solutions are cheaper to list than to search for one by one.
        let wanted = if puzzle.is_guess() { usize::MAX } else { most.max(2) };
        let mut solutions = Vec::new();
        let listing = self.each(rules, &[], &mut |solution| {
            solutions.push(solution);
            solutions.len() < wanted
        });
        let has_all = listing.is_ok() && solutions.len() < wanted;
        let mut outcome = Outcome {
            verdict: Verdict::Unknown,
            solutions: Vec::new(),
            has_all,
            answers,
            is_complete: listing.is_ok(),
        };
        solutions.iter().for_each(|solution| self.note_answers(solution, &mut outcome.answers));
        outcome.answers.iter_mut().for_each(|answers| answers.has_all = has_all);
        // Two answers to each question settle the verdict, so those come before any long list.
        for enough in [2, limits::ANSWERS + 1] {
            outcome.is_complete &= listing.is_ok() && self.find_answers(rules, &mut outcome.answers, enough).is_ok();
        }
        for answers in outcome.answers.iter_mut().filter(|answers| answers.values.len() > limits::ANSWERS) {
            answers.values = answers.values.iter().copied().take(limits::ANSWERS).collect();
            (answers.has_all, outcome.is_complete) = (false, false);
        }
        let answers_differ = outcome.answers.iter().any(|answers| answers.values.len() > 1);
        outcome.verdict = match solutions.len() {
            0 if has_all => Verdict::None,
            1 if has_all => Verdict::Unique,
            2.. if !puzzle.only_answers_count || answers_differ => Verdict::Several,
            2.. if outcome.answers.iter().all(|answers| answers.has_all) => Verdict::Unique,
            _ => Verdict::Unknown,
        };
        outcome.has_all &= solutions.len() <= most.max(2);
        solutions.truncate(most.max(2));
        Outcome { solutions, ..outcome }
    }

    fn note_answers(&self, solution: &Solution, answers: &mut [Answers]) {
        for (question, answers) in self.puzzle.questions.iter().zip(answers) {
            answers.values.insert(self.puzzle.answer(&question.ask, solution));
        }
    }

    fn find_answers(&mut self, rules: &[Rule], answers: &mut [Answers], enough: usize) -> Abortable<()> {
        for (index, question) in self.puzzle.questions.iter().enumerate() {
            let (mut rules, mut excluded) = (rules.to_vec(), BTreeSet::new());
            while !answers[index].has_all && answers[index].values.len() < enough {
                let fresh: Vec<Answer> = answers[index].values.difference(&excluded).copied().collect();
                rules.push(self.add(none_of(&question.ask, &fresh)));
                excluded.extend(fresh);
                match self.find_one(&rules)? {
                    Some(solution) => self.note_answers(&solution, answers),
                    None => answers[index].has_all = true,
                }
            }
        }
        Ok(())
    }

    /// A solution that makes the puzzle unsound beside `known`: any other, or one with another answer.
    pub fn rival(&mut self, rules: &[Rule], known: &Solution) -> Abortable<Option<Solution>> {
        let puzzle = self.puzzle;
        if !puzzle.only_answers_count {
            return Ok(self.find(rules, &[known], 1)?.pop());
        }
        self.find_with(rules, puzzle.other_answers(known))
    }

    /// The verdict alone, and a solution if there is one.
    pub fn verdict(&mut self, rules: &[Rule]) -> Abortable<(Verdict, Option<Solution>)> {
        if self.is_unbounded(rules) {
            return Ok((Verdict::Several, None));
        }
        let mut found = self.find(rules, &[], 2)?;
        let is_sound = match &found[..] {
            [] => return Ok((Verdict::None, None)),
            [_] => true,
            [first, ..] => self.puzzle.only_answers_count && self.rival(rules, first)?.is_none(),
        };
        found.truncate(1);
        Ok((if is_sound { Verdict::Unique } else { Verdict::Several }, found.pop()))
    }
}

fn none_of(ask: &Ask, answers: &[Answer]) -> Statement {
    Statement::And(answers.iter().map(|answer| ask.is(answer).negated()).collect())
}
