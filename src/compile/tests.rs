//! The deepest clues that a file may have must leave most of an ordinary thread's stack to the caller.

use super::encode::Encoder;
use crate::base::limits::NESTING;
use crate::base::mask::{Mask, Wide};
use crate::base::number::whole;
use crate::model::{
    Binder, Category, CategoryId, Comparison, Fold, LogicGrid, Member, Person, Quantity, Scale, Set, Statement, Times,
};

/// A quarter of what an ordinary thread has.
const STACK_BYTES: usize = 512 << 10;

const PEOPLE: usize = 3;
const NAME: CategoryId = CategoryId::new(0);
const AGE: CategoryId = CategoryId::new(1);

fn numbered_category(name: &str) -> Category {
    Category {
        name: name.into(),
        labels: (1..=PEOPLE).map(|number| number.to_string()).collect(),
        values: (1..=PEOPLE).map(whole).collect(),
        denominator: 1,
        scale: Scale::Numeric,
        timeline: None,
        unit: None,
        times: vec![Times::ONCE; PEOPLE],
        is_ordinary: true,
        is_role: false,
    }
}

fn person(index: usize) -> Person {
    Person::Item(NAME.item(index))
}

fn age(index: usize) -> Quantity {
    Quantity::Value(AGE, person(index))
}

fn fact() -> Statement {
    Statement::Same(person(0), Person::Item(AGE.item(0)))
}

fn is_one(quantity: Quantity) -> Statement {
    Statement::Compare(quantity, Comparison::Equal, Quantity::Constant(whole(1)))
}

/// It runs over one person, so that nesting it does not multiply the work.
fn binder() -> Binder {
    Binder { name: "x".into(), within: Some(Set::of([Member::One(person(0))])) }
}

fn nested<T>(innermost: T, wrap: impl Fn(T) -> T) -> T {
    (0..NESTING).fold(innermost, |inner, _| wrap(inner))
}

/// Too deep a stack ends the whole test run, with the name of the thread.
fn assert_compiles_on_a_small_stack(name: &str, statement: Statement) {
    fn compile<M: Mask>(statement: &Statement) {
        let grid = LogicGrid::new(PEOPLE, vec![numbered_category("name"), numbered_category("age")]);
        let mut encoder = Encoder::<M>::new(&grid, std::iter::once(statement));
        let rule = encoder.add(statement);
        assert!(!encoder.network.rule(rule).is_empty());
    }
    let thread = std::thread::Builder::new().name(name.into()).stack_size(STACK_BYTES).spawn(move || {
        compile::<u64>(&statement);
        compile::<Wide>(&statement);
    });
    thread.unwrap().join().unwrap();
}

#[test]
fn the_deepest_logic_compiles_on_a_small_stack() {
    let check = |name, wrap: fn(Statement) -> Statement| assert_compiles_on_a_small_stack(name, nested(fact(), wrap));
    check("brackets", |inner| Statement::Or(vec![fact(), Statement::And(vec![fact(), inner])]));
    check("not", |inner| Statement::Not(Box::new(inner)));
    check("xor", |inner| Statement::Xor(Box::new([fact(), inner])));
    check("else if", |inner| Statement::If(Box::new([fact(), fact()]), Some(Box::new(inner))));
    check("all", |inner| Statement::All(binder(), Box::new(inner)));
    check("any", |inner| Statement::Any(binder(), Box::new(inner)));
    check("count of statements", |inner| is_one(Quantity::CountTrue(vec![fact(), inner])));
    check("count of people", |inner| is_one(Quantity::CountWho(binder(), Box::new(inner))));
}

#[test]
fn the_deepest_arithmetic_compiles_on_a_small_stack() {
    let check = |name, wrap: fn(Quantity) -> Quantity| {
        let of_three_people = Quantity::Of(Fold::Sum, vec![age(0), age(1), age(2)]);
        assert_compiles_on_a_small_stack(name, is_one(nested(of_three_people, wrap)));
    };
    check("sums", |inner| Quantity::Of(Fold::Sum, vec![age(1), Quantity::Negative(Box::new(inner))]));
    check("remainders", |inner| Quantity::Modulo(Box::new(Quantity::Product(vec![age(1), inner])), whole(7)));
    check("min", |inner| Quantity::Of(Fold::Min, vec![age(1), inner]));
    check("abs", |inner| Quantity::Abs(Box::new(inner)));
    check("sums over people", |inner| Quantity::Over(Fold::Sum, binder(), Box::new(inner)));
}
