//! One search that goes from each answer of a question to the next.
//!
//! Each answer is excluded as soon as it is found, so no time goes on the many other solutions that give it. An
//! exclusion only ever takes grids away, so all that the search has learnt stays true.

use super::engine::Engine;
use super::prepare::{ImpliedConstraints, prepare};
use super::search::Search;
use super::tuning::Tuning;
use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::compile::{Encoder, RuleId};
use crate::model::{Answer, Ask, Grid, Solution};
use std::ops::ControlFlow;

pub struct AnswerQuest<'a> {
    pub rules: &'a [RuleId],
    pub ask: &'a Ask,
    /// The answers that are not wanted.
    pub excluded: &'a [Answer],
    /// A solution to start from.
    pub near: &'a Solution,
    pub budget: &'a Budget,
    pub tuning: &'a Tuning,
}

impl AnswerQuest<'_> {
    /// Shows `see` a grid for each answer. It says which answer that was, or breaks. `None` if the question has no
    /// gauge.
    pub fn run<M: Mask>(
        &self,
        encoder: &mut Encoder<M>,
        see: &mut dyn FnMut(Grid) -> ControlFlow<(), Answer>,
    ) -> Abortable<Option<()>> {
        self.budget.check()?;
        let Some(gauge) = encoder.add_gauge(self.ask) else { return Ok(None) };
        let start = prepare(&encoder.network, &[self.rules, &[gauge.rule]].concat(), ImpliedConstraints::Included);
        let Ok(engine) = Engine::new(start) else { return Ok(Some(())) };
        let mut search = Search::new(engine, self.tuning);
        search.start_near(&encoder.values(self.near.grid()), self.budget)?;
        for answer in self.excluded {
            search.exclude_answer(gauge.excluding(answer));
        }
        while let Some(values) = search.find(self.budget)?
            && let ControlFlow::Continue(answer) = see(encoder.grid(&values))
        {
            search.exclude_answer(gauge.excluding(&answer));
        }
        Ok(Some(()))
    }
}
