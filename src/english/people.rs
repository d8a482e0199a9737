//! The people and sets in a statement, and the statements that say who is who.

use super::grammar::{humanize, number_word};
use super::nouns::{is_adjective, is_plural};
use super::predicate::{Ending, Referent, VerbPhrase, in_safe_order};
use super::usage::UsageStyle;
use super::vocabulary::English;
use crate::base::text::list;
use crate::model::{Attribute, Axis, CategoryId, Member, Miss, Person, PuzzleKind, Set};

/// Speaks of one statement, and knows where in it it is.
#[derive(Clone, Copy)]
pub struct Speaker<'a> {
    pub english: &'a English<'a>,
    /// How many quantifiers enclose what is being said.
    pub depth: usize,
    /// The subject is "no one", so that "someone" must be "anyone".
    pub follows_denial: bool,
    /// The author wrote `lying(Ann)`, so that is to be said, and not what it is defined to mean.
    pub names_honesty: bool,
}

/// Some attributes that all lie along one axis.
pub struct OnOneAxis {
    pub axis: Axis,
    pub indices: Vec<usize>,
}

// Naming people.
impl<'a> Speaker<'a> {
    pub fn new(english: &'a English<'a>) -> Self {
        Speaker { english, depth: 0, follows_denial: false, names_honesty: false }
    }

    /// The speaker for the body of a quantifier.
    pub fn inside(self) -> Self {
        Speaker { depth: self.depth + 1, ..self }
    }

    /// The variable of a quantifier that starts here.
    pub fn variable(self) -> Person {
        Person::Variable(self.depth)
    }

    /// The attribute by which a person is named, if they are named by one.
    pub fn attribute_of(self, person: &Person) -> Option<Attribute> {
        match person {
            Person::Item(item) => Some((*item).into()),
            Person::Seat(position) => Some(self.english.seat(*position)),
            Person::Guesser(_) | Person::Variable(_) | Person::Someone(_) => None,
        }
    }

    pub fn referent(self, person: &Person) -> Referent {
        match person {
            Person::Item(item) => self.english.holder(*item),
            Person::Seat(position) => self.english.holder(self.english.seat(*position)),
            Person::Guesser(guesser) => Referent::closed(&self.english.puzzle.guess(*guesser).name),
            Person::Variable(depth) => Referent::closed(self.english.letter(*depth)),
            Person::Someone(set) if self.follows_denial => self.anyone(set),
            Person::Someone(set) => self.one_of(set, "at least one", "someone"),
        }
    }

    pub fn person(self, person: &Person) -> String {
        self.referent(person).text
    }

    /// People whose order does not matter.
    fn people(self, people: &[Person]) -> String {
        list(&in_safe_order(people.iter().map(|person| self.referent(person))), "and")
    }

    /// A person's item in a category: "Ann's age", "the age of the person in house 3", "what Ann brought".
    pub fn value(self, category: CategoryId, person: &Person) -> String {
        match self.english.style(category) {
            UsageStyle::Verb => format!("what {} {}", self.person(person), self.english.category_noun(category)),
            _ if let Some(value) = &self.english.usage(category).value => {
                format!("the {value} {}", self.person(person))
            }
            _ => self.referent(person).owning(&self.value_noun(category)),
        }
    }

    /// What a person's item is called when it is compared or asked for.
    pub fn value_noun(self, category: CategoryId) -> String {
        let noun = self.english.category_noun(category);
        match self.english.style(category) {
            UsageStyle::Verb | UsageStyle::YesOrNo(_) => format!("entry under “{noun}”"),
            _ if self.english.is_role(category.into()) => format!("entry under “{noun}”"),
            _ if self.english.is_places(category) && self.english.puzzle.category(category).is_numeric() => {
                format!("{noun} number")
            }
            _ => noun,
        }
    }
}

