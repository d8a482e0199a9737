//! Solving step by step, as a person would.

use super::error::{Error, Summary};
use super::puzzle::Puzzle;
use super::run::{Report, USUAL_LIMIT};
use super::table::{Cell, CellKind, Table};
use super::verdict::Verdict;
use crate::base::number::{self, Number};
use crate::base::text::list;
use crate::deduce::Grade;
use crate::english::English;
use crate::explain::{self, CellMark, Extent, GuessTable, Sheet, StepWords, Technique, Wish};
use crate::file::Source;
use crate::model::{self, Statement};
use crate::resolve::Notation;
use serde::Serialize;
use std::sync::Arc;

/// What a player knows already, and how much they want to be shown.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ExplainOptions {
    known: Vec<String>,
    wish: Wish,
    has_boards: bool,
}

/// A puzzle's solution as steps, and its grade. It serialises as the JSON of `puzzle explain`.
#[derive(Clone, Debug, Serialize)]
pub struct ExplainReport {
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<Vec<String>>,
    #[serde(rename = "difficulty", skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
    steps: Vec<Step>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<Vec<String>>,
    #[serde(skip)]
    is_explained: bool,
    #[serde(skip)]
    guess_table: Option<Table>,
    #[serde(skip)]
    blank_board: Option<Table>,
    #[serde(skip)]
    outcome: Report,
}

/// One piece of reasoning.
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    technique: Technique,
    clues: Vec<usize>,
    uses: Vec<usize>,
    reasons: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    facts: Vec<String>,
    text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    known: Vec<usize>,
    #[serde(flatten)]
    what_if: Option<WhatIf>,
    #[serde(skip)]
    lines: Vec<(usize, String)>,
    #[serde(skip)]
    board: Option<Table>,
}

#[derive(Clone, Debug, Serialize)]
struct WhatIf {
    suppose: String,
    steps: Vec<Step>,
}

impl ExplainOptions {
    /// Adds a fact that the player has worked out, written as a clue. It gets no step, and is reported if it is wrong.
    pub fn with_known(mut self, fact: impl Into<String>) -> Self {
        self.known.push(fact.into());
        self
    }

    /// Gives only the next step.
    pub fn as_hint(self) -> Self {
        ExplainOptions { wish: Wish { extent: Extent::NextStep, ..self.wish }, ..self }
    }

    /// Lets a hint come without the [grade](ExplainReport::grade), so that only the work for its one step is done.
    pub fn without_grade(self) -> Self {
        ExplainOptions { wish: Wish { skips_grade: true, ..self.wish }, ..self }
    }

    /// Gives each step the [board](Step::board) as it leaves it.
    pub fn with_boards(self) -> Self {
        ExplainOptions { has_boards: true, ..self }
    }
}

impl Puzzle {
    /// Solves the puzzle as a person would, and grades it.
    ///
    /// ```
    /// use puzzle::{ExplainOptions, Grade};
    ///
    /// let puzzle = puzzle::Input::new(std::fs::read("puzzles/zebra.toml")?).load()?;
    /// assert_eq!(puzzle.explain(&ExplainOptions::default())?.grade(), Some(Grade::Hard));
    ///
    /// let hint = puzzle.explain(&ExplainOptions::default().with_known("Milk at 3").as_hint())?;
    /// assert_eq!(hint.steps().len(), 1);
    ///
    /// let astray = puzzle.explain(&ExplainOptions::default().with_known("Zebra at 1").as_hint())?;
    /// assert_eq!(astray.wrong(), ["Zebra at 1"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A known fact cannot be read; or an internal error.
    pub fn explain(&self, options: &ExplainOptions) -> Result<ExplainReport, Error> {
        let budget = self.budget();
        let known: Vec<Statement> = options.known.iter().map(|fact| self.read_fact(fact)).collect::<Result<_, _>>()?;
        let model = self.loaded.model();
        let account = explain::account(model, &known, options.wish, &budget)
            .map_err(|defect| self.loaded.internal_error(defect))?;
        let verdict = Verdict::of(account.outcome.verdict);
        let wrong = account.wrong.iter().map(|&index| options.known[index].clone()).collect();
        let mut report = ExplainReport {
            summary: self.loaded.summary(verdict, verdict != Verdict::Unknown && account.explanation.is_some()),
            wrong: if known.is_empty() { None } else { Some(wrong) },
            grade: None,
            score: None,
            steps: Vec::new(),
            open: None,
            is_explained: account.explanation.is_some(),
            guess_table: None,
            blank_board: None,
            outcome: Report::new(&self.loaded, &account.outcome, USUAL_LIMIT)
                .with_completeness(account.outcome.is_complete && account.explanation.is_some()),
        };
        let Some(explanation) = account.explanation else { return Ok(report) };
        let english = self.loaded.english();
        report.grade = explanation.grade;
        // The score is the work of all the steps, so a part of them has none.
        if explanation.grade.is_some() && options.wish.extent == Extent::EveryStep && known.is_empty() {
            report.score = Some(explanation.score());
        }
        report.steps = Step::each(&explanation.steps, self.loaded.resolved.notation(), &english);
        if options.has_boards {
            report.blank_board = draw_boards(&mut report.steps, &explanation.steps, &english);
        }
        report.guess_table = explanation.table.map(|table| guess_table(model, &table));
        if verdict == Verdict::Several {
            report.open = Some(explanation.open.iter().map(|open| StepWords::new(&english).unsettled(open)).collect());
        }
        Ok(report)
    }

