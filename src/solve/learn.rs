//! Learning from a conflict: a clause that would have prevented it, found by walking the trail backwards.

use super::engine::Engine;
use super::store::Reason;
use crate::base::mask::Mask;
use crate::compile::{Literal, Var};

/// How far back to look for reasons to drop a literal.
const DEEPEST: usize = 4;

pub struct Learner<M> {
    /// For each variable, the lost values that the conflict depends on.
    blamed: Vec<M>,
    /// For each variable, the values that it has lost since the last choice.
    recent: Vec<M>,
    /// Every variable that has been blamed for this conflict.
    pub involved: Vec<Var>,
    is_involved: Vec<bool>,
    because: Vec<Literal<M>>,
    /// The clause. Its first literal is the one to assert, and its second the last to have become false.
    pub clause: Vec<Literal<M>>,
    levels: Vec<u32>,
    /// For each change, the values that have been found to follow from blamed ones, and those that have not.
    known: Vec<[M; 2]>,
}

pub struct Lesson {
    /// The level at which the clause forces its first literal.
    pub level: usize,
    pub span: usize,
}

impl<M: Mask> Learner<M> {
    pub fn new(vars: usize) -> Self {
        let (involved, because, clause, levels, known) = Default::default();
        Learner {
            blamed: vec![M::EMPTY; vars],
            recent: vec![M::EMPTY; vars],
            is_involved: vec![false; vars],
            involved,
            because,
            clause,
            levels,
            known,
        }
    }

    /// Blames the literals in `because`, and says for how many more variables a recent loss is now blamed.
    #[inline]
    fn blame(&mut self, root: &[M]) -> usize {
        let mut more = 0;
        for Literal { var, values } in self.because.drain(..) {
            let values = values & root[var];
            if values.is_empty() {
                continue;
            }
            more += usize::from(values.meets(self.recent[var]) && !self.blamed[var].meets(self.recent[var]));
            self.blamed[var] = self.blamed[var] | values;
            if !std::mem::replace(&mut self.is_involved[var], true) {
                self.involved.push(var);
            }
        }
        more
    }

    /// `None` if the conflict depends on no choice. It leaves the store part of the way through a level.
    pub fn analyze(&mut self, engine: &mut Engine<M>, time: u64) -> Option<Lesson> {
        for var in self.involved.drain(..) {
            (self.blamed[var], self.is_involved[var]) = (M::EMPTY, false);
        }
        if engine.store.level() == 0 {
            return None;
        }
        let (failed, reason) = engine.store.failure;
        self.because.push(failed);
        engine.explain(
            reason,
            Literal { var: failed.var, values: engine.store.root[failed.var] & !failed.values },
            &mut self.because,
        );
        self.blame(&engine.store.root);

        let mut open = self.find_level(engine)?;
        let asserted = loop {
            let change = *engine.store.trail.last()?;
            let var = change.var as usize;
            let hit = self.blamed[var] & change.removed;
            if open == 1 && !hit.is_empty() {
                break var;
            }
            engine.store.undo_one();
            self.recent[var] = self.recent[var] & !change.removed;
            if !hit.is_empty() {
                self.blamed[var] = self.blamed[var] & !hit;
                open -= usize::from(!self.blamed[var].meets(self.recent[var]));
                if let Reason::Clause(clause) = change.reason {
                    engine.clauses.note_use(clause, time);
                }
                engine.explain(change.reason, Literal { var, values: hit }, &mut self.because);
                open += self.blame(&engine.store.root);
            }
        };
        self.forget_recent(engine);
        Some(self.make_clause(engine, asserted))
    }

    /// Goes back to the last level that the conflict depends on, and counts the variables blamed there.
    fn find_level(&mut self, engine: &mut Engine<M>) -> Option<usize> {
        loop {
            for change in &engine.store.trail[*engine.store.choices.last()?..] {
                self.recent[change.var as usize] = self.recent[change.var as usize] | change.removed;
            }
            let open = self.involved.iter().filter(|&&var| self.blamed[var].meets(self.recent[var])).count();
            if open > 0 {
                return Some(open);
            }
            self.forget_recent(engine);
            engine.store.go_back_to(engine.store.level() - 1);
        }
    }

    fn forget_recent(&mut self, engine: &Engine<M>) {
        let start = engine.store.choices.last().copied().unwrap_or(0);
        engine.store.trail[start..].iter().for_each(|change| self.recent[change.var as usize] = M::EMPTY);
    }

    fn make_clause(&mut self, engine: &Engine<M>, asserted: Var) -> Lesson {
        self.clause.clear();
        self.levels.clear();
        self.clause.push(Literal { var: asserted, values: self.blamed[asserted] });
        self.known.clear();
        self.known.resize(engine.store.trail.len(), [M::EMPTY; 2]);
        let mut highest = 0;
        for index in 0..self.involved.len() {
            let var = self.involved[index];
            if var == asserted || self.blamed[var].is_empty() {
                continue;
            }
            let (mut at, mut level, mut values) = (engine.store.latest[var], 0, M::EMPTY);
            while let Some(&change) = engine.store.trail.get(at as usize) {
                let hit = self.blamed[var] & change.removed;
                if !hit.is_empty() && !self.follows(engine, at, hit, 0) {
                    (level, values) = (level.max(change.level), values | hit);
                }
                at = change.previous;
            }
            if !values.is_empty() {
                self.clause.push(Literal { var, values });
                self.levels.push(level);
                if level > highest {
                    highest = level;
                    let last = self.clause.len() - 1;
                    self.clause.swap(1, last);
                }
            }
        }
        self.levels.sort_unstable();
        self.levels.dedup();
        Lesson { level: highest as usize, span: self.levels.len() + 1 }
    }

    /// Whether values lost in a change follow from blamed ones. Those came earlier, so this never argues in a circle.
    fn follows(&mut self, engine: &Engine<M>, at: u32, values: M, depth: usize) -> bool {
        let [implied, doubted] = self.known[at as usize];
        let change = engine.store.trail[at as usize];
        // The other reasons could be explained only by winding the store back, which costs more than it saves.
        let is_timeless = !matches!(change.reason, Reason::Choice | Reason::Hall { .. } | Reason::Rule { .. });
        if values.is_within(implied) || values.meets(doubted) || depth > DEEPEST || !is_timeless {
            return values.is_within(implied);
        }
        let start = self.because.len();
        engine.explain(change.reason, Literal { var: change.var as usize, values }, &mut self.because);
        let follows = (start..self.because.len()).all(|index| {
            let Literal { var, values } = self.because[index];
            let (mut unblamed, mut at) =
                (values & engine.store.root[var] & !self.blamed[var], engine.store.latest[var]);
            while let Some(&change) = engine.store.trail.get(at as usize).filter(|_| !unblamed.is_empty()) {
                let hit = unblamed & change.removed;
                if !hit.is_empty() && !self.follows(engine, at, hit, depth + 1) {
                    return false;
                }
                (unblamed, at) = (unblamed & !hit, change.previous);
            }
            unblamed.is_empty()
        });
        self.because.truncate(start);
        self.known[at as usize] = if follows { [implied | values, doubted] } else { [implied, doubted | values] };
        follows
    }
}
