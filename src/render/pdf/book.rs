//! The parts of a book in order: a page for each puzzle, the answers at the back, and a foot for every page.

use super::answers::BackMatter;
use super::error::TypesetResult;
use super::fonts::Fonts;
use super::graphic::{PageContent, Point};
use super::pages::{MARGIN, Pages};
use super::paint::paint;
use super::paper::Paper;
use super::puzzle_page::lay_out_puzzle;
use super::style::TextStyle;
use super::typesetter::Typesetter;
use crate::base::budget::Budget;
use crate::render::handout::Handout;
use crate::render::refusal::{RenderRefusal, Unrenderable};
use std::sync::Arc;

const FOOT_STYLE: TextStyle = TextStyle::faint(9.0);

pub struct BookSettings {
    pub paper: Paper,
    pub has_answers: bool,
    /// For the foot of each page, and for the name that a PDF reader shows.
    pub title: Option<String>,
    /// Font files to use before the built-in fonts. The book is refused if one would not pass `is_font`.
    pub fonts: Vec<Arc<Vec<u8>>>,
}

/// The bytes of a PDF. With no handouts, it has one page with no puzzle on it.
pub fn book(handouts: &[&Handout], settings: &BookSettings, budget: &Budget) -> Result<Vec<u8>, Unrenderable> {
    budget.check()?;
    let fonts = Fonts::new(&settings.fonts).ok_or(RenderRefusal::FontNotEmbeddable)?;
    let pages = lay_out_book(&Typesetter::new(&fonts, budget), handouts, settings)?;
    let title = match (&settings.title, handouts) {
        (Some(title), _) => title,
        (None, [only]) => only.title(),
        (None, _) => "Logic puzzles",
    };
    paint(&pages, settings.paper, title, &fonts, budget)
}

fn lay_out_book(
    typesetter: &Typesetter,
    handouts: &[&Handout],
    settings: &BookSettings,
) -> Result<Vec<PageContent>, Unrenderable> {
    let mut pages = Vec::new();
    for (index, handout) in handouts.iter().enumerate() {
        let laid_out = lay_out_puzzle(typesetter, settings.paper, handout, &heading(handouts, index));
        pages.extend(laid_out.map_err(|error| error.within(&handout.name))?);
    }
    if let Some(back_matter) = back_matter(handouts, settings) {
        pages.extend(lay_out_back(Pages::new(typesetter, settings.paper), back_matter, handouts)?);
    }
    if pages.is_empty() {
        pages.push(PageContent::new());
    }
    add_feet(&mut pages, typesetter, settings).map_err(|error| error.within("the title"))?;
    Ok(pages)
}

/// The title of a puzzle, after its number if the book has others.
fn heading(handouts: &[&Handout], index: usize) -> String {
    let title = handouts[index].title();
    if handouts.len() > 1 { format!("{}. {title}", index + 1) } else { title.to_owned() }
}

fn back_matter(handouts: &[&Handout], settings: &BookSettings) -> Option<BackMatter> {
    if settings.has_answers {
        Some(BackMatter::Answers)
    } else if handouts.iter().any(|handout| !handout.steps.is_empty()) {
        Some(BackMatter::Explanations)
    } else {
        None
    }
}

fn lay_out_back(
    mut pages: Pages,
    back_matter: BackMatter,
    handouts: &[&Handout],
) -> Result<Vec<PageContent>, Unrenderable> {
    pages.paragraph(back_matter.title(), TextStyle::bold(18.0)).map_err(|error| error.within("a heading"))?;
    for (index, handout) in handouts.iter().enumerate() {
        let laid_out = back_matter.lay_out_entry(&mut pages, handout, &heading(handouts, index));
        laid_out.map_err(|error| error.within(&handout.name))?;
    }
    Ok(pages.finish())
}

/// Puts a number at the foot of each page, and to its left the book's title if it has one.
fn add_feet(pages: &mut [PageContent], typesetter: &Typesetter, settings: &BookSettings) -> TypesetResult<()> {
    let title = foot_title(typesetter, settings)?;
    let y = settings.paper.size().height - MARGIN + 14.0;
    for (index, page) in pages.iter_mut().enumerate() {
        let mut foot = Pages::new(typesetter, settings.paper);
        foot.centred_text(Point { x: foot.middle(), y }, &(index + 1).to_string(), FOOT_STYLE)?;
        if let Some(title) = &title {
            foot.text(Point { x: MARGIN, y: y + FOOT_STYLE.middle_to_baseline() }, title, FOOT_STYLE)?;
        }
        page.extend(foot.finish().into_iter().flatten());
    }
    Ok(())
}

