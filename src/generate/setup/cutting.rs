//! A smaller puzzle from an author's file: some of its people, who differ in each of some of its categories.

use super::selection::{ItemSelection, ThemeGrid};
use super::shape::GridShape;
use crate::base::random::Random;
use crate::generate::choose::{choose, choose_including};
use crate::generate::refusal::Obstacle;
use crate::model::{CategoryId, Column, Grid, Intended, Puzzle, Stated};
use std::collections::BTreeSet;

/// How many sets of categories are tried.
const DRAWS: usize = 100;
/// How many groups of people are looked at for each.
const STEPS: usize = 5_000;

/// Each person keeps what the theme's `[solution]` says of them. `whole` is a solution that agrees with that.
pub fn cut_down(theme: ThemeGrid, whole: &Grid, shape: GridShape, random: &mut Random) -> Result<Puzzle, Obstacle> {
    let (asked, people) = (shape.size, shape.size.people);
    let is_stated = |category: CategoryId| match &theme.puzzle.intended {
        Some(Intended { stated: Stated::Columns(columns), .. }) => {
            category == theme.grid.naming() || columns.iter().any(|column| column.category == category)
        }
        _ => false,
    };
    // The order would have gaps, and a role might have no holder.
    let can_be_cut = |&id: &CategoryId| {
        let category = &theme.grid.categories[id];
        let items = if is_stated(id) { whole.column(id).iter().collect::<BTreeSet<_>>().len() } else { category.len() };
        Some(id) != theme.grid.order && !category.is_role && items >= people
    };
    let available: Vec<CategoryId> = theme.grid.category_ids().filter(can_be_cut).collect();
    if available.len() < asked.categories {
        return Err(Obstacle::TooFewCategoriesLeft { asked, left: available.len() });
    }
    let names = available.iter().position(|&id| theme.grid.categories[id].is_ordinary).unwrap_or(0);
    for _ in 0..DRAWS {
        let places = choose_including(&[names], asked.categories, available.len(), random);
        let mut categories: Vec<CategoryId> = places.into_iter().map(|place| available[place]).collect();
        categories.sort_by_key(|&id| id != available[names]);
        let stated: Vec<&[usize]> =
            categories.iter().filter(|&&id| is_stated(id)).map(|&id| whole.column(id)).collect();
        let mut search = GroupSearch { columns: stated, wanted: people, rows: Vec::new(), steps_left: STEPS };
        if !search.completes_from(&random.permutation(theme.grid.people)) {
            continue;
        }
        let mut rows = search.rows;
        if shape.layout == theme.grid.layout {
            rows.sort_unstable();
        }
        let held = |id: CategoryId| is_stated(id).then(|| rows.iter().map(|&row| whole.column(id)[row]).collect());
        return Ok(cut_to(theme, shape, categories.into_iter().map(|id| (id, held(id))), random));
    }
    Err(Obstacle::TooMuchInCommon { asked })
}

/// Each category comes with the item of each person, unless that is left to chance.
fn cut_to(
    theme: ThemeGrid,
    shape: GridShape,
    categories: impl Iterator<Item = (CategoryId, Option<Vec<usize>>)>,
    random: &mut Random,
) -> Puzzle {
    let mut selections = Vec::new();
    let mut columns = Vec::new();
    for (category, held) in categories {
        let any_items = || choose(shape.size.people, theme.grid.categories[category].len(), random);
        let mut selection = ItemSelection { category, items: held.clone().unwrap_or_else(any_items) };
        selection.items.sort_unstable();
        if let Some(held) = held {
            let items = held.iter().map(|&item| selection.new_index(item).expect("each item that is held was taken"));
            columns.push(Column { category: CategoryId::new(selections.len()), items: items.collect() });
        }
        selections.push(selection);
    }
    let Puzzle { title, story, author, source, .. } = theme.puzzle;
    Puzzle {
        title: title.clone(),
        story: story.clone(),
        author: author.clone(),
        source: source.clone(),
        intended: (!columns.is_empty()).then_some(Intended { stated: Stated::Columns(columns), span: 0..0 }),
        ..theme.cut_to(&selections, shape)
    }
}

/// Looks for people no two of whom have the same item in any of some columns.
struct GroupSearch<'a> {
    columns: Vec<&'a [usize]>,
    wanted: usize,
    rows: Vec<usize>,
    steps_left: usize,
}

impl GroupSearch<'_> {
    /// Whether the group can be made up from these rows, each of which differs from all who are in it so far.
    fn completes_from(&mut self, candidates: &[usize]) -> bool {
        if self.rows.len() == self.wanted {
            return true;
        }
        for (place, &row) in candidates.iter().enumerate() {
            if self.steps_left == 0 || self.rows.len() + candidates.len() - place < self.wanted {
                return false;
            }
            self.steps_left -= 1;
            let differs = |other: &usize| self.columns.iter().all(|column| column[*other] != column[row]);
            let others: Vec<usize> = candidates[place + 1..].iter().copied().filter(differs).collect();
            self.rows.push(row);
            if self.completes_from(&others) {
                return true;
            }
            self.rows.pop();
        }
        false
    }
}
