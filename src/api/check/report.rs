//! The report of a review.

use super::advice::{Deletion, Reading, Suggestion};
use super::effect::Effect;
use super::findings;
use super::options::CheckOptions;
use super::plan::Plan;
use super::read_back::ReadBack;
use crate::api::count::Count;
use crate::api::diagnostic::{Diagnostic, Severity};
use crate::api::error::Error;
use crate::api::puzzle::Puzzle;
use crate::api::run::{Report, USUAL_LIMIT};
use crate::api::solution::Solution;
use crate::api::table::{Cell, CellKind, Table};
use crate::check::{self, Aftermath, Intent, LayoutChange, Review, Symmetry};
use crate::deduce::Grade;
use crate::english::English;
use crate::model::{self, ClueId};
use crate::solve;
use serde::Serialize;

/// What is wrong with a puzzle, and how to mend it. It serialises as the JSON of `puzzle check`.
///
/// A part is `None` if it does not apply to the verdict, or if the budget ran out before it was found. Clues are given
/// by their numbers, from 1.
#[derive(Clone, Debug, Serialize)]
pub struct CheckReport {
    #[serde(flatten)]
    outcome: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixes: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetry: Option<Symmetry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestions: Option<Vec<Suggestion>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after_suggestions: Option<Effect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redundant: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    removable: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after_removable: Option<Effect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    safely_removable: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deletions: Option<Vec<Deletion>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    violated: Option<Vec<usize>>,
    #[serde(rename = "difficulty", skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    readings: Vec<Reading>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Plan>,
    warnings: Vec<Diagnostic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    read_back: Option<ReadBack>,
    #[serde(skip)]
    is_as_stated: Option<bool>,
    #[serde(skip)]
    findings: Vec<Diagnostic>,
    #[serde(skip)]
    differences: Vec<String>,
    #[serde(skip)]
    settled: Option<Table>,
    #[serde(skip)]
    sample: Vec<Solution>,
    #[serde(skip)]
    is_sample_whole: bool,
    #[serde(skip)]
    is_hurried: bool,
}

impl Puzzle {
    /// Reviews the puzzle for its author.
    ///
    /// ```
    /// let load = |path| puzzle::Input::new(std::fs::read(path).unwrap()).load();
    ///
    /// let clashing = load("puzzles/flawed/none.toml")?.check()?;
    /// assert_eq!(clashing.findings()[0].kind(), puzzle::Code::Conflict);
    ///
    /// let loose = load("puzzles/flawed/several.toml")?.check()?;
    /// assert_eq!(loose.suggestions().unwrap().len(), 1);
    /// # Ok::<(), puzzle::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only an internal one.
    pub fn check(&self) -> Result<CheckReport, Error> {
        self.check_with(&CheckOptions::default())
    }

    /// Reviews the puzzle, and does what else the options ask.
    ///
    /// ```
    /// use puzzle::{CheckOptions, Grade, Input};
    ///
    /// let zebra = Input::new(std::fs::read("puzzles/zebra.toml")?);
    /// let report = zebra.clone().load()?.check_with(&CheckOptions::default().with_grade(Grade::Medium))?;
    /// let [clue] = report.plan().unwrap().added() else { panic!("one clue is enough") };
    /// assert_eq!(zebra.with_clue(clue.rule()).load()?.check()?.grade(), Some(Grade::Medium));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only an internal one.
    pub fn check_with(&self, options: &CheckOptions) -> Result<CheckReport, Error> {
        let loaded = &self.loaded;
        let review = check::review(&loaded.resolved, options.brief, &self.budget())
            .map_err(|defect| loaded.internal_error(defect))?;
        let Review { outcome, findings: found, is_complete, is_hurried } = &review;
        let english = loaded.english();
        let report = Report::new(loaded, outcome, USUAL_LIMIT).with_completeness(*is_complete);
        let deletion = |(clue, aftermath): &(ClueId, Aftermath)| Deletion::new(*clue, aftermath, loaded);
        let deletions_with = |verdict| found.deletions.as_deref().filter(|_| outcome.verdict == verdict);
        let plan = options.brief.grade.zip(found.plan.as_ref());
        let suggestions =
            |clues: &[model::Statement]| clues.iter().map(|clue| Suggestion::new(clue, loaded, &english)).collect();
        Ok(CheckReport {
            conflict: found.conflict.as_deref().map(numbers),
            fixes: deletions_with(solve::Verdict::None).map(enough_by_themselves),
            count: found.count.clone().map(Count),
            symmetry: found.symmetry,
            suggestions: found.suggestions.as_ref().map(|(clues, _)| suggestions(clues)),
            after_suggestions: found.suggestions.as_ref().map(|(_, aftermath)| Effect::new(aftermath, loaded)),
            redundant: deletions_with(solve::Verdict::Unique).map(enough_by_themselves),
            removable: found.removable.as_ref().map(|(clues, _)| numbers(clues)),
            after_removable: found.removable.as_ref().map(|(_, aftermath)| Effect::new(aftermath, loaded)),
            safely_removable: found.safely_removable.as_deref().map(numbers),
            deletions: found.deletions.as_ref().map(|deletions| deletions.iter().map(deletion).collect()),
            violated: found.intent.as_ref().and_then(|intent| intent.violated.as_deref()).map(numbers),
            grade: found.grade,
            readings: found.readings.iter().map(|reading| Reading::new(reading, loaded)).collect(),
            plan: plan.map(|(grade, revision)| Plan::new(grade, revision.as_ref(), loaded, &english)),
            warnings: Diagnostic::each(&found.warnings, Severity::Warning, &loaded.source),
            read_back: None,
            is_as_stated: found.intent.as_ref().map(Intent::is_met),
            findings: findings::as_diagnostics(found, report.answers(), loaded),
            differences: findings::differences(&review, &english),
            settled: settled_table(&review, &english),
            sample: outcome.solutions.iter().map(|solution| Solution::new(solution.clone(), loaded)).collect(),
            is_sample_whole: outcome.has_all,
            is_hurried: *is_hurried,
            outcome: report,
        })
    }
}

