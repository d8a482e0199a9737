//! A finished puzzle: its clues put into words, and its file.

use super::assignment::Assignment;
use super::refusal::Refusal;
use super::request::Dimensions;
use super::sketch::{Sketch, is_new};
use super::write;
use crate::base::budget::{Abortable, Budget};
use crate::base::random::Random;
use crate::base::text;
use crate::deduce::Grade;
use crate::english::English;
use crate::explain;
use crate::model::{Clue, Puzzle, PuzzleKind, Solution};
use crate::resolve::{Names, Notation};
use crate::sentences::{PlayerWords, Register, SentenceWriter, UnwordedClues};

pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub grade: Grade,
    /// The name of its theme.
    pub theme: String,
    /// The puzzle file.
    pub text: String,
    /// The same for two puzzles that differ only in their story, their words or the order of their clues.
    pub fingerprint: u64,
    /// All that decided which puzzle was made, but for its number.
    pub key: String,
}

impl Generated {
    pub(super) fn new(
        sketch: Sketch,
        grade: Grade,
        assignment: &Assignment,
        command: &str,
        random: &mut Random,
    ) -> Result<Self, Refusal> {
        let Sketch { mut puzzle, solution } = sketch;
        let names = Names::new(&puzzle);
        write_rules(&mut puzzle, &names);
        write_texts(&mut puzzle, assignment.request.register, random).map_err(|clue| Refusal::Unmet(clue.into()))?;
        let meta = write::Meta { seed: assignment.request.seed, number: assignment.number, grade, command };
        let text = write::puzzle_file(Notation { puzzle: &puzzle, names: &names }, &solution, meta);
        let theme = assignment.material.name().to_owned();
        Ok(Generated {
            fingerprint: fingerprint(&puzzle),
            key: assignment.key(grade),
            puzzle,
            solution,
            grade,
            theme,
            text,
        })
    }

    /// Roles are not counted, and a guess puzzle has one category: the guesses.
    pub fn size(&self) -> Dimensions {
        let categories = self.puzzle.categories().iter().filter(|category| !category.is_role).count();
        Dimensions { people: self.puzzle.people(), categories: categories.max(1) }
    }

    /// The score of its explanation.
    pub fn score(&self, budget: &Budget) -> Abortable<u32> {
        explain::score(&self.puzzle, &self.solution, budget)
    }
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

/// Gives each clue the sentence that players are shown. One that was kept from the theme is not reworded.
fn write_texts(puzzle: &mut Puzzle, register: Register, random: &mut Random) -> Result<(), UnwordedClues> {
    let words = PlayerWords::new(puzzle);
    let mut writer = SentenceWriter::new(&words, register);
    let mut texts = Vec::new();
    for id in puzzle.clue_ids() {
        texts.push(match &puzzle.clues[id] {
            clue @ Clue { statement: Some(statement), .. } if is_new(clue) => {
                writer.sentence(statement, random).ok_or_else(|| UnwordedClues::new(puzzle, id, &[]))?
            }
            _ => words.clue(id).ok_or_else(|| UnwordedClues::new(puzzle, id, &[]))?,
        });
    }
    // A page gives these notes only for clues that have no `text`, so from here on the story must.
    let is_kept_speech = |clue: &Clue| !is_new(clue) && clue.text.is_none();
    let speech = words.english().and_then(English::note_on_speech).filter(|_| puzzle.clues.iter().any(is_kept_speech));
    let story: Vec<String> = puzzle.story.iter().cloned().chain(words.notes_on_values()).chain(speech).collect();
    puzzle.story = Some(story.join(" "));
    for (clue, text) in puzzle.clues.iter_mut().zip(texts) {
        clue.text = Some(text);
    }
    Ok(())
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
