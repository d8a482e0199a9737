//! The boards that are pictures of a place, with a card for each seat or room where it really is.

use super::board::{asked_categories, seat_direction};
use super::html_cells::CellWriter;
use crate::base::budget::Abortable;
use crate::base::text::printable;
use crate::model::{Attribute, LogicGrid};
use maud::{Markup, html};

/// The rooms in their rows and columns, seen as the clues speak of them.
pub fn floor_plan(writer: &mut CellWriter, columns: usize) -> Abortable<Markup> {
    Ok(html! {
        div.plan style={ "--columns: " (columns) } {
            p.compass {
                span.to-left { (writer.phrases.get("left")) }
                span.to-right { (writer.phrases.get("right")) }
            }
            @for room in writer.people() {
                (card(writer, room, None)?)
            }
        }
    })
}

/// A table seen from above. The first seat is at its foot, and the others follow anticlockwise: up the right side,
/// across the head if a seat is opposite the first, and down the left side.
pub fn round_table(writer: &mut CellWriter) -> Abortable<Markup> {
    let people = writer.grid.people;
    let on_each_side = (people - 1) / 2;
    let mut seats = |places: std::ops::Range<usize>| -> Abortable<Markup> {
        Ok(html! {
            @for place in places {
                (card(writer, writer.grid.seat(place), Some(neighbours(writer, place)))?)
            }
        })
    };
    let foot = seats(0..1)?;
    let right = seats(1..1 + on_each_side)?;
    let head = seats(1 + on_each_side..people - on_each_side)?;
    let left = seats(people - on_each_side..people)?;
    Ok(html! {
        div.ring {
            div.ring-foot { (foot) }
            div.ring-right { (right) }
            div.ring-head { (head) }
            div.ring-left { (left) }
            div.ring-middle {
                (table_top(writer))
                p { (writer.phrases.get("facing-inwards")) }
            }
        }
    })
}

/// What a seat is called in a small space: its number, or its item if a category gives the order.
fn short_name(grid: &LogicGrid, place: usize) -> String {
    match grid.seat(place).item() {
        Some(item) => printable(grid.label(item)).into_owned(),
        None => (place + 1).to_string(),
    }
}

/// Which seats are to a sitter's own left and right.
fn neighbours(writer: &CellWriter, place: usize) -> String {
    let people = writer.grid.people;
    let left = short_name(writer.grid, (place + people - 1) % people);
    let right = short_name(writer.grid, (place + 1) % people);
    writer.phrases.fill("neighbours", &[("left", &left), ("right", &right)])
}

/// A picture of the table and its numbered seats, with arrows for the left and right of whoever sits at its foot.
fn table_top(writer: &CellWriter) -> Markup {
    /// How far the middle of a seat is from that of the table.
    const SEAT_DISTANCE: f32 = 66.0;
    /// The gap between a seat and the table.
    const CLEARANCE: f32 = 3.0;
    /// An arc with an arrowhead, from near the foot of the table towards the right.
    const ARROW: &str = "M6 41.6A42 42 0 0 0 37 20M30 23L37 20L37.5 27.5";
    let grid = writer.grid;
    let seat_radius = (150.0 / grid.people as f32).min(12.0);
    html! {
        // The cards say all this in words.
        svg viewBox="-80 -80 160 160" aria-hidden="true" {
            circle.top r=(SEAT_DISTANCE - CLEARANCE - seat_radius) {}
            path d=(ARROW) {}
            path d=(ARROW) transform="scale(-1 1)" {}
            text x="-22" y="8" font-size="12" { (writer.phrases.get("left")) }
            text x="22" y="8" font-size="12" { (writer.phrases.get("right")) }
            @for seat in 0..grid.people {
                @let (x, y) = seat_direction(grid, seat);
                g transform=(format!("translate({:.1} {:.1})", SEAT_DISTANCE * x, SEAT_DISTANCE * y)) {
                    circle r=(seat_radius) {}
                    text font-size=(seat_radius * 1.1) { (seat + 1) }
                }
            }
        }
    }
}

fn card(writer: &mut CellWriter, seat: Attribute, note: Option<String>) -> Abortable<Markup> {
    let categories = asked_categories(writer.grid);
    // The lists go side by side, but in more than one row if the card would be very wide.
    let across = match categories.len() {
        0 => 1,
        4 => 2,
        count => count.min(3),
    };
    let label = writer.label(seat);
    Ok(html! {
        div.seat role="group" aria-label=(label) style={ "--across: " (across) } {
            div.nameplate data-heading=(writer.id(seat)) {
                h2 { (label) }
                @if let Some(note) = note { p { (note) } }
            }
            @for category in categories {
                div {
                    h3 { (writer.heading(category)) }
                    (writer.choices(seat, category)?)
                }
            }
        }
    })
}
