//! Every fix that is offered for a clue with one slip in it gives a file that loads.

use super::draft::Draft;
use super::rounds;
use crate::base::budget::Budget;
use crate::base::problem::{Certainty, edited};
use crate::base::random::Random;
use crate::file::Source;
use crate::resolve::{self, Additions};

/// Words that authors put in. A `|` divides them.
const INTRUDERS: &str = "the|a|is|not|nto|but|nor|neither|or Bob|and Ann|or 2|Ann|Dog|Roll|2 places|lives|never|near|over|\
    left|has|unless|if|says|I|lies|first|on top|than|at least|plus|,|:|&&|=>|%|//|by 2|directly|somewhere|opposite|above|\
    before|either|x|age|'s age|{Ann, Bob}|<|30 minutes";

/// The clue with one word lost, replaced or added.
fn with_a_slip(clue: &str, random: &mut Random) -> String {
    let mut words: Vec<&str> = clue.split(' ').collect();
    let intruders: Vec<&str> = INTRUDERS.split('|').collect();
    let intruder = *random.pick(&intruders).unwrap();
    let place = random.below(words.len());
    match random.below(4) {
        0 => drop(words.remove(place)),
        1 => words[place] = intruder,
        _ => words.insert(place + random.below(2), intruder),
    }
    words.join(" ")
}

#[test]
fn every_possible_fix_of_a_lone_error_gives_a_file_that_loads() {
    let mut tried = 0;
    for mut random in rounds(23, 40) {
        let draft = Draft::small(&mut random);
        let clue = draft.random_clue(&mut random);
        for _ in 0..8 {
            let text = draft.with_clues(vec![with_a_slip(&clue, &mut random)]).text();
            let mut source = Source::new("slip", text.clone());
            let survey = resolve::survey(&mut source, Additions::default(), &Budget::UNLIMITED).unwrap();
            let problems = if survey.errors.is_empty() { &survey.warnings[..] } else { &survey.errors[..] };
            let fixes = problems.iter().filter(|_| survey.errors.len() <= 1).flat_map(|problem| &problem.fixes);
            for fix in fixes.filter(|fix| fix.certainty == Certainty::Possible) {
                let fixed = edited(&text, &fix.edits);
                assert!(resolve::load(&fixed, &Budget::UNLIMITED).is_ok(), "{}\n{text}\n{fixed}", fix.title);
                tried += 1;
            }
        }
    }
    assert!(tried > 30, "{tried}");
}
