//! Backtracking's domains, one word each, and their propagation.
//!
//! Most of the time spent on a hard puzzle is spent here. Whether a restriction removes anything is close to a coin
//! toss, so the code never branches on that: it always writes the domain, and it always writes the variable's changed
//! bit, which may be zero. `select_unpredictable` keeps other such tests from being compiled to branches. The tests for
//! a dead end are ordinary branches, since they nearly always go the same way.
//!
//! A dead end leaves the domains in no useful state, and they must be replaced by those of an untried branch.

use super::wiring::{DomainViews, Wiring};
use crate::base::mask::Mask;
use crate::compile::Var;
use crate::solve::matching::Matching;
use crate::solve::propagators::between;
use std::hint::select_unpredictable;
use std::ops::ControlFlow;

/// The kind of constraint that could not be met, with the variables to blame.
pub enum DeadEnd {
    /// No variable of a permutation can take one of its values.
    UnplacedValue,
    /// Hall sets have used up all of this variable's values.
    CrowdedOut(Var),
    Pair([Var; 2]),
    Triple([Var; 3]),
}

impl DeadEnd {
    pub fn culprits(&self) -> &[Var] {
        match self {
            DeadEnd::UnplacedValue => &[],
            DeadEnd::CrowdedOut(var) => std::slice::from_ref(var),
            DeadEnd::Pair(vars) => vars,
            DeadEnd::Triple(vars) => vars,
        }
    }
}

pub struct WordDomains {
    /// Each variable's domain, and then for each permutation the values that have been placed. They share one vector
    /// so that one copy saves or restores a branch.
    words: Vec<u64>,
    vars: usize,
    /// A bit for each variable whose change has not been acted on.
    changed: Vec<u64>,
    /// The last matching of each permutation. It is empty until Hall sets are worth looking for.
    matchings: Vec<Matching>,
}

/// A stack with the other branch of each open choice.
#[derive(Default)]
pub struct UntriedBranches {
    /// The words of all the branches, end to end.
    words: Vec<u64>,
    /// For each branch, the variable that was chosen. Its change is the only one that has not been propagated there.
    vars: Vec<Var>,
}

impl WordDomains {
    /// Every variable counts as changed at first.
    pub fn new(mut words: Vec<u64>, permutations: usize) -> Self {
        let vars = words.len();
        words.resize(vars + permutations, 0);
        let changed = (0..vars.div_ceil(64)).map(|word| u64::below(vars - 64 * word)).collect();
        WordDomains { words, vars, changed, matchings: Vec::new() }
    }

    #[inline(always)]
    pub fn of(&self, var: Var) -> u64 {
        self.words[var]
    }

    pub fn start_looking_for_hall_sets(&mut self, wiring: &Wiring) {
        self.matchings = vec![Matching::new(); wiring.permutations.len()];
    }

    /// Restricts a variable to some of its values, and saves the branch in which it has the rest.
    #[inline]
    pub fn choose(&mut self, var: Var, values: u64, untried: &mut UntriedBranches) {
        let start = untried.words.len();
        untried.words.extend_from_slice(&self.words);
        untried.words[start + var] &= !values;
        untried.vars.push(var);
        self.restrict(var, values);
    }

    /// Leaves this branch for the one that was saved last. It breaks if there is none.
    #[inline]
    pub fn take_last_branch(&mut self, untried: &mut UntriedBranches) -> ControlFlow<()> {
        let Some(var) = untried.vars.pop() else { return ControlFlow::Break(()) };
        let start = untried.words.len() - self.words.len();
        self.words.copy_from_slice(&untried.words[start..]);
        untried.words.truncate(start);
        self.changed.fill(0);
        self.changed[var / 64] = u64::bit(var % 64);
        ControlFlow::Continue(())
    }

    /// Removes all the values that it can. Lone values wait until no change is left to act on, and Hall sets until
    /// there are no lone values either.
    pub fn propagate(&mut self, wiring: &Wiring) -> Result<(), DeadEnd> {
        // Each of these has a bit for each permutation that has changed since it was last searched.
        let mut due_lone_values = 0;
        let mut due_hall_sets = 0;
        loop {
            let mut has_acted = false;
            for word in 0..self.changed.len() {
                for bit in self.changed[word].members() {
                    let var = 64 * word + bit;
                    self.changed[word] &= !u64::bit(bit);
                    self.on_change(wiring, var)?;
                    due_lone_values |= wiring.permutations_of[var];
                    has_acted = true;
                }
            }
            if has_acted {
                continue;
            }
            if due_lone_values != 0 {
                for index in due_lone_values.members() {
                    self.place_lone_values(&wiring.permutations[index], index)?;
                }
                due_hall_sets |= due_lone_values;
                due_lone_values = 0;
            } else if due_hall_sets != 0 && !self.matchings.is_empty() {
                for index in due_hall_sets.members() {
                    self.prune_hall_sets(&wiring.permutations[index], index)?;
                }
                due_hall_sets = 0;
            } else {
                return Ok(());
            }
        }
    }

