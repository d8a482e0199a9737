//! `puzzle import`, which makes puzzle files of puzzles in English and of spreadsheets.

use super::batch::{Batch, Done, Format};
use super::console::Console;
use super::files::{self, Complaint};
use super::output::Output;
use super::show::{self, Headline};
use super::status::Status;
use super::terminal::{BOLD, DIM, PLAIN};
use puzzle::text::{capitalize, printable};
use puzzle::{Code, Error, Imported, ImportedClue, Understanding, Verdict};
use std::io;
use std::path::{Path, PathBuf};

/// Make a puzzle file of a puzzle in English, and solve it; or of a spreadsheet
#[derive(clap::Args)]
#[command(
    mut_arg("files", |files| files.help("Texts, .csv or .tsv tables, folders of .txt files, or - for standard input")),
    after_help = "Examples:
  puzzle import riddle.txt
  puzzle import riddle.txt -o riddle.toml
  puzzle import class.csv -o class.toml
  puzzle import magazine/ -o puzzles/"
)]
pub struct ImportCommand {
    #[command(flatten)]
    batch: Batch,
    /// Write the puzzle file here, or several into this folder. Nothing is overwritten
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
}

impl ImportCommand {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        let paths = files::expand_to(&self.batch.files, "txt");
        let is_for_folder = paths.len() > 1 || self.batch.files.iter().any(|path| path.is_dir());
        self.batch.each_of(paths, console, |path, format| {
            if path.read_dir().is_ok() {
                let message = format!("there are no .txt files in {}", path.display());
                let help = "name a text or a table, or a folder that has texts";
                return Err(Error::new(Code::Unreadable, message, Some(help)).in_file(&path.to_string_lossy()));
            }
            let imported = self.batch.input(path)?.import()?;
            let written = self.write(&imported, path, is_for_folder)?;
            Ok(Done {
                status: status_of(&imported),
                ..Done::new(shown(&imported, written.as_deref(), format), imported.report().verdict())
            })
        })
    }

    /// Returns where the file went, unless it is to be printed.
    fn write(&self, imported: &Imported, source: &Path, is_for_folder: bool) -> Result<Option<PathBuf>, Error> {
        let Some(output) = self.output.as_ref().filter(|output| !files::is_standard_stream(output)) else {
            return Ok(None);
        };
        let refusal = |message: String, help: &str| {
            Error::new(Code::UnmetRequest, message, Some(help)).in_file(imported.puzzle().name())
        };
        let mut target = output.clone();
        if is_for_folder || output.is_dir() {
            std::fs::create_dir_all(output).map_err(|cause| {
                refusal(
                    format!("cannot make the folder {}: {cause}", output.display()),
                    "for several puzzles, give `-o` a folder",
                )
            })?;
            let name = source.file_name().filter(|_| !files::is_standard_stream(source)).unwrap_or("puzzle".as_ref());
            target = output.join(name).with_extension("toml");
        }
        files::create(&target, imported.text().as_bytes()).map_err(|error| {
            let Complaint { message, help } = error.complaint();
            refusal(message, help)
        })?;
        Ok(Some(target))
    }
}

fn status_of(imported: &Imported) -> Status {
    match imported.report().verdict() {
        // A table has no clues yet, and that is no fault.
        _ if imported.puzzle().states_solution() => Status::Done,
        Verdict::Unique if !imported.is_sure() => Status::NotAsStated,
        verdict => Status::of_verdict(verdict),
    }
}

fn shown(imported: &Imported, written: Option<&Path>, format: Format) -> Output {
    if format == Format::Json {
        return Output::json(imported);
    }
    let mut told = Output::default();
    let file = written.map_or("FILE".into(), Path::to_string_lossy);
    if imported.puzzle().states_solution() {
        tell_assumptions(&mut told, imported);
        told.say(format!("This has the table's categories and solution, and no clues yet. `puzzle generate --theme {file}` makes a puzzle of it."));
    } else if format == Format::Listed {
        let more = if imported.is_sure() { "" } else { ", not sure" };
        Headline::of(imported.puzzle(), imported.report().verdict()).show_listed(&mut told, imported.puzzle(), more);
        tell_assumptions(&mut told, imported);
    } else {
        tell_outcome(&mut told, imported, &file);
    }
    if let Some(path) = written {
        told.remark(format!("Wrote {}.", path.display()));
        return told;
    }
    let heading =
        if format == Format::Listed { format!("# {}\n", printable(imported.puzzle().name())) } else { String::new() };
    let mut output = Output::of(heading + imported.text());
    output.remark("");
    output.append(told.into_remarks());
    output
}

fn tell_outcome(output: &mut Output, imported: &Imported, file: &str) {
    let report = imported.report();
    Headline::of(imported.puzzle(), report.verdict()).show_alone(output, imported.puzzle());
    if let ([solution], Verdict::Unique) = (report.solutions(), report.verdict()) {
        output.gap();
        show::solution(output, solution, &[]);
    }
    show::answers(output, report);
    output.gap();
    tell_assumptions(output, imported);
    let has_unread = imported.clues().iter().any(|clue| clue.understanding() == Understanding::Unread);
    let check = show::command("check", file);
    output.say(match report.verdict() {
        Verdict::Unique if imported.is_sure() => "Every clue was understood.".into(),
        _ if has_unread => format!("Give each unread clue a rule in the file, and then run {check}."),
        Verdict::Unique => "The solution is right if what was assumed is.".into(),
        Verdict::Several => {
            format!("A clue may be missing, or have been misread. {check} with `--read-back` says how each was read.")
        }
        _ => format!("A clue may have been misread or mistyped. {check} with `--read-back` says how each was read."),
    });
}

fn tell_assumptions(output: &mut Output, imported: &Imported) {
    let of_kind =
        |kind: Understanding| imported.clues().iter().zip(1..).filter(move |(clue, _)| clue.understanding() == kind);
    let tell_clue = |output: &mut Output, (clue, number): (&ImportedClue, usize)| {
        output.hang(&format!("  {number:>2}. "), PLAIN, clue.text());
        if let Some(note) = clue.note() {
            output.hang("      ", DIM, format!("{}.", capitalize(note)));
        }
    };
    if !imported.assumptions().is_empty() || of_kind(Understanding::Assumed).next().is_some() {
        output.hang("", BOLD, "Assumed:");
        for assumption in imported.assumptions() {
            output.hang("    - ", PLAIN, format!("{}.", capitalize(assumption)));
        }
        of_kind(Understanding::Assumed).for_each(|clue| tell_clue(output, clue));
        output.gap();
    }
    if of_kind(Understanding::Unread).next().is_some() {
        output.hang("", BOLD, "Not read:");
        of_kind(Understanding::Unread).for_each(|clue| tell_clue(output, clue));
        output.gap();
    }
}
