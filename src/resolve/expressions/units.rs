//! Times, and amounts with units.
//!
//! What `30 minutes` is worth depends on what it is compared with, so it is first resolved as a literal with no value.
//! When both sides of its comparison are known, they are put on one scale:
//!
//! - if a category in them has a timeline, its items, the moments and the lengths of time all become ticks of that;
//! - otherwise each amount must be in the unit of a category in them, and is worth its number.

use super::scope::{Resolution, Scope};
use crate::base::calendar::{Duration, Moment, Tick, TimeKind, Timeline};
use crate::base::number::{self, Number, is_currency};
use crate::clue::{Expression, Operator, Syntax};
use crate::model::{Category, CategoryId, Fold, Quantity, WrittenValue};
use crate::resolve::faults::arithmetic::ArithmeticFault;
use crate::resolve::faults::readings::ReadingWarning;
use crate::resolve::faults::snippet::Snippet;
use crate::resolve::faults::units::UnitFault;
use crate::resolve::operand::Operand;
use crate::resolve::scale::is_same_unit;
use num_traits::{CheckedAdd, CheckedMul, Zero};

/// What a number in a comparison of times is a number of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TimeQuantity {
    Plain,
    /// Ticks. `origins` counts the moments that were added, less those that were taken away. It is 1 for a moment, and
    /// 0 for a length of time. Two sides can be compared only if they have as many, since the origin is arbitrary.
    Time {
        origins: Number,
    },
}

const MOMENT: TimeQuantity = TimeQuantity::Time { origins: Number::ONE };
const LENGTH: TimeQuantity = TimeQuantity::Time { origins: Number::ZERO };

/// Why a comparison of times has no meaning.
enum Mismatch {
    /// A plain number is added to a time, or compared with one.
    PlainWithTime,
    /// A moment is used as a length of time.
    MomentAsLength,
}

/// The scale that a comparison of times is put on.
#[derive(Clone, Copy)]
struct TimeScale<'a> {
    category: &'a Category,
    timeline: &'a Timeline,
    tick: Tick,
}

impl<'a> Scope<'a> {
    /// The moment or the amount that a name spells. Someone's name, such as `May`, is never a moment.
    pub(super) fn literal(&self, node: &Expression) -> Option<Operand> {
        let text = match &node.syntax {
            Syntax::Name { text, .. } if self.variable(text).is_none() => text.clone(),
            Syntax::Qualified { category, item } if !self.names.has_category(category) => format!("{category}.{item}"),
            _ => return None,
        };
        let found = self.names.find(&text);
        let is_time = |category: CategoryId| self.puzzle.category(category).timeline.is_some();
        let may_be_moment =
            found.is_empty() || found.iter().filter_map(|entity| entity.item()).any(|item| is_time(item.category));
        let is_literal = split_amount(&text).is_some() || (may_be_moment && Moment::read(&text).is_some());
        let quantity = Quantity::Literal(Box::new(WrittenValue { text, value: Number::ZERO }));
        is_literal.then(|| Operand { is_measured: true, ..Operand::plain(quantity) })
    }

    /// A number that is compared with nothing. It cannot be a time, since nothing says in what unit.
    pub(super) fn standing_alone(&mut self, operand: Operand, node: &Expression) -> Resolution<Quantity> {
        let mut quantities = [operand.quantity];
        if operand.is_measured {
            if let Some(category) =
                self.categories_in(&mut quantities).into_iter().find(|category| category.timeline.is_some())
            {
                return self.fail(ArithmeticFault::UnclearDistances { node: self.written(node), category });
            }
            self.put_on_one_scale(&mut quantities, &[node])?;
        }
        let [quantity] = quantities;
        Ok(quantity)
    }

    /// The number that a question asks for. It may be a length of time, which is then in minutes or in days.
    pub(super) fn number_asked(&mut self, operand: Operand, node: &Expression) -> Resolution<Quantity> {
        let mut quantities = [operand.quantity.clone()];
        let mut timelines =
            self.categories_in(&mut quantities).into_iter().filter_map(|category| category.timeline.as_ref());
        let is_length = operand.is_measured && self.dimension(&operand.quantity).ok() == Some(LENGTH);
        match timelines.next() {
            Some(timeline) if is_length && tick_for(&mut quantities, timeline.kind()) != Tick::PartOfMonth => {
                self.put_on_one_scale(&mut quantities, &[node])?;
                let [quantity] = quantities;
                Ok(quantity)
            }
            _ => self.standing_alone(operand, node),
        }
    }

