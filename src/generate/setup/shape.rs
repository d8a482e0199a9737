//! The size and the layout of the puzzle to make, from what the request says and what the theme allows.

use crate::generate::arrangement::Arrangement;
use crate::generate::assignment::{Assignment, Material};
use crate::generate::refusal::Obstacle;
use crate::generate::request::{Dimensions, Genre};
use crate::generate::theme::SceneKind;
use crate::model::{Layout, LogicGrid};
use crate::sentences::Register;

/// A theme file with more people than this is cut down for children.
const MOST_FOR_CHILDREN: usize = 6;

/// A shape that the theme is big enough for, with at least two people and one category.
#[derive(Clone, Copy)]
pub struct GridShape {
    /// Only of what is taken from the theme.
    pub size: Dimensions,
    pub layout: Layout,
}

impl GridShape {
    /// It is refused if any size of the run would be, so that a run does not stop halfway.
    pub fn of(assignment: &Assignment, theme: &LogicGrid) -> Result<Self, Obstacle> {
        for &size in &assignment.request.sizes {
            GridShape::with_size(size, assignment, theme)?;
        }
        GridShape::with_size(assignment.size.unwrap_or_else(|| usual_size(assignment, theme)), assignment, theme)
    }

    fn with_size(asked: Dimensions, assignment: &Assignment, theme: &LogicGrid) -> Result<Self, Obstacle> {
        let request = assignment.request;
        let arrangement = match (request.genre, assignment.material, request.scene_kind()) {
            (Genre::Grid, Material::Own(_), _) => request.arrangement,
            (_, _, Some(SceneKind::Arranged(arrangement))) => Some(arrangement),
            _ => Some(Arrangement::None),
        };
        let layout = match (arrangement, theme.layout) {
            (Some(Arrangement::Row), _) => Layout::Row,
            (Some(Arrangement::Circle), _) => Layout::Circle,
            (Some(Arrangement::None), _) => Layout::None,
            (Some(Arrangement::Floors), _) => Layout::Floors,
            (Some(Arrangement::Grid), _) | (None, Layout::Grid { .. }) => floor_plan(asked.people, theme)?,
            (None, layout) => layout,
        };
        let added = request.genre.own_categories();
        let allowed = Dimensions { people: theme.people, categories: theme.categories.len() + added };
        if !asked.fits_in(allowed) {
            return Err(Obstacle::ThemeTooSmall { asked, allowed });
        }
        // The items of one category have to be matched with something: positions, or the items of another.
        let fewest_categories = if layout == Layout::None { 2 } else { 1 };
        if asked.people < 2 || asked.categories < fewest_categories {
            return Err(Obstacle::NothingToWorkOut { asked });
        }
        Ok(GridShape { size: Dimensions { categories: asked.categories - added, ..asked }, layout })
    }
}

/// All of a theme file, unless everyone is to speak, or it is a whole class and children are to solve it.
fn usual_size(assignment: &Assignment, theme: &LogicGrid) -> Dimensions {
    let request = assignment.request;
    let usual = request.usual_size();
    let is_too_big = request.register == Register::Children && theme.people > MOST_FOR_CHILDREN && !request.keeps_clues;
    match (assignment.material, request.genre) {
        (Material::BuiltIn(..), _) => usual,
        (Material::Own(_), Genre::Grid) if !is_too_big => Dimensions::of(theme),
        (Material::Own(_), genre) => Dimensions {
            people: usual.people.min(theme.people),
            categories: usual.categories.min(theme.categories.len() + genre.own_categories()),
        },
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
