//! Which variable to branch on: the one most to blame for dead ends, for its size.

use super::plan::Plan;
use crate::compile::Var;

pub struct Blame {
    weights: Vec<f32>,
    /// What the next dead end adds. Letting it grow makes earlier ones count for less.
    share: f32,
    /// For each number of values, what a weight is multiplied by. It is nothing for a fixed variable.
    discounts: [f32; 65],
}

impl Blame {
    pub fn new<M>(plan: &Plan<M>, vars: usize) -> Self {
        let degree = |var: Var| {
            plan.links.of(var).len() + plan.permutations_of.of(var).len() + plan.constraints_of.of(var).len()
        };
        // The fourth root measured best. Square roots, unlike other powers, are the same on every machine.
        let discounts = std::array::from_fn(|size| if size < 2 { 0.0 } else { (size as f32).sqrt().sqrt().recip() });
        Blame { weights: (0..vars).map(|var| 1.0 + degree(var) as f32).collect(), share: 1.0, discounts }
    }

    #[inline]
    pub fn add(&mut self, var: Var) {
        self.weights[var] += self.share;
    }

    pub fn fade(&mut self) {
        const GROWTH: f32 = 1.005;
        const LARGEST: f32 = 1e18;
        self.share *= GROWTH;
        if self.share > LARGEST {
            self.weights
                .iter_mut()
                .chain([&mut self.share])
                .for_each(|weight| *weight = (*weight / LARGEST).max(LARGEST.recip()));
        }
    }

    /// `None` if every variable is fixed.
    #[inline]
    pub fn most_urgent(&self, size: impl Fn(Var) -> usize) -> Option<Var> {
        let (mut best, mut best_score) = (None, 0.0);
        for (var, &weight) in self.weights.iter().enumerate() {
            if weight * self.discounts[2] > best_score {
                let score = weight * self.discounts[size(var).min(64)];
                if score > best_score {
                    (best, best_score) = (Some(var), score);
                }
            }
        }
        best
    }
}
