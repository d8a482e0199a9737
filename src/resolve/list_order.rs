//! Lists whose order is probably not what their author means, such as `A, B, C` for grades.
//!
//! Unless it is numeric, an item is worth its place in its list. That is never changed. But where a clue depends on it,
//! and the labels have an order of their own that is another, the author is warned.

use super::faults::list_order::{Disorder, ListOrderWarning};
use crate::base::calendar::{Moment, TimeKind};
use crate::base::ladders::{Ladder, rungs_of};
use crate::base::problem::{Problem, Span};
use crate::base::text::loose;
use crate::file::Document;
use crate::model::{Category, CategoryId, Layout, Puzzle, Scale};

/// How some words depend on the order of a category's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reliance {
    pub category: CategoryId,
    pub aspect: Aspect,
    /// They speak of positions, of which the category is the order, and not of its values.
    pub is_as_positions: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    /// Which of two items comes first.
    Ranks,
    /// That too, and how far apart they are.
    Distances,
}

impl Reliance {
    pub fn of_values(category: CategoryId, aspect: Aspect) -> Self {
        Reliance { category, aspect, is_as_positions: false }
    }
}

/// At most one for each category, at the first place that depends on what is wrong with it.
pub fn warnings(reliances: &[(Reliance, Span)], puzzle: &Puzzle, document: &Document) -> Vec<Problem> {
    let mut warned = Vec::new();
    let mut warnings = Vec::new();
    for (reliance, words) in reliances {
        let category = puzzle.category(reliance.category);
        if !warned.contains(&reliance.category)
            && let Some(entry) = document.categories.iter().find(|entry| entry.name == category.name)
            && let Some(disorder) = disorder(category, *reliance, puzzle.layout())
        {
            warned.push(reliance.category);
            let is_as_positions = reliance.is_as_positions;
            warnings.push(ListOrderWarning { words: words.clone(), entry, category, disorder, is_as_positions }.into());
        }
    }
    warnings
}

/// Whether the labels have an order of their own, so that `before` could be about them.
pub fn has_own_order(category: &Category) -> bool {
    let is_on_a_ladder = || rungs_of(&category.labels).is_some_and(|(ladder, _)| ladder != Ladder::Grades);
    category.scale != Scale::Steps
        || category.labels.iter().all(|label| Moment::read(label).is_some())
        || is_on_a_ladder()
}

/// Whether the labels are numbers or words that go upwards, from the first to the last.
pub fn goes_upwards(category: &Category) -> bool {
    if category.is_numeric() {
        return category.values.is_sorted();
    }
    rungs_of(&category.labels)
        .is_some_and(|(ladder, rungs)| matches!(ladder, Ladder::Numbers | Ladder::Heights) && rungs.is_sorted())
}

fn disorder(category: &Category, reliance: Reliance, layout: Layout) -> Option<Disorder> {
    if let Some(kind) = kind_of_times(&category.labels) {
        return category.timeline.is_none().then_some(Disorder::Times(kind));
    }
    let Some((ladder, rungs)) = rungs_of(&category.labels) else {
        return first_fall_in_digits(&category.labels).filter(|_| !reliance.is_as_positions).map(Disorder::Digits);
    };
    if ladder == Ladder::Grades && !are_grades(category) {
        return None;
    }
    if let Some(fall) = rungs.windows(2).position(|pair| pair[0] > pair[1]) {
        // A row may well run from gold to bronze. Floors run upwards, and so does time.
        let may_fall = match ladder {
            Ladder::Grades | Ladder::Degrees => true,
            Ladder::Heights | Ladder::Numbers => layout != Layout::Floors,
            Ladder::PartsOfDay => false,
        };
        let is_meant = reliance.is_as_positions && may_fall && rungs.is_sorted_by(|a, b| a > b);
        let lowest = if ladder == Ladder::Grades { rungs.iter().min().map_or(0, |lowest| lowest - 1) } else { 0 };
        let rungs = rungs.iter().map(|rung| rung - lowest).collect();
        return (!is_meant).then_some(Disorder::Falls { at: fall, rungs });
    }
    let skip = rungs.windows(2).position(|pair| pair[1] - pair[0] > 1)?;
    (ladder == Ladder::Numbers && reliance.aspect == Aspect::Distances).then_some(Disorder::Skips { at: skip, rungs })
}

/// `April`, `May` and `June` may be people, but then no clue would depend on their order.
fn kind_of_times(labels: &[String]) -> Option<TimeKind> {
    let moments: Vec<Moment> = labels.iter().map(|label| Moment::read(label)).collect::<Option<_>>()?;
    let kind = moments.first()?.kind();
    moments.iter().all(|moment| moment.kind() == kind).then_some(kind)
}

/// Letters are as often doors or teams, so there must be some sign that these are grades.
fn are_grades(category: &Category) -> bool {
    const WORDS: [&str; 8] = ["grade", "mark", "score", "result", "rating", "exam", "test", "report"];
    let has_label = |letter: &str| category.labels.iter().any(|label| label.eq_ignore_ascii_case(letter));
    let described = loose(&format!("{} {}", category.name, category.labels[0]));
    WORDS.iter().any(|word| described.contains(word))
        || category.labels.iter().any(|label| label.ends_with(['+', '-', '−', '–', '*']))
        || (has_label("f") && !has_label("e"))
}

/// Among labels that differ only in their digits, such as `5'10"` and `5'6"`, where the numbers first go down.
///
/// Those with a `/` or a `,` may be fractions, decimals or dates, whose digits are not compared in this way.
fn first_fall_in_digits(labels: &[String]) -> Option<usize> {
    let frame = |label: &str| label.replace(|c: char| c.is_ascii_digit(), "");
    let numbers = |label: &str| -> Vec<u128> {
        label.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect()
    };
    let first = frame(labels.first()?);
    if first.contains(['/', ',']) || labels.iter().any(|label| frame(label) != first) {
        return None;
    }
    labels.windows(2).position(|pair| numbers(&pair[0]) > numbers(&pair[1]))
}
