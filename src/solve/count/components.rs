//! Splits a counting problem into factors that can be counted apart.
//!
//! Open variables are joined wherever a constraint still depends on them both. A variable that is joined to nothing is
//! a factor as large as its domain, and items that no clue touches make a factorial. What remains falls into connected
//! components. The count of the problem is the product of all these.
//!
//! While a problem is being split, its open variables are known by their *places* in the list of them.

use super::scope::for_each_relevant_var;
use crate::base::mask::Mask;
use crate::compile::{Constraint, Var};
use crate::solve::lists::VarLists;
use crate::solve::store::Store;
use num_bigint::BigUint;

/// Some variables, and the indices of all the constraints that may still bind them. Both lists rise.
pub struct Subproblem {
    pub vars: Vec<Var>,
    pub constraints: Vec<usize>,
}

/// A subproblem whose variables are all open and connected.
pub struct Component {
    pub subproblem: Subproblem,
    /// The variable that seems likeliest to break it up.
    pub branching_var: Var,
}

/// A count, as the product of the factors that are known and of some components that are still to be counted.
pub struct Factors {
    pub product: BigUint,
    uncounted: std::vec::IntoIter<Component>,
}

impl Factors {
    /// The next component, whose count the caller must multiply in. Once the product is zero, no more are needed.
    pub fn next_uncounted(&mut self) -> Option<Component> {
        if self.product == BigUint::ZERO { None } else { self.uncounted.next() }
    }
}

pub struct Splitter<'a, M> {
    constraints: &'a [Constraint<M>],
    /// The place of each open variable of the problem that is being split. All are `None` between calls.
    places: Vec<Option<u32>>,
}

impl<'a, M: Mask> Splitter<'a, M> {
    pub fn new(constraints: &'a [Constraint<M>], vars: usize) -> Self {
        Splitter { constraints, places: vec![None; vars] }
    }

    /// The factors of a problem's count. The store must be at a fixed point of propagation.
    pub fn split(&mut self, store: &Store<M>, whole: &Subproblem) -> Factors {
        let open: Vec<Var> = whole.vars.iter().copied().filter(|&var| !store.is_fixed(var)).collect();
        let live = self.live_constraints(store, &open, &whole.constraints);
        let mut graph = ConstraintGraph::new(&store.domains, open, live);
        let mut product = BigUint::from(1_u32);
        graph.count_out_untouched(self.constraints, &mut product);
        graph.count_unbound(&mut product);
        Factors { product, uncounted: graph.components().into_iter() }
    }

    /// Those of the constraints that still depend on some of the open variables.
    fn live_constraints(&mut self, store: &Store<M>, open: &[Var], constraints: &[usize]) -> Vec<LiveConstraint> {
        for (place, &var) in open.iter().enumerate() {
            self.places[var] = Some(place as u32);
        }
        let mut live = Vec::new();
        for &index in constraints {
            let mut places = Vec::new();
            for_each_relevant_var(store, &self.constraints[index], &mut |var| {
                if let Some(place) = self.places[var] {
                    places.push(place as usize);
                }
            });
            if !places.is_empty() {
                live.push(LiveConstraint { index, places });
            }
        }
        for &var in open {
            self.places[var] = None;
        }
        live
    }
}

/// A constraint that can still fail, and the places of the open variables that it depends on.
struct LiveConstraint {
    index: usize,
    places: Vec<usize>,
}

/// The open variables of a problem, and the constraints that join them.
struct ConstraintGraph<'a, M> {
    domains: &'a [M],
    /// The variable at each place.
    open: Vec<Var>,
    live: Vec<LiveConstraint>,
    /// For each place, how many times the constraints name it.
    degrees: Vec<usize>,
}

impl<'a, M: Mask> ConstraintGraph<'a, M> {
    fn new(domains: &'a [M], open: Vec<Var>, live: Vec<LiveConstraint>) -> Self {
        let mut degrees = vec![0; open.len()];
        for constraint in &live {
            for &place in &constraint.places {
                degrees[place] += 1;
            }
        }
        ConstraintGraph { domains, open, live, degrees }
    }

