//! The flags of `check`, and what it does with each file.

use super::{advice, fix, read_back};
use crate::cli::batch::{Batch, Done, Format, show_errors};
use crate::cli::console::Console;
use crate::cli::load::Changes;
use crate::cli::output::Output;
use crate::cli::status::Status;
use crate::cli::{files, load, watch};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use puzzle::{Analysis, CheckOptions, CheckReport, Error, ErrorKind, FixReport, Grade, Input, Puzzle, Verdict};
use serde::Serialize;
use std::io;
use std::path::Path;

/// Review a puzzle: what is wrong with it, and how to mend it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle check party.toml
  puzzle check party.toml --read-back          see what each clue really says
  puzzle check party.toml --fix                mend plain slips, such as curly quotes
  puzzle check party.toml --difficulty easy    find the edits that make it easy
  puzzle check party.toml --without 3          review it with clue 3 set aside
  puzzle check party.toml --watch              check again on each save
  puzzle check book/ --strict                  fail on warnings too")]
pub struct CheckCommand {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    changes: Changes,
    /// Find the fewest clues to add and delete that give the puzzle this grade
    #[arg(long, value_name = "GRADE", value_parser = grade())]
    difficulty: Option<Grade>,
    /// Leave out no part of the review for being slow, and search longer for --difficulty
    #[arg(long)]
    thorough: bool,
    /// Mend the slips that can mean only one thing, in the file itself, and show what was changed
    #[arg(long)]
    fix: bool,
    /// Exit with status 5 if there are warnings
    #[arg(long)]
    strict: bool,
    /// Check again each time a file is saved
    #[arg(long)]
    watch: bool,
    /// Say the layout, the categories and every clue in plain English
    #[arg(long)]
    read_back: bool,
}

fn grade() -> impl TypedValueParser<Value = Grade> {
    let named =
        |name: String| Grade::ALL.iter().copied().find(|grade| grade.name() == name).ok_or("there is no such grade");
    PossibleValuesParser::new(Grade::ALL.iter().map(|grade| grade.name())).try_map(named)
}

/// A file's JSON, followed by what `--fix` changed.
#[derive(Serialize)]
struct AfterFixing<'a, R> {
    #[serde(flatten)]
    report: &'a R,
    #[serde(flatten)]
    fixed: Option<&'a FixReport>,
}

/// One file on its way through the command.
struct Checked<'a> {
    name: &'a str,
    format: Format,
    fixed: Option<&'a FixReport>,
}

impl Checked<'_> {
    fn json(&self, report: &impl Serialize) -> Output {
        Output::json(&AfterFixing { report, fixed: self.fixed })
    }
}

impl CheckCommand {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        if self.fix && self.batch.files.iter().any(|path| files::is_standard_stream(path)) {
            return console
                .refuse("standard input cannot be fixed", Some("save the puzzle, and name its file instead of `-`"));
        }
        let once = |console: &mut Console| self.batch.each(console, |path, format| self.fix_and_check(path, format));
        if self.watch { watch::watch(&self.batch.files, console, once) } else { once(console) }
    }

    fn fix_and_check(&self, path: &Path, format: Format) -> Result<Done, Error> {
        let name = path.to_string_lossy();
        let saved = load::read(path)?;
        let budget = load::budget(self.batch.timeout);
        let input = |bytes: Vec<u8>| Input::new(bytes).named(name.clone()).with_budget(budget.clone());
        if !self.fix {
            return self.check(input(saved), &Checked { name: &name, format, fixed: None });
        }
        let fixed = input(saved.clone()).fix()?;
        fix::save(path, &saved, &fixed)?;
        let file = Checked { name: &name, format, fixed: Some(&fixed) };
        // The file has been changed by now, so that is reported even if the review fails.
        let mut done = self.check(input(fixed.bytes().to_vec()), &file).unwrap_or_else(|error| {
            let done = Done::failed(&error, format);
            if format == Format::Json { Done { output: file.json(&error), ..done } } else { done }
        });
        if format != Format::Json {
            let mut output = fix::show(&name, &fixed, done.verdict, format);
            output.append(done.output);
            done.output = output;
        }
        Ok(done)
    }

    fn check(&self, input: Input, file: &Checked) -> Result<Done, Error> {
        let analysis = self.changes.apply(input).analyze()?;
        if analysis.is_valid() {
            self.review(&analysis.into_puzzle()?, file)
        } else {
            self.show_invalid(&analysis, file)
        }
    }

    /// A file with errors still has warnings about the rest of it.
    fn show_invalid(&self, analysis: &Analysis, file: &Checked) -> Result<Done, Error> {
        if file.format == Format::Json {
            return Ok(Done::new(file.json(analysis), Verdict::Error));
        }
        let errors = analysis.errors();
        let mut output = Output::default();
        show_errors(&mut output, file.name, &errors, file.format);
        match analysis.warnings() {
            Ok(warnings) => output.diagnose(&warnings),
            Err(error) if error.kind() == ErrorKind::OutOfBudget => {
                output.remark("Time ran out before the warnings were found.")
            }
            Err(error) => return Err(error),
        }
        if !self.fix {
            fix::offer(&mut output, file.name, &errors);
        }
        Ok(Done::new(output, Verdict::Error))
    }

    fn review(&self, puzzle: &Puzzle, file: &Checked) -> Result<Done, Error> {
        let mut report = puzzle.check_with(&self.options())?;
        let mut output = Output::default();
        if file.format == Format::Json {
            if self.read_back {
                report = report.with_read_back(puzzle.read_back());
            }
            output = file.json(&report);
        } else {
            if file.format == Format::Alone {
                load::show_changes(&mut output, puzzle);
            }
            if self.read_back {
                read_back::show(&mut output, &puzzle.read_back());
            }
            if file.format == Format::Alone {
                advice::show_in_full(&mut output, puzzle, &report);
            } else {
                advice::show_in_brief(&mut output, puzzle, &report);
            }
            output.diagnose(report.warnings());
        }
        Ok(Done { output, status: self.status(&report), verdict: report.outcome().verdict() })
    }

    fn options(&self) -> CheckOptions {
        let mut options = CheckOptions::default();
        if let Some(grade) = self.difficulty {
            options = options.with_grade(grade);
        }
        if self.thorough { options.thorough() } else { options }
    }

    fn status(&self, report: &CheckReport) -> Status {
        let fails_on_warnings = self.strict && !report.warnings().is_empty();
        match (report.outcome().verdict(), report.is_as_stated()) {
            (Verdict::Unique, None) => Status::OutOfTime,
            (Verdict::Unique, Some(is_as_stated)) if !is_as_stated || fails_on_warnings => Status::NotAsStated,
            (verdict, _) => Status::of_verdict(verdict),
        }
    }
}
