//! Bare numbers, as themselves and where a person belongs.

use super::scope::{Resolution, Scope};
use crate::base::number::{self, Number, as_count};
use crate::clue::{Expression, Syntax};
use crate::model::{CategoryId, LogicGrid, Person};
use crate::resolve::faults::limits::LimitFault;
use crate::resolve::faults::mention::Mention;
use crate::resolve::faults::numbers::{LikelyMeaning, NumberFault};
use crate::resolve::names::Entity;

impl Scope<'_> {
    /// The value of a node that must be a plain number.
    pub(super) fn number(&mut self, node: &Expression) -> Resolution<Number> {
        let Syntax::Number { text, in_brackets } = &node.syntax else {
            return self.fail(NumberFault::NotPlain { node: self.written(node) });
        };
        let is_label = |text: &str| !self.names.exactly(text).is_empty();
        if *in_brackets && text.contains(',') && !is_label(text) && !is_label(text.trim_start_matches('-')) {
            return self.fail(NumberFault::CommaInBrackets { node: self.written(node), text });
        }
        match number::parse(text) {
            Some(value) => Ok(value),
            None => self.fail(LimitFault::Magnitude { span: node.span.clone() }),
        }
    }

    /// Refuses a number that is the label of an item with another value, in the given category or in any.
    pub(super) fn check_label(
        &mut self,
        node: &Expression,
        text: &str,
        value: Number,
        category: Option<CategoryId>,
    ) -> Resolution<()> {
        for item in self.names.exactly(text).iter().filter_map(|entity| entity.item()) {
            let is_concerned = category.is_none_or(|category| category == item.category);
            if is_concerned && self.puzzle.category(item.category).is_numeric() && self.puzzle.value(item) != value {
                let fault = NumberFault::LabelOrValue { node: self.written(node), text, item, lexicon: self.lexicon() };
                return self.fail(fault);
            }
        }
        Ok(())
    }

    /// The holder of the item that has this value or this label, or else whoever is at this position.
    pub(super) fn numbered_person(&mut self, node: &Expression, text: &str) -> Resolution<Person> {
        let value = self.number(node)?;
        self.check_label(node, text, value, None)?;
        let found = self.entities_numbered(text, value);
        let seat = self.grid().and_then(|grid| seat_numbered(grid, text, value, &found));
        let lexicon = self.lexicon();
        let node = self.written(node);
        match (&found[..], seat) {
            ([], Some(seat)) => {
                self.names_a_seat = true;
                self.remarks.speaks.of_sequence = true;
                Ok(Person::Seat(seat))
            }
            ([], None) => {
                let likely = likely_meaning(self.grid(), text, value);
                self.fail(NumberFault::NoOne { node, text, likely, lexicon })
            }
            (_, None) => {
                lexicon.person(&found).or_else(|failure| self.fail_lookup(failure, Mention::starting(node, text)))
            }
            (_, Some(_)) => {
                let items = found.iter().filter_map(|entity| entity.item()).collect();
                self.fail(NumberFault::ItemOrPosition { node, text, items, lexicon })
            }
        }
    }

    /// What has this value, or this label. A currency sign picks out the items that have it, if any do.
    fn entities_numbered(&self, text: &str, value: Number) -> Vec<Entity> {
        let mut found: Vec<Entity> = self.names.with_value(value).iter().copied().map(Entity::Item).collect();
        for entity in self.names.exactly(text) {
            if !found.contains(entity) {
                found.push(*entity);
            }
        }
        if let Some(sign) = text.chars().find(|&c| number::is_currency(c)) {
            let has_sign = |entity: &Entity| entity.item().is_some_and(|item| self.puzzle.label(item).contains(sign));
            if found.iter().any(has_sign) {
                found.retain(has_sign);
            }
        }
        found
    }
}

/// The position, from 0, that has this number for authors, who count from 1.
pub fn position_numbered(value: Number, people: usize) -> Option<usize> {
    as_count(value)?.checked_sub(1).filter(|&position| position < people)
}

/// Whether a bare number can be a position. A numeric order has its own numbers for the positions, which are items.
fn can_be_position(grid: &LogicGrid, text: &str) -> bool {
    let has_numeric_order = grid.order.is_some_and(|order| grid.categories[order].is_numeric());
    grid.has_positions() && !has_numeric_order && !text.contains(number::is_currency)
}

/// The position that a bare number names, unless the order's item for that very position is among those `found`.
fn seat_numbered(grid: &LogicGrid, text: &str, value: Number, found: &[Entity]) -> Option<usize> {
    let seat = position_numbered(value, grid.people)?;
    let is_found_already = grid.order.is_some_and(|order| found.contains(&Entity::Item(order.item(seat))));
    (can_be_position(grid, text) && !is_found_already).then_some(seat)
}

fn likely_meaning(grid: Option<&LogicGrid>, text: &str, value: Number) -> LikelyMeaning {
    let Some(grid) = grid else { return LikelyMeaning::NumberOfGuesses };
    if can_be_position(grid, text) {
        LikelyMeaning::PositionOutOfRange
    } else if !grid.has_positions() && as_count(value).is_some_and(|count| count <= grid.people) {
        LikelyMeaning::FirstPosition
    } else {
        LikelyMeaning::Item
    }
}
