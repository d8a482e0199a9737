//! Everything that has a name in a puzzle, found exactly or loosely.

use super::error_log::ErrorLog;
use crate::base::code::Code;
use crate::base::limits;
use crate::base::number::{self, Number};
use crate::base::problem::{Problem, Span};
use crate::base::spelling::suggest;
use crate::base::text::{code, list, loose, tidy};
use crate::clue::{Labels, is_plain_name};
use crate::file::{Document, Scalar};
use crate::model::CategoryId;
use crate::model::{Category, ItemId, Member, Person, Puzzle, Set};
use crate::model::{GuesserId, PuzzleKind};
use rustc_hash::FxHashMap;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entity {
    Item(ItemId),
    /// The role's category.
    Role(CategoryId),
    Group(usize),
    Guesser(GuesserId),
}

/// Names to things. An exact match wins; the loose index is built only if some name needs it.
#[derive(Debug)]
struct Index<T> {
    exact: FxHashMap<String, Vec<T>>,
    declared: Vec<(String, T)>,
    loose: OnceLock<FxHashMap<String, Vec<T>>>,
}

impl<T: Copy> Index<T> {
    fn new() -> Self {
        Index { exact: FxHashMap::default(), declared: Vec::new(), loose: OnceLock::new() }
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
            self.declared.iter().for_each(|(name, thing)| index.entry(loose(name)).or_default().push(*thing));
            index
        });
        index.get(&loose(name)).map_or(&[], Vec::as_slice)
    }

    fn find(&self, name: &str) -> &[T] {
        Some(self.exactly(name)).filter(|found| !found.is_empty()).unwrap_or_else(|| self.loosely(name))
    }
}

#[derive(Debug)]
pub struct Names {
    entities: Index<Entity>,
    categories: Index<CategoryId>,
    by_value: FxHashMap<Number, Vec<ItemId>>,
    labels: Labels,
}

