use super::batch::{Batch, Done, Manner};
use super::console::{Console, Page};
use super::load::{Changes, Loaded};
use super::status::Status;
use super::{json, show};
use crate::base::number::with_commas;
use crate::solve::{Solver, Verdict};
use std::io;

/// Count a puzzle's solutions exactly
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle count zebra.toml
  puzzle count zebra.toml --without 8 --without 9")]
pub struct Count {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    changes: Changes,
}

impl Count {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        self.batch.each(console, &self.changes, &[], count)
    }
}

fn count(loaded: &Loaded, manner: Manner) -> Done {
    let (puzzle, mut page) = (&loaded.resolved.puzzle, Page::default());
    let mut solver = Solver::new(puzzle, &loaded.budget);
    let verdict = solver.verdict(&loaded.rules).map_or(Verdict::Unknown, |(verdict, _)| verdict);
    let count = match verdict {
        Verdict::None => Ok(Some(0_u32.into())),
        Verdict::Unique if !puzzle.only_answers_count => Ok(Some(1_u32.into())),
        _ => solver.count(&loaded.rules),
    };
    let digits = count.as_ref().ok().and_then(Option::as_ref).map(ToString::to_string);
    let words = match (digits.as_deref(), &count) {
        (Some("1"), _) => "1 solution".into(),
        (Some(digits), _) => format!("{} solutions", with_commas(digits)),
        (None, Ok(_)) => "no end of solutions, since nothing bounds the answer".into(),
        (None, Err(_)) => "out of time before the count was known".into(),
    };
    let style = show::verdict(puzzle, verdict).0;
    match manner {
        Manner::Json => {
            page.line(json::Report::new(loaded.name(), verdict, digits.is_some()).with_some("count", digits).line())
        }
        Manner::Alone => page.line(super::console::paint(style, words)),
        Manner::Listed => show::listed(&mut page, loaded, (style, &words), ""),
    }
    Done {
        page,
        status: if count.is_ok() && verdict != Verdict::Unknown { Status::Done } else { Status::OutOfTime },
        verdict: Some(verdict),
    }
}
