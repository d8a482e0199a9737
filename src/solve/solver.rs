//! The solver as its users see it: it takes statements, and gives solutions that the evaluator has checked.

use super::assignments;
use super::quest::AnswerQuest;
use super::tuning::Tuning;
use crate::base::budget::{Abortable, Budget, Defect};
use crate::base::mask::{Mask, Wide};
use crate::base::number::Number;
use crate::compile::{Encoder, RuleId};
use crate::model::{Answer, Ask, Grid, Puzzle, PuzzleKind, Rule, Solution, Statement};
use num_bigint::BigUint;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// A rule, or a clue taken as one. Each question to a solver lists those that apply to it.
pub trait AsRule: Copy + Into<Rule> {}

impl<T: Copy + Into<Rule>> AsRule for T {}

pub struct Solver<'p> {
    pub puzzle: &'p Puzzle,
    pub budget: Budget,
    pub tuning: Tuning,
    /// The statements that are known as `Rule::Added`.
    added: Vec<Statement>,
    method: Method<'p>,
}

enum Method<'p> {
    /// No category has more than 64 items, so a set of values is one word.
    Narrow(Compiled<'p, u64>),
    Wide(Compiled<'p, Wide>),
    /// A guess puzzle has at most two candidates for each guess, so the evaluator tries them all.
    TryEachAnswer,
}

/// The constraints of the rules that have been used so far. A rule is compiled when it is first used.
struct Compiled<'p, M> {
    encoder: Encoder<'p, M>,
    clues: Vec<Option<RuleId>>,
    added: Vec<Option<RuleId>>,
}

impl<'p> Solver<'p> {
    pub fn new(puzzle: &'p Puzzle, budget: &Budget) -> Self {
        // These decide only the order in which solutions are found, which setting a clue aside should not change.
        let written = puzzle.statements().chain(&puzzle.set_aside);
        let method = match &puzzle.kind {
            PuzzleKind::Guess(_) => Method::TryEachAnswer,
            PuzzleKind::Grid(grid) if grid.categories.iter().any(|category| category.len() > 64) => {
                Method::Wide(Compiled::new(Encoder::new(grid, written), puzzle))
            }
            PuzzleKind::Grid(grid) => Method::Narrow(Compiled::new(Encoder::new(grid, written), puzzle)),
        };
        Solver { puzzle, budget: budget.clone(), tuning: Tuning::SHIPPED, added: Vec::new(), method }
    }

    /// Makes a statement available. It applies only to questions that list it, and must not change the layout.
    pub fn add(&mut self, statement: Statement) -> Rule {
        self.added.push(statement);
        Rule::Added(self.added.len() - 1)
    }

    /// `None` for a clue that has only a text.
    pub fn statement(&self, rule: impl AsRule) -> Option<&Statement> {
        statement(self.puzzle, &self.added, rule.into())
    }

    fn statements<'a>(&'a self, rules: &'a [impl AsRule]) -> impl Iterator<Item = &'a Statement> {
        rules.iter().filter_map(|&rule| self.statement(rule))
    }

    /// Whether the rules all hold, by the plain evaluator.
    pub fn satisfies(&self, rules: &[impl AsRule], solution: &Solution) -> bool {
        self.puzzle.all_hold(self.statements(rules), solution)
    }

    /// Whether these rules leave a guess puzzle's answer with nothing to bound it. That counts as several solutions.
    pub fn is_unbounded(&self, rules: &[impl AsRule]) -> bool {
        match self.method {
            Method::TryEachAnswer => !self.statements(rules).any(Statement::bounds_answer),
            Method::Narrow(_) | Method::Wide(_) => false,
        }
    }

