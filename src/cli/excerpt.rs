//! The part of a file that miette gets to see.
//!
//! miette prints whole lines however long, panics on far columns and passes escape characters through. So it is given
//! an excerpt, which has the same line numbers as the file, but only the lines that matter, cleaned and cut short.

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};
use puzzle::Diagnostic;
use puzzle::text::{is_unsafe, printable};
use std::collections::BTreeMap;
use std::ops::Range;

const MOST_LABELS: usize = 40;
/// A longer line is shown as a window around each label, with `MARGIN` bytes on each side.
const LONGEST_LINE: usize = 240;
const MARGIN: usize = 36;
/// miette shows a line of context on each side of a label, and a further one where that joins two snippets.
const CONTEXT_LINES: usize = 2;

pub struct Excerpt {
    name: String,
    text: String,
    /// Where the first label starts in the excerpt.
    anchor: usize,
    /// The column of that place in the file, from 0.
    anchor_column: usize,
}

impl Excerpt {
    /// The excerpt, and the diagnostic's labels as places in it; `None` if it has no labels.
    pub fn of(diagnostic: &Diagnostic) -> Option<(Excerpt, Vec<LabeledSpan>)> {
        let file = diagnostic.source_text();
        let labels = &diagnostic.labels()[..diagnostic.labels().len().min(MOST_LABELS)];
        let spans: Vec<Range<usize>> = labels.iter().map(|label| underlined(file, label.place().bytes())).collect();

        let mut copy = Copier { file, text: String::new(), moved: BTreeMap::new() };
        let mut copied_to = 0;
        for (start, end) in lines_near(file, &spans) {
            // Lines that are passed over stay as empty ones, so that the others keep their numbers.
            copy.text.extend(file[copied_to..start].matches('\n'));
            copy.line(start..end, &spans);
            copied_to = end;
        }
        copy.text.push('\n');

        let mut moved_labels = Vec::new();
        for (label, span) in labels.iter().zip(&spans) {
            let note = if label.note().is_empty() { None } else { Some(printable(label.note()).into_owned()) };
            let place = copy.place_of(span);
            moved_labels.push(if moved_labels.is_empty() {
                LabeledSpan::new_primary_with_span(note, place)
            } else {
                LabeledSpan::new_with_span(note, place)
            });
        }
        let excerpt = Excerpt {
            name: printable(diagnostic.source_name()).into_owned(),
            text: copy.text,
            anchor: moved_labels.first()?.offset(),
            anchor_column: diagnostic.column() - 1,
        };
        Some((excerpt, moved_labels))
    }
}

/// The line that an offset is in, without its line end.
fn line_around(file: &str, offset: usize) -> Range<usize> {
    let start = file[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let end = file[offset..].find('\n').map_or(file.len(), |newline| offset + newline);
    start..end
}

/// The part of a span that gets underlined: what is on its first line, and not too much of that.
fn underlined(file: &str, span: Range<usize>) -> Range<usize> {
    let end = file.ceil_char_boundary(span.end.min(span.start + LONGEST_LINE / 2));
    span.start..end.clamp(span.start, line_around(file, span.start).end)
}

/// The start and the end of each line that miette might show.
fn lines_near(file: &str, spans: &[Range<usize>]) -> BTreeMap<usize, usize> {
    let previous = |line: &Range<usize>| line.start.checked_sub(1).map(|offset| line_around(file, offset));
    let next = |line: &Range<usize>| (line.end + 1 < file.len()).then(|| line_around(file, line.end + 1));
    let mut lines = BTreeMap::new();
    for span in spans {
        let own = line_around(file, span.start);
        let upwards = std::iter::successors(Some(own.clone()), previous).take(1 + CONTEXT_LINES);
        let downwards = std::iter::successors(Some(own), next).take(1 + CONTEXT_LINES);
        lines.extend(upwards.chain(downwards).map(|line| (line.start, line.end)));
    }
    lines
}

/// Copies lines of the file into an excerpt.
struct Copier<'a> {
    file: &'a str,
    text: String,
    /// For each offset of the file that is shown, its offset in `text`.
    moved: BTreeMap<usize, usize>,
}

impl Copier<'_> {
    /// Copies a line, with `…` for each stretch of a long one that is far from every span.
    fn line(&mut self, line: Range<usize>, spans: &[Range<usize>]) {
        let windows = windows(&line, spans);
        let mut shown_to = line.start;
        for window in &windows {
            let start = self.file.ceil_char_boundary(window.start.max(shown_to));
            if start > shown_to {
                self.text.push('…');
            }
            shown_to = start;
            for c in self.file[start..line.end].chars() {
                if shown_to > window.end {
                    break;
                }
                self.moved.insert(shown_to, self.text.len());
                self.text.push(harmless(c));
                shown_to += c.len_utf8();
            }
        }
        self.moved.insert(shown_to, self.text.len());
        if shown_to < line.end {
            self.text.push('…');
        }
    }

    fn place_of(&self, span: &Range<usize>) -> Range<usize> {
        self.moved[&span.start]..self.moved[&span.end]
    }
}

/// The stretches of a line to show, in order. Each takes in the character at its end, and they may overlap.
fn windows(line: &Range<usize>, spans: &[Range<usize>]) -> Vec<Range<usize>> {
    if line.len() <= LONGEST_LINE {
        return vec![line.clone()];
    }
    let own_spans = spans.iter().filter(|span| (line.start..=line.end).contains(&span.start));
    let mut windows: Vec<Range<usize>> =
        own_spans.map(|span| span.start.saturating_sub(MARGIN)..span.end + MARGIN).collect();
    if windows.is_empty() {
        windows.push(line.start..line.start + 2 * MARGIN);
    }
    windows.sort_by_key(|window| window.start);
    windows
}

fn harmless(c: char) -> char {
    match c {
        '\t' => ' ',
        _ if is_unsafe(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        lines_before: usize,
        lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let contents = self.text.read_span(span, lines_before, lines_after)?;
        // miette asks for the first label with no context in order to print its place, which must be the true one.
        let is_asking_for_place = lines_before == 0 && span.offset() == self.anchor;
        let column = if is_asking_for_place { self.anchor_column } else { contents.column() };
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            contents.data(),
            *contents.span(),
            contents.line(),
            column,
            contents.line_count(),
        )))
    }
}
