//! The explanation of why two variables cannot be equal, which more than one propagator needs.

use crate::base::mask::Mask;
use crate::compile::{Literal, Var};
use crate::solve::reason::Antecedents;
use crate::solve::store::Store;

/// Says that two variables have no value in common: the one with the smaller domain has lost all else, and the other
/// has lost those values.
pub fn explain_disjoint<M: Mask>(store: &Store<M>, a: Var, b: Var, antecedents: &mut Antecedents<M>) {
    let (narrow, other) = if store.domains[a].len() <= store.domains[b].len() { (a, b) } else { (b, a) };
    antecedents.extend([store.lost(narrow), Literal { var: other, values: store.domains[narrow] }]);
}
