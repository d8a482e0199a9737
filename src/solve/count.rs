//! Exact counts without listing: independent parts multiply, repeated parts are remembered, and items that no clue
//! touches are a factorial.

use super::engine::Engine;
use super::lists::VarLists;
use super::plan::BinaryRelation;
use super::propagators::{quota, sum};
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::compile::{Constraint, Literal, Quota, Range, Term, Var};
use crate::model::Times;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

/// Forget what has been remembered when its keys come to this many words.
const MEMORY_WORDS: usize = 24 << 20;

pub fn count_assignments<M: Mask>(mut engine: Engine<M>, budget: &Budget) -> Abortable<BigUint> {
    engine.start_looking_for_hall_sets();
    if engine.propagate().is_err() {
        return Ok(BigUint::ZERO);
    }
    let plan = &engine.plan;
    let permutations = plan
        .permutations
        .iter()
        .map(|vars| Constraint::Quota(Quota { vars: vars.clone(), times: vec![Times::ONCE; vars.len()].into() }));
    let relations = plan.relations.iter().map(|BinaryRelation { vars, table }| Constraint::Relation {
        when: None,
        vars: *vars,
        table: table.clone(),
    });
    let clauses = engine.clauses.all().map(|literals| Constraint::Clause(literals.to_vec()));
    let constraints: Vec<Constraint<M>> =
        permutations.chain(relations).chain(clauses).chain(plan.constraints.iter().cloned()).collect();
    let part = Part { vars: (0..engine.store.domains.len()).collect(), constraints: (0..constraints.len()).collect() };
    let places = vec![usize::MAX; part.vars.len()];
    Counter {
        engine,
        constraints: &constraints,
        budget,
        places,
        remembered: FxHashMap::default(),
        words: 0,
        branches: 0,
    }
    .count_parts(&part)
}

/// Variables, and the constraints that may still bind them. Both lists rise.
#[derive(Default)]
struct Part {
    vars: Vec<Var>,
    constraints: Vec<usize>,
}

struct Counter<'a, M> {
    engine: Engine<M>,
    constraints: &'a [Constraint<M>],
    budget: &'a Budget,
    /// Each variable's place in the part that is being split; otherwise `usize::MAX`.
    places: Vec<usize>,
    remembered: FxHashMap<Vec<u64>, BigUint>,
    words: usize,
    branches: u64,
}

/// A constraint that can still fail, and the places of the open variables that it depends on.
type Binding = (usize, Vec<usize>);

