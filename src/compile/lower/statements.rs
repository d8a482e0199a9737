//! Each kind of statement as a formula, and each kind of quantity as a fraction.
//!
//! `formula` and `fraction` call each other as deeply as a clue is nested. In an unoptimised build a function's frame
//! has room for the temporaries of all its `match` arms at once, so each arm of those two is kept to a single call.

use super::arithmetic::{Fraction, Numerators, Parity};
use super::comparisons::Tabulator;
use super::people::{Aliases, Bindings, PossibleMember};
use super::positions::{self, Coordinate, RelationTables};
use super::vantage;
use crate::base::number::Number;
use crate::compile::formula::{Formula, Leaf};
use crate::compile::term::Term;
use crate::model::{
    Attribute, Axis, Binder, CategoryId, Comparison, Fold, ItemId, LogicGrid, Person, Piece, Quantity, Relation,
    Saying, Set, Shorthand, Spot, Statement,
};
use std::sync::Arc;

/// Turns the statements of one logic grid into formulas, which share their tables.
pub struct Lowering<'p> {
    grid: &'p LogicGrid,
    bindings: Bindings<'p>,
    relations: RelationTables,
    numerators: Numerators,
    tabulator: Tabulator,
    /// Whether a quantifier may run along the axis that suits its body, and not the one that was given for everyone.
    chooses_axes: bool,
}

impl<'p> Lowering<'p> {
    pub fn new(grid: &'p LogicGrid) -> Self {
        Lowering {
            grid,
            bindings: Bindings::new(grid),
            relations: RelationTables::default(),
            numerators: Numerators::default(),
            tabulator: Tabulator::default(),
            chooses_axes: false,
        }
    }

    /// Its formulas mean the same, but are put in the way that search does best with, and not as a person would.
    pub(in crate::compile) fn for_search(grid: &'p LogicGrid) -> Self {
        Lowering { chooses_axes: true, ..Lowering::new(grid) }
    }

    /// The quantity as a whole term, and the constant that it is to be divided by.
    pub(in crate::compile) fn lower_quantity(&mut self, quantity: &Quantity, everyone: Axis) -> (Term<Leaf>, i128) {
        self.bindings.name_everyone_by(everyone);
        self.fraction(quantity).into_numerator_and_denominator()
    }

    /// For each person that a quantifier could run over, that they are in its set and the statement holds of them. With
    /// an axis to run `along`, that is each of its attributes in turn.
    pub(in crate::compile) fn lower_for_each(
        &mut self,
        binder: &Binder,
        body: &Statement,
        along: Option<Axis>,
        everyone: Axis,
    ) -> Vec<(Attribute, Formula)> {
        self.bindings.name_everyone_by(everyone);
        let members = match along {
            Some(axis) => self.bindings.everyone_along(axis, binder.within.as_ref()),
            None => self.possible_members(binder, Aliases::Keep, Piece::Statement(body)),
        };
        let people: Vec<Attribute> = members.iter().map(|member| member.who).collect();
        let formulas = self.for_each_binding(members, |this, is_in| Formula::and([is_in, this.formula(body)]));
        people.into_iter().zip(formulas).collect()
    }

    /// The statement as a formula, in which quantifiers run over the attributes of the ordinary axis `everyone`.
    pub fn lower(&mut self, statement: &Statement, everyone: Axis) -> Formula {
        self.bindings.name_everyone_by(everyone);
        self.formula(statement)
    }

    /// The people that a quantifier could run over.
    fn possible_members(&self, binder: &Binder, aliases: Aliases, body: Piece) -> Vec<PossibleMember> {
        let along = if self.chooses_axes { vantage::best_axis(self.grid, body, self.bindings.depth()) } else { None };
        self.bindings.possible_members(binder.within.as_ref(), along, aliases)
    }

    /// What `body` gives for each of a quantifier's people. It is called with the variable bound to that person, and is
    /// handed the condition for their being in the quantifier's set.
    fn for_each_binding<T>(
        &mut self,
        members: Vec<PossibleMember>,
        mut body: impl FnMut(&mut Self, Formula) -> T,
    ) -> Vec<T> {
        let mut results = Vec::with_capacity(members.len());
        for member in members {
            self.bindings.bind(member.who);
            results.push(body(self, member.is_in));
            self.bindings.unbind();
        }
        results
    }
}

