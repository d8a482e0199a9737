//! Declares a file's definitions, and finds the order in which they can be resolved: each after all that it uses.

use super::definitions::{DefinitionBody, DefinitionId, DefinitionState, HonestyIds, LYING, TRUTHFUL, Template};
use super::error_log::ErrorLog;
use super::expressions::functions::Function;
use super::expressions::speaking::words_of_position;
use super::faults::definitions::DefinitionFault;
use super::lexicon::Lexicon;
use super::names::Names;
use crate::base::limits;
use crate::base::problem::Problem;
use crate::base::text::loose;
use crate::clue::{self, Expression, Labels, Syntax};
use crate::file::{Named, Text};
use crate::model::{Honesty, Person, Puzzle, PuzzleKind, Speaks, Statement};

/// Where the meaning of a definition is to come from. A list of these is indexed by `DefinitionId`.
pub enum Origin<'d> {
    /// The tree is absent until the body has been parsed, and if it cannot be.
    Written { entry: &'d Named<Text>, tree: Option<Expression> },
    /// `truthful` or `lying`, where the file defines only the other.
    OppositeOf(DefinitionId),
    /// `truthful` or `lying`, as being a knight or a knave.
    Being(Person),
}

impl Origin<'_> {
    /// Its syntax tree, with the text that that was parsed from.
    pub fn tree(&self) -> Option<(&Expression, &Text)> {
        match self {
            Origin::Written { entry, tree } => Some((tree.as_ref()?, &entry.value)),
            Origin::OppositeOf(_) | Origin::Being(_) => None,
        }
    }
}

/// Gives the names their definitions, with `truthful` and `lying` among them if the file implies those.
pub fn declare<'d>(
    entries: &'d [Named<Text>],
    puzzle: &Puzzle,
    names: &mut Names,
    errors: &mut ErrorLog,
) -> Vec<Origin<'d>> {
    let mut origins = Vec::new();
    for entry in entries {
        if let Some((name, variables)) = errors.keep(heading(entry, puzzle, names)) {
            names.add_definition(&name, variables);
            origins.push(Origin::Written { entry, tree: None });
        }
    }
    for (id, origin) in origins.iter().enumerate() {
        if let Origin::Written { entry, .. } = origin {
            errors.keep(check_variables(&names.definitions.get(id).variables, entry, names));
        }
    }
    declare_honesty(puzzle, names, &mut origins);
    origins
}

/// The name and the variables in a definition's key.
fn heading(entry: &Named<Text>, puzzle: &Puzzle, names: &Names) -> Result<(String, Vec<String>), Problem> {
    let span = entry.span.clone();
    let Some((name, variables)) = parse_key(&entry.name) else { return Err(DefinitionFault::BadKey { span }.into()) };
    let is_answer = matches!(puzzle.kind, PuzzleKind::Guess(_)) && name.eq_ignore_ascii_case("answer");
    let is_function = Function::called(&loose(&name)).is_some_and(|function| !function.gives_way());
    // One with variables is always followed by a bracket, and so cannot be taken for an item.
    let is_entity = variables.is_empty() && !names.loosely(&name).is_empty();
    let is_of_honesty = [TRUTHFUL, LYING].contains(&loose(&name).as_str());
    let fault = if is_of_honesty && variables.len() != 1 {
        DefinitionFault::NotAboutOnePerson { name: &name, span }
    } else if is_answer || is_function {
        DefinitionFault::BuiltIn { name: &name, span }
    } else if is_entity || names.has_category(&name) {
        DefinitionFault::NameTaken { name: &name, span }
    } else if names.definitions.find(&name).is_some() {
        DefinitionFault::DefinedTwice { name: &name, span }
    } else {
        return Ok((name, variables));
    };
    Err(fault.into())
}

fn parse_key(key: &str) -> Option<(String, Vec<String>)> {
    let plain_name = |node: Expression| match node.syntax {
        Syntax::Name { text, quoted: false } => Some(text),
        _ => None,
    };
    let tree = clue::parse(key, &Labels::default()).ok()??;
    let is_all_of_key = tree.span == (0..key.len());
    let (name, variables) = match tree.syntax {
        Syntax::Call { function, arguments } if arguments.len() <= limits::NESTING => {
            (function, arguments.into_iter().map(plain_name).collect::<Option<_>>()?)
        }
        _ => (plain_name(tree)?, Vec::new()),
    };
    (is_all_of_key && clue::is_plain_name(&name)).then_some((name, variables))
}

