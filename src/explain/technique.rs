//! The kinds of step. `docs/explaining.md` has an example of each.

/// The kind of reasoning that a step of an explanation takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Technique {
    /// A clue, read with nothing else in mind.
    Direct,
    /// A clue, read against what has been placed.
    Placed,
    /// A clue, read against the cells that are still open.
    OpenCells,
    /// Every way in which a long clue can hold.
    Cases,
    /// A line of the board has one open cell.
    LastCell,
    /// A shared item has all its holders, or needs all its candidates.
    HeadCount,
    /// Someone who has a shared item is none of the people who lack it.
    Transitivity,
    /// Someone has one of a few items, so what goes with none of those is not theirs.
    CrossElimination,
    /// Two people use up two items between them.
    Pair,
    /// Three people use up three items between them.
    Triple,
    /// Two clues about one person, read together.
    TwoClues,
    /// A supposition that leads to a contradiction.
    WhatIf,
    /// A what-if with other what-ifs inside it.
    NestedWhatIf,
    /// The free choice of one seat in a circle that can be turned.
    Viewpoint,
    /// No technique goes further, and the solver gives the result.
    Search,
    /// In a guess puzzle, the answers that the most telling clue allows.
    Candidates,
    /// In a guess puzzle, why one candidate fails.
    Trial,
    /// In a guess puzzle, the candidates that are left.
    LastCandidate,
    /// Two items go together, so what is marked for one is true of the other.
    Carry,
    /// A last cell or a head count among people who have no position yet, which a table has no line for.
    LastOption,
    /// Clues that put several people in order, read together.
    Chain,
    /// Neighbors who move as a block, tried wherever the block fits.
    Blocks,
    /// What two people say, read together.
    TwoStatements,
    /// Statements that contradict each other account for all the liars.
    CountingLiars,
}

impl Technique {
    /// The name that the manual and JSON have for it.
    pub fn name(self) -> &'static str {
        match self {
            Technique::Direct => "direct",
            Technique::Placed => "placed",
            Technique::OpenCells => "open cells",
            Technique::Cases => "cases",
            Technique::LastCell => "last cell",
            Technique::HeadCount => "head count",
            Technique::Transitivity => "transitivity",
            Technique::CrossElimination => "cross-elimination",
            Technique::Pair => "pair",
            Technique::Triple => "triple",
            Technique::TwoClues => "two clues",
            Technique::WhatIf => "what-if",
            Technique::NestedWhatIf => "nested what-if",
            Technique::Viewpoint => "viewpoint",
            Technique::Search => "search",
            Technique::Candidates => "candidates",
            Technique::Trial => "trial",
            Technique::LastCandidate => "last candidate",
            Technique::Carry => "carry",
            Technique::LastOption => "last option",
            Technique::Chain => "chain",
            Technique::Blocks => "blocks",
            Technique::TwoStatements => "two statements",
            Technique::CountingLiars => "counting liars",
        }
    }

    /// How much thought a step of this kind takes, as the manual lists it.
    pub(super) fn weight(self) -> u32 {
        match self {
            Technique::Viewpoint => 0,
            Technique::Direct
            | Technique::LastCell
            | Technique::HeadCount
            | Technique::Transitivity
            | Technique::Carry
            | Technique::LastCandidate => 1,
            Technique::Placed | Technique::Candidates | Technique::Trial => 2,
            Technique::OpenCells => 3,
            Technique::CrossElimination | Technique::LastOption => 5,
            Technique::Pair | Technique::Chain => 6,
            Technique::TwoClues | Technique::Blocks | Technique::TwoStatements => 7,
            Technique::Cases | Technique::Triple | Technique::CountingLiars => 8,
            Technique::WhatIf => 10,
            Technique::NestedWhatIf => 30,
            Technique::Search => 100,
        }
    }
}
