//! Declares the categories, and with them the number of people.

use super::error_log::ErrorLog;
use super::faults::declarations::{DeclarationFault, TimesFault};
use super::faults::limits::LimitFault;
use super::scale;
use crate::base::calendar::Timeline;
use crate::base::limits;
use crate::base::number::{self, Number, common_denominator, whole};
use crate::base::problem::{Problem, Span};
use crate::file::{CategoryEntry, Document, Items, Named, Scalar, TimesEntry};
use crate::model::{Category, LogicGrid, Scale, Times};
use num_traits::{CheckedDiv, Signed};
use rustc_hash::FxHashMap;
use std::borrow::Cow;

/// A category whose `times` are not settled, since they depend on the number of people.
struct UnsizedCategory<'a> {
    entry: &'a Named<CategoryEntry>,
    category: Category,
}

/// The grid has the categories that could be read. `None` if they do not give a number of people within the limit.
pub fn declare(document: &Document, errors: &mut ErrorLog) -> Option<LogicGrid> {
    let declared = read_all(&document.categories, errors);
    let Some(model) = commonest_length(&declared) else {
        // If a category could not be read, it may have been the ordinary one.
        let are_all_read = declared.len() == document.categories.len() && !document.has_gaps;
        if are_all_read && let Some(first) = document.categories.first() {
            errors.push(DeclarationFault::NoOrdinaryCategory { first: first.span.clone() });
        }
        return None;
    };
    let people = model.category.len();
    let model = model.entry;
    if people > limits::PEOPLE {
        errors.push(LimitFault::People { span: model.span.clone() });
        return None;
    }
    let mut categories = Vec::new();
    for UnsizedCategory { entry, mut category } in declared {
        let items = category.len();
        if category.is_ordinary && items != people {
            errors.push(DeclarationFault::CategorySize { category: entry, items, model, people });
            category.is_ordinary = false;
        } else if let Some((times, span)) = &entry.value.times
            && let Some(times) = errors.keep(times_of_items(times, span.clone(), items, people))
        {
            category.times = times;
        }
        categories.push(category);
    }
    Some(LogicGrid::new(people, categories))
}

fn read_all<'a>(entries: &'a [Named<CategoryEntry>], errors: &mut ErrorLog) -> Vec<UnsizedCategory<'a>> {
    let mut declared: Vec<UnsizedCategory> = Vec::new();
    for entry in entries {
        if let Some(first) = declared.iter().find(|other| other.entry.name == entry.name) {
            errors.push(DeclarationFault::DuplicateCategory { again: entry, first: first.entry.span.clone() });
        } else if let Some(category) = read(entry, errors) {
            declared.push(UnsizedCategory { entry, category });
        }
    }
    declared
}

/// The first ordinary category of the commonest length. Where lengths differ, that is taken as the one that was meant.
fn commonest_length<'d, 'a>(declared: &'d [UnsizedCategory<'a>]) -> Option<&'d UnsizedCategory<'a>> {
    let ordinary = || declared.iter().filter(|declared| declared.category.is_ordinary);
    let agreeing =
        |one: &&UnsizedCategory| ordinary().filter(|other| other.category.len() == one.category.len()).count();
    // Of equals, `max_by_key` takes the last.
    ordinary().rev().max_by_key(agreeing)
}

fn read(entry: &Named<CategoryEntry>, errors: &mut ErrorLog) -> Option<Category> {
    let items = errors.keep(items_of(entry))?;
    if items.is_empty() {
        errors.push(DeclarationFault::EmptyCategory { category: entry });
        return None;
    }
    report_repeats(&items, errors);
    let labels: Vec<String> = items.iter().map(|item| item.text.clone()).collect();
    let (scale, values) = errors.keep(scale_and_values(&entry.value, &items, &labels))?;
    let Some(denominator) = denominator_of(&values) else {
        errors.push(LimitFault::Magnitude { span: entry.span.clone() });
        return None;
    };
    let is_ordinary = match &entry.value.times {
        None | Some((TimesEntry::All(1), _)) => true,
        Some((TimesEntry::Each(times), _)) => times.len() == labels.len() && times.iter().all(|&times| times == 1),
        Some(_) => false,
    };
    let times = vec![Times::ONCE; labels.len()];
    let timeline = Timeline::of_labels(&labels);
    let unit = if timeline.is_none() { scale::unit_of(&labels, &values) } else { None };
    let name = entry.name.clone();
    Some(Category { name, labels, values, denominator, scale, timeline, unit, times, is_ordinary, is_role: false })
}

