//! Problems as miette diagnostics.
//!
//! miette prints whole lines however long, panics on far columns and passes escape characters through. So it gets an
//! excerpt: the same line numbers, but only a cleaned window of each line that matters.

use crate::base::problem::{Label, Problem, Span};
use crate::base::text::{is_unsafe, printable, shorten};
use crate::file::Source;
use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, MietteError, MietteSpanContents, SourceCode,
    SourceSpan, SpanContents,
};
use std::collections::BTreeMap;

pub use miette::Severity;

const MOST_LABELS: usize = 40;
/// A longer line is shown as a window around each label, with this many bytes on each side.
const LONGEST_LINE: usize = 240;
const MARGIN: usize = 36;

pub fn render(severity: Severity, problem: &Problem, source: Option<&Source>) -> String {
    let clean = |text: &str| printable(&shorten(text, 2_000)).into_owned();
    let mut diagnostic = MietteDiagnostic::new(clean(&problem.message)).with_severity(severity);
    diagnostic.help = problem.help.as_deref().map(clean);
    let report = match source.filter(|_| !problem.labels.is_empty()).map(|source| Excerpt::new(source, problem)) {
        Some((excerpt, labels)) => miette::Report::new(diagnostic.with_labels(labels)).with_source_code(excerpt),
        None => miette::Report::new(diagnostic),
    };
    let width = super::console::width().unwrap_or(200).max(40);
    let handler =
        GraphicalReportHandler::new_themed(GraphicalTheme::unicode()).with_width(width).with_break_words(false);
    let mut text = String::new();
    if handler.render_report(&mut text, report.as_ref()).is_err() {
        text = clean(&problem.message);
    }
    text + "\n"
}

struct Excerpt {
    name: String,
    text: String,
    /// The first label's offset in the excerpt, and its true column from 0.
    anchor: (usize, usize),
}

impl Excerpt {
    fn new(source: &Source, problem: &Problem) -> (Excerpt, Vec<LabeledSpan>) {
        let part = source.part(problem.start());
        let text = part.text;
        let own =
            problem.labels.iter().filter(|label| source.part(label.span.start).start == part.start).take(MOST_LABELS);
        let line_around = |at: usize| {
            text[..at].rfind('\n').map_or(0, |end| end + 1)..text[at..].find('\n').map_or(text.len(), |end| at + end)
        };
        let mut spans: Vec<Span> = Vec::new();
        let mut lines: BTreeMap<usize, usize> = BTreeMap::new();
        for Label { span, .. } in own.clone() {
            let start = text.floor_char_boundary(span.start - part.start);
            let line = line_around(start);
            spans.push(
                start
                    ..text
                        .ceil_char_boundary((span.end - part.start).min(start + LONGEST_LINE / 2))
                        .clamp(start, line.end),
            );
            // miette shows a line of context on each side, and a further one where that joins two snippets.
            let above = std::iter::successors(Some(line.clone()), |line| line.start.checked_sub(1).map(line_around));
            let below = std::iter::successors(Some(line), |line| {
                (line.end + 1 < text.len()).then(|| line_around(line.end + 1))
            });
            lines.extend(above.take(3).chain(below.take(3)).map(|line| (line.start, line.end)));
        }
        let (mut excerpt, mut moved, mut copied) = (String::new(), BTreeMap::new(), 0);
        for (start, end) in lines {
            excerpt.extend(text[copied..start].matches('\n'));
            let mut was_shown = true;
            let near: Vec<&Span> = spans.iter().filter(|span| (start..=end).contains(&span.start)).collect();
            let last = if end - start <= LONGEST_LINE {
                end
            } else {
                near.iter().map(|span| span.end).max().unwrap_or(start + MARGIN) + MARGIN
            };
            for (at, c) in text[start..end]
                .char_indices()
                .map(|(offset, c)| (start + offset, Some(c)))
                .take_while(|(at, _)| *at <= last + 4)
                .chain([(end, None)])
            {
                let is_shown = at <= last
                    && (end - start <= LONGEST_LINE
                        || near.is_empty()
                        || near.iter().any(|span| at + MARGIN >= span.start && at <= span.end + MARGIN));
                if is_shown {
                    moved.insert(at, excerpt.len());
                    excerpt.extend(c.map(|c| {
                        if c == '\t' {
                            ' '
                        } else if is_unsafe(c) {
                            char::REPLACEMENT_CHARACTER
                        } else {
                            c
                        }
                    }));
                } else if was_shown {
                    excerpt.push('…');
                }
                was_shown = is_shown;
            }
            copied = end;
        }
        excerpt.push('\n');
        let place = |at: usize| moved.get(&at).copied().unwrap_or(0);
        let labels = own.zip(&spans).enumerate().map(|(index, (Label { note, .. }, span))| {
            let (note, span) = (
                Some(printable(note).into_owned()).filter(|note| !note.is_empty()),
                place(span.start)..place(span.end).max(place(span.start)),
            );
            if index == 0 {
                LabeledSpan::new_primary_with_span(note, span)
            } else {
                LabeledSpan::new_with_span(note, span)
            }
        });
        let labels: Vec<LabeledSpan> = labels.collect();
        let anchor = (labels.first().map_or(0, LabeledSpan::offset), source.locate(problem.start()).1 - 1);
        (Excerpt { name: printable(part.name).into_owned(), text: excerpt, anchor }, labels)
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        before: usize,
        after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let contents = self.text.read_span(span, before, after)?;
        // miette asks for a label with no context in order to print its place.
        let column = if before == 0 && span.offset() == self.anchor.0 { self.anchor.1 } else { contents.column() };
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
