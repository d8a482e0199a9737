//! Lays out one puzzle for the player: its heading, story, clues and questions, and then its worksheet.

use super::error::TypesetResult;
use super::graphic::{PageContent, Pen, Point};
use super::pages::{MARGIN, Pages};
use super::paper::Paper;
use super::style::TextStyle;
use super::typesetter::Typesetter;
use super::worksheet::{lay_out_grids, lay_out_guesses};
use crate::base::text::{capitalize, paragraphs};
use crate::english::{English, sentence};
use crate::model::PuzzleKind;
use crate::render::handout::{GivenSeat, Handout};

/// The sizes of type to try in turn, to get a puzzle and its worksheet onto one page.
const ONE_PAGE_TYPE_SIZES: [f32; 3] = [11.0, 10.0, 9.0];
/// The size for a puzzle that needs more pages at any of those.
const MANY_PAGES_TYPE_SIZE: f32 = 10.0;

pub fn lay_out_puzzle(
    typesetter: &Typesetter,
    paper: Paper,
    handout: &Handout,
    heading: &str,
) -> TypesetResult<Vec<PageContent>> {
    let english = &English::new(&handout.puzzle);
    let lay_out_at =
        |size| PuzzlePage { pages: Pages::new(typesetter, paper), handout, english, size }.lay_out(heading);
    for size in ONE_PAGE_TYPE_SIZES {
        let pages = lay_out_at(size)?;
        if pages.len() == 1 {
            return Ok(pages);
        }
    }
    lay_out_at(MANY_PAGES_TYPE_SIZE)
}

/// One attempt at laying out a puzzle.
struct PuzzlePage<'a> {
    pages: Pages<'a>,
    handout: &'a Handout,
    english: &'a English<'a>,
    /// The size of the body's type. The heading and the spacing are in proportion to it.
    size: f32,
}

impl PuzzlePage<'_> {
    fn lay_out(mut self, heading: &str) -> TypesetResult<Vec<PageContent>> {
        self.header(heading)?;
        self.story_and_notes()?;
        self.space(0.7);
        self.clues()?;
        self.space(0.6);
        self.questions()?;
        self.space(0.8);
        match &self.handout.puzzle.kind {
            PuzzleKind::Grid(grid) => lay_out_grids(&mut self.pages, grid, self.handout.given_seat(), self.english)?,
            PuzzleKind::Guess(game) => lay_out_guesses(&mut self.pages, game, self.size)?,
        }
        Ok(self.pages.finish())
    }

    fn space(&mut self, ems: f32) {
        self.pages.move_down(self.size * ems);
    }

    /// The heading, the grade and credits, and a line under them.
    fn header(&mut self, heading: &str) -> TypesetResult<()> {
        self.pages.paragraph(heading, TextStyle::bold(self.size * 1.7))?;

        let mut byline = Vec::new();
        if let Some(grade) = self.handout.grade {
            byline.push(capitalize(grade.name()));
        }
        byline.extend(self.handout.credits());
        self.pages.paragraph(&byline.join("  ·  "), TextStyle::faint(self.size))?;

        let y = self.pages.y() + 5.0;
        self.pages.line(Point { x: MARGIN, y }, Point { x: MARGIN + self.pages.width(), y }, Pen::Heavy);
        self.pages.move_down(14.0);
        Ok(())
    }

    fn story_and_notes(&mut self) -> TypesetResult<()> {
        let style = TextStyle::plain(self.size);
        if let Some(story) = &self.handout.puzzle.story {
            for paragraph in paragraphs(story) {
                self.pages.paragraph(&paragraph, style)?;
                self.space(0.4);
            }
        }
        self.pages.paragraph(&notes(self.handout, self.english).join(" "), style)
    }

    fn clues(&mut self) -> TypesetResult<()> {
        let puzzle = &self.handout.puzzle;
        let style = TextStyle::plain(self.size);
        let last_marker = format!("{}.  ", puzzle.clues.len());
        let indent = self.pages.typesetter.width(&last_marker, style)?;
        for clue in puzzle.clue_ids() {
            let marker = format!("{}.", clue.number());
            self.pages.list_entry(Some(&marker), &self.english.clue(clue), style, indent)?;
            self.space(0.2);
        }
        Ok(())
    }

    fn questions(&mut self) -> TypesetResult<()> {
        for question in &self.handout.puzzle.questions {
            self.pages.paragraph(&format!("{}   ________________", question.wording), TextStyle::bold(self.size))?;
            self.space(0.4);
        }
        Ok(())
    }
}

/// What a player must be told besides the story and the clues.
fn notes(handout: &Handout, english: &English) -> Vec<String> {
    let mut notes = english.notes();
    if let Some(GivenSeat { who, seat }) = handout.given_seat() {
        let is_seated = english.same(who, english.seat(seat), true);
        notes.push(sentence(&format!("to start you off, {is_seated}")));
    }
    notes
}
