//! The propagator for "the first variable, the middle, lies strictly between the other two, its ends".
//!
//! Either end may be the lower one. Only the least and greatest values of a domain matter for each of the two orders,
//! so all three supports take a few operations on words, with no loop and no branch.

use crate::base::mask::{Mask, after_first, before_last};
use crate::compile::{Literal, Var};
use crate::solve::reason::{Antecedents, BetweenPruning, Reason};
use crate::solve::store::{PruneResult, Store};

/// The values that the middle and each end can take, given the domains of the other two.
#[inline(always)]
pub fn supports([middle, first, second]: [u64; 3]) -> [u64; 3] {
    let above_first = after_first(first);
    let below_first = before_last(first);
    let above_second = after_first(second);
    let below_second = before_last(second);
    // An end lies below some middle that is below the far end, or above some middle that is above the far end.
    let end = |below_far: u64, above_far: u64| before_last(middle & below_far) | after_first(middle & above_far);
    [
        (above_first & below_second) | (above_second & below_first),
        end(below_second, above_second),
        end(below_first, above_first),
    ]
}

pub fn prune<M: Mask>(store: &mut Store<M>, vars: [Var; 3], reason: impl Fn(BetweenPruning) -> Reason) -> PruneResult {
    let [middle, first, second] = vars;
    let [for_middle, for_first, for_second] = supports(vars.map(|var| store.word(var)));
    store.restrict(middle, M::from_word(for_middle), reason(BetweenPruning::Middle))?;
    store.restrict(first, M::from_word(for_first), reason(BetweenPruning::FirstEnd))?;
    store.restrict(second, M::from_word(for_second), reason(BetweenPruning::SecondEnd))
}

pub fn explain<M: Mask>(
    store: &Store<M>,
    vars: [Var; 3],
    pruning: BetweenPruning,
    removed: u64,
    antecedents: &mut Antecedents<M>,
) {
    let [middle, first, second] = vars.map(|var| store.word(var));
    let losses = match pruning {
        BetweenPruning::Middle => {
            let [of_first, of_second] = losses_against_middle([first, second], removed);
            [0, of_first, of_second]
        }
        BetweenPruning::FirstEnd => {
            let (of_middle, of_second) = losses_against_end(middle, removed);
            [of_middle, 0, of_second]
        }
        BetweenPruning::SecondEnd => {
            let (of_middle, of_first) = losses_against_end(middle, removed);
            [of_middle, of_first, 0]
        }
    };
    antecedents.extend((0..3).map(|place| Literal { var: vars[place], values: M::from_word(losses[place]) }));
}

/// The values that each end has lost, and whose loss rules out the `removed` values of the middle.
///
/// For each such value and each order of the ends, either the low end has nothing below it or the high end has nothing
/// above it. If both are so, the high end is named only when that adds nothing to the explanation.
fn losses_against_middle(ends: [u64; 2], removed: u64) -> [u64; 2] {
    let mut losses = [0; 2];
    for value in removed.members() {
        let below = u64::below(value);
        let above = after_first(u64::bit(value));
        for (low, high) in [(0, 1), (1, 0)] {
            if ends[low].meets(below) || above.is_within(losses[high]) {
                losses[high] |= above;
            } else {
                losses[low] |= below;
            }
        }
    }
    losses
}

/// The values that the middle and the far end have lost, and whose loss rules out the `removed` values of an end.
///
/// Going up from the lowest removed value, the middle has lost all values until its first, and the far end has lost all
/// that lie beyond that one. The same holds going down from the highest removed value.
fn losses_against_end(middle: u64, removed: u64) -> (u64, u64) {
    let above = after_first(removed);
    let below = before_last(removed);
    let beyond_upwards = after_first(middle & above);
    let beyond_downwards = before_last(middle & below);
    let of_middle = ((above & !beyond_upwards) | (below & !beyond_downwards)) & !middle;
    (of_middle, beyond_upwards | beyond_downwards)
}
