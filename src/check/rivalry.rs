//! Which clues of a pool would leave one solution, the *target*, without a rival.
//!
//! A *rival* is any other solution that makes the puzzle unsound. A set of clues is enough if each rival breaks one of
//! them, but there may be far too many rivals to list. So sets are tried on those that have been met so far, which is
//! quick. Only a set that passes is put to the solver, which either agrees or supplies rivals that it lets through.

use super::effort::pay_for_search;
use super::pool::CluePool;
use super::sieve::{BATCH, Sieve};
use crate::base::budget::Abortable;
use crate::base::mask::Mask;
use crate::model::{ClueId, Rule, Solution};
use crate::solve::Solver;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Clues of the pool are known by their places in it.
pub struct Rivalry<'a> {
    pub pool: &'a CluePool,
    sieve: &'a Sieve<'a>,
    target: &'a Solution,
    /// What every rival satisfies.
    given: Vec<Rule>,
    /// What the solver knows the pool's clues as.
    rules: FxHashMap<usize, Rule>,
    batches: Vec<RivalBatch>,
    /// Sets of clues whose rivals have all been met.
    exhausted: Vec<Vec<usize>>,
}

/// Rivals that were found together, the nearest to the target first.
struct RivalBatch {
    rivals: Vec<Rival>,
    /// For each clue of the pool, the rivals that break it.
    ruled_out: Vec<u64>,
}

struct Rival {
    solution: Solution,
    /// In how many cells it differs from the target.
    distance: usize,
    /// The clues that it breaks, in the order of the pool. They are listed when they are first needed.
    broken: Option<Rc<[usize]>>,
}

/// Some of the rivals that have been met: for each batch that has any, its place and those of its rivals.
#[derive(Clone, PartialEq, Eq)]
pub struct Survivors(Vec<(usize, u64)>);

impl Survivors {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many words it takes, which is what it costs to try a clue on it.
    pub fn width(&self) -> usize {
        self.0.len()
    }
}

impl<'a> Rivalry<'a> {
    /// For a file that keeps these clues, which must all be true of the target.
    pub fn new(
        solver: &mut Solver,
        kept: &[ClueId],
        target: &'a Solution,
        pool: &'a CluePool,
        sieve: &'a Sieve,
    ) -> Self {
        let mut given: Vec<Rule> = kept.iter().map(|&clue| Rule::Clue(clue)).collect();
        if solver.puzzle.only_answers_count {
            given.push(solver.add(solver.puzzle.other_answers(target)));
        }
        Rivalry { pool, sieve, target, given, rules: FxHashMap::default(), batches: Vec::new(), exhausted: Vec::new() }
    }

    /// Some of the rivals that the chosen clues let through. There are none only if the clues are enough.
    pub fn rivals_of(&mut self, solver: &mut Solver, chosen: &[usize]) -> Abortable<Survivors> {
        solver.budget.spend(1 + (self.batches.len() * chosen.len()) as u64 / 200)?;
        let survivors = self.survivors(chosen);
        let has_met_all = || self.exhausted.iter().any(|clues| clues.iter().all(|clue| chosen.contains(clue)));
        if !survivors.is_empty() || has_met_all() {
            return Ok(survivors);
        }
        self.meet_rivals_of(solver, chosen)?;
        Ok(self.survivors(chosen))
    }

    pub fn is_enough(&mut self, solver: &mut Solver, chosen: &[usize]) -> Abortable<bool> {
        Ok(self.rivals_of(solver, chosen)?.is_empty())
    }

    /// Those of the rivals that have been met that satisfy the chosen clues.
    pub fn survivors(&self, chosen: &[usize]) -> Survivors {
        let in_batch = |(index, batch): (usize, &RivalBatch)| {
            let left = chosen.iter().fold(u64::below(batch.rivals.len()), |left, &clue| left & !batch.ruled_out[clue]);
            (left != 0).then_some((index, left))
        };
        Survivors(self.batches.iter().enumerate().filter_map(in_batch).collect())
    }

