//! What can be wrong with the categories, roles and groups.

use crate::base::code::Code;
use crate::base::number::{self, Number};
use crate::base::problem::{Certainty, Fix, Problem, Span};
use crate::base::text::{code, counted};
use crate::file::{CategoryEntry, Named, Scalar};

type DeclaredCategory = Named<CategoryEntry>;

pub enum DeclarationFault<'a> {
    DuplicateCategory {
        again: &'a DeclaredCategory,
        first: Span,
    },
    EmptyCategory {
        category: &'a DeclaredCategory,
    },
    NoOrdinaryCategory {
        first: Span,
    },
    /// An ordinary category's length is not that of the `model`, which is taken to give the number of people.
    CategorySize {
        category: &'a DeclaredCategory,
        items: usize,
        model: &'a DeclaredCategory,
        people: usize,
    },
    DuplicateItem {
        again: &'a Scalar,
        first: Span,
    },
    ValuesSize {
        values: usize,
        items: usize,
        span: Span,
    },
    BadRun {
        from: Number,
        to: Number,
        step: Number,
        span: Span,
    },
    RoleNameTaken {
        role: &'a Scalar,
    },
    GroupNameTaken {
        name: &'a str,
        span: Span,
    },
    EmptyGroup {
        name: &'a str,
        span: Span,
    },
}

impl From<DeclarationFault<'_>> for Problem {
    fn from(fault: DeclarationFault) -> Self {
        match fault {
            DeclarationFault::DuplicateCategory { again, first } => {
                let message = format!("there are two categories called {}", code(&again.name));
                Problem::new(Code::DuplicateKey, message, again.span.clone())
                    .also(first, "the first")
                    .help("give them different names")
            }
            DeclarationFault::EmptyCategory { category } => {
                let message = format!("{} has no items", code(&category.name));
                Problem::new(Code::EmptyCategory, message, category.span.clone()).help("list one item for each person")
            }
            DeclarationFault::NoOrdinaryCategory { first } => {
                Problem::new(Code::NoOrdinaryCategory, "no category says who the people are", first)
                    .help("add a plain list with one item for each person, such as `name = [\"Ann\", \"Bob\"]`")
            }
            DeclarationFault::CategorySize { category, items, model, people } => {
                let items = counted(items, "item");
                let message = format!("{} has {items}, but {} has {people}", code(&category.name), code(&model.name));
                let help = "give each category one item for each person; if items are shared or spare, write \
                            `{ items = […], times = … }`";
                Problem::new(Code::CategorySize, message, category.span.clone())
                    .note(items)
                    .also(model.span.clone(), counted(people, "item"))
                    .help(help)
            }
            DeclarationFault::DuplicateItem { again, first } => {
                let help = "list each item once; if several people have it, say how many with `times`: \
                            `{ items = [\"Dog\", \"Eel\"], times = [2, 1] }`";
                Problem::new(Code::DuplicateItem, format!("{} is listed twice", code(&again.text)), again.span.clone())
                    .note("again")
                    .also(first, "first")
                    .help(help)
            }
            DeclarationFault::ValuesSize { values, items, span } => {
                let message = format!("there are {} for {}", counted(values, "value"), counted(items, "item"));
                Problem::new(Code::ValuesSize, message, span).help("give one number for each item")
            }
            DeclarationFault::BadRun { from, to, step, span } => {
                let [from, to, step] = [from, to, step].map(number::show);
                Problem::new(Code::BadRun, format!("steps of {step} do not lead from {from} to {to}"), span)
                    .help("make `from` the smaller number, and `step` more than 0")
            }
            DeclarationFault::RoleNameTaken { role } => {
                name_taken(&role.text, role.span.clone()).help("give the role a name of its own")
            }
            DeclarationFault::GroupNameTaken { name, span } => {
                name_taken(name, span).help("give the group a name of its own")
            }
            DeclarationFault::EmptyGroup { name, span } => {
                Problem::new(Code::EmptyGroup, format!("{} has no members", code(name)), span)
                    .help("list its items, or delete it")
            }
        }
    }
}

pub(super) fn name_taken(name: &str, span: Span) -> Problem {
    let message = format!("{} is already the name of an item, category, group, role or variable", code(name));
    Problem::new(Code::NameTaken, message, span)
}

/// A category's `times` cannot give each person one item. `span` is the place of its value.
pub enum TimesFault<'a> {
    ListSize {
        numbers: usize,
        items: usize,
        span: Span,
    },
    ListTotal {
        times: &'a [usize],
        people: usize,
        span: Span,
    },
    ProductTotal {
        times: usize,
        items: usize,
        people: usize,
        span: Span,
    },
    /// With `"at most once"`.
    TooFewItems {
        items: usize,
        people: usize,
        span: Span,
    },
    /// With `"at least once"`.
    TooManyItems {
        items: usize,
        people: usize,
        span: Span,
    },
}

impl From<TimesFault<'_>> for Problem {
    fn from(fault: TimesFault) -> Self {
        const MOST_TERMS_SHOWN: usize = 20;
        const ADD_UP: &str = "each person has one item, so the `times` must add up to the number of people";
        let any = |span: Span| Fix::replace(span, "\"any\"", Certainty::Possible);
        match fault {
            TimesFault::ListSize { numbers, items, span } => {
                let message = format!("`times` has {} for {}", counted(numbers, "number"), counted(items, "item"));
                Problem::new(Code::Times, message, span).help("give one number for each item")
            }
            TimesFault::ListTotal { times, people, span } => {
                let terms: Vec<String> = times.iter().take(MOST_TERMS_SHOWN).map(usize::to_string).collect();
                let total: usize = times.iter().sum();
                let message = format!("{} is {total}, but there are {people} people", terms.join(" + "));
                Problem::new(Code::Times, message, span).help(ADD_UP)
            }
            TimesFault::ProductTotal { times, items, people, span } => {
                let message = format!("{items} × {times} is {}, but there are {people} people", times * items);
                Problem::new(Code::Times, message, span).help(ADD_UP)
            }
            TimesFault::TooFewItems { items, people, span } => {
                let message = format!("{} cannot go round {people} people", counted(items, "item"));
                Problem::new(Code::Times, message, span.clone())
                    .help("add items, or write `times = \"any\"`")
                    .with_fixes([any(span)])
            }
            TimesFault::TooManyItems { items, people, span } => {
                Problem::new(Code::Times, format!("{people} people cannot use up {items} items"), span.clone())
                    .help("remove items, or write `times = \"any\"`")
                    .with_fixes([any(span)])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn times_that_cannot_be_met_may_be_any() {
        let few = format!("{CATEGORIES}hat = {{ items = ['Cap'], times = 'at most once' }}");
        assert_possible(&few, &["hat = { items = ['Cap'], times = \"any\" }"]);
        let many = format!("{CATEGORIES}n = {{ from = 5, to = 9, times = 'at least once' }}");
        assert_possible(&many, &["n = { from = 5, to = 9, times = \"any\" }"]);
    }
}
