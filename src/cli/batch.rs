//! What the commands that take files share: each file is tried, whatever became of the others.

use super::console::Console;
use super::output::Output;
use super::parallel::{self, WorkEvent};
use super::status::Status;
use super::terminal::{BAD, DOUBTFUL, paint};
use super::{files, load};
use puzzle::text::{counted, printable, with_commas};
use puzzle::{Diagnostic, Error, ErrorKind, Input, Verdict};
use std::collections::HashMap;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Batch {
    /// Puzzle files, folders of them, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print one JSON object a line, one for each file
    #[arg(long)]
    pub json: bool,
    /// Give up on a file after this long
    #[arg(long, value_name = "SECONDS", value_parser = load::seconds)]
    pub timeout: Option<Duration>,
    /// How many files to work on at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

/// How a file is to be reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    /// For a person, when it is the only file.
    Alone,
    /// For a person, when it is one of many.
    Listed,
}

impl Format {
    pub fn for_one_file(is_json: bool) -> Format {
        if is_json { Format::Json } else { Format::Alone }
    }
}

/// What became of one file.
pub struct Done {
    pub output: Output,
    pub status: Status,
    pub verdict: Verdict,
}

impl Done {
    pub fn new(output: Output, verdict: Verdict) -> Done {
        Done { output, status: Status::of_verdict(verdict), verdict }
    }

    /// A file that has no report.
    pub fn failed(error: &Error, format: Format) -> Done {
        let name = error.file().unwrap_or_default();
        let mut output = Output::default();
        if format == Format::Json {
            output = Output::json(error);
        } else if error.kind() == ErrorKind::OutOfBudget {
            output.line(format!("{}: {}", printable(name), paint(DOUBTFUL, "out of time while reading")));
        } else {
            show_errors(&mut output, name, error.diagnostics(), format);
        }
        Done { output, status: Status::of_error(error), verdict: error.verdict() }
    }
}

pub fn show_errors(output: &mut Output, name: &str, errors: &[Diagnostic], format: Format) {
    if format == Format::Listed {
        output.line(format!("{}: {}", printable(name), paint(BAD, counted(errors.len(), "error"))));
    }
    output.diagnose(errors);
}

impl Batch {
    pub fn input(&self, path: &Path) -> Result<Input, Error> {
        load::input(path, self.timeout)
    }

    /// Hands each file to `work`, on as many threads as were asked for, and shows the results in order.
    pub fn each(
        &self,
        console: &mut Console,
        work: impl Fn(&Path, Format) -> Result<Done, Error> + Sync,
    ) -> io::Result<Status> {
        self.each_of(files::expand(&self.files), console, work)
    }

    /// The same, for files that have been found already.
    pub fn each_of(
        &self,
        paths: Vec<PathBuf>,
        console: &mut Console,
        work: impl Fn(&Path, Format) -> Result<Done, Error> + Sync,
    ) -> io::Result<Status> {
        let mut tally = Tally::start(self, paths.len(), console);
        let format = tally.format;
        let threads = if paths.len() > 1 { parallel::threads(self.jobs) } else { 1 };
        let work_on = |path: &PathBuf| work(path, format).unwrap_or_else(|error| Done::failed(&error, format));
        let shown = parallel::in_order(threads, paths.iter(), work_on, |event| {
            match event {
                WorkEvent::Finished(done) => tally.add(done, console)?,
                WorkEvent::StillWorking => console.keep_waiting()?,
            }
            Ok(ControlFlow::Continue(()))
        });
        console.end_progress();
        shown?;
        tally.finish(console)
    }

    /// The same, one file at a time, for work that writes as it goes.
    pub fn each_streaming(
        &self,
        console: &mut Console,
        work: impl Fn(&Path, Format, &mut Console) -> io::Result<Done>,
    ) -> io::Result<Status> {
        let paths = files::expand(&self.files);
        let mut tally = Tally::start(self, paths.len(), console);
        for path in &paths {
            let done = work(path, tally.format, console)?;
            tally.add(done, console)?;
        }
        console.end_progress();
        tally.finish(console)
    }
}

/// What has become of the files so far.
struct Tally {
    format: Format,
    status: Status,
    verdicts: HashMap<Verdict, usize>,
}

impl Tally {
    fn start(batch: &Batch, files: usize, console: &mut Console) -> Tally {
        console.start_progress(files as u64);
        let format = if files > 1 && !batch.json { Format::Listed } else { Format::for_one_file(batch.json) };
        Tally { format, status: Status::Done, verdicts: HashMap::new() }
    }

    fn add(&mut self, done: Done, console: &mut Console) -> io::Result<()> {
        self.status = self.status.worst(done.status);
        *self.verdicts.entry(done.verdict).or_default() += 1;
        console.show(done.output)?;
        console.advance_progress();
        Ok(())
    }

    /// Ends a list of files with a line that sums it up.
    fn finish(self, console: &mut Console) -> io::Result<Status> {
        const SUMMARY: [(Verdict, &str); 5] = [
            (Verdict::Unique, "with one solution"),
            (Verdict::None, "with no solution"),
            (Verdict::Several, "with several solutions"),
            (Verdict::Unknown, "out of time"),
            (Verdict::Error, "with errors"),
        ];
        if self.format == Format::Listed {
            let mut parts = Vec::new();
            for (verdict, words) in SUMMARY {
                if let Some(count) = self.verdicts.get(&verdict) {
                    parts.push(format!("{} {words}", with_commas(count)));
                }
            }
            let files = counted(self.verdicts.values().sum(), "file");
            console.show(Output::of(format!("\n{files}: {}.\n", parts.join(", "))))?;
        }
        Ok(self.status)
    }
}
