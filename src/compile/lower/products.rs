//! A product of many people's values, taken value by value.
//!
//! Five ages can be dealt to five people in 120 ways that all have the same product. Age by age it is "21 if the
//! 21-year-old is one of the five and otherwise 1, times…", and the order plays no part. The two are equal in every
//! grid.

use crate::base::limits::MAGNITUDE;
use crate::compile::formula::{Leaf, Slot};
use crate::compile::term::Term;
use crate::model::LogicGrid;

/// Fewer factors have too few orders to matter, and so have those of half the people or fewer.
const FEWEST_FACTORS: usize = 4;
/// The new form has loose bounds, so a search may try every set of values. With more people there are too many.
const MOST_PEOPLE: usize = 12;

/// `None` unless the factors are the values of different people in one ordinary category, which has none below 0.
pub fn value_by_value(grid: &LogicGrid, factors: &[Term<Leaf>]) -> Option<Term<Leaf>> {
    let [Term::Leaf(Leaf::Value(Slot { who: first, axis }, numbers)), ..] = factors else { return None };
    let is_worthwhile = factors.len() >= FEWEST_FACTORS.max(grid.people / 2 + 1) && grid.people <= MOST_PEOPLE;
    if !is_worthwhile || !grid.is_ordinary(*axis) || !grid.is_ordinary(first.axis) {
        return None;
    }
    let mut is_factor = vec![false; grid.people];
    for factor in factors {
        let Term::Leaf(Leaf::Value(slot, own_numbers)) = factor else { return None };
        if slot.axis != *axis || slot.who.axis != first.axis || own_numbers != numbers || is_factor[slot.who.index] {
            return None;
        }
        is_factor[slot.who.index] = true;
    }

    // The bounds on the new product are those of all the values together. They must not overflow, and the arithmetic
    // around it must see none wider than the file was checked for.
    let widest = numbers.iter().try_fold(1_i128, |product, &number| product.checked_mul(number.max(1)))?;
    if widest > MAGNITUDE * MAGNITUDE || numbers.iter().any(|&number| number < 0) {
        return None;
    }
    let greatest = numbers.iter().max()?.checked_pow(factors.len() as u32)?;

    let share = |(index, &number): (usize, &i128)| {
        let by_holder = is_factor.iter().map(|&is_factor| if is_factor { number } else { 1 });
        Leaf::value(Slot { who: axis.at(index), axis: first.axis }, by_holder.collect())
    };
    Some(Term::Min(vec![Term::Product(numbers.iter().enumerate().map(share).collect()), Term::Constant(greatest)]))
}
