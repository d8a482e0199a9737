//! Marking a model's responses to generated puzzles.

use crate::deduce::Grade;
use crate::score::{Enrolled, Markbook, MarkedLine, ScoreFault};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use std::fmt;

/// Marks responses in free text, as `puzzle score` does. Add every puzzle first, and then mark each response.
///
/// ```
/// let mut scorer = puzzle::Scorer::new();
/// scorer.add_puzzle(
///     1,
///     r#"{"id": "p1", "size": "2x2", "difficulty": "easy", "layout": "row",
///         "categories": {"name": ["Ann", "Bob"], "pet": ["Dog", "Fox"]},
///         "solution": {"name": ["Bob", "Ann"], "pet": ["Dog", "Fox"]},
///         "answers": [{"question": "Who has the fox?", "values": ["Ann"], "category": "name"}]}"#,
/// )?;
/// let mark = scorer.mark(1, r#"{"id": "p1", "response": "Bob has the dog, so it must be **Ann**."}"#);
/// assert!(mark.is_correct());
/// assert_eq!(scorer.report().overall().correct(), 1);
/// # Ok::<(), puzzle::ScoreProblem>(())
/// ```
#[derive(Default)]
pub struct Scorer(Markbook);

/// The mark for one line of responses. It serialises as a line of `puzzle score --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Mark {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    line: usize,
    readable: bool,
    correct: bool,
    cells: usize,
    cells_right: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<ScoreProblem>,
}

/// Something that is wrong with a line of puzzles or of responses. It displays as a message, and serialises as its name.
#[derive(Clone, Debug)]
pub struct ScoreProblem {
    line: usize,
    fault: ScoreFault,
}

/// The accuracy over all the puzzles, and over each size and grade.
#[derive(Clone, Debug)]
pub struct ScoreReport {
    overall: Accuracy,
    by_size: Vec<(String, Accuracy)>,
    by_difficulty: Vec<(String, Accuracy)>,
}

/// How some puzzles fared. Each is correct, wrong, unreadable or unmarked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    correct: usize,
    wrong: usize,
    unreadable: usize,
    unmarked: usize,
    cells: usize,
    cells_right: usize,
}

impl Scorer {
    /// A scorer with no puzzles.
    pub fn new() -> Scorer {
        Scorer::default()
    }

    /// Takes in a line of `puzzle generate --json`, and keeps only what marking needs. `line` is its number.
    ///
    /// # Errors
    ///
    /// The line is no puzzle, or its id is taken. Unless it only repeats a puzzle, it counts as one that is unmarked.
    pub fn add_puzzle(&mut self, line: usize, json: &str) -> Result<(), ScoreProblem> {
        self.0.enroll(line, json).map_err(|fault| ScoreProblem { line, fault })
    }

    /// Whether no puzzle has been taken in.
    pub fn is_empty(&self) -> bool {
        self.0.puzzles.is_empty()
    }

    /// Marks a line of `{"id": …, "response": …}`, whose number is `line`. Only a puzzle's first response counts.
    pub fn mark(&mut self, line: usize, json: &str) -> Mark {
        let MarkedLine { id, puzzle, count, fault } = self.0.mark(line, json);
        Mark {
            id,
            line,
            readable: count.is_readable,
            correct: count.is_correct(),
            cells: count.cells,
            cells_right: count.right,
            size: puzzle.and_then(|puzzle| puzzle.size.clone()),
            difficulty: puzzle.and_then(|puzzle| puzzle.difficulty.clone()),
            problem: fault.map(|fault| ScoreProblem { line, fault }),
        }
    }

    /// A problem for each puzzle that has had no response, with the line of the puzzle.
    pub fn unanswered(&self) -> impl Iterator<Item = ScoreProblem> {
        let unanswered = self.0.puzzles.iter().filter(|puzzle| puzzle.answered_on.is_none());
        unanswered.map(|puzzle| ScoreProblem {
            line: puzzle.line,
            fault: ScoreFault::Unanswered { id: puzzle.id.to_string() },
        })
    }

