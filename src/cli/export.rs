//! `puzzle export`, which prints a model for another solver.

use super::batch::{Done, Format};
use super::console::Console;
use super::load;
use super::output::Output;
use super::status::Status;
use puzzle::Error;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

/// Print a puzzle as a model for another solver
#[derive(clap::Args)]
#[command(after_help = "Example:
  puzzle export zebra.toml --to minizinc > zebra.mzn
  minizinc --all-solutions zebra.mzn")]
pub struct ExportCommand {
    /// A puzzle file, or - for standard input
    file: PathBuf,
    /// The language to write it in
    #[arg(long, value_enum, default_value = "minizinc")]
    to: ExportLanguage,
    /// Print a JSON object with the model and the verdict
    #[arg(long)]
    json: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = load::seconds)]
    timeout: Option<Duration>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ExportLanguage {
    Minizinc,
}

impl ExportCommand {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        let (output, status) = match self.export() {
            Ok(output) => (output, Status::Done),
            Err(error) => {
                let done = Done::failed(&error, Format::for_one_file(self.json));
                (done.output, done.status)
            }
        };
        console.show(output)?;
        Ok(status)
    }

    fn export(&self) -> Result<Output, Error> {
        let puzzle = load::input(&self.file, self.timeout)?.load()?;
        Ok(match self.to {
            ExportLanguage::Minizinc if self.json => Output::json(&puzzle.export()?),
            ExportLanguage::Minizinc => Output::of(puzzle.to_minizinc()?),
        })
    }
}