// Sets.
impl Speaker<'_> {
    /// "the men", "the members of the upstairs group".
    pub fn group(self, name: &str) -> String {
        let words = humanize(name);
        if is_plural(&words) {
            format!("the {words}")
        } else if is_adjective(&words) {
            format!("the {words} {}", self.english.people_noun())
        } else {
            format!("the members of the {words} group")
        }
    }

    /// "knave", if a set is everyone of a kind that has a noun.
    pub fn kind_of(self, set: &Set) -> Option<String> {
        let ([Member::Holders(item)], None) = (&set.members[..], &set.name) else { return None };
        let word = self.english.word((*item).into());
        let noun = match self.english.phrases(item.category).does.as_deref()? {
            "is {a}" | "is {any}" => word,
            "is {a lower}" => word.to_lowercase(),
            _ => return None,
        };
        (!is_adjective(&noun)).then_some(noun)
    }

    /// "at least one of the men", "at least one knave", or "someone who owns a dog".
    fn one_of(self, set: &Set, of_group: &str, pronoun: &str) -> Referent {
        match &set.name {
            Some(group) => Referent { text: format!("{of_group} of {}", self.group(group)), ending: Ending::Phrase },
            None if let Some(kind) = self.kind_of(set) => Referent {
                text: format!("{} {kind}", if of_group == "none" { "no" } else { of_group }),
                ending: Ending::Phrase,
            },
            None => Referent { text: format!("{pronoun} {}", self.member(set).relative()), ending: Ending::Clause },
        }
    }

    /// "Someone", as the object of a denial.
    pub fn anyone(self, set: &Set) -> Referent {
        self.one_of(set, "any", "anyone")
    }

    /// "Someone", as the subject of a denial. The verb that follows is then not negated.
    fn no_one(self, set: &Set) -> Referent {
        let text = match self.listed(set).map(in_safe_order).as_deref() {
            Some([first, second]) => format!("neither {first} nor {second}"),
            Some(listed @ [_, _, ..]) => format!("none of {}", list(listed, "and")),
            _ => self.one_of(set, "none", "no one").text,
        };
        Referent { text, ending: Ending::Clause }
    }

    /// The members of a set that has no name and lists definite people.
    pub fn listed(self, set: &Set) -> Option<Vec<Referent>> {
        let referent = |member: &Member| match member {
            Member::One(person) if set.name.is_none() => Some(self.landmark(person)),
            Member::One(_) | Member::Holders(_) => None,
        };
        set.members.iter().map(referent).collect()
    }

    /// A person, or their place if that is what they are named by: "Ann", "the red house".
    pub fn landmark(self, person: &Person) -> Referent {
        match self.attribute_of(person) {
            Some(attribute) => self.english.place_or_holder(attribute),
            None => self.referent(person),
        }
    }

    /// The predicate for someone who is in a set: "is a knave".
    pub fn member(self, set: &Set) -> VerbPhrase {
        self.being_in(set, true)
    }

    /// The predicate for someone who is in a set, or who is not.
    pub fn being_in(self, set: &Set, holds: bool) -> VerbPhrase {
        if let Some(name) = &set.name {
            let [one, many] =
                ["one of", "among"].map(|of| VerbPhrase::being(holds, &format!("{of} {}", self.group(name))));
            VerbPhrase::new(one.one, many.many, holds)
        } else if let Some(OnOneAxis { axis, indices }) = self.on_one_axis(set) {
            self.english.having(axis, &indices, holds)
        } else {
            self.being_one_of(&set.members, holds)
        }
    }

    /// The attributes that name a set's members, if those all lie along one axis.
    pub fn on_one_axis(self, set: &Set) -> Option<OnOneAxis> {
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
    fn being_one_of(self, members: &[Member], holds: bool) -> VerbPhrase {
        let referent = |member: &Member| match member {
            Member::One(person) => self.referent(person),
            Member::Holders(item) => {
                Referent { text: format!("someone {}", self.english.holding(*item).relative()), ending: Ending::Clause }
            }
        };
        let names = in_safe_order(members.iter().map(referent));
        // Two descriptions may fit one person, but two guessers are always two people.
        let may_be_one = matches!(self.english.puzzle.kind, PuzzleKind::Grid(_));
        let said = match (&names[..], holds) {
            ([only], _) => return VerbPhrase::being_one(holds, only).ending(Ending::Clause),
            ([a, b], true) if may_be_one => format!("is {a} or {b} (or both)"),
            (_, true) if may_be_one => format!("is at least one of {}", list(&names, "and")),
            (_, true) => format!("is {}", list(&names, "or")),
            ([a, b], false) => format!("is neither {a} nor {b}"),
            (_, false) => format!("is none of {}", list(&names, "and")),
        };
        VerbPhrase::new(said, None, holds).ending(Ending::Clause)
    }
}

