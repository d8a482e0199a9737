//! Tests whether the terms of a sum can reach an allowed total together, given what its pools say.
//!
//! The tight bounds of `assignment` go first, since they have the better explanation. Then `reachable` looks between
//! them. Neither removes a value, so search finds out which choice was wrong by making it.

use super::assignment::PoolBound;
use super::claims;
use super::contest::Contest;
use super::ranges::{BoundExplainer, End, total_range};
use super::reachable::{self, Reachable};
use crate::base::mask::Mask;
use crate::compile::{Addend, Lookup, Range, Sum, Term, Totals};
use crate::solve::reason::{Antecedents, Reason, WholeSumConflict};
use crate::solve::store::{PruneResult, Store};

/// How much work these tests may still do, in steps of about a nanosecond.
///
/// They earn more with each conflict of the search, and much more with each that they find themselves. So where they
/// are of no use, they slow the search only by a fraction.
pub struct WorkCredit(usize);

impl WorkCredit {
    const AT_FIRST: usize = 2_000_000;
    const PER_CONFLICT: usize = 4_000;
    const PER_SUCCESS: usize = 100_000;
    /// With less than this, a test is not begun.
    const LEAST_USEFUL: usize = 20_000;

    pub fn new() -> Self {
        WorkCredit(WorkCredit::AT_FIRST)
    }

    pub fn note_conflict(&mut self) {
        self.earn(WorkCredit::PER_CONFLICT);
    }

    fn earn(&mut self, work: usize) {
        self.0 = (self.0 + work).min(WorkCredit::AT_FIRST);
    }

    fn spend(&mut self, work: usize) {
        self.0 = self.0.saturating_sub(work);
    }
}

pub fn test<M: Mask>(
    store: &mut Store<M>,
    sum: &Sum<M>,
    allowance: &mut WorkCredit,
    reason: impl Fn(WholeSumConflict) -> Reason,
) -> PruneResult {
    if allowance.0 < WorkCredit::LEAST_USEFUL || sum.terms.len() < 3 {
        return Ok(());
    }
    let Some(allowed) = claims::allowed(store, sum) else { return Ok(()) };
    let Some(conflict) = find_conflict(store, sum, &allowed, allowance) else { return Ok(()) };
    allowance.earn(WorkCredit::PER_SUCCESS);
    claims::fail(store, sum, reason(conflict))
}

fn find_conflict<M: Mask>(
    store: &Store<M>,
    sum: &Sum<M>,
    allowed: &Totals,
    allowance: &mut WorkCredit,
) -> Option<WholeSumConflict> {
    const WORK_PER_TERM: usize = 200;
    if allowed.covers(total_range(store, &sum.terms)) {
        return None;
    }
    let parts = Parts::new(store, sum);
    let bounds = TightBounds::find(store, &parts);
    allowance.spend(bounds.work() + WORK_PER_TERM * sum.terms.len());
    if !bounds.meet(allowed) {
        return Some(WholeSumConflict::OutOfBounds);
    }
    if allowed.covers(bounds.total) {
        return None;
    }

    // Half is held back, so that a test that proves too dear leaves something for the smaller ones deeper in the
    // search.
    let granted = allowance.0 / 2;
    let mut work_left = granted;
    let reachable = Reachable::find(store, &parts.contests, &mut work_left);
    allowance.spend(granted - work_left);
    let reachable = reachable?;
    let rest = total_range(store, parts.rest());
    let can_reach = |run: Range| reachable.meets(Range { least: run.least - rest.most, most: run.most - rest.least });
    if allowed.runs_within(bounds.total).any(can_reach) { None } else { Some(WholeSumConflict::OutOfReach) }
}