    fn read_fact(&self, fact: &str) -> Result<Statement, Error> {
        self.loaded.resolved.statement(fact).map_err(|problems| {
            let mut source = Source::new(self.name(), String::new());
            let text = source.append("--known", fact);
            let placed: Vec<_> = problems.into_iter().map(|problem| text.place_problem(problem)).collect();
            Error::invalid(&placed, &Arc::new(source))
        })
    }
}

/// Gives a board to each step that changes what the board shows, and returns the board before the first.
fn draw_boards(shown: &mut [Step], steps: &[explain::Step], english: &English) -> Option<Table> {
    let mut sheet = Sheet::new(english.puzzle())?;
    let grid = english.puzzle().logic_grid();
    let draw = |before: &Vec<Vec<Vec<usize>>>, now: &Vec<Vec<Vec<usize>>>| {
        Table::of_people(grid, english, |category, row| {
            board_cell(&grid.categories[category].labels, &before[category][row], &now[category][row])
        })
    };
    let mut before = sheet.open_items();
    let blank = draw(&before, &before);
    for (shown, step) in shown.iter_mut().zip(steps) {
        sheet.mark(step);
        let now = sheet.open_items();
        shown.board = (now != before).then(|| draw(&before, &now));
        before = now;
    }
    Some(blank)
}

/// `before` and `now` are the indices of the items that are open. A cell lists those, or the ones that are crossed out, or
/// else says how many are left.
fn board_cell(labels: &[String], before: &[usize], now: &[usize]) -> Cell {
    const MOST_LISTED: usize = 3;
    const MOST_CANDIDATES: usize = 12;
    let kind = if now.len() > 1 {
        CellKind::Open
    } else if now == before {
        CellKind::Plain
    } else {
        CellKind::JustSettled
    };
    let listed = |indices: &[usize]| indices.iter().map(|&index| labels[index].as_str()).collect::<Vec<_>>().join("/");
    let crossed: Vec<usize> = (0..labels.len()).filter(|index| now.binary_search(index).is_err()).collect();
    let text = if crossed.is_empty() && now.len() > 1 {
        "·".to_owned()
    } else if now.len() <= MOST_LISTED {
        listed(now)
    } else if crossed.len() <= MOST_LISTED {
        format!("not {}", listed(&crossed))
    } else {
        format!("{} left", now.len())
    };
    let candidates = now.iter().filter(|_| labels.len() <= MOST_CANDIDATES).map(|&index| labels[index].clone());
    Cell::new(text, kind).with_candidates(candidates.collect())
}

fn guess_table(puzzle: &model::Puzzle, table: &GuessTable) -> Table {
    let choices = |answers: &Vec<Number>| {
        let shown: Vec<String> = answers.iter().map(|&answer| number::show(answer)).collect();
        list(&shown, "or")
    };
    let mut headings = vec!["guess".to_owned()];
    headings.extend(table.errors.iter().map(|&miss| English::miss(miss)));
    let rows = puzzle.guesses().iter().zip(&table.rows).map(|(guess, cells)| {
        let mut row = vec![format!("{} {}", guess.name, number::show(guess.value))];
        row.extend(cells.iter().map(choices));
        row
    });
    Table::of_text(headings, rows)
}

