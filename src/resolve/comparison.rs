//! `=`, `<` and their kin, whose meaning depends on what stands on each side.

use super::names::Names;
use super::names::{Entity, person_for};
use super::quantity::Operand;
use super::scope::{Resolution, Scope};
use crate::base::code::Code;
use crate::base::number;
use crate::base::problem::Problem;
use crate::base::text::{code, list};
use crate::clue::{Expression, Syntax};
use crate::model::CategoryId;
use crate::model::{Comparison, ItemId, Member, Person, Quantity, Scale, Statement};

fn is_number(node: &Expression) -> bool {
    matches!(node.syntax, Syntax::Number { .. })
}

impl Scope<'_> {
    pub fn compare(&mut self, left: &Expression, comparison: Comparison, right: &Expression) -> Resolution<Statement> {
        let span = left.span.start..right.span.end;
        if is_number(left) && is_number(right) {
            let help = "for items, name their categories, as in `age.25 = size.3`; for a position, write `age.25 at 3`";
            return self.refuse(Code::TwoNumbers, &span, "this compares two plain numbers", help);
        }
        if !(self.could_be_person(left) && self.could_be_person(right)) {
            return self.compare_values(left, comparison, right);
        }
        if comparison == Comparison::Equal {
            return self.same(left, right);
        }
        let named = [left, right].into_iter().filter(|node| !is_number(node));
        self.each(named, Self::person)?;
        let of = |function: &str, node: &Expression| {
            if is_number(node) { self.quote(node) } else { format!("{function}({})", self.quote(node)) }
        };
        let compared = |function: String| {
            code(format!("{} {} {}", of(&function, left), comparison.symbol(), of(&function, right)))
        };
        let mut ways: Vec<String> = self.numeric_functions().into_iter().map(compared).collect();
        if !self.puzzle.is_guess() && !is_number(left) && !is_number(right) {
            let word = if matches!(comparison, Comparison::Less | Comparison::AtMost) { "before" } else { "after" };
            ways.push(code(format!("{} {word} {}", self.quote(left), self.quote(right))));
        }
        self.refuse(
            Code::PersonAsNumber,
            &span,
            "people are not numbers",
            format!("say what is compared: {}", list(&ways, "or")),
        )
    }

    /// The functions that turn a person into a number.
    pub fn numeric_functions(&self) -> Vec<String> {
        let numeric = self.puzzle.categories().iter().filter(|category| category.is_numeric()).take(3);
        let builtin = if self.puzzle.is_guess() { "guess" } else { "position" };
        numeric.map(|category| Names::quote(&category.name)).chain([builtin.to_owned()]).collect()
    }

    /// A comparison in which at least one side is not a name.
    pub fn compare_values(
        &mut self,
        left: &Expression,
        comparison: Comparison,
        right: &Expression,
    ) -> Resolution<Statement> {
        let is_name = |node: &Expression| self.could_be_person(node) && !is_number(node);
        let (a, b) = match (is_name(left), is_name(right)) {
            (true, false) => return self.beside_category(right, comparison.converse(), left),
            (false, true) => return self.beside_category(left, comparison, right),
            _ => (self.operand(left), self.operand(right)),
        };
        let (a, b) = (a?, b?);
        if let (Some((first, a)), Some((second, b)), false) = (a.attribute(), b.attribute(), comparison.is_ordering()) {
            let [first_is_numeric, second_is_numeric] =
                [first, second].map(|category| self.puzzle.categories()[category].is_numeric());
            if !first_is_numeric && !second_is_numeric {
                self.need_common_label(first, second, &(left.span.start..right.span.end))?;
                let same = Statement::SameLabel((first, a.clone()), (second, b.clone()));
                return Ok(if comparison == Comparison::Equal { same } else { same.negated() });
            }
        }
        self.check_side(&a, left, &b, right, comparison)?;
        self.check_side(&b, right, &a, left, comparison)?;
        self.same_steps(a.steps, b.steps, &(left.span.start..right.span.end))?;
        Ok(Statement::Compare(a.quantity, comparison, b.quantity))
    }

    fn need_common_label(
        &mut self,
        first: CategoryId,
        second: CategoryId,
        span: &std::ops::Range<usize>,
    ) -> Resolution<()> {
        let [a, b] = [first, second].map(|category| &self.puzzle.categories()[category]);
        let is_in_second = |label: &String| {
            self.names
                .exactly(label)
                .iter()
                .any(|entity| matches!(entity, Entity::Item(item) if item.category == second))
        };
        let is_common = |label: &String| if b.is_role { b.labels.contains(label) } else { is_in_second(label) };
        if a.labels.iter().any(is_common) {
            return Ok(());
        }
        let message =
            format!("{} and {} have no label in common, so they are never equal", code(&a.name), code(&b.name));
        self.refuse(Code::NoCommonLabel, span, message, "to say that two items belong to one person, write `Dog = Red`")
    }

    /// Checks a category's own value against what it is compared with.
    fn check_side(
        &mut self,
        side: &Operand,
        node: &Expression,
        other: &Operand,
        other_node: &Expression,
        comparison: Comparison,
    ) -> Resolution<()> {
        let Some(index) = side.category else { return Ok(()) };
        let category = &self.puzzle.categories()[index];
        if let (true, Syntax::Number { text, .. }, Quantity::Constant(value)) =
            (category.is_numeric(), &other_node.syntax, &other.quantity)
        {
            self.check_label(text, *value, Some(index), &other_node.span)?;
            if !comparison.is_ordering() && !category.values.contains(value) {
                let message = format!("no item of {} is {}", code(&category.name), number::show(*value));
                let help = crate::base::spelling::suggest("", "its items", category.labels.iter().map(String::as_str));
                self.remarks
                    .warnings
                    .push(Problem::new(Code::NoSuchNumber, message, other_node.span.clone()).help(help));
            }
        }
        if category.is_numeric() {
            return Ok(());
        }
        let against_numeric = other.category.is_some_and(|other| self.puzzle.categories()[other].is_numeric());
        if against_numeric || matches!(other.quantity, Quantity::Constant(_)) {
            let item = code(format!(
                "{} {} {}",
                self.quote(node),
                comparison.symbol(),
                self.names.spell(self.puzzle, ItemId { category: index, index: 0 })
            ));
            let message = format!("{} is not numeric, so it cannot be compared with a number", code(&category.name));
            return self.refuse(
                Code::NeedsValues,
                &other_node.span,
                message,
                format!("name an item, as in {item}; or {}", self.ask_for_values(index)),
            );
        }
        if other.category.is_some() { self.need_order(index, node) } else { self.need_arithmetic(index, node) }
    }

    pub fn need_order(&mut self, category: CategoryId, node: &Expression) -> Resolution<()> {
        if self.puzzle.categories()[category].scale != Scale::Unordered {
            return Ok(());
        }
        let message =
            format!("it is not clear how the items of {} are ordered", code(&self.puzzle.categories()[category].name));
        self.refuse(Code::NeedsValues, &node.span, message, self.ask_for_values(category))
    }

    /// Beside `color(A)`, a name is an item of that category.
    fn beside_category(
        &mut self,
        value: &Expression,
        comparison: Comparison,
        name: &Expression,
    ) -> Resolution<Statement> {
        let operand = self.operand(value)?;
        let Some(category) = operand.category else {
            return self.operand(name).and(Err(super::scope::Reported));
        };
        let items = self.items_named(category, name)?;
        match (operand.attribute(), &items[..]) {
            (Some((_, person)), _) if !comparison.is_ordering() => {
                let has = Statement::Has(person.clone(), category, items.iter().map(|item| item.index).collect());
                Ok(if comparison == Comparison::Equal { has } else { has.negated() })
            }
            (_, [item]) => {
                self.need_order(category, value)?;
                Ok(Statement::Compare(operand.quantity, comparison, Quantity::Label(*item)))
            }
            _ => self.indefinite(name),
        }
    }

    /// The item of a category that a name stands for, or the items of a group that lies within the category.
    fn items_named(&mut self, category: CategoryId, node: &Expression) -> Resolution<Vec<ItemId>> {
        let label = match &node.syntax {
            Syntax::Name { text, .. } => text.clone(),
            _ => {
                let item = self.qualified_item(node)?;
                if item.category == category {
                    return Ok(vec![item]);
                }
                self.written(&node.span).to_owned()
            }
        };
        let category_name = Names::quote(&self.puzzle.categories()[category].name);
        if let [entity @ Entity::Group(_)] = self.names.find(&label) {
            let Person::Someone(set) = person_for(self.puzzle, *entity) else { return Ok(Vec::new()) };
            let item = |member: &Member| match member {
                Member::One(Person::Item(item)) | Member::Holders(item) => {
                    Some(*item).filter(|item| item.category == category)
                }
                Member::One(_) => None,
            };
            if let Some(items) = set.members.iter().map(item).collect() {
                return Ok(items);
            }
        }
        let found = self.names.item_in(self.puzzle, category, &label, &node.span);
        let is_person = self.variable(&label).is_some() || !self.names.find(&label).is_empty();
        let with_help = |problem: Problem| match problem.code {
            Code::UnknownItem if is_person => {
                let help = format!(
                    "{}; for that person's item, write `{category_name}({})`",
                    problem.help.clone().unwrap_or_default(),
                    self.quote(node)
                );
                problem.help(help)
            }
            _ => problem,
        };
        let found = found.map_err(with_help);
        self.keep(found).map(|item| vec![item])
    }
}
