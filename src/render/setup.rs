//! What a page's script must be told about its puzzle, and need not hide. `web/page/setup.js` describes it from the
//! other side.

use super::cell::attribute_id;
use super::handout::Handout;
use super::html_board::DrawnBoard;
use super::html_cells::label;
use super::phrases::PagePhrases;
use crate::model::{Attribute, LogicGrid, PuzzleKind, Solution};
use crate::sentences::PlayerWords;
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;

pub fn setup(handout: &Handout, words: &PlayerWords, board: &DrawnBoard, phrases: &PagePhrases) -> String {
    let mut attributes = Map::new();
    let mut rotations = 1;
    let mut first_seat = None;
    if let PuzzleKind::Grid(grid) = &handout.puzzle.kind {
        let on_board: BTreeSet<Attribute> = board.cells.iter().flat_map(|cell| [cell.who, cell.item.into()]).collect();
        for attribute in on_board {
            attributes.insert(attribute_id(grid, attribute), describe(grid, words, attribute));
        }
        if grid.rotates {
            rotations = grid.people;
        }
        first_seat = first_seat_cell(handout, grid);
    }
    let setup = json!({
        "attributes": attributes,
        "isStaircase": board.is_staircase,
        "rotations": rotations,
        "firstSeat": first_seat,
        "phrases": phrases.for_script(),
    });
    setup.to_string()
}

fn describe(grid: &LogicGrid, words: &PlayerWords, attribute: Attribute) -> Value {
    let times = grid.times(attribute);
    json!({
        "label": label(grid, words, attribute),
        "least": times.least,
        "most": times.most,
        "isRole": attribute.item().is_some_and(|item| grid.categories[item.category].is_role),
    })
}

/// The cell of the person whom the steps of a round table start from, with the table turned as solutions are shown.
/// `web/page/locked-seat.js` needs it to open what the first release's pages saved.
fn first_seat_cell(handout: &Handout, grid: &LogicGrid) -> Option<String> {
    let given = handout.given_seat()?;
    let seat = match handout.outcome.solutions.first() {
        Some(Solution::Grid(solution)) => grid.canonical(solution.clone()).position_of(given.who),
        Some(Solution::Number(_)) | None => given.seat,
    };
    Some(format!("{} {}", attribute_id(grid, grid.seat(seat)), attribute_id(grid, given.who.into())))
}
