//! What the commands that take files share: each file is tried, whatever became of the others.

use super::console::{BAD, Console, DOUBTFUL, Page, paint};
use super::diagnostic::Severity;
use super::load::{Changes, Loaded, Unloaded, load};
use super::parallel::WorkEvent;
use super::status::Status;
use super::{files, json, parallel};
use crate::base::number::with_commas;
use crate::base::text::{counted, printable};
use crate::resolve::Failure;
use crate::solve::Verdict;
use std::collections::BTreeMap;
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
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// How many files to work on at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse::<f64>()
        .ok()
        .filter(|seconds| *seconds >= 0.0)
        .ok_or("write a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// What became of one file.
pub struct Done {
    pub page: Page,
    pub status: Status,
    /// `None` for a file with errors.
    pub verdict: Option<Verdict>,
}

impl Done {
    pub fn new(page: Page, verdict: Verdict) -> Done {
        Done { page, status: verdict.into(), verdict: Some(verdict) }
    }
}

/// How a file is to be reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Json,
    /// It is the only file.
    Alone,
    /// It is one of many.
    Listed,
}

impl Batch {
    /// Loads each file and hands it to `work`, on as many threads as were asked for.
    pub fn each(
        &self,
        console: &mut Console,
        changes: &Changes,
        questions: &[String],
        work: impl Fn(&Loaded, Manner) -> Done + Sync,
    ) -> io::Result<Status> {
        let mut tally = Tally::start(self, console);
        let (paths, manner) = (std::mem::take(&mut tally.paths), tally.manner);
        let one = |path: PathBuf| {
            load(&path, self.timeout, changes, questions)
                .map_or_else(|unloaded| failed(&unloaded, manner), |loaded| work(&loaded, manner))
        };
        let threads = if paths.len() > 1 { parallel::threads(self.jobs) } else { 1 };
        let shown = parallel::in_order(threads, paths.into_iter(), one, |done| {
            tally.take(done, console).map(ControlFlow::Continue)
        });
        console.end_progress();
        shown.and_then(|()| tally.finish(console))
    }

    /// The same, one file at a time, for work that writes as it goes.
    pub fn each_streaming(
        &self,
        console: &mut Console,
        load: impl Fn(&Path) -> Result<Loaded, Unloaded>,
        work: impl Fn(&Loaded, &mut Console) -> io::Result<Done>,
    ) -> io::Result<Status> {
        let mut tally = Tally::start(self, console);
        for path in std::mem::take(&mut tally.paths) {
            let done = load(&path)
                .map_or_else(|unloaded| Ok(failed(&unloaded, tally.manner)), |loaded| work(&loaded, console))?;
            tally.take(WorkEvent::Finished(done), console)?;
        }
        console.end_progress();
        tally.finish(console)
    }
}

pub fn failed((source, failure): &Unloaded, manner: Manner) -> Done {
    let (name, mut page) = (source.file().name, Page::default());
    match (failure, manner) {
        (Failure::OutOfTime, Manner::Json) => page.line(json::Report::new(name, Verdict::Unknown, false).line()),
        (Failure::OutOfTime, _) => {
            page.line(format!("{}: {}", printable(name), paint(DOUBTFUL, "out of time while reading")))
        }
        (Failure::Invalid(problems), Manner::Json) => page.line(json::Report::errors(source, problems).line()),
        (Failure::Invalid(problems), _) => {
            if manner == Manner::Listed {
                page.line(format!("{}: {}", printable(name), paint(BAD, counted(problems.len(), "error"))));
            }
            problems.iter().for_each(|problem| page.diagnose(Severity::Error, problem, Some(source)));
        }
    }
    if let Failure::OutOfTime = failure {
        Done::new(page, Verdict::Unknown)
    } else {
        Done { page, status: Status::Bad, verdict: None }
    }
}

struct Tally {
    paths: Vec<PathBuf>,
    manner: Manner,
    status: Status,
    /// How many files had each result, by its place in the summary.
    results: BTreeMap<usize, usize>,
}

impl Tally {
    fn start(batch: &Batch, console: &mut Console) -> Tally {
        let paths = files::expand(&batch.files);
        console.start_progress(paths.len() as u64);
        let manner = if batch.json {
            Manner::Json
        } else if paths.len() == 1 {
            Manner::Alone
        } else {
            Manner::Listed
        };
        Tally { paths, manner, status: Status::Done, results: BTreeMap::new() }
    }

    fn take(&mut self, event: WorkEvent<Done>, console: &mut Console) -> io::Result<()> {
        let WorkEvent::Finished(done) = event else { return console.advance_progress(0) };
        self.status = self.status.worst(done.status);
        *self.results.entry(done.verdict.map_or(4, |verdict| verdict as usize)).or_default() += 1;
        console.show(done.page)?;
        console.advance_progress(1)
    }

    fn finish(self, console: &mut Console) -> io::Result<Status> {
        if self.manner == Manner::Listed {
            let names =
                ["with one solution", "with no solution", "with several solutions", "out of time", "with errors"];
            let parts: Vec<String> = self
                .results
                .iter()
                .map(|(&result, count)| format!("{} {}", with_commas(count), names[result]))
                .collect();
            console.show(Page::of(format!(
                "\n{}: {}.\n",
                counted(self.results.values().sum(), "file"),
                parts.join(", ")
            )))?;
        }
        Ok(self.status)
    }
}
