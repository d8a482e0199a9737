//! The `puzzle` command: arguments, files, threads and the terminal. It is the only module that does I/O.
//!
//! It uses only the public library, by the name `puzzle`. `tests/cli_boundary.rs` holds it to that.

mod batch;
mod check;
mod console;
mod count;
pub mod diagnostic;
mod excerpt;
mod explain;
mod export;
mod files;
mod generate;
mod import;
mod load;
mod new;
mod output;
mod parallel;
mod render;
mod run;
mod score;
mod show;
pub mod status;
mod table;
mod terminal;
mod watch;

use clap::{CommandFactory, Parser, Subcommand};
use console::Console;
use output::Output;
use status::Status;
use std::io;
use std::process::ExitCode;

/// Solve, check, explain, generate and publish logic-grid ("zebra") puzzles.
#[derive(Parser)]
#[command(name = "puzzle", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  puzzle import riddle.txt                 solve a puzzle that is in English, and get its file
  puzzle new party.toml                    start a puzzle of your own
  puzzle run party.toml                    solve it
  puzzle check party.toml                  find what is wrong, and how to mend it
  puzzle explain party.toml                solve it step by step, and grade it
  puzzle generate --difficulty hard        have a new puzzle made
  puzzle render party.toml -o party.html   make a page to play, or a .pdf to print

Exit status: 0 one solution or job done, 1 no solution, 2 a bad file or call, 3 several solutions,
4 out of time, 5 `check` disagrees with the file's own solution, 70 a fault in this program.";

#[derive(Subcommand)]
enum Command {
    Import(import::ImportCommand),
    Run(run::RunCommand),
    Count(count::CountCommand),
    Check(check::CheckCommand),
    Explain(explain::ExplainCommand),
    Generate(generate::GenerateCommand),
    Score(score::ScoreCommand),
    Render(render::RenderCommand),
    Export(export::ExportCommand),
    New(new::NewCommand),
    /// Print a language's phrase book to change, or one in English to translate
    #[command(
        after_help = "Example:\n  puzzle phrases fr > fr.ftl\n  puzzle render classe.toml --phrases fr.ftl -o classe.pdf"
    )]
    Phrases {
        /// A code such as en, es, de or fr
        language: String,
    },
    /// Print the JSON Schema of puzzle files, which gives TOML editors completion
    #[command(
        after_help = "Example:\n  puzzle schema > puzzle.schema.json\nThen start a puzzle file with the line:\n  #:schema ./puzzle.schema.json"
    )]
    Schema,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  puzzle completions bash > ~/.local/share/bash-completion/completions/puzzle")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// What a shell reports for a program that a closed pipe has ended. It cannot be taken for a verdict.
const CLOSED_PIPE: u8 = 141;

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let result = parallel::with_deep_stack(|| {
        let mut console = Console::new();
        let status = execute(&arguments.command, &mut console)?;
        console.flush().map(|()| status)
    });
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::from(CLOSED_PIPE),
        Err(error) => {
            // If standard error has failed too, there is no one left to tell.
            let _ = Console::new().refuse(format!("cannot go on: {error}"), None);
            ExitCode::from(Status::Bad as u8)
        }
    }
}

fn execute(command: &Command, console: &mut Console) -> io::Result<Status> {
    match command {
        Command::Import(import) => import.execute(console),
        Command::Run(run) => run.execute(console),
        Command::Count(count) => count.execute(console),
        Command::Check(check) => check.execute(console),
        Command::Explain(explain) => explain.execute(console),
        Command::Generate(generate) => generate.execute(console),
        Command::Score(score) => score.execute(console),
        Command::Render(render) => render.execute(console),
        Command::Export(export) => export.execute(console),
        Command::New(new) => new.execute(console),
        Command::Phrases { language } => match puzzle::PhraseBook::starter(language) {
            Ok(book) => console.show(Output::of(book)).map(|()| Status::Done),
            Err(error) => console.fail(&error),
        },
        Command::Schema => console.show(Output::of(puzzle::SCHEMA)).map(|()| Status::Done),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Arguments::command(), "puzzle", &mut script);
            console.show(Output::of(String::from_utf8_lossy(&script))).map(|()| Status::Done)
        }
    }
}
