//! A puzzle as plain text, with all that a player needs: the story, what there is, the clues and what to answer.

use crate::base::number;
use crate::english::English;
use crate::model::{CategoryId, Guess, LogicGrid, Puzzle, PuzzleKind};
use crate::sentences::PlayerWords;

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
    let words = PlayerWords::new(puzzle);
    let mut story: Vec<String> = puzzle.story.iter().cloned().chain(words.notes()).collect();
    let lists: Vec<String> = match &puzzle.kind {
        PuzzleKind::Grid(grid) => {
            story.extend(note_on_items(grid, &words));
            grid.category_ids().map(|category| category_line(&words, category)).collect()
        }
        PuzzleKind::Guess(game) => game.guesses.iter().map(|guess| guess_line(&words, guess)).collect(),
    };
    let clues: Vec<String> = (1..)
        .zip(&puzzle.clues)
        .map(|(number, clue)| format!("{number}. {}", clue.text.as_deref().unwrap_or(&clue.rule)))
        .collect();
    let asked = match (task, &puzzle.kind) {
        (PromptTask::Grid, PuzzleKind::Grid(grid)) => request_for_grid(grid, &words),
        _ => puzzle.questions.iter().map(|question| question.wording.clone()).collect(),
    };
    [story.join(" "), lists.join("\n"), clues.join("\n"), asked.join("\n")].join("\n\n")
}

/// That the items of the ordinary categories are not shared. Of the names alone, that goes without saying.
fn note_on_items(grid: &LogicGrid, words: &PlayerWords) -> Option<String> {
    let book = words.book();
    let person = words.person_noun();
    let person = ("person", person.as_str());
    match grid.ordinary().count() {
        1 => None,
        ordinary if ordinary == grid.categories.len() => Some(book.say("prompt-one-each", &[person])),
        _ => {
            let nouns: Vec<String> = grid.ordinary().skip(1).map(|category| words.noun(category)).collect();
            Some(book.say("prompt-one-each-in", &[person, ("things", &book.list(&nouns))]))
        }
    }
}

fn category_line(words: &PlayerWords, id: CategoryId) -> String {
    let category = words.puzzle().category(id);
    let line = format!("- {}: {}", category.name, English::new(words.puzzle()).items(id));
    match words.english().filter(|_| category.is_role).and_then(|english| english.sharing(id)) {
        Some(sharing) => format!("{line} ({sharing})"),
        None => line,
    }
}

fn guess_line(words: &PlayerWords, guess: &Guess) -> String {
    format!("- {}", words.book().say("prompt-guess", &[("name", &guess.name), ("guess", &number::show(guess.value))]))
}

/// The form is not itself JSON, so that a reply which only repeats it is not taken for an answer.
fn request_for_grid(grid: &LogicGrid, words: &PlayerWords) -> Vec<String> {
    let book = words.book();
    let entry = |category: CategoryId| format!("{}: [...]", serde_json::Value::from(&*grid.categories[category].name));
    let form = format!("{{{}}}", grid.category_ids().map(entry).collect::<Vec<_>>().join(", "));

    let names = &grid.categories[grid.naming()].labels;
    let seat = |position: usize| words.landmark(grid.seat(position));
    let first_person =
        || words.english().map_or_else(|| names[0].clone(), |english| english.who(grid.naming().item(0)));
    let (message, first, last) = match (grid.has_positions(), grid.rotates) {
        (true, true) => ("prompt-order-circle", first_person(), String::new()),
        (true, false) => ("prompt-order-places", seat(0), seat(grid.people - 1)),
        (false, _) => ("prompt-order-names", String::new(), String::new()),
    };
    let values = [
        ("count", &*words.count_word(grid.people)),
        ("person", &words.person_noun()),
        ("place", &words.position_noun()),
        ("first", &first),
        ("last", &last),
        ("names", &names.join(", ")),
    ];
    let roles = grid.categories.iter().filter(|category| category.is_role);
    let of_roles = roles.map(|role| book.say("prompt-role", &[("role", &role.name), ("person", &words.person_noun())]));
    [book.say("prompt-grid", &[]), form, book.say(message, &values)].into_iter().chain(of_roles).collect()
}
