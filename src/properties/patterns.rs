//! The patterns of generated clues, in the words of the built-in themes, held against the English reader.

use super::reading::are_equivalent;
use super::{load, rounds};
use crate::base::random::Random;
use crate::deduce::Grade;
use crate::english::English;
use crate::generate::{
    Arrangement, BuiltInTheme, Dimensions, Generated, Genre, PromptTask, Request, SceneKind, Theme, first_of, prompt,
};
use crate::language::Language;
use crate::model::Statement;
use crate::propose::{ClueKind, Proposer};
use crate::reader::{Choices, Reader};
use crate::sentences::{PlayerWords, Register, SentenceWriter};
use crate::{Input, Understanding};
use std::collections::BTreeSet;

/// A puzzle with as many of the theme's categories as the scene allows, up to six.
fn made_in(theme: &'static BuiltInTheme, kind: SceneKind, random: &mut Random) -> Option<Generated> {
    let categories = theme.size_in(theme.scene(kind)?).categories.min(6);
    let (genre, arrangement, size) = match kind {
        SceneKind::Arranged(arrangement) => (Genre::Grid, Some(arrangement), Dimensions { people: 6, categories }),
        SceneKind::Liars => (Genre::Liars, None, Dimensions { people: 5, categories: 2 }),
        SceneKind::Mystery => (Genre::Mystery, None, Dimensions { people: 4, categories: 3 }),
    };
    let seed = random.below(1 << 30) as u64;
    let request = Request { theme: Some(Theme::BuiltIn(theme)), genre, arrangement, seed, ..Request::default() };
    Some(first_of(&Request { sizes: vec![size], grades: vec![Grade::Medium], ..request }).unwrap())
}

/// The patterns that have been read, and the sentences that were not surely read as they were meant.
#[derive(Default)]
struct ReadingLog {
    patterns: BTreeSet<String>,
    misread: Vec<String>,
}

impl ReadingLog {
    /// Reads the puzzle's own clues and some of every other kind, in each pattern that fits them.
    fn read(&mut self, made: &Generated, random: &mut Random) {
        let resolved = load(&made.text);
        let puzzle = &resolved.puzzle;
        let mut statements: Vec<Statement> = puzzle.statements().cloned().collect();
        if puzzle.honesty.is_none() {
            let proposer = Proposer::new(puzzle, puzzle.logic_grid(), made.solution.grid());
            for kind in ClueKind::suited_to(puzzle.logic_grid(), &puzzle.wording) {
                statements.extend((0..10).filter_map(|_| proposer.propose(kind, random)).take(2));
            }
        }
        let english = English::new(puzzle);
        let words = PlayerWords::new(puzzle);
        let writer = SentenceWriter::new(&words, Register::Adults);
        let reader = Reader::new(&resolved, &[]).unwrap();
        for statement in &statements {
            let ways = writer.every_way(statement);
            if ways.is_empty() {
                self.misread.push(format!("{}: no pattern for {}", made.theme, english.statement(statement)));
            }
            for (patterns, text) in ways {
                let read = reader.interpret(&reader.parse(&text), &Choices::default());
                let is_same = read.rule.as_ref().is_some_and(|(_, meant)| are_equivalent(puzzle, statement, meant));
                if !is_same || !read.is_sure() {
                    let rule = read.rule.map(|(rule, _)| rule);
                    self.misread.push(format!("{} {patterns:?}: {text} => {rule:?} {:?}", made.theme, read.doubts));
                }
                self.patterns.extend(patterns);
            }
        }
    }
}

fn scenes() -> impl Iterator<Item = (&'static BuiltInTheme, SceneKind)> {
    BuiltInTheme::in_english().flat_map(|theme| SceneKind::all().map(move |kind| (theme, kind)))
}

#[test]
fn every_kind_of_clue_reads_back_in_every_layout() {
    let mut log = ReadingLog::default();
    for mut random in rounds(41, 1) {
        for kind in SceneKind::all() {
            let themes: Vec<_> = BuiltInTheme::in_english().filter(|theme| theme.scene(kind).is_some()).collect();
            let made = made_in(random.pick(&themes).unwrap(), kind, &mut random).unwrap();
            log.read(&made, &mut random);
        }
    }
    assert!(log.misread.is_empty(), "{}", log.misread.join("\n"));
    assert!(log.patterns.len() > 80, "{:?}", log.patterns);
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn every_pattern_reads_back_in_every_theme() {
    let mut log = ReadingLog::default();
    let mut random = Random::new(45, 0);
    for (theme, kind) in scenes() {
        // Each of these has few statements.
        let puzzles = if matches!(kind, SceneKind::Arranged(_)) { 1 } else { 4 };
        for _ in 0..puzzles {
            let Some(made) = made_in(theme, kind, &mut random) else { continue };
            log.read(&made, &mut random);
        }
    }
    assert!(log.misread.is_empty(), "{}", log.misread.join("\n"));
    let is_of_clue = |name: &String| {
        include_str!("../../words/en/clues.ftl")
            .split("## Stories")
            .next()
            .unwrap()
            .contains(&format!("\n{} =", name.split('.').next().unwrap()))
    };
    let english = Language::default();
    let all = english.book().all_patterns().map(|pattern| pattern.name());
    let unread: Vec<String> = all.filter(is_of_clue).filter(|name| !log.patterns.contains(name)).collect();
    assert!(unread.is_empty(), "{unread:?}");
}

/// Each person's items.
fn rows<'a>(columns: impl Iterator<Item = &'a [String]>, sorts: bool) -> Vec<Vec<&'a String>> {
    let columns: Vec<&[String]> = columns.collect();
    let mut rows: Vec<Vec<&String>> =
        (0..columns[0].len()).map(|row| columns.iter().map(|items| &items[row]).collect()).collect();
    if sorts {
        rows.sort_unstable();
    }
    rows
}

/// `import` has only the lists to go by, and not the theme's wording. It knows no grids or culprits.
#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn the_prompt_of_every_theme_is_imported_to_its_solution() {
    let mut random = Random::new(46, 0);
    let mut faults = Vec::new();
    for (theme, kind) in
        scenes().filter(|(_, kind)| *kind != SceneKind::Mystery && *kind != SceneKind::Arranged(Arrangement::Grid))
    {
        let Some(made) = made_in(theme, kind, &mut random) else { continue };
        let text = prompt(&made.puzzle, PromptTask::Question);
        let imported = Input::new(text.as_str()).import().unwrap();
        let solutions = imported.report().solutions();
        // A list of ranks may be taken for a row, which puts the same people in another order.
        let is_in_any_order = !made.puzzle.has_positions();
        let expected = made.puzzle.show_solution(&made.solution);
        let expected = rows(expected.iter().map(|(_, items)| &items[..]), is_in_any_order);
        let is_same = matches!(solutions, [found] if rows(found.categories().map(|(_, items)| items), is_in_any_order) == expected);
        let unread: Vec<_> =
            imported.clues().iter().filter(|clue| clue.understanding() == Understanding::Unread).collect();
        if !is_same || !unread.is_empty() {
            faults.push(format!("{text}\n{unread:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
