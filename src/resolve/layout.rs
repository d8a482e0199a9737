//! Settles the layout and the order of a logic grid, once for the whole file.

use super::error_log::ErrorLog;
use super::expressions::speaking::words_of_position;
use super::faults::layout::LayoutFault;
use super::faults::mention::Mention;
use super::faults::names::NameFault;
use super::lexicon::Lexicon;
use super::list_order::goes_upwards;
use super::names::Names;
use crate::base::problem::{Problem, Span};
use crate::base::text::loose;
use crate::clue::Expression;
use crate::file::{Document, LayoutEntry, Scalar, Text};
use crate::model::{Category, CategoryId, Layout, LogicGrid, Puzzle, PuzzleKind, is_word_for_floor};

/// `trees` are those of the clues and questions, each with the text that it was parsed from. Returns any warning.
pub fn settle<'a>(
    document: &Document,
    mut trees: impl Iterator<Item = (&'a Expression, &'a Text)>,
    puzzle: &mut Puzzle,
    names: &Names,
    errors: &mut ErrorLog,
) -> Option<Problem> {
    let PuzzleKind::Grid(grid) = &puzzle.kind else { return None };
    let evidence = match &document.layout {
        Some((entry, span)) => LayoutEvidence::Stated(stated_layout(*entry, span, grid.people, errors), span.clone()),
        None => match trees.find_map(|(tree, text)| Some(text.place(&words_of_position(tree, names)?))) {
            Some(span) => LayoutEvidence::Spoken(span),
            None => LayoutEvidence::Silent,
        },
    };
    let order = match &document.order {
        Some(order) => errors.keep(stated_order(order, &evidence, Lexicon { puzzle, names })),
        None if let LayoutEvidence::Stated(Layout::Floors, span) = &evidence
            && let Some(floors) = category_of_floors(grid) =>
        {
            errors.keep(floors_as_order(grid, floors, span))
        }
        None => errors.keep(inferred_order(grid, &evidence)).flatten(),
    };
    if let (LayoutEvidence::Stated(Layout::Floors, span), Some(order)) = (&evidence, order)
        && let order = &grid.categories[order]
        && order.is_numeric()
        && !goes_upwards(order)
    {
        errors.push(LayoutFault::FloorsGoDown { category: &order.name, layout: span.clone() });
    }
    // An `order` that is wrong still shows that there are positions, which saves the clues from errors of their own.
    let has_order = order.is_some() || document.order.is_some();

    let warning = if has_order { None } else { missed_order(grid, &evidence).map(Problem::from) };
    let PuzzleKind::Grid(grid) = &mut puzzle.kind else { return None };
    grid.order = order;
    grid.layout = match evidence {
        LayoutEvidence::Stated(layout, _) => layout,
        LayoutEvidence::Silent if !has_order => Layout::None,
        LayoutEvidence::Silent | LayoutEvidence::Spoken(_) => Layout::Row,
    };
    grid.layout_is_inferred = document.layout.is_none() && !has_order;
    grid.rotates = grid.layout == Layout::Circle && !has_order;
    warning
}

/// What the file says about its layout, and where.
enum LayoutEvidence {
    Stated(Layout, Span),
    /// It has no `layout`, but a clue or a question speaks of position.
    Spoken(Span),
    Silent,
}

/// A layout that cannot be is replaced by one of its kind, so that the clues can still be read.
fn stated_layout(entry: LayoutEntry, span: &Span, people: usize, errors: &mut ErrorLog) -> Layout {
    match entry {
        LayoutEntry::None => Layout::None,
        LayoutEntry::Row => Layout::Row,
        LayoutEntry::Floors => Layout::Floors,
        LayoutEntry::Circle => {
            if people < 2 {
                errors.push(LayoutFault::CircleOfOne { layout: span.clone() });
            }
            Layout::Circle
        }
        LayoutEntry::Grid { rows, columns } if rows.checked_mul(columns) == Some(people) => {
            Layout::Grid { rows, columns }
        }
        LayoutEntry::Grid { rows, columns } => {
            errors.push(LayoutFault::GridSize { rows, columns, people, layout: span.clone() });
            Layout::Grid { rows: 1, columns: people }
        }
    }
}

