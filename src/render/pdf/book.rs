//! Makes a PDF of any edition: lays it out, describes it, and paints it.

use super::fonts::Fonts;
use super::paint::{LaidOut, paint};
use super::paperback::lay_out_paperback;
use super::settings::{BookSettings, Edition};
use super::sheets::lay_out_sheets;
use super::style::WritingDirection;
use super::typesetter::Typesetter;
use super::words::Voice;
use crate::base::budget::Budget;
use crate::base::text::printable;
use crate::render::handout::Handout;
use crate::render::refusal::{RenderRefusal, Unrenderable};
use krilla::metadata::{Metadata, PageLayout, TextDirection};

/// The bytes of a PDF. Even with no handouts, it has a page.
pub fn book(handouts: &[&Handout], settings: &BookSettings, budget: &Budget) -> Result<Vec<u8>, Unrenderable> {
    budget.check()?;
    let fonts = Fonts::new(&settings.fonts).ok_or(RenderRefusal::FontNotEmbeddable)?;
    let laid_out = lay_out_book(&Typesetter::new(&fonts, budget), handouts, settings)?;
    paint(&laid_out, metadata(handouts, settings), &fonts, budget)
}

fn lay_out_book(
    typesetter: &Typesetter,
    handouts: &[&Handout],
    settings: &BookSettings,
) -> Result<LaidOut, Unrenderable> {
    match settings.edition {
        Edition::Plain | Edition::Worksheets => lay_out_sheets(typesetter, handouts, settings),
        Edition::Paperback => lay_out_paperback(typesetter, handouts, settings, &title(handouts, settings)),
    }
}

fn title(handouts: &[&Handout], settings: &BookSettings) -> String {
    match (settings.given_title(), handouts) {
        (Some(title), _) => title.to_owned(),
        (None, [only]) if !only.title().trim().is_empty() => only.title().to_owned(),
        (None, _) => Voice::of_book(handouts).say("print-untitled"),
    }
}

