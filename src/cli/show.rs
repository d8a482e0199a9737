//! Verdicts, solutions and answers, as people read them.

use super::console::{BAD, BOLD, DIM, DOUBTFUL, GOOD, PLAIN, Page, paint};
use super::load::Loaded;
use super::table::{Cell, Table};
use crate::base::number;
use crate::base::text::{capitalize, list, printable};
use crate::english::English;
use crate::model::{Layout, Puzzle, Solution};
use crate::solve::{Answers, Outcome, Verdict};
use anstyle::Style;

pub fn verdict(puzzle: &Puzzle, verdict: Verdict) -> (Style, &'static str) {
    match verdict {
        Verdict::Unique if puzzle.only_answers_count => (GOOD, "one answer to each question"),
        Verdict::Unique => (GOOD, "one solution"),
        Verdict::None => (BAD, "no solution"),
        Verdict::Several => (DOUBTFUL, "several solutions"),
        Verdict::Unknown => (DOUBTFUL, "out of time before a verdict"),
    }
}

/// The first line about a file: its title or name, and then `words`.
pub fn headline(page: &mut Page, loaded: &Loaded, (style, words): (Style, &str)) {
    match loaded.resolved.puzzle.title.as_deref() {
        Some(title) => page.line(format!("{}: {}", paint(BOLD, title), paint(style, format!("{words}.")))),
        None => page.line(paint(style, format!("{}.", capitalize(words)))),
    }
}

/// A file's one line among many.
pub fn listed(page: &mut Page, loaded: &Loaded, (style, words): (Style, &str), more: &str) {
    page.line(format!("{}: {}{}", printable(loaded.name()), paint(style, words), printable(more)));
}

/// A table with a row for each person. `cell` gives what to show for a category and a row.
pub fn grid(page: &mut Page, english: &English, cell: impl Fn(crate::model::CategoryId, usize) -> Cell) {
    let puzzle = english.puzzle();
    let key = puzzle.order().or((!puzzle.has_positions()).then(|| puzzle.logic_grid().naming()));
    let categories: Vec<_> =
        key.into_iter().chain(puzzle.category_ids().filter(|&category| Some(category) != key)).collect();
    let numbers = |number: &dyn Fn(usize) -> usize| {
        (0..puzzle.people()).map(|row| (number(row) + 1).to_string()).collect::<Vec<_>>()
    };
    let mut places = Vec::from_iter(key.is_none().then(|| (english.position_noun(), numbers(&|row| row))));
    if let layout @ Layout::Grid { .. } = puzzle.layout() {
        places.extend([
            ("row".into(), numbers(&|row| layout.cell(row).0)),
            ("column".into(), numbers(&|row| layout.cell(row).1)),
        ]);
    }
    let heading = places
        .iter()
        .map(|(name, _)| name.clone())
        .chain(categories.iter().map(|&category| puzzle.categories()[category].name.clone()));
    let row = |row: usize| {
        places
            .iter()
            .map(|(_, numbers)| (numbers[row].clone(), DIM))
            .chain(categories.iter().map(|&category| cell(category, row)))
            .collect()
    };
    Table([heading.map(|name| (name, BOLD)).collect()].into_iter().chain((0..puzzle.people()).map(row)).collect())
        .show(page);
}

/// Cells in which any of `others` differs are marked.
pub fn solution(page: &mut Page, english: &English, solution: &Solution, others: &[Solution]) {
    let puzzle = english.puzzle();
    let Solution::Number(answer) = *solution else {
        return grid(page, english, |category, row| {
            let item = solution.grid().item_at(category, row);
            let differs = others.iter().any(|other| other.grid().item_at(category, row) != item);
            if differs {
                (format!("{} *", puzzle.label(item)), DOUBTFUL)
            } else {
                (puzzle.label(item).to_owned(), PLAIN)
            }
        });
    };
    page.line(format!("  The answer is {}.", paint(BOLD, number::show(answer))));
    page.gap();
    let rows = puzzle
        .guesses()
        .iter()
        .map(|guess| [guess.name.clone(), number::show(guess.value), English::error(guess.value, answer)]);
    Table(
        [["name", "guess", "error"].map(String::from)]
            .into_iter()
            .chain(rows)
            .map(|row| row.map(|text| (text, PLAIN)).into())
            .collect(),
    )
    .show(page);
}

pub fn values(puzzle: &Puzzle, answers: &Answers) -> String {
    const MOST_LISTED: usize = 12;
    let mut values: Vec<String> =
        answers.values.iter().take(MOST_LISTED).map(|answer| puzzle.show_answer(answer)).collect();
    match (answers.values.len().saturating_sub(MOST_LISTED), answers.has_all) {
        (0, true) => {}
        (0, false) => values.push("perhaps others".into()),
        (more, has_all) => values.push(format!("{}{more} others", if has_all { "" } else { "at least " })),
    }
    list(&values, "or")
}

pub fn answers(page: &mut Page, puzzle: &Puzzle, outcome: &Outcome) {
    if outcome.solutions.is_empty() || puzzle.questions.is_empty() {
        return;
    }
    page.gap();
    for (question, answers) in puzzle.questions.iter().zip(&outcome.answers) {
        let (style, remark) = match (answers.settled(), outcome.verdict) {
            (Some(_), Verdict::Several) => (BOLD, " (the same in every solution)"),
            (Some(_), _) => (BOLD, ""),
            (None, _) => (DOUBTFUL, " (not settled)"),
        };
        let separator = if question.wording.ends_with(['?', ':']) { "" } else { ":" };
        page.line(format!(
            "{}{separator} {}{}",
            printable(&question.wording),
            paint(style, values(puzzle, answers)),
            paint(DIM, remark)
        ));
    }
}

/// A command about a file, as it would be typed.
pub fn command(name: &str, loaded: &Loaded) -> String {
    let file = if loaded.name() == "-" { "FILE" } else { loaded.name() };
    if file.contains(' ') { format!("`puzzle {name} \"{file}\"`") } else { format!("`puzzle {name} {file}`") }
}