    /// `nodes` are what the sides were resolved from.
    pub(super) fn put_on_one_scale(&mut self, sides: &mut [Quantity], nodes: &[&Expression]) -> Resolution<()> {
        let categories = self.categories_in(sides);
        // Dates with years can place those that have none, and not the other way round.
        let timed = categories.iter().filter_map(|&category| Some((category, category.timeline.as_ref()?)));
        match timed.min_by_key(|(_, timeline)| !timeline.has_years()) {
            Some((category, timeline)) => self.put_on_timeline(sides, nodes, category, timeline),
            None => self.put_in_own_unit(sides, nodes, &categories),
        }
    }

    fn categories_in(&self, sides: &mut [Quantity]) -> Vec<&'a Category> {
        let category_of = |leaf: &mut Quantity| match leaf {
            Quantity::Value(category, _) => Some(self.puzzle.category(*category)),
            _ => None,
        };
        leaves(sides).into_iter().filter_map(category_of).collect()
    }

    fn put_in_own_unit(
        &mut self,
        sides: &mut [Quantity],
        nodes: &[&Expression],
        categories: &[&'a Category],
    ) -> Resolution<()> {
        for leaf in leaves(sides) {
            let Quantity::Literal(literal) = leaf else { continue };
            match categories.iter().find_map(|category| worth_in(category, &literal.text)) {
                Some(value) => literal.value = value,
                None => {
                    let amount = self.place_of(&literal.text, nodes);
                    return self.fail(UnitFault::NotOwnUnit {
                        amount,
                        text: &literal.text,
                        category: categories.first().copied(),
                    });
                }
            }
        }
        Ok(())
    }

    fn put_on_timeline(
        &mut self,
        sides: &mut [Quantity],
        nodes: &[&Expression],
        category: &'a Category,
        timeline: &'a Timeline,
    ) -> Resolution<()> {
        let whole = self.written(nodes[0]).through(self.written(nodes[nodes.len() - 1]));
        let scale = TimeScale { category, timeline, tick: tick_for(sides, timeline.kind()) };
        let dimensions: Result<Vec<TimeQuantity>, Mismatch> = sides.iter().map(|side| self.dimension(side)).collect();
        for leaf in leaves(sides) {
            self.put_leaf_on_timeline(leaf, scale, nodes, whole)?;
        }
        match dimensions.and_then(|dimensions| alike(&dimensions)) {
            Ok(_) => {}
            Err(Mismatch::PlainWithTime) => {
                let numbers =
                    nodes.iter().flat_map(|node| added_numbers(node)).map(|node| self.written(node)).collect();
                return self.fail(UnitFault::NeedsUnit { whole, numbers, category, kind: timeline.kind() });
            }
            Err(Mismatch::MomentAsLength) => return self.fail(UnitFault::MomentAsLength { whole, category }),
        }
        if scale.tick == Tick::Day && timeline.assumes_common_year() {
            self.warn(ReadingWarning::CommonYear { whole, category });
        }
        Ok(())
    }

    fn put_leaf_on_timeline(
        &mut self,
        leaf: &mut Quantity,
        scale: TimeScale<'a>,
        nodes: &[&Expression],
        whole: Snippet<'a>,
    ) -> Resolution<()> {
        let TimeScale { category: anchor, timeline, tick } = scale;
        match leaf {
            Quantity::Literal(literal) => {
                let Some(value) = scale.worth(&literal.text) else {
                    let amount = self.place_of(&literal.text, nodes);
                    let kind = timeline.kind();
                    return self.fail(UnitFault::NotOnTimeline { amount, text: &literal.text, category: anchor, kind });
                };
                literal.value = value;
            }
            Quantity::Value(id, person) if self.value_dimension(*id) != TimeQuantity::Plain => {
                let category = self.puzzle.category(*id);
                let times: Option<Vec<i128>> = match &category.timeline {
                    Some(own) if own == timeline => Some(own.in_ticks(tick).map(i128::from).collect()),
                    Some(own) => timeline.align(own).map(|aligned| aligned.in_ticks(tick).map(i128::from).collect()),
                    None => {
                        let whole_ticks = |label: &String| {
                            scale.worth(label).filter(Number::is_integer).map(|ticks| ticks.to_integer())
                        };
                        category.labels.iter().map(whole_ticks).collect()
                    }
                };
                let Some(times) = times else {
                    return self.fail(UnitFault::DifferentTimes { whole, first: anchor, second: category });
                };
                *leaf = Quantity::Time(*id, person.clone(), times.into());
            }
            _ => {}
        }
        Ok(())
    }

    /// Where a literal is written. If it came from a definition, that is all of the comparison.
    fn place_of(&self, literal: &str, nodes: &[&Expression]) -> Snippet<'a> {
        let whole = self.written(nodes[0]).through(self.written(nodes[nodes.len() - 1]));
        let mut place = whole;
        for node in nodes {
            node.visit(&mut |node| {
                let is_name = matches!(node.syntax, Syntax::Name { .. } | Syntax::Qualified { .. });
                if is_name && self.written(node).text() == literal {
                    place = self.written(node);
                }
            });
        }
        place
    }

    fn value_dimension(&self, category: CategoryId) -> TimeQuantity {
        let category = self.puzzle.category(category);
        if category.timeline.is_some() {
            MOMENT
        } else if category.unit.as_deref().and_then(Duration::of_unit).is_some() {
            LENGTH
        } else {
            TimeQuantity::Plain
        }
    }

    fn dimension(&self, quantity: &Quantity) -> Result<TimeQuantity, Mismatch> {
        let each = |parts: &[Quantity]| parts.iter().map(|part| self.dimension(part)).collect::<Result<Vec<_>, _>>();
        match quantity {
            Quantity::Value(category, _) => Ok(self.value_dimension(*category)),
            Quantity::Literal(literal) => Ok(if Moment::read(&literal.text).is_some() { MOMENT } else { LENGTH }),
            Quantity::Negative(inner) => scaled(self.dimension(inner)?, -Number::ONE),
            Quantity::Quotient(inner, divisor) => scaled(self.dimension(inner)?, divisor.recip()),
            Quantity::Of(Fold::Sum, parts) => {
                each(parts)?.into_iter().map(Ok).reduce(|a, b| added(a?, b?)).expect("a sum has a part")
            }
            Quantity::Of(Fold::Min | Fold::Max, parts) => alike(&each(parts)?),
            Quantity::Over(Fold::Min | Fold::Max, _, inner) => self.dimension(inner),
            Quantity::Over(Fold::Sum, _, inner) | Quantity::Abs(inner) => without_origin(self.dimension(inner)?),
            Quantity::Modulo(inner, _) => match self.dimension(inner)? {
                TimeQuantity::Plain => Ok(TimeQuantity::Plain),
                TimeQuantity::Time { .. } => Err(Mismatch::PlainWithTime),
            },
            Quantity::Product(parts) => product_dimension(parts, &each(parts)?),
            _ => Ok(TimeQuantity::Plain),
        }
    }
}

