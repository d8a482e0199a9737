//! Words of position that the puzzle's layout gives no meaning, or more than one.

use super::layout::{CIRCLE, FLOORS, ROW, offer_layout, offer_order};
use super::remark::{FaultOrigin, InClue};
use super::snippet::{Snippet, WrittenRelation};
use crate::base::code::Code;
use crate::base::problem::{Fix, Problem, Span};
use crate::base::text::{code, list};
use crate::file::quoted;
use crate::model::{Category, Layout, LogicGrid, is_word_for_floor};

/// The kind of layout that some words need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NeededLayout {
    Row,
    /// A row, or floors.
    Line,
    Floors,
    Circle,
    Grid,
}

/// `stated` is the place in the file of the value of `layout`.
pub enum LayoutMismatch<'a> {
    InGuessPuzzle {
        words: Snippet<'a>,
    },
    /// `before`, in a file that does not say what the people are in order of. `orders` are the categories whose items have
    /// an order of their own.
    NoOrder {
        words: Snippet<'a>,
        orders: Vec<&'a str>,
    },
    LayoutIsNone {
        words: Snippet<'a>,
        stated: Option<Span>,
    },
    /// `above`, in a row or a circle. `is_bare` if it does not say how far.
    NoHeight {
        words: Snippet<'a>,
        is_bare: bool,
        grid: &'a LogicGrid,
        stated: Option<Span>,
    },
    /// `above`, with nothing to say how far.
    BareOnFloors {
        words: Snippet<'a>,
    },
    SidewaysOnFloors {
        words: Snippet<'a>,
    },
    SomewhereAcrossGrid {
        relation: WrittenRelation<'a>,
        other: Snippet<'a>,
        is_left: bool,
    },
    OppositeInGrid {
        relation: WrittenRelation<'a>,
        other: Snippet<'a>,
        has_two_rows: bool,
        has_two_columns: bool,
    },
    Other {
        words: Snippet<'a>,
        needed: NeededLayout,
        grid: &'a LogicGrid,
        stated: Option<Span>,
    },
}

