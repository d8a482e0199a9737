//! What a file declares and which clues it has, as far as they can be read whatever its errors.

use super::categories;
use crate::base::problem::Span;
use crate::clue::Expression;
use crate::file::{Document, Text};

/// What a declared name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NameKind {
    /// A key of `[categories]`.
    Category,
    /// An item of a category.
    Item,
    /// An entry of `roles`.
    Role,
    /// A key of `[groups]`.
    Group,
    /// A key of `[guesses]`.
    Guesser,
    /// A key of `[definitions]`.
    Definition,
}

impl NameKind {
    /// The word for it in JSON, such as `category`.
    pub fn name(self) -> &'static str {
        match self {
            NameKind::Category => "category",
            NameKind::Item => "item",
            NameKind::Role => "role",
            NameKind::Group => "group",
            NameKind::Guesser => "guesser",
            NameKind::Definition => "definition",
        }
    }
}

/// A name, and where the file declares it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declaration {
    pub kind: NameKind,
    pub name: String,
    /// The category of an item.
    pub category: Option<String>,
    /// The items of a run, `{ from = 1, to = 5 }`, have the place of their category.
    pub span: Span,
}

/// A clue as its author wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenClue {
    pub rule: Option<String>,
    /// What players are shown in place of the rule.
    pub text: Option<String>,
    /// The place of the rule, or else of the text.
    pub span: Span,
    /// A place that takes in both.
    pub extent: Span,
    /// Whether it was read to the end and found sound.
    pub is_valid: bool,
}

/// The strings that a clue was read from. It has a rule, a text or both, unless it is malformed.
#[derive(Debug)]
pub struct ClueSource {
    pub rule: Option<Text>,
    /// The rule's syntax tree, if it parses.
    pub tree: Option<Expression>,
    pub text: Option<Text>,
    /// The place of an entry whose rule could not be read as a string.
    pub malformed: Option<Span>,
}

impl ClueSource {
    /// The rule's own words. They leave out any number before them and any comment after them, if the rule parses.
    pub fn rule_words(&self) -> Option<&str> {
        let rule = self.rule.as_ref()?;
        Some(self.tree.as_ref().map_or(&rule.value, |tree| &rule.value[tree.span.clone()]))
    }

    pub fn text_for_players(&self) -> Option<String> {
        self.text.as_ref().map(|text| text.value.trim().to_owned())
    }

    pub fn span(&self) -> Span {
        match (&self.rule, &self.tree, &self.text) {
            (Some(rule), Some(tree), _) => rule.place(&tree.span),
            (Some(rule), None, _) => rule.span.clone(),
            (None, _, Some(text)) => text.span.clone(),
            (None, _, None) => self.malformed.clone().expect("a sound entry with no rule and no text is not a clue"),
        }
    }

    /// Whether it is meant only for players, and constrains nothing.
    pub fn is_only_text(&self) -> bool {
        self.rule.is_none() && self.malformed.is_none()
    }

    pub fn written(&self, is_valid: bool) -> WrittenClue {
        let rule = self.rule_words().map(str::to_owned);
        let strings = self.rule.iter().chain(&self.text);
        let extent = strings.fold(self.span(), |all, one| all.start.min(one.span.start)..all.end.max(one.span.end));
        WrittenClue { rule, text: self.text_for_players(), span: self.span(), extent, is_valid }
    }
}

/// Every name that the document declares, in file order.
pub fn declarations(document: &Document) -> Vec<Declaration> {
    let declare =
        |kind, name: &str, span: &Span| Declaration { kind, name: name.to_owned(), category: None, span: span.clone() };
    let mut found = Vec::new();
    for category in &document.categories {
        found.push(declare(NameKind::Category, &category.name, &category.span));
        // A run that leads nowhere has no items.
        for item in categories::items_of(category).unwrap_or_default().into_owned() {
            let category = Some(category.name.clone());
            found.push(Declaration { kind: NameKind::Item, name: item.text, category, span: item.span });
        }
    }
    found.extend(document.roles.iter().map(|role| declare(NameKind::Role, &role.text, &role.span)));
    found.extend(document.groups.iter().map(|group| declare(NameKind::Group, &group.name, &group.span)));
    found.extend(document.guesses.iter().map(|guess| declare(NameKind::Guesser, &guess.name, &guess.span)));
    found.extend(document.definitions.iter().map(|entry| declare(NameKind::Definition, &entry.name, &entry.span)));
    found.sort_by_key(|declaration| declaration.span.start);
    found
}
