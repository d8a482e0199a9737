//! Which layouts the words of position need, and what `at` comes to.

use super::numbers::position_numbered;
use super::scope::{Resolution, Scope};
use crate::base::number::{self};
use crate::base::problem::Span;
use crate::clue::{Expression, Link, Syntax};
use crate::model::{Category, Layout, LogicGrid, Spot, Statement};
use crate::resolve::faults::layout_mismatch::{LayoutMismatch, NeededLayout};
use crate::resolve::faults::positions::{AtNumber, PositionFault};
use crate::resolve::faults::snippet::WrittenRelation;
use crate::resolve::list_order::{Aspect, Reliance, has_own_order};
use crate::resolve::names::Entity;
use crate::resolve::place_words::PlaceWord;

impl<'a> Scope<'a> {
    /// Refuses words of position unless the people have positions, in whatever layout.
    pub(super) fn need_positions(&mut self, words: &Span) -> Resolution<&'a LogicGrid> {
        self.remarks.speaks.of_sequence = true;
        let words = self.snippet(words);
        match self.grid() {
            Some(grid) if grid.has_positions() => Ok(grid),
            Some(grid) if grid.layout_is_inferred => {
                const MOST_OFFERED: usize = 8;
                let ordinary = grid.ordinary().map(|category| &grid.categories[category]);
                let orders = ordinary.filter(|category| has_own_order(category)).take(MOST_OFFERED);
                self.fail(LayoutMismatch::NoOrder { words, orders: orders.map(|order| order.name.as_str()).collect() })
            }
            Some(_) => self.fail(LayoutMismatch::LayoutIsNone { words, stated: self.stated_layout.clone() }),
            None => self.fail(LayoutMismatch::InGuessPuzzle { words }),
        }
    }

    /// Notes that some words depend on how the order is listed, if there is one.
    pub(super) fn rely_on_positions(&mut self, aspect: Aspect, words: &Span) {
        if let Some(category) = self.puzzle.order() {
            self.rely_on(Reliance { category, aspect, is_as_positions: true }, words);
        }
    }

    pub(super) fn need_layout(&mut self, words: &Span, needed: NeededLayout) -> Resolution<&'a LogicGrid> {
        if let Some(grid) = self.grid()
            && grid.layout_is_inferred
            && !grid.has_positions()
            && needed == NeededLayout::Floors
        {
            return self.fail(LayoutMismatch::Other { words: self.snippet(words), needed, grid, stated: None });
        }
        let grid = self.need_positions(words)?;
        match (needed, grid.layout) {
            (NeededLayout::Row, Layout::Row)
            | (NeededLayout::Line, Layout::Row | Layout::Floors)
            | (NeededLayout::Floors, Layout::Floors)
            | (NeededLayout::Circle, Layout::Circle)
            | (NeededLayout::Grid, Layout::Grid { .. }) => Ok(grid),
            _ => {
                let stated = self.stated_layout.clone();
                self.fail(LayoutMismatch::Other { words: self.snippet(words), needed, grid, stated })
            }
        }
    }

    /// `at` takes a position's number, a word for a place, or else a person, as `=` does.
    pub(super) fn at(&mut self, left: &Expression, link: &Link, place: &Expression) -> Resolution<Statement> {
        let relation = self.written_relation(left, link);
        let spot = match (&place.syntax, PlaceWord::of(place)) {
            (Syntax::Number { text, .. }, _) if !text.contains(number::is_currency) => {
                self.numbered_spot(AtNumber { relation, place: self.written(place), text }, place)
            }
            (_, Some((word, text))) if word.is_of_floors() && self.is_taken(text) => {
                return self.same(left, place);
            }
            (_, Some((word, text))) if self.names.find(text).is_empty() => {
                self.worded_spot(relation, place, word, text)
            }
            (_, Some((word, text))) => {
                self.check_item_named_like_place(place, word, text)?;
                return self.same(left, place);
            }
            (Syntax::Set(places), None) => {
                let is_same_as_in = self.are_same_after_in(left, places);
                let members = self.written_each(places);
                return self.fail(PositionFault::AtSet { relation, set: self.written(place), members, is_same_as_in });
            }
            (_, None) => return self.same(left, place),
        };
        let person = self.person(left)?;
        self.rely_on_positions(Aspect::Distances, &link.span);
        self.names_a_seat = true;
        Ok(Statement::At(person, spot?))
    }

    /// In a row, `at first` is ambiguous when an item is called `first`, unless that item is the first position.
    fn check_item_named_like_place(&mut self, place: &Expression, word: PlaceWord, text: &str) -> Resolution<()> {
        let [Entity::Item(item), ..] = *self.names.find(text) else { return Ok(()) };
        let position = match word.spot(self.puzzle.people()) {
            Some(Spot::Position(position)) => Some(position),
            Some(Spot::End) | None => None,
        };
        let is_that_position = self.puzzle.order() == Some(item.category) && position == Some(item.index);
        if is_that_position || !self.puzzle.layout().is_line() {
            return Ok(());
        }
        let item = self.lexicon().qualified(item);
        self.fail(PositionFault::PlaceWordOrItem { place: self.written(place), word: text, item, position })
    }

    fn worded_spot(
        &mut self,
        relation: WrittenRelation,
        place: &Expression,
        word: PlaceWord,
        text: &str,
    ) -> Resolution<Spot> {
        let place = self.written(place);
        let needed = if word.is_of_floors() { NeededLayout::Floors } else { NeededLayout::Line };
        let people = self.need_layout(&relation.words.through(place).span(), needed)?.people;
        match (word.spot(people), word) {
            (Some(spot), _) => Ok(spot),
            (None, PlaceWord::Middle) => self.fail(PositionFault::NoMiddle { relation, place, people }),
            (None, _) => self.fail(PositionFault::NoSuchOrdinal { place, word: text, people }),
        }
    }

    fn numbered_spot(&mut self, at: AtNumber, place: &Expression) -> Resolution<Spot> {
        let grid = self.need_positions(&at.relation.words.span())?;
        let people = grid.people;
        let value = self.number(place)?;
        let position = position_numbered(value, people);
        if let Some(order) = grid.order.map(|order| &grid.categories[order])
            && is_numbered_otherwise(order, at.text, position)
        {
            return self.fail(PositionFault::OrderNumberedOtherwise { at, order: &order.name, people });
        }
        let item = self.names.with_value(value).iter().copied().find(|item| Some(item.category) != grid.order);
        let Some(position) = position else {
            let item = item.map(|item| self.lexicon().qualified(item));
            return self.fail(PositionFault::NoSuchNumber { at, people, item });
        };
        if let Some(item) = item
            && grid.layout_is_inferred
        {
            let category = &grid.categories[item.category].name;
            self.warn(PositionFault::PositionOrItem { at, category, item: self.lexicon().qualified(item) });
        }
        Ok(Spot::Position(position))
    }
}

/// Whether a number could be taken for an item of the order that is not at the `position` with that number.
fn is_numbered_otherwise(order: &Category, number: &str, position: Option<usize>) -> bool {
    let labelled = order.labels.iter().position(|label| label == number);
    (order.is_numeric() && !order.counts_from_one()) || (labelled.is_some() && labelled != position)
}
