//! What a step says, as data. A step makes one point or a few, and each point becomes a sentence or two.

use crate::base::number::Number;
use crate::model::{Attribute, Axis, ClueId, GuesserId, Miss, Statement};

#[derive(Clone, Debug)]
pub struct StepPoint {
    /// The clues that it reads.
    pub sources: Vec<Citation>,
    pub reason: PointReason,
    pub conclusion: Conclusion,
}

#[derive(Clone, Debug)]
pub enum Citation {
    Clue(ClueId),
    /// One of the player's facts.
    Known(Statement),
}

/// That someone has one of some items of an axis, or none of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineClaim {
    pub who: Attribute,
    pub axis: Axis,
    pub items: Vec<usize>,
    pub holds: bool,
}

#[derive(Clone, Debug)]
pub enum Conclusion {
    /// The reason says all that there is to say.
    None,
    Follows(Vec<LineClaim>),
    /// If there is a claim, it follows, though its opposite is known.
    Contradiction(Option<LineClaim>),
}

/// Where a reason has claims as `seen`, they are what the board or an earlier point shows.
#[derive(Clone, Debug)]
pub enum PointReason {
    /// The clue says outright what is to be marked.
    Instruction,
    /// The conclusion follows at once from the clue, if there is one, and from what is seen.
    Seen(Vec<LineClaim>),
    /// The clue sets people against each other, who therefore differ.
    DifferentPeople,
    /// The conclusion is plain from comparing the marks of different items.
    ReadOff,
    /// Every way in which the clues can hold has been tried.
    Cases(Vec<LineClaim>),
    /// One item is left in a line, or none is.
    LastCell {
        who: Attribute,
        axis: Axis,
        left: Option<usize>,
        /// Whether the step's own marks have just brought that about.
        is_follow_up: bool,
    },
    /// These people have a shared item, and no more than `most` can.
    AllHolders {
        item: Attribute,
        holders: Vec<Attribute>,
        most: usize,
    },
    /// Only these people could have a shared item, and at least `least` must.
    OnlyCandidates {
        item: Attribute,
        candidates: Vec<Attribute>,
        least: usize,
    },
    /// What is claimed of someone is true of none of these others, nor of anyone who has these shared items.
    Unlike {
        claim: LineClaim,
        others: Vec<Attribute>,
    },
    /// Each of these people has one of these items.
    UsedUp {
        people: Vec<Attribute>,
        axis: Axis,
        items: Vec<usize>,
    },
    Chain {
        seen: Vec<LineClaim>,
        /// How the person at the start of the chain compares with each of the others.
        order: Vec<Statement>,
        /// The axis along which the others need room, if that is part of the argument.
        room: Option<Axis>,
    },
    Blocks {
        seen: Vec<LineClaim>,
        blocks: Vec<Placements>,
        /// Someone who is in no block, and needs a place too. The claim is there if it matters where they can be.
        bystander: Option<(Attribute, Option<LineClaim>)>,
    },
    /// At least one of some speakers has one of the items of a camp.
    Conflict {
        seen: Vec<LineClaim>,
        speakers: Vec<Attribute>,
        camp: Vec<Attribute>,
    },
    /// The conflicts and these members account for as many people as a camp can have.
    CampFull {
        members: Vec<Attribute>,
        camp: Vec<Attribute>,
        most: usize,
    },
    /// The supposition has led to a contradiction.
    Refuted(LineClaim),
    Viewpoint,
    /// A search gives one cell.
    Search,
    /// A search goes all the way.
    SearchToEnd(SearchResult),
    Guess(GuessReason),
}

/// Where some people can be, taken together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placements {
    pub people: Vec<Attribute>,
    pub axis: Axis,
    /// Each has an item for each of the people.
    pub ways: Vec<Vec<usize>>,
}

#[derive(Clone, Debug)]
pub enum SearchResult {
    NoSolution,
    OneSolution,
    Answers(Vec<Statement>),
}

#[derive(Clone, Debug)]
pub enum GuessReason {
    /// The answers that the clue allows.
    Candidates(Vec<Number>),
    Trial(Number, Objection),
    /// The answers that fit every clue.
    Left(Vec<Number>),
}

/// Why a number is not the answer.
#[derive(Clone, Debug)]
pub enum Objection {
    /// Fewer guesses would miss it in this way than a clue says.
    TooFew { fitting: usize, miss: Miss },
    /// This person's guess would not be as a clue says.
    Guesser(GuesserId),
    /// A clue of some other kind would be false.
    False,
    /// Clues that count guesses would have too few to share out.
    SharedGuess,
}

impl StepPoint {
    /// A point that needs no conclusion besides its reason.
    pub fn bare(sources: Vec<Citation>, reason: PointReason) -> Self {
        StepPoint { sources, reason, conclusion: Conclusion::None }
    }

    pub fn is_follow_up(&self) -> bool {
        matches!(self.reason, PointReason::LastCell { is_follow_up: true, .. })
    }
}

impl Conclusion {
    /// Has these claims follow as well.
    pub fn add(&mut self, claims: Vec<LineClaim>) {
        match self {
            Conclusion::None => *self = Conclusion::Follows(claims),
            Conclusion::Follows(earlier) => earlier.extend(claims),
            Conclusion::Contradiction(_) => {}
        }
    }
}

impl LineClaim {
    pub fn of_cell(who: Attribute, item: Attribute, holds: bool) -> Self {
        LineClaim { who, axis: item.axis, items: vec![item.index], holds }
    }

    pub fn negated(&self) -> Self {
        LineClaim { holds: !self.holds, ..self.clone() }
    }
}
