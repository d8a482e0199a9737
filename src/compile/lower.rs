//! Statements to formulas. With the evaluator and `english`, this is all that knows the kinds of clue.

use super::{Formula, Leaf, Range, Slot, Table, Term};
use crate::base::mask::{Mask, Wide};
use crate::base::number::{Number, scaled};
use crate::model::{
    Attribute, Axis, Binder, CategoryId, Comparison, Fold, Layout, LogicGrid, Member, Person, Quantity, Relation, Set,
    Spot, Statement,
};
use num_integer::Integer;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A number as a whole term and what it must be divided by.
type Scaled = (Term<Leaf>, i128);

/// A term over at most two slots, each replaced by its side, 0 or 1.
type SidedTerm = Term<(usize, Arc<[i128]>)>;

pub struct Lowering<'p> {
    grid: &'p LogicGrid,
    /// The category whose items stand for "everyone" in a quantifier.
    everyone: Axis,
    variables: Vec<Attribute>,
    relations: FxHashMap<Relation, Arc<Table>>,
    values: FxHashMap<CategoryId, Arc<[i128]>>,
    /// Comparisons of two slots that have been tabulated.
    tables: FxHashMap<(SidedTerm, Comparison), Arc<Table>>,
}

impl<'p> Lowering<'p> {
    pub fn new(grid: &'p LogicGrid) -> Self {
        let (relations, values, tables) = Default::default();
        Lowering { grid, everyone: grid.row_axis(), variables: Vec::new(), relations, values, tables }
    }

    /// The statement as a formula, in which quantifiers run over the items of the ordinary category `everyone`.
    pub fn lower(&mut self, statement: &Statement, everyone: Axis) -> Formula {
        self.everyone = everyone;
        self.formula(statement)
    }

    fn who(&self, person: &Person) -> Attribute {
        match person {
            Person::Item(item) => (*item).into(),
            Person::Seat(position) => self.grid.seat(*position),
            Person::Variable(depth) => self.variables[*depth],
            Person::Someone(_) | Person::Guesser(_) => unreachable!("this is one definite person of a logic grid"),
        }
    }

    fn position(&self, who: Attribute) -> Slot {
        Slot { who, axis: self.grid.position_axis() }
    }

    fn has(&self, slot: Slot, items: Wide) -> Formula {
        let all = Wide::below(self.grid.size(slot.axis));
        let item = |items: Wide| {
            Some(Attribute { axis: slot.axis, index: items.first() })
                .filter(|&item| items.is_single() && self.grid.is_definite(item))
        };
        if let Some(index) = slot.known() {
            Formula::Constant(items.has(index))
        } else if !items.meets(all) || all.is_within(items) {
            Formula::Constant(items.meets(all))
        } else if let Some(item) = item(items & all) {
            Formula::same(slot.who, item)
        } else if let Some(item) = item(!items & all) {
            Formula::same(slot.who, item).negated()
        } else {
            Formula::Has(slot, Box::new(items))
        }
    }

    fn related(&self, a: Slot, b: Slot, table: Arc<Table>) -> Formula {
        match (a.known(), b.known()) {
            (Some(index), _) => self.has(b, Wide::from_word(table.row(0, index))),
            (_, Some(index)) => self.has(a, Wide::from_word(table.row(1, index))),
            _ if a == b => self.has(a, Wide::from_word(table.diagonal())),
            _ => Formula::Related(a, b, table),
        }
    }

    fn relation(&mut self, relation: Relation) -> Arc<Table> {
        let LogicGrid { people, layout, .. } = *self.grid;
        let table = || Arc::new(Table::new([people; 2], |a, b| layout.relates(people, a, relation, b)));
        self.relations.entry(relation).or_insert_with(table).clone()
    }

    fn is_member(&self, who: Attribute, members: &[Member]) -> Formula {
        let mut items: Vec<Attribute> = members.iter().map(|member| self.member_item(member)).collect();
        items.sort_unstable();
        items.dedup();
        let by_category = || items.chunk_by(|a, b| a.axis == b.axis);
        // People from several categories stay apart, so that "one of these people" is still plain to see.
        if by_category().count() > 1 && items.iter().all(|&item| self.grid.is_definite(item)) {
            return Formula::or(items.iter().map(|&item| Formula::same(who, item)));
        }
        Formula::or(
            by_category()
                .map(|run| self.has(Slot { who, axis: run[0].axis }, Wide::of(run.iter().map(|item| item.index)))),
        )
    }

    fn member_item(&self, member: &Member) -> Attribute {
        match member {
            Member::One(person) => self.who(person),
            Member::Holders(item) => (*item).into(),
        }
    }

