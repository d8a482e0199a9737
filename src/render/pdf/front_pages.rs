//! The display pages of a paperback: its title, copyright and dedication, the start of a chapter, and a page for notes.

use super::error::TypesetResult;
use super::graphic::{Graphic, PageContent, Pen, Point};
use super::pages::Pages;
use super::settings::BookSettings;
use super::style::TextStyle;
use crate::deduce::Grade;
use std::ops::Range;

/// An empty page, on which the next thing goes this share of the way down.
fn sunk<'a>(blank: &Pages<'a>, share: f32) -> Pages<'a> {
    let mut pages = blank.fresh();
    pages.move_down(pages.height() * share);
    pages
}

/// Lays something out at the foot of the current page, if it fits there.
fn at_foot(pages: &mut Pages, lay_out: impl Fn(&mut Pages) -> TypesetResult<()>) -> TypesetResult<()> {
    let spare = pages.room() - pages.height_of(|pages| lay_out(pages))?;
    pages.move_down((spare - 1.0).max(0.0));
    lay_out(pages)
}

pub fn title_page(
    blank: &Pages,
    title: &str,
    settings: &BookSettings,
    puzzles: usize,
) -> TypesetResult<Vec<PageContent>> {
    let size = blank.design.body_size();
    let mut pages = sunk(blank, 0.2);
    pages.bookmark(1, title);
    pages.heading(1, title, TextStyle::bold((pages.width() / 11.0).clamp(size * 1.3, 42.0)).centred())?;
    pages.move_down(size * 0.5);
    pages.ornament();
    let usual = pages.voice.say_with("print-subtitle", &[("count", puzzles.into())]);
    pages.prose(settings.front_matter.subtitle.as_ref().unwrap_or(&usual), TextStyle::italic(size * 1.3).centred())?;
    if let Some(author) = settings.given_author() {
        pages.move_down(pages.room() * 0.45);
        pages.paragraph(author, TextStyle::plain(size * 1.6).centred())?;
    }
    Ok(pages.finish())
}

pub fn copyright_page(blank: &Pages, title: &str, settings: &BookSettings) -> TypesetResult<Vec<PageContent>> {
    let voice = blank.voice;
    let notice = match (&settings.front_matter.copyright, settings.given_author()) {
        (Some(own), _) => own.clone(),
        (None, Some(author)) => {
            [voice.say_with("print-copyright", &[("author", author.into())]), voice.say("print-rights")].join("\n")
        }
        (None, None) => voice.say("print-rights"),
    };
    let size = blank.design.small_size;
    let mut pages = blank.fresh();
    at_foot(&mut pages, |pages| {
        pages.prose(title, TextStyle::italic(size))?;
        line_by_line(pages, &notice, TextStyle::plain(size))
    })?;
    Ok(pages.finish())
}

pub fn dedication_page(blank: &Pages, dedication: &str) -> TypesetResult<Vec<PageContent>> {
    let mut pages = sunk(blank, 0.25);
    line_by_line(&mut pages, dedication, TextStyle::italic(blank.design.body_size() * 1.15).centred())?;
    Ok(pages.finish())
}

/// Text whose line breaks are kept, as those of an address or a verse must be.
fn line_by_line(pages: &mut Pages, text: &str, style: TextStyle) -> TypesetResult<()> {
    for line in text.trim().lines().map(str::trim) {
        if line.is_empty() {
            pages.move_down(style.size * 0.55);
        } else {
            pages.paragraph(line, style)?;
        }
    }
    Ok(())
}

/// The page that opens the chapter of a grade. `puzzles` are the indices of those in it.
pub fn chapter_page(
    blank: &Pages,
    name: &str,
    grade: Option<Grade>,
    puzzles: Range<usize>,
) -> TypesetResult<Vec<PageContent>> {
    let size = blank.design.body_size();
    let mut pages = sunk(blank, 0.27);
    if let Some(grade) = grade {
        grade_dots(&mut pages, grade);
    }
    pages.bookmark(1, name);
    pages.heading(1, name, TextStyle::bold((pages.width() / 11.0).clamp(size * 1.3, 38.0)).centred())?;
    pages.ornament();
    let values = [("count", puzzles.len().into()), ("first", (puzzles.start + 1).into()), ("last", puzzles.end.into())];
    pages.prose(&pages.voice.say_with("print-chapter-range", &values), TextStyle::plain(size * 1.2).centred())?;
    if let Some(grade) = grade {
        pages.prose(&pages.voice.say(&format!("print-about-{}", grade.name())), TextStyle::italic(size).centred())?;
    }
    Ok(pages.finish())
}

/// A ring for each grade, filled in up to this one.
fn grade_dots(pages: &mut Pages, grade: Grade) {
    const RADIUS: f32 = 3.5;
    const SPACING: f32 = 14.0;
    let first = pages.middle() - SPACING * (Grade::ALL.len() - 1) as f32 / 2.0;
    for (index, &other) in Grade::ALL.iter().enumerate() {
        let centre = Point { x: first + SPACING * index as f32, y: pages.y() };
        pages.add(Graphic::Circle { centre, radius: RADIUS, pen: Pen::Fine });
        if other <= grade {
            pages.add(Graphic::Dot { centre, radius: RADIUS });
        }
    }
    pages.move_down(SPACING);
}

/// A ruled page, which fills a gap before a puzzle that needs facing pages.
pub fn notes_page(blank: &Pages) -> TypesetResult<Vec<PageContent>> {
    let mut pages = blank.fresh();
    rule_for_notes(&mut pages)?;
    Ok(pages.finish())
}

/// Fills the current page, which is empty, with lines to write on.
pub fn rule_for_notes(pages: &mut Pages) -> TypesetResult<()> {
    let size = pages.design.body_size();
    let spacing = size * 2.1;
    pages.paragraph(&pages.voice.say("print-notes"), TextStyle::italic(size * 1.3))?;
    while pages.room() >= spacing {
        pages.move_down(spacing);
        pages.rule(0.0, pages.width(), pages.y(), Pen::Light);
    }
    Ok(())
}
