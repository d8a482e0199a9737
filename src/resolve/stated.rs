//! What a file says its solution and answers are.

use super::error_log::ErrorLog;
use super::faults::mention::Mention;
use super::faults::names::NameFault;
use super::faults::stated::StatedFault;
use super::lexicon::{Lexicon, LookupFailure};
use super::names::Entity;
use crate::base::number::{self, Number};
use crate::base::problem::Problem;
use crate::base::text::{loose, tidy};
use crate::file::{AnswerEntry, Document, Named, Scalar};
use crate::model::{
    Answer, Ask, Category, CategoryId, Column, Intended, ItemId, Listing, LogicGrid, PuzzleKind, Roster, Stated,
};
use num_traits::CheckedDiv;

type SolutionEntry = Named<Vec<Scalar>>;

pub fn answer(ask: &Ask, entry: &AnswerEntry, lexicon: Lexicon) -> Result<Answer, Problem> {
    Ok(match (ask, entry) {
        (Ask::Everyone(roster, ..), _) => Answer::Everyone(listing(*roster, entry, lexicon)?),
        (_, AnswerEntry::Several(_, span)) => return Err(StatedFault::ListForOne { span: span.clone() }.into()),
        (Ask::Item(category, _), AnswerEntry::One(answer)) => Answer::Item(item(*category, answer, lexicon)?),
        (Ask::Number(_), AnswerEntry::One(answer)) => Answer::Number(exact_number(answer)?),
        (Ask::Truth(_), AnswerEntry::One(answer)) => match answer.text.to_lowercase().as_str() {
            "yes" | "true" => Answer::Yes,
            "no" | "false" => Answer::No,
            _ => return Err(StatedFault::NotYesOrNo { answer }.into()),
        },
    })
}

/// A list of names, or one string: a name, "no one", or names with commas or "and" between them.
fn listing(roster: Roster, entry: &AnswerEntry, lexicon: Lexicon) -> Result<Listing, Problem> {
    let place_of = |name: &Scalar| place_in(roster, name, lexicon);
    let places = match entry {
        AnswerEntry::Several(names, _) => names.iter().map(place_of).collect::<Result<_, _>>()?,
        AnswerEntry::One(whole) => match place_of(whole) {
            Ok(place) => vec![place],
            Err(_) if matches!(loose(&whole.text).as_str(), "noone" | "nobody" | "none") => Vec::new(),
            Err(problem) if !whole.text.contains(',') && !whole.text.contains(" and ") => return Err(problem),
            Err(_) => {
                let names = whole.text.split(", ").flat_map(|part| part.trim_start_matches("and ").split(" and "));
                let place_of_part = |name: &str| {
                    let part = Scalar { text: tidy(name).into_owned(), ..whole.clone() };
                    // A fix would put one name in place of them all.
                    place_of(&part).map_err(|problem| Problem { fixes: Vec::new(), ..problem })
                };
                names.map(place_of_part).collect::<Result<_, _>>()?
            }
        },
    };
    Ok(Listing::new(roster, places))
}

fn place_in(roster: Roster, name: &Scalar, lexicon: Lexicon) -> Result<usize, Problem> {
    match (roster, lexicon.names.find(&name.text)) {
        (Roster::Category(category), _) => Ok(item(category, name, lexicon)?.index),
        (Roster::Guessers, [Entity::Guesser(guesser)]) => Ok(guesser.index()),
        (Roster::Guessers, _) => {
            Err(NameFault { failure: LookupFailure::NoEntity, mention: Mention::value(name), lexicon }.into())
        }
    }
}

fn item(category: CategoryId, stated: &Scalar, lexicon: Lexicon) -> Result<ItemId, Problem> {
    lexicon.item_in(category, &stated.text).or_else(|failure| {
        // `1_000` and `1e3` are the item 1000.
        let by_value = stated.number.and_then(|value| lexicon.item_in(category, &number::show(value)).ok());
        by_value.ok_or_else(|| NameFault { failure, mention: Mention::value(stated), lexicon }.into())
    })
}

