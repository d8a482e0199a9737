//! Puzzles to hand out: a page to play, and a PDF to print.

mod html;
#[cfg(feature = "pdf")]
mod pdf;
mod secret;
mod staircase;

pub use html::page;
#[cfg(feature = "pdf")]
pub use pdf::{BookSettings, Paper, book, is_font};

use crate::base::budget::{Abort, Abortable, Budget};
use crate::base::problem::Problem;
use crate::deduce::Grade;
use crate::english::{English, sentence};
use crate::explain::{self, Step, Technique};
use crate::model::CategoryId;
use crate::model::{ItemId, Puzzle};
use crate::solve::{Outcome, Verdict};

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
    Refused(Problem),
    Aborted(Abort),
}

impl From<Abort> for Unrenderable {
    fn from(abort: Abort) -> Self {
        Unrenderable::Aborted(abort)
    }
}

/// Whether a handout is to have the steps of its explanation. A page needs them for its hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steps {
    With,
    Without,
}

impl Unrenderable {
    fn refused(message: String, help: String) -> Self {
        Unrenderable::Refused(Problem::unplaced(crate::base::code::Code::Unrenderable, message).help(help))
    }
}

impl Handout {
    /// Works out the grade of a puzzle whose outcome is known, and its steps if they are wanted.
    pub fn prepare(puzzle: &Puzzle, name: String, outcome: Outcome, steps: Steps, budget: &Budget) -> Abortable<Self> {
        let mut handout = Handout { puzzle: puzzle.clone(), name, outcome, grade: None, steps: Vec::new() };
        if steps == Steps::With {
            let explanation = explain::explain(puzzle, &handout.outcome, &[], budget)?;
            handout.grade = explanation.grade;
            handout.steps = explanation.steps;
        } else if let (Verdict::Unique, Some(solution)) = (handout.outcome.verdict, handout.outcome.solutions.first()) {
            handout.grade = Some(explain::grade(puzzle, solution, budget)?);
        }
        Ok(handout)
    }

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
    fn seated(&self) -> Option<(ItemId, usize)> {
        if !self.puzzle.rotates() {
            return None;
        }
        let viewpoint = self
            .steps
            .first()
            .filter(|step| step.technique == Technique::Viewpoint)
            .and_then(|step| step.marks.first());
        let first = (ItemId { category: self.puzzle.logic_grid().naming(), index: 0 }, 0);
        viewpoint.map_or(Some(first), |mark| Some((mark.who.item()?, mark.item.index)))
    }

    /// What a player must be told besides the story and the clues.
    fn notes(&self, english: &English) -> Vec<String> {
        let seated = self
            .seated()
            .map(|(who, seat)| sentence(&format!("to start you off, {}", english.same(who, english.seat(seat), true))));
        english.notes().into_iter().chain(seated).collect()
    }

    /// The categories that a board asks about: all but the one that its columns stand for.
    fn asked(&self) -> Vec<CategoryId> {
        let puzzle = &self.puzzle;
        let key = if puzzle.has_positions() { puzzle.order() } else { Some(puzzle.logic_grid().naming()) };
        puzzle.category_ids().filter(|&category| Some(category) != key).collect()
    }

    /// The items of a category that get a line on a board. A role needs only its "yes".
    fn lines(&self, category: CategoryId) -> impl Iterator<Item = ItemId> + Clone + use<> {
        self.puzzle.logic_grid().items(category).take(if self.puzzle.categories()[category].is_role {
            1
        } else {
            usize::MAX
        })
    }

    /// What stands at the head of a board's column: a position's label, or a name.
    fn column_label(&self, column: usize) -> String {
        let puzzle = &self.puzzle;
        let key = if puzzle.has_positions() { puzzle.order() } else { Some(puzzle.logic_grid().naming()) };
        key.map_or_else(|| (column + 1).to_string(), |key| puzzle.categories()[key].labels[column].clone())
    }

    /// Where each seat of a round table lies on a circle of radius 1, seen from above with y going down. Sitters face
    /// inwards, so going to their right is going anticlockwise.
    fn seat_point(&self, seat: usize) -> (f32, f32) {
        (std::f32::consts::TAU * seat as f32 / self.puzzle.people() as f32).sin_cos()
    }
}
