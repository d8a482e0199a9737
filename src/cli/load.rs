//! One file, from its path to a puzzle.

use super::files;
use crate::base::budget::Budget;
use crate::base::code::Code;
use crate::base::problem::{Problem, Problems};
use crate::base::text::counted;
use crate::file::{self, ClueEntry, Named, QuestionEntry, Source};
use crate::resolve::{self, Failure, Resolved};
use std::path::Path;
use std::time::Duration;

/// Changes to try without editing the file.
#[derive(clap::Args, Default)]
pub struct Changes {
    /// Add a clue for this run only (repeatable)
    #[arg(long, value_name = "CLUE", allow_hyphen_values = true)]
    pub with: Vec<String>,
    /// Set clue N aside for this run only (repeatable)
    #[arg(long, value_name = "N")]
    pub without: Vec<usize>,
}

pub struct Loaded {
    pub source: Source,
    pub resolved: Resolved,
    /// The clues in force.
    pub rules: Vec<crate::model::ClueId>,
    pub budget: Budget,
}

impl Loaded {
    pub fn name(&self) -> &str {
        self.source.file().name
    }
}

pub type Unloaded = (Source, Failure);

pub fn load(
    path: &Path,
    timeout: Option<Duration>,
    changes: &Changes,
    questions: &[String],
) -> Result<Loaded, Unloaded> {
    let name = path.to_string_lossy();
    let refused = |text: String, problem: Problem| (Source::new(name.clone(), text), Failure::Invalid(vec![problem]));
    let bytes = files::read(path).map_err(|error| {
        let files::Complaint { message, help } = error.complaint();
        refused(String::new(), Problem::unplaced(Code::Unreadable, message).help(help))
    })?;
    let budget = timeout.map_or(Budget::UNLIMITED, |time| Budget::UNLIMITED.with_time(time));
    let mut source = Source::new(name.clone(), file::decode(bytes).map_err(|(text, problem)| refused(text, problem))?);
    let mut problems = Problems::default();
    let mut document = file::read(source.file().text, &mut problems);
    if let Some(document) = &mut document {
        document.clues.extend(
            changes.with.iter().map(|clue| ClueEntry { rule: Some(source.append("--with", clue)), text: None }),
        );
        for ask in questions.iter().map(|question| source.append("--ask", question)) {
            document.questions.push(Named {
                name: ask.value.clone(),
                span: ask.span.clone(),
                value: QuestionEntry { ask, answer: None },
            });
        }
    }
    let resolved = match resolve::resolve(document, problems, &budget) {
        Ok(resolved) => resolved,
        Err(failure) => return Err((source, failure)),
    };
    let clues = resolved.puzzle.clues.len();
    if let Some(number) = changes.without.iter().find(|number| !(1..=clues).contains(number)) {
        let problem = Problem::unplaced(Code::NoSuchClue, format!("{name} has no clue {number}"));
        return Err((
            source,
            Failure::Invalid(vec![problem.help(format!("it has {}, numbered from 1", counted(clues, "clue")))]),
        ));
    }
    let rules =
        resolved.puzzle.constraining().into_iter().filter(|rule| !changes.without.contains(&rule.number())).collect();
    Ok(Loaded { source, resolved, rules, budget })
}
