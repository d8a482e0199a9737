//! Which of the claims about a sum are in force, and what they allow between them.

use super::ranges::first_var;
use crate::base::mask::Mask;
use crate::compile::{Claim, Sum, Totals};
use crate::solve::reason::{Antecedents, Reason};
use crate::solve::store::{Conflict, PruneResult, Store};
use std::borrow::Cow;

fn in_force<'a, M: Mask>(store: &Store<M>, sum: &'a Sum<M>) -> impl Iterator<Item = &'a Claim<M>> {
    sum.claims.iter().filter(|claim| claim.when.is_none_or(|guard| store.is_true(guard)))
}

/// The totals that meet every claim in force. `None` if no claim is.
pub fn allowed<'a, M: Mask>(store: &Store<M>, sum: &'a Sum<M>) -> Option<Cow<'a, Totals>> {
    let each = in_force(store, sum).map(|claim| Cow::Borrowed(&*claim.totals));
    each.reduce(|allowed, also| Cow::Owned(allowed.intersection(&also)))
}

/// Names the guards of the claims in force, and gives the totals that those claims allow.
pub fn explain_allowed<'a, M: Mask>(
    store: &Store<M>,
    sum: &'a Sum<M>,
    antecedents: &mut Antecedents<M>,
) -> Cow<'a, Totals> {
    antecedents.extend(in_force(store, sum).filter_map(|claim| claim.when).map(|guard| guard.negated()));
    allowed(store, sum).unwrap_or_else(|| Cow::Owned(Totals::all()))
}

/// Records that the claims in force cannot be met.
pub fn fail<M: Mask>(store: &mut Store<M>, sum: &Sum<M>, reason: Reason) -> PruneResult {
    // A conflict is recorded as a restriction that fails, and any variable will do for that.
    let var = sum.terms.iter().find_map(first_var).ok_or(Conflict)?;
    store.restrict(var, M::EMPTY, reason)
}
