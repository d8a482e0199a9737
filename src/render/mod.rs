//! Puzzles to hand out: a page to play, and a PDF to print.

mod html;
mod pdf;
mod secret;
mod staircase;

pub use html::page;
pub use pdf::{BookOptions, Fonts, Paper, book};

use crate::base::budget::Abort;
use crate::deduce::Grade;
use crate::english::{English, sentence};
use crate::explain::Step;
use crate::model::{Item, Puzzle};
use crate::solve::Outcome;

/// A puzzle, with what has been worked out about it.
pub struct Handout {
    pub puzzle: Puzzle,
    /// What to call it if it has no title.
    pub name: String,
    pub outcome: Outcome,
    pub grade: Option<Grade>,
    /// Empty if they are not wanted.
    pub steps: Vec<Step>,
}

#[derive(Debug)]
pub enum Unrenderable {
    /// What is wrong, and what to do.
    Refused(String, String),
    OutOfTime,
}

impl From<Abort> for Unrenderable {
    fn from(_: Abort) -> Self {
        Unrenderable::OutOfTime
    }
}

impl Handout {
    fn title(&self) -> &str {
        self.puzzle.title.as_deref().unwrap_or(&self.name)
    }

    fn credit(&self) -> Vec<String> {
        let (author, source) = (self.puzzle.author.as_ref(), self.puzzle.source.as_ref());
        author
            .map(|author| format!("by {author}"))
            .into_iter()
            .chain(source.map(|source| format!("from {source}")))
            .collect()
    }

    /// In a circle that can be turned, the person whom the player finds already seated, and where. It is whoever the
    /// steps start from, so that the steps agree with the board.
    fn seated(&self) -> Option<(Item, usize)> {
        let viewpoint =
            self.steps.first().filter(|step| step.technique == "viewpoint").and_then(|step| step.marks.first());
        let first = (Item { category: self.puzzle.naming(), index: 0 }, 0);
        self.puzzle.rotates.then(|| viewpoint.map_or(first, |(who, seat, _)| (*who, seat.index)))
    }

    /// What a player must be told besides the story and the clues.
    fn notes(&self, english: &English) -> Vec<String> {
        let seated = self
            .seated()
            .map(|(who, seat)| sentence(&format!("to start you off, {}", english.same(who, english.seat(seat), true))));
        english.notes().into_iter().chain(seated).collect()
    }

    /// The categories that a board asks about: all but the one that its columns stand for.
    fn asked(&self) -> Vec<usize> {
        let puzzle = &self.puzzle;
        let key = if puzzle.has_positions() { puzzle.order } else { Some(puzzle.naming()) };
        (0..puzzle.categories.len()).filter(|&category| Some(category) != key).collect()
    }

    /// The items of a category that get a line on a board. A role needs only its "yes".
    fn lines(&self, category: usize) -> impl Iterator<Item = Item> + Clone + use<> {
        self.puzzle.items(category).take(if self.puzzle.categories[category].is_role { 1 } else { usize::MAX })
    }

    /// What stands at the head of a board's column: a position's label, or a name.
    fn column_label(&self, column: usize) -> String {
        let puzzle = &self.puzzle;
        let key = if puzzle.has_positions() { puzzle.order } else { Some(puzzle.naming()) };
        key.map_or_else(|| (column + 1).to_string(), |key| puzzle.categories[key].labels[column].clone())
    }

    /// Where each seat of a round table lies on a circle of radius 1, seen from above with y going down. Sitters face
    /// inwards, so going to their right is going anticlockwise.
    fn seat_point(&self, seat: usize) -> (f32, f32) {
        (std::f32::consts::TAU * seat as f32 / self.puzzle.people as f32).sin_cos()
    }
}
