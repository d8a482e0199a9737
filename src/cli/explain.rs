//! `puzzle explain`, which solves puzzles step by step.

use super::batch::{Batch, Done, Format};
use super::console::Console;
use super::load::{self, Changes};
use super::output::Output;
use super::show::{self, Headline};
use super::status::Status;
use super::terminal::{BAD, BOLD, PLAIN};
use puzzle::text::counted;
use puzzle::{ExplainOptions, ExplainReport, Puzzle, Step, Verdict};
use std::io;

/// Solve a puzzle step by step, as a person would, and say how hard it is
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle explain zebra.toml
  puzzle explain zebra.toml --boards
  puzzle explain zebra.toml --without 5 --with 'Ivory at 4'
  puzzle explain zebra.toml --hint --known 'Milk at 3' --known 'Norwegian at 1'")]
pub struct ExplainCommand {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    changes: Changes,
    /// Draw the board as it fills
    #[arg(long)]
    boards: bool,
    /// Give only the next step
    #[arg(long)]
    hint: bool,
    /// A fact that you have worked out already, written as a clue (repeatable)
    #[arg(long, value_name = "FACT", allow_hyphen_values = true)]
    known: Vec<String>,
}

impl ExplainCommand {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        let options = self.options();
        self.batch.each(console, |path, format| {
            let puzzle = self.changes.apply(self.batch.input(path)?).load()?;
            let report = puzzle.explain(&options)?;
            let output =
                if format == Format::Json { Output::json(&report) } else { self.show(&puzzle, &report, format) };
            Ok(Done::new(output, report.outcome().verdict()))
        })
    }

    fn options(&self) -> ExplainOptions {
        let mut options = ExplainOptions::default();
        for fact in &self.known {
            options = options.with_known(fact);
        }
        if self.hint {
            options = options.as_hint();
        }
        if !self.batch.json {
            options = options.without_grade();
        }
        if self.boards && !self.batch.json {
            options = options.with_boards();
        }
        options
    }

    fn show(&self, puzzle: &Puzzle, report: &ExplainReport, format: Format) -> Output {
        let mut output = Output::default();
        if format == Format::Alone {
            load::show_changes(&mut output, puzzle);
        }
        self.show_headline(&mut output, puzzle, report, format);
        for fact in report.wrong() {
            let advice = "Take it back, with whatever you drew from it.";
            output.hang("", BAD, format!("“{fact}” is wrong: it does not fit the clues. {advice}"));
        }
        if !report.is_explained() {
            output.say("Time ran out before the steps were found.");
        } else if self.hint {
            show_hint(&mut output, report);
        } else {
            show_steps(&mut output, report);
            self.show_result(&mut output, puzzle, report);
            if format == Format::Listed {
                output.gap();
            }
        }
        output
    }

    fn show_headline(&self, output: &mut Output, puzzle: &Puzzle, report: &ExplainReport, format: Format) {
        let verdict = report.outcome().verdict();
        let mut headline = Headline::of(puzzle, verdict);
        if let (Some(grade), Some(score)) = (report.grade(), report.score()) {
            headline.words = format!("{}, score {score}, in {}", grade.name(), counted(report.steps().len(), "step"));
        }
        if format == Format::Listed {
            headline.show_listed(output, puzzle, "");
        } else if !self.hint || verdict != Verdict::Unique {
            headline.show_alone(output, puzzle);
            output.gap();
        }
    }

    /// Where the steps lead: what is still open or the finished grid, and the answers.
    fn show_result(&self, output: &mut Output, puzzle: &Puzzle, report: &ExplainReport) {
        let outcome = report.outcome();
        if !report.open().is_empty() {
            output.gap();
            output.hang("", BOLD, "The steps go no further. Still open:");
            for line in report.open() {
                output.hang("  ", PLAIN, line);
            }
        }
        // With `--boards` the last board shows the grid, and the last step of a guess puzzle gives its number.
        let is_grid_settled = outcome.verdict() == Verdict::Unique && !puzzle.only_answers_count();
        if let Some(solution) = outcome.solutions().first()
            && is_grid_settled
            && !self.boards
            && solution.number().is_none()
        {
            output.gap();
            show::solution(output, solution, &[]);
        }
        show::answers(output, outcome);
    }
}

fn show_hint(output: &mut Output, report: &ExplainReport) {
    match report.steps().first() {
        Some(step) => show_step(output, step, ""),
        None if !report.wrong().is_empty() => {}
        None if report.outcome().verdict() == Verdict::Unique => output.say("There is nothing left to work out."),
        None => output.say("Logic goes no further than that."),
    }
}

fn show_steps(output: &mut Output, report: &ExplainReport) {
    if let Some(table) = report.guess_table() {
        output.say("What the answer would be, for each guess and each error:");
        output.gap();
        show::table(output, table);
        output.gap();
    }
    let digits = report.steps().len().to_string().len();
    for (index, step) in report.steps().iter().enumerate() {
        show_step(output, step, &format!("{:>digits$}. ", index + 1));
        if let Some(board) = step.board() {
            output.gap();
            show::table(output, board);
            output.gap();
        }
    }
}

/// `number` goes before the first line. The lines inside a what-if have a bar beside them.
fn show_step(output: &mut Output, step: &Step, number: &str) {
    for (index, (depth, text)) in step.lines().enumerate() {
        let margin = if index == 0 { number.to_owned() } else { " ".repeat(number.len()) };
        output.hang(&(margin + &"│   ".repeat(depth)), PLAIN, text);
    }
}
