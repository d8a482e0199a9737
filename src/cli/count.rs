//! `puzzle count`, which counts solutions.

use super::batch::{Batch, Done, Format};
use super::console::Console;
use super::load::Changes;
use super::output::Output;
use super::show::Headline;
use super::status::Status;
use super::terminal::paint;
use puzzle::text::with_commas;
use puzzle::{CountReport, Error, Puzzle, Verdict};
use std::io;

/// Count a puzzle's solutions exactly
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle count zebra.toml
  puzzle count zebra.toml --without 8 --without 9")]
pub struct CountCommand {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    changes: Changes,
}

impl CountCommand {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        self.batch.each(console, |path, format| count(&self.changes.apply(self.batch.input(path)?).load()?, format))
    }
}

fn count(puzzle: &Puzzle, format: Format) -> Result<Done, Error> {
    let report = puzzle.count_report()?;
    let verdict = report.verdict();
    let headline = Headline { words: in_words(&report), ..Headline::of(puzzle, verdict) };
    let mut output = Output::default();
    match format {
        Format::Json => output = Output::json(&report),
        Format::Alone => output.line(paint(headline.style, headline.words)),
        Format::Listed => headline.show_listed(&mut output, puzzle, ""),
    }
    let is_counted = verdict != Verdict::Unknown && (report.count().is_some() || report.is_unbounded());
    Ok(Done { output, status: if is_counted { Status::Done } else { Status::OutOfTime }, verdict })
}

fn in_words(report: &CountReport) -> String {
    match report.count() {
        Some(count) if count.to_u64() == Some(1) => "1 solution".into(),
        Some(count) => format!("{} solutions", with_commas(count)),
        None if report.is_unbounded() => "no end of solutions, since nothing bounds the answer".into(),
        None => "out of time before the count was known".into(),
    }
}