impl TimeScale<'_> {
    /// A moment or a length of time in ticks, if it suits the timeline.
    fn worth(self, text: &str) -> Option<Number> {
        if let Some(moment) = Moment::read(text) {
            let placed = self.timeline.align(&Timeline::of_moments(&[moment])?)?;
            return placed.in_ticks(self.tick).next().map(|ticks| Number::from_integer(ticks.into()));
        }
        let (length, tick) = Duration::read(text)?.on_timeline(self.timeline.kind())?;
        (tick == self.tick && number::within_limit(&length)).then_some(length)
    }
}

/// Dates are counted in days, unless months are added to them or they are only put in order.
fn tick_for(sides: &mut [Quantity], kind: TimeKind) -> Tick {
    let only_ranks = sides.iter().all(|side| matches!(side, Quantity::Value(..) | Quantity::Literal(_)));
    let is_months = |leaf: &&mut Quantity| match &**leaf {
        Quantity::Literal(literal) => matches!(Duration::read(&literal.text), Some(Duration::Months(_))),
        _ => false,
    };
    match kind {
        TimeKind::Clock => Tick::Minute,
        TimeKind::Date if only_ranks || leaves(sides).iter().any(is_months) => Tick::PartOfMonth,
        TimeKind::Weekday | TimeKind::Date => Tick::Day,
        TimeKind::Month => Tick::PartOfMonth,
    }
}

