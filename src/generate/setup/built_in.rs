//! The setup from a built-in theme, which has items to spare and no solution of its own.

use super::listing::Lineup;
use super::selection::{ItemSelection, ThemeGrid};
use super::shape::GridShape;
use crate::base::random::Random;
use crate::generate::choose::{choose, choose_including};
use crate::generate::sketch::Sketch;
use crate::generate::theme::Scene;
use crate::model::{CategoryId, Grid, Layout, LogicGrid, Solution};
use crate::propose::ClueKind;

pub fn draw(theme: ThemeGrid, scene: &Scene, shape: GridShape, kinds: &[ClueKind], random: &mut Random) -> Sketch {
    // With no layout, it is "older than" and the like that make a puzzle interesting.
    let needs_amounts = (shape.layout == Layout::None && shape.size.categories > 2)
        || kinds.iter().any(|kind| matches!(kind, ClueKind::Compare | ClueKind::Difference));
    let mut selections = Vec::new();
    for category in draw_categories(theme, scene, shape.size.categories, needs_amounts, random) {
        selections.push(draw_items(theme, category, shape.size.people, random));
    }
    let mut puzzle = theme.cut_to(&selections, shape);
    puzzle.wording.position.clone_from(&scene.position);
    puzzle.wording.preposition.clone_from(&scene.preposition);
    puzzle.wording.verb.clone_from(&scene.verb);
    let solution = Solution::Grid(draw_solution(puzzle.logic_grid(), random));
    Sketch { puzzle, solution }
}

/// Whether people can be compared by a category: it is of prices, times, ranks or the like.
fn is_amount(theme: ThemeGrid, category: CategoryId) -> bool {
    theme.puzzle.wording.categories[category].more.is_some()
}

/// The names are always among them, and then if there is room the next category, which the story is about.
fn draw_categories(
    theme: ThemeGrid,
    scene: &Scene,
    count: usize,
    needs_amounts: bool,
    random: &mut Random,
) -> Vec<CategoryId> {
    let name_of = |category: &CategoryId| &theme.grid.categories[*category].name;
    let available: Vec<CategoryId> =
        theme.grid.category_ids().filter(|category| !scene.omit.contains(name_of(category))).collect();
    let places_where = |test: &dyn Fn(&CategoryId) -> bool| -> Vec<usize> {
        (0..available.len()).filter(|&place| test(&available[place])).collect()
    };
    let mut required =
        places_where(&|category| *category == theme.grid.naming() || scene.required.contains(name_of(category)));
    if needs_amounts {
        required.extend(random.pick(&places_where(&|category| is_amount(theme, *category))));
    }
    if !required.contains(&1) {
        required.push(1);
    }
    choose_including(&required, count, available.len(), random).into_iter().map(|place| available[place]).collect()
}

/// Amounts are taken in one run, so that they stay evenly spaced, and ranks from the first. Other items are taken from
/// anywhere in the list.
fn draw_items(theme: ThemeGrid, category: CategoryId, people: usize, random: &mut Random) -> ItemSelection {
    let items = if !is_amount(theme, category) {
        choose(people, theme.grid.people, random)
    } else if theme.grid.categories[category].counts_from_one() {
        (0..people).collect()
    } else {
        let start = random.below(theme.grid.people - people + 1);
        (start..start + people).collect()
    };
    ItemSelection { category, items }
}

fn draw_solution(grid: &LogicGrid, random: &mut Random) -> Grid {
    let mut lineup = Lineup::new(grid);
    grid.canonical(Grid { columns: grid.category_ids().map(|_| lineup.draw(random)).collect() })
}