fn check_variables<'a>(variables: &'a [String], entry: &Named<Text>, names: &Names) -> Result<(), DefinitionFault<'a>> {
    for (index, name) in variables.iter().enumerate() {
        let is_repeat = variables[..index].iter().any(|earlier| loose(earlier) == loose(name));
        if is_repeat || names.is_taken(name) {
            return Err(DefinitionFault::VariableNameTaken { name, span: entry.span.clone() });
        }
    }
    Ok(())
}

/// What the file leaves undefined is being a knight or a knave, if it has those, and else the opposite of the other.
/// `lying` is the opposite of a `truthful` that the file defines, even if there are knaves.
fn declare_honesty(puzzle: &Puzzle, names: &mut Names, origins: &mut Vec<Origin>) {
    let defined = (names.definitions.find(TRUTHFUL), names.definitions.find(LYING));
    let kinds = knights_and_knaves(Lexicon { puzzle, names });
    let mut add = |name: &str, origin| {
        origins.push(origin);
        names.add_definition(name, vec!["x".into()])
    };
    let honesty = match (defined, kinds) {
        ((Some(truthful), Some(lying)), _) => HonestyIds { truthful, lying: Some(lying) },
        ((Some(truthful), None), _) => {
            add(LYING, Origin::OppositeOf(truthful));
            HonestyIds { truthful, lying: None }
        }
        ((None, Some(lying)), None) => HonestyIds { truthful: add(TRUTHFUL, Origin::OppositeOf(lying)), lying: None },
        ((None, Some(lying)), Some(kinds)) => {
            HonestyIds { truthful: add(TRUTHFUL, Origin::Being(kinds.knight)), lying: Some(lying) }
        }
        ((None, None), Some(kinds)) => {
            let truthful = add(TRUTHFUL, Origin::Being(kinds.knight));
            let lying = add(LYING, Origin::Being(kinds.knave));
            HonestyIds { truthful, lying: (!kinds.is_everyone_one_of_them).then_some(lying) }
        }
        ((None, None), None) => return,
    };
    names.definitions.honesty = Some(honesty);
}

struct KnightsAndKnaves {
    knight: Person,
    knave: Person,
    is_everyone_one_of_them: bool,
}

/// The items of the one category that has both. Failing that, the roles, groups or items that have those names.
fn knights_and_knaves(lexicon: Lexicon) -> Option<KnightsAndKnaves> {
    let puzzle = lexicon.puzzle;
    let mut with_both = puzzle.category_ids().filter_map(|id| Some((id, puzzle.category(id).knight_and_knave()?)));
    if let (Some((id, places)), None) = (with_both.next(), with_both.next()) {
        let [knight, knave] = places.map(|place| puzzle.logic_grid().holder(id.item(place)));
        return Some(KnightsAndKnaves { knight, knave, is_everyone_one_of_them: puzzle.category(id).len() == 2 });
    }
    // This spares most files the loose index of their names.
    let is_like_knave = |name: &str| name.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("knave"));
    if !lexicon.names.all().any(is_like_knave) {
        return None;
    }
    let called = |names: [&str; 2]| names.into_iter().find_map(|name| lexicon.person(lexicon.names.loosely(name)).ok());
    let (knight, knave) = (called(["knight", "knights"])?, called(["knave", "knaves"])?);
    Some(KnightsAndKnaves { knight, knave, is_everyone_one_of_them: false })
}

