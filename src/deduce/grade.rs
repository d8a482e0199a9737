//! How hard a puzzle is.

/// How hard a puzzle is for a person. Grades compare from the easiest to the hardest.
///
/// A logic grid has the easiest grade whose moves finish it, and each grade has all the moves of those before it. So
/// the grade does not depend on the order of clues, categories or items. A guess puzzle goes by how many candidates its
/// most telling clue leaves, and is never extreme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// It is enough to read one clue at a time against what has been placed, and to fill in last cells.
    Easy,
    /// Some clue must be read against the cells that are still open.
    Medium,
    /// It takes a pattern on the board, such as a pair, or two clues at once, or the many cases of a long clue.
    Hard,
    /// It takes a what-if: a supposition from which easy and medium moves lead to a contradiction.
    Expert,
    /// It takes a what-if with hard moves or other what-ifs inside it, or else a search.
    Extreme,
}

impl Grade {
    /// Every grade, from the easiest to the hardest.
    pub const ALL: &'static [Grade] = &[Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Extreme];

    /// The hardest grade that is easier than this one.
    pub(crate) fn next_easier(self) -> Option<Grade> {
        Grade::ALL.iter().copied().rfind(|&other| other < self)
    }

    /// The name that the manual, the command's flags and JSON have for it, such as `"easy"`.
    pub fn name(self) -> &'static str {
        match self {
            Grade::Easy => "easy",
            Grade::Medium => "medium",
            Grade::Hard => "hard",
            Grade::Expert => "expert",
            Grade::Extreme => "extreme",
        }
    }
}
