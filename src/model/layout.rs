//! Where people stand, and what the words of position mean there. Positions count from 0.

use crate::base::text::loose;

pub const WORDS_FOR_FLOORS: [&str; 4] = ["floor", "storey", "story", "level"];

/// Whether the name of a category, or of a position, says that it is about floors.
pub fn is_word_for_floor(name: &str) -> bool {
    let name = loose(name);
    WORDS_FOR_FLOORS.contains(&name.strip_suffix('s').unwrap_or(&name))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    None,
    Row,
    Circle,
    /// A row that stands on end: position 0 is the lowest floor, and "to the right" is up.
    Floors,
    Grid {
        rows: usize,
        columns: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Right,
    Above,
    Below,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    /// Exactly this many places away, on that side.
    Offset(Direction, usize),
    NextTo,
    /// Somewhere to the left.
    Before,
    After,
    /// Somewhere above, in the same column of a grid.
    Over,
    Under,
    Opposite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Position(usize),
    /// Either end of a row.
    End,
}

impl Relation {
    /// The same relation, seen from the other person.
    pub fn converse(self) -> Self {
        match self {
            Relation::Offset(Direction::Left, by) => Relation::Offset(Direction::Right, by),
            Relation::Offset(Direction::Right, by) => Relation::Offset(Direction::Left, by),
            Relation::Offset(Direction::Above, by) => Relation::Offset(Direction::Below, by),
            Relation::Offset(Direction::Below, by) => Relation::Offset(Direction::Above, by),
            Relation::Before => Relation::After,
            Relation::After => Relation::Before,
            Relation::Over => Relation::Under,
            Relation::Under => Relation::Over,
            Relation::NextTo | Relation::Opposite => self,
        }
    }
}

impl Layout {
    pub fn name(self) -> &'static str {
        match self {
            Layout::None => "none",
            Layout::Row => "row",
            Layout::Circle => "circle",
            Layout::Floors => "floors",
            Layout::Grid { .. } => "grid",
        }
    }

    /// Whether the positions lie in one line with two ends.
    pub fn is_line(self) -> bool {
        matches!(self, Layout::Row | Layout::Floors)
    }

    /// A position's row and column. Anything but a grid is one row.
    pub fn cell(self, position: usize) -> (usize, usize) {
        match self {
            Layout::Grid { columns, .. } => (position / columns, position % columns),
            _ => (0, position),
        }
    }

    /// How many steps apart two positions are: the short way round a circle, and along rows and columns on a grid.
    pub fn distance(self, people: usize, a: usize, b: usize) -> usize {
        let (row_a, column_a) = self.cell(a);
        let (row_b, column_b) = self.cell(b);
        let steps = row_a.abs_diff(row_b) + column_a.abs_diff(column_b);
        if self == Layout::Circle { steps.min(people - steps) } else { steps }
    }

    /// Whether someone at position `a` stands in the relation to someone at position `b`.
    pub fn relates(self, people: usize, a: usize, relation: Relation, b: usize) -> bool {
        let (row_a, column_a) = self.cell(a);
        let (row_b, column_b) = self.cell(b);
        match relation {
            Relation::Offset(Direction::Left, by) if self == Layout::Circle => (a + by) % people == b,
            Relation::Offset(Direction::Left, by) => row_a == row_b && column_a + by == column_b,
            Relation::Offset(Direction::Above, by) => column_a == column_b && row_a + by == row_b,
            Relation::Offset(..) | Relation::After | Relation::Under => self.relates(people, b, relation.converse(), a),
            Relation::NextTo => self.distance(people, a, b) == 1,
            Relation::Before => a < b,
            Relation::Over => column_a == column_b && row_a < row_b,
            Relation::Opposite => self.distance(people, a, b) * 2 == people,
        }
    }
}
