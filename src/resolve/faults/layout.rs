//! What can be wrong with `layout` and `order`, and the fixes that write those keys.

use crate::base::code::Code;
use crate::base::problem::{Certainty, Edit, Fix, Problem, Span};
use crate::base::text::code;
use crate::file::{Scalar, quoted};

/// Where a variant has `layout`, that is the place of the value of that key.
pub enum LayoutFault<'a> {
    CircleOfOne {
        layout: Span,
    },
    GridSize {
        rows: usize,
        columns: usize,
        people: usize,
        layout: Span,
    },
    SharedOrder {
        order: &'a Scalar,
    },
    OrderWithoutPositions {
        order: &'a Scalar,
        layout: Span,
    },
    /// Two categories are named like positions, and run from 1.
    TwoOrders {
        first: &'a str,
        second: &'a str,
        span: Span,
    },
    FloorsGoDown {
        category: &'a str,
        layout: Span,
    },
    /// A category is named like floors, and its labels do not show which way they go.
    PerhapsFloors {
        category: &'a str,
        layout: Span,
    },
    /// A warning: `words` speak of height in a grid whose places are floors. If `layout = "floors"` would do, `bare_words`
    /// has the start of each `above` and `below` that would then need `directly`.
    UpsideDown {
        words: Span,
        layout: Span,
        bare_words: Option<Vec<usize>>,
    },
    /// A warning: a category is named like a position, but is not the order, since it does not run 1, 2, 3…
    NotTheOrder {
        category: &'a str,
        span: Span,
    },
    /// A category runs from 1, but is not named like a position.
    PerhapsOrder {
        category: &'a str,
        people: usize,
        span: Span,
    },
}

impl From<LayoutFault<'_>> for Problem {
    fn from(fault: LayoutFault) -> Self {
        match fault {
            LayoutFault::CircleOfOne { layout } => {
                Problem::new(Code::Layout, "a circle needs at least two people", layout.clone())
                    .help("add people, or write `layout = \"row\"`")
                    .with_fixes([offer_layout(Some(layout), ROW)])
            }
            LayoutFault::GridSize { rows, columns, people, layout } => {
                let message = format!("a grid of {rows} by {columns} does not hold {people} people");
                Problem::new(Code::Layout, message, layout).help(format!("make rows × columns equal {people}"))
            }
            LayoutFault::SharedOrder { order } => {
                let message = format!("{} has shared items, so it cannot be the order", code(&order.text));
                Problem::new(Code::Order, message, order.span.clone())
                    .help("name a category with one item for each position")
            }
            LayoutFault::OrderWithoutPositions { order, layout } => {
                Problem::new(Code::Order, "`order` and `layout = \"none\"` contradict each other", order.span.clone())
                    .note("this puts the people in order")
                    .also(layout.clone(), "this says that they have none")
                    .help("delete one of the two")
                    .with_fixes([offer_layout(Some(layout), ROW)])
            }
            LayoutFault::TwoOrders { first, second, span } => {
                let message = format!("both {} and {} could be the positions", code(first), code(second));
                Problem::new(Code::UnclearOrder, message, span)
                    .help(format!("add `order = \"{first}\"` or `order = \"{second}\"` at the top of the file"))
                    .with_fixes([first, second].map(offer_order))
            }
            LayoutFault::FloorsGoDown { category, layout } => Problem::new(
                Code::Order,
                format!("floors go from the lowest, and the numbers of {} do not rise", code(category)),
                layout,
            )
            .help("list them from the lowest to the highest"),
            LayoutFault::PerhapsFloors { category, layout } => Problem::new(
                Code::UnclearOrder,
                format!("it is not clear which item of {} is the lowest floor", code(category)),
                layout,
            )
            .help(format!(
                "list them from the lowest to the highest, and add `order = \"{category}\"` at the top of the file"
            ))
            .with_fixes([offer_order(category)]),
            LayoutFault::UpsideDown { words, layout, bare_words } => {
                let as_floors = |starts: Vec<usize>| {
                    let mut fix = offer_layout(Some(layout.clone()), FLOORS);
                    fix.edits.extend(
                        starts.into_iter().map(|start| Edit { span: start..start, replacement: "directly ".into() }),
                    );
                    fix.edits.sort_by_key(|edit| edit.span.start);
                    fix
                };
                Problem::new(Code::OtherReading, "a grid is numbered from the top, so here the first floor is the highest", words)
                    .also(layout.clone(), "the grid")
                    .help("for floors that count from the bottom, write `layout = \"floors\"`, and `directly above` or `somewhere above`")
                    .with_fixes(bare_words.map(as_floors))
            }
            LayoutFault::NotTheOrder { category, span } => Problem::new(
                Code::OtherReading,
                format!("the positions here have nothing to do with {}", code(category)),
                span,
            )
            .help(format!("if its items are the positions, add `order = \"{category}\"` at the top of the file"))
            .with_fixes([offer_order(category)]),
            LayoutFault::PerhapsOrder { category, people, span } => {
                let message = format!(
                    "this speaks of position, and {} runs from 1 to {people}: is that the position?",
                    code(category)
                );
                let help = format!(
                    "if it is, add `order = \"{category}\"` at the top of the file; if not, add `layout = \"row\"`"
                );
                Problem::new(Code::UnclearOrder, message, span)
                    .help(help)
                    .with_fixes([offer_order(category), offer_layout(None, ROW)])
            }
        }
    }
}

pub(super) const ROW: &str = "\"row\"";
pub(super) const CIRCLE: &str = "\"circle\"";
pub(super) const FLOORS: &str = "\"floors\"";

/// Gives `layout` a value, which is TOML. `stated` is the place of the value that it has, if it has one.
pub(super) fn offer_layout(stated: Option<Span>, value: &str) -> Fix {
    let line = format!("layout = {value}");
    match stated {
        Some(span) => Fix { title: format!("write {}", code(line)), ..Fix::replace(span, value, Certainty::Possible) },
        None => offer_first_line(&line),
    }
}

/// For a file that has no `order`.
pub(super) fn offer_order(category: &str) -> Fix {
    offer_first_line(&format!("order = {}", quoted(category)))
}

fn offer_first_line(line: &str) -> Fix {
    let edit = Edit { span: 0..0, replacement: format!("{line}\n") };
    Fix { title: format!("add {}", code(line)), edits: vec![edit], certainty: Certainty::Possible }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn a_layout_that_cannot_be_may_be_a_row() {
        assert_possible("layout = 'circle'\n[categories]\nname = ['Ann']", &["layout = \"row\""]);
        assert_possible(&format!("layout = 'none'\norder = 'pet'{CATEGORIES}"), &["layout = \"row\""]);
    }

    #[test]
    fn each_way_to_settle_the_order_is_offered() {
        let file = |categories: &str| with_clue("", "Ann next_to Bob", &format!("{CATEGORIES}{categories}"));
        assert_possible(&file("rank = [1, 2, 3, 4]"), &["order = \"rank\"", "layout = \"row\""]);
        assert_possible(&file("seat = [1, 2, 3, 4]\nhouse = [1, 2, 3, 4]"), &["order = \"seat\"", "order = \"house\""]);
    }
}
