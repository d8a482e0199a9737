//! Three clues are cut from a generated puzzle. Three would mend it, so `check` must not ask for many more.

use super::rounds;
use crate::base::random::Random;
use crate::{Arrangement, ClueKind, Generator, Grade, Input, Recipe, Verdict};

const SIMPLE: [ClueKind; 6] =
    [ClueKind::Same, ClueKind::Differ, ClueKind::At, ClueKind::Direct, ClueKind::NextTo, ClueKind::Before];

/// How many clues are suggested. The file states its solution, so no other will do.
fn suggested_after_cutting(people: usize, categories: usize, random: &mut Random) -> usize {
    let recipe = Recipe::default()
        .with_layout(Arrangement::Row)
        .with_size(people, categories)
        .with_clue_kinds(SIMPLE)
        .with_grade(*random.pick(&[Grade::Easy, Grade::Medium]).unwrap());
    let made = Generator::new(recipe, random.below(1 << 30) as u64).unwrap().make(1).unwrap();
    let whole = Input::new(made.text());
    let mut numbers: Vec<usize> = (1..=whole.clone().analyze().unwrap().clues().len()).collect();
    random.shuffle(&mut numbers);
    let cut = numbers[..3].iter().fold(whole, |input, &number| input.without_clue(number));

    let report = cut.clone().load().unwrap().check().unwrap();
    // Now and then, all three were there only to keep the puzzle from being harder.
    if report.outcome().verdict() == Verdict::Unique {
        return 0;
    }
    let suggestions = report.suggestions().unwrap();
    let mended = suggestions.iter().fold(cut, |input, clue| input.with_clue(clue.rule())).load().unwrap();
    let mended = mended.check().unwrap();
    assert_eq!((mended.outcome().verdict(), mended.is_as_stated()), (Verdict::Unique, Some(true)), "{}", made.text());
    assert!(
        suggestions.len() <= 4,
        "{} are suggested without {:?} of\n{}",
        suggestions.len(),
        &numbers[..3],
        made.text()
    );
    suggestions.len()
}

fn nearly_always_three(counts: impl Iterator<Item = usize>) {
    let counts: Vec<usize> = counts.collect();
    let fours = counts.iter().filter(|&&count| count == 4).count();
    let lacking = counts.iter().filter(|&&count| count > 0).count();
    assert!(lacking * 2 > counts.len() && fours * 20 <= lacking, "{fours} of {lacking} need four");
}

#[test]
fn a_small_puzzle_that_lacks_three_clues_is_offered_three() {
    nearly_always_three(rounds(16, 8).map(|mut random| suggested_after_cutting(5, 4, &mut random)));
}

#[test]
#[ignore = "slow without optimisation"]
fn a_large_puzzle_that_lacks_three_clues_is_offered_three() {
    nearly_always_three(rounds(17, 3).map(|mut random| suggested_after_cutting(8, 6, &mut random)));
}
