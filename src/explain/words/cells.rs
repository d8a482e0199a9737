//! People, items and claims as English.

use super::StepWords;
use crate::base::text::list;
use crate::explain::point::LineClaim;
use crate::model::{Attribute, Axis, Category, LogicGrid};

/// How many items, or ranges of them, one clause lists.
const MOST_LISTED: usize = 7;

/// Claims that can share their words: the same is said of each of the subjects.
struct Clause {
    subjects: Vec<Attribute>,
    claims: Vec<LineClaim>,
}

impl StepWords<'_> {
    pub(super) fn grid(&self) -> &LogicGrid {
        self.english.puzzle().logic_grid()
    }

    /// An attribute as it is for a player who has turned the circle.
    fn seated(&self, attribute: Attribute) -> Attribute {
        let grid = self.grid();
        if self.turn > 0 && attribute.axis == grid.position_axis() {
            attribute.axis.at((attribute.index + self.turn) % grid.people)
        } else {
            attribute
        }
    }

    fn seated_items(&self, axis: Axis, items: &[usize]) -> Vec<usize> {
        let mut items: Vec<usize> = items.iter().map(|&index| self.seated(axis.at(index)).index).collect();
        items.sort_unstable();
        items
    }

    /// "the dog owner".
    pub(super) fn who(&self, who: Attribute) -> String {
        self.english.who(self.seated(who))
    }

    /// "the blue house", or for an item that does not describe a place, its holder.
    pub(super) fn landmark(&self, who: Attribute) -> String {
        self.english.landmark(self.seated(who))
    }

    /// "Ann, Bob and the blue house".
    pub(super) fn landmarks(&self, people: &[Attribute], conjunction: &str) -> String {
        list(&people.iter().map(|&who| self.landmark(who)).collect::<Vec<_>>(), conjunction)
    }

    /// An item as the board heads it: "Dog", "30", "3".
    pub(super) fn bare_label(&self, item: Attribute) -> String {
        let item = self.seated(item);
        match item.item() {
            Some(item) => self.grid().label(item).to_owned(),
            None => (item.index + 1).to_string(),
        }
    }

    /// An item as something to mark: "Dog", "age 30", "house 3", "killer".
    pub(super) fn label(&self, item: Attribute) -> String {
        let noun = self.english.category_noun(item.axis);
        let label = self.bare_label(item);
        match item.axis {
            axis if self.english.is_places(axis) => self.landmark(item),
            Axis::Category(category) if self.grid().categories[category].is_role => format!("“{noun}”"),
            _ if label.parse::<f64>().is_ok_and(f64::is_finite) => format!("{noun} {label}"),
            _ => label,
        }
    }

    pub(super) fn labels(&self, axis: Axis, items: &[usize]) -> String {
        match axis {
            Axis::Category(category) if items.len() > MOST_LISTED => {
                as_ranges(&self.grid().categories[category], &self.seated_items(axis, items), "and")
            }
            _ => list(&items.iter().map(|&index| self.label(axis.at(index))).collect::<Vec<_>>(), "and"),
        }
    }

    /// "owns the dog or fox".
    pub(super) fn does(&self, axis: Axis, items: &[usize], holds: bool) -> String {
        let items = self.seated_items(axis, items);
        match axis {
            Axis::Category(category) if items.len() > MOST_LISTED => {
                let ranges = as_ranges(&self.grid().categories[category], &items, "or");
                let has = if holds { "has" } else { "does not have" };
                format!("{has} {} {ranges}", self.english.category_noun(axis))
            }
            _ => self.english.does(axis, &items, holds),
        }
    }

    /// "is the killer or is the accomplice".
    pub(super) fn has_any(&self, items: &[Attribute]) -> String {
        let along_one_axis = |items: &[Attribute]| {
            self.does(items[0].axis, &items.iter().map(|item| item.index).collect::<Vec<_>>(), true)
        };
        list(&items.chunk_by(|a, b| a.axis == b.axis).map(along_one_axis).collect::<Vec<_>>(), "or")
    }

    /// "Ann", "each of Ann and Bob", "neither Ann nor Bob". Unless `holds`, there must be several.
    pub(super) fn each_of(&self, people: &[Attribute], holds: bool) -> String {
        let names: Vec<String> = people.iter().map(|&who| self.who(who)).collect();
        match (&names[..], holds) {
            ([only], _) => only.clone(),
            (_, true) => format!("each of {}", list(&names, "and")),
            ([first, second], false) => format!("neither {first} nor {second}"),
            (_, false) => format!("none of {}", list(&names, "and")),
        }
    }

    /// Claims joined by "and". What several have in common is said once.
    pub(super) fn claims(&self, claims: &[LineClaim]) -> String {
        let clauses: Vec<String> = self.clauses(claims).iter().map(|clause| self.clause(clause)).collect();
        with_commas(&clauses)
    }

    fn clauses(&self, claims: &[LineClaim]) -> Vec<Clause> {
        let mut clauses: Vec<Clause> = Vec::new();
        for claim in claims.iter().map(|claim| self.with_better_subject(claim)) {
            let can_share =
                |clause: &&mut Clause| !self.is_about_place(&claim) && !self.is_about_place(&clause.claims[0]);
            let says_the_same = |other: &LineClaim| LineClaim { who: claim.who, ..other.clone() } == claim;
            match clauses.last_mut().filter(can_share) {
                Some(last) if last.subjects == [claim.who] => last.claims.push(claim),
                Some(last) if matches!(&last.claims[..], [only] if says_the_same(only)) => {
                    last.subjects.push(claim.who)
                }
                _ => clauses.push(Clause { subjects: vec![claim.who], claims: vec![claim] }),
            }
        }
        clauses
    }

    /// A claim about one cell can be told from either side.
    fn with_better_subject(&self, claim: &LineClaim) -> LineClaim {
        match claim.items[..] {
            [index] if self.english.prominence(claim.axis.at(index)) > self.english.prominence(claim.who) => {
                LineClaim::of_cell(claim.axis.at(index), claim.who, claim.holds)
            }
            _ => claim.clone(),
        }
    }

    /// Whether no person need come into it, as in "the red house is house 3".
    fn is_about_place(&self, claim: &LineClaim) -> bool {
        let is_short = claim.items.len() <= MOST_LISTED;
        is_short && self.english.describes_place(claim.who.axis) && self.english.describes_place(claim.axis)
    }

    fn clause(&self, Clause { subjects, claims }: &Clause) -> String {
        let first = &claims[0];
        if self.is_about_place(first) {
            let items = self.seated_items(first.axis, &first.items);
            return self.english.has(self.seated(first.who), first.axis, &items, first.holds);
        }
        if let ([_, _], true) = (&subjects[..], first.holds) {
            let does = self.does(first.axis, &first.items, true);
            return with_commas(&subjects.iter().map(|&who| format!("{} {does}", self.who(who))).collect::<Vec<_>>());
        }
        if subjects.len() > 1 {
            return format!("{} {}", self.each_of(subjects, first.holds), self.does(first.axis, &first.items, true));
        }
        let predicates: Vec<String> =
            claims.iter().map(|claim| self.does(claim.axis, &claim.items, claim.holds)).collect();
        let has_lists = claims.iter().any(|claim| claim.items.len() > 1);
        format!(
            "{} {}",
            self.who(first.who),
            if has_lists { with_commas(&predicates) } else { list(&predicates, "and") }
        )
    }
}

/// "a, and b". The comma shows where a part ends that may have an "or" of its own.
pub fn with_commas(parts: &[String]) -> String {
    match parts.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{}, and {last}", others.join(", ")),
        _ => parts.concat(),
    }
}

/// Many items of a category, with those that are side by side as a range: "1 to 5, 8 or 10 to 20".
fn as_ranges(category: &Category, indices: &[usize], conjunction: &str) -> String {
    let as_range = |side_by_side: &[usize]| match side_by_side {
        [first, .., last] => format!("{} to {}", category.labels[*first], category.labels[*last]),
        alone => category.labels[alone[0]].clone(),
    };
    // Names have no order that a player would know a range by.
    let are_side_by_side = |a: &usize, b: &usize| category.is_numeric() && a + 1 == *b;
    list(&indices.chunk_by(are_side_by_side).map(as_range).collect::<Vec<_>>(), conjunction)
}