/// As much of the book's title as stays clear of the page number.
fn foot_title(typesetter: &Typesetter, settings: &BookSettings) -> TypesetResult<Option<String>> {
    const NUMBER_CLEARANCE: f32 = 30.0;
    let Some(title) = &settings.title else { return Ok(None) };
    let room = Pages::new(typesetter, settings.paper).width() / 2.0 - NUMBER_CLEARANCE;
    Ok(match &typesetter.wrap(title, FOOT_STYLE, room)?[..] {
        [] => None,
        [whole] => Some(whole.clone()),
        [first, ..] => Some(format!("{}…", first.trim_end_matches('…'))),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::testing::{
        TRIO, assert_stops_at_check, counting_budget, explained, with_many_clues, without_clues,
    };
    use std::sync::atomic::Ordering;

    fn settings() -> BookSettings {
        BookSettings { paper: Paper::default(), has_answers: true, title: Some("Club".into()), fonts: Vec::new() }
    }

    fn with_story(story: String) -> Handout {
        let mut handout = explained(TRIO);
        handout.puzzle.story = Some(story);
        handout
    }

    fn checks_made(work: impl FnOnce(&Budget)) -> usize {
        let (budget, checks) = counting_budget(usize::MAX);
        work(&budget);
        checks.load(Ordering::Relaxed)
    }

    /// Asserts that the budget stops a book while it is first being laid out, long before painting.
    #[track_caller]
    fn assert_layout_stops_at_check(last: usize, handouts: &[&Handout]) {
        let fonts = Fonts::new(&[]).unwrap();
        assert_stops_at_check(last, |budget| lay_out_book(&Typesetter::new(&fonts, budget), handouts, &settings()));
    }

    #[test]
    fn very_many_clues_can_be_cancelled() {
        assert_layout_stops_at_check(20_000, &[&with_many_clues(100_000)]);
    }

    #[test]
    fn a_megabyte_in_one_paragraph_can_be_cancelled() {
        assert_layout_stops_at_check(100_000, &[&with_story("so on ".repeat(175_000))]);
    }

    #[test]
    fn a_megabyte_in_one_word_can_be_cancelled() {
        assert_layout_stops_at_check(100_000, &[&with_story("m".repeat(1 << 20))]);
    }

    #[test]
    fn a_huge_staircase_can_be_cancelled() {
        assert_layout_stops_at_check(100_000, &[&without_clues("none", 64, 20)]);
    }

    #[test]
    fn very_many_puzzles_can_be_cancelled() {
        assert_layout_stops_at_check(20_000, &vec![&explained(TRIO); 10_000]);
    }

    #[test]
    fn a_book_can_be_cancelled_at_any_stage() {
        let handout = explained(TRIO);
        let make = |budget: &Budget| book(&[&handout], &settings(), budget);
        let checks = checks_made(|budget| assert!(make(budget).is_ok()));
        for last in (1..=checks).rev().step_by(checks / 40) {
            assert_stops_at_check(last, make);
        }
    }

    #[test]
    fn painting_checks_the_budget_for_each_line() {
        let fonts = Fonts::new(&[]).unwrap();
        let budget = Budget::UNLIMITED;
        let pages = lay_out_book(&Typesetter::new(&fonts, &budget), &[&with_many_clues(200)], &settings()).unwrap();
        assert_stops_at_check(200, |budget| paint(&pages, Paper::A4, "Club", &fonts, budget));
    }

    #[test]
    fn a_book_of_no_puzzles_has_one_page_of_its_own_paper() {
        for has_answers in [true, false] {
            let settings = BookSettings { has_answers, paper: Paper::Letter, ..settings() };
            let pdf = book(&[], &settings, &Budget::UNLIMITED).unwrap();
            let pdf = String::from_utf8_lossy(&pdf);
            assert_eq!(pdf.matches("MediaBox").count(), 1);
            assert!(pdf.contains("[0 0 612 792]"));
        }
    }

    #[test]
    fn a_file_that_is_no_font_is_refused() {
        let settings = BookSettings { fonts: vec![Arc::new(b"not a font".to_vec())], ..settings() };
        let Err(Unrenderable::Refused(problem)) = book(&[], &settings, &Budget::UNLIMITED) else {
            panic!("the book was not refused");
        };
        assert_eq!(problem.message, "a font could not be embedded in the PDF");
        assert_eq!(problem.help.as_deref(), Some("try another `--font`"));
    }

    #[test]
    fn paper_is_a4_by_default() {
        assert_eq!(Paper::default(), Paper::A4);
    }
}
