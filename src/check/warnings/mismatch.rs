//! Holds each clue's `text` against its `rule`. Only a text that is surely read can raise a warning.

use super::patience::Patience;
use super::warning::ReviewWarning;
use crate::base::budget::Abortable;
use crate::english::English;
use crate::model::{CategoryId, ClueId, ItemId, Piece, Puzzle, Quantity, Rule, Solution, Statement};
use crate::reader::{Choices, Doubt, Reader};
use crate::resolve::Resolved;
use crate::solve::Solver;

/// A text with more conventions than these allow for is left alone.
const MOST_VARIANTS: usize = 3;

pub fn find(
    resolved: &Resolved,
    reader: &Reader,
    solver: &mut Solver,
    patience: &mut Patience,
    clue: ClueId,
) -> Abortable<Option<ReviewWarning>> {
    let written = &resolved.puzzle.clues[clue];
    let (Some(text), Some(text_span)) = (&written.text, resolved.text_span(clue)) else { return Ok(None) };
    let parsed = reader.parse(text);
    let interpretation = reader.interpret(&parsed, &Choices::default());
    let Some((rule, said)) =
        interpretation.rule.clone().filter(|_| interpretation.is_sure() && reader.is_plain(&parsed))
    else {
        return Ok(None);
    };
    let Some(meant) = &written.statement else {
        let has_no_rule =
            written.rule.is_empty() && resolved.warnings.iter().all(|warning| warning.start() != text_span.start);
        return Ok(has_no_rule.then_some(ReviewWarning::TextWithoutRule { clue, text_span, rule }));
    };
    // Publishers differ on whether "either" allows both, so a rule may follow any such convention.
    let conventions: Vec<&Doubt> = interpretation.doubts.iter().collect();
    let variants = Choices::others(&conventions, MOST_VARIANTS)
        .into_iter()
        .filter_map(|choices| Some(reader.interpret(&parsed, &choices).rule?.1));
    let mut example = None;
    for variant in variants.chain([said.clone()]) {
        if variant == *meant {
            return Ok(None);
        }
        let differ = Statement::Xor(Box::new([variant, meant.clone()]));
        example = patience.search(solver, |solver| solver.find_with(&[] as &[Rule], differ))?.flatten();
        if example.is_none() {
            return Ok(None);
        }
    }
    Ok(example.map(|example| ReviewWarning::TextMismatch {
        clue,
        text_span,
        rule_span: written.span.clone(),
        rule,
        example: arrangement(&resolved.puzzle, &example, [&said, meant]),
        fits_text: resolved.puzzle.holds(&said, &example),
    }))
}

/// The part of a grid that two statements are about: a line for each person, with the items that matter.
fn arrangement(puzzle: &Puzzle, solution: &Solution, statements: [&Statement; 2]) -> Vec<String> {
    let (mut items, mut categories): (Vec<ItemId>, Vec<CategoryId>) = (Vec::new(), Vec::new());
    for statement in statements {
        statement.visit(&mut |piece| match piece {
            Piece::Item(item) => items.push(item),
            Piece::Quantity(Quantity::Value(category, _) | Quantity::Time(category, ..)) => categories.push(*category),
            _ => {}
        });
    }
    categories.extend(items.iter().map(|item| item.category));
    let english = English::new(puzzle);
    let mut lines = Vec::new();
    for person in 0..puzzle.people() {
        let held = puzzle
            .category_ids()
            .filter(|id| categories.contains(id))
            .map(|id| id.item(solution.grid().columns[id.index()][person]));
        if !held.clone().any(|item| items.contains(&item)) {
            continue;
        }
        let describe = |item: ItemId| match puzzle.category(item.category) {
            role if role.is_role => format!("{}: {}", role.name, puzzle.label(item)),
            numbers if puzzle.label(item).bytes().all(|byte| byte.is_ascii_digit()) => {
                format!("{} {}", numbers.name, puzzle.label(item))
            }
            _ => puzzle.label(item).to_owned(),
        };
        let seat = puzzle.has_positions().then(|| english.seat(person));
        let others: Vec<String> = held.filter(|&item| seat != Some(item.into())).map(describe).collect();
        let others = if others.is_empty() { "someone".into() } else { others.join(" with ") };
        lines.push(match seat {
            Some(seat) => format!("{others} {}", english.place(seat)),
            None => others,
        });
    }
    lines
}
