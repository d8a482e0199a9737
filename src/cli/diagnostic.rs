//! Draws a diagnostic with miette.

use super::excerpt::Excerpt;
use super::terminal;
use miette::{GraphicalReportHandler, GraphicalTheme, MietteDiagnostic};
use puzzle::text::printable;
use puzzle::{Diagnostic, Severity};

const LONGEST_MESSAGE: usize = 2_000;
/// The width to wrap at when the output is not a terminal, and the least to wrap at when it is.
const USUAL_WIDTH: usize = 200;
const NARROWEST: usize = 40;

pub fn render(diagnostic: &Diagnostic) -> String {
    let severity = match diagnostic.severity() {
        Severity::Warning => miette::Severity::Warning,
        Severity::Advice => miette::Severity::Advice,
        _ => miette::Severity::Error,
    };
    let mut drawn = MietteDiagnostic::new(clean(diagnostic.message())).with_severity(severity);
    drawn.help = diagnostic.help().map(clean);
    let report = match Excerpt::of(diagnostic) {
        Some((excerpt, labels)) => miette::Report::new(drawn.with_labels(labels)).with_source_code(excerpt),
        None => miette::Report::new(drawn),
    };
    let width = terminal::width().unwrap_or(USUAL_WIDTH).max(NARROWEST);
    let handler =
        GraphicalReportHandler::new_themed(GraphicalTheme::unicode()).with_width(width).with_break_words(false);
    let mut text = String::new();
    if handler.render_report(&mut text, report.as_ref()).is_err() {
        text = clean(diagnostic.message());
    }
    text + "\n"
}

fn clean(text: &str) -> String {
    match text.char_indices().nth(LONGEST_MESSAGE) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}