/// A TOML number, or text that is a plain number or a fraction.
fn exact_number(answer: &Scalar) -> Result<Number, StatedFault<'_>> {
    let number = answer.number.or_else(|| plain_number(&answer.text)).or_else(|| fraction(&answer.text));
    number.ok_or(StatedFault::NotANumber { answer })
}

fn plain_number(text: &str) -> Option<Number> {
    let text = text.trim();
    if number::is_plain(text) { number::parse(text) } else { None }
}

fn fraction(text: &str) -> Option<Number> {
    let (above, below) = text.split_once('/')?;
    plain_number(above)?.checked_div(&plain_number(below)?).filter(number::within_limit)
}

/// `None` if the file has no `[solution]`, or if anything is wrong with it.
pub fn solution(document: &Document, lexicon: Lexicon, errors: &mut ErrorLog) -> Option<Intended> {
    let (entries, span) = document.solution.as_ref().filter(|(entries, _)| !entries.is_empty())?;
    let errors_before = errors.found();
    let stated = match &lexicon.puzzle.kind {
        PuzzleKind::Guess(_) => Stated::Number(guessed_number(entries, errors)?),
        PuzzleKind::Grid(grid) => Stated::Columns(columns(entries, grid, lexicon, errors)),
    };
    (errors.found() == errors_before).then(|| Intended { stated, span: span.clone() })
}

fn guessed_number(entries: &[SolutionEntry], errors: &mut ErrorLog) -> Option<Number> {
    let mut number = None;
    for entry in entries {
        match &entry.value[..] {
            [answer] if entry.name.eq_ignore_ascii_case("answer") => number = errors.keep(exact_number(answer)),
            _ => errors.push(StatedFault::NotTheAnswer { entry }),
        }
    }
    number
}

fn columns(entries: &[SolutionEntry], grid: &LogicGrid, lexicon: Lexicon, errors: &mut ErrorLog) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    for entry in entries {
        let category = lexicon.category(&entry.name);
        let category =
            category.map_err(|failure| NameFault { failure, mention: Mention::key(entry, entries), lexicon });
        let Some(category) = errors.keep(category) else { continue };
        let Some(column) = column(entry, category, lexicon, errors) else { continue };
        if columns.iter().any(|other| other.category == category) {
            errors.push(StatedFault::ColumnTwice { again: entry });
        }
        columns.push(column);
    }
    if let Some(order) = grid.order {
        sort_rows(&mut columns, order);
    }
    columns
}

/// If the order is among the columns, the rows may have been typed in any sequence, which its items spell out.
fn sort_rows(columns: &mut [Column], order: CategoryId) {
    let Some(order) = columns.iter().find(|column| column.category == order) else { return };
    let positions = order.items.clone();
    for column in columns {
        let typed = column.items.clone();
        for (&position, item) in positions.iter().zip(typed) {
            column.items[position] = item;
        }
    }
}

fn column(entry: &SolutionEntry, id: CategoryId, lexicon: Lexicon, errors: &mut ErrorLog) -> Option<Column> {
    let category = lexicon.puzzle.category(id);
    let people = lexicon.puzzle.people();
    if entry.value.len() != people {
        errors.push(StatedFault::ColumnSize { column: entry, people, is_role: category.is_role });
        return None;
    }
    let mut items = Vec::with_capacity(people);
    for stated in &entry.value {
        if let Some(item) = errors.keep(item(id, stated, lexicon)) {
            items.push(item.index);
        }
    }
    if items.len() < people {
        return None;
    }
    errors.keep(check_times(entry, category, &items))?;
    Some(Column { category: id, items })
}

/// An item that is listed too often is the likelier slip, so it is reported before one that is listed too seldom.
fn check_times<'a>(column: &'a SolutionEntry, category: &'a Category, items: &[usize]) -> Result<(), StatedFault<'a>> {
    let listed = |index: usize| items.iter().filter(|&&item| item == index).count();
    let too_often = (0..category.len()).find(|&index| listed(index) > category.times[index].most);
    let too_seldom = || (0..category.len()).find(|&index| listed(index) < category.times[index].least);
    match too_often.or_else(too_seldom) {
        Some(index) => Err(StatedFault::ItemCount { column, label: &category.labels[index], listed: listed(index) }),
        None => Ok(()),
    }
}
