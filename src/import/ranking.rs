//! Orders that have no list, as when the clues say only who is taller than whom.

use super::draft::DraftCategory;
use crate::base::number::whole;
use crate::reader::{Dimension, Kind, Meaning, Sureness, WORDS};

/// A category for each thing that some words compare. Its items are like `tallest`, `2nd tallest` and `shortest`.
/// They start at the end that the `story` names first, as in "from shortest to tallest".
pub fn categories<'w>(comparing: impl Iterator<Item = &'w str>, story: &str, people: usize) -> Vec<DraftCategory> {
    let mut categories: Vec<DraftCategory> = Vec::new();
    // "Shorter" may go with "taller" or with "longer", so it comes after them.
    let mut comparing: Vec<&str> = comparing.collect();
    comparing.sort_by_key(|word| WORDS.meanings(word).first().is_some_and(|meaning| !meaning.is_greater));
    for word in comparing {
        let meanings = WORDS.meanings(word);
        let (Some(meaning), Some(ends)) = (meanings.first(), WORDS.superlatives(word)) else { continue };
        let name = meaning.dimension.noun();
        let is_covered = |meaning: &Meaning| {
            let has_category = categories.iter().any(|earlier| earlier.name == meaning.dimension.noun());
            meaning.dimension == Dimension::Place || (has_category && meaning.sureness == Sureness::Sure)
        };
        if meanings.iter().any(is_covered) || categories.iter().any(|earlier| earlier.name == name) {
            continue;
        }
        let [most, least] = [&ends[0], &ends[1]].map(|end| story.find(end));
        let is_reversed = least.is_some_and(|least| most.is_none_or(|most| least < most));
        let [first, last] = if is_reversed { [&ends[1], &ends[0]] } else { [&ends[0], &ends[1]] };
        let label = |place: usize| match place {
            1 => first.clone(),
            _ if place == people => last.clone(),
            _ => format!("{place}{} {first}", ordinal_ending(place)),
        };
        let is_falling = WORDS.meanings(first).first().is_some_and(|meaning| meaning.is_greater);
        let values = (1..=people).map(|place| whole(if is_falling { people + 1 - place } else { place }));
        categories.push(DraftCategory {
            name: name.into(),
            items: (1..=people).map(label).collect(),
            values: Some(values.collect()),
            ..DraftCategory::default()
        });
    }
    categories
}

/// The floors of a building in which the first floor is above the ground floor.
pub fn floors_from_ground(people: usize) -> DraftCategory {
    let upper = (1..people).map(|floor| format!("{floor}{} floor", ordinal_ending(floor)));
    DraftCategory {
        name: "floor".into(),
        items: std::iter::once("ground floor".into()).chain(upper).collect(),
        values: Some((0..people).map(whole).collect()),
        ..DraftCategory::default()
    }
}

fn ordinal_ending(number: usize) -> &'static str {
    match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    }
}

/// The words of a clue that compare. A comparative does so only before a "than".
pub fn comparing(words: &[(Kind, String)]) -> impl Iterator<Item = &str> {
    let has_than = words.iter().any(|(kind, _)| *kind == Kind::Than);
    let compares =
        move |kind: Kind| matches!(kind, Kind::Superlative | Kind::Positive) || (kind == Kind::Comparative && has_than);
    words.iter().filter(move |(kind, _)| compares(*kind)).map(|(_, word)| &**word)
}
