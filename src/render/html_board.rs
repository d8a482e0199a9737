//! Chooses the board for a logic grid on a page.

use super::cell::BoardCell;
use super::html_cells::CellWriter;
use super::html_seats::{floor_plan, round_table};
use super::html_tables::{floors, houses, staircase};
use super::phrases::PagePhrases;
use super::refusal::{RenderRefusal, Unrenderable};
use crate::base::budget::Budget;
use crate::model::{Layout, LogicGrid};
use crate::sentences::PlayerWords;
use maud::Markup;

/// A board of more cells than this is refused, since no browser would make it playable.
const MOST_CELLS: usize = 100_000;

pub struct DrawnBoard {
    pub markup: Markup,
    /// In the order of the markup, which is how the script matches them with their right marks.
    pub cells: Vec<BoardCell>,
    pub is_staircase: bool,
}

pub fn draw_board(
    grid: &LogicGrid,
    words: &PlayerWords,
    phrases: &PagePhrases,
    budget: &Budget,
) -> Result<DrawnBoard, Unrenderable> {
    if grid.table_cells() > MOST_CELLS {
        return Err(RenderRefusal::BoardTooBig { most_cells: MOST_CELLS }.into());
    }
    let is_staircase = grid.has_staircase();

    let mut writer = CellWriter { grid, words, phrases, budget, cells: Vec::new() };
    let markup = match grid.layout {
        Layout::None if is_staircase => staircase(&mut writer)?,
        Layout::None | Layout::Row => houses(&mut writer)?,
        Layout::Floors => floors(&mut writer)?,
        Layout::Circle => round_table(&mut writer)?,
        Layout::Grid { columns, .. } => floor_plan(&mut writer, columns)?,
    };
    Ok(DrawnBoard { markup, cells: writer.cells, is_staircase })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::testing::{assert_stops_at_check, without_clues};

    #[test]
    fn the_budget_is_checked_for_each_cell_of_any_board() {
        for layout in ["none", "row", "circle", "floors"] {
            for (people, categories) in [(10, 6), (64, 20)] {
                let puzzle = without_clues(layout, people, categories).puzzle;
                let words = PlayerWords::new(&puzzle);
                let grid = puzzle.logic_grid();
                assert_stops_at_check(600, |budget| {
                    draw_board(grid, &words, &PagePhrases::new(&puzzle.wording.language), budget)
                });
            }
        }
    }

    #[test]
    fn a_round_table_of_any_size_has_each_seat_once_and_in_order() {
        for people in 2..=9 {
            let puzzle = without_clues("circle", people, 1).puzzle;
            let words = PlayerWords::new(&puzzle);
            let board = draw_board(
                puzzle.logic_grid(),
                &words,
                &PagePhrases::new(&puzzle.wording.language),
                &Budget::UNLIMITED,
            )
            .unwrap();
            let seats: Vec<usize> = board.cells.iter().step_by(people).map(|cell| cell.who.index).collect();
            assert_eq!(seats, (0..people).collect::<Vec<_>>());
        }
    }
}
