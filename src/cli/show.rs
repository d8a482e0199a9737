//! Verdicts, solutions and answers, as people read them.

use super::output::Output;
use super::table::StyledTable;
use super::terminal::{BAD, BOLD, DIM, DOUBTFUL, GOOD, PLAIN, paint};
use anstyle::Style;
use puzzle::text::{capitalize, printable};
use puzzle::{Cell, CellKind, Puzzle, Report, Solution, Table, Verdict};

/// What to say of a file first, and in what color.
pub struct Headline {
    pub style: Style,
    pub words: String,
}

impl Headline {
    pub fn of(puzzle: &Puzzle, verdict: Verdict) -> Self {
        let (style, words) = match verdict {
            Verdict::Unique if puzzle.only_answers_count() => (GOOD, "one answer to each question"),
            Verdict::Unique => (GOOD, "one solution"),
            Verdict::None => (BAD, "no solution"),
            Verdict::Several => (DOUBTFUL, "several solutions"),
            Verdict::Unknown => (DOUBTFUL, "out of time before a verdict"),
            _ => (BAD, "no verdict"),
        };
        Headline { style, words: words.to_owned() }
    }

    /// For the only file: its title if it has one, and then the words.
    pub fn show_alone(&self, output: &mut Output, puzzle: &Puzzle) {
        let Headline { style, words } = self;
        match puzzle.title() {
            Some(title) => output.line(format!("{}: {}", paint(BOLD, title), paint(*style, format!("{words}.")))),
            None => output.line(paint(*style, format!("{}.", capitalize(words)))),
        }
    }

    /// For one file among many: its name, the words, and `more` with no color.
    pub fn show_listed(&self, output: &mut Output, puzzle: &Puzzle, more: &str) {
        output.line(format!("{}: {}{}", printable(puzzle.name()), paint(self.style, &self.words), printable(more)));
    }
}

pub fn table(output: &mut Output, table: &Table) {
    let styled = |cell: &Cell| match cell.kind() {
        CellKind::Differs => (format!("{} *", cell.text()), DOUBTFUL),
        CellKind::Unsettled => (cell.text().to_owned(), DOUBTFUL),
        CellKind::Position | CellKind::Open => (cell.text().to_owned(), DIM),
        CellKind::JustSettled => (cell.text().to_owned(), BOLD),
        _ => (cell.text().to_owned(), PLAIN),
    };
    let mut rows = vec![table.headings().iter().map(|heading| (heading.clone(), BOLD)).collect()];
    rows.extend(table.rows().iter().map(|row| row.iter().map(styled).collect()));
    StyledTable(rows).show(output);
}

/// Cells in which any of `others` differs are marked.
pub fn solution(output: &mut Output, solution: &Solution, others: &[Solution]) {
    if let Some(answer) = solution.number() {
        output.line(format!("  The answer is {}.", paint(BOLD, answer)));
        output.gap();
    }
    table(output, &solution.table(others));
}

/// The answers to the questions, if there are any questions and any solution to answer them from.
pub fn answers(output: &mut Output, report: &Report) {
    if report.answers().iter().all(|answer| answer.values().is_empty()) {
        return;
    }
    output.gap();
    for answer in report.answers() {
        let (style, remark) = match (answer.is_settled(), report.verdict()) {
            (true, Verdict::Several) => (BOLD, " (the same in every solution)"),
            (true, _) => (BOLD, ""),
            (false, _) => (DOUBTFUL, " (not settled)"),
        };
        let question = printable(answer.question());
        let separator = if question.ends_with(['?', ':']) { "" } else { ":" };
        output.line(format!("{question}{separator} {}{}", paint(style, answer.to_string()), paint(DIM, remark)));
    }
}

/// A command about a file, as it would be typed.
pub fn command(name: &str, file: &str) -> String {
    let file = if file == "-" { "FILE" } else { file };
    if file.contains(' ') { format!("`puzzle {name} \"{file}\"`") } else { format!("`puzzle {name} {file}`") }
}