    /// The people that a set (or everyone) could take in, each with the condition for being in it.
    /// With `once`, the conditions also keep a person who is listed under two names from counting twice.
    fn candidates(&self, set: Option<&Set>, once: bool) -> Vec<(Attribute, Formula)> {
        let everyone = (0..self.grid.people).map(|index| Attribute { axis: self.everyone, index });
        match set {
            None => everyone.map(|who| (who, Formula::Constant(true))).collect(),
            Some(set)
                if set.members.len() > self.grid.people
                    || set.members.iter().any(|member| matches!(member, Member::Holders(_))) =>
            {
                everyone.map(|who| (who, self.is_member(who, &set.members))).collect()
            }
            Some(set) => (set.members.iter().enumerate())
                .map(|(index, member)| {
                    let who = self.member_item(member);
                    (who, self.is_member(who, &set.members[..if once { index } else { 0 }]).negated())
                })
                .collect(),
        }
    }

    fn someone(&mut self, person: &Person, test: &mut dyn FnMut(&mut Self, Attribute) -> Formula) -> Formula {
        let Person::Someone(set) = person else { return test(self, self.who(person)) };
        let candidates = self.candidates(Some(set), false);
        Formula::or(candidates.into_iter().map(|(who, is_in)| Formula::and([is_in, test(self, who)])))
    }

    fn same(&self, a: &Person, b: &Person) -> Formula {
        match (a, b) {
            (Person::Someone(set), one) | (one, Person::Someone(set)) => self.is_member(self.who(one), &set.members),
            _ => Formula::same(self.who(a), self.who(b)),
        }
    }

    fn each<T>(&mut self, binder: &Binder, once: bool, mut body: impl FnMut(&mut Self, Formula) -> T) -> Vec<T> {
        let candidates = self.candidates(binder.within.as_ref(), once);
        let with_variable = |(who, is_in)| {
            self.variables.push(who);
            let result = body(self, is_in);
            self.variables.pop();
            result
        };
        candidates.into_iter().map(with_variable).collect()
    }

    fn formula(&mut self, statement: &Statement) -> Formula {
        let people = self.grid.people;
        match statement {
            Statement::Same(a, b) => self.same(a, b),
            Statement::In(a, set) => self.is_member(self.who(a), &set.members),
            Statement::Shorthand(shorthand) => Formula::and(shorthand.meaning().map(|part| self.formula(&part))),
            Statement::At(a, Spot::Position(position)) => self.same(a, &Person::Seat(*position)),
            Statement::At(a, Spot::End) => {
                self.someone(a, &mut |this, a| this.has(this.position(a), Wide::of([0, people - 1])))
            }
            Statement::Placed(a, relation, b) => {
                let table = self.relation(*relation);
                self.someone(a, &mut |this, a| {
                    this.someone(b, &mut |this, b| this.related(this.position(a), this.position(b), table.clone()))
                })
            }
            Statement::Between(a, b, c) => self.someone(a, &mut |this, a| {
                this.someone(b, &mut |this, b| this.someone(c, &mut |this, c| this.between([a, b, c])))
            }),
            Statement::Has(a, category, items) => {
                self.has(Slot { who: self.who(a), axis: (*category).into() }, Wide::of(items.iter().copied()))
            }
            Statement::SameLabel(a, b) => self.same_label(a, b),
            Statement::Compare(a, comparison, b) => {
                let (mut sides, _) = common_scale(vec![self.term(a), self.term(b)]);
                let right = sides.pop().map(|right| right.scaled(-1));
                self.compare(Term::Sum(sides.into_iter().chain(right).collect()), *comparison)
            }
            Statement::Odd(a) | Statement::Even(a) => {
                let (term, scale) = self.term(a);
                let remainder = if let Statement::Odd(_) = statement { scale } else { 0 };
                self.compare(
                    Term::Sum(vec![Term::Modulo(Box::new(term), 2 * scale), Term::Constant(-remainder)]),
                    Comparison::Equal,
                )
            }
            Statement::Not(inner) => self.formula(inner).negated(),
            Statement::And(parts) => Formula::and(parts.iter().map(|part| self.formula(part))),
            Statement::Or(parts) => Formula::or(parts.iter().map(|part| self.formula(part))),
            Statement::Xor(parts) => Formula::iff(self.formula(&parts[0]), self.formula(&parts[1]).negated()),
            Statement::Iff(parts) => Formula::iff(self.formula(&parts[0]), self.formula(&parts[1])),
            Statement::If(parts, otherwise) => {
                let condition = self.formula(&parts[0]);
                let otherwise =
                    otherwise.as_ref().map(|otherwise| Formula::or([condition.clone(), self.formula(otherwise)]));
                Formula::and([Formula::or([condition.negated(), self.formula(&parts[1])])].into_iter().chain(otherwise))
            }
            Statement::All(binder, body) => {
                Formula::and(self.each(binder, false, |this, is_in| Formula::or([is_in.negated(), this.formula(body)])))
            }
            Statement::Any(binder, body) => {
                Formula::or(self.each(binder, false, |this, is_in| Formula::and([is_in, this.formula(body)])))
            }
            // A guess puzzle has one unknown and few candidates, so the evaluator decides it.
            Statement::Guessed(..) | Statement::Counted(..) => unreachable!("only a logic grid is compiled"),
        }
    }

