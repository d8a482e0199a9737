//! People and sets: who a name or a variable stands for, and who could be in a set.

use super::slots;
use crate::base::mask::{Mask, Wide};
use crate::compile::formula::{Formula, Slot};
use crate::model::{Attribute, Axis, CategoryId, LogicGrid, Member, Person, Set};

/// What is needed to tell who is meant, at some point inside a statement.
pub struct Bindings<'p> {
    grid: &'p LogicGrid,
    /// The ordinary axis whose attributes stand for "everyone".
    everyone: Axis,
    /// Who the variable of each enclosing quantifier stands for, from the outermost.
    variables: Vec<Attribute>,
}

/// Someone who may be in a set.
pub struct PossibleMember {
    pub who: Attribute,
    /// The condition for their being in it.
    pub is_in: Formula,
}

/// What to do about a set such as `{Ann, Dog}`, which lists one person twice if Ann has the dog.
#[derive(Clone, Copy)]
pub enum Aliases {
    /// It does no harm to meet someone twice, as with "all" and "any".
    Keep,
    /// Each person must be met once, as in a count or a sum.
    Skip,
}

impl<'p> Bindings<'p> {
    pub fn new(grid: &'p LogicGrid) -> Self {
        Bindings { grid, everyone: grid.row_axis(), variables: Vec::new() }
    }

    pub fn name_everyone_by(&mut self, axis: Axis) {
        self.everyone = axis;
    }

    /// The depth that the variable of the next quantifier will have.
    pub fn depth(&self) -> usize {
        self.variables.len()
    }

    /// Enters a quantifier, whose variable is to stand for this person.
    pub fn bind(&mut self, who: Attribute) {
        self.variables.push(who);
    }

    /// Leaves the innermost quantifier.
    pub fn unbind(&mut self) {
        self.variables.pop();
    }

    /// The attribute that a definite person is known by.
    pub fn who(&self, person: &Person) -> Attribute {
        match person {
            Person::Item(item) => (*item).into(),
            Person::Seat(position) => self.grid.seat(*position),
            Person::Variable(depth) => self.variables[*depth],
            Person::Someone(_) => unreachable!("\"someone\" stands only where each member of the set is tried"),
            Person::Guesser(_) => unreachable!("only a logic grid is compiled"),
        }
    }

    /// The slot for a definite person's item in a category.
    pub fn slot(&self, person: &Person, category: CategoryId) -> Slot {
        Slot { who: self.who(person), axis: category.into() }
    }

    /// That two people are one. At most one of them is "someone".
    pub fn same(&self, a: &Person, b: &Person) -> Formula {
        match (a, b) {
            (Person::Someone(set), definite) | (definite, Person::Someone(set)) => self.is_in(definite, set),
            _ => Formula::same(self.who(a), self.who(b)),
        }
    }

    pub fn is_in(&self, person: &Person, set: &Set) -> Formula {
        self.is_among(self.who(person), &set.members)
    }

    /// That a definite person has one of the items at these places in a category's list.
    pub fn has(&self, person: &Person, category: CategoryId, indices: &[usize]) -> Formula {
        slots::has(self.grid, self.slot(person, category), Wide::of(indices.iter().copied()))
    }

    /// That `test` holds of the person, or of someone in the set if the person is "someone".
    pub fn someone(&self, person: &Person, test: impl Fn(Attribute) -> Formula) -> Formula {
        let Person::Someone(set) = person else { return test(self.who(person)) };
        let members = self.possible_members(Some(set), None, Aliases::Keep);
        Formula::or(members.into_iter().map(|member| Formula::and([member.is_in, test(member.who)])))
    }

    /// The people who could be in a set, or everyone if there is no set. Unless the set lists them, they are named
    /// `along` an ordinary axis, or else by the one that stands for everyone.
    pub fn possible_members(&self, set: Option<&Set>, along: Option<Axis>, aliases: Aliases) -> Vec<PossibleMember> {
        // The holders of a shared item cannot be listed, and a list that is longer than everyone is not worth
        // following.
        let is_definite = |member: &Member| matches!(member, Member::One(_));
        match set {
            Some(Set { members, .. }) if members.len() <= self.grid.people && members.iter().all(is_definite) => {
                self.listed_members(members, aliases)
            }
            _ => self.everyone_along(along.unwrap_or(self.everyone), set),
        }
    }

    /// Everyone, named by the attributes of an ordinary axis in order.
    pub fn everyone_along(&self, axis: Axis, set: Option<&Set>) -> Vec<PossibleMember> {
        let is_in = |who| set.map_or(Formula::Constant(true), |set| self.is_among(who, &set.members));
        (0..self.grid.people).map(|index| axis.at(index)).map(|who| PossibleMember { who, is_in: is_in(who) }).collect()
    }

    /// The members of a set that lists only definite people.
    fn listed_members(&self, members: &[Member], aliases: Aliases) -> Vec<PossibleMember> {
        let mut listed = Vec::with_capacity(members.len());
        for (index, member) in members.iter().enumerate() {
            let who = self.attribute_of(member);
            let is_in = match aliases {
                Aliases::Keep => Formula::Constant(true),
                Aliases::Skip => self.is_among(who, &members[..index]).negated(),
            };
            listed.push(PossibleMember { who, is_in });
        }
        listed
    }

    /// That someone is at least one of these members.
    fn is_among(&self, who: Attribute, members: &[Member]) -> Formula {
        let mut options: Vec<Attribute> = members.iter().map(|member| self.attribute_of(member)).collect();
        options.sort_unstable();
        options.dedup();
        // Definite people from several axes stay apart, so that `Formula::as_among` can still see "one of these
        // people".
        let has_several_axes = options.windows(2).any(|pair| pair[0].axis != pair[1].axis);
        if has_several_axes && options.iter().all(|&option| self.grid.is_definite(option)) {
            return Formula::or(options.iter().map(|&option| Formula::same(who, option)));
        }
        // Otherwise the options on each axis are one set of values for the person's slot there.
        let has_one_of = |on_one_axis: &[Attribute]| {
            let slot = Slot { who, axis: on_one_axis[0].axis };
            slots::has(self.grid, slot, Wide::of(on_one_axis.iter().map(|option| option.index)))
        };
        Formula::or(options.chunk_by(|a, b| a.axis == b.axis).map(has_one_of))
    }

    fn attribute_of(&self, member: &Member) -> Attribute {
        match member {
            Member::One(person) => self.who(person),
            Member::Holders(item) => (*item).into(),
        }
    }
}
