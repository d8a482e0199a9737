//! Floors that are written as a grid. A grid is numbered from the top, so its floor 1 is above its floor 2.

use super::faults::layout::LayoutFault;
use super::list_order::goes_upwards;
use crate::base::problem::Span;
use crate::clue::{Expression, LinkKind, Manner, Syntax, Word};
use crate::file::{Document, Text};
use crate::model::{Layout, LogicGrid, is_word_for_floor};

/// `trees` are those of the clues, questions and definitions, each with the text that it was parsed from.
pub fn warning<'a>(
    document: &Document,
    grid: &LogicGrid,
    trees: impl Iterator<Item = (&'a Expression, &'a Text)>,
) -> Option<LayoutFault<'static>> {
    let Layout::Grid { rows: 2.., columns } = grid.layout else { return None };
    let (_, layout) = document.layout.as_ref()?;
    let [_, _, position_noun, ..] = &document.wording.general;
    let is_worded_as_floors = position_noun.as_deref().is_some_and(is_word_for_floor);
    let counts_from_the_top = match grid.order.map(|order| &grid.categories[order]) {
        Some(order) => (is_word_for_floor(&order.name) || is_worded_as_floors) && goes_upwards(order),
        None => {
            columns == 1
                && (is_worded_as_floors || grid.categories.iter().any(|category| is_word_for_floor(&category.name)))
        }
    };
    if !counts_from_the_top {
        return None;
    }
    let mut usage = GridUsage::default();
    for (tree, text) in trees {
        tree.visit(&mut |node| usage.add(node, text));
    }
    let can_be_floors = columns == 1 && document.layout_is_inline && !usage.needs_a_grid;
    let bare_words = can_be_floors.then_some(usage.bare_words);
    Some(LayoutFault::UpsideDown { words: usage.first_words?, layout: layout.clone(), bare_words })
}

/// How the clues speak of a grid. Places are in the file.
#[derive(Default)]
struct GridUsage {
    /// The first `above` or `below`.
    first_words: Option<Span>,
    /// The start of each that would need `directly` on floors.
    bare_words: Vec<usize>,
    needs_a_grid: bool,
}

impl GridUsage {
    fn add(&mut self, node: &Expression, text: &Text) {
        if let Syntax::Call { function, .. } = &node.syntax {
            self.needs_a_grid |= function.eq_ignore_ascii_case("row") || function.eq_ignore_ascii_case("column");
        }
        let Syntax::Chain(_, links) = &node.syntax else { return };
        for link in links {
            match &link.kind {
                LinkKind::Placed { word: Word::Above | Word::Below, manner, by, .. } => {
                    let words = text.place(&link.words);
                    if *manner == Manner::Unsaid && by.is_none() {
                        self.bare_words.push(words.start);
                    }
                    self.first_words.get_or_insert(words);
                }
                LinkKind::Placed { word, .. } => self.needs_a_grid |= *word != Word::NextTo,
                _ => {}
            }
        }
    }
}
