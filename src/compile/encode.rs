//! Formulas to constraints. The network only grows, so rules that were added earlier stay valid.

use super::{
    Bound, Constraint, Formula, Leaf, Literal, Lookup, Lowering, Network, Quota, Range, RuleId, Slot, Sum, Table, Term,
    Var,
};
use crate::base::mask::{Mask, Wide};
use crate::model::{Attribute, Axis, CategoryId, Comparison, Grid, LogicGrid, Piece, Quantity, Statement, Times};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// What a derived variable stands for, so that everything which asks for it shares it.
#[derive(PartialEq, Eq, Hash)]
enum Derived<M> {
    Constant(usize),
    Slot(Slot),
    Relation([Var; 2], Arc<Table>),
    Or(Vec<Literal<M>>),
    Iff([Literal<M>; 2]),
    Total(Vec<Term<Lookup>>),
}

pub struct Encoder<'p, M> {
    grid: &'p LogicGrid,
    lowering: Lowering<'p>,
    /// The category whose items are pinned to the positions.
    axis: Axis,
    /// The first variable of each category.
    starts: Vec<Var>,
    equal: Arc<Table>,
    unequal: Arc<Table>,
    derived: FxHashMap<Derived<M>, Var>,
    /// The place in `network.differing` of the slots of one category's people in another category.
    slot_sets: FxHashMap<(Axis, Axis), usize>,
    pub network: Network<M>,
}

/// With no layout any category can be pinned. Pinning the most compared one turns its values into plain look-ups.
fn most_compared<'a>(grid: &LogicGrid, statements: impl Iterator<Item = &'a Statement>) -> CategoryId {
    let mut uses = vec![0_usize; grid.categories.len()];
    for statement in statements {
        statement.visit(&mut |piece| match piece {
            Piece::Quantity(Quantity::Value(category, _))
            | Piece::Statement(Statement::SameLabel((category, _), _)) => uses[*category] += 4,
            Piece::Item(item) => uses[item.category] += 1,
            _ => {}
        });
    }
    grid.ordinary()
        .min_by_key(|&category| std::cmp::Reverse(uses[category]))
        .expect("a logic grid has an ordinary category")
}