impl ExplainReport {
    /// The verdict, the solutions and the answers that the steps lead to. It is complete only if the steps are too.
    pub fn outcome(&self) -> &Report {
        &self.outcome
    }

    /// False if the budget ran out before the steps were found.
    pub fn is_explained(&self) -> bool {
        self.is_explained
    }

    /// The known facts that do not fit the clues. If there are any, a hint has no step. Unless the puzzle
    /// [is explained](Self::is_explained), there may be more.
    pub fn wrong(&self) -> &[String] {
        self.wrong.as_deref().unwrap_or_default()
    }

    /// Only a puzzle with one solution has a grade.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// The thought that all the steps take, which orders the puzzles within a grade. A hint has none, nor has an
    /// explanation that starts from known facts.
    pub fn score(&self) -> Option<u32> {
        self.score
    }

    /// With no solution they end in the contradiction, and with several they go as far as logic does.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// With several solutions, what the steps leave open, as sentences.
    pub fn open(&self) -> &[String] {
        self.open.as_deref().unwrap_or_default()
    }

    /// The board before the first step, if [boards were asked for](ExplainOptions::with_boards).
    pub fn blank_board(&self) -> Option<&Table> {
        self.blank_board.as_ref()
    }

    /// For a guess puzzle, what the answer would be for each guess and each error.
    pub fn guess_table(&self) -> Option<&Table> {
        self.guess_table.as_ref()
    }
}

impl Step {
    fn each(steps: &[explain::Step], notation: Notation, english: &English) -> Vec<Step> {
        steps.iter().map(|step| Step::new(step, notation, english)).collect()
    }

    fn new(step: &explain::Step, notation: Notation, english: &English) -> Self {
        let from_one = |indices: &[usize]| indices.iter().map(|index| index + 1).collect();
        let as_clue = |mark: &CellMark| notation.clue(&mark.to_statement(english.puzzle().logic_grid()));
        let wording = StepWords::new(english);
        let what_if = |supposed: &CellMark| WhatIf {
            suppose: as_clue(supposed),
            steps: Step::each(&step.steps, notation, english),
        };
        Step {
            technique: step.technique,
            clues: step.clues.iter().map(|clue| clue.number()).collect(),
            uses: from_one(&step.uses),
            reasons: step.reasons.iter().map(as_clue).collect(),
            notes: step.notes.iter().map(as_clue).collect(),
            facts: step.facts.iter().map(|fact| notation.clue(fact)).collect(),
            text: wording.text(step),
            known: from_one(&step.known),
            what_if: step.suppose.as_ref().map(what_if),
            lines: wording.lines(step),
            board: None,
        }
    }

    /// The kind of reasoning.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The numbers of the clues that it rests on.
    pub fn clues(&self) -> &[usize] {
        &self.clues
    }

    /// The numbers, from 1, of the earlier steps that it rests on. Inside a what-if they are still those of outer
    /// steps.
    pub fn uses(&self) -> &[usize] {
        &self.uses
    }

    /// The known facts that it rests on, numbered from 1 among those that are not wrong.
    pub fn known(&self) -> &[usize] {
        &self.known
    }

    /// The cells of the player's board that it reads, written as clues. All of them are marked before it.
    pub fn reasons(&self) -> &[String] {
        &self.reasons
    }

    /// What it works out on the way that the player's board has no cell for, written as clues.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// What it marks on the player's board, written as clues. A step with no facts is a contradiction.
    pub fn facts(&self) -> &[String] {
        &self.facts
    }

    /// The step in English, without any steps inside it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// For a what-if: what is supposed, written as a clue, and the steps from there to a contradiction.
    pub fn what_if(&self) -> Option<(&str, &[Step])> {
        self.what_if.as_ref().map(|what_if| (what_if.suppose.as_str(), what_if.steps.as_slice()))
    }

    /// The step in English with all the steps inside it, as lines. Each comes with how deep it lies in what-ifs.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.lines.iter().map(|(depth, text)| (*depth, text.as_str()))
    }

    /// The board after this step, if [boards were asked for](ExplainOptions::with_boards) and the step changes it.
    pub fn board(&self) -> Option<&Table> {
        self.board.as_ref()
    }
}
