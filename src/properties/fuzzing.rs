//! Damaged files and clues must get a verdict or errors that point into the file, and never a panic.

use super::inventor::Draft;
use super::rounds;
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::base::text::is_unsafe;
use crate::cli::render_error;
use crate::file::{self, Source};
use crate::resolve::{self, Failure};
use crate::solve::Solver;

const SAMPLES: [&str; 6] = [
    file::STARTER,
    include_str!("../../puzzles/pumpkins.toml"),
    include_str!("../../puzzles/whodunit.toml"),
    include_str!("../../puzzles/flea-market.toml"),
    include_str!("../../puzzles/knights.toml"),
    include_str!("../../puzzles/floor-plan.toml"),
];
const FRAGMENTS: [&str; 48] = [
    "\"",
    "'",
    "\"\"\"",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    ",",
    ".",
    "=",
    "#",
    ":",
    "-",
    "\n",
    "\r",
    "\\",
    "\\u0041",
    "\\n",
    "\\u001b",
    "“",
    "’",
    "é",
    "e\u{301}",
    "红",
    "\u{a0}",
    "\u{1b}",
    "\u{0}",
    " not ",
    " if ",
    " and ",
    " either ",
    " by ",
    " in ",
    " at ",
    " mod ",
    " left of ",
    " directly ",
    "0",
    "1e400",
    "999999999999999",
    "0.000000000000001",
    "1,000",
    "clues",
    "[[clues]]\n",
    "times = ",
    " off_by ",
];

fn damaged(text: &str, random: &mut Random) -> String {
    let mut text = text.to_owned();
    for _ in 0..=random.below(3) {
        let [start, from] = [(); 2].map(|()| text.floor_char_boundary(random.below(text.len() + 1)));
        let end = text.floor_char_boundary(start + random.below(3) * random.below(8));
        let copied = text[from..text.floor_char_boundary(from + random.below(20))].to_owned();
        text.replace_range(start..end, if random.one_in(3) { &copied } else { random.pick(&FRAGMENTS).unwrap() });
    }
    text
}

/// Says whether the text was a puzzle.
fn survives(text: String) -> bool {
    let Ok(text) = file::decode(text.into_bytes()) else { return false };
    match resolve::load(&text, &Budget::UNLIMITED) {
        Ok(resolved) => {
            let (puzzle, english) = (&resolved.puzzle, crate::english::English::new(&resolved.puzzle));
            assert!(puzzle.statements().all(|statement| !english.statement(statement).is_empty()), "{text}");
            assert_ne!(
                Solver::new(puzzle, &Budget::UNLIMITED).outcome(&puzzle.rules(), 2).unwrap().verdict,
                crate::Verdict::Unknown,
                "{text}"
            );
            true
        }
        Err(Failure::Invalid(problems)) => {
            let source = Source::new("fuzz", text.clone());
            assert!(!problems.is_empty(), "{text}");
            for problem in problems.iter().take(3) {
                assert!(problem.start() <= text.len(), "{text}");
                let shown = anstream::adapter::strip_str(&render_error(problem, &source)).to_string();
                assert!(shown.contains("[fuzz:") && !shown.contains(|c| c != '\n' && is_unsafe(c)), "{shown}\n{text}");
            }
            false
        }
        Err(Failure::OutOfTime) => unreachable!(),
    }
}

#[test]
fn damaged_files_are_read_or_refused() {
    let read = rounds(11, 4_000)
        .map(|mut random| survives(damaged(random.pick(&SAMPLES).unwrap(), &mut random)))
        .filter(|&is_read| is_read)
        .count();
    assert!(read > 200);
}

#[test]
fn damaged_clues_are_read_or_refused() {
    let trial = |mut random: Random| {
        let mut draft = Draft::blank(&mut random, true);
        draft.clues = vec![damaged(&draft.clue(&mut random), &mut random)];
        survives(draft.text())
    };
    assert!(rounds(12, 4_000).map(trial).filter(|&is_read| is_read).count() > 40);
}