impl Names {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut names = Names {
            entities: Index::new(),
            categories: Index::new(),
            by_value: FxHashMap::default(),
            labels: Labels::default(),
        };
        for (index, category) in puzzle.category_ids().zip(puzzle.categories()) {
            names.categories.add(&category.name, index);
            names.labels.add(&category.name);
            if category.is_role {
                names.add(&category.name, Entity::Role(index));
                continue;
            }
            for item in puzzle.logic_grid().items(index) {
                names.add(puzzle.label(item), Entity::Item(item));
                if category.is_numeric() {
                    names.by_value.entry(category.values[item.index]).or_default().push(item);
                }
            }
        }
        puzzle
            .guesses()
            .iter()
            .enumerate()
            .for_each(|(index, guess)| names.add(&guess.name, Entity::Guesser(GuesserId::new(index))));
        for (index, group) in puzzle.groups.iter().enumerate() {
            names.add(group.name.as_deref().unwrap_or_default(), Entity::Group(index));
        }
        names
    }

    fn add(&mut self, name: &str, entity: Entity) {
        self.entities.add(name, entity);
        self.labels.add(name);
    }

    pub fn labels(&self) -> &Labels {
        &self.labels
    }

    pub fn find(&self, name: &str) -> &[Entity] {
        self.entities.find(name)
    }

    pub fn exactly(&self, name: &str) -> &[Entity] {
        self.entities.exactly(name)
    }

    pub fn loosely(&self, name: &str) -> &[Entity] {
        self.entities.loosely(name)
    }

    pub fn all(&self) -> impl Iterator<Item = &str> + Clone {
        self.entities.declared.iter().map(|(name, _)| name.as_str())
    }

    pub fn with_value(&self, value: Number) -> &[ItemId] {
        self.by_value.get(&value).map_or(&[], Vec::as_slice)
    }

    pub fn categories_called(&self, name: &str) -> &[CategoryId] {
        self.categories.find(name)
    }

    pub fn category(&self, puzzle: &Puzzle, name: &str, span: &Span) -> Result<CategoryId, Problem> {
        match self.categories.find(name) {
            [category] => Ok(*category),
            [] => {
                let help =
                    suggest(name, "the categories", puzzle.categories().iter().map(|category| category.name.as_str()));
                Err(Problem::new(
                    Code::UnknownCategory,
                    format!("there is no category called {}", code(name)),
                    span.clone(),
                )
                .help(help))
            }
            several => {
                let choices: Vec<String> =
                    several.iter().map(|&category| code(&puzzle.categories()[category].name)).collect();
                Err(ambiguous(name, &choices, span))
            }
        }
    }

    /// The items of one category that a name fits.
    pub fn items_in(&self, puzzle: &Puzzle, category: CategoryId, name: &str) -> Vec<ItemId> {
        if puzzle.categories()[category].is_role {
            return puzzle
                .logic_grid()
                .items(category)
                .filter(|&item| puzzle.label(item).eq_ignore_ascii_case(name))
                .collect();
        }
        let within = |found: &[Entity]| -> Vec<ItemId> {
            let items =
                found.iter().filter_map(|entity| if let Entity::Item(item) = entity { Some(*item) } else { None });
            items.filter(|item| item.category == category).collect()
        };
        let mut items = within(self.exactly(name));
        if items.is_empty() {
            items = within(self.loosely(name));
        }
        if let Some(value) = (items.is_empty() && number::is_plain(name)).then(|| number::parse(name)).flatten() {
            items.extend(self.with_value(value).iter().filter(|item| item.category == category));
        }
        items
    }

    pub fn item_in(&self, puzzle: &Puzzle, category: CategoryId, name: &str, span: &Span) -> Result<ItemId, Problem> {
        let Category { name: category_name, labels, .. } = &puzzle.categories()[category];
        match self.items_in(puzzle, category, name)[..] {
            [item] => Ok(item),
            [] => {
                let owner = match self.find(name) {
                    [Entity::Item(item), ..] => {
                        format!(
                            "{} is an item of {}, not of",
                            code(name),
                            code(&puzzle.categories()[item.category].name)
                        )
                    }
                    _ => format!("{} is not an item of", code(name)),
                };
                let help = suggest(name, "its items", labels.iter().map(String::as_str));
                Err(Problem::new(Code::UnknownItem, format!("{owner} {}", code(category_name)), span.clone())
                    .help(help))
            }
            ref several => Err(ambiguous(
                name,
                &several.iter().map(|&item| code(self.spell(puzzle, item))).collect::<Vec<_>>(),
                span,
            )),
        }
    }

    /// The one thing that a name stands for, among `found`.
    pub fn only(&self, puzzle: &Puzzle, found: &[Entity], name: &str, span: &Span) -> Result<Entity, Problem> {
        let spelt = |entity: &Entity| match *entity {
            Entity::Item(item) => code(qualified(puzzle, item)),
            Entity::Guesser(guesser) => code(&puzzle.guesses()[guesser].name),
            Entity::Role(_) | Entity::Group(_) => code(name),
        };
        match found {
            [entity] => Ok(*entity),
            [] => Err(self.unknown(name, span)),
            several => Err(ambiguous(name, &several.iter().take(8).map(spelt).collect::<Vec<_>>(), span)),
        }
    }

    pub fn unknown(&self, name: &str, span: &Span) -> Problem {
        Problem::new(Code::UnknownItem, format!("nothing in this puzzle is called {}", code(name)), span.clone())
            .help(suggest(name, "the names", self.all()))
    }

    /// An item as a clue can safely write it.
    pub fn spell(&self, puzzle: &Puzzle, item: ItemId) -> String {
        let (category, label) = (&puzzle.categories()[item.category], puzzle.label(item));
        if category.is_role && item.index == 0 {
            quoted(&category.name)
        } else if self.exactly(label) == [Entity::Item(item)] && !number::is_plain(label) {
            quoted(label)
        } else {
            qualified(puzzle, item)
        }
    }

    /// A name as a clue can safely write it, where it needs no category.
    pub fn quote(name: &str) -> String {
        quoted(name)
    }

    pub(super) fn declare_roles_and_groups(&mut self, document: &Document, puzzle: &mut Puzzle, errors: &mut ErrorLog) {
        for role in document.roles.iter().filter(|_| document.guesses.is_empty()) {
            if puzzle.categories().len() == limits::CATEGORIES {
                return errors.push(Problem::limit("more than 256 categories and roles", role.span.clone()));
            }
            let is_taken = !self.categories.loosely(&role.text).is_empty() || !self.loosely(&role.text).is_empty();
            if is_taken {
                errors.push(taken("role", &role.text, &role.span));
                continue;
            }
            let category = CategoryId::new(puzzle.categories().len());
            self.categories.add(&role.text, category);
            self.add(&role.text, Entity::Role(category));
            if let PuzzleKind::Grid(grid) = &mut puzzle.kind {
                grid.categories.push(Category::role(&role.text, grid.people));
            }
        }
        for group in &document.groups {
            if !self.loosely(&group.name).is_empty() {
                errors.push(taken("group", &group.name, &group.span));
                continue;
            }
            let mut members: Vec<Member> =
                group.value.iter().filter_map(|member| errors.keep(self.member(puzzle, member))).flatten().collect();
            let mut seen = rustc_hash::FxHashSet::default();
            members.retain(|member| seen.insert(member.clone()));
            if group.value.is_empty() {
                errors.push(
                    Problem::new(Code::EmptyGroup, format!("{} has no members", code(&group.name)), group.span.clone())
                        .help("list its items, or delete it"),
                );
            }
            self.add(&group.name, Entity::Group(puzzle.groups.len()));
            puzzle.groups.push(Set { name: Some(group.name.as_str().into()), members: members.into() });
        }
    }

    fn member(&self, puzzle: &Puzzle, member: &Scalar) -> Result<Vec<Member>, Problem> {
        let mut found = self.find(&member.text).to_vec();
        if let Some((category, label)) = member.text.split_once('.').filter(|_| found.is_empty()) {
            let items = self
                .categories_called(category)
                .iter()
                .flat_map(|&category| self.items_in(puzzle, category, &tidy(label)));
            found.extend(items.map(Entity::Item));
        }
        if let Some(value) = member.number.filter(|_| found.is_empty()) {
            found.extend(self.with_value(value).iter().copied().map(Entity::Item));
        }
        Ok(members_of(&person_for(puzzle, self.only(puzzle, &found, &member.text, &member.span)?)))
    }
}

