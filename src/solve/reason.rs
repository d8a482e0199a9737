//! Why values were removed from a domain.
//!
//! Propagation records only a small `Reason` for each removal. The few removals that lead to a conflict are explained
//! later, by turning their reasons into `Antecedents`. The reason for a restriction accounts for every value outside
//! what it allowed, and not only for those that were still there to remove.

use super::plan::ArcId;
use crate::compile::Literal;
use std::num::NonZeroU32;

/// The explanation of a removal: literals that are false, and whose being false forces it. A literal is false when
/// its variable has lost all of its values.
pub type Antecedents<M> = Vec<Literal<M>>;

#[derive(Clone, Copy, Debug)]
pub enum Reason {
    /// The search chose this.
    Choice,
    /// This holds before any choice is made, so it is never explained.
    Root,
    /// Nothing at the start of this arc goes with the values.
    Arc(ArcId),
    /// All the other literals of the clause with this index are false.
    Clause(u32),
    /// Another variable of a permutation has the value.
    Taken { holder: u32 },
    /// No other variable of the permutation can have the value that was kept.
    LoneValue { permutation: u32, value: u32 },
    /// Other variables of the permutation use up these values between them.
    HallSet { permutation: u32, values: u64 },
    /// The propagator of one of the plan's other constraints removed them.
    Propagator { constraint: u32, pruning: Pruning },
}

// A reason is copied into every change on the trail, which is why its numbers are no wider than they need be.
const _: () = assert!(size_of::<Reason>() <= 16);

impl Reason {
    /// Whether it has an explanation that can be given at any later time, without winding the store back.
    pub fn is_explained_without_store(self) -> bool {
        match self {
            Reason::Arc(_) | Reason::Clause(_) | Reason::Taken { .. } | Reason::LoneValue { .. } => true,
            Reason::Choice | Reason::Root | Reason::HallSet { .. } | Reason::Propagator { .. } => false,
        }
    }
}

/// Which of its ways of removing values a propagator used. The variant matches the kind of its constraint.
#[derive(Clone, Copy, Debug)]
pub enum Pruning {
    Relation(RelationPruning),
    Among(AmongPruning),
    Between(BetweenPruning),
    Element(ElementPruning),
    Sum(SumPruning),
    WholeSum(WholeSumConflict),
    Quota(QuotaPruning),
}

#[derive(Clone, Copy, Debug)]
pub enum RelationPruning {
    /// The other side lost the values that go with nothing on this side.
    From { side: u8 },
    /// The relation cannot hold, so its guard was made false.
    Guard,
}

#[derive(Clone, Copy, Debug)]
pub enum AmongPruning {
    /// The subject lost the values that no option has.
    Subject,
    /// Only this option, counted from 1, can equal the subject, so it lost the values that the subject lacks.
    LastOption { number: NonZeroU32 },
}

/// The variable that lost values.
#[derive(Clone, Copy, Debug)]
pub enum BetweenPruning {
    Middle,
    FirstEnd,
    SecondEnd,
}

#[derive(Clone, Copy, Debug)]
pub enum ElementPruning {
    /// The index lost the members of the array that cannot equal the result.
    Index,
    /// The result lost the values that no member which the index allows can take.
    Result,
    /// The index is fixed, so the member that it picks lost the values that the result lacks.
    Picked,
    /// The result is fixed, so this member, which the index cannot pick, lost that value.
    Unpicked { member: u8 },
}

#[derive(Clone, Copy, Debug)]
pub enum SumPruning {
    /// The total cannot meet the claims that are in force.
    Conflict,
    /// The total cannot meet the claim with this index as well, so its guard was made false.
    Guard { claim: u32 },
    /// A variable of the term with this index lost the values with which the total could not meet them.
    Term { index: u32 },
}

/// Why the terms of a sum, taken together, cannot meet the claims that are in force.
#[derive(Clone, Copy, Debug)]
pub enum WholeSumConflict {
    /// No allowed total lies between their least and their greatest.
    OutOfBounds,
    /// They can reach none of those that do.
    OutOfReach,
}

#[derive(Clone, Copy, Debug)]
pub enum QuotaPruning {
    /// The value is taken as often as it may be, so the other variables lost it.
    Full { value: u16 },
    /// The value needs every variable that can still take it.
    Needed { value: u16 },
    /// A conflict: more variables are confined to some values than those have room for.
    Crowded,
    /// A conflict: too few variables are open to make up what the values still need.
    Short,
}
