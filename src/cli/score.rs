//! `puzzle score`, which marks responses to generated puzzles.

use super::console::Console;
use super::files::{self, Complaint, LineReader, ReadError};
use super::output::Output;
use super::status::Status;
use super::table::StyledTable;
use super::terminal::{BOLD, PLAIN};
use puzzle::text::{counted, with_commas};
use puzzle::{Accuracy, ScoreProblem, ScoreReport, Scorer};
use std::io;
use std::path::{Path, PathBuf};

/// Each kind of problem is shown for this many lines of a file. The rest are counted.
const MOST_SHOWN: usize = 5;

/// Mark a model's responses to generated puzzles
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  puzzle score puzzles.jsonl answers.jsonl                        accuracy, by size and grade
  puzzle score puzzles.jsonl answers.jsonl --json > marks.jsonl   a mark for each response

Accuracy is taken over all the puzzles. Exit status: 0 each puzzle had one response, 2 some line or id was amiss.")]
pub struct ScoreCommand {
    /// Lines from `puzzle generate --json`, or - for standard input
    puzzles: PathBuf,
    /// Lines of {"id": …, "response": …}, or - for standard input
    answers: PathBuf,
    /// Print a line of JSON for each response, in place of the table
    #[arg(long)]
    json: bool,
}

impl ScoreCommand {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        if files::is_standard_stream(&self.puzzles) && files::is_standard_stream(&self.answers) {
            return console
                .refuse("only one of the two files can be standard input", Some("name a file for the other"));
        }
        self.score(console)?.or_else(|error| {
            let Complaint { message, help } = error.complaint();
            console.refuse(message, Some(help))
        })
    }

    /// The outer result is about the console, and the inner one about the files.
    fn score(&self, console: &mut Console) -> io::Result<Result<Status, ReadError>> {
        let mut scorer = Scorer::new();
        let mut about_puzzles = ProblemLog::new(&self.puzzles);
        let mut about_answers = ProblemLog::new(&self.answers);
        let opened = LineReader::open(&self.answers)
            .and_then(|answers| self.add_puzzles(&mut scorer, &mut about_puzzles).map(|()| answers));
        let mut answers = match opened {
            Ok(answers) => answers,
            Err(error) => return Ok(Err(error)),
        };
        if scorer.is_empty() {
            console.show(about_puzzles.remarks())?;
            let help = "name the output of `puzzle generate --json` first, and the answers second";
            return console.refuse(format!("there are no puzzles in {}", about_puzzles.file), Some(help)).map(Ok);
        }

        loop {
            let mark = match answers.next_line() {
                Ok(Some((number, line))) => scorer.mark(number, &line),
                Ok(None) => break,
                Err(error) => return Ok(Err(error)),
            };
            if let Some(problem) = mark.problem() {
                about_answers.note(problem);
            }
            if self.json {
                console.show(Output::json(&mark))?;
                if answers.may_wait() {
                    console.flush()?;
                }
            }
        }
        scorer.unanswered().for_each(|problem| about_puzzles.note(&problem));

        if !self.json {
            console.show(show_report(&scorer.report()))?;
        }
        console.show(about_answers.remarks())?;
        console.show(about_puzzles.remarks())?;
        let is_clean = about_answers.kinds.is_empty() && about_puzzles.kinds.is_empty();
        Ok(Ok(if is_clean { Status::Done } else { Status::Bad }))
    }

    fn add_puzzles(&self, scorer: &mut Scorer, log: &mut ProblemLog) -> Result<(), ReadError> {
        let mut puzzles = LineReader::open(&self.puzzles)?;
        while let Some((number, line)) = puzzles.next_line()? {
            if let Err(problem) = scorer.add_puzzle(number, &line) {
                log.note(&problem);
            }
        }
        Ok(())
    }
}

/// The problems in one file, by kind.
struct ProblemLog {
    file: String,
    kinds: Vec<AlikeProblems>,
}

struct AlikeProblems {
    help: &'static str,
    first: Vec<ScoreProblem>,
    count: usize,
}

impl ProblemLog {
    fn new(path: &Path) -> ProblemLog {
        let file = if files::is_standard_stream(path) { "standard input".into() } else { path.display().to_string() };
        ProblemLog { file, kinds: Vec::new() }
    }

    fn note(&mut self, problem: &ScoreProblem) {
        let help = problem.help();
        let Some(kind) = self.kinds.iter_mut().find(|kind| kind.help == help) else {
            return self.kinds.push(AlikeProblems { help, first: vec![problem.clone()], count: 1 });
        };
        kind.count += 1;
        if kind.first.len() < MOST_SHOWN {
            kind.first.push(problem.clone());
        }
    }

    fn remarks(&self) -> Output {
        let mut output = Output::default();
        for AlikeProblems { help, first, count } in &self.kinds {
            output.remark("");
            for problem in first {
                output.remark(format!("{}:{}: {problem}", self.file, problem.line()));
            }
            if *count > first.len() {
                output.remark(format!("  and {} like these", counted(count - first.len(), "more line")));
            }
            output.remark(format!("  help: {help}"));
        }
        output
    }
}

fn show_report(report: &ScoreReport) -> Output {
    let overall = report.overall();
    let mut output = Output::default();
    let (correct, puzzles) = (with_commas(overall.correct()), counted(overall.puzzles(), "puzzle"));
    let (right, cells) = (with_commas(overall.cells_right()), counted(overall.cells(), "cell"));
    let puzzle_share = percent(overall.correct(), overall.puzzles());
    let cell_share = percent(overall.cells_right(), overall.cells());
    output.hang(
        "",
        BOLD,
        format!("{correct} of {puzzles} correct ({puzzle_share}), and {right} of {cells} ({cell_share})."),
    );
    output.gap();

    let headings = ["", "puzzles", "correct", "wrong", "unreadable", "unmarked", "accuracy", "cell accuracy"];
    let mut rows = vec![headings.map(String::from), row("all", overall)];
    rows.extend(report.by_size().iter().chain(report.by_difficulty()).map(|(name, accuracy)| row(name, *accuracy)));
    let styled = rows.into_iter().map(|row| row.into_iter().map(|text| (text, PLAIN)).collect());
    StyledTable(styled.collect()).show(&mut output);
    output
}

fn row(name: &str, accuracy: Accuracy) -> [String; 8] {
    [
        name.to_owned(),
        with_commas(accuracy.puzzles()),
        with_commas(accuracy.correct()),
        with_commas(accuracy.wrong()),
        with_commas(accuracy.unreadable()),
        with_commas(accuracy.unmarked()),
        percent(accuracy.correct(), accuracy.puzzles()),
        percent(accuracy.cells_right(), accuracy.cells()),
    ]
}

/// To the nearest tenth, but never 100.0% unless the part is the whole.
fn percent(part: usize, whole: usize) -> String {
    let share = 100.0 * part as f64 / whole.max(1) as f64;
    format!("{:.1}%", if part < whole { share.min(99.9) } else { share })
}