    /// Propagates every relation that a variable is in, and takes its value from others if it is fixed.
    #[inline(always)]
    fn on_change(&mut self, wiring: &Wiring, var: Var) -> Result<(), DeadEnd> {
        let domain = self.words[var];
        let views = DomainViews::of(domain);
        for arc in wiring.shift_arcs.of(var) {
            if !self.restrict(arc.to as usize, arc.support(&views)) {
                return Err(DeadEnd::Pair([var, arc.to as usize]));
            }
        }
        for arc in wiring.table_arcs.of(var) {
            if !self.restrict(arc.to, arc.table.support(arc.side, domain)) {
                return Err(DeadEnd::Pair([var, arc.to]));
            }
        }
        for vars in wiring.betweens.of(var) {
            let vars = vars.map(|var| var as usize);
            self.restrict_three(vars, between::supports(vars.map(|var| self.words[var])))?;
        }
        for vars in wiring.amongs.of(var) {
            let vars = vars.map(|var| var as usize);
            self.restrict_three(vars, among_supports(vars.map(|var| self.words[var])))?;
        }
        // An open variable gets an empty set of permutations, so that the loop's own test is the only branch.
        for index in select_unpredictable(domain.is_single(), wiring.permutations_of[var], 0).members() {
            self.remove_taken_value(&wiring.permutations[index], index, var, domain)?;
        }
        Ok(())
    }

    /// Removes all of a variable's values but those that are allowed, and says whether any is left.
    #[inline(always)]
    fn restrict(&mut self, var: Var, allowed: u64) -> bool {
        let before = self.words[var];
        self.words[var] = before & allowed;
        self.changed[var / 64] |= u64::from(before & !allowed != 0) << (var % 64);
        before & allowed != 0
    }

    #[inline(always)]
    fn restrict_three(&mut self, vars: [Var; 3], allowed: [u64; 3]) -> Result<(), DeadEnd> {
        // With `&` in place of `&&`, the three share one branch.
        let all_have_values = self.restrict(vars[0], allowed[0])
            & self.restrict(vars[1], allowed[1])
            & self.restrict(vars[2], allowed[2]);
        if all_have_values { Ok(()) } else { Err(DeadEnd::Triple(vars)) }
    }

    /// Takes the one value that `holder` has left from the other variables of the permutation with this index.
    #[inline(always)]
    fn remove_taken_value(&mut self, vars: &[Var], index: usize, holder: Var, value: u64) -> Result<(), DeadEnd> {
        self.words[self.vars + index] |= value;
        for &var in vars {
            // Restricting the holder to its own value is cheaper than a branch to pass over it.
            if !self.restrict(var, select_unpredictable(var == holder, value, !value)) {
                return Err(DeadEnd::Pair([holder, var]));
            }
        }
        Ok(())
    }

    /// Gives each lone value of a permutation, which only one variable can take, to that variable.
    #[inline]
    fn place_lone_values(&mut self, vars: &[Var], index: usize) -> Result<(), DeadEnd> {
        let mut seen = 0;
        let mut seen_twice = 0;
        for &var in vars {
            seen_twice |= seen & self.words[var];
            seen |= self.words[var];
        }
        let placed = self.words[self.vars + index];
        for value in (u64::below(vars.len()) & !seen_twice & !placed).members() {
            let holder = vars.iter().copied().find(|&var| self.words[var].has(value)).ok_or(DeadEnd::UnplacedValue)?;
            self.restrict(holder, u64::bit(value));
        }
        Ok(())
    }

    /// Wherever k variables of a permutation are confined to k values, takes those values from its other variables.
    fn prune_hall_sets(&mut self, vars: &[Var], index: usize) -> Result<(), DeadEnd> {
        let WordDomains { words, changed, matchings, .. } = self;
        let mut rows = [0; 64];
        for (row, &var) in rows.iter_mut().zip(vars) {
            *row = words[var];
        }
        matchings[index].prune(&rows[..vars.len()], |row, used_up| {
            // This is `restrict`, which cannot be called while a matching is borrowed.
            let var = vars[row];
            changed[var / 64] |= u64::from(words[var] & used_up != 0) << (var % 64);
            words[var] &= !used_up;
            if words[var] == 0 { Err(DeadEnd::CrowdedOut(var)) } else { Ok(()) }
        })
    }
}

/// The values that a subject and its two options can take, if the subject equals at least one of them. An option is
/// limited only when the other one cannot equal the subject.
#[inline(always)]
fn among_supports([subject, first, second]: [u64; 3]) -> [u64; 3] {
    [
        first | second,
        select_unpredictable(subject & second == 0, subject, !0),
        select_unpredictable(subject & first == 0, subject, !0),
    ]
}
