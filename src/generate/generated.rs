//! A finished puzzle: its clues put into words, its file, and what a player is told.

use super::request::Request;
use super::sketch::Sketch;
use super::write;
use crate::base::{number, text};
use crate::deduce::Grade;
use crate::english::English;
use crate::model::{CategoryId, Guess, Puzzle, PuzzleKind, Solution};
use crate::resolve::{Names, Notation};

pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub grade: Grade,
    /// The puzzle file.
    pub text: String,
    /// The same for two puzzles that differ only in their story or the order of their clues.
    pub fingerprint: u64,
}

impl Generated {
    pub(super) fn new(sketch: Sketch, grade: Grade, request: &Request, number: u64) -> Self {
        let Sketch { mut puzzle, solution } = sketch;
        let names = Names::new(&puzzle);
        write_rules(&mut puzzle, &names);
        write_texts(&mut puzzle);
        let meta = write::Meta { seed: request.seed, number, grade, flags: &request.flags };
        let text = write::puzzle_file(Notation { puzzle: &puzzle, names: &names }, Some((&solution, meta)));
        Generated { fingerprint: fingerprint(&puzzle), puzzle, solution, grade, text }
    }

    /// All that a player needs, as plain English: the story, what there is, the clues and the questions.
    pub fn prompt(&self) -> String {
        let puzzle = &self.puzzle;
        let english = English::new(puzzle);
        let story: Vec<String> = puzzle.story.iter().cloned().chain(english.setting()).collect();
        let mut lists: Vec<String> = match &puzzle.kind {
            PuzzleKind::Grid(grid) => grid.category_ids().map(|category| category_line(&english, category)).collect(),
            PuzzleKind::Guess(game) => game.guesses.iter().map(guess_line).collect(),
        };
        lists.extend(english.groups());
        let clues: Vec<String> =
            puzzle.clue_ids().map(|clue| format!("{}. {}", clue.number(), english.clue(clue))).collect();
        let questions: Vec<&str> = puzzle.questions.iter().map(|question| question.wording.as_str()).collect();
        [story.join(" "), lists.join("\n"), clues.join("\n"), questions.join("\n")].join("\n\n")
    }
}

fn category_line(english: &English, category: CategoryId) -> String {
    let line = format!("- {}: {}", english.category_noun(category), english.items(category));
    match english.sharing(category) {
        Some(sharing) => format!("{line} ({sharing})"),
        None => line,
    }
}

fn guess_line(guess: &Guess) -> String {
    format!("- {} guessed {}", guess.name, number::show(guess.value))
}

/// Gives each new clue its rule. One that was kept from the theme stays as its author wrote it.
fn write_rules(puzzle: &mut Puzzle, names: &Names) {
    for id in puzzle.clue_ids() {
        let clue = &puzzle.clues[id];
        if let Some(statement) = &clue.statement
            && clue.rule.is_empty()
        {
            puzzle.clues[id].rule = Notation { puzzle, names }.clue(statement);
        }
    }
}

/// Gives each clue the sentence that players are shown.
fn write_texts(puzzle: &mut Puzzle) {
    let english = English::new(puzzle);
    let texts: Vec<String> = puzzle.clue_ids().map(|clue| english.clue(clue)).collect();
    for (clue, text) in puzzle.clues.iter_mut().zip(texts) {
        clue.text = Some(text);
    }
}

/// The sum of a hash of each item, guess and rule, so that their order does not matter.
fn fingerprint(puzzle: &Puzzle) -> u64 {
    let of_contents = match &puzzle.kind {
        PuzzleKind::Grid(grid) => sum_of_hashes(grid.categories.iter().flat_map(|category| &category.labels)),
        PuzzleKind::Guess(game) => {
            sum_of_hashes(game.guesses.iter().map(|guess| format!("{} {}", guess.name, guess.value)))
        }
    };
    of_contents.wrapping_add(sum_of_hashes(puzzle.clues.iter().map(|clue| &clue.rule)))
}

fn sum_of_hashes(parts: impl Iterator<Item = impl AsRef<str>>) -> u64 {
    let mut sum: u64 = 0;
    for part in parts {
        // Texts that are alike have hashes that are alike. Each is scrambled, so that their differences cannot cancel.
        let hash = text::fingerprint(part.as_ref());
        sum = sum.wrapping_add(hash.rotate_left(29).wrapping_mul(hash | 1));
    }
    sum
}
