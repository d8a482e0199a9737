//! A plain search for the commonest puzzles: permutations, and relations between two or three people.
//!
//! It keeps no trail and learns nothing, so its pruning needs hardly a branch, and a dead end costs a fraction of what
//! it does in `search`. Learning saves too few dead ends here to make up for that, unless a puzzle goes on for
//! very long; then this gives up.

use super::branching::Blame;
use super::permutation::Matching;
use super::plan::{Lists, Plan, Start};
use super::rules::between_supports;
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::{Mask, after_first, before_last};
use crate::compile::{Constraint, Support, Table, Var};
use std::hint::select_unpredictable;

/// One direction of a relation: two views of a domain, one shifted up and one down, make the other end's support.
#[derive(Clone, Copy)]
struct Link {
    to: u32,
    views: [u8; 2],
    shifts: [u8; 2],
}

const ITSELF: u8 = 0;
const NOTHING: u8 = 1;
const GREATER: u8 = 2;
const LESS: u8 = 3;
const OTHER: u8 = 4;

/// How many dead ends it meets before it takes the puzzle for one that needs learning.
const PATIENCE: u64 = if cfg!(test) { 10 } else { 3_000_000 };
const DEAD_ENDS_BEFORE_HALL_SETS: u64 = if cfg!(test) { 2 } else { 30 };

/// Each choice copies every domain, which stops being cheap somewhere past a 20×20 puzzle.
const MOST_VARS: usize = 600;

const NO_ONE: Var = usize::MAX;

/// The variables to blame for a dead end.
type Pruned = Result<(), [Var; 3]>;

struct Rules<'a> {
    links: Lists<Link>,
    tables: Lists<(Var, usize, &'a Table)>,
    betweens: Lists<[u32; 3]>,
    amongs: Lists<[u32; 3]>,
    permutations: &'a [Vec<Var>],
    /// For each variable, the permutations that it is in.
    sets: Vec<u64>,
}

struct State {
    /// Each variable's domain, and then the values that have been placed in each permutation.
    domains: Vec<u64>,
    vars: usize,
    changed: Vec<u64>,
    /// Empty until the search has gone on long enough for Hall sets to be worth looking for.
    matchings: Vec<Matching>,
}

pub struct Quick<'a, M> {
    plan: &'a Plan<M>,
    rules: Rules<'a>,
    state: State,
    blame: Blame,
}

impl State {
    #[inline(always)]
    fn restrict(&mut self, var: Var, allowed: u64) -> bool {
        let before = self.domains[var];
        self.domains[var] = before & allowed;
        self.changed[var / 64] |= u64::from(before & !allowed != 0) << (var % 64);
        before & allowed != 0
    }

    #[inline(always)]
    fn restrict_three(&mut self, vars: [Var; 3], allowed: [u64; 3]) -> Pruned {
        if self.restrict(vars[0], allowed[0]) & self.restrict(vars[1], allowed[1]) & self.restrict(vars[2], allowed[2])
        {
            Ok(())
        } else {
            Err(vars)
        }
    }

