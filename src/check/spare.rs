//! One solution: which clues it could do without.

use super::{Findings, core, without};
use crate::base::budget::Abortable;
use crate::model::ClueId;
use crate::model::{Puzzle, Solution};
use crate::solve::Solver;

/// Whether the file would still be read with only these clues. `before` needs some other clue to have implied the row.
pub fn survives(puzzle: &Puzzle, rules: &[ClueId]) -> bool {
    let speaks = || {
        rules
            .iter()
            .map(|&rule| puzzle.clues[rule].speaks)
            .chain(puzzle.questions.iter().map(|question| question.speaks))
    };
    !matches!(&puzzle.kind, crate::model::PuzzleKind::Grid(grid) if grid.layout_is_inferred)
        || speaks().any(|speaks| speaks.of_position)
        || !speaks().any(|speaks| speaks.of_sequence)
}

fn suffices(solver: &mut Solver, rules: &[ClueId], solution: &Solution) -> Abortable<bool> {
    Ok(survives(solver.puzzle, rules) && !solver.is_unbounded(rules) && solver.rival(rules, solution)?.is_none())
}

pub fn review(solver: &mut Solver, rules: &[ClueId], solution: &Solution, findings: &mut Findings) -> Abortable<()> {
    let puzzle = solver.puzzle;
    let mut kept = core(solver, rules, |solver, rules| solver.rival(rules, solution))?;
    if !survives(puzzle, &kept) {
        kept.extend(rules.iter().find(|&&rule| puzzle.clues[rule].speaks.of_position));
    }
    let is_whole = kept.len() == rules.len();
    let mut essential = Vec::new();
    for &rule in &kept {
        // What the core can spare, the whole file can; and the core is far quicker to ask.
        let is_spare = (!is_whole && suffices(solver, &without(&kept, rule), solution)?)
            || suffices(solver, &without(rules, rule), solution)?;
        essential.extend((!is_spare).then_some(rule));
    }
    essential.sort_unstable();
    let all_but = |sorted: &[ClueId]| {
        rules.iter().copied().filter(|rule| sorted.binary_search(rule).is_err()).collect::<Vec<_>>()
    };
    findings.redundant = Some(all_but(&essential));

    // A clue that is kept only to imply the row may be free to go once the others have gone, so those are tried last.
    let mut candidates: Vec<ClueId> =
        kept.iter().rev().copied().filter(|rule| essential.binary_search(rule).is_err()).collect();
    candidates.sort_by_key(|&rule| puzzle.clues[rule].speaks.of_position);
    for rule in candidates {
        let fewer = without(&kept, rule);
        if suffices(solver, &fewer, solution)? {
            kept = fewer;
        }
    }
    kept.sort_unstable();
    findings.removable = Some(all_but(&kept));
    Ok(())
}
