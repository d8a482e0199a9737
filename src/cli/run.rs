use super::batch::{Batch, Done, Manner};
use super::console::{BOLD, Console, DIM, PLAIN, Page};
use super::diagnostic::Severity;
use super::load::{Changes, Loaded, load};
use super::status::Status;
use super::{json, show};
use crate::base::code::Code;
use crate::base::number::with_commas;
use crate::english::English;
use crate::model::Solution;
use crate::solve::{Outcome, Solver, Verdict};
use std::io;

/// Solve a puzzle: the verdict, the solution and the answers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle run zebra.toml
  puzzle run zebra.toml --without 5 --with 'Green after Ivory' --all
  puzzle run zebra.toml --ask 'pet(Norwegian)'
  puzzle run my-puzzles/ --json")]
pub struct Run {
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

impl Run {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        if self.all {
            let load = |path: &std::path::Path| load(path, self.batch.timeout, &self.changes, &self.ask);
            return self.batch.each_streaming(console, load, |loaded, console| self.list_all(loaded, console));
        }
        self.batch.each(console, &self.changes, &self.ask, |loaded, manner| self.solve(loaded, manner))
    }

    fn solve(&self, loaded: &Loaded, manner: Manner) -> Done {
        let (puzzle, limit, mut page) = (&loaded.resolved.puzzle, self.limit.unwrap_or(2), Page::default());
        let outcome = Solver::new(puzzle, &loaded.budget)
            .outcome(&loaded.rules, limit)
            .expect("the solver agrees with the evaluator");
        match manner {
            Manner::Json => page.line(json::Report::outcome(loaded.name(), puzzle, &outcome, limit).line()),
            Manner::Alone => {
                show::headline(&mut page, loaded, show::verdict(puzzle, outcome.verdict));
                self.show_solutions(&mut page, loaded, &outcome, limit);
                finish(&mut page, loaded, &outcome);
            }
            Manner::Listed => {
                show::listed(&mut page, loaded, show::verdict(puzzle, outcome.verdict), "");
                if self.prose || self.limit.is_some() || !self.ask.is_empty() {
                    self.show_solutions(&mut page, loaded, &outcome, limit);
                    show::answers(&mut page, puzzle, &outcome);
                    page.gap();
                }
            }
        }
        Done::new(page, outcome.verdict)
    }

    fn show_solutions(&self, page: &mut Page, loaded: &Loaded, outcome: &Outcome, limit: usize) {
        let (english, shown) =
            (English::new(&loaded.resolved.puzzle), &outcome.solutions[..limit.min(outcome.solutions.len())]);
        let is_one_of_several = outcome.solutions.len() > 1 || outcome.verdict != Verdict::Unique;
        for (index, solution) in shown.iter().enumerate() {
            // Against the first two alone, since marking every cell that ever differs would soon mark them all.
            let others = if index == 0 { &shown[..shown.len().min(2)] } else { &shown[..1] };
            self.show_solution(page, &english, is_one_of_several.then_some(index), solution, others);
        }
        if shown.len() > 1 && !self.prose && !loaded.resolved.puzzle.is_guess() {
            page.gap();
            page.hang(
                "  ",
                DIM,
                if shown.len() == 2 {
                    "* marks the cells that differ."
                } else {
                    "* marks the cells that differ from solution 1."
                },
            );
        }
    }

    fn show_solution(
        &self,
        page: &mut Page,
        english: &English,
        index: Option<usize>,
        solution: &Solution,
        others: &[Solution],
    ) {
        page.gap();
        index.iter().for_each(|index| page.hang("", BOLD, format!("Solution {}", with_commas(index + 1))));
        if self.prose {
            english.solution(solution).iter().for_each(|sentence| page.hang("  ", PLAIN, sentence));
        } else {
            show::solution(page, english, solution, others);
        }
    }

    fn list_all(&self, loaded: &Loaded, console: &mut Console) -> io::Result<Done> {
        let (puzzle, mut page) = (&loaded.resolved.puzzle, Page::default());
        let (mut solver, english) = (Solver::new(puzzle, &loaded.budget), English::new(puzzle));
        let mut outcome = solver.outcome(&loaded.rules, 2).expect("the solver agrees with the evaluator");
        if !self.batch.json {
            show::headline(&mut page, loaded, show::verdict(puzzle, outcome.verdict));
        }
        let (mut written, mut listed) = (console.show(std::mem::take(&mut page)), 0);
        let listing = solver.each(&loaded.rules, &[], &mut |solution| {
            let mut page = Page::default();
            if self.batch.json {
                page.line(json::Report::about(loaded.name()).with("solution", json::grid(puzzle, &solution)).line());
            } else {
                self.show_solution(&mut page, &english, Some(listed), &solution, &[]);
            }
            listed += 1;
            written = console.show(page);
            if written.is_ok() { std::ops::ControlFlow::Continue(()) } else { std::ops::ControlFlow::Break(()) }
        });
        written?;
        outcome.is_complete &= listing.is_ok();
        if self.batch.json {
            page.line(json::Report::outcome(loaded.name(), puzzle, &outcome, 2).line());
        } else {
            if listed > 1 {
                page.gap();
                page.say(format!(
                    "{} solutions{}.",
                    with_commas(listed),
                    if listing.is_ok() { " in all" } else { " before time ran out" }
                ));
            }
            finish(&mut page, loaded, &outcome);
        }
        Ok(Done::new(page, outcome.verdict))
    }
}

/// The answers, and where to go next.
fn finish(page: &mut Page, loaded: &Loaded, outcome: &Outcome) {
    show::answers(page, &loaded.resolved.puzzle, outcome);
    let check = show::command("check", loaded);
    let next = match outcome.verdict {
        Verdict::Unique => None,
        Verdict::None => Some(format!("The clues contradict one another. {check} shows which ones.")),
        Verdict::Several if outcome.solutions.is_empty() => {
            Some("With those clues set aside, nothing bounds the answer.".into())
        }
        Verdict::Several => Some(format!("{check} suggests clues that would leave just one.")),
        Verdict::Unknown => Some("Give it longer with `--timeout SECONDS`, or leave that out.".into()),
    };
    if let Some(next) = next {
        page.gap();
        page.say(next);
    }
    // These are the warnings that bear on what the file means.
    let doubts = loaded
        .resolved
        .warnings
        .iter()
        .filter(|warning| matches!(warning.code, Code::MisplacedKey | Code::PositionOrItem));
    doubts.take(3).for_each(|warning| page.diagnose(Severity::Warning, warning, Some(&loaded.source)));
}
