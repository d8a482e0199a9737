//! The size and the layout of the puzzle to make, from what the request says and what the theme allows.

use crate::generate::arrangement::Arrangement;
use crate::generate::refusal::Obstacle;
use crate::generate::request::{Dimensions, Request};
use crate::model::{Layout, LogicGrid};

const USUAL_SIZE: Dimensions = Dimensions { people: 5, categories: 4 };

/// A shape that the theme is big enough for, with at least two people and one category.
#[derive(Clone, Copy)]
pub struct GridShape {
    pub size: Dimensions,
    pub layout: Layout,
}

impl GridShape {
    /// By default, a small row.
    pub fn for_built_in(request: &Request, theme: &LogicGrid) -> Result<Self, Obstacle> {
        GridShape::settle(request, theme, GridShape { size: USUAL_SIZE, layout: Layout::Row })
    }

    /// By default, the file's own.
    pub fn for_file(request: &Request, theme: &LogicGrid) -> Result<Self, Obstacle> {
        GridShape::settle(request, theme, GridShape { size: Dimensions::of(theme), layout: theme.layout })
    }

    fn settle(request: &Request, theme: &LogicGrid, default: GridShape) -> Result<Self, Obstacle> {
        let size = match request.size {
            Some((people, categories)) => Dimensions { people, categories },
            None => default.size,
        };
        let layout = match (request.arrangement, default.layout) {
            (Some(Arrangement::Row), _) => Layout::Row,
            (Some(Arrangement::Circle), _) => Layout::Circle,
            (Some(Arrangement::None), _) => Layout::None,
            (Some(Arrangement::Grid), _) | (None, Layout::Grid { .. }) => floor_plan(size.people, theme)?,
            (None, layout) => layout,
        };
        let allowed = Dimensions::of(theme);
        if size.people > allowed.people || size.categories > allowed.categories {
            return Err(Obstacle::ThemeTooSmall { asked: size, allowed });
        }
        // The items of one category have to be matched with something: positions, or the items of another.
        let fewest_categories = if layout == Layout::None { 2 } else { 1 };
        if size.people < 2 || size.categories < fewest_categories {
            return Err(Obstacle::NothingToWorkOut { asked: size });
        }
        Ok(GridShape { size, layout })
    }
}

/// The theme's own plan if it fits, or else the squarest that has at least two rows.
fn floor_plan(people: usize, theme: &LogicGrid) -> Result<Layout, Obstacle> {
    if matches!(theme.layout, Layout::Grid { rows, columns } if rows * columns == people) {
        return Ok(theme.layout);
    }
    match (2..=people.isqrt()).rev().find(|&rows| people.is_multiple_of(rows)) {
        Some(rows) => Ok(Layout::Grid { rows, columns: people / rows }),
        None => Err(Obstacle::NoFloorPlan { people }),
    }
}
