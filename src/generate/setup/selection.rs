//! A smaller puzzle, made from some of a theme's categories and some of the items of each.

use super::shape::GridShape;
use crate::base::number::whole;
use crate::model::{Category, CategoryId, Layout, LogicGrid, Phrases, Puzzle, PuzzleKind, Times, Wording};

/// The puzzle of a theme that is known to be a logic grid.
#[derive(Clone, Copy)]
pub struct ThemeGrid<'a> {
    pub puzzle: &'a Puzzle,
    pub grid: &'a LogicGrid,
}

/// One of the theme's categories, and the items to take from it. Each will be held once.
pub struct ItemSelection {
    pub category: CategoryId,
    /// Their places in the theme's list, rising. There is one for each person.
    pub items: Vec<usize>,
}

impl ThemeGrid<'_> {
    /// A puzzle that has these selections as its categories, the theme's wording for them, and nothing else.
    pub fn cut_to(self, selections: &[ItemSelection], shape: GridShape) -> Puzzle {
        let categories = selections.iter().map(|selection| selection.of_category(self.grid)).collect();
        let grid = LogicGrid {
            layout: shape.layout,
            rotates: shape.layout == Layout::Circle,
            ..LogicGrid::new(shape.size.people, categories)
        };
        let own = &self.puzzle.wording;
        let wording = Wording {
            language: own.language.clone(),
            person: own.person.clone(),
            people: own.people.clone(),
            position: own.position.clone(),
            preposition: own.preposition.clone(),
            verb: own.verb.clone(),
            things: None,
            categories: selections.iter().map(|selection| selection.of_phrases(own)).collect(),
        };
        Puzzle { wording, ..Puzzle::new(PuzzleKind::Grid(grid)) }
    }
}

impl ItemSelection {
    /// The place in the new list of the item that has this place in the theme's. `None` if it was not taken.
    pub fn new_index(&self, item: usize) -> Option<usize> {
        self.items.binary_search(&item).ok()
    }

    fn of_category(&self, theme: &LogicGrid) -> Category {
        let full = &theme.categories[self.category];
        // Unless they are numbers, items are worth their place in the list, and that has changed.
        let values = if full.is_numeric() {
            self.items.iter().map(|&item| full.values[item]).collect()
        } else {
            (1..=self.items.len()).map(whole).collect()
        };
        Category {
            name: full.name.clone(),
            labels: self.items.iter().map(|&item| full.labels[item].clone()).collect(),
            values,
            times: vec![Times::ONCE; self.items.len()],
            is_ordinary: true,
            timeline: full.timeline.as_ref().map(|timeline| timeline.subset(&self.items)),
            unit: full.unit.clone(),
            ..*full
        }
    }

    fn of_phrases(&self, theme: &Wording) -> Phrases {
        let full = &theme.categories[self.category];
        Phrases { words: self.of_items(&full.words), item_forms: self.of_items(&full.item_forms), ..full.clone() }
    }

    /// The entries for the items that were taken, each after the item's new place.
    fn of_items<Words: Clone>(&self, entries: &[(usize, Words)]) -> Vec<(usize, Words)> {
        entries.iter().filter_map(|(item, words)| Some((self.new_index(*item)?, words.clone()))).collect()
    }
}
