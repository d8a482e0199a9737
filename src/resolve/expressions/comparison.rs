//! `=`, `<` and their kin, whose meaning depends on what stands on each side.
//!
//! | the sides | the meaning |
//! | --- | --- |
//! | two people | they are the same person |
//! | a category's value, and a name | the name is an item of that category |
//! | values of two categories that are not numeric | `=` compares their labels |
//! | anything else | they are compared as numbers |

use super::scope::{Resolution, Scope};
use crate::base::problem::Span;
use crate::clue::{Expression, Syntax};
use crate::model::{CategoryId, Comparison, ItemId, Member, Person, Quantity, Statement};
use crate::resolve::faults::arithmetic::{ArithmeticFault, ComparedSide};
use crate::resolve::faults::mention::Mention;
use crate::resolve::faults::numbers::NumberFault;
use crate::resolve::lexicon::LookupFailure;
use crate::resolve::names::Entity;
use crate::resolve::operand::Operand;

/// One side of a comparison of numbers.
#[derive(Clone, Copy)]
struct ResolvedSide<'n> {
    node: &'n Expression,
    operand: &'n Operand,
}

impl Scope<'_> {
    pub(super) fn compare(
        &mut self,
        left: &Expression,
        comparison: Comparison,
        right: &Expression,
    ) -> Resolution<Statement> {
        if is_number(left) && is_number(right) {
            self.fail(NumberFault::TwoNumbers { comparison: self.written(left).through(self.written(right)) })
        } else if !self.could_be_person(left) || !self.could_be_person(right) {
            self.compare_values(left, comparison, right)
        } else if comparison == Comparison::Equal {
            self.same(left, right)
        } else {
            self.fail_people_compared(left, comparison, right)
        }
    }

    fn fail_people_compared<T>(
        &mut self,
        left: &Expression,
        comparison: Comparison,
        right: &Expression,
    ) -> Resolution<T> {
        self.each([left, right].into_iter().filter(|node| !is_number(node)), Self::person)?;
        let sides = [left, right].map(|node| {
            let written = self.written(node);
            if is_number(node) { ComparedSide::Number(written) } else { ComparedSide::Name(written) }
        });
        let can_be_placed = self.grid().is_some() && !is_number(left) && !is_number(right);
        let functions = self.functions_of_a_person();
        self.fail(ArithmeticFault::PeopleCompared { sides, comparison, functions, can_be_placed })
    }

    /// A comparison in which the sides are not both people.
    pub(super) fn compare_values(
        &mut self,
        left: &Expression,
        comparison: Comparison,
        right: &Expression,
    ) -> Resolution<Statement> {
        let is_name = |node: &Expression| self.could_be_person(node) && !is_number(node);
        match (is_name(left), is_name(right)) {
            (true, false) => self.compare_with_name(right, comparison.converse(), left),
            (false, true) => self.compare_with_name(left, comparison, right),
            _ => {
                let left_operand = self.operand(left);
                let right_operand = self.operand(right);
                self.compare_operands([left, right], comparison, [left_operand?, right_operand?])
            }
        }
    }

    fn compare_operands(
        &mut self,
        nodes: [&Expression; 2],
        comparison: Comparison,
        [left, right]: [Operand; 2],
    ) -> Resolution<Statement> {
        let span = nodes[0].span.start..nodes[1].span.end;
        let is_numeric = |category: CategoryId| self.puzzle.category(category).is_numeric();
        if !comparison.is_ordering()
            && let (Some((first, a)), Some((second, b))) = (left.as_item_of(), right.as_item_of())
            && !is_numeric(first)
            && !is_numeric(second)
        {
            self.need_common_label(first, second, &span)?;
            return Ok(equal_or_not(Statement::SameLabel((first, a.clone()), (second, b.clone())), comparison));
        }
        let are_different_times =
            self.are_different_times(left.category, right.category) || self.are_different_times(left.list, right.list);
        if left.is_measured || right.is_measured || are_different_times {
            let mut sides = [left.quantity, right.quantity];
            self.put_on_one_scale(&mut sides, &nodes)?;
            let [left, right] = sides;
            return Ok(Statement::Compare(left, comparison, right));
        }
        let left_side = ResolvedSide { node: nodes[0], operand: &left };
        let right_side = ResolvedSide { node: nodes[1], operand: &right };
        self.check_side(left_side, comparison, right_side)?;
        self.check_side(right_side, comparison, left_side)?;
        self.common_list(left.list, right.list, &span)?;
        Ok(Statement::Compare(left.quantity, comparison, right.quantity))
    }

    fn need_common_label(&mut self, first: CategoryId, second_id: CategoryId, span: &Span) -> Resolution<()> {
        let first = self.puzzle.category(first);
        let second = self.puzzle.category(second_id);
        let is_in_second = |label: &String| !self.lexicon().items_called(second_id, label).is_empty();
        if first.labels.iter().any(is_in_second) {
            return Ok(());
        }
        self.fail(ArithmeticFault::NoCommonLabel { node: self.snippet(span), first, second })
    }

    /// If one side is a category's own value, checks that it can be compared with the other.
    fn check_side(&mut self, side: ResolvedSide, comparison: Comparison, other: ResolvedSide) -> Resolution<()> {
        let Some(id) = side.operand.category else { return Ok(()) };
        let category = self.puzzle.category(id);
        if category.is_numeric() {
            return self.check_against_number(id, comparison, other);
        }
        let other_is_numeric = match other.operand.category {
            Some(other) => self.puzzle.category(other).is_numeric(),
            None => matches!(other.operand.quantity, Quantity::Constant(_)),
        };
        if other_is_numeric {
            self.fail(ArithmeticFault::LabelAgainstNumber {
                value: self.written(side.node),
                comparison,
                number: self.written(other.node),
                category,
                item: self.lexicon().spell(id.item(0)),
            })
        } else if other.operand.category.is_some() {
            self.need_ranking(id, side.node)
        } else {
            self.need_arithmetic(id, side.node)
        }
    }

    /// Checks a plain number, if that is what a numeric category is compared with.
    fn check_against_number(&mut self, id: CategoryId, comparison: Comparison, other: ResolvedSide) -> Resolution<()> {
        let (Syntax::Number { text, .. }, &Quantity::Constant(value)) = (&other.node.syntax, &other.operand.quantity)
        else {
            return Ok(());
        };
        self.check_label(other.node, text, value, Some(id))?;
        let category = self.puzzle.category(id);
        if !comparison.is_ordering() && !category.values.contains(&value) {
            self.warn(NumberFault::NoSuchValue { node: self.written(other.node), value, category });
        }
        Ok(())
    }

    /// Beside `color(A)`, a name is an item of that category.
    fn compare_with_name(
        &mut self,
        value: &Expression,
        comparison: Comparison,
        name: &Expression,
    ) -> Resolution<Statement> {
        let operand = self.operand(value)?;
        if self.is_literal_beside(&operand, comparison, name)
            && let Some(literal) = self.literal(name)
        {
            // The sides go back in the order of writing.
            return if value.span.start < name.span.start {
                self.compare_operands([value, name], comparison, [operand, literal])
            } else {
                self.compare_operands([name, value], comparison.converse(), [literal, operand])
            };
        }
        let Some(category) = operand.category else { return self.fail_not_a_number(name) };
        let items = self.items_named(category, name)?;
        match (operand.as_item_of(), &items[..]) {
            (Some((_, person)), _) if !comparison.is_ordering() => {
                let indices = items.iter().map(|item| item.index).collect();
                Ok(equal_or_not(Statement::Has(person.clone(), category, indices), comparison))
            }
            (_, [item]) => {
                self.need_ranking(category, value)?;
                Ok(Statement::Compare(operand.quantity, comparison, Quantity::Label(*item)))
            }
            _ => self.fail_indefinite(name),
        }
    }

    /// Whether a name is to be read as a time or an amount, if it has the form of one.
    ///
    /// A category's own item is read as that item. Nor can a value equal anything else, so that stays a wrong name.
    fn is_literal_beside(&self, value: &Operand, comparison: Comparison, name: &Expression) -> bool {
        let Some(category) = value.category.filter(|_| !value.is_measured) else { return true };
        let is_own_item = match &name.syntax {
            Syntax::Name { text, .. } => !self.lexicon().items_in(category, text).is_empty(),
            _ => false,
        };
        comparison.is_ordering() && !is_own_item
    }

    /// The item of a category that a name stands for, or the items of a group that lies within the category.
    fn items_named(&mut self, category: CategoryId, node: &Expression) -> Resolution<Vec<ItemId>> {
        let written = self.written(node);
        let label = match &node.syntax {
            Syntax::Name { text, .. } => text,
            Syntax::Qualified { category: owner, item } => {
                let item = self.qualified_item(node, owner, item)?;
                if item.category == category {
                    return Ok(vec![item]);
                }
                written.text()
            }
            _ => unreachable!("only a name is looked for among a category's items"),
        };
        let found = self.names.find(label);
        if let [Entity::Group(group)] = *found
            && let Some(items) = items_within(category, &self.puzzle.groups[group].members)
        {
            return Ok(items);
        }
        let failure = match self.lexicon().item_in(category, label) {
            Ok(item) => return Ok(vec![item]),
            Err(LookupFailure::NoItem { category }) if !found.is_empty() || self.variable(label).is_some() => {
                LookupFailure::PersonForItem { category }
            }
            Err(LookupFailure::NoItem { .. }) if let Some(fault) = self.english_for_item(written) => {
                return self.fail(fault);
            }
            Err(failure) => failure,
        };
        self.fail_lookup(failure, Mention::starting(written, label))
    }
}

fn is_number(node: &Expression) -> bool {
    matches!(node.syntax, Syntax::Number { .. })
}

/// The statement for `=`, and its denial for `!=`.
fn equal_or_not(equality: Statement, comparison: Comparison) -> Statement {
    if comparison == Comparison::Equal { equality } else { equality.negated() }
}

/// The items by which a group names its members, if they are all of one category.
fn items_within(category: CategoryId, members: &[Member]) -> Option<Vec<ItemId>> {
    let item_of = |member: &Member| match member {
        Member::One(Person::Item(item)) | Member::Holders(item) if item.category == category => Some(*item),
        _ => None,
    };
    members.iter().map(item_of).collect()
}
