//! Lets the solver choose among the readings of a puzzle's clues.
//!
//! One solution does not prove a reading, so whatever is chosen here is still reported as assumed.

use crate::base::budget::{Abortable, Budget};
use crate::model::{Puzzle, Rule, Solution};
use crate::reader::{Choices, Doubt, Interpretation, ParsedClue, Reader};
use crate::solve::{Solver, Verdict};

pub struct Chosen {
    pub clues: Vec<Interpretation>,
    pub verdict: Verdict,
    solution: Option<Solution>,
    /// Another reading gives another solution, which is also the only one.
    pub has_rival: bool,
}

/// The likeliest reading that leaves one solution, or else the likeliest that leaves any. Besides the likeliest
/// of all, up to `most_tried` are tried.
pub fn choose(
    reader: &Reader,
    puzzle: &Puzzle,
    parsed: &[&ParsedClue],
    most_tried: usize,
    budget: &Budget,
) -> Abortable<Chosen> {
    let mut solver = Solver::new(puzzle, budget);
    let likeliest: Vec<Interpretation> =
        parsed.iter().map(|clue| reader.interpret(clue, &Choices::default())).collect();
    let add = |solver: &mut Solver, clue: &Interpretation| {
        clue.rule.as_ref().map(|(_, statement)| solver.add(statement.clone()))
    };
    let rules: Vec<Option<Rule>> = likeliest.iter().map(|clue| add(&mut solver, clue)).collect();
    let (verdict, solution) = solver.verdict(&rules.iter().flatten().copied().collect::<Vec<_>>())?;
    let mut best = Chosen { clues: likeliest.clone(), verdict, solution, has_rival: false };
    let mut open: Vec<&Doubt> = Vec::new();
    for doubt in likeliest.iter().flat_map(|clue| &clue.doubts) {
        let may_change = doubt.options.len() > 1 && (!doubt.is_convention || verdict != Verdict::Unique);
        if may_change && open.len() < most_tried && open.iter().all(|earlier| earlier.topic != doubt.topic) {
            open.push(doubt);
        }
    }
    for choices in Choices::others(&open, most_tried) {
        budget.check()?;
        let (mut clues, mut rules) = (likeliest.clone(), rules.clone());
        for (index, clue) in parsed
            .iter()
            .enumerate()
            .filter(|(index, _)| likeliest[*index].doubts.iter().any(|doubt| choices.of(&doubt.topic) > 0))
        {
            clues[index] = reader.interpret(clue, &choices);
            rules[index] = add(&mut solver, &clues[index]);
        }
        if clues.iter().zip(&likeliest).any(|(clue, usual)| clue.unread.len() > usual.unread.len()) {
            continue;
        }
        let (verdict, solution) = solver.verdict(&rules.into_iter().flatten().collect::<Vec<_>>())?;
        match (best.verdict, verdict) {
            (Verdict::Unique, Verdict::Unique) if solution != best.solution => {
                return Ok(Chosen { has_rival: true, ..best });
            }
            (Verdict::None | Verdict::Several, Verdict::Unique) | (Verdict::None, Verdict::Several) => {
                best = Chosen { clues, verdict, solution, has_rival: false };
            }
            _ => {}
        }
    }
    Ok(best)
}
