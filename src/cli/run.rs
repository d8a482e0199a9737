//! `puzzle run`, which solves puzzles.

use super::batch::{Batch, Done, Format};
use super::console::Console;
use super::load::Changes;
use super::output::Output;
use super::show::{self, Headline};
use super::status::Status;
use super::terminal::{BOLD, DIM, PLAIN};
use puzzle::text::with_commas;
use puzzle::{Diagnostic, Error, Puzzle, Report, Solution, Verdict};
use serde::Serialize;
use std::io;
use std::ops::ControlFlow;
use std::path::Path;

const USUAL_LIMIT: usize = 2;
const MOST_DOUBTS_SHOWN: usize = 3;

/// Solve a puzzle: the verdict, the solution and the answers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle run zebra.toml
  puzzle run zebra.toml --without 5 --with 'Green after Ivory' --all
  puzzle run zebra.toml --ask 'pet(Norwegian)'
  puzzle run my-puzzles/ --json")]
pub struct RunCommand {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    changes: Changes,
    /// Ask one more question, such as 'pet(Ann)' (repeatable)
    #[arg(long, value_name = "QUESTION", allow_hyphen_values = true)]
    ask: Vec<String>,
    /// Show up to N solutions [default: 2]
    #[arg(long, value_name = "N", conflicts_with = "all")]
    limit: Option<usize>,
    /// Show every solution
    #[arg(long)]
    all: bool,
    /// Tell the solution in sentences, one person each
    #[arg(long)]
    prose: bool,
}

/// A line of `--all --json`.
#[derive(Serialize)]
struct ListedSolution<'a> {
    file: &'a str,
    solution: &'a Solution,
}

impl RunCommand {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        if self.all {
            self.batch.each_streaming(console, |path, format, console| match self.load(path) {
                Ok(puzzle) => self.list_all(&puzzle, format, console),
                Err(error) => Ok(Done::failed(&error, format)),
            })
        } else {
            self.batch.each(console, |path, format| self.solve(&self.load(path)?, format))
        }
    }

    fn load(&self, path: &Path) -> Result<Puzzle, Error> {
        let mut input = self.changes.apply(self.batch.input(path)?);
        for question in &self.ask {
            input = input.with_question(question);
        }
        input.load()
    }

    fn solve(&self, puzzle: &Puzzle, format: Format) -> Result<Done, Error> {
        let report = puzzle.run(self.limit.unwrap_or(USUAL_LIMIT))?;
        let mut output = Output::default();
        match format {
            Format::Json => output = Output::json(&report),
            Format::Alone => {
                Headline::of(puzzle, report.verdict()).show_alone(&mut output, puzzle);
                self.show_solutions(&mut output, &report);
                show_ending(&mut output, puzzle, &report);
            }
            Format::Listed => {
                Headline::of(puzzle, report.verdict()).show_listed(&mut output, puzzle, "");
                if self.prose || self.limit.is_some() || !self.ask.is_empty() {
                    self.show_solutions(&mut output, &report);
                    show::answers(&mut output, &report);
                    output.gap();
                }
            }
        }
        Ok(Done::new(output, report.verdict()))
    }

    fn show_solutions(&self, output: &mut Output, report: &Report) {
        let solutions = report.solutions();
        let is_the_only_one = solutions.len() == 1 && report.has_all_solutions();
        for (index, solution) in solutions.iter().enumerate() {
            // Marking every cell that ever differs would soon mark them all. So the first solution is held against the
            // second, and each of the others against the first.
            let others = if index == 0 { &solutions[..solutions.len().min(2)] } else { &solutions[..1] };
            let number = if is_the_only_one { None } else { Some(index + 1) };
            self.show_solution(output, number, solution, others);
        }
        let has_marks = solutions.len() > 1 && !self.prose && solutions[0].number().is_none();
        if has_marks {
            let from = if solutions.len() == 2 { "" } else { " from solution 1" };
            output.gap();
            output.hang("  ", DIM, format!("* marks the cells that differ{from}."));
        }
    }

    fn show_solution(&self, output: &mut Output, number: Option<usize>, solution: &Solution, others: &[Solution]) {
        output.gap();
        if let Some(number) = number {
            output.hang("", BOLD, format!("Solution {}", with_commas(number)));
        }
        if self.prose {
            for sentence in solution.sentences() {
                output.hang("  ", PLAIN, sentence);
            }
        } else {
            show::solution(output, solution, others);
        }
    }

    /// Shows each solution as it is found.
    fn list_all(&self, puzzle: &Puzzle, format: Format, console: &mut Console) -> io::Result<Done> {
        let mut listed = 0;
        let mut written = Ok(());
        let report = puzzle.run_all(|verdict, solution| {
            listed += 1;
            let mut output = Output::default();
            if format == Format::Json {
                output = Output::json(&ListedSolution { file: puzzle.name(), solution: &solution });
            } else {
                if listed == 1 {
                    Headline::of(puzzle, verdict).show_alone(&mut output, puzzle);
                }
                self.show_solution(&mut output, Some(listed), &solution, &[]);
            }
            written = console.show(output);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written?;
        Ok(match report {
            Ok(report) if format == Format::Json => Done::new(Output::json(&report), report.verdict()),
            Ok(report) => Done::new(end_of_list(puzzle, &report, listed), report.verdict()),
            Err(error) => Done::failed(&error, format),
        })
    }
}

/// What follows the solutions of `--all`, of which there were `listed`.
fn end_of_list(puzzle: &Puzzle, report: &Report, listed: usize) -> Output {
    let mut output = Output::default();
    if listed == 0 {
        Headline::of(puzzle, report.verdict()).show_alone(&mut output, puzzle);
    } else if listed > 1 {
        let extent = if report.has_all_solutions() { "in all" } else { "before time ran out" };
        output.gap();
        output.say(format!("{} solutions {extent}.", with_commas(listed)));
    }
    show_ending(&mut output, puzzle, report);
    output
}

/// The answers, where to go next, and any doubts about what the file means.
fn show_ending(output: &mut Output, puzzle: &Puzzle, report: &Report) {
    show::answers(output, report);
    let check = show::command("check", puzzle.name());
    let next = match report.verdict() {
        Verdict::None => Some(format!("The clues contradict one another. {check} shows which ones.")),
        Verdict::Several if report.is_unbounded() => {
            Some("With those clues set aside, nothing bounds the answer.".into())
        }
        Verdict::Several => Some(format!("{check} suggests clues that would leave just one.")),
        Verdict::Unknown => Some("Give it longer with `--timeout SECONDS`, or leave that out.".into()),
        _ => None,
    };
    if let Some(next) = next {
        output.gap();
        output.say(next);
    }
    let doubts: Vec<Diagnostic> = puzzle.doubts().take(MOST_DOUBTS_SHOWN).collect();
    output.diagnose(&doubts);
}
