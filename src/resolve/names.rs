//! An index of everything that has a name in a puzzle.
//!
//! A name is found *exactly*, or else *loosely*: with no regard to case, spaces, `_` and hyphens between letters.

use super::definitions::{DefinitionId, Definitions};
use crate::base::number::Number;
use crate::base::text::loose;
use crate::clue::{Expression, Labels, Syntax};
use crate::model::{Category, CategoryId, GuesserId, ItemId, Puzzle};
use rustc_hash::FxHashMap;
use std::sync::OnceLock;

/// Something whose name can stand for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entity {
    Item(ItemId),
    /// The role's category.
    Role(CategoryId),
    /// Its place among the puzzle's groups.
    Group(usize),
    Guesser(GuesserId),
}

impl Entity {
    pub fn item(self) -> Option<ItemId> {
        match self {
            Entity::Item(item) => Some(item),
            Entity::Role(_) | Entity::Group(_) | Entity::Guesser(_) => None,
        }
    }
}

/// Names to things. Most files spell every name exactly, so the loose index is built only when it is first needed.
#[derive(Debug)]
struct NameIndex<T> {
    exact: FxHashMap<String, Vec<T>>,
    declared: Vec<(String, T)>,
    loose: OnceLock<FxHashMap<String, Vec<T>>>,
}

impl<T: Copy> NameIndex<T> {
    fn new() -> Self {
        NameIndex { exact: FxHashMap::default(), declared: Vec::new(), loose: OnceLock::new() }
    }

    fn add(&mut self, name: &str, thing: T) {
        self.exact.entry(name.to_owned()).or_default().push(thing);
        self.declared.push((name.to_owned(), thing));
        if let Some(index) = self.loose.get_mut() {
            index.entry(loose(name)).or_default().push(thing);
        }
    }

    fn exactly(&self, name: &str) -> &[T] {
        self.exact.get(name).map_or(&[], Vec::as_slice)
    }

    fn loosely(&self, name: &str) -> &[T] {
        let index = self.loose.get_or_init(|| {
            let mut index: FxHashMap<String, Vec<T>> = FxHashMap::default();
            for (name, thing) in &self.declared {
                index.entry(loose(name)).or_default().push(*thing);
            }
            index
        });
        index.get(&loose(name)).map_or(&[], Vec::as_slice)
    }

    fn find(&self, name: &str) -> &[T] {
        match self.exactly(name) {
            [] => self.loosely(name),
            found => found,
        }
    }
}

#[derive(Debug)]
pub struct Names {
    entities: NameIndex<Entity>,
    categories: NameIndex<CategoryId>,
    /// The items of numeric categories.
    by_value: FxHashMap<Number, Vec<ItemId>>,
    labels: Labels,
    pub(super) definitions: Definitions,
    /// The file may mean to declare names that are not here, so no correction of a name is certain.
    pub(super) may_be_incomplete: bool,
}

impl Names {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut names = Names {
            entities: NameIndex::new(),
            categories: NameIndex::new(),
            by_value: FxHashMap::default(),
            labels: Labels::default(),
            definitions: Definitions::default(),
            may_be_incomplete: false,
        };
        for id in puzzle.category_ids() {
            names.add_category(id, puzzle.category(id));
        }
        for guesser in GuesserId::all(puzzle.guesses().len()) {
            names.add(&puzzle.guess(guesser).name, Entity::Guesser(guesser));
        }
        for (index, group) in puzzle.groups.iter().enumerate() {
            names.add(group.name.as_deref().expect("a group has a name"), Entity::Group(index));
        }
        names
    }

    /// Adds a category with its items, or a role.
    pub(super) fn add_category(&mut self, id: CategoryId, category: &Category) {
        self.categories.add(&category.name, id);
        if category.is_role {
            self.add(&category.name, Entity::Role(id));
            return;
        }
        self.labels.add(&category.name);
        if let Some(unit) = &category.unit {
            self.labels.add_unit(unit);
        }
        for (index, label) in category.labels.iter().enumerate() {
            self.add(label, Entity::Item(id.item(index)));
            if category.is_numeric() {
                self.by_value.entry(category.values[index]).or_default().push(id.item(index));
            }
        }
    }

    pub(super) fn add(&mut self, name: &str, entity: Entity) {
        self.entities.add(name, entity);
        self.labels.add(name);
    }

    pub(super) fn add_definition(&mut self, name: &str, variables: Vec<String>) -> DefinitionId {
        self.labels.add(name);
        self.definitions.add(name, variables)
    }

    /// The definition that a name or a call uses. One that has variables gives way to any other meaning of its name.
    pub(super) fn definition_in(&self, node: &Expression) -> Option<DefinitionId> {
        match &node.syntax {
            Syntax::Name { text, .. } => self.definitions.find(text).filter(|_| self.definitions.has_bare(text)),
            Syntax::Call { function, .. } => self.definitions.find(function).filter(|_| !self.has_category(function)),
            _ => None,
        }
    }

    /// The definitions that one node needs, leaving aside the nodes inside it.
    pub(super) fn definitions_needed_by(&self, node: &Expression) -> Vec<DefinitionId> {
        match (&node.syntax, self.definitions.honesty) {
            (Syntax::Says { .. }, Some(honesty)) => [honesty.truthful].into_iter().chain(honesty.lying).collect(),
            _ => Vec::from_iter(self.definition_in(node)),
        }
    }

    /// The names, as the parser of clues needs them.
    pub fn labels(&self) -> &Labels {
        &self.labels
    }

    /// The exact matches if there are any, and else the loose ones.
    pub fn find(&self, name: &str) -> &[Entity] {
        self.entities.find(name)
    }

    pub fn exactly(&self, name: &str) -> &[Entity] {
        self.entities.exactly(name)
    }

    pub fn loosely(&self, name: &str) -> &[Entity] {
        self.entities.loosely(name)
    }

    /// Whether a name already means something when it stands by itself, so that a variable cannot have it.
    pub fn is_taken(&self, name: &str) -> bool {
        !self.loosely(name).is_empty() || self.definitions.has_bare(name)
    }

    /// The name of every entity, in the order of declaration.
    pub fn all(&self) -> impl Iterator<Item = &str> + Clone {
        self.entities.declared.iter().map(|(name, _)| name.as_str())
    }

    /// The name of every category and role.
    pub fn of_categories(&self) -> impl Iterator<Item = &str> {
        self.categories.declared.iter().map(|(name, _)| name.as_str())
    }

    pub fn with_value(&self, value: Number) -> &[ItemId] {
        self.by_value.get(&value).map_or(&[], Vec::as_slice)
    }

    /// The categories and roles that a name fits.
    pub fn categories_called(&self, name: &str) -> &[CategoryId] {
        self.categories.find(name)
    }

    pub fn has_category(&self, name: &str) -> bool {
        !self.categories_called(name).is_empty()
    }
}