/// The definitions in an order in which each comes after all that it uses. Those that lead to a loop are left out.
///
/// It also notes which of them speak of position, since the layout is settled before any is resolved.
pub fn put_in_order(origins: &[Origin], names: &mut Names, errors: &mut ErrorLog) -> Vec<DefinitionId> {
    let uses: Vec<Vec<DefinitionId>> = origins.iter().map(|origin| used_by(origin, names)).collect();
    let mut users = vec![Vec::new(); origins.len()];
    for (user, used) in uses.iter().enumerate() {
        for &id in used {
            users[id].push(user);
        }
    }
    let mut waiting_for: Vec<usize> = uses.iter().map(Vec::len).collect();
    let mut order: Vec<DefinitionId> = (0..origins.len()).filter(|&id| waiting_for[id] == 0).collect();
    let mut next = 0;
    while let Some(&id) = order.get(next) {
        next += 1;
        names.definitions.get_mut(id).speaks_of_position = match &origins[id] {
            Origin::Written { tree, .. } => tree.as_ref().is_some_and(|tree| words_of_position(tree, names).is_some()),
            Origin::OppositeOf(other) => names.definitions.get(*other).speaks_of_position,
            Origin::Being(_) => false,
        };
        for &user in &users[id] {
            waiting_for[user] -= 1;
            if waiting_for[user] == 0 {
                order.push(user);
            }
        }
    }
    for members in loops(&uses, &waiting_for) {
        let with_key = |id: DefinitionId| match &origins[id] {
            Origin::Written { entry, .. } => (names.definitions.get(id).name.as_str(), Some(entry.span.clone())),
            _ => (names.definitions.get(id).name.as_str(), None),
        };
        errors.push(DefinitionFault::Loop { names: members.into_iter().map(with_key).collect() });
    }
    order
}

/// Each definition that one uses directly, once.
fn used_by(origin: &Origin, names: &Names) -> Vec<DefinitionId> {
    let mut used = Vec::new();
    match origin {
        Origin::Written { tree: Some(tree), .. } => {
            tree.visit(&mut |node| used.extend(names.definitions_needed_by(node)))
        }
        Origin::OppositeOf(other) => used.push(*other),
        Origin::Written { tree: None, .. } | Origin::Being(_) => {}
    }
    used.sort_unstable();
    used.dedup();
    used
}

/// A definition that is still waiting uses another that is, so following those must come round to a loop.
fn loops(uses: &[Vec<DefinitionId>], waiting_for: &[usize]) -> Vec<Vec<DefinitionId>> {
    let is_waiting = |id: &DefinitionId| waiting_for[*id] > 0;
    let mut is_visited = vec![false; uses.len()];
    let mut loops = Vec::new();
    for start in (0..uses.len()).filter(is_waiting) {
        let mut path = Vec::new();
        let mut id = start;
        while !is_visited[id] {
            is_visited[id] = true;
            path.push(id);
            id = uses[id].iter().copied().find(is_waiting).expect("a definition waits only for one that is waiting");
        }
        if let Some(start_of_loop) = path.iter().position(|&earlier| earlier == id) {
            loops.push(path.split_off(start_of_loop));
        }
    }
    loops
}

/// The meaning of `truthful` or `lying`, as being some kind of person.
pub fn being(kind: &Person) -> DefinitionState {
    let meaning = DefinitionBody::Statement(Statement::Same(Person::Variable(0), kind.clone()));
    let template = Template { meaning, terms: 1, depth: 1, speaks: Speaks::default(), names_a_seat: false };
    DefinitionState::Sound(Box::new(template))
}

/// The meaning of `truthful` or `lying`, as the opposite of the other.
pub fn opposite_of(other: DefinitionId, names: &Names) -> DefinitionState {
    let other = names.definitions.get(other);
    match (&other.state, other.statement()) {
        (DefinitionState::Sound(template), Some(statement)) => {
            let meaning = DefinitionBody::Statement(statement.clone().negated());
            DefinitionState::Sound(Box::new(Template { meaning, depth: template.depth + 1, ..**template }))
        }
        (DefinitionState::NeedsPositions, _) => DefinitionState::NeedsPositions,
        _ => DefinitionState::Faulty,
    }
}

/// What `says` goes by, once the definitions have been resolved.
pub fn honesty(names: &Names) -> Option<Honesty> {
    let HonestyIds { truthful, lying } = names.definitions.honesty?;
    let statement_of = |id: DefinitionId| names.definitions.get(id).statement().cloned();
    let lying = match lying {
        Some(lying) => Some(statement_of(lying)?),
        None => None,
    };
    Some(Honesty { truthful: statement_of(truthful)?, lying })
}
