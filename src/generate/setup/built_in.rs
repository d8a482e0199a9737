//! The setup from a built-in theme, which has items to spare and no solution of its own.

use super::selection::{ItemSelection, ThemeGrid};
use super::shape::GridShape;
use crate::base::random::Random;
use crate::base::text::{capitalize, list};
use crate::english::{English, number_word};
use crate::generate::choose::{choose, choose_including};
use crate::generate::sketch::Sketch;
use crate::generate::theme::Lore;
use crate::model::{CategoryId, Grid, Layout, LogicGrid, Puzzle, Solution};

pub fn draw(theme: ThemeGrid, lore: &Lore, shape: GridShape, random: &mut Random) -> Sketch {
    let mut selections = Vec::new();
    for category in draw_categories(theme.grid, shape, random) {
        selections.push(draw_items(theme.grid, category, shape.size.people, random));
    }
    let mut puzzle = theme.cut_to(&selections, shape);
    if shape.layout == Layout::Circle {
        // The theme's own words are for houses, stalls and the like, which do not stand round a table.
        puzzle.wording.position = None;
        puzzle.wording.preposition = None;
        puzzle.wording.verb = Some("sits".into());
    }
    let columns = selections.iter().map(|_| random.permutation(shape.size.people)).collect();
    let solution = Solution::Grid(puzzle.logic_grid().canonical(Grid { columns }));
    puzzle.story = Some(story(&puzzle, lore));
    puzzle.title = random.pick(&lore.titles).cloned();
    Sketch { puzzle, solution }
}

/// The names are always among them.
fn draw_categories(theme: &LogicGrid, shape: GridShape, random: &mut Random) -> Vec<CategoryId> {
    let mut required = vec![theme.naming().index()];
    // With no layout, it is "older than" and the like that make a puzzle interesting.
    if shape.layout == Layout::None
        && shape.size.categories > 2
        && let Some(numeric) = theme.ordinary().find(|&category| theme.categories[category].is_numeric())
    {
        required.push(numeric.index());
    }
    let chosen = choose_including(&required, shape.size.categories, theme.categories.len(), random);
    chosen.into_iter().map(CategoryId::new).collect()
}

/// Numbers are taken in one run, so that they stay evenly spaced. Other items are taken from anywhere in the list.
fn draw_items(theme: &LogicGrid, category: CategoryId, people: usize, random: &mut Random) -> ItemSelection {
    let run_start = random.below(theme.people - people + 1);
    let items = if theme.categories[category].is_numeric() {
        (run_start..run_start + people).collect()
    } else {
        choose(people, theme.people, random)
    };
    ItemSelection { category, items }
}

fn story(puzzle: &Puzzle, lore: &Lore) -> String {
    let opening = capitalize(&lore.story.replace("{count}", &number_word(puzzle.people())));
    let english = English::new(puzzle);
    let besides_names = puzzle.category_ids().skip(1);
    let nouns: Vec<String> = besides_names.map(|category| english.category_noun(category)).collect();
    if nouns.is_empty() { opening } else { format!("{opening} No two have the same {}.", list(&nouns, "or")) }
}