    /// Shows `see` each solution but those in `except`, until it breaks. With unbounded rules it shows none.
    pub fn each(
        &mut self,
        rules: &[impl AsRule],
        except: &[&Solution],
        see: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Abortable<()> {
        let ids = self.compile(rules)?;
        let mut is_sound = true;
        let mut see_if_sound = |grid: Grid| {
            let solution = checked(self.puzzle, &self.added, rules, grid);
            is_sound = solution.is_some();
            solution.map_or(ControlFlow::Break(()), &mut *see)
        };
        match &self.method {
            Method::Narrow(compiled) => self.each_grid(&compiled.encoder, &ids, except, &mut see_if_sound)?,
            Method::Wide(compiled) => self.each_grid(&compiled.encoder, &ids, except, &mut see_if_sound)?,
            Method::TryEachAnswer => return self.each_answer(rules, except, see),
        }
        // No verdict is better than a wrong one.
        if is_sound { Ok(()) } else { Err(Defect::SolverAgainstEvaluator.into()) }
    }

    /// Shows `see` a solution for each answer to a question but those that have been `found`, until it breaks. One
    /// search finds them all, and starts near a `known` solution. `None` if the question has no gauge, and nothing was
    /// done.
    pub(super) fn each_new_answer(
        &mut self,
        rules: &[impl AsRule],
        ask: &Ask,
        known: &Solution,
        mut found: BTreeSet<Answer>,
        see: &mut dyn FnMut(&Solution) -> ControlFlow<()>,
    ) -> Abortable<Option<()>> {
        let ids = self.compile(rules)?;
        let Solver { puzzle, budget, tuning, added, method } = self;
        let excluded: Vec<Answer> = found.iter().copied().collect();
        let mut is_sound = true;
        let mut see_if_new = |grid: Grid| {
            if let Some(solution) = checked(puzzle, added, rules, grid)
                && let answer = puzzle.answer(ask, &solution)
                && found.insert(answer)
            {
                return see(&solution).map_continue(|()| answer);
            }
            is_sound = false;
            ControlFlow::Break(())
        };
        let quest = AnswerQuest { rules: &ids, ask, excluded: &excluded, near: known, budget, tuning };
        let searched = match method {
            Method::Narrow(compiled) => quest.run(&mut compiled.encoder, &mut see_if_new)?,
            Method::Wide(compiled) => quest.run(&mut compiled.encoder, &mut see_if_new)?,
            Method::TryEachAnswer => None,
        };
        if is_sound { Ok(searched) } else { Err(Defect::SolverAgainstEvaluator.into()) }
    }

    fn each_grid<M: Mask>(
        &self,
        encoder: &Encoder<M>,
        rules: &[RuleId],
        except: &[&Solution],
        see: &mut dyn FnMut(Grid) -> ControlFlow<()>,
    ) -> Abortable<()> {
        let except: Vec<Vec<usize>> = except.iter().map(|solution| encoder.values(solution.grid())).collect();
        assignments::each(&encoder.network, rules, &except, &self.budget, &self.tuning, &mut |values| {
            see(encoder.grid(values))
        })
    }

    fn each_answer(
        &self,
        rules: &[impl AsRule],
        except: &[&Solution],
        see: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Abortable<()> {
        for answer in self.candidates(rules).into_iter().map(Solution::Number) {
            self.budget.check()?;
            if !except.contains(&&answer) && self.satisfies(rules, &answer) && see(answer).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// A short list, rising, that has every answer which the rules of a guess puzzle allow.
    ///
    /// Any one clue that bounds the answer gives such a list. A few more are used to shorten it, since trying an answer
    /// against all the rules is slow.
    fn candidates(&self, rules: &[impl AsRule]) -> Vec<Number> {
        const MOST_CLUES_USED: usize = 20;
        const SHORT_ENOUGH: usize = 8;
        let bounding = self.statements(rules).filter(|statement| statement.bounds_answer());
        let mut allowed = bounding.take(MOST_CLUES_USED).map(|statement| self.puzzle.answers_allowed_by(statement));
        let mut candidates = allowed.next().unwrap_or_default();
        while candidates.len() > SHORT_ENOUGH
            && let Some(also_allowed) = allowed.next()
        {
            candidates.retain(|answer| also_allowed.binary_search(answer).is_ok());
        }
        candidates
    }

    /// Up to `most` solutions, none of which is in `except`.
    pub fn find(&mut self, rules: &[impl AsRule], except: &[&Solution], most: usize) -> Abortable<Vec<Solution>> {
        let mut found = Vec::new();
        self.each(rules, except, &mut |solution| {
            found.push(solution);
            if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(found)
    }

    pub fn find_one(&mut self, rules: &[impl AsRule]) -> Abortable<Option<Solution>> {
        Ok(self.find(rules, &[], 1)?.pop())
    }

    pub fn is_possible(&mut self, rules: &[impl AsRule]) -> Abortable<bool> {
        Ok(self.is_unbounded(rules) || self.find_one(rules)?.is_some())
    }

    /// A solution in which a statement holds too.
    pub fn find_with(&mut self, rules: &[impl AsRule], statement: Statement) -> Abortable<Option<Solution>> {
        let mut rules: Vec<Rule> = rules.iter().map(|&rule| rule.into()).collect();
        rules.push(self.add(statement));
        self.find_one(&rules)
    }

    /// The exact number of solutions; `None` if there is no end to them.
    ///
    /// Search learns as it goes, so it suits hard puzzles with few solutions. It lists the first few, and only a puzzle
    /// that is loose enough to have more is counted in the other way.
    pub fn count(&mut self, rules: &[impl AsRule]) -> Abortable<Option<BigUint>> {
        if self.is_unbounded(rules) {
            return Ok(None);
        }
        if let Method::Narrow(_) | Method::Wide(_) = self.method {
            let most = self.tuning.found_by_learning;
            let found = self.find(rules, &[], most)?.len();
            if found < most {
                return Ok(Some(found.into()));
            }
        }
        self.count_loose(rules).map(Some)
    }

    /// The number of solutions of bounded rules. Grids are counted without being listed.
    pub fn count_loose(&mut self, rules: &[impl AsRule]) -> Abortable<BigUint> {
        let ids = self.compile(rules)?;
        match &self.method {
            Method::Narrow(compiled) => assignments::count(&compiled.encoder.network, &ids, &self.budget),
            Method::Wide(compiled) => assignments::count(&compiled.encoder.network, &ids, &self.budget),
            Method::TryEachAnswer => Ok(self.find(rules, &[], usize::MAX)?.len().into()),
        }
    }

    fn compile(&mut self, rules: &[impl AsRule]) -> Abortable<Vec<RuleId>> {
        let mut ids = Vec::with_capacity(rules.len());
        for rule in rules.iter().map(|&rule| rule.into()) {
            let Some(statement) = statement(self.puzzle, &self.added, rule) else { continue };
            match &mut self.method {
                Method::Narrow(compiled) => ids.push(compiled.id_of(rule, statement, &self.budget)?),
                Method::Wide(compiled) => ids.push(compiled.id_of(rule, statement, &self.budget)?),
                Method::TryEachAnswer => break,
            }
        }
        Ok(ids)
    }

    /// Makes a clue compile to the constraints of another statement, as a fault in the compiler would.
    #[cfg(test)]
    pub fn miscompile(&mut self, clue: crate::model::ClueId, statement: &Statement) {
        if let Method::Narrow(compiled) = &mut self.method {
            compiled.clues[clue] = Some(compiled.encoder.add(statement));
        }
    }
}

fn statement<'a>(puzzle: &'a Puzzle, added: &'a [Statement], rule: Rule) -> Option<&'a Statement> {
    match rule {
        Rule::Clue(clue) => puzzle.clues[clue].statement.as_ref(),
        Rule::Added(index) => Some(&added[index]),
    }
}

/// The grid as a solution, unless the evaluator rejects it.
fn checked(puzzle: &Puzzle, added: &[Statement], rules: &[impl AsRule], grid: Grid) -> Option<Solution> {
    let is_well_formed = puzzle.logic_grid().is_well_formed(&grid);
    let solution = Solution::Grid(grid);
    let statements = rules.iter().filter_map(|&rule| statement(puzzle, added, rule.into()));
    if is_well_formed && puzzle.all_hold(statements, &solution) { Some(solution) } else { None }
}

impl<'p, M: Mask> Compiled<'p, M> {
    fn new(encoder: Encoder<'p, M>, puzzle: &Puzzle) -> Self {
        Compiled { encoder, clues: vec![None; puzzle.clues.len()], added: Vec::new() }
    }

    fn id_of(&mut self, rule: Rule, statement: &Statement, budget: &Budget) -> Abortable<RuleId> {
        let known = match rule {
            Rule::Clue(clue) => &mut self.clues[clue],
            Rule::Added(index) => {
                self.added.resize(self.added.len().max(index + 1), None);
                &mut self.added[index]
            }
        };
        if let Some(id) = *known {
            return Ok(id);
        }
        budget.check()?;
        Ok(*known.insert(self.encoder.add(statement)))
    }
}
