//! The error for clues that a language has no words for.

use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::text::{clue_list, code, shorten};
use crate::model::{ClueId, Puzzle};

/// After the first clue, the error names no more than this many.
const MOST_NAMED: usize = 20;

/// Clues that have no `text`, and that no pattern of the puzzle's language fits.
#[derive(Debug)]
pub struct UnwordedClues {
    first: usize,
    first_rule: String,
    others: Vec<usize>,
    language: String,
}

impl UnwordedClues {
    pub fn new(puzzle: &Puzzle, first: ClueId, others: &[ClueId]) -> Self {
        UnwordedClues {
            first: first.number(),
            first_rule: puzzle.clues[first].rule.clone(),
            others: others.iter().map(|clue| clue.number()).collect(),
            language: puzzle.wording.language.tag().to_string(),
        }
    }
}

impl From<UnwordedClues> for Problem {
    fn from(UnwordedClues { first, first_rule, others, language }: UnwordedClues) -> Self {
        let (rule, language) = (code(shorten(&first_rule, 80)), code(language));
        let mut message = format!("the language {language} has no sentence for clue {first}, {rule}");
        match others.len() {
            0 => {}
            1..=MOST_NAMED => message += &format!(", or for {}", clue_list(&others)),
            many => message += &format!(", or for {many} others"),
        }
        let help =
            "write the clue as `{ rule = \"…\", text = \"…\" }`, or name a phrase book that has one with `--phrases`";
        Problem::unplaced(Code::PhraseBook, message).help(help)
    }
}
