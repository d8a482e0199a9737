mod advice;
mod read_back;

use super::batch::{Batch, Done, Manner};
use super::console::{Console, Page};
use super::diagnostic::Severity;
use super::load::{Changes, Loaded};
use super::status::Status;
use super::{json, show, watch};
use crate::check::{self, Findings, Review, Symmetry};
use crate::english::English;
use crate::solve::Verdict;
use serde_json::{Value, json};
use std::io;

pub use advice::reason;

/// Review a puzzle: what is wrong with it, and how to mend it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle check party.toml
  puzzle check party.toml --read-back    see what each clue really says
  puzzle check party.toml --watch        check again on each save
  puzzle check book/ --strict            fail on warnings too")]
pub struct Check {
    #[command(flatten)]
    batch: Batch,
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

impl Check {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        let once = |console: &mut Console| {
            self.batch.each(console, &Changes::default(), &[], |loaded, manner| self.check(loaded, manner))
        };
        if self.watch { watch::watch(&self.batch.files, console, once) } else { once(console) }
    }

    fn check(&self, loaded: &Loaded, manner: Manner) -> Done {
        let (review, mut page) = (
            check::review(&loaded.resolved, &loaded.budget).expect("the solver agrees with the evaluator"),
            Page::default(),
        );
        let Review { outcome, findings, .. } = &review;
        let english = English::new(&loaded.resolved.puzzle);
        if self.read_back && manner != Manner::Json {
            read_back::show(&mut page, &english);
        }
        match manner {
            Manner::Json => page.line(
                report(loaded, &review)
                    .with_some("read_back", self.read_back.then(|| read_back::json(&english)))
                    .line(),
            ),
            Manner::Alone => advice::show(&mut page, loaded, &review),
            Manner::Listed => show::listed(
                &mut page,
                loaded,
                show::verdict(&loaded.resolved.puzzle, outcome.verdict),
                &advice::in_brief(findings),
            ),
        }
        if manner != Manner::Json {
            findings
                .warnings
                .iter()
                .for_each(|warning| page.diagnose(Severity::Warning, warning, Some(&loaded.source)));
        }
        let status = match (outcome.verdict, &findings.intent) {
            (Verdict::Unique, Some(intent)) if !intent.is_met() || (self.strict && !findings.warnings.is_empty()) => {
                Status::NotAsStated
            }
            (Verdict::Unique, None) => Status::OutOfTime,
            (verdict, _) => verdict.into(),
        };
        Done { page, status, verdict: Some(outcome.verdict) }
    }
}

fn report(loaded: &Loaded, review: &Review) -> json::Report {
    let (puzzle, findings): (_, &Findings) = (&loaded.resolved.puzzle, &review.findings);
    let numbers = |clues: &Option<Vec<crate::model::ClueId>>| clues.as_deref().map(json::numbers);
    let readings = findings.readings.iter().map(|reading| {
        json!({ "description": reading.description, "edits": reading.edits.iter().map(|(clue, rule)| json!({ "clue": clue.number(), "rule": rule })).collect::<Value>() })
    });
    let symmetry =
        findings.symmetry.map(|symmetry| if symmetry == Symmetry::MirrorImages { "mirror" } else { "position" });
    json::Report::outcome(loaded.name(), puzzle, &review.outcome, 2)
        .with("complete", review.is_complete)
        .with_some("conflict", numbers(&findings.conflict))
        .with_some("fixes", numbers(&findings.fixes))
        .with_some("count", findings.count.as_ref().map(ToString::to_string))
        .with_some("symmetry", symmetry)
        .with_some(
            "suggestions",
            findings
                .suggestions
                .as_ref()
                .map(|clues| clues.iter().map(|clue| loaded.resolved.notation().clue(clue)).collect::<Value>()),
        )
        .with_some("redundant", numbers(&findings.redundant))
        .with_some("removable", numbers(&findings.removable))
        .with_some("violated", findings.intent.as_ref().and_then(|intent| numbers(&intent.violated)))
        .with_some("difficulty", findings.grade.map(|grade| grade.name()))
        .with_some("readings", (!findings.readings.is_empty()).then(|| readings.collect::<Value>()))
        .with("warnings", json::diagnostics(&loaded.source, &findings.warnings))
}
