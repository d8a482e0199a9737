//! What a board shows of a logic grid, whether on a page or in a book.

use crate::model::{Axis, Category, CategoryId, ItemId, LogicGrid};

/// The categories that a player has to fill in: all but the one that tells the people apart, which is the positions'
/// own category, or with no layout the names.
pub fn asked_categories(grid: &LogicGrid) -> Vec<CategoryId> {
    let row_axis = grid.row_axis();
    grid.category_ids().filter(|&category| Axis::Category(category) != row_axis).collect()
}

/// The items of a category that have cells on a board. A role needs only its "yes".
pub fn shown_items(grid: &LogicGrid, category: CategoryId) -> impl ExactSizeIterator<Item = ItemId> + use<> {
    let indices = if grid.categories[category].is_role {
        Category::HOLDER..Category::HOLDER + 1
    } else {
        0..grid.categories[category].len()
    };
    indices.map(move |index| category.item(index))
}

/// The x and y of a seat at a round table of radius 1, seen from above with y going down. Sitters face inwards, so
/// going to their right is going anticlockwise.
pub fn seat_direction(grid: &LogicGrid, seat: usize) -> (f32, f32) {
    let angle = std::f32::consts::TAU * seat as f32 / grid.people as f32;
    angle.sin_cos()
}
