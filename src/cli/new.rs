//! `puzzle new`, which writes a puzzle to start from.

use super::console::Console;
use super::files::{self, Complaint};
use super::output::Output;
use super::status::Status;
use puzzle::STARTER;
use std::io;
use std::path::PathBuf;

/// Write a commented puzzle to start from
#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzle new party.toml")]
pub struct NewCommand {
    /// The file to write, or - to print it. A file that is there already is never overwritten
    #[arg(default_value = "puzzle.toml")]
    file: PathBuf,
}

impl NewCommand {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        if files::is_standard_stream(&self.file) {
            console.show(Output::of(STARTER))?;
            return Ok(Status::Done);
        }
        if let Err(error) = files::create(&self.file, STARTER.as_bytes()) {
            let Complaint { message, help } = error.complaint();
            return console.refuse(message, Some(help));
        }
        let name = self.file.display();
        let advice = format!("Open it in a text editor, and try `puzzle check {name}` as you change it.");
        console.remark(format!("Wrote {name}. {advice}"))?;
        Ok(Status::Done)
    }
}
