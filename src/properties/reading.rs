//! The English reader, held against the English that we write, and against damaged text.

use super::draft::Draft;
use super::fuzzing::damaged;
use super::{load, rounds, solver};
use crate::base::random::Random;
use crate::english::{English, sentence};
use crate::model::{Puzzle, Rule, Statement};
use crate::reader::{Choices, Interpretation, Reader};
use crate::{ErrorKind, Input, Understanding};

pub fn are_equivalent(puzzle: &Puzzle, a: &Statement, b: &Statement) -> bool {
    let differ = Statement::Xor(Box::new([a.clone(), b.clone()]));
    a == b || solver(&puzzle.with_fixed_seats()).find_with(&[] as &[Rule], differ).unwrap().is_none()
}

/// A statement as we word it, and what the reader makes of that.
fn read_back(reader: &Reader, puzzle: &Puzzle, statement: &Statement) -> (String, Interpretation) {
    let text = sentence(&English::new(puzzle).statement(statement));
    let interpretation = reader.interpret(&reader.parse(&text), &Choices::default());
    (text, interpretation)
}

/// With no `[wording]` much is not read, but a sure reading must still be right.
#[test]
fn the_plain_english_of_any_clue_is_never_surely_misread() {
    let mut sure = 0;
    for mut random in rounds(42, 100) {
        let mut draft = Draft::small(&mut random);
        draft.clues = (0..4).map(|_| draft.random_clue(&mut random)).collect();
        let resolved = load(&draft.text());
        let Some(reader) = Reader::new(&resolved, &[]) else { continue };
        for statement in resolved.puzzle.statements() {
            let (text, read) = read_back(&reader, &resolved.puzzle, statement);
            if let Some((rule, meant)) = read.rule.as_ref().filter(|_| read.is_sure()) {
                assert!(are_equivalent(&resolved.puzzle, statement, meant), "{text}\n{rule}\n{}", draft.text());
                sure += 1;
            }
        }
    }
    assert!(sure > 100, "{sure}");
}

const SCENES: [&str; 4] = [
    include_str!("../../tests/data/english/row.txt"),
    include_str!("../../tests/data/english/grid.txt"),
    include_str!("../../tests/data/english/circle.txt"),
    include_str!("../../tests/data/english/knights.txt"),
];

/// A scene's lists or none, and some of its sentences with their words mixed up.
fn jumbled_text(random: &mut Random) -> String {
    let (lists, cases) = random.pick(&SCENES).unwrap().split_once("---\n").unwrap();
    let sentences: Vec<Vec<&str>> =
        cases.lines().map(|case| case.split("  =>").next().unwrap().split(' ').collect()).collect();
    let mut text = if random.one_in(4) { String::new() } else { lists.to_owned() };
    let marker = random.pick(&["", "- ", "1. "]).unwrap();
    for _ in 0..8 {
        let [first, second] = [(); 2].map(|()| random.pick(&sentences).unwrap());
        let words = [&first[..random.below(first.len() + 1)], &second[random.below(second.len())..]].concat();
        text += &format!("{marker}{}\n", words.join(" "));
    }
    if random.one_in(2) { damaged(&text, random) } else { text }
}

/// The file must load, and have a rule for just the clues that are said to have one. Says whether there was a file.
fn is_imported(input: Input, text: &str) -> bool {
    match input.import() {
        Ok(imported) => {
            let puzzle = crate::Puzzle::parse(imported.text()).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(puzzle.run(2).unwrap().verdict(), imported.report().verdict(), "{text}");
            for clue in imported.clues() {
                let is_read = matches!(clue.understanding(), Understanding::Sure | Understanding::Assumed);
                assert_eq!(clue.rule().is_some(), is_read, "{text}");
            }
            true
        }
        Err(error) => {
            assert_eq!(error.kind(), ErrorKind::Refused, "{error}\n{text}");
            false
        }
    }
}

#[test]
fn jumbled_english_is_imported_or_refused() {
    let texts = rounds(43, 30).map(|mut random| jumbled_text(&mut random));
    assert!(texts.filter(|text| is_imported(Input::new(text.as_str()), text)).count() > 15);
}

#[test]
fn damaged_tables_are_imported_or_refused() {
    const TABLE: &str = "Name,Pet,Age,Start\nAnn,dog,9,9:30am\n\"Bo, Jr.\",cat,10,10:00am\nCy,dog,11,1:15pm\n";
    let texts = rounds(44, 300).map(|mut random| damaged(TABLE, &mut random));
    assert!(texts.filter(|text| is_imported(Input::new(text.as_str()).named("table.csv"), text)).count() > 60);
}