fn numbers(clues: &[ClueId]) -> Vec<usize> {
    clues.iter().map(|clue| clue.number()).collect()
}

/// The numbers of the clues after whose deletion the file needs no other change.
fn enough_by_themselves(deletions: &[(ClueId, Aftermath)]) -> Vec<usize> {
    let enough = deletions.iter().filter(|(_, aftermath)| aftermath.layout != Some(LayoutChange::NeedsRow));
    enough.map(|(clue, _)| clue.number()).collect()
}

fn settled_table(review: &Review, english: &English) -> Option<Table> {
    let is_settled = review.findings.settled.as_ref()?;
    let first = review.outcome.solutions.first()?.grid();
    let grid = english.puzzle().logic_grid();
    Some(Table::of_people(grid, english, |category, row| {
        if is_settled[category][row] {
            Cell::new(grid.label(first.item_at(category, row)), CellKind::Plain)
        } else {
            Cell::new("?", CellKind::Unsettled)
        }
    }))
}

impl CheckReport {
    /// Adds what [`Puzzle::read_back`] gave, to be serialised with the rest.
    #[must_use]
    pub fn with_read_back(self, read_back: ReadBack) -> Self {
        CheckReport { read_back: Some(read_back), ..self }
    }

    /// The verdict, up to two solutions and the answers. It is complete only if the whole review is.
    pub fn outcome(&self) -> &Report {
        &self.outcome
    }

    /// Clues that are allowed but are probably not what was meant, and the like. There are at most 100.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The [conflict](CheckReport::conflict), the [clues that can go](CheckReport::safely_removable), a wrong `[solution]` and
    /// each wrong answer, as diagnostics that point into the file.
    pub fn findings(&self) -> &[Diagnostic] {
        &self.findings
    }

    /// With no solution: a small set of clues that cannot all be true.
    pub fn conflict(&self) -> Option<&[usize]> {
        self.conflict.as_deref()
    }

    /// With no solution, each clue whose deletion restores one. With one, each clue that is spare by itself.
    pub fn deletions(&self) -> Option<&[Deletion]> {
        self.deletions.as_deref()
    }

    /// With several solutions: how many, if that was quick to find.
    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    /// The first few solutions.
    pub fn sample(&self) -> &[Solution] {
        &self.sample
    }

    /// Whether there are no solutions but those in the [sample](Self::sample).
    pub fn is_sample_whole(&self) -> bool {
        self.is_sample_whole
    }

    /// With several solutions: how they are really one, if they are.
    pub fn symmetry(&self) -> Option<Symmetry> {
        self.symmetry
    }

    /// With several solutions of a logic grid: what they all agree on.
    pub fn settled(&self) -> Option<&Table> {
        self.settled.as_ref()
    }

    /// With several solutions: clues that together leave one, which is the stated one if there is one.
    pub fn suggestions(&self) -> Option<&[Suggestion]> {
        self.suggestions.as_deref()
    }

    /// What the puzzle would be with all the [suggestions](Self::suggestions).
    pub fn after_suggestions(&self) -> Option<&Effect> {
        self.after_suggestions.as_ref()
    }

    /// Other ways to read the clues that give exactly one solution, or that allow the stated one where the clues do not.
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    /// With one solution: the clues that are each spare by themselves.
    pub fn redundant(&self) -> Option<&[usize]> {
        self.redundant.as_deref()
    }

    /// With one solution: clues that can all be deleted together, leaving none to spare. That may change the grade.
    pub fn removable(&self) -> Option<&[usize]> {
        self.removable.as_deref()
    }

    /// What the puzzle would be without all the [removable](Self::removable) clues.
    pub fn after_removable(&self) -> Option<&Effect> {
        self.after_removable.as_ref()
    }

    /// With one solution: clues that can all be deleted together, and leave the grade and the layout as they are and each
    /// speaker with something to say.
    pub fn safely_removable(&self) -> Option<&[usize]> {
        self.safely_removable.as_deref()
    }

    /// If a [grade was asked for](CheckOptions::with_grade): the edits that reach it.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// Whether some part was left out that a [thorough](CheckOptions::thorough) review would have.
    pub fn is_hurried(&self) -> bool {
        self.is_hurried
    }

    /// With one solution: how hard it is.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// Whether the clues allow the `[solution]` and the answers that the file states. It is true if none is stated.
    pub fn is_as_stated(&self) -> Option<bool> {
        self.is_as_stated
    }

    /// With a stated `[solution]`: the clues that cannot hold with it.
    pub fn violated(&self) -> Option<&[usize]> {
        self.violated.as_deref()
    }

    /// A line for each way in which the stated `[solution]` differs from the only one that the clues allow.
    pub fn differences(&self) -> &[String] {
        &self.differences
    }
}