    /// The accuracy so far. It is taken over every puzzle, so one with no response counts as not correct.
    pub fn report(&self) -> ScoreReport {
        let mut overall = Accuracy { unmarked: self.0.unusable, ..Accuracy::default() };
        self.0.puzzles.iter().for_each(|puzzle| overall.add(puzzle));
        let mut by_size = self.grouped(|puzzle| puzzle.size.as_deref());
        by_size.sort_by_cached_key(|(size, _)| {
            size.split('x').map(|side| side.parse().ok()).collect::<Vec<Option<u64>>>()
        });
        let mut by_difficulty = self.grouped(|puzzle| puzzle.difficulty.as_deref());
        by_difficulty.sort_by_key(|(name, _)| Grade::ALL.iter().position(|grade| grade.name() == name));
        ScoreReport { overall, by_size, by_difficulty }
    }

    fn grouped(&self, group_of: impl Fn(&Enrolled) -> Option<&str>) -> Vec<(String, Accuracy)> {
        let mut groups: BTreeMap<&str, Accuracy> = BTreeMap::new();
        for puzzle in &self.0.puzzles {
            if let Some(group) = group_of(puzzle) {
                groups.entry(group).or_default().add(puzzle);
            }
        }
        groups.into_iter().map(|(group, accuracy)| (group.to_owned(), accuracy)).collect()
    }
}

impl fmt::Debug for Scorer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Scorer").field("puzzles", &self.0.puzzles.len()).finish_non_exhaustive()
    }
}

impl Mark {
    /// The id that the line gave, if it gave one.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// Whether one clear final answer was found. It is false for any line with a [`problem`](Mark::problem).
    pub fn is_readable(&self) -> bool {
        self.readable
    }

    /// Whether every cell is right.
    pub fn is_correct(&self) -> bool {
        self.correct
    }

    /// How many cells were marked: those of the grid, or one for each question.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// How many of them are right.
    pub fn cells_right(&self) -> usize {
        self.cells_right
    }

    /// Why the line was not marked, if it was not.
    pub fn problem(&self) -> Option<&ScoreProblem> {
        self.problem.as_ref()
    }
}

impl ScoreProblem {
    /// The number of the line that it is about.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The word for it in JSON, such as `"unknown-id"`.
    pub fn name(&self) -> &'static str {
        self.fault.name()
    }

    /// What to do about it.
    pub fn help(&self) -> &'static str {
        self.fault.help()
    }
}

impl fmt::Display for ScoreProblem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.fault.fmt(formatter)
    }
}

impl std::error::Error for ScoreProblem {}

impl Serialize for ScoreProblem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl ScoreReport {
    /// The accuracy over all the puzzles.
    pub fn overall(&self) -> Accuracy {
        self.overall
    }

    /// Each size, such as `"5x4"`, from the smallest.
    pub fn by_size(&self) -> &[(String, Accuracy)] {
        &self.by_size
    }

    /// Each grade's name, from the easiest.
    pub fn by_difficulty(&self) -> &[(String, Accuracy)] {
        &self.by_difficulty
    }
}

impl Accuracy {
    fn add(&mut self, puzzle: &Enrolled) {
        if puzzle.count.is_correct() {
            self.correct += 1;
        } else if puzzle.count.is_readable {
            self.wrong += 1;
        } else if puzzle.is_marked {
            self.unreadable += 1;
        } else {
            self.unmarked += 1;
        }
        self.cells += puzzle.count.cells;
        self.cells_right += puzzle.count.right;
    }

    /// How many puzzles there are.
    pub fn puzzles(&self) -> usize {
        self.correct + self.wrong + self.unreadable + self.unmarked
    }

    /// How many have every cell right.
    pub fn correct(&self) -> usize {
        self.correct
    }

    /// How many have a final answer that is not wholly right.
    pub fn wrong(&self) -> usize {
        self.wrong
    }

    /// How many have a response with no clear final answer.
    pub fn unreadable(&self) -> usize {
        self.unreadable
    }

    /// How many have no response, or a [`ScoreProblem`] that kept them from being marked.
    pub fn unmarked(&self) -> usize {
        self.unmarked
    }

    /// How many cells they have together.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// How many of those are right.
    pub fn cells_right(&self) -> usize {
        self.cells_right
    }
}