// Statements.
impl Lowering<'_> {
    fn formula(&mut self, statement: &Statement) -> Formula {
        match statement {
            Statement::Same(a, b) => self.bindings.same(a, b),
            Statement::In(person, set) => self.bindings.is_in(person, set),
            Statement::Has(person, category, indices) => self.bindings.has(person, *category, indices),
            Statement::At(person, spot) => self.at(person, *spot),
            Statement::Placed(a, relation, b) => self.placed(a, *relation, b),
            Statement::Between(middle, a, b) => self.between(middle, a, b),
            Statement::Flanked(middle, a, b) => self.flanked(middle, a, b),
            Statement::SameLabel(a, b) => self.same_label(a, b),
            Statement::Compare(a, comparison, b) => self.compare(a, *comparison, b),
            Statement::Odd(quantity) => self.has_parity(quantity, Parity::Odd),
            Statement::Even(quantity) => self.has_parity(quantity, Parity::Even),
            Statement::Not(inner) => self.formula(inner).negated(),
            Statement::And(parts) => Formula::and(parts.iter().map(|part| self.formula(part))),
            Statement::Or(parts) => Formula::or(parts.iter().map(|part| self.formula(part))),
            Statement::Xor(sides) => self.xor(sides),
            Statement::Iff(sides) => self.iff(sides),
            Statement::If(parts, otherwise) => self.conditional(parts, otherwise.as_deref()),
            Statement::All(binder, body) => self.all(binder, body),
            Statement::Any(binder, body) => self.any(binder, body),
            Statement::Says(saying) => self.says(saying),
            Statement::Shorthand(shorthand) => self.shorthand(shorthand),
            Statement::Guessed(..) | Statement::Counted(..) => unreachable!("only a logic grid is compiled"),
        }
    }

    fn at(&self, person: &Person, spot: Spot) -> Formula {
        match spot {
            Spot::Position(position) => self.bindings.same(person, &Person::Seat(position)),
            Spot::End => self.bindings.someone(person, |who| positions::at_end(self.grid, who)),
        }
    }

    fn placed(&mut self, a: &Person, relation: Relation, b: &Person) -> Formula {
        let table = self.relations.get(self.grid, relation);
        self.bindings.someone(a, |a| self.bindings.someone(b, |b| positions::placed(self.grid, a, b, table)))
    }

    fn between(&mut self, middle: &Person, a: &Person, b: &Person) -> Formula {
        let before = self.relations.get(self.grid, Relation::Before);
        let bindings = &self.bindings;
        bindings.someone(middle, |middle| {
            bindings.someone(a, |a| bindings.someone(b, |b| positions::between(self.grid, [middle, a, b], before)))
        })
    }

    fn flanked(&mut self, middle: &Person, a: &Person, b: &Person) -> Formula {
        let next_to = self.relations.get(self.grid, Relation::NextTo);
        let bindings = &self.bindings;
        bindings.someone(middle, |middle| {
            bindings.someone(a, |a| bindings.someone(b, |b| positions::flanked(self.grid, [middle, a, b], next_to)))
        })
    }

    /// Labels are compared as numbers.
    fn same_label(&mut self, (first, a): &(CategoryId, Person), (second, b): &(CategoryId, Person)) -> Formula {
        let [of_first, of_second] = self.grid.categories[*first].label_numbers(&self.grid.categories[*second]);
        let label_number = |person, category, numbers: Vec<usize>| {
            Leaf::value(
                self.bindings.slot(person, category),
                numbers.into_iter().map(|number| number as i128).collect(),
            )
        };
        let difference = label_number(a, *first, of_first).minus(label_number(b, *second, of_second));
        self.tabulator.compare(self.grid, difference, Comparison::Equal)
    }

    fn compare(&mut self, a: &Quantity, comparison: Comparison, b: &Quantity) -> Formula {
        let excess = self.fraction(a).excess_over(self.fraction(b));
        self.tabulator.compare(self.grid, excess, comparison)
    }

    fn has_parity(&mut self, quantity: &Quantity, parity: Parity) -> Formula {
        let error = self.fraction(quantity).parity_error(parity);
        self.tabulator.compare(self.grid, error, Comparison::Equal)
    }

    fn xor(&mut self, [a, b]: &[Statement; 2]) -> Formula {
        Formula::iff(self.formula(a), self.formula(b).negated())
    }

    fn iff(&mut self, [a, b]: &[Statement; 2]) -> Formula {
        Formula::iff(self.formula(a), self.formula(b))
    }

    fn conditional(&mut self, [condition, then]: &[Statement; 2], otherwise: Option<&Statement>) -> Formula {
        let condition = self.formula(condition);
        let then = self.formula(then);
        match otherwise {
            Some(otherwise) => Formula::if_else(condition, then, self.formula(otherwise)),
            None => Formula::implies(condition, then),
        }
    }

    fn says(&mut self, saying: &Saying) -> Formula {
        let is_truthful = self.formula(&saying.honesty.truthful);
        let said = self.formula(&saying.said);
        let Some(lying) = &saying.honesty.lying else { return Formula::iff(is_truthful, said) };
        let if_lying = Formula::implies(self.formula(lying), said.clone().negated());
        Formula::and([Formula::implies(is_truthful, said), if_lying])
    }

    fn all(&mut self, binder: &Binder, body: &Statement) -> Formula {
        let holds_if_member = |this: &mut Self, is_in| Formula::implies(is_in, this.formula(body));
        let members = self.possible_members(binder, Aliases::Keep, Piece::Statement(body));
        Formula::and(self.for_each_binding(members, holds_if_member))
    }

    fn any(&mut self, binder: &Binder, body: &Statement) -> Formula {
        Formula::or(self.witnesses(binder, Aliases::Keep, body))
    }

    /// For each person that a quantifier could run over, that they are in its set and the statement holds of them.
    fn witnesses(&mut self, binder: &Binder, aliases: Aliases, body: &Statement) -> Vec<Formula> {
        let members = self.possible_members(binder, aliases, Piece::Statement(body));
        self.for_each_binding(members, |this, is_in| Formula::and([is_in, this.formula(body)]))
    }

    fn shorthand(&mut self, shorthand: &Shorthand) -> Formula {
        Formula::and(shorthand.meaning().map(|part| self.formula(&part)))
    }
}

