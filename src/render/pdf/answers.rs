//! Lays out the answers and the explanations at the back.

use super::error::TypesetResult;
use super::graphic::Structure;
use super::pages::Pages;
use super::style::TextStyle;
use super::summary::summary;
use super::table::TableUse;
use super::words::PuzzleWords;
use crate::model::{Grid, PuzzleKind, Solution};
use crate::render::handout::Handout;
use crate::render::refusal::Unrenderable;
use crate::solve::Verdict;

/// The puzzles of a PDF, in its order.
pub struct RunningOrder<'a> {
    pub puzzles: Vec<PuzzleWords<'a>>,
    pub is_numbered: bool,
}

impl RunningOrder<'_> {
    pub fn number(&self, index: usize) -> Option<usize> {
        self.is_numbered.then_some(index + 1)
    }

    pub fn has_explanations(&self) -> bool {
        self.puzzles.iter().any(|words| is_explained(words.handout))
    }
}

fn is_explained(handout: &Handout) -> bool {
    handout.prints_steps && !handout.steps.is_empty()
}

/// Lays out every answer, several to a page. It returns the index of the page on which each starts.
pub fn lay_out_answers<'a>(pages: &mut Pages<'a>, order: &RunningOrder<'a>) -> Result<Vec<usize>, Unrenderable> {
    let size = pages.design.small_size;
    let widest_table = order.puzzles.iter().map(|words| words.handout.puzzle.categories().len() + 1).max().unwrap_or(0);
    if order.puzzles.len() > 1 {
        pages.use_columns(size * (4.2 * widest_table as f32).max(18.0));
    }
    let mut starts = Vec::new();
    for (index, words) in order.puzzles.iter().enumerate() {
        let title = words.title(order.number(index));
        let start = pages.in_voice(words.voice, |pages| {
            pages.keep_together(pages.height_of(|pages| lay_out_answer(pages, words, &title))?);
            let start = pages.page();
            lay_out_answer(pages, words, &title)?;
            pages.move_down(size * 1.3);
            Ok(start)
        });
        starts.push(start.map_err(|error| error.within(&words.handout.name))?);
    }
    Ok(starts)
}

fn lay_out_answer(pages: &mut Pages, words: &PuzzleWords, title: &str) -> TypesetResult<()> {
    let Handout { puzzle, outcome, .. } = words.handout;
    let size = pages.design.small_size;
    pages.heading(2, title, TextStyle::bold(size + 1.5))?;
    pages.move_down(2.0);
    if outcome.verdict == Verdict::None {
        pages.paragraph(&words.voice.say("print-no-solution"), TextStyle::plain(size))?;
    } else if outcome.solutions.len() > 1 {
        pages.paragraph(&words.voice.say("print-several-solutions"), TextStyle::plain(size))?;
    }
    match (&puzzle.kind, outcome.solutions.first()) {
        (PuzzleKind::Grid(grid), Some(Solution::Grid(solution))) => {
            summary(grid, words, Some(&as_seated(words.handout, solution))).lay_out(pages, TableUse::ToRead)?;
        }
        (_, Some(solution)) => {
            pages.paragraph(&words.solution(solution).join(" "), TextStyle::plain(size))?;
        }
        (_, None) => {}
    }
    pages.move_down(2.0);
    for (question, answers) in puzzle.questions.iter().zip(&outcome.answers) {
        if !answers.values.is_empty() {
            let answer = words.voice.one_of(answers.values.iter().map(|answer| words.answer(&question.ask, answer)));
            let values = [("question", (&question.wording).into()), ("answer", answer.into())];
            pages.paragraph(&words.voice.say_with("print-question-and-answer", &values), TextStyle::italic(size))?;
        }
    }
    Ok(())
}

/// A solution with its round table turned, if need be, to agree with the seat that the player was given.
fn as_seated(handout: &Handout, solution: &Grid) -> Grid {
    let Some(given) = handout.given_seat() else { return solution.clone() };
    let people = handout.puzzle.people();
    let turn = solution.position_of(given.who) + people - given.seat;
    solution.rearranged(|seat| (seat + turn) % people)
}

/// Lays out the steps of each puzzle that is to have them printed.
pub fn lay_out_explanations<'a>(pages: &mut Pages<'a>, order: &RunningOrder<'a>) -> Result<(), Unrenderable> {
    let size = pages.design.small_size + 0.5;
    for (index, words) in order.puzzles.iter().enumerate().filter(|(_, words)| is_explained(words.handout)) {
        let laid_out = pages.in_voice(words.voice_of_steps(), |pages| {
            // The heading is kept with a few lines.
            pages.make_room(size * 7.0);
            pages.heading(2, &words.title(order.number(index)), TextStyle::bold(size + 2.0))?;
            pages.move_down(3.0);
            pages.within(Structure::List, |pages| lay_out_steps(pages, words, TextStyle::plain(size)))
        });
        laid_out.map_err(|error| error.within(&words.handout.name))?;
        pages.move_down(size * 1.3);
    }
    Ok(())
}

/// A numbered list. The lines inside a what-if are indented further, and each has a dash.
fn lay_out_steps(pages: &mut Pages, words: &PuzzleWords, style: TextStyle) -> TypesetResult<()> {
    let steps = &words.handout.steps;
    let indent = pages.list_indent(steps.len(), style)?;
    for (index, step) in steps.iter().enumerate() {
        let number = pages.voice.list_number(index + 1);
        for (line, (depth, text)) in words.step(step).into_iter().enumerate() {
            let marker = match (line, depth) {
                (0, _) => number.as_str(),
                (_, 0) => "",
                _ => "–",
            };
            let indent = (indent + style.size * 1.5 * depth as f32).min(pages.width() / 2.0);
            pages.list_entry(marker, &text, style, indent)?;
        }
        pages.move_down(2.0);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::testing::explained;

    #[test]
    fn the_answer_to_a_round_table_has_the_given_person_in_the_given_seat() {
        let handout = explained(
            "layout = 'circle'\nclues = ['Dog left_of Fox', 'Bob = Dog', 'Cy = Fox']\n\
             [categories]\nname = ['Ann', 'Bob', 'Cy']\npet = ['Dog', 'Fox', 'Eel']",
        );
        let given = handout.given_seat().unwrap();
        for turn in 0..3 {
            let turned = handout.outcome.solutions[0].grid().rearranged(|seat| (seat + turn) % 3);
            assert_eq!(as_seated(&handout, &turned).position_of(given.who), given.seat);
        }
    }
}