impl<'p, M: Mask> Encoder<'p, M> {
    pub fn new<'a>(grid: &'p LogicGrid, statements: impl Iterator<Item = &'a Statement>) -> Self {
        let people = grid.people;
        let axis = if grid.has_positions() { grid.position_axis() } else { most_compared(grid, statements).into() };
        let once: Arc<[Times]> = vec![Times::ONCE; people].into();
        let (mut domains, mut base, mut starts) = (Vec::new(), Vec::new(), Vec::new());
        for category in grid.axes() {
            let vars: Vec<Var> = (domains.len()..domains.len() + people).collect();
            starts.push(domains.len());
            if category == axis {
                domains.extend((0..people).map(M::bit));
            } else if grid.is_ordinary(category) {
                domains.extend((0..people).map(|_| M::below(people)));
                base.push(Constraint::Quota(Quota { vars, times: once.clone() }));
            } else {
                let times: Vec<Times> = (0..grid.size(category)).map(|index| grid.times(category.at(index))).collect();
                domains
                    .extend(std::iter::repeat_n(M::of((0..times.len()).filter(|&item| times[item].most > 0)), people));
                if times.iter().any(|times| times.least > 0 || times.most < people) {
                    base.push(Constraint::Quota(Quota { vars, times: times.as_slice().into() }));
                }
            }
        }
        if grid.rotates {
            domains[starts[grid.naming()]] = M::bit(0);
        }
        let definitions = domains.iter().map(|_| Vec::new()).collect();
        let network =
            Network { grid_vars: domains.len(), domains, base, definitions, differing: Vec::new(), rules: Vec::new() };
        let [equal, unequal] = [true, false].map(|same| Arc::new(Table::new([people; 2], |a, b| (a == b) == same)));
        Encoder {
            grid,
            lowering: Lowering::new(grid),
            axis,
            starts,
            equal,
            unequal,
            derived: FxHashMap::default(),
            slot_sets: FxHashMap::default(),
            network,
        }
    }

    pub fn add(&mut self, statement: &Statement) -> RuleId {
        let parts = self.lowering.lower(statement, self.axis).conjuncts();
        let mut constraints = Vec::with_capacity(parts.len());
        parts.iter().for_each(|part| self.require(part, &mut constraints));
        self.network.rules.push(constraints);
        RuleId(self.network.rules.len() - 1)
    }

    /// The grid that the first variables spell out.
    pub fn grid(&self, values: &[usize]) -> Grid {
        let column = |category: CategoryId| {
            let values = &values[self.start(category.into())..][..self.grid.people];
            let mut items = values.to_vec();
            if self.grid.is_ordinary(category.into()) {
                values.iter().enumerate().for_each(|(item, &position)| items[position] = item);
            }
            items
        };
        self.grid.canonical(Grid { columns: self.grid.category_ids().map(column).collect() })
    }

    /// The values of the first variables in a solution.
    pub fn values(&self, solution: &Grid) -> Vec<usize> {
        let pinned = |position: usize| match self.axis {
            Axis::Category(category) => solution.column(category)[position],
            Axis::Position => position,
        };
        let mut values: Vec<usize> = (0..self.network.grid_vars).map(|var| var % self.grid.people).collect();
        for category in self.grid.category_ids() {
            for (position, &item) in solution.column(category).iter().enumerate() {
                let is_ordinary = self.grid.is_ordinary(category.into());
                let (var, value) = if is_ordinary { (item, pinned(position)) } else { (pinned(position), item) };
                values[self.start(category.into()) + var] = value;
            }
        }
        values
    }

    fn start(&self, axis: Axis) -> Var {
        self.starts[self.grid.axis_index(axis)]
    }

    fn require(&mut self, formula: &Formula, constraints: &mut Vec<Constraint<M>>) {
        let constraint = match formula {
            Formula::Constant(true) => return,
            Formula::Constant(false) => Constraint::Clause(Vec::new()),
            Formula::And(parts) => return parts.iter().for_each(|part| self.require(part, constraints)),
            &Formula::Same(a, b, same) if a.axis != self.axis && b.axis != self.axis => {
                let table = if same { self.equal.clone() } else { self.unequal.clone() };
                Constraint::Relation { when: None, vars: [self.position(a), self.position(b)], table }
            }
            Formula::Has(slot, items) if self.prefers_people(*slot, items) => {
                return self.require(&self.spelt_as_people(*slot, items), constraints);
            }
            Formula::Related(a, b, table) => {
                if a.axis == b.axis && a.axis != self.axis && table.diagonal() == 0 {
                    self.require(&Formula::same(a.who, b.who).negated(), constraints);
                }
                Constraint::Relation { when: None, vars: [self.slot(*a), self.slot(*b)], table: table.clone() }
            }
            Formula::Between(slots, _) => Constraint::Between(slots.map(|slot| self.slot(slot))),
            Formula::Compare(term, comparison) => {
                let (terms, constant) = self.addends(term);
                match self.total(&terms, constant, *comparison) {
                    Some(literal) => Constraint::Clause(vec![literal]),
                    None => Constraint::Sum(Sum { when: None, terms, bound: bound(*comparison, constant) }),
                }
            }
            Formula::Or(parts) => match formula.as_among() {
                Some((who, options)) => {
                    Constraint::Among([who].into_iter().chain(options).map(|item| self.position(item)).collect())
                }
                None => Constraint::Clause(parts.iter().map(|part| self.literal(part)).collect()),
            },
            Formula::Iff(parts) => {
                let (a, b) = (self.literal(&parts[0]), self.literal(&parts[1]));
                constraints.push(Constraint::Clause(vec![a.negated(), b]));
                Constraint::Clause(vec![a, b.negated()])
            }
            Formula::Same(..) | Formula::Has(..) => Constraint::Clause(vec![self.literal(formula)]),
        };
        constraints.push(constraint);
    }

    /// "One of these two" or "neither of these" is cheaper said of people than through a variable for the slot.
    fn prefers_people(&self, slot: Slot, items: &Wide) -> bool {
        let (size, allowed) = (self.grid.size(slot.axis), (*items & Wide::below(self.grid.size(slot.axis))).len());
        slot.axis != self.axis
            && self.grid.is_ordinary(slot.axis)
            && (allowed <= 2 || size - allowed <= 2 || slot.who.axis == self.axis)
    }

    fn spelt_as_people(&self, slot: Slot, items: &Wide) -> Formula {
        let all = Wide::below(self.grid.size(slot.axis));
        let is = |index| Formula::same(slot.who, Attribute { axis: slot.axis, index });
        if (*items & all).len() <= 2 && slot.who.axis != self.axis {
            Formula::or((*items & all).members().map(is))
        } else {
            Formula::and((!*items & all).members().map(|index| is(index).negated()))
        }
    }

    fn fresh(&mut self, domain: M, define: impl FnOnce(Var) -> Vec<Constraint<M>>) -> Var {
        let var = self.network.domains.len();
        self.network.domains.push(domain);
        self.network.definitions.push(define(var));
        var
    }

    fn derive(&mut self, key: Derived<M>, domain: M, define: impl FnOnce(Var) -> Vec<Constraint<M>>) -> Var {
        if let Some(&var) = self.derived.get(&key) {
            return var;
        }
        let var = self.fresh(domain, define);
        self.derived.insert(key, var);
        var
    }

    /// A variable that is 1 exactly when something holds. `define` gets the literal that says so.
    fn truth(&mut self, key: Derived<M>, define: impl FnOnce(Literal<M>) -> Vec<Constraint<M>>) -> Literal<M> {
        is_one(self.derive(key, M::below(2), |var| define(is_one(var))))
    }

    fn constant(&mut self, value: usize) -> Var {
        self.derive(Derived::Constant(value), M::bit(value), |_| Vec::new())
    }

    fn vars_of(&self, category: Axis) -> Vec<Var> {
        (self.start(category)..).take(self.grid.people).collect()
    }

    fn position(&mut self, who: Attribute) -> Var {
        if self.grid.is_ordinary(who.axis) {
            return self.start(who.axis) + who.index;
        }
        let (array, result) = (self.vars_of(who.axis), self.constant(who.index));
        let key = Derived::Slot(Slot { who, axis: self.axis });
        self.derive(key, M::below(self.grid.people), |index| {
            vec![Constraint::Element { array, index, result, only: true }]
        })
    }

    fn slot(&mut self, slot: Slot) -> Var {
        let (is_ordinary, size) = (self.grid.is_ordinary(slot.axis), self.grid.size(slot.axis));
        if slot.axis == self.axis {
            return self.position(slot.who);
        } else if !is_ordinary && slot.who.axis == self.axis {
            return self.start(slot.axis) + slot.who.index;
        } else if let Some(&var) = self.derived.get(&Derived::Slot(slot)) {
            return var;
        }
        let (array, position) = (self.vars_of(slot.axis), self.position(slot.who));
        let var = self.derive(Derived::Slot(slot), M::below(size), |var| {
            let (index, result) = if is_ordinary { (var, position) } else { (position, var) };
            vec![Constraint::Element { array, index, result, only: is_ordinary }]
        });
        if (0..size).all(|index| self.grid.times(slot.axis.at(index)).most <= 1) {
            let sets = &mut self.network.differing;
            let set = *self.slot_sets.entry((slot.who.axis, slot.axis)).or_insert(sets.len());
            if set == sets.len() {
                sets.push((Vec::new(), size));
            }
            sets[set].0.push(var);
        }
        var
    }

    fn literal(&mut self, formula: &Formula) -> Literal<M> {
        match formula {
            Formula::Constant(truth) => is_one(self.constant(usize::from(*truth))),
            &Formula::Same(a, b, false) => self.literal(&Formula::Same(a, b, true)).negated(),
            &Formula::Same(seat, who, _) | &Formula::Same(who, seat, _) if seat.axis == self.axis => {
                Literal { var: self.position(who), values: M::bit(seat.index) }
            }
            &Formula::Same(a, b, _) => {
                let vars = [self.position(a.min(b)), self.position(a.max(b))];
                self.related(vars, self.equal.clone())
            }
            Formula::Has(slot, items) => Literal { var: self.slot(*slot), values: M::from_wide(items) },
            Formula::Related(a, b, table) => {
                let vars = [self.slot(*a), self.slot(*b)];
                self.related(vars, table.clone())
            }
            Formula::Between(slots, less) => self.literal(&Formula::spell_between(*slots, less)),
            Formula::Compare(term, comparison) => {
                let (terms, constant) = self.addends(term);
                self.total(&terms, constant, *comparison).unwrap_or_else(|| {
                    let sum = |when, comparison| {
                        Constraint::Sum(Sum {
                            when: Some(when),
                            terms: terms.clone(),
                            bound: bound(comparison, constant),
                        })
                    };
                    is_one(self.fresh(M::below(2), |var| {
                        vec![sum(is_one(var), *comparison), sum(is_one(var).negated(), comparison.negated())]
                    }))
                })
            }
            Formula::Or(parts) => {
                let literals = parts.iter().map(|part| self.literal(part)).collect();
                self.any(literals)
            }
            Formula::And(parts) => {
                let literals = parts.iter().map(|part| self.literal(part).negated()).collect();
                self.any(literals).negated()
            }
            Formula::Iff(parts) => {
                let (a, b) = (self.literal(&parts[0]), self.literal(&parts[1]));
                let (not_a, not_b) = (a.negated(), b.negated());
                self.truth(Derived::Iff([a, b]), |same| {
                    let rows =
                        [[same, a, b], [same, not_a, not_b], [same.negated(), a, not_b], [same.negated(), not_a, b]];
                    rows.map(|row| Constraint::Clause(row.to_vec())).into()
                })
            }
        }
    }

    fn related(&mut self, vars: [Var; 2], table: Arc<Table>) -> Literal<M> {
        let unequal = Arc::ptr_eq(&table, &self.equal).then(|| self.unequal.clone());
        self.truth(Derived::Relation(vars, table.clone()), |holds| {
            let complement = unequal.unwrap_or_else(|| Arc::new(table.complement()));
            vec![
                Constraint::Relation { when: Some(holds), vars, table },
                Constraint::Relation { when: Some(holds.negated()), vars, table: complement },
            ]
        })
    }

    fn any(&mut self, literals: Vec<Literal<M>>) -> Literal<M> {
        self.truth(Derived::Or(literals.clone()), |holds| {
            let each_suffices = literals.iter().map(|literal| Constraint::Clause(vec![literal.negated(), holds]));
            each_suffices
                .chain([Constraint::Clause(literals.iter().copied().chain([holds.negated()]).collect())])
                .collect()
        })
    }

    fn lookup(&mut self, leaf: &Leaf) -> Lookup {
        match leaf {
            Leaf::Value(slot, numbers) => Lookup { var: self.slot(*slot), numbers: numbers.clone() },
            Leaf::Truth(formula) => {
                let Literal { var, values } = self.literal(formula);
                let size = self.network.domains[var].last() + 1;
                Lookup { var, numbers: (0..size).map(|value| values.has(value).into()).collect() }
            }
        }
    }

    /// A sum's terms, with those that look up the same variable added together, and its constant.
    fn addends(&mut self, term: &Term<Leaf>) -> (Vec<Term<Lookup>>, i128) {
        let (mut others, mut constant) = (Vec::new(), 0_i128);
        let mut by_var: std::collections::BTreeMap<Var, Vec<i128>> = std::collections::BTreeMap::new();
        term.for_each_addend(1, &mut |factor, addend| match addend.map(&mut |leaf| self.lookup(leaf)) {
            Term::Constant(value) => constant = constant.saturating_add(factor.saturating_mul(value)),
            Term::Leaf(Lookup { var, numbers }) => {
                let sums = by_var.entry(var).or_insert_with(|| vec![0; numbers.len()]);
                sums.iter_mut()
                    .zip(numbers.iter())
                    .for_each(|(sum, number)| *sum = sum.saturating_add(factor.saturating_mul(*number)));
            }
            other => others.push(other.scaled(factor)),
        });
        let lookups = by_var.into_iter().map(|(var, numbers)| Term::Leaf(Lookup { var, numbers: numbers.into() }));
        (lookups.chain(others).collect(), constant)
    }

    /// A sum with few possible totals gets a variable, shared by all that is said of it. Without that, "four of us
    /// lie" and "five of us lie" would be found to clash only by trying every set of liars.
    fn total(&mut self, terms: &[Term<Lookup>], constant: i128, comparison: Comparison) -> Option<Literal<M>> {
        let whole_range = |lookup: &Lookup| Range::around(lookup.numbers.iter().copied());
        let Range { least, most } = terms.iter().fold(Range::point(0), |sum, term| sum.plus(term.range(&whole_range)));
        let totals = usize::try_from(most - least + 1).ok().filter(|&totals| totals <= 64 * M::EMPTY.words().len())?;
        let var = self.derive(Derived::Total(terms.to_vec()), M::below(totals), |var| {
            let total = Term::Leaf(Lookup { var, numbers: (least..=most).map(|total| -total).collect() });
            vec![Constraint::Sum(Sum {
                when: None,
                terms: terms.iter().cloned().chain([total]).collect(),
                bound: Bound::Exactly(0),
            })]
        });
        Some(Literal {
            var,
            values: M::of((0..totals).filter(|&offset| comparison.holds(least + offset as i128 + constant, 0))),
        })
    }
}

fn is_one<M: Mask>(var: Var) -> Literal<M> {
    Literal { var, values: M::bit(1) }
}

/// What the terms must come to, if they and the constant together compare so with 0.
fn bound(comparison: Comparison, constant: i128) -> Bound {
    match comparison {
        Comparison::Equal => Bound::Exactly(-constant),
        Comparison::NotEqual => Bound::Not(-constant),
        Comparison::Less => Bound::AtMost(-constant - 1),
        Comparison::AtMost => Bound::AtMost(-constant),
        Comparison::Greater => Bound::AtLeast(1 - constant),
        Comparison::AtLeast => Bound::AtLeast(-constant),
    }
}
