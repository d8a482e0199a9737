//! Declares the categories, and with them the number of people.

use super::error_log::ErrorLog;
use super::scale;
use crate::base::code::Code;
use crate::base::limits;
use crate::base::number::{self, Number, common_denominator, whole};
use crate::base::problem::{Problem, Span};
use crate::base::text::{code, counted};
use crate::file::{CategoryEntry, Document, Items, Named, Scalar, TimesEntry};
use crate::model::{Category, LogicGrid, Scale, Times};
use num_traits::{CheckedDiv, Signed};
use rustc_hash::FxHashMap;

pub fn declare(document: &Document, errors: &mut ErrorLog) -> Option<LogicGrid> {
    let mut declared: Vec<(&Named<CategoryEntry>, Category)> = Vec::new();
    for entry in &document.categories {
        if let Some((first, _)) = declared.iter().find(|(other, _)| other.name == entry.name) {
            let problem = Problem::new(
                Code::DuplicateKey,
                format!("there are two categories called {}", code(&entry.name)),
                entry.span.clone(),
            );
            errors.push(problem.also(first.span.clone(), "the first").help("give them different names"));
        } else if let Some(category) = category(entry, errors) {
            declared.push((entry, category));
        }
    }
    // Where lengths differ, the commonest is taken as the one that was meant.
    let ordinary = || declared.iter().filter(|(_, category)| category.is_ordinary);
    let agreeing = |length: usize| ordinary().filter(|(_, other)| other.len() == length).count();
    let Some((model, people)) =
        ordinary().rev().map(|(entry, category)| (*entry, category.len())).max_by_key(|&(_, length)| agreeing(length))
    else {
        if let Some(first) =
            document.categories.first().filter(|_| declared.len() == document.categories.len() && !document.has_gaps)
        {
            let problem =
                Problem::new(Code::NoOrdinaryCategory, "no category says who the people are", first.span.clone());
            errors.push(
                problem.help("add a plain list with one item for each person, such as `name = [\"Ann\", \"Bob\"]`"),
            );
        }
        return None;
    };
    if people > limits::PEOPLE {
        errors.push(Problem::limit(format!("more than {} people", limits::PEOPLE), model.span.clone()));
        return None;
    }
    let mut categories = Vec::new();
    for (entry, mut category) in declared {
        if category.is_ordinary && category.len() != people {
            let message = format!(
                "{} has {}, but {} has {people}",
                code(&entry.name),
                counted(category.len(), "item"),
                code(&model.name)
            );
            let problem =
                Problem::new(Code::CategorySize, message, entry.span.clone()).note(counted(category.len(), "item"));
            let help = "give each category one item for each person; if items are shared or spare, write `{ items = […], times = … }`";
            errors.push(problem.also(model.span.clone(), counted(people, "item")).help(help));
            category.is_ordinary = false;
        } else if let Some((times, span)) = &entry.value.times {
            category.times = errors.keep(quotas(times, span, category.len(), people)).unwrap_or(category.times);
        }
        categories.push(category);
    }
    Some(LogicGrid::new(people, categories))
}

fn category(entry: &Named<CategoryEntry>, errors: &mut ErrorLog) -> Option<Category> {
    let run_items;
    let items = match &entry.value.items {
        Items::Listed(items) => items,
        Items::Run { from, to, step } => {
            run_items = errors.keep(run(*from, *to, *step, &entry.span))?;
            &run_items
        }
    };
    if items.is_empty() {
        let problem =
            Problem::new(Code::EmptyCategory, format!("{} has no items", code(&entry.name)), entry.span.clone());
        return errors.keep(Err(problem.help("list one item for each person")));
    }
    report_repeats(items, errors);
    let labels: Vec<String> = items.iter().map(|item| item.text.clone()).collect();
    let (scale, values) =
        match (&entry.value.values, items.iter().map(|item| item.number).collect::<Option<Vec<Number>>>()) {
            (Some((values, span)), _) if values.len() != labels.len() => {
                let message =
                    format!("there are {} for {}", counted(values.len(), "value"), counted(labels.len(), "item"));
                return errors.keep(Err(
                    Problem::new(Code::ValuesSize, message, span.clone()).help("give one number for each item")
                ));
            }
            (Some((values, _)), _) => (Scale::Numeric, Some(values.clone())),
            (None, Some(numbers)) => (Scale::Numeric, Some(numbers)),
            (None, None) => scale::of_labels(&labels),
        };
    let values = values.unwrap_or_else(|| (1..=labels.len()).map(whole).collect());
    let denominator = values.iter().try_fold(1, |so_far, value| common_denominator(so_far, *value.denom()));
    let denominator = errors.keep(denominator.ok_or_else(|| Problem::number_too_big(entry.span.clone())))?;
    let is_ordinary = match &entry.value.times {
        None | Some((TimesEntry::All(1), _)) => true,
        Some((TimesEntry::Each(times), _)) => times.len() == labels.len() && times.iter().all(|&times| times == 1),
        Some(_) => false,
    };
    let times = vec![Times::ONCE; labels.len()];
    Some(Category { name: entry.name.clone(), labels, values, denominator, scale, times, is_ordinary, is_role: false })
}

