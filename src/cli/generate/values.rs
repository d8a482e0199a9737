//! Reads the values of the flags of `generate`.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Reads one of a library enum's variants by its name.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name))
        .try_map(move |text| all.iter().copied().find(|&one| name(one) == text).ok_or("there is no such choice"))
}

/// A size as it was typed. Some kinds of puzzle need only the number of people.
#[derive(Clone, Copy)]
pub struct TypedSize {
    pub people: usize,
    pub categories: Option<usize>,
}

pub const SIZE_HELP: &str = "write the number of people (up to 64), an x, and the number of categories: 6x5";

pub fn size(text: &str) -> Result<TypedSize, &'static str> {
    let (people, categories) = match text.split_once(['x', 'X', '×']) {
        Some((people, categories)) => (people, Some(categories)),
        None => (text, None),
    };
    match (people.trim().parse(), categories.map(|categories| categories.trim().parse()).transpose()) {
        (Ok(people @ 1..=64), Ok(categories @ (None | Some(1..)))) => Ok(TypedSize { people, categories }),
        _ => Err(SIZE_HELP),
    }
}

pub fn share(text: &str) -> Result<f64, &'static str> {
    let share = match text.strip_suffix('%') {
        Some(percent) => percent.trim().parse::<f64>().map(|percent| percent / 100.0),
        None => text.parse(),
    };
    match share {
        Ok(share) if share > 0.0 && share < 1.0 => Ok(share),
        _ => Err("write a share between 0 and 1, such as 0.2, or a percentage, such as 20%"),
    }
}
