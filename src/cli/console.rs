//! Standard output and standard error. Text from a file reaches them only through `Page::say` or `paint`, which
//! take out control characters.

use super::diagnostic::{self, Severity};
use super::status::Status;
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::text::printable;
use crate::file::Source;
use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn paint(style: Style, text: impl AsRef<str>) -> String {
    static HAS_COLOUR: OnceLock<bool> = OnceLock::new();
    let text = printable(text.as_ref());
    if *HAS_COLOUR.get_or_init(|| AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never) {
        format!("{style}{text}{style:#}")
    } else {
        text.into_owned()
    }
}

/// The terminal's width. `COLUMNS` overrides it; output that goes elsewhere has no limit.
pub fn width() -> Option<usize> {
    static WIDTH: OnceLock<Option<usize>> = OnceLock::new();
    let stated = || std::env::var("COLUMNS").ok()?.parse().ok();
    *WIDTH.get_or_init(|| {
        stated()
            .or_else(|| terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into()))
            .map(|width: usize| width.max(20))
    })
}

/// Output that is built on any thread and shown later, in order.
#[derive(Default)]
pub struct Page {
    /// Each piece, and whether it goes to standard error.
    pieces: Vec<(String, bool)>,
}

impl Page {
    /// Text that is safe as it stands.
    pub fn of(text: impl Into<String>) -> Page {
        Page { pieces: vec![(text.into(), false)] }
    }

    /// A line that has been painted already.
    pub fn line(&mut self, line: impl Into<String>) {
        self.pieces.push((line.into() + "\n", false));
    }

    pub fn gap(&mut self) {
        self.line("");
    }

    /// A paragraph, wrapped to the terminal under a hanging `lead`.
    pub fn hang(&mut self, lead: &str, style: Style, text: impl AsRef<str>) {
        let (text, indent) = (printable(text.as_ref()), lead.replace(|c| c != '│', " "));
        let room = width().map_or(usize::MAX, |width| width.saturating_sub(indent.chars().count()).max(16));
        let lines = if text.len() <= room { vec![text.as_ref().into()] } else { textwrap::wrap(&text, room) };
        for (index, line) in lines.iter().enumerate() {
            self.line(format!("{}{}", if index == 0 { lead } else { &indent }, paint(style, line)));
        }
    }

    pub fn say(&mut self, text: impl AsRef<str>) {
        self.hang("", PLAIN, text);
    }

    /// A remark for standard error.
    pub fn remark(&mut self, text: impl AsRef<str>) {
        self.pieces.push((format!("{}\n", printable(text.as_ref())), true));
    }

    /// The same page for standard error.
    pub fn into_remarks(self) -> Page {
        Page { pieces: self.pieces.into_iter().map(|(text, _)| (text, true)).collect() }
    }

    pub fn diagnose(&mut self, severity: Severity, problem: &Problem, source: Option<&Source>) {
        self.pieces.push((diagnostic::render(severity, problem, source), true));
    }
}

pub struct Console {
    out: BufWriter<io::Stdout>,
    progress: Option<(ProgressBar, Instant)>,
    last_flush: Instant,
    is_terminal: bool,
}

/// Work that is over this soon needs no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

impl Console {
    pub fn new() -> Self {
        // On Windows, this switches colour codes on.
        let is_terminal = AutoStream::auto(io::stdout()).is_terminal();
        Console {
            out: BufWriter::with_capacity(1 << 15, io::stdout()),
            progress: None,
            last_flush: Instant::now(),
            is_terminal,
        }
    }

    pub fn show(&mut self, page: Page) -> io::Result<()> {
        match self.progress.as_ref().map(|(bar, _)| bar.clone()).filter(|bar| !bar.is_hidden()) {
            Some(bar) if self.is_terminal || page.pieces.iter().any(|(_, is_remark)| *is_remark) => {
                bar.suspend(|| self.write(page))
            }
            _ => self.write(page),
        }
    }

    fn write(&mut self, page: Page) -> io::Result<()> {
        for (text, is_remark) in page.pieces {
            if is_remark {
                self.out.flush()?;
                anstream::stderr().write_all(text.as_bytes())?;
            } else {
                self.out.write_all(text.as_bytes())?;
            }
        }
        if self.is_terminal || self.last_flush.elapsed() > Duration::from_millis(50) { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.last_flush = Instant::now();
        self.out.flush()
    }

    pub fn remark(&mut self, text: impl AsRef<str>) -> io::Result<()> {
        let mut page = Page::default();
        page.remark(text);
        self.show(page)
    }

    /// Reports a call that cannot be carried out.
    pub fn refuse(&mut self, message: impl Into<String>, help: Option<&str>) -> io::Result<Status> {
        let mut page = Page::default();
        page.diagnose(
            Severity::Error,
            &Problem { help: help.map(str::to_owned), ..Problem::unplaced(Code::UnmetRequest, message) },
            None,
        );
        self.show(page).map(|()| Status::Bad)
    }

    pub fn start_progress(&mut self, total: u64) {
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        bar.set_style(
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, about {eta} left")
                .unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        self.progress = (total > 1 && io::stderr().is_terminal()).then(|| (bar, Instant::now()));
    }

    pub fn advance_progress(&mut self, done: u64) -> io::Result<()> {
        if let Some((bar, start)) = &self.progress {
            if bar.is_hidden() && start.elapsed() > PATIENCE {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(done);
        }
        // With nothing done, the work is slow, and whoever reads the output should have what there is.
        if done == 0 { self.flush() } else { Ok(()) }
    }

    pub fn end_progress(&mut self) {
        self.progress.take().inspect(|(bar, _)| bar.finish_and_clear());
    }
}
