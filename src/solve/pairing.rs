//! A test for puzzles that are impossible wherever anyone stands.
//!
//! In a solution, each item of one category shares its position with exactly one item of another. If the clues keep
//! so many of them apart that the two categories cannot be paired off, there is no solution. Search by position would
//! find that out only by trying every arrangement.

use super::matching::Matching;
use super::plan::{BinaryRelation, Plan};
use crate::base::mask::Mask;
use crate::compile::Var;
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// Whether the items of each two categories can be paired off, given those that are known to be apart.
pub fn categories_can_pair<M>(plan: &Plan<M>) -> bool {
    pairs_kept_apart(plan).iter().all(|(&[first, second], apart)| {
        can_pair(&plan.permutations[first as usize], &plan.permutations[second as usize], apart)
    })
}

/// For each two permutations, lower index first, the pairs of their variables that a relation keeps from being equal.
fn pairs_kept_apart<M>(plan: &Plan<M>) -> BTreeMap<[u32; 2], Vec<[Var; 2]>> {
    let mut apart: BTreeMap<[u32; 2], Vec<[Var; 2]>> = BTreeMap::new();
    for &BinaryRelation { vars: [a, b], ref table } in &plan.relations {
        let can_be_equal = table.diagonal() != 0;
        if can_be_equal {
            continue;
        }
        for &of_a in plan.permutations_of.of(a) {
            for &of_b in plan.permutations_of.of(b) {
                match of_a.cmp(&of_b) {
                    Ordering::Less => apart.entry([of_a, of_b]).or_default().push([a, b]),
                    Ordering::Greater => apart.entry([of_b, of_a]).or_default().push([b, a]),
                    Ordering::Equal => {}
                }
            }
        }
    }
    apart
}

/// Whether each variable in `rows` can have a partner of its own in `columns`, with no pair from `apart`.
fn can_pair(rows: &[Var], columns: &[Var], apart: &[[Var; 2]]) -> bool {
    // Permutations of different lengths are not over the same values, so nothing follows for them.
    if rows.len() != columns.len() {
        return true;
    }
    let place = |vars: &[Var], var: Var| {
        vars.iter().position(|&member| member == var).expect("a pair is filed under its variables' own permutations")
    };
    let mut allowed = vec![u64::below(columns.len()); rows.len()];
    for &[a, b] in apart {
        allowed[place(rows, a)] &= !u64::bit(place(columns, b));
    }
    Matching::new().repair(&allowed).is_ok()
}
