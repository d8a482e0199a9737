//! The words of position: which layouts they need, and what they come to.

use super::numbers::position_numbered;
use super::scope::{Resolution, Scope};
use crate::base::number::{self, as_count};
use crate::base::problem::Span;
use crate::clue::{Expression, Link, Manner, Syntax, Word};
use crate::model::{Category, Direction, Layout, LogicGrid, Relation, Spot, Statement};
use crate::resolve::faults::positions::{AtNumber, NeededLayout, PositionFault};
use crate::resolve::faults::snippet::WrittenRelation;
use crate::resolve::names::Entity;
use crate::resolve::place_words::PlaceWord;

/// The parts of a link such as `directly left_of Bob by 2`.
#[derive(Clone, Copy)]
pub struct Placement<'n> {
    pub manner: Manner,
    pub word: Word,
    pub other: &'n Expression,
    pub by: Option<&'n Expression>,
}

impl<'a> Scope<'a> {
    /// Refuses words of position unless the people have positions, in whatever layout.
    pub(super) fn need_positions(&mut self, words: &Span) -> Resolution<&'a LogicGrid> {
        self.remarks.speaks.of_sequence = true;
        let words = self.snippet(words);
        match self.grid() {
            Some(grid) if grid.has_positions() => Ok(grid),
            Some(grid) if grid.layout_is_inferred => self.fail(PositionFault::NoOrder { words, grid }),
            Some(_) => self.fail(PositionFault::LayoutIsNone { words, stated: self.stated_layout.clone() }),
            None => self.fail(PositionFault::InGuessPuzzle { words }),
        }
    }

    pub(super) fn need_layout(&mut self, words: &Span, needed: NeededLayout) -> Resolution<&'a LogicGrid> {
        let grid = self.need_positions(words)?;
        match (needed, grid.layout) {
            (NeededLayout::Row, Layout::Row)
            | (NeededLayout::Circle, Layout::Circle)
            | (NeededLayout::Grid, Layout::Grid { .. }) => Ok(grid),
            _ => {
                let stated = self.stated_layout.clone();
                self.fail(PositionFault::WrongLayout { words: self.snippet(words), needed, grid, stated })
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
        if is_that_position || self.puzzle.layout() != Layout::Row {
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
        let people = self.need_layout(&relation.words.through(place).span(), NeededLayout::Row)?.people;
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

    pub(super) fn placed(&mut self, left: &Expression, link: &Link, placement: Placement) -> Resolution<Statement> {
        let relation = self.relation_of_position(self.written_relation(left, link), placement);
        let first = self.person(left);
        let second = self.person(placement.other);
        Ok(Statement::Placed(first?, relation?, second?))
    }

    fn relation_of_position(&mut self, written: WrittenRelation, placement: Placement) -> Resolution<Relation> {
        let Some(relation) = relation_called(placement.manner, placement.word) else {
            return self.fail(PositionFault::SomewhereMisplaced { words: written.words });
        };
        let words = written.words.span();
        let grid = match relation {
            Relation::Before | Relation::After => self.need_layout(&words, NeededLayout::Row),
            Relation::Offset(Direction::Above | Direction::Below, _) => self.need_layout(&words, NeededLayout::Grid),
            Relation::Opposite => self.need_layout(&words, NeededLayout::Circle),
            Relation::Offset(Direction::Left | Direction::Right, _) | Relation::NextTo => self.need_positions(&words),
        }?;
        if relation == Relation::Opposite && grid.people % 2 == 1 {
            let other = self.written(placement.other);
            return self.fail(PositionFault::OppositeInOddCircle { relation: written, other, people: grid.people });
        }
        match placement.by {
            Some(by) => self.relation_by(relation, written, by),
            None => Ok(relation),
        }
    }

    /// A relation with a distance, as in `left_of Bob by 2`.
    fn relation_by(&mut self, relation: Relation, written: WrittenRelation, by: &Expression) -> Resolution<Relation> {
        let Relation::Offset(direction, _) = relation else {
            let direct = match relation {
                Relation::Before => Some("left_of"),
                Relation::After => Some("right_of"),
                _ => None,
            };
            return self.fail(PositionFault::TakesNoBy { words: written.words, by: self.written(by), direct });
        };
        let people = self.puzzle.people();
        match as_count(self.number(by)?) {
            Some(places) if (1..people).contains(&places) => Ok(Relation::Offset(direction, places)),
            _ => self.fail(PositionFault::NoSuchDistance { by: self.written(by), people }),
        }
    }

    pub(super) fn between(
        &mut self,
        middle: &Expression,
        link: &Link,
        manner: Manner,
        (first, second): &(Expression, Expression),
    ) -> Resolution<Statement> {
        let relation = self.written_relation(middle, link);
        let ends = [self.written(first), self.written(second)];
        if !self.could_be_person(middle) && !matches!(middle.syntax, Syntax::Set(_)) {
            return self.fail(PositionFault::BetweenNumbers { relation, ends });
        }
        if manner == Manner::Directly {
            return self.fail(PositionFault::DirectlyBetween { relation, ends });
        }
        let row = self.need_layout(&link.words, NeededLayout::Row);
        let [middle, first, second] = [middle, first, second].map(|node| self.person(node));
        row?;
        Ok(Statement::Between(middle?, first?, second?))
    }
}

/// Whether a number could be taken for an item of the order that is not at the `position` with that number.
fn is_numbered_otherwise(order: &Category, number: &str, position: Option<usize>) -> bool {
    let labelled = order.labels.iter().position(|label| label == number);
    (order.is_numeric() && !order.counts_from_one()) || (labelled.is_some() && labelled != position)
}

/// `None` for `somewhere` before a word that it does not go with.
fn relation_called(manner: Manner, word: Word) -> Option<Relation> {
    Some(match (word, manner) {
        (Word::LeftOf, Manner::Somewhere) | (Word::Before, Manner::Unsaid | Manner::Somewhere) => Relation::Before,
        (Word::RightOf, Manner::Somewhere) | (Word::After, Manner::Unsaid | Manner::Somewhere) => Relation::After,
        (Word::LeftOf | Word::Before, _) => Relation::Offset(Direction::Left, 1),
        (Word::RightOf | Word::After, _) => Relation::Offset(Direction::Right, 1),
        (_, Manner::Somewhere) => return None,
        (Word::Above, _) => Relation::Offset(Direction::Above, 1),
        (Word::Below, _) => Relation::Offset(Direction::Below, 1),
        (Word::Opposite, _) => Relation::Opposite,
        (Word::NextTo, _) => Relation::NextTo,
        (Word::Exact | Word::OffBy | Word::TooHigh | Word::TooLow, _) => {
            unreachable!("the grammar keeps the words for guesses out of relations of position")
        }
    })
}
