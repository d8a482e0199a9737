//! What a page must know and not show: the right marks, the answers and the hints.
//!
//! It is scrambled against a glance at the page's source, and no more than that.

use super::Handout;
use crate::base::budget::{Abortable, Budget};
use crate::base::text::list;
use crate::english::{English, sentence};
use crate::explain::CellMark;
use crate::explain::Sheet;
use crate::model::Attribute;
use crate::model::{Direction, ItemId, Person, Relation, Solution, Spot, Statement};
use crate::solve::{Solver, Verdict};
use base64::Engine as _;
use serde_json::{Value, json};

/// Two items that a player can mark as going together. The first may be a position.
pub type Cell = (Attribute, ItemId);

pub fn id(puzzle: &crate::model::Puzzle, item: Attribute) -> String {
    format!("{}.{}", puzzle.logic_grid().axis_index(item.axis), item.index)
}

/// `web/page.js` undoes this.
fn scrambled(text: &str) -> String {
    let mut state: u32 = 2_463_534_242;
    let bytes = text.bytes().map(|byte| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        byte ^ (state >> 24) as u8
    });
    base64::engine::general_purpose::STANDARD.encode(bytes.collect::<Vec<u8>>())
}

pub fn secret(handout: &Handout, cells: &[Cell], budget: &Budget) -> Abortable<String> {
    let Handout { puzzle, outcome, .. } = handout;
    let is_sound = outcome.verdict == Verdict::Unique;
    let answers = outcome.answers.iter().map(|answers| answers.settled().map(|answer| puzzle.show_answer(answer)));
    let number = if let ([Solution::Number(answer)], true) = (&outcome.solutions[..], is_sound) {
        Some(crate::base::number::show(*answer))
    } else {
        None
    };
    let secret = json!({
        "truth": truth(handout, cells, budget)?,
        "goal": if !is_sound { "none" } else if puzzle.only_answers_count { "answers" } else if puzzle.is_guess() { "number" } else { "grid" },
        "answers": answers.collect::<Value>(),
        "number": number,
        "hints": hints(handout, cells),
    });
    Ok(scrambled(&secret.to_string()))
}

/// The steps as hints. What a step settles by mere bookkeeping is spelt out, since the page does none for the player.
fn hints(handout: &Handout, cells: &[Cell]) -> Value {
    const MOST_SAID: usize = 6;
    let (english, mut sheet, mut open) = (English::new(&handout.puzzle), Sheet::new(&handout.puzzle), cells.to_vec());
    let mut hints = Vec::new();
    for step in &handout.steps {
        sheet.iter_mut().for_each(|sheet| sheet.mark(step));
        let settled =
            open.extract_if(.., |&mut (who, item)| sheet.as_ref().is_some_and(|sheet| sheet.joins(who, item.into())));
        let carried: Vec<Cell> = settled
            .filter(|&(who, item)| {
                !step.marks.contains(&CellMark { who, item: item.into(), holds: true })
                    && !step.marks.contains(&CellMark { who: item.into(), item: who, holds: true })
            })
            .collect();
        let said: Vec<String> =
            carried.iter().take(MOST_SAID).map(|&(who, item)| english.same(who, item, true)).collect();
        let also = (!said.is_empty())
            .then(|| (0, sentence(&format!("with the earlier steps, it follows that {}", list(&said, "and")))));
        let marks = step
            .marks
            .iter()
            .map(|mark| (mark.who, mark.item, mark.holds))
            .chain(carried.iter().map(|&(who, item)| (who, item.into(), true)));
        let marks: Value = marks
            .map(|(who, item, holds)| json!([id(&handout.puzzle, who), id(&handout.puzzle, item), holds]))
            .collect();
        hints.push(json!({ "lines": step.lines(&english).into_iter().chain(also).collect::<Vec<_>>(), "clues": step.clues.iter().map(|clue| clue.index()).collect::<Value>(), "marks": marks }));
    }
    hints.into()
}

/// For each cell: `y` if every solution has it, `n` if none does, and `?` otherwise.
fn truth(handout: &Handout, cells: &[Cell], budget: &Budget) -> Abortable<String> {
    let (Handout { puzzle, outcome, .. }, seated) = (handout, handout.seated());
    let (mut solver, rules, mut solutions) = (Solver::new(puzzle, budget), puzzle.rules(), outcome.solutions.clone());
    let statement = |&(who, item): &Cell| match seated {
        _ if let Some(who) = who.item() => Statement::Same(Person::Item(who), puzzle.logic_grid().holder(item)),
        Some((first, seat)) if seat == who.index => {
            Statement::Same(Person::Item(first), puzzle.logic_grid().holder(item))
        }
        Some((first, seat)) => Statement::Placed(
            Person::Item(first),
            Relation::Offset(Direction::Left, (who.index + puzzle.people() - seat) % puzzle.people()),
            puzzle.logic_grid().holder(item),
        ),
        None => Statement::At(puzzle.logic_grid().holder(item), Spot::Position(who.index)),
    };
    let mut truth = String::new();
    for statement in cells.iter().map(statement) {
        let holding = solutions.iter().filter(|solution| puzzle.holds(&statement, solution)).count();
        let mut is_settled = !solutions.is_empty() && (holding == 0 || holding == solutions.len());
        if is_settled && !outcome.has_all {
            let other = solver.find_with(&rules, if holding == 0 { statement } else { statement.negated() })?;
            is_settled = other.is_none();
            solutions.extend(other);
        }
        truth.push(if !is_settled {
            '?'
        } else if holding == 0 {
            'n'
        } else {
            'y'
        });
    }
    Ok(truth)
}
