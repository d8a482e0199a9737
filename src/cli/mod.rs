//! Arguments, files, the terminal and JSON. The only module that does I/O.

mod batch;
mod check;
mod console;
mod count;
mod diagnostic;
mod explain;
mod export;
mod files;
mod generate;
mod json;
mod load;
mod new;
mod parallel;
mod render;
mod run;
mod show;
mod status;
mod table;
mod watch;

#[cfg(test)]
pub fn render_error(problem: &crate::base::problem::Problem, source: &crate::file::Source) -> String {
    diagnostic::render(diagnostic::Severity::Error, problem, Some(source))
}

use clap::{CommandFactory, Parser, Subcommand};
use console::{Console, Page};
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
  puzzle new party.toml                    start a puzzle of your own
  puzzle run party.toml                    solve it
  puzzle check party.toml                  find what is wrong, and how to mend it
  puzzle explain party.toml                solve it step by step, and grade it
  puzzle generate --difficulty hard        have a new puzzle made
  puzzle render party.toml -o party.html   make a page to play, or a .pdf to print

Exit status: 0 one solution or job done, 1 no solution, 2 a bad file or call, 3 several solutions,
4 out of time, 5 `check` disagrees with the file's own solution.";

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Count(count::Count),
    Check(check::Check),
    Explain(explain::Explain),
    Generate(generate::Generate),
    Render(render::Render),
    Export(export::Export),
    New(new::New),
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
            ExitCode::from(Console::new().refuse(format!("cannot go on: {error}"), None).unwrap_or(Status::Bad) as u8)
        }
    }
}

fn execute(command: &Command, console: &mut Console) -> io::Result<Status> {
    match command {
        Command::Run(run) => run.execute(console),
        Command::Count(count) => count.execute(console),
        Command::Check(check) => check.execute(console),
        Command::Explain(explain) => explain.execute(console),
        Command::Generate(generate) => generate.execute(console),
        Command::Render(render) => render.execute(console),
        Command::Export(export) => export.execute(console),
        Command::New(new) => new.execute(crate::file::STARTER, console),
        Command::Schema => console.show(Page::of(crate::file::SCHEMA)).map(|()| Status::Done),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Arguments::command(), "puzzle", &mut script);
            console.show(Page::of(String::from_utf8_lossy(&script))).map(|()| Status::Done)
        }
    }
}
