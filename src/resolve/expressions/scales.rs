//! What may be done with a category's values: see `Scale`.

use super::scope::{Resolution, Scope};
use crate::base::problem::Span;
use crate::clue::Expression;
use crate::model::{CategoryId, Scale};
use crate::resolve::faults::arithmetic::ArithmeticFault;

impl Scope<'_> {
    pub(super) fn need_arithmetic(&mut self, category: CategoryId, node: &Expression) -> Resolution<()> {
        let category = self.puzzle.category(category);
        match category.scale {
            Scale::Numeric | Scale::Steps => Ok(()),
            Scale::Ranks | Scale::Unordered => {
                self.fail(ArithmeticFault::UnclearDistances { node: self.written(node), category })
            }
        }
    }

    pub(super) fn need_ranking(&mut self, category: CategoryId, node: &Expression) -> Resolution<()> {
        let category = self.puzzle.category(category);
        match category.scale {
            Scale::Numeric | Scale::Steps | Scale::Ranks => Ok(()),
            Scale::Unordered => self.fail(ArithmeticFault::UnclearRanking { node: self.written(node), category }),
        }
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
