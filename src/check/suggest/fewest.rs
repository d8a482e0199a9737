//! Searches for the fewest clues that rule out every rival, which is a hitting-set problem.

use crate::base::budget::{Abortable, Defect};
use crate::check::rivalry::Rivalry;
use crate::check::subsets::without;
use crate::solve::Solver;

/// Adds the clue that rules out most, again and again. `None` if `most` clues that are chosen so are not enough.
pub fn greedily(rivalry: &mut Rivalry, solver: &mut Solver, most: usize) -> Abortable<Option<Vec<usize>>> {
    let mut chosen = Vec::new();
    loop {
        let survivors = rivalry.rivals_of(solver, &chosen)?;
        if survivors.is_empty() {
            return Ok(Some(chosen));
        }
        if chosen.len() == most {
            return Ok(None);
        }
        let answers = rivalry.answers_to_nearest(&survivors);
        let is_indiscreet = |clue: usize| clue >= rivalry.pool.discreet;
        let best = answers.iter().min_by_key(|&&clue| (is_indiscreet(clue), rivalry.count_left(&survivors, clue)));
        // The plain facts say all of the target, so without one the solver has offered the target as its own rival.
        chosen.push(*best.ok_or(Defect::SolverAgainstEvaluator)?);
    }
}

/// Takes away, from the last to the first, each chosen clue that the rest can do without. They stay enough throughout.
pub fn prune(rivalry: &mut Rivalry, solver: &mut Solver, chosen: &mut Vec<usize>) -> Abortable<()> {
    for clue in chosen.clone().into_iter().rev() {
        let fewer = without(chosen, clue);
        if rivalry.is_enough(solver, &fewer)? {
            *chosen = fewer;
        }
    }
    Ok(())
}

/// Puts a clue of a kind that the author uses in the place of each other one, where there is one that will do.
pub fn make_familiar(rivalry: &mut Rivalry, solver: &mut Solver, chosen: &mut Vec<usize>) -> Abortable<()> {
    let familiar = rivalry.pool.familiar;
    for clue in chosen.clone().into_iter().filter(|&clue| clue >= familiar) {
        let others = without(chosen, clue);
        if let Some(replaced) = completion(rivalry, solver, others, 1, familiar)? {
            *chosen = replaced;
        }
    }
    Ok(())
}

/// The chosen clues and up to `room` more that are enough together, if there are any before the place `end` of the pool.
pub fn completion(
    rivalry: &mut Rivalry,
    solver: &mut Solver,
    mut chosen: Vec<usize>,
    room: usize,
    end: usize,
) -> Abortable<Option<Vec<usize>>> {
    let mut search = HittingSet { rivalry, solver, end, has_failed: vec![false; end] };
    Ok(search.complete(&mut chosen, room)?.then_some(chosen))
}

/// A depth-first search that branches on which clue rules out the nearest rival. More rivals are met as it goes, but a
/// branch that has failed on some of them would fail on all, so it never has to start again.
struct HittingSet<'s, 'a, 'p> {
    rivalry: &'s mut Rivalry<'a>,
    solver: &'s mut Solver<'p>,
    end: usize,
    /// For each clue, whether it has been tried in vain beside some of those that are now chosen.
    has_failed: Vec<bool>,
}

impl HittingSet<'_, '_, '_> {
    /// If it fails, `chosen` is left as it was.
    fn complete(&mut self, chosen: &mut Vec<usize>, room: usize) -> Abortable<bool> {
        let survivors = self.rivalry.rivals_of(self.solver, chosen)?;
        if survivors.is_empty() || room == 0 {
            return Ok(survivors.is_empty());
        }
        let answers = self.rivalry.answers_to_nearest(&survivors);
        let answers = &answers[..answers.partition_point(|&clue| clue < self.end)];
        self.solver.budget.spend(answers.len() as u64 / 400)?;
        let mut options: Vec<usize> = answers.iter().copied().filter(|&clue| !self.has_failed[clue]).collect();
        if room == 1 {
            options.retain(|&clue| self.rivalry.rules_out_all(&survivors, clue));
        } else {
            self.solver.budget.spend((options.len() * (10 + survivors.width())) as u64 / 400)?;
            options.sort_by_cached_key(|&clue| self.rivalry.count_left(&survivors, clue));
        }
        let is_complete = self.try_each(&options, chosen, room)?;
        for clue in options {
            self.has_failed[clue] = false;
        }
        Ok(is_complete)
    }

    fn try_each(&mut self, options: &[usize], chosen: &mut Vec<usize>, room: usize) -> Abortable<bool> {
        let mut tried: Vec<usize> = Vec::new();
        let mut survivors = self.rivalry.survivors(chosen);
        for &clue in options {
            self.solver.budget.spend(tried.len() as u64 / 200)?;
            if !tried.iter().any(|&failed| self.rivalry.does_as_much(&survivors, failed, clue)) {
                chosen.push(clue);
                if self.complete(chosen, room - 1)? {
                    return Ok(true);
                }
                chosen.pop();
                tried.push(clue);
                survivors = self.rivalry.survivors(chosen);
            }
            self.has_failed[clue] = true;
        }
        Ok(false)
    }
}
