//! Lists or counts the values that a network's grid variables can take, by whichever search suits the network.

use super::engine::Engine;
use super::search::Search;
use super::tuning::Tuning;
use super::{count, plan, quick};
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
    let start = plan::prepare(network, rules, true);
    let mut seen = except.to_vec();
    if let Some(mut quick) = quick::Quick::new(&start) {
        let is_done = quick.run(budget, &mut |values| {
            let is_wanted = except.contains(&values) || see(&values).is_continue();
            seen.extend((seen.len() <= except.len() + tuning.found_by_learning).then_some(values));
            is_wanted
        })?;
        if is_done {
            return Ok(());
        }
    }
    let Some(mut search) = Engine::new(start).map(Search::new) else { return Ok(()) };
    seen.iter().for_each(|values| search.exclude(values));
    for _ in 0..tuning.found_by_learning {
        if !search.next(budget)?.is_some_and(|values| see(&values).is_continue()) {
            return Ok(());
        }
    }
    search.list_rest(budget, &mut |values| see(&values).is_continue())
}

pub fn count<M: Mask>(network: &Network<M>, rules: &[RuleId], budget: &Budget) -> Abortable<BigUint> {
    Engine::new(plan::prepare(network, rules, false)).map_or(Ok(BigUint::ZERO), |engine| count::count(engine, budget))
}