    fn between(&mut self, people: [Attribute; 3]) -> Formula {
        let less = self.relation(Relation::Before);
        let slots @ [middle, a, b] = people.map(|who| self.position(who));
        if middle != a && middle != b && a != b && slots.iter().all(|slot| slot.known().is_none()) {
            return Formula::Between(slots, less);
        }
        let rising = |first, last| {
            Formula::and([self.related(first, middle, less.clone()), self.related(middle, last, less.clone())])
        };
        Formula::or([rising(a, b), rising(b, a)])
    }

    /// Labels compare as numbers: each is its place in the first category's list, or -1 if it is not there.
    fn same_label(&mut self, a: &(CategoryId, Person), b: &(CategoryId, Person)) -> Formula {
        let categories = &self.grid.categories;
        let places: FxHashMap<&String, i128> = categories[a.0].labels.iter().zip(0..).collect();
        let side = |(category, person): &(CategoryId, Person)| {
            let numbers = categories[*category].labels.iter().map(|label| places.get(label).copied().unwrap_or(-1));
            value(Slot { who: self.who(person), axis: (*category).into() }, numbers.collect())
        };
        self.compare(Term::Sum(vec![side(a), side(b).scaled(-1)]), Comparison::Equal)
    }

    /// A comparison of one or two slots becomes a set or a table, which prune as well as anything can.
    fn compare(&mut self, term: Term<Leaf>, comparison: Comparison) -> Formula {
        let (mut slots, mut is_simple) = (Vec::new(), true);
        term.for_each_leaf(&mut |leaf| match leaf {
            Leaf::Value(slot, _) if slots.contains(slot) => {}
            Leaf::Value(slot, _) if slots.len() < 2 => slots.push(*slot),
            _ => is_simple = false,
        });
        let sizes: Vec<usize> = slots.iter().map(|slot| self.grid.size(slot.axis)).collect();
        if !is_simple || (slots.len() == 2 && sizes.iter().any(|&size| size > 64)) {
            return Formula::Compare(term, comparison);
        }
        let by_side = term.map(&mut |leaf| match leaf {
            Leaf::Value(slot, values) => (usize::from(*slot != slots[0]), values.clone()),
            Leaf::Truth(_) => (0, Arc::from([])),
        });
        let holds = |term: &SidedTerm, items: [usize; 2]| {
            comparison.holds(term.range(&|(side, values)| Range::point(values[items[*side]])).least, 0)
        };
        match slots[..] {
            [] => Formula::Constant(holds(&by_side, [0, 0])),
            [slot] => self.has(slot, Wide::of((0..sizes[0]).filter(|&item| holds(&by_side, [item, 0])))),
            _ => {
                let tabulate =
                    |(term, _): &(_, _)| Arc::new(Table::new([sizes[0], sizes[1]], |a, b| holds(term, [a, b])));
                Formula::Related(
                    slots[0],
                    slots[1],
                    self.tables.entry((by_side, comparison)).or_insert_with_key(tabulate).clone(),
                )
            }
        }
    }

    fn by_position(&self, person: &Person, number: impl Fn(usize) -> usize) -> Term<Leaf> {
        value(self.position(self.who(person)), (0..self.grid.people).map(|position| number(position) as i128).collect())
    }

    fn distance(&self, a: &Person, b: &Person) -> Term<Leaf> {
        let LogicGrid { people, layout, .. } = *self.grid;
        let apart = |along: &dyn Fn(usize) -> usize| {
            Term::Abs(Box::new(Term::Sum(vec![self.by_position(a, along), self.by_position(b, along).scaled(-1)])))
        };
        let across = apart(&|position| layout.cell(position).1);
        match layout {
            Layout::Circle => {
                Term::Min(vec![across.clone(), Term::Sum(vec![Term::Constant(people as i128), across.scaled(-1)])])
            }
            Layout::Grid { .. } => Term::Sum(vec![across, apart(&|position| layout.cell(position).0)]),
            Layout::Row | Layout::None => across,
        }
    }

