use super::batch::{Batch, Done, Manner, failed};
use super::console::{BAD, BOLD, Console, DIM, PLAIN, Page};
use super::load::{Changes, Loaded};
use super::status::Status;
use super::table::Table;
use super::{json, show};

use crate::base::number;
use crate::base::text::{counted, list};
use crate::english::English;
use crate::explain::{self, Account, Explanation, GuessTable, Sheet, Step};
use crate::file::Source;
use crate::model::{Puzzle, Statement};
use crate::resolve::{Failure, Notation};
use crate::solve::Verdict;
use serde_json::{Value, json};
use std::io;

/// Solve a puzzle step by step, as a person would, and say how hard it is
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle explain zebra.toml
  puzzle explain zebra.toml --boards
  puzzle explain zebra.toml --hint --known 'Milk at 3' --known 'Norwegian at 1'")]
pub struct Explain {
    #[command(flatten)]
    batch: Batch,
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

impl Explain {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        self.batch.each(console, &Changes::default(), &[], |loaded, manner| self.explain(loaded, manner))
    }

    fn explain(&self, loaded: &Loaded, manner: Manner) -> Done {
        let mut known = Vec::new();
        for text in &self.known {
            match loaded.resolved.statement(text) {
                Ok(statement) => known.push(statement),
                Err(problems) => return refused(loaded, text, problems, manner),
            }
        }
        let (account, mut page) = (self.account(loaded, known), Page::default());
        if manner == Manner::Json {
            page.line(self.report(loaded, &account).line());
        } else {
            self.show(&mut page, loaded, &account, manner);
        }
        Done::new(page, account.outcome.verdict)
    }

    fn account(&self, loaded: &Loaded, known: Vec<Statement>) -> Account {
        let extent = if self.hint { explain::Extent::NextStep } else { explain::Extent::EveryStep };
        explain::account(&loaded.resolved.puzzle, &known, extent, &loaded.budget)
            .expect("the solver agrees with the evaluator")
    }

    fn report(&self, loaded: &Loaded, Account { outcome, wrong, explanation }: &Account) -> json::Report {
        let report = json::Report::new(
            loaded.name(),
            outcome.verdict,
            outcome.verdict != Verdict::Unknown && explanation.is_some(),
        );
        let report = report.with_some(
            "wrong",
            (!self.known.is_empty()).then(|| wrong.iter().map(|&index| self.known[index].as_str()).collect::<Value>()),
        );
        let Some(explanation) = explanation else { return report.with("steps", json!([])) };
        let is_whole = !self.hint && self.known.is_empty();
        report
            .with_some("difficulty", explanation.grade.map(|grade| grade.name()))
            .with_some("score", explanation.grade.filter(|_| is_whole).map(|_| explanation.score()))
            .with("steps", steps_as_json(&explanation.steps, loaded.resolved.notation()))
            .with_some("open", (outcome.verdict == Verdict::Several).then(|| explanation.open.clone()))
    }

    fn show(
        &self,
        page: &mut Page,
        loaded: &Loaded,
        Account { outcome, wrong, explanation }: &Account,
        manner: Manner,
    ) {
        let (puzzle, english) = (&loaded.resolved.puzzle, English::new(&loaded.resolved.puzzle));
        let (style, verdict) = show::verdict(puzzle, outcome.verdict);
        let words = match explanation {
            Some(whole @ Explanation { grade: Some(grade), .. }) if self.known.is_empty() && !self.hint => {
                format!("{}, score {}, in {}", grade.name(), whole.score(), counted(whole.steps.len(), "step"))
            }
            _ => verdict.to_owned(),
        };
        if manner == Manner::Listed {
            show::listed(page, loaded, (style, &words), "");
        } else if !self.hint || outcome.verdict != Verdict::Unique {
            show::headline(page, loaded, (style, &words));
            page.gap();
        }
        wrong.iter().for_each(|&index| {
            page.hang(
                "",
                BAD,
                format!(
                    "“{}” is wrong: it does not fit the clues. Take it back, with whatever you drew from it.",
                    self.known[index]
                ),
            )
        });
        let Some(explanation) = explanation else { return page.say("Time ran out before the steps were found.") };
        if self.hint {
            explanation.steps.iter().for_each(|step| show_step(page, &english, step, ""));
            if explanation.steps.is_empty() && wrong.is_empty() {
                page.say(if outcome.verdict == Verdict::Unique {
                    "There is nothing left to work out."
                } else {
                    "Logic goes no further than that."
                });
            }
            return;
        }
        explanation.table.iter().for_each(|table| show_guesses(page, puzzle, table));
        let (mut sheet, digits) =
            (Sheet::new(puzzle).filter(|_| self.boards), explanation.steps.len().to_string().len());
        let mut drawn = sheet.as_ref().map(Sheet::open_items);
        for (index, step) in explanation.steps.iter().enumerate() {
            show_step(page, &english, step, &format!("{:>digits$}. ", index + 1));
            sheet.iter_mut().for_each(|sheet| sheet.mark(step));
            let before = std::mem::replace(&mut drawn, sheet.as_ref().map(Sheet::open_items));
            if let Some((before, now)) = before.as_ref().zip(drawn.as_ref()).filter(|(before, now)| before != now) {
                show_board(page, &english, before, now);
            }
        }
        match outcome.verdict {
            Verdict::Several if !explanation.open.is_empty() => {
                page.gap();
                page.hang("", BOLD, "The steps go no further. Still open:");
                explanation.open.iter().for_each(|line| page.hang("  ", PLAIN, line));
            }
            Verdict::Unique if !puzzle.only_answers_count && !puzzle.is_guess() && !self.boards => {
                page.gap();
                show::solution(page, &english, &outcome.solutions[0], &[]);
            }
            _ => {}
        }
        show::answers(page, puzzle, outcome);
        if manner == Manner::Listed {
            page.gap();
        }
    }
}