fn metadata(handouts: &[&Handout], settings: &BookSettings) -> Metadata {
    let voice = Voice::of_book(handouts);
    let mut metadata = Metadata::new()
        .title(printable(&title(handouts, settings)).into_owned())
        .language(voice.tag())
        .creator("puzzle".into());
    if let Some(author) = settings.given_author() {
        metadata = metadata.authors(vec![printable(author).into_owned()]);
    }
    if settings.edition == Edition::Paperback {
        // A reader then shows the pages that will face each other.
        metadata = metadata.page_layout(PageLayout::TwoPageRight);
    } else if voice.direction == WritingDirection::RightToLeft {
        metadata = metadata.text_direction(TextDirection::RightToLeft);
    }
    metadata
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::pdf::Paper;
    use crate::render::pdf::graphic::{Graphic, PlacedText, TextOrientation};
    use crate::render::testing::{
        TRIO, assert_stops_at_check, counting_budget, explained, with_many_clues, without_clues,
    };
    use std::sync::Arc;
    use std::sync::atomic::Ordering;

    fn settings() -> BookSettings {
        BookSettings { title: Some("Club".into()), ..BookSettings::default() }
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
        for edition in [Edition::Plain, Edition::Paperback] {
            let make = |budget: &Budget| book(&[&handout], &BookSettings { edition, ..settings() }, budget);
            let checks = checks_made(|budget| assert!(make(budget).is_ok()));
            for last in (1..=checks).rev().step_by(checks / 20) {
                assert_stops_at_check(last, make);
            }
        }
    }

    #[test]
    fn painting_checks_the_budget_for_each_line() {
        let fonts = Fonts::new(&[]).unwrap();
        let budget = Budget::UNLIMITED;
        let pages = lay_out_book(&Typesetter::new(&fonts, &budget), &[&with_many_clues(200)], &settings()).unwrap();
        assert_stops_at_check(200, |budget| paint(&pages, Metadata::new(), &fonts, budget));
    }

    #[test]
    fn a_book_of_no_puzzles_has_one_page_of_its_own_paper() {
        for omits_answers in [true, false] {
            let settings = BookSettings { omits_answers, paper: Paper::Letter, ..settings() };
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

    /// Asserts that no type is too small, that no text is beside the text block or near the paper's edge, and that
    /// each part of the document that is opened is closed.
    fn assert_is_well_set(typesetter: &Typesetter, laid_out: &LaidOut) {
        const SLACK: f32 = 0.5;
        const FURTHEST_INTO_MARGIN: f32 = 36.0;
        let block = laid_out.design.text_block();
        let mut depth = 0;
        for graphic in laid_out.pages.iter().flatten() {
            match graphic {
                Graphic::Open(_) => depth += 1,
                Graphic::Close => depth -= 1,
                Graphic::Text(placed) => {
                    let width = match placed.orientation {
                        TextOrientation::Horizontal => typesetter.width(&placed.text, placed.style).unwrap(),
                        TextOrientation::Upwards => 0.0,
                    };
                    let context = format!("{:?} at {:?} in {:?}", placed.text, placed.start, laid_out.design);
                    assert!(placed.style.size >= laid_out.design.least_size, "{context}");
                    assert!(placed.start.x > -SLACK && placed.start.x + width < block.width + SLACK, "{context}");
                    assert!(placed.start.y < block.height + FURTHEST_INTO_MARGIN, "{context}");
                }
                _ => {}
            }
            assert!(depth >= 0);
        }
        assert_eq!(depth, 0);
    }

    #[test]
    fn awkward_puzzles_stay_within_any_paper() {
        let long = "Featherstonehaugh-Cholmondeley of Nether Wallop ".repeat(3) + &"W".repeat(60);
        let wordy = explained(&TRIO.replace("Cy", &long).replace("pet", &"m".repeat(50)));
        let crowds = [without_clues("circle", 64, 2), without_clues("floors", 64, 1), without_clues("none", 3, 12)];
        let handouts: Vec<&Handout> = crowds.iter().chain([&wordy]).collect();
        let fonts = Fonts::new(&[]).unwrap();
        let typesetter = Typesetter::new(&fonts, &Budget::UNLIMITED);
        for paper in ["100x100mm", "6x9", "24x4"] {
            for edition in [Edition::Worksheets, Edition::Paperback] {
                for is_large_print in [false, true] {
                    let paper = Paper::read(paper).unwrap();
                    let settings =
                        BookSettings { edition, paper, is_large_print, title: Some(long.clone()), ..settings() };
                    assert_is_well_set(&typesetter, &lay_out_book(&typesetter, &handouts, &settings).unwrap());
                    assert_is_well_set(&typesetter, &lay_out_book(&typesetter, &[], &settings).unwrap());
                }
            }
        }
    }

    /// Each line of text, after the index of its page.
    fn lines_of(handout: &Handout, edition: Edition) -> Vec<(usize, PlacedText)> {
        let fonts = Fonts::new(&[]).unwrap();
        let typesetter = Typesetter::new(&fonts, &Budget::UNLIMITED);
        let laid_out = lay_out_book(&typesetter, &[handout], &BookSettings { edition, ..settings() }).unwrap();
        let mut lines = Vec::new();
        for (page, graphics) in laid_out.pages.into_iter().enumerate() {
            for graphic in graphics {
                if let Graphic::Text(text) = graphic {
                    lines.push((page, text));
                }
            }
        }
        lines
    }

    #[test]
    fn no_round_of_hints_faces_another() {
        let lines = lines_of(&explained(include_str!("../../../puzzles/zebra.toml")), Edition::Paperback);
        let headings = lines.iter().filter(|(_, line)| line.text.contains(" Hints: "));
        let spreads: Vec<usize> = headings.map(|(page, _)| page.div_ceil(2)).collect();
        assert_eq!(spreads, [spreads[0], spreads[0] + 1, spreads[0] + 2]);
    }

    #[test]
    fn a_table_runs_as_the_language_does_but_english_steps_run_left_to_right() {
        let lines = lines_of(
            &explained(
                "language = 'he'\nclues = [{ rule = 'Ann = Dog', text = 'שלום' }]\n\
                 [categories]\nname = ['Ann', 'Bob']\npet = ['Dog', 'Fox']",
            ),
            Edition::Plain,
        );
        let last = |start: &str| &lines.iter().rfind(|(_, line)| line.text.starts_with(start)).unwrap().1;
        assert!(last("Name").start.x > last("Pet").start.x);
        assert_eq!(last("Clue 1").direction, WritingDirection::LeftToRight);
    }

    #[test]
    fn paper_is_a4_by_default() {
        assert_eq!(Paper::default(), Paper::A4);
    }
}
