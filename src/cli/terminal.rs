//! The terminal's colors and width.

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use puzzle::text::printable;
use std::io;
use std::sync::OnceLock;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

const NARROWEST: usize = 20;

/// The text without control characters, and in the style if standard output takes color.
pub fn paint(style: Style, text: impl AsRef<str>) -> String {
    static HAS_COLOR: OnceLock<bool> = OnceLock::new();
    let has_color = *HAS_COLOR.get_or_init(|| AutoStream::choice(&io::stdout()) != ColorChoice::Never);
    let text = printable(text.as_ref());
    if has_color { format!("{style}{text}{style:#}") } else { text.into_owned() }
}

/// The terminal's width. `COLUMNS` overrides it; output that goes elsewhere has no limit.
pub fn width() -> Option<usize> {
    static WIDTH: OnceLock<Option<usize>> = OnceLock::new();
    *WIDTH.get_or_init(|| {
        let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let measured = || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
        stated.or_else(measured).map(|width| width.max(NARROWEST))
    })
}
