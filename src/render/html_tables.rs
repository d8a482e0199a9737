//! The boards that are tables. Each has a `corner`, where its two sets of headings meet; the script measures it to
//! learn how much of the board they cover.

use super::board::{asked_categories, shown_items};
use super::cell::BoardCell;
use super::html_cells::{CellFace, CellWriter};
use super::staircase::Staircase;
use crate::base::budget::Abortable;
use crate::model::{CategoryId, ItemId, LogicGrid};
use maud::{Markup, html};

/// A column for each person, and a row for each category.
pub fn houses(writer: &mut CellWriter) -> Abortable<Markup> {
    let people = writer.people();
    Ok(html! {
        table.houses {
            thead {
                tr {
                    td.corner {}
                    @for &who in &people {
                        th scope="col" data-heading=(writer.id(who)) { (writer.label(who)) }
                    }
                }
            }
            tbody {
                @for category in asked_categories(writer.grid) {
                    tr {
                        th.side.upright scope="row" { span { (writer.heading(category)) } }
                        @for &who in &people {
                            td { (writer.choices(who, category)?) }
                        }
                    }
                }
            }
        }
    })
}

/// A row for each floor, from the top down, and a column for each category.
pub fn floors(writer: &mut CellWriter) -> Abortable<Markup> {
    let categories = asked_categories(writer.grid);
    Ok(html! {
        table.houses.floors {
            thead {
                tr {
                    td.corner {}
                    @for &category in &categories {
                        th scope="col" { (writer.heading(category)) }
                    }
                }
            }
            tbody {
                @for floor in writer.people().into_iter().rev() {
                    tr {
                        th.side scope="row" data-heading=(writer.id(floor)) { span { (writer.label(floor)) } }
                        @for &category in &categories {
                            td { (writer.choices(floor, category)?) }
                        }
                    }
                }
            }
        }
    })
}

pub fn staircase(writer: &mut CellWriter) -> Abortable<Markup> {
    let staircase = Staircase::new(writer.grid);
    let rows = staircase.down.len() * writer.grid.people;
    let columns = items_of(writer.grid, &staircase.across).len();
    Ok(html! {
        table.staircase style={ "--rows: " (rows) "; --columns: " (columns) } {
            (staircase_headings(writer, &staircase.across))
            @for (place, &category) in staircase.down.iter().enumerate() {
                (stair(writer, category, staircase.met_by(place))?)
            }
        }
    })
}

/// The names of the categories, and under them their items. A role's one item is labelled with the role's name.
fn staircase_headings(writer: &CellWriter, across: &[CategoryId]) -> Markup {
    html! {
        thead {
            tr {
                td.corner colspan="2" rowspan="2" {}
                @for &category in across {
                    @if writer.grid.categories[category].is_role {
                        td.first {}
                    } @else {
                        th.group.first scope="colgroup" colspan=(shown_items(writer.grid, category).len()) {
                            span { (writer.heading(category)) }
                        }
                    }
                }
            }
            tr {
                @for item in items_of(writer.grid, across) {
                    th.upright.first[item.index == 0] scope="col" data-item-heading=(writer.id(item)) {
                        span { (writer.label(item)) }
                    }
                }
            }
        }
    }
}

/// The rows in which one category down the side meets some of those across.
fn stair(writer: &mut CellWriter, category: CategoryId, across: &[CategoryId]) -> Abortable<Markup> {
    let columns = items_of(writer.grid, across);
    Ok(html! {
        tbody {
            @for who in shown_items(writer.grid, category) {
                tr {
                    @if who.index == 0 {
                        th.group.side.upright scope="rowgroup" rowspan=(writer.grid.people) {
                            span { (writer.heading(category)) }
                        }
                    }
                    th.side scope="row" data-heading=(writer.id(who)) { span { (writer.label(who)) } }
                    @for &item in &columns {
                        td.first[item.index == 0] {
                            (writer.cell(BoardCell { who: who.into(), item }, CellFace::Blank)?)
                        }
                    }
                }
            }
        }
    })
}

fn items_of(grid: &LogicGrid, categories: &[CategoryId]) -> Vec<ItemId> {
    categories.iter().flat_map(|&category| shown_items(grid, category)).collect()
}