pub fn explain<M: Mask>(store: &Store<M>, sum: &Sum<M>, conflict: WholeSumConflict, antecedents: &mut Antecedents<M>) {
    let allowed = claims::explain_allowed(store, sum, antecedents);
    let parts = Parts::new(store, sum);
    let bounds = TightBounds::find(store, &parts);
    for headcount in &sum.headcounts {
        BoundExplainer { store, trial: None, antecedents }.both_ends(&Term::Leaf(headcount.people.clone()));
    }
    if let WholeSumConflict::OutOfReach = conflict {
        for contest in &parts.contests {
            reachable::explain(store, contest, antecedents);
        }
        let mut explainer = BoundExplainer { store, trial: None, antecedents };
        for term in parts.rest() {
            explainer.both_ends(term);
        }
    }
    // An end of the bounds matters only if there are allowed totals beyond it.
    for end in End::BOTH {
        if let Some(bound) = bounds.needed(&allowed, end) {
            bounds.explain(store, &parts, end, bound, antecedents);
        }
    }
}

/// The terms of a sum, sorted for these tests.
struct Parts<'a, M> {
    sum: &'a Sum<M>,
    contests: Vec<Contest<'a, M>>,
}

impl<'a, M: Mask> Parts<'a, M> {
    fn new(store: &Store<M>, sum: &'a Sum<M>) -> Self {
        Parts { sum, contests: (0..sum.pools.len()).map(|place| Contest::new(store, sum, place)).collect() }
    }

    /// The terms that are in no pool.
    fn rest(&self) -> impl Iterator<Item = &'a Term<Lookup>> {
        self.sum.terms.iter().filter(|term| Addend::of(term).is_none())
    }
}

/// Bounds on a whole sum, in which each pool that is contested is taken as one.
struct TightBounds<'a> {
    /// The place of each such pool, and the bounds at its two ends.
    of_pools: Vec<(usize, [PoolBound; 2])>,
    /// The other terms, which are taken one by one.
    loose: Vec<&'a Term<Lookup>>,
    /// Its least is above its most if some pool cannot be seated at all.
    total: Range,
}

impl<'a> TightBounds<'a> {
    fn find<M: Mask>(store: &Store<M>, parts: &Parts<'a, M>) -> Self {
        let mut of_pools = Vec::new();
        let mut loose: Vec<&Term<Lookup>> = parts.rest().collect();
        for (place, contest) in parts.contests.iter().enumerate() {
            if contest.limits_addends()
                && let Some(low) = PoolBound::find(store, contest, End::Low)
                && let Some(high) = PoolBound::find(store, contest, End::High)
            {
                of_pools.push((place, [low, high]));
            } else {
                loose.extend(contest.pool.terms.iter().map(|&term| &parts.sum.terms[term]));
            }
        }
        let of_each_pool = of_pools.iter().map(|(_, [low, high])| Range { least: low.bound, most: -high.bound });
        let total = of_each_pool.fold(total_range(store, loose.iter().copied()), Range::plus);
        TightBounds { of_pools, loose, total }
    }

    fn work(&self) -> usize {
        const WORK_PER_STEP: usize = 3;
        self.of_pools.iter().map(|(_, [low, high])| WORK_PER_STEP * (low.work + high.work)).sum()
    }

    fn meet(&self, allowed: &Totals) -> bool {
        self.total.least <= self.total.most && allowed.meets(self.total)
    }

    /// The loosest bound at this end that still shuts out the allowed totals beyond it. `None` if there are none.
    fn needed(&self, allowed: &Totals, end: End) -> Option<i128> {
        if self.total.least > self.total.most {
            return Some(end.of(self.total));
        }
        let just_beyond = end.inward(end.of(self.total) - 1);
        if allowed.meets(Range::point(just_beyond)) {
            return Some(end.of(self.total));
        }
        end.of_gap(allowed.gap_at(just_beyond))
    }

    fn explain<M: Mask>(
        &self,
        store: &Store<M>,
        parts: &Parts<M>,
        end: End,
        bound: i128,
        antecedents: &mut Antecedents<M>,
    ) {
        let mut bound_on_loose = bound;
        for (place, [low, high]) in &self.of_pools {
            let of_pool = if end == End::Low { low } else { high };
            of_pool.explain(store, &parts.contests[*place].pickers, antecedents);
            bound_on_loose -= of_pool.bound;
        }
        BoundExplainer { store, trial: None, antecedents }.total(self.loose.iter().copied(), end, bound_on_loose);
    }
}