fn report_repeats(items: &[Scalar], errors: &mut ErrorLog) {
    let mut seen: FxHashMap<Result<Number, &str>, &Scalar> = FxHashMap::default();
    for item in items {
        let by_label = seen.insert(Err(&item.text), item);
        if let Some(first) = by_label.or_else(|| seen.insert(Ok(item.number?), item)) {
            let problem =
                Problem::new(Code::DuplicateItem, format!("{} is listed twice", code(&item.text)), item.span.clone());
            let help = "list each item once; if several people have it, say how many with `times`: `{ items = [\"Dog\", \"Eel\"], times = [2, 1] }`";
            errors.push(problem.note("again").also(first.span.clone(), "first").help(help));
        }
    }
}

pub fn run(from: Number, to: Number, step: Number, span: &Span) -> Result<Vec<Scalar>, Problem> {
    let all = [from, to, step].into_iter().try_fold(1, |so_far, value| common_denominator(so_far, *value.denom()));
    all.ok_or_else(|| Problem::number_too_big(span.clone()))?;
    let Some(steps) = (to - from).checked_div(&step).filter(|steps| !steps.is_negative()) else {
        let [from, to, step] = [from, to, step].map(number::show);
        let problem =
            Problem::new(Code::BadRun, format!("steps of {step} do not lead from {from} to {to}"), span.clone());
        return Err(problem.help("make `from` the smaller number, and `step` more than 0"));
    };
    let steps = number::as_count(steps.floor()).filter(|&steps| steps < limits::ITEMS);
    let steps = steps.ok_or_else(|| Problem::limit("more than 1,000 items in a category", span.clone()))?;
    let item = |value: Number| Scalar { text: number::show(value), number: Some(value), span: span.clone() };
    Ok((0..=steps).map(|index| item(from + step * whole(index))).collect())
}

fn quotas(times: &TimesEntry, span: &Span, items: usize, people: usize) -> Result<Vec<Times>, Problem> {
    let wrong = |message: String, help: &str| Err(Problem::new(Code::Times, message, span.clone()).help(help));
    let add_up = "each person has one item, so the `times` must add up to the number of people";
    match times {
        TimesEntry::Each(times) if times.len() != items => wrong(
            format!("`times` has {} for {}", counted(times.len(), "number"), counted(items, "item")),
            "give one number for each item",
        ),
        TimesEntry::Each(times) if times.iter().sum::<usize>() != people => {
            let terms: Vec<String> = times.iter().take(20).map(usize::to_string).collect();
            wrong(
                format!("{} is {}, but there are {people} people", terms.join(" + "), times.iter().sum::<usize>()),
                add_up,
            )
        }
        TimesEntry::Each(times) => Ok(times.iter().map(|&times| Times::exactly(times)).collect()),
        TimesEntry::All(times) if times * items != people => {
            wrong(format!("{items} × {times} is {}, but there are {people} people", times * items), add_up)
        }
        TimesEntry::All(times) => Ok(vec![Times::exactly(*times); items]),
        TimesEntry::AtMostOnce if items < people => wrong(
            format!("{} cannot go round {people} people", counted(items, "item")),
            "add items, or write `times = \"any\"`",
        ),
        TimesEntry::AtLeastOnce if items > people => {
            wrong(format!("{people} people cannot use up {items} items"), "remove items, or write `times = \"any\"`")
        }
        // The upper bounds are past what one person alone could reach, so that these items stay shared.
        TimesEntry::Any => Ok(vec![Times { least: 0, most: people.max(2) }; items]),
        TimesEntry::AtLeastOnce => Ok(vec![Times { least: 1, most: people.max(2) }; items]),
        TimesEntry::AtMostOnce => Ok(vec![Times { least: 0, most: 1 }; items]),
    }
}
