//! Pairs each response with its puzzle, by id, and keeps each puzzle's mark.

use super::fault::ScoreFault;
use super::key::AnswerKey;
use super::marking::{self, CellCount};
use super::records::{PuzzleRecord, ResponseRecord};
use std::collections::HashMap;

#[derive(Default)]
pub struct Markbook {
    pub puzzles: Vec<Enrolled>,
    /// How many lines among the puzzles could not be used.
    pub unusable: usize,
    index_of_id: HashMap<Box<str>, usize>,
}

/// A puzzle, and what has become of it.
pub struct Enrolled {
    pub id: Box<str>,
    pub line: usize,
    pub size: Option<String>,
    pub difficulty: Option<String>,
    /// The line of the response that counts.
    pub answered_on: Option<usize>,
    pub is_marked: bool,
    pub count: CellCount,
    key: AnswerKey,
    /// A different puzzle has the same id.
    is_ambiguous: bool,
}

/// What became of a line of responses.
pub struct MarkedLine<'a> {
    pub id: Option<String>,
    pub puzzle: Option<&'a Enrolled>,
    pub count: CellCount,
    pub fault: Option<ScoreFault>,
}

impl Markbook {
    pub fn enroll(&mut self, line: usize, text: &str) -> Result<(), ScoreFault> {
        let (id, key, record) = read_puzzle(text).inspect_err(|_| self.unusable += 1)?;
        if let Some(&index) = self.index_of_id.get(id.as_str()) {
            let first = &mut self.puzzles[index];
            if first.key != key {
                first.is_ambiguous = true;
                self.unusable += 1;
            }
            return Err(ScoreFault::DoubledPuzzle { id, first_line: first.line });
        }
        self.index_of_id.insert(id.as_str().into(), self.puzzles.len());
        self.puzzles.push(Enrolled {
            id: id.into(),
            line,
            size: record.size,
            difficulty: record.difficulty,
            answered_on: None,
            is_marked: false,
            count: CellCount::unread(key.cells()),
            key,
            is_ambiguous: false,
        });
        Ok(())
    }

    pub fn mark(&mut self, line: usize, text: &str) -> MarkedLine<'_> {
        let stray = |id, fault| MarkedLine { id, puzzle: None, count: CellCount::unread(0), fault: Some(fault) };
        let (id, response) = match ResponseRecord::parse(text) {
            Ok(ResponseRecord { id: Some(id), response }) => (id, response),
            Ok(_) => return stray(None, ScoreFault::NoId),
            Err(fault) => return stray(None, fault),
        };
        let Some(&index) = self.index_of_id.get(id.as_str()) else {
            return stray(Some(id.clone()), ScoreFault::UnknownId { id });
        };
        let puzzle = &mut self.puzzles[index];
        let fault = match (puzzle.answered_on, response) {
            (Some(first_line), _) => Some(ScoreFault::DoubledResponse { id: id.clone(), first_line }),
            (None, None) => Some(ScoreFault::NoResponseField),
            (None, Some(_)) if puzzle.is_ambiguous => Some(ScoreFault::AmbiguousId { id: id.clone() }),
            (None, Some(response)) => {
                puzzle.count = marking::mark(&puzzle.key, &response);
                puzzle.is_marked = true;
                None
            }
        };
        puzzle.answered_on.get_or_insert(line);
        let count = if fault.is_some() { CellCount::unread(puzzle.key.cells()) } else { puzzle.count };
        MarkedLine { id: Some(id), puzzle: Some(puzzle), count, fault }
    }
}

fn read_puzzle(text: &str) -> Result<(String, AnswerKey, PuzzleRecord), ScoreFault> {
    let mut record = PuzzleRecord::parse(text)?;
    let id = record.id.take().ok_or(ScoreFault::NoId)?;
    Ok((id, AnswerKey::of(&record)?, record))
}