    /// Takes out of each "all different" constraint the variables that nothing else touches, and counts them.
    ///
    /// Such a variable has all the values that the constraint's open variables have between them. Whichever values the
    /// others take, it has the same number left, so several of them make a falling factorial. They keep their degree
    /// of 1, so that they are not counted again as unbound.
    fn count_out_untouched(&mut self, constraints: &[Constraint<M>], product: &mut BigUint) {
        let ConstraintGraph { domains, open, live, degrees } = self;
        for LiveConstraint { index, places } in live.iter_mut() {
            if !matches!(&constraints[*index], Constraint::Quota(quota) if quota.all_differ()) {
                continue;
            }
            let all_values = places.iter().fold(M::EMPTY, |all, &place| all | domains[open[place]]);
            let vars_before = places.len();
            places.retain(|&place| degrees[place] > 1 || domains[open[place]] != all_values);

            let spare_values = all_values.len().saturating_sub(vars_before);
            for untouched in 1..=vars_before - places.len() {
                *product *= spare_values + untouched;
            }
            // One variable by itself has nothing to differ from.
            if let [last] = places[..] {
                degrees[last] -= 1;
                places.clear();
            }
        }
        live.retain(|constraint| !constraint.places.is_empty());
    }

    /// Counts the variables that no constraint binds, each of which can take any of its values.
    fn count_unbound(&self, product: &mut BigUint) {
        for (&var, &degree) in self.open.iter().zip(&self.degrees) {
            if degree == 0 {
                *product *= self.domains[var].len();
            }
        }
    }

    /// The connected components, in the order of their first constraints.
    fn components(&self) -> Vec<Component> {
        let live_at = self.live_at_each_place();
        let mut is_place_seen = vec![false; self.open.len()];
        let mut is_live_seen = vec![false; self.live.len()];
        let mut waiting = Vec::new();
        let mut components = Vec::new();
        for first in 0..self.live.len() {
            if is_live_seen[first] {
                continue;
            }
            let mut places = Vec::new();
            let mut constraints = Vec::new();
            waiting.push(first);
            while let Some(next) = waiting.pop() {
                if is_live_seen[next] {
                    continue;
                }
                is_live_seen[next] = true;
                constraints.push(self.live[next].index);
                for &place in &self.live[next].places {
                    if !is_place_seen[place] {
                        is_place_seen[place] = true;
                        places.push(place);
                        waiting.extend(live_at.of(place));
                    }
                }
            }
            components.push(self.component(places, constraints));
        }
        components
    }

    /// For each place, the indices in `live` of the constraints that name it.
    fn live_at_each_place(&self) -> VarLists<usize> {
        let mut pairs = Vec::new();
        for (index, constraint) in self.live.iter().enumerate() {
            pairs.extend(constraint.places.iter().map(|&place| (place, index)));
        }
        VarLists::new(self.open.len(), &pairs)
    }

    fn component(&self, mut places: Vec<usize>, mut constraints: Vec<usize>) -> Component {
        places.sort_unstable();
        constraints.sort_unstable();
        let branching_var = self.open[self.most_urgent(&places)];
        let vars = places.into_iter().map(|place| self.open[place]).collect();
        Component { subproblem: Subproblem { vars, constraints }, branching_var }
    }

    /// The best place to branch on, or the first of the best. Fixing a variable that is in many constraints does most
    /// to break a component up, and one with few values makes few branches.
    fn most_urgent(&self, places: &[usize]) -> usize {
        let urgency = |place: usize| {
            let degree = self.degrees[place] as f32;
            degree * degree / self.domains[self.open[place]].len() as f32
        };
        let more_urgent = |best: usize, place: usize| if urgency(place) > urgency(best) { place } else { best };
        places.iter().copied().reduce(more_urgent).expect("a live constraint names some place")
    }
}