impl<M: Mask> Counter<'_, M> {
    fn count_parts(&mut self, whole: &Part) -> Abortable<BigUint> {
        let (mut count, parts) = self.split(whole);
        for (part, var) in parts {
            if count == BigUint::ZERO {
                break;
            }
            count *= self.count_connected(&part, var)?;
        }
        Ok(count)
    }

    fn count_connected(&mut self, part: &Part, var: Var) -> Abortable<BigUint> {
        if let Some(count) = self.count_interchangeable(part) {
            return Ok(count);
        }
        let key = self.key(part);
        if let Some(count) = self.remembered.get(&key) {
            return Ok(count.clone());
        }
        let (mut count, level) = (BigUint::ZERO, self.engine.store.level());
        for value in self.engine.store.domains[var].members() {
            self.branches += 1;
            self.budget.check().and(self.budget.check_effort(self.branches))?;
            self.engine.store.choose(Literal { var, values: M::bit(value) });
            if self.engine.propagate().is_ok() {
                count += self.count_parts(part)?;
            }
            self.engine.store.go_back_to(level);
        }
        self.words += key.len() + 10;
        if self.words > MEMORY_WORDS {
            (self.remembered, self.words) = (FxHashMap::default(), 0);
        }
        self.remembered.insert(key, count.clone());
        Ok(count)
    }

    /// The ways to fill the variables that need no search, and the connected parts of the rest, each with the
    /// variable to branch on.
    fn split(&mut self, whole: &Part) -> (BigUint, Vec<(Part, Var)>) {
        let domains = &self.engine.store.domains;
        let open: Vec<Var> = whole.vars.iter().copied().filter(|&var| !domains[var].is_single()).collect();
        open.iter().enumerate().for_each(|(place, &var)| self.places[var] = place);
        let mut bindings: Vec<Binding> = whole
            .constraints
            .iter()
            .filter_map(|&index| Some((index, self.bound_by(&self.constraints[index])?)))
            .collect();
        open.iter().for_each(|&var| self.places[var] = usize::MAX);

        let mut degrees = vec![0; open.len()];
        bindings.iter().flat_map(|(_, places)| places).for_each(|&place| degrees[place] += 1);
        let mut ways = BigUint::from(1_u32);
        let mut is_counted = vec![false; open.len()];
        for (index, places) in &mut bindings {
            if !matches!(&self.constraints[*index], Constraint::Quota(quota) if quota.all_differ()) {
                continue;
            }
            // A variable that can take whatever the others leave contributes only how many values they leave.
            let all = places.iter().fold(M::EMPTY, |all, &place| all | domains[open[place]]);
            let mut left = all.len().saturating_sub(places.len());
            places.retain(|&place| {
                is_counted[place] |= degrees[place] == 1 && domains[open[place]] == all;
                if is_counted[place] {
                    left += 1;
                    ways *= left;
                }
                !is_counted[place]
            });
            if let [last] = places[..] {
                degrees[last] -= 1;
                places.clear();
            }
        }
        bindings.retain(|(_, places)| !places.is_empty());
        for place in (0..open.len()).filter(|&place| degrees[place] == 0 && !is_counted[place]) {
            ways *= domains[open[place]].len();
        }
        let urgency = |place: usize| degrees[place] as f32 * degrees[place] as f32 / domains[open[place]].len() as f32;
        let parts = connected(open.len(), &bindings).into_iter().map(|mut part| {
            let most_urgent = part
                .vars
                .iter()
                .copied()
                .reduce(|best, place| if urgency(place) > urgency(best) { place } else { best });
            part.vars.iter_mut().for_each(|var| *var = open[*var]);
            (part, open[most_urgent.unwrap_or(0)])
        });
        (ways, parts.collect())
    }

    /// The places of the open variables on which a constraint still depends; `None` if it is sure to hold.
    fn bound_by(&self, constraint: &Constraint<M>) -> Option<Vec<usize>> {
        let store = &self.engine.store;
        let mut places = Vec::new();
        let mut depend = |var: Var| places.extend(Some(self.places[var]).filter(|&place| place != usize::MAX));
        match constraint {
            Constraint::Clause(literals) if literals.iter().any(|&literal| store.is_true(literal)) => return None,
            Constraint::Clause(literals) => {
                literals.iter().filter(|&&literal| !store.is_false(literal)).for_each(|literal| depend(literal.var))
            }
            Constraint::Relation { when, vars, table }
                if when.is_some_and(|when| store.is_false(when))
                    || table.holds_throughout(store.word(vars[0]), store.word(vars[1])) =>
            {
                return None;
            }
            Constraint::Among(vars)
                if store.domains[vars[0]].is_single()
                    && vars[1..].iter().any(|&var| store.domains[var] == store.domains[vars[0]]) =>
            {
                return None;
            }
            Constraint::Element { array, index, result, .. } => {
                store.word(*index).members().map(|member| array[member]).chain([*index, *result]).for_each(depend)
            }
            Constraint::Sum(sum) => {
                let total = sum.terms.iter().fold(Range::point(0), |total, term| total.plus(sum::range(store, term)));
                if sum.when.is_some_and(|when| store.is_false(when)) || sum::is_met(sum.bound, total) {
                    return None;
                }
                let unsettled = sum.terms.iter().filter(|term| !sum::range(store, term).is_point());
                unsettled.for_each(|term| term.for_each_leaf(&mut |lookup| depend(lookup.var)));
                sum.when.iter().for_each(|when| depend(when.var));
            }
            _ => constraint.for_each_var(&mut depend),
        }
        Some(places).filter(|places| !places.is_empty())
    }

    /// Everything on which a part's count depends.
    fn key(&self, part: &Part) -> Vec<u64> {
        let store = &self.engine.store;
        let mut key = vec![part.vars.len() as u64];
        for &var in &part.vars {
            key.push(var as u64);
            key.extend(store.domains[var].words());
        }
        for &index in &part.constraints {
            key.push(index as u64);
            match &self.constraints[index] {
                Constraint::Clause(_) => {}
                Constraint::Quota(quota) if quota.all_differ() => {}
                Constraint::Quota(quota) => {
                    let people = quota.vars.len();
                    let matters = |(fixed, times): (usize, &Times)| {
                        if times.most >= people { fixed.min(times.least) } else { fixed }
                    };
                    key.extend(
                        quota::tally(store, quota).into_iter().zip(quota.times.iter()).map(|pair| matters(pair) as u64),
                    );
                }
                Constraint::Sum(sum) => {
                    let mut settled = 0;
                    for (term, range) in sum.terms.iter().map(|term| (term, sum::range(store, term))) {
                        match term {
                            Term::Leaf(_) if range.is_point() => settled += range.least,
                            Term::Leaf(_) => {}
                            _ => term.for_each_leaf(&mut |lookup| key.extend(store.domains[lookup.var].words())),
                        }
                    }
                    key.extend([
                        settled as u64,
                        (settled >> 64) as u64,
                        sum.when.is_some_and(|when| store.is_true(when)).into(),
                    ]);
                }
                Constraint::Element { array, index, result, .. } => {
                    let vars =
                        [*index, *result].into_iter().chain(store.word(*index).members().map(|member| array[member]));
                    vars.for_each(|var| key.extend(store.domains[var].words()));
                }
                other => other.for_each_var(&mut |var| key.extend(store.domains[var].words())),
            }
        }
        key
    }

    /// The count, if the part is one shared category whose open variables all have the same values left.
    fn count_interchangeable(&self, part: &Part) -> Option<BigUint> {
        let store = &self.engine.store;
        let (Constraint::Quota(quota), 1) = (&self.constraints[part.constraints[0]], part.constraints.len()) else {
            return None;
        };
        let (domain, people) = (store.domains[part.vars[0]], part.vars.len());
        let open = quota.vars.iter().filter(|&&var| !store.domains[var].is_single()).count();
        if quota.all_differ() || open != people || part.vars.iter().any(|&var| store.domains[var] != domain) {
            return None;
        }
        // ways[n]: how many ways there are to give the values so far to n of the people.
        let mut ways = vec![BigUint::ZERO; people + 1];
        ways[0] = BigUint::from(1_u32);
        for (value, (fixed, times)) in quota::tally(store, quota).into_iter().zip(quota.times.iter()).enumerate() {
            let room = if domain.has(value) { times.most.saturating_sub(fixed) } else { 0 };
            let mut next = vec![BigUint::ZERO; people + 1];
            for (placed, so_far) in ways.iter().enumerate() {
                for more in times.least.saturating_sub(fixed)..=room.min(people - placed) {
                    next[placed + more] += so_far * num_integer::binomial((people - placed) as u128, more as u128);
                }
            }
            ways = next;
        }
        ways.pop()
    }
}

/// Groups the bound places, and their constraints, into parts that share nothing.
fn connected(places: usize, bindings: &[Binding]) -> Vec<Part> {
    let pairs: Vec<(usize, usize)> = bindings
        .iter()
        .enumerate()
        .flat_map(|(binding, (_, places))| places.iter().map(move |&place| (place, binding)))
        .collect();
    let bindings_of = VarLists::new(places, &pairs);
    let (mut place_is_seen, mut binding_is_seen) = (vec![false; places], vec![false; bindings.len()]);
    let mut parts = Vec::new();
    for first in 0..bindings.len() {
        let (mut part, mut waiting) = (Part::default(), vec![first]);
        while let Some(binding) = waiting.pop() {
            if !std::mem::replace(&mut binding_is_seen[binding], true) {
                part.constraints.push(bindings[binding].0);
                for &place in
                    bindings[binding].1.iter().filter(|&&place| !std::mem::replace(&mut place_is_seen[place], true))
                {
                    part.vars.push(place);
                    waiting.extend(bindings_of.of(place));
                }
            }
        }
        part.vars.sort_unstable();
        part.constraints.sort_unstable();
        parts.extend(Some(part).filter(|part| !part.vars.is_empty()));
    }
    parts
}
