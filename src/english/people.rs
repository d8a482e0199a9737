//! The people and sets in a statement, and the statements that say who is who.

use super::grammar::{humanize, number_word, possessive};
use super::verbs::{is, said_of_many, was};
use super::vocabulary::English;
use crate::base::text::list;
use crate::model::{Attribute, Axis, Binder, CategoryId, Member, Miss, Person, PuzzleKind, Set};

/// Speaks of one statement, and knows the variables that are in force.
pub struct Speaker<'a> {
    pub english: &'a English<'a>,
    /// The name of each enclosing quantifier's variable, from the outermost.
    variables: Vec<String>,
}

/// Some attributes that all lie along one axis.
struct OnOneAxis {
    axis: Axis,
    indices: Vec<usize>,
}

// Naming people.
impl<'a> Speaker<'a> {
    pub fn new(english: &'a English<'a>) -> Self {
        Speaker { english, variables: Vec::new() }
    }

    /// What `speak` says while a quantifier's variable is in force.
    pub fn with_variable<T>(&mut self, binder: &Binder, speak: impl FnOnce(&mut Self) -> T) -> T {
        self.variables.push(self.variable_name(binder));
        let text = speak(self);
        self.variables.pop();
        text
    }

    /// A definition that is used inside a quantifier may have a variable of the same name, which then gets a number.
    fn variable_name(&self, binder: &Binder) -> String {
        let numbered = (2_usize..).map(|number| format!("{}{number}", binder.name));
        let mut names = std::iter::once(binder.name.clone()).chain(numbered);
        names.find(|name| !self.variables.contains(name)).expect("only so many names are in use")
    }

    /// Whether this is the variable of the innermost quantifier.
    pub fn is_innermost(&self, person: &Person) -> bool {
        matches!(person, Person::Variable(depth) if depth + 1 == self.variables.len())
    }

    /// Who a quantifier runs over: "person x", or "person x who is a knave".
    pub fn binder(&self, binder: &Binder) -> String {
        let variable = format!("{} {}", self.english.person_noun(), self.variable_name(binder));
        match &binder.within {
            Some(set) => format!("{variable} who {}", self.member_does(set)),
            None => variable,
        }
    }

    /// The attribute by which a person is named, if they are named by one.
    pub fn attribute_of(&self, person: &Person) -> Option<Attribute> {
        match person {
            Person::Item(item) => Some((*item).into()),
            Person::Seat(position) => Some(self.english.seat(*position)),
            Person::Guesser(_) | Person::Variable(_) | Person::Someone(_) => None,
        }
    }

    pub fn person(&self, person: &Person) -> String {
        match person {
            Person::Item(item) => self.english.who(*item),
            Person::Seat(position) => self.english.who(self.english.seat(*position)),
            Person::Guesser(guesser) => self.english.puzzle.guess(*guesser).name.clone(),
            Person::Variable(depth) => self.variables[*depth].clone(),
            Person::Someone(set) => self.someone(set),
        }
    }

    fn people(&self, people: &[Person]) -> String {
        let names: Vec<String> = people.iter().map(|person| self.person(person)).collect();
        list(&names, "and")
    }

    /// Something of a person's: "Ann's row".
    pub fn owned_by(&self, person: &Person, noun: &str) -> String {
        possessive(&self.person(person), noun)
    }

    /// A person's item in a category: "Ann's age", "the age of the dog owner".
    pub fn value(&self, category: CategoryId, person: &Person) -> String {
        self.owned_by(person, &self.english.category_noun(category))
    }
}

// Sets.
impl Speaker<'_> {
    fn someone(&self, set: &Set) -> String {
        match &set.name {
            Some(group) => format!("at least one of the {}", humanize(group)),
            None => format!("someone who {}", self.member_does(set)),
        }
    }

    /// "Someone", as the object of a denial.
    pub fn anyone(&self, set: &Set) -> String {
        match &set.name {
            Some(group) => format!("any of the {}", humanize(group)),
            None => format!("anyone who {}", self.member_does(set)),
        }
    }

    /// "Someone", as the subject of a denial. The verb that follows is then not negated.
    pub fn no_one(&self, set: &Set) -> String {
        format!("no one who {}", self.member_does(set))
    }

    /// All who are in a set: "people who are knaves".
    pub fn members(&self, set: &Set) -> String {
        format!("{} {}", self.english.people_noun(), said_of_many(&self.member_does(set), set.members.len()))
    }

    /// The predicate for someone who is in a set: "is a knave".
    pub fn member_does(&self, set: &Set) -> String {
        self.set_predicate(set, true)
    }

    /// The predicate for someone who is in a set, or who is not.
    pub fn set_predicate(&self, set: &Set, holds: bool) -> String {
        if let Some(group) = &set.name {
            format!("{} one of the {}", is(holds), humanize(group))
        } else if let Some(OnOneAxis { axis, indices }) = self.on_one_axis(set) {
            self.english.does(axis, &indices, holds)
        } else {
            self.is_one_of(&set.members, holds)
        }
    }

    /// The attributes that name a set's members, if those all lie along one axis.
    fn on_one_axis(&self, set: &Set) -> Option<OnOneAxis> {
        let attribute_of_member = |member: &Member| match member {
            Member::One(person) => self.attribute_of(person),
            Member::Holders(item) => Some((*item).into()),
        };
        let axis = attribute_of_member(set.members.first()?)?.axis;
        let mut indices = Vec::with_capacity(set.members.len());
        for member in set.members.iter() {
            let attribute = attribute_of_member(member)?;
            if attribute.axis != axis {
                return None;
            }
            indices.push(attribute.index);
        }
        Some(OnOneAxis { axis, indices })
    }

    /// The predicate for being one of some members, with each of them named in full.
    fn is_one_of(&self, members: &[Member], holds: bool) -> String {
        let name_of = |member: &Member| match member {
            Member::One(person) => self.person(person),
            Member::Holders(item) => format!("someone who {}", self.english.holder_does(*item)),
        };
        let names: Vec<String> = members.iter().map(name_of).collect();
        match (&names[..], holds) {
            ([only], _) => format!("{} {only}", is(holds)),
            ([a, b], true) => match self.english.puzzle.kind {
                // Two descriptions may fit one person, but two guessers are always two people.
                PuzzleKind::Grid(_) => format!("is {a} or {b} (or both)"),
                PuzzleKind::Guess(_) => format!("is {a} or {b}"),
            },
            ([a, b], false) => format!("is neither {a} nor {b}"),
            (_, true) => format!("is at least one of {}", list(&names, "and")),
            (_, false) => format!("is none of {}", list(&names, "and")),
        }
    }
}

