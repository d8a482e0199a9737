//! People, and sets of them.

use super::scope::{Resolution, Scope};
use crate::base::spelling::nearest;
use crate::clue::{Expression, Syntax, has_relating_word};
use crate::model::{CategoryId, ItemId, Member, Person, Set, Statement};
use crate::resolve::faults::functions::FunctionFault;
use crate::resolve::faults::mention::Mention;
use crate::resolve::faults::people::{Holders, PersonFault};
use crate::resolve::faults::snippet::WrittenRelation;
use crate::resolve::faults::words::WordFault;
use crate::resolve::lexicon::{members_of, spell_name};

impl Scope<'_> {
    /// A person, or someone in a group or with a shared item.
    pub(super) fn person(&mut self, node: &Expression) -> Resolution<Person> {
        match &node.syntax {
            Syntax::Name { text, .. } if self.names.definitions.has_bare(text) => self.fail_not_a_person(node),
            Syntax::Name { text, quoted } => {
                if let Some(depth) = self.variable(text) {
                    return Ok(Person::Variable(depth));
                }
                let found = self.names.find(text);
                if found.is_empty() && !quoted {
                    return self.fail_unknown_name(self.written(node), text);
                }
                if found.is_empty() && has_relating_word(text) && nearest(text, self.names.all()).is_none() {
                    return self.fail(WordFault::QuotedStatement { node: self.written(node), inside: text });
                }
                let person = self.lexicon().person(found);
                person.or_else(|failure| self.fail_lookup(failure, Mention::starting(self.written(node), text)))
            }
            Syntax::Qualified { category, item }
                if self.is_known(category) && !self.names.has_category(category) && self.names.has_category(item) =>
            {
                let way = format!("{}({})", spell_name(item), spell_name(category));
                self.fail(WordFault::English { words: self.written(node), way })
            }
            Syntax::Qualified { category, item } => {
                let item = self.qualified_item(node, category, item)?;
                Ok(self.puzzle.logic_grid().holder(item))
            }
            Syntax::Number { text, .. } => self.numbered_person(node, text),
            _ => self.fail_not_a_person(node),
        }
    }

    fn fail_not_a_person<T>(&mut self, node: &Expression) -> Resolution<T> {
        let written = self.written(node);
        let fault = match &node.syntax {
            Syntax::Set(members) => PersonFault::SetAsPerson {
                set: written,
                first: self.written(&members[0]),
                last: self.written(&members[members.len() - 1]),
            },
            Syntax::Quantified { function, .. } if function.eq_ignore_ascii_case("who") => {
                return self.fail(FunctionFault::ListInClue { call: written });
            }
            Syntax::Call { arguments, .. }
                if arguments.len() == 1
                    && self.could_be_person(&arguments[0])
                    && self.names.definition_in(node).is_none() =>
            {
                PersonFault::ValueAsPerson { call: written, person: self.written(&arguments[0]) }
            }
            _ => PersonFault::NotAPerson { node: written },
        };
        self.fail(fault)
    }

    /// The category whose name a node starts with.
    pub(super) fn category(&mut self, node: &Expression, name: &str) -> Resolution<CategoryId> {
        let category = self.lexicon().category(name);
        category.or_else(|failure| self.fail_lookup(failure, Mention::starting(self.written(node), name)))
    }

    /// `category.label`
    pub(super) fn qualified_item(&mut self, node: &Expression, category: &str, label: &str) -> Resolution<ItemId> {
        let category = self.category(node, category)?;
        let item = self.lexicon().item_in(category, label);
        item.or_else(|failure| self.fail_lookup(failure, Mention::ending(self.written(node), label)))
    }

    /// Exactly one person.
    pub(super) fn definite(&mut self, node: &Expression) -> Resolution<Person> {
        match self.person(node)? {
            Person::Someone(_) => self.fail_indefinite(node),
            person => Ok(person),
        }
    }

    pub(super) fn fail_indefinite<T>(&mut self, node: &Expression) -> Resolution<T> {
        let holders = match self.trial().person(node) {
            Ok(Person::Someone(Set { name: Some(_), .. })) => Holders::Group,
            Ok(Person::Someone(Set { members, .. }))
                if let [Member::Holders(item)] = *members
                    && self.puzzle.logic_grid().times(item.into()).most <= 1 =>
            {
                Holders::PerhapsNoOne
            }
            _ => Holders::Several,
        };
        self.fail(PersonFault::NotOnePerson { node: self.written(node), holders })
    }

    /// For a set that stands where a person belongs, in a relation that is not denied.
    pub(super) fn fail_set_in_relation<T>(
        &mut self,
        relation: WrittenRelation,
        set: &Expression,
        members: &[Expression],
    ) -> Resolution<T> {
        self.set(set)?;
        let (set, members) = (self.written(set), self.written_each(members));
        self.fail(PersonFault::SetInRelation { whole: relation.whole, set, members, variable: self.free_variable() })
    }

    /// That two people are the same. At least one of them must be definite.
    pub(super) fn same(&mut self, left: &Expression, right: &Expression) -> Resolution<Statement> {
        match (self.person(left), self.person(right)) {
            (Ok(Person::Someone(_)), Ok(Person::Someone(_))) => self.fail_indefinite(left),
            (left, right) => Ok(Statement::Same(left?, right?)),
        }
    }

    /// A list in curly brackets, a group, the holders of an item, or just one person.
    pub(super) fn set(&mut self, node: &Expression) -> Resolution<Set> {
        match &node.syntax {
            Syntax::Set(members) => Ok(Set::of(self.each(members, Self::person)?.iter().flat_map(members_of))),
            Syntax::Logic(_, parts) => {
                let members = parts.iter().all(|part| self.could_be_person(part)).then(|| self.written_each(parts));
                self.fail(PersonFault::LogicAsSet { node: self.written(node), members })
            }
            _ => Ok(match self.person(node)? {
                Person::Someone(set) => set,
                person => Set::of(members_of(&person)),
            }),
        }
    }
}
