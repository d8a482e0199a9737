//! What may be done with a category's values: see `Scale`.

use super::scope::{Resolution, Scope};
use crate::base::problem::Span;
use crate::clue::Expression;
use crate::model::{CategoryId, Scale};
use crate::resolve::faults::arithmetic::ArithmeticFault;
use crate::resolve::list_order::{Aspect, Reliance};
use crate::resolve::operand::Operand;

impl Scope<'_> {
    pub(super) fn need_arithmetic(&mut self, id: CategoryId, node: &Expression) -> Resolution<()> {
        let category = self.puzzle.category(id);
        match category.scale {
            Scale::Numeric | Scale::Steps => {
                self.rely_on(Reliance::of_values(id, Aspect::Distances), &node.span);
                Ok(())
            }
            Scale::Ranks | Scale::Unordered => {
                self.fail(ArithmeticFault::UnclearDistances { node: self.written(node), category })
            }
        }
    }

    /// Whether arithmetic on a category's values can be done only as arithmetic on times.
    pub(super) fn has_only_times(&self, category: CategoryId) -> bool {
        let category = self.puzzle.category(category);
        category.scale == Scale::Ranks && category.timeline.is_some()
    }

    pub(super) fn need_ranking(&mut self, id: CategoryId, node: &Expression) -> Resolution<()> {
        let category = self.puzzle.category(id);
        match category.scale {
            Scale::Numeric | Scale::Steps | Scale::Ranks => {
                self.rely_on(Reliance::of_values(id, Aspect::Ranks), &node.span);
                Ok(())
            }
            Scale::Unordered => self.fail(ArithmeticFault::UnclearRanking { node: self.written(node), category }),
        }
    }

    /// Whether two lists differ and are both of times, so that they can be compared only as times.
    pub(super) fn are_different_times(&self, first: Option<CategoryId>, second: Option<CategoryId>) -> bool {
        let (Some(first), Some(second)) = (first, second) else { return false };
        let [first, second] = [first, second].map(|category| self.puzzle.category(category));
        let have_numbers = first.is_numeric() && second.is_numeric();
        first.timeline.is_some() && second.timeline.is_some() && !have_numbers && first.labels != second.labels
    }

    /// The one list that some operands count their places in, if any of them does, and whether they are measured when
    /// they are taken together.
    pub(super) fn list_of_all(&mut self, parts: &[Operand], span: &Span) -> Resolution<(Option<CategoryId>, bool)> {
        let mut list = None;
        let mut is_measured = parts.iter().any(|part| part.is_measured);
        for part in parts {
            if self.are_different_times(list, part.list) {
                is_measured = true;
            } else {
                list = self.common_list(list, part.list, span)?;
            }
        }
        Ok((list, is_measured))
    }

    /// The list that two operands count their places in, if either does. If both do, the lists must be alike.
    pub(super) fn common_list(
        &mut self,
        first: Option<CategoryId>,
        second: Option<CategoryId>,
        span: &Span,
    ) -> Resolution<Option<CategoryId>> {
        if let (Some(first), Some(second)) = (first, second)
            && first != second
        {
            let [first, second] = [first, second].map(|category| self.puzzle.category(category));
            if first.labels != second.labels {
                return self.fail(ArithmeticFault::DifferentLists { node: self.snippet(span), first, second });
            }
        }
        Ok(first.or(second))
    }
}
