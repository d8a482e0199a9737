//! The worked example of "How to Play": a puzzle of three people, with its board part way through and at the end.
//!
//! Its words are all in the phrase book. A translation may change the items, but must keep each one's part in the clues.

use super::blank_grid::{BlankGrid, GivenCell, GridHeading};
use super::error::TypesetResult;
use super::pages::Pages;
use super::style::TextStyle;
use super::table::{RuledTable, TableUse};
use super::tiling::Tiling;
use super::words::Voice;

const PEOPLE: usize = 3;
const CATEGORIES: [&str; 3] = ["name", "pet", "drink"];
const NAME: usize = 0;
const PET: usize = 1;
const DRINK: usize = 2;
const DOWN: [usize; 2] = [NAME, DRINK];
const ACROSS: [usize; 2] = [PET, DRINK];

/// The index of each person's item in each category.
const SOLUTION: [[usize; 3]; PEOPLE] = [[0, 2, 0], [1, 1, 2], [2, 0, 1]];

/// A dot on the board: the person that it is about, and the categories of its row and of its column.
type ExampleDot = (usize, usize, usize);

/// The dot that each clue gives by itself.
const FROM_THE_CLUES: [ExampleDot; 3] = [(1, NAME, PET), (2, DRINK, PET), (0, NAME, DRINK)];

pub fn lay_out_example(pages: &mut Pages, style: TextStyle) -> TypesetResult<()> {
    let voice = pages.voice;
    pages.move_down(style.size * 0.5);
    pages.make_room(style.size * 9.0);
    pages.heading(2, &voice.say("print-example"), TextStyle::bold(style.size * 1.2))?;
    pages.move_down(style.size * 0.3);
    pages.prose(&voice.say("print-example-story"), style)?;
    pages.numbered_list(&clues(voice), style)?;
    pages.move_down(style.size * 0.4);
    pages.prose(&voice.say("print-example-start"), style)?;
    pages.move_down(style.size * 0.4);

    let blocks = [(NAME, PET), (NAME, DRINK), (DRINK, PET)];
    let every_dot: Vec<ExampleDot> =
        (0..PEOPLE).flat_map(|person| blocks.map(|(row, column)| (person, row, column))).collect();
    let boards = [board(voice, &FROM_THE_CLUES), board(voice, &every_dot)];
    // In so little height the two can only be side by side.
    let cells = pages.design.cells;
    let height = (cells.comfortable * 9.5).min(pages.height());
    match Tiling::whole(pages, &boards, height, cells.least)? {
        Some(tiling) => tiling.draw(pages)?,
        None => Tiling::cut(pages, &boards)?.draw(pages)?,
    }
    pages.prose(&voice.say("print-example-finish"), style)?;
    pages.move_down(style.size * 0.3);
    let row =
        |items: &[usize; 3]| (0..CATEGORIES.len()).map(|category| label(voice, category, items[category])).collect();
    let headings = [NAME, PET, DRINK].map(|category| category_name(voice, category)).into();
    RuledTable { headings, rows: SOLUTION.iter().map(row).collect() }.lay_out(pages, TableUse::ToRead)
}

fn clues(voice: Voice) -> Vec<String> {
    (1..=FROM_THE_CLUES.len()).map(|number| voice.say(&format!("print-example-clue-{number}"))).collect()
}

fn category_name(voice: Voice, category: usize) -> String {
    voice.say(&format!("print-example-{}s", CATEGORIES[category]))
}

fn label(voice: Voice, category: usize, item: usize) -> String {
    voice.say(&format!("print-example-{}-{}", CATEGORIES[category], item + 1))
}

/// The staircase with these dots, each of which crosses out the rest of its lines in its block.
fn board(voice: Voice, dots: &[ExampleDot]) -> BlankGrid {
    let headings = |categories: [usize; 2]| {
        let heading = |index: usize| {
            let group = index / PEOPLE;
            GridHeading { label: label(voice, categories[group], index % PEOPLE), group }
        };
        (0..categories.len() * PEOPLE).map(heading).collect()
    };
    let mut marks = Vec::new();
    for &(person, down, across) in dots {
        let top = if down == DOWN[0] { 0 } else { PEOPLE };
        let left = if across == ACROSS[0] { 0 } else { PEOPLE };
        let (row, column) = (top + SOLUTION[person][down], left + SOLUTION[person][across]);
        for index in 0..PEOPLE {
            marks.push(GivenCell { row, column: left + index, holds: left + index == column });
            marks.push(GivenCell { row: top + index, column, holds: top + index == row });
        }
    }
    marks.sort_by_key(|mark| (mark.row, mark.column));
    marks.dedup_by_key(|mark| (mark.row, mark.column));
    BlankGrid {
        rows: headings(DOWN),
        columns: headings(ACROSS),
        groups_met: vec![2, 1],
        row_groups: DOWN.map(|category| category_name(voice, category)).into(),
        column_groups: ACROSS.map(|category| category_name(voice, category)).into(),
        caption: None,
        marks,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deduce::Grade;
    use crate::render::testing::explained;

    #[test]
    fn the_example_is_sound_and_has_the_solution_that_is_drawn() {
        let voice = Voice::of_book(&[]);
        assert_eq!(
            clues(voice),
            ["Ben has the dog.", "The child with the cat drinks milk.", "Ada drinks neither milk nor tea."]
        );
        let mut file =
            String::from("clues = ['Ben = Dog', 'Cat = Milk', 'Ada != Milk and Ada != Tea']\n[categories]\n");
        for (category, name) in CATEGORIES.iter().enumerate() {
            file += &format!("{name} = {:?}\n", [0, 1, 2].map(|item| label(voice, category, item)));
        }
        let handout = explained(&file);
        assert!(handout.is_sound());
        assert!(handout.grade <= Some(Grade::Medium));
        let solution = handout.outcome.solutions[0].grid();
        for (person, items) in SOLUTION.iter().enumerate() {
            let found: Vec<usize> =
                handout.puzzle.category_ids().map(|id| solution.item_at(id, person).index).collect();
            assert_eq!(found, items);
        }
    }

    #[test]
    fn the_first_board_has_the_dots_that_the_text_speaks_of() {
        let board = board(Voice::of_book(&[]), &FROM_THE_CLUES);
        let dots = board.marks.iter().filter(|mark| mark.holds);
        let dots: Vec<[&str; 2]> =
            dots.map(|dot| [&*board.rows[dot.row].label, &*board.columns[dot.column].label]).collect();
        assert_eq!(dots, [["Ada", "Juice"], ["Ben", "Dog"], ["Milk", "Cat"]]);
        assert_eq!(board.marks.len(), 15);
    }
}
