//! What a page must know and not show: the right marks, the answers and the hints.
//!
//! It is JSON, which `web/page/secret.js` describes from the other side. It is scrambled against a glance at the
//! page's source, and no more than that.

use super::cell::BoardCell;
use super::handout::Handout;
use super::hints::{PageHint, hints};
use super::truth::{CellTruth, truths};
use crate::base::budget::{Abortable, Budget};
use crate::base::number;
use crate::base::text::printable;
use crate::model::{Answer, Puzzle, PuzzleKind, Solution};
use crate::sentences::PlayerWords;
use base64::Engine as _;
use serde::{Serialize, Serializer};

/// The value of the tick box that says that no one fits a question.
pub const NO_ONE: &str = "none";
/// The values of the answers to a yes-or-no question. They are saved, so they are the same in every language.
pub const YES: &str = "yes";
pub const NO: &str = "no";

#[derive(Serialize)]
struct PageSecret {
    /// For each cell, in the order of the page.
    #[serde(serialize_with = "as_letters")]
    truth: Vec<CellTruth>,
    goal: PageGoal,
    /// For each question, its answer if it has only one.
    answers: Vec<Option<String>>,
    /// The answer of a sound guess puzzle.
    number: Option<String>,
    hints: Vec<PageHint>,
}

/// What the player must get right to have finished.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum PageGoal {
    Grid,
    Answers,
    Number,
    /// The puzzle is not sound, so it cannot be finished.
    None,
}

fn as_letters<S: Serializer>(truths: &[CellTruth], serializer: S) -> Result<S::Ok, S::Error> {
    let letter = |truth: &CellTruth| match truth {
        CellTruth::Yes => 'y',
        CellTruth::No => 'n',
        CellTruth::Open => '?',
    };
    serializer.serialize_str(&truths.iter().map(letter).collect::<String>())
}

/// The secret of a page whose board has these cells, as it is written into the page.
pub fn secret(handout: &Handout, words: &PlayerWords, cells: &[BoardCell], budget: &Budget) -> Abortable<String> {
    let truth = match &handout.puzzle.kind {
        PuzzleKind::Grid(grid) => truths(handout, grid, cells, budget)?,
        PuzzleKind::Guess(_) => Vec::new(),
    };
    let hints = hints(handout, words, budget)?;
    let secret = PageSecret { truth, goal: goal(handout), answers: answers(handout), number: number(handout), hints };
    let json = serde_json::to_vec(&secret).expect("a secret has no maps, whose keys alone could fail");
    Ok(scramble(json))
}

/// Flips the bits of each byte by a linear congruential generator. `web/page/secret.js` undoes this.
fn scramble(mut bytes: Vec<u8>) -> String {
    let mut state: u32 = 2_463_534_242;
    for byte in &mut bytes {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        *byte ^= (state >> 24) as u8;
    }
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

fn goal(handout: &Handout) -> PageGoal {
    if !handout.is_sound() {
        return PageGoal::None;
    }
    if handout.puzzle.only_answers_count {
        return PageGoal::Answers;
    }
    match handout.puzzle.kind {
        PuzzleKind::Grid(_) => PageGoal::Grid,
        PuzzleKind::Guess(_) => PageGoal::Number,
    }
}

fn answers(handout: &Handout) -> Vec<Option<String>> {
    let settled = handout.outcome.answers.iter().map(|answers| answers.settled());
    settled.map(|answer| Some(as_entered(&handout.puzzle, answer?))).collect()
}

/// An answer as its field on the page gives it. Tick boxes give their values, joined by commas.
fn as_entered(puzzle: &Puzzle, answer: &Answer) -> String {
    match answer {
        Answer::Item(item) => printable(puzzle.label(*item)).into_owned(),
        Answer::Number(value) => number::show(*value),
        Answer::Yes => YES.into(),
        Answer::No => NO.into(),
        Answer::Everyone(listing) => {
            let places: Vec<String> = listing.places().map(|place| place.to_string()).collect();
            if places.is_empty() { NO_ONE.into() } else { places.join(",") }
        }
    }
}

fn number(handout: &Handout) -> Option<String> {
    match handout.outcome.solutions[..] {
        [Solution::Number(answer)] if handout.is_sound() => Some(number::show(answer)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::testing::{TRIO, assert_stops_at_check, explained};

    #[test]
    fn a_secret_is_written_as_the_script_reads_it() {
        let secret = PageSecret {
            truth: vec![CellTruth::Yes, CellTruth::No, CellTruth::Open],
            goal: PageGoal::None,
            answers: vec![Some("Ann".into()), None],
            number: None,
            hints: Vec::new(),
        };
        assert_eq!(
            serde_json::to_string(&secret).unwrap(),
            r#"{"truth":"yn?","goal":"none","answers":["Ann",null],"number":null,"hints":[]}"#
        );
    }

    #[test]
    fn the_budget_is_checked_for_each_cell() {
        let handout = explained(TRIO);
        let grid = handout.puzzle.logic_grid();
        let cell = BoardCell { who: grid.row_axis().at(0), item: grid.naming().item(1) };
        let words = PlayerWords::new(&handout.puzzle);
        assert_stops_at_check(1_000, |budget| secret(&handout, &words, &[cell; 1_000], budget));
    }

    #[test]
    fn the_budget_is_checked_for_each_hint() {
        let mut handout = explained(TRIO);
        handout.steps = vec![handout.steps[0].clone(); 1_000];
        let words = PlayerWords::new(&handout.puzzle);
        assert_stops_at_check(1_000, |budget| secret(&handout, &words, &[], budget));
    }
}