    fn propagate(&mut self, rules: &Rules) -> Pruned {
        let (mut unswept, mut unmatched) = (0, 0);
        loop {
            let mut is_quiet = true;
            for word in 0..self.changed.len() {
                for bit in self.changed[word].members() {
                    self.changed[word] &= !u64::bit(bit);
                    self.on_change(rules, 64 * word + bit)?;
                    unswept |= rules.sets[64 * word + bit];
                    is_quiet = false;
                }
            }
            if !is_quiet {
                continue;
            } else if unswept != 0 {
                unmatched |= unswept;
                std::mem::take(&mut unswept)
                    .members()
                    .try_for_each(|set| self.place_lone_values(set, &rules.permutations[set]))?;
            } else if unmatched != 0 && !self.matchings.is_empty() {
                std::mem::take(&mut unmatched)
                    .members()
                    .try_for_each(|set| self.prune_hall_sets(set, &rules.permutations[set]))?;
            } else {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn on_change(&mut self, rules: &Rules, var: Var) -> Pruned {
        let domain = self.domains[var];
        let views = [
            domain,
            0,
            after_first(domain),
            before_last(domain),
            select_unpredictable(domain.is_single(), !domain, !0),
            0,
            0,
            0,
        ];
        for link in rules.links.of(var) {
            let [up, down] = link.views.map(|view| views[usize::from(view & 7)]);
            if !self.restrict(link.to as usize, up << (link.shifts[0] & 63) | down >> (link.shifts[1] & 63)) {
                return Err([var, link.to as usize, NO_ONE]);
            }
        }
        for &(to, side, table) in rules.tables.of(var) {
            if !self.restrict(to, table.support(side, domain)) {
                return Err([var, to, NO_ONE]);
            }
        }
        for vars in rules.betweens.of(var) {
            let vars = vars.map(|var| var as usize);
            self.restrict_three(vars, between_supports(vars.map(|var| self.domains[var])))?;
        }
        for vars in rules.amongs.of(var) {
            let vars = vars.map(|var| var as usize);
            let [own, a, b] = vars.map(|var| self.domains[var]);
            self.restrict_three(
                vars,
                [a | b, select_unpredictable(own & b == 0, own, !0), select_unpredictable(own & a == 0, own, !0)],
            )?;
        }
        for set in select_unpredictable(domain.is_single(), rules.sets[var], 0).members() {
            self.domains[rules.sets.len() + set] |= domain;
            for &other in &rules.permutations[set] {
                if !self.restrict(other, select_unpredictable(other == var, domain, !domain)) {
                    return Err([var, other, NO_ONE]);
                }
            }
        }
        Ok(())
    }

    /// A value that only one variable can take is that variable's.
    #[inline]
    fn place_lone_values(&mut self, set: usize, vars: &[Var]) -> Pruned {
        let twice = vars
            .iter()
            .map(|&var| self.domains[var])
            .fold((0, 0), |(once, twice), domain| (once | domain, twice | once & domain))
            .1;
        for value in (u64::below(vars.len()) & !twice & !self.domains[self.vars + set]).members() {
            let holder = vars.iter().copied().find(|&var| self.domains[var].has(value)).ok_or([NO_ONE; 3])?;
            self.restrict(holder, u64::bit(value));
        }
        Ok(())
    }

    fn prune_hall_sets(&mut self, set: usize, vars: &[Var]) -> Pruned {
        let mut rows = [0; 64];
        rows.iter_mut().zip(vars).for_each(|(row, &var)| *row = self.domains[var]);
        let (domains, changed) = (&mut self.domains, &mut self.changed);
        self.matchings[set].prune(&rows[..vars.len()], |row, used| {
            let var = vars[row];
            changed[var / 64] |= u64::from(domains[var] & used != 0) << (var % 64);
            domains[var] &= !used;
            if domains[var] == 0 { Err([var, NO_ONE, NO_ONE]) } else { Ok(()) }
        })
    }
}

impl<'a, M: Mask> Quick<'a, M> {
    /// `None` if the puzzle has constraints of other kinds.
    pub fn new(Start { plan, domains, clauses }: &'a Start<M>) -> Option<Self> {
        let vars = domains.len();
        let mut words: Vec<u64> = domains.iter().map(|domain| domain.word()).collect();
        for clause in clauses {
            let [only] = clause[..] else { return None };
            words[only.var] &= only.values.word();
        }
        if vars > MOST_VARS || plan.permutations.len() > 64 || M::EMPTY.words().len() > 1 || words.contains(&0) {
            return None;
        }
        let (mut links, mut tables, mut betweens, mut amongs) =
            (Vec::with_capacity(2 * plan.relations.len()), Vec::new(), Vec::new(), Vec::new());
        for constraint in &plan.constraints {
            let (list, three) = match constraint {
                Constraint::Between(vars) => (&mut betweens, *vars),
                Constraint::Among(vars) => (&mut amongs, vars[..].try_into().ok()?),
                _ => return None,
            };
            list.extend(three.map(|var| (var, three.map(|var| var as u32))));
        }
        for (ends, table, side) in plan.relations.iter().flat_map(|(ends, table)| [(ends, table, 0), (ends, table, 1)])
        {
            let (views, shifts) = match table.shortcut(side) {
                Some(Support::Steps { up, down }) => {
                    ([up, down].map(|step| if step < 64 { ITSELF } else { NOTHING }), [up, down])
                }
                Some(Support::Greater) => ([GREATER, NOTHING], [0, 0]),
                Some(Support::Less) => ([LESS, NOTHING], [0, 0]),
                Some(Support::Other) => ([OTHER, NOTHING], [0, 0]),
                None => {
                    tables.push((ends[side], (ends[1 - side], side, &**table)));
                    continue;
                }
            };
            links.push((ends[side], Link { to: ends[1 - side] as u32, views, shifts }));
        }
        let mut sets = vec![0; vars];
        plan.permutations
            .iter()
            .enumerate()
            .for_each(|(set, members)| members.iter().for_each(|&var| sets[var] |= u64::bit(set)));
        let rules = Rules {
            links: Lists::new(vars, &links),
            tables: Lists::new(vars, &tables),
            betweens: Lists::new(vars, &betweens),
            amongs: Lists::new(vars, &amongs),
            permutations: &plan.permutations,
            sets,
        };
        let changed = (0..vars.div_ceil(64)).map(|word| u64::below(vars - 64 * word)).collect();
        words.resize(vars + plan.permutations.len(), 0);
        let state = State { domains: words, vars, changed, matchings: Vec::new() };
        Some(Quick { plan, blame: Blame::new(plan, vars), rules, state })
    }

    /// The open variable with the most blame for its size, and the values of it to try first.
    fn choice(&self) -> Option<(Var, u64)> {
        let domains = &self.state.domains;
        let var = self.blame.most_urgent(|var| domains[var].len())?;
        // Halving suits clues of order, which prune by bounds.
        Some((var, u64::below(domains[var].members().nth(domains[var].len() / 2)?)))
    }

    /// Shows `see` each grid until it returns false. Says whether it got that far, or to the end, without giving up.
    pub fn run(&mut self, budget: &Budget, see: &mut dyn FnMut(Vec<usize>) -> bool) -> Abortable<bool> {
        let width = self.state.domains.len();
        // The domains of each branch not yet taken, and the variable in which it differs from the one that was.
        let (mut saved, mut split): (Vec<u64>, Vec<Var>) = (Vec::new(), Vec::new());
        let (mut dead_ends, mut found) = (0, 0);
        for round in 1_u64.. {
            if round.is_multiple_of(64) {
                budget.check()?;
            }
            if let Err(blamed) = self.state.propagate(&self.rules) {
                blamed.into_iter().filter(|&var| var != NO_ONE).for_each(|var| self.blame.add(var));
                self.state.changed.fill(0);
                dead_ends += 1;
                budget.check_effort(dead_ends)?;
                if dead_ends == DEAD_ENDS_BEFORE_HALL_SETS {
                    self.state.matchings = vec![Matching::new(); self.rules.permutations.len()];
                    if !self.plan.categories_can_pair() {
                        break;
                    }
                } else if dead_ends > PATIENCE && found < super::tuning::Tuning::SHIPPED.found_by_learning {
                    return Ok(false);
                }
            } else if let Some((var, first)) = self.choice() {
                saved.extend_from_slice(&self.state.domains);
                saved[split.len() * width + var] &= !first;
                split.push(var);
                self.state.restrict(var, first);
                continue;
            } else {
                found += 1;
                if !see(self.plan.grid.iter().map(|&var| self.state.domains[var].first()).collect()) {
                    break;
                }
            }
            let Some(var) = split.pop() else { break };
            self.state.domains.copy_from_slice(&saved[split.len() * width..]);
            saved.truncate(split.len() * width);
            self.state.changed[var / 64] |= u64::bit(var % 64);
        }
        Ok(true)
    }
}
