//! `puzzle new`, which writes a puzzle to start from.

use super::console::{Console, Page};
use super::files::{self, Complaint};
use super::status::Status;
use std::io;
use std::path::PathBuf;

/// Write a commented puzzle to start from
#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzle new party.toml")]
pub struct New {
    /// The file to write, or - to print it. A file that is there already is never overwritten
    #[arg(default_value = "puzzle.toml")]
    file: PathBuf,
}

impl New {
    /// `starter` is the text of the puzzle.
    pub fn execute(&self, starter: &str, console: &mut Console) -> io::Result<Status> {
        if files::is_standard_stream(&self.file) {
            console.show(Page::of(starter))?;
            return Ok(Status::Done);
        }
        if let Err(error) = files::create(&self.file, starter.as_bytes()) {
            let Complaint { message, help } = error.complaint();
            return console.refuse(message, Some(help));
        }
        let name = self.file.display();
        let advice = format!("Open it in a text editor, and try `puzzle check {name}` as you change it.");
        console.remark(format!("Wrote {name}. {advice}"))?;
        Ok(Status::Done)
    }
}
