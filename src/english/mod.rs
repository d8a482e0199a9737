//! Statements as English. With no `[wording]` it is plain and exact; with one it reads like a puzzle magazine.
//!
//! Everything here returns a clause: no capital, no full stop. `sentence` finishes one.

mod describe;
mod grammar;
mod phrases;
mod quantities;
mod statements;

pub use grammar::{number_word, sentence};

use crate::model::Puzzle;
use rustc_hash::FxHashMap;

pub struct English<'p> {
    puzzle: &'p Puzzle,
    /// For each category, whether its labels can stand alone as people's names.
    names_people: Vec<bool>,
}

impl<'p> English<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
        let candidates = || {
            puzzle.categories().iter().map(|category| {
                category.is_ordinary && !category.is_numeric() && grammar::is_word_for_people(&category.name)
            })
        };
        for (category, _) in puzzle.categories().iter().zip(candidates()).filter(|(_, is_candidate)| *is_candidate) {
            category.labels.iter().for_each(|label| *uses.entry(label).or_default() += 1);
        }
        let is_clear = |category: &crate::model::Category| {
            category.labels.iter().all(|label| uses.get(label.as_str()) == Some(&1))
        };
        English {
            puzzle,
            names_people: candidates()
                .zip(puzzle.categories())
                .map(|(is_candidate, category)| is_candidate && is_clear(category))
                .collect(),
        }
    }

    pub fn puzzle(&self) -> &'p Puzzle {
        self.puzzle
    }

    /// What a player is shown for a clue: its `text`, or else its rule in English.
    pub fn clue(&self, index: crate::model::ClueId) -> String {
        let clue = &self.puzzle.clues[index];
        clue.text
            .clone()
            .or_else(|| clue.statement.as_ref().map(|statement| sentence(&self.statement(statement))))
            .unwrap_or_default()
    }
}
