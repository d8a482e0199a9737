//! The parts of which every board on a page is made: cells, lists of cells, and their labels.

use super::board::shown_items;
use super::cell::{BoardCell, attribute_id};
use super::phrases::PagePhrases;
use crate::base::budget::{Abortable, Budget};
use crate::base::text::{capitalize, printable};
use crate::model::{Attribute, CategoryId, LogicGrid};
use crate::sentences::PlayerWords;
use maud::{Markup, html};

/// What a cell shows until it is marked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellFace {
    /// Nothing, since the headings of its row and column say what it is.
    Blank,
    ItemLabel,
}

pub struct CellWriter<'a> {
    pub grid: &'a LogicGrid,
    pub words: &'a PlayerWords<'a>,
    pub phrases: &'a PagePhrases<'a>,
    pub budget: &'a Budget,
    /// The cells written so far.
    pub cells: Vec<BoardCell>,
}

impl CellWriter<'_> {
    pub fn cell(&mut self, cell: BoardCell, face: CellFace) -> Abortable<Markup> {
        self.budget.check()?;
        self.cells.push(cell);
        let item_label = self.label(cell.item);
        Ok(html! {
            button.cell type="button" tabindex="-1" dir="auto"
                data-who=(self.id(cell.who))
                data-item=(self.id(cell.item))
                aria-label=(self.phrases.fill("cell", &[("who", &self.label(cell.who)), ("item", &item_label)]))
            {
                @if face == CellFace::ItemLabel { (item_label) }
            }
        })
    }

    /// A cell for each item of a category that someone might have.
    pub fn choices(&mut self, who: Attribute, category: CategoryId) -> Abortable<Markup> {
        Ok(html! {
            div.choices {
                @for item in shown_items(self.grid, category) {
                    (self.cell(BoardCell { who, item }, CellFace::ItemLabel)?)
                }
            }
        })
    }

    /// Each person, by their position, or with no layout by their name.
    pub fn people(&self) -> Vec<Attribute> {
        let axis = self.grid.row_axis();
        (0..self.grid.people).map(|index| axis.at(index)).collect()
    }

    pub fn id(&self, attribute: impl Into<Attribute>) -> String {
        attribute_id(self.grid, attribute.into())
    }

    pub fn heading(&self, category: CategoryId) -> String {
        heading(self.words, category)
    }

    pub fn label(&self, attribute: impl Into<Attribute>) -> String {
        label(self.grid, self.words, attribute.into())
    }
}

fn heading(words: &PlayerWords, category: CategoryId) -> String {
    printable(&capitalize(&words.noun(category))).into_owned()
}

/// A role's "yes" goes by the name of the role, and a place by a phrase such as "House 1".
pub fn label(grid: &LogicGrid, words: &PlayerWords, attribute: Attribute) -> String {
    match attribute.item() {
        Some(item) if grid.categories[item.category].is_role => heading(words, item.category),
        Some(item) if !words.is_places(item.category) => printable(grid.label(item)).into_owned(),
        _ => printable(&capitalize(&words.landmark(attribute))).into_owned(),
    }
}
