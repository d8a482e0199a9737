//! Lays out what the back of a book says of one puzzle: its solution, the answers to its questions, and its steps.

use super::error::TypesetResult;
use super::pages::Pages;
use super::style::TextStyle;
use super::summary::summary;
use crate::base::text::list;
use crate::english::English;
use crate::explain::StepWords;
use crate::model::{PuzzleKind, Solution};
use crate::render::handout::Handout;
use crate::solve::Verdict;

const TYPE_SIZE: f32 = 9.0;
const BODY: TextStyle = TextStyle::plain(TYPE_SIZE);

/// What the back of a book is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BackMatter {
    /// Solutions and answers, with the steps of those handouts that have any.
    Answers,
    /// The steps alone.
    Explanations,
}

impl BackMatter {
    pub fn title(self) -> &'static str {
        match self {
            BackMatter::Answers => "Answers",
            BackMatter::Explanations => "Explanations",
        }
    }

    pub fn lay_out_entry(self, pages: &mut Pages, handout: &Handout, heading: &str) -> TypesetResult<()> {
        let english = English::new(&handout.puzzle);
        pages.move_down(14.0);
        // The heading is kept with a table of the people, or with a good part of a long one.
        let likely_height = 60.0 + 15.0 * handout.puzzle.people() as f32;
        pages.make_room(likely_height.min(300.0));
        pages.paragraph(heading, TextStyle::bold(12.0))?;
        pages.move_down(3.0);
        if self == BackMatter::Answers {
            lay_out_outcome(pages, handout, &english)?;
        }
        pages.move_down(4.0);
        lay_out_steps(pages, handout, &english)
    }
}

fn lay_out_outcome(pages: &mut Pages, handout: &Handout, english: &English) -> TypesetResult<()> {
    let Handout { puzzle, outcome, .. } = handout;
    if outcome.verdict == Verdict::None {
        pages.paragraph("This puzzle has no solution.", BODY)?;
    } else if outcome.solutions.len() > 1 {
        pages.paragraph("More than one arrangement fits the clues. This is one of them.", BODY)?;
    }
    if let Some(solution) = outcome.solutions.first() {
        lay_out_solution(pages, &puzzle.kind, solution, english)?;
        pages.move_down(4.0);
    }
    for (question, answers) in puzzle.questions.iter().zip(&outcome.answers) {
        let values: Vec<String> = answers.values.iter().map(|answer| english.answer(&question.ask, answer)).collect();
        if !values.is_empty() {
            pages.paragraph(&format!("{} {}", question.wording, list(&values, "or")), TextStyle::bold(TYPE_SIZE))?;
        }
    }
    Ok(())
}

/// A table if one would be readable, or else sentences.
fn lay_out_solution(pages: &mut Pages, kind: &PuzzleKind, solution: &Solution, english: &English) -> TypesetResult<()> {
    if let PuzzleKind::Grid(grid) = kind {
        let table = summary(grid, english, Some(solution.grid()));
        if table.is_readable() {
            return table.lay_out(pages, TYPE_SIZE, 0.0);
        }
    }
    for sentence in english.solution(solution) {
        pages.paragraph(&sentence, BODY)?;
    }
    Ok(())
}

/// A numbered list. The lines inside a what-if are indented further, and each has a dash.
fn lay_out_steps(pages: &mut Pages, handout: &Handout, english: &English) -> TypesetResult<()> {
    const INDENT: f32 = 24.0;
    const WHAT_IF_INDENT: f32 = 14.0;
    for (index, step) in handout.steps.iter().enumerate() {
        let number = format!("{}.", index + 1);
        for (line, (depth, text)) in StepWords::new(english).lines(step).into_iter().enumerate() {
            let marker = match (line, depth) {
                (0, _) => Some(number.as_str()),
                (_, 0) => None,
                _ => Some("–"),
            };
            pages.list_entry(marker, &text, BODY, INDENT + WHAT_IF_INDENT * depth as f32)?;
        }
        pages.move_down(2.0);
    }
    Ok(())
}
