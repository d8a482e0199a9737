//! A place where a name is written, and how another name is put there.

use super::snippet::{Snippet, certain_if};
use crate::base::problem::{Certainty, Edit, Fix, Span};
use crate::base::spelling::{self, Correction, nearest};
use crate::base::text::code;
use crate::file::{Named, Scalar};

pub struct Mention<'a> {
    pub name: &'a str,
    /// Where a problem with the name is shown.
    pub span: Span,
    site: Site<'a>,
    /// Something that is not among the candidates for this place could have been meant.
    has_rival: bool,
}

enum Site<'a> {
    Clue {
        node: Snippet<'a>,
        /// The name itself. It is absent if it was tidied, and so is not in the node letter for letter.
        written: Option<Snippet<'a>>,
    },
    Value(&'a Scalar),
    /// A key, in a table that has these other keys.
    Key {
        rename: Box<dyn Fn(&str) -> Edit + 'a>,
        siblings: Vec<&'a str>,
    },
}

/// A name that could be written in place of another.
pub struct Respelling {
    pub in_clue: String,
    /// Without TOML's quotes.
    pub in_toml: String,
}

impl<'a> Mention<'a> {
    /// A name that is the whole of a node, or starts it as in `pet(Ann)` and `pet.Dog`.
    pub fn starting(node: Snippet<'a>, name: &'a str) -> Self {
        Mention { name, span: node.span(), site: Site::Clue { node, written: node.find_name(name) }, has_rival: false }
    }

    /// The item of `pet.Dog`.
    pub fn ending(node: Snippet<'a>, name: &'a str) -> Self {
        Mention { name, span: node.span(), site: Site::Clue { node, written: node.rfind_name(name) }, has_rival: false }
    }

    pub fn value(scalar: &'a Scalar) -> Self {
        Mention { name: &scalar.text, span: scalar.span.clone(), site: Site::Value(scalar), has_rival: false }
    }

    /// The key of one of a table's entries.
    pub fn key<T>(entry: &'a Named<T>, table: &'a [Named<T>]) -> Self {
        let others = table.iter().filter(|other| other.span != entry.span);
        let siblings = others.map(|other| other.name.as_str()).collect();
        let site = Site::Key { rename: Box::new(|name| entry.renamed_to(name)), siblings };
        Mention { name: &entry.name, span: entry.span.clone(), site, has_rival: false }
    }

    /// The node that holds the name, if it is in a clue.
    pub fn node(&self) -> Option<Snippet<'a>> {
        match self.site {
            Site::Clue { node, .. } => Some(node),
            Site::Value(_) | Site::Key { .. } => None,
        }
    }

    /// Makes no correction certain if the name is close to one of these.
    pub fn with_rivals<'r>(mut self, rivals: impl IntoIterator<Item = &'r str>) -> Self {
        self.has_rival = self.has_rival || nearest(self.name, rivals).is_some();
        self
    }

    /// Makes no correction certain if `is_in_doubt`.
    pub fn doubted_if(mut self, is_in_doubt: bool) -> Self {
        self.has_rival |= is_in_doubt;
        self
    }

    /// The candidate that the name is most likely a slip for, or a part of.
    pub fn correction<'c>(&self, candidates: impl IntoIterator<Item = &'c str> + Clone) -> Option<Correction<'c>> {
        let slip = spelling::correction(self.name, candidates.clone());
        let mut correction = match spelling::longer_or_shorter(self.name, candidates) {
            Some(meant) if slip.is_none_or(|slip| slip.meant != meant && slip.certainty == Certainty::Possible) => {
                Correction { meant, certainty: Certainty::Possible }
            }
            _ => slip?,
        };
        if self.has_rival {
            correction.certainty = Certainty::Possible;
        }
        Some(correction)
    }

    /// `None` if the other name cannot be written here.
    pub fn fix(&self, other: Respelling, certainty: Certainty) -> Option<Fix> {
        let title = format!("write {}", code(&other.in_toml));
        match &self.site {
            Site::Clue { written, .. } => Some(written.as_ref()?.fix(other.in_clue, certainty)),
            Site::Value(scalar) => Some(Fix { title, edits: vec![scalar.replaced_by(&other.in_toml)], certainty }),
            // A table that has a key twice is not TOML. Another misspelling of it would lead there too, once mended.
            Site::Key { siblings, .. } if siblings.contains(&other.in_toml.as_str()) => None,
            Site::Key { rename, siblings } => {
                let is_contested = || nearest(&other.in_toml, siblings.iter().copied()).is_some();
                let is_certain = certainty == Certainty::Certain && !is_contested();
                Some(Fix { title, edits: vec![rename(&other.in_toml)], certainty: certain_if(is_certain) })
            }
        }
    }
}