/// The number and the unit of an amount such as `5 lbs`.
fn split_amount(text: &str) -> Option<(Number, &str)> {
    let (size, unit) = number::split_leading(text.trim_start_matches(is_currency))?;
    Some((size, unit.trim_start())).filter(|(_, unit)| !unit.is_empty())
}

/// What an amount is worth among a category's values. A category of plain numbers may be named after their unit.
fn worth_in(category: &Category, amount: &str) -> Option<Number> {
    let own_unit = category.unit.as_deref().or(category.is_numeric().then_some(&category.name))?;
    match split_amount(amount)? {
        (size, unit) if is_same_unit(unit, own_unit) => Some(size),
        _ => Duration::read(amount)?.in_unit(Duration::of_unit(own_unit)?).filter(number::within_limit),
    }
}

/// The numbers that arithmetic is done with. Those inside a statement belong to comparisons of their own.
fn leaves(quantities: &mut [Quantity]) -> Vec<&mut Quantity> {
    let mut found = Vec::new();
    for quantity in quantities {
        match quantity {
            Quantity::Of(_, parts) | Quantity::Product(parts) => found.extend(leaves(parts)),
            Quantity::Over(_, _, inner)
            | Quantity::Negative(inner)
            | Quantity::Quotient(inner, _)
            | Quantity::Modulo(inner, _)
            | Quantity::Abs(inner) => found.extend(leaves(std::slice::from_mut(inner))),
            leaf => found.push(leaf),
        }
    }
    found
}

/// The plain numbers that a side is, adds or takes away.
fn added_numbers(side: &Expression) -> Vec<&Expression> {
    match &side.syntax {
        Syntax::Number { .. } => vec![side],
        Syntax::Arithmetic(first, rest) if matches!(rest[0].0, Operator::Add | Operator::Subtract) => {
            std::iter::once(&**first).chain(rest.iter().map(|(_, term)| term)).flat_map(added_numbers).collect()
        }
        _ => Vec::new(),
    }
}

fn alike(dimensions: &[TimeQuantity]) -> Result<TimeQuantity, Mismatch> {
    match dimensions.iter().find(|&&dimension| dimension != dimensions[0]) {
        None => Ok(dimensions[0]),
        Some(_) if dimensions.contains(&TimeQuantity::Plain) => Err(Mismatch::PlainWithTime),
        Some(_) => Err(Mismatch::MomentAsLength),
    }
}

fn added(a: TimeQuantity, b: TimeQuantity) -> Result<TimeQuantity, Mismatch> {
    match (a, b) {
        (TimeQuantity::Time { origins: a }, TimeQuantity::Time { origins: b }) => with_origins(a.checked_add(&b)),
        _ => alike(&[a, b]),
    }
}

fn scaled(dimension: TimeQuantity, factor: Number) -> Result<TimeQuantity, Mismatch> {
    match dimension {
        TimeQuantity::Plain => Ok(TimeQuantity::Plain),
        TimeQuantity::Time { origins } => with_origins(origins.checked_mul(&factor)),
    }
}

fn with_origins(origins: Option<Number>) -> Result<TimeQuantity, Mismatch> {
    origins.filter(number::within_limit).map(|origins| TimeQuantity::Time { origins }).ok_or(Mismatch::MomentAsLength)
}

fn without_origin(dimension: TimeQuantity) -> Result<TimeQuantity, Mismatch> {
    match dimension {
        TimeQuantity::Time { origins } if !origins.is_zero() => Err(Mismatch::MomentAsLength),
        _ => Ok(dimension),
    }
}

/// At most one factor may be a time. A moment can be multiplied only by constants.
fn product_dimension(factors: &[Quantity], dimensions: &[TimeQuantity]) -> Result<TimeQuantity, Mismatch> {
    let mut times = dimensions.iter().filter(|&&dimension| dimension != TimeQuantity::Plain);
    let (Some(&time), None) = (times.next(), times.next()) else {
        return if dimensions.iter().all(|&dimension| dimension == TimeQuantity::Plain) {
            Ok(TimeQuantity::Plain)
        } else {
            Err(Mismatch::MomentAsLength)
        };
    };
    let mut plain_factors = factors.iter().zip(dimensions).filter(|(_, dimension)| **dimension == TimeQuantity::Plain);
    plain_factors.try_fold(time, |so_far, (factor, _)| match factor {
        Quantity::Constant(factor) => scaled(so_far, *factor),
        _ => without_origin(so_far),
    })
}
