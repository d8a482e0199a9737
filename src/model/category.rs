//! A category: its items, what they are worth, and how many people hold each.

use crate::base::calendar::Timeline;
use crate::base::number::{Number, whole};
use crate::base::text::loose;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Debug)]
pub struct Category {
    pub name: String,
    pub labels: Vec<String>,
    /// Each item's number; its place in the list, from 1, unless the scale is numeric.
    pub values: Vec<Number>,
    /// A denominator that serves for all the values.
    pub denominator: i128,
    pub scale: Scale,
    /// Present if the labels are times, weekdays, months or dates, in rising order.
    pub timeline: Option<Timeline>,
    /// What follows the number in each label, as in `10 lbs`, if that number is the item's value.
    pub unit: Option<String>,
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
            timeline: None,
            unit: None,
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

    /// Whether the items are moments, and a greater value is a later one.
    pub fn is_timed(&self) -> bool {
        self.timeline.is_some() && self.values.is_sorted_by(|a, b| a < b)
    }

    /// For each item here and then each item of another category, a number that is the same where the labels are.
    ///
    /// Labels are matched as names are looked up: exactly, or else loosely. So `Pie` is `pie`, unless one of the lists
    /// has both.
    pub fn label_numbers<'a>(&'a self, other: &'a Category) -> [Vec<usize>; 2] {
        #[derive(PartialEq, Eq, Hash)]
        enum Key<'a> {
            Exact(&'a str),
            Loose(String),
        }
        let mut numbers: FxHashMap<Key, usize> = FxHashMap::default();
        [(self, other), (other, self)].map(|(own, others)| {
            let others: FxHashSet<&String> = others.labels.iter().collect();
            let number_of = |label: &'a String| {
                let key = if others.contains(label) { Key::Exact(label) } else { Key::Loose(loose(label)) };
                let next = numbers.len();
                *numbers.entry(key).or_insert(next)
            };
            own.labels.iter().map(number_of).collect()
        })
    }

    /// The places of the items Knight and Knave, if it has both.
    pub fn knight_and_knave(&self) -> Option<[usize; 2]> {
        let place_of = |word: &str| self.labels.iter().position(|label| label.eq_ignore_ascii_case(word));
        Some([place_of("knight")?, place_of("knave")?])
    }

    /// Whether the values are 1, 2, 3 and so on, as positions are.
    pub fn counts_from_one(&self) -> bool {
        self.is_numeric() && self.values.iter().enumerate().all(|(index, &value)| value == whole(index + 1))
    }
}
