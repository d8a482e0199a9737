use super::batch::{Manner, failed, seconds};
use super::console::{Console, Page};
use super::json;
use super::load::{Changes, load};
use super::status::Status;
use crate::solve::{Solver, Verdict};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

/// Print a puzzle as a model for another solver
#[derive(clap::Args)]
#[command(after_help = "Example:
  puzzle export zebra.toml --to minizinc > zebra.mzn
  minizinc --all-solutions zebra.mzn")]
pub struct Export {
    /// A puzzle file, or - for standard input
    file: PathBuf,
    /// The language to write it in
    #[arg(long, value_enum, default_value = "minizinc")]
    to: Language,
    /// Print a JSON object with the model and the verdict
    #[arg(long)]
    json: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Minizinc,
}

impl Export {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        let loaded = match load(&self.file, self.timeout, &Changes::default(), &[]) {
            Ok(loaded) => loaded,
            Err(unloaded) => {
                let done = failed(&unloaded, if self.json { Manner::Json } else { Manner::Alone });
                return console.show(done.page).map(|()| done.status);
            }
        };
        let puzzle = &loaded.resolved.puzzle;
        let mut text = match self.to {
            Language::Minizinc => crate::export::minizinc(puzzle),
        };
        if self.json {
            let verdict = Solver::new(puzzle, &loaded.budget)
                .verdict(&loaded.rules)
                .map_or(Verdict::Unknown, |(verdict, _)| verdict);
            text = json::Report::new(loaded.name(), verdict, verdict != Verdict::Unknown).with("model", text).line()
                + "\n";
        }
        console.show(Page::of(text)).map(|()| Status::Done)
    }
}