impl InClue for LayoutMismatch<'_> {
    fn cause(&self) -> FaultOrigin {
        if let LayoutMismatch::NoOrder { .. } = self { FaultOrigin::NoLayout } else { FaultOrigin::Own }
    }

    fn file_fixes(&self) -> Vec<Fix> {
        match self {
            LayoutMismatch::NoOrder { orders, .. } => {
                orders.iter().map(|order| offer_order(order)).chain([offer_layout(None, ROW)]).collect()
            }
            LayoutMismatch::LayoutIsNone { stated, .. } => vec![offer_layout(stated.clone(), ROW)],
            LayoutMismatch::NoHeight { grid, .. } if ranking(grid).is_some() => Vec::new(),
            LayoutMismatch::NoHeight { is_bare, grid, stated, .. } => {
                let floors = (!is_bare).then(|| offer_layout(stated.clone(), FLOORS));
                floors.into_iter().chain(offer_grids(grid, stated)).collect()
            }
            // A grid may be written as a table of several lines, which no one value can replace.
            LayoutMismatch::Other { grid, .. } if matches!(grid.layout, Layout::Grid { .. }) => Vec::new(),
            LayoutMismatch::Other { needed, grid, stated, .. } => match needed {
                NeededLayout::Circle if grid.people % 2 == 0 => vec![offer_layout(stated.clone(), CIRCLE)],
                NeededLayout::Floors => vec![offer_layout(stated.clone(), FLOORS)],
                NeededLayout::Grid => offer_grids(grid, stated).collect(),
                NeededLayout::Circle | NeededLayout::Row | NeededLayout::Line => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn with_each_fix(&self) -> Option<Fix> {
        match self {
            LayoutMismatch::NoHeight { stated, grid, .. } if ranking(grid).is_none() => {
                Some(offer_layout(stated.clone(), FLOORS))
            }
            _ => None,
        }
    }
}

fn offer_grids(grid: &LogicGrid, stated: &Option<Span>) -> impl Iterator<Item = Fix> {
    let shape = |rows: usize| format!("{{ rows = {rows}, columns = {} }}", grid.people / rows);
    let row_counts = (2..grid.people).filter(|&rows| grid.people.is_multiple_of(rows));
    row_counts.map(move |rows| offer_layout(stated.clone(), &shape(rows)))
}

impl From<LayoutMismatch<'_>> for Problem {
    fn from(fault: LayoutMismatch) -> Self {
        match fault {
            LayoutMismatch::InGuessPuzzle { words } => {
                let message = format!("{} speaks of position, and a guess puzzle has none", code(words.text()));
                words.problem(Code::NoPositions, message).help("compare guesses with `guess(Ann) < guess(Bob)`")
            }
            LayoutMismatch::NoOrder { words, orders } => no_order(words, &orders),
            LayoutMismatch::LayoutIsNone { words, .. } => {
                let message = format!("{} speaks of position, but with `layout = \"none\"` there are no positions", code(words.text()));
                words.problem(Code::NoPositions, message).help("change the layout, or compare a category: `age(Ann) < age(Bob)`")
            }
            LayoutMismatch::NoHeight { words, grid, .. } if let Some(order) = ranking(grid) => words
                .problem(Code::WrongLayout, needs(words, "floors or a grid", grid))
                .help(format!(
                    "write `before` for nearer to {}, or `after` for nearer to {}",
                    code(&order.labels[0]),
                    code(&order.labels[order.len() - 1])
                ))
                .with_fixes(["before", "after"].map(|way| words.offer(way))),
            LayoutMismatch::NoHeight { words, is_bare, grid, .. } => words
                .problem(Code::WrongLayout, needs(words, "floors or a grid", grid))
                .help(
                    "for one person on each floor, add `layout = \"floors\"`, and write `directly above` or `somewhere above`; \
                     for rows and columns, add `layout = { rows = 2, columns = 3 }`",
                )
                .with_fixes(with_each_manner(words).filter(|_| is_bare).map(|way| words.offer(way))),
            LayoutMismatch::BareOnFloors { words } => {
                let ways: Vec<String> = with_each_manner(words).collect();
                words
                    .problem(Code::AmbiguousWords, format!("{} could mean on the next floor, or on any floor that way", code(words.text())))
                    .help(format!("write {} for the next floor, or {} for any", code(&ways[0]), code(&ways[1])))
                    .with_fixes(ways.iter().map(|way| words.offer(way)))
            }
            LayoutMismatch::SidewaysOnFloors { words } => words
                .problem(Code::WrongLayout, format!("{} needs a row, and this puzzle has floors", code(words.text())))
                .help("write `directly above`, `somewhere above`, `directly below` or `somewhere below`"),
            LayoutMismatch::SomewhereAcrossGrid { relation, other, is_left } => somewhere_across(relation, other, is_left),
            LayoutMismatch::OppositeInGrid { relation, other, has_two_rows, has_two_columns } => {
                let across_rows = has_two_rows.then_some((["above", "below"], "in the other row"));
                let across_columns = has_two_columns.then_some((["left_of", "right_of"], "in the other column"));
                opposite_in_grid(relation, other, across_rows.into_iter().chain(across_columns))
            }
            LayoutMismatch::Other { words, needed, grid, .. } => other_layout(words, needed, grid),
        }
    }
}

/// The order of a row, unless it is one of floors. Its first item may be the highest, as with medals, or the lowest.
fn ranking(grid: &LogicGrid) -> Option<&Category> {
    let order = &grid.categories[grid.order?];
    (grid.layout == Layout::Row && !is_word_for_floor(&order.name)).then_some(order)
}

fn with_each_manner(words: Snippet) -> impl Iterator<Item = String> {
    ["directly", "somewhere"].into_iter().map(move |manner| format!("{manner} {}", words.text()))
}

fn needs(words: Snippet, needed: &str, grid: &LogicGrid) -> String {
    let actual = match grid.layout {
        _ if grid.layout_is_inferred => "this file gives no layout".into(),
        Layout::Floors => "this puzzle has floors".into(),
        layout => format!("this puzzle is a {}", layout.name()),
    };
    format!("{} needs {needed}, and {actual}", code(words.text()))
}

fn no_order(words: Snippet, orders: &[&str]) -> Problem {
    const AS_ROW: &str = "if the people stand in a row, add `layout = \"row\"`";
    let lines: Vec<String> = orders.iter().map(|order| code(format!("order = {}", quoted(order)))).collect();
    let help = if lines.is_empty() {
        format!("{AS_ROW} at the top of the file; if a category lists its items in that order, name it with `order`")
    } else {
        format!("if it is about a category, add {} at the top of the file; {AS_ROW}", list(&lines, "or"))
    };
    words
        .problem(Code::UnclearOrder, format!("{} needs to know what the people are in order of", code(words.text())))
        .help(help)
}

fn somewhere_across(relation: WrittenRelation, other: Snippet, is_left: bool) -> Problem {
    let (a, b) = (relation.subject.text(), other.text());
    let in_any_row = format!("column({a}) {} column({b})", if is_left { "<" } else { ">" });
    let in_same_row = format!("row({a}) = row({b}) and {in_any_row}");
    let ways = [in_same_row, in_any_row].map(|way| if relation.is_negated { format!("not ({way})") } else { way });
    relation
        .words
        .problem(
            Code::WrongLayout,
            format!("on a grid, {} could mean in the same row, or in any", code(relation.words.text())),
        )
        .help(format!("write {} for the same row, or {} for any", code(&ways[0]), code(&ways[1])))
        .with_fixes(ways.map(|way| relation.whole.offer_joined(way)))
}

/// Each reading has the two relations that lead across the grid, and what that comes to.
fn opposite_in_grid<'r>(
    relation: WrittenRelation,
    other: Snippet,
    readings: impl Iterator<Item = ([&'r str; 2], &'r str)>,
) -> Problem {
    let connective = if relation.is_negated { " and " } else { " or " };
    let way = |word: &str| format!("{} {}{word} {}", relation.subject.text(), relation.not(), other.text());
    let ways: Vec<(String, &str)> =
        readings.map(|(words, meaning)| (words.map(way).join(connective), meaning)).collect();
    let told: Vec<String> =
        ways.iter().map(|(way, meaning)| format!("for the facing place {meaning}, write {}", code(way))).collect();
    relation
        .words
        .problem(
            Code::WrongLayout,
            format!("{} needs a circle, and this puzzle is a grid", code(relation.words.text())),
        )
        .help(told.join("; "))
        .with_fixes(ways.into_iter().map(|(way, _)| relation.whole.offer_joined(way)))
}

fn other_layout(words: Snippet, needed: NeededLayout, grid: &LogicGrid) -> Problem {
    let (needed, help) = match (needed, grid.layout) {
        (NeededLayout::Row | NeededLayout::Line, Layout::Circle) => (
            "a row",
            "a circle has no ends; use `next_to`, `left_of`, `right_of`, `directly between` or a seat's number",
        ),
        (NeededLayout::Row | NeededLayout::Line, _) => {
            ("a row", "use `next_to` or a place's number, or compare `row(…)` and `column(…)`")
        }
        (NeededLayout::Floors, Layout::Grid { .. }) => {
            ("floors", "a grid's top row is `row(A) = 1`, and the rows count downwards")
        }
        (NeededLayout::Floors, _) => {
            ("floors", "add `layout = \"floors\"`; the ends of a row are `at first` and `at last`")
        }
        (NeededLayout::Circle, Layout::Grid { .. }) => {
            ("a circle", "say which places face each other with `row(…)` and `column(…)`")
        }
        (NeededLayout::Circle, _) => (
            "a circle",
            "for a round table, add `layout = \"circle\"`; for two rows that face each other, `layout = { rows = 2, columns = … }`",
        ),
        (NeededLayout::Grid, Layout::Floors) => ("a grid", "the number of someone's floor is `floor(Ann)`"),
        (NeededLayout::Grid, _) => ("a grid", "add `layout = { rows = 2, columns = 3 }`"),
    };
    words.problem(Code::WrongLayout, needs(words, needed, grid)).help(help)
}