// Statements of who is who.
impl Speaker<'_> {
    /// A clause about someone who may be any member of a set. Its denial is about no one: "no knave is next to Ann".
    pub fn about(self, subject: &Person, holds: bool, predicate: impl Fn(Self, bool) -> VerbPhrase) -> String {
        match subject {
            Person::Someone(set) if !holds => {
                predicate(Speaker { follows_denial: true, ..self }, true).of(&self.no_one(set))
            }
            _ => predicate(self, holds).of(&self.referent(subject)),
        }
    }

    /// The predicate for someone who is this person, or who is not.
    pub fn being(self, person: &Person, holds: bool) -> VerbPhrase {
        if let Some(Attribute { axis, index }) = self.attribute_of(person) {
            self.english.having(axis, &[index], holds)
        } else if let Person::Someone(set) = person {
            self.being_in(set, holds)
        } else {
            VerbPhrase::being_one(holds, &self.person(person))
        }
    }

    pub fn same(self, a: &Person, b: &Person, holds: bool) -> String {
        if let (Some(a), Some(b)) = (self.attribute_of(a), self.attribute_of(b)) {
            return self.english.same(a, b, holds);
        }
        // "Someone" is the subject last of all, and an item next: "X owns the dog", not "the dog owner is X".
        let (subject, other) = match (a, b) {
            (_, Person::Someone(_)) | (Person::Variable(_) | Person::Guesser(_), _) => (a, b),
            (Person::Someone(_) | Person::Item(_) | Person::Seat(_), _) => (b, a),
        };
        self.about(subject, holds, |this, holds| this.being(other, holds))
    }

    pub fn is_in(self, person: &Person, set: &Set, holds: bool) -> String {
        if set.name.is_none()
            && let Some(OnOneAxis { axis, indices }) = self.on_one_axis(set)
        {
            self.has(person, axis, &indices, holds)
        } else {
            self.being_in(set, holds).of(&self.referent(person))
        }
    }

    /// That a person has one of some attributes of an axis, or none of them.
    pub fn has(self, person: &Person, axis: Axis, indices: &[usize], holds: bool) -> String {
        match self.attribute_of(person) {
            Some(who) => self.english.has(who, axis, indices, holds),
            None => self.english.having(axis, indices, holds).of(&self.referent(person)),
        }
    }

    /// The predicate for someone whose guess missed in some way.
    pub fn missing(self, miss: Miss, holds: bool) -> VerbPhrase {
        let verb = if holds { "was" } else { "was not" };
        VerbPhrase::of_phrase(verb, holds, |verb| format!("{verb} {}", English::miss(miss)))
    }

    /// That a person is exactly one of two others.
    pub fn either(self, who: &Person, first: &Person, second: &Person) -> String {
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
            let options = in_safe_order([first, second].map(|option| self.referent(option)));
            format!("{} is either {}, but not both", self.person(who), list(&options, "or"))
        }
    }

    /// That the people on the left are those on the right, in some order.
    pub fn pairing(self, left: &[Person], right: &[Person]) -> String {
        let subjects = self.people(left);
        if let [first, second] = right {
            let [one, other] = [first, second].map(|person| self.being(person, true).one);
            format!("of {subjects}, one {one} and the other {other}")
        } else {
            let people = self.english.people_noun();
            format!("{subjects} are different {people}, and are {} in some order", self.people(right))
        }
    }

    pub fn distinct(self, people: &[Person]) -> String {
        format!("{} are {} different {}", self.people(people), number_word(people.len()), self.english.people_noun())
    }

    /// "everyone" or "every guest", for `word` "every".
    pub fn quantified_person(self, word: &str) -> String {
        match (word, self.english.person_noun()) {
            ("every" | "any", "person") => format!("{word}one"),
            ("no", "person") => "no one".into(),
            (_, noun) => format!("{word} {noun}"),
        }
    }
}