/// The items that a category lists, or those of its run.
pub fn items_of(entry: &Named<CategoryEntry>) -> Result<Cow<'_, [Scalar]>, Problem> {
    match entry.value.items {
        Items::Listed(ref items) => Ok(Cow::Borrowed(items)),
        Items::Run { from, to, step } => run(from, to, step, &entry.span).map(Cow::Owned),
    }
}

fn run(from: Number, to: Number, step: Number, span: &Span) -> Result<Vec<Scalar>, Problem> {
    if denominator_of(&[from, to, step]).is_none() {
        return Err(LimitFault::Magnitude { span: span.clone() }.into());
    }
    let Some(steps) = (to - from).checked_div(&step).filter(|steps| !steps.is_negative()) else {
        return Err(DeclarationFault::BadRun { from, to, step, span: span.clone() }.into());
    };
    let Some(steps) = number::as_count(steps.floor()).filter(|&steps| steps < limits::ITEMS) else {
        return Err(LimitFault::Items { span: span.clone() }.into());
    };
    let item = |value: Number| Scalar { text: number::show(value), number: Some(value), span: span.clone() };
    Ok((0..=steps).map(|index| item(from + step * whole(index))).collect())
}

/// A denominator that serves for all the values, unless it is past the limit.
pub fn denominator_of<'v>(values: impl IntoIterator<Item = &'v Number>) -> Option<i128> {
    values.into_iter().try_fold(1, |so_far, value| common_denominator(so_far, *value.denom()))
}

/// An item is a repeat if an earlier one has its label, or is the same number written in another way.
fn report_repeats(items: &[Scalar], errors: &mut ErrorLog) {
    let mut by_label: FxHashMap<&str, &Scalar> = FxHashMap::default();
    let mut by_number: FxHashMap<Number, &Scalar> = FxHashMap::default();
    for item in items {
        let mut earlier = by_label.insert(&item.text, item);
        if earlier.is_none()
            && let Some(number) = item.number
        {
            earlier = by_number.insert(number, item);
        }
        if let Some(earlier) = earlier {
            errors.push(DeclarationFault::DuplicateItem { again: item, first: earlier.span.clone() });
        }
    }
}

/// The values come from `values`, or else from items that are numbers, or else from the labels.
fn scale_and_values(
    entry: &CategoryEntry,
    items: &[Scalar],
    labels: &[String],
) -> Result<(Scale, Vec<Number>), DeclarationFault<'static>> {
    if let Some((values, span)) = &entry.values {
        if values.len() != items.len() {
            return Err(DeclarationFault::ValuesSize { values: values.len(), items: items.len(), span: span.clone() });
        }
        return Ok((Scale::Numeric, values.clone()));
    }
    if let Some(numbers) = items.iter().map(|item| item.number).collect() {
        return Ok((Scale::Numeric, numbers));
    }
    let (scale, values) = scale::of_labels(labels);
    Ok((scale, values.unwrap_or_else(|| (1..=labels.len()).map(whole).collect())))
}

fn times_of_items(times: &TimesEntry, span: Span, items: usize, people: usize) -> Result<Vec<Times>, TimesFault<'_>> {
    // This is more than one even if there is only one person, so that the items stay shared.
    let everyone = people.max(2);
    match *times {
        TimesEntry::Each(ref times) if times.len() != items => {
            Err(TimesFault::ListSize { numbers: times.len(), items, span })
        }
        TimesEntry::Each(ref times) if times.iter().sum::<usize>() != people => {
            Err(TimesFault::ListTotal { times, people, span })
        }
        TimesEntry::Each(ref times) => Ok(times.iter().copied().map(Times::exactly).collect()),
        TimesEntry::All(times) if times * items != people => {
            Err(TimesFault::ProductTotal { times, items, people, span })
        }
        TimesEntry::All(times) => Ok(vec![Times::exactly(times); items]),
        TimesEntry::AtMostOnce if items < people => Err(TimesFault::TooFewItems { items, people, span }),
        TimesEntry::AtMostOnce => Ok(vec![Times { least: 0, most: 1 }; items]),
        TimesEntry::AtLeastOnce if items > people => Err(TimesFault::TooManyItems { items, people, span }),
        TimesEntry::AtLeastOnce => Ok(vec![Times { least: 1, most: everyone }; items]),
        TimesEntry::Any => Ok(vec![Times { least: 0, most: everyone }; items]),
    }
}
