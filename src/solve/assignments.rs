//! Lists or counts the values that a network's grid variables can take, by whichever search suits the network.
//!
//! Listing has up to three stages. Backtracking goes first if it can express the constraints, and usually finishes the
//! job. Otherwise the learning search finds the first assignments, and then lists any others without learning. Each
//! stage rules out what the earlier ones have found, so no assignment is shown twice.

use super::backtrack::{Backtracker, Backtracking};
use super::count::count_assignments;
use super::engine::Engine;
use super::prepare::{ImpliedConstraints, prepare};
use super::search::Search;
use super::tuning::Tuning;
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::compile::{Network, RuleId};
use num_bigint::BigUint;
use std::ops::ControlFlow;

/// Shows `see` each assignment that fits the rules, but for those in `except`, until it breaks.
pub fn each<M: Mask>(
    network: &Network<M>,
    rules: &[RuleId],
    except: &[Vec<usize>],
    budget: &Budget,
    tuning: &Tuning,
    see: &mut dyn FnMut(&[usize]) -> ControlFlow<()>,
) -> Abortable<()> {
    budget.check()?;
    let start = prepare(network, rules, ImpliedConstraints::Included);

    let mut backtracked = Vec::new();
    if let Some(backtracker) = Backtracker::new(&start, tuning) {
        let ending = backtracker.run(budget, &mut |values| {
            if !except.contains(&values) {
                see(&values)?;
            }
            // Backtracking never gives up once it has found this many, so later ones need not be kept.
            if backtracked.len() < tuning.found_by_learning {
                backtracked.push(values);
            }
            ControlFlow::Continue(())
        })?;
        if ending == Backtracking::Finished {
            return Ok(());
        }
    }

    let Ok(engine) = Engine::new(start) else { return Ok(()) };
    let mut search = Search::new(engine, tuning);
    if let Some(values) = except.first() {
        search.start_near(values, budget)?;
    }
    for values in except.iter().chain(&backtracked) {
        search.exclude(values);
    }
    for _ in 0..tuning.found_by_learning {
        let Some(values) = search.next(budget)? else { return Ok(()) };
        if see(&values).is_break() {
            return Ok(());
        }
    }
    search.list_rest(budget, see)
}

/// The number of assignments that fit the rules, found without listing them.
pub fn count<M: Mask>(network: &Network<M>, rules: &[RuleId], budget: &Budget) -> Abortable<BigUint> {
    let Ok(engine) = Engine::new(prepare(network, rules, ImpliedConstraints::Omitted)) else {
        return Ok(BigUint::ZERO);
    };
    count_assignments(engine, budget)
}