    fn term(&mut self, quantity: &Quantity) -> Scaled {
        let grid = self.grid;
        let constant = |value: Number| (Term::Constant(*value.numer()), *value.denom());
        let count = |truths: Vec<Formula>| (Term::Sum(truths.into_iter().map(Leaf::truth).collect()), 1);
        match quantity {
            Quantity::Constant(value) => constant(*value),
            Quantity::Label(item) => constant(grid.categories[item.category].values[item.index]),
            Quantity::Value(index, a) => {
                let category = &grid.categories[*index];
                let numbers = self
                    .values
                    .entry(*index)
                    .or_insert_with(|| {
                        category.values.iter().map(|&value| scaled(value, category.denominator)).collect()
                    })
                    .clone();
                (value(Slot { who: self.who(a), axis: (*index).into() }, numbers), category.denominator)
            }
            Quantity::Position(a) => (self.by_position(a, |position| position + 1), 1),
            Quantity::Row(a) => (self.by_position(a, |position| grid.layout.cell(position).0 + 1), 1),
            Quantity::Column(a) => (self.by_position(a, |position| grid.layout.cell(position).1 + 1), 1),
            Quantity::Distance(a, b) => (self.distance(a, b), 1),
            Quantity::CountTrue(parts) => count(parts.iter().map(|part| self.formula(part)).collect()),
            Quantity::CountIn(set) => {
                count(self.candidates(Some(set), true).into_iter().map(|(_, is_in)| is_in).collect())
            }
            Quantity::CountWho(binder, body) => {
                count(self.each(binder, true, |this, is_in| Formula::and([is_in, this.formula(body)])))
            }
            Quantity::Over(fold, binder, body) => folded(
                *fold,
                self.each(binder, true, |this, is_in| product(vec![(Leaf::truth(is_in), 1), this.term(body)])),
            ),
            Quantity::Of(fold, parts) => folded(*fold, parts.iter().map(|part| self.term(part)).collect()),
            Quantity::Negative(a) => product(vec![self.term(a), (Term::Constant(-1), 1)]),
            Quantity::Product(parts) => product(parts.iter().map(|part| self.term(part)).collect()),
            Quantity::Quotient(a, divisor) => product(vec![self.term(a), constant(divisor.recip())]),
            Quantity::Modulo(a, divisor) => {
                let (term, scale) = self.term(a);
                let common = scale.lcm(divisor.denom());
                (Term::Modulo(Box::new(term.scaled(common / scale)), scaled(*divisor, common)), common)
            }
            Quantity::Abs(a) => {
                let (term, scale) = self.term(a);
                (Term::Abs(Box::new(term)), scale)
            }
            Quantity::Answer | Quantity::Guess(_) => unreachable!("only a logic grid is compiled"),
        }
    }
}

fn value(slot: Slot, numbers: Arc<[i128]>) -> Term<Leaf> {
    slot.known().map(|index| Term::Constant(numbers[index])).unwrap_or(Term::Leaf(Leaf::Value(slot, numbers)))
}

fn common_scale(parts: Vec<Scaled>) -> (Vec<Term<Leaf>>, i128) {
    let common = parts.iter().fold(1, |common, (_, scale)| if *scale == common { common } else { common.lcm(scale) });
    (parts.into_iter().map(|(term, scale)| term.scaled(common / scale)).collect(), common)
}

fn folded(fold: Fold, parts: Vec<Scaled>) -> Scaled {
    let (terms, scale) = common_scale(parts);
    let combine = match fold {
        Fold::Sum => Term::Sum,
        Fold::Min => Term::Min,
        Fold::Max => Term::Max,
    };
    (combine(terms), scale)
}

fn product(parts: Vec<Scaled>) -> Scaled {
    let (mut factors, mut constant, mut scale) = (Vec::new(), 1_i128, 1);
    for (term, part_scale) in parts {
        scale *= part_scale;
        match term {
            Term::Constant(value) => constant = constant.saturating_mul(value),
            other => factors.push(other),
        }
    }
    let term = match factors.len() {
        _ if constant == 0 => Term::Constant(0),
        0 => Term::Constant(constant),
        1 => factors.remove(0).scaled(constant),
        _ => Term::Product(factors).scaled(constant),
    };
    (term, scale)
}