fn stated_order(order: &Scalar, evidence: &LayoutEvidence, lexicon: Lexicon) -> Result<CategoryId, Problem> {
    let category = lexicon.category(&order.text);
    let category = category.map_err(|failure| NameFault { failure, mention: Mention::value(order), lexicon })?;
    if !lexicon.puzzle.category(category).is_ordinary {
        return Err(LayoutFault::SharedOrder { order }.into());
    }
    if let LayoutEvidence::Stated(Layout::None, span) = evidence {
        return Err(LayoutFault::OrderWithoutPositions { order, layout: span.clone() }.into());
    }
    Ok(category)
}

/// A category that runs 1, 2, 3… and is named like a position is the order without being told. If positions matter
/// and it is not clear which category they are, the author must say.
fn inferred_order<'g>(grid: &'g LogicGrid, evidence: &LayoutEvidence) -> Result<Option<CategoryId>, LayoutFault<'g>> {
    let name = |category: CategoryId| grid.categories[category].name.as_str();
    let mut counting = grid.ordinary().filter(|&category| grid.categories[category].counts_from_one());
    let obvious: Vec<CategoryId> =
        counting.clone().filter(|&category| is_named_like_position(&grid.categories[category])).collect();
    match (&obvious[..], evidence) {
        (_, LayoutEvidence::Stated(Layout::None, _)) => Ok(None),
        ([order], _) => Ok(Some(*order)),
        ([first, second, ..], LayoutEvidence::Stated(_, span) | LayoutEvidence::Spoken(span)) => {
            Err(LayoutFault::TwoOrders { first: name(*first), second: name(*second), span: span.clone() })
        }
        ([], LayoutEvidence::Spoken(span)) => match counting.next() {
            Some(category) => {
                Err(LayoutFault::PerhapsOrder { category: name(category), people: grid.people, span: span.clone() })
            }
            None => Ok(None),
        },
        (_, LayoutEvidence::Silent) | ([], LayoutEvidence::Stated(..)) => Ok(None),
    }
}

/// Houses numbered 2, 4, 6 are most likely the positions, but only `order` makes them so.
fn missed_order<'g>(grid: &'g LogicGrid, evidence: &LayoutEvidence) -> Option<LayoutFault<'g>> {
    let (LayoutEvidence::Spoken(span) | LayoutEvidence::Stated(Layout::Row, span)) = evidence else { return None };
    let mut ordinary = grid.ordinary().map(|category| &grid.categories[category]);
    let category = ordinary.find(|category| is_named_like_position(category) && goes_upwards(category))?;
    Some(LayoutFault::NotTheOrder { category: &category.name, span: span.clone() })
}

fn category_of_floors(grid: &LogicGrid) -> Option<CategoryId> {
    grid.ordinary().find(|&category| is_word_for_floor(&grid.categories[category].name))
}

/// Floors are the order without being told if they are plainly listed from the lowest.
fn floors_as_order<'g>(grid: &'g LogicGrid, floors: CategoryId, layout: &Span) -> Result<CategoryId, LayoutFault<'g>> {
    let category = &grid.categories[floors];
    if goes_upwards(category) {
        Ok(floors)
    } else if category.is_numeric() {
        Err(LayoutFault::FloorsGoDown { category: &category.name, layout: layout.clone() })
    } else {
        Err(LayoutFault::PerhapsFloors { category: &category.name, layout: layout.clone() })
    }
}

fn is_named_like_position(category: &Category) -> bool {
    let name = loose(&category.name);
    matches!(name.strip_suffix('s').unwrap_or(&name), "position" | "house" | "seat" | "place")
}
