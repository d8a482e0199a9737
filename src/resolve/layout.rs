//! Settles the layout and the order, once for the whole file.

use super::error_log::ErrorLog;
use super::names::Names;
use super::placing::speaks;
use crate::base::code::Code;
use crate::base::problem::{Problem, Span};
use crate::base::text::{code, loose};
use crate::clue::Expression;
use crate::file::{Document, LayoutEntry, Text};
use crate::model::CategoryId;
use crate::model::PuzzleKind;
use crate::model::{Category, Layout, Puzzle};

pub fn settle<'a>(
    document: &Document,
    names: &Names,
    trees: impl Iterator<Item = (&'a Expression, &'a Text)>,
    puzzle: &mut Puzzle,
    errors: &mut ErrorLog,
) {
    if puzzle.is_guess() {
        return;
    }
    let mut settled_order = None;
    let stated = document.layout.as_ref().map(|(layout, span)| stated_layout(*layout, span, puzzle.people(), errors));
    let spoken = || -> Option<Span> {
        let mut trees = trees;
        trees.find_map(|(node, text)| speaks(node, names).map(|span| text.place(&span)))
    };
    let spoken = if stated.is_none() { spoken() } else { None };

    if let Some(order) = &document.order {
        settled_order = errors.keep(names.category(puzzle, &order.text, &order.span).and_then(|category| {
            if !puzzle.categories()[category].is_ordinary {
                let problem = Problem::new(
                    Code::Order,
                    format!("{} has shared items, so it cannot be the order", code(&order.text)),
                    order.span.clone(),
                );
                return Err(problem.help("name a category with one item for each position"));
            }
            match &document.layout {
                Some((LayoutEntry::None, span)) => Err(Problem::new(
                    Code::Order,
                    "`order` and `layout = \"none\"` contradict each other",
                    order.span.clone(),
                )
                .note("this puts the people in order")
                .also(span.clone(), "this says that they have none")
                .help("delete one of the two")),
                _ => Ok(category),
            }
        }));
    } else if stated != Some(Layout::None) {
        let counting: Vec<CategoryId> = puzzle
            .logic_grid()
            .ordinary()
            .filter(|&category| puzzle.categories()[category].counts_from_one())
            .collect();
        let obvious: Vec<CategoryId> =
            counting.iter().copied().filter(|&category| names_positions(&puzzle.categories()[category])).collect();
        let place = spoken.clone().or_else(|| document.layout.as_ref().map(|(_, span)| span.clone()));
        match (&obvious[..], counting.first(), place) {
            ([order], ..) => settled_order = Some(*order),
            ([first, second, ..], _, Some(span)) => {
                let [first, second] = [first, second].map(|&category| &puzzle.categories()[category].name);
                let problem = Problem::new(
                    Code::UnclearOrder,
                    format!("both {} and {} could be the positions", code(first), code(second)),
                    span,
                );
                errors.push(
                    problem.help(format!("add `order = \"{first}\"` or `order = \"{second}\"` at the top of the file")),
                );
            }
            ([], Some(&category), Some(span)) if stated.is_none() => {
                let name = &puzzle.categories()[category].name;
                let message = format!(
                    "this speaks of position, and {} runs from 1 to {}: is that the position?",
                    code(name),
                    puzzle.people()
                );
                let help = format!(
                    "if it is, add `order = \"{name}\"` at the top of the file; if not, add `layout = \"row\"`"
                );
                errors.push(Problem::new(Code::UnclearOrder, message, span).help(help));
            }
            _ => {}
        }
    }
    let has_order = settled_order.is_some() || document.order.is_some();
    if let PuzzleKind::Grid(grid) = &mut puzzle.kind {
        grid.order = settled_order;
        grid.layout = stated.unwrap_or(if has_order || spoken.is_some() { Layout::Row } else { Layout::None });
        grid.layout_is_inferred = stated.is_none() && !has_order;
        grid.rotates = grid.layout == Layout::Circle && !has_order;
    }
}

fn names_positions(category: &Category) -> bool {
    let name = loose(&category.name);
    matches!(name.strip_suffix('s').unwrap_or(&name), "position" | "house" | "seat" | "place")
}

fn stated_layout(layout: LayoutEntry, span: &Span, people: usize, errors: &mut ErrorLog) -> Layout {
    match layout {
        LayoutEntry::None => Layout::None,
        LayoutEntry::Row => Layout::Row,
        LayoutEntry::Circle => {
            if people < 2 {
                errors.push(
                    Problem::new(Code::Layout, "a circle needs at least two people", span.clone())
                        .help("add people, or write `layout = \"row\"`"),
                );
            }
            Layout::Circle
        }
        LayoutEntry::Grid { rows, columns } if rows.checked_mul(columns) == Some(people) => {
            Layout::Grid { rows, columns }
        }
        LayoutEntry::Grid { rows, columns } => {
            let problem = Problem::new(
                Code::Layout,
                format!("a grid of {rows} by {columns} does not hold {people} people"),
                span.clone(),
            );
            errors.push(problem.help(format!("make rows × columns equal {people}")));
            Layout::Grid { rows: 1, columns: people }
        }
    }
}
