//! The layouts that a request can ask for.

/// How the people of a generated puzzle are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Arrangement {
    /// In a line, from left to right.
    Row,
    /// Round a table.
    Circle,
    /// With no positions at all, so that clues are only about who has what.
    None,
    /// In rows and columns, as near to a square as the number of people allows.
    Grid,
    /// One above another.
    Floors,
}

impl Arrangement {
    /// Every arrangement. Later releases may add more.
    pub const ALL: &'static [Arrangement] =
        &[Arrangement::Row, Arrangement::Circle, Arrangement::None, Arrangement::Grid, Arrangement::Floors];

    /// The word for it in `puzzle generate --layout`, such as `circle`.
    pub fn name(self) -> &'static str {
        match self {
            Arrangement::Row => "row",
            Arrangement::Circle => "circle",
            Arrangement::None => "none",
            Arrangement::Grid => "grid",
            Arrangement::Floors => "floors",
        }
    }
}