/// A `--known` fact that cannot be read.
fn refused(loaded: &Loaded, text: &str, problems: Vec<crate::base::problem::Problem>, manner: Manner) -> Done {
    let mut source = Source::new(loaded.name(), String::new());
    let text = source.append("--known", text);
    let problems = problems.into_iter().map(|problem| text.place_problem(problem)).collect();
    failed(&(source, Failure::Invalid(problems)), manner)
}

fn steps_as_json(steps: &[Step], notation: Notation) -> Value {
    let one = |step: &Step| {
        let mut object = json!({
            "technique": step.technique.name(),
            "clues": json::numbers(&step.clues),
            "uses": step.uses.iter().map(|step| step + 1).collect::<Value>(),
            "facts": step.facts.iter().map(|fact| notation.clue(fact)).collect::<Value>(),
            "text": step.text,
        });
        if !step.known.is_empty() {
            object["known"] = step.known.iter().map(|fact| fact + 1).collect();
        }
        if let Some(supposed) = &step.suppose {
            object["suppose"] = notation.clue(supposed).into();
            object["steps"] = steps_as_json(&step.steps, notation);
        }
        object
    };
    steps.iter().map(one).collect()
}

fn show_step(page: &mut Page, english: &English, step: &Step, number: &str) {
    for (line, (depth, text)) in step.lines(english).iter().enumerate() {
        let margin = if line == 0 { number.to_owned() } else { " ".repeat(number.len()) };
        page.hang(&(margin + &"│   ".repeat(*depth)), PLAIN, text);
    }
}

fn show_board(page: &mut Page, english: &English, before: &[Vec<Vec<usize>>], now: &[Vec<Vec<usize>>]) {
    const MOST_LISTED: usize = 3;
    page.gap();
    show::grid(page, english, |category, row| {
        let (open, labels) = (&now[category][row], &english.puzzle().categories()[category].labels);
        let style = if open.len() > 1 {
            DIM
        } else if *open == before[category][row] {
            PLAIN
        } else {
            BOLD
        };
        let is_listed = open.len() == 1 || (open.len() <= MOST_LISTED && open.len() < labels.len());
        (
            if is_listed {
                open.iter().map(|&index| labels[index].as_str()).collect::<Vec<_>>().join("/")
            } else {
                "·".into()
            },
            style,
        )
    });
    page.gap();
}

fn show_guesses(page: &mut Page, puzzle: &Puzzle, table: &GuessTable) {
    page.say("What the answer would be, for each guess and each error:");
    page.gap();
    let heading = ["guess".to_owned()]
        .into_iter()
        .chain(table.errors.iter().map(|&miss| English::miss(miss)))
        .collect::<Vec<_>>();
    let rows = puzzle.guesses().iter().zip(&table.rows).map(|(guess, cells)| {
        let cells = cells
            .iter()
            .map(|answers| list(&answers.iter().map(|&answer| number::show(answer)).collect::<Vec<_>>(), "or"));
        [format!("{} {}", guess.name, number::show(guess.value))].into_iter().chain(cells).collect()
    });
    Table(
        [heading]
            .into_iter()
            .chain(rows)
            .map(|row: Vec<String>| row.into_iter().map(|text| (text, PLAIN)).collect())
            .collect(),
    )
    .show(page);
    page.gap();
}
