//! What is written above and below the text block: page numbers, running heads, and where to find a puzzle's hints.
//!
//! Each function is given a blank page of the book, and returns what is to be added to a page that has been laid out.

use super::design::is_right_hand;
use super::error::TypesetResult;
use super::graphic::{PageContent, Point, Structure};
use super::pages::Pages;
use super::style::TextStyle;

/// The room that a page number takes, with the space beside it, in ems.
const NUMBER_EMS: f32 = 3.5;

fn drawn(blank: &Pages, draw: impl FnOnce(&mut Pages) -> TypesetResult<()>) -> TypesetResult<PageContent> {
    let mut pages = blank.fresh();
    draw(&mut pages)?;
    Ok(pages.finish().into_iter().flatten().collect())
}

fn pagination(blank: &Pages, draw: impl FnOnce(&mut Pages) -> TypesetResult<()>) -> TypesetResult<PageContent> {
    drawn(blank, |pages| pages.within(Structure::Pagination, draw))
}

fn size(blank: &Pages) -> f32 {
    blank.design.least_size.max(8.5)
}

fn foot_baseline(blank: &Pages) -> f32 {
    blank.height() + 10.0 + size(blank)
}

/// The number of the page with this index, in the middle of its foot, and to its side any title.
pub fn foot(blank: &Pages, page: usize, title: Option<&str>) -> TypesetResult<PageContent> {
    let (size, y) = (size(blank), foot_baseline(blank));
    pagination(blank, |pages| {
        if let Some(title) = title {
            let style = TextStyle::italic(size);
            let title = pages.typesetter.shortened(title, style, (pages.width() - size * NUMBER_EMS) / 2.0)?;
            pages.indented_text(0.0, y, &title, style)?;
        }
        pages.indented_text(0.0, y, &(page + 1).to_string(), TextStyle::plain(size).centred())?;
        Ok(())
    })
}

/// A title in the middle of the head of the page with this index, and the page's number in the outer corner.
pub fn running_head(blank: &Pages, page: usize, title: &str) -> TypesetResult<PageContent> {
    const BASELINE: f32 = -16.0;
    let size = size(blank);
    pagination(blank, |pages| {
        let style = TextStyle::italic(size).centred();
        let title = pages.typesetter.shortened(title, style, pages.width() - 2.0 * size * NUMBER_EMS)?;
        pages.indented_text(0.0, BASELINE, &title, style)?;
        let number = (page + 1).to_string();
        let style = TextStyle::plain(size);
        let x = if is_right_hand(page) { pages.width() - pages.typesetter.width(&number, style)? } else { 0.0 };
        pages.text(Point { x, y: BASELINE }, &number, style)
    })
}

/// The foot of a puzzle in a paperback, given the numbers of the pages that have its hints and its answer.
pub fn references(blank: &Pages, hints: &[usize], answer: Option<usize>) -> TypesetResult<PageContent> {
    let voice = blank.voice;
    let mut parts = Vec::new();
    if !hints.is_empty() {
        parts.push(
            voice
                .say_with("print-where-hints", &[("count", hints.len().into()), ("pages", voice.all_of(hints).into())]),
        );
    }
    if let Some(page) = answer {
        parts.push(voice.say_with("print-where-answer", &[("page", page.into())]));
    }
    let style = TextStyle::italic(size(blank)).centred();
    let on_one_line = parts.join("   ·   ");
    if blank.typesetter.width(&on_one_line, style)? <= blank.width() {
        parts = vec![on_one_line];
    }
    drawn(blank, |pages| {
        let mut y = foot_baseline(pages);
        for part in &parts {
            let line = pages.typesetter.shortened(part, style, pages.width())?;
            pages.within(Structure::Paragraph, |pages| pages.indented_text(0.0, y, &line, style))?;
            y += style.size * 1.1;
        }
        Ok(())
    })
}
