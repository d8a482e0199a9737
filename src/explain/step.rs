//! One step of an explanation.

use super::marks::CellMark;
use super::technique::Technique;
use crate::english::{English, sentence};
use crate::model::{ClueId, Statement};

/// Some facts, and all that they follow from.
#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    /// The clues that it rests on.
    pub clues: Vec<ClueId>,
    /// The earlier steps that it rests on. They are steps of the explanation itself, never of a what-if.
    pub uses: Vec<usize>,
    /// The facts that the player stated, and that it rests on.
    pub known: Vec<usize>,
    /// What it shows. There are none if it shows a contradiction.
    pub facts: Vec<Statement>,
    /// The same facts as marks on a board.
    pub marks: Vec<CellMark>,
    /// The step in words, without any steps inside it.
    pub text: String,
    /// For a what-if, the supposition.
    pub suppose: Option<Statement>,
    /// For a what-if, the steps from the supposition to a contradiction.
    pub steps: Vec<Step>,
    /// For a what-if, what to say after its own steps, in place of `text`.
    pub(super) conclusion: String,
    /// How much thought it takes, without any steps inside it.
    pub weight: u32,
}

impl Step {
    /// A step that so far says nothing and rests on nothing.
    pub(super) fn new(technique: Technique) -> Self {
        Step {
            technique,
            clues: Vec::new(),
            uses: Vec::new(),
            known: Vec::new(),
            facts: Vec::new(),
            marks: Vec::new(),
            text: String::new(),
            suppose: None,
            steps: Vec::new(),
            conclusion: String::new(),
            weight: technique.weight(),
        }
    }

    /// The step as lines of text, each with how deep it lies in what-ifs.
    pub fn lines(&self, english: &English) -> Vec<(usize, String)> {
        let Some(supposed) = &self.suppose else { return vec![(0, self.text.clone())] };
        let mut lines = vec![(0, sentence(&format!("suppose that {}", english.statement(supposed))))];
        for (depth, line) in self.steps.iter().flat_map(|inner| inner.lines(english)) {
            lines.push((depth + 1, line));
        }
        lines.push((0, self.conclusion.clone()));
        lines
    }
}
