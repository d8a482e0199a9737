//! Pictures of where the numbered positions are: the seats of a round table, the places of a floor plan, or floors.
//!
//! A picture is left out if the page is too small for its numbers. The notes say the same in words.

use super::error::TypesetResult;
use super::graphic::{Graphic, Pen, Point, Size, Structure};
use super::pages::Pages;
use super::style::TextStyle;
use crate::model::{Layout, LogicGrid};
use crate::render::board::seat_direction;

const SPACE_BELOW: f32 = 12.0;

pub fn lay_out_diagram(pages: &mut Pages, grid: &LogicGrid) -> TypesetResult<()> {
    match grid.layout {
        Layout::Circle => round_table(pages, grid),
        Layout::Grid { rows, columns } => floor_plan(pages, grid, rows, columns),
        Layout::Floors => floor_plan(pages, grid, grid.people, 1),
        Layout::Row | Layout::None => Ok(()),
    }
}

fn figure(pages: &Pages, message: &str, grid: &LogicGrid) -> Structure {
    Structure::Figure { description: pages.voice.say_with(message, &[("count", grid.people.into())]) }
}

fn round_table(pages: &mut Pages, grid: &LogicGrid) -> TypesetResult<()> {
    const SEAT_TO_TABLE: f32 = 3.0;
    let style = TextStyle::plain(pages.design.small_size);
    let seat_radius = style.size * 0.9;

    // The seats lie on a ring, which grows so that they never touch.
    let ring_radius = seat_radius * (grid.people as f32 * 0.35).max(3.6);
    let height = 2.0 * (ring_radius + seat_radius);
    if height > pages.width().min(pages.height()) {
        return Ok(());
    }
    pages.make_room(height);
    let centre = Point { x: pages.middle(), y: pages.y() + height / 2.0 };
    pages.add(Graphic::Circle { centre, radius: ring_radius - seat_radius - SEAT_TO_TABLE, pen: Pen::Heavy });
    pages.within(figure(pages, "print-picture-table", grid), |pages| {
        (0..grid.people).try_for_each(|seat| {
            let (x, y) = seat_direction(grid, seat);
            let centre = Point { x: centre.x + ring_radius * x, y: centre.y + ring_radius * y };
            pages.add(Graphic::Circle { centre, radius: seat_radius, pen: Pen::Fine });
            pages.centred_text(centre, &(seat + 1).to_string(), style)
        })
    })?;
    pages.move_down(height + SPACE_BELOW);
    Ok(())
}

fn floor_plan(pages: &mut Pages, grid: &LogicGrid, rows: usize, columns: usize) -> TypesetResult<()> {
    let size = pages.design.small_size;
    let ems_high = if columns == 1 { 1.5 } else { 2.4 };
    let place = Size {
        width: (pages.width() / columns as f32).min(size * 6.0),
        height: (pages.height() / rows as f32).min(size * ems_high),
    };
    let style = TextStyle::plain((place.width.min(place.height) * 0.75).min(size));
    if style.size < pages.design.least_size {
        return Ok(());
    }
    let height = place.height * rows as f32;
    pages.make_room(height);
    pages.within(figure(pages, "print-picture-plan", grid), |pages| {
        (0..grid.people).try_for_each(|position| {
            let (row, column) = match grid.layout {
                Layout::Floors => (rows - 1 - position, 0),
                layout => layout.cell(position),
            };
            let corner = Point {
                x: pages.middle() + place.width * (column as f32 - columns as f32 / 2.0),
                y: pages.y() + place.height * row as f32,
            };
            pages.rectangle(corner, place, Pen::Heavy);
            let centre = Point { x: corner.x + place.width / 2.0, y: corner.y + place.height / 2.0 };
            pages.centred_text(centre, &(position + 1).to_string(), style)
        })
    })?;
    pages.move_down(height + SPACE_BELOW);
    Ok(())
}
