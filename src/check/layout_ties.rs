//! The clues that a file's layout hangs on.
//!
//! A file that states no layout is a row only because something in it speaks of position, and a circle's seats are
//! told apart only because something names one. So deleting a clue can change what all the others are about.

use crate::model::{ClueId, Layout, LogicGrid, Puzzle, PuzzleKind, Speaks};

/// What deleting some clues does to the layout of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LayoutChange {
    /// Nothing else implies the row, and other clues need it. The file is refused until `layout = "row"` is added.
    NeedsRow,
    /// Nothing else speaks of position, so a solution becomes only who has what.
    NoPositions,
    /// Nothing else names a seat, so the rotations of the circle become one solution.
    Rotates,
}

impl LayoutChange {
    /// The word for it in the JSON of `puzzle check`: `needs-row`, `no-positions` or `rotates`.
    pub fn name(self) -> &'static str {
        match self {
            LayoutChange::NeedsRow => "needs-row",
            LayoutChange::NoPositions => "no-positions",
            LayoutChange::Rotates => "rotates",
        }
    }

    /// Makes the grid what the file then gives. One that needs a row is taken to have been given it.
    pub(super) fn apply_to(self, grid: &mut LogicGrid) {
        match self {
            LayoutChange::NeedsRow => grid.layout_is_inferred = false,
            LayoutChange::NoPositions => grid.layout = Layout::None,
            LayoutChange::Rotates => grid.rotates = true,
        }
    }
}

/// How the layout of one file depends on its clues. Questions and clues that are only set aside stay in the file, so
/// if one of those holds the layout in place, nothing depends on the rest.
pub enum LayoutTies {
    None,
    Row {
        /// For each clue, what it says of position.
        clues: Vec<Speaks>,
        /// Something that is never deleted needs the row.
        is_always_needed: bool,
    },
    Seats {
        /// For each clue, whether it names a seat.
        clues: Vec<bool>,
    },
}

impl LayoutTies {
    pub fn new(puzzle: &Puzzle) -> Self {
        let PuzzleKind::Grid(grid) = &puzzle.kind else { return LayoutTies::None };
        let set_aside = puzzle.clues.iter().filter(|clue| clue.statement.is_none()).map(|clue| clue.speaks);
        let lasting: Vec<Speaks> = puzzle.questions.iter().map(|question| question.speaks).chain(set_aside).collect();
        let clues = puzzle.clues.iter().map(|clue| clue.speaks);

        let is_inferred_row = grid.layout_is_inferred && grid.has_positions();
        let has_named_seats = grid.layout == Layout::Circle && grid.order.is_none() && !grid.rotates;
        if is_inferred_row && !lasting.iter().any(|speaks| speaks.of_position) {
            let is_always_needed = lasting.iter().any(|speaks| speaks.of_sequence);
            LayoutTies::Row { clues: clues.collect(), is_always_needed }
        } else if has_named_seats && !lasting.iter().any(|speaks| speaks.of_seat) {
            LayoutTies::Seats { clues: clues.map(|speaks| speaks.of_seat).collect() }
        } else {
            LayoutTies::None
        }
    }

    /// Whether the layout hangs on some clues, and this one is enough to keep it as it is.
    pub fn holds_layout(&self, clue: ClueId) -> bool {
        match self {
            LayoutTies::None => false,
            LayoutTies::Row { clues, .. } => clues[clue].of_position,
            LayoutTies::Seats { clues } => clues[clue],
        }
    }

    /// What happens to the layout if only these clues are kept.
    pub fn change(&self, kept: &[ClueId]) -> Option<LayoutChange> {
        match self {
            LayoutTies::None => None,
            _ if kept.iter().any(|&clue| self.holds_layout(clue)) => None,
            LayoutTies::Row { clues, is_always_needed } => {
                let is_needed = *is_always_needed || kept.iter().any(|&clue| clues[clue].of_sequence);
                Some(if is_needed { LayoutChange::NeedsRow } else { LayoutChange::NoPositions })
            }
            LayoutTies::Seats { .. } => Some(LayoutChange::Rotates),
        }
    }
}