    /// The same as `is_enough`, for when no other clues will be asked about, so that more rivals would be of no use.
    pub fn is_enough_alone(&mut self, solver: &mut Solver, chosen: &[usize]) -> Abortable<bool> {
        let rules = self.rules_with(solver, chosen)?;
        Ok(solver.find(&rules, &[self.target], 1)?.is_empty())
    }

    /// The rules for one search, which is paid for here.
    fn rules_with(&mut self, solver: &mut Solver, chosen: &[usize]) -> Abortable<Vec<Rule>> {
        let mut rules = self.given.clone();
        for &clue in chosen {
            rules.push(*self.rules.entry(clue).or_insert_with(|| solver.add(self.pool.clues[clue].clone())));
        }
        pay_for_search(solver, rules.len())?;
        Ok(rules)
    }

    fn meet_rivals_of(&mut self, solver: &mut Solver, chosen: &[usize]) -> Abortable<()> {
        let rules = self.rules_with(solver, chosen)?;
        let mut found = solver.find(&rules, &[self.target], BATCH)?;
        if !found.is_empty() {
            // Each rival has been checked against the rules, and now the pool is tried on them all.
            solver.budget.spend((found.len() * rules.len() / 30) as u64 + self.sieve.cost(found.len()))?;
        }
        if found.len() < BATCH {
            self.exhausted.push(chosen.to_vec());
        }
        if found.is_empty() {
            return Ok(());
        }
        let distance = |rival: &Solution| {
            let cells = rival.grid().columns.iter().flatten().zip(self.target.grid().columns.iter().flatten());
            cells.filter(|(own, of_target)| own != of_target).count()
        };
        found.sort_by_cached_key(distance);
        let ruled_out = self.sieve.ruled_out(&found);
        let rivals = found.into_iter().map(|solution| Rival { distance: distance(&solution), solution, broken: None });
        self.batches.push(RivalBatch { rivals: rivals.collect(), ruled_out });
        Ok(())
    }

    /// The clues that the nearest of some rivals breaks. Any set that rules out all of them has one of these, and the
    /// nearer a rival is to the target, the fewer they are.
    pub fn answers_to_nearest(&mut self, survivors: &Survivors) -> Rc<[usize]> {
        let nearest_of_each = survivors.0.iter().map(|&(batch, left)| (batch, left.first()));
        let nearest = nearest_of_each.min_by_key(|&(batch, rival)| self.batches[batch].rivals[rival].distance);
        let Some((batch, rival)) = nearest else { return Rc::new([]) };
        let RivalBatch { rivals, ruled_out } = &mut self.batches[batch];
        let list = || (0..ruled_out.len()).filter(|&clue| ruled_out[clue].has(rival)).collect();
        Rc::clone(rivals[rival].broken.get_or_insert_with(list))
    }

    /// How many of the survivors a clue lets through.
    pub fn count_left(&self, survivors: &Survivors, clue: usize) -> usize {
        survivors.0.iter().map(|&(batch, left)| (left & !self.batches[batch].ruled_out[clue]).len()).sum()
    }

    pub fn rules_out_all(&self, survivors: &Survivors, clue: usize) -> bool {
        survivors.0.iter().all(|&(batch, left)| left.is_within(self.batches[batch].ruled_out[clue]))
    }

    /// Whether one clue rules out each of the survivors that another does.
    pub fn does_as_much(&self, survivors: &Survivors, clue: usize, other: usize) -> bool {
        survivors.0.iter().all(|&(batch, left)| {
            let ruled_out = &self.batches[batch].ruled_out;
            (left & ruled_out[other]).is_within(ruled_out[clue])
        })
    }

    /// The rivals that have been met.
    pub fn into_rivals(self) -> impl Iterator<Item = Solution> + use<> {
        self.batches.into_iter().flat_map(|batch| batch.rivals).map(|rival| rival.solution)
    }
}
