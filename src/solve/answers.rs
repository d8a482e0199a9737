//! Every answer that a puzzle's questions could have.
//!
//! The solver is only ever asked for a solution with a new answer, so the work grows with the number of answers and not
//! with the number of solutions.

use super::solver::{AsRule, Solver};
use crate::base::budget::Abortable;
use crate::base::limits;
use crate::model::{Answer, Puzzle, Rule, Solution, Statement};
use std::collections::BTreeSet;
use std::ops::ControlFlow;

#[derive(Clone, Debug, Default)]
pub struct Answers {
    pub values: BTreeSet<Answer>,
    /// No solution gives any other answer.
    pub has_all: bool,
}

impl Answers {
    /// The answer, if every solution gives the same one.
    pub fn settled(&self) -> Option<&Answer> {
        if self.has_all && self.values.len() == 1 { self.values.first() } else { None }
    }
}

/// Adds the answer that a solution gives to each question that could still have a new one.
pub fn note_answers(puzzle: &Puzzle, solution: &Solution, answers: &mut [Answers]) {
    for (question, answers) in puzzle.questions.iter().zip(answers) {
        if !answers.has_all && answers.values.len() <= limits::ANSWERS {
            answers.values.insert(puzzle.answer(&question.ask, solution));
        }
    }
}

impl Solver<'_> {
    /// Completes the answers to each question, up to one more than can be listed. They have those of `known` already.
    pub(super) fn find_all_answers(
        &mut self,
        rules: &[impl AsRule],
        known: &Solution,
        answers: &mut [Answers],
    ) -> Abortable<()> {
        // If the verdict turns on the answers, two to each question settle it, so those come before any long list.
        let for_the_verdict = self.puzzle.only_answers_count.then_some(2);
        for enough in for_the_verdict.into_iter().chain([limits::ANSWERS + 1]) {
            for index in 0..answers.len() {
                if !answers[index].has_all && answers[index].values.len() < enough {
                    self.find_answers(rules, known, index, answers, enough)?;
                }
            }
        }
        Ok(())
    }

    /// Finds new answers to the question with this index, until there is none or it has `enough`.
    fn find_answers(
        &mut self,
        rules: &[impl AsRule],
        known: &Solution,
        index: usize,
        answers: &mut [Answers],
        enough: usize,
    ) -> Abortable<()> {
        let puzzle = self.puzzle;
        let ask = &puzzle.questions[index].ask;
        let found = answers[index].values.clone();
        let mut note = |solution: &Solution| {
            note_answers(puzzle, solution, answers);
            if answers[index].values.len() < enough { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        if self.each_new_answer(rules, ask, known, found.clone(), &mut note)?.is_none() {
            // With no gauge, each answer takes a search of its own, with a rule against those that have been found.
            let denial = |answer: &Answer| ask.is(answer).negated();
            let mut rules: Vec<Rule> = rules.iter().map(|&rule| rule.into()).collect();
            rules.push(self.add(Statement::And(found.iter().map(denial).collect())));
            // Passing over a known solution makes the search start near it.
            while let Some(solution) = self.find(&rules, &[known], 1)?.pop()
                && note(&solution).is_continue()
            {
                rules.push(self.add(denial(&puzzle.answer(ask, &solution))));
            }
        }
        answers[index].has_all = answers[index].values.len() < enough;
        Ok(())
    }
}
