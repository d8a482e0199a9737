//! Propagation, search and counting. It knows no text.
//!
//! A `Solver` compiles each clue once, and then answers any number of questions about any set of them.

mod assignments;
mod branching;
mod clauses;
mod count;
mod engine;
mod learn;
mod outcome;
mod permutation;
mod plan;
mod quick;
mod quota;
mod rules;
mod search;
mod store;
mod sum;
mod tuning;

pub use outcome::{Answers, Outcome, Verdict};
pub use tuning::Tuning;

use crate::base::budget::{Abort, Abortable, Budget};
use crate::base::mask::{Mask, Wide};
use crate::base::number::Number;
use crate::compile::{Encoder, RuleId};
use crate::model::{Puzzle, Solution, Statement};
use num_bigint::BigUint;
use std::borrow::Cow;
use std::ops::ControlFlow;

/// A statement that a solver knows. The puzzle's clues have their own indices, from 0; added statements follow them.
pub type Rule = usize;

enum Compiled<'p> {
    Narrow(Encoder<'p, u64>),
    Wide(Encoder<'p, Wide>),
    /// A guess puzzle has at most two candidates for each guess, so the evaluator tries them all.
    Guess,
}

pub struct Solver<'p> {
    pub puzzle: &'p Puzzle,
    pub budget: Budget,
    pub tuning: Tuning,
    compiled: Compiled<'p>,
    /// Each statement is compiled when it is first used.
    rules: Vec<(Option<Cow<'p, Statement>>, Option<RuleId>)>,
}

impl<'p> Solver<'p> {
    pub fn new(puzzle: &'p Puzzle, budget: &Budget) -> Self {
        let compiled = if puzzle.is_guess() {
            Compiled::Guess
        } else if puzzle.categories.iter().any(|category| category.len() > 64) {
            Compiled::Wide(Encoder::new(puzzle))
        } else {
            Compiled::Narrow(Encoder::new(puzzle))
        };
        Solver {
            puzzle,
            budget: budget.clone(),
            tuning: Tuning::SHIPPED,
            compiled,
            rules: puzzle.clues.iter().map(|clue| (clue.statement.as_ref().map(Cow::Borrowed), None)).collect(),
        }
    }

    /// Makes a statement available. It applies only to questions that list it, and must not change the layout.
    pub fn add(&mut self, statement: Statement) -> Rule {
        self.rules.push((Some(Cow::Owned(statement)), None));
        self.rules.len() - 1
    }

    pub fn statement(&self, rule: Rule) -> Option<&Statement> {
        self.rules[rule].0.as_deref()
    }

    fn statements<'a>(&'a self, rules: &'a [Rule]) -> impl Iterator<Item = &'a Statement> + Clone {
        rules.iter().filter_map(|&rule| self.statement(rule))
    }

    /// Whether the rules all hold, by the plain evaluator.
    pub fn satisfies(&self, rules: &[Rule], solution: &Solution) -> bool {
        self.puzzle.all_hold(self.statements(rules), solution)
    }

    /// Whether these rules leave a guess puzzle's answer with nothing to bound it. That counts as several solutions.
    pub fn is_unbounded(&self, rules: &[Rule]) -> bool {
        self.puzzle.is_guess() && !self.statements(rules).any(Statement::bounds_answer)
    }

    /// The answers to a guess puzzle that its first few bounding clues all allow, rising.
    fn candidates(&self, rules: &[Rule]) -> Vec<Number> {
        let mut allowed = self
            .statements(rules)
            .filter(|statement| statement.bounds_answer())
            .take(20)
            .map(|statement| self.puzzle.answers_allowed_by(statement));
        let mut candidates = allowed.next().unwrap_or_default();
        while candidates.len() > 8
            && let Some(more) = allowed.next()
        {
            candidates.retain(|answer| more.binary_search(answer).is_ok());
        }
        candidates
    }

    fn compile(&mut self, rules: &[Rule]) -> Abortable<Vec<RuleId>> {
        let mut compiled = Vec::with_capacity(rules.len());
        for &rule in rules {
            if let (Some(statement), id @ None) = &mut self.rules[rule] {
                self.budget.check()?;
                *id = match &mut self.compiled {
                    Compiled::Narrow(encoder) => Some(encoder.add(statement)),
                    Compiled::Wide(encoder) => Some(encoder.add(statement)),
                    Compiled::Guess => None,
                };
            }
            compiled.extend(self.rules[rule].1);
        }
        Ok(compiled)
    }

    /// Shows `see` each solution but those in `except`, until it returns false.
    pub fn each(
        &mut self,
        rules: &[Rule],
        except: &[&Solution],
        see: &mut dyn FnMut(Solution) -> bool,
    ) -> Abortable<()> {
        let ids = self.compile(rules)?;
        let mut is_sound = true;
        let mut checked = |solution: Solution| {
            is_sound = self.puzzle.is_well_formed(&solution) && self.satisfies(rules, &solution);
            debug_assert!(is_sound, "the evaluator rejects {solution:?}");
            is_sound && see(solution)
        };
        match &self.compiled {
            Compiled::Narrow(encoder) => each_grid(encoder, &ids, except, self, &mut checked)?,
            Compiled::Wide(encoder) => each_grid(encoder, &ids, except, self, &mut checked)?,
            Compiled::Guess => {
                for answer in self.candidates(rules).into_iter().map(Solution::Number) {
                    self.budget.check()?;
                    if !except.contains(&&answer) && self.satisfies(rules, &answer) && !see(answer) {
                        break;
                    }
                }
            }
        }
        // Were the solver and the evaluator ever to disagree, no verdict would be better than a wrong one.
        if is_sound { Ok(()) } else { Err(Abort::OutOfBudget) }
    }

    pub fn find(&mut self, rules: &[Rule], except: &[&Solution], most: usize) -> Abortable<Vec<Solution>> {
        let mut found = Vec::new();
        self.each(rules, except, &mut |solution| {
            found.push(solution);
            found.len() < most
        })?;
        Ok(found)
    }

    pub fn find_one(&mut self, rules: &[Rule]) -> Abortable<Option<Solution>> {
        Ok(self.find(rules, &[], 1)?.pop())
    }

    pub fn is_possible(&mut self, rules: &[Rule]) -> Abortable<bool> {
        Ok(self.is_unbounded(rules) || self.find_one(rules)?.is_some())
    }

    /// A solution in which a statement holds too.
    pub fn find_with(&mut self, rules: &[Rule], statement: Statement) -> Abortable<Option<Solution>> {
        let extra = self.add(statement);
        self.find_one(&[rules, &[extra]].concat())
    }

    /// The exact number of solutions; `None` if there is no end to them.
    pub fn count(&mut self, rules: &[Rule]) -> Abortable<Option<BigUint>> {
        if self.is_unbounded(rules) {
            return Ok(None);
        }
        let most = if self.puzzle.is_guess() { usize::MAX } else { self.tuning.found_by_learning };
        let found = self.find(rules, &[], most)?.len();
        if found < most { Ok(Some(found.into())) } else { self.count_without_listing(rules).map(Some) }
    }

    /// The number of grids. It learns nothing as it goes, so it suits loose puzzles and not hard ones.
    pub fn count_without_listing(&mut self, rules: &[Rule]) -> Abortable<BigUint> {
        let ids = self.compile(rules)?;
        match &self.compiled {
            Compiled::Narrow(encoder) => assignments::count(&encoder.network, &ids, &self.budget),
            Compiled::Wide(encoder) => assignments::count(&encoder.network, &ids, &self.budget),
            Compiled::Guess => Ok(BigUint::ZERO),
        }
    }
}

fn each_grid<M: Mask>(
    encoder: &Encoder<M>,
    rules: &[RuleId],
    except: &[&Solution],
    solver: &Solver,
    see: &mut dyn FnMut(Solution) -> bool,
) -> Abortable<()> {
    let except: Vec<Vec<usize>> = except.iter().map(|solution| encoder.values(solution)).collect();
    assignments::each(&encoder.network, rules, &except, &solver.budget, &solver.tuning, &mut |values| {
        if see(encoder.solution(values)) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}
