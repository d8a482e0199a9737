//! A puzzle with all that must be worked out before it can be rendered.

use super::refusal::Unrenderable;
use crate::base::budget::Budget;
use crate::deduce::Grade;
use crate::explain::{self, Extent, Step, Technique};
use crate::model::{ItemId, Puzzle, PuzzleKind};
use crate::sentences::{PlayerWords, UnwordedClues};
use crate::solve::{Outcome, Verdict};

pub struct Handout {
    pub puzzle: Puzzle,
    /// What to call it if it has no title.
    pub name: String,
    /// The sentence that players are shown for each clue.
    pub clues: Vec<String>,
    pub outcome: Outcome,
    /// Only a sound puzzle has a grade.
    pub grade: Option<Grade>,
    /// Empty if they are not wanted.
    pub steps: Vec<Step>,
    /// Whether a PDF has the steps in full, and does not just take hints from them.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub prints_steps: bool,
    /// It orders the puzzles of a grade. It is 0 if there are no steps.
    pub score: u32,
}

/// Whether a handout is to have the steps of its explanation. A page needs them for its hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steps {
    With,
    /// They are worked out, but a PDF does not print them.
    ForHints,
    Without,
}

/// Someone whom the player finds already seated. A circle that can be turned has no numbered seats without this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenSeat {
    pub who: ItemId,
    pub seat: usize,
}

impl Handout {
    /// Words the clues of a puzzle whose outcome is known, and works out its grade, and its steps if they are wanted.
    pub fn prepare(
        puzzle: Puzzle,
        name: String,
        outcome: Outcome,
        steps: Steps,
        budget: &Budget,
    ) -> Result<Self, Unrenderable> {
        let clues = worded_clues(&puzzle, budget)?;
        let prints_steps = steps == Steps::With;
        let mut handout =
            Handout { puzzle, name, clues, outcome, grade: None, steps: Vec::new(), prints_steps, score: 0 };
        let puzzle = &handout.puzzle;
        match steps {
            Steps::With | Steps::ForHints => {
                let explanation = explain::explain(puzzle, &handout.outcome, &[], Extent::EveryStep, budget)?;
                handout.grade = explanation.grade;
                handout.score = explanation.score();
                handout.steps = explanation.steps;
            }
            Steps::Without => {
                if handout.is_sound()
                    && let Some(solution) = handout.outcome.solutions.first()
                {
                    handout.grade = Some(explain::grade(puzzle, solution, budget)?);
                }
            }
        }
        Ok(handout)
    }

    pub(super) fn is_sound(&self) -> bool {
        self.outcome.verdict == Verdict::Unique
    }

    pub(super) fn title(&self) -> &str {
        self.puzzle.title.as_deref().unwrap_or(&self.name)
    }

    /// Who is seated for the player, if the puzzle is a circle that can be turned. It is whoever the steps start from,
    /// so that they agree with the board. Failing that it is the first name, from whom solutions are shown.
    pub(super) fn given_seat(&self) -> Option<GivenSeat> {
        let grid = match &self.puzzle.kind {
            PuzzleKind::Grid(grid) if grid.rotates => grid,
            PuzzleKind::Grid(_) | PuzzleKind::Guess(_) => return None,
        };
        if let Some(step) = self.steps.first()
            && step.technique == Technique::Viewpoint
            && let Some(mark) = step.marks.first()
        {
            return Some(GivenSeat { who: mark.who.item()?, seat: mark.item.index });
        }
        Some(GivenSeat { who: grid.naming().item(0), seat: 0 })
    }
}

fn worded_clues(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<String>, Unrenderable> {
    let words = PlayerWords::new(puzzle);
    let (mut sentences, mut unworded) = (Vec::new(), Vec::new());
    for clue in puzzle.clue_ids() {
        budget.check()?;
        match words.clue(clue) {
            Some(sentence) => sentences.push(sentence),
            None => unworded.push(clue),
        }
    }
    match unworded.split_first() {
        Some((&first, others)) => Err(UnwordedClues::new(puzzle, first, others).into()),
        None => Ok(sentences),
    }
}
