//! A category: its items, what they are worth, and how many people hold each.

use crate::base::number::{Number, whole};

#[derive(Clone, Debug)]
pub struct Category {
    pub name: String,
    pub labels: Vec<String>,
    /// Each item's number; its place in the list, from 1, unless the scale is numeric.
    pub values: Vec<Number>,
    /// A denominator that serves for all the values.
    pub denominator: i128,
    pub scale: Scale,
    /// How many people hold each item.
    pub times: Vec<Times>,
    /// There is one item for each person.
    pub is_ordinary: bool,
    /// It was declared in `roles`, and has the items `Category::HOLDER` and `Category::NON_HOLDER`.
    pub is_role: bool,
}

/// What may be done with a category's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Numbers, which the labels or `values` give.
    Numeric,
    /// Places in the list, one step apart.
    Steps,
    /// Places in the list, which can be compared but not added up.
    Ranks,
    /// The labels hold numbers that the list's order contradicts.
    Unordered,
}

/// How many people hold an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Times {
    pub least: usize,
    pub most: usize,
}

impl Times {
    pub const ONCE: Times = Times::exactly(1);

    pub const fn exactly(times: usize) -> Self {
        Times { least: times, most: times }
    }
}

impl Category {
    /// The index of a role's "yes", which one person has.
    pub const HOLDER: usize = 0;
    /// The index of a role's "no", which everyone else has.
    pub const NON_HOLDER: usize = 1;

    pub fn role(name: &str, people: usize) -> Self {
        Category {
            name: name.to_owned(),
            labels: vec!["yes".into(), "no".into()],
            values: vec![whole(1), whole(2)],
            denominator: 1,
            scale: Scale::Unordered,
            times: vec![Times::ONCE, Times::exactly(people - 1)],
            is_ordinary: false,
            is_role: true,
        }
    }

    pub fn len(&self) -> usize {
        self.labels.len()
    }

    pub fn is_numeric(&self) -> bool {
        self.scale == Scale::Numeric
    }

    /// Whether the values are 1, 2, 3 and so on, as positions are.
    pub fn counts_from_one(&self) -> bool {
        self.is_numeric() && self.values.iter().enumerate().all(|(index, &value)| value == whole(index + 1))
    }
}
