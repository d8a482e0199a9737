//! The grid of puzzle magazines, in which each category meets each other one once.
//!
//! With the categories A, B, C and D, it is this shape. Each category down the side is one stair.
//!
//! ```text
//!     B C D
//!   A # # #
//!   D # #
//!   C #
//! ```

use crate::model::{CategoryId, LogicGrid};

pub struct Staircase {
    pub across: Vec<CategoryId>,
    pub down: Vec<CategoryId>,
}

impl Staircase {
    pub fn new(grid: &LogicGrid) -> Self {
        let after_naming: Vec<CategoryId> = grid.ordinary().skip(1).collect();

        // Two shared items do not pick out one person, so shared categories only run across. They come first, where
        // every stair meets them.
        let mut across: Vec<CategoryId> =
            grid.category_ids().filter(|&category| !grid.categories[category].is_ordinary).collect();
        let has_shared = !across.is_empty();
        across.extend(&after_naming);

        let mut down = vec![grid.naming()];
        down.extend(after_naming.iter().rev());
        // The last stair meets only the shared categories.
        if !has_shared {
            down.pop();
        }
        Staircase { across, down }
    }

    /// The categories across that meet a stair. Stairs count from 0 at the top.
    pub fn met_by(&self, stair: usize) -> &[CategoryId] {
        &self.across[..self.across.len() - stair]
    }
}
