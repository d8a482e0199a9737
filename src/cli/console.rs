//! Standard output, standard error and the progress bar.

use super::output::{Output, Stream};
use super::status::Status;
use anstream::AutoStream;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use puzzle::{Code, Diagnostic, Error};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Work that is over this soon needs no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);
/// Output to a file or a pipe is held back no longer than this, as long as more keeps coming.
const FLUSH_EVERY: Duration = Duration::from_millis(50);
const BUFFER_BYTES: usize = 32 << 10;

pub struct Console {
    results: BufWriter<io::Stdout>,
    is_terminal: bool,
    last_flush: Instant,
    progress: Option<Progress>,
}

/// A progress bar, which stays hidden until the work has gone on for a while.
struct Progress {
    bar: ProgressBar,
    started: Instant,
}

impl Console {
    pub fn new() -> Self {
        // On Windows, asking this switches color codes on.
        let is_terminal = AutoStream::auto(io::stdout()).is_terminal();
        let results = BufWriter::with_capacity(BUFFER_BYTES, io::stdout());
        Console { results, is_terminal, last_flush: Instant::now(), progress: None }
    }

    pub fn show(&mut self, output: Output) -> io::Result<()> {
        let reaches_terminal = self.is_terminal || output.pieces.iter().any(|(stream, _)| *stream == Stream::Remarks);
        match &self.progress {
            Some(Progress { bar, .. }) if reaches_terminal && !bar.is_hidden() => {
                bar.clone().suspend(|| self.write(output))
            }
            _ => self.write(output),
        }
    }

    fn write(&mut self, output: Output) -> io::Result<()> {
        for (stream, text) in output.pieces {
            match stream {
                Stream::Results => self.results.write_all(text.as_bytes())?,
                Stream::Remarks => {
                    // Both streams may lead to one place, where they should come in order.
                    self.results.flush()?;
                    anstream::stderr().write_all(text.as_bytes())?;
                }
            }
        }
        if self.is_terminal || self.last_flush.elapsed() > FLUSH_EVERY {
            self.flush()?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.last_flush = Instant::now();
        self.results.flush()
    }

    pub fn remark(&mut self, text: impl AsRef<str>) -> io::Result<()> {
        let mut output = Output::default();
        output.remark(text);
        self.show(output)
    }

    /// Reports an error that ends the command.
    pub fn fail(&mut self, error: &Error) -> io::Result<Status> {
        let mut output = Output::default();
        output.diagnose(error.diagnostics());
        self.show(output)?;
        Ok(Status::of_error(error))
    }

    /// Reports a call that cannot be carried out.
    pub fn refuse(&mut self, message: impl Into<String>, help: Option<&str>) -> io::Result<Status> {
        self.fail(&Error::new(Code::UnmetRequest, message, help))
    }

    /// Shows warnings on standard error.
    pub fn warn(&mut self, warnings: &[Diagnostic]) -> io::Result<()> {
        let mut output = Output::default();
        output.diagnose(warnings);
        self.show(output)
    }

    pub fn start_progress(&mut self, total: u64) {
        if total > 1 && io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, about {eta} left");
            let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
            bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            self.progress = Some(Progress { bar, started: Instant::now() });
        }
    }

    /// Notes that one more file or puzzle is done.
    pub fn advance_progress(&mut self) {
        self.update_progress(1);
    }

    /// Notes that the next result is slow to come, so whoever reads the output should have what there is.
    pub fn keep_waiting(&mut self) -> io::Result<()> {
        self.update_progress(0);
        self.flush()
    }

    fn update_progress(&mut self, done: u64) {
        let Some(Progress { bar, started }) = &self.progress else { return };
        if bar.is_hidden() && started.elapsed() > PATIENCE {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(done);
    }

    pub fn end_progress(&mut self) {
        if let Some(progress) = self.progress.take() {
            progress.bar.finish_and_clear();
        }
    }
}
