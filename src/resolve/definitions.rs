//! The definitions of a file, by name, with what each has been found to mean.

use super::operand::Operand;
use crate::base::text::loose;
use crate::model::{Speaks, Statement};
use rustc_hash::FxHashMap;

/// The two definitions that `says` goes by.
pub const TRUTHFUL: &str = "truthful";
pub const LYING: &str = "lying";

/// Its place among a file's definitions.
pub type DefinitionId = usize;

#[derive(Debug, Default)]
pub struct Definitions {
    entries: Vec<Defined>,
    by_loose_name: FxHashMap<String, DefinitionId>,
    /// `truthful` and `lying`, if the file defines either or has knights and knaves.
    pub honesty: Option<HonestyIds>,
}

#[derive(Clone, Copy, Debug)]
pub struct HonestyIds {
    pub truthful: DefinitionId,
    /// Absent if it is only the opposite of `truthful`.
    pub lying: Option<DefinitionId>,
}

#[derive(Debug)]
pub struct Defined {
    pub name: String,
    /// Each stands for one person.
    pub variables: Vec<String>,
    /// Whether using it is enough to make a puzzle a row.
    pub speaks_of_position: bool,
    pub state: DefinitionState,
}

#[derive(Debug)]
pub enum DefinitionState {
    /// It has an error, which has been reported. Each is in this state until it has been resolved.
    Faulty,
    /// It speaks of position in a puzzle that has no layout. That is an error only where it is used.
    NeedsPositions,
    Sound(Box<Template>),
}

/// What a definition means, with all that using it brings along.
#[derive(Debug)]
pub struct Template {
    pub meaning: DefinitionBody,
    /// What each use counts against the limit on terms.
    pub terms: u64,
    /// How deeply its statements and numbers lie inside one another.
    pub depth: usize,
    pub speaks: Speaks,
    pub names_a_seat: bool,
}

#[derive(Debug)]
pub enum DefinitionBody {
    Statement(Statement),
    Number(Operand),
}

impl Definitions {
    pub fn add(&mut self, name: &str, variables: Vec<String>) -> DefinitionId {
        let id = self.entries.len();
        self.by_loose_name.insert(loose(name), id);
        self.entries.push(Defined {
            name: name.to_owned(),
            variables,
            speaks_of_position: false,
            state: DefinitionState::Faulty,
        });
        id
    }

    pub fn find(&self, name: &str) -> Option<DefinitionId> {
        if self.entries.is_empty() { None } else { self.by_loose_name.get(&loose(name)).copied() }
    }

    /// Whether there is a definition of this name with no variables, so that nothing else can be called that.
    pub fn has_bare(&self, name: &str) -> bool {
        self.find(name).is_some_and(|id| self.entries[id].variables.is_empty())
    }

    pub fn get(&self, id: DefinitionId) -> &Defined {
        &self.entries[id]
    }

    pub fn get_mut(&mut self, id: DefinitionId) -> &mut Defined {
        &mut self.entries[id]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Defined> + Clone {
        self.entries.iter()
    }
}

impl Defined {
    /// Its name with its variables: `near(a, b)`.
    pub fn heading(&self) -> String {
        if self.variables.is_empty() {
            self.name.clone()
        } else {
            format!("{}({})", self.name, self.variables.join(", "))
        }
    }

    pub fn statement(&self) -> Option<&Statement> {
        let DefinitionState::Sound(template) = &self.state else { return None };
        match &template.meaning {
            DefinitionBody::Statement(statement) => Some(statement),
            DefinitionBody::Number(_) => None,
        }
    }
}