// Quantities.
impl Lowering<'_> {
    fn fraction(&mut self, quantity: &Quantity) -> Fraction {
        match quantity {
            Quantity::Constant(value) => Fraction::constant(*value),
            Quantity::Label(item) => self.item_value(*item),
            Quantity::Value(category, person) => self.value(*category, person),
            Quantity::Time(category, person, times) => self.time(*category, person, times),
            Quantity::Literal(literal) => Fraction::constant(literal.value),
            Quantity::Position(person) => self.coordinate(person, Coordinate::Position),
            Quantity::Row(person) => self.coordinate(person, Coordinate::Row),
            Quantity::Column(person) => self.coordinate(person, Coordinate::Column),
            Quantity::Distance(a, b) => self.distance(a, b),
            Quantity::CountTrue(parts) => self.count_true(parts),
            Quantity::CountIn(set) => self.count_in(set),
            Quantity::CountWho(binder, body) => Fraction::count(self.witnesses(binder, Aliases::Skip, body)),
            Quantity::Over(fold, binder, body) => self.fold_over(*fold, binder, body),
            Quantity::Of(fold, parts) => Fraction::fold(*fold, self.fractions(parts)),
            Quantity::Product(parts) => self.product(parts),
            Quantity::Negative(inner) => self.fraction(inner).times(-Number::ONE),
            Quantity::Quotient(dividend, divisor) => self.fraction(dividend).times(divisor.recip()),
            Quantity::Modulo(dividend, divisor) => self.fraction(dividend).modulo(*divisor),
            Quantity::Abs(inner) => self.fraction(inner).abs(),
            Quantity::Answer | Quantity::Guess(_) => unreachable!("only a logic grid is compiled"),
        }
    }

    fn fractions(&mut self, quantities: &[Quantity]) -> Vec<Fraction> {
        let mut fractions = Vec::with_capacity(quantities.len());
        for quantity in quantities {
            fractions.push(self.fraction(quantity));
        }
        fractions
    }

    fn product(&mut self, parts: &[Quantity]) -> Fraction {
        let product = Fraction::product(self.fractions(parts));
        if self.chooses_axes { product.with_product_by_values(self.grid) } else { product }
    }

    fn item_value(&self, item: ItemId) -> Fraction {
        Fraction::constant(self.grid.categories[item.category].values[item.index])
    }

    fn value(&mut self, category: CategoryId, person: &Person) -> Fraction {
        self.numerators.value(self.grid, self.bindings.who(person), category)
    }

    fn time(&self, category: CategoryId, person: &Person, times: &Arc<[i128]>) -> Fraction {
        Fraction::whole(Leaf::value(self.bindings.slot(person, category), times.clone()))
    }

    fn coordinate(&self, person: &Person, coordinate: Coordinate) -> Fraction {
        Fraction::whole(positions::coordinate(self.grid, self.bindings.who(person), coordinate))
    }

    fn distance(&self, a: &Person, b: &Person) -> Fraction {
        Fraction::whole(positions::distance(self.grid, self.bindings.who(a), self.bindings.who(b)))
    }

    fn count_true(&mut self, statements: &[Statement]) -> Fraction {
        let mut formulas = Vec::with_capacity(statements.len());
        for statement in statements {
            formulas.push(self.formula(statement));
        }
        Fraction::count(formulas)
    }

    fn count_in(&self, set: &Set) -> Fraction {
        let members = self.bindings.possible_members(Some(set), None, Aliases::Skip);
        Fraction::count(members.into_iter().map(|member| member.is_in))
    }

    /// Only a sum can be over a set, so it does no harm that someone outside the set counts as 0.
    fn fold_over(&mut self, fold: Fold, binder: &Binder, body: &Quantity) -> Fraction {
        let best_axis = |part| vantage::best_axis(self.grid, Piece::Quantity(part), self.bindings.depth());
        // The parts of a sum of sums may each suit another axis.
        if let (true, Fold::Sum, Quantity::Of(Fold::Sum, parts)) = (self.chooses_axes, fold, body)
            && parts.iter().any(|part| best_axis(part) != best_axis(body))
        {
            return Fraction::fold(fold, parts.iter().map(|part| self.fold_over(fold, binder, part)).collect());
        }
        let members = self.possible_members(binder, Aliases::Skip, Piece::Quantity(body));
        let parts = self.for_each_binding(members, |this, is_in| this.fraction(body).only_if(is_in));
        Fraction::fold(fold, parts)
    }
}
