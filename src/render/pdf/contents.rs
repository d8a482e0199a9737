//! The table of contents.

use super::error::TypesetResult;
use super::graphic::{PageContent, Pen, Structure};
use super::pages::Pages;
use super::style::TextStyle;

pub struct ContentsLine {
    pub title: String,
    /// Only a puzzle has one.
    pub number: Option<usize>,
    /// The index of its page among those that follow the contents.
    pub page: usize,
}

/// `pages_before` is how many pages the book has up to the end of the contents. The layout does not depend on it.
pub fn lay_out_contents(
    blank: &Pages,
    entries: &[ContentsLine],
    pages_before: usize,
) -> TypesetResult<Vec<PageContent>> {
    let mut pages = blank.fresh();
    pages.opening(&pages.voice.say("print-contents"))?;
    let size = pages.design.body_sizes[1];
    let one_column_holds = (pages.room() / (size * 1.6)) as usize;
    if entries.len() > one_column_holds {
        pages.use_columns(size * 20.0);
    }
    let last_number = entries.iter().filter_map(|entry| entry.number).max().unwrap_or(0);
    let indent = pages.list_indent(last_number, TextStyle::plain(size))?;
    pages.within(Structure::Contents, |pages| {
        entries.iter().enumerate().try_for_each(|(index, entry)| {
            if entry.number.is_none() && index > 0 {
                pages.move_down(size * 0.7);
                // A chapter is kept with its first puzzle.
                pages.make_room(size * 2.7);
            }
            pages.within(Structure::ContentsEntry, |pages| {
                pages.within(Structure::Paragraph, |pages| lay_out_entry(pages, entry, pages_before, size, indent))
            })
        })
    })?;
    Ok(pages.finish())
}

fn lay_out_entry(
    pages: &mut Pages,
    entry: &ContentsLine,
    pages_before: usize,
    size: f32,
    indent: f32,
) -> TypesetResult<()> {
    const PAGE_NUMBER_EMS: f32 = 3.0;
    let (style, indent) =
        if entry.number.is_some() { (TextStyle::plain(size), indent) } else { (TextStyle::bold(size), 0.0) };
    let gap = size / 2.0;
    let lines = pages.prepare_lines(&entry.title, style, pages.width() - indent - size * PAGE_NUMBER_EMS)?;
    if let Some(number) = entry.number {
        let marker = pages.voice.list_number(number);
        pages.indented_text(
            indent - gap - pages.typesetter.width(&marker, style)?,
            pages.y() + size,
            &marker,
            style,
        )?;
    }
    let lines = if lines.is_empty() { vec![String::new()] } else { lines };
    let last = pages.lines(&lines, style, indent)?;
    let number_width = pages.text_at_end(last.baseline, &(pages_before + entry.page + 1).to_string(), style)?;
    let leader = pages.width() - number_width - last.end - 2.0 * gap;
    if leader > 0.0 {
        pages.rule(last.end + gap, leader, last.baseline, Pen::Dotted);
    }
    Ok(())
}
