use super::console::{Console, Page};
use super::files;
use super::status::Status;
use crate::file::STARTER;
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
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        if files::is_standard_stream(&self.file) {
            return console.show(Page::of(STARTER)).map(|()| Status::Done);
        }
        if let Err(error) = files::write(&self.file, STARTER.as_bytes(), false) {
            let (message, help) = files::write_failure(&self.file, &error);
            return console.refuse(message, Some(help));
        }
        let name = self.file.display();
        console
            .remark(format!("Wrote {name}. Open it in a text editor, and try `puzzle check {name}` as you change it."))
            .map(|()| Status::Done)
    }
}