// Statements of who is who.
impl Speaker<'_> {
    /// The predicate for someone who is this person, or who is not.
    pub fn person_predicate(&self, person: &Person, holds: bool) -> String {
        if let Some(Attribute { axis, index }) = self.attribute_of(person) {
            self.english.does(axis, &[index], holds)
        } else if let Person::Someone(set) = person {
            self.set_predicate(set, holds)
        } else {
            format!("{} {}", is(holds), self.person(person))
        }
    }

    pub fn same(&self, a: &Person, b: &Person, holds: bool) -> String {
        if let (Some(a), Some(b)) = (self.attribute_of(a), self.attribute_of(b)) {
            return self.english.same(a, b, holds);
        }
        // "Someone" is never the subject. An item is one only in that case: "x owns the dog", not "the dog owner is x".
        let (subject, other) = match (a, b) {
            (_, Person::Someone(_)) | (Person::Variable(_) | Person::Guesser(_), _) => (a, b),
            (Person::Someone(_) | Person::Item(_) | Person::Seat(_), _) => (b, a),
        };
        format!("{} {}", self.person(subject), self.person_predicate(other, holds))
    }

    pub fn is_in(&self, person: &Person, set: &Set, holds: bool) -> String {
        if set.name.is_none()
            && let Some(OnOneAxis { axis, indices }) = self.on_one_axis(set)
        {
            self.has(person, axis, &indices, holds)
        } else {
            format!("{} {}", self.person(person), self.set_predicate(set, holds))
        }
    }

    /// That a person has one of some attributes of an axis, or none of them.
    pub fn has(&self, person: &Person, axis: Axis, indices: &[usize], holds: bool) -> String {
        match self.attribute_of(person) {
            Some(who) => self.english.has(who, axis, indices, holds),
            None => format!("{} {}", self.person(person), self.english.does(axis, indices, holds)),
        }
    }

    pub fn guessed(&self, person: &Person, miss: Miss, holds: bool) -> String {
        match person {
            Person::Someone(set) if !holds => format!("{} was {}", self.no_one(set), English::miss(miss)),
            _ => format!("{} {} {}", self.person(person), was(holds), English::miss(miss)),
        }
    }

    /// That a person is exactly one of two others.
    pub fn either(&self, who: &Person, first: &Person, second: &Person) -> String {
        let members_of = |option: &Person| match option {
            Person::Someone(set) => set.members.to_vec(),
            definite => vec![Member::One(definite.clone())],
        };
        let options = Set::of([first, second].into_iter().flat_map(members_of));
        // No one has two items of one category, so with such options "but not both" goes without saying.
        if let Some(OnOneAxis { axis, indices }) = self.on_one_axis(&options)
            && matches!(indices[..], [a, b] if a != b)
        {
            self.has(who, axis, &indices, true)
        } else {
            format!("{} is either {} or {}, but not both", self.person(who), self.person(first), self.person(second))
        }
    }

    /// That the people on the left are those on the right, in some order.
    pub fn pairing(&self, left: &[Person], right: &[Person]) -> String {
        let subjects = self.people(left);
        if let [first, second] = right {
            let [one, other] = [first, second].map(|person| self.person_predicate(person, true));
            format!("of {subjects}, one {one} and the other {other}")
        } else {
            let people = self.english.people_noun();
            format!("{subjects} are different {people}, and are {} in some order", self.people(right))
        }
    }

    pub fn distinct(&self, people: &[Person]) -> String {
        format!("{} are {} different {}", self.people(people), number_word(people.len()), self.english.people_noun())
    }
}
