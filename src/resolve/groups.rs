//! Declares the roles and the groups, whose names must be like no other.

use super::error_log::ErrorLog;
use super::faults::declarations::DeclarationFault;
use super::faults::limits::LimitFault;
use super::faults::mention::Mention;
use super::faults::names::NameFault;
use super::lexicon::{Lexicon, members_of};
use super::names::{Entity, Names};
use crate::base::limits;
use crate::base::text::tidy;
use crate::file::{Named, Scalar};
use crate::model::{Category, CategoryId, LogicGrid, Member, Puzzle, Set};
use rustc_hash::FxHashSet;

/// A role is a category with two items, "yes" for one person and "no" for the rest.
pub fn declare_roles(
    roles: &[Scalar],
    grid: &mut LogicGrid,
    names: &mut Names,
    errors: &mut ErrorLog,
) -> Result<(), LimitFault> {
    for role in roles {
        if grid.categories.len() == limits::CATEGORIES {
            return Err(LimitFault::CategoriesAndRoles { span: role.span.clone() });
        }
        if names.has_category(&role.text) || !names.loosely(&role.text).is_empty() {
            errors.push(DeclarationFault::RoleNameTaken { role });
            continue;
        }
        let category = Category::role(&role.text, grid.people);
        names.add_category(CategoryId::new(grid.categories.len()), &category);
        grid.categories.push(category);
    }
    Ok(())
}

/// A group may have earlier groups among its members.
pub fn declare_groups(groups: &[Named<Vec<Scalar>>], puzzle: &mut Puzzle, names: &mut Names, errors: &mut ErrorLog) {
    for (index, group) in groups.iter().enumerate() {
        if !names.loosely(&group.name).is_empty() {
            errors.push(DeclarationFault::GroupNameTaken { name: &group.name, span: group.span.clone() });
            continue;
        }
        if group.value.is_empty() {
            errors.push(DeclarationFault::EmptyGroup { name: &group.name, span: group.span.clone() });
        }
        let members = members(&group.value, &groups[index..], Lexicon { puzzle, names }, errors);
        names.add(&group.name, Entity::Group(puzzle.groups.len()));
        puzzle.groups.push(Set { name: Some(group.name.as_str().into()), members: members.into() });
    }
}

/// Each member once, in the order of writing. `undeclared` are the groups that cannot be members yet.
fn members(
    written: &[Scalar],
    undeclared: &[Named<Vec<Scalar>>],
    lexicon: Lexicon,
    errors: &mut ErrorLog,
) -> Vec<Member> {
    let mut members = Vec::new();
    for member in written {
        match lexicon.person(&entities_called(member, lexicon)) {
            Ok(person) => members.extend(members_of(&person)),
            Err(failure) => errors.push_with(|| {
                let mention = Mention::value(member).with_rivals(undeclared.iter().map(|group| group.name.as_str()));
                NameFault { failure, mention, lexicon }
            }),
        }
    }
    let mut seen = FxHashSet::default();
    members.retain(|member| seen.insert(member.clone()));
    members
}

/// A member is a name, or else `category.item`, or else the value of an item.
fn entities_called(member: &Scalar, lexicon: Lexicon) -> Vec<Entity> {
    let mut found = lexicon.names.find(&member.text).to_vec();
    if found.is_empty()
        && let Some((category, label)) = member.text.split_once('.')
    {
        for &category in lexicon.names.categories_called(category) {
            found.extend(lexicon.items_in(category, &tidy(label)).into_iter().map(Entity::Item));
        }
    }
    if found.is_empty()
        && let Some(value) = member.number
    {
        found.extend(lexicon.names.with_value(value).iter().copied().map(Entity::Item));
    }
    found
}
