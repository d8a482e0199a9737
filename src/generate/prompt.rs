//! A puzzle as plain text, with all that a player needs: the story, what there is, the clues and what to answer.

use crate::base::number;
use crate::english::{English, number_word};
use crate::language::PhraseBook;
use crate::model::{CategoryId, Guess, LogicGrid, Puzzle, PuzzleKind};

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PromptTask {
    #[default]
    Question,
    /// The whole solution, in the form and under the names that JSON gives it.
    Grid,
}

impl PromptTask {
    pub fn name(self) -> &'static str {
        match self {
            PromptTask::Question => "question",
            PromptTask::Grid => "grid",
        }
    }
}

pub fn prompt(puzzle: &Puzzle, task: PromptTask) -> String {
    let english = English::new(puzzle);
    let mut story: Vec<String> = puzzle.story.iter().cloned().chain(english.notes()).collect();
    let lists: Vec<String> = match &puzzle.kind {
        PuzzleKind::Grid(grid) => {
            story.extend(note_on_items(grid, &english));
            grid.category_ids().map(|category| category_line(&english, category)).collect()
        }
        PuzzleKind::Guess(game) => game.guesses.iter().map(guess_line).collect(),
    };
    let clues: Vec<String> =
        puzzle.clue_ids().map(|clue| format!("{}. {}", clue.number(), english.clue(clue))).collect();
    let asked = match (task, &puzzle.kind) {
        (PromptTask::Grid, PuzzleKind::Grid(grid)) => request_for_grid(grid, &english),
        _ => puzzle.questions.iter().map(|question| question.wording.clone()).collect(),
    };
    [story.join(" "), lists.join("\n"), clues.join("\n"), asked.join("\n")].join("\n\n")
}

/// That the items of the ordinary categories are not shared. Of the names alone, that goes without saying.
fn note_on_items(grid: &LogicGrid, english: &English) -> Option<String> {
    let book = PhraseBook::english();
    let person = ("person", english.person_noun());
    match grid.ordinary().count() {
        1 => None,
        ordinary if ordinary == grid.categories.len() => Some(book.say("prompt-one-each", &[person])),
        _ => {
            let nouns: Vec<String> = grid.ordinary().skip(1).map(|category| english.category_noun(category)).collect();
            Some(book.say("prompt-one-each-in", &[person, ("things", &book.list(&nouns))]))
        }
    }
}

fn category_line(english: &English, id: CategoryId) -> String {
    let category = english.puzzle().category(id);
    let line = format!("- {}: {}", category.name, english.items(id));
    match english.sharing(id).filter(|_| category.is_role) {
        Some(sharing) => format!("{line} ({sharing})"),
        None => line,
    }
}

fn guess_line(guess: &Guess) -> String {
    format!("- {} guessed {}", guess.name, number::show(guess.value))
}

/// The form is not itself JSON, so that a reply which only repeats it is not taken for an answer.
fn request_for_grid(grid: &LogicGrid, english: &English) -> Vec<String> {
    let book = PhraseBook::english();
    let entry = |category: CategoryId| format!("{}: [...]", serde_json::Value::from(&*grid.categories[category].name));
    let form = format!("{{{}}}", grid.category_ids().map(entry).collect::<Vec<_>>().join(", "));

    let names = &grid.categories[grid.naming()].labels;
    let seat = |position: usize| english.landmark(grid.seat(position));
    let (message, first, last) = match (grid.has_positions(), grid.rotates) {
        (true, true) => ("prompt-order-circle", english.who(grid.naming().item(0)), String::new()),
        (true, false) => ("prompt-order-places", seat(0), seat(grid.people - 1)),
        (false, _) => ("prompt-order-names", String::new(), String::new()),
    };
    let values = [
        ("count", &*number_word(grid.people)),
        ("person", english.person_noun()),
        ("place", &english.position_noun()),
        ("first", &first),
        ("last", &last),
        ("names", &names.join(", ")),
    ];
    let roles = grid.categories.iter().filter(|category| category.is_role);
    let of_roles =
        roles.map(|role| book.say("prompt-role", &[("role", &role.name), ("person", english.person_noun())]));
    [book.say("prompt-grid", &[]), form, book.say(message, &values)].into_iter().chain(of_roles).collect()
}
