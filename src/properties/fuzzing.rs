//! Damaged files must get errors that point into the file, or else a report from every command, and never a panic.

use super::draft::Draft;
use super::rounds;
use crate::base::random::Random;
use crate::base::text::is_unsafe;
use crate::{Diagnostic, ExplainOptions, HandoutOptions, Input, Puzzle, Verdict};

const SAMPLES: [&str; 6] = [
    crate::STARTER,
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

/// The text with up to three short stretches replaced, each by a fragment or by a copy of another stretch.
pub fn damaged(text: &str, random: &mut Random) -> String {
    let mut text = text.to_owned();
    for _ in 0..=random.below(3) {
        let lost_length = random.below(3) * random.below(8);
        let lost = stretch(&text, lost_length, random);
        let replacement = if random.one_in(3) {
            text[stretch(&text, random.below(20), random)].to_owned()
        } else {
            random.pick(&FRAGMENTS).unwrap().to_string()
        };
        text.replace_range(lost, &replacement);
    }
    text
}

fn stretch(text: &str, length: usize, random: &mut Random) -> std::ops::Range<usize> {
    let start = text.floor_char_boundary(random.below(text.len() + 1));
    start..text.floor_char_boundary(start + length)
}

fn damaged_file(random: &mut Random) -> String {
    let sample = random.pick(&SAMPLES).unwrap();
    damaged(sample, random)
}

fn file_with_a_damaged_clue(random: &mut Random) -> String {
    let mut draft = Draft::small(random);
    draft.clues = vec![damaged(&draft.random_clue(random), random)];
    draft.text()
}

fn input(text: &str) -> Input {
    Input::new(text).named("fuzz")
}

/// Tries all that can be done with any file. Says whether this one is a puzzle.
fn survives_reading(text: &str) -> bool {
    let analysis = input(text).analyze().unwrap();
    for diagnostic in analysis.errors().iter().chain(&analysis.warnings().unwrap()).take(3) {
        assert_points_into_the_file(diagnostic, text);
    }
    let clue_places = analysis.clues().into_iter().map(|clue| clue.place().clone());
    let name_places = analysis.names().into_iter().map(|name| name.place().clone());
    for place in clue_places.chain(name_places) {
        assert!(analysis.text().get(place.bytes()).is_some(), "{place:?}\n{text}");
    }
    match analysis.into_puzzle() {
        Ok(puzzle) => {
            assert_ne!(puzzle.run(2).unwrap().verdict(), Verdict::Unknown, "{text}");
            true
        }
        Err(error) => {
            assert!(!error.diagnostics().is_empty(), "{text}");
            assert_fixing_comes_to_an_end(text);
            false
        }
    }
}

fn assert_points_into_the_file(diagnostic: &Diagnostic, text: &str) {
    let labels = diagnostic.labels().iter().map(|label| label.place());
    let edits = diagnostic.fixes().iter().flat_map(|fix| fix.edits()).map(|edit| edit.place());
    for place in labels.chain(edits) {
        assert!(diagnostic.source_text().get(place.bytes()).is_some(), "{diagnostic:?}\n{text}");
    }
    assert!(!diagnostic.to_string().contains(is_unsafe), "{diagnostic:?}\n{text}");
    #[cfg(feature = "cli")]
    {
        let drawn = crate::cli::diagnostic::render(diagnostic);
        let drawn = anstream::adapter::strip_str(&drawn).to_string();
        assert!(drawn.contains("[fuzz:"), "{drawn}\n{text}");
        assert!(!drawn.lines().any(|line| line.contains(is_unsafe)), "{drawn}\n{text}");
    }
}

fn assert_fixing_comes_to_an_end(text: &str) {
    let fixed = input(text).fix().unwrap();
    if fixed.changes().is_empty() {
        assert_eq!(fixed.bytes(), text.as_bytes());
    } else {
        assert_eq!(Input::new(fixed.bytes()).fix().unwrap().changes(), [], "{text}");
    }
}

/// Every command must finish, and all must give the same verdict.
fn survives_every_command(puzzle: &Puzzle, text: &str) {
    let verdict = puzzle.run(2).unwrap().verdict();
    assert_eq!(puzzle.count_report().unwrap().verdict(), verdict, "{text}");
    assert_eq!(puzzle.export().unwrap().verdict(), verdict, "{text}");

    let checked = puzzle.check().unwrap();
    assert_eq!(checked.outcome().verdict(), verdict, "{text}");
    for finding in checked.findings() {
        assert_points_into_the_file(finding, text);
    }
    assert!(puzzle.read_back().clues().iter().all(|clue| !clue.meaning().is_empty()), "{text}");

    let explained = puzzle.explain(&ExplainOptions::default().with_boards()).unwrap();
    assert!(explained.is_explained(), "{text}");
    assert_eq!((explained.outcome().verdict(), explained.grade()), (verdict, checked.grade()), "{text}");

    let handout = puzzle.handout(&HandoutOptions::default().with_steps().forced()).unwrap();
    assert_is_made_or_refused(handout.page().map(String::into_bytes), b"<!DOCTYPE html>", text);
    #[cfg(feature = "pdf")]
    assert_is_made_or_refused(crate::Book::default().render([&handout]), b"%PDF", text);
}

fn assert_is_made_or_refused(result: Result<Vec<u8>, crate::Error>, start: &[u8], text: &str) {
    match result {
        Ok(bytes) => assert!(bytes.starts_with(start), "{text}"),
        Err(error) => assert_eq!(error.kind(), crate::ErrorKind::Refused, "{error}\n{text}"),
    }
}

#[test]
fn damaged_files_are_read_or_refused() {
    let read = rounds(11, 400).map(|mut random| survives_reading(&damaged_file(&mut random)));
    assert!(read.filter(|&is_puzzle| is_puzzle).count() > 20);
}

#[test]
fn damaged_clues_are_read_or_refused() {
    let read = rounds(12, 400).map(|mut random| survives_reading(&file_with_a_damaged_clue(&mut random)));
    assert!(read.filter(|&is_puzzle| is_puzzle).count() > 4);
}

#[test]
fn damaged_files_that_are_still_puzzles_go_through_every_command() {
    let without_comments =
        |text: &str| -> String { text.lines().filter(|line| !line.trim().starts_with('#')).collect() };
    let samples = SAMPLES.map(without_comments);
    for mut random in rounds(13, 6) {
        let (puzzle, text) = loop {
            let text = damaged_file(&mut random);
            if !samples.contains(&without_comments(&text))
                && let Ok(puzzle) = input(&text).load()
            {
                break (puzzle, text);
            }
        };
        survives_every_command(&puzzle, &text);
    }
}

#[test]
fn random_puzzles_go_through_every_command() {
    for mut random in rounds(14, 6) {
        let text = Draft::small(&mut random).with_random_clues(random.below(6), &mut random).text();
        survives_every_command(&input(&text).load().unwrap(), &text);
    }
}
