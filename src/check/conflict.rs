//! No solution: which clues clash, and which single deletions help.

use super::{Findings, core, without};
use crate::base::budget::Abortable;
use crate::model::ClueId;
use crate::solve::Solver;

pub fn review(solver: &mut Solver, rules: &[ClueId], findings: &mut Findings) -> Abortable<()> {
    let core = core(solver, rules, |solver, rules| solver.find_one(rules))?;
    let conflict = findings.conflict.insert(shrink(solver, &core)?);
    // Which minimal set turns up depends on the order of trying, so the other order may give a smaller one.
    if conflict.len() > 2 {
        let other = shrink(solver, &core.iter().rev().copied().collect::<Vec<_>>())?;
        if other.len() < conflict.len() {
            *conflict = other;
        }
    }
    // A clue whose removal helps is in every conflict, and so in this one.
    let mut fixes = Vec::new();
    for &rule in conflict.iter() {
        if solver.is_possible(&without(rules, rule))? {
            fixes.push(rule);
        }
    }
    findings.fixes = Some(fixes);
    Ok(())
}

/// Drops rules from the front for as long as the rest still clash, many at a time while that works.
fn shrink(solver: &mut Solver, rules: &[ClueId]) -> Abortable<Vec<ClueId>> {
    let (mut needed, mut untried, mut stride) = (Vec::new(), rules, rules.len().div_ceil(4));
    while !untried.is_empty() {
        let rest = &untried[stride.min(untried.len())..];
        if !solver.is_possible(&[&needed, rest].concat())? {
            (untried, stride) = (rest, stride + 1);
        } else if stride > 1 {
            stride /= 2;
        } else {
            needed.push(untried[0]);
            untried = rest;
        }
    }
    needed.sort_unstable();
    Ok(needed)
}
