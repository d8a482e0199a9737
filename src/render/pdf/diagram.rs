//! Pictures of where the numbered positions are: the seats of a round table, the places of a floor plan, or floors.

use super::error::TypesetResult;
use super::graphic::{Pen, Point, Size};
use super::pages::Pages;
use super::style::TextStyle;
use crate::model::{Layout, LogicGrid};
use crate::render::board::seat_direction;

const NUMBER_SIZE: f32 = 9.0;
const SPACE_BELOW: f32 = 12.0;

pub fn lay_out_diagram(pages: &mut Pages, grid: &LogicGrid) -> TypesetResult<()> {
    match grid.layout {
        Layout::Circle => round_table(pages, grid),
        Layout::Grid { rows, columns } => floor_plan(pages, grid, rows, columns),
        Layout::Floors => floor_plan(pages, grid, grid.people, 1),
        Layout::Row | Layout::None => Ok(()),
    }
}

fn round_table(pages: &mut Pages, grid: &LogicGrid) -> TypesetResult<()> {
    const SEAT_RADIUS: f32 = 9.5;
    /// From the middle of a seat inwards to the table, and outwards to the edge of the picture.
    const TO_TABLE: f32 = 13.0;
    const TO_EDGE: f32 = 10.0;

    // The seats lie on a ring, which grows so that they never touch.
    let ring_radius = (grid.people as f32 * 3.4).max(36.0);
    let height = 2.0 * ring_radius + 2.0 * TO_EDGE;
    pages.make_room(height);
    let centre = Point { x: pages.middle(), y: pages.y() + ring_radius + TO_EDGE };
    pages.circle(centre, ring_radius - TO_TABLE, Pen::Heavy);
    for seat in 0..grid.people {
        let (x, y) = seat_direction(grid, seat);
        let seat_centre = Point { x: centre.x + ring_radius * x, y: centre.y + ring_radius * y };
        pages.circle(seat_centre, SEAT_RADIUS, Pen::Heavy);
        pages.centred_text(seat_centre, &(seat + 1).to_string(), TextStyle::plain(NUMBER_SIZE))?;
    }
    pages.move_down(height + SPACE_BELOW);
    Ok(())
}

fn floor_plan(pages: &mut Pages, grid: &LogicGrid, rows: usize, columns: usize) -> TypesetResult<()> {
    const LARGEST_PLACE: Size = Size { width: 64.0, height: 30.0 };

    let place = Size {
        width: (pages.width() / columns as f32).min(LARGEST_PLACE.width),
        height: (pages.height() / rows as f32).min(LARGEST_PLACE.height),
    };
    let style = TextStyle::plain((place.width.min(place.height) * 0.6).min(NUMBER_SIZE));
    let height = place.height * rows as f32;
    pages.make_room(height);
    for position in 0..grid.people {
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
        pages.centred_text(centre, &(position + 1).to_string(), style)?;
    }
    pages.move_down(height + SPACE_BELOW);
    Ok(())
}