pub fn person_for(puzzle: &Puzzle, entity: Entity) -> Person {
    match entity {
        Entity::Item(item) => puzzle.logic_grid().holder(item),
        Entity::Role(category) => Person::Item(ItemId { category, index: 0 }),
        Entity::Group(group) => Person::Someone(puzzle.groups[group].clone()),
        Entity::Guesser(guesser) => Person::Guesser(guesser),
    }
}

pub fn members_of(person: &Person) -> Vec<Member> {
    match person {
        Person::Someone(set) => set.members.to_vec(),
        definite => vec![Member::One(definite.clone())],
    }
}

pub fn ambiguous(name: &str, choices: &[String], span: &Span) -> Problem {
    Problem::new(Code::AmbiguousName, format!("{} could mean more than one thing", code(name)), span.clone())
        .help(format!("write {}", list(choices, "or")))
}

pub fn taken(what: &str, name: &str, span: &Span) -> Problem {
    Problem::new(
        Code::NameTaken,
        format!("{} is already the name of an item, category, group, role or variable", code(name)),
        span.clone(),
    )
    .help(format!("give the {what} a name of its own"))
}

pub fn qualified(puzzle: &Puzzle, item: ItemId) -> String {
    let label = puzzle.label(item);
    let label = if number::is_plain(label) { label.to_owned() } else { quoted(label) };
    format!("{}.{label}", quoted(&puzzle.categories()[item.category].name))
}

fn quoted(name: &str) -> String {
    // These are positions after `at`, and the last is a number in a guess puzzle.
    let is_special = super::placing::is_place_word(name) || name.eq_ignore_ascii_case("answer");
    if is_plain_name(name) && !is_special {
        name.to_owned()
    } else if !name.contains(crate::base::text::is_apostrophe) {
        format!("'{name}'")
    } else if !name.contains(['"', '“', '”']) {
        format!("“{name}”")
    } else {
        name.to_owned()
    }
}
