//! Lays out one puzzle for the player: its heading, story, clues and questions, and then its work area.

use super::diagram::lay_out_diagram;
use super::error::TypesetResult;
use super::graphic::{Graphic, PageContent, Pen, Structure};
use super::pages::Pages;
use super::settings::Edition;
use super::style::TextStyle;
use super::words::PuzzleWords;
use super::work_area::WorkArea;
use crate::model::PuzzleKind;

/// `blank` is a page of the book with nothing on it.
pub fn lay_out_puzzle<'a>(
    blank: &Pages<'a>,
    words: &PuzzleWords<'a>,
    number: Option<usize>,
    edition: Edition,
) -> TypesetResult<Vec<PageContent>> {
    let mut blank = blank.fresh();
    blank.voice = words.voice;
    let text = PuzzleText { words, title: words.title(number), notes: words.notes().join(" "), edition };
    let mut attempts = Vec::new();
    for size in blank.design.body_sizes {
        let mut pages = blank.fresh();
        pages.add(Graphic::Open(Structure::Section { language: words.voice.tag() }));
        text.lay_out(&mut pages, size)?;
        attempts.push(pages);
    }
    let mut pages = with_work_area(attempts, &WorkArea::new(&blank, words)?)?;
    pages.add(Graphic::Close);
    Ok(pages.finish())
}

/// Adds the work area to the best of some attempts at the text, which are in falling sizes of type.
fn with_work_area<'a>(mut attempts: Vec<Pages<'a>>, area: &WorkArea) -> TypesetResult<Pages<'a>> {
    let cells = attempts[0].design.cells;
    for least_cell in [cells.comfortable, cells.tight] {
        for index in 0..attempts.len() {
            if attempts[index].page() == 0 && area.lay_out_here(&mut attempts[index], least_cell)? {
                return Ok(attempts.swap_remove(index));
            }
        }
    }
    // It needs more than one page. It has the largest type that takes the fewest, and spreads the clues over the fewest.
    let mut finished = Vec::new();
    for mut pages in attempts {
        let end_of_text = pages.page();
        area.lay_out_onwards(&mut pages)?;
        finished.push((pages, end_of_text));
    }
    let best = finished.into_iter().min_by_key(|(pages, end_of_text)| (pages.page(), *end_of_text));
    Ok(best.expect("there is an attempt for each size").0)
}

/// All that is to be read.
struct PuzzleText<'a> {
    words: &'a PuzzleWords<'a>,
    title: String,
    notes: String,
    edition: Edition,
}

impl PuzzleText<'_> {
    fn lay_out(&self, pages: &mut Pages, size: f32) -> TypesetResult<()> {
        let puzzle = &self.words.handout.puzzle;
        let style = TextStyle::plain(size);
        if self.edition == Edition::Worksheets {
            name_and_date(pages)?;
        }
        self.header(pages)?;
        if let Some(story) = &puzzle.story {
            pages.prose(story, style)?;
        }
        pages.prose(&self.notes, TextStyle::italic(size))?;
        pages.numbered_list(&self.words.handout.clues, style)?;
        pages.move_down(size * 0.5);
        for question in &puzzle.questions {
            question_with_blank(pages, &question.wording, TextStyle::bold(size))?;
        }
        pages.move_down(size * 0.7);
        match &puzzle.kind {
            PuzzleKind::Grid(grid) => lay_out_diagram(pages, grid),
            PuzzleKind::Guess(_) => Ok(()),
        }
    }

    /// The title with the grade at the end of its line, any credits, and a rule. It is the same size on every page.
    fn header(&self, pages: &mut Pages) -> TypesetResult<()> {
        let handout = self.words.handout;
        let size = pages.design.body_size();
        let aside = TextStyle::italic(size);
        let level = if self.edition == Edition::Paperback { 2 } else { 1 };
        pages.bookmark(level, &self.title);
        let last = pages.heading(level, &self.title, TextStyle::bold((size * 1.55).min(24.0)))?;

        let mut byline = Vec::new();
        if let Some(grade) = handout.grade
            && self.edition != Edition::Worksheets
        {
            let grade = pages.voice.grade(grade);
            if !self.title.is_empty() && last.end + size + pages.typesetter.width(&grade, aside)? <= pages.width() {
                pages.within(Structure::Paragraph, |pages| pages.text_at_end(last.baseline, &grade, aside))?;
            } else {
                byline.push(grade);
            }
        }
        if let Some(author) = &handout.puzzle.author {
            byline.push(pages.voice.say_with("page-by", &[("author", author.into())]));
        }
        if let Some(source) = &handout.puzzle.source {
            byline.push(pages.voice.say_with("page-from", &[("source", source.into())]));
        }
        if !byline.is_empty() {
            pages.paragraph(&byline.join("  ·  "), aside)?;
        }
        pages.rule(0.0, pages.width(), pages.y() + 2.5, Pen::Heavy);
        pages.move_down(2.5 + size * 0.7);
        Ok(())
    }
}

/// Lines for a pupil's name and the date: side by side, unless the page is too narrow.
fn name_and_date(pages: &mut Pages) -> TypesetResult<()> {
    let style = TextStyle::plain(pages.design.body_size());
    let width = pages.width();
    let is_side_by_side = width >= style.size * 25.0;
    let spans = if is_side_by_side { [0.0..width * 0.62, width * 0.66..width] } else { [0.0..width, 0.0..width] };
    for (message, span) in ["print-pupil-name", "print-date"].into_iter().zip(spans) {
        let baseline = pages.y() + style.size;
        let label = pages.typesetter.shortened(&pages.voice.say(message), style, (span.end - span.start) / 2.0)?;
        let label_width =
            pages.within(Structure::Paragraph, |pages| pages.indented_text(span.start, baseline, &label, style))?;
        let start = span.start + label_width + style.size / 2.0;
        pages.rule(start, span.end - start, baseline + 1.5, Pen::Fine);
        if span.end == width {
            pages.move_down(style.size * 2.3);
        }
    }
    Ok(())
}

/// A question, and a line for its answer: after it if there is room, or else under it.
fn question_with_blank(pages: &mut Pages, question: &str, style: TextStyle) -> TypesetResult<()> {
    let longest = (style.size * 11.0).min(pages.width());
    let last = pages.paragraph(question, style)?;
    let start = last.end + style.size * 0.7;
    if pages.width() - start >= longest / 2.0 && !question.trim().is_empty() {
        pages.rule(start, longest.min(pages.width() - start), last.baseline + 1.5, Pen::Fine);
    } else {
        pages.make_room(style.size * 1.5);
        pages.move_down(style.size * 1.5);
        pages.rule(0.0, longest, pages.y(), Pen::Fine);
    }
    pages.move_down(style.size * 0.45);
    Ok(())
}
