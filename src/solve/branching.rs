//! Chooses where to branch: on the variable that has been most active in dead ends, for the size of its domain.
//!
//! A variable's weight starts at one more than the number of constraints that it is in, and grows whenever it takes
//! part in a dead end. Every weight stays above zero, so an open variable always scores higher than a fixed one.

use super::plan::Plan;
use crate::base::mask::Mask;
use crate::compile::Var;

/// Domains larger than this are scored as if they had this size.
const LARGEST_SIZE: usize = 64;

pub struct Activity {
    weights: Vec<f32>,
    /// What the next dead end adds to a weight.
    increment: f32,
    /// For each size of domain, what a weight is multiplied by to give a score. It is zero for a fixed variable.
    discounts: [f32; LARGEST_SIZE + 1],
}

impl Activity {
    pub fn new<M>(plan: &Plan<M>, vars: usize) -> Self {
        let weights = (0..vars).map(|var| 1.0 + plan.degree(var) as f32).collect();
        // The fourth root measured best. Square roots, unlike other powers, are the same on every machine.
        let discounts = std::array::from_fn(|size| if size < 2 { 0.0 } else { (size as f32).sqrt().sqrt().recip() });
        Activity { weights, increment: 1.0, discounts }
    }

    /// Notes that a variable took part in a dead end.
    #[inline]
    pub fn bump(&mut self, var: Var) {
        self.weights[var] += self.increment;
    }

    /// Makes the dead ends so far count for less than those to come.
    ///
    /// Raising the increment has the same effect as lowering every weight. All are scaled down before they overflow.
    pub fn decay(&mut self) {
        const GROWTH: f32 = 1.005;
        const LARGEST: f32 = 1e18;
        self.increment *= GROWTH;
        if self.increment > LARGEST {
            let scaled_down = |weight: f32| (weight / LARGEST).max(LARGEST.recip());
            for weight in &mut self.weights {
                *weight = scaled_down(*weight);
            }
            self.increment = scaled_down(self.increment);
        }
    }

    /// The first variable with the highest score, given the size of each domain. `None` if every variable is fixed.
    #[inline]
    pub fn most_urgent(&self, size: impl Fn(Var) -> usize) -> Option<Var> {
        let mut best = None;
        let mut best_score = 0.0;
        for (var, &weight) in self.weights.iter().enumerate() {
            // A variable scores most when it has two values. If even that would lose, its size need not be found.
            let highest_possible = weight * self.discounts[2];
            if highest_possible > best_score {
                let score = weight * self.discounts[size(var).min(LARGEST_SIZE)];
                if score > best_score {
                    best = Some(var);
                    best_score = score;
                }
            }
        }
        best
    }
}

/// All the values below the middle one of a domain. Choosing them splits an open domain into two that are not empty.
#[inline]
pub fn lower_half<M: Mask>(domain: M) -> M {
    M::below(domain.members().nth(domain.len() / 2).expect("a domain is never empty"))
}
